//! Reads the outline of a protobuf file: its messages without the elements of their tensors.
//!
//! prost decodes from memory and copies what it keeps. So this pass first streams through the file,
//! notes where the elements lie, and bounds all that is left.

use std::io::{BufReader, Read, Seek};

use gradloom::Result;
use prost::{
    Message,
    encoding::{WireType, encode_key, encode_varint},
};

use super::proto::Span;
use crate::error::{ensure, refusal};

/// The outline of a model of 100,000 nodes has about 20 MiB, 400,000 messages and 1,500,000 fields.
const MOST_BYTES: u64 = 48 << 20;
const MOST_MESSAGES: usize = 1 << 20;
const MOST_FIELDS: usize = 4 << 20;
/// A graph inside another takes three levels. prost's own limit is 100.
const MOST_LEVELS: usize = 96;
const SPANS: u32 = 1000;

/// The messages, as far as they differ in what they nest.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Model,
    Function,
    Graph,
    Node,
    Attribute,
    Tensor,
    ValueInfo,
    Type,
    Container,
    TensorType,
    Shape,
    Collection,
    Flat,
    Unread,
}

enum Treatment {
    Copy,
    /// A list of numbers, of which a byte may take eight in memory.
    Numbers,
    Enter(Kind),
    Locate,
    Skip,
}

impl Kind {
    fn treatment(self, field: u32) -> Treatment {
        use Kind::*;
        Treatment::Enter(match (self, field) {
            (Model, 7) | (Attribute, 6) => Graph,
            (Model, 25) => Function,
            (Function, 7) | (Graph, 1) => Node,
            (Function, 11) | (Node, 5) => Attribute,
            (Graph, 5) | (Attribute, 5) | (Collection, 3) => Tensor,
            (Graph, 11..=13) => ValueInfo,
            (ValueInfo, 2) | (Container, 1) => Type,
            (Type, 1) => TensorType,
            (Type, 4 | 9) => Container,
            (TensorType, 2) => Shape,
            (Collection, 5) => Collection,
            (Model, 8) | (Function, 9) | (Graph, 16) | (Tensor, 13) => Flat,
            (ValueInfo, 4) | (Shape, 1) => Flat,
            (Graph, 15) | (Tensor, 3) => Unread,
            (Tensor, 4 | 5 | 7 | 9..=11) => return Treatment::Locate,
            (Attribute, 7 | 8) | (Tensor, 1) => return Treatment::Numbers,
            (Model, 2)
            | (Function, 1 | 4 | 5 | 10 | 13)
            | (Node, 1..=4 | 7 | 8)
            | (Attribute, 1..=4 | 9 | 20 | 21)
            | (Tensor, 2 | 8 | 14)
            | (ValueInfo | TensorType, 1)
            | (Flat, 1 | 2) => return Treatment::Copy,
            _ => return Treatment::Skip,
        })
    }
}

struct Walk<R> {
    reader: BufReader<R>,
    position: u64,
    bytes: u64,
    messages: usize,
    fields: usize,
}

/// Decodes the `length` bytes of `reader` as a message of this kind.
pub(crate) fn read<M: Message + Default>(
    reader: impl Read + Seek,
    length: u64,
    kind: Kind,
) -> Result<M> {
    let reader = BufReader::new(reader);
    let mut walk = Walk { reader, position: 0, bytes: 0, messages: 0, fields: 0 };
    let outline = walk.message(kind, length, 0)?;
    M::decode(&outline[..]).map_err(|error| refusal!("{error}"))
}

fn append_delimited(field: u32, contents: &[u8], to: &mut Vec<u8>) {
    encode_key(field, WireType::LengthDelimited, to);
    encode_varint(contents.len() as u64, to);
    to.extend(contents);
}

impl<R: Read + Seek> Walk<R> {
    fn varint(&mut self, end: u64) -> Result<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            ensure!(self.position < end, "it is cut off at byte {end}");
            let mut byte = [0];
            self.reader.read_exact(&mut byte)?;
            self.position += 1;
            number |= u64::from(byte[0] & 0x7f) << shift;
            if byte[0] < 0x80 {
                return Ok(number);
            }
        }
        Err(refusal!("the number before byte {} has more than 64 bits", self.position))
    }

    /// Moves to a position near this one.
    fn seek(&mut self, position: u64) -> Result<()> {
        self.reader.seek_relative(position as i64 - self.position as i64)?;
        self.position = position;
        Ok(())
    }

    /// The outline of the message that ends at `end`.
    fn message(&mut self, kind: Kind, end: u64, level: usize) -> Result<Vec<u8>> {
        ensure!(level <= MOST_LEVELS, "its messages are nested more than {MOST_LEVELS} deep");
        let mut outline = Vec::new();
        while self.position < end {
            let start = self.position;
            let key = self.varint(end)?;
            let field = u32::try_from(key >> 3).ok().filter(|field| (1..1 << 29).contains(field));
            let (Some(field), 0 | 1 | 2 | 5) = (field, key & 7) else {
                return Err(refusal!("byte {start} does not start a field"));
            };
            let mut offset = self.position;
            let length = match key & 7 {
                0 => self.varint(end).map(|_| self.position - offset)?,
                1 => 8,
                5 => 4,
                _ => self.varint(end).inspect(|_| offset = self.position)?,
            };
            ensure!(length <= end - offset, "it is cut off in the field at byte {start}");
            let treatment = kind.treatment(field);
            self.fields += 1;
            self.messages +=
                usize::from(matches!(treatment, Treatment::Enter(_) | Treatment::Locate));
            ensure!(
                self.fields <= MOST_FIELDS && self.messages <= MOST_MESSAGES,
                "it has more than {MOST_MESSAGES} messages or {MOST_FIELDS} fields"
            );
            match treatment {
                Treatment::Skip => {}
                Treatment::Enter(inner) => {
                    ensure!(key & 7 == 2, "the field at byte {start} is not a message");
                    let inner = self.message(inner, offset + length, level + 1)?;
                    append_delimited(field, &inner, &mut outline);
                }
                Treatment::Locate => {
                    let span = Span { field, offset, length };
                    append_delimited(SPANS, &span.encode_to_vec(), &mut outline);
                }
                Treatment::Copy | Treatment::Numbers => {
                    let whole = offset + length - start;
                    self.bytes += whole * if matches!(treatment, Treatment::Copy) { 1 } else { 4 };
                    ensure!(
                        self.bytes <= MOST_BYTES,
                        "its names and attributes take more than {MOST_BYTES} bytes"
                    );
                    self.seek(start)?;
                    self.position +=
                        (&mut self.reader).take(whole).read_to_end(&mut outline)? as u64;
                }
            }
            self.seek(offset + length)?;
        }
        Ok(outline)
    }
}

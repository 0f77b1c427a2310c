//! The tensors of a GGUF file, of version 2 or 3.

mod blocks;

use std::{
    io::{self, BufReader, Read},
    sync::Arc,
};

use gradloom_ops::{DType, Result};

use super::stored::{Cursor, Listing, MAX_HEADER_BYTES, Opened, Stored};

/// The longest name, and the most tensors, dimensions and levels of nested arrays.
const MAX_NAME_BYTES: u64 = 65_535;
const MAX_TENSORS: u64 = 1 << 18;
const MAX_DIMS: u32 = 32;
const MAX_DEPTH: usize = 8;

const PLAIN: [(u32, DType); 8] = [
    (0, DType::F32),
    (1, DType::F16),
    (24, DType::I8),
    (25, DType::I16),
    (26, DType::I32),
    (27, DType::I64),
    (28, DType::F64),
    (30, DType::BF16),
];

/// Lists a file, and with the first of a split set, such as `x-00001-of-00003.gguf`, the others too.
pub(super) fn list(file: &Arc<Opened>) -> Result<Listing> {
    let Header { mut tensors, part, parts } = header(file).map_err(|cause| file.fault(cause))?;
    let ending = |part: u64| format!("-{part:05}-of-{parts:05}.gguf");
    let name = file.path.file_name().unwrap_or_default().to_string_lossy();
    for next in 2..=parts {
        let stem = name.strip_suffix(&ending(1)).filter(|_| part == 0).ok_or_else(|| {
            file.fault(format_args!(
                "is one of {parts} parts: open the one whose name ends in {}",
                ending(1)
            ))
        })?;
        let other = Opened::file(&file.path.with_file_name(format!("{stem}{}", ending(next))))?;
        tensors.extend(header(&other).map_err(|cause| other.fault(cause))?.tensors);
    }
    Ok(tensors)
}

struct Header {
    tensors: Listing,
    /// Its place in a split set from 0, and the size of that.
    part: u64,
    parts: u64,
}

fn header(file: &Arc<Opened>) -> Result<Header, String> {
    let mut reader = Reader { bytes: BufReader::new(Cursor(file, 0)), position: 0 };
    match (&reader.array()?, reader.u32()?) {
        (b"GGUF", 2 | 3) => {}
        (b"GGUF", version) if matches!(version.swap_bytes(), 2 | 3) => {
            return Err("is a big-endian GGUF file".into());
        }
        (b"GGUF", version) => {
            return Err(format!("is GGUF of version {version}, but only 2 and 3 can be read"));
        }
        _ => return Err("is not a GGUF file".into()),
    }
    let (count, settings) = (reader.u64()?, reader.u64()?);
    if count > MAX_TENSORS {
        return Err(format!("claims {count} tensors, which is past the limit of {MAX_TENSORS}"));
    }
    let (mut alignment, mut part, mut parts) = (32, 0, 1);
    for _ in 0..settings {
        let (key, kind) = (reader.name()?, reader.u32()?);
        let value = reader.value(kind, 0)?;
        match &*key {
            "general.alignment" => alignment = value,
            "split.no" => part = value,
            "split.count" => parts = value,
            _ => {}
        }
    }
    let mut described = Vec::new();
    for _ in 0..count {
        let (name, dims) = (reader.name()?, reader.u32()?);
        if dims > MAX_DIMS {
            return Err(format!("claims {dims} dimensions for `{name}`"));
        }
        let shape = (0..dims).map(|_| reader.u64()).collect::<Result<Vec<_>, _>>()?;
        described.push((name, shape, reader.u32()?, reader.u64()?));
    }
    let data = reader.position.checked_next_multiple_of(alignment);
    let data = data.ok_or(format!("claims an alignment of {alignment}"))?;
    let mut tensors = Listing::new();
    for (name, sizes, kind, offset) in described {
        let (name, stored) = tensor(file, name, &sizes, kind, data.saturating_add(offset))?;
        if tensors.insert(name.clone(), stored).is_some() {
            return Err(format!("has two tensors named `{name}`"));
        }
    }
    Ok(Header { tensors, part, parts })
}

/// `sizes` start with the fastest dimension.
fn tensor(
    file: &Arc<Opened>,
    name: String,
    sizes: &[u64],
    kind: u32,
    start: u64,
) -> Result<(String, Stored), String> {
    let shape =
        sizes.iter().rev().map(|&size| usize::try_from(size).unwrap_or(usize::MAX)).collect();
    let plain = PLAIN.into_iter().find(|&(known, _)| known == kind).map(|(_, dtype)| dtype);
    let format = blocks::FORMATS.iter().find(|format| format.kind == kind);
    let (len, bytes) = match (plain, format) {
        (Some(dtype), _) => (1, dtype.size() as u64),
        (_, Some(format)) => (format.len as u64, format.bytes as u64),
        _ => {
            let cause = format!(
                "is of GGML type {kind}, which gradloom lacks: take the model in Q4_K_M, Q8_0 or F16"
            );
            return Ok(Stored::listed(file, name, shape, move |_| Err(cause.clone())));
        }
    };
    if !sizes.first().unwrap_or(&1).is_multiple_of(len) {
        return Err(format!("is damaged: the rows of `{name}` are not whole blocks of {len}"));
    }
    let count = sizes.iter().fold(1u64, |count, &size| count.saturating_mul(size));
    let bytes = (count / len).saturating_mul(bytes);
    if start.saturating_add(bytes) > file.length {
        return Err(format!(
            "is cut off: it has {} bytes, and `{name}` needs {bytes} from {start} on",
            file.length
        ));
    }
    Ok(Stored::listed(file, name, shape, move |file| {
        let stored = file.read(start, bytes)?;
        match (plain, format) {
            (_, Some(format)) => Ok((DType::F32, format.expand(&stored)?)),
            _ => Ok((plain.expect("the type is of one kind or the other"), stored)),
        }
    }))
}

/// Reads a header from its start.
struct Reader<'a> {
    bytes: BufReader<Cursor<'a>>,
    position: u64,
}

impl Reader<'_> {
    /// Gives the next bytes to `to`.
    fn copy(&mut self, count: u64, to: &mut impl io::Write) -> Result<(), String> {
        self.position = self.position.saturating_add(count);
        if self.position > MAX_HEADER_BYTES {
            return Err(format!("claims a header past the limit of {MAX_HEADER_BYTES} bytes"));
        }
        match io::copy(&mut self.bytes.by_ref().take(count), to) {
            Ok(copied) if copied == count => Ok(()),
            Ok(_) => Err("is cut off in its header".into()),
            Err(error) => Err(format!("cannot be read: {error}")),
        }
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], String> {
        let mut bytes = [0; N];
        self.copy(N as u64, &mut &mut bytes[..]).map(|()| bytes)
    }

    fn u32(&mut self) -> Result<u32, String> {
        self.array().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> Result<u64, String> {
        self.array().map(u64::from_le_bytes)
    }

    fn name(&mut self) -> Result<String, String> {
        let (count, mut bytes) = (self.u64()?, Vec::new());
        if count > MAX_NAME_BYTES {
            return Err(format!("is damaged: it claims a name of {count} bytes"));
        }
        self.copy(count, &mut bytes)?;
        String::from_utf8(bytes).map_err(|_| "is damaged: a name is not UTF-8".into())
    }

    /// Passes over a setting's value, and gives its bits if it is a number.
    fn value(&mut self, kind: u32, depth: usize) -> Result<u64, String> {
        let size = |kind| {
            [1, 1, 2, 2, 4, 4, 4, 1, 0, 0, 8, 8, 8]
                .get(kind as usize)
                .copied()
                .filter(|&size| size > 0)
        };
        let mut number = [0; 8];
        match (kind, size(kind)) {
            (_, Some(size)) => self.copy(size, &mut &mut number[..])?,
            (8, _) => self.u64().and_then(|count| self.copy(count, &mut io::sink()))?,
            (9, _) if depth < MAX_DEPTH => {
                let (kind, count) = (self.u32()?, self.u64()?);
                match size(kind) {
                    Some(size) => self.copy(count.saturating_mul(size), &mut io::sink())?,
                    None => (0..count).try_for_each(|_| self.value(kind, depth + 1).map(drop))?,
                }
            }
            _ => return Err(format!("is damaged: a setting is of type {kind} at depth {depth}")),
        }
        Ok(u64::from_le_bytes(number))
    }
}

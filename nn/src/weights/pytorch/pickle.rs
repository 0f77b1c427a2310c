//! Reads a pickle as inert data. A call is only written down, so no code runs and any class may occur.
//!
//! Objects refer to each other by their places in one list, so sharing and cycles cost nothing.

use std::{
    collections::HashMap,
    io::{self, BufRead, Read},
};

use super::super::stored::MAX_HEADER_BYTES;

/// The most instructions, each of which makes at most one object. A tensor takes about 40.
const MAX_INSTRUCTIONS: usize = 4_000_000;
const DAMAGED: &str = "has a damaged pickle";

pub(super) type Id = usize;

pub(super) enum Object {
    Int(i64),
    Text(String),
    /// A class or a function, as `module.name`.
    Global(String),
    /// A tuple, a list or a set.
    Items(Vec<Id>),
    /// A dictionary's keys and values in turn.
    Entries(Vec<Id>),
    Call(Box<Call>),
    /// What stands for a storage.
    Persistent(Id),
    /// `None`, a float, bytes or a huge integer.
    Other,
}

/// The making of an object, and what was then put into it.
pub(super) struct Call {
    pub function: Id,
    pub arguments: Id,
    pub items: Vec<Id>,
    pub entries: Vec<Id>,
    pub state: Option<Id>,
}

pub(super) struct Pickle {
    objects: Vec<Object>,
    pub root: Id,
    /// How many bytes it took.
    pub size: u64,
}

impl Pickle {
    pub fn read(bytes: impl BufRead) -> Result<Pickle, String> {
        let (objects, stack, marks, memo) = Default::default();
        let mut machine =
            Machine { bytes: bytes.take(MAX_HEADER_BYTES), objects, stack, marks, memo };
        for _ in 0..MAX_INSTRUCTIONS {
            match machine.number(1)? as u8 {
                b'.' => {
                    let (root, size) = (machine.pop()?, MAX_HEADER_BYTES - machine.bytes.limit());
                    return Ok(Pickle { objects: machine.objects, root, size });
                }
                code => machine.step(code)?,
            }
        }
        Err(format!("has a pickle past the limit of {MAX_INSTRUCTIONS} instructions"))
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.objects.len()
    }

    pub fn get(&self, id: Id) -> &Object {
        &self.objects[id]
    }

    pub fn int(&self, id: Id) -> Option<i64> {
        if let Object::Int(number) = self.get(id) { Some(*number) } else { None }
    }

    /// A string, or the name of a class or a function.
    pub fn text(&self, id: Id) -> Option<&str> {
        if let Object::Text(text) | Object::Global(text) = self.get(id) { Some(text) } else { None }
    }

    pub fn items(&self, id: Id) -> Option<&[Id]> {
        if let Object::Items(items) = self.get(id) { Some(items) } else { None }
    }

    /// The keys and values of a dictionary of any class, and none of anything else.
    pub fn entries(&self, id: Id) -> &[[Id; 2]] {
        match self.get(id) {
            Object::Entries(entries) => entries.as_chunks().0,
            Object::Call(call) => call.entries.as_chunks().0,
            _ => &[],
        }
    }

    pub fn entry(&self, id: Id, key: &str) -> Option<Id> {
        self.entries(id)
            .iter()
            .find(|[known, _]| self.text(*known) == Some(key))
            .map(|[_, value]| *value)
    }
}

struct Machine<R> {
    bytes: io::Take<R>,
    objects: Vec<Object>,
    stack: Vec<Id>,
    /// The heights of the stack at which runs of items start.
    marks: Vec<usize>,
    memo: HashMap<u64, Id>,
}

impl<R: BufRead> Machine<R> {
    /// Gives the next bytes to `to`.
    fn copy(&mut self, count: u64, to: &mut impl io::Write) -> Result<(), String> {
        if count > self.bytes.limit() {
            return Err(format!("has a pickle past the limit of {MAX_HEADER_BYTES} bytes"));
        }
        match io::copy(&mut self.bytes.by_ref().take(count), to) {
            Ok(copied) if copied == count => Ok(()),
            Ok(_) => Err("is cut off in its pickle".into()),
            Err(error) => Err(format!("cannot be read: {error}")),
        }
    }

    fn number(&mut self, size: u64) -> Result<u64, String> {
        let mut bytes = [0; 8];
        self.copy(size, &mut &mut bytes[..]).map(|()| u64::from_le_bytes(bytes))
    }

    fn signed(&mut self, size: u64) -> Result<Object, String> {
        let spare = 64 - 8 * size.clamp(1, 8);
        match size {
            0..=8 => Ok(Object::Int((self.number(size)? << spare) as i64 >> spare)),
            _ => self.skip(size),
        }
    }

    fn skip(&mut self, count: u64) -> Result<Object, String> {
        self.copy(count, &mut io::sink()).map(|()| Object::Other)
    }

    /// A string after its length, which has `size` bytes.
    fn text(&mut self, size: u64) -> Result<Object, String> {
        let (count, mut bytes) = (self.number(size)?, Vec::new());
        self.copy(count, &mut bytes)?;
        Ok(String::from_utf8(bytes).map_or(Object::Other, Object::Text))
    }

    fn line(&mut self) -> Result<String, String> {
        let mut line = String::new();
        self.bytes.by_ref().take(1000).read_line(&mut line).map_err(|_| DAMAGED)?;
        Ok(line.strip_suffix('\n').ok_or(DAMAGED)?.into())
    }

    fn pop(&mut self) -> Result<Id, String> {
        Ok(self.stack.pop().ok_or(DAMAGED)?)
    }

    fn top(&self) -> Result<Id, String> {
        Ok(*self.stack.last().ok_or(DAMAGED)?)
    }

    /// The last so many items, or those since the last mark.
    fn take(&mut self, count: Option<usize>) -> Result<Vec<Id>, String> {
        let start = match count {
            Some(count) => self.stack.len().checked_sub(count),
            None => self.marks.pop().filter(|&start| start <= self.stack.len()),
        };
        Ok(self.stack.split_off(start.ok_or(DAMAGED)?))
    }

    /// Puts items, or keys and values, into the container below them.
    fn extend(&mut self, count: Option<usize>, has_keys: bool) -> Result<(), String> {
        let (new, container) = (self.take(count)?, self.top()?);
        match (&mut self.objects[container], has_keys) {
            (_, true) if new.len() % 2 == 1 => return Err(DAMAGED.into()),
            (Object::Items(old), false) | (Object::Entries(old), true) => old.extend(new),
            (Object::Call(call), false) => call.items.extend(new),
            (Object::Call(call), true) => call.entries.extend(new),
            _ => return Err(DAMAGED.into()),
        }
        Ok(())
    }

    /// Follows one instruction of the protocols 2 to 5.
    fn step(&mut self, code: u8) -> Result<(), String> {
        let object = match code {
            b'N' => Object::Other,
            b'G' => self.skip(8)?,
            0x88 | 0x89 => Object::Int((code == 0x88).into()),
            b'K' => Object::Int(self.number(1)? as i64),
            b'M' => Object::Int(self.number(2)? as i64),
            b'J' => self.signed(4)?,
            0x8a => self.number(1).and_then(|size| self.signed(size))?,
            b'U' | 0x8c => self.text(1)?,
            b'T' | b'X' => self.text(4)?,
            0x8d => self.text(8)?,
            b'C' => self.number(1).and_then(|count| self.skip(count))?,
            b'B' | 0x8b => self.number(4).and_then(|count| self.skip(count))?,
            0x8e | 0x96 => self.number(8).and_then(|count| self.skip(count))?,
            b')' | b']' | 0x8f => Object::Items(Vec::new()),
            b't' | b'l' | 0x91 => Object::Items(self.take(None)?),
            0x85..=0x87 => Object::Items(self.take(Some(usize::from(code - 0x84)))?),
            b'}' => Object::Entries(Vec::new()),
            b'c' => Object::Global(format!("{}.{}", self.line()?, self.line()?)),
            0x93 => match [self.pop()?, self.pop()?].map(|id| &self.objects[id]) {
                [Object::Text(name), Object::Text(module)] => {
                    Object::Global(format!("{module:.100}.{name:.100}"))
                }
                _ => return Err(DAMAGED.into()),
            },
            b'Q' => Object::Persistent(self.pop()?),
            b'R' | 0x81 | 0x92 => {
                let given = self.take(Some(if code == 0x92 { 3 } else { 2 }))?;
                let (items, entries, state) = Default::default();
                Object::Call(Box::new(Call {
                    function: given[0],
                    arguments: given[1],
                    items,
                    entries,
                    state,
                }))
            }
            _ => return self.rearrange(code),
        };
        self.stack.push(self.objects.len());
        self.objects.push(object);
        Ok(())
    }

    /// Follows an instruction that makes no object.
    fn rearrange(&mut self, code: u8) -> Result<(), String> {
        match code {
            0x80 => _ = self.number(1)?,
            0x95 => _ = self.number(8)?,
            b'(' => self.marks.push(self.stack.len()),
            b'0' => _ = self.pop()?,
            b'1' => _ = self.take(None)?,
            b'2' => self.stack.push(self.top()?),
            b'a' => self.extend(Some(1), false)?,
            b'e' | 0x90 => self.extend(None, false)?,
            b's' => self.extend(Some(2), true)?,
            b'u' => self.extend(None, true)?,
            b'q' | b'r' | 0x94 => {
                let key = if code == 0x94 {
                    self.memo.len() as u64
                } else {
                    self.number(if code == b'q' { 1 } else { 4 })?
                };
                self.memo.insert(key, self.top()?);
            }
            b'h' | b'j' => {
                let key = self.number(if code == b'h' { 1 } else { 4 })?;
                self.stack.push(*self.memo.get(&key).ok_or(DAMAGED)?);
            }
            b'b' => {
                let (state, made) = (self.pop()?, self.top()?);
                let Object::Call(call) = &mut self.objects[made] else {
                    return Err(DAMAGED.into());
                };
                call.state = Some(state);
            }
            _ => return Err(format!("{DAMAGED}: it has the instruction {code:#04x}")),
        }
        Ok(())
    }
}

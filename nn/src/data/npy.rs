//! One array in NumPy's `.npy` file.
//!
//! The file is a magic string, a version, the length of a header, the header as a Python `dict`, and
//! then the elements. The `npyz` crate is not used, as its parser of Python needs a C compiler.

use std::{
    io::{self, BufReader, Read, Write},
    path::Path,
};

use gradloom_ops::{DType, Device, Error, Result, Tensor, ops};

use crate::{
    encoding::Encoding,
    file::{self, unwritable},
};

pub(super) const MAGIC: &[u8] = b"\x93NUMPY";
/// The limit of NumPy's own reader.
const MAX_HEADER_BYTES: usize = 10_000;
/// NumPy pads a header so that the elements start at a multiple of this.
const ALIGNMENT: usize = 64;

const TYPES: [(Encoding, &str); 14] = [
    (Encoding::Own(DType::Bool), "b1"),
    (Encoding::Own(DType::U8), "u1"),
    (Encoding::Own(DType::I32), "i4"),
    (Encoding::Own(DType::I64), "i8"),
    (Encoding::Own(DType::F16), "f2"),
    (Encoding::Own(DType::F32), "f4"),
    (Encoding::Own(DType::F64), "f8"),
    (Encoding::Own(DType::C64), "c8"),
    (Encoding::Own(DType::C128), "c16"),
    (Encoding::Own(DType::I8), "i1"),
    (Encoding::Own(DType::I16), "i2"),
    (Encoding::U16, "u2"),
    (Encoding::U32, "u4"),
    (Encoding::U64, "u8"),
];

/// NumPy lacks `bf16`. JAX and MLX save it as two bytes of no type, and some scripts by its name.
const BF16_CODES: [&str; 2] = ["V2", "bfloat16"];

/// Reads an array onto the default device. It may be in Fortran order, and big-endian.
pub fn load(path: impl AsRef<Path>) -> Result<Tensor> {
    let (file, length) = file::open(path.as_ref())?;
    read(&mut BufReader::new(file), length, &path.as_ref().display().to_string())
}

/// Reads the contents of a file, such as a browser has fetched.
pub fn from_bytes(mut bytes: &[u8]) -> Result<Tensor> {
    let length = bytes.len() as u64;
    read(&mut bytes, length, "the array")
}

/// Writes a tensor of any type but `bf16`, which NumPy lacks. A file that is already there is
/// replaced only by a complete one.
pub fn save(tensor: &Tensor, path: impl AsRef<Path>) -> Result<()> {
    file::replace(path.as_ref(), |writer| write(tensor, writer, path.as_ref()))
}

/// Reads the `length` bytes of a file that errors call `name`.
pub(super) fn read(reader: &mut dyn Read, length: u64, name: &str) -> Result<Tensor> {
    let fault = |cause: String| Error::file(name, cause);
    let header = Header::read(reader, length).map_err(fault)?;
    let mut bytes = file::room_for(length - header.bytes).map_err(fault)?;
    reader.take(length - header.bytes).read_to_end(&mut bytes).map_err(|e| fault(failed(e)))?;
    header.make_little_endian(&mut bytes);
    let bytes = header.encoding.decode(bytes).map_err(fault)?;

    let Header { encoding, mut shape, is_fortran, .. } = header;
    if is_fortran {
        shape.reverse();
    }
    let stored = Tensor::from_bytes(&bytes, encoding.dtype(), &shape[..], &Device::try_default()?)
        .map_err(|error| error.about(name))?;
    match is_fortran {
        true => ops::contiguous(&ops::permute(&stored, Vec::from_iter((0..shape.len()).rev()))?),
        false => Ok(stored),
    }
}

pub(super) fn write(tensor: &Tensor, writer: &mut dyn Write, path: &Path) -> Result<()> {
    let (_, code) = TYPES
        .into_iter()
        .find(|(encoding, _)| *encoding == Encoding::Own(tensor.dtype()))
        .ok_or_else(|| {
            Error::file(path, format_args!("NumPy has no type {}: cast to f32", tensor.dtype()))
        })?;
    let order = if tensor.dtype().size() == 1 { '|' } else { '<' };
    let shape = String::from_iter(tensor.shape().iter().map(|size| format!("{size}, ")));
    let text = format!("{{'descr': '{order}{code}', 'fortran_order': False, 'shape': ({shape})}}");
    let before = MAGIC.len() + 4;
    let size = (before + text.len() + 1).next_multiple_of(ALIGNMENT) - before;
    let text = format!("{text:0$}\n", size - 1);
    [MAGIC, &[1, 0], &(size as u16).to_le_bytes(), text.as_bytes(), &tensor.to_bytes()?]
        .iter()
        .try_for_each(|part| writer.write_all(part).map_err(unwritable(path)))
}

fn failed(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => "is cut off".into(),
        io::ErrorKind::InvalidData | io::ErrorKind::InvalidInput => format!("is damaged: {error}"),
        _ => format!("cannot be read: {error}"),
    }
}

/// All that comes before the elements.
pub(super) struct Header {
    pub encoding: Encoding,
    pub is_big_endian: bool,
    pub is_fortran: bool,
    pub shape: Vec<usize>,
    /// Where the elements start.
    pub bytes: u64,
}

impl Header {
    /// Reads it, and checks that the elements fill the rest of a file of `length` bytes.
    pub fn read(reader: &mut dyn Read, length: u64) -> Result<Header, String> {
        let mut start = Vec::new();
        reader.take(file::MAGIC_BYTES as u64).read_to_end(&mut start).map_err(failed)?;
        if !start.starts_with(MAGIC) && !MAGIC.starts_with(&start) {
            return Err(file::is_not("an npy file", &start));
        }
        let (size, text) = match *start.get(MAGIC.len()..).unwrap_or_default() {
            [1, _, a, b, ref text @ ..] => (u16::from_le_bytes([a, b]).into(), text),
            [2 | 3, _, a, b, c, d, ref text @ ..] => {
                (u32::from_le_bytes([a, b, c, d]) as usize, text)
            }
            [version @ (0 | 4..), ..] => {
                return Err(format!("is of npy version {version}, but only 1 to 3 can be read"));
            }
            _ => return Err("is cut off".into()),
        };
        if size > MAX_HEADER_BYTES {
            return Err(format!(
                "claims a header of {size} bytes, which is past the limit of {MAX_HEADER_BYTES}"
            ));
        }
        // A header that is too short to parse is the only one that `start` can reach beyond.
        let mut whole = vec![0; size];
        text.chain(reader).read_exact(&mut whole).map_err(failed)?;
        let bytes = (start.len() - text.len() + size) as u64;
        let header = Header::parse(&String::from_utf8_lossy(&whole), bytes)?;
        header.check_length(length).map(|()| header)
    }

    fn parse(text: &str, bytes: u64) -> Result<Header, String> {
        let damaged =
            || format!("has a damaged header: {:.100}", text.trim().escape_debug().to_string());
        let mut plain = text.replace('"', "'");
        plain.retain(|character| !character.is_whitespace());
        let value = |key: &str| plain.split_once(&format!("'{key}':")).map(|(_, value)| value);
        let within = |key: &str, open: char, close: char| {
            Some(value(key)?.strip_prefix(open)?.split_once(close)?.0)
        };

        if value("descr").is_some_and(|value| value.starts_with('[')) {
            return Err("holds records with named fields: save each field as an array".into());
        }
        let descr = within("descr", '\'', '\'').ok_or_else(damaged)?;
        let code = descr.trim_start_matches(['<', '>', '|', '=']);
        let bf16 = BF16_CODES.map(|code| (Encoding::Own(DType::BF16), code));
        let (encoding, _) =
            TYPES.into_iter().chain(bf16).find(|(_, known)| *known == code).ok_or_else(|| {
                let kind = match code.chars().next() {
                    Some('O') => "pickled Python objects",
                    Some('U' | 'S') => "strings",
                    Some('c') => "complex numbers",
                    Some('M' | 'm') => "dates or durations",
                    _ => "elements",
                };
                format!("holds {kind} of type `{}`, which a tensor cannot", descr.escape_debug())
            })?;
        let is_fortran = match value("fortran_order").ok_or_else(damaged)? {
            value if value.starts_with("True") => true,
            value if value.starts_with("False") => false,
            _ => return Err(damaged()),
        };
        // Python 2 wrote an `L` after a long integer.
        let sizes = within("shape", '(', ')').ok_or_else(damaged)?.split_terminator(',');
        let shape = sizes.map(|size| size.trim_end_matches('L').parse().map_err(|_| damaged()));
        let (shape, is_big_endian) = (shape.collect::<Result<_, _>>()?, descr.starts_with('>'));
        Ok(Header { encoding, is_big_endian, is_fortran, shape, bytes })
    }

    fn check_length(&self, length: u64) -> Result<(), String> {
        let (shape, found) = (&self.shape, length.saturating_sub(self.bytes));
        let times = |product: u64, &size: &usize| product.checked_mul(size as u64);
        match shape.iter().try_fold(self.encoding.size() as u64, times) {
            None => Err(format!("claims the shape {shape:?}, whose size overflows")),
            Some(needed) if needed == found && length >= self.bytes => Ok(()),
            Some(needed) => Err(format!(
                "is {}: its shape {shape:?} needs {needed} bytes, but it has {found}",
                if found > needed { "too long" } else { "cut off" }
            )),
        }
    }

    pub fn make_little_endian(&self, elements: &mut [u8]) {
        if self.is_big_endian {
            let parts = if self.encoding.dtype().is_complex() { 2 } else { 1 };
            elements.chunks_exact_mut(self.encoding.size() / parts).for_each(<[u8]>::reverse);
        }
    }
}

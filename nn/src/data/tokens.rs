//! Windows of a long sequence of tokens, each read from the file when a batch needs it.

use std::{
    fmt,
    fs::File,
    io::{self, Read, Seek},
    path::{Path, PathBuf},
};

use gradloom_ops::{DType, Error, ErrorKind, Result, Scalar, Tensor};

use super::{
    Dataset,
    dataset::check_positions,
    npy::{self, Header},
};
use crate::{
    encoding::Encoding,
    file::{self, unreadable},
};

/// How a file stores a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TokenType {
    /// One byte, so that any text file serves.
    U8,
    /// NumPy's `uint16`, which nanoGPT writes.
    U16,
    /// NumPy's `uint32`.
    U32,
    /// NumPy's `int32`.
    I32,
    /// NumPy's `int64`.
    I64,
}

/// Windows of a file of tokens, which may be far larger than memory. A batch is two `i64[n, window]`
/// tensors: the tokens, and the token that follows each.
pub struct Tokens {
    path: PathBuf,
    file: File,
    header: Header,
    count: usize,
    window: usize,
    stride: usize,
}

impl Tokens {
    /// Opens a file of bare little-endian tokens, as NumPy's `tofile` writes, or an `.npy` file.
    /// If the file is cut short while it is open, each batch is an error.
    pub fn open(path: impl AsRef<Path>, token: TokenType, window: usize) -> Result<Tokens> {
        if window == 0 {
            return Err(
                Error::new(ErrorKind::Argument, "the window must be at least 1").about("Tokens")
            );
        }
        let path = path.as_ref();
        let (mut file, length) = file::open(path)?;
        let mut start = Vec::new();
        let read = file.by_ref().take(file::MAGIC_BYTES as u64).read_to_end(&mut start);
        read.and_then(|_| file.rewind()).map_err(unreadable(path))?;
        let header = match start.starts_with(npy::MAGIC) {
            true => Header::read(&mut file, length).and_then(|header| token.check(header)),
            false => token.bare(&start, length),
        };
        let header = header.map_err(|cause| Error::file(path, cause))?;
        let count = header.shape.iter().product();
        if count <= window {
            let cause =
                format_args!("has {count} tokens, but needs more than a window of {window}");
            return Err(Error::file(path, cause));
        }
        Ok(Tokens { path: path.into(), file, header, count, window, stride: window })
    }

    /// Starts a window at every `stride`th token. By default each starts where the last one ended.
    /// With 1 and a shuffling loader, windows start anywhere, as in nanoGPT.
    #[must_use]
    #[track_caller]
    pub fn stride(self, stride: usize) -> Tokens {
        assert!(stride > 0, "Tokens: the stride must be at least 1");
        Tokens { stride, ..self }
    }

    /// The number of tokens in the file.
    pub fn tokens(&self) -> usize {
        self.count
    }

    /// The bytes of these windows, each with the token after it.
    fn read(&self, positions: &[usize]) -> io::Result<Vec<u8>> {
        let size = self.header.encoding.size();
        let place = |token: usize| self.header.bytes + token as u64 * size as u64;
        let row_bytes = (self.window + 1) * size;
        let mut bytes = vec![0; positions.len() * row_bytes];
        for (row, position) in bytes.chunks_exact_mut(row_bytes).zip(positions) {
            file::read_at(&self.file, row, place(position * self.stride))?;
        }
        // If the file has shrunk, it may have been rewritten, so even the part that is left cannot
        // be trusted.
        if self.file.metadata()?.len() < place(self.count) {
            return Err(file::shrunk());
        }
        Ok(bytes)
    }
}

impl TokenType {
    fn encoding(self) -> Encoding {
        match self {
            Self::U8 => Encoding::Own(DType::U8),
            Self::U16 => Encoding::U16,
            Self::U32 => Encoding::U32,
            Self::I32 => Encoding::Own(DType::I32),
            Self::I64 => Encoding::Own(DType::I64),
        }
    }

    /// The header, if its elements are tokens of this type in their order.
    fn check(self, header: Header) -> Result<Header, String> {
        if header.encoding != self.encoding() {
            return Err(format!("holds {}, not {}", header.encoding, self.encoding()));
        }
        if header.is_fortran && header.shape.len() > 1 {
            return Err("is in Fortran order, so its tokens do not follow one another".into());
        }
        Ok(header)
    }

    /// Makes up the header for a file of bare tokens, from its length.
    fn bare(self, start: &[u8], length: u64) -> Result<Header, String> {
        // Short signatures could be tokens, but these two are too long for chance.
        if file::is_lfs_pointer(start) || start.starts_with(b"PK\x03\x04") {
            return Err(file::is_not("a file of tokens", start));
        }
        let (encoding, size) = (self.encoding(), self.encoding().size() as u64);
        if !length.is_multiple_of(size) {
            return Err(format!(
                "is cut off or not of {encoding}: its {length} bytes are no multiple of {size}"
            ));
        }
        let count = usize::try_from(length / size).map_err(|_| "has too many tokens to count")?;
        Ok(Header {
            encoding,
            is_big_endian: false,
            is_fortran: false,
            shape: vec![count],
            bytes: 0,
        })
    }
}

impl Dataset for Tokens {
    type Batch = (Tensor, Tensor);

    fn len(&self) -> usize {
        (self.count - 1 - self.window) / self.stride + 1
    }

    fn batch(&self, positions: &[usize]) -> Result<(Tensor, Tensor)> {
        check_positions(positions, self.len())?;
        let (encoding, window) = (self.header.encoding, self.window);
        let mut bytes = self.read(positions).map_err(unreadable(&self.path))?;
        self.header.make_little_endian(&mut bytes);
        let bytes = encoding.decode(bytes).map_err(|cause| Error::file(&self.path, cause))?;
        // Both come from the host, so that an op can check them as indices at its call.
        let shifted = |shift: usize| {
            let rows = (0..positions.len()).map(|row| row * (window + 1) + shift);
            let token = |index| Scalar::read(encoding.dtype(), &bytes, index).to_i64();
            let tokens = Vec::from_iter(rows.flat_map(|first| first..first + window).map(token));
            Tensor::try_from_slice(&tokens, [positions.len(), window])
        };
        Ok((shifted(0)?, shifted(1)?))
    }
}

impl fmt::Debug for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tokens")
            .field("path", &self.path)
            .field("tokens", &self.count)
            .field("window", &self.window)
            .field("stride", &self.stride)
            .finish_non_exhaustive()
    }
}

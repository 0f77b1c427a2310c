//! What every reader and writer of files shares: whole-file replacement, and saying what went wrong.

use std::{
    fs::File,
    io::{self, BufWriter, Read},
    path::Path,
};

use gradloom_ops::{Error, Result};

pub(crate) fn unreadable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::file(path, format_args!("cannot be read: {error}"))
}

pub(crate) fn unwritable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::file(path, format_args!("cannot be written: {error}"))
}

/// Opens a file, and gives its length too.
pub(crate) fn open(path: &Path) -> Result<(File, u64)> {
    let file = File::open(path).map_err(unreadable(path))?;
    let metadata = file.metadata().map_err(unreadable(path))?;
    if !metadata.is_file() {
        return Err(Error::file(path, "cannot be read: it is not a regular file"));
    }
    Ok((file, metadata.len()))
}

/// Fills `bytes` from a place in a file. It uses no cursor, which threads and forked children share.
pub(crate) fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    ReadAt { file, offset }.read_exact(bytes).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => shrunk(),
        _ => error,
    })
}

pub(crate) fn shrunk() -> io::Error {
    io::Error::other("it has been cut off since it was opened")
}

struct ReadAt<'a> {
    file: &'a File,
    offset: u64,
}

impl Read for ReadAt<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = cfg_select! {
            unix => std::os::unix::fs::FileExt::read_at(self.file, bytes, self.offset),
            windows => std::os::windows::fs::FileExt::seek_read(self.file, bytes, self.offset),
            _ => io::Seek::seek(&mut self.file, io::SeekFrom::Start(self.offset))
                .and_then(|_| self.file.read(bytes)),
        }?;
        self.offset += count as u64;
        Ok(count)
    }
}

/// Atomically puts at `path` what `write` writes.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<()> {
    gradloom_kernel::file::replace(path, write, unwritable(path))
}

/// [`replace`] with these bytes.
pub(crate) fn replace_with(path: &Path, bytes: &[u8]) -> Result<()> {
    gradloom_kernel::file::replace_with(path, bytes).map_err(unwritable(path))
}

/// How many of a file's first bytes [`recognise`] looks at.
pub(crate) const MAGIC_BYTES: usize = 32;

/// Names the format of a file from its first bytes, for the error of a reader that has refused it.
pub(crate) fn recognise(start: &[u8]) -> Option<&'static str> {
    let text = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start();
    let opens_with = |word: &str| text.to_ascii_lowercase().starts_with(word.as_bytes());
    Some(match start {
        _ if is_lfs_pointer(text) => {
            "a Git LFS pointer, and `git lfs pull` fetches the file itself"
        }
        _ if opens_with("<!doctype") || opens_with("<html") => "a web page",
        [b'P', b'K', 3, 4, ..] => {
            "a zip archive, such as an npz file or a pickle from `torch.save`"
        }
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => "an npy file",
        [b'G', b'G', b'U', b'F', ..] => "a GGUF file",
        [0x89, b'H', b'D', b'F', ..] => "an HDF5 file",
        [_, _, _, _, 0, 0, 0, 0, b'{', b'"', ..] => "a safetensors file",
        [0x80, 2..=5, ..] => "a Python pickle",
        [b'P', b'A', b'R', b'1', ..] => "a Parquet file",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "an old Office file, such as an Excel workbook",
        [b'I', b'D', b'3', ..] => "an MP3 file",
        [b'O', b'g', b'g', b'S', ..] => "an Ogg file",
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => "an MP4, HEIC or AVIF file",
        [0x1f, 0x8b, 8, ..] => "compressed with gzip",
        _ => return None,
    })
}

pub(crate) fn is_lfs_pointer(start: &[u8]) -> bool {
    start.starts_with(b"version https://git-lfs")
}

/// Says that a file which starts with these bytes is not `wanted`, and what it is instead.
pub(crate) fn is_not(wanted: &str, start: &[u8]) -> String {
    let start = &start[..start.len().min(MAGIC_BYTES)];
    match recognise(start) {
        Some(kind) => format!("is not {wanted}: it is {kind}"),
        None => format!("is not {wanted}: it starts with \"{}\"", start.escape_ascii()),
    }
}

/// Runs another crate's decoder, which may panic on a damaged file.
#[cfg(any(feature = "audio", feature = "image", feature = "parquet"))]
pub(crate) fn decode<T>(decoder: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(decoder)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Err(format!(
            "cannot be decoded: {}",
            text.or(panic.downcast_ref().copied()).unwrap_or("it is damaged")
        ))
    })
}

/// An empty vector with room for `bytes`, or a message if that cannot be allocated.
pub(crate) fn room_for(bytes: u64) -> Result<Vec<u8>, String> {
    let mut room = Vec::new();
    match usize::try_from(bytes).is_ok_and(|bytes| room.try_reserve_exact(bytes).is_ok()) {
        true => Ok(room),
        false => Err(format!("needs {bytes} bytes, which do not fit in memory")),
    }
}

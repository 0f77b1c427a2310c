//! What every reader and writer of files shares: whole-file replacement, and saying what went wrong.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use gradloom_ops::{Error, Result};

pub(crate) fn unreadable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::file(path, format_args!("cannot be read: {error}"))
}

pub(crate) fn unwritable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::file(path, format_args!("cannot be written: {error}"))
}

/// The folder that holds a file.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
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

/// Puts at `path` what `write` writes. Whatever happens meanwhile, even to the machine's power,
/// `path` holds either all that it held before or all of that.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<()> {
    let (folder, failed) = (folder_of(path), unwritable(path));
    let old = fs::metadata(path).ok();
    // The rename would put a file in the place of a pipe or a device.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(Error::file(path, "cannot be written: it is not a regular file"));
    }
    // Unlike a temporary file, this one gets the permissions of any new file.
    let mut partial = tempfile::Builder::new()
        .prefix("gradloom-")
        .suffix(".partial")
        .make_in(folder, |path| File::create_new(path))
        .map_err(&failed)?;
    let mut writer = BufWriter::new(partial.as_file());
    write(&mut writer)?;
    writer.flush().map_err(&failed)?;
    drop(writer);
    // Some file systems refuse to set permissions, and there all files have the same.
    let fresh = partial.as_file().metadata().map_err(&failed)?.permissions();
    if let Some(old) = old.filter(|old| old.permissions() != fresh) {
        partial.as_file().set_permissions(old.permissions()).map_err(&failed)?;
    }
    partial.as_file().sync_all().map_err(&failed)?;
    // On Windows this replaces a file that is open, such as the checkpoint that the run was resumed
    // from. `persist` does not.
    fs::rename(partial.path(), path).map_err(&failed)?;
    partial.disable_cleanup(true);
    sync_folder(folder).map_err(&failed)
}

/// Waits until a rename is on the disk, where that can be asked for. It cannot on Windows, on some
/// network and FUSE file systems, or in a folder that may not be listed.
fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    if !cfg!(unix) {
        return Ok(());
    }
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        outcome => outcome,
    }
}

/// [`replace`] with these bytes.
pub(crate) fn replace_with(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |writer| writer.write_all(bytes).map_err(unwritable(path)))
}

/// How many of a file's first bytes [`recognise`] looks at.
pub(crate) const TELLING_BYTES: usize = 32;

/// What a file that a reader has refused is instead, if its first bytes tell.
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
        [0x80, 2..=5, ..] => "a Python pickle, which only Python can read",
        [0x1f, 0x8b, 8, ..] => "compressed with gzip",
        _ => return None,
    })
}

pub(crate) fn is_lfs_pointer(start: &[u8]) -> bool {
    start.starts_with(b"version https://git-lfs")
}

/// Says that a file which starts with these bytes is not `wanted`, and what it is instead.
pub(crate) fn is_not(wanted: &str, start: &[u8]) -> String {
    let start = &start[..start.len().min(TELLING_BYTES)];
    match recognise(start) {
        Some(kind) => format!("is not {wanted}: it is {kind}"),
        None => format!("is not {wanted}: it starts with \"{}\"", start.escape_ascii()),
    }
}

/// An empty vector with room for `bytes`, or the cause for which there is none.
pub(crate) fn room_for(bytes: u64) -> Result<Vec<u8>, String> {
    let mut room = Vec::new();
    match usize::try_from(bytes).is_ok_and(|bytes| room.try_reserve_exact(bytes).is_ok()) {
        true => Ok(room),
        false => Err(format!("needs {bytes} bytes, which do not fit in memory")),
    }
}

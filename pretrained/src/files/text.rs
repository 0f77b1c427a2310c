//! Reading and writing the text files beside a model's weights.

use std::{fs, path::Path};

use gradloom::{Error, Result};

/// Several times the size of the largest published tokenizers.
const MAX_BYTES: u64 = 200_000_000;

/// A file's text, with no byte order mark.
pub fn read(path: &Path) -> Result<String> {
    let unreadable = |error| Error::file(path, format_args!("cannot be read: {error}"));
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Error::file(path, "cannot be read: it is not a regular file"));
    }
    if metadata.len() > MAX_BYTES {
        return Err(Error::file(path, format_args!("is past the limit of {MAX_BYTES} bytes")));
    }
    let text = fs::read_to_string(path).map_err(unreadable)?;
    if text.starts_with("version https://git-lfs") {
        return Err(Error::file(path, "is a Git LFS pointer: fetch the file with `git lfs pull`"));
    }
    Ok(text.trim_start_matches('\u{FEFF}').into())
}

/// Makes a folder, with those that it is in.
pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .map_err(|error| Error::file(folder, format_args!("cannot be made: {error}")))
}

/// Writes a file. One that is already there is replaced only by a complete one.
pub fn write(path: &Path, text: &str) -> Result<()> {
    gradloom_kernel::file::replace_with(path, text.as_bytes())
        .map_err(|error| Error::file(path, format_args!("cannot be written: {error}")))
}

//! Folders as people really have them.

use std::path::{Path, PathBuf};

use gradloom_ops::{Error, Result};
use walkdir::WalkDir;

/// The files under a folder in the order of their names, or a file itself. It follows links, and
/// leaves out what is hidden, such as `.DS_Store`, and the folder that macOS adds to archives.
pub fn list_files(root: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let (root, mut files) = (root.as_ref(), Vec::new());
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| {
        entry.depth() == 0 || !is_hidden(&entry.file_name().to_string_lossy())
    }) {
        let entry = entry.map_err(|error| {
            let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
            Error::file(error.path().unwrap_or(root), format_args!("cannot be read: {cause}"))
        })?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

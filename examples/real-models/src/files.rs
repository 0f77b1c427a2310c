//! Text files and folders as people really have them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// A file's text, with no byte order mark, with plain line ends, and with no blank space at its end.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = String::from_utf8(bytes)
        .with_context(|| format!("{} is not UTF-8: save it in that encoding", path.display()))?;
    Ok(text.trim_start_matches('\u{FEFF}').trim_end().replace("\r\n", "\n"))
}

/// The files under a folder in the order of their names, or a file itself. It leaves out what is
/// hidden, such as `.DS_Store`, and the folder that macOS adds to archives.
pub fn visible_files(root: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "__MACOSX")
    }) {
        let entry = entry.map_err(|error| anyhow::anyhow!("{error}"))?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Says which files are left out, as they are not of the `wanted` kind.
pub fn report_skipped(skipped: &[PathBuf], wanted: &str) {
    if let Some(first) = skipped.first() {
        let (count, first) = (skipped.len(), first.display());
        eprintln!("left out {count} file(s) that are not {wanted}, such as {first}");
    }
}

//! Text files as people really have them, and files that are left out.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

/// A file's text, with no byte order mark, with plain line ends, and with no blank space at its end.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = String::from_utf8(bytes)
        .with_context(|| format!("{} is not UTF-8: save it in that encoding", path.display()))?;
    Ok(text.trim_start_matches('\u{FEFF}').trim_end().replace("\r\n", "\n"))
}

/// Says which files are left out, as they are not of the `wanted` kind.
pub fn report_skipped(skipped: &[PathBuf], wanted: &str) {
    if let Some(first) = skipped.first() {
        let (count, first) = (skipped.len(), first.display());
        eprintln!("left out {count} file(s) that are not {wanted}, such as {first}");
    }
}

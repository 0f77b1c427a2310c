//! Writes a project's files, and never over what a user has written.
//!
//! The first line of each file is a stamp with a checksum of the rest, which tells whether the
//! file is still as the generator left it.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use super::Language;
use crate::Error;

/// A file of a project.
pub(super) struct File {
    /// Its path within the project.
    pub name: String,
    pub text: String,
    pub owner: Owner,
}

/// Who may change a file once it has been written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    /// It follows from the specs, so an edit to it stops the generator.
    Generator,
    /// The generator keeps it up to date until the user edits it.
    User,
    /// It is written if it is missing, and has no stamp.
    Tool,
}

/// An FNV-1a hash that is the same for LF and CRLF line ends.
fn checksum(text: &str) -> u64 {
    let bytes = text.bytes().filter(|&byte| byte != b'\r');
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn mark(language: Language) -> String {
    format!("Written by `gradloom codegen --lang {language}`.")
}

impl File {
    fn stamped(&self, language: Language) -> String {
        let advice = match self.owner {
            Owner::Generator => "Do not edit.",
            Owner::User => "Edits are kept.",
            Owner::Tool => return self.text.clone(),
        };
        let (open, close) = match self.name.rsplit('.').next() {
            Some("rs" | "h" | "js" | "ts") => ("//", ""),
            Some("md") => ("<!--", " -->"),
            _ => ("#", ""),
        };
        let (mark, checksum) = (mark(language), checksum(&self.text));
        format!("{open} {mark} {advice} {checksum:016x}{close}\n{}", self.text)
    }
}

/// What is already at the path that a file is to be written to.
enum Found {
    Nothing,
    /// A file as the generator left it.
    Untouched(String),
    Edited,
    /// Anything else, a project for another language too.
    Foreign,
}

fn inspect(path: &Path, language: Language) -> Result<Found, Error> {
    let failure = |error| Error::in_file(path.display(), error);
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
        Err(error) => return Err(failure(error)),
        Ok(metadata) if !metadata.is_file() => return Ok(Found::Foreign),
        Ok(_) => {}
    }
    let text = String::from_utf8_lossy(&fs::read(path).map_err(failure)?).into_owned();
    let (stamp, rest) = text.split_once('\n').unwrap_or_default();
    let mark = mark(language);
    Ok(if stamp.contains(&mark) && stamp.contains(&format!("{:016x}", checksum(rest))) {
        Found::Untouched(text)
    } else if text.contains(&mark) {
        Found::Edited
    } else {
        Found::Foreign
    })
}

/// Writes the files that differ, and gives the paths of those that the user has taken over.
pub(super) fn write(
    folder: &Path,
    language: Language,
    files: &[File],
) -> Result<Vec<PathBuf>, Error> {
    let (mut writes, mut kept) = (Vec::new(), Vec::new());
    for file in files {
        let (path, text) = (folder.join(&file.name), file.stamped(language));
        let refuse = |cause: &str| {
            Err(Error::in_file(path.display(), format!("{cause}. Nothing was written")))
        };
        match (inspect(&path, language)?, file.owner) {
            // An unchanged file keeps its time, so cargo does not rebuild for it.
            (Found::Untouched(old), _) if old == text => {}
            (Found::Nothing | Found::Untouched(_), _) => writes.push((path, text)),
            (_, Owner::Tool) => {}
            (Found::Edited, Owner::User) => kept.push(path),
            (Found::Edited, Owner::Generator) => {
                return refuse(
                    "it is generated, but has been edited: delete it to have it made anew",
                );
            }
            (Found::Foreign, _) => {
                return refuse(&format!(
                    "it is not from `--lang {language}`: move it, or choose another folder"
                ));
            }
        }
    }
    for (path, text) in writes {
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.map_err(|error| Error::in_file(path.display(), error))?;
    }
    Ok(kept)
}

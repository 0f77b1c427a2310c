//! Whole projects for a user's specs, as `gradloom codegen` writes them.

mod folder;
mod layout;

use std::{
    fmt,
    path::{Path, PathBuf},
};

use crate::{Catalog, Error};

/// The language that a project serves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// A crate with the user's ops.
    Rust,
    /// A header and a library with those and the built-in ops.
    C,
    /// A package with those and the built-in ops.
    Python,
}

/// Where a project gets gradloom's crates from.
pub enum Origin {
    /// The absolute path of a checkout.
    Checkout(PathBuf),
    /// A requirement on the published version.
    Version(String),
}

/// What became of a project.
pub struct Report {
    /// The name to depend on, link to or import.
    pub name: String,
    /// The files that the user has edited, and that were left as they are.
    pub kept: Vec<PathBuf>,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Language::Rust => "rust",
            Language::C => "c",
            Language::Python => "python",
        })
    }
}

/// Writes the project of a user's specs into `folder`. If a file of the user's is in the way, it writes nothing.
pub fn write(
    catalog: &Catalog,
    language: Language,
    origin: &Origin,
    folder: &Path,
) -> Result<Report, Error> {
    let project = layout::Project::new(catalog, language, origin, folder);
    let kept = folder::write(folder, language, &project.files()?)?;
    Ok(Report { name: project.name(), kept })
}

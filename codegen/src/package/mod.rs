//! Whole projects for a user's specs, as `gradloom codegen` writes them.

mod folder;
mod layout;
mod loaders;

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
    /// An npm package with the user's ops.
    TypeScript,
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
    /// For C, the header that needs no library but gradloom's, if the specs have no rules.
    pub header: Option<String>,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Language::Rust => "rust",
            Language::C => "c",
            Language::Python => "python",
            Language::TypeScript => "typescript",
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
    let files = match (language, catalog.rules_file()) {
        (Language::TypeScript, Some(rules)) => {
            return Err(Error::in_file(
                rules.display(),
                "JavaScript cannot call Rust rules: write these ops as formulas",
            ));
        }
        (Language::TypeScript, None) => loaders::npm_package(catalog, &project.name()),
        (Language::Python, None) => loaders::python_package(catalog, &project.name(), origin)?,
        _ => project.files()?,
    };
    let kept = folder::write(folder, language, &files)?;
    let is_inline = language == Language::C && catalog.rules_file().is_none();
    Ok(Report {
        name: project.name(),
        kept,
        header: is_inline.then(|| catalog.own_c_header_name()),
    })
}

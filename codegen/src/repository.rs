//! The generated files that gradloom's own repository holds.

use crate::{Catalog, Error, GeneratedFile};

/// What the built-in specs give, named from the repository's root.
pub fn repository_files() -> Result<Vec<GeneratedFile>, Error> {
    let catalog = Catalog::builtin()?;
    let file = |name: &str, text| GeneratedFile { name: name.into(), text };
    let modules = catalog.to_rust_files().into_iter();
    let mut files: Vec<_> =
        modules.map(|code| file(&format!("ops/src/generated/{}", code.name), code.text)).collect();
    files.push(file("tests/api/generated.rs", catalog.to_rust_tests()));
    files.push(file("docs/reference.md", catalog.to_markdown()));
    Ok(files)
}

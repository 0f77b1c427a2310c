//! Regenerates `ops/src/generated`. It does not depend on that crate, so it works when that is broken.

use std::{fs, path::Path, process::ExitCode};

use gradloom_codegen::{Catalog, builtin_sources};

fn regenerate() -> Result<(), Box<dyn std::error::Error>> {
    let files = Catalog::new(&builtin_sources())?.to_rust();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ops/src/generated");
    fs::create_dir_all(&folder)?;
    for entry in fs::read_dir(&folder)? {
        let path = entry?.path();
        if !files.iter().any(|file| path.ends_with(&file.name)) {
            fs::remove_file(path)?;
        }
    }
    for file in files {
        // An untouched file keeps its time, so cargo does not rebuild for it.
        let path = folder.join(file.name);
        if fs::read(&path).ok().as_deref() != Some(file.text.as_bytes()) {
            fs::write(path, file.text)?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    regenerate().map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::FAILURE
    })
}

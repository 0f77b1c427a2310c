//! Regenerates the repository's generated files. It does not depend on the crates that hold them,
//! so it works when those are broken.

use std::{fs, path::Path, process::ExitCode};

fn regenerate() -> Result<(), Box<dyn std::error::Error>> {
    let files = gradloom_codegen::repository_files()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for entry in fs::read_dir(root.join("ops/src/generated"))? {
        let path = entry?.path();
        if !files.iter().any(|file| path.ends_with(&file.name)) {
            fs::remove_file(path)?;
        }
    }
    for file in files {
        // An untouched file keeps its time, so cargo does not rebuild for it.
        let path = root.join(file.name);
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

//! The generator as a build script runs it.

use std::{env, fs, path::Path};

use crate::Catalog;

/// Generates the ops of these specs, for `gradloom::include_ops!()` to put in the crate.
/// A fault in a spec fails the build with its file, line and cause.
///
/// ```no_run
/// gradloom_codegen::build(&["ops.toml"]);
/// ```
pub fn build(specs: &[impl AsRef<Path>]) {
    if let Err(error) = generate(specs) {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn generate(specs: &[impl AsRef<Path>]) -> Result<(), Box<dyn std::error::Error>> {
    let watch = |path: &Path| println!("cargo::rerun-if-changed={}", path.display());
    specs.iter().for_each(|spec| watch(spec.as_ref()));
    let catalog = Catalog::load(specs)?;
    catalog.rules_file().into_iter().for_each(watch);
    catalog.warnings().iter().for_each(|warning| println!("cargo::warning={warning}"));
    let folder =
        env::var_os("OUT_DIR").ok_or("`build` is for build scripts: there is no OUT_DIR")?;
    Ok(fs::write(Path::new(&folder).join("gradloom_ops.rs"), catalog.to_rust_module())?)
}

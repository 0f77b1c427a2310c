//! Generates the ops under test.

use std::{env, fs, path::Path};

fn main() {
    gradloom_codegen::build(&[
        "formulas.toml",
        "branches.toml",
        "names.toml",
        "numbers.toml",
        "parts.toml",
    ]);

    // The example's ops have another namespace.
    let spec = "../../examples/spec-ops/ops.toml";
    println!("cargo::rerun-if-changed={spec}");
    let catalog =
        gradloom_codegen::Catalog::load(&[spec]).unwrap_or_else(|error| panic!("{error}"));
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&folder).join("layers.rs"), catalog.to_rust_module())
        .expect("it may be written");
}

//! Tests through the crate's public API, in one binary so that they link once. `scripts/test-onnx`
//! runs the standard's tests of each operator.

mod exported;
mod refusals;

use std::path::{Path, PathBuf};

/// A folder that `export_models.py` has written.
fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/models").join(name)
}

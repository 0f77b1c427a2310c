//! The Rust side of the hostile spec.

use gradloom::{Result, Tensor, ops};

use crate::Side;

/// One end of `input`, and the length of `label` in bytes.
pub fn ends(input: &Tensor, side: Side, label: &str) -> Result<(Tensor, Tensor)> {
    assert!(label != "panic", "the rule gave up");
    let end = ops::select(input, 0, if side == Side::From { 0 } else { -1 })?;
    Ok((end, ops::full((), label.len() as f64)?))
}

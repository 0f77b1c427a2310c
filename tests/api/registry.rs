//! What holds for every op of the registry.

use gradloom::{extend::testing::cut_gradients, registry};

/// The float arguments that an op with a float result takes no gradient by, as in PyTorch.
const CONSTANT: [&str; 0] = [];

/// `generated.rs` checks the values of the gradients. This checks that none is missing, so that an
/// op cannot be declared constant, or lose its history on the way, without being listed here.
#[test]
fn no_float_op_cuts_a_gradient_in_silence() {
    let mut cut: Vec<_> =
        registry::all().iter().flat_map(|op| cut_gradients(op).unwrap()).collect();
    cut.sort();
    assert_eq!(cut, CONSTANT);
}

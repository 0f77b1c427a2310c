//! What holds for every op of the registry.

use gradloom::{
    Tensor,
    extend::testing::cut_gradients,
    registry::{self, Arg},
};

use super::generated::SAMPLES;
use crate::support::devices::{assert_fails, vector};

/// The float arguments that an op with a float result takes no gradient by, as in PyTorch.
const CONSTANT: [&str; 18] = [
    "bernoulli(input)",
    "detach(input)",
    "expand_as(other)",
    "full_like(input)",
    "histc(input)",
    "new_full(input)",
    "new_ones(input)",
    "new_zeros(input)",
    "normal_around(mean)",
    "normal_around(std)",
    "ones_like(input)",
    "rand_like(input)",
    "randint_like(input)",
    "randn_like(input)",
    "reshape_as(other)",
    "type_as(other)",
    "view_as(other)",
    "zeros_like(input)",
];

/// `generated.rs` checks the values of the gradients. This checks that none is missing, so that an
/// op cannot be declared constant, or lose its history on the way, without being listed here.
/// The generator sees to it that the samples have every tensor parameter.
#[test]
fn no_float_op_cuts_a_gradient_in_silence() {
    assert_eq!(registry::all().len(), SAMPLES.len());
    let ops = registry::all().iter().zip(SAMPLES);
    let mut cut: Vec<_> =
        ops.flat_map(|(op, samples)| cut_gradients(op, samples).unwrap()).collect();
    cut.sort();
    assert_eq!(cut, CONSTANT);
}

#[test]
fn a_tensor_stands_for_a_number_only_if_no_gradient_is_lost() {
    let leaky = |slope: Arg| {
        let arguments = [("input", Arg::Tensor(vector(&[-2.0]))), ("negative_slope", slope)];
        registry::find("leaky_relu")?.call(&arguments.into_iter().collect())
    };
    assert_eq!(leaky(Arg::Tensor(Tensor::new(0.5))).unwrap(), [vector(&[-1.0])]);
    assert_fails(
        leaky(Arg::Tensor(Tensor::new(0.5).requires_grad_(true))),
        &["leaky_relu", "`detach` it"],
    );
    assert_fails(
        leaky(Arg::Tensor(vector(&[0.5]))),
        &["must be a number, but is the tensor f32[1]"],
    );
}

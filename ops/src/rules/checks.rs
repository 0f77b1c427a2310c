//! Checks of types and of values that many rules share.

use gradloom_compiler::Array;
use gradloom_kernel::DType;

use super::expr::Expr;
use crate::{Result, Tensor, error::ensure, history::Meta};

pub(super) fn check_float(input: &Meta) -> Result<()> {
    ensure!(input.dtype.is_float(), "{input} is not of a float type: `cast` it first");
    Ok(())
}

/// Checks that the tensors of a layer are of the input's float type.
pub(super) fn check_types(input: &Tensor, others: &[Option<&Tensor>]) -> Result<()> {
    check_float(&input.meta())?;
    check_numbers(input, others)
}

/// The same for a layer that also takes integers.
pub(super) fn check_numbers(input: &Tensor, others: &[Option<&Tensor>]) -> Result<()> {
    ensure!(
        input.dtype() != DType::Bool,
        "{} is not of a number type: `cast` it first",
        input.meta()
    );
    for other in others.iter().flatten() {
        ensure!(
            other.dtype() == input.dtype(),
            "{} and {} must be of one type",
            input.meta(),
            other.meta()
        );
    }
    Ok(())
}

/// Where `low <= array <= high` fails, as it does for NaN.
pub(super) fn outside(array: &Array, low: f64, high: f64) -> Array {
    let x = Expr::of(array);
    (!(x.at_least(low) & x.at_most(high))).0
}

/// `result`, poisoned unless every element of `probabilities` is from 0 to 1.
pub(super) fn given_probabilities(probabilities: &Array, result: Array) -> Array {
    result.poisoned_if(outside(probabilities, 0.0, 1.0), "a probability is not from 0 to 1")
}

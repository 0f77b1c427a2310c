//! Matrix products, as contractions of broadcast operands.

use gradloom_kernel::{DType, Layout};
use gradloom_runtime::Array;

use super::{checks::check_numbers, create::widen};
use crate::{
    error::{Result, ensure, refusal},
    generated as ops, shape,
    tensor::{Tensor, history::Meta},
};

pub(crate) fn matmul(input: &Array, other: &Array) -> Result<Array> {
    let cannot = |cause: std::fmt::Arguments<'_>| {
        refusal!("cannot multiply {} by {}: {cause}", Meta::of(input), Meta::of(other))
    };
    if input.dtype() != other.dtype() || input.dtype() == DType::Bool {
        return Err(cannot(format_args!("they must be numbers of one type")));
    }
    let (mut left, mut right): (Vec<_>, Vec<_>) =
        (input.layout.dims().collect(), other.layout.dims().collect());
    let columns = (right.len() > 1).then(|| right.pop()).flatten();
    let (Some(left_inner), Some(right_inner)) = (left.pop(), right.pop()) else {
        return Err(cannot(format_args!("each needs at least one dimension")));
    };
    if left_inner.0 != right_inner.0 {
        return Err(cannot(format_args!(
            "the inner sizes {} and {} differ",
            left_inner.0, right_inner.0
        )));
    }
    let rows = left.pop();
    let (left, right) = (Layout::from_dims(left, 0), Layout::from_dims(right, 0));
    let batch = shape::broadcast(left.shape(), right.shape())
        .map_err(|(a, b)| cannot(format_args!("the batch sizes {a} and {b} differ")))?;
    shape::check_limits(
        &batch
            .iter()
            .copied()
            .chain(rows.into_iter().chain(columns).map(|(size, _)| size))
            .collect::<Vec<_>>(),
    )?;
    let repeated = |dim: Option<(usize, isize)>| dim.map(|(size, _)| (size, 0));
    let operand = |array: &Array, own: Layout, rest: [Option<(usize, isize)>; 3]| {
        array.view(Layout::from_dims(
            own.broadcast(&batch).dims().chain(rest.into_iter().flatten()),
            array.layout.offset(),
        ))
    };
    let lhs = operand(input, left, [rows, repeated(columns), Some(left_inner)]);
    let rhs = operand(other, right, [repeated(rows), columns, Some(right_inner)]);
    Ok(lhs.contract(&rhs, 1).cast(input.dtype()))
}

fn transposed(matrices: &Tensor) -> Result<Tensor> {
    ops::transpose(matrices, -1, -2)
}

/// `a · b`, in the order in memory of the operand that it is the gradient of. The gradient of a
/// transposed weight then reaches the weight row-major.
fn product_like(a: &Tensor, b: &Tensor, operand: &Layout) -> Result<Tensor> {
    match operand.strides() {
        [.., 1, columns] if *columns > 1 => {
            transposed(&ops::matmul(&transposed(b)?, &transposed(a)?)?)
        }
        _ => ops::matmul(a, b),
    }
}

/// The gradient of a product, with the dimensions put back that vector operands took away.
fn as_matrices(grad: &Tensor, input_rank: usize, other_rank: usize) -> Result<Tensor> {
    let grad = if other_rank == 1 { ops::unsqueeze(grad, -1)? } else { grad.clone() };
    if input_rank == 1 { ops::unsqueeze(&grad, -2) } else { Ok(grad) }
}

pub(crate) fn matmul_input_grad(grad: &Tensor, input: &Layout, other: &Tensor) -> Result<Tensor> {
    let grad = as_matrices(grad, input.rank(), other.ndim())?;
    let other = if other.ndim() == 1 { ops::unsqueeze(other, 0)? } else { transposed(other)? };
    product_like(&grad, &other, input)
}

pub(crate) fn matmul_other_grad(grad: &Tensor, input: &Tensor, other: &Layout) -> Result<Tensor> {
    let mut grad = as_matrices(grad, input.ndim(), other.rank())?;
    let mut input = if input.ndim() == 1 { ops::unsqueeze(input, 0)? } else { input.clone() };
    // One matrix that serves a whole batch gets its gradient from one product, not from a sum of many.
    if other.rank() <= 2 && input.ndim() > 2 {
        (grad, input) = (ops::flatten(&grad, 0, -2)?, ops::flatten(&input, 0, -2)?);
    }
    let product = product_like(&transposed(&input)?, &grad, other)?;
    if other.rank() == 1 { ops::squeeze(&product, -1) } else { Ok(product) }
}

/// [`widen`], with the elements left in their order in memory. A product then reads the halves
/// where they are, and the gradient has that order too.
pub(super) fn widen_factor(factor: &Tensor) -> Result<Tensor> {
    if factor.dtype() == factor.dtype().widened() || factor.layout().is_contiguous() {
        return widen(factor);
    }
    let mut order = Vec::from_iter(0..factor.ndim());
    order.sort_by_key(|&dim| -factor.layout().strides()[dim].abs());
    let mut back = Vec::from_iter(0..factor.ndim());
    back.sort_by_key(|&dim| order[dim]);
    ops::permute(&widen(&ops::permute(factor, order)?)?, back)
}

pub(crate) fn linear(input: &Tensor, weight: &Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
    check_numbers(input, &[Some(weight), bias])?;
    ensure!(
        matches!(weight.ndim(), 1 | 2) && input.shape().last() == weight.shape().last(),
        "cannot apply the weight {} to {}: it must be [outputs, inputs], with `inputs` the input's last size",
        weight.meta(),
        input.meta(),
    );
    let mut output = ops::matmul(&widen_factor(input)?, &ops::t(&widen_factor(weight)?)?)?;
    if let Some(bias) = bias {
        ensure!(
            shape::broadcasts_to(bias.shape(), output.shape()),
            "the bias {} does not fit the weight {}",
            bias.meta(),
            weight.meta()
        );
        output = ops::add(output, bias)?;
    }
    ops::cast(&output, input.dtype())
}

pub(crate) fn outer(input: &Tensor, vec2: &Tensor) -> Result<Tensor> {
    ensure!(
        input.ndim() == 1 && vec2.ndim() == 1,
        "{} and {} must be vectors",
        input.meta(),
        vec2.meta()
    );
    ops::mul(ops::unsqueeze(input, 1)?, vec2)
}

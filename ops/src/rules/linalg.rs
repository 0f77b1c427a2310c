//! Matrix products, as contractions of broadcast operands.

use gradloom_kernel::{DType, Layout};
use gradloom_runtime::Array;
use smallvec::SmallVec;

use super::{checks::check_numbers, create::widen, view};
use crate::{
    call::is_recording,
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::{Tensor, history::Meta},
};

pub(crate) fn matmul(input: &Array, other: &Array) -> Result<Array> {
    let cannot = |cause: std::fmt::Arguments<'_>| {
        refusal!("cannot multiply {} by {}: {cause}", Meta::of(input), Meta::of(other))
    };
    if input.dtype() != other.dtype() || input.dtype() == DType::Bool {
        return Err(cannot(format_args!("they must be numbers of one type")));
    }
    let (mut left, mut right) = (input.layout.dims(), other.layout.dims());
    let columns = (right.len() > 1).then(|| right.next_back()).flatten();
    let (Some(left_inner), Some(right_inner)) = (left.next_back(), right.next_back()) else {
        return Err(cannot(format_args!("each needs at least one dimension")));
    };
    if left_inner.0 != right_inner.0 {
        return Err(cannot(format_args!(
            "the inner sizes {} and {} differ",
            left_inner.0, right_inner.0
        )));
    }
    let rows = left.next_back();
    let (mut lhs, mut rhs) = (Listed::new(), Listed::new());
    if left.len() + right.len() > 0 {
        let (left, right) = (Layout::from_dims(left, 0), Layout::from_dims(right, 0));
        let batch = shape::broadcast(left.shape(), right.shape())
            .map_err(|(a, b)| cannot(format_args!("the batch sizes {a} and {b} differ")))?;
        lhs.extend(left.broadcast(&batch).dims());
        rhs.extend(right.broadcast(&batch).dims());
    }
    if let Some(rows) = rows {
        lhs.push(rows);
        rhs.push((rows.0, 0));
    }
    if let Some(columns) = columns {
        lhs.push((columns.0, 0));
        rhs.push(columns);
    }
    lhs.push(left_inner);
    rhs.push(right_inner);
    let lhs = input.view(Layout::from_list(&lhs, input.layout.offset()));
    let rhs = other.view(Layout::from_list(&rhs, other.layout.offset()));
    shape::check_limits(&lhs.shape()[..lhs.layout.rank() - 1])?;
    Ok(lhs.into_contraction(rhs, 1).cast(input.dtype()))
}

/// The size and stride of each dimension.
type Listed = SmallVec<[(usize, isize); 6]>;

pub(crate) fn linear_product(input: &Array, weight: &Array) -> Result<Array> {
    matmul(input, &weight.transposed()?)
}

/// What a product's gradients are computed on: tensors if the pass is recorded, and else arrays.
trait Matrices: Clone {
    fn rank(&self) -> usize;
    fn times(&self, other: &Self) -> Result<Self>;
    fn transposed(&self) -> Result<Self>;
    fn with_dim(&self, dim: i64) -> Result<Self>;
    fn without_last_dim(&self) -> Result<Self>;
    /// All the rows, as one matrix.
    fn rows(&self) -> Result<Self>;
}

macro_rules! matrices {
    ($type:ty, $views:ident, $matmul:path) => {
        impl Matrices for $type {
            fn rank(&self) -> usize {
                self.shape().len()
            }

            fn times(&self, other: &Self) -> Result<Self> {
                $matmul(self, other)
            }

            fn transposed(&self) -> Result<Self> {
                $views::transpose(self, -1, -2)
            }

            fn with_dim(&self, dim: i64) -> Result<Self> {
                $views::unsqueeze(self, dim)
            }

            fn without_last_dim(&self) -> Result<Self> {
                $views::squeeze(self, &Ints::from(-1))
            }

            fn rows(&self) -> Result<Self> {
                $views::flatten(self, 0, -2)
            }
        }
    };
}

matrices!(Tensor, ops, ops::matmul);
matrices!(Array, view, matmul);

/// `a · b`, in the order in memory of the operand that it is the gradient of. The gradient of a
/// transposed weight then reaches the weight row-major.
fn product_like<M: Matrices>(a: &M, b: &M, operand: &Layout) -> Result<M> {
    match operand.strides() {
        [.., 1, columns] if *columns > 1 => b.transposed()?.times(&a.transposed()?)?.transposed(),
        _ => a.times(b),
    }
}

/// The gradient of a product, with the dimensions put back that vector operands took away.
fn as_matrices<M: Matrices>(grad: M, input_rank: usize, other_rank: usize) -> Result<M> {
    let grad = if other_rank == 1 { grad.with_dim(-1)? } else { grad };
    if input_rank == 1 { grad.with_dim(-2) } else { Ok(grad) }
}

fn input_grad<M: Matrices>(grad: M, input: &Layout, other: M) -> Result<M> {
    let grad = as_matrices(grad, input.rank(), other.rank())?;
    let other = if other.rank() == 1 { other.with_dim(0)? } else { other.transposed()? };
    product_like(&grad, &other, input)
}

fn other_grad<M: Matrices>(grad: M, input: M, other: &Layout) -> Result<M> {
    let mut grad = as_matrices(grad, input.rank(), other.rank())?;
    let mut input = if input.rank() == 1 { input.with_dim(0)? } else { input };
    // One matrix that serves a whole batch gets its gradient from one product, not from a sum of many.
    if other.rank() <= 2 && input.rank() > 2 {
        (grad, input) = (grad.rows()?, input.rows()?);
    }
    let product = product_like(&input.transposed()?, &grad, other)?;
    if other.rank() == 1 { product.without_last_dim() } else { Ok(product) }
}

pub(crate) fn matmul_input_grad(grad: &Tensor, input: &Layout, other: &Tensor) -> Result<Tensor> {
    match is_recording() {
        true => input_grad(grad.clone(), input, other.clone()),
        false => input_grad(grad.array(), input, other.array()).map(Tensor::from_strided),
    }
}

pub(crate) fn matmul_other_grad(grad: &Tensor, input: &Tensor, other: &Layout) -> Result<Tensor> {
    match is_recording() {
        true => other_grad(grad.clone(), input.clone(), other),
        false => other_grad(grad.array(), input.array(), other).map(Tensor::from_strided),
    }
}

fn through_weight<M: Matrices>(grad: M, input: &Layout, weight: M) -> Result<M> {
    product_like(&as_matrices(grad, input.rank(), 2)?, &weight, input)
}

fn weight_grad<M: Matrices>(grad: M, input: M, weight: &Layout) -> Result<M> {
    let (grad, input) = match input.rank() {
        1 => (grad.with_dim(0)?, input.with_dim(0)?),
        2 => (grad, input),
        _ => (grad.rows()?, input.rows()?),
    };
    product_like(&grad.transposed()?, &input, weight)
}

pub(crate) fn linear_input_grad(grad: &Tensor, input: &Layout, weight: &Tensor) -> Result<Tensor> {
    match is_recording() {
        true => through_weight(grad.clone(), input, weight.clone()),
        false => through_weight(grad.array(), input, weight.array()).map(Tensor::from_strided),
    }
}

pub(crate) fn linear_weight_grad(grad: &Tensor, input: &Tensor, weight: &Layout) -> Result<Tensor> {
    match is_recording() {
        true => weight_grad(grad.clone(), input.clone(), weight),
        false => weight_grad(grad.array(), input.array(), weight).map(Tensor::from_strided),
    }
}

/// [`widen`], with the elements left in their order in memory. A product then reads the halves
/// where they are, and the gradient has that order too.
pub(super) fn widen_factor(factor: &Tensor) -> Result<Tensor> {
    if !factor.dtype().is_float() || factor.dtype() == factor.dtype().widened() {
        return Ok(factor.clone());
    }
    if factor.layout().is_contiguous() {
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
    let product = if weight.ndim() == 2 { ops::linear_product } else { ops::matmul };
    let mut output = product(&widen_factor(input)?, &widen_factor(weight)?)?;
    if let Some(bias) = bias {
        ensure!(
            shape::broadcasts_to(bias.shape(), output.shape()),
            "the bias {} does not fit the weight {}",
            bias.meta(),
            weight.meta()
        );
        output = ops::add(output, bias)?;
    }
    if output.dtype() == input.dtype() { Ok(output) } else { ops::cast(&output, input.dtype()) }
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

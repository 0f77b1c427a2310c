//! Products and distances that are made of `matmul` and sums.

use gradloom_kernel::{Dims, Scalar};

use super::{
    checks::check_types,
    create::{in_float, widen},
    index::table,
    joining::at_least,
};
use crate::generated::DistanceMode;
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

/// `matmul` of operands that have exactly these numbers of dimensions, and do not broadcast.
fn strict(input: &Tensor, other: &Tensor, ranks: [usize; 2], wanted: &str) -> Result<Tensor> {
    let fits = [input.ndim(), other.ndim()] == ranks
        && (ranks[0] < 3 || input.shape()[0] == other.shape()[0]);
    ensure!(
        fits,
        "{} and {} are not {wanted}: `matmul` takes any shapes that broadcast",
        input.meta(),
        other.meta()
    );
    ops::matmul(input, other)
}

pub(crate) fn mm(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    strict(input, other, [2, 2], "two matrices")
}

pub(crate) fn bmm(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    strict(input, other, [3, 3], "two batches of as many matrices")
}

pub(crate) fn mv(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    strict(input, other, [2, 1], "a matrix and a vector")
}

pub(crate) fn dot(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    strict(input, other, [1, 1], "two vectors")
}

/// `beta * input + alpha * product`.
pub(crate) fn blend(
    input: &Tensor,
    product: &Tensor,
    beta: Scalar,
    alpha: Scalar,
) -> Result<Tensor> {
    ensure!(
        shape::broadcasts_to(input.shape(), product.shape()),
        "cannot broadcast {} to the product {}",
        input.meta(),
        product.meta()
    );
    let scaled = |term: &Tensor, factor: Scalar| {
        if factor.to_f64() == 1.0 { Ok(term.clone()) } else { ops::mul(term, factor) }
    };
    let own = match beta.to_f64() {
        0.0 => ops::where_cond(
            input,
            &ops::new_zeros_with(
                input,
                (),
                ops::NewZerosOptions::new().dtype(gradloom_kernel::DType::Bool),
            )?,
            0,
        )?,
        _ => scaled(input, beta)?,
    };
    ops::add(scaled(product, alpha)?, own)
}

pub(crate) fn inner(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    if input.ndim() == 0 || other.ndim() == 0 {
        ops::mul(input, other)
    } else {
        tensordot_over(input, other, &(-1).into(), &(-1).into())
    }
}

pub(crate) fn tensordot(input: &Tensor, other: &Tensor, dims: i64) -> Result<Tensor> {
    let most = input.ndim().min(other.ndim()) as i64;
    ensure!((0..=most).contains(&dims), "`dims` is {dims}, but must be from 0 to {most}");
    tensordot_over(input, other, &(-dims..0).collect(), &(0..dims).collect())
}

pub(crate) fn tensordot_over(
    input: &Tensor,
    other: &Tensor,
    input_dims: &Ints,
    other_dims: &Ints,
) -> Result<Tensor> {
    let (left, right) =
        (shape::dims(input_dims, input.shape())?, shape::dims(other_dims, other.shape())?);
    let sizes = |tensor: &Tensor, dims: &[usize]| {
        Dims::from_iter(dims.iter().map(|&dim| tensor.shape()[dim]))
    };
    let summed = shape::broadcast(&sizes(input, &left), &sizes(other, &right))
        .ok()
        .filter(|_| left.len() == right.len());
    let summed = summed.ok_or_else(|| {
        refusal!(
            "the dimensions {input_dims:?} of {} and {other_dims:?} of {} differ",
            input.meta(),
            other.meta()
        )
    })?;
    // Each becomes a matrix, with a row for each position in the dimensions that stay.
    let rows = |tensor: &Tensor, dims: &[usize]| {
        let kept = Dims::from_iter((0..tensor.ndim()).filter(|dim| !dims.contains(dim)));
        let (moved, kept) = (ops::permute(tensor, [&kept, dims].concat())?, sizes(tensor, &kept));
        let whole = ops::expand(&moved, [&kept[..], &summed].concat())?;
        Ok::<_, crate::error::Error>((
            ops::reshape(&whole, [&kept, &summed].map(|it| it.iter().product::<usize>()))?,
            kept,
        ))
    };
    let ((a, a_sizes), (b, b_sizes)) = (rows(input, &left)?, rows(other, &right)?);
    ops::reshape(&ops::matmul(&a, &ops::t(&b)?)?, [&a_sizes[..], &b_sizes].concat())
}

pub(crate) fn multi_dot(tensors: &[Tensor]) -> Result<Tensor> {
    let count = tensors.len();
    ensure!((2..=256).contains(&count), "it takes 2 to 256 tensors, not {count}");
    let mut sizes = vec![if tensors[0].ndim() == 2 { tensors[0].shape()[0] as f64 } else { 1.0 }];
    for (at, tensor) in tensors.iter().enumerate() {
        sizes.push(match *tensor.shape() {
            [_, columns] => columns as f64,
            [length] if at == 0 => length as f64,
            [_] if at + 1 == count => 1.0,
            _ => return Err(refusal!("{} is not a matrix", tensor.meta())),
        });
    }
    // For each run of the chain: its least cost, and the last factor of its left part.
    let mut best = vec![vec![(0.0, 0); count]; count];
    for (first, last) in
        (1..count).flat_map(|span| (span..count).map(move |last| (last - span, last)))
    {
        let cost = |cut: usize| {
            (
                best[first][cut].0
                    + best[cut + 1][last].0
                    + sizes[first] * sizes[cut + 1] * sizes[last + 1],
                cut,
            )
        };
        best[first][last] =
            (first..last).map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).expect("it has two factors");
    }
    fn chain(
        tensors: &[Tensor],
        best: &[Vec<(f64, usize)>],
        first: usize,
        last: usize,
    ) -> Result<Tensor> {
        match best[first][last] {
            _ if first == last => Ok(tensors[first].clone()),
            (_, cut) => ops::matmul(
                &chain(tensors, best, first, cut)?,
                &chain(tensors, best, cut + 1, last)?,
            ),
        }
    }
    chain(tensors, &best, 0, count - 1)
}

pub(crate) fn kron(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    let (a, b) = (at_least(input.shape(), other.ndim()), at_least(other.shape(), input.ndim()));
    let outer = ops::reshape(input, Ints::from_iter(a.iter().flat_map(|&size| [size, 1])))?;
    let inner = ops::reshape(other, Ints::from_iter(b.iter().flat_map(|&size| [1, size])))?;
    ops::reshape(
        &ops::mul(outer, inner)?,
        Ints::from_iter(a.iter().zip(b).map(|(a, b)| a.saturating_mul(b))),
    )
}

pub(crate) fn cross(input: &Tensor, other: &Tensor, dim: i64) -> Result<Tensor> {
    let along = shape::existing_dim(dim, input.shape())?;
    ensure!(
        input.ndim() == other.ndim() && [input, other].iter().all(|it| it.shape()[along] == 3),
        "{} and {} must have as many dimensions, and the size 3 in dimension {dim}",
        input.meta(),
        other.meta()
    );
    let term = |shift: i64| ops::mul(ops::roll(input, -shift, dim)?, ops::roll(other, shift, dim)?);
    ops::sub(term(1)?, term(-1)?)
}

pub(crate) fn bilinear(
    input1: &Tensor,
    input2: &Tensor,
    weight: &Tensor,
    bias: Option<&Tensor>,
) -> Result<Tensor> {
    check_types(input1, &[Some(input2), Some(weight), bias])?;
    let fits = match (input1.shape(), input2.shape(), weight.shape()) {
        ([left @ .., a], [right @ .., b], [outputs, rows, columns]) => {
            (left, a, b) == (right, rows, columns)
                && bias.is_none_or(|bias| bias.shape() == [*outputs])
        }
        _ => false,
    };
    ensure!(
        fits,
        "the weight {} or the bias does not fit {} and {}",
        weight.meta(),
        input1.meta(),
        input2.meta()
    );
    let rows = widen(&tensordot_over(input2, weight, &(-1).into(), &2.into())?)?;
    let output = ops::sum(&ops::mul(rows, ops::unsqueeze(input1, -2)?)?, -1)?;
    ops::cast(&bias.into_iter().try_fold(output, ops::add)?, input1.dtype())
}

pub(crate) fn trace(input: &Tensor) -> Result<Tensor> {
    ensure!(input.ndim() == 2, "{} is not a matrix", input.meta());
    ops::sum(&ops::diagonal(input)?, ..)
}

pub(crate) fn cdist(x1: &Tensor, x2: &Tensor, p: f64, mode: DistanceMode) -> Result<Tensor> {
    check_types(x1, &[Some(x2)])?;
    ensure!(p >= 0.0, "`p` is {p}, but must not be negative");
    let (&[.., rows, width], &[.., columns, other]) = (x1.shape(), x2.shape()) else {
        return Err(refusal!("{} and {} must have at least two dimensions", x1.meta(), x2.meta()));
    };
    ensure!(width == other, "the points of {} and {} differ in length", x1.meta(), x2.meta());
    let by_product = match mode {
        DistanceMode::UseMmForEuclidDist => true,
        DistanceMode::UseMmForEuclidDistIfNecessary => rows.max(columns) > 25,
        DistanceMode::DonotUseMmForEuclidDist => false,
    };
    in_float(x1, |a| {
        let b = widen(x2)?;
        if !by_product || p != 2.0 || a.numel() == 0 || b.numel() == 0 {
            let gaps = ops::sub(ops::unsqueeze(a, -2)?, ops::unsqueeze(&b, -3)?)?;
            return if width == 0 { ops::sum(&gaps, -1) } else { ops::vector_norm(&gaps, p, -1) };
        }
        // Around their centre the points are short, so that less cancels.
        let centre = ops::nan_to_num_with(
            &ops::mean_keepdim(&ops::detach(&b)?, -2)?,
            ops::NanToNumOptions::new().posinf(0.0).neginf(0.0),
        )?;
        let (a, b) = (ops::sub(a, &centre)?, ops::transpose(&ops::sub(b, centre)?, -2, -1)?);
        let squares = ops::add(
            ops::sum_keepdim(&ops::square(&a)?, -1)?,
            ops::sum_keepdim(&ops::square(&b)?, -2)?,
        )?;
        ops::safe_sqrt(ops::at_least(ops::sub(squares, ops::mul(ops::matmul(&a, &b)?, 2)?)?, 0)?)
    })
}

pub(crate) fn pdist(input: &Tensor, p: f64) -> Result<Tensor> {
    let &[count, _] = input.shape() else {
        return Err(refusal!("{} is not a matrix", input.meta()));
    };
    super::create::check_countable(&[count, count])?;
    let pairs = (0..count)
        .flat_map(|row| (row + 1..count).map(move |column| (row * count + column) as i32));
    let pairs = table(input.device(), &[count * count.saturating_sub(1) / 2], pairs)?;
    ops::take(&cdist(input, input, p, DistanceMode::DonotUseMmForEuclidDist)?, &pairs)
}

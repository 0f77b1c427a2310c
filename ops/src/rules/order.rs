//! Order statistics: medians, quantiles and modes, and running extremes.

use gradloom_kernel::DType;

use super::{
    checks::check_types,
    create::{check_countable, counting, filled, in_float, widen},
    expr::Expr,
    index::positions,
};
use crate::generated::QuantileMethod;
use crate::{
    call::arguments::Argument,
    error::{Result, ensure},
    generated as ops,
    shape::{self},
    tensor::Tensor,
};

/// The rows along a dimension, in the last one.
struct Rows {
    rows: Tensor,
    length: usize,
    /// The shape of a result that has one element for each row.
    shape: Vec<usize>,
}

impl Rows {
    /// With no `dim`, all the elements are one row.
    fn of(input: &Tensor, dim: Option<i64>, keepdim: bool) -> Result<Rows> {
        let along = dim.map(|dim| shape::dim(dim, input.shape())).transpose()?;
        let rows = match along.filter(|_| input.ndim() > 0) {
            Some(along) => ops::movedim(input, along, -1)?,
            None => ops::reshape(input, input.numel())?,
        };
        let length = rows.shape()[rows.ndim() - 1];
        ensure!(length > 0, "{} has no elements to choose among", input.meta());
        let size = |(at, &size)| {
            if along.is_none_or(|it| it == at) { keepdim.then_some(1) } else { Some(size) }
        };
        Ok(Rows {
            rows,
            length,
            shape: input.shape().iter().enumerate().filter_map(size).collect(),
        })
    }

    /// How many elements of each row are not NaN.
    fn numbers(&self) -> Result<Tensor> {
        ops::sum_keepdim(&ops::eq(&self.rows, &self.rows)?, -1)
    }

    /// The element of each row that has this rank, and where it lies.
    fn ranked(&self, order: &Tensor, rank: &Tensor) -> Result<(Tensor, Tensor)> {
        let indices = ops::select_per_row(order, -1, rank)?;
        let values = ops::select_per_row(&self.rows, -1, &indices)?;
        Ok((ops::reshape(&values, &self.shape)?, ops::reshape(&indices, &self.shape)?))
    }

    fn median(&self, skips_nan: bool) -> Result<(Tensor, Tensor)> {
        let numbers = self.numbers()?;
        let middle = ops::floor_divide(ops::clamp_min(&ops::sub(&numbers, 1)?, 0)?, 2)?;
        let rank = if skips_nan {
            middle
        } else {
            ops::where_cond(&numbers, &ops::lt(&numbers, self.length)?, middle)?
        };
        self.ranked(&ops::argsort(&self.rows, -1)?, &rank)
    }

    fn quantile(&self, q: &Argument, method: QuantileMethod, skips_nan: bool) -> Result<Tensor> {
        let x = widen(&self.rows)?;
        if let Argument::Number(number) | Argument::Literal(number) = q {
            ensure!(
                (0.0..=1.0).contains(&number.to_f64()),
                "`q` is {number}, but must be from 0 to 1"
            );
        }
        let q = ops::cast(&q.clone().into_tensor(x.dtype(), x.device()), x.dtype())?;
        ensure!(q.ndim() <= 1, "`q` is {}, but must be a number or a vector", q.meta());
        let (numbers, shares) = (self.numbers()?, ops::checked_probabilities(&q)?);
        let mut ranks = ops::mul(shares, ops::clamp_min(&ops::sub(&numbers, 1)?, 0)?)?;
        if !skips_nan {
            ranks = ops::masked_fill(&ranks, &ops::lt(numbers, self.length)?, self.length - 1)?;
        }
        let (sorted, below) = (ops::sort(&x, -1)?.0, ops::floor(&ranks)?);
        let at = |ranks: &Tensor| {
            let places = ops::clamp(&ops::cast(ranks, DType::I64)?, 0, self.length - 1)?;
            ops::gather(&sorted, -1, &places)
        };
        // The rank rounded in any way has a gradient of zero, which keeps `q` in the graph.
        let (low, high, weight) = match method {
            QuantileMethod::Linear => (below.clone(), ops::ceil(&ranks)?, ops::sub(&ranks, below)?),
            QuantileMethod::Midpoint => (
                below.clone(),
                ops::ceil(&ranks)?,
                ops::replace_values(&below, &filled(&below, &[], 0.5)?)?,
            ),
            _ => {
                let rank = match method {
                    QuantileMethod::Lower => below,
                    QuantileMethod::Higher => ops::ceil(&ranks)?,
                    _ => ops::round(&ranks)?,
                };
                return self.shaped(&ops::add(at(&rank)?, ops::mul(rank, 0)?)?, &q);
            }
        };
        self.shaped(&ops::lerp(at(&low)?, at(&high)?, weight)?, &q)
    }

    fn shaped(&self, quantiles: &Tensor, q: &Tensor) -> Result<Tensor> {
        let moved = ops::convert(&ops::movedim(quantiles, -1, 0)?, self.rows.dtype())?;
        ops::reshape(&moved, [q.shape(), &self.shape].concat())
    }
}

pub(crate) fn kthvalue(
    input: &Tensor,
    k: i64,
    dim: i64,
    keepdim: bool,
) -> Result<(Tensor, Tensor)> {
    let rows = Rows::of(input, Some(dim), keepdim)?;
    ensure!(
        (1..=rows.length as i64).contains(&k),
        "`k` is {k}, but must be from 1 to {}",
        rows.length
    );
    let order = ops::argsort(&rows.rows, -1)?;
    rows.ranked(&order, &ops::full_like(&ops::narrow(&order, -1, 0, 1)?, k - 1)?)
}

pub(crate) fn median(input: &Tensor) -> Result<Tensor> {
    Ok(Rows::of(input, None, false)?.median(false)?.0)
}

pub(crate) fn nanmedian(input: &Tensor) -> Result<Tensor> {
    Ok(Rows::of(input, None, false)?.median(true)?.0)
}

/// Shares the gradient among the elements that are nearest to the result. Those equal it, unless a
/// device has computed them again with other rounding.
pub(crate) fn tied_grad(grad: &Tensor, input: &Tensor, result: &Tensor) -> Result<Tensor> {
    let is_same = ops::logical_or(
        ops::eq(input, result)?,
        ops::logical_and(ops::isnan(input)?, ops::isnan(result)?)?,
    )?;
    let gap = ops::abs(ops::sub(ops::detach(input)?, ops::detach(result)?)?)?;
    let gap = ops::pinned(&ops::where_cond(0, &is_same, ops::fmin(gap, f64::INFINITY)?)?)?;
    let ties = ops::cast(&ops::eq(&gap, ops::amin(&gap, ..)?)?, grad.dtype())?;
    ops::mul(ops::div(grad, ops::sum(&ties, ..)?)?, ties)
}

pub(crate) fn median_dim(input: &Tensor, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
    Rows::of(input, Some(dim), keepdim)?.median(false)
}

pub(crate) fn nanmedian_dim(input: &Tensor, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
    Rows::of(input, Some(dim), keepdim)?.median(true)
}

pub(crate) fn mode(input: &Tensor, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
    let rows = Rows::of(input, Some(dim), keepdim)?;
    let (sorted, order) = ops::sort(&ops::detach(&rows.rows)?, -1)?;
    let before = ops::shift_and_resize(&sorted, -1, 1, rows.length, 0)?;
    let places = counting(rows.length, DType::I32, input.device())?;
    let (starts, _) = cummax(&ops::where_cond(&places, &ops::ne(sorted, before)?, 0)?, -1)?;
    rows.ranked(&order, &ops::argmax_keepdim(&ops::sub(places, starts)?, -1)?)
}

pub(crate) fn quantile(
    input: &Tensor,
    q: &Argument,
    dim: Option<i64>,
    keepdim: bool,
    method: QuantileMethod,
) -> Result<Tensor> {
    check_types(input, &[])?;
    Rows::of(input, dim, keepdim)?.quantile(q, method, false)
}

pub(crate) fn nanquantile(
    input: &Tensor,
    q: &Argument,
    dim: Option<i64>,
    keepdim: bool,
    method: QuantileMethod,
) -> Result<Tensor> {
    check_types(input, &[])?;
    Rows::of(input, dim, keepdim)?.quantile(q, method, true)
}

/// Each pass compares every element with one that lies twice as far back as in the pass before.
fn running(input: &Tensor, dim: i64, beats: fn(&Expr, &Expr) -> Expr) -> Result<(Tensor, Tensor)> {
    let along = shape::dim(dim, input.shape())?;
    if input.numel() <= 1 {
        let first = ops::zeros_like_with(input, ops::ZerosLikeOptions::new().dtype(DType::I64))?;
        return Ok((ops::copy(input)?, first));
    }
    let length = input.shape()[along];
    check_countable(&[length])?;
    let mut best = Expr(super::reduce::pinned(&input.array())?);
    let place = Expr(positions(&best.0, &[along]));
    let mut found = Expr(place.0.broadcast(input.shape()));
    for step in (0..length.next_power_of_two().ilog2()).map(|bit| f64::from(1 << bit)) {
        let back = (&place - step).max(0.0).0.broadcast(input.shape());
        let [earlier, earlier_found] = [&best, &found].map(|it| Expr(it.0.gather(along, &back)));
        let wins = (beats(&earlier, &best) | !earlier.equals(&earlier)) & best.equals(&best);
        (best, found) = (best.unless(&wins, earlier), found.unless(&wins, earlier_found));
    }
    let indices = Tensor::from_array(found.0.cast(DType::I64));
    Ok((ops::gather(input, dim, &indices)?, indices))
}

pub(crate) fn cummax(input: &Tensor, dim: i64) -> Result<(Tensor, Tensor)> {
    running(input, dim, |a, b| a.above(b))
}

pub(crate) fn cummin(input: &Tensor, dim: i64) -> Result<(Tensor, Tensor)> {
    running(input, dim, |a, b| a.below(b))
}

/// A running sum relative to the running maximum, which is rescaled wherever that grows.
pub(crate) fn logcumsumexp(input: &Tensor, dim: i64) -> Result<Tensor> {
    let along = shape::dim(dim, input.shape())?;
    in_float(input, |x| {
        if x.numel() <= 1 {
            return ops::copy(x);
        }
        let scale = ops::nan_to_num(&cummax(&ops::detach(x)?, dim)?.0)?;
        let before = ops::shift_and_resize(&scale, dim, 1, x.shape()[along], 0)?;
        let factors = ops::exp(ops::at_most(ops::sub(before, &scale)?, 0)?)?;
        let sums = ops::recurrence(&ops::exp(ops::sub(x, &scale)?)?, &factors, dim, false)?;
        let is_empty = ops::eq(&sums, 0)?;
        let logs = ops::add(ops::log(ops::where_cond(1, &is_empty, sums)?)?, scale)?;
        ops::where_cond(f64::NEG_INFINITY, &is_empty, logs)
    })
}

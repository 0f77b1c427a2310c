//! Statistics that are made of sums and differences.

use gradloom_kernel::DType;

use super::{checks::check_types, create::in_float, joining::at_least, variance};
use crate::{
    error::{Result, ensure},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

pub(crate) fn nanmean(input: &Tensor, dim: &Ints, keepdim: bool) -> Result<Tensor> {
    check_types(input, &[])?;
    let sum = |terms: &Tensor| ops::sum_with(terms, dim, ops::SumOptions::new().keepdim(keepdim));
    let is_number = ops::eq(input, input)?;
    in_float(input, |x| ops::div(sum(&ops::where_cond(x, &is_number, 0)?)?, sum(&is_number)?))
}

fn mean(input: &Tensor, dim: &Ints, keepdim: bool) -> Result<Tensor> {
    ops::mean_with(input, dim, ops::MeanOptions::new().keepdim(keepdim))
}

pub(crate) fn var_mean(
    input: &Tensor,
    dim: &Ints,
    correction: f64,
    keepdim: bool,
) -> Result<(Tensor, Tensor)> {
    Ok((variance::var(input, dim, correction, keepdim)?, mean(input, dim, keepdim)?))
}

pub(crate) fn std_mean(
    input: &Tensor,
    dim: &Ints,
    correction: f64,
    keepdim: bool,
) -> Result<(Tensor, Tensor)> {
    Ok((variance::std(input, dim, correction, keepdim)?, mean(input, dim, keepdim)?))
}

pub(crate) fn aminmax(input: &Tensor, dim: &Ints, keepdim: bool) -> Result<(Tensor, Tensor)> {
    Ok((
        ops::amin_with(input, dim, ops::AminOptions::new().keepdim(keepdim))?,
        ops::amax_with(input, dim, ops::AmaxOptions::new().keepdim(keepdim))?,
    ))
}

/// All but the last element along `dim`, and all but the first.
fn neighbours(input: &Tensor, dim: i64) -> Result<(Tensor, Tensor)> {
    Ok((ops::slice(input, dim, None, -1, 1)?, ops::slice(input, dim, 1, None, 1)?))
}

pub(crate) fn diff(
    input: &Tensor,
    n: i64,
    dim: i64,
    prepend: Option<&Tensor>,
    append: Option<&Tensor>,
) -> Result<Tensor> {
    ensure!(n >= 0, "`n` is {n}, but must not be negative");
    let along = shape::existing_dim(dim, input.shape())?;
    if n == 0 {
        return ops::copy(input);
    }
    let joined = ops::cat(prepend.into_iter().chain([input]).chain(append), dim)?;
    (0..n.min(joined.shape()[along] as i64)).try_fold(joined, |values, _| {
        let (earlier, later) = neighbours(&values, dim)?;
        if values.dtype() == DType::Bool {
            ops::ne(later, earlier)
        } else {
            ops::sub(later, earlier)
        }
    })
}

pub(crate) fn trapezoid(y: &Tensor, x: Option<&Tensor>, dx: f64, dim: i64) -> Result<Tensor> {
    let along = shape::existing_dim(dim, y.shape())?;
    let (earlier, later) = neighbours(y, dim)?;
    let heights = ops::add(ops::mul(earlier, 0.5)?, ops::mul(later, 0.5)?)?;
    let Some(x) = x else { return ops::mul(ops::sum(&heights, dim)?, dx) };
    let shape = match *x.shape() {
        [points] => [vec![1; along], vec![points], vec![1; y.ndim() - along - 1]].concat(),
        _ => at_least(x.shape(), y.ndim()),
    };
    let dim = along as i64 - y.ndim() as i64;
    let points = ops::reshape(x, shape)?;
    ensure!(
        points.size(dim) == y.size(dim),
        "{} lacks a point for each value of {}",
        x.meta(),
        y.meta()
    );
    ops::sum(&ops::mul(heights, diff(&points, 1, dim, None, None)?)?, dim)
}

pub(crate) fn renorm(input: &Tensor, p: f64, dim: i64, maxnorm: f64) -> Result<Tensor> {
    check_types(input, &[])?;
    ensure!(
        p > 0.0 && maxnorm >= 0.0,
        "`p` is {p} and `maxnorm` {maxnorm}, but they must be positive"
    );
    ensure!(input.ndim() > 1, "{} must have at least two dimensions", input.meta());
    let along = shape::existing_dim(dim, input.shape())?;
    in_float(input, |x| {
        let norms = ops::vector_norm_keepdim(
            x,
            p,
            Ints::from_iter((0..x.ndim()).filter(|&it| it != along)),
        )?;
        let is_long = ops::gt(&norms, maxnorm)?;
        let factors = ops::div(maxnorm, ops::add(ops::where_cond(norms, &is_long, 1)?, 1e-7)?)?;
        ops::mul(x, ops::where_cond(factors, &is_long, 1)?)
    })
}

pub(crate) fn cov(
    input: &Tensor,
    correction: f64,
    fweights: Option<&Tensor>,
    aweights: Option<&Tensor>,
) -> Result<Tensor> {
    ensure!(input.ndim() <= 2, "{} has more than two dimensions", input.meta());
    in_float(&ops::reshape(input, at_least(input.shape(), 2))?, |x| {
        let count = x.shape()[1];
        let mut weights = super::create::filled(x, &[count], 1)?;
        for given in fweights.into_iter().chain(aweights) {
            ensure!(
                given.shape() == [count],
                "the weights {} do not fit {count} observations",
                given.meta()
            );
            weights = ops::mul(weights, ops::cast(given, x.dtype())?)?;
        }
        let total = ops::sum(&weights, ..)?;
        // Counting from the first observation makes a constant variable exactly 0.
        let x = &match count {
            0 => x.clone(),
            _ => ops::sub(x, ops::narrow(&ops::detach(x)?, 1, 0, 1)?)?,
        };
        let centred =
            ops::sub(x, ops::div(ops::sum_keepdim(&ops::mul(x, &weights)?, 1)?, &total)?)?;
        let lost = match aweights {
            Some(importance) => {
                ops::div(ops::dot(&weights, &ops::cast(importance, x.dtype())?)?, &total)?
            }
            None => ops::ones_like(&total)?,
        };
        let freedom = ops::clamp_min(&ops::sub(total, ops::mul(lost, correction)?)?, 0)?;
        let sums = ops::matmul(&centred, &ops::t(&ops::mul(&centred, weights)?)?)?;
        ops::squeeze(&ops::div(sums, freedom)?, ..)
    })
}

pub(crate) fn corrcoef(input: &Tensor) -> Result<Tensor> {
    in_float(input, |x| {
        let covariances = cov(x, 1.0, None, None)?;
        if covariances.ndim() == 0 {
            return ops::div(&covariances, &covariances);
        }
        let spreads = ops::sqrt(ops::diagonal(&covariances)?)?;
        ops::clamp(&ops::div(ops::div(covariances, ops::unsqueeze(&spreads, 1)?)?, spreads)?, -1, 1)
    })
}

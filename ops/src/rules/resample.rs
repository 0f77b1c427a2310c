//! Changes of resolution: adaptive pooling and interpolation, one dimension after another.
//!
//! Each output is a weighted sum of a few inputs. Which, and their weights, are worked out on the
//! host in `f64`, in tables as long as one dimension.

use gradloom_kernel::{DType, Dims};

use super::{
    checks::check_types,
    create::{check_countable, widen},
    index::table,
};
use crate::{
    call::{arguments::literal, choices::OutputSize},
    error::{Result, ensure, refusal},
    generated as ops,
    generated::Interpolation,
    shape::{self, Ints},
    tensor::Tensor,
};

/// The most outputs along one dimension, which bounds the tables.
const LONGEST: usize = 1 << 28;

/// Along `dim`, the input that `source` gives for each of `taps` and each of `outputs`, in two dimensions.
fn sources(
    input: &Tensor,
    dim: usize,
    [taps, outputs]: [usize; 2],
    source: impl Fn(usize, usize) -> i64,
) -> Result<Tensor> {
    let last = input.shape()[dim] as i64 - 1;
    let indices =
        (0..taps * outputs).map(|at| source(at / outputs, at % outputs).clamp(0, last) as i32);
    let picked =
        ops::index_select(input, dim, &table(input.device(), &[taps * outputs], indices)?)?;
    ops::unflatten(&picked, dim, [taps, outputs])
}

/// The weight of each of `sources`, in a shape that broadcasts to theirs.
fn weights(sources: &Tensor, dim: usize, weight: impl Fn(usize, usize) -> f64) -> Result<Tensor> {
    let (taps, outputs) = (sources.shape()[dim], sources.shape()[dim + 1]);
    let shape = [&[taps, outputs], &vec![1; sources.ndim() - dim - 2][..]].concat();
    let values = (0..taps * outputs).map(|at| weight(at / outputs, at % outputs));
    match sources.dtype() {
        DType::F64 => table(sources.device(), &shape, values),
        _ => table(sources.device(), &shape, values.map(|value| value as f32)),
    }
}

/// The mean of each of `outputs` windows that cover `dim`, and overlap where they must.
fn uneven_means(input: &Tensor, dim: usize, outputs: usize) -> Result<Tensor> {
    let size = input.shape()[dim];
    let window = |output: usize| output * size / outputs..((output + 1) * size).div_ceil(outputs);
    let taps = (0..outputs).map(|output| window(output).len()).max().unwrap_or(1);
    let sources =
        sources(input, dim, [taps, outputs], |tap, output| (window(output).start + tap) as i64)?;
    let weights = weights(&sources, dim, |tap, output| {
        let length = window(output).len();
        if tap < length { 1.0 / length as f64 } else { 0.0 }
    })?;
    // A weight of 0 is not enough to keep out an infinity that lies beyond the window.
    let inside = ops::where_cond(sources, &ops::gt(&weights, literal(0))?, literal(0))?;
    ops::sum(&ops::mul(inside, weights)?, dim)
}

/// Averages the last dimensions down, or repeats them up, to `sizes`.
fn means(input: &Tensor, sizes: &[usize]) -> Result<Tensor> {
    check_types(input, &[])?;
    let first = input.ndim() - sizes.len();
    let (mut split, mut summed) = (Dims::from_slice(&input.shape()[..first]), Vec::new());
    for (&size, &outputs) in input.shape()[first..].iter().zip(sizes) {
        if size > outputs && size.is_multiple_of(outputs) {
            split.extend([outputs, size / outputs]);
            summed.push(split.len() - 1);
        } else {
            split.push(size);
        }
    }
    let mut output = widen(input)?;
    if !summed.is_empty() {
        output = ops::mean(&ops::reshape(&output, &split[..])?, summed)?;
    }
    for (dim, &outputs) in (first..).zip(sizes) {
        if output.shape()[dim] != outputs {
            output = uneven_means(&output, dim, outputs)?;
        }
    }
    ops::convert(&output, input.dtype())
}

/// Checks that the last dimensions, which are to get `sizes`, have elements and may have that many.
fn check_resizable(input: &Tensor, sizes: &[usize]) -> Result<()> {
    let (leading, own) = input.shape().split_at(input.ndim() - sizes.len());
    ensure!(!own.contains(&0), "{} has no elements along a dimension to resize", input.meta());
    ensure!(
        sizes.iter().all(|&size| size <= LONGEST),
        "cannot resize {} to {sizes:?}: a size can be at most {LONGEST}",
        input.meta()
    );
    own.iter().try_for_each(|&size| check_countable(&[size]))?;
    shape::check_limits(&[leading, sizes].concat())
}

fn adaptive_avg_pool(input: &Tensor, output_size: &OutputSize, rank: usize) -> Result<Tensor> {
    let first = input.ndim().saturating_sub(rank);
    ensure!(
        matches!(first, 1 | 2),
        "{} must have {} or {} dimensions",
        input.meta(),
        rank + 1,
        rank + 2
    );
    let wanted: &[i64] = output_size;
    ensure!(
        [1, rank].contains(&wanted.len()),
        "`output_size` is {wanted:?}, but must be one size or {rank}"
    );
    let size = |dim: usize| match wanted[dim % wanted.len()] {
        -1 => input.shape()[first + dim] as i64,
        size => size,
    };
    let sizes = shape::sizes(&(0..rank).map(size).collect::<Vec<_>>())?;
    check_resizable(input, &sizes)?;
    means(input, &sizes)
}

pub(crate) fn adaptive_avg_pool1d(input: &Tensor, output_size: &OutputSize) -> Result<Tensor> {
    adaptive_avg_pool(input, output_size, 1)
}

pub(crate) fn adaptive_avg_pool2d(input: &Tensor, output_size: &OutputSize) -> Result<Tensor> {
    adaptive_avg_pool(input, output_size, 2)
}

/// How the outputs along one dimension lie among its inputs.
struct Grid {
    dim: usize,
    outputs: usize,
    /// The inputs to one output.
    step: f64,
}

impl Grid {
    /// Each output copies the input under its start, or with `shift` of 0.5 under its centre.
    fn nearest(&self, input: &Tensor, shift: f64) -> Result<Tensor> {
        let size = input.shape()[self.dim];
        // A position that is whole must not round to just below that.
        let source = |output: usize| ((output as f64 + shift) * self.step * (1.0 + 1e-14)) as usize;
        let times = self.outputs / size;
        if times * size == self.outputs
            && (0..self.outputs).all(|output| source(output) == output / times)
        {
            return ops::repeat_interleave(input, times, self.dim as i64);
        }
        let picked =
            sources(input, self.dim, [1, self.outputs], |_, output| source(output) as i64)?;
        ops::squeeze(&picked, self.dim)
    }

    /// Each output blends the two inputs around it, or with `is_cubic` the four.
    fn blend(&self, input: &Tensor, is_cubic: bool, align_corners: bool) -> Result<Tensor> {
        let last = (input.shape()[self.dim] - 1) as f64;
        if !is_cubic && self.outputs == input.shape()[self.dim] {
            return Ok(input.clone());
        }
        let position =
            |output: usize| match (align_corners, (output as f64 + 0.5) * self.step - 0.5) {
                (true, _) => output as f64 * last / (self.outputs - 1).max(1) as f64,
                (false, centre) if is_cubic => centre,
                (false, centre) => centre.max(0.0),
            };
        let (taps, before) = if is_cubic { (4, 1.0) } else { (2, 0.0) };
        let source = |tap: usize, output: usize| position(output).floor() - before + tap as f64;
        let sources = sources(input, self.dim, [taps, self.outputs], |tap, output| {
            source(tap, output) as i64
        })?;
        let weights = weights(&sources, self.dim, |tap, output| {
            let distance = (source(tap, output) - position(output)).abs();
            if is_cubic { cubic(distance) } else { 1.0 - distance }
        })?;
        ops::sum(&ops::mul(sources, weights)?, self.dim)
    }
}

/// Keys's kernel of cubic convolution, with the slope at 1 that PyTorch gives it.
fn cubic(distance: f64) -> f64 {
    const SLOPE: f64 = -0.75;
    if distance <= 1.0 {
        ((SLOPE + 2.0) * distance - (SLOPE + 3.0)) * distance * distance + 1.0
    } else {
        SLOPE * (((distance - 5.0) * distance + 8.0) * distance - 4.0)
    }
}

fn grids(input: &Tensor, size: &Ints, scale_factor: &[f64]) -> Result<Vec<Grid>> {
    let rank = input.ndim() - 2;
    ensure!(size.is_empty() != scale_factor.is_empty(), "give one of `size` and `scale_factor`");
    let given = size.len().max(scale_factor.len());
    ensure!(
        [1, rank].contains(&given),
        "{} needs one size or factor or {rank}, not {given}",
        input.meta()
    );
    let grid = |(place, &own): (usize, &usize)| {
        let (outputs, step) = match scale_factor.get(place % given) {
            Some(factor) => ((own as f64 * factor) as i64, factor.recip()),
            None => (size[place % given], own as f64 / size[place % given] as f64),
        };
        let outputs = usize::try_from(outputs).ok().filter(|&outputs| outputs > 0);
        let outputs =
            outputs.ok_or_else(|| refusal!("nothing would be left of {}", input.meta()))?;
        Ok(Grid { dim: 2 + place, outputs, step })
    };
    input.shape()[2..].iter().enumerate().map(grid).collect()
}

pub(crate) fn interpolate(
    input: &Tensor,
    size: Option<&Ints>,
    scale_factor: &[f64],
    mode: Interpolation,
    align_corners: Option<bool>,
) -> Result<Tensor> {
    let blended = match mode {
        Interpolation::Linear => Some(1),
        Interpolation::Bilinear | Interpolation::Bicubic => Some(2),
        Interpolation::Trilinear => Some(3),
        _ => None,
    };
    ensure!(
        input.ndim() > 2,
        "the input is {}, but must be [batch, channels, sizes…]",
        input.meta()
    );
    if let Some(rank) = blended {
        check_types(input, &[])?;
        ensure!(
            input.ndim() == rank + 2,
            "{mode:?} takes {} dimensions, not {}",
            rank + 2,
            input.meta()
        );
    }
    ensure!(blended.is_some() || align_corners.is_none(), "{mode:?} has no corners to align");
    let grids = grids(input, size.unwrap_or(&Ints::default()), scale_factor)?;
    let sizes: Dims = grids.iter().map(|grid| grid.outputs).collect();
    check_resizable(input, &sizes)?;
    if mode == Interpolation::Area {
        return means(input, &sizes);
    }
    // The last dimension is the dearest to gather along, so it goes before the tensor has grown.
    let output = grids.iter().rev().try_fold(widen(input)?, |tensor, grid| match mode {
        Interpolation::Nearest => grid.nearest(&tensor, 0.0),
        Interpolation::NearestExact => grid.nearest(&tensor, 0.5),
        _ => grid.blend(&tensor, mode == Interpolation::Bicubic, align_corners == Some(true)),
    })?;
    ops::convert(&output, input.dtype())
}

//! Interpolation, one dimension after another.
//!
//! Each output is a weighted sum of a few inputs. Which, and their weights, are worked out on the
//! host in `f64`, in tables as long as one dimension.

use std::f64::consts::PI;

use gradloom_kernel::{DType, Dims};

use super::{
    adaptive_pool::means,
    checks::check_types,
    create::{check_countable, widen},
    index::table,
};
use crate::{
    call::arguments::literal,
    error::{Result, ensure, refusal},
    generated as ops,
    generated::Interpolation,
    shape::{self, Ints},
    tensor::Tensor,
};

/// The most outputs along one dimension, which bounds the tables.
const LONGEST: usize = 1 << 28;

/// Along `dim`, the input that `source` gives for each of `taps` and each of `outputs`, in two dimensions.
pub(super) fn sources(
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
pub(super) fn weights(
    sources: &Tensor,
    dim: usize,
    weight: impl Fn(usize, usize) -> f64,
) -> Result<Tensor> {
    let (taps, outputs) = (sources.shape()[dim], sources.shape()[dim + 1]);
    let shape = [&[taps, outputs], &vec![1; sources.ndim() - dim - 2][..]].concat();
    let values = (0..taps * outputs).map(|at| weight(at / outputs, at % outputs));
    match sources.dtype() {
        DType::F64 => table(sources.device(), &shape, values),
        _ => table(sources.device(), &shape, values.map(|value| value as f32)),
    }
}

/// Checks that the last dimensions, which are to get `sizes`, have elements and may have that many.
pub(super) fn check_resizable(input: &Tensor, sizes: &[usize]) -> Result<()> {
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
            if is_cubic { cubic(distance, CUBIC_SLOPE) } else { 1.0 - distance }
        })?;
        ops::sum(&ops::mul(sources, weights)?, self.dim)
    }

    /// Each output is a weighted mean of the inputs within `reach` of its centre. `weight` gets
    /// the start of an input, less that centre.
    fn filter(
        &self,
        input: &Tensor,
        step: f64,
        reach: f64,
        weight: impl Fn(f64) -> f64,
    ) -> Result<Tensor> {
        let (size, centre) =
            (input.shape()[self.dim], |output: usize| (output as f64 + 0.5) * step);
        let taps = (2.0 * reach + 2.0).min(size as f64) as usize;
        check_countable(&[taps, self.outputs])?;
        let source = |tap: usize, output| {
            ((centre(output) - reach).max(0.0) as usize).min(size - taps) + tap
        };
        let raw = |tap, output| weight(source(tap, output) as f64 - centre(output));
        let totals = Vec::from_iter(
            (0..self.outputs).map(|output| (0..taps).map(|tap| raw(tap, output)).sum::<f64>()),
        );
        let sources = sources(input, self.dim, [taps, self.outputs], |tap, output| {
            source(tap, output) as i64
        })?;
        let weights = weights(&sources, self.dim, |tap, output| {
            raw(tap, output) / totals[output].max(f64::MIN_POSITIVE)
        })?;
        // A weight of 0 is not enough to keep out an infinity that lies beyond the reach.
        let inside = ops::where_cond(sources, &ops::ne(&weights, literal(0))?, literal(0))?;
        ops::sum(&ops::mul(inside, weights)?, self.dim)
    }

    /// Pillow's resampling, whose kernel grows as wide as the image shrinks.
    fn antialiased(
        &self,
        input: &Tensor,
        mode: Interpolation,
        align_corners: bool,
    ) -> Result<Tensor> {
        let last = (input.shape()[self.dim] - 1) as f64;
        let step = match self.outputs {
            1 if align_corners => 0.0,
            outputs if align_corners => last / (outputs - 1) as f64,
            _ => self.step,
        };
        let (radius, kernel): (f64, fn(f64) -> f64) = match mode {
            Interpolation::Bilinear => (1.0, |distance| 1.0 - distance),
            Interpolation::Bicubic => (2.0, |distance| cubic(distance, -0.5)),
            _ => (3.0, |distance| sinc(distance) * sinc(distance / 3.0)),
        };
        let width = step.max(1.0);
        self.filter(input, step, radius * width, |start| match (start + 0.5).abs() / width {
            distance if distance < radius => kernel(distance),
            _ => 0.0,
        })
    }

    /// Weighs each input by how much of it an output covers. Where an image grows along either
    /// side, OpenCV takes only the first input and the next.
    fn covered(&self, input: &Tensor, grows: bool) -> Result<Tensor> {
        let half = self.step / 2.0;
        self.filter(input, self.step, half + 1.0, |start| match (start + half, grows) {
            (after_edge, true) if after_edge > 1.0 + 1e-9 => 0.0,
            (after_edge, true) if after_edge > 1e-9 => (half - start).max(0.0),
            _ => ((start + 1.0).min(half) - start.max(-half)).max(0.0),
        })
    }
}

fn sinc(x: f64) -> f64 {
    if x == 0.0 { 1.0 } else { (x * PI).sin() / (x * PI) }
}

/// The slope at 1 that PyTorch gives the cubic kernel.
pub(super) const CUBIC_SLOPE: f64 = -0.75;

/// Keys's kernel of cubic convolution.
fn cubic(distance: f64, slope: f64) -> f64 {
    if distance <= 1.0 {
        ((slope + 2.0) * distance - (slope + 3.0)) * distance * distance + 1.0
    } else {
        slope * (((distance - 5.0) * distance + 8.0) * distance - 4.0)
    }
}

fn grids(input: &Tensor, size: &Ints, scale_factor: &[f64], recomputes: bool) -> Result<Vec<Grid>> {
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
        let step = if recomputes { own as f64 / outputs as f64 } else { step };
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
    recompute_scale_factor: bool,
    antialias: bool,
) -> Result<Tensor> {
    let blended = match mode {
        Interpolation::Linear => Some(1),
        Interpolation::Bilinear
        | Interpolation::Bicubic
        | Interpolation::Lanczos
        | Interpolation::InterArea => Some(2),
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
    let has_kernel = blended.is_some() && mode != Interpolation::InterArea;
    ensure!(has_kernel || align_corners.is_none(), "{mode:?} has no corners to align");
    ensure!(!antialias || has_kernel && blended == Some(2), "{mode:?} does not take `antialias`");
    ensure!(antialias || mode != Interpolation::Lanczos, "{mode:?} needs `antialias`");
    let grids =
        grids(input, size.unwrap_or(&Ints::default()), scale_factor, recompute_scale_factor)?;
    let sizes: Dims = grids.iter().map(|grid| grid.outputs).collect();
    check_resizable(input, &sizes)?;
    if mode == Interpolation::Area {
        return means(input, &sizes);
    }
    // The last dimension is the dearest to gather along, so it goes before the tensor has grown.
    let output = grids.iter().rev().try_fold(widen(input)?, |tensor, grid| match mode {
        Interpolation::Nearest => grid.nearest(&tensor, 0.0),
        Interpolation::NearestExact => grid.nearest(&tensor, 0.5),
        Interpolation::InterArea => grid.covered(&tensor, grids.iter().any(|it| it.step < 1.0)),
        _ if antialias => grid.antialiased(&tensor, mode, align_corners == Some(true)),
        _ => grid.blend(&tensor, mode == Interpolation::Bicubic, align_corners == Some(true)),
    })?;
    ops::convert(&output, input.dtype())
}

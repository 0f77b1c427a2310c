//! Sampling images and volumes at arbitrary points.

use gradloom_kernel::DType;

use super::{
    checks::check_types,
    create::{counting, filled, in_float, linspace, widen},
    resample::CUBIC_SLOPE,
};
use crate::generated::{GridMode, GridPadding};
use crate::{
    error::{Result, ensure},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

/// One dimension of the input.
struct Axis {
    size: usize,
    padding: GridPadding,
    align_corners: bool,
}

impl Axis {
    /// Positions in elements, from those from -1 to 1.
    fn positions(&self, unit: &Tensor) -> Result<Tensor> {
        let (size, margin) = (self.size as f64, if self.align_corners { 1.0 } else { 0.0 });
        ops::add(ops::mul(unit, (size - margin) / 2.0)?, (size - 1.0) / 2.0)
    }

    /// Moves positions that lie outside to where the padding takes its elements from.
    fn padded(&self, positions: &Tensor) -> Result<Tensor> {
        let last = (self.size - 1) as f64;
        let (edge, span) = if self.align_corners { (0.0, last) } else { (-0.5, last + 1.0) };
        let moved = match self.padding {
            GridPadding::Zeros => return Ok(positions.clone()),
            GridPadding::Reflection if span > 0.0 => {
                let phase = ops::remainder(ops::sub(positions, edge)?, 2.0 * span)?;
                let mirrored = ops::where_cond(
                    &phase,
                    &ops::lt(&phase, span)?,
                    ops::sub(2.0 * span, &phase)?,
                )?;
                ops::add(mirrored, edge)?
            }
            _ => positions.clone(),
        };
        ops::clamp(&moved, 0.0, last)
    }

    /// The elements around each point and their weights, along the dimension of `offsets`.
    fn taps(&self, unit: &Tensor, offsets: &Tensor, mode: GridMode) -> Result<(Tensor, Tensor)> {
        let positions = self.positions(unit)?;
        let positions =
            if mode == GridMode::Bicubic { positions } else { self.padded(&positions)? };
        if mode == GridMode::Nearest {
            return Ok((
                ops::round(&positions)?,
                ops::replace_values(&positions, &filled(unit, &[], 1)?)?,
            ));
        }
        let first = ops::pinned(&ops::floor(ops::detach(&positions)?)?)?;
        let (places, beyond) =
            (ops::add(&first, offsets)?, ops::sub(ops::sub(positions, first)?, offsets)?);
        // Not `abs`, whose gradient of 0 would be wrong at a point that lies on an element.
        let distance = ops::where_cond(&beyond, &ops::le(offsets, 0)?, ops::neg(&beyond)?)?;
        if mode == GridMode::Bilinear {
            return Ok((places, ops::sub(1, distance)?));
        }
        let polynomial = |[first, rest @ ..]: [f64; 4]| {
            rest.into_iter().try_fold(filled(unit, &[], first)?, |sum, next| {
                ops::add(ops::mul(sum, &distance)?, next)
            })
        };
        let near = polynomial([CUBIC_SLOPE + 2.0, -CUBIC_SLOPE - 3.0, 0.0, 1.0])?;
        let far = polynomial([1.0, -5.0, 8.0, -4.0].map(|factor| factor * CUBIC_SLOPE))?;
        let is_near = ops::lt(ops::abs(ops::sub(offsets, 0.5)?)?, 1)?;
        Ok((self.padded(&places)?, ops::where_cond(near, &is_near, far)?))
    }
}

/// One gather reads all the taps of all the points, as `[batch, channels, taps…, points]`.
pub(crate) fn grid_sample(
    input: &Tensor,
    grid: &Tensor,
    mode: GridMode,
    padding: GridPadding,
    align_corners: bool,
) -> Result<Tensor> {
    check_types(input, &[Some(grid)])?;
    let rank = input.ndim().saturating_sub(2);
    ensure!(
        matches!(rank, 2 | 3)
            && grid.ndim() == input.ndim()
            && (grid.size(0), grid.size(-1)) == (input.size(0), rank)
            && !input.shape()[2..].contains(&0),
        "{} and the grid {} must be [batch, channels, height, width] and [batch, rows, columns, 2], or volumes",
        input.meta(),
        grid.meta()
    );
    ensure!(mode != GridMode::Bicubic || rank == 2, "{mode:?} samples only images");
    super::create::check_countable(&input.shape()[2..])?;
    let (count, before) = match mode {
        GridMode::Nearest => (1, 0),
        GridMode::Bilinear => (2, 0),
        GridMode::Bicubic => (4, 1),
    };
    let (leading, outputs) = (&input.shape()[..2], &grid.shape()[1..=rank]);
    let points: usize = outputs.iter().product();
    let grid =
        ops::reshape(&widen(grid)?, [&leading[..1], &vec![1; rank + 1], &[points, rank]].concat())?;
    let (mut weights, mut places) =
        (filled(&grid, &[], 1)?, counting(1, DType::I32, grid.device())?);
    let mut is_inside = ops::eq(&places, 0)?;
    for (dim, &size) in input.shape()[2..].iter().enumerate() {
        let offsets = ops::sub(counting(count, grid.dtype(), grid.device())?, before)?;
        let offsets = ops::reshape(&offsets, [vec![count], vec![1; rank - dim]].concat())?;
        let (own, weight) = Axis { size, padding, align_corners }.taps(
            &ops::select(&grid, -1, rank - 1 - dim)?,
            &offsets,
            mode,
        )?;
        let fits = ops::logical_and(ops::ge(&own, 0)?, ops::lt(&own, size)?)?;
        places = ops::add(
            ops::mul(places, size)?,
            ops::cast(&ops::where_cond(own, &fits, 0)?, DType::I32)?,
        )?;
        (weights, is_inside) = (ops::mul(weights, weight)?, ops::logical_and(is_inside, fits)?);
    }
    in_float(input, |x| {
        let all = [leading, &vec![count; rank], &[points]].concat();
        let places = ops::flatten(&places, 2, -1)?;
        let places = ops::expand(&places, [leading, &places.shape()[2..]].concat())?;
        let found = ops::reshape(&ops::gather(&ops::flatten(x, 2, -1)?, 2, &places)?, all)?;
        let terms = ops::mul(ops::where_cond(found, &is_inside, 0)?, weights)?;
        ops::reshape(&ops::sum(&terms, Ints::from_iter(2..2 + rank))?, [leading, outputs].concat())
    })
}

pub(crate) fn affine_grid(theta: &Tensor, size: &Ints, align_corners: bool) -> Result<Tensor> {
    check_types(theta, &[])?;
    let (sizes, rank) = (shape::sizes(size)?, size.len().saturating_sub(2));
    ensure!(
        matches!(rank, 2 | 3) && theta.shape() == [sizes[0], rank, rank + 1],
        "`theta` is {}, but must be [batch, 2, 3] for a size of 4 dimensions or [batch, 3, 4] for 5, and the size is {size:?}",
        theta.meta()
    );
    in_float(theta, |theta| {
        let column = |at: usize| {
            ops::reshape(
                &ops::select(theta, 2, at)?,
                [&sizes[..1], &vec![1; rank], &[rank]].concat(),
            )
        };
        (0..rank).try_fold(column(rank)?, |grid, axis| {
            let count = sizes[sizes.len() - 1 - axis];
            let end =
                if align_corners && count > 1 { 1.0 } else { 1.0 - 1.0 / count.max(1) as f64 };
            let steps = Tensor::from_array(linspace(
                -end,
                end,
                count as i64,
                theta.dtype(),
                Some(theta.device()),
            )?);
            ops::add(
                grid,
                ops::mul(
                    ops::reshape(&steps, [vec![count], vec![1; axis + 1]].concat())?,
                    column(axis)?,
                )?,
            )
        })
    })
}

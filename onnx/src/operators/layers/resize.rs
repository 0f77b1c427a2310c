//! Resampling. A resize works along one axis after another, by a table of the elements that each output blends.

use gradloom::{
    DType, GridMode, GridPadding, Result, Tensor,
    ops::{self, AffineGridOptions, GridSampleOptions},
};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{Operator, one, op},
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("Resize", 1..=4, |it| resize(it, it.opset < 11)).settings_from(1),
    op("Upsample", 1..=2, |it| resize(it, true)).settings_from(1),
    op("GridSample", 2..=2, grid_sample),
    op("AffineGrid", 2..=2, |it| {
        let aligns = it.flag("align_corners", false)?;
        one(move |call| {
            let options = AffineGridOptions::new().align_corners(aligns);
            ops::affine_grid_with(&call.tensor(0)?, call.data(1)?.ints()?, options)
        })
    }),
];

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Nearest,
    Linear,
    Cubic,
}

#[derive(Clone, Copy, PartialEq)]
enum Coordinates {
    HalfPixel,
    HalfPixelSymmetric,
    PytorchHalfPixel,
    TensorflowHalfPixel,
    AlignCorners,
    Asymmetric,
    Crop,
}

const MODES: &[(&str, Mode)] = &[
    ("nearest", Mode::Nearest),
    ("linear", Mode::Linear),
    ("bilinear", Mode::Linear),
    ("cubic", Mode::Cubic),
];

const COORDINATES: &[(&str, Coordinates)] = &[
    ("half_pixel", Coordinates::HalfPixel),
    ("half_pixel_symmetric", Coordinates::HalfPixelSymmetric),
    ("pytorch_half_pixel", Coordinates::PytorchHalfPixel),
    ("tf_half_pixel_for_nn", Coordinates::TensorflowHalfPixel),
    ("align_corners", Coordinates::AlignCorners),
    ("asymmetric", Coordinates::Asymmetric),
    ("tf_crop_and_resize", Coordinates::Crop),
];

type Rounding = fn(f64) -> f64;

const ROUNDINGS: &[(&str, Rounding)] = &[
    ("round_prefer_floor", |x| (x - 0.5).ceil()),
    ("round_prefer_ceil", |x| (x + 0.5).floor()),
    ("floor", f64::floor),
    ("ceil", f64::ceil),
];

/// Which of two scales all axes get, if they keep their ratio.
type Policy = Option<fn(f64, f64) -> f64>;

const POLICIES: &[(&str, Policy)] =
    &[("stretch", None), ("not_larger", Some(f64::min)), ("not_smaller", Some(f64::max))];

struct Resize {
    /// Whether it is of an opset before 11, whose scales are the second input or an attribute.
    is_old: bool,
    scales: Option<Vec<f64>>,
    axes: Option<Vec<i64>>,
    policy: Policy,
    mode: Mode,
    coordinates: Coordinates,
    rounding: Rounding,
    cubic: f64,
    antialias: bool,
    excludes_outside: bool,
    outside: f64,
}

/// How one axis changes.
struct Change {
    axis: usize,
    from: usize,
    to: usize,
    scale: f64,
    region: [f64; 2],
}

fn resize(attributes: &Attributes, is_old: bool) -> Result<Kernel> {
    let coordinates = attributes.choice("coordinate_transformation_mode", COORDINATES)?;
    let resize = Resize {
        is_old,
        scales: attributes.floats("scales")?,
        axes: attributes.ints("axes")?,
        policy: attributes.choice("keep_aspect_ratio_policy", POLICIES)?,
        mode: attributes.choice("mode", MODES)?,
        coordinates: if is_old { Coordinates::Asymmetric } else { coordinates },
        rounding: attributes.choice("nearest_mode", ROUNDINGS)?,
        cubic: attributes.float("cubic_coeff_a", -0.75)?,
        antialias: attributes.flag("antialias", false)?,
        excludes_outside: attributes.flag("exclude_outside", false)?,
        outside: attributes.float("extrapolation_value", 0.0)?,
    };
    one(move |call| resize.run(call))
}

impl Resize {
    fn changes(&self, call: &Call) -> Result<Vec<Change>> {
        let x = call.data(0)?;
        let all = || Ok((0..x.rank()).collect());
        let axes: Vec<_> =
            self.axes.as_ref().map_or_else(all, |axes| shape::axes(axes, x.rank()))?;
        let list =
            |at| call.optional(at)?.filter(|it| it.numel() > 0).map(Data::floats).transpose();
        let scales = list(if self.is_old { 1 } else { 2 })?.or_else(|| self.scales.clone());
        let (has_sizes, given) = match (scales, list(3)?) {
            (None, Some(sizes)) => (true, sizes),
            (Some(scales), None) => (false, scales),
            _ => return Err(refusal!("it needs either scales or sizes")),
        };
        let regions = if self.coordinates == Coordinates::Crop { list(1)? } else { None };
        ensure!(
            given.len() == axes.len()
                && regions.as_ref().is_none_or(|it| it.len() == 2 * axes.len()),
            "its scales, sizes or region do not fit {} axes",
            axes.len()
        );
        ensure!(
            given.iter().all(|it| it.is_finite() && *it >= 0.0),
            "cannot resize {x} by {given:?}"
        );
        let ratio = |at: usize| given[at] / x.shape()[axes[at]].max(1) as f64;
        let shared = self.policy.and_then(|choose| (0..axes.len()).map(ratio).reduce(choose));
        let change = |(at, &axis): (usize, &usize)| {
            let from = x.shape()[axis];
            let (scale, to) = match (has_sizes, shared) {
                (true, Some(scale)) => (scale, (scale * from as f64 + 0.5) as usize),
                (true, None) => (ratio(at), given[at] as usize),
                // In `f32`, as the scale is: 10 times 0.7 is 7.
                (false, _) => (given[at], (given[at] as f32 * from as f32) as usize),
            };
            let to = if scale == 1.0 { from } else { to };
            let region = regions.as_ref().map_or([0.0, 1.0], |it| [it[at], it[axes.len() + at]]);
            Change { axis, from, to, scale, region }
        };
        let changes = axes.iter().enumerate().map(change);
        Ok(changes
            .filter(|it| {
                it.from != it.to || it.scale != 1.0 && it.to > 0 || it.region != [0.0, 1.0]
            })
            .collect())
    }

    /// Where in the input an output lies.
    fn source(&self, change: &Change, output: usize) -> f64 {
        let Change { scale, region: [start, end], .. } = *change;
        let (x, from, to) = (output as f64, change.from as f64, change.to as f64);
        let centred = (x + 0.5) / scale - 0.5;
        match (self.coordinates, change.to) {
            (Coordinates::PytorchHalfPixel | Coordinates::AlignCorners, 1) => 0.0,
            (Coordinates::HalfPixel | Coordinates::PytorchHalfPixel, _) => centred,
            (Coordinates::HalfPixelSymmetric, _) => centred + (from - to / scale) / 2.0,
            (Coordinates::TensorflowHalfPixel, _) => centred + 0.5,
            (Coordinates::AlignCorners, _) => x * (from - 1.0) / (to - 1.0),
            (Coordinates::Asymmetric, _) => x / scale,
            (Coordinates::Crop, 1) => (start + end) * (from - 1.0) / 2.0,
            (Coordinates::Crop, _) => (start + x * (end - start) / (to - 1.0)) * (from - 1.0),
        }
    }

    fn nearest(&self, x: &Data, change: &Change) -> Result<Data> {
        let rounding = match (self.is_old, change.scale < 1.0) {
            (true, true) => f64::ceil,
            (true, false) => f64::floor,
            (false, _) => self.rounding,
        };
        // A scale is no more precise than `f32`, so a position that is whole in that counts as whole.
        let position = |output| rounding((self.source(change, output) as f32).into()) as usize;
        let positions = (0..change.to).map(|output| position(output).min(change.from - 1));
        x.take(change.axis, &Vec::from_iter(positions))
    }

    /// The weight of an element at a distance.
    fn weight(&self, distance: f64) -> f64 {
        let (x, a) = (distance.abs(), self.cubic);
        match self.mode {
            Mode::Cubic if x <= 1.0 => ((a + 2.0) * x - (a + 3.0)) * x * x + 1.0,
            Mode::Cubic if x < 2.0 => (((x - 5.0) * x + 8.0) * x - 4.0) * a,
            Mode::Cubic => 0.0,
            _ => (1.0 - x).max(0.0),
        }
    }

    fn blended(&self, x: &Data, change: &Change) -> Result<Data> {
        let Change { axis, from, to, scale, .. } = *change;
        let narrowing = if self.antialias { scale.min(1.0) } else { 1.0 };
        let reach = (if self.mode == Mode::Cubic { 2.0 } else { 1.0 } / narrowing).ceil();
        let taps = (2.0 * reach) as usize;
        let count = shape::entries(&[taps, to])?;
        let (mut positions, mut weights) = (vec![0; count], vec![0.0; count]);
        for output in 0..to {
            let source = self.source(change, output);
            let entries = (0..taps).map(|tap| tap * to + output);
            for (tap, entry) in entries.clone().enumerate() {
                let at = source.floor() - reach + 1.0 + tap as f64;
                positions[entry] = (at as usize).min(from - 1);
                if !self.excludes_outside || (0.0..from as f64).contains(&at) {
                    weights[entry] = self.weight((at - source) * narrowing);
                }
            }
            let total: f64 = entries.clone().map(|entry| weights[entry]).sum();
            entries.filter(|_| total != 0.0).for_each(|entry| weights[entry] /= total);
        }
        let term = |(positions, weights): (&[usize], &[f64])| {
            let weights =
                Data::new(x.ty, &shape::along(axis, to, x.rank()), weights.iter().copied())?;
            ops::mul(x.take(axis, positions)?.tensor()?, weights.tensor()?)
        };
        let mut terms = positions.chunks(to).zip(weights.chunks(to)).map(term);
        let first = terms.next().ok_or_else(|| refusal!("the scale is {scale}"))??;
        Ok(terms.try_fold(first, |sum, term| ops::add(sum, term?))?.into())
    }

    /// Fills the outputs that a crop puts outside the input.
    fn fill_outside(&self, x: Data, change: &Change) -> Result<Data> {
        let inside = 0.0..=change.from as f64 - 1.0;
        let is_inside = (0..change.to).map(|output| inside.contains(&self.source(change, output)));
        let is_inside =
            Data::new(Type::Bool, &shape::along(change.axis, change.to, x.rank()), is_inside)?;
        x.like(ops::where_cond(
            x.bits()?,
            &is_inside.bits()?,
            Data::scalar(x.ty, self.outside).bits()?,
        )?)
    }

    fn run(&self, call: &Call) -> Result<Data> {
        let input = call.data(0)?;
        let working = match input.ty {
            _ if self.mode == Mode::Nearest => input.ty,
            Type::F64 | Type::I32 | Type::U32 | Type::I64 | Type::U64 => Type::F64,
            _ => Type::F32,
        };
        let mut x = input.cast(working)?;
        for change in self.changes(call)? {
            shape::entries(&[change.to])?;
            ensure!(change.from > 0 || change.to == 0, "{input} has nothing to resize");
            x = match self.mode == Mode::Nearest || change.to == 0 {
                true => self.nearest(&x, &change)?,
                false => self.blended(&x, &change)?,
            };
            if self.coordinates == Coordinates::Crop {
                x = self.fill_outside(x, &change)?;
            }
        }
        if working != input.ty && !input.ty.is_float() {
            x = saturated(&x.tensor()?, input.ty)?.into();
        }
        x.cast(input.ty)
    }
}

/// The nearest numbers of an integer type.
fn saturated(x: &Tensor, ty: Type) -> Result<Tensor> {
    let rounded = ops::round(x)?;
    ty.range().map_or(Ok(rounded.clone()), |it| ops::clamp(&rounded, it.0 as f64, it.1 as f64))
}

fn grid_sample(attributes: &Attributes) -> Result<Kernel> {
    let modes = [
        ("linear", GridMode::Bilinear),
        ("bilinear", GridMode::Bilinear),
        ("nearest", GridMode::Nearest),
        ("cubic", GridMode::Bicubic),
        ("bicubic", GridMode::Bicubic),
    ];
    let paddings = [
        ("zeros", GridPadding::Zeros),
        ("border", GridPadding::Border),
        ("reflection", GridPadding::Reflection),
    ];
    let (mode, padding) =
        (attributes.choice("mode", &modes)?, attributes.choice("padding_mode", &paddings)?);
    let aligns = attributes.flag("align_corners", false)?;
    one(move |call| {
        let ty = call.data(0)?.ty;
        let working = if ty == Type::F64 { DType::F64 } else { DType::F32 };
        ensure!(ty.is_float() || ty.bits() <= 16, "it does not support {}", call.data(0)?);
        let options =
            GridSampleOptions::new().mode(mode).padding_mode(padding).align_corners(aligns);
        let (x, grid) = (call.tensor_as(0, working)?, call.tensor_as(1, working)?);
        Data::converted(ty, &ops::grid_sample_with(&x, &grid, options)?)
    })
}

//! Padding and cropping.

use gradloom::{
    DType, Result, Scalar,
    ops::{self, FullOptions, PadOptions},
};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Kernel},
    operators::{Operator, one, op},
    value::{Data, shape},
};

pub(super) const OPS: &[Operator] =
    &[op("Pad", 1..=4, pad).settings_from(1), op("CenterCropPad", 2..=2, centre).settings_from(1)];

/// Which of `size` elements a position outside them repeats.
type Source = fn(i64, i64) -> i64;

const MODES: &[(&str, Option<Source>)] = &[
    ("constant", None),
    ("edge", Some(|at, size| at.clamp(0, size - 1))),
    ("wrap", Some(i64::rem_euclid)),
    (
        "reflect",
        Some(|at, size| size - 1 - (at.rem_euclid((2 * size - 2).max(1)) - (size - 1)).abs()),
    ),
];

/// Pads each axis by its counts before and after, of which a negative one crops.
fn with_constant(x: &Data, counts: &[[i64; 2]], fill: Option<&Data>) -> Result<Data> {
    if counts.iter().all(|&counts| counts == [0, 0]) {
        return Ok(x.clone());
    }
    let counts = Vec::from_iter(counts.iter().rev().flatten().copied());
    let pad =
        |tensor, value: Scalar| ops::pad_with(tensor, &counts, PadOptions::new().value(value));
    let tensor = x.bits()?;
    let padded = match fill.map(|fill| (fill, fill.known())) {
        None => ops::pad(&tensor, &counts)?,
        Some((_, Some(number))) => pad(&tensor, number)?,
        Some((fill, None)) => {
            let inside = ops::full_with(x.shape(), true, FullOptions::new().dtype(DType::Bool))?;
            let fill = fill.reshape(&[])?.bits()?;
            ops::where_cond(ops::pad(&tensor, &counts)?, &ops::pad(&inside, &counts)?, fill)?
        }
    };
    Ok(Data::held(x.ty, padded))
}

fn with_own_elements(x: &Data, counts: &[[i64; 2]], source: Source) -> Result<Data> {
    let crops = Vec::from_iter(counts.iter().map(|counts| counts.map(|count| count.min(0))));
    let mut x = with_constant(x, &crops, None)?;
    for (axis, counts) in counts.iter().enumerate().filter(|(_, it)| it[0] > 0 || it[1] > 0) {
        let ([before, after], size) = (counts.map(|count| count.max(0)), x.shape()[axis] as i64);
        ensure!(size > 0, "{x} has nothing along the axis {axis} to pad with");
        shape::entries(&[shape::size(before + size + after)?])?;
        x = x.take(
            axis,
            &Vec::from_iter((-before..size + after).map(|at| source(at, size) as usize)),
        )?;
    }
    Ok(x)
}

fn axes_or_all(given: Option<&[i64]>, x: &Data) -> Result<Vec<usize>> {
    given.map_or_else(|| Ok((0..x.rank()).collect()), |axes| shape::axes(axes, x.rank()))
}

fn pad(attributes: &Attributes) -> Result<Kernel> {
    let (mode, listed) = (attributes.choice("mode", MODES)?, attributes.ints("pads")?);
    let value = attributes.optional_float("value")?;
    one(move |call| {
        let x = call.data(0)?;
        let pads = call.ints_or(1, listed.as_deref())?.ok_or_else(|| refusal!("it has no pads"))?;
        let axes = axes_or_all(call.ints_or(3, None)?.as_deref(), x)?;
        ensure!(pads.len() == 2 * axes.len(), "it has {} pads for {} axes", pads.len(), axes.len());
        ensure!(
            pads.iter().all(|it| it.unsigned_abs() < 1 << 40),
            "the pads {pads:?} are too large"
        );
        let mut counts = vec![[0; 2]; x.rank()];
        for (at, &axis) in axes.iter().enumerate() {
            counts[axis] = [pads[at], pads[axes.len() + at]];
        }
        let fill = call.optional(2)?.filter(|fill| fill.numel() > 0).map(|fill| fill.cast(x.ty));
        let fill = fill.transpose()?.or(value.map(|value| Data::scalar(x.ty, value)));
        match mode {
            Some(source) => with_own_elements(x, &counts, source),
            None => with_constant(x, &counts, fill.as_ref()),
        }
    })
}

fn centre(attributes: &Attributes) -> Result<Kernel> {
    let listed = attributes.ints("axes")?;
    one(move |call| {
        let (x, sizes) = (call.data(0)?, shape::sizes(&call.data(1)?.ints()?)?);
        let (axes, mut counts) = (axes_or_all(listed.as_deref(), x)?, vec![[0; 2]; x.rank()]);
        ensure!(sizes.len() == axes.len(), "it has {} sizes for {} axes", sizes.len(), axes.len());
        for (axis, size) in axes.into_iter().zip(sizes) {
            let added = size as i64 - x.shape()[axis] as i64;
            counts[axis] = [added / 2, added - added / 2];
        }
        with_constant(x, &counts, None)
    })
}

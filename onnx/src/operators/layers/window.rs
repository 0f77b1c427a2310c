//! The windows of convolutions and pools: their attributes, and where they lie on an input.

use gradloom::{
    Result, Scalar, Tensor,
    ops::{self, PadOptions},
};

use crate::{error::ensure, graph::Attributes};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AutoPad {
    Explicit,
    Valid,
    /// As many outputs as strides fit. An odd element of padding goes at the end.
    SameUpper,
    SameLower,
}

/// The attributes. A list that is not given is empty.
pub(super) struct Window {
    pub kernel: Vec<i64>,
    strides: Vec<i64>,
    dilations: Vec<i64>,
    pads: Vec<i64>,
    pub auto_pad: AutoPad,
    pub rounds_up: bool,
}

/// The windows along one spatial axis.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub size: i64,
    pub kernel: i64,
    pub stride: i64,
    pub dilation: i64,
    pub before: i64,
    pub after: i64,
    pub outputs: i64,
}

/// A list of numbers from `least`, which are small enough that no size computed from them overflows.
pub(super) fn bounded(attributes: &Attributes, name: &str, least: i64) -> Result<Vec<i64>> {
    let list = attributes.ints(name)?.unwrap_or_default();
    ensure!(
        list.iter().all(|it| (least..1 << 21).contains(it)),
        "the attribute `{name}` is out of range"
    );
    Ok(list)
}

impl Window {
    pub fn new(attributes: &Attributes) -> Result<Window> {
        let choices = [
            ("NOTSET", AutoPad::Explicit),
            ("", AutoPad::Explicit),
            ("VALID", AutoPad::Valid),
            ("SAME_UPPER", AutoPad::SameUpper),
            ("SAME_LOWER", AutoPad::SameLower),
        ];
        Ok(Window {
            kernel: bounded(attributes, "kernel_shape", 1)?,
            strides: bounded(attributes, "strides", 1)?,
            dilations: bounded(attributes, "dilations", 1)?,
            pads: bounded(attributes, "pads", 0)?,
            auto_pad: attributes.choice("auto_pad", &choices)?,
            rounds_up: false,
        })
    }

    /// The attributes along each axis of these sizes, with no automatic padding and no count of outputs.
    pub fn given(&self, sizes: &[usize], kernel: &[i64]) -> Result<Vec<Axis>> {
        let rank = sizes.len();
        let lists = [(&self.strides, rank), (&self.dilations, rank), (&self.pads, 2 * rank)];
        ensure!(
            kernel.len() == rank
                && rank > 0
                && lists.iter().all(|(list, wanted)| list.is_empty() || list.len() == *wanted),
            "its kernel, strides, dilations or pads do not fit {rank} spatial axes"
        );
        ensure!(
            (self.kernel.is_empty() || self.kernel == kernel)
                && kernel.iter().all(|it| (1..1 << 40).contains(it)),
            "the kernel {kernel:?} does not fit its attributes"
        );
        let pad = |at| self.pads.get(at).copied().filter(|_| self.auto_pad == AutoPad::Explicit);
        let axis = |at: usize| Axis {
            size: sizes[at] as i64,
            kernel: kernel[at],
            stride: self.strides.get(at).copied().unwrap_or(1),
            dilation: self.dilations.get(at).copied().unwrap_or(1),
            before: pad(at).unwrap_or(0),
            after: pad(rank + at).unwrap_or(0),
            outputs: 0,
        };
        Ok((0..rank).map(axis).collect())
    }

    pub fn is_same(&self) -> bool {
        matches!(self.auto_pad, AutoPad::SameUpper | AutoPad::SameLower)
    }

    /// The part of an automatic padding that comes before.
    pub fn share_before(&self, total: i64) -> i64 {
        if self.auto_pad == AutoPad::SameUpper { total / 2 } else { total - total / 2 }
    }

    /// The windows that slide over axes of these sizes.
    pub fn slide(&self, sizes: &[usize], kernel: &[i64]) -> Result<Vec<Axis>> {
        let mut axes = self.given(sizes, kernel)?;
        for axis in &mut axes {
            let Axis { size, stride, .. } = *axis;
            if self.is_same() {
                let total =
                    (((size + stride - 1) / stride - 1) * stride + axis.extent() - size).max(0);
                axis.before = self.share_before(total);
                axis.after = total - axis.before;
            }
            let room = size + axis.before + axis.after - axis.extent();
            let rounds_up = self.rounds_up && !self.is_same();
            axis.outputs = (room + if rounds_up { stride - 1 } else { 0 }).div_euclid(stride) + 1;
            // The last window must not start in the padding.
            if rounds_up && (axis.outputs - 1) * stride >= size + axis.before {
                axis.outputs -= 1;
            }
            ensure!(
                axis.outputs > 0,
                "the kernel {kernel:?} is larger than the padded input {sizes:?}"
            );
        }
        Ok(axes)
    }
}

impl Axis {
    /// The distance that a window spans.
    pub fn extent(&self) -> i64 {
        (self.kernel - 1) * self.dilation + 1
    }
}

/// The sizes after the batch and the channels.
pub(super) fn spatial(shape: &[usize]) -> Result<&[usize]> {
    ensure!(shape.len() > 2, "the shape {shape:?} must have a batch, channels and a spatial axis");
    Ok(&shape[2..])
}

/// One number of each axis.
pub(super) fn each(axes: &[Axis], number: fn(&Axis) -> i64) -> Vec<i64> {
    axes.iter().map(number).collect()
}

/// Pads or crops the last axes to just what the windows cover.
pub(super) fn covered(x: &Tensor, axes: &[Axis], fill: impl Into<Scalar>) -> Result<Tensor> {
    let after = |it: &Axis| (it.outputs - 1) * it.stride + it.extent() - it.before - it.size;
    let pads = Vec::from_iter(axes.iter().rev().flat_map(|it| [it.before, after(it)]));
    ops::pad_with(x, pads, PadOptions::new().value(fill.into()))
}

/// The windows over the last axes, as `[…, outputs…, kernel…]`.
pub(super) fn windows(x: &Tensor, axes: &[Axis], fill: impl Into<Scalar>) -> Result<Tensor> {
    let (first, mut windows) = (x.ndim() - axes.len(), covered(x, axes, fill)?);
    for (at, axis) in axes.iter().enumerate() {
        let spans = ops::unfold(&windows, first + at, axis.extent(), axis.stride)?;
        windows = ops::slice(&spans, -1, None, None, axis.dilation)?;
    }
    Ok(windows)
}

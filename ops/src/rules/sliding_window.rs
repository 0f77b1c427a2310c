//! Sliding windows, which convolution and pooling share: as a view, and run backwards.

use gradloom_kernel::{Dims, Layout, Scalar};
use gradloom_runtime::Array;
use smallvec::{SmallVec, smallvec};

use crate::{
    error::{Result, ensure, refusal},
    shape::{self, Ints},
};

/// How a kernel slides over the last dimensions of an input.
#[derive(Clone)]
pub struct Window(pub(crate) SmallVec<[Slide; 2]>);

/// One dimension of a window: tap `k` of output `o` reads `o × stride + k × dilation - before`.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    pub input: usize,
    pub kernel: usize,
    pub stride: usize,
    pub dilation: usize,
    pub before: isize,
    pub output: usize,
}

/// The inputs at `start`, `start + stride` and so on, which are all reached by the same taps. For
/// them the backward pass is itself a window of stride 1 over the outputs, with those taps in
/// reverse.
#[derive(Clone, Copy)]
struct Phase {
    start: usize,
    last_tap: usize,
    tap_step: usize,
    back: Slide,
}

impl From<&Window> for Window {
    fn from(window: &Window) -> Window {
        window.clone()
    }
}

/// A setting for each of `rank` dimensions, from one integer or a list of that many.
pub(crate) fn per_dimension(name: &str, given: &Ints, rank: usize, least: i64) -> Result<Dims> {
    ensure!(
        given.len() == 1 || given.len() == rank,
        "`{name}` is {given:?}, but must be one integer or {rank}"
    );
    let allowed = least..=i32::MAX.into();
    ensure!(
        given.iter().all(|value| allowed.contains(value)),
        "`{name}` is {given:?}, but must be from {least} to 2^31 - 1"
    );
    Ok((0..rank).map(|dim| given[dim % given.len()] as usize).collect())
}

impl Slide {
    /// With `ceil`, a last window that starts inside the input may hang over the padding.
    pub fn new(
        input: usize,
        kernel: usize,
        stride: usize,
        dilation: usize,
        padding: [usize; 2],
        ceil: bool,
    ) -> Result<Slide> {
        let (reach, padded) = (
            (kernel - 1).saturating_mul(dilation).saturating_add(1),
            input + padding[0] + padding[1],
        );
        let room = (padded + if ceil { stride - 1 } else { 0 }).checked_sub(reach);
        let room = room.ok_or_else(|| {
            refusal!("the kernel reaches over {reach} elements, but the padded input has {padded}")
        })?;
        let output = room / stride + 1;
        let output =
            if ceil && (output - 1) * stride >= input + padding[0] { output - 1 } else { output };
        Ok(Slide { input, kernel, stride, dilation, before: padding[0] as isize, output })
    }

    /// The slide that gives `output` outputs, over the fewest inputs that do so plus `extra`.
    pub fn ending_in(
        output: usize,
        kernel: usize,
        stride: usize,
        dilation: usize,
        padding: usize,
        extra: usize,
    ) -> Result<Slide> {
        ensure!(output > 0, "the input has no elements along a dimension");
        ensure!(
            extra < stride.max(dilation),
            "an `output_padding` of {extra} must be less than the stride or the dilation"
        );
        let reach = (kernel - 1).saturating_mul(dilation).saturating_add(1 + extra);
        let padded = (output - 1).saturating_mul(stride).saturating_add(reach);
        ensure!(padded > 2 * padding, "a padding of {padding} leaves none of {padded} elements");
        Ok(Slide {
            input: padded - 2 * padding,
            kernel,
            stride,
            dilation,
            before: padding as isize,
            output,
        })
    }

    /// The number of padded elements that the windows cover.
    fn extent(&self) -> usize {
        (self.output - 1) * self.stride + (self.kernel - 1) * self.dilation + 1
    }

    pub fn is_padded(&self) -> bool {
        self.before > 0 || self.extent() as isize - self.before > self.input as isize
    }

    fn phases(self) -> impl Iterator<Item = Phase> + Clone {
        // Later taps reach the same phases as these, and an input that none reaches stays zero.
        let reached = (0..self.kernel.min(self.stride)).map(|tap| {
            ((tap * self.dilation) as isize - self.before).rem_euclid(self.stride as isize)
        });
        let mut starts: Vec<_> =
            reached.map(isize::unsigned_abs).filter(|&start| start < self.input).collect();
        starts.sort_unstable();
        starts.dedup();
        starts.into_iter().filter_map(move |start| {
            let moved =
                move |tap: usize| start as isize + self.before - (tap * self.dilation) as isize;
            let taps: Vec<_> =
                (0..self.kernel).filter(|&tap| moved(tap) % self.stride as isize == 0).collect();
            let (last_tap, tap_step) =
                (*taps.last()?, taps.get(1).map_or(0, |second| second - taps[0]));
            let back = Slide {
                input: self.output,
                kernel: taps.len(),
                stride: 1,
                dilation: tap_step * self.dilation / self.stride,
                before: -moved(last_tap) / self.stride as isize,
                output: (self.input - start).div_ceil(self.stride),
            };
            Some(Phase { start, last_tap, tap_step, back })
        })
    }
}

impl Window {
    pub(crate) fn rank(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn sizes(&self, size: impl Fn(&Slide) -> usize) -> Dims {
        self.0.iter().map(size).collect()
    }

    /// Checks that the windows over an input with these leading sizes stay within the limits.
    pub(crate) fn check_limits(&self, leading: &[usize]) -> Result<()> {
        shape::check_limits(&[leading, &self.sizes(Slide::extent)].concat())?;
        shape::check_limits(
            &[leading, &self.sizes(|slide| slide.output), &self.sizes(|slide| slide.kernel)]
                .concat(),
        )
    }

    /// `input`, whose dimensions from `first` are the window's, padded and cropped to what the windows cover.
    pub(crate) fn padded(&self, input: &Array, first: usize, fill: Scalar) -> Array {
        let (mut before, mut shape): (SmallVec<[isize; 6]>, _) =
            (smallvec![0; input.layout.rank()], Dims::from_slice(input.shape()));
        for (dim, slide) in (first..).zip(&self.0) {
            (before[dim], shape[dim]) = (slide.before, slide.extent());
        }
        input.pad(&before, &shape, fill)
    }

    /// A view `[leading…, outputs…, taps…]` of an input `[leading…, inputs…]`.
    pub(crate) fn over(&self, input: &Array, fill: Scalar) -> Array {
        let first = input.layout.rank() - self.rank();
        let padded = self.padded(input, first, fill);
        let slides = || self.0.iter().zip(&padded.layout.strides()[first..]);
        let outputs =
            slides().map(|(slide, stride)| (slide.output, stride * slide.stride as isize));
        let taps = slides().map(|(slide, stride)| (slide.kernel, stride * slide.dilation as isize));
        padded.view(Layout::from_dims(
            padded.layout.dims().take(first).chain(outputs).chain(taps),
            padded.layout.offset(),
        ))
    }

    /// Builds an array `[leading…, inputs…]` one phase at a time, so that a strided window wastes no
    /// work on zeros. `compute` gets the phase's window over the outputs, and `taps`, whose last
    /// dimensions are the kernel's, cut down to the phase's own.
    pub(crate) fn backwards(
        &self,
        leading: &[usize],
        taps: &Array,
        compute: impl Fn(&Window, &Array) -> Array,
    ) -> Array {
        let mut combinations = vec![Vec::new()];
        for slide in &self.0 {
            let extend = |known: Vec<Phase>| {
                slide.phases().map(move |phase| [&known[..], &[phase]].concat())
            };
            combinations = combinations.into_iter().flat_map(extend).collect();
        }
        let shape = [leading, &self.sizes(|slide| slide.input)].concat();
        let mut result = taps.runtime().constant(0.into(), taps.dtype().widened(), &shape);
        for phases in combinations {
            let (mut own_taps, mut place) = (taps.layout.clone(), result.layout.clone());
            for (dim, (phase, slide)) in phases.iter().zip(&self.0).enumerate() {
                own_taps = own_taps.slice(
                    taps.layout.rank() - self.rank() + dim,
                    phase.last_tap,
                    phase.back.kernel,
                    -(phase.tap_step as isize),
                );
                place = place.slice(
                    leading.len() + dim,
                    phase.start,
                    phase.back.output,
                    slide.stride as isize,
                );
            }
            let part = compute(
                &Window(phases.iter().map(|phase| phase.back).collect()),
                &taps.view(own_taps),
            );
            result.value = result.view(place.clone()).update(part.reshape(place.shape()));
        }
        result
    }
}

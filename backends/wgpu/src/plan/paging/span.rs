//! Finds the pages that each access touches of a buffer larger than one binding, and where to split
//! a kernel so that it touches fewer.

use std::ops::RangeInclusive;

use gradloom_kernel::{Access, Instr, Kernel, Kind};

use crate::plan::Target;

/// What a kernel can be split along.
#[derive(Clone, Copy, PartialEq)]
pub enum Dimension {
    Axis(usize),
    /// The valid indices of a gather, which cannot be split.
    GatherIndex,
    /// The valid indices of a scatter.
    ScatterIndex,
}

/// One dimension of an access.
#[derive(Clone, Copy)]
struct Extent {
    dimension: Dimension,
    size: usize,
    stride: isize,
}

impl Extent {
    /// The distance in elements from the first index to the last.
    fn width(self) -> usize {
        self.stride.unsigned_abs() * (self.size - 1)
    }
}

/// The range of pages that one access may touch. The access has no shift.
pub struct PageSpan {
    pub buffer: usize,
    pub pages: RangeInclusive<usize>,
    page_len: usize,
    /// The least and the greatest position. Under guards they may lie outside the buffer.
    ends: (isize, isize),
    extents: Vec<Extent>,
}

impl PageSpan {
    /// The spans of all of a kernel's accesses to buffers in pages, the widest first.
    pub fn all(kernel: &Kernel, target: Target) -> Vec<PageSpan> {
        let mut accesses: Vec<_> = kernel.stores.iter().map(|s| (&s.access, None)).collect();
        match &kernel.kind {
            Kind::Loop { .. } => {}
            Kind::Contraction(c) => accesses.extend([(&c.lhs, None), (&c.rhs, None)]),
            Kind::Scatter(s) => {
                let index =
                    Extent { dimension: Dimension::ScatterIndex, size: s.limit, stride: s.stride };
                accesses.push((&s.target, Some(index)));
            }
        }
        for instr in &kernel.body {
            let index = match *instr {
                Instr::Gather { stride, limit, .. } => {
                    Some(Extent { dimension: Dimension::GatherIndex, size: limit, stride })
                }
                _ => None,
            };
            accesses.extend(instr.access().map(|access| (access, index)));
        }
        let span = |(access, index)| PageSpan::of(kernel, target, access, index);
        let mut spans: Vec<_> = accesses.into_iter().filter_map(span).collect();
        spans.sort_by_key(|span| std::cmp::Reverse(span.page_count()));
        spans
    }

    fn of(
        kernel: &Kernel,
        target: Target,
        access: &Access,
        index: Option<Extent>,
    ) -> Option<PageSpan> {
        let spec = kernel.buffers[access.buffer];
        let page_len = target.page_len(spec)?;
        let axes = kernel.axes.iter().zip(&access.map.strides).enumerate();
        let axes = axes.map(|(axis, (&size, &stride))| Extent {
            dimension: Dimension::Axis(axis),
            size,
            stride,
        });
        let (low, high) = access.map.range(&kernel.axes);
        let indexed = index.map_or(0, |index| index.stride * (index.size as isize - 1));
        let ends = (low + indexed.min(0), high + indexed.max(0));
        let page = |position: isize| position.clamp(0, spec.len as isize - 1) as usize / page_len;
        Some(PageSpan {
            buffer: access.buffer,
            pages: page(ends.0)..=page(ends.1),
            page_len,
            ends,
            extents: axes.chain(index).filter(|extent| extent.width() > 0).collect(),
        })
    }

    pub fn page_count(&self) -> usize {
        self.pages.end() - self.pages.start() + 1
    }

    /// A split that helps the access touch fewer pages, if an `allowed` dimension has one. It gives
    /// the dimension and the size of the first part.
    pub fn split(&self, allowed: impl Fn(Dimension) -> bool) -> Option<(Dimension, usize)> {
        let (free, fixed): (Vec<Extent>, Vec<_>) =
            self.extents.iter().partition(|e| allowed(e.dimension));
        let longest = free.into_iter().max_by_key(|extent| extent.width())?;
        let dominates = fixed.iter().all(|extent| extent.width() <= longest.width());
        // What cannot be split then straddles one border at most.
        let rest_is_short =
            fixed.iter().map(|extent| extent.width()).sum::<usize>() < self.page_len;
        let helps = dominates || (rest_is_short && self.page_count() > 2);
        helps.then(|| (longest.dimension, self.split_point(longest)))
    }

    /// The size of the first part: the split falls near the start of the middle page, and at a
    /// multiple of 4 if it can.
    fn split_point(&self, extent: Extent) -> usize {
        let border = ((self.pages.start() + self.page_count() / 2) * self.page_len) as isize;
        let (step, width) = (extent.stride.abs(), extent.width() as isize);
        // How far the first slice must move for its front to cross the border, and for its back.
        let (front, back) = match extent.stride > 0 {
            true => (border - (self.ends.1 - width), border - self.ends.0),
            false => (self.ends.0 + width - border + 1, self.ends.1 - border + 1),
        };
        let slices = |distance: isize| (distance.max(0) as usize).div_ceil(step as usize);
        let (clear, crossed) = (slices(front), slices(back));
        let choices = [clear / 4 * 4, crossed.next_multiple_of(4), clear, crossed];
        let inside = choices.into_iter().find(|at| (1..extent.size).contains(at));
        inside.unwrap_or(extent.size / 2)
    }
}

//! Runs a kernel on arrays that are stored in several pages. If it touches more pages than a shader
//! can bind, it is split into smaller kernels, called pieces.
//!
//! A kernel is split near the borders of pages, along axes whose points are independent. If only
//! splitting a reduced axis would help, each reduction first gets a kernel of its own that adds to
//! running totals. Whatever is still read from too many pages, such as a gather's table, is
//! *staged*: copied to scratch memory first.

mod span;

use std::ops::Range;

use gradloom_kernel::{
    Access, BackendError, BinaryOp, Combine, DType, IndexMap, Instr, Kernel, Kind, ReduceOp, Reg,
    Scalar, Store,
};

use self::span::{Dimension, PageSpan};
use super::rewrite::{append, dense, pointwise};
use super::{DispatchPlan, points, too_large};
use crate::wgsl::BoundPages;

/// The most pages that one access chooses among in a shader.
const MAX_PAGES: usize = 2;

/// Staging is given up when it has to be nested deeper than this.
const MAX_STAGING: usize = 3;

/// A kernel that takes more dispatches than this is refused.
const MAX_DISPATCHES: usize = 1 << 14;

/// The rewrites that led from the original kernel to a piece.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    /// Whether it adds to running totals, so that its reduced axes can be split too.
    accumulates: bool,
    /// How many stagings led to it.
    stagings: usize,
}

impl DispatchPlan {
    /// Adds a kernel whose buffers are the first of the plan's.
    pub(super) fn add_paged(
        &mut self,
        kernel: &Kernel,
        origin: Origin,
    ) -> Result<(), BackendError> {
        let mut piece = self.for_piece(kernel);
        let spans = PageSpan::all(kernel, self.target);
        let narrow = spans.iter().all(|span| span.page_count() <= MAX_PAGES);
        if narrow {
            piece.bind_pages(&spans);
            piece.add_whole(kernel)?;
        }
        if !narrow || !piece.is_bindable() {
            piece = self.for_piece(kernel);
            piece.add_divided(kernel, &spans, if narrow { 1 } else { MAX_PAGES }, origin)?;
        }
        self.append(piece, kernel.buffers.len());
        if self.dispatches.len() > MAX_DISPATCHES {
            Err(too_large(kernel.headline()))
        } else {
            Ok(())
        }
    }

    /// An empty plan for a piece. Numbering its scratch buffers afresh lets pieces share shaders.
    fn for_piece(&self, kernel: &Kernel) -> DispatchPlan {
        DispatchPlan::empty(
            kernel.buffers.clone(),
            self.target,
            self.dialect.aligned_shifts,
            &self.templates,
        )
    }

    /// Takes over the dispatches of a plan with which this one shares its first buffers.
    fn append(&mut self, mut piece: DispatchPlan, shared: usize) {
        let bindings = piece.dispatches.iter_mut().flat_map(|dispatch| &mut dispatch.bindings);
        for binding in bindings.filter(|binding| binding.buffer >= shared) {
            binding.buffer += self.buffers.len() - shared;
        }
        self.buffers.extend(&piece.buffers[shared..]);
        self.dispatches.append(&mut piece.dispatches);
    }

    fn bind_pages(&mut self, spans: &[PageSpan]) {
        for span in spans {
            self.bound_pages.insert(span.buffer, pages_of(spans, span.buffer));
        }
    }

    /// The pages that shaders bind of a buffer, if it has several.
    pub(super) fn bound_pages(&self, buffer: usize) -> Option<BoundPages> {
        let spec = self.buffers[buffer];
        let page_len = self.target.page_len(spec)?;
        let all = || (0..spec.len.div_ceil(page_len)).collect();
        Some(BoundPages {
            page_len,
            pages: self.bound_pages.get(&buffer).cloned().unwrap_or_else(all),
        })
    }

    /// Splits or rewrites the kernel once and plans the results, aiming at accesses that touch at
    /// most `most` pages.
    fn add_divided(
        &mut self,
        kernel: &Kernel,
        spans: &[PageSpan],
        most: usize,
        origin: Origin,
    ) -> Result<(), BackendError> {
        let free = if origin.accumulates { 0..kernel.axes.len() } else { independent_axes(kernel) };
        let allowed = |dimension| match dimension {
            Dimension::Axis(axis) => free.contains(&axis),
            Dimension::GatherIndex => false,
            Dimension::ScatterIndex => true,
        };
        let mut wide = spans.iter().filter(|span| span.page_count() > most);
        if let Some((dimension, at)) = wide.find_map(|span| span.split(allowed)) {
            return self.add_halves(kernel, dimension, at, origin);
        }
        let folds = match kernel.kind {
            Kind::Loop { outer } => outer < kernel.axes.len(),
            Kind::Contraction(_) => true,
            Kind::Scatter(_) => false,
        };
        if folds && !origin.accumulates {
            return self.add_folds_apart(kernel, free.end, origin);
        }
        if let Some(buffer) = self.buffer_to_stage(kernel, spans, most)
            && origin.stagings < MAX_STAGING
        {
            return self.add_staged(kernel, buffer, origin);
        }
        // A smaller box needs less scratch memory, which has pages too.
        match free.filter(|&axis| kernel.axes[axis] > 1).max_by_key(|&axis| kernel.axes[axis]) {
            Some(axis) => {
                self.add_halves(kernel, Dimension::Axis(axis), kernel.axes[axis] / 2, origin)
            }
            None => Err(too_large(kernel.headline())),
        }
    }

    fn add_halves(
        &mut self,
        kernel: &Kernel,
        dimension: Dimension,
        at: usize,
        origin: Origin,
    ) -> Result<(), BackendError> {
        let (mut first, mut second) = (kernel.clone(), kernel.clone());
        if let Dimension::Axis(axis) = dimension {
            first.axes[axis] = at;
            second.axes[axis] -= at;
            second.for_each_map(|map| map.offset += map.strides[axis] * at as isize);
        } else if let Kind::Scatter(scatter) = &kernel.kind {
            let (mut low, mut high) = (scatter.clone(), scatter.clone());
            (low.limit, high.limit) = (at, scatter.limit - at);
            high.target.map.offset += scatter.stride * at as isize;
            high.index = counted_from(&mut second, scatter.index, at).1;
            (first.kind, second.kind) = (Kind::Scatter(low), Kind::Scatter(high));
        }
        self.add_paged(&first, origin)?;
        self.add_paged(&second, origin)
    }

    /// Computes each reduction or product into scratch memory, and then makes the stores.
    fn add_folds_apart(
        &mut self,
        kernel: &Kernel,
        outer: usize,
        origin: Origin,
    ) -> Result<(), BackendError> {
        let (mut rest, types, rank) = (kernel.clone(), kernel.types(), kernel.axes.len());
        let fold = |(reg, instr): (Reg, &Instr)| match *instr {
            Instr::Reduce(op, _) => Some((reg, op)),
            Instr::Product => Some((reg, ReduceOp::Sum)),
            _ => None,
        };
        let folds: Vec<_> = kernel.body.iter().enumerate().filter_map(fold).collect();
        let totals = self.arrays(&mut rest, folds.iter().map(|&(reg, _)| types[reg]), outer);
        for ((reg, op), total) in folds.into_iter().zip(totals) {
            let (mut start, dtype) = (rest.clone(), types[reg]);
            let identity = append(&mut start, Instr::Const(op.identity(dtype), dtype));
            let store = Store { access: total.clone(), value: identity };
            self.add_paged(&pointwise(&start, outer, vec![store]), origin)?;

            let (mut fold, load) = (rest.clone(), Instr::Load(total.clone(), Scalar::Int(0)));
            let before = append(&mut fold, load.clone());
            let value = append(&mut fold, Instr::Binary(op.binary(), before, reg));
            let fold = pointwise(&fold, rank, vec![Store { access: total, value }]);
            let fold = Kernel { kind: kernel.kind.clone(), ..fold };
            self.add_paged(&fold, Origin { accumulates: true, ..origin })?;
            rest.body[reg] = load;
        }
        // The stores of points go first, since they may read what a row's store overwrites.
        let stores = kernel.stores.iter().cloned();
        let (of_points, of_rows): (Vec<_>, _) = stores.partition(|s| s.access.varies(outer..rank));
        for (stores, axes) in [(of_points, rank), (of_rows, outer)] {
            if !stores.is_empty() {
                self.add_paged(&pointwise(&rest, axes, stores), origin)?;
            }
        }
        Ok(())
    }

    /// Dense scratch arrays over the first `axes` axes. Those of one type share a binding.
    fn arrays(
        &mut self,
        kernel: &mut Kernel,
        dtypes: impl Iterator<Item = DType>,
        axes: usize,
    ) -> Vec<Access> {
        let (first, len) = (self.buffers.len(), points(kernel, 0..axes));
        let array = |dtype| {
            let shared = (first..self.buffers.len()).find(|&b| self.buffers[b].dtype == dtype);
            let buffer = shared.unwrap_or_else(|| self.scratch(kernel, dtype, 0));
            let offset = self.buffers[buffer].len as isize;
            self.buffers[buffer].len += len;
            Access::new(buffer, IndexMap { offset, ..dense(&kernel.axes, 0..axes) })
        };
        let arrays = dtypes.map(array).collect();
        kernel.buffers.clone_from(&self.buffers);
        arrays
    }

    /// A buffer that the body reads from too many pages, if a copy of what it reads has fewer.
    fn buffer_to_stage(&self, kernel: &Kernel, spans: &[PageSpan], most: usize) -> Option<usize> {
        let helps = |&buffer: &usize| {
            let copies = readers(kernel, buffer).count();
            let len = points(kernel, 0..kernel.axes.len()).saturating_mul(copies);
            let bytes = len.saturating_mul(kernel.buffers[buffer].dtype.widened().size());
            !kernel.writes_to(buffer)
                && pages_of(spans, buffer).len() > most
                && (copies == 1 || (copies > 1 && bytes <= self.target.block_bytes))
                && len <= super::MAX_COUNT
        };
        spans.iter().map(|span| span.buffer).find(helps)
    }

    /// Copies what the body reads of a buffer to scratch memory, and reads it from there.
    fn add_staged(
        &mut self,
        kernel: &Kernel,
        buffer: usize,
        origin: Origin,
    ) -> Result<(), BackendError> {
        let (mut rest, rank, spec) = (kernel.clone(), kernel.axes.len(), kernel.buffers[buffer]);
        let origin = Origin { stagings: origin.stagings + 1, ..origin };
        let page_len = self.target.page_len(spec).unwrap_or(spec.len);
        let dtypes = readers(kernel, buffer).map(|_| spec.dtype.widened());
        let copies = self.arrays(&mut rest, dtypes, rank);
        for (reg, copy) in readers(kernel, buffer).zip(copies) {
            for (source, value) in reads_by_page(&rest, reg, &copy, page_len) {
                let store = Store { access: copy.clone(), value };
                self.add_paged(&pointwise(&source, rank, vec![store]), origin)?;
            }
            rest.body[reg] = Instr::Load(copy, Scalar::Int(0));
        }
        self.add_paged(&rest, origin)
    }
}

/// The axes along which a kernel can be split and its parts run in order.
fn independent_axes(kernel: &Kernel) -> Range<usize> {
    let rank = kernel.axes.len();
    match &kernel.kind {
        Kind::Loop { outer } => 0..*outer,
        Kind::Contraction(c) => 0..rank - c.k,
        Kind::Scatter(s) if s.combine != Combine::Replace => 0..rank,
        Kind::Scatter(s) => {
            0..(s.lanes..rank).find(|&axis| kernel.axes[axis] > 1).map_or(rank, |axis| axis + 1)
        }
    }
}

fn pages_of(spans: &[PageSpan], buffer: usize) -> Vec<usize> {
    let spans = spans.iter().filter(|span| span.buffer == buffer);
    let mut pages: Vec<_> = spans.flat_map(|span| span.pages.clone()).collect();
    pages.sort_unstable();
    pages.dedup();
    pages
}

/// The instructions that read a buffer.
fn readers(kernel: &Kernel, buffer: usize) -> impl Iterator<Item = Reg> {
    let reads = move |&reg: &Reg| kernel.body[reg].access().is_some_and(|a| a.buffer == buffer);
    (0..kernel.body.len()).filter(reads)
}

/// Adds two registers, `start` and `index - start`. The first is an index map, so that its value is
/// a uniform and not part of the shader's source.
fn counted_from(kernel: &mut Kernel, index: Reg, start: usize) -> (Reg, Reg) {
    let map = IndexMap::new(start as isize, &vec![0; kernel.axes.len()]);
    let start = append(kernel, Instr::Index(map));
    (start, append(kernel, Instr::Binary(BinaryOp::Sub, index, start)))
}

/// Kernels that copy what `reg` reads to `copy`, each with the register to store. They must run in
/// order. A gather takes one for each page's worth of its table, which overwrites the points whose
/// index lies in that part or beyond.
fn reads_by_page(kernel: &Kernel, reg: Reg, copy: &Access, page_len: usize) -> Vec<(Kernel, Reg)> {
    let Instr::Gather { ref access, index, stride, limit } = kernel.body[reg] else {
        return vec![(kernel.clone(), reg)];
    };
    let step = (page_len / stride.unsigned_abs().max(1)).max(1);
    let part = |start: usize| {
        let (mut kernel, mut access) = (kernel.clone(), access.clone());
        access.map.offset += stride * start as isize;
        let (first, within) = counted_from(&mut kernel, index, start);
        let limit = step.min(limit - start);
        let mut value = append(&mut kernel, Instr::Gather { access, index: within, stride, limit });
        if start > 0 {
            let reached = append(&mut kernel, Instr::Binary(BinaryOp::Le, first, index));
            let before = append(&mut kernel, Instr::Load(copy.clone(), Scalar::Int(0)));
            value = append(&mut kernel, Instr::Select(reached, value, before));
        }
        (kernel, value)
    };
    (0..limit).step_by(step).map(part).collect()
}

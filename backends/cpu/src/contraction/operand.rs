//! Reads a block of a contraction's operand as lines of `f32`, through its index map and guards.
//!
//! Lines run along the operand's own axes or along the summed ones, whichever is nearer to
//! contiguous. Lines on which the guards have the same values share a mask: a 3×3 convolution
//! has nine, however many channels it has.

use std::ops::Range;

use gradloom_kernel::{Access, DType, Kernel};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    axes::Side,
    caches::Caches,
    memory::Arena,
    pattern::{Pattern, contiguous_run},
    prefetch::{CACHED_FACTOR_BYTES, Prefetch, Run, distinct_runs},
    simd::{Call, Compiled, MAX_LANES, Vector},
    threads::LaunchContext,
    vector_functions::{
        convert,
        guard::Test,
        movement::{read_line, read_line_clipped},
    },
};

/// The rough cycles that it takes, for each element, to make lines along `axes` contiguous.
pub fn gathering_cycles(kernel: &Kernel, access: &Access, axes: Range<usize>) -> f64 {
    let walk = axes.clone().map(|axis| (kernel.axes[axis], access.map.strides[axis]));
    let (run, total) = (contiguous_run(walk.clone()), walk.clone().map(|(size, _)| size).product());
    let stride = walk.clone().next_back().map_or(0, |(_, stride)| stride.unsigned_abs());
    let per_line = 8.0 / total as f64;
    per_line
        + match (run, stride) {
            _ if run == total => 0.0,
            (4.., _) => 0.1 + 4.0 / run as f64,
            (_, ..=2) => 0.3 + 2.0 / kernel.axes[axes.end - 1] as f64,
            (_, ..=16) => 1.5,
            _ => 2.5,
        }
}

pub struct Operand {
    access: Access,
    len: usize,
    size: usize,
    widen: Option<Compiled>,
    /// Its type, if its lines are contiguous and have no guards.
    pub plain: Option<DType>,
    /// Whether its lines hold pairs of `bf16` that are neighbours along the depth, and not `f32`.
    pub pairs: bool,
    /// Whether lines run along the summed axes.
    pub along_depth: bool,
    /// The offsets within a line, and of each line.
    line: Pattern,
    lines: Pattern,
    /// The memory of a block, if that is fetched ahead.
    runs: Vec<Run>,
    /// Each guard's offsets within a line.
    guards: Vec<Pattern>,
    /// If there are guards, each line's class, and for each class the offset of each guard.
    classes: Vec<usize>,
    class_offsets: Vec<SmallVec<[isize; 3]>>,
    /// The elements from one line to the next, in the masks and in the spare lines.
    pitch: usize,
    /// Offsets in scratch memory.
    masks: usize,
    mask_table: usize,
    spare: usize,
}

impl Operand {
    pub fn new(
        kernel: &Kernel,
        access: &Access,
        (own, depth): (&Side, &Side),
        along_depth: bool,
        prefetched: bool,
        caches: &mut Caches,
        arena: &mut Arena,
    ) -> Operand {
        let (fast, slow) = if along_depth { (depth, own) } else { (own, depth) };
        let level = caches.level;
        let mut pattern = |side: &Side, map| caches.patterns.of(side.walk(map));
        let across: Vec<_> = access.guards.iter().map(|guard| pattern(slow, &guard.map)).collect();
        let (mut known, mut class_offsets) = (FxHashMap::default(), Vec::new());
        let mut class = |line: usize| {
            let offsets: SmallVec<_> = across.iter().map(|guard| guard.offsets()[line]).collect();
            *known.entry(offsets).or_insert_with_key(|offsets| {
                class_offsets.push(offsets.clone());
                class_offsets.len() - 1
            })
        };
        let classes =
            (0..if across.is_empty() { 0 } else { slow.points }).map(&mut class).collect();
        let spec = kernel.buffers[access.buffer];
        let pitch = fast.points.next_multiple_of(MAX_LANES) + MAX_LANES;
        let (line, lines) = (pattern(fast, &access.map), pattern(slow, &access.map));
        let large = prefetched && spec.len * spec.dtype.size() >= CACHED_FACTOR_BYTES;
        let runs = if large { distinct_runs(&lines, &line, spec.dtype.size()) } else { Vec::new() };
        Operand {
            access: access.clone(),
            len: spec.len,
            size: spec.dtype.size(),
            widen: convert::widen(level, spec.dtype),
            plain: (line.is_contiguous() && access.guards.is_empty()).then_some(spec.dtype),
            pairs: false,
            along_depth,
            line,
            lines,
            runs,
            guards: access.guards.iter().map(|guard| pattern(fast, &guard.map)).collect(),
            masks: arena.take(4 * pitch * class_offsets.len()),
            mask_table: arena.take(size_of::<usize>() * class_offsets.len()),
            spare: arena.take(4 * pitch * (MAX_LANES + 1)),
            classes,
            class_offsets,
            pitch,
        }
    }

    /// About how much memory it owns.
    pub fn bytes(&self) -> usize {
        let guards = size_of_val(&*self.access.guards) + size_of_val(&*self.guards);
        let classes = size_of_val(&*self.classes) + size_of_val(&*self.class_offsets);
        size_of_val(&*self.runs) + guards + classes
    }

    /// The step along a line, if lines can be used where they are though they are not contiguous.
    pub fn step_in_place(&self) -> Option<isize> {
        self.line.step.filter(|_| self.guards.is_empty() && self.widen.is_none())
    }

    /// The step from line to line, if the lines can serve as panels where they are.
    pub fn step_as_panels(&self) -> Option<isize> {
        self.lines.step.filter(|_| !self.along_depth && self.step_in_place() == Some(1))
    }
}

/// One thread's view of a block of an operand.
pub struct Reader<'a> {
    pub operand: &'a Operand,
    buffer: *const u8,
    shift: isize,
    scratch: *mut u8,
    /// The first element of the block.
    origin: isize,
    /// The guards' values at the origin, which the masks were made for.
    guard_origins: SmallVec<[isize; 4]>,
    masks_are_stale: bool,
    /// The elements in a line, and the number of lines.
    pub length: usize,
    pub count: usize,
}

/// A line's elements, and the mask to apply to them unless that is null. Both can be read to a
/// whole vector.
#[derive(Clone, Copy)]
pub struct Line {
    pub elements: *const f32,
    pub mask: *const f32,
}

impl Line {
    #[inline(always)]
    pub unsafe fn load<V: Vector>(self, at: usize) -> V {
        // SAFETY: the caller keeps `at` inside the line.
        unsafe {
            let elements = V::load(self.elements.add(at));
            if self.mask.is_null() { elements } else { elements.and(V::load(self.mask.add(at))) }
        }
    }
}

impl<'a> Reader<'a> {
    pub fn new(operand: &'a Operand, context: &LaunchContext, scratch: *mut u8) -> Reader<'a> {
        Reader {
            operand,
            buffer: context.addresses[operand.access.buffer],
            shift: operand.access.shift_in(context.params),
            scratch,
            origin: 0,
            guard_origins: SmallVec::from_elem(0, operand.guards.len()),
            masks_are_stale: true,
            length: 0,
            count: 0,
        }
    }

    /// Moves to the block at `corner`, and tells whether that is another than before.
    pub fn move_to(&mut self, corner: &[usize], own: usize, depth: usize) -> bool {
        let access = &self.operand.access;
        let depth = depth >> usize::from(self.operand.pairs);
        let (length, count) = if self.operand.along_depth { (depth, own) } else { (own, depth) };
        let origin = access.map.at(corner) + self.shift;
        let mut moved = (origin, length, count) != (self.origin, self.length, self.count);
        for (known, guard) in self.guard_origins.iter_mut().zip(&access.guards) {
            let changed = std::mem::replace(known, guard.map.at(corner)) != *known;
            self.masks_are_stale |= changed;
            moved |= changed;
        }
        (self.origin, self.length, self.count) = (origin, length, count);
        moved
    }

    /// Brings the masks up to date. It must precede [`Reader::line`] after a move.
    #[inline(always)]
    pub unsafe fn make_masks<V: Vector>(&mut self) {
        if !std::mem::take(&mut self.masks_are_stale) {
            return;
        }
        let operand = self.operand;
        for (class, offsets) in operand.class_offsets.iter().enumerate() {
            let home = self.scratch.wrapping_add(operand.masks + 4 * class * operand.pitch);
            let mut mask = std::ptr::null_mut::<f32>();
            for (guard, pattern) in operand.guards.iter().enumerate() {
                let start = self.guard_origins[guard] + offsets[guard];
                let limit = operand.access.guards[guard].limit;
                if start + pattern.lowest >= 0 && ((start + pattern.highest) as usize) < limit {
                    continue;
                }
                let test = Test::<V>::new(start, pattern, limit);
                for at in (0..pattern.points).step_by(V::LANES) {
                    // SAFETY: the point is in the pattern, and the mask is padded.
                    unsafe {
                        let others =
                            if mask.is_null() { V::int(-1) } else { V::load(mask.add(at)) };
                        test.at(at).and(others).store(home.cast::<f32>().add(at));
                    }
                }
                mask = home.cast();
            }
            // SAFETY: the table has an entry for each class.
            unsafe { self.mask_table().add(class).write(mask) }
        }
    }

    /// Queues a prefetch of the block at `corner`, unless that is the current block.
    pub fn queue_prefetch(&self, prefetch: &mut Prefetch<'a>, corner: &[usize], bursts: usize) {
        let Operand { access, size, runs, .. } = self.operand;
        let origin = access.map.at(corner) + self.shift;
        if origin != self.origin && !runs.is_empty() {
            prefetch.add(self.buffer.wrapping_offset(origin * *size as isize), runs, bursts);
        }
    }

    fn mask_table(&self) -> *mut *const f32 {
        self.scratch.wrapping_add(self.operand.mask_table).cast()
    }

    /// One of `MAX_LANES + 1` lines of scratch memory.
    #[inline(always)]
    pub fn spare(&self, line: usize) -> *mut f32 {
        self.scratch.wrapping_add(self.operand.spare + 4 * line * self.operand.pitch).cast()
    }

    /// Where a line of `f32` starts in the buffer.
    #[inline(always)]
    pub fn start_of(&self, line: usize) -> *const f32 {
        self.buffer.cast::<f32>().wrapping_offset(self.origin + self.operand.lines.offsets()[line])
    }

    /// Where a line of halves starts in the buffer.
    #[inline(always)]
    pub fn halves(&self, line: usize) -> *const u16 {
        self.buffer.cast::<u16>().wrapping_offset(self.origin + self.operand.lines.offsets()[line])
    }

    /// A line of pairs: in its buffer, or made of two lines in the spare line `spare`.
    #[inline(always)]
    unsafe fn pairs<V: Vector>(&self, line: usize, spare: usize) -> *const f32 {
        if self.operand.along_depth {
            return self.halves(line).cast();
        }
        let (low, high, to) = (self.halves(2 * line), self.halves(2 * line + 1), self.spare(spare));
        for at in (0..self.length).step_by(V::LANES) {
            // SAFETY: every load starts inside its line, and spare lines are padded.
            unsafe {
                V::load_bf16(low.add(at))
                    .shift_right(16)
                    .or(V::load_bf16(high.add(at)))
                    .store(to.add(at))
            }
        }
        to
    }

    /// A line of the block: in its buffer if possible, else in the spare line `spare`.
    #[inline(always)]
    pub unsafe fn line<V: Vector>(&self, line: usize, spare: usize) -> Line {
        let operand = self.operand;
        let (mut inside, mut mask) = (true, std::ptr::null());
        if V::HAS_PAIRS && operand.pairs {
            // SAFETY: the caller keeps `line` in the block.
            return Line { elements: unsafe { self.pairs::<V>(line, spare) }, mask };
        }
        let start = self.origin + operand.lines.offsets()[line];
        if !operand.guards.is_empty() {
            inside = start + operand.line.lowest >= 0
                && start + operand.line.highest < operand.len as isize;
            // SAFETY: the table has an entry for each class.
            mask = unsafe { self.mask_table().add(operand.classes[line]).read() };
        }
        if inside && operand.line.is_contiguous() && operand.size == 4 {
            return Line { elements: self.start_of(line), mask };
        }
        // SAFETY: `inside` is true only of lines in the buffer.
        unsafe { V::run(Gather { reader: self, start, inside, to: self.spare(spare) }) };
        Line { elements: self.spare(spare), mask }
    }
}

/// Copies a line to `to`, as `f32`. It is a function so that it is compiled once, out of line.
struct Gather<'a> {
    reader: &'a Reader<'a>,
    start: isize,
    inside: bool,
    to: *mut f32,
}

impl crate::simd::VectorFunction for Gather<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Reader { operand, buffer, length, .. } = *self.reader;
        let (pattern, size) = (&operand.line, operand.size);
        let raw = if size == 4 { self.to } else { self.reader.spare(MAX_LANES) }.cast();
        // SAFETY: a line is either inside its buffer or clipped, and spare lines are padded.
        unsafe {
            if self.inside {
                let from = buffer.offset(self.start * size as isize);
                if let (Some(widen), true) = (operand.widen, pattern.is_contiguous()) {
                    return widen(&Call::flat(self.to.cast(), from, from, length));
                }
                read_line::<V>(pattern, size, from, raw, length);
            } else {
                read_line_clipped(pattern, size, (buffer, operand.len), self.start, raw, length);
            }
            if let Some(widen) = operand.widen {
                widen(&Call::flat(self.to.cast(), raw, raw, length));
            }
        }
    }
}

//! One unit's view of the buffers, and the steps that the passes share.
//!
//! The unsafe functions need a verified launch, and scratch memory that was carved for its plan.

use std::{cell::RefCell, ops::Range, slice};

use gradloom_kernel::{AttentionSizes, DType};

use super::{
    Arena, AttentionPlan, KEY, TILE_KEYS, VALUE,
    matrix::{AllFinite, Matrix, Multiply, Product, Transfer, Transpose},
    softmax::{ApplyMask, HideFuture},
};
use crate::{prefetch::Prefetch, threads::LaunchContext};

pub struct Unit<'a> {
    pub plan: &'a AttentionPlan,
    pub context: &'a LaunchContext<'a>,
    pub index: usize,
    pub scale: f32,
    pub prefetch: RefCell<Prefetch<'a>>,
}

/// The scratch memory that scores need.
pub struct Scoring {
    /// `[width, block]`
    pub queries: Matrix,
    /// `[TILE_KEYS, block]`
    pub scores: Matrix,
    /// A tile of the mask, by rows and then by keys.
    mask: [Matrix; 2],
    /// Copies of the keys and the values.
    packed: [Matrix; 2],
    /// For dropout, where each row of the block starts in the random stream.
    pub positions: Matrix,
}

impl Scoring {
    pub fn new(plan: &AttentionPlan, arena: &mut Arena) -> Scoring {
        let AttentionSizes { keys, width, value_width, .. } = plan.sizes;
        let masked = if plan.mask.is_some() { TILE_KEYS } else { 0 };
        let packed = if plan.packs { keys } else { 0 };
        Scoring {
            queries: arena.take(plan.padded(width), plan.block),
            scores: arena.take(TILE_KEYS, plan.block),
            mask: [arena.take(plan.block, masked), arena.take(masked, plan.block)],
            packed: [arena.take(packed, width), arena.take(packed, value_width)],
            positions: arena.take(1, plan.block),
        }
    }
}

/// The first `count` keys, a tile at a time.
pub fn tiles(count: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(TILE_KEYS).map(move |first| first..count.min(first + TILE_KEYS))
}

impl<'a> Unit<'a> {
    pub fn new(plan: &'a AttentionPlan, context: &'a LaunchContext<'a>, index: usize) -> Unit<'a> {
        Unit {
            plan,
            context,
            index,
            scale: context.params[0].to_f32(),
            prefetch: RefCell::default(),
        }
    }

    /// The position in a buffer of a row of this unit's batch.
    fn position(&self, buffer: usize, head: usize, row: usize) -> isize {
        let is_input = buffer < self.plan.attention.inputs.len();
        let offset = if is_input { self.context.params[1 + buffer].to_i64() } else { 0 };
        let (batch, strides) =
            (self.index / self.plan.sizes.shared_heads, self.plan.strides[buffer]);
        let steps = [batch, head, row].into_iter().zip(strides);
        steps.fold(offset as isize, |at, (index, stride)| at + index as isize * stride)
    }

    fn matrix(&self, buffer: usize, position: isize) -> Matrix {
        let start = self.context.address(buffer).cast::<f32>().wrapping_offset(position);
        Matrix { start, pitch: self.plan.strides[buffer][2] }
    }

    /// This unit's head, in a buffer that has a row for each key.
    pub fn by_key(&self, buffer: usize) -> Matrix {
        self.matrix(buffer, self.position(buffer, self.index % self.plan.sizes.shared_heads, 0))
    }

    fn position_of_row(&self, buffer: usize, row: usize) -> isize {
        let group = self.plan.group;
        let head = self.index % self.plan.sizes.shared_heads * group + row % group;
        self.position(buffer, head, row / group)
    }

    /// A row and the later ones of its head, in a buffer that has a row for each query.
    pub fn by_query(&self, buffer: usize, row: usize) -> Matrix {
        self.matrix(buffer, self.position_of_row(buffer, row))
    }

    /// The blocks of rows in a part. With three parts they go to 0, 1, 2, 2, 1, 0 and so on, which
    /// balances the work, since causality makes later blocks longer.
    pub fn blocks(&self, part: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        let AttentionPlan { rows, block, parts, .. } = *self.plan;
        let first_row = move |round: usize| {
            (round * parts + if round.is_multiple_of(2) { part } else { parts - 1 - part }) * block
        };
        let firsts = (0..).map(first_row).take_while(move |&first| first < rows);
        firsts.map(move |first| first..rows.min(first + block))
    }

    /// Whether the keys that causality hides can be left out, provided that all factors are finite.
    /// A mask that is added may turn a hidden score into NaN.
    pub fn may_skip(&self) -> bool {
        self.plan.attention.causal && self.plan.mask != Some(DType::F32)
    }

    /// The keys that a block of rows has to visit.
    pub fn keys_to_visit(&self, rows: &Range<usize>, skips: bool) -> usize {
        let keys = self.plan.sizes.keys;
        if skips { keys.min(rows.end.div_ceil(self.plan.group)) } else { keys }
    }

    pub unsafe fn multiply(&self, product: Product) {
        // SAFETY: the caller vouches for the matrices.
        unsafe { self.plan.level.run(Multiply(&product, &mut self.prefetch.borrow_mut())) }
    }

    pub unsafe fn is_finite(&self, matrix: Matrix, rows: usize, cols: usize) -> bool {
        let mut finite = true;
        // SAFETY: the caller vouches for the matrix.
        unsafe { self.plan.level.run(AllFinite { matrix, rows, cols, finite: &mut finite }) };
        finite
    }

    /// The keys and the values, where they are or copied.
    pub unsafe fn keys_and_values(&self, scoring: &Scoring) -> [Matrix; 2] {
        let (sizes, own) = (self.plan.sizes, [self.by_key(KEY), self.by_key(VALUE)]);
        if !self.plan.packs {
            return own;
        }
        for (at, cols) in [sizes.width, sizes.value_width].into_iter().enumerate() {
            let (from, to, rows) = (own[at], scoring.packed[at], sizes.keys);
            // SAFETY: both have a row for each key.
            unsafe { self.plan.level.run(Transfer { from, to, rows, cols, accumulate: false }) };
        }
        scoring.packed
    }

    /// For each head in a block: its rows in a buffer and in `staged`, and their count.
    fn heads(
        &self,
        buffer: usize,
        rows: &Range<usize>,
        staged: Matrix,
    ) -> impl Iterator<Item = (Matrix, Matrix, usize)> {
        let group = self.plan.group;
        (0..group.min(rows.len())).map(move |at| {
            let count = (rows.len() - at).div_ceil(group);
            (self.by_query(buffer, rows.start + at), staged.from(at, 0).every(group), count)
        })
    }

    /// Reads a block of rows of `cols` into `staged`, and from there into the lanes of `to`.
    pub unsafe fn read(
        &self,
        buffer: usize,
        rows: &Range<usize>,
        cols: usize,
        [staged, to]: [Matrix; 2],
    ) {
        let (level, lanes) = (self.plan.level, self.plan.padded(rows.len()));
        // SAFETY: the scratch matrices are padded to whole vectors.
        unsafe {
            // Rubbish in the padding would reach no result, but denormals are slow.
            if lanes != rows.len() || self.plan.padded(cols) != cols {
                staged.clear(lanes);
            }
            for (from, to, rows) in self.heads(buffer, rows, staged) {
                level.run(Transfer { from, to, rows, cols, accumulate: false });
            }
            level.run(Transpose { from: staged, to, rows: rows.len(), cols });
        }
    }

    /// The reverse of [`read`](Self::read).
    pub unsafe fn write(
        &self,
        buffer: usize,
        rows: &Range<usize>,
        cols: Range<usize>,
        [staged, from]: [Matrix; 2],
    ) {
        let (first, cols) = (cols.start, cols.len());
        // SAFETY: the scratch matrices are padded to whole vectors, and the rows are this task's.
        unsafe {
            self.plan.level.run(Transpose { from, to: staged, rows: cols, cols: rows.len() });
            for (to, from, rows) in self.heads(buffer, rows, staged) {
                let to = to.from(0, first);
                self.plan.level.run(Transfer { from, to, rows, cols, accumulate: false });
            }
        }
    }

    /// Writes a tile of the scores' gradients as those of the mask.
    pub unsafe fn write_mask_gradient(
        &self,
        scoring: &Scoring,
        tile: Matrix,
        rows: &Range<usize>,
        keys: &Range<usize>,
    ) {
        // SAFETY: the mask's staging area holds a tile, and is idle once the tile is scored.
        unsafe { self.write(self.plan.output(3), rows, keys.clone(), [scoring.mask[0], tile]) }
    }

    /// Reads one row of the mask, from a key on. A `bool` becomes 0 or 1.
    pub unsafe fn read_mask(&self, row: usize, first_key: usize, to: &mut [f32]) {
        let buffer = self.plan.attention.mask_position();
        let (start, step) = (self.context.address(buffer), self.plan.strides[buffer][3]);
        let first = self.position_of_row(buffer, row) + first_key as isize * step;
        // SAFETY: the launch's offset keeps the mask within its buffer.
        unsafe {
            match self.plan.mask {
                Some(DType::Bool) => read_strided(start.offset(first), step, to),
                _ => read_strided(start.cast::<f32>().offset(first), step, to),
            }
        }
    }

    /// Computes a tile of scores, with the queries that are in `scoring`.
    pub unsafe fn score(
        &self,
        scoring: &Scoring,
        all_keys: Matrix,
        rows: &Range<usize>,
        keys: &Range<usize>,
    ) {
        let (level, [staged, mask]) = (self.plan.level, scoring.mask);
        // SAFETY: a block and a tile of keys fit the scratch matrices.
        unsafe {
            self.multiply(Product {
                left: all_keys.from(keys.start, 0),
                transposed: false,
                right: scoring.queries,
                out: scoring.scores,
                rows: keys.len(),
                depth: self.plan.sizes.width,
                cols: rows.len(),
                factor: self.scale,
                accumulate: false,
            });
            if self.plan.mask.is_some() {
                for (at, row) in rows.clone().enumerate() {
                    let to = slice::from_raw_parts_mut(staged.at(at, 0), keys.len());
                    self.read_mask(row, keys.start, to);
                }
                level.run(Transpose { from: staged, to: mask, rows: rows.len(), cols: keys.len() });
            }
            self.hide(scoring, scoring.scores, rows, keys, f32::NEG_INFINITY);
            if self.plan.mask == Some(DType::F32) {
                let (tile, keys, lanes) = (scoring.scores, keys.len(), rows.len());
                level.run(ApplyMask { tile, mask, keys, lanes, fill: None });
            }
        }
    }

    /// Fills what causality and a `bool` mask hide, in a tile like the one that was last scored.
    pub unsafe fn hide(
        &self,
        scoring: &Scoring,
        tile: Matrix,
        rows: &Range<usize>,
        keys: &Range<usize>,
        fill: f32,
    ) {
        let (level, step, lanes) = (self.plan.level, self.plan.group, rows.len());
        let past = (rows.start / step + 1).max(keys.start);
        // SAFETY: the caller vouches for the tile.
        unsafe {
            if self.plan.attention.causal && past < keys.end {
                let (tile, first) = (tile.from(past - keys.start, 0), past * step - rows.start);
                level.run(HideFuture { tile, keys: keys.end - past, lanes, first, step, fill });
            }
            if self.plan.mask == Some(DType::Bool) {
                let (mask, keys) = (scoring.mask[1], keys.len());
                level.run(ApplyMask { tile, mask, keys, lanes, fill: Some(fill) });
            }
        }
    }
}

/// # Safety
/// As many elements as `to` has must be readable, `step` apart.
unsafe fn read_strided<T: Copy + Into<f32>>(from: *const T, step: isize, to: &mut [f32]) {
    // SAFETY: by the caller's promise.
    unsafe {
        if step == 1 {
            let from = slice::from_raw_parts(from, to.len());
            to.iter_mut().zip(from).for_each(|(to, &from)| *to = from.into());
        } else {
            (0..).zip(to).for_each(|(at, to)| *to = from.offset(at * step).read().into());
        }
    }
}

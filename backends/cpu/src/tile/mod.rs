//! Tile programs: a kernel's body as a list of functions, each run over a tile that fits in L1.
//!
//! A tile is a box of the *major* axes, its rows, times a box of the *minor* axes, its columns. A
//! value is stored only along the sides on which it varies: a bias that is the same in every row
//! takes one row. Each value has a *slot* in the thread's scratch memory, unless it is used where
//! it lies in its buffer.
//!
//! The steps are a *template*, which kernels of one structure and class share. A program binds it
//! to sizes.

mod allocate;
mod bind;
mod cost;
mod frame;
mod fuse;
mod indirect;
mod lower;
mod places;
mod prefetch;

use std::{ops::Range, sync::Arc};

use gradloom_kernel::{BinaryOp, Combine, DType, IndexMap, ReduceOp, UnaryOp};
use smallvec::SmallVec;

pub use self::{bind::Templates, cost::Cost, frame::Frame};
use crate::{
    axes::{Point, Side},
    pattern::Pattern,
    simd::{Compiled, Level},
};

/// The sides of a tile that a value varies along.
pub type Shape = usize;
pub const SCALAR: Shape = 0;
pub const MAJOR: Shape = 1;
pub const MINOR: Shape = 2;
pub const FULL: Shape = MAJOR | MINOR;

/// The result of a step, and its entry in a frame's table of views.
type Value = usize;

/// The phase of values that are the same in every tile of one size. Phase `1 + 2s` has the steps
/// that run once a row after `s` sweeps, and phase `2 + 2s` those of sweep `s`. Where a tile holds
/// whole rows, phase 1 has everything.
pub const HOISTED: usize = 0;

/// The fewest columns at which functions go row by row, rather than have their operands copied
/// into one layout.
pub const ROW_BY_ROW: usize = 64;

/// How a kernel's points are divided into tiles.
pub struct Tiling {
    pub level: Level,
    pub major: Side,
    pub minor: Side,
    /// The most rows in a tile.
    pub rows: usize,
    /// The distance between rows is the number of columns, rounded up to this power of two.
    pub align: usize,
    /// The side that reductions fold.
    pub folded: Shape,
    /// Whether a row spans several tiles.
    pub chunked: bool,
    /// The axes along which a hoisted value must not vary.
    pub stepped: Point,
    /// The axes along which one tile's corner differs from another's.
    pub moving: Point,
}

impl Tiling {
    fn shape_of(&self, map: &IndexMap) -> Shape {
        let along = |side: &Side| Shape::from(map.varies(side.boxed.clone()));
        (along(&self.major) * MAJOR) | (along(&self.minor) * MINOR)
    }

    /// The shape of a value that varies in every way.
    fn widest(&self) -> Shape {
        let has = |side: &Side| Shape::from(!side.boxed.is_empty());
        (has(&self.major) * MAJOR) | (has(&self.minor) * MINOR)
    }

    /// Whether functions can take rows one at a time. Each row must then end with a whole granule.
    fn goes_by_rows(&self) -> bool {
        self.minor.points >= ROW_BY_ROW && self.align >= self.level.granule()
    }

    pub fn pitch(&self, cols: usize) -> usize {
        (cols + self.align - 1) & !(self.align - 1)
    }

    /// The most elements in a value of a shape. A scalar is repeated, so that functions can load
    /// it as they load arrays, and compute it as they compute arrays, to the same bits.
    fn capacity(&self, shape: Shape) -> usize {
        let full = self.rows * self.pitch(self.minor.points);
        let count = [full.min(4 * self.level.lanes()), self.rows, self.minor.points, full][shape];
        let granule = self.level.granule();
        (count + granule - 1) & !(granule - 1)
    }
}

/// An index map, with the offsets of a tile's points computed in advance.
#[derive(Clone)]
struct Place {
    map: IndexMap,
    /// The offset of each row.
    lines: Pattern,
    /// The offsets within a row.
    line: Pattern,
    buffer: usize,
    shift: Option<usize>,
    /// A guard's limit; or the length of the buffer, if points may fall outside it.
    clip: Option<usize>,
    /// The stride and the limit of a gather's or a scatter's index.
    indexed: (isize, usize),
}

/// All that a template may know of a tiling.
#[derive(Clone, Copy)]
struct TilingClass {
    level: Level,
    widest: Shape,
    folded: Shape,
    goes_by_rows: bool,
    chunked: bool,
}

/// All that a template may know of an index map, besides the kernel's structure.
#[derive(Clone, Copy)]
struct PlaceClass {
    buffer: usize,
    is_clipped: bool,
    shape: Shape,
    /// Whether it is the same in every tile.
    is_fixed: bool,
    has_contiguous_rows: bool,
    is_laid_out_as_tile: bool,
    has_regular_rows: bool,
}

/// How the index of a gather or a scatter moves an access: by `stride` for each step, below
/// `limit`.
#[derive(Clone, Copy)]
struct Indirection {
    shape: Shape,
    stride: isize,
    limit: usize,
}

/// What a step does. A `place` is a position in [`Program::places`].
#[derive(Clone, Copy)]
enum Op {
    /// A pointwise function, which writes straight to the place `direct` when the tile allows.
    Apply {
        function: Compiled,
        /// This and `per_row` have a bit for each input, as in a [`Call`](crate::simd::Call).
        scalars: u8,
        per_row: u8,
        /// Whether the operands may differ in pitch.
        by_rows: bool,
        direct: Option<usize>,
    },
    /// A slot for the second result of the next step.
    Reserve,
    /// A pointwise function whose result replaces its first operand.
    Accumulate(Compiled),
    /// An element's bytes, repeated.
    Constant(u64),
    Param(usize, DType),
    Index {
        place: usize,
    },
    /// With `borrow`, elements that lie as a tile does are used where they are.
    Load {
        place: usize,
        borrow: bool,
    },
    /// A load whose elements can always be used where they are.
    Borrow {
        place: usize,
    },
    Gather {
        place: usize,
        indices: Shape,
        direct: Option<usize>,
    },
    /// Replaces 4-byte elements by `fill` where a guard fails. The guards are one or two places.
    Mask {
        place: usize,
        guards: usize,
        fill: u32,
    },
    /// Repeats a value of the given shape.
    Expand(Shape),
    /// Folds the columns of each row.
    FoldLines(ReduceOp, DType),
    /// Folds the rows into one, with a binary function.
    FoldRows(Compiled),
    /// The block of a contraction's sums.
    Product,
    Store {
        place: usize,
    },
    Scatter {
        place: usize,
        indices: Shape,
        dtype: DType,
        combine: Combine,
    },
    /// A scatter that adds contiguous rows of `f32`, with one index for each. Its second input is
    /// their values, or their indices in the place that they are `gathered` from.
    AddRows {
        place: usize,
        gathered: Option<usize>,
    },
}

impl Op {
    fn apply(function: Compiled) -> Op {
        Op::Apply { function, scalars: 0, per_row: 0, by_rows: false, direct: None }
    }
}

/// An operation on `f32`, noted so that steps can be fused.
#[derive(Clone, Copy)]
enum FusableOp {
    Unary(UnaryOp),
    Binary(BinaryOp),
}

#[derive(Clone)]
struct TileStep {
    op: Op,
    known: Option<FusableOp>,
    out: Value,
    inputs: SmallVec<[Value; 3]>,
    shape: Shape,
    /// The bytes in an element of the result, or of what is stored.
    size: usize,
    phase: usize,
    /// The slot that the result goes to.
    slot: usize,
}

/// The running totals of a reduction whose row spans several tiles.
struct Accumulator {
    value: Value,
    /// The bytes in an element.
    size: usize,
    shape: Shape,
    /// Folds two sets of totals.
    merge: Compiled,
}

/// The steps of a kernel's body.
struct Template {
    steps: Vec<TileStep>,
    phases: Vec<Range<usize>>,
    accumulators: Vec<Accumulator>,
    /// The entries in a frame's table of views.
    values: usize,
    /// The shape and the element size of each slot.
    slots: Vec<(Shape, usize)>,
    /// The kernel's maps are the first places, each with its own shape. Each of the others is one
    /// of those over a wider shape.
    widened: Vec<(usize, Shape)>,
}

/// A kernel's body, ready to run on tiles.
pub struct Program {
    pub tiling: Tiling,
    /// The scratch memory that a [`Frame`] needs. It starts with the table of views.
    pub scratch_bytes: usize,
    template: Arc<Template>,
    /// Where in that memory each slot is.
    slots: SmallVec<[usize; 16]>,
    places: Vec<Place>,
    streams: Vec<prefetch::Stream>,
    scalar_count: usize,
}

impl Program {
    /// The bytes that [`Frame::save_totals`] writes.
    pub fn totals_bytes(&self) -> usize {
        self.template.accumulators.iter().map(|totals| self.bytes_of(totals)).sum()
    }

    fn bytes_of(&self, accumulator: &Accumulator) -> usize {
        self.tiling.capacity(accumulator.shape) * accumulator.size
    }

    /// The number of indices, if it adds rows that take no work to find. Threads can then each walk
    /// all the rows, and add those of their own indices.
    pub fn shareable_indices(&self) -> Option<usize> {
        let mut of_rows = self.template.steps.iter().filter(|step| step.shape == FULL);
        match of_rows.find(|step| !matches!(step.op, Op::Borrow { .. }))?.op {
            Op::AddRows { place, .. } => {
                let (stride, limit) = self.places[place].indexed;
                (stride != 0).then_some(limit)
            }
            _ => None,
        }
    }

    /// About how much memory it owns.
    pub fn bytes(&self) -> usize {
        let streams = self.streams.iter().map(prefetch::Stream::bytes).sum::<usize>();
        self.places.capacity() * size_of::<Place>() + size_of_val(&*self.slots) + streams
    }
}

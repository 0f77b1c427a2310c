//! The ways in which a backend can divide a kernel's work, as a policy sees them.

use serde::{Deserialize, Serialize};

/// Gives the position of the candidate to use. The first is the backend's own choice, and the
/// others are only worked out if they are taken from the iterator.
pub type ChooseTiles<'a> = &'a mut dyn FnMut(&mut dyn Iterator<Item = Tiles>) -> usize;

/// One legal way to divide a kernel into tiles, and those among threads. All give the same
/// results, but for the order of additions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tiles {
    /// For a matrix product or a convolution.
    Product(ProductTiles),
    /// For a pointwise kernel, a reduction or a scatter.
    Loop(LoopTiles),
}

/// The processor that a kernel is prepared for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Machine {
    /// The `f32` in a vector.
    pub lanes: usize,
    /// The threads that can share a kernel.
    pub threads: usize,
    /// The size of one core's L2 cache.
    pub cache_bytes: usize,
}

/// The blocks of a product. The left operand is read by rows, and the right in vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ProductTiles {
    /// The processor.
    pub machine: Machine,
    /// See [`Tiles::within`].
    pub flush_bytes: usize,
    /// The backend's estimate of its time.
    pub cycles: f32,
    /// That of the backend's own choice.
    pub first_cycles: f32,
    /// The product's batch, rows, columns and depth.
    pub sizes: [usize; 4],
    /// A block's rows, columns and depth.
    pub block: [usize; 3],
    /// How many tasks there are.
    pub tasks: usize,
    /// Whether threads share them.
    pub is_parallel: bool,
    /// The size that threads split, as a position in `sizes`.
    pub split: usize,
    /// Whether each operand is copied before it is multiplied.
    pub packs: [bool; 2],
    /// Whether that copy transposes the right one.
    pub transposes: bool,
    /// The estimated cycles to bring in an element of each operand.
    pub reading: [f32; 2],
    /// The elements in each operand.
    pub operands: [usize; 2],
    /// The step along the depth, in elements, of a left operand that is not copied.
    pub left_step: usize,
    /// The estimated cycles for an element of the epilogue.
    pub finishing: f32,
    /// How many arrays of the result's size the epilogue reads or writes.
    pub arrays: usize,
    /// Whether the result's columns lie side by side in memory.
    pub is_row_major: bool,
    /// Whether large operands, and the epilogue's large arrays, are fetched ahead.
    pub prefetches: [bool; 2],
}

/// The tiles of a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LoopTiles {
    /// The processor.
    pub machine: Machine,
    /// See [`Tiles::within`].
    pub flush_bytes: usize,
    /// The backend's estimate of the loop's time on one thread.
    pub cycles: f32,
    /// The points of the loop.
    pub points: usize,
    /// How many of them each result folds, or 1.
    pub folded: usize,
    /// How many times it goes over each row.
    pub sweeps: usize,
    /// Whether a tile's columns, rather than its rows, are folded.
    pub folds_columns: bool,
    /// The rows and columns of the tile that the backend would choose.
    pub first_tile: [usize; 2],
    /// The instructions of its body.
    pub instructions: usize,
    /// How many of its buffers have an element for every few points.
    pub arrays: usize,
    /// The bytes in all its buffers.
    pub bytes: usize,
    /// Whether it reads by an index.
    pub gathers: bool,
    /// Whether it writes by an index.
    pub scatters: bool,
    /// The most points in a tile, over those of the backend's own choice.
    pub tile_scale: f32,
    /// The most tasks. One task stays on the calling thread.
    pub tasks: usize,
    /// The same for the backend's own choice.
    pub first_tasks: usize,
    /// Whether large buffers are fetched a tile ahead.
    pub prefetches: bool,
}

impl Tiles {
    /// The same tiles, for a kernel of a flush whose values have about so many bytes in all. The
    /// more those are, the fewer of its operands are still in cache.
    #[must_use]
    pub fn within(mut self, bytes: usize) -> Tiles {
        let (Tiles::Product(ProductTiles { flush_bytes, .. })
        | Tiles::Loop(LoopTiles { flush_bytes, .. })) = &mut self;
        *flush_bytes = bytes;
        self
    }

    /// The backend's estimate of the cycles that all threads spend on the kernel.
    pub fn work(&self) -> f32 {
        match self {
            Tiles::Product(it) if it.is_parallel => it.cycles * it.machine.threads as f32,
            Tiles::Product(ProductTiles { cycles, .. }) | Tiles::Loop(LoopTiles { cycles, .. }) => {
                *cycles
            }
        }
    }
}

//! What one submission will hold, as plain data that another thread can encode.

use std::ops::Range;
use std::sync::Arc;

use crate::device::block::Block;
use crate::device::pipelines::Pipeline;

/// The first bytes of a block, or else all of it.
pub type Bound<'a> = (&'a Arc<Block>, Option<wgpu::BufferSize>);

/// Commands that follow a batch's dispatches.
pub type Epilogue = Box<dyn FnOnce(&mut wgpu::CommandEncoder) + Send>;

/// A storage binding of a dispatch.
#[derive(Clone, Copy)]
pub struct Use {
    /// A position in [`Batch::blocks`].
    pub block: usize,
    pub written: bool,
    pub size: Option<wgpu::BufferSize>,
}

pub struct Recorded {
    pub pipeline: Arc<Pipeline>,
    /// A part of [`Batch::uses`].
    pub uses: Range<usize>,
    /// Where its words start in the uniform buffer.
    pub offset: u32,
    pub grid: [u32; 3],
}

/// A small upload, which takes effect before all of its batch's dispatches.
pub struct Write {
    /// A position in [`Batch::blocks`].
    pub block: usize,
    pub offset: u64,
    pub bytes: Vec<u8>,
}

/// The queries in which a batch's pass notes when it began and ended.
pub struct Timestamps {
    pub queries: wgpu::QuerySet,
    pub beginning: Option<u32>,
    pub end: u32,
}

#[derive(Default)]
pub struct Batch {
    /// Batches count from 1.
    pub number: u64,
    /// Each block that a write or a dispatch uses, once.
    pub blocks: Vec<Arc<Block>>,
    pub writes: Vec<Write>,
    /// The bytes of those writes, and of the large ones that went straight to the queue.
    pub staged: usize,
    pub dispatches: Vec<Recorded>,
    pub uses: Vec<Use>,
    /// What the uniform buffer holds. The first word is kept for the serial number.
    pub words: Vec<i32>,
    /// About how long the dispatches take on a slow adapter.
    pub seconds: f64,
    /// Whether it ends by writing its serial number.
    pub is_stamped: bool,
    pub timestamps: Option<Timestamps>,
    pub epilogue: Option<Epilogue>,
    /// Whether the pool has given up blocks, whose bind groups must go after this batch.
    pub follows_eviction: bool,
    /// Whether to drop its commands without a word, as Metal does with work that it has killed.
    #[cfg(test)]
    pub is_lost: bool,
}

impl Batch {
    /// An empty batch, in which the words of a dispatch start at multiples of `alignment` words.
    pub fn new(number: u64, alignment: usize) -> Batch {
        Batch { number, words: vec![0; alignment], ..Default::default() }
    }

    /// Makes room for about so many dispatches, which costs less than growing to them.
    pub fn reserve(&mut self, dispatches: usize) {
        self.dispatches.reserve(dispatches);
        self.blocks.reserve(4 * dispatches);
        self.uses.reserve(8 * dispatches);
        self.words.reserve(128 * dispatches);
    }

    pub fn has_work(&self) -> bool {
        !self.dispatches.is_empty() || self.staged > 0
    }

    /// The position of a block in `blocks`, to which it is added if need be.
    pub fn position_of(&mut self, block: &Arc<Block>) -> usize {
        block.position_in(self.number).unwrap_or_else(|| {
            block.place(self.number, self.blocks.len());
            self.blocks.push(block.clone());
            self.blocks.len() - 1
        })
    }

    pub fn uses_of(&self, dispatch: usize) -> &[Use] {
        &self.uses[self.dispatches[dispatch].uses.clone()]
    }
}

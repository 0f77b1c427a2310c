//! One wgpu buffer, with what the stream and the bind groups need to know of it.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::IN_BROWSER;

/// A buffer on the device.
pub struct Block {
    pub raw: wgpu::Buffer,
    /// Unique among all blocks of the process, past and present.
    pub id: u64,
    /// The last batch that used the block, and its position among that batch's blocks. They change
    /// only under the stream's lock.
    batch: AtomicU64,
    position: AtomicUsize,
}

impl Block {
    pub fn new(raw: wgpu::Buffer) -> Block {
        static IDS: AtomicU64 = AtomicU64::new(0);
        Block { raw, id: IDS.fetch_add(1, Relaxed), batch: 0.into(), position: 0.into() }
    }

    pub fn place(&self, batch: u64, position: usize) {
        self.batch.store(batch, Relaxed);
        self.position.store(position, Relaxed);
    }

    /// Its position among the blocks of the latest batch, if that uses it.
    pub fn position_in(&self, batch: u64) -> Option<usize> {
        (self.batch.load(Relaxed) == batch).then(|| self.position.load(Relaxed))
    }
}

impl Drop for Block {
    /// A browser would keep the memory until it collects garbage. A batch holds its blocks until it
    /// has been submitted, and work that is in the queue outlives this.
    fn drop(&mut self) {
        if IN_BROWSER {
            self.raw.destroy();
        }
    }
}

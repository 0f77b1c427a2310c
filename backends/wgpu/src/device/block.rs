//! One wgpu buffer, with what the stream and the bind groups need to know of it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A buffer on the device.
pub struct Block {
    pub raw: wgpu::Buffer,
    /// Unique among all blocks of the process, past and present.
    pub id: u64,
    /// The last batch that used the block. It changes only under the stream's lock.
    batch: AtomicU64,
}

impl Block {
    pub fn new(raw: wgpu::Buffer) -> Block {
        static IDS: AtomicU64 = AtomicU64::new(0);
        Block { raw, id: IDS.fetch_add(1, Relaxed), batch: AtomicU64::new(0) }
    }

    pub fn use_in(&self, batch: u64) {
        self.batch.store(batch, Relaxed);
    }

    pub fn is_used_in(&self, batch: u64) -> bool {
        self.batch.load(Relaxed) == batch
    }
}

//! Scratch memory, which is kept from launch to launch.

use gradloom_kernel::BackendError;

use crate::memory::Block;

/// Scratch memory up to this size is kept for good.
const ALWAYS_KEPT_BYTES: usize = 8 << 20;
/// More is freed after this many launches in a row that had no use for it. To fault its pages in
/// again then adds a few hundredths at most to the time of those launches.
const PATIENCE: usize = 1 << 16;

/// A block that grows to what a launch needs.
pub struct Scratch {
    block: Block,
    needless_launches: usize,
}

impl Default for Scratch {
    fn default() -> Scratch {
        Scratch { block: Block::empty(), needless_launches: 0 }
    }
}

impl Scratch {
    pub fn start(&self) -> *mut u8 {
        self.block.start()
    }

    pub fn bytes(&self) -> usize {
        self.block.bytes()
    }

    /// Makes room for `bytes`, without keeping the contents.
    #[inline]
    pub fn reserve(&mut self, bytes: usize) -> Result<(), BackendError> {
        if self.bytes() > ALWAYS_KEPT_BYTES {
            let is_needless = bytes < self.bytes() / 4;
            self.needless_launches = if is_needless { self.needless_launches + 1 } else { 0 };
            if self.needless_launches > PATIENCE {
                *self = Scratch::default();
            }
        }
        if bytes > self.bytes() {
            let roomy = bytes.max(2 * self.bytes());
            self.block = Block::new(roomy).ok_or(BackendError::OutOfMemory(roomy))?;
        }
        Ok(())
    }
}

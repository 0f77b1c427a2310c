//! Copies the pieces of a [`Collect`] to its output.

use std::{ops::Range, sync::Arc};

use gradloom_kernel::{BackendError, Buffer, Collect, Launch, Routine, Scalar};

use crate::{
    memory::Memory,
    threads::{ScratchSize, ThreadPool},
};

/// The least bytes in one thread's part of the output. A copy of less takes a few microseconds.
const PART_BYTES: usize = 64 << 10;

pub struct Copies {
    pub collect: Arc<Collect>,
    pub thread_pool: Arc<ThreadPool>,
}

impl Launch for Copies {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        Routine::Collect(self.collect.clone()).verify_launch(buffers, params)?;
        let len = buffers[self.collect.sources.len()].numel();
        let parts = (len * self.collect.dtype.size() / PART_BYTES).min(self.thread_pool.threads());
        if parts < 2 {
            // SAFETY: the routine and the launch are verified.
            unsafe { self.copy(buffers, 0..len) };
            return Ok(());
        }
        let part_len = len.div_ceil(parts);
        self.thread_pool.launch(&[], &[], ScratchSize { each_thread: 0, shared: 0 }, |context| {
            context.run(parts, true, |tasks, _| {
                for part in tasks {
                    // SAFETY: as above, and no two parts overlap.
                    unsafe { self.copy(buffers, part * part_len..len.min((part + 1) * part_len)) };
                }
            });
        })
    }

    fn cycles_if_small(&self) -> Option<u32> {
        let bytes = self.collect.output_len() * self.collect.dtype.size();
        (bytes < 2 * PART_BYTES).then_some(bytes as u32 / 16)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.collect.pieces) + size_of_val(&*self.collect.sources)
    }
}

impl Copies {
    /// Writes some elements of the output.
    ///
    /// # Safety
    /// The buffers must fit the verified routine, and nothing else may use those elements.
    unsafe fn copy(&self, buffers: &[&Buffer], part: Range<usize>) {
        let start = |buffer: usize| buffers[buffer].memory::<Memory>().start();
        let (output, size) = (start(self.collect.sources.len()), self.collect.dtype.size());
        let mut at = 0;
        for run in self.collect.runs() {
            let (first, end) = (at.max(part.start), (at + run.len).min(part.end));
            if first < end {
                // SAFETY: the run lies in its source, which is not the output.
                unsafe {
                    let from = start(run.source).add((run.offset + first - at) * size);
                    output.add(first * size).copy_from_nonoverlapping(from, (end - first) * size);
                }
            }
            at += run.len;
        }
    }
}

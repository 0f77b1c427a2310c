//! Pooled device buffers, and transfers to and from them.

use std::ops::Range;

use gradloom_kernel::{BackendError, BufferSpec, Pool, Pooled};
use parking_lot::Mutex;
use smallvec::SmallVec;
use wgpu::BufferUsages;

use crate::device::Device;
use crate::device::block::Block;
use crate::device::mapping::Mapping;
use crate::device::stream::Stream;
use crate::plan::Target;

/// The most bytes in one transfer, which bounds its staging memory.
const MAX_TRANSFER: usize = 16 << 20;

/// Copies and writes start and end at multiples of this many bytes.
pub const WORD: usize = wgpu::COPY_BUFFER_ALIGNMENT as usize;

/// The memory of an array: one block, or several of one size if it is too large for a binding.
pub struct Pages {
    blocks: Blocks,
    /// The bytes in each block but the last.
    page_bytes: usize,
}

enum Blocks {
    Pooled(SmallVec<[Pooled<Block>; 1]>),
    Outside(Block),
}

impl Pages {
    /// One block, which is dropped with this.
    pub fn outside_pool(block: Block) -> Pages {
        Pages { page_bytes: block.raw.size() as usize, blocks: Blocks::Outside(block) }
    }

    pub fn block(&self, page: usize) -> &Block {
        match &self.blocks {
            Blocks::Pooled(blocks) => &blocks[page],
            Blocks::Outside(block) => block,
        }
    }

    /// Cuts a range of bytes that starts at a word into transfers: a block, the offset in it, and
    /// the part of the range.
    pub fn transfers(
        &self,
        range: Range<usize>,
    ) -> impl Iterator<Item = (&Block, usize, Range<usize>)> {
        let mut next = range.start;
        std::iter::from_fn(move || {
            let (start, offset) = (next, next % self.page_bytes);
            next = range.end.min(start + MAX_TRANSFER.min(self.page_bytes - offset));
            (start < next).then(|| (self.block(start / self.page_bytes), offset, start..next))
        })
    }

    /// Fills the array.
    pub fn upload(
        &self,
        device: &Device,
        stream: &Mutex<Stream>,
        bytes: &[u8],
    ) -> Result<(), BackendError> {
        for (block, offset, part) in self.transfers(0..bytes.len()) {
            let (words, rest) = bytes[part.clone()].split_at(part.len() / WORD * WORD);
            if !words.is_empty() {
                stream.lock().write(device, block, offset, words)?;
            }
            if !rest.is_empty() {
                let mut last = [0; WORD];
                last[..rest.len()].copy_from_slice(rest);
                stream.lock().write(device, block, offset + words.len(), &last)?;
            }
        }
        Ok(())
    }
}

/// The buffers of a device.
pub struct Memory {
    /// A steady loop gets the same blocks at each step, and so needs no new bind groups.
    pub blocks: Pool<Block>,
    /// Buffers that the host can map, for downloads.
    pub readable: Pool<wgpu::Buffer>,
}

impl Memory {
    pub fn new() -> Memory {
        Memory { blocks: Pool::in_order(), readable: Pool::default() }
    }

    pub fn take(
        &self,
        device: &Device,
        stream: &Mutex<Stream>,
        target: Target,
        spec: BufferSpec,
    ) -> Result<Pages, BackendError> {
        target.require_room(spec)?;
        let bytes = spec.len.max(1).saturating_mul(spec.dtype.size());
        let page_bytes = target.page_len(spec).map_or(target.block_bytes, |_| target.page_bytes());
        let block = |start| self.take_block(device, stream, target, page_bytes.min(bytes - start));
        let blocks = (0..bytes).step_by(page_bytes).map(block);
        let blocks = blocks.collect::<Option<_>>().ok_or(BackendError::OutOfMemory(bytes));
        Ok(Pages { blocks: Blocks::Pooled(device.check().and(blocks)?), page_bytes })
    }

    fn take_block(
        &self,
        device: &Device,
        stream: &Mutex<Stream>,
        target: Target,
        bytes: usize,
    ) -> Option<Pooled<Block>> {
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
        let create =
            |bytes: usize| device.buffer(bytes.min(target.block_bytes), usage).map(Block::new);
        let evictions = self.blocks.evictions();
        let block = self.take_from(&self.blocks, device, stream, bytes, create);
        // An evicted block's memory is freed only once no bind group holds it.
        if self.blocks.evictions() != evictions {
            stream.lock().bind_groups.clear();
        }
        block
    }

    /// Takes from a pool. If memory is short, frees all that is idle and tries once more.
    fn take_from<T>(
        &self,
        pool: &Pool<T>,
        device: &Device,
        stream: &Mutex<Stream>,
        bytes: usize,
        create: impl Fn(usize) -> Option<T>,
    ) -> Option<Pooled<T>> {
        pool.take(bytes, &create).ok().or_else(|| {
            self.blocks.empty();
            self.readable.empty();
            // Bind groups and pending work hold on to buffers too.
            stream.lock().bind_groups.clear();
            stream.lock().submit(device).ok()?;
            device.wait(None).ok()?;
            pool.take(bytes, &create).ok()
        })
    }

    /// Reads some bytes of an array, after all that has been recorded.
    pub async fn download(
        &self,
        device: &Device,
        stream: &Mutex<Stream>,
        pages: &Pages,
        range: Range<usize>,
    ) -> Result<Vec<u8>, BackendError> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(range.len()).map_err(|_| BackendError::OutOfMemory(range.len()))?;
        for (block, offset, Range { start, end }) in
            pages.transfers(range.start / WORD * WORD..range.end)
        {
            let len = (end - start).next_multiple_of(WORD);
            let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
            let create = |bytes| device.buffer(bytes, usage);
            let readable = self.take_from(&self.readable, device, stream, len, create);
            let readable = device.check().and(readable.ok_or(BackendError::OutOfMemory(len)))?;
            let submission = stream.lock().submit_with(device, |encoder| {
                encoder.copy_buffer_to_buffer(&block.raw, offset as u64, &readable, 0, len as u64);
            })?;
            stream.lock().expect_idle();
            let mapping = Mapping::start(&readable);
            device.wait(submission)?;
            let mapped = mapping.done().await;
            device.check_async().await?;
            let view = mapped.and_then(|()| mapping.view()).map_err(|cause| device.fail(cause))?;
            bytes.extend_from_slice(&view[range.start.saturating_sub(start)..end - start]);
        }
        Ok(bytes)
    }
}

//! Pooled device buffers, and transfers to and from them.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use gradloom_kernel::{BackendError, BufferSpec, Pool, Pooled};
use smallvec::SmallVec;
use wgpu::BufferUsages;

use crate::device::Device;
use crate::device::block::Block;
use crate::device::mapping::Mapping;
use crate::device::stream::{HEADER_BYTES, Stream, WORD};
use crate::plan::Target;

/// The most bytes in one transfer, which bounds its staging memory.
const MAX_TRANSFER: usize = 16 << 20;

/// A read spins for this long before it sleeps, by when waking late matters little.
const READ_SPIN: Duration = Duration::from_millis(4);

/// A block up to this size is not reused within a batch, where that would make kernels wait for each
/// other. A kernel that writes more keeps a GPU busy alone.
const SMALL_BLOCK: usize = 4 << 20;

/// The memory of an array: one block, or several of one size if it is too large for a binding.
pub struct Pages {
    blocks: Blocks,
    /// The bytes in each block but the last.
    page_bytes: usize,
}

enum Blocks {
    Pooled(SmallVec<[Pooled<Arc<Block>>; 1]>),
    Outside(Arc<Block>),
}

impl Pages {
    /// One block, which is dropped with this.
    pub fn outside_pool(block: Block) -> Pages {
        Pages { page_bytes: block.raw.size() as usize, blocks: Blocks::Outside(block.into()) }
    }

    pub fn block(&self, page: usize) -> &Arc<Block> {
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
    ) -> impl Iterator<Item = (&Arc<Block>, usize, Range<usize>)> {
        let mut next = range.start;
        std::iter::from_fn(move || {
            let (start, offset) = (next, next % self.page_bytes);
            next = range.end.min(start + MAX_TRANSFER.min(self.page_bytes - offset));
            (start < next).then(|| (self.block(start / self.page_bytes), offset, start..next))
        })
    }

    /// Fills the array.
    pub fn upload(&self, stream: &Stream, bytes: &[u8]) -> Result<(), BackendError> {
        self.transfers(0..bytes.len())
            .try_for_each(|(block, offset, part)| stream.write(block, offset as u64, &bytes[part]))
    }
}

/// Some bytes on their way from a block to the host.
struct Transfer {
    /// The position of their array among those of the download.
    array: usize,
    from: wgpu::Buffer,
    offset: usize,
    /// How many bytes are copied, in whole words, and those of them that were asked for.
    len: usize,
    wanted: Range<usize>,
}

/// The buffers of a device.
pub struct Memory {
    /// A steady loop gets the same blocks at each step, and so needs no new bind groups.
    pub blocks: Pool<Arc<Block>>,
    /// Buffers that the host can map, for downloads.
    pub readable: Pool<wgpu::Buffer>,
}

impl Memory {
    pub fn new(device: &Device) -> Memory {
        // Elsewhere an allocation succeeds when the GPU's memory is full, and the system pages.
        let info = device.raw.adapter_info();
        let refuses = info.backend == wgpu::Backend::Vulkan
            && info.device_type == wgpu::DeviceType::DiscreteGpu
            && !cfg!(windows);
        let blocks = if refuses { Pool::in_order() } else { Pool::in_order().with_budget() };
        Memory { blocks, readable: Pool::default() }
    }

    pub fn take(
        &self,
        device: &Device,
        stream: &Stream,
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
        stream: &Stream,
        target: Target,
        bytes: usize,
    ) -> Option<Pooled<Arc<Block>>> {
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
        let create = |bytes: usize| {
            device.buffer(bytes.min(target.block_bytes), usage).map(|raw| Block::new(raw).into())
        };
        // A software adapter runs one kernel at a time, and gains from a block that is in cache.
        let avoids_reuse = bytes <= SMALL_BLOCK && !target.software;
        let is_busy = |block: &Arc<Block>| avoids_reuse && stream.is_recorded(block);
        let evictions = self.blocks.evictions();
        let take = || self.blocks.take_unless(bytes, is_busy, create).ok();
        let block = self.with_room(device, stream, take);
        if self.blocks.evictions() != evictions {
            stream.note_eviction();
        }
        block
    }

    /// Takes from a pool. If memory is short, frees all that is idle and tries once more.
    fn with_room<T>(
        &self,
        device: &Device,
        stream: &Stream,
        take: impl Fn() -> Option<T>,
    ) -> Option<T> {
        take().or_else(|| {
            self.blocks.empty();
            self.readable.empty();
            // Bind groups and pending work hold on to buffers too.
            stream.note_eviction();
            stream.submit().ok()?;
            device.wait(None).ok()?;
            take()
        })
    }

    /// Reads a range of bytes of each array, after all that has been recorded. With no array, it
    /// only waits.
    pub async fn download(
        &self,
        device: &Device,
        stream: &Stream,
        arrays: &[(&Pages, Range<usize>)],
    ) -> Result<Vec<Vec<u8>>, BackendError> {
        let (mut all, mut round, mut round_len) = (Vec::new(), Vec::new(), 0);
        for (array, (pages, range)) in arrays.iter().enumerate() {
            all.push(Vec::new());
            let reserved = all[array].try_reserve_exact(range.len());
            reserved.map_err(|_| BackendError::OutOfMemory(range.len()))?;
            for (block, offset, part) in pages.transfers(range.start / WORD * WORD..range.end) {
                let len = part.len().next_multiple_of(WORD);
                if round_len + len > MAX_TRANSFER {
                    self.read(device, stream, std::mem::take(&mut round), &mut all).await?;
                    round_len = 0;
                }
                let wanted = range.start.saturating_sub(part.start)..part.len();
                round.push(Transfer { array, from: block.raw.clone(), offset, len, wanted });
                round_len += len;
            }
        }
        self.read(device, stream, round, &mut all).await.map(|()| all)
    }

    /// Makes transfers in one submission, and appends their bytes to their arrays.
    async fn read(
        &self,
        device: &Device,
        stream: &Stream,
        transfers: Vec<Transfer>,
        arrays: &mut [Vec<u8>],
    ) -> Result<(), BackendError> {
        let len = HEADER_BYTES + transfers.iter().map(|it| it.len).sum::<usize>();
        let create = |bytes| device.buffer(bytes, BufferUsages::MAP_READ | BufferUsages::COPY_DST);
        let readable = self.with_room(device, stream, || self.readable.take(len, create).ok());
        let readable = device.check().and(readable.ok_or(BackendError::OutOfMemory(len)))?;
        let (mut copies, mut places, mut end) = (Vec::new(), Vec::new(), HEADER_BYTES);
        for Transfer { array, from, offset, len, wanted } in transfers {
            copies.push((from, [offset, end, len].map(|bytes| bytes as u64)));
            places.push((array, end + wanted.start..end + wanted.end));
            end += len;
        }
        let receipt = stream.read(&readable, move |encoder, readable| {
            for (from, [offset, place, len]) in copies {
                encoder.copy_buffer_to_buffer(&from, offset, readable, place, len);
            }
        })?;
        let mapping = Mapping::start(&readable);
        let is_over = || device.poll(wgpu::PollType::Poll).is_err() || mapping.is_answered();
        device.spin_until(READ_SPIN, is_over);
        match mapping.is_answered() {
            // It may have been refused at once, and only a poll tells a user of the device's loss.
            true => device.poll(wgpu::PollType::Poll)?,
            false => device.wait(receipt.submission.clone())?,
        }
        let mapped = mapping.done().await;
        device.check_async().await?;
        let view = mapped.and_then(|()| mapping.view()).map_err(|cause| device.fail(cause))?;
        stream.confirm(&receipt, &view)?;
        places.into_iter().for_each(|(array, place)| arrays[array].extend_from_slice(&view[place]));
        Ok(())
    }
}

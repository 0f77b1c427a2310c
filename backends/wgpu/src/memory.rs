//! Pooled device buffers, and transfers to and from them.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Poll, Waker};

use gradloom_kernel::{BackendError, BufferSpec, Pool, Pooled};
use parking_lot::Mutex;
use wgpu::BufferUsages;

use crate::device::Device;
use crate::plan::{MAX_COUNT, require_supported};
use crate::stream::Stream;

/// Transfers go in pieces of at most this many bytes, which bounds their staging memory.
const PIECE: usize = 16 << 20;

/// Copies and writes start and end at multiples of this many bytes.
const WORD: usize = wgpu::COPY_BUFFER_ALIGNMENT as usize;

/// A buffer on the device.
pub struct Block {
    pub raw: wgpu::Buffer,
    /// The last batch that used the block. It changes only under the stream's lock.
    batch: AtomicU64,
}

impl Block {
    pub fn use_in(&self, batch: u64) -> &wgpu::Buffer {
        self.batch.store(batch, Relaxed);
        &self.raw
    }

    pub fn is_used_in(&self, batch: u64) -> bool {
        self.batch.load(Relaxed) == batch
    }
}

/// The buffers of a device.
#[derive(Default)]
pub struct Memory {
    pub blocks: Pool<Block>,
    /// Buffers that the host can map, for downloads.
    pub readable: Pool<wgpu::Buffer>,
}

/// The bytes in the largest buffer that a shader can bind, in whole quads of any type.
fn largest_block(device: &Device) -> usize {
    let limits = &device.limits;
    // Shaders compute byte offsets in 32 bits.
    let bytes = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
    bytes.min(u32::MAX.into()) as usize / 64 * 64
}

/// The size of a buffer in bytes, if the device can hold it.
pub fn bytes_of(device: &Device, spec: BufferSpec) -> Result<usize, BackendError> {
    require_supported(spec.dtype)?;
    let most = (largest_block(device) / spec.dtype.size()).min(MAX_COUNT);
    if spec.len > most {
        return Err(BackendError::Unsupported(format!(
            "a buffer of {} {} elements is past this wgpu device's limit of {most} ({} MiB): split \
             the tensor, or use the CPU device",
            spec.len,
            spec.dtype,
            (most * spec.dtype.size()) >> 20,
        )));
    }
    Ok(spec.len * spec.dtype.size())
}

impl Memory {
    pub fn take(&self, device: &Device, spec: BufferSpec) -> Result<Pooled<Block>, BackendError> {
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
        let block = self.blocks.take(bytes_of(device, spec)?, |bytes| {
            let raw = device.buffer(bytes.min(largest_block(device)), usage)?;
            Some(Block { raw, batch: AtomicU64::new(0) })
        });
        device.check().and(block)
    }

    /// Reads some bytes of a block, after all that has been recorded.
    pub async fn download(
        &self,
        device: &Device,
        stream: &Mutex<Stream>,
        block: &Block,
        range: Range<usize>,
    ) -> Result<Vec<u8>, BackendError> {
        let mut bytes = Vec::with_capacity(range.len());
        for start in (range.start / WORD * WORD..range.end).step_by(PIECE) {
            let end = range.end.min(start + PIECE);
            let len = (end - start).next_multiple_of(WORD);
            let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
            let readable = self.readable.take(len, |bytes| device.buffer(bytes, usage));
            let readable = device.check().and(readable)?;
            let submission = stream.lock().submit_with(device, |encoder| {
                encoder.copy_buffer_to_buffer(&block.raw, start as u64, &readable, 0, len as u64);
            })?;
            let mapping = Mapping::start(&readable);
            device.wait(submission)?;
            let view = mapping.view().await;
            let view = device.check().and(view)?;
            bytes.extend_from_slice(&view[range.start.saturating_sub(start)..end - start]);
        }
        Ok(bytes)
    }
}

/// Fills the start of a block.
pub fn upload(
    device: &Device,
    stream: &Mutex<Stream>,
    block: &Block,
    bytes: &[u8],
) -> Result<(), BackendError> {
    let (words, rest) = bytes.split_at(bytes.len() / WORD * WORD);
    for (number, piece) in words.chunks(PIECE).enumerate() {
        stream.lock().write(device, block, number * PIECE, piece)?;
    }
    if !rest.is_empty() {
        let mut last = [0; WORD];
        last[..rest.len()].copy_from_slice(rest);
        stream.lock().write(device, block, words.len(), &last)?;
    }
    Ok(())
}

#[derive(Default)]
struct Answer {
    result: Option<Result<(), wgpu::BufferAsyncError>>,
    waker: Option<Waker>,
}

/// A request to map a buffer. Dropping it unmaps the buffer, even if the read was abandoned, so
/// the pool never hands out a mapped one.
struct Mapping<'a> {
    buffer: &'a wgpu::Buffer,
    answer: Arc<Mutex<Answer>>,
}

impl Mapping<'_> {
    fn start(buffer: &wgpu::Buffer) -> Mapping<'_> {
        let answer = Arc::new(Mutex::new(Answer::default()));
        let shared = answer.clone();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| {
            shared.lock().result = Some(result);
            let waker = shared.lock().waker.take();
            waker.into_iter().for_each(Waker::wake);
        });
        Mapping { buffer, answer }
    }

    async fn view(&self) -> Result<wgpu::BufferView, BackendError> {
        let answered = std::future::poll_fn(|context| {
            let mut answer = self.answer.lock();
            answer.waker = Some(context.waker().clone());
            answer.result.take().map_or(Poll::Pending, Poll::Ready)
        });
        let failed = |error: &dyn std::error::Error| {
            BackendError::Unavailable(format!("cannot read from the wgpu device: {error}"))
        };
        answered.await.map_err(|error| failed(&error))?;
        self.buffer.get_mapped_range(..).map_err(|error| failed(&error))
    }
}

impl Drop for Mapping<'_> {
    fn drop(&mut self) {
        self.buffer.unmap();
    }
}

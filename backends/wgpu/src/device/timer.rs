//! Times launches by the device's own clock.

use std::time::Duration;

use gradloom_kernel::{BackendError, Launches};
use wgpu::BufferUsages;

use crate::IN_BROWSER;
use crate::device::Device;
use crate::device::block::Block;
use crate::device::context::Context;
use crate::device::memory::Pages;
use crate::device::stream::Timer;

/// Whether a device has timestamps, and can wait for them.
pub fn can_time(device: &Device) -> bool {
    !IN_BROWSER && device.raw.features().contains(wgpu::Features::TIMESTAMP_QUERY)
}

/// The time from the start of the first dispatch in `work` to the end of the last. What other
/// threads launch meanwhile is timed with it.
pub fn time(context: &Context, work: Launches<'_>) -> Result<Duration, BackendError> {
    const BYTES: usize = 2 * wgpu::QUERY_SIZE as usize;
    let Context { device, memory, stream, .. } = context;
    let descriptor =
        wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
    let (queries, error) = device.attempt(|raw| raw.create_query_set(&descriptor));
    let resolved = device.buffer(BYTES, BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC);
    let resolved = resolved.filter(|_| error.is_none()).ok_or(BackendError::OutOfMemory(BYTES))?;
    let _timing = context.timing.lock();
    stream.lock().time(device, Some(Timer { queries, started: false }))?;
    let outcome = work();
    let timer = stream.lock().time(device, None)?.filter(|timer| timer.started);
    outcome?;
    let Some(Timer { queries, .. }) = timer else { return Ok(Duration::ZERO) };
    stream
        .lock()
        .submit_with(device, |encoder| encoder.resolve_query_set(&queries, 0..2, &resolved, 0))?;
    let pages = Pages::outside_pool(Block::new(resolved));
    let bytes = pollster::block_on(memory.download(device, stream, &pages, 0..BYTES))?;
    let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(&bytes);
    let nanos = end.saturating_sub(start) as f64 * f64::from(device.queue.get_timestamp_period());
    Ok(Duration::from_nanos(nanos as u64))
}

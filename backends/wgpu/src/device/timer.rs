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

/// The time that the dispatches in `work` take. What other threads launch meanwhile is timed with
/// it. It is zero if the clock has given no sound answer.
pub fn time(context: &Context, work: Launches<'_>) -> Result<Duration, BackendError> {
    const BYTES: usize = (Timer::QUERIES * wgpu::QUERY_SIZE) as usize;
    let Context { device, memory, stream, .. } = context;
    let (ty, count) = (wgpu::QueryType::Timestamp, Timer::QUERIES);
    let descriptor = wgpu::QuerySetDescriptor { label: None, ty, count };
    let (queries, error) = device.attempt(|raw| raw.create_query_set(&descriptor));
    let resolved = device.buffer(BYTES, BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC);
    let resolved = resolved.filter(|_| error.is_none()).ok_or(BackendError::OutOfMemory(BYTES))?;
    let _timing = context.timing.lock();
    stream.time(Some(Timer { queries, used: 0 }))?;
    let outcome = work();
    let timer = stream.time(None)?.filter(|timer| timer.used > 0);
    outcome?;
    let Some(Timer { queries, used }) = timer else { return Ok(Duration::ZERO) };
    // Metal's samples are ready only once their pass has completed.
    device.wait(None)?;
    let mut encoder = device.raw.create_command_encoder(&Default::default());
    encoder.resolve_query_set(&queries, 0..used, &resolved, 0);
    device.queue.submit([encoder.finish()]);
    let pages = Pages::outside_pool(Block::new(resolved));
    let all = [(&pages, 0..(used * wgpu::QUERY_SIZE) as usize)];
    let bytes = pollster::block_on(memory.download(device, stream, &all))?;
    let stamps = bytes[0].chunks(size_of::<[u64; 2]>()).map(bytemuck::pod_read_unaligned);
    let nanos = ticks(stamps).unwrap_or(0) as f64 * f64::from(device.queue.get_timestamp_period());
    Ok(Duration::from_nanos(nanos as u64))
}

/// The length of passes that began and ended at these times. WebGPU gives 0 for a query that was not
/// written, and lets the clock be reset at any moment.
fn ticks(mut passes: impl Iterator<Item = [u64; 2]>) -> Option<u64> {
    passes.try_fold(0u64, |sum, [start, end]| {
        sum.checked_add(end.checked_sub(start).filter(|_| start != 0)?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_sound_timestamps_give_a_time() {
        assert_eq!(ticks([[10, 15], [100, 102]].into_iter()), Some(7));
        for unsound in [[0, 500], [500, 0], [500, 20]] {
            assert_eq!(ticks([[10, 15], unsound].into_iter()), None);
        }
    }
}

//! Gathers dispatches into batches, and submits them in order.

use std::collections::VecDeque;

use gradloom_kernel::BackendError;

use crate::device::Device;
use crate::device::bind_groups::{BindGroups, Bound};
use crate::device::block::Block;
use crate::device::pipelines::Layout;

/// The dispatches in the first batch after a read, which is short so that the idle device starts
/// soon. Later ones double, up to a length that spreads the cost of a submission.
const FIRST_BATCH: usize = 16;
const LONGEST_BATCH: usize = 128;

/// The host waits rather than run further ahead than this many submissions.
const MAX_IN_FLIGHT: usize = 64;

/// The most bytes of uploads that are staged before the host waits for them. Running out of
/// staging memory loses the device.
const MAX_STAGED: usize = 256 << 20;
/// Each upload holds a staging buffer, however small it is, until a submission has run it.
const MAX_WRITES: usize = 256;

const UNIFORM_BYTES: usize = 64 << 10;

struct Recorded {
    pipeline: wgpu::ComputePipeline,
    bindings: wgpu::BindGroup,
    /// Where its words start in the uniform buffer.
    offset: u32,
    grid: [u32; 3],
}

/// The two timestamps around a run of passes.
pub struct Timer {
    pub queries: wgpu::QuerySet,
    pub started: bool,
}

impl Timer {
    /// What the next pass writes.
    pub fn writes(&mut self) -> wgpu::ComputePassTimestampWrites<'_> {
        wgpu::ComputePassTimestampWrites {
            beginning_of_pass_write_index: (!std::mem::replace(&mut self.started, true))
                .then_some(0),
            end_of_pass_write_index: Some(1),
            query_set: &self.queries,
        }
    }
}

/// The batch being recorded, and the submissions before it.
pub struct Stream {
    dispatches: Vec<Recorded>,
    /// How many dispatches fill this batch.
    batch_len: usize,
    pub bind_groups: BindGroups,
    timer: Option<Timer>,
    /// The batch's uniform words. They are written just before it is submitted, which the queue
    /// orders after all earlier batches, so one buffer serves them all.
    words: Vec<i32>,
    uniforms: wgpu::Buffer,
    /// The number of the batch being recorded, from 1.
    batch: u64,
    /// Bytes uploaded for this batch.
    staged: usize,
    /// The number of those uploads.
    writes: usize,
    /// The latest submissions, each with the bytes that it staged.
    in_flight: VecDeque<(wgpu::SubmissionIndex, usize)>,
}

impl Stream {
    pub fn new(device: &Device) -> Result<Stream, BackendError> {
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let uniforms = device.buffer(UNIFORM_BYTES, usage);
        Ok(Stream {
            dispatches: Vec::new(),
            batch_len: FIRST_BATCH,
            bind_groups: BindGroups::new(),
            timer: None,
            words: Vec::new(),
            uniforms: uniforms.ok_or(BackendError::OutOfMemory(UNIFORM_BYTES))?,
            batch: 1,
            staged: 0,
            writes: 0,
            in_flight: VecDeque::new(),
        })
    }

    /// Records a dispatch.
    pub fn dispatch(
        &mut self,
        device: &Device,
        (pipeline, layout): (&wgpu::ComputePipeline, &Layout),
        words: impl ExactSizeIterator<Item = i32>,
        blocks: &[Bound],
        grid: [u32; 3],
    ) -> Result<(), BackendError> {
        let bytes = 4 * words.len();
        if 4 * self.words.len() + bytes > UNIFORM_BYTES {
            self.submit(device)?;
        }
        let (offset, size) = (4 * self.words.len() as u32, wgpu::BufferSize::new(bytes as u64));
        let alignment = device.limits.min_uniform_buffer_offset_alignment as usize;
        self.words.extend(words);
        self.words.resize(self.words.len().next_multiple_of(alignment / 4), 0);
        blocks.iter().for_each(|(block, _)| block.use_in(self.batch));
        let uniforms = wgpu::BufferBinding { buffer: &self.uniforms, offset: 0, size };
        let bindings = self.bind_groups.get(device, layout, uniforms, blocks);
        self.dispatches.push(Recorded { pipeline: pipeline.clone(), bindings, offset, grid });
        if self.dispatches.len() < self.batch_len || self.is_timed() {
            return device.check();
        }
        self.batch_len = LONGEST_BATCH.min(2 * self.batch_len);
        self.submit(device)
    }

    /// Times the dispatches from here on with this timer, and gives back the one before.
    pub fn time(
        &mut self,
        device: &Device,
        timer: Option<Timer>,
    ) -> Result<Option<Timer>, BackendError> {
        let submitted = self.submit(device);
        let earlier = std::mem::replace(&mut self.timer, timer);
        submitted.map(|()| earlier)
    }

    pub fn is_timed(&self) -> bool {
        self.timer.is_some()
    }

    /// Notes that the host is about to wait for all that has been submitted. The device will then
    /// be idle, so the next batch is a short one.
    pub fn expect_idle(&mut self) {
        self.batch_len = FIRST_BATCH;
    }

    /// Writes whole words to a block, after all that has been recorded.
    pub fn write(
        &mut self,
        device: &Device,
        block: &Block,
        offset: usize,
        bytes: &[u8],
    ) -> Result<(), BackendError> {
        // The queue runs a write before all of the pending batch, whose dispatches may still need
        // the block's old contents.
        if block.is_used_in(self.batch)
            || self.writes == MAX_WRITES
            || self.staged + bytes.len() > MAX_STAGED / 4
        {
            self.submit(device)?;
        }
        device.queue.write_buffer(&block.raw, offset as u64, bytes);
        self.staged += bytes.len();
        self.writes += 1;
        device.check()
    }

    /// Submits the batch, unless it is empty.
    pub fn submit(&mut self, device: &Device) -> Result<(), BackendError> {
        if self.dispatches.is_empty() && self.staged == 0 {
            return device.check();
        }
        self.submit_with(device, |_| {}).map(drop)
    }

    /// Submits the batch, followed by some more commands.
    pub fn submit_with(
        &mut self,
        device: &Device,
        more: impl FnOnce(&mut wgpu::CommandEncoder),
    ) -> Result<Option<wgpu::SubmissionIndex>, BackendError> {
        let mut encoder = device.raw.create_command_encoder(&Default::default());
        if !self.dispatches.is_empty() {
            device.queue.write_buffer(&self.uniforms, 0, bytemuck::cast_slice(&self.words));
            self.words.clear();
            let timestamp_writes = self.timer.as_mut().map(Timer::writes);
            let mut pass = encoder
                .begin_compute_pass(&wgpu::ComputePassDescriptor { label: None, timestamp_writes });
            for Recorded { pipeline, bindings, offset, grid } in self.dispatches.drain(..) {
                pass.set_pipeline(&pipeline);
                pass.set_bind_group(0, &bindings, &[offset]);
                pass.dispatch_workgroups(grid[0], grid[1], grid[2]);
            }
        }
        more(&mut encoder);
        let submission = device.queue.submit([encoder.finish()]);
        (self.batch, self.writes) = (self.batch + 1, 0);
        let staged = std::mem::take(&mut self.staged);
        self.in_flight.extend(submission.clone().map(|submission| (submission, staged)));
        while self.in_flight.len() > MAX_IN_FLIGHT
            || self.in_flight.iter().map(|(_, staged)| staged).sum::<usize>() > MAX_STAGED
        {
            device.wait(self.in_flight.pop_front().map(|(oldest, _)| oldest))?;
        }
        device.check().map(|()| submission)
    }

    /// How many submissions have been made.
    #[cfg(test)]
    pub fn submissions(&self) -> u64 {
        self.batch - 1
    }
}

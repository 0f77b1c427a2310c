//! Turns a batch into wgpu's commands, and submits them.

use std::collections::VecDeque;

use gradloom_kernel::{BackendError, QueueCounts};
use wgpu::BufferUsages;

use super::batch::{Batch, Timestamps};
use super::bind_groups::BindGroups;
use super::order::order;
use super::stamp::Stamp;
use super::{MAX_STAGED, UNIFORM_BYTES};
use crate::device::Device;

/// Submitting waits rather than run further ahead of the device than this many submissions.
const MAX_IN_FLIGHT: usize = 64;

pub struct Encoder {
    /// A batch's words are written just before it is submitted, which the queue orders after all
    /// earlier batches, so one buffer serves them all.
    uniforms: wgpu::Buffer,
    pub stamp: Stamp,
    pub bind_groups: BindGroups,
    /// The latest submissions, each with the bytes that it staged.
    in_flight: VecDeque<(wgpu::SubmissionIndex, usize)>,
    dispatches: u64,
    barriers: u64,
    submissions: u64,
}

impl Encoder {
    pub fn new(device: &Device) -> Result<Encoder, BackendError> {
        let uniforms = device.buffer(UNIFORM_BYTES, BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        let uniforms = uniforms.ok_or(BackendError::OutOfMemory(UNIFORM_BYTES))?;
        Ok(Encoder {
            stamp: Stamp::new(device, &uniforms)?,
            uniforms,
            bind_groups: BindGroups::new(),
            in_flight: VecDeque::new(),
            dispatches: 0,
            barriers: 0,
            submissions: 0,
        })
    }

    pub fn counts(&self) -> QueueCounts {
        let Encoder { dispatches, barriers, submissions, .. } = *self;
        QueueCounts { dispatches, barriers, submissions, bind_groups: self.bind_groups.created }
    }

    pub fn latest_submission(&self) -> Option<wgpu::SubmissionIndex> {
        self.in_flight.back().map(|(submission, _)| submission.clone())
    }

    /// A failure stops the device, which the next call of anything reports.
    pub fn submit(&mut self, device: &Device, mut batch: Batch) {
        if device.check().is_ok() && (batch.is_stamped || batch.epilogue.is_some()) {
            let commands = Some(self.encode(device, &mut batch));
            #[cfg(test)]
            let commands = commands.filter(|_| !batch.is_lost);
            let submission = device.queue.submit(commands);
            self.submissions += 1;
            self.in_flight.extend(submission.map(|submission| (submission, batch.staged)));
        }
        if batch.follows_eviction {
            drop(batch);
            self.bind_groups.sweep();
        }
        while self.in_flight.len() > MAX_IN_FLIGHT
            || self.in_flight.iter().map(|(_, staged)| staged).sum::<usize>() > MAX_STAGED
        {
            _ = device.wait(self.in_flight.pop_front().map(|(oldest, _)| oldest));
        }
    }

    fn encode(&mut self, device: &Device, batch: &mut Batch) -> wgpu::CommandBuffer {
        for write in &batch.writes {
            device.queue.write_buffer(&batch.blocks[write.block].raw, write.offset, &write.bytes);
        }
        let mut encoder = device.raw.create_command_encoder(&Default::default());
        if batch.is_stamped {
            device.queue.write_buffer(&self.uniforms, 0, bytemuck::cast_slice(&batch.words));
            let timestamp_writes = batch.timestamps.as_ref().map(timestamp_writes);
            let mut pass = encoder
                .begin_compute_pass(&wgpu::ComputePassDescriptor { label: None, timestamp_writes });
            self.dispatch_all(device, batch, &mut pass);
            // The stamp would add to the time of a small kernel.
            if batch.timestamps.is_some() {
                drop(pass);
                pass = encoder.begin_compute_pass(&Default::default());
            }
            self.stamp.write(&mut pass);
        }
        if let Some(epilogue) = batch.epilogue.take() {
            epilogue(&mut encoder);
        }
        encoder.finish()
    }

    fn dispatch_all(&mut self, device: &Device, batch: &Batch, pass: &mut wgpu::ComputePass) {
        for turn in order(batch.dispatches.len(), |it| batch.uses_of(it), batch.blocks.len()) {
            if !turn.readable.is_empty() {
                let transition = |&block: &usize| wgpu::BufferTransition {
                    buffer: &batch.blocks[block].raw,
                    state: wgpu::BufferUses::STORAGE_READ_ONLY,
                };
                pass.transition_resources(turn.readable.iter().map(transition), std::iter::empty());
            }
            let recorded = &batch.dispatches[turn.dispatch];
            pass.set_pipeline(recorded.pipeline.raw());
            self.bind_groups.bind(device, &self.uniforms, pass, (batch, turn.dispatch));
            pass.dispatch_workgroups(recorded.grid[0], recorded.grid[1], recorded.grid[2]);
            self.dispatches += 1;
            self.barriers += u64::from(turn.waits);
        }
    }
}

fn timestamp_writes(timestamps: &Timestamps) -> wgpu::ComputePassTimestampWrites<'_> {
    wgpu::ComputePassTimestampWrites {
        query_set: &timestamps.queries,
        beginning_of_pass_write_index: timestamps.beginning,
        end_of_pass_write_index: Some(timestamps.end),
    }
}

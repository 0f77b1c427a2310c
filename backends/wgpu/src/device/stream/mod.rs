//! Gathers dispatches and uploads into batches, which become submissions in the same order.

mod batch;
mod bind_groups;
mod encoder;
mod order;
mod stamp;
mod submitter;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use gradloom_kernel::{BackendError, QueueCounts};
use parking_lot::Mutex;

pub use self::batch::Bound;
use self::batch::{Batch, Recorded, Timestamps, Use, Write};
use self::encoder::Encoder;
use self::submitter::Submitter;
use crate::device::Device;
use crate::device::block::Block;
use crate::device::pipelines::Pipeline;
use crate::plan::MAX_SECONDS;

/// The dispatches in the first batch of a flush, which is short so that an idle device starts soon.
/// Later ones double, up to a length that spreads the cost of a submission.
const FIRST_BATCH: usize = 16;
const LONGEST_BATCH: usize = 128;

/// The most bytes of uploads that are staged before the host waits for them. Running out of
/// staging memory loses the device.
const MAX_STAGED: usize = 256 << 20;
/// Each upload holds a staging buffer, however small it is, until a submission has run it.
const MAX_WRITES: usize = 256;
/// An upload of up to this many bytes is copied into its batch, and staged when that is submitted.
const SMALL_WRITE: usize = 16 << 10;

const UNIFORM_BYTES: usize = 64 << 10;

/// Copies and writes start and end at multiples of this many bytes.
pub const WORD: usize = wgpu::COPY_BUFFER_ALIGNMENT as usize;

/// A read puts the serial number in this many bytes at the start of its buffer.
pub const HEADER_BYTES: usize = WORD;

/// The timestamps of a run of passes: when each began, and when it ended.
pub struct Timer {
    pub queries: wgpu::QuerySet,
    /// How many of the queries have been given to passes.
    pub used: u32,
}

impl Timer {
    pub const QUERIES: u32 = 32;

    /// What the next pass writes. When the queries run out, it extends the last pair.
    fn next(&mut self) -> Timestamps {
        let beginning = (self.used < Timer::QUERIES).then_some(self.used);
        self.used = Timer::QUERIES.min(self.used + 2);
        Timestamps { queries: self.queries.clone(), beginning, end: self.used - 1 }
    }
}

/// A read that has been submitted.
pub struct Receipt {
    pub submission: Option<wgpu::SubmissionIndex>,
    serial: u64,
}

/// The work of all threads on a device, in one order.
pub struct Stream {
    device: Arc<Device>,
    recording: Mutex<Recording>,
    submitter: Submitter,
    /// The number of the batch being recorded, for those who do not hold its lock.
    batch: AtomicU64,
    /// Where the device keeps the latest serial number.
    stamped: wgpu::Buffer,
    /// The greatest serial number that a read has found there.
    confirmed: AtomicU64,
    /// The words of a dispatch start at a multiple of this many.
    alignment: usize,
}

struct Recording {
    batch: Batch,
    /// How many dispatches fill it.
    batch_len: usize,
    timer: Option<Timer>,
    /// The serial number of the latest batch that writes one. The device keeps its low 32 bits.
    serial: u64,
    /// What that was at the latest read.
    serial_at_read: u64,
}

impl Stream {
    pub fn new(device: Arc<Device>) -> Result<Stream, BackendError> {
        let encoder = Encoder::new(&device)?;
        let alignment = (device.limits.min_uniform_buffer_offset_alignment as usize / 4).max(4);
        let recording = Recording {
            batch: Batch::new(1, alignment),
            batch_len: FIRST_BATCH,
            timer: None,
            serial: 0,
            serial_at_read: 0,
        };
        Ok(Stream {
            recording: Mutex::new(recording),
            batch: AtomicU64::new(1),
            stamped: encoder.stamp.latest.clone(),
            confirmed: AtomicU64::new(0),
            alignment,
            submitter: Submitter::new(device.clone(), encoder),
            device,
        })
    }

    /// Records a dispatch of a pipeline that has been compiled, which takes about so many `seconds`.
    /// A system may time a submission as a whole, so a batch is bounded as one dispatch is.
    pub fn dispatch<'a>(
        &self,
        pipeline: &Arc<Pipeline>,
        words: impl Iterator<Item = i32>,
        blocks: impl Iterator<Item = Bound<'a>>,
        grid: [u32; 3],
        seconds: f64,
    ) -> Result<(), BackendError> {
        let (recording, layout) = (&mut *self.recording.lock(), &pipeline.layout);
        let batch = &recording.batch;
        if 4 * (batch.words.len() + layout.words) > UNIFORM_BYTES
            || batch.seconds + seconds > MAX_SECONDS && !batch.dispatches.is_empty()
        {
            self.submitter.hand_over(self.close(recording));
        }
        let batch = &mut recording.batch;
        if batch.dispatches.is_empty() {
            batch.reserve(recording.batch_len);
        }
        let (offset, first_use) = (4 * batch.words.len() as u32, batch.uses.len());
        batch.seconds += seconds;
        batch.words.extend(words);
        batch.words.resize(batch.words.len().next_multiple_of(self.alignment), 0);
        for (slot, (block, size)) in blocks.enumerate() {
            let block = batch.position_of(block);
            batch.uses.push(Use { block, written: layout.writes(slot), size });
        }
        let uses = first_use..batch.uses.len();
        batch.dispatches.push(Recorded { pipeline: pipeline.clone(), uses, offset, grid });
        if batch.dispatches.len() >= recording.batch_len && recording.timer.is_none() {
            recording.batch_len = LONGEST_BATCH.min(2 * recording.batch_len);
            self.submitter.hand_over(self.close(recording));
        }
        self.device.check()
    }

    /// Writes to a block, after all that has been recorded. Zeros fill up the last word.
    pub fn write(&self, block: &Arc<Block>, offset: u64, bytes: &[u8]) -> Result<(), BackendError> {
        let recording = &mut *self.recording.lock();
        let batch = &recording.batch;
        // The queue runs a write before all of the batch, which may need the block's old contents.
        if self.is_recorded(block)
            || batch.writes.len() >= MAX_WRITES
            || batch.staged + bytes.len() > MAX_STAGED / 4
        {
            self.submitter.hand_over(self.close(recording));
        }
        let batch = &mut recording.batch;
        let whole_words = if bytes.len() > SMALL_WRITE { bytes.len() / WORD * WORD } else { 0 };
        let (large, rest) = bytes.split_at(whole_words);
        if !large.is_empty() {
            // It goes with whichever batch is submitted next. Batches that wait must not pile up
            // staging memory either.
            self.submitter.submit_through(batch.number - 1);
            self.device.queue.write_buffer(&block.raw, offset, large);
        }
        if !rest.is_empty() {
            let mut bytes = rest.to_vec();
            bytes.resize(rest.len().next_multiple_of(WORD), 0);
            let (block, offset) = (batch.position_of(block), offset + large.len() as u64);
            batch.writes.push(Write { block, offset, bytes });
        }
        batch.staged += bytes.len();
        self.device.check()
    }

    /// Whether the batch being recorded uses a block. To write it again would take a barrier.
    pub fn is_recorded(&self, block: &Block) -> bool {
        block.position_in(self.batch.load(Relaxed)).is_some()
    }

    /// Notes that the pool has given up blocks. Their memory is freed after the next submission.
    pub fn note_eviction(&self) {
        self.recording.lock().batch.follows_eviction = true;
    }

    /// Ends a flush: what has been recorded will be submitted soon.
    pub fn start(&self) -> Result<(), BackendError> {
        let recording = &mut *self.recording.lock();
        recording.batch_len = FIRST_BATCH;
        if recording.batch.has_work() {
            self.submitter.hand_over(self.close(recording));
        }
        self.device.check()
    }

    /// Returns once all that has been recorded is in wgpu's queue.
    pub fn submit(&self) -> Result<(), BackendError> {
        let number = self.close(&mut self.recording.lock());
        self.submitter.submit_through(number);
        self.device.check()
    }

    /// Submits all that has been recorded, and then `copy`, which fills `readable` from
    /// [`HEADER_BYTES`] on. What it brings is right only if [`confirm`](Stream::confirm) says so.
    pub fn read(
        &self,
        readable: &wgpu::Buffer,
        copy: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer) + Send + 'static,
    ) -> Result<Receipt, BackendError> {
        let (stamped, readable) = (self.stamped.clone(), readable.clone());
        let mut recording = self.recording.lock();
        recording.batch.epilogue = Some(Box::new(move |encoder| {
            copy(encoder, &readable);
            encoder.copy_buffer_to_buffer(&stamped, 0, &readable, 0, HEADER_BYTES as u64);
        }));
        // If the copy is lost, the buffer has an earlier read's number, which must not be this one's.
        recording.batch.is_stamped = recording.serial == recording.serial_at_read;
        let (number, serial) = (self.close(&mut recording), recording.serial);
        (recording.serial_at_read, recording.batch_len) = (serial, FIRST_BATCH);
        drop(recording);
        self.submitter.submit_through(number);
        let receipt = Receipt { submission: self.submitter.latest_submission(), serial };
        self.device.check().map(|()| receipt)
    }

    /// Stops the device unless the bytes of a read show that it ran, with all that came before it.
    pub fn confirm(&self, receipt: &Receipt, bytes: &[u8]) -> Result<(), BackendError> {
        let found = bytemuck::pod_read_unaligned(&bytes[..HEADER_BYTES]);
        stamp::check(&self.device, found, receipt.serial as u32)?;
        self.confirmed.fetch_max(receipt.serial, Relaxed);
        Ok(())
    }

    /// Whether a read has shown that all the work so far was done.
    pub fn is_confirmed(&self) -> bool {
        let recording = self.recording.lock();
        !recording.batch.has_work() && recording.serial == self.confirmed.load(Relaxed)
    }

    /// Times the dispatches from here on with this timer, and gives back the one before.
    pub fn time(&self, timer: Option<Timer>) -> Result<Option<Timer>, BackendError> {
        let mut recording = self.recording.lock();
        let number = self.close(&mut recording);
        let earlier = std::mem::replace(&mut recording.timer, timer);
        drop(recording);
        self.submitter.submit_through(number);
        self.device.check().map(|()| earlier)
    }

    pub fn is_timed(&self) -> bool {
        self.recording.lock().timer.is_some()
    }

    /// The counts of all but the batch being recorded.
    pub fn counts(&self) -> QueueCounts {
        self.submitter.counts()
    }

    /// About how much memory its bind groups take.
    pub fn cache_bytes(&self) -> usize {
        self.submitter.cache_bytes()
    }

    /// Has the batch being recorded vanish when it is submitted, with no error.
    #[cfg(test)]
    pub fn lose_batch(&self) {
        self.recording.lock().batch.is_lost = true;
    }

    /// Queues the batch, starts another, and gives the number of the first.
    fn close(&self, recording: &mut Recording) -> u64 {
        let number = recording.batch.number;
        let mut batch =
            std::mem::replace(&mut recording.batch, Batch::new(number + 1, self.alignment));
        self.batch.store(number + 1, Relaxed);
        batch.is_stamped |= batch.has_work();
        recording.serial += u64::from(batch.is_stamped);
        batch.words[0] = recording.serial as i32;
        if !batch.dispatches.is_empty() {
            batch.timestamps = recording.timer.as_mut().map(Timer::next);
        }
        self.submitter.push(batch);
        number
    }
}

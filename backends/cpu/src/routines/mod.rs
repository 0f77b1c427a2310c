//! The IR's [`Routine`]s, which work on whole buffers: scans, sorts, FFTs, attention,
//! recurrences, convolutions, max pooling, quantised products, copies of pieces and custom kernels.

mod attention;
mod collect;
mod fft;
pub mod matrix;
mod max_pool;
mod quantized;
mod recurrence;
mod scan;
mod sort;
mod staging;
mod winograd;

use std::{ops::Range, slice, sync::Arc};

use gradloom_kernel::{Attention, BackendError, Buffer, Custom, DType, Launch, Routine, Scalar};

use crate::{
    memory::Memory,
    simd::Level,
    threads::{LaunchContext, SERIAL_CYCLES, ScratchSize, ThreadPool},
};

/// A built-in routine, planned for one type and one number of threads.
trait PlannedRoutine: Send + Sync {
    /// Builds the tables that are left until the first launch, such as an FFT's twiddle factors. It
    /// must succeed before the other methods are called.
    fn make_tables(&self) -> Result<(), BackendError> {
        Ok(())
    }

    /// About the size of those tables, whether or not they have been built.
    fn table_bytes(&self) -> usize {
        0
    }

    fn scratch_size(&self) -> ScratchSize;

    /// # Safety
    /// The context's buffers must fit the routine, and its memory be what the plan needs.
    unsafe fn run(&self, context: &LaunchContext);
}

pub fn prepare(
    routine: &Routine,
    level: Level,
    thread_pool: &Arc<ThreadPool>,
) -> Result<Box<dyn Launch>, BackendError> {
    routine.verify()?;
    let threads = thread_pool.threads();
    let plan = match routine {
        Routine::Attention(attention) if attention.dtype() != DType::F32 => {
            let message = format!("attention on the CPU takes f32, not {}", attention.dtype());
            return Err(BackendError::Unsupported(message));
        }
        Routine::Attention(attention) if attention.open => {
            return Ok(Box::new(OpenAttention {
                attention: attention.clone(),
                level,
                thread_pool: thread_pool.clone(),
            }));
        }
        Routine::Scan(scan) => scan::plan(*scan, threads),
        Routine::Sort(sort) => sort::plan(*sort, threads),
        Routine::Fft(fft) => fft::plan(*fft, level),
        Routine::Attention(attention) => attention::plan(attention, level, threads),
        Routine::Recurrence(recurrence) => recurrence::plan(*recurrence, level, threads),
        Routine::Winograd(winograd) => winograd::plan(*winograd, level, threads),
        Routine::MaxPool(pool) => max_pool::plan(*pool, level),
        Routine::QuantizedProduct(product) => quantized::plan(*product, level),
        Routine::Collect(collect) => {
            let (collect, thread_pool) = (collect.clone(), thread_pool.clone());
            return Ok(Box::new(collect::Copies { collect, thread_pool }));
        }
        Routine::Custom(custom) => return Ok(Box::new(UserCode(custom.clone()))),
    };
    Ok(Box::new(BuiltIn { routine: routine.clone(), plan, thread_pool: thread_pool.clone() }))
}

struct BuiltIn {
    routine: Routine,
    plan: Box<dyn PlannedRoutine>,
    thread_pool: Arc<ThreadPool>,
}

impl Launch for BuiltIn {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        self.routine.verify_launch(buffers, params)?;
        self.thread_pool.retry_after_freeing(|| self.plan.make_tables())?;
        // SAFETY: the launch is verified, and the memory is what the plan needs.
        let run = |context: &LaunchContext| unsafe { self.plan.run(context) };
        self.thread_pool.launch(buffers, params, self.plan.scratch_size(), run)
    }

    fn bytes(&self) -> usize {
        (size_of::<Self>() + size_of_val(&*self.plan)).saturating_add(self.plan.table_bytes())
    }
}

/// Attention that learns its number of keys at the launch, and is planned then.
struct OpenAttention {
    attention: Arc<Attention>,
    level: Level,
    thread_pool: Arc<ThreadPool>,
}

impl Launch for OpenAttention {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        let (routine, params) = self.attention.close(params);
        prepare(&routine, self.level, &self.thread_pool)?.launch(buffers, params)
    }
}

/// A user's function, which runs on the calling thread.
struct UserCode(Arc<Custom>);

impl Launch for UserCode {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        Routine::Custom(self.0.clone()).verify_launch(buffers, params)?;
        let extent = |buffer: &&Buffer| {
            (buffer.memory::<Memory>().start(), buffer.numel() * buffer.dtype().size())
        };
        let (inputs, outputs) = buffers.split_at(self.0.inputs.len());
        // SAFETY: a buffer's bytes are initialised, and nothing writes an input during the launch.
        let read = |(start, len): (*mut u8, usize)| unsafe { slice::from_raw_parts(start, len) };
        // SAFETY: an output is no other buffer of the launch, and nothing else uses it meanwhile.
        let write = |(start, len)| unsafe { slice::from_raw_parts_mut(start, len) };
        let (inputs, outputs) = (inputs.iter().map(extent), outputs.iter().map(extent));
        self.0.run_on_host(inputs.map(read), outputs.map(write), params)
    }
}

/// Elements of memory that nothing writes meanwhile.
///
/// # Safety
/// They must lie in the aligned block at `start`, and any bits must be a valid `T`.
unsafe fn elements<'a, T>(start: *mut u8, range: Range<usize>) -> &'a [T] {
    // SAFETY: by the caller's promise.
    unsafe { slice::from_raw_parts(start.cast::<T>().add(range.start), range.len()) }
}

/// Elements of memory that nothing else uses meanwhile.
///
/// # Safety
/// As for [`elements`].
unsafe fn elements_mut<'a, T>(start: *mut u8, range: Range<usize>) -> &'a mut [T] {
    // SAFETY: by the caller's promise.
    unsafe { slice::from_raw_parts_mut(start.cast::<T>().add(range.start), range.len()) }
}

/// The places of row `row`, among rows of `len`.
fn span(row: usize, len: usize) -> Range<usize> {
    row * len..(row + 1) * len
}

/// The `index`th run of `len` among `count` items.
fn part(index: usize, len: usize, count: usize) -> Range<usize> {
    index * len..count.min((index + 1) * len)
}

/// Calls `work` for each of `count` items that take about `cycles` each, with the scratch memory of
/// the thread. Cheap items are grouped into larger tasks, so that scheduling does not dominate.
fn for_each(
    context: &LaunchContext,
    count: usize,
    cycles: f64,
    work: impl Fn(usize, *mut u8) + Sync,
) {
    let per_task = (SERIAL_CYCLES / 4.0 / cycles).max(1.0) as usize;
    let parallel = count as f64 * cycles > SERIAL_CYCLES;
    context.run(count.div_ceil(per_task), parallel, |tasks, scratch| {
        for task in tasks {
            (task * per_task..count.min((task + 1) * per_task))
                .for_each(|item| work(item, scratch));
        }
    });
}

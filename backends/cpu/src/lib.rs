//! The CPU backend of gradloom: SIMD code chosen at run time, tiles that stay in cache, and a
//! pool of threads. `docs/cpu.md` explains how it works.

mod axes;
mod caches;
mod choice;
mod contraction;
mod loops;
mod memory;
mod pattern;
mod prefetch;
mod prepare;
mod rewrite;
mod routines;
mod simd;
mod threads;
mod tile;
mod together;
mod vector_functions;

use std::{num::NonZero, ops::Range, sync::Arc};

use gradloom_kernel::{
    Backend, BackendError, Buffer, Call, Capability, ChooseTiles, DType, DeviceKind, Kernel,
    Launch, Limits, Machine, Pool, Routine, Usage, fork::Mutex,
};

pub use crate::simd::Level;
use crate::{
    caches::Caches,
    choice::Chooser,
    memory::{Block, Memory, try_with_capacity},
    threads::ThreadPool,
};

/// The processor, as a [`Backend`]. Dropping it ends its threads.
pub struct Cpu {
    level: Level,
    machine: Machine,
    thread_pool: Arc<ThreadPool>,
    pool: Pool<Block>,
    caches: Mutex<Caches>,
}

impl Cpu {
    /// A backend with the best instruction set at hand. `threads` counts the calling thread, and
    /// `None` means as many as can run at once.
    pub fn new(threads: Option<usize>) -> Cpu {
        Cpu::with_level(threads, Level::available()[0]).expect("the level is available")
    }

    /// Like [`Cpu::new`] with a given instruction set, or `None` if this machine lacks it.
    pub fn with_level(threads: Option<usize>, level: Level) -> Option<Cpu> {
        let all = || std::thread::available_parallelism().map_or(1, NonZero::get);
        level.is_available().then(|| {
            let pool = Pool::default();
            let thread_pool =
                Arc::new(ThreadPool::new(threads.unwrap_or_else(all).max(1), pool.clone()));
            let machine = choice::machine(level, thread_pool.threads());
            Cpu { level, machine, thread_pool, pool, caches: Mutex::new(Caches::new(level)) }
        })
    }

    /// The instruction set in use.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The number of threads that work is split for, the calling one included.
    pub fn threads(&self) -> usize {
        self.thread_pool.threads()
    }
}

impl Drop for Cpu {
    fn drop(&mut self) {
        self.thread_pool.shut_down();
    }
}

impl Backend for Cpu {
    fn description(&self) -> String {
        let plural = if self.threads() == 1 { "" } else { "s" };
        format!("{} thread{plural} with {}", self.threads(), self.level.name())
    }

    fn limits(&self) -> Limits {
        Limits {
            kind: DeviceKind::Host,
            max_buffers: 256,
            max_instructions: 2048,
            max_row: 1 << 17,
            cache_bytes: 1 << 20,
            prefers_transposed_weights: true,
            prefers_recomputation: true,
        }
    }

    fn allocate(&self, dtype: DType, len: usize) -> Result<Buffer, BackendError> {
        let bytes = len.saturating_mul(dtype.size());
        let memory: Memory =
            self.thread_pool.retry_after_freeing(|| self.pool.take(bytes, Block::new))?;
        Ok(Buffer::new(dtype, len, memory))
    }

    fn upload(&self, dtype: DType, bytes: &[u8]) -> Result<Buffer, BackendError> {
        let len = bytes.len() / dtype.size();
        let buffer = self.allocate(dtype, len)?;
        let start = buffer.memory::<Memory>().start();
        // SAFETY: the buffer is new, and has this many bytes.
        unsafe { start.copy_from_nonoverlapping(bytes.as_ptr(), len * dtype.size()) };
        Ok(buffer)
    }

    fn download(&self, buffer: &Buffer, range: Range<usize>) -> Result<Vec<u8>, BackendError> {
        if range.start > range.end || range.end > buffer.numel() {
            let message = format!("cannot download {range:?} of {} elements", buffer.numel());
            return Err(BackendError::Invalid(message));
        }
        let (start, size) = (buffer.memory::<Memory>().start(), buffer.dtype().size());
        let count = range.len() * size;
        let mut bytes = self.thread_pool.retry_after_freeing(|| try_with_capacity(count))?;
        // SAFETY: the range is in the buffer, which no kernel writes while anything else uses it.
        bytes.extend(unsafe { std::slice::from_raw_parts(start.add(range.start * size), count) });
        Ok(bytes)
    }

    fn duplicate(&self, buffer: &Buffer) -> Result<Buffer, BackendError> {
        let (start, count) =
            (buffer.memory::<Memory>().start(), buffer.numel() * buffer.dtype().size());
        // SAFETY: these are the buffer's bytes, which no kernel writes while anything else uses it.
        self.upload(buffer.dtype(), unsafe { std::slice::from_raw_parts(start, count) })
    }

    fn address(&self, buffer: &Buffer) -> Option<usize> {
        Some(buffer.memory::<Memory>().start().expose_provenance())
    }

    fn prepare(&self, kernel: &Kernel) -> Result<Box<dyn Launch>, BackendError> {
        self.prepare_choosing(kernel, &mut |_| 0)
    }

    fn prepare_choosing(
        &self,
        kernel: &Kernel,
        choose: ChooseTiles<'_>,
    ) -> Result<Box<dyn Launch>, BackendError> {
        let mut chooser = Chooser { machine: self.machine, choose };
        let mut prepare =
            |caches: &mut Caches| prepare::prepare(kernel, caches, &mut chooser, &self.thread_pool);
        match self.caches.check() {
            Ok(()) => prepare(&mut self.caches.lock()),
            Err(_) => prepare(&mut Caches::new(self.level)),
        }
    }

    fn prepare_routine(&self, routine: &Routine) -> Result<Box<dyn Launch>, BackendError> {
        routines::prepare(routine, self.level, &self.thread_pool)
    }

    fn attends(&self, dtype: DType, _: [usize; 2], _: usize) -> bool {
        dtype == DType::F32
    }

    fn has(&self, _: Capability) -> bool {
        true
    }

    fn launch_together(&self, calls: &[Call<'_>]) -> Result<(), BackendError> {
        together::launch(calls, &self.thread_pool)
    }

    fn usage(&self) -> Usage {
        let shared = self.caches.check().map_or(0, |()| self.caches.lock().bytes());
        Usage { cache_bytes: shared + self.thread_pool.bytes(), ..self.pool.usage() }
    }

    fn reset_peak(&self) {
        self.pool.reset_peak();
    }
}

//! Finds the quickest tiling of a contraction that has run for long, and remembers it on disk.
//!
//! All tilings add the same products in the same order, so the outcome changes no result.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, io};

use gradloom_kernel::{BackendError, Buffer, ByteCache, Kernel, Scalar, file::replace_with};
use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;

use crate::device::context::Context;
use crate::device::launch::compiled::Compiled;
use crate::device::{Device, hlsl_compiler, timer};
use crate::plan::{DispatchPlan, Shape, Target, Tiling};

/// How often each tiling is timed.
const ROUNDS: usize = 3;

/// Room for the outcomes of a few thousand classes.
const OUTCOME_BYTES: usize = 512 << 10;

/// When a device tunes, and where it keeps the outcomes.
pub struct Tuner {
    /// The multiply-adds that a kernel does before it is tuned. Tuning compiles shaders, which only
    /// work of about that much can repay.
    pub min_multiply_adds: u64,
    /// The cache: a file for each class of kernel on each adapter, which names the quickest tiling.
    pub folder: Option<PathBuf>,
    /// What the files of some classes said, so that a new size reads none.
    outcomes: Mutex<ByteCache<u64, Option<Tiling>>>,
}

impl Tuner {
    pub fn new(device: &Device) -> Tuner {
        let compiles_slowly = hlsl_compiler::is_slow(device.raw.adapter_info().backend);
        Tuner {
            min_multiply_adds: if compiles_slowly { 1 << 41 } else { 1 << 36 },
            folder: dirs::cache_dir().map(|all| all.join("gradloom/tilings")),
            outcomes: Mutex::new(ByteCache::new(OUTCOME_BYTES)),
        }
    }

    pub fn bytes(&self) -> usize {
        self.outcomes.lock().bytes()
    }

    fn file(&self, device: &Device, class: u64) -> Option<PathBuf> {
        let adapter = device.raw.adapter_info();
        let name = FxBuildHasher.hash_one((adapter.name, adapter.driver_info, class));
        self.folder.as_ref().map(|folder| folder.join(format!("{name:016x}")))
    }
}

/// The tuning of one kernel.
pub struct Trial {
    shape: Shape,
    /// A hash of its shaders and its rough sizes.
    class: u64,
    launches: AtomicU64,
    winner: OnceLock<Option<Compiled>>,
}

impl Trial {
    /// `None` if the kernel has no tiling, or the device cannot time it. `plan` is its usual one.
    pub fn new(context: &Context, kernel: &Kernel, plan: &DispatchPlan) -> Option<Trial> {
        let Context { device, target, .. } = context;
        if target.software || !timer::can_time(device) {
            return None;
        }
        let shape = Shape::of(kernel, *target)?;
        let sizes =
            [shape.batch, shape.m, shape.n, shape.k].map(|size| (size as u128).pow(2).ilog2());
        let sources = Vec::from_iter(plan.dispatches.iter().map(|dispatch| &dispatch.source));
        let class = FxBuildHasher.hash_one((sources, sizes));
        Some(Trial { shape, class, launches: AtomicU64::new(0), winner: OnceLock::new() })
    }

    /// The target with the tiling that won an earlier trial of such a kernel.
    pub fn remembered(&self, Context { device, target, tuner, .. }: &Context) -> Option<Target> {
        let read = || {
            let name = fs::read_to_string(tuner.file(device, self.class)?).ok()?;
            let mut all = Tiling::all(self.shape.dtypes, *target).into_iter();
            all.find(|tiling| format!("{tiling:?}") == name)
        };
        let mut outcomes = tuner.outcomes.lock();
        let tiling = outcomes.get(&self.class).copied().unwrap_or_else(|| {
            let tiling = read();
            outcomes.insert(self.class, tiling, 0);
            tiling
        });
        tiling.map(|tiling| target.with_tiling(tiling))
    }

    /// Counts a launch with aligned shifts, and gives the quickest plan once that is known.
    pub fn winner(
        &self,
        context: &Context,
        kernel: &Kernel,
        buffers: &[&Buffer],
        params: &[Scalar],
    ) -> Option<&Compiled> {
        let Shape { batch, m, n, k, .. } = self.shape;
        let done = (self.launches.fetch_add(1, Relaxed) + 1)
            .saturating_mul((batch * m * n) as u64 * k as u64);
        if let Some(winner) = self.winner.get() {
            return winner.as_ref();
        }
        if done < context.tuner.min_multiply_adds {
            return None;
        }
        // A launch never waits for another thread's trial or profile.
        let _timing = context.timing.try_lock().filter(|_| !context.stream.is_timed())?;
        // If memory is too short for a trial, the usual plan stays.
        self.winner.get_or_init(|| self.run(context, kernel, buffers, params).ok()).as_ref()
    }

    fn run(
        &self,
        context: &Context,
        kernel: &Kernel,
        buffers: &[&Buffer],
        params: &[Scalar],
    ) -> Result<Compiled, BackendError> {
        let mut stand_ins = Vec::new();
        for (at, &spec) in kernel.buffers.iter().enumerate() {
            let pages = kernel.writes_to(at).then(|| context.take(spec)).transpose()?;
            stand_ins.push(pages.map(|pages| Buffer::new(spec.dtype, spec.len, pages)));
        }
        let buffers =
            buffers.iter().zip(&stand_ins).map(|(real, other)| other.as_ref().unwrap_or(real));
        let buffers = Vec::from_iter(buffers);

        let mut candidates = Vec::new();
        for tiling in Tiling::candidates(self.shape, context.target) {
            let plan = context.plan(kernel, context.target.with_tiling(tiling), true)?;
            candidates.push((Duration::MAX, tiling, Compiled::new(context, plan, buffers.len())?));
        }
        for _ in 0..ROUNDS {
            for (least, _, compiled) in &mut candidates {
                let time = timer::time(context, &mut || compiled.run(context, &buffers, params))?;
                // A clock that was reset meanwhile gives zero.
                if !time.is_zero() {
                    *least = time.min(*least);
                }
            }
        }
        let quickest = candidates.into_iter().min_by_key(|(time, ..)| *time);
        let (_, tiling, compiled) = quickest.expect("there are tilings");
        // Where nothing can be written, the next run tunes again.
        if let Some(file) = context.tuner.file(&context.device, self.class) {
            _ = remember(&file, tiling);
        }
        context.tuner.outcomes.lock().insert(self.class, Some(tiling), 0);
        Ok(compiled)
    }
}

/// Writes a file whole or not at all, since other processes may be reading it.
fn remember(file: &Path, tiling: Tiling) -> io::Result<()> {
    fs::create_dir_all(file.parent().expect("it is in the tuner's folder"))?;
    replace_with(file, format!("{tiling:?}").as_bytes())
}

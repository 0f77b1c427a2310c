//! Times several tilings of each kernel inside a real step, where its operands are in the caches
//! that they would be in. Each launch of a kernel takes the next of its tilings.

use std::{
    hash::BuildHasher,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Instant,
};

use gradloom_kernel::{Backend, BackendError, Buffer, Kernel, Launch, Scalar, fork::Mutex};
use gradloom_plan::policy::{
    Algorithm, Candidate, Choice, Merge, Policy, Site, Tiles, learned::is_worth_tiling,
};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

use crate::{record::runtime::Runtime, tuning::median};

/// The machine's speed at a launch is judged by this many launches before it and after it.
const NEIGHBOURS: usize = 10;
/// No launch is logged after this many, which bounds the memory of a long trial.
const MOST_LAUNCHES: usize = 1 << 22;

/// A kernel, and what its tilings took.
#[derive(Clone, Serialize, Deserialize)]
pub struct Timed {
    /// All that the backend offers.
    pub candidates: Vec<Tiles>,
    /// Those that have run.
    pub timings: Vec<Timing>,
    /// The seconds of all its launches.
    pub seconds: f32,
}

/// The time of one tiling of a kernel.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Timing {
    /// Its position among the candidates.
    pub candidate: usize,
    /// The median logarithm of its time, over the kernel's usual one.
    pub time: f32,
    /// How often it ran.
    pub launches: usize,
}

#[derive(Default)]
struct Log {
    kernels: Vec<Vec<Tiles>>,
    numbers: FxHashMap<(Kernel, usize), usize>,
    /// For each launch: the number of its kernel, its candidate, and its seconds.
    launches: Vec<(usize, usize, f32)>,
}

/// A policy that answers as another does, but for tiles.
struct Trying<F> {
    base: Arc<dyn Policy>,
    pick: F,
    log: Arc<Mutex<Log>>,
}

struct Trial {
    kernel: usize,
    variants: Vec<(usize, Box<dyn Launch>)>,
    launches: AtomicUsize,
    log: Arc<Mutex<Log>>,
}

impl Runtime {
    /// Runs `work` under the policy `base`, with each kernel taking turns among the candidates that
    /// `pick` gives for it. The device then has its earlier policy again.
    pub fn try_tiles(
        &self,
        base: Arc<dyn Policy>,
        pick: impl Fn(&[Tiles]) -> Vec<usize> + Send + Sync + 'static,
        work: impl FnOnce(),
    ) -> Vec<Timed> {
        let log = Arc::<Mutex<Log>>::default();
        self.with_policy(Arc::new(Trying { base, pick, log: log.clone() }), work);
        std::mem::take(&mut *log.lock()).summary()
    }

    /// Runs `work` under a policy, and then goes back to the earlier one, even after a panic.
    pub(crate) fn with_policy<T>(&self, policy: Arc<dyn Policy>, work: impl FnOnce() -> T) -> T {
        struct Restore<'a>(&'a Runtime, Arc<dyn Policy>);
        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                self.0.set_policy(self.1.clone());
            }
        }
        let earlier = self.policy.lock().clone();
        let _restore = Restore(self, earlier);
        self.set_policy(policy);
        work()
    }
}

impl<F: Fn(&[Tiles]) -> Vec<usize> + Send + Sync> Policy for Trying<F> {
    fn inline(&self, site: &Site) -> bool {
        self.base.inline(site)
    }

    fn merge(&self, merge: &Merge) -> bool {
        self.base.merge(merge)
    }

    fn batch(&self) -> bool {
        self.base.batch()
    }

    fn choose(&self, choice: Choice, candidates: &[Algorithm]) -> usize {
        self.base.choose(choice, candidates)
    }

    fn evict(&self, candidate: &Candidate) -> f32 {
        self.base.evict(candidate)
    }

    fn prepare(
        &self,
        kernel: &Kernel,
        flush_bytes: usize,
        backend: &dyn Backend,
    ) -> Result<Box<dyn Launch>, BackendError> {
        let mut candidates = Vec::new();
        let first = backend.prepare_choosing(kernel, &mut |all| {
            if let Some(first) = all.next().filter(is_worth_tiling) {
                candidates
                    .extend(std::iter::once(first).chain(all).map(|it| it.within(flush_bytes)));
            }
            0
        })?;
        if candidates.len() < 2 {
            return Ok(first);
        }
        let variant = |at: usize| Ok((at, backend.prepare_choosing(kernel, &mut |_| at)?));
        let variants = (self.pick)(&candidates).into_iter().map(variant);
        let variants = variants.collect::<Result<Vec<_>, BackendError>>()?;
        let Log { kernels, numbers, .. } = &mut *self.log.lock();
        let kernel = *numbers.entry((kernel.clone(), flush_bytes)).or_insert_with(|| {
            kernels.push(candidates);
            kernels.len() - 1
        });
        Ok(Box::new(Trial { kernel, variants, launches: 0.into(), log: self.log.clone() }))
    }
}

impl Launch for Trial {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        // Each round starts elsewhere, so that no tiling keeps to one of the layers that share the kernel.
        let (launch, count) = (self.launches.fetch_add(1, Relaxed), self.variants.len());
        let first = FxBuildHasher.hash_one((self.kernel, launch / count)) as usize >> 8;
        let (candidate, variant) = &self.variants[(first % count + launch) % count];
        let start = Instant::now();
        variant.launch(buffers, params)?;
        let (seconds, log) = (start.elapsed().as_secs_f32(), &mut self.log.lock().launches);
        if log.len() < MOST_LAUNCHES {
            log.push((self.kernel, *candidate, seconds.max(1e-9)));
        }
        Ok(())
    }
}

impl Log {
    /// A shared machine's speed drifts within a step. So each time is taken against how slow the
    /// launches around it were.
    fn summary(self) -> Vec<Timed> {
        let mut by_kernel = vec![Vec::new(); self.kernels.len()];
        self.launches.iter().enumerate().for_each(|(at, launch)| by_kernel[launch.0].push(at));
        let mut slowness = vec![0.0; self.launches.len()];
        for own in &by_kernel {
            let usual = median(own.iter().map(|&at| self.launches[at].2)).unwrap_or(1.0);
            own.iter().for_each(|&at| slowness[at] = (self.launches[at].2 / usual).ln());
        }
        let corrected = |at: usize| {
            let near = at.saturating_sub(NEIGHBOURS)..slowness.len().min(at + NEIGHBOURS + 1);
            let others = near.filter(|&other| other != at).map(|other| slowness[other]);
            slowness[at] - median(others).unwrap_or(0.0)
        };
        let timed = |(candidates, mut own): (Vec<Tiles>, Vec<usize>)| {
            own.sort_by_key(|&at| self.launches[at].1);
            let same = own.chunk_by(|&a, &b| self.launches[a].1 == self.launches[b].1);
            let timings = same.map(|same| Timing {
                candidate: self.launches[same[0]].1,
                time: median(same.iter().map(|&at| corrected(at))).expect("a chunk is not empty"),
                launches: same.len(),
            });
            let seconds = own.iter().map(|&at| self.launches[at].2).sum();
            Timed { candidates, timings: timings.collect(), seconds }
        };
        self.kernels.into_iter().zip(by_kernel).map(timed).collect()
    }
}

//! Times each distinct kernel once, with its memory in cache and out of it, and remembers that.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    time::Instant,
};

use gradloom::Device;
use gradloom_kernel::{
    Access, Backend, BackendError, Buffer, BufferSpec, Builder, DType, DeviceKind, IndexMap, Instr,
    Kind, Launch, Scalar, UnaryOp,
};
use gradloom_plan::{Work, policy::rules::Heuristic};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Outcome, replace};

/// Kernels are timed in batches whose buffers take about this much.
const BATCH_BYTES: usize = 256 << 20;
/// A pass over this many floats empties the caches.
const SWEEP: usize = 16 << 20;
/// A shared machine's speed drifts, so each batch has up to this many kernels that were timed before,
/// and is scaled to match them. Brief kernels and the others drift apart, and are scaled apart.
const ANCHORS: usize = 24;
const BRIEF: f64 = 2e-5;
const HOT_RUNS: usize = 3;

/// A kernel or a routine, with parameters that it can be launched with.
pub struct KernelCall {
    pub work: Work,
    pub params: Vec<Scalar>,
}

/// Seconds for a launch.
#[derive(Clone, Copy)]
pub struct Times {
    pub hot: f32,
    pub cold: f32,
}

pub struct KernelTimer {
    device: Device,
    times: FxHashMap<u64, Times>,
    sweep: Option<Trial>,
    /// For each type, the bytes of harmless elements.
    fillings: FxHashMap<DType, Vec<u8>>,
}

/// The hardware, and each kernel's key and times.
type Saved = (String, Vec<(u64, f32, f32)>);

pub fn key(work: &Work) -> u64 {
    let mut hasher = DefaultHasher::new();
    work.hash(&mut hasher);
    hasher.finish()
}

pub fn bytes(spec: &BufferSpec) -> usize {
    spec.len * spec.dtype.size()
}

/// A launch that is ready to be timed.
struct Trial {
    launch: Box<dyn Launch>,
    buffers: Vec<Buffer>,
    params: Vec<Scalar>,
}

impl Trial {
    fn sweep(backend: &dyn Backend) -> Result<Trial, BackendError> {
        let mut builder = Builder::new(vec![SWEEP], Kind::Loop { outer: 1 });
        let access = Access::new(builder.buffer(DType::F32, SWEEP), IndexMap::new(0, &[1]));
        let loaded = builder.push(Instr::Load(access.clone(), Scalar::Int(0)));
        let value = builder.push(Instr::Unary(UnaryOp::Abs, loaded));
        builder.store(access, value);
        let buffers = vec![backend.upload(DType::F32, &vec![0; 4 * SWEEP])?];
        Ok(Trial { launch: backend.prepare(&builder.kernel)?, buffers, params: Vec::new() })
    }

    fn time(&self, backend: &dyn Backend) -> Result<f64, BackendError> {
        let (buffers, mut on_host) = (Vec::from_iter(&self.buffers), 0.0);
        let on_device = backend.time(&mut || {
            let start = Instant::now();
            let launched = self.launch.launch(&buffers, &self.params);
            on_host = start.elapsed().as_secs_f64();
            launched
        })?;
        let is_queued = backend.limits().kind == DeviceKind::Queued;
        Ok(on_device.as_secs_f64() + if is_queued { on_host } else { 0.0 })
    }

    fn least(&self, backend: &dyn Backend, runs: usize) -> Result<f64, BackendError> {
        (0..runs).try_fold(f64::INFINITY, |least, _| Ok(least.min(self.time(backend)?)))
    }
}

impl KernelTimer {
    pub fn new(device: Device) -> KernelTimer {
        KernelTimer {
            device,
            times: FxHashMap::default(),
            sweep: None,
            fillings: FxHashMap::default(),
        }
    }

    pub fn get(&self, key: u64) -> Option<Times> {
        self.times.get(&key).copied()
    }

    /// How many kernels it has timed.
    pub fn kernels(&self) -> usize {
        self.times.len()
    }

    /// Times the steps that it does not know, beside some that it does.
    pub fn learn(&mut self, steps: &[&(u64, KernelCall)]) -> Outcome<()> {
        let mut seen = FxHashSet::default();
        let distinct = steps.iter().copied().filter(|(key, _)| seen.insert(*key));
        let (known, new): (Vec<_>, Vec<_>) =
            distinct.partition(|(key, _)| self.times.contains_key(key));
        let mut left = &new[..];
        while !left.is_empty() {
            let mut size = 0;
            let fits = left.iter().take_while(|(_, step)| {
                size += step.work.buffers().iter().map(bytes).sum::<usize>();
                size <= BATCH_BYTES
            });
            let batch;
            (batch, left) = left.split_at(fits.count().max(1));
            let anchors = known
                .iter()
                .step_by(known.len() / (4 * batch.len()).clamp(ANCHORS / 3, ANCHORS) + 1);
            let mut mixed = Vec::from_iter(batch.iter().chain(anchors).copied());
            mixed.sort_by_key(|(key, _)| key);
            self.time(&mixed)?;
        }
        Ok(())
    }

    fn filling(&mut self, spec: &BufferSpec) -> &[u8] {
        let filling = self.fillings.entry(spec.dtype).or_default();
        let known = filling.len() / spec.dtype.size();
        filling.resize(filling.len().max(bytes(spec)), 0);
        for at in known..spec.len {
            let number =
                if spec.dtype.is_float() { 0.5 + (at % 7) as f64 / 8.0 } else { (at % 3) as f64 };
            Scalar::Float(number).cast(spec.dtype).write(spec.dtype, filling, at);
        }
        &filling[..bytes(spec)]
    }

    fn time(&mut self, batch: &[&(u64, KernelCall)]) -> Result<(), BackendError> {
        let (device, mut trials) = (self.device.clone(), Vec::new());
        let backend = device.runtime().backend();
        let heuristic = Heuristic::of(backend.limits().kind);
        for (_, KernelCall { work, params }) in batch {
            let buffers =
                work.buffers().iter().map(|spec| backend.upload(spec.dtype, self.filling(spec)));
            let (buffers, params) = (buffers.collect::<Result<_, _>>()?, params.clone());
            trials.push(Trial {
                launch: gradloom_plan::prepare(work, 0, &heuristic, backend)?,
                buffers,
                params,
            });
        }
        let is_host = backend.limits().kind == DeviceKind::Host;
        if is_host {
            let sweep = self.sweep.take().map_or_else(|| Trial::sweep(backend), Ok)?;
            self.sweep.insert(sweep).time(backend)?;
        }
        let mut found = Vec::new();
        for ((key, _), trial) in batch.iter().zip(trials) {
            // On a queued device the first run waits for its shader. Elsewhere it may have been interrupted.
            let (first, hot) = (trial.time(backend)?, trial.least(backend, HOT_RUNS)?);
            found.push((*key, hot, if is_host { first.clamp(hot, 4.0 * hot) } else { hot }));
        }
        let scales = [false, true].map(|brief| {
            let own = found.iter().filter(|&&(_, hot, _)| (hot < BRIEF) == brief);
            let known = own.filter_map(|&(key, hot, _)| Some(f64::from(self.get(key)?.hot) / hot));
            let mut ratios = Vec::from_iter(known);
            ratios.sort_by(f64::total_cmp);
            if ratios.len() < 3 { 1.0 } else { ratios[ratios.len() / 2] }
        });
        for (key, hot, cold) in found {
            let [hot, cold] =
                [hot, cold].map(|time| (time * scales[usize::from(hot < BRIEF)]) as f32);
            self.times.entry(key).or_insert(Times { hot, cold });
        }
        Ok(())
    }

    /// Takes up the times in a file, if it exists and they are of this hardware.
    pub fn recall(&mut self, path: &Path) {
        let saved =
            fs::read(path).ok().and_then(|bytes| postcard::from_bytes::<Saved>(&bytes).ok());
        if let Some((_, times)) = saved.filter(|saved| saved.0 == self.hardware()) {
            self.times.extend(times.into_iter().map(|(key, hot, cold)| (key, Times { hot, cold })));
        }
    }

    pub fn save(&self, path: &Path) -> Outcome<()> {
        let times = self.times.iter().map(|(&key, times)| (key, times.hot, times.cold));
        let saved: Saved = (self.hardware(), times.collect());
        replace(path, postcard::to_allocvec(&saved).expect("it is plain data"))
    }

    fn hardware(&self) -> String {
        format!("{} {}", env!("CARGO_PKG_VERSION"), self.device.description())
    }
}

//! Times each distinct kernel once, with its memory in cache and out of it, and remembers that.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    time::Instant,
};

use gradloom::{Device, Error};
use gradloom_compiler::study::{SketchedStep, Work};
use gradloom_kernel::{
    Access, Backend, BackendError, Buffer, BufferSpec, Builder, DType, DeviceKind, IndexMap, Instr,
    Kind, Launch, Scalar, UnaryOp,
};
use rustc_hash::FxHashMap;

use crate::Outcome;

/// Kernels are timed in batches whose buffers take about this much.
const BATCH_BYTES: usize = 256 << 20;
/// A pass over this many floats empties the caches, and one over that many shows the machine's speed.
const SWEEP: usize = 16 << 20;
const PROBE: usize = 64 << 10;
const HOT_RUNS: usize = 3;

/// Seconds for a launch.
#[derive(Clone, Copy)]
pub struct Times {
    pub hot: f32,
    pub cold: f32,
}

pub struct Stopwatch {
    device: Device,
    times: FxHashMap<u64, Times>,
    /// The time of the probe to which all others are scaled, since a shared machine's speed drifts.
    usual: Option<f64>,
    /// The sweep and the probe.
    passes: Option<[Trial; 2]>,
    /// For each type, the bytes of harmless elements.
    fillings: FxHashMap<DType, Vec<u8>>,
}

/// The hardware, the usual time of the probe, and each kernel's key and times.
type Saved = (String, Option<f64>, Vec<(u64, f32, f32)>);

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
    /// One that maps some floats to themselves.
    fn pass(backend: &dyn Backend, len: usize, op: UnaryOp) -> Result<Trial, BackendError> {
        let mut builder = Builder::new(vec![len], Kind::Loop { outer: 1 });
        let access = Access::new(builder.buffer(DType::F32, len), IndexMap::new(0, &[1]));
        let loaded = builder.push(Instr::Load(access.clone(), Scalar::Int(0)));
        let value = builder.push(Instr::Unary(op, loaded));
        builder.store(access, value);
        let buffers = vec![backend.upload(DType::F32, &vec![0; 4 * len])?];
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

impl Stopwatch {
    pub fn new(device: Device) -> Stopwatch {
        Stopwatch {
            device,
            times: FxHashMap::default(),
            usual: None,
            passes: None,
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

    /// Times the steps that it does not know.
    pub fn learn<'a>(
        &mut self,
        steps: impl Iterator<Item = &'a (u64, SketchedStep)>,
    ) -> Outcome<()> {
        let (device, mut batch, mut size) = (self.device.clone(), Vec::<(u64, Trial)>::new(), 0);
        let backend = device.runtime().backend();
        for (key, step) in steps {
            if self.times.contains_key(key) || batch.iter().any(|(other, _)| other == key) {
                continue;
            }
            let specs = step.work.buffers();
            let buffers = specs.iter().map(|spec| backend.upload(spec.dtype, self.filling(spec)));
            let (buffers, params) = (buffers.collect::<Result<_, _>>()?, step.params.clone());
            batch.push((*key, Trial { launch: step.work.prepare(backend)?, buffers, params }));
            size += specs.iter().map(bytes).sum::<usize>();
            if size >= BATCH_BYTES {
                self.time(backend, std::mem::take(&mut batch))?;
                size = 0;
            }
        }
        Ok(self.time(backend, batch)?)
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

    fn time(
        &mut self,
        backend: &dyn Backend,
        batch: Vec<(u64, Trial)>,
    ) -> Result<(), BackendError> {
        if backend.limits().kind == DeviceKind::Queued {
            for (key, trial) in batch {
                let hot = trial.least(backend, HOT_RUNS + 1)? as f32;
                self.times.insert(key, Times { hot, cold: hot });
            }
        } else if !batch.is_empty() {
            let pass = |len, op| Trial::pass(backend, len, op);
            let [sweep, probe] = match &self.passes {
                Some(passes) => passes,
                None => {
                    &*self.passes.insert([pass(SWEEP, UnaryOp::Abs)?, pass(PROBE, UnaryOp::Tanh)?])
                }
            };
            sweep.time(backend)?;
            for (key, trial) in batch {
                let before = probe.least(backend, HOT_RUNS)?;
                let (cold, hot) = (trial.time(backend)?, trial.least(backend, HOT_RUNS)?);
                let now = before.midpoint(probe.least(backend, HOT_RUNS)?);
                let scale = *self.usual.get_or_insert(now) / now;
                // One run is all there is of a cold cache, and it may have been interrupted.
                let [hot, cold] =
                    [hot, cold.clamp(hot, 4.0 * hot)].map(|time| (time * scale) as f32);
                self.times.insert(key, Times { hot, cold });
            }
        }
        Ok(())
    }

    /// Takes up the times in a file, if it exists and they are of this hardware.
    pub fn recall(&mut self, path: &Path) {
        let saved =
            fs::read(path).ok().and_then(|bytes| postcard::from_bytes::<Saved>(&bytes).ok());
        if let Some((_, usual, times)) = saved.filter(|saved| saved.0 == self.hardware()) {
            self.usual = usual;
            self.times.extend(times.into_iter().map(|(key, hot, cold)| (key, Times { hot, cold })));
        }
    }

    pub fn save(&self, path: &Path) -> Outcome<()> {
        let times = self.times.iter().map(|(&key, times)| (key, times.hot, times.cold));
        let saved: Saved = (self.hardware(), self.usual, times.collect());
        let bytes = postcard::to_allocvec(&saved).expect("it is plain data");
        Ok(fs::write(path, bytes).map_err(|error| Error::file(path, error))?)
    }

    fn hardware(&self) -> String {
        format!("{} {}", env!("CARGO_PKG_VERSION"), self.device.description())
    }
}

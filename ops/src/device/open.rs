//! Opening devices by name, and the ones that a whole program shares.

use std::str::FromStr;

use gradloom_kernel::{Backend, DeviceKind, Reference, fork::Mutex};
use gradloom_runtime::Runtime;

use crate::{
    device::{Device, cannot_block, gpu, settings},
    error::{Result, or_panic, refusal},
};

/// The shared devices, under every name that has given one.
static SHARED: Mutex<Vec<(String, Device)>> = Mutex::new(Vec::new());

/// Where [`SHARED`] keeps the answer of [`Device::best`]. No device can be opened by this name.
const BEST: &str = "the best";

/// What a name asks for.
enum Request<'a> {
    Cpu,
    Reference,
    /// With what follows the colon, if there is one.
    Wgpu(Option<&'a str>),
}

impl Request<'_> {
    fn of(name: &str) -> Result<Request<'_>> {
        match (name, name.strip_prefix("wgpu:")) {
            ("cpu", _) => Ok(Request::Cpu),
            ("reference", _) => Ok(Request::Reference),
            ("wgpu", _) => Ok(Request::Wgpu(None)),
            (_, Some(adapter)) if !adapter.is_empty() => Ok(Request::Wgpu(Some(adapter))),
            _ => Err(refusal!(
                "unknown device `{name}`: expected one of cpu, wgpu, wgpu:ADAPTER, reference"
            )),
        }
    }

    fn needs_a_gpu(&self) -> bool {
        cfg!(feature = "wgpu") && matches!(self, Request::Wgpu(_))
    }
}

/// The shared device of a name, unless there is none yet or it has stopped working.
fn find(shared: &mut Vec<(String, Device)>, name: &str) -> Option<Device> {
    shared.retain(|(_, device)| !gpu::has_stopped(device));
    shared.iter().find(|(known, _)| known == name).map(|(_, device)| device.clone())
}

fn known(name: &str) -> Option<Device> {
    find(&mut SHARED.lock(), name)
}

/// Shares a device under a name. If its adapter has a shared device already, that takes its place.
fn share(name: &str, device: Device) -> Device {
    let mut shared = SHARED.lock();
    if let Some(earlier) = find(&mut shared, name) {
        return earlier;
    }
    let twin = shared.iter().map(|(_, known)| known).find(|known| known.name() == device.name());
    let mut device = twin.cloned().unwrap_or(device);
    // A GPU that stops is replaced, and must then be closed.
    if device.0.backend().limits().kind == DeviceKind::Host {
        device = Device(device.0.make_permanent());
    }
    shared.push((name.into(), device.clone()));
    device
}

/// Waits for a future. A browser cannot if it needs an answer from the GPU.
pub(crate) fn block_on<T>(
    needs_a_gpu: bool,
    async_form: &str,
    future: impl Future<Output = Result<T>>,
) -> Result<T> {
    if needs_a_gpu && cfg!(target_arch = "wasm32") {
        return Err(cannot_block(async_form));
    }
    pollster::block_on(future)
}

impl Device {
    /// The CPU.
    ///
    /// # Panics
    /// If `GRADLOOM_POLICY` or `GRADLOOM_THREADS` is set wrongly. `"cpu".parse()` gives the error instead.
    #[track_caller]
    pub fn cpu() -> Device {
        or_panic("cpu".parse())
    }

    /// The best WebGPU adapter, which may be a software one.
    pub fn wgpu() -> Result<Device> {
        "wgpu".parse()
    }

    /// The async form of [`wgpu`](Device::wgpu). After it, that works in a browser too.
    pub async fn wgpu_async() -> Result<Device> {
        Device::shared("wgpu").await
    }

    /// A hardware GPU if one can be opened, else the CPU.
    ///
    /// # Panics
    /// If a `GRADLOOM_` variable is set wrongly, or in a browser before [`best_async`](Device::best_async).
    #[track_caller]
    pub fn best() -> Device {
        let choose =
            || block_on(cfg!(feature = "wgpu"), "Device::best_async", Device::best_async());
        or_panic(known(BEST).map_or_else(choose, Ok))
    }

    /// The async form of [`best`](Device::best).
    pub async fn best_async() -> Result<Device> {
        if let Some(best) = known(BEST) {
            return Ok(best);
        }
        let best = match gpu::hardware(known("wgpu")).await? {
            Some(gpu) => share("wgpu", gpu),
            None => Device::shared("cpu").await?,
        };
        Ok(share(BEST, best))
    }

    /// A device of a name that [parses](Device::from_str), with memory, plans and counts of its own.
    /// Its tensors do not mix with those of the shared one that parsing the name gives.
    pub fn open(name: &str) -> Result<Device> {
        block_on(Request::of(name)?.needs_a_gpu(), "Device::open_async", Device::open_async(name))
    }

    /// The async form of [`open`](Device::open).
    pub async fn open_async(name: &str) -> Result<Device> {
        match Request::of(name)? {
            Request::Cpu => Device::with("cpu", gradloom_cpu::Cpu::new(settings::threads()?)),
            Request::Reference => Device::with("reference", Reference::default()),
            Request::Wgpu(adapter) => gpu::open(adapter).await,
        }
    }

    /// A description of each WebGPU adapter, with its features and limits, the best first. Its
    /// position is its number in `wgpu:N`. A browser lists none.
    pub fn adapters() -> Vec<String> {
        gpu::adapters()
    }

    async fn shared(name: &str) -> Result<Device> {
        match known(name) {
            Some(device) => Ok(device),
            None => Ok(share(name, Device::open_async(name).await?)),
        }
    }

    /// For the other crates of gradloom.
    #[doc(hidden)]
    pub fn with(name: &'static str, backend: impl Backend) -> Result<Device> {
        let policy = settings::policy(backend.limits().kind)?;
        Ok(Device(Runtime::new(name, Box::new(backend), policy).handle()))
    }
}

impl FromStr for Device {
    type Err = crate::error::Error;

    /// The shared device named `cpu`, `wgpu` or `reference`. The last is slow, and for checking the others.
    ///
    /// `wgpu:1` chooses an adapter by its position in [`Device::adapters`], and `wgpu:radeon` by part
    /// of its first line there. A device that has stopped working is replaced by a new one.
    fn from_str(name: &str) -> Result<Device> {
        let needs_a_gpu = Request::of(name)?.needs_a_gpu();
        known(name)
            .map_or_else(|| block_on(needs_a_gpu, "Device::wgpu_async", Device::shared(name)), Ok)
    }
}

//! Devices, and which one new tensors go to.

#[cfg_attr(not(feature = "wgpu"), path = "no_gpu.rs")]
pub(crate) mod gpu;
pub(crate) mod open;
pub(crate) mod settings;

use std::{cell::RefCell, fmt, fs, path::Path, sync::Arc, time::Duration};

use gradloom_kernel::{DeviceKind, file, fork::Mutex};
use gradloom_runtime::{
    Explanation, Profile, Runtime, RuntimeHandle, Specialised, Value,
    policy::{self, Policy, learned::Learned},
};

use crate::{
    error::{Error, ErrorKind, Result, or_panic, refusal},
    scope::scoped,
};

/// Where tensors live and kernels run. Clones are handles to the same device.
///
/// ```
/// # use gradloom_ops::{Device, Tensor};
/// let device = Device::open("cpu")?;
/// let y = device.scope(|| (Tensor::arange(4) * 2 + 1).sum(..));
/// assert_eq!(y.item::<i64>(), 16);
/// assert_eq!(device.counts().kernels, 1);
/// # Ok::<(), gradloom_ops::Error>(())
/// ```
#[derive(Clone)]
pub struct Device(pub(crate) RuntimeHandle);

/// What a device has done so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Kernels launched.
    pub kernels: u64,
    /// Runs of a kernel's shaders on a GPU. A kernel takes one or more.
    pub dispatches: u64,
    /// Points within a submission at which a GPU waits for all earlier dispatches.
    pub barriers: u64,
    /// Batches of commands sent to a GPU.
    pub submissions: u64,
    /// A GPU's bind groups that were created rather than reused.
    pub bind_groups: u64,
    /// Plans and shaders compiled. Fitting a known plan to new sizes is no compilation.
    pub compilations: u64,
    /// Buffers obtained from the system rather than reused.
    pub allocations: u64,
    /// Bytes in buffers that are in use.
    pub live_bytes: usize,
    /// The most that `live_bytes` has been since [`Device::reset_peak`].
    pub peak_bytes: usize,
    /// Bytes in buffers that are in use or kept for reuse.
    pub reserved_bytes: usize,
    /// About how many bytes of the host's memory the cached plans, kernels and shaders take.
    pub cache_bytes: usize,
}

static DEFAULT: Mutex<Option<Device>> = Mutex::new(None);

thread_local! {
    static SCOPED: RefCell<Option<Device>> = const { RefCell::new(None) };
}

pub(crate) fn cannot_block(async_form: &str) -> Error {
    Error::new(
        ErrorKind::Device,
        format!("a browser cannot wait for its GPU: await `{async_form}`"),
    )
}

impl Device {
    #[inline]
    pub(crate) fn of(value: &Value) -> Device {
        Device(value.handle().clone())
    }

    /// The device of new tensors: that of the innermost [`scope`](Device::scope), else the one
    /// given to [`set_default`](Device::set_default), else `GRADLOOM_DEVICE`, else the CPU.
    pub fn try_default() -> Result<Device> {
        if let Some(device) = SCOPED.with_borrow(Clone::clone).or_else(|| DEFAULT.lock().clone()) {
            return Ok(device);
        }
        let device = settings::device()?.map_or_else(|| "cpu".parse(), Ok)?;
        Ok(DEFAULT.lock().get_or_insert(device).clone())
    }

    /// Sends new tensors, on every thread, to `device`.
    pub fn set_default(device: Device) {
        *DEFAULT.lock() = Some(device);
    }

    /// Runs `work` with this as the calling thread's default device.
    pub fn scope<T>(&self, work: impl FnOnce() -> T) -> T {
        scoped(|new| SCOPED.replace(new), Some(self.clone()), work)
    }

    /// `cpu`, `wgpu` or `reference`. On an adapter other than the first it is `wgpu:1` or the like.
    pub fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The hardware, and the features in use.
    pub fn description(&self) -> String {
        self.0.backend().description()
    }

    /// Compiles with another policy from now on: one of [`policy::NAMES`](crate::policy::NAMES), or the
    /// path of a `.json` file that `gradloom policy train` wrote.
    pub fn set_policy(&self, name: &str) -> Result<()> {
        settings::policy_named(name, self.0.backend().limits().kind)
            .map(|policy| self.0.set_policy(policy))
    }

    /// Compiles with your own policy from now on. It runs under the device's lock, so it must not use the device.
    pub fn set_custom_policy(&self, policy: impl Policy + 'static) {
        self.0.set_policy(Arc::new(policy));
    }

    /// Starts computing this thread's in-place writes and leaf gradients, as an optimizer's step
    /// does at its end. It does not wait, and fails only if they do not fit the
    /// [memory budget](Device::set_memory_budget).
    pub fn try_flush(&self) -> Result<()> {
        Ok(self.0.flush()?)
    }

    /// [`try_flush`](Device::try_flush), which leaves its error for the next read.
    ///
    /// # Panics
    /// If the work does not fit the budget for the second time in a row, with no read in between.
    #[track_caller]
    pub fn flush(&self) {
        if self.0.has_unreported_refusal() { or_panic(self.try_flush()) } else { self.0.start() }
    }

    /// Keeps [`Counts::live_bytes`] within `bytes` from now on, by dropping activations and computing
    /// them again when they are needed. Small ops are not batched under a budget, so their sums may
    /// round otherwise. No other result changes. `None` lifts the budget.
    ///
    /// Work that cannot be made to fit stays pending, and reading it gives an error that states the
    /// least budget that would do. Once that is set, the work runs and the program goes on. If the
    /// program goes on without it, the update is skipped.
    pub fn set_memory_budget(&self, bytes: impl Into<Option<usize>>) {
        self.0.set_budget(bytes.into());
    }

    /// Computes every live tensor and waits for it. It reports a fault such as an index out of range
    /// that poisons a tensor which this thread computed, or has skipped one of its updates, unless
    /// the thread has had that error already.
    pub fn try_sync(&self) -> Result<()> {
        self.require_blocking("sync_async")?;
        Ok(self.0.sync()?)
    }

    /// The async form of [`try_sync`](Device::try_sync).
    pub fn sync_async(&self) -> impl Future<Output = Result<()>> + Send + use<> {
        let synced = self.0.sync_async();
        async move { Ok(synced.await?) }
    }

    /// Refuses to wait where that is impossible, and names what to call instead.
    pub(crate) fn require_blocking(&self, async_form: &str) -> Result<()> {
        if self.0.backend().can_block() { Ok(()) } else { Err(cannot_block(async_form)) }
    }

    /// [`try_sync`](Device::try_sync), which panics on an error.
    #[track_caller]
    pub fn sync(&self) {
        or_panic(self.try_sync());
    }

    /// What the device has done so far.
    pub fn counts(&self) -> Counts {
        let gradloom_runtime::Counts { kernels, plans, cache_bytes, usage, queue } =
            self.0.counts();
        Counts {
            kernels,
            dispatches: queue.dispatches,
            barriers: queue.barriers,
            submissions: queue.submissions,
            bind_groups: queue.bind_groups,
            compilations: plans + usage.shaders,
            allocations: usage.allocations,
            live_bytes: usage.live_bytes,
            peak_bytes: usage.peak_bytes,
            reserved_bytes: usage.reserved_bytes,
            cache_bytes: cache_bytes + usage.cache_bytes,
        }
    }

    /// Restarts [`Counts::peak_bytes`] from what is live now.
    pub fn reset_peak(&self) {
        self.0.backend().reset_peak();
    }

    /// Runs `work`, and describes the kernels that the device runs meanwhile.
    pub fn explain(&self, work: impl FnOnce()) -> Explanation {
        self.0.explain(work)
    }

    /// Runs `work`, and writes the graphs that the device compiles for it to a file, for `gradloom
    /// policy train`. They hold sizes and scalars, but no elements. Those with a custom kernel are left out.
    pub fn log_graphs(&self, path: impl AsRef<Path>, work: impl FnOnce()) -> Result<()> {
        fs::write(&path, self.0.log_graphs(work).to_bytes())
            .map_err(|error| Error::file(path, format_args!("cannot be written: {error}")))
    }

    /// Finds the quickest tiles for the kernels of `step` by timing them, writes a policy that has
    /// them to `path`, and uses it from now on. It gives the speed-up over `learned` that it measured
    /// on whole steps. If it found none, that is 1 and the file holds `learned` itself.
    ///
    /// `step` is called again and again for about `time`, and at least four times. It should take
    /// one step of a loop and read its loss. Only the CPU has such choices.
    pub fn specialise(
        &self,
        path: impl AsRef<Path>,
        time: Duration,
        mut step: impl FnMut(),
    ) -> Result<f64> {
        let (path, kind) = (path.as_ref(), self.0.backend().limits().kind);
        if kind != DeviceKind::Host || cfg!(target_arch = "wasm32") {
            let cause = format_args!("only a native CPU has tiles to choose, and this is {self}");
            return Err(refusal!("{cause}").about("specialise"));
        }
        if path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("json")) {
            return Err(Error::file(path, "the name of a policy file must end in .json"));
        }
        let write = |policy: &Learned| {
            file::replace_with(path, policy.to_json().as_bytes())
                .map_err(|error| Error::file(path, format_args!("cannot be written: {error}")))
        };
        let base = policy::shipped("learned", kind).expect("it is built in");
        // A path that cannot be written fails before the time is spent.
        if !path.exists() {
            write(&base)?;
        }
        let Specialised { mut policy, speed_up } = self.0.specialise(base, time, &mut step);
        policy.about =
            format!("specialised on {}, for {speed_up:.3} times the speed", self.description());
        write(&policy)?;
        self.0.set_policy(Arc::new(policy));
        Ok(speed_up)
    }

    /// For the other crates of gradloom.
    #[doc(hidden)]
    pub fn runtime(&self) -> &Runtime {
        &self.0
    }

    /// Runs `work`, and times each kernel that the device runs meanwhile. It waits for each, so
    /// `work` takes longer than usual. A browser cannot wait, and there all times are zero.
    pub fn profile(&self, work: impl FnOnce()) -> Profile {
        self.0.profile(work)
    }
}

impl Default for Device {
    /// [`Device::try_default`], which panics on an error.
    #[track_caller]
    fn default() -> Device {
        or_panic(Device::try_default())
    }
}

impl From<&Device> for Device {
    fn from(device: &Device) -> Device {
        device.clone()
    }
}

impl From<&Device> for Option<Device> {
    fn from(device: &Device) -> Option<Device> {
        Some(device.clone())
    }
}

impl PartialEq for Device {
    #[inline]
    fn eq(&self, other: &Device) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Device {}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

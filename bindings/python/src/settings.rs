//! Devices, mixed precision and random numbers.

use gradloom::{DType, Device};
use gradloom_ops::random::RandomState;
use pyo3::prelude::*;

use crate::classes::detached;

/// The device of this name, or the default one.
pub fn device_named(name: Option<&str>) -> gradloom::Result<Device> {
    name.map_or_else(Device::try_default, str::parse)
}

/// Opens a device, and gives its name.
#[pyfunction]
pub fn open_device(py: Python<'_>, name: Option<&str>) -> PyResult<&'static str> {
    detached(py, || Ok(device_named(name)?.name()))
}

/// The name of a hardware GPU if there is one, else of the CPU.
#[pyfunction]
pub fn best_device(py: Python<'_>) -> PyResult<&'static str> {
    // Opening the CPU first turns a wrong setting into an error, where `best` would panic.
    detached(py, || device_named(Some("cpu")).map(|_| Device::best().name()))
}

/// Sends new tensors, on every thread, to a device.
#[pyfunction]
pub fn set_default_device(py: Python<'_>, name: &str) -> PyResult<()> {
    detached(py, || name.parse().map(Device::set_default))
}

/// Starts computing this thread's in-place writes and leaf gradients.
#[pyfunction]
pub fn flush(py: Python<'_>, name: Option<&str>) -> PyResult<()> {
    detached(py, || device_named(name).map(|device| device.flush()))
}

/// Computes every live tensor of a device, and waits for it.
#[pyfunction]
pub fn sync(py: Python<'_>, name: Option<&str>) -> PyResult<()> {
    detached(py, || device_named(name)?.try_sync())
}

/// Restarts the default random numbers of this thread. Until then the system gives the seed.
#[pyfunction]
pub fn manual_seed(seed: u64) {
    gradloom::manual_seed(seed);
}

/// Where the default random numbers of this thread are.
#[pyfunction]
pub fn random_state() -> (u64, u64) {
    RandomState::current().0.into()
}

/// Makes them go on from there.
#[pyfunction]
pub fn set_random_state(state: (u64, u64)) {
    RandomState(state.into()).make_current();
}

/// Sets the half type of this thread's mixed precision, or none, and gives the one that it had.
#[pyfunction]
pub fn set_autocast(half: Option<&str>) -> Option<&'static str> {
    gradloom_ops::set_autocast(half.and_then(|name| name.parse().ok())).map(DType::name)
}

/// A stream of random numbers of its own, for the `generator` parameter of random ops.
#[pyclass(frozen, module = "gradloom")]
pub struct Generator(pub gradloom::Generator);

#[pymethods]
impl Generator {
    #[new]
    #[pyo3(signature = (seed = 0))]
    fn new(seed: u64) -> Generator {
        Generator(gradloom::Generator::new(seed))
    }

    /// Restarts the stream, and gives the generator back.
    fn manual_seed(this: Bound<'_, Generator>, seed: u64) -> Bound<'_, Generator> {
        this.get().0.manual_seed(seed);
        this
    }
}

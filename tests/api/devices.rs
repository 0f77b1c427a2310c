//! Fresh devices for a test, so that its counts are its own, and tensors to put on them.

use std::io::Write;

use gradloom::prelude::*;

/// Runs `test` with a new device of this name as the default.
pub fn on<T>(name: &str, test: impl FnOnce(&Device) -> T) -> T {
    let device = Device::open(name).unwrap();
    device.set_policy("heuristic").unwrap();
    device.scope(|| test(&device))
}

/// Runs `test` on wgpu. With no adapter it says so, or under `scripts/test` fails.
pub fn on_wgpu(test: impl FnOnce(&Device)) {
    match Device::wgpu() {
        Ok(_) => on("wgpu", test),
        Err(error) => {
            assert!(std::env::var_os("GRADLOOM_REQUIRE_WGPU").is_none(), "{error}");
            // Straight to the stream, which the test harness does not capture.
            let thread = std::thread::current();
            let notice =
                format!("LEFT OUT on wgpu: {}: {error}\n", thread.name().unwrap_or("a test"));
            std::io::stderr().write_all(notice.as_bytes()).unwrap();
        }
    }
}

/// Runs `test` on the CPU and on wgpu.
pub fn on_both(test: impl Fn(&Device)) {
    on("cpu", &test);
    on_wgpu(&test);
}

/// Stored `f32` numbers in `[-1, 1)`, which depend only on `salt`.
pub fn noise(shape: &[usize], salt: u32) -> Tensor {
    Tensor::from_vec(gradloom_models::noise(shape.iter().product(), salt), shape)
}

/// The same as a leaf that requires a gradient.
pub fn leaf(shape: &[usize], salt: u32) -> Tensor {
    noise(shape, salt).requires_grad_(true)
}

/// The same in `f64`.
pub fn exact_leaf(shape: &[usize], salt: u32) -> Tensor {
    noise(shape, salt).cast(DType::F64).requires_grad_(true)
}

pub fn vector(values: &[f32]) -> Tensor {
    Tensor::from_slice(values, values.len())
}

pub fn grad_of(tensor: &Tensor) -> Vec<f32> {
    tensor.grad().expect("the tensor has a gradient").to_vec()
}

/// The kernels that `work` launches.
pub fn kernels(device: &Device, work: impl FnOnce()) -> u64 {
    let before = device.counts().kernels;
    work();
    device.counts().kernels - before
}

#[track_caller]
pub fn assert_close(got: &Tensor, want: &Tensor, tolerance: f64) {
    assert_eq!((got.dtype(), got.shape()), (want.dtype(), want.shape()));
    approx::assert_relative_eq!(got, want, epsilon = tolerance, max_relative = tolerance);
}

#[track_caller]
pub fn assert_fails<T>(result: gradloom::Result<T>, parts: &[&str]) {
    let Err(error) = result else { panic!("it should have failed with {parts:?}") };
    let message = error.to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "`{message}` lacks one of {parts:?}");
}

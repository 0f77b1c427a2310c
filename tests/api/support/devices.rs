//! Fresh devices for a test, so that its counts are its own, and tensors to put on them.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::Write,
};

use gradloom::{
    policy::{self, Algorithm, Choice, Merge, Policy, Site},
    prelude::*,
};

/// Runs `test` with a new device of this name as the default.
pub fn on<T>(name: &str, test: impl FnOnce(&Device) -> T) -> T {
    let device = Device::open(name).unwrap();
    // The defaults, whatever `GRADLOOM_POLICY` says.
    device.set_policy(if name == "cpu" { "learned" } else { "heuristic" }).unwrap();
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

/// Answers by a hash of the question, since legality must not depend on the policy.
struct Whimsical(u64);

impl Whimsical {
    fn hash(&self, question: &impl std::fmt::Debug) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((self.0, format!("{question:?}")))
    }

    fn answer(&self, question: &impl std::fmt::Debug) -> bool {
        !self.hash(question).is_multiple_of(4)
    }
}

impl Policy for Whimsical {
    fn inline(&self, site: &Site) -> bool {
        self.answer(site)
    }

    fn merge(&self, merge: &Merge) -> bool {
        self.answer(merge)
    }

    fn choose(&self, choice: Choice, candidates: &[Algorithm]) -> usize {
        self.hash(&(choice, candidates)) as usize % candidates.len()
    }
}

/// Gives a device a built-in policy or a whimsical one, as the seed decides.
pub fn vary_policy(device: &Device, seed: u64) {
    match policy::NAMES.get(fastrand::Rng::with_seed(!seed).usize(..10)) {
        Some(name) => device.set_policy(name).unwrap(),
        None => device.set_custom_policy(Whimsical(seed)),
    }
}

/// How much of something a test does: a little, unless this variable asks for a long run.
pub fn amount(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |count| count.parse().unwrap())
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

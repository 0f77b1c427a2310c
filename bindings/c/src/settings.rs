//! The version, devices and random numbers.

use std::ffi::c_char;

use gradloom::{Device, Generator};

use crate::{
    inputs::Text,
    outputs::{Out, Owned},
    status::{Status, named, silent},
    tensor::device_named,
};

#[unsafe(no_mangle)]
extern "C" fn gradloom_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_set_default_device(device: Text) -> Status {
    named("set_default_device", || device.get("device")?.parse().map(Device::set_default))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_flush(device: Text) -> Status {
    named("flush", || device_named(&device).map(|device| device.flush()))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_sync(device: Text) -> Status {
    named("sync", || device_named(&device)?.try_sync())
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_manual_seed(seed: u64) {
    silent(|| gradloom::manual_seed(seed));
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_generator_new(seed: u64, out: Out<Owned<Generator>>) -> Status {
    named("generator_new", || out.fill(|| Ok(Some(Box::new(Generator::new(seed))))))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_generator_free(generator: Owned<Generator>) {
    silent(|| drop(generator));
}

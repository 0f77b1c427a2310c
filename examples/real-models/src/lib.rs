//! What the programs in `src/bin` are made of.

pub mod audio;
pub mod codec;
pub mod files;
pub mod finetune;

use std::process::ExitCode;

use anyhow::Result;
use gradloom::Device;

/// Runs a program with `device`, or else `GRADLOOM_DEVICE`, as the default, and reports its error in one line.
pub fn run_on(device: Option<Device>, program: impl FnOnce() -> Result<()>) -> ExitCode {
    let result =
        device.map_or_else(Device::try_default, Ok).map_err(Into::into).and_then(|device| {
            eprintln!("on {device} ({})", device.description());
            Device::set_default(device);
            program()
        });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Parses an option that is a finite number of at least 0.
pub fn non_negative(text: &str) -> Result<f64> {
    let number = text.parse()?;
    anyhow::ensure!((0.0..f64::INFINITY).contains(&number), "it must be finite and at least 0");
    Ok(number)
}

//! Running folders in ONNX's test layout.

use std::{
    io::Write,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    process::ExitCode,
};

use clap::Subcommand;
use gradloom_onnx::check;

use crate::{Outcome, Target};

#[derive(Subcommand)]
pub enum Command {
    /// Runs folders with a `model.onnx` and `test_data_set_N/`, lists each failure, and exits with 1 if there is any.
    Check {
        /// Such folders, or folders of them.
        #[arg(required = true)]
        folders: Vec<PathBuf>,
        #[command(flatten)]
        target: Target,
    },
}

pub fn run(Command::Check { folders, target }: Command, out: &mut impl Write) -> Outcome<ExitCode> {
    let device = target.select()?;
    let folders = folders.iter().map(check::folders).collect::<Result<Vec<_>, _>>()?.concat();
    let mut failed = 0;
    for folder in &folders {
        let cause = match panic::catch_unwind(AssertUnwindSafe(|| check::run(folder))) {
            Ok(Ok(())) => continue,
            Ok(Err(failure)) => failure.to_string(),
            Err(_) => "it panicked".into(),
        };
        failed += 1;
        writeln!(out, "{}: {cause}", folder.display())?;
        // A fault that no read has reported yet is this folder's too, and must not fail the next.
        drop(device.try_sync());
    }
    writeln!(out, "{} passed, {failed} failed", folders.len() - failed)?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

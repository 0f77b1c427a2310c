//! Running files of conformance cases.

use std::{
    fs,
    io::Write,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    process::ExitCode,
};

use gradloom::{Device, Error};

use crate::{Outcome, case::Case};

pub fn run(files: &[PathBuf], device: &Device, out: &mut impl Write) -> Outcome<ExitCode> {
    let read = |path| {
        fs::read_to_string(path)
            .map_err(|error| Error::file(path, format_args!("cannot be read: {error}")))
    };
    let texts = files.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let (mut passed, mut failed) = (0, 0);
    for (path, text) in files.iter().zip(&texts) {
        let lines = text.trim_start_matches('\u{feff}').lines().enumerate();
        for (index, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            match check(line, device) {
                Ok(()) => passed += 1,
                Err(cause) => {
                    failed += 1;
                    writeln!(out, "{}:{}: {cause}", path.display(), index + 1)?;
                }
            }
        }
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check(line: &str, device: &Device) -> Result<(), String> {
    let case: Case = serde_json::from_str(line).map_err(|error| format!("not a case: {error}"))?;
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| case.check(device)));
    outcome
        .unwrap_or_else(|_| Err("it panicked".into()))
        .map_err(|cause| format!("{}: {cause}", case.id))
}

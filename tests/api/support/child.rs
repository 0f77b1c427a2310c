//! Tests that need a process of their own: to be killed, to be limited, or to measure its memory.

use std::{env, process::Command, thread};

const VARIABLE: &str = "GRADLOOM_TEST_CHILD";

/// In a child, what its parent told it.
pub fn errand() -> Option<String> {
    env::var(VARIABLE).ok()
}

/// A command that runs the current test again, with an errand, after a shell has run `setup`.
pub fn again(errand: impl AsRef<std::ffi::OsStr>, setup: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{setup}\nexec \"$@\""), "sh"]).arg(env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
    command.env(VARIABLE, errand);
    command
}

/// Runs a child, whose one test must pass, and shows what it printed.
#[track_caller]
pub fn assert_passes(mut command: Command) {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    println!("{text}");
    assert!(output.status.success() && text.contains("1 passed"));
}

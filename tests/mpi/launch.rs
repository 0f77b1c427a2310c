//! Running the current test again as the ranks of a job on this machine.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

const FOLDER: &str = "GRADLOOM_TEST_JOB";
/// The status with which Open MPI ends a job that has run for too long, `ETIMEDOUT` on Linux.
const TIMED_OUT: i32 = 110;

/// The folder that the test has given its job, if this process is a rank of one.
pub fn job_folder() -> Option<PathBuf> {
    env::var_os(FOLDER).map(PathBuf::from)
}

/// Runs the job, which must not hang, and gives what it printed: as an error if it failed.
pub fn launch(ranks: usize, folder: &Path) -> Result<String, String> {
    let scratch = tempfile::tempdir().unwrap();
    let output = Command::new("mpirun")
        .args([
            "-n",
            &ranks.to_string(),
            "--oversubscribe",
            "--bind-to",
            "none",
            "--timeout",
            "200",
        ])
        // Ranks talk through shared memory alone, and may be more than the cores.
        .args(["--mca", "pml", "ob1", "--mca", "btl", "self,vader"])
        .args(["--mca", "mpi_yield_when_idle", "1"])
        .arg(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        .envs([("OMPI_ALLOW_RUN_AS_ROOT", "1"), ("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1")])
        .envs([(FOLDER, folder), ("TMPDIR", scratch.path())])
        .env("GRADLOOM_THREADS", "1")
        .output()
        .expect("Open MPI's mpirun is installed");
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_ne!(output.status.code(), Some(TIMED_OUT), "the job hung: {printed}");
    if output.status.success() { Ok(printed) } else { Err(printed) }
}

/// Runs `test` on each rank of a job, which must succeed.
pub fn on_ranks(ranks: usize, test: impl FnOnce(&Path)) {
    match job_folder() {
        Some(folder) => test(&folder),
        None => succeed(ranks, tempfile::tempdir().unwrap().path()),
    }
}

pub fn succeed(ranks: usize, folder: &Path) {
    let printed = launch(ranks, folder).unwrap_or_else(|printed| panic!("{printed}"));
    assert_eq!(printed.matches("1 passed").count(), ranks, "{printed}");
}

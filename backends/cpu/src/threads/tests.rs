//! Parking, and panics in tasks.

use std::{sync::Barrier, thread, time::Duration};

use super::*;

const THREADS: usize = 3;

fn launch(team: &Team, run: impl FnOnce(&Session)) -> Result<(), BackendError> {
    team.launch(&[], &[], Needs { each_thread: 0, shared: 0 }, run)
}

/// A job that ends only if every thread joins in. Each calls `work` with its number.
fn on_every_thread(session: &Session, work: impl Fn(usize) + Sync) {
    let barrier = Barrier::new(THREADS);
    session.run(THREADS, true, |tasks, _| {
        barrier.wait();
        work(tasks.thread);
    });
}

fn each_task_runs_once(team: &Team) -> bool {
    let done = Mutex::new(Vec::new());
    let note = |tasks: Tasks, _| tasks.for_each(|task| done.lock().push(task));
    assert_eq!(launch(team, |session| session.run(100, true, note)), Ok(()));
    let mut done = done.into_inner();
    done.sort_unstable();
    done.into_iter().eq(0..100)
}

/// Returns when every helper is parked and has stopped spinning.
fn await_rest(team: &Team) {
    // A round takes over 50 ns on any machine, so patience runs out well within this many.
    const MOST_ROUNDS: usize = 100_000;
    const LOOKS: usize = 10;
    let board = team.workspace.lock().helpers.board.clone();
    let first = board.activity();
    let (mut last, mut still) = (first.clone(), 0);
    while still < LOOKS {
        thread::sleep(Duration::from_millis(1));
        let now = board.activity();
        for ((rounds, _), (before, _)) in now.iter().zip(&first) {
            assert!(rounds - before < MOST_ROUNDS, "an idle helper keeps spinning");
        }
        let rests = now == last && now.iter().all(|&(_, parked)| parked);
        (last, still) = (now, if rests { still + 1 } else { 0 });
    }
}

#[test]
fn idle_helpers_park_and_a_job_wakes_them() {
    let team = Team::new(THREADS, Pool::default());
    for _ in 0..3 {
        await_rest(&team);
        let joined = Mutex::new([false; THREADS]);
        let join = |thread: usize| joined.lock()[thread] = true;
        launch(&team, |session| on_every_thread(session, join)).unwrap();
        assert_eq!(joined.into_inner(), [true; THREADS]);
    }
    await_rest(&team);
    team.dismiss();
}

#[test]
fn a_panic_on_any_thread_fails_its_own_launch_and_no_other() {
    let team = Team::new(THREADS, Pool::default());
    for failing in 0..THREADS {
        let shared = |session: &Session| on_every_thread(session, |at| assert_ne!(at, failing));
        let unshared = |session: &Session| session.run(1, false, |_, _| panic!("on purpose"));
        let jobs: [&dyn Fn(&Session); 3] = [&shared, &unshared, &|session| {
            shared(session);
            unshared(session);
        }];
        for job in jobs {
            assert!(matches!(launch(&team, job), Err(BackendError::Invalid(_))));
            assert!(each_task_runs_once(&team));
        }
    }
    team.dismiss();
}

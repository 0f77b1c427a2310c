//! Parking, and panics in tasks.

use std::{sync::Barrier, thread, time::Duration};

use super::*;

const THREADS: usize = 3;

fn launch(thread_pool: &ThreadPool, run: impl FnOnce(&LaunchContext)) -> Result<(), BackendError> {
    thread_pool.launch(&[], &[], ScratchSize { each_thread: 0, shared: 0 }, run)
}

/// A job that ends only if every thread joins in. Each calls `work` with its number.
fn on_every_thread(context: &LaunchContext, work: impl Fn(usize) + Sync) {
    let barrier = Barrier::new(THREADS);
    context.run(THREADS, true, |tasks, _| {
        barrier.wait();
        work(tasks.thread);
    });
}

fn each_task_runs_once(thread_pool: &ThreadPool) -> bool {
    let done = Mutex::new(Vec::new());
    let note = |tasks: Tasks, _| tasks.for_each(|task| done.lock().push(task));
    assert_eq!(launch(thread_pool, |context| context.run(100, true, note)), Ok(()));
    let mut done = done.into_inner();
    done.sort_unstable();
    done.into_iter().eq(0..100)
}

/// Returns when every worker is parked and has stopped spinning.
fn wait_until_parked(thread_pool: &ThreadPool) {
    // A round takes over 50 ns on any machine, so patience runs out well within this many.
    const MOST_ROUNDS: usize = 100_000;
    const LOOKS: usize = 10;
    let scheduler = thread_pool.workspace.lock().workers.scheduler.clone();
    let first = scheduler.activity();
    let (mut last, mut still) = (first.clone(), 0);
    while still < LOOKS {
        thread::sleep(Duration::from_millis(1));
        let now = scheduler.activity();
        for ((rounds, _), (before, _)) in now.iter().zip(&first) {
            assert!(rounds - before < MOST_ROUNDS, "an idle worker keeps spinning");
        }
        let rests = now == last && now.iter().all(|&(_, parked)| parked);
        (last, still) = (now, if rests { still + 1 } else { 0 });
    }
}

#[test]
fn idle_workers_park_and_a_job_wakes_them() {
    let thread_pool = ThreadPool::new(THREADS, Pool::default());
    for _ in 0..3 {
        wait_until_parked(&thread_pool);
        let joined = Mutex::new([false; THREADS]);
        let join = |thread: usize| joined.lock()[thread] = true;
        launch(&thread_pool, |context| on_every_thread(context, join)).unwrap();
        assert_eq!(joined.into_inner(), [true; THREADS]);
    }
    wait_until_parked(&thread_pool);
    thread_pool.shut_down();
}

#[test]
fn a_panic_on_any_thread_fails_its_own_launch_and_no_other() {
    let thread_pool = ThreadPool::new(THREADS, Pool::default());
    for failing in 0..THREADS {
        let shared =
            |context: &LaunchContext| on_every_thread(context, |at| assert_ne!(at, failing));
        let unshared = |context: &LaunchContext| context.run(1, false, |_, _| panic!("on purpose"));
        let jobs: [&dyn Fn(&LaunchContext); 3] = [&shared, &unshared, &|context| {
            shared(context);
            unshared(context);
        }];
        for job in jobs {
            assert!(matches!(launch(&thread_pool, job), Err(BackendError::Invalid(_))));
            assert!(each_task_runs_once(&thread_pool));
        }
    }
    thread_pool.shut_down();
}

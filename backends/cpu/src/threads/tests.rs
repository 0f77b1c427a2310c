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
    let scheduler = thread_pool.workers.value.lock().scheduler.clone();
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
fn launches_run_while_another_has_the_workers() {
    let (thread_pool, barrier) = (ThreadPool::new(THREADS, Pool::default()), Barrier::new(2));
    thread::scope(|scope| {
        let hold = |thread| (0..2).filter(|_| thread == 0).for_each(|_| _ = barrier.wait());
        let thread_pool = &thread_pool;
        scope.spawn(move || launch(thread_pool, |context| on_every_thread(context, hold)).unwrap());
        barrier.wait();
        assert!(each_task_runs_once(thread_pool));
        barrier.wait();
    });
    thread_pool.shut_down();
}

#[test]
fn more_launches_at_once_than_workspaces_each_have_their_own_scratch() {
    let (thread_pool, count) = (ThreadPool::new(1, Pool::default()), WORKSPACES + 3);
    let (barrier, seen) = (Barrier::new(count), Mutex::new(std::collections::HashSet::new()));
    let note = |_: Tasks, scratch: *mut u8| {
        seen.lock().insert(scratch.addr());
        barrier.wait();
    };
    thread::scope(|scope| {
        for _ in 0..count {
            scope.spawn(|| launch(&thread_pool, |context| context.run(1, false, note)).unwrap());
        }
    });
    assert_eq!(seen.into_inner().len(), count);
}

#[test]
fn large_scratch_memory_is_counted_and_freed_once_it_is_long_unused() {
    let (thread_pool, shared) = (ThreadPool::new(1, Pool::default()), 64 << 20);
    thread_pool.launch(&[], &[], ScratchSize { each_thread: 0, shared }, |_| {}).unwrap();
    launch(&thread_pool, |_| {}).unwrap();
    assert_eq!(thread_pool.bytes(), shared);
    (0..100_000).for_each(|_| launch(&thread_pool, |_| {}).unwrap());
    assert_eq!(thread_pool.bytes(), 0);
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

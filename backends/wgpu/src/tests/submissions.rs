//! How dispatches are gathered into submissions, and how the loss of one is noticed.

use gradloom_kernel::{Backend, DType, QueueCounts};

use super::resources::{read, scaled, upload};
use super::{DEFAULT_LIMITS, GPU, kernels, open};
use crate::{Wgpu, plan::MAX_SECONDS};

fn gpu() -> Option<Wgpu> {
    open(DEFAULT_LIMITS, |context| context.target = context.target.for_type(GPU))
}

/// What `work` adds to the counts.
fn counted(backend: &Wgpu, work: impl FnOnce()) -> QueueCounts {
    let before = backend.queue_counts();
    work();
    let after = backend.queue_counts();
    QueueCounts {
        dispatches: after.dispatches - before.dispatches,
        barriers: after.barriers - before.barriers,
        submissions: after.submissions - before.submissions,
        bind_groups: after.bind_groups - before.bind_groups,
    }
}

#[test]
fn independent_chains_share_their_barriers_though_they_free_their_buffers() {
    let Some(backend) = &gpu() else { return };
    let scale = backend.prepare(&kernels::scale(DType::F32, 2)).unwrap();
    let step = || {
        let chain = |start: f32| {
            let doubled = |x, _| scaled(backend, &*scale, &x, 2.0);
            (0..3).fold(upload(backend, &[start; 2]), doubled)
        };
        let ends = [1.0, 2.0, 3.0, 4.0].map(chain);
        let found = backend.download_all(&ends.each_ref().map(|end| (end, 1..2))).unwrap();
        assert_eq!(found, [8f32, 16.0, 24.0, 32.0].map(f32::to_le_bytes));
    };
    step();
    let allocations = backend.usage().allocations;
    let expected = QueueCounts { dispatches: 12, barriers: 2, submissions: 1, bind_groups: 0 };
    assert_eq!((counted(backend, step), backend.usage().allocations), (expected, allocations));
}

#[test]
fn a_submission_holds_only_as_much_as_a_slow_adapter_does_in_time() {
    let kernel = kernels::scale(DType::F32, 1 << 10);
    let Some(backend) = &open(DEFAULT_LIMITS, |context| {
        // A launch moves 8 KiB, and two of them fit the bound.
        context.target.speed.bytes = 8192.0 / (0.4 * MAX_SECONDS);
    }) else {
        return;
    };
    let (scale, x) = (backend.prepare(&kernel).unwrap(), upload(backend, &[1f32; 1 << 10]));
    let counts = counted(backend, || {
        let end = (0..10).fold(x, |x, _| scaled(backend, &*scale, &x, 2.0));
        assert_eq!(read::<f32>(backend, &end), [1024.0; 1 << 10]);
    });
    assert_eq!((counts.dispatches, counts.submissions), (10, 5));
}

#[test]
fn a_wait_after_a_read_submits_nothing() {
    let Some(backend) = &gpu() else { return };
    let x = upload(backend, &[1, 2]);
    assert_eq!(counted(backend, || backend.wait().unwrap()).submissions, 1);
    assert_eq!(read::<i32>(backend, &x), [1, 2]);
    assert_eq!(counted(backend, || backend.wait().unwrap()).submissions, 0);
}

#[test]
fn a_lost_submission_is_an_error_at_the_next_read_or_wait() {
    // What is lost is the read's own submission, or one that others follow.
    for (has_work, later, waits) in
        [(false, 0, false), (true, 0, false), (true, 3, false), (true, 0, true), (true, 3, true)]
    {
        let Some(backend) = &gpu() else { return };
        let scale = backend.prepare(&kernels::scale(DType::F32, 2)).unwrap();
        let mut x = upload(backend, &[1f32, 2.0]);
        assert_eq!(read::<f32>(backend, &x), [1.0, 2.0]);
        backend.context.stream.lose_batch();
        if has_work {
            x = scaled(backend, &*scale, &x, 2.0);
        }
        for _ in 0..later {
            backend.submit().unwrap();
            x = scaled(backend, &*scale, &x, 2.0);
        }
        let outcome = if waits { backend.wait() } else { backend.download(&x, 0..2).map(drop) };
        let error = outcome.unwrap_err().to_string();
        assert!(error.contains("dropped some of its work") && backend.has_stopped(), "{error}");
    }
}

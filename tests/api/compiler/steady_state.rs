//! Long runs: a steady loop compiles nothing, asks the system for no memory, and holds no more.

use gradloom::prelude::*;

use crate::support::devices::{assert_close, kernels, leaf, noise, on, on_both, on_wgpu};

#[derive(Module)]
struct Net {
    hidden: nn::Linear,
    head: nn::Linear,
}

struct Run {
    net: Net,
    optimizer: AdamW,
    batches: u32,
}

impl Run {
    fn new() -> Run {
        manual_seed(0);
        let net = Net { hidden: nn::Linear::new(6, 16), head: nn::Linear::new(16, 3) };
        Run { optimizer: AdamW::new(net.parameters()), net, batches: 0 }
    }

    /// The loss on a batch of new data.
    fn loss(&mut self) -> Tensor {
        self.batches += 1;
        let labels: Vec<i64> = (0..8).map(|index| i64::from(index + self.batches) % 3).collect();
        let hidden = self.net.hidden.forward(&noise(&[8, 6], self.batches)).gelu().dropout(0.1);
        self.net.head.forward(&hidden).cross_entropy(&Tensor::from_vec(labels, 8))
    }

    /// A step at a learning rate that is never the same.
    fn update(&mut self) {
        self.optimizer.set_lr(1e-2 / f64::from(self.batches));
        self.optimizer.step();
        self.optimizer.zero_grad();
    }
}

/// Checks that after `warm_up` calls, `more` compile nothing and leave memory as it was.
#[track_caller]
fn assert_settles(device: &Device, warm_up: usize, more: usize, mut step: impl FnMut()) {
    (0..warm_up).for_each(|_| step());
    let before = device.counts();
    (0..more).for_each(|_| step());
    let after = device.counts();
    assert!(after.kernels > before.kernels);
    assert_eq!(
        (after.compilations, after.allocations, after.peak_bytes),
        (before.compilations, before.allocations, before.peak_bytes)
    );
}

#[test]
fn a_loop_with_a_changing_learning_rate_settles() {
    on_both(|device| {
        let mut run = Run::new();
        assert_settles(device, 3, 30, || {
            let loss = run.loss();
            loss.backward();
            run.update();
            assert_eq!(
                kernels(device, || assert!(loss.item::<f32>() > 0.0)),
                0,
                "the step has stored the loss"
            );
        });
    });
}

#[test]
fn a_steady_step_on_wgpu_binds_nothing_new_and_reads_in_one_submission() {
    on_wgpu(|device| {
        let mut run = Run::new();
        let [.., before, flushed, read] = *Vec::from_iter((0..60).flat_map(|_| {
            let loss = run.loss();
            loss.backward();
            run.update();
            let flushed = device.counts();
            // This needs the outcome of the check of the labels too.
            assert!(loss.item::<f32>() > 0.0);
            device.sync();
            [flushed, device.counts()]
        })) else {
            unreachable!()
        };
        assert_eq!(
            (read.submissions - flushed.submissions, read.bind_groups),
            (1, before.bind_groups)
        );
        let dispatches = read.dispatches - before.dispatches;
        assert!(dispatches >= read.kernels - before.kernels);
        assert!(read.barriers - before.barriers < dispatches - 1, "{before:?} {read:?}");
    });
}

#[test]
fn a_loop_that_reads_the_loss_before_backward_settles() {
    on_both(|device| {
        let mut run = Run::new();
        assert_settles(device, 3, 30, || {
            let loss = run.loss();
            assert!(loss.item::<f32>() > 0.0);
            loss.backward();
            run.update();
        });
    });
}

#[test]
fn reading_the_loss_early_does_not_repeat_a_matrix_product() {
    on("cpu", |device| {
        let mut run = Run::new();
        let explanation = device.explain(|| {
            let loss = run.loss();
            assert!(loss.item::<f32>() > 0.0);
            loss.backward();
            run.update();
        });
        // Two forward, two for the weights, and one back to the hidden layer.
        assert_eq!(explanation.to_string().matches("contraction batch").count(), 5);
    });
}

#[test]
fn a_loop_that_accumulates_forty_batches_with_no_read_settles() {
    on_both(|device| {
        let mut run = Run::new();
        assert_settles(device, 2, 3, || {
            (0..40).for_each(|_| (run.loss() / 40).backward());
            run.update();
        });
    });
}

#[test]
fn accumulating_holds_one_gradient_and_gives_the_sum() {
    let test = |device: &Device, policy| {
        device.set_policy(policy).unwrap();
        let weight = leaf(&[128, 128], 0);
        let batch = |salt| noise(&[2, 128], salt);
        (1..=40).for_each(|salt| batch(salt).matmul(&weight).tanh().sum(..).backward());
        let accumulated = weight.grad().unwrap();
        device.sync();
        assert!(device.counts().peak_bytes < 4 * weight.numel() * 4, "{policy}");
        let together = Tensor::cat((1..=40).map(batch), 0).matmul(&weight).tanh().sum(..);
        assert_close(&accumulated, &autograd::grad([together], [&weight]).unwrap()[0], 1e-4);
    };
    for policy in ["heuristic", "learned"] {
        on("cpu", |device| test(device, policy));
    }
}

#[test]
fn a_loop_that_never_reads_or_steps_settles() {
    on("cpu", |device| {
        let (weight, mut state) = (noise(&[4, 4], 1), noise(&[4], 2));
        // A flush is forced about every 16,000 steps.
        assert_settles(device, 70_000, 35_000, || state = (weight.matmul(&state) + 0.3).tanh());
    });
}

#[test]
fn running_totals_hold_constant_memory() {
    on("cpu", |device| {
        let (mut run, mut in_place, mut rebound, mut expected) =
            (Run::new(), Tensor::zeros(()), Tensor::zeros(()), 0.0);
        assert_settles(device, 12, 60, || {
            let loss = run.loss();
            loss.backward();
            run.update();
            in_place += loss.detach();
            rebound = &rebound + loss.detach();
            expected += loss.item::<f64>();
        });
        assert!(
            (in_place.item::<f64>() - expected).abs() < 1e-3
                && (rebound.item::<f64>() - expected).abs() < 1e-3
        );
    });
}

#[test]
fn offsets_and_scalars_are_no_part_of_a_plan() {
    on_both(|device| {
        let (data, mut position) =
            (Tensor::from_vec((0..100).map(|value| value as f32).collect(), 100), 0);
        // wgpu has one shader for offsets that are multiples of 4, and one for the rest.
        assert_settles(device, 2, 20, || {
            let sum = (data.narrow(0, position, 4) * position).sum(..).item::<i64>();
            assert_eq!(sum, (4 * position + 6) * position);
            position += 1;
        });
    });
}

#[test]
fn small_results_that_are_kept_unread_do_not_pin_what_they_came_from() {
    on("cpu", |device| {
        let (x, mut kept) = (noise(&[128, 128], 1), Vec::new());
        for step in 0..40 {
            let logits = x.matmul(&x) * step;
            assert!(logits.i((0, 0)).item::<f32>().is_finite());
            kept.extend([logits.i(-1).copy(), logits.i((0, 0)).sin() * 2.0, logits.amax(..)]);
        }
        assert!(device.counts().peak_bytes < 8 * x.numel() * 4);
    });
}

#[test]
fn where_a_long_step_is_flushed_does_not_depend_on_the_steps_before_it() {
    let ops_until_a_flush = |device: &Device, op: fn(&Tensor) -> Tensor| {
        let (x, mut ops) = (Tensor::from_slice(&[1f32], 1), 0);
        x.add_(1.0);
        let before = device.counts().kernels;
        while device.counts().kernels == before {
            (0..64).for_each(|_| drop(op(&x)));
            ops += 64;
        }
        device.sync();
        ops
    };
    let alone = on("cpu", |device| ops_until_a_flush(device, |x| x.sin()));
    on("cpu", |device| {
        ops_until_a_flush(device, |x| x.cos());
        assert_eq!(ops_until_a_flush(device, |x| x.sin()), alone);
    });
}

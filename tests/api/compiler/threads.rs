//! Flushes of several threads run at once, and wait only for the values that they need.

use std::{sync::Barrier, thread};

use gradloom::{extend::CustomKernel, prelude::*};

use crate::support::devices::{amount, assert_fails, leaf, noise, on, on_both, vector};

/// One for each test.
static GATES: [Barrier; 2] = [const { Barrier::new(2) }; 2];

/// A copy of `x` whose kernel meets a gate twice: once it has started, and in order to end.
fn held_at<const GATE: usize>(x: &Tensor) -> Tensor {
    let kernel = CustomKernel::new("held").input("x", &x.array());
    let kernel = kernel.output("y", DType::F32, x.shape()).cpu(|call| {
        GATES[GATE].wait();
        GATES[GATE].wait();
        call.output::<f32>("y")?.copy_from_slice(call.input("x")?);
        Ok(())
    });
    let [y] = kernel.record().unwrap().map(Tensor::from_array);
    y
}

#[test]
fn a_thread_trains_while_the_flush_of_another_is_under_way() {
    on("cpu", |device| {
        let (gate, shared) = (&GATES[0], vector(&[1.0, 2.0]));
        // This thread records what the other computes, and must not wait for that either.
        let (slow, written) = (held_at::<0>(&(&shared * 2.0)), vector(&[0.0, 0.0]));
        written.add_(&slow);
        thread::scope(|threads| {
            let other = threads.spawn(|| written.to_vec::<f32>());
            gate.wait();
            let weight = leaf(&[2], 1);
            let mut optimizer = Sgd::new([&weight]).lr(1.0);
            let before = weight.detach().to_vec::<f32>();
            for _ in 0..4 {
                optimizer.zero_grad();
                let chosen = weight.index_select(0, &shared.argmax(None).reshape([1]));
                checkpoint(|| (&chosen * &shared).sum(..)).backward();
                optimizer.step();
            }
            let (after, counted) = (weight.detach().to_vec::<f32>(), device.counts().kernels);
            gate.wait();
            approx::assert_relative_eq!(after[..], [before[0], before[1] - 12.0][..]);
            assert_eq!(other.join().unwrap(), [2.0, 4.0]);
            assert!(counted > 0);
        });
    });
}

#[test]
fn a_flush_waits_for_a_value_that_another_is_computing_and_gets_its_fault() {
    for is_bad in [false, true] {
        on("cpu", |device| {
            let (gate, weight) = (&GATES[1], leaf(&[2], 1));
            let index = vector(&[if is_bad { 7.0 } else { 1.0 }]).cast(DType::I64);
            let slow = held_at::<1>(&vector(&[3.0, 4.0]).index_select(0, &index));
            let before = weight.detach().to_vec::<f32>();
            thread::scope(|threads| {
                threads.spawn(|| slow.try_to_vec::<f32>());
                gate.wait();
                // If either ran the kernel again, it would wait at the gate for ever.
                let syncer = threads.spawn(|| device.try_sync());
                let trainer = threads.spawn(|| {
                    let loss = (&weight * &slow).sum(..);
                    loss.backward();
                    Sgd::new([&weight]).lr(1.0).step();
                    loss.try_item::<f32>()
                });
                thread::sleep(std::time::Duration::from_millis(20));
                gate.wait();
                syncer.join().unwrap().unwrap();
                match trainer.join().unwrap() {
                    loss if is_bad => assert_fails(loss, &["index_select"]),
                    loss => _ = loss.unwrap(),
                }
            });
            let step = if is_bad { 0.0 } else { 4.0 };
            assert_eq!(weight.detach().to_vec::<f32>(), [before[0] - step, before[1] - step]);
        });
    }
}

#[test]
fn threads_that_share_pending_values_get_what_one_thread_does() {
    let train = |base: &Tensor, salt: u32, syncs: bool| {
        let weight = leaf(&[8, 8], salt);
        let mut optimizer = AdamW::new([&weight]).lr(0.01);
        for step in 0..amount("GRADLOOM_TEST_STEPS", 30) {
            let hidden = checkpoint(|| base.matmul(&weight).tanh());
            let rows = hidden.narrow(0, step as usize % 4, 4) + hidden.narrow(0, 4, 4);
            optimizer.zero_grad();
            rows.cross_entropy(&base.narrow(0, 0, 4).argmax(1)).backward();
            optimizer.step();
            if syncs {
                base.device().sync();
            }
        }
        weight.detach()
    };
    on_both(|device| {
        let base = || (noise(&[8, 8], 9) * 2.0).sin().matmul(&noise(&[8, 8], 10));
        let expected = [0, 1, 2, 3].map(|salt| train(&base(), salt, false));
        for budget in [None, Some(1 << 20)] {
            device.set_memory_budget(budget);
            let base = &base();
            thread::scope(|threads| {
                for (salt, expected) in (0..).zip(&expected) {
                    threads.spawn(move || {
                        let found = device.scope(|| train(base, salt, salt == 0));
                        approx::assert_relative_eq!(&found, expected, epsilon = 1e-4);
                    });
                }
            });
        }
    });
}

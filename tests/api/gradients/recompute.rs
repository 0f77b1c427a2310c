//! `checkpoint`: activations that backward computes again.

use std::thread;

use gradloom::{
    autograd::{grad, grad_with, gradcheck},
    prelude::*,
};

use crate::support::devices::{
    assert_close, exact_leaf, grad_of, leaf, noise, on, on_both, vector,
};

#[test]
fn a_checkpoint_gives_the_same_gradients_in_less_memory() {
    let run = |device: &Device, checkpoints: bool, reads_early: bool| {
        manual_seed(0);
        let (x, weight) = (noise(&[512, 16], 1), leaf(&[16, 16], 2));
        let block =
            |x: &Tensor| (0..6).fold(x.clone(), |x, _| x.matmul(&weight).tanh().dropout(0.1));
        let loss = (0..6)
            .fold(x, |x, _| if checkpoints { checkpoint(|| block(&x)) } else { block(&x) })
            .square()
            .mean(..);
        device.reset_peak();
        if reads_early {
            assert!(loss.item::<f32>() > 0.0);
        }
        loss.backward();
        device.sync();
        (weight.grad().unwrap(), device.counts().peak_bytes)
    };
    on_both(|device| {
        for reads_early in [false, true] {
            let ((plain, plain_peak), (recomputed, peak)) =
                (run(device, false, reads_early), run(device, true, reads_early));
            assert_close(&recomputed, &plain, 1e-4);
            assert!(2 * peak < plain_peak, "{peak} bytes against {plain_peak}");
        }
    });
}

#[test]
fn a_checkpoint_survives_reads_writes_nesting_and_second_derivatives() {
    on("cpu", |_| {
        let check = gradcheck([exact_leaf(&[3, 3], 1)], |inputs| {
            let shift = noise(&[3], 2).cast(DType::F64);
            let y = checkpoint(|| {
                let hidden = (&inputs[0] + &shift).sin().matmul(&inputs[0]);
                assert!(hidden.sum(..).item::<f64>().is_finite());
                checkpoint(|| hidden.tanh().square()) * hidden.exp()
            });
            shift.zero_();
            let slope = grad_with([y.sum(..)], inputs, BackwardOptions::new().create_graph(true))?
                .remove(0);
            Ok((y, slope))
        });
        check.unwrap();
    });
}

#[test]
fn a_checkpoint_keeps_its_inputs_and_what_was_read_in_it_as_they_were() {
    on("cpu", |_| {
        let x = vector(&[0.5]).requires_grad_(true);
        let input = &x * 2.0;
        let output = checkpoint(|| {
            let hidden = input.square();
            assert_eq!(hidden.item::<f32>(), 1.0);
            let output = hidden.square();
            hidden.zero_();
            output
        });
        input.add_(&output);
        input.backward();
        assert_eq!(grad_of(&x), [2.0 + 8.0]);
    });
}

#[test]
fn a_checkpoint_is_recomputed_safely_while_another_thread_syncs() {
    on("cpu", |device| {
        let x = leaf(&[4, 4], 1);
        let block = || (0..4).fold(x.clone(), |hidden, _| hidden.matmul(&x).tanh()).sum(..);
        let expected = grad([block()], [&x]).unwrap().remove(0);
        thread::scope(|threads| {
            let worker = threads.spawn(|| {
                (0..300).for_each(|_| {
                    assert_close(&grad([checkpoint(block)], [&x]).unwrap()[0], &expected, 1e-5)
                })
            });
            while !worker.is_finished() {
                device.sync();
                thread::yield_now();
            }
        });
    });
}

//! Gradients and hooks of tensors that lie on one side of a `vmap`, and are used on the other.

use std::sync::mpsc;

use gradloom::{
    autograd::{grad, vmap},
    prelude::*,
};

use crate::support::devices::{assert_fails, grad_of, on_both, vector};

fn samples_and_weight() -> (Tensor, Tensor) {
    (Tensor::new([[1f32, 2.0], [3.0, 4.0]]), vector(&[1.0, 2.0]).requires_grad_(true))
}

#[test]
fn an_intermediate_that_all_samples_share_has_its_whole_gradient() {
    on_both(|_| {
        let ((samples, weight), (sender, seen)) = (samples_and_weight(), mpsc::channel());
        let mut kept = None;
        let scores = vmap([&samples], |[x]| {
            // The inner `vmap` takes what depends only on the outer one's sample for shared too.
            vmap([&x], |[x]| {
                let doubled = kept.insert(&weight * 2.0);
                doubled.retain_grad();
                doubled.register_hook(move |grad| {
                    sender.send(grad.to_vec::<f32>()).unwrap();
                    None
                });
                x * &*doubled
            })
        });
        let kept = kept.unwrap();
        let loss = scores.unwrap().sum(..) + (&kept * vector(&[100.0, 200.0])).sum(..);
        let retained = BackwardOptions::new().retain_graph(true);
        loss.backward_with(retained);
        assert_eq!((grad_of(&kept), grad_of(&weight)), (vec![110.0, 210.0], vec![220.0, 420.0]));
        assert_eq!(grad([loss], [&kept]).unwrap(), [vector(&[110.0, 210.0])]);
        assert_eq!(Vec::from_iter(seen.try_iter()), [[110.0, 210.0]; 2]);
    });
}

#[test]
fn a_captured_intermediate_that_the_function_writes_has_its_gradient() {
    let (samples, weight) = samples_and_weight();
    let hidden = &weight * 2.0;
    let scores = vmap([&samples], |[x]| x * hidden.mul_(3.0)).unwrap();
    let grads = grad([scores.sum(..)], [&hidden, &weight]).unwrap();
    assert_eq!(grads, [vector(&[4.0, 6.0]), vector(&[24.0, 36.0])]);
}

#[test]
fn grad_inside_goes_on_to_what_the_arguments_were_computed_from() {
    on_both(|_| {
        let (samples, weight) = samples_and_weight();
        let scaled = &samples * &weight;
        let of = |x: &Tensor| {
            let options = BackwardOptions::new().retain_graph(true);
            autograd::grad_with([(x * &weight).sum(..)], [&weight, &scaled], options)
        };
        let batched = vmap([&scaled], |[x]| of(&x)).unwrap();
        assert_eq!(batched[0], &scaled * 2.0);
        for sample in 0..2 {
            let picked = Vec::from_iter(batched.iter().map(|grads| grads.i(sample)));
            assert_eq!(picked, of(&scaled.i(sample)).unwrap());
        }
    });
}

#[test]
fn a_tensor_for_one_sample_has_no_gradient_outside() {
    let (samples, weight) = samples_and_weight();
    let mut kept = None;
    let scores = vmap([&samples], |[x]| kept.insert(x * &weight).sin()).unwrap();
    let kept = kept.unwrap();
    assert_fails(grad([scores.sum(..)], [&kept]), &["one sample of a `vmap`"]);
    assert_fails(kept.try_retain_grad(), &["retain_grad", "`vmap`"]);
    assert_fails(kept.sum(..).try_backward(), &["backward", "`vmap`"]);
    assert!(weight.grad().is_none());
}

//! `jvp` where reverse mode is cut or bent: `no_grad`, unrecorded passes and custom functions.

use gradloom::{
    Result,
    autograd::{Function, grad, is_grad_enabled, jvp, vmap},
    prelude::*,
};

use crate::support::devices::{assert_close, assert_fails, noise, on, on_both, vector};

fn tangent(function: impl FnOnce(Tensor) -> Tensor) -> Vec<f32> {
    let (x, along) = (vector(&[1.0, 2.0]), vector(&[1.0, 10.0]));
    let (result, tangent) = jvp([&x], [&along], |[x]| function(x)).unwrap();
    assert!(!result.requires_grad() && !tangent.requires_grad());
    tangent.to_vec()
}

#[test]
fn no_grad_does_not_stop_forward_mode_and_detach_does() {
    on_both(|_| {
        let weight = vector(&[3.0, 4.0]).requires_grad_(true);
        let predict = |x: Tensor| {
            no_grad(|| {
                let y = x.square() * &weight;
                assert!(!is_grad_enabled() && !y.requires_grad() && y.is_leaf());
                y
            })
        };
        assert_eq!(tangent(predict), [6.0, 160.0]);
        assert_eq!(no_grad(|| tangent(|x| x.square())), [2.0, 40.0]);
        assert_eq!(tangent(|x| &x * no_grad(|| x.square())), [3.0, 120.0]);
        assert_eq!(tangent(|x| no_grad(|| x.exp().mul_(0).add_(&x).i(1..))), [10.0]);
        assert_eq!(tangent(|x| &x * x.detach().square()), [1.0, 40.0]);
        assert_eq!(tangent(|_| vector(&[5.0])), [0.0]);
    });
}

#[test]
fn forward_mode_goes_through_a_backward_pass_that_is_not_recorded() {
    let slope = |x: Tensor| grad([x.pow(3).sum(..)], [&x]).unwrap().remove(0);
    assert_eq!(tangent(slope), [6.0, 120.0]);

    // One step of descent on `w·x²`, which leaves the weight a leaf with no trace of the `jvp`.
    let weight = vector(&[3.0, 4.0]).requires_grad_(true);
    let descend = |x: Tensor| {
        (x.square() * &weight).sum(..).backward();
        no_grad(|| weight.sub_(weight.grad().unwrap()).copy())
    };
    assert_eq!(tangent(descend), [-2.0, -40.0]);
    assert!(weight.is_leaf() && !weight.grad().unwrap().requires_grad());
    assert_eq!(tangent(|_| no_grad(|| weight.copy())), [0.0, 0.0]);
}

#[test]
fn attention_has_the_same_tangent_inside_no_grad() {
    on("cpu", |_| {
        let (x, along) = (noise(&[1, 2, 16, 16], 1), noise(&[1, 2, 16, 16], 2));
        let attend = |x: &Tensor| x.scaled_dot_product_attention(x, x);
        let plain = jvp([&x], [&along], |[x]| attend(&x)).unwrap().1;
        assert_close(&jvp([&x], [&along], |[x]| no_grad(|| attend(&x))).unwrap().1, &plain, 1e-5);
    });
}

/// The identity, with a `backward` that is given the input and the gradient.
struct Identity(fn(&Tensor, &Tensor) -> Tensor);

impl Function for Identity {
    fn forward(&self, inputs: &[Tensor], saved: &mut Vec<Tensor>) -> Result<Vec<Tensor>> {
        saved.push(inputs[0].clone());
        Ok(vec![inputs[0].copy()])
    }

    fn backward(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![Some(self.0(&saved[0], &grads[0]))])
    }
}

#[test]
fn a_backward_that_is_not_linear_is_refused() {
    let bent: [fn(&Tensor, &Tensor) -> Tensor; 8] = [
        |_, grad| grad / (grad.vector_norm(2.0, ..) + 1e-6),
        |_, grad| grad / grad.vector_norm(2.0, ..),
        |_, grad| grad / (grad.vector_norm(2.0, ..).item::<f64>() + 1e-6),
        |_, grad| grad.sign() * grad.abs().mean(..),
        |_, grad| grad.relu(),
        |_, grad| -(-grad).relu(),
        |_, grad| (grad * 128.0).round() / 128.0,
        |_, grad| grad.detach(),
    ];
    on("cpu", |_| {
        for backward in bent {
            for x in [noise(&[], 1), noise(&[100], 2), noise(&[3], 3).cast(DType::BF16)] {
                let found = jvp([&x], [&x], |[x]| Identity(backward).apply([x]));
                assert_fails(found, &["Identity", "linear", "`vjp`"]);
            }
        }
    });
}

#[test]
fn a_linear_backward_gives_the_tangent_in_every_type() {
    let linear: [fn(&Tensor, &Tensor) -> Tensor; 4] = [
        |_, grad| grad * 3.0 / 3.0,
        |x, grad| grad * x.exp() / x.exp(),
        |_, grad| grad.flip(0).cumsum(0).flip(0) - grad.sum(..) + grad.cumsum(0),
        |_, grad| no_grad(|| grad.copy()),
    ];
    on("cpu", |_| {
        for (dtype, tolerance) in [(DType::F64, 1e-12), (DType::F32, 1e-5), (DType::BF16, 0.05)] {
            for backward in linear {
                let (x, along) = (noise(&[5], 1).cast(dtype), noise(&[5], 2).cast(dtype));
                let found = jvp([&x], [&along], |[x]| Identity(backward).apply([x])).unwrap();
                assert_close(&found.1[0], &along, tolerance);
            }
        }
    });
}

#[test]
fn under_vmap_a_backward_that_is_not_linear_fails_the_read() {
    on("cpu", |_| {
        let xs = noise(&[2, 3], 1);
        let tangents = |backward| {
            let each =
                |[x]: [Tensor; 1]| Ok(jvp([&x], [&x], |[x]| Identity(backward).apply([x]))?.1);
            vmap([&xs], each).unwrap().remove(0)
        };
        assert_close(&tangents(|x, grad| grad * x.exp() / x.exp()), &xs, 1e-5);
        assert_fails(tangents(|x, grad| grad.sign() * x).try_to_vec::<f32>(), &["linear"]);
    });
}

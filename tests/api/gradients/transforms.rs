//! `vjp`, `jvp`, `jacobian`, `hessian` and `vmap`, alone and inside one another.

use std::cell::OnceCell;

use gradloom::{
    autograd::{Function, detect_anomaly, grad, gradcheck, hessian, jacobian, jvp, vjp, vmap},
    prelude::*,
};

use crate::support::devices::{
    assert_close, assert_fails, exact_leaf, grad_of, kernels, leaf, noise, on, on_both, vector,
};

#[test]
fn derivatives_of_functions_have_their_known_values() {
    on_both(|_| {
        let (x, y, matrix) = (vector(&[1.0, 2.0]), vector(&[3.0, 5.0]), noise(&[3, 2], 1));
        let (product, pullback) = vjp([&x, &y], |[x, y]| x * y).unwrap();
        assert!(product == vector(&[3.0, 10.0]) && !product.requires_grad());
        assert_eq!(
            pullback.apply([vector(&[1.0, 10.0])]).unwrap(),
            [vector(&[3.0, 50.0]), vector(&[1.0, 20.0])]
        );
        let (_, change) =
            jvp([&x, &y], [&vector(&[1.0, 0.0]), &vector(&[0.0, 1.0])], |[x, y]| x * y).unwrap();
        assert_eq!(change, vector(&[3.0, 2.0]));
        assert_eq!(jacobian(&x, |x| matrix.matmul(&x)).unwrap(), matrix);
        let second = hessian(&x, |x| x.i(0).square() * x.i(1) + x.i(1).square() * x.i(1)).unwrap();
        assert_eq!(second, vector(&[4.0, 2.0, 2.0, 12.0]).reshape([2, 2]));
    });
}

#[test]
fn forward_mode_does_not_compute_its_unused_half() {
    on("cpu", |device| {
        let (x, tangent, weight) = (noise(&[4, 8], 1), noise(&[4, 8], 2), noise(&[8, 8], 3));
        let _results = jvp([&x], [&tangent], |[x]| x.matmul(&weight).tanh()).unwrap();
        assert_eq!(
            device.explain(|| device.sync()).to_string().matches("contraction batch").count(),
            2
        );
    });
}

#[test]
fn nested_derivatives_do_not_confuse_their_variables() {
    // d/dx (x · d/dy (x + y)) is 1. Mixing up the two would give 2.
    let one = vector(&[1.0]);
    let outer = |[x]: [Tensor; 1]| Ok(&x * jvp([&x], [&one], |[y]| &x + y)?.1);
    assert_eq!(jvp([&one], [&one], outer).unwrap().1, one);
}

#[test]
fn per_sample_gradients_need_no_loop() {
    on_both(|device| {
        let (weight, bias) = (leaf(&[3, 5], 1), leaf(&[3], 2));
        let per_sample = |x: Tensor, label: Tensor| {
            grad([x.linear(&weight, &bias).cross_entropy(&label)], [&weight, &bias])
        };
        let cost = [6, 60].map(|size| {
            let (x, labels) = (
                noise(&[size, 5], 3),
                Tensor::from_vec((0..size as i64).map(|sample| sample % 3).collect(), size),
            );
            let grads = vmap([&x, &labels], |[x, label]| per_sample(x, label)).unwrap();
            let cost = kernels(device, || device.sync());
            for sample in [0, 4] {
                let alone = per_sample(x.i(sample), labels.i(sample)).unwrap();
                grads
                    .iter()
                    .zip(&alone)
                    .for_each(|(grads, alone)| assert_close(&grads.i(sample), alone, 1e-5));
            }
            cost
        });
        assert_eq!(cost[0], cost[1]);
    });
}

#[test]
fn every_nesting_of_two_transforms_is_differentiable() {
    type Map<'a> = &'a dyn Fn(Tensor) -> gradloom::Result<Tensor>;
    let transforms: [fn(&Tensor, Map<'_>) -> gradloom::Result<Tensor>; 5] = [
        |x, f| vmap([&Tensor::stack([x.clone(), x.sin()], 0)], |[x]| f(x)),
        |x, f| Ok(jvp([x], [&x.cos()], |[x]| f(x))?.1),
        |x, f| vjp([x], |[x]| f(x)).and_then(|(y, pullback)| Ok(pullback.apply([y])?[0].clone())),
        |x, f| jacobian(x, f),
        |x, f| hessian(x, |x| Ok(f(x)?.square().sum(..))),
    ];
    on("cpu", |_| {
        let inputs = [exact_leaf(&[2], 1), exact_leaf(&[2, 2], 2)];
        for outer in transforms {
            for inner in transforms {
                // The weight is captured, and is no leaf.
                let nested = |inputs: &[Tensor]| {
                    let weight = &inputs[1] * 0.9;
                    outer(&inputs[0], &|x| inner(&x, &|x| Ok(weight.matmul(&x).tanh() * &x)))
                };
                gradcheck(&inputs, nested).unwrap();
                assert_close(
                    &no_grad(|| nested(&inputs)).unwrap(),
                    &nested(&inputs).unwrap(),
                    1e-12,
                );
            }
        }
    });
}

#[test]
fn vmaps_nest_and_take_writes_and_indices() {
    on_both(|_| {
        let (a, b) = (noise(&[3], 1), noise(&[4], 2));
        assert_eq!(vmap([&a], |[a]| vmap([&b], |[b]| &a * b)).unwrap(), a.unsqueeze(1) * &b);
        let labels = Tensor::from_slice(&[2i64, 0], 2);
        let marked = vmap([&labels], |[label]| {
            let row = Tensor::zeros(3);
            row.set(&label, 1);
            row.i(1).add_(b.i(&label));
            row
        });
        let b = b.to_vec::<f32>();
        assert_eq!(marked.unwrap().to_vec::<f32>(), [0.0, b[2], 1.0, 1.0, b[0], 0.0]);
        assert_fails(
            vmap([&(labels + 1)], |[label]| a.i(label)).unwrap().try_to_vec::<f32>(),
            &["out of range"],
        );
    });
}

#[test]
fn random_numbers_differ_between_samples_and_repeat_in_backward() {
    manual_seed(0);
    let x = Tensor::ones([2, 2, 64]).requires_grad_(true);
    let y = vmap([&x], |[x]| vmap([&x], |[x]| x.dropout(0.5))).unwrap();
    y.sum(..).backward();
    assert!(y.i((0, 0)) != y.i((0, 1)) && y.i((0, 0)) != y.i((1, 0)));
    assert_eq!(x.grad().unwrap(), y);
}

#[test]
fn vmap_refuses_what_it_cannot_batch() {
    let x = noise(&[2, 3], 1);
    assert_fails(
        vmap([&x], |[x]| x.sum(..).try_item::<f32>().map(|_| x)),
        &["cannot read", "vmap"],
    );
    assert_fails(vmap([&x], |[x]| x.zero_().clone()), &["vmap", "wrote to one of its arguments"]);
    assert_fails(vmap([&x, &x.t()], |[x, _]| x), &["vmap", "f32[2, 3]", "f32[3, 2]"]);
}

#[test]
fn nothing_that_outlives_a_vmap_takes_a_value_for_each_sample() {
    let (x, total, weight) = (noise(&[2], 1), Tensor::zeros(3), leaf(&[], 2));
    assert_fails(
        vmap([&x], |[x]| ops::add_(&total, &x).map(|()| x)),
        &["add_", "made outside `vmap`"],
    );
    assert_fails(
        vmap([&x], |[x]| total.try_set(x.gt(0).cast(DType::I64), 1).map(|()| x)),
        &["made outside `vmap`"],
    );
    assert_fails(
        vmap([&x], |[x]| (&x * &weight).try_backward().map(|()| x)),
        &["backward", "use `grad`"],
    );
    assert!(total == Tensor::zeros(3) && weight.grad().is_none());
}

/// `3x`, whose backward goes by way of the host.
struct Tripled;

impl Function for Tripled {
    fn forward(&self, inputs: &[Tensor], _: &mut Vec<Tensor>) -> gradloom::Result<Vec<Tensor>> {
        Ok(vec![&inputs[0] * 3.0])
    }

    fn backward(&self, _: &[Tensor], grads: &[Tensor]) -> gradloom::Result<Vec<Option<Tensor>>> {
        Ok(vec![Some(vector(&grads[0].to_vec()) * 3.0)])
    }
}

#[test]
fn forward_mode_is_not_misled_by_what_only_backward_should_see() {
    let (x, one) = (vector(&[4.0]), vector(&[1.0]));
    let hooked = |[x]: [Tensor; 1]| {
        let doubled = x * 2.0;
        doubled.register_hook(|grad| Some(grad.sign()));
        doubled
    };
    assert_eq!(jvp([&x], [&one], hooked).unwrap().1, vector(&[2.0]));
    assert_fails(jvp([&x], [&one], |[x]| Tripled.apply([x])), &["Tripled", "forward mode"]);
    assert_fails(detect_anomaly(|| vmap([&-x], |[x]| x.sqrt())), &["vmap", "NaN"]);
}

#[test]
fn a_write_to_the_result_of_vjp_leaves_the_pullback_alone() {
    for trains in [false, true] {
        let (x, weight) = (vector(&[0.0]), vector(&[3.0]).requires_grad_(trains));
        let (y, pullback) = vjp([&x], |[x]| (x * &weight).exp()).unwrap();
        y.mul_(10.0);
        assert_eq!(y.requires_grad(), trains);
        assert_eq!(pullback.apply([vector(&[1.0])]).unwrap(), [vector(&[3.0])]);
    }
}

#[test]
fn a_parameter_that_a_transformed_function_makes_gets_its_gradient() {
    on("cpu", |_| {
        let x = vector(&[1.0, 2.0, 3.0]);
        for is_batched in [true, false] {
            let weight = OnceCell::new();
            let function = |[x]: [Tensor; 1]| {
                x * weight.get_or_init(|| {
                    let weight = Tensor::ones(()).requires_grad_(true);
                    weight.register_hook(|grad| Some(grad * 10.0));
                    weight
                })
            };
            let y = match is_batched {
                true => vmap([&x], function).unwrap(),
                false => vjp([&x], function).unwrap().0,
            };
            y.sum(..).backward();
            assert_eq!(grad_of(weight.get().unwrap()), [60.0]);
        }
    });
}

#[test]
fn a_captured_view_whose_base_was_written_gets_its_gradient_through_vmap() {
    on("cpu", |_| {
        let weight = leaf(&[3], 1);
        let base = &weight * 1.0;
        let part = base.i(..2);
        base.add_(1);
        let y = vmap([&Tensor::ones([3, 2])], |[x]| x * &part + base.i(1..)).unwrap();
        let grads = grad([y.sum(..)], [&part, &weight]).unwrap();
        assert_eq!(grads[0].to_vec::<f32>(), [3.0, 3.0]);
        assert_eq!(grads[1].to_vec::<f32>(), [3.0, 6.0, 3.0]);
    });
}

#[test]
fn a_write_to_state_that_a_function_returns_leaves_its_pullback_alone() {
    on("cpu", |_| {
        let (x, state) = (vector(&[1.0, 2.0]), vector(&[0.0, 0.0]));
        let step = |[x]: [Tensor; 1]| {
            state.add_(x.square());
            (state.clone(), state.i(1..))
        };
        let (_, pullback) = vjp([&x], step).unwrap();
        state.zero_();
        let grads = pullback.apply([vector(&[1.0, 1.0]), vector(&[10.0])]).unwrap();
        assert_eq!(grads, [vector(&[2.0, 44.0])]);
    });
}

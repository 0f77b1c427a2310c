//! The routine for recurrent layers against their steps as other ops, which `f64` takes.

use gradloom::{
    autograd::{checkpoint, grad, grad_with, jacobian, jvp, vmap},
    nn::{Gru, Lstm},
    prelude::*,
};

use crate::support::devices::{assert_close, kernels, noise, on};

/// A layer as a function of its input and of two states, with all its results in a list.
type Layer = Box<dyn Fn(&Tensor, [&Tensor; 2]) -> Vec<Tensor>>;

/// Each layer with its parameters, and the number of its states.
fn layers(dtype: DType) -> Vec<(Layer, Vec<Tensor>, usize)> {
    gradloom::manual_seed(3);
    let lstms = [
        (Lstm::new(3, 19).bidirectional(true).num_layers(2), 4),
        (Lstm::new(3, 19).without_bias(), 1),
    ];
    let grus = [
        (Gru::new(3, 19).bidirectional(true), 2),
        (Gru::new(3, 19).without_bias().num_layers(2), 2),
    ];
    let lstms = lstms.map(|(mut layer, states)| {
        layer.cast_to(dtype);
        let parameters = layer.parameters();
        let run: Layer = Box::new(move |x, [h, c]| {
            let (output, (h, c)) = layer.forward_from(x, &(h.clone(), c.clone()));
            vec![output, h, c]
        });
        (run, parameters, states)
    });
    let grus = grus.map(|(mut layer, states)| {
        layer.cast_to(dtype);
        let parameters = layer.parameters();
        let run: Layer =
            Box::new(move |x, [h, c]| <[_; 2]>::from(layer.forward_from(x, &(h + c))).into());
        (run, parameters, states)
    });
    lstms.into_iter().chain(grus).collect()
}

#[track_caller]
fn assert_like_composite(run: impl Fn(DType) -> Vec<Tensor>) {
    on("cpu", |_| {
        for (found, wanted) in run(DType::F32).iter().zip(run(DType::F64)) {
            assert_close(&found.detach(), &wanted.detach().cast(DType::F32), 2e-5);
        }
    });
}

fn weighted(result: &Tensor) -> Tensor {
    (result * noise(result.shape(), 9).cast(result.dtype())).sum(..)
}

#[test]
fn each_result_gives_the_gradients_of_the_composite() {
    assert_like_composite(|dtype| {
        let mut found = Vec::new();
        for (layer, parameters, states) in layers(dtype) {
            let leaf =
                |shape: [usize; 3], salt| noise(&shape, salt).cast(dtype).requires_grad_(true);
            let (x, h, c) =
                (leaf([7, 5, 3], 1), leaf([states, 5, 19], 2), leaf([states, 5, 19], 3));
            found.extend(no_grad(|| layer(&x, [&h, &c])));
            for result in layer(&x, [&h, &c]) {
                let options = BackwardOptions::new().retain_graph(true);
                found.extend(
                    grad_with([weighted(&result)], parameters.iter().chain([&x, &h, &c]), options)
                        .unwrap(),
                );
                found.push(result);
            }
        }
        found
    });
}

#[test]
fn transforms_match_those_of_the_composite() {
    assert_like_composite(|dtype| {
        let mut found = Vec::new();
        for (layer, parameters, states) in layers(dtype) {
            let (x, state) = (
                noise(&[4, 2, 3], 1).cast(dtype).requires_grad_(true),
                noise(&[states, 2, 19], 2).cast(dtype),
            );
            let run = |x: Tensor| {
                Tensor::cat(layer(&x, [&state, &state]).iter().map(|it| it.flatten(0, -1)), 0)
            };
            let twice = BackwardOptions::new().create_graph(true);
            let first = grad_with([weighted(&run(x.clone()))], [&x], twice).unwrap().remove(0);
            found.extend(grad([weighted(&first)], &parameters).unwrap());
            found.extend(grad([weighted(&checkpoint(|| run(&x * 2.0)))], &parameters).unwrap());
            let written = layer(&x, [&state, &state]).remove(0);
            written.mul_(3);
            found.extend(grad([weighted(&written)], [&x]).unwrap());
            found.push(jvp([&x], [&x.detach().cos()], |[x]| run(x)).unwrap().1);
            found.push(no_grad(|| jacobian(&x, run)).unwrap());
            found.push(vmap([&Tensor::stack([&x, &x.sin()], 0)], |[x]| run(x)).unwrap());
        }
        found
    });
}

#[test]
fn a_loop_over_samples_gives_the_gradients_of_the_composite() {
    assert_like_composite(|dtype| {
        let mut found = Vec::new();
        for (layer, parameters, states) in layers(dtype) {
            let state = noise(&[states, 19], 2).cast(dtype);
            let loss = |sample: u32| {
                let x = noise(&[3 + sample as usize % 4, 3], sample).cast(dtype);
                weighted(&layer(&x, [&state, &state])[1])
            };
            let total = (1..12).fold(loss(0), |total, sample| total + loss(sample));
            found.extend(grad([total], &parameters).unwrap());
        }
        found
    });
}

#[test]
fn the_kernels_of_a_step_do_not_depend_on_its_length() {
    on("cpu", |device| {
        let layer = Lstm::new(6, 16).bidirectional(true);
        device.sync();
        let [short, long] = [9, 900].map(|steps| {
            let grads = grad(
                [layer.forward(&noise(&[steps, 3, 6], 0)).0.square().mean(..)],
                layer.parameters(),
            );
            (kernels(device, || device.sync()), grads).0
        });
        assert!(short == long && long < 40, "{short} and {long}");
    });
}

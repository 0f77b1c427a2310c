//! Comparing a module with what `recorded.py` has recorded of PyTorch's, in `recorded.json`.

use std::collections::BTreeMap;

use gradloom::{nn::Layer, prelude::*};
use serde_json::{Value, from_value};

use crate::support::devices::{leaf, noise};

pub const IMAGE: &[usize] = &[2, 4, 6, 5];
pub const SIGNAL: &[usize] = &[2, 3, 9];

pub fn pairs(tensor: &Tensor) -> Tensor {
    if tensor.is_complex() { tensor.view_as_real() } else { tensor.clone() }
}

pub fn recorded(case: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("recorded.json")).unwrap()[case].take()
}

/// Compares the outputs, the gradients and the buffers, by their shapes and a weighted sum of each.
pub fn check<M: Module>(
    case: &str,
    module: M,
    shape: &[usize],
    forward: impl FnOnce(&M, &Tensor) -> Vec<Tensor>,
) {
    let parameters = BTreeMap::from_iter(module.named_parameters());
    for (salt, parameter) in (1..).zip(parameters.values()) {
        no_grad(|| pairs(parameter).copy_(noise(pairs(parameter).shape(), salt) / 2).clone());
    }
    let x = leaf(shape, 0);
    let outputs = forward(&module, &x);
    let losses = outputs.iter().map(|output| (output * noise(output.shape(), 99)).sum(..));
    losses.reduce(|sum, loss| sum + loss).unwrap().backward();

    let grads = parameters.into_iter().chain([("grad".into(), x)]);
    let found: BTreeMap<_, _> = (grads
        .map(|(name, tensor)| (name, pairs(&tensor.grad().unwrap()))))
    .chain((0..).zip(outputs).map(|(at, output)| (format!("output {at}"), output)))
    .chain(module.named_buffers())
    .collect();
    let expected: BTreeMap<String, (Vec<usize>, f64)> = from_value(recorded(case)).unwrap();
    assert_eq!(Vec::from_iter(found.keys()), Vec::from_iter(expected.keys()), "{case}");
    for ((name, tensor), (shape, sum)) in found.iter().zip(expected.values()) {
        assert_eq!(tensor.shape(), shape, "{case}: {name}");
        let weights = gradloom_models::noise(tensor.numel(), 77).into_iter().map(f64::from);
        let terms: Vec<_> = weights.zip(tensor.to_vec::<f64>()).map(|(a, b)| a * b).collect();
        let (got, size) = (terms.iter().sum::<f64>(), terms.iter().map(|it| it.abs()).sum::<f64>());
        assert!((got - sum).abs() <= 2e-5 * size + 1e-7, "{case}: {name} gives {got}, not {sum}");
    }
}

pub fn check_layer(case: &str, layer: impl Layer, shape: &[usize]) {
    check(case, layer, shape, |layer, x| vec![layer.forward(x)]);
}

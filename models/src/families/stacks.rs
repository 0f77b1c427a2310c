//! Stacks of layers whose sizes are drawn at random, so that a policy meets products of every shape.

use fastrand::Rng;
use gradloom::{ops::Conv1dOptions, prelude::*};

use crate::{
    source::{Loss, Source},
    vision::conv_norm,
};

type Layer = Box<dyn Fn(&Tensor) -> Tensor>;

/// The most multiply-adds in a layer, and the most elements in its result.
const MOST_WORK: usize = 600 << 20;
const MOST_ELEMENTS: usize = 3 << 19;
const ACTIVATIONS: [fn(&Tensor) -> Tensor; 4] =
    [Tensor::relu, Tensor::gelu, Tensor::silu, Tensor::tanh];

/// A size between two powers of two. Most are round, as those of real models are.
fn size(rng: &mut Rng, least: u32, most: u32) -> usize {
    let power = 1usize << rng.u32(least..=most);
    match rng.u8(..6) {
        0..3 => power,
        3 | 4 => power / 4 * 3,
        _ => rng.usize(power / 2..power),
    }
}

pub(super) fn stack(source: &mut Source, seed: u64) -> Loss {
    let rng = &mut Rng::with_seed(seed);
    let activation = ACTIVATIONS[rng.usize(..ACTIVATIONS.len())];
    let (kind, has_norms) = (rng.u8(..5), rng.bool());
    let (mut width, shape) = match kind {
        0..3 => (size(rng, 5, 10), vec![size(rng, 4, 12)]),
        3 => (size(rng, 4, 6), vec![size(rng, 2, 4), size(rng, 7, 11)]),
        _ => (size(rng, 4, 6), [vec![size(rng, 2, 4)], vec![size(rng, 3, 5) + 4; 2]].concat()),
    };
    let points: usize = shape.iter().product();
    let x = source.data(&[&shape[..1], &[width], &shape[1..]].concat());
    let (mut layers, first) = (Vec::<Layer>::new(), width);
    let mut sizes = Vec::new();
    for _ in 0..rng.usize(3..=5) {
        let window = [1, 1, 3, 5, 7][if kind < 3 { 0 } else { rng.usize(..5) }];
        let depth = width * if kind == 4 { window * window } else { window };
        let most = (MOST_WORK / (points * depth)).min(MOST_ELEMENTS / points).max(8);
        let mut outputs = size(rng, 4, if kind < 3 { 11 } else { 8 });
        while outputs > most {
            outputs /= 2;
        }
        sizes.push((width, outputs, window));
        width = outputs;
    }
    sizes.push((width, first, 1));
    // Some stacks repeat their layers, so that small arrays leave the cache too.
    let work = sizes.iter().map(|&(a, b, window)| points * a * b * window * window).sum::<usize>();
    let repeats = if rng.bool() { 1 } else { (2 * MOST_WORK / work).clamp(1, 5) };
    for (inputs, outputs, window) in sizes.repeat(repeats) {
        match kind {
            0 | 1 => layers.push(Box::new(source.linear(inputs, outputs))),
            2 => layers.push(Box::new(source.affine(inputs, outputs))),
            3 => {
                let (weight, bias) = source.weight_and_bias(&[outputs, inputs, window], outputs);
                let options = Conv1dOptions::new().padding(window / 2);
                layers.push(Box::new(move |x| x.conv1d_with(&weight, &bias, options.clone())));
            }
            _ => layers.push(Box::new(conv_norm(source, (inputs, outputs), window, 1, 1))),
        }
        if kind < 3 && has_norms {
            layers.push(Box::new(source.norm(outputs)));
        }
        layers.push(Box::new(activation));
    }
    Box::new(move || layers.iter().fold(x.clone(), |h, layer| layer(&h)).square().mean(..))
}

//! Models that are put together at random from common parts. A policy that saw only a dozen
//! families would learn their quirks.

use fastrand::Rng;
use gradloom::prelude::*;

use super::Size;
use crate::{
    source::{Loss, Source},
    vision::conv_norm,
};

type Block = Box<dyn Fn(&Tensor) -> Tensor>;

const ACTIVATIONS: [fn(&Tensor) -> Tensor; 10] = [
    Tensor::relu,
    Tensor::gelu,
    Tensor::silu,
    Tensor::mish,
    Tensor::elu,
    Tensor::softplus,
    Tensor::hardswish,
    Tensor::sigmoid,
    Tensor::tanh,
    Tensor::softsign,
];

const FUNCTIONS: [fn(&Tensor) -> Tensor; 8] = [
    Tensor::sin,
    Tensor::cos,
    Tensor::tanh,
    Tensor::sigmoid,
    Tensor::square,
    Tensor::abs,
    |x| (-x.square()).exp(),
    |x| (x.square() + 1.0).rsqrt(),
];

/// Blocks keep the shape of their input: `[batch, channels, rows, columns]`, or with the channels last.
struct Composer<'a> {
    source: &'a mut Source,
    rng: Rng,
    channels: usize,
    channels_last: bool,
}

impl Composer<'_> {
    fn per_channel(&mut self) -> Tensor {
        let shape = [self.channels, 1, 1];
        self.source.parameter(&shape[..if self.channels_last { 1 } else { 3 }], 0.3, 0.7)
    }

    fn channel_dim(&self) -> usize {
        if self.channels_last { 3 } else { 1 }
    }

    /// A pointwise formula as a user might type it, with parameters.
    fn formula(&mut self, depth: usize) -> Block {
        let Some(depth) = depth.checked_sub(1) else { return Box::new(Tensor::clone) };
        let (inner, shallower) = (self.formula(depth), self.rng.usize(..=depth));
        match self.rng.u8(..8) {
            0..3 => {
                let function = FUNCTIONS[self.rng.usize(..FUNCTIONS.len())];
                Box::new(move |x| function(&inner(x)))
            }
            3 | 4 => {
                let gain = self.per_channel();
                Box::new(move |x| inner(x) * &gain)
            }
            choice => {
                let other = self.formula(shallower);
                Box::new(
                    move |x| if choice == 5 { inner(x) * other(x) } else { inner(x) + other(x) },
                )
            }
        }
    }

    fn activation(&mut self) -> Block {
        let depth = self.rng.usize(3..6);
        match ACTIVATIONS.get(self.rng.usize(..16)) {
            Some(&function) => Box::new(function),
            None => self.formula(depth),
        }
    }

    fn norm(&mut self) -> Block {
        let (channels, dim) = (self.channels, self.channel_dim());
        match (self.rng.u8(..4), self.channels_last) {
            (0 | 1, true) => Box::new(self.source.norm(channels)),
            (2, true) => self.layer(nn::RmsNorm::new(channels)),
            (0 | 1, false) => self.layer(nn::BatchNorm2d::new(channels)),
            (2, false) => self.layer(nn::GroupNorm::new(4, channels)),
            _ => {
                let gain = self.per_channel();
                Box::new(move |x| x * (x.square().mean_keepdim(dim) + 1e-6).rsqrt() * &gain)
            }
        }
    }

    fn layer(&mut self, layer: impl nn::Layer + 'static) -> Block {
        let layer = self.source.adopt(layer);
        Box::new(move |x| layer.forward(x))
    }

    /// A product that mixes the channels, or a convolution.
    fn product(&mut self, inputs: usize, outputs: usize) -> Block {
        let (size, groups) = match self.rng.u8(..4) {
            _ if self.channels_last => return self.layer(nn::Linear::new(inputs, outputs)),
            0 if inputs == outputs => (3, inputs),
            1 if inputs * outputs <= 1024 => (3, 1),
            _ => (1, 1),
        };
        if self.rng.u8(..4) == 0 {
            return Box::new(conv_norm(self.source, (inputs, outputs), size, 1, groups));
        }
        self.layer(nn::Conv2d::new(inputs, outputs, size).padding(size / 2).groups(groups))
    }

    fn feed_forward(&mut self) -> Block {
        let (outer, inner) = (self.channels, self.channels * self.rng.usize(1..4));
        let (up, down) = (self.product(outer, inner), self.product(inner, outer));
        let gate = (self.rng.u8(..3) == 0).then(|| self.product(outer, inner));
        self.channels = inner;
        let activation = self.activation();
        self.channels = outer;
        Box::new(move |x| down(&gate.iter().fold(activation(&up(x)), |h, gate| h * gate(x))))
    }

    /// Something that mixes positions, or channels, with no product.
    fn mixing(&mut self) -> Block {
        let (dim, space) = (self.channel_dim(), if self.channels_last { [1, 2] } else { [2, 3] });
        match self.rng.u8(..5) {
            0 => Box::new(move |x| x * x.mean_keepdim(space).sigmoid()),
            1 => Box::new(move |x| x * x.softmax(dim)),
            2 => Box::new(move |x| x - x.roll(1, space[1])),
            3 => Box::new(move |x| {
                let halves = x.chunk(2, dim);
                Tensor::cat([&halves[1] * halves[0].sigmoid(), halves[0].tanh()], dim)
            }),
            _ => Box::new(|x| x.dropout(0.1)),
        }
    }

    fn block(&mut self, depth: usize) -> Block {
        match self.rng.u8(..if depth == 0 { 8 } else { 14 }) {
            0 | 1 => self.feed_forward(),
            2..5 => {
                let (product, activation) =
                    (self.product(self.channels, self.channels), self.activation());
                Box::new(move |x| activation(&product(x)))
            }
            5 | 6 => {
                let (norm, next) = (self.norm(), self.block(0));
                Box::new(move |x| next(&norm(x)))
            }
            7 => self.mixing(),
            8..12 => {
                let (inner, gain) =
                    (self.block(depth - 1), self.rng.bool().then(|| self.per_channel()));
                Box::new(move |x| x + gain.iter().fold(inner(x), |h, gain| h * gain))
            }
            _ => {
                let mut orders = [[0, 2, 3, 1], [0, 3, 1, 2]];
                orders.rotate_left(self.channels_last.into());
                self.channels_last ^= true;
                let inner = self.block(depth - 1);
                self.channels_last ^= true;
                Box::new(move |x| inner(&x.permute(orders[0])).permute(orders[1]))
            }
        }
    }
}

pub fn random(source: &mut Source, size: Size, seed: u64) -> Loss {
    let mut rng = Rng::with_seed(seed);
    let (channels, channels_last) = (4 * rng.usize(3..24), rng.bool());
    let [batch, elements] = size.pick([[2, 4000], [4, 12_000], [5, 40_000]]);
    let positions = elements * rng.usize(4..12) / 8 / channels;
    let rows = if rng.bool() { 1 } else { positions.isqrt() };
    let mut shape = [batch, channels, rows, positions / rows];
    shape[1..].rotate_left(channels_last.into());

    let (x, target, labels) =
        (source.data(&shape), source.data(&shape), source.labels(&[batch], 10));
    let mut composer = Composer { source, rng, channels, channels_last };
    let mut blocks = vec![composer.product(channels, channels)];
    blocks.extend((0..composer.rng.usize(2..4)).map(|_| composer.block(2)));
    let (ending, dim) = (composer.rng.u8(..3), composer.channel_dim());
    Box::new(move || {
        let h = blocks.iter().fold(x.clone(), |h, block| block(&h));
        match ending {
            0 => h.mse_loss(&target),
            1 => h.l1_loss(&target),
            _ => h.movedim(dim, 1).mean([2, 3]).cross_entropy(&labels),
        }
    })
}

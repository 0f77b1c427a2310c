//! A random cell: a few ops that make a new state from a state and an input, all of one shape.
//!
//! Its ops are smooth and its result is bounded, so that it hardly magnifies rounding.

use fastrand::Rng;
use gradloom::prelude::*;

use crate::support::devices::noise;

/// How many sets of weights there are, as for experts.
pub const SETS: usize = 3;

pub struct Weights {
    /// Two for each set.
    pub square: [[Tensor; 2]; SETS],
    /// Twice as many rows as columns.
    tall: Tensor,
    bias: [Tensor; SETS],
}

impl Weights {
    pub fn new(width: usize, dtype: DType) -> Weights {
        let mut salt = 0;
        let mut new = |shape: &[usize]| {
            salt += 1;
            (noise(shape, salt) / (width as f64).sqrt()).cast(dtype).requires_grad_(true)
        };
        Weights {
            square: [(); SETS].map(|()| [(); 2].map(|()| new(&[width, width]))),
            tall: new(&[2 * width, width]),
            bias: [(); SETS].map(|()| new(&[width])),
        }
    }

    pub fn all(&self) -> Vec<Tensor> {
        self.square.iter().flatten().chain([&self.tall]).chain(&self.bias).cloned().collect()
    }
}

/// The number of each op, and a choice for it.
#[derive(Debug)]
pub struct Cell(Vec<(u8, bool)>);

impl Cell {
    pub fn new(rng: &mut Rng) -> Cell {
        Cell((0..rng.usize(1..6)).map(|_| (rng.u8(..30), rng.bool())).collect())
    }

    /// `gain` is a number that differs from call to call.
    pub fn apply(
        &self,
        weights: &Weights,
        set: usize,
        gain: f64,
        state: &Tensor,
        input: &Tensor,
    ) -> Tensor {
        let (bias, tall, width) = (&weights.bias[set], &weights.tall, state.size(1));
        let op = |h: Tensor, &(op, choice): &(u8, bool)| {
            let square = &weights.square[set][usize::from(choice)];
            let (other, dim) = (if choice { state } else { input }, usize::from(choice));
            match op {
                0 | 1 => h.matmul(square) + bias,
                2 => h.linear(square, bias),
                3 => square.matmul(&h.t()).t(),
                4 | 5 => Tensor::cat([&h, other], 1).matmul(tall),
                6 | 7 => {
                    let gates = h.linear(tall, None).chunk(2, 1);
                    gates[0].sigmoid() * other + gates[1].tanh()
                }
                8 => h + other.matmul(square),
                9 => h * other,
                10 => h * gain,
                11 => h.gelu(),
                12 => h.softmax(dim),
                13 => (&h - h.mean_keepdim(dim)) * (h.square().mean_keepdim(1) + 1.0).rsqrt(),
                14 => h.dropout(0.25),
                15 => h + other.randn_like() * 0.1,
                16 => {
                    let copy = h.copy();
                    copy.narrow(1, dim, width - 1).add_(other.narrow(1, 0, width - 1));
                    copy
                }
                17 => {
                    let copy = h + bias;
                    copy.select(0, 0).copy_(other.select(0, 0) * gain);
                    copy
                }
                18 => h.flip([dim]),
                19 => h.roll([(gain * 10.0) as i64], [1]),
                20 => h.narrow(1, 1, width - 1).pad([dim, 1 - dim]),
                21 => h.cumsum(dim) / h.size(dim) as f64,
                22 => h.matmul(&other.t()).softmax(1).matmul(other),
                23 => {
                    let [query, key] = [&h, other].map(|it| it.unsqueeze(0));
                    query.scaled_dot_product_attention(&key, &key).select(0, 0)
                }
                24 => h + (other * bias).mean(..),
                25 => h * other.detach() + bias.tanh(),
                26 => h.matmul(&(square * gain + weights.square[0][0].t())) / 2,
                27 => {
                    let reversed = (width as i64 - 1) - Tensor::arange(width);
                    h.index_select(1, &reversed)
                }
                28 => Tensor::stack([&h, other], dim).mean(dim),
                _ => h.masked_fill(&Tensor::arange(width).eq(dim), gain),
            }
        };
        self.0.iter().fold((state + input) / 2, op).tanh()
    }
}

//! Random programs of views, writes and ops, with reads at random points, against the eager model.
//!
//! `GRADLOOM_TEST_PROGRAMS=100000` makes it a long run.

use fastrand::Rng;
use gradloom::{autograd::allow_mutation, prelude::*};

use crate::support::{
    devices::{amount, on, on_wgpu, vary_policy},
    eager_model::{Model, Tape},
};

/// A tensor and its model.
type Pair = (Tensor, Model);

struct Program {
    rng: Rng,
    tape: Tape,
    dtype: DType,
    leaves: Vec<Pair>,
    live: Vec<Pair>,
}

impl Program {
    fn fresh(&mut self, shape: &[usize]) -> Pair {
        let model =
            Model::new(shape, |_| self.tape.push(f64::from(self.rng.i8(..)) / 128.0, Vec::new()));
        let values: Vec<_> =
            model.numbers().into_iter().map(|number| self.tape.value(number) as f32).collect();
        let tensor = Tensor::from_vec(values, shape).cast(self.dtype);
        if self.rng.u8(..4) == 0 {
            return (tensor, model);
        }
        self.leaves.push((tensor.requires_grad_(true), model.copy()));
        (tensor.copy(), model)
    }

    fn pick(&mut self) -> Pair {
        self.live[self.rng.usize(..self.live.len())].clone()
    }

    /// A tensor that broadcasts to `shape`: one that is live if there is any, which may alias the other operand.
    fn partner(&mut self, shape: &[usize]) -> Pair {
        let fits = |own: &[usize]| {
            own.len() <= shape.len()
                && own.iter().rev().zip(shape.iter().rev()).all(|(a, b)| a == b || *a == 1)
        };
        let candidates: Vec<_> =
            self.live.iter().filter(|(_, model)| fits(&model.shape)).cloned().collect();
        let own: Vec<_> = shape[self.rng.usize(..=shape.len())..]
            .iter()
            .map(|&size| if self.rng.bool() { size } else { 1 })
            .collect();
        self.rng
            .choice(candidates)
            .filter(|_| self.rng.u8(..3) > 0)
            .unwrap_or_else(|| self.fresh(&own))
    }

    fn view(&mut self, (x, model): Pair) -> Pair {
        let mut shape = model.shape.clone();
        let [dim, other] = [(); 2].map(|()| self.rng.usize(..shape.len().max(1)));
        let size = shape.get(dim).copied().unwrap_or(0);
        let (start, step) = (self.rng.usize(..size.max(1)), self.rng.usize(1..3));
        match self.rng.u8(..9) {
            0 | 1 if size > 0 => {
                shape.swap(dim, other);
                (x.transpose(dim, other), model.view(&shape, |index| index.swap(dim, other)))
            }
            2 if size > 0 => {
                shape[dim] = (size - start).div_ceil(step);
                (
                    x.slice(dim, start as i64, None, step),
                    model.view(&shape, |index| index[dim] = start + index[dim] * step),
                )
            }
            3 if size > 0 => {
                shape.remove(dim);
                (x.select(dim, start), model.view(&shape, |index| index.insert(dim, start)))
            }
            4 if x.numel() < 40 => {
                shape.insert(dim, step);
                (x.unsqueeze(dim).expand(&shape), model.view(&shape, |index| _ = index.remove(dim)))
            }
            5 if size > 1 && x.numel() < 40 => {
                shape[dim] = (size - 2) / step + 1;
                shape.push(2);
                (
                    x.unfold(dim, 2, step),
                    model.view(&shape, |index| {
                        index[dim] = index[dim] * step + index.pop().unwrap()
                    }),
                )
            }
            6 if shape.len() > 1 => {
                let shape = [&shape[2..], &[shape[0].min(shape[1])]].concat();
                (
                    x.diagonal(),
                    model.view(&shape, |index| {
                        *index = [&[index[index.len() - 1]; 2], &index[..index.len() - 1]].concat()
                    }),
                )
            }
            _ => {
                let divisor = self
                    .rng
                    .choice(
                        (1..=x.numel())
                            .filter(|&divisor| x.numel().is_multiple_of(divisor))
                            .collect::<Vec<_>>(),
                    )
                    .unwrap();
                let shape = [divisor, x.numel() / divisor];
                let reshaped = x.reshape(shape);
                let model = if reshaped.shares_storage(&x) { model } else { model.copy() };
                (reshaped, model.reshape(&shape))
            }
        }
    }

    /// A pointwise op, which writes to `x` if asked. Each keeps numbers within `[-1, 1]`.
    fn pointwise(&mut self, (x, model): &Pair, in_place: bool) -> Pair {
        let (y, other) = self.partner(&model.shape);
        let choice = self.rng.u8(..if in_place { 6 } else { 4 });
        let result = match (choice, in_place) {
            (0, false) => x.sin(),
            (0, true) => x.sin_().clone(),
            (1, false) => x.tanh(),
            (1, true) => x.tanh_().clone(),
            (2, false) => x * y,
            (2, true) => x.mul_(y).clone(),
            (3, false) => (x - y) * 0.5,
            (3, true) => x.sub_(y).mul_(0.5).clone(),
            (4, _) => x.copy_(y).clone(),
            _ => x.fill_(0.25).clone(),
        };
        let new =
            Model::new(&model.shape, |index| match (choice, model.at(&index), other.at(&index)) {
                (0, a, _) => self.tape.unary(a, f64::sin_cos),
                (1, a, _) => self.tape.unary(a, |a| (a.tanh(), 1.0 - a.tanh().powi(2))),
                (2, a, b) => self.tape.product(a, b),
                (3, a, b) => self.tape.weighted_sum(vec![(a, 0.5), (b, -0.5)]),
                (4, _, b) => b,
                _ => self.tape.push(0.25, Vec::new()),
            });
        (result, new)
    }

    /// An op that mixes the elements along one dimension.
    fn mix(&mut self, (x, model): Pair) -> Pair {
        let (last, dim) = (x.ndim() - 1, self.rng.usize(..x.ndim()));
        let (mut shape, size, shift) = (model.shape.clone(), model.shape[dim], self.rng.usize(..5));
        let along = |index: &[usize], dim: usize, at: usize| {
            model.at(&[&index[..dim], &[at], &index[dim + 1..]].concat())
        };
        match self.rng.u8(..6) {
            0 => {
                (x.flip(dim), Model::new(&shape, |index| along(&index, dim, size - 1 - index[dim])))
            }
            1 => (
                x.roll(shift, dim),
                Model::new(&shape, |index| {
                    along(&index, dim, (index[dim] + 5 * size - shift) % size)
                }),
            ),
            2 | 3 => {
                shape[dim] = 1;
                let mean = |index: Vec<usize>| {
                    self.tape.weighted_sum(
                        (0..size).map(|at| (along(&index, dim, at), 1.0 / size as f64)).collect(),
                    )
                };
                (x.mean_keepdim(dim), Model::new(&shape, mean))
            }
            4 => {
                let softmax = |index: Vec<usize>| {
                    let exps: Vec<_> = (0..size)
                        .map(|at| {
                            (self.tape.unary(along(&index, dim, at), |a| (a.exp(), a.exp())), 1.0)
                        })
                        .collect();
                    let (own, sum) = (exps[index[dim]].0, self.tape.weighted_sum(exps));
                    let reciprocal = self.tape.unary(sum, |sum| (1.0 / sum, -1.0 / (sum * sum)));
                    self.tape.product(own, reciprocal)
                };
                (x.softmax(dim), Model::new(&shape, softmax))
            }
            _ => {
                let inner = std::mem::replace(&mut shape[last], 1 + shift);
                let (weight, other) = self.fresh(&[inner, 1 + shift]);
                let product = |index: Vec<usize>| {
                    let term = |at| {
                        (
                            self.tape
                                .product(along(&index, last, at), other.at(&[at, index[last]])),
                            1.0 / inner as f64,
                        )
                    };
                    let terms = (0..inner).map(term).collect();
                    self.tape.weighted_sum(terms)
                };
                (x.matmul(&weight) / inner, Model::new(&shape, product))
            }
        }
    }

    #[track_caller]
    fn compare(&self, tensor: &Tensor, expected: impl Iterator<Item = f64>) {
        let (got, expected): (Vec<f64>, Vec<_>) = (tensor.to_vec(), expected.collect());
        let tolerance = if self.dtype == DType::F64 { 1e-11 } else { 1e-4 };
        let close = got
            .iter()
            .zip(&expected)
            .all(|(got, want)| (got - want).abs() <= tolerance * (1.0 + want.abs()));
        assert!(close && got.len() == expected.len(), "got {got:?}, not {expected:?}");
    }

    fn read(&self, (tensor, model): &Pair) {
        assert_eq!(tensor.shape(), model.shape);
        self.compare(tensor, model.numbers().into_iter().map(|number| self.tape.value(number)));
    }

    fn step(&mut self, device: &Device) {
        let pair = self.pick();
        let result = match self.rng.u8(..20) {
            0..=5 => self.view(pair),
            6..=9 => self.pointwise(&pair, false),
            10..=12 if pair.0.ndim() > 0 && pair.0.numel() < 100 => self.mix(pair),
            // Windows that overlap stay unwritable when a slice has thinned them out, so ask first.
            13..=16 if ops::copy_(&pair.0, &pair.0).is_ok() => {
                assert!(!pair.1.overlaps());
                return pair.1.write(&self.pointwise(&pair, true).1);
            }
            17 => return self.read(&pair),
            18 if self.rng.u8(..4) == 0 => return device.sync(),
            _ => return device.flush(),
        };
        // Dropping handles lets the compiler skip values and reuse their buffers.
        if self.live.len() > 1 && self.rng.u8(..3) > 0 {
            self.live.swap_remove(self.rng.usize(..self.live.len()));
        }
        self.live.push(result);
    }

    fn check_gradients(&mut self) {
        let (mut loss, mut terms) = (Tensor::zeros(()), Vec::new());
        for (tensor, model) in self.live.clone() {
            let weights: Vec<f32> =
                (0..tensor.numel()).map(|_| self.rng.i8(-4..5).into()).collect();
            terms.extend(
                model.numbers().into_iter().zip(weights.iter().map(|&weight| f64::from(weight))),
            );
            loss += (&tensor * Tensor::from_vec(weights, tensor.shape())).sum(..);
        }
        let total = self.tape.weighted_sum(terms);
        if loss.requires_grad() {
            loss.backward();
        }
        self.live.retain(|_| self.rng.bool());
        let numbers = Vec::from_iter(self.leaves.iter().flat_map(|(_, model)| model.numbers()));
        let mut gradients = self.tape.gradients(total, &numbers).into_iter();
        for (leaf, _) in &self.leaves {
            self.compare(
                &leaf.grad().unwrap_or_else(|| leaf.zeros_like()),
                gradients.by_ref().take(leaf.numel()),
            );
        }
        self.live.iter().for_each(|pair| self.read(pair));
    }
}

/// Runs one in `thinning` of the programs.
fn run(device: &Device, dtype: DType, thinning: usize) {
    for seed in (0..amount("GRADLOOM_TEST_PROGRAMS", 600)).step_by(thinning) {
        println!("seed {seed}");
        vary_policy(device, seed);
        let mut program = Program {
            rng: Rng::with_seed(seed),
            tape: Tape::default(),
            dtype,
            leaves: Vec::new(),
            live: Vec::new(),
        };
        let shape: Vec<_> = (0..program.rng.usize(1..4)).map(|_| program.rng.usize(1..6)).collect();
        program.live = vec![program.fresh(&shape)];
        allow_mutation(|| (0..program.rng.usize(5..40)).for_each(|_| program.step(device)));
        program.check_gradients();
    }
}

#[test]
fn random_programs_match_the_eager_model_on_the_cpu() {
    on("cpu", |device| run(device, DType::F64, 1));
    on("cpu", |device| run(device, DType::F32, 2));
}

#[test]
fn random_programs_match_the_eager_model_on_the_reference() {
    on("reference", |device| run(device, DType::F64, 3));
}

#[test]
fn random_programs_match_the_eager_model_on_wgpu() {
    on_wgpu(|device| run(device, DType::F32, 23));
}

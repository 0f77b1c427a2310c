//! Inputs and layers from reproducible noise, so that other frameworks can do exactly the same work.

use std::{cell::Cell, rc::Rc};

use gradloom::{
    ops::{Conv1dOptions, Conv2dOptions},
    prelude::*,
};

/// A network with its inputs, as a function that gives the loss.
pub(crate) type Loss = Box<dyn Fn() -> Tensor>;

/// `count` numbers of 24 bits that depend only on `salt`.
fn hashes(count: usize, salt: u32) -> impl Iterator<Item = u32> {
    let hash = move |index: u32| {
        let mut x = index.wrapping_add(salt.wrapping_mul(0x9E37_79B9));
        x = (x ^ (x >> 16)).wrapping_mul(0x7FEB_352D);
        x = (x ^ (x >> 15)).wrapping_mul(0x846C_A68B);
        x ^ (x >> 16)
    };
    (0..count as u32).map(move |index| hash(index) >> 8)
}

/// `count` numbers in `[-1, 1)` that depend only on `salt`.
pub fn noise(count: usize, salt: u32) -> Vec<f32> {
    hashes(count, salt).map(|hash| hash as f32 / (1 << 23) as f32 - 1.0).collect()
}

/// Whole numbers that are new at each call, for what changes from step to step. Clones share
/// their place in the sequence.
#[derive(Clone)]
pub(crate) struct Draws {
    salt: Rc<Cell<u32>>,
}

impl Draws {
    pub fn new() -> Draws {
        // Past the salts of a network's parameters.
        Draws { salt: Rc::new(Cell::new(1000)) }
    }

    /// Calls `work`, after which the numbers that it drew come again.
    pub fn peek<T>(&self, work: impl FnOnce() -> T) -> T {
        let (salt, result) = (self.salt.get(), work());
        self.salt.set(salt);
        result
    }

    pub fn numbers(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        self.salt.set(self.salt.get() + 1);
        hashes(count, self.salt.get()).map(|hash| hash as usize)
    }

    /// A number in `start..end`.
    pub fn between(&self, start: usize, end: usize) -> usize {
        start + self.numbers(1).sum::<usize>() % (end - start)
    }

    /// Indices in `0..below`.
    pub fn tensor(&self, shape: &[usize], below: usize) -> Tensor {
        let numbers = self.numbers(shape.iter().product());
        Tensor::from_vec(numbers.map(|number| (number % below) as i64).collect(), shape)
    }
}

/// Makes tensors of [`noise`], each with a new salt, and records which of them are parameters.
pub(crate) struct Source {
    /// How many times its usual batch a workload gets.
    pub scale: usize,
    salt: u32,
    pub parameters: Vec<Tensor>,
    pub draws: Draws,
}

impl Source {
    pub fn new(scale: usize) -> Source {
        Source { scale, salt: 0, parameters: Vec::new(), draws: Draws::new() }
    }

    pub fn values(&mut self, shape: &[usize], scale: f32, shift: f32) -> impl Iterator<Item = f32> {
        self.salt += 1;
        noise(shape.iter().product(), self.salt).into_iter().map(move |value| value * scale + shift)
    }

    pub fn data(&mut self, shape: &[usize]) -> Tensor {
        Tensor::from_vec(self.values(shape, 1.0, 0.0).collect(), shape)
    }

    pub fn labels(&mut self, shape: &[usize], classes: i64) -> Tensor {
        let half = classes as f32 / 2.0;
        Tensor::from_vec(
            self.values(shape, half, half).map(|value| (value as i64).min(classes - 1)).collect(),
            shape,
        )
    }

    pub fn parameter(&mut self, shape: &[usize], scale: f32, shift: f32) -> Tensor {
        let parameter = Tensor::from_vec(self.values(shape, scale, shift).collect(), shape)
            .requires_grad_(true);
        self.parameters.push(parameter.clone());
        parameter
    }

    /// Gives a layer reproducible parameters, and records them.
    pub fn refill<M: Module>(&mut self, layer: M, scale: f32) -> M {
        for parameter in layer.parameters() {
            let shape = parameter.shape().to_vec();
            let values = Tensor::from_vec(self.values(&shape, scale, 0.0).collect(), shape);
            no_grad(|| parameter.copy_(values));
            self.parameters.push(parameter);
        }
        layer
    }

    pub fn weight_and_bias(&mut self, shape: &[usize], outputs: usize) -> (Tensor, Tensor) {
        let fan_in = shape.iter().product::<usize>() / outputs;
        (
            self.parameter(shape, (fan_in as f64).powf(-0.5) as f32, 0.0),
            self.parameter(&[outputs], 0.1, 0.0),
        )
    }

    pub fn linear(&mut self, inputs: usize, outputs: usize) -> impl Fn(&Tensor) -> Tensor + use<> {
        let (weight, bias) = self.weight_and_bias(&[inputs, outputs], outputs);
        move |x| x.linear(&weight.t(), &bias)
    }

    /// The same with a row of the weight for each output, as `nn::Linear` has.
    pub fn affine(&mut self, inputs: usize, outputs: usize) -> impl Fn(&Tensor) -> Tensor + use<> {
        let (weight, bias) = self.weight_and_bias(&[outputs, inputs], outputs);
        move |x| x.linear(&weight, &bias)
    }

    /// A convolution that keeps the length.
    pub fn conv1d(
        &mut self,
        channels: usize,
        kernel: usize,
        dilation: usize,
    ) -> impl Fn(&Tensor) -> Tensor + use<> {
        let (weight, bias) = self.weight_and_bias(&[channels, channels, kernel], channels);
        move |x| {
            x.conv1d_with(
                &weight,
                &bias,
                Conv1dOptions::new().padding(kernel / 2 * dilation).dilation(dilation),
            )
        }
    }

    /// A 3 × 3 convolution that keeps the size.
    pub fn conv2d(&mut self, inputs: usize, outputs: usize) -> impl Fn(&Tensor) -> Tensor + use<> {
        let (weight, bias) = self.weight_and_bias(&[outputs, inputs, 3, 3], outputs);
        move |x| x.conv2d_with(&weight, &bias, Conv2dOptions::new().padding(1))
    }

    pub fn norm(&mut self, width: usize) -> impl Fn(&Tensor) -> Tensor + use<> {
        let (gain, bias) = (self.parameter(&[width], 0.1, 1.0), self.parameter(&[width], 0.1, 0.0));
        move |x| x.layer_norm(width, &gain, &bias)
    }

    pub fn snake(&mut self, channels: usize) -> impl Fn(&Tensor) -> Tensor + use<> {
        let [a, inv_b] = [(); 2].map(|()| self.parameter(&[1, channels, 1], 0.5, 1.0));
        move |x| x + (&a * x).sin().square() * &inv_b
    }
}

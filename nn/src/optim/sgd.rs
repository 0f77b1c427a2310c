//! Stochastic gradient descent.

use gradloom_ops::{Tensor, Tensors};

use super::{Optimizer, Parameters, below, settings};

/// Gradient descent, with optional momentum.
pub struct Sgd {
    /// The state is the velocity.
    parameters: Parameters<Tensor>,
    lr: f64,
    momentum: f64,
    dampening: f64,
    weight_decay: f64,
    nesterov: bool,
}

impl Sgd {
    /// Plain gradient descent with a learning rate of `1e-3`.
    #[track_caller]
    pub fn new(parameters: impl Tensors) -> Sgd {
        Sgd {
            parameters: Parameters::new(parameters),
            lr: 1e-3,
            momentum: 0.0,
            dampening: 0.0,
            weight_decay: 0.0,
            nesterov: false,
        }
    }

    settings! {
        /// Sets the learning rate.
        lr,
        /// Sets the share of the velocity that a step keeps.
        momentum,
        /// Sets the share of the gradient that the velocity leaves out.
        dampening,
        /// Sets the multiple of the parameter that is added to its gradient.
        weight_decay
    }

    /// Steps along the gradient plus the next velocity, rather than along the velocity.
    #[must_use]
    pub fn nesterov(self, nesterov: bool) -> Sgd {
        Sgd { nesterov, ..self }
    }
}

impl Optimizer for Sgd {
    fn step(&mut self) {
        self.parameters.step(|parameter, mut grad, velocity| {
            if self.weight_decay != 0.0 {
                grad = &grad + parameter * self.weight_decay;
            }
            if self.momentum != 0.0 {
                let next = velocity.as_ref().map_or(grad.clone(), |velocity| {
                    velocity * self.momentum + &grad * (1.0 - self.dampening)
                });
                let velocity = velocity.get_or_insert_with(|| grad.zeros_like()).copy_(next);
                grad =
                    if self.nesterov { grad + velocity * self.momentum } else { velocity.clone() };
            }
            parameter - grad * self.lr
        });
    }

    fn zero_grad(&self) {
        self.parameters.zero_grad();
    }

    #[track_caller]
    fn set_lr(&mut self, lr: f64) {
        self.lr = below(f64::INFINITY, "lr", lr);
    }
}

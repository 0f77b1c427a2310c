//! Adam with decoupled weight decay.

use gradloom_ops::{Tensor, Tensors};

use super::{Optimizer, Parameters, below, settings};

/// Adam, with the weight decay applied to the parameter rather than to its gradient.
pub struct AdamW {
    parameters: Parameters<Moments>,
    lr: f64,
    betas: (f64, f64),
    eps: f64,
    weight_decay: f64,
}

/// Moving averages of a gradient and of its square.
struct Moments {
    mean: Tensor,
    square: Tensor,
    steps: u64,
}

impl AdamW {
    /// With a learning rate of `1e-3`, betas of 0.9 and 0.999, `eps` of `1e-8` and a decay of 0.01.
    #[track_caller]
    pub fn new(parameters: impl Tensors) -> AdamW {
        AdamW {
            parameters: Parameters::new(parameters),
            lr: 1e-3,
            betas: (0.9, 0.999),
            eps: 1e-8,
            weight_decay: 0.01,
        }
    }

    settings! {
        /// Sets the learning rate.
        lr,
        /// Sets what is added to the denominator.
        eps,
        /// Sets the share of the parameter, times the learning rate, that a step takes away.
        weight_decay
    }

    /// Sets the share of each moving average that a step keeps: the gradient's, then its square's.
    #[must_use]
    #[track_caller]
    pub fn betas(self, beta1: f64, beta2: f64) -> AdamW {
        AdamW { betas: (below(1.0, "beta1", beta1), below(1.0, "beta2", beta2)), ..self }
    }
}

impl Optimizer for AdamW {
    fn step(&mut self) {
        let (beta1, beta2) = self.betas;
        self.parameters.step(|parameter, grad, moments| {
            let Moments { mean, square, steps } = moments.get_or_insert_with(|| Moments {
                mean: grad.zeros_like(),
                square: grad.zeros_like(),
                steps: 0,
            });
            *steps += 1;
            mean.copy_(&*mean * beta1 + &grad * (1.0 - beta1));
            square.copy_(&*square * beta2 + grad.square() * (1.0 - beta2));
            // The averages start at zero, which these factors make up for.
            let unbiased = |beta: f64| 1.0 / (1.0 - beta.powf(*steps as f64));
            let scale = square.sqrt() * unbiased(beta2).sqrt() + self.eps;
            parameter * (1.0 - self.lr * self.weight_decay)
                - &*mean / scale * (self.lr * unbiased(beta1))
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

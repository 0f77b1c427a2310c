//! A Gaussian process learns its length scales and its noise from the marginal likelihood.
//!
//! The function depends on two of its three inputs, and the third gets a long scale.
//!
//! ```text
//! cargo run --release --example gaussian_process
//! ```

use gradloom::{Result, distributions::MultivariateNormal, prelude::*};

/// A process with a mean of zero and a squared exponential kernel.
#[derive(Module)]
pub struct Process {
    log_scales: Tensor,
    log_signal: Tensor,
    log_noise: Tensor,
}

impl Process {
    /// A process over points with so many coordinates.
    pub fn new(inputs: usize) -> Process {
        let zeros = |count| Tensor::zeros(count).requires_grad_(true);
        Process { log_scales: zeros(inputs), log_signal: zeros(1), log_noise: zeros(1) }
    }

    fn kernel(&self, a: &Tensor, b: &Tensor) -> Tensor {
        let gaps = (a.unsqueeze(1) - b) / self.log_scales.exp();
        (&self.log_signal * 2.0 - gaps.square().sum(-1) / 2.0).exp()
    }

    /// The distribution of noisy observations at the points `x`.
    fn prior(&self, x: &Tensor) -> MultivariateNormal {
        let noise = Tensor::eye(x.size(0)) * (&self.log_noise * 2.0).exp();
        MultivariateNormal::new(&Tensor::zeros(x.size(0)), &(self.kernel(x, x) + noise))
    }

    /// The negative marginal log-likelihood of each observation.
    pub fn loss(&self, x: &Tensor, y: &Tensor) -> Tensor {
        -self.prior(x).log_prob(y) / y.numel()
    }

    /// The mean and the variance of the function at `points`, given the observations.
    pub fn predict(&self, x: &Tensor, y: &Tensor, points: &Tensor) -> [Tensor; 2] {
        let (factor, cross) = (self.prior(x).scale_tril().clone(), self.kernel(x, points));
        let mean = y.unsqueeze(1).cholesky_solve(&factor).squeeze(1).matmul(&cross);
        let explained = factor.solve_triangular(&cross, false).square().sum(0);
        [mean, (&self.log_signal * 2.0).exp() - explained]
    }
}

fn function(x: &Tensor) -> Tensor {
    (x.i((.., 0)) * 3.0).sin() + x.i((.., 1)).square()
}

fn main() -> Result<()> {
    manual_seed(0);
    let x = Tensor::uniform(-1.0, 1.0, [256, 3]);
    let y = function(&x) + Tensor::randn(256) * 0.1;
    let process = Process::new(3);
    let mut optimizer = Adam::new(process.parameters()).lr(0.1);
    for step in 1..=100 {
        let loss = process.loss(&x, &y);
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        if step % 20 == 0 {
            println!("step {step}: loss {:.4}", loss.try_item::<f32>()?);
        }
    }
    println!("length scales {}, noise {}", process.log_scales.exp(), process.log_noise.exp());

    let points = Tensor::uniform(-1.0, 1.0, [500, 3]);
    let [mean, variance] = no_grad(|| process.predict(&x, &y, &points));
    println!("expected error {:.4}", variance.mean(..).sqrt().try_item::<f32>()?);
    println!(
        "error at new points {:.4}",
        mean.mse_loss(&function(&points)).sqrt().try_item::<f32>()?
    );
    Ok(())
}

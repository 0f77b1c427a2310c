//! Solves a differential equation with a physics-informed network: no data, only the equation.
//!
//! The damped oscillator `u'' + 2δu' + ω²u = 0` starts from `u(0) = 1` and `u'(0) = 0`. The loss is
//! the square of the left side, so training differentiates a second derivative of the network.
//!
//! ```text
//! cargo run --release --example pinn
//! ```

use gradloom::{Result, autograd::grad_with, prelude::*};

const DAMPING: f64 = 1.0;
const FREQUENCY: f64 = 6.0;
const WIDTH: usize = 32;
const STEPS: u32 = 4000;

#[derive(Module)]
struct Solution {
    hidden: [nn::Linear; 2],
    head: nn::Linear,
}

impl Solution {
    /// `u` at each of the times `[n, 1]`, from 0 to 1.
    fn at(&self, t: &Tensor) -> Tensor {
        let features = self.hidden.iter().fold(t * 6.0 - 3.0, |x, layer| layer.forward(&x).tanh());
        // The factor t² meets both initial conditions, whatever the weights are.
        1.0 + t.square() * self.head.forward(&features) * 10.0
    }
}

/// The derivative of each element of `y` by its own time. `create_graph` lets it be differentiated again.
fn derivative(y: &Tensor, t: &Tensor) -> Result<Tensor> {
    Ok(grad_with([y.sum(..)], [t], BackwardOptions::new().create_graph(true))?.remove(0))
}

fn exact(t: &Tensor) -> Tensor {
    let damped = (FREQUENCY * FREQUENCY - DAMPING * DAMPING).sqrt();
    (t * -DAMPING).exp() * ((t * damped).cos() + (t * damped).sin() * (DAMPING / damped))
}

/// Evenly spaced times from 0 to 1.
fn times(count: usize) -> Tensor {
    (Tensor::arange(count) / (count - 1)).unsqueeze(1)
}

fn main() -> Result<()> {
    manual_seed(0);
    let hidden = [nn::Linear::new(1, WIDTH), nn::Linear::new(WIDTH, WIDTH)];
    let solution = Solution { hidden, head: nn::Linear::new(WIDTH, 1) };
    let mut optimizer = AdamW::new(solution.parameters()).betas(0.95, 0.99).weight_decay(0.0);

    for step in 1..=STEPS {
        let t = times(64).requires_grad_(true);
        let u = solution.at(&t);
        let velocity = derivative(&u, &t)?;
        let acceleration = derivative(&velocity, &t)?;
        let residual = acceleration + velocity * (2.0 * DAMPING) + u * (FREQUENCY * FREQUENCY);
        let loss = residual.square().mean(..);

        optimizer.set_lr(1e-2 * 1e-3_f64.powf(f64::from(step) / f64::from(STEPS)));
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        if step % 500 == 0 {
            println!("step {step}: loss {:.2e}", loss.item::<f32>());
        }
    }

    let t = times(1000);
    let error = no_grad(|| (solution.at(&t) - exact(&t)).abs().amax(..));
    println!("largest error against the exact solution {:.2e}", error.try_item::<f32>()?);
    Ok(())
}

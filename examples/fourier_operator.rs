//! A Fourier neural operator (Li and others, 2021) learns how Burgers' equation moves a wave.
//!
//! It trains on 64 points, and is then tested on 128, since its weights belong to frequencies.
//!
//! ```text
//! cargo run --release --example fourier_operator
//! ```

use std::f64::consts::TAU;

use gradloom::{
    Complex, Result, fft, ops::IrfftComplexOptions, optim::CosineAnnealingLr, prelude::*,
};

const STEPS: u64 = 400;

/// Mixes the channels of each low frequency, and drops the others.
#[derive(Module)]
pub struct SpectralConv {
    /// Complex, `[inputs, outputs, modes]`.
    weight: Tensor,
}

impl SpectralConv {
    fn new(width: usize, modes: usize) -> SpectralConv {
        let parts = Tensor::rand([width, width, modes, 2]) / (width * width);
        SpectralConv { weight: parts.view_as_complex().copy().requires_grad_(true) }
    }

    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let low = fft::rfft(x)?.i((Ellipsis, ..self.weight.size(2)));
        let mixed = Tensor::einsum([&low, &self.weight], "bix,iox->box");
        fft::irfft_with(&mixed, IrfftComplexOptions::new().n(x.size(-1) as i64))
    }
}

/// Maps waves `[batch, 1, points]` to waves.
#[derive(Module)]
pub struct Operator {
    lift: nn::Conv1d,
    spectral: Vec<SpectralConv>,
    local: Vec<nn::Conv1d>,
    project: nn::Conv1d,
}

impl Operator {
    /// An operator of three layers.
    pub fn new(width: usize, modes: usize) -> Operator {
        Operator {
            lift: nn::Conv1d::new(1, width, 1),
            spectral: (0..3).map(|_| SpectralConv::new(width, modes)).collect(),
            local: (0..3).map(|_| nn::Conv1d::new(width, width, 1)).collect(),
            project: nn::Conv1d::new(width, 1, 1),
        }
    }

    /// The later waves.
    pub fn forward(&self, waves: &Tensor) -> Result<Tensor> {
        let mut x = self.lift.forward(waves);
        for (spectral, local) in self.spectral.iter().zip(&self.local) {
            x = (spectral.forward(&x)? + local.forward(&x)).gelu();
        }
        Ok(self.project.forward(&x))
    }
}

/// Random waves on a circle, and what `u' + u·∂u = 0.1·∂²u` makes of them in half a unit of time.
fn waves(count: usize, points: usize) -> Result<[Tensor; 2]> {
    let frequencies = Tensor::arange(3).unsqueeze(1) + 1.0;
    let angles = &frequencies * Tensor::arange(points) * (TAU / points as f64)
        + Tensor::rand([count, 1, 3, 1]) * TAU;
    let first = (angles.sin() * Tensor::randn([count, 1, 3, 1]) / frequencies).sum(2);
    let (k, dt) = (Tensor::arange(points / 2 + 1), 0.01);
    let mut spectrum = fft::rfft(&first)?;
    for _ in 0..50 {
        let flux = fft::rfft(&(fft::irfft(&spectrum)?.square() / 2.0))?;
        spectrum = (spectrum - flux * &k * Complex::new(0.0, dt as f32))
            * (k.square() * (-0.1 * dt)).exp();
    }
    Ok([first, fft::irfft(&spectrum)?])
}

fn main() -> Result<()> {
    manual_seed(0);
    let operator = Operator::new(16, 12);
    let mut optimizer = Adam::new(operator.parameters()).lr(1e-2);
    let mut scheduler = Scheduler::new(&mut optimizer, CosineAnnealingLr::new(STEPS));
    let loader =
        DataLoader::new(gradloom::data::TensorDataset::new(waves(512, 64)?)?, 32).shuffle(0);
    for (step, batch) in (1..=STEPS).zip(loader.endless()) {
        let [before, after] = batch?;
        let loss = operator.forward(&before)?.mse_loss(&after);
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        scheduler.step(&mut optimizer);
        if step % 100 == 0 {
            println!("step {step}: loss {:.2e}", loss.item::<f32>());
        }
    }

    let [before, after] = waves(64, 128)?;
    let error = (no_grad(|| operator.forward(&before))? - &after).norm() / after.norm();
    println!("relative error at twice the resolution {:.4}", error.try_item::<f32>()?);
    Ok(())
}

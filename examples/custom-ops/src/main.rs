//! Finds the drive of a saturator from the envelope of its output, through all three kinds of op.
//!
//! `cargo run -p custom-ops`, with `GRADLOOM_DEVICE=wgpu` for the GPU.

use custom_ops::AudioOps;
use gradloom::prelude::*;

const TRUE_DRIVE: f64 = 2.5;

fn main() {
    manual_seed(0);
    let dry = Tensor::randn([4, 256]) * 0.3;
    let heard = |drive: &Tensor| dry.soft_clip(drive).level().envelope(0.9).0;
    let target = heard(&Tensor::full([1], TRUE_DRIVE));

    let drive = Tensor::ones([1]).requires_grad_(true);
    let mut optimizer = AdamW::new([drive.clone()]).lr(0.05).weight_decay(0.0);
    for _ in 0..200 {
        let loss = heard(&drive).mse_loss(&target);
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
    }
    let found = drive.item::<f64>();
    println!("found a drive of {found:.4}, off by {:.6}", (found - TRUE_DRIVE).abs());
}

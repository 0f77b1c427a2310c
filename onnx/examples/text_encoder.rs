//! Times an exported encoder of text, such as `Xenova/all-MiniLM-L6-v2`, and then fine-tunes it.
//! `benches/onnx_encoder.py` times the same runs in onnxruntime.
//!
//! ```text
//! cargo run --release -p gradloom-onnx --example text_encoder -- model.onnx
//! ```

use std::{env, time::Instant};

use gradloom::{Result, prelude::*};
use gradloom_onnx::Onnx;

/// The features of each token, for made-up texts with no padding.
fn features(model: &Onnx, rows: usize, length: usize) -> Result<Tensor> {
    let ids = Vec::from_iter((0..rows * length).map(|at| 1000 + at as i64 * 7919 % 20_000));
    let ids = Tensor::from_slice(&ids, [rows, length]);
    let input = |port: &gradloom_onnx::Port| match port.name() {
        "input_ids" => ids.clone(),
        "attention_mask" => ids.ones_like(),
        _ => ids.zeros_like(),
    };
    Ok(model.try_forward(model.inputs().iter().map(input))?.remove(0))
}

fn main() -> Result<()> {
    let model = Onnx::open(env::args().nth(1).unwrap_or("model.onnx".into()))?;
    for (rows, length) in [(1, 16), (1, 128), (8, 128), (32, 64)] {
        let (mut times, mut last) = (Vec::new(), 0f32);
        for _ in 0..15 {
            let start = Instant::now();
            last = no_grad(|| features(&model, rows, length))?.to_vec()[0];
            times.push(start.elapsed().as_secs_f64() * 1e3);
        }
        times.sort_by(f64::total_cmp);
        println!("{rows} x {length}: {:.2} ms, first feature {last:.5}", times[7]);
    }

    let mut optimizer = AdamW::new(model.parameters()).lr(1e-4);
    for step in 1..=5 {
        // The first features of each text learn to say which text it is.
        let loss =
            features(&model, 8, 32)?.mean(1).narrow(1, 0, 8).cross_entropy(&Tensor::arange(8));
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        println!("step {step} loss {:.4}", loss.item::<f32>());
    }
    Ok(())
}

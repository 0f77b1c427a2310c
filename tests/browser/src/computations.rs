//! Computations on the browser's WebGPU, which must agree with its CPU.

use gradloom::{
    autograd::grad,
    ops::{Conv2dOptions, ScaledDotProductAttentionOptions as AttentionOptions},
    prelude::*,
};
use wasm_bindgen::prelude::*;

use crate::{Outcome, gpu};

fn leaf(shape: &[usize]) -> Tensor {
    (Tensor::rand(shape) * 2.0 - 1.0).requires_grad_(true)
}

/// A result, and the gradients of a random weighting of it.
fn with_gradients(result: Tensor, leaves: &[&Tensor]) -> Vec<Tensor> {
    let loss = (&result * Tensor::rand(result.shape())).sum(..);
    [vec![result], grad([loss], leaves.iter().copied()).expect("the leaves have gradients")]
        .concat()
}

fn labels() -> Vec<Tensor> {
    let (table, labels) = (leaf(&[11, 7]), (Tensor::arange(300) * 7).remainder(11));
    let losses = table.embedding(&labels).cross_entropy(&labels.remainder(7));
    let wide = (Tensor::arange(999) - 500) * (1i64 << 22) + 1;
    let integers = [wide.sum(..), wide.floor_divide(1000), wide.argmax(0), wide.cumsum(0)];
    [with_gradients(losses, &[&table]), integers.into()].concat()
}

fn small_types() -> Vec<Tensor> {
    let x = Tensor::rand([37, 27]);
    let (mask, bytes) = (x.gt(0.5), (&x * 256.0).cast(DType::U8));
    bytes.i((1.., 3)).fill_(7);
    vec![mask.transpose(0, 1).logical_not(), mask.sum(0), &bytes + &bytes, bytes.amax(1)]
}

fn halves() -> Vec<Tensor> {
    let of_type = |dtype| {
        let x = (Tensor::rand([33, 31]) * 9.0).cast(dtype);
        // Whole numbers, whose sums are the same in any order.
        let whole = x.floor();
        [&x * &x + 1.0, whole.sum(0), whole.matmul(&whole.transpose(0, 1))]
    };
    [DType::F16, DType::BF16].map(of_type).concat()
}

fn product() -> Vec<Tensor> {
    let (x, weight) = (leaf(&[130, 520]), leaf(&[70, 520]));
    with_gradients((x.matmul(&weight.transpose(0, 1)) / 20.0).tanh(), &[&x, &weight])
}

fn convolution() -> Vec<Tensor> {
    let (x, weight, bias) = (leaf(&[4, 6, 13, 12]), leaf(&[8, 3, 3, 3]), leaf(&[8]));
    let options = Conv2dOptions::new().padding(1).stride([2, 1]).groups(2);
    with_gradients(x.conv2d_with(&weight, &bias, options), &[&x, &weight, &bias])
}

fn attention() -> Vec<Tensor> {
    let [q, k, v] = [(); 3].map(|()| leaf(&[2, 2, 40, 16]));
    let causal = AttentionOptions::new().is_causal(true);
    let result = q.scaled_dot_product_attention_with(&k, &v, causal);
    let is_fused = result.grad_fn() == Some("ScaledDotProductAttentionBackward");
    assert_eq!(is_fused, !q.device().description().ends_with("software"));
    with_gradients(result, &[&q, &k, &v])
}

fn rows() -> Vec<Tensor> {
    let (x, gain) = (leaf(&[9, 700]), leaf(&[700]));
    let normed = x.layer_norm(700, &gain, &gain).gelu().dropout(0.25).log_softmax(1);
    with_gradients(normed, &[&x, &gain])
}

fn routines() -> Vec<Tensor> {
    let x = Tensor::rand([3, 370]) - 0.5;
    let ((values, order), (_, greatest)) = (x.sort(1), x.topk(5, 1));
    vec![values, order, greatest, x.cumsum(1), x.rfft(), x.i((.., ..64)).rfft()]
}

fn special_values() -> Vec<Tensor> {
    let x = Tensor::new([f32::NAN, f32::INFINITY, -f32::INFINITY, -0.0, -2.0, 50.0, 1e4, 1e-20]);
    vec![
        x.isnan(),
        x.tanh(),
        x.sin(),
        x.log(),
        x.exp(),
        x.pow(3.0),
        x.relu(),
        x.amax(..),
        x.sub(&x),
    ]
}

/// Compares the results of the computation of this name, on this kind of adapter.
#[wasm_bindgen]
pub async fn agrees_with_the_cpu(name: String, kind: String) -> Outcome {
    assert!(gpu().await?.description().ends_with(&kind));
    let compute = match name.as_str() {
        "labels" => labels,
        "small_types" => small_types,
        "halves" => halves,
        "product" => product,
        "convolution" => convolution,
        "attention" => attention,
        "rows" => rows,
        "routines" => routines,
        "special_values" => special_values,
        _ => return Err(JsError::new("there is no such computation")),
    };
    let [found, wanted] = [gpu().await?, Device::cpu()].map(|device| {
        manual_seed(1);
        device.scope(compute)
    });
    for (number, (found, wanted)) in found.iter().zip(wanted).enumerate() {
        assert_eq!((found.device().name(), wanted.device().name()), ("wgpu", "cpu"));
        let tolerance = if found.dtype() == DType::F32 { 2e-5 } else { 0.0 };
        for (a, b) in found.to_vec_async::<f64>().await?.into_iter().zip(wanted.to_vec::<f64>()) {
            let is_close = b.is_finite() && (a - b).abs() <= tolerance * (1.0 + b.abs());
            assert!(
                a == b || is_close || a.is_nan() && b.is_nan(),
                "result {number}: {a} is not {b}"
            );
        }
    }
    Ok(())
}

/// The multiplications of this product cannot be counted in a `usize` of 32 bits.
#[wasm_bindgen]
pub async fn a_product_of_four_billion_terms(device: String) -> Outcome {
    Device::set_default(Device::open_async(&device).await?);
    let (a, b) = (Tensor::ones([2048, 1024]).tril(0), Tensor::ones([1024, 2048]).triu(0));
    let product = a.matmul(&b).diagonal().to_vec_async::<i64>().await?;
    assert_eq!(product, Vec::from_iter((1..=2048).map(|terms| terms.min(1024))));
    Ok(())
}

//! Workloads of a size that only a GPU can time.

use gradloom::{DType, ops::ScaledDotProductAttentionOptions, prelude::*};

use crate::source::{Loss, Source};

/// A chain of eight products of 4096 × 4096 matrices, in `f32`.
pub(crate) fn matmul(source: &mut Source) -> Loss {
    let start = source.data(&[4096 * source.scale, 4096]);
    let factor = Tensor::from_vec(source.values(&[4096, 4096], 0.027, 0.0).collect(), [4096, 4096]);
    Box::new(move || (0..8).fold(start.clone(), |x, _| x.matmul(&factor)).square().mean(..))
}

fn half(x: &Tensor) -> Tensor {
    x.cast(DType::F16)
}

fn half_linear(
    source: &mut Source,
    inputs: usize,
    outputs: usize,
) -> impl Fn(&Tensor) -> Tensor + use<> {
    let (weight, bias) = source.weight_and_bias(&[inputs, outputs], outputs);
    move |x| half(x).linear(&half(&weight).t(), &half(&bias))
}

fn block(source: &mut Source, width: usize, heads: usize) -> impl Fn(Tensor) -> Tensor + use<> {
    let before_attention = source.norm(width);
    let (project, out) = (half_linear(source, width, 3 * width), half_linear(source, width, width));
    let before_mlp = source.norm(width);
    let (up, down) = (half_linear(source, width, 4 * width), half_linear(source, 4 * width, width));
    move |x| {
        let parts = project(&before_attention(&x)).chunk(3, 2);
        let [q, k, v] = [0, 1, 2].map(|at| parts[at].unflatten(-1, (heads, -1)).transpose(1, 2));
        let causal = ScaledDotProductAttentionOptions::new().is_causal(true);
        let h = q.scaled_dot_product_attention_with(&k, &v, causal);
        let x = &x + out(&h.transpose(1, 2).flatten(2, -1));
        &x + down(&up(&before_mlp(&x)).gelu())
    }
}

/// GPT-2 with 124M parameters, in `f16` with `f32` master weights. Its vocabulary is padded to a
/// multiple of 64.
pub(crate) fn gpt2(source: &mut Source) -> Loss {
    let (batch, length, width, heads, vocabulary) = (8 * source.scale, 1024, 768, 12, 50_304);
    let tokens = source.labels(&[batch, length], vocabulary as i64);
    let y = source.labels(&[batch * length], vocabulary as i64);
    let [embedding, position] =
        [vocabulary, length].map(|rows| source.parameter(&[rows, width], 0.035, 0.0));
    let blocks = [(); 12].map(|()| block(source, width, heads));
    let norm = source.norm(width);
    Box::new(move || {
        let x = blocks.iter().fold(embedding.embedding(&tokens) + &position, |x, block| block(x));
        let logits = half(&norm(&x)).linear(&half(&embedding), None);
        // The factor keeps small gradients within the range of `f16`.
        logits.flatten(0, 1).cast(DType::F32).cross_entropy(&y) * 1024
    })
}

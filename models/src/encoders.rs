//! Transformer encoders and other networks that large products dominate. `benches/torch_varied.py` has the same.

use gradloom::{
    DType,
    ops::{Conv2dOptions, ScaledDotProductAttentionOptions},
    prelude::*,
};

use crate::source::{Loss, Source};

fn split_heads(x: &Tensor, heads: usize) -> Tensor {
    x.unflatten(-1, (heads, -1)).transpose(1, 2)
}

fn join_heads(x: &Tensor) -> Tensor {
    x.transpose(1, 2).flatten(2, -1)
}

/// A block that normalises first, with one product for its queries, keys and values.
fn block(source: &mut Source, width: usize, heads: usize) -> impl Fn(Tensor) -> Tensor + use<> {
    let (first, project) = (source.norm(width), source.affine(width, 3 * width));
    let (out, second) = (source.affine(width, width), source.norm(width));
    let (up, down) = (source.affine(width, 4 * width), source.affine(4 * width, width));
    move |x| {
        let parts = project(&first(&x)).chunk(3, -1);
        let [q, k, v] = [0, 1, 2].map(|at| split_heads(&parts[at], heads));
        let x = &x + out(&join_heads(&q.scaled_dot_product_attention(&k, &v)));
        &x + down(&up(&second(&x)).gelu())
    }
}

/// A vision transformer on 64 patches and a class token.
pub(crate) fn vit(source: &mut Source) -> Loss {
    let (batch, width, classes) = (16 * source.scale, 192, 100);
    let (x, y) = (source.data(&[batch, 3, 64, 64]), source.labels(&[batch], classes as i64));
    let (patch, patch_bias) = source.weight_and_bias(&[width, 3, 8, 8], width);
    let [token, position] = [1, 65].map(|rows| source.parameter(&[1, rows, width], 0.1, 0.0));
    let blocks = [(); 4].map(|()| block(source, width, 3));
    let (norm, head) = (source.norm(width), source.affine(width, classes));
    Box::new(move || {
        let patches = x.conv2d_with(&patch, &patch_bias, Conv2dOptions::new().stride(8));
        let tokens = [token.expand([batch, 1, width]), patches.flatten(2, -1).transpose(1, 2)];
        let h = blocks.iter().fold(Tensor::cat(tokens, 1) + &position, |h, block| block(h));
        head(&norm(&h).select(1, 0)).cross_entropy(&y)
    })
}

/// An encoder that normalises last, with dropout and a padding mask.
pub(crate) fn bert(source: &mut Source) -> Loss {
    let (batch, length, width, heads, vocabulary, tags) = (8 * source.scale, 128, 256, 4, 4000, 9);
    let tokens = source.labels(&[batch, length], vocabulary as i64);
    let y = source.labels(&[batch * length], tags as i64);
    let lengths = source.labels(&[batch, 1, 1, 1], 48) + 80;
    let [embedding, position] =
        [vocabulary, length].map(|rows| source.parameter(&[rows, width], 0.5, 0.0));
    let blocks = [(); 3].map(|()| {
        let [query, key, value, out] = [(); 4].map(|()| source.affine(width, width));
        let (first, up) = (source.norm(width), source.affine(width, 4 * width));
        let (down, second) = (source.affine(4 * width, width), source.norm(width));
        move |x: Tensor, mask: &Tensor| {
            let [q, k, v] = [&query, &key, &value].map(|it| split_heads(&it(&x), heads));
            let options = ScaledDotProductAttentionOptions::new().attn_mask(mask).dropout_p(0.1);
            let h = out(&join_heads(&q.scaled_dot_product_attention_with(&k, &v, options)));
            let x = first(&(x + h.dropout(0.1)));
            second(&(&x + down(&up(&x).gelu()).dropout(0.1)))
        }
    });
    let head = source.affine(width, tags);
    Box::new(move || {
        let mask = Tensor::arange(length as i64).lt(&lengths);
        let x = (embedding.embedding(&tokens) + &position).dropout(0.1);
        head(&blocks.iter().fold(x, |x, block| block(x, &mask))).flatten(0, 1).cross_entropy(&y)
    })
}

/// One block, and logits over 16,000 words from the embedding's own table.
pub(crate) fn words(source: &mut Source) -> Loss {
    let (batch, length, width, vocabulary) = (8 * source.scale, 96, 128, 16_000);
    let tokens = source.labels(&[batch, length], vocabulary as i64);
    let y = source.labels(&[batch * length], vocabulary as i64);
    let embedding = source.parameter(&[vocabulary, width], 0.1, 0.0);
    let (block, norm) = (block(source, width, 4), source.norm(width));
    Box::new(move || {
        let h = norm(&block(embedding.embedding(&tokens)));
        h.linear(&embedding, None).flatten(0, 1).cross_entropy(&y)
    })
}

/// Four layers of 1,536 units on a batch of 512.
pub(crate) fn wide(source: &mut Source) -> Loss {
    let (batch, width, classes) = (512 * source.scale, 1536, 10);
    let (x, y) = (source.data(&[batch, width]), source.labels(&[batch], classes as i64));
    let layers = [(); 4].map(|()| source.affine(width, width));
    let head = source.affine(width, classes);
    Box::new(move || {
        head(&layers.iter().fold(x.clone(), |h, layer| layer(&h).relu())).cross_entropy(&y)
    })
}

/// The same, with its products in `bf16`.
pub(crate) fn wide_bf16(source: &mut Source) -> Loss {
    let loss = wide(source);
    Box::new(move || gradloom::autocast(DType::BF16, &loss))
}

/// One token through 256 MiB of weights, as in decoding with a model that is larger than the cache.
pub(crate) fn stream(source: &mut Source) -> Loss {
    stream_in(source, DType::F32)
}

/// The same with the weights in `bf16`.
pub(crate) fn stream_bf16(source: &mut Source) -> Loss {
    stream_in(source, DType::BF16)
}

fn stream_in(source: &mut Source, dtype: DType) -> Loss {
    let width = 2048;
    let x = source.data(&[source.scale, width]).cast(dtype);
    let weights = [(); 16].map(|()| (source.data(&[width, width]) * 0.05).cast(dtype));
    x.device().sync();
    Box::new(move || {
        let h = weights.iter().fold(x.clone(), |h, weight| h.linear(weight, None).tanh());
        h.cast(DType::F32).square().mean(..)
    })
}

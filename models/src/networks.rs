//! The six workloads that every peer has, as `benches/torch_peer.py` defines them.

use gradloom::{ops::ScaledDotProductAttentionOptions, prelude::*};

use crate::source::{Loss, Source};

/// 900 ops on 16 numbers: the cost of recording and of the graph itself.
pub(crate) fn tiny(source: &mut Source) -> Loss {
    let (start, a, b) =
        (source.data(&[16]), source.parameter(&[16], 0.1, 1.0), source.parameter(&[16], 0.1, 0.0));
    Box::new(move || (0..300).fold(start.clone(), |x, _| (x * &a + &b).tanh()).square().mean(..))
}

/// The snake activation, typed as five ops, on 25 MB.
pub(crate) fn snake(source: &mut Source) -> Loss {
    let batch = 4 * source.scale;
    let (x, target) =
        (source.parameter(&[batch, 192, 8192], 3.0, 0.0), source.data(&[batch, 192, 8192]));
    let activation = source.snake(192);
    Box::new(move || (activation(&x) - &target).square().mean(..))
}

pub(crate) fn mlp(source: &mut Source) -> Loss {
    let batch = 128 * source.scale;
    let (x, y) = (source.data(&[batch, 784]), source.labels(&[batch], 10));
    let (first, second, head) =
        (source.linear(784, 512), source.linear(512, 256), source.linear(256, 10));
    Box::new(move || head(&second(&first(&x).relu()).relu()).cross_entropy(&y))
}

pub(crate) fn cnn(source: &mut Source) -> Loss {
    let batch = 64 * source.scale;
    let (x, y) = (source.data(&[batch, 1, 28, 28]), source.labels(&[batch], 10));
    let (first, second) = (source.conv2d(1, 32), source.conv2d(32, 64));
    let (hidden, head) = (source.linear(3136, 128), source.linear(128, 10));
    Box::new(move || {
        let h = first(&x).relu().max_pool2d(2);
        let h = second(&h).relu().max_pool2d(2);
        head(&hidden(&h.flatten(1, -1)).relu()).cross_entropy(&y)
    })
}

pub(crate) fn transformer_block(
    source: &mut Source,
    width: usize,
    heads: usize,
) -> impl Fn(Tensor) -> Tensor + use<> {
    let before_attention = source.norm(width);
    let [query, key, value, out] = [(); 4].map(|()| source.linear(width, width));
    let (before_mlp, up, down) =
        (source.norm(width), source.linear(width, 4 * width), source.linear(4 * width, width));
    move |x| {
        let h = before_attention(&x);
        let [q, k, v] = [query(&h), key(&h), value(&h)]
            .map(|all| all.unflatten(-1, (heads, -1)).transpose(1, 2));
        let h = q.scaled_dot_product_attention_with(
            &k,
            &v,
            ScaledDotProductAttentionOptions::new().is_causal(true),
        );
        let x = &x + out(&h.transpose(1, 2).reshape(x.shape()));
        &x + down(&up(&before_mlp(&x)).gelu())
    }
}

pub(crate) fn gpt(source: &mut Source) -> Loss {
    let (batch, length, width, heads, vocabulary) = (8 * source.scale, 128, 128, 4, 256);
    let (tokens, y) = (
        source.labels(&[batch, length], vocabulary as i64),
        source.labels(&[batch * length], vocabulary as i64),
    );
    let (embedding, position) = (
        source.parameter(&[vocabulary, width], 0.1, 0.0),
        source.parameter(&[length, width], 0.1, 0.0),
    );
    let blocks = [(); 4].map(|()| transformer_block(source, width, heads));
    let (norm, head) = (source.norm(width), source.linear(width, vocabulary));
    Box::new(move || {
        let x = blocks.iter().fold(embedding.embedding(&tokens) + &position, |x, block| block(x));
        head(&norm(&x)).flatten(0, 1).cross_entropy(&y)
    })
}

/// Three dilated residual units with snake activations, as in neural audio decoders.
pub(crate) fn vocoder(source: &mut Source) -> Loss {
    let batch = 4 * source.scale;
    let (start, target) = (source.data(&[batch, 32, 8192]), source.data(&[batch, 32, 8192]));
    let units = [1, 3, 9].map(|dilation| {
        (
            source.snake(32),
            source.conv1d(32, 7, dilation),
            source.snake(32),
            source.conv1d(32, 1, 1),
        )
    });
    Box::new(move || {
        let x = units.iter().fold(start.clone(), |x, (first, wide, second, narrow)| {
            &x + narrow(&second(&wide(&first(&x))))
        });
        (x - &target).square().mean(..)
    })
}

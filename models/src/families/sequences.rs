//! Families that work on text and sound.

use gradloom::{ops::ScaledDotProductAttentionOptions, prelude::*};

use super::Size;
use crate::{
    networks::transformer_block,
    source::{Loss, Source},
};

const VOCABULARY: usize = 120;

/// Embedded tokens of a shape, and the loss of predicting others from states of that shape.
fn language(
    source: &mut Source,
    [outer, inner, width]: [usize; 3],
) -> (impl Fn() -> Tensor + use<>, impl Fn(&Tensor) -> Tensor + use<>) {
    let [tokens, y] = [(); 2].map(|()| source.labels(&[outer, inner], VOCABULARY as i64));
    let (table, head) =
        (source.parameter(&[VOCABULARY, width], 0.5, 0.0), source.dense(width, VOCABULARY));
    let loss = move |h: &Tensor| head.forward(h).flatten(0, 1).cross_entropy(&y.flatten(0, 1));
    (move || table.embedding(&tokens), loss)
}

fn heads(all: Tensor) -> Tensor {
    all.unflatten(-1, (-1, 16)).transpose(1, 2)
}

pub fn lstm(source: &mut Source, size: Size) -> Loss {
    let [batch, width] = size.pick([[4, 32], [32, 96], [200, 128]]);
    let (embed, loss) = language(source, [6, batch, width]);
    let layer = source.adopt(nn::Lstm::new(width, width));
    Box::new(move || loss(&layer.forward(&embed()).0))
}

pub fn gru(source: &mut Source, size: Size) -> Loss {
    let [batch, width] = size.pick([[5, 40], [24, 100], [160, 120]]);
    let (embed, loss) = language(source, [10, batch, width]);
    let layer = source.adopt(nn::Gru::new(width, width));
    Box::new(move || loss(&layer.forward(&embed()).0))
}

/// An encoder block with dropout, whose attention is written out.
pub fn bert(source: &mut Source, size: Size) -> Loss {
    let sizes @ [batch, length, width] = size.pick([[2, 16, 32], [6, 48, 64], [12, 100, 64]]);
    let (embed, loss) = language(source, sizes);
    let padding = source.data(&[batch, 1, 1, length]).gt(0.8);
    let [query, key, value, out] = [(); 4].map(|()| source.dense(width, width));
    let [up, down] = [(width, 3 * width), (3 * width, width)].map(|(a, b)| source.dense(a, b));
    let (first, second) = (source.norm(width), source.norm(width));
    Box::new(move || {
        let x = embed();
        let [q, k, v] = [&query, &key, &value].map(|layer| heads(layer.forward(&x)));
        let scores = (q.matmul(&k.transpose(2, 3)) * 0.25).masked_fill(&padding, -1e9);
        let h = scores.softmax(-1).dropout(0.1).matmul(&v).transpose(1, 2).flatten(2, -1);
        let x = first(&(&x + out.forward(&h).dropout(0.1)));
        loss(&second(&(&x + down.forward(&up.forward(&x).gelu()).dropout(0.1))))
    })
}

/// A block with RMS norm, rotary embedding and SwiGLU.
fn llama_block(
    source: &mut Source,
    length: usize,
    width: usize,
) -> impl Fn(Tensor) -> Tensor + use<> {
    let [first, second] = [(); 2].map(|()| source.adopt(nn::RmsNorm::new(width)));
    let [query, key, value, out] = [(); 4].map(|()| source.dense(width, width));
    let [gate, up, down] = [(width, 3 * width), (width, 3 * width), (3 * width, width)]
        .map(|(a, b)| source.dense(a, b));
    let (cos, sin) = Tensor::arange(length).rotary_tables(16);
    move |x| {
        let h = first.forward(&x);
        let [q, k] =
            [&query, &key].map(|layer| heads(layer.forward(&h)).rotary_embedding(&cos, &sin));
        let causal = ScaledDotProductAttentionOptions::new().is_causal(true);
        let h = q.scaled_dot_product_attention_with(&k, &heads(value.forward(&h)), causal);
        let x = &x + out.forward(&h.transpose(1, 2).flatten(2, -1));
        let h = second.forward(&x);
        &x + down.forward(&(gate.forward(&h).silu() * up.forward(&h)))
    }
}

pub fn llama(source: &mut Source, size: Size) -> Loss {
    let sizes @ [_, length, width] = size.pick([[2, 16, 32], [5, 61, 64], [12, 110, 96]]);
    let (embed, loss) = language(source, sizes);
    let block = llama_block(source, length, width);
    Box::new(move || loss(&block(embed())))
}

/// The same model's loss on some text, with no gradients.
pub fn scorer(source: &mut Source, size: Size) -> Loss {
    let sizes @ [_, length, width] = size.pick([[1, 4, 64], [4, 50, 96], [30, 128, 64]]);
    let (embed, loss) = language(source, sizes);
    let block = llama_block(source, length, width);
    Box::new(move || no_grad(|| loss(&block(embed()))))
}

pub fn gpt(source: &mut Source, size: Size) -> Loss {
    let sizes @ [_, length, width] = size.pick([[2, 20, 32], [4, 64, 64], [8, 96, 96]]);
    let (embed, loss) = language(source, sizes);
    let (position, norm) = (source.parameter(&[length, width], 0.1, 0.0), source.norm(width));
    let blocks = [(); 2].map(|()| transformer_block(source, width, 4));
    Box::new(move || loss(&norm(&blocks.iter().fold(embed() + &position, |x, block| block(x)))))
}

/// Gated dilated convolutions with skip connections.
pub fn wavenet(source: &mut Source, size: Size) -> Loss {
    let [batch, length] = size.pick([[1, 200], [3, 1200], [4, 5000]]);
    let [x, target] = [(); 2].map(|()| source.data(&[batch, 16, length]));
    let units = [1, 4].map(|dilation| {
        (source.conv1d(16, 3, dilation), source.conv1d(16, 3, dilation), source.conv1d(16, 1, 1))
    });
    Box::new(move || {
        let (mut h, mut skips) = (x.clone(), Vec::new());
        for (filter, gate, out) in &units {
            skips.push(out(&(filter(&h).tanh() * gate(&h).sigmoid())));
            h = (&h + &skips[skips.len() - 1]) * 0.7;
        }
        (&skips[0] + &skips[1]).relu().l1_loss(&target)
    })
}

/// Two residual units with snake activations.
pub fn vocoder(source: &mut Source, size: Size) -> Loss {
    let [batch, length] = size.pick([[1, 256], [2, 1500], [3, 5000]]);
    let [start, target] = [(); 2].map(|()| source.data(&[batch, 24, length]));
    let units = [1, 3].map(|dilation| {
        (
            source.snake(24),
            source.conv1d(24, 7, dilation),
            source.snake(24),
            source.conv1d(24, 1, 1),
        )
    });
    Box::new(move || {
        let end = units.iter().fold(start.clone(), |x, (first, wide, second, narrow)| {
            &x + narrow(&second(&wide(&first(&x))))
        });
        end.tanh().mse_loss(&target)
    })
}

//! A small language model with RMS norm, rotary embedding, grouped attention and SwiGLU.

use std::cell::Cell;

use gradloom::{ops::ScaledDotProductAttentionOptions, prelude::*};

use crate::source::{Loss, Source};

const WIDTH: usize = 192;
const HEAD: usize = 32;
const SHARED_HEADS: usize = 2;
const HIDDEN: usize = 511;
const VOCABULARY: usize = 301;

struct Block {
    norms: [Tensor; 2],
    attention: [Tensor; 4],
    feed_forward: [Tensor; 3],
}

struct Llama {
    embedding: Tensor,
    blocks: [Block; 2],
    norm: Tensor,
    head: Tensor,
    cos: Tensor,
    sin: Tensor,
}

/// The keys and the values of each block, for every position.
type Cache = [[Tensor; 2]; 2];

fn matrix(source: &mut Source, inputs: usize, outputs: usize) -> Tensor {
    source.parameter(&[outputs, inputs], (inputs as f64).powf(-0.5) as f32, 0.0)
}

impl Llama {
    fn new(source: &mut Source, positions: usize) -> Llama {
        let embedding = source.parameter(&[VOCABULARY, WIDTH], 1.0, 0.0);
        let shared = SHARED_HEADS * HEAD;
        let blocks = [(); 2].map(|()| Block {
            norms: [(); 2].map(|()| source.parameter(&[WIDTH], 0.1, 1.0)),
            attention: [WIDTH, shared, shared, WIDTH].map(|outputs| matrix(source, WIDTH, outputs)),
            feed_forward: [(WIDTH, HIDDEN), (WIDTH, HIDDEN), (HIDDEN, WIDTH)]
                .map(|(inputs, outputs)| matrix(source, inputs, outputs)),
        });
        let (norm, head) =
            (source.parameter(&[WIDTH], 0.1, 1.0), matrix(source, WIDTH, VOCABULARY));
        let (cos, sin) = Tensor::arange(positions).rotary_tables(HEAD);
        Llama { embedding, blocks, norm, head, cos, sin }
    }

    /// The logits for tokens from position `start` on.
    fn forward(&self, tokens: &Tensor, start: usize, cache: Option<&Cache>) -> Tensor {
        let end = start + tokens.size(1);
        let (cos, sin) = (self.cos.i(start..end), self.sin.i(start..end));
        let options =
            ScaledDotProductAttentionOptions::new().is_causal(cache.is_none()).enable_gqa(true);
        let mut x = self.embedding.embedding(tokens);
        for (number, block) in self.blocks.iter().enumerate() {
            let ([query, key, value, out], [gate, up, down]) =
                (&block.attention, &block.feed_forward);
            let h = x.rms_norm(WIDTH, &block.norms[0]);
            let [q, k, v] = [query, key, value]
                .map(|w| h.linear(w, None).unflatten(-1, (-1, HEAD)).transpose(1, 2));
            let mut known = [k.rotary_embedding(&cos, &sin), v];
            for (new, store) in
                known.iter_mut().zip(cache.into_iter().flat_map(|cache| &cache[number]))
            {
                store.set((.., .., start..end), &*new);
                *new = store.i((.., .., ..end));
            }
            let q = q.rotary_embedding(&cos, &sin);
            let h = q.scaled_dot_product_attention_with(&known[0], &known[1], options.clone());
            x = &x + h.transpose(1, 2).flatten(2, -1).linear(out, None);
            let h = x.rms_norm(WIDTH, &block.norms[1]);
            x = &x + (h.linear(gate, None).silu() * h.linear(up, None)).linear(down, None);
        }
        x.rms_norm(WIDTH, &self.norm).linear(&self.head, None)
    }
}

pub(crate) fn fixed_length(source: &mut Source) -> Loss {
    let batch = 5 * source.scale;
    let (tokens, y) = (
        source.labels(&[batch, 131], VOCABULARY as i64),
        source.labels(&[batch * 131], VOCABULARY as i64),
    );
    let model = Llama::new(source, 131);
    Box::new(move || model.forward(&tokens, 0, None).flatten(0, 1).cross_entropy(&y))
}

/// 211 lengths from 20 to 230, a new one at each step.
pub(crate) fn changing_length(source: &mut Source) -> Loss {
    let [tokens, y] = [(); 2].map(|()| source.labels(&[3 * source.scale, 230], VOCABULARY as i64));
    let (model, steps) = (Llama::new(source, 230), Cell::new(0));
    Box::new(move || {
        steps.set(steps.get() + 1);
        let length = 20 + steps.get() * 81 % 211usize;
        let logits = model.forward(&tokens.i((.., ..length)), 0, None);
        logits.flatten(0, 1).cross_entropy(&y.i((.., ..length)).flatten(0, 1))
    })
}

/// 151 tokens one by one, with a key-value cache. Each token is read, and the result is their mean.
pub(crate) fn decode(source: &mut Source) -> Loss {
    let count = 151;
    let model = Llama::new(source, count);
    let cache = [(); 2].map(|()| [(); 2].map(|()| Tensor::zeros([1, SHARED_HEADS, count, HEAD])));
    Box::new(move || {
        let (mut token, mut total) = (1i64, 0);
        for position in 0..count {
            let logits = no_grad(|| model.forward(&Tensor::new([[token]]), position, Some(&cache)));
            token = logits.argmax(None).item();
            total += token;
        }
        Tensor::new(total as f32 / count as f32)
    })
}

//! Stacks of transformer blocks, and the whole encoder-decoder.

mod blocks;

pub use blocks::{TransformerDecoderLayer, TransformerEncoderLayer};
use gradloom_ops::Tensor;

use super::{AttentionOptions, KvCache, Layer, LayerNorm, init};
use crate::Module;

const ONE_CACHE_EACH: &str =
    "each block of a stack needs a cache of its own: call `forward_cached`";

macro_rules! stack {
    ($(#[$docs:meta])* $stack:ident of $block:ident) => {
        $(#[$docs])*
        #[derive(Clone, Module)]
        #[non_exhaustive]
        pub struct $stack {
            /// The blocks.
            pub layers: Vec<$block>,
            /// The norm after the last block.
            pub norm: Option<LayerNorm>,
        }

        impl $stack {
            /// `count` copies of `block`. As in PyTorch, all start with its weights.
            #[track_caller]
            pub fn new(block: &$block, count: usize) -> Self {
                Self { layers: (0..count).map(|_| block.deep_copy()).collect(), norm: None }
            }

            /// Adds a norm after the last block.
            #[must_use]
            pub fn norm(self, norm: LayerNorm) -> Self {
                Self { norm: Some(norm), ..self }
            }

            #[track_caller]
            fn run(
                &self,
                input: &Tensor,
                options: AttentionOptions<'_>,
                mut caches: Option<&mut Vec<KvCache>>,
                apply: impl Fn(&$block, &Tensor, AttentionOptions<'_>) -> Tensor,
            ) -> Tensor {
                if let Some(caches) = &mut caches {
                    let (given, count) = (caches.len(), self.layers.len());
                    assert!([0, count].contains(&given), "there are {given} caches for {count} blocks");
                    caches.resize_with(count, KvCache::new);
                }
                let mut x = input.clone();
                for (position, block) in self.layers.iter().enumerate() {
                    let cache = caches.as_mut().map(|caches| &mut caches[position]);
                    x = apply(block, &x, options.masks(ONE_CACHE_EACH).cache(cache));
                }
                if let Some(norm) = &self.norm { norm.forward(&x) } else { x }
            }
        }
    };
}

stack! {
    /// Encoder blocks, one after another.
    TransformerEncoder of TransformerEncoderLayer
}

stack! {
    /// Decoder blocks, one after another, which all attend to one memory.
    TransformerDecoder of TransformerDecoderLayer
}

impl TransformerEncoder {
    /// Applies each block.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        self.forward_with(input, AttentionOptions::new())
    }

    /// [`forward`](TransformerEncoder::forward), with masks.
    #[track_caller]
    pub fn forward_with(&self, input: &Tensor, options: AttentionOptions<'_>) -> Tensor {
        self.run(input, options, None, TransformerEncoderLayer::forward_with)
    }

    /// [`forward_with`](TransformerEncoder::forward_with) for the positions that follow those in
    /// `caches`, which starts as an empty vector.
    #[track_caller]
    pub fn forward_cached(
        &self,
        input: &Tensor,
        options: AttentionOptions<'_>,
        caches: &mut Vec<KvCache>,
    ) -> Tensor {
        self.run(input, options, Some(caches), TransformerEncoderLayer::forward_with)
    }
}

impl TransformerDecoder {
    /// Applies each block. As in PyTorch, nothing is masked.
    #[track_caller]
    pub fn forward(&self, input: &Tensor, memory: &Tensor) -> Tensor {
        self.forward_with(input, memory, AttentionOptions::new(), AttentionOptions::new())
    }

    /// [`forward`](TransformerDecoder::forward), with masks for the self-attention and for the attention to `memory`.
    #[track_caller]
    pub fn forward_with(
        &self,
        input: &Tensor,
        memory: &Tensor,
        options: AttentionOptions<'_>,
        memory_options: AttentionOptions<'_>,
    ) -> Tensor {
        self.run(input, options, None, |block, x, options| {
            block.forward_with(x, memory, options, memory_options.masks(ONE_CACHE_EACH))
        })
    }

    /// [`forward_with`](TransformerDecoder::forward_with) for the positions that follow those in
    /// `caches`, which starts as an empty vector.
    #[track_caller]
    pub fn forward_cached(
        &self,
        input: &Tensor,
        memory: &Tensor,
        options: AttentionOptions<'_>,
        memory_options: AttentionOptions<'_>,
        caches: &mut Vec<KvCache>,
    ) -> Tensor {
        self.run(input, options, Some(caches), |block, x, options| {
            block.forward_with(x, memory, options, memory_options.masks(ONE_CACHE_EACH))
        })
    }
}

/// An encoder and a decoder, each with a last norm. Call the two apart for masks and caches.
#[derive(Clone, Module)]
#[non_exhaustive]
pub struct Transformer {
    /// The encoder.
    pub encoder: TransformerEncoder,
    /// The decoder.
    pub decoder: TransformerDecoder,
}

macro_rules! for_all_blocks {
    ($($name:ident($($value:ident: $ty:ty)?) $({ $change_norm:expr })?),*) => {$(
        #[doc = concat!("[`TransformerEncoderLayer::", stringify!($name), "`] for all of it.")]
        #[must_use]
        #[track_caller]
        pub fn $name(self $(, $value: $ty)?) -> Self {
            let Transformer { encoder, decoder } = self;
            let change_norm = |norm: Option<LayerNorm>| norm$(.map($change_norm))?;
            let encoders = encoder.layers.into_iter().map(|block| block.$name($($value)?));
            let decoders = decoder.layers.into_iter().map(|block| block.$name($($value)?));
            Transformer {
                encoder: TransformerEncoder { layers: encoders.collect(), norm: change_norm(encoder.norm) },
                decoder: TransformerDecoder { layers: decoders.collect(), norm: change_norm(decoder.norm) },
            }
        }
    )*};
}

impl Transformer {
    /// Blocks as [`TransformerEncoderLayer::new`] makes them, with Xavier's initialisation of every matrix.
    #[track_caller]
    pub fn new(
        width: usize,
        heads: usize,
        encoders: usize,
        decoders: usize,
        hidden: usize,
    ) -> Self {
        let encoder =
            TransformerEncoder::new(&TransformerEncoderLayer::new(width, heads, hidden), encoders);
        let decoder =
            TransformerDecoder::new(&TransformerDecoderLayer::new(width, heads, hidden), decoders);
        let model = Transformer {
            encoder: encoder.norm(LayerNorm::new(width)),
            decoder: decoder.norm(LayerNorm::new(width)),
        };
        for matrix in model.parameters().iter().filter(|it| it.ndim() > 1) {
            init::xavier_uniform_(matrix, 1.0);
        }
        model
    }

    for_all_blocks! {
        dropout(p: f64),
        activation(activation: fn(&Tensor) -> Tensor),
        batch_first(batch_first: bool),
        norm_first(norm_first: bool),
        layer_norm_eps(eps: f64) { |norm: LayerNorm| norm.eps(eps) },
        without_bias() { LayerNorm::without_bias }
    }

    /// Decodes `target`, attending to the encoding of `source`. As in PyTorch, nothing is masked.
    #[track_caller]
    pub fn forward(&self, source: &Tensor, target: &Tensor) -> Tensor {
        self.decoder.forward(target, &self.encoder.forward(source))
    }

    /// A mask `[size, size]` that hides later positions. [`AttentionOptions::is_causal`] does the same with none.
    #[track_caller]
    pub fn generate_square_subsequent_mask(size: usize) -> Tensor {
        Tensor::full([size, size], f64::NEG_INFINITY).triu(1)
    }
}

impl Layer for TransformerEncoderLayer {
    fn forward(&self, input: &Tensor) -> Tensor {
        TransformerEncoderLayer::forward(self, input)
    }
}

impl Layer for TransformerEncoder {
    fn forward(&self, input: &Tensor) -> Tensor {
        TransformerEncoder::forward(self, input)
    }
}

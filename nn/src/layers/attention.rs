//! Multi-head attention.

use gradloom_ops::{DType, OptionalTensor, Tensor, ops::ScaledDotProductAttentionOptions};

use super::{Dropout, KvCache, Linear, cache::causal_mask};
use crate::{Module, ModuleVisitor};

/// Attention with several heads, between projections of its inputs.
///
/// Inputs are `[positions, batch, width]`, or with [`batch_first`](MultiheadAttention::batch_first)
/// `[batch, positions, width]`, or one sequence `[positions, width]`.
#[derive(Clone)]
pub struct MultiheadAttention {
    /// The projections of the query, the key and the value, one after another. Its tensors are
    /// named `in_proj_weight` and `in_proj_bias`.
    pub in_proj: Linear,
    /// The projection of the result.
    pub out_proj: Linear,
    heads: usize,
    dropout: Dropout,
    batch_first: bool,
}

/// The rare arguments of attention.
#[derive(Debug, Default)]
pub struct AttentionOptions<'a> {
    attn_mask: Option<Tensor>,
    key_padding_mask: Option<Tensor>,
    is_causal: bool,
    cache: Option<&'a mut KvCache>,
}

impl<'a> AttentionOptions<'a> {
    /// No mask and no cache.
    pub fn new() -> Self {
        Self::default()
    }

    /// A mask `[queries, keys]` or `[batch × heads, queries, keys]`. A float is added to the scores.
    /// As in PyTorch's layer, and unlike in `scaled_dot_product_attention`, `true` forbids attending.
    #[must_use]
    pub fn attn_mask(self, mask: impl OptionalTensor) -> Self {
        Self { attn_mask: mask.tensor(), ..self }
    }

    /// A mask `[batch, keys]`, in which `true` marks a key that is padding. A float is added to the scores.
    #[must_use]
    pub fn key_padding_mask(self, mask: impl OptionalTensor) -> Self {
        Self { key_padding_mask: mask.tensor(), ..self }
    }

    /// Lets each query see only the keys up to its own position. It needs no mask.
    #[must_use]
    pub fn is_causal(self, is_causal: bool) -> Self {
        Self { is_causal, ..self }
    }

    /// Takes the inputs as the positions that follow those in the cache, and adds them to it.
    /// Masks then cover the cached keys too. For a language model, also set `is_causal`.
    #[must_use]
    pub fn cache(self, cache: impl Into<Option<&'a mut KvCache>>) -> Self {
        Self { cache: cache.into(), ..self }
    }

    /// A copy of options that must have no cache, for this reason.
    #[track_caller]
    pub(super) fn masks<'b>(&self, reason: &str) -> AttentionOptions<'b> {
        assert!(self.cache.is_none(), "{reason}");
        AttentionOptions {
            attn_mask: self.attn_mask.clone(),
            key_padding_mask: self.key_padding_mask.clone(),
            is_causal: self.is_causal,
            cache: None,
        }
    }
}

/// A mask as what it adds to the scores.
#[track_caller]
fn additive(name: &str, mask: &Tensor, shapes: [&[usize]; 2]) -> Tensor {
    assert!(
        shapes.contains(&mask.shape()) && !mask.dtype().is_integer(),
        "MultiheadAttention: `{name}` is {}{:?}, but must be {:?} or {:?}, of bool or a float",
        mask.dtype(),
        mask.shape(),
        shapes[0],
        shapes[1]
    );
    if mask.dtype() == DType::Bool { forbidding(mask) } else { mask.clone() }
}

fn forbidding(mask: &Tensor) -> Tensor {
    mask.zeros_like().cast(DType::F32).masked_fill(mask, f64::NEG_INFINITY)
}

impl MultiheadAttention {
    /// A layer whose `heads` share `width` features between them.
    #[track_caller]
    pub fn new(width: usize, heads: usize) -> MultiheadAttention {
        let divides = heads > 0 && width > 0 && width.is_multiple_of(heads);
        assert!(divides, "MultiheadAttention: {heads} heads cannot share a width of {width}");
        let zeros = |count| Some(Tensor::zeros(count).requires_grad_(true));
        // Xavier's bound, for a matrix of `3 × width` by `width`.
        let bound = (1.5 / width as f64).sqrt();
        let weight = Tensor::uniform(-bound, bound, [3 * width, width]).requires_grad_(true);
        MultiheadAttention {
            in_proj: Linear {
                weight,
                bias: zeros(3 * width),
                lora: None,
                lengths: Default::default(),
                packing: None,
            },
            out_proj: Linear { bias: zeros(width), ..Linear::new(width, width) },
            heads,
            dropout: Dropout::new(0.0),
            batch_first: false,
        }
    }

    /// Sets the dropout of the attention weights in training, none by default.
    #[must_use]
    #[track_caller]
    pub fn dropout(self, p: f64) -> Self {
        Self { dropout: Dropout::new(p), ..self }
    }

    /// Whether the batch comes before the positions. By default it does not, as in PyTorch.
    #[must_use]
    pub fn batch_first(self, batch_first: bool) -> Self {
        Self { batch_first, ..self }
    }

    /// The same layer with no biases.
    #[must_use]
    pub fn without_bias(self) -> Self {
        Self {
            in_proj: self.in_proj.without_bias(),
            out_proj: self.out_proj.without_bias(),
            ..self
        }
    }

    /// What each query gathers from the values, in the shape of `query`.
    #[track_caller]
    pub fn forward(&self, query: &Tensor, key: &Tensor, value: &Tensor) -> Tensor {
        self.forward_with(query, key, value, AttentionOptions::new())
    }

    /// [`forward`](MultiheadAttention::forward), with masks or a cache.
    #[track_caller]
    pub fn forward_with(
        &self,
        query: &Tensor,
        key: &Tensor,
        value: &Tensor,
        options: AttentionOptions<'_>,
    ) -> Tensor {
        let (_, width, _) = self.in_proj.described();
        let batch = |input: &Tensor| input.shape().get(usize::from(!self.batch_first)).copied();
        let fits = match (query.shape(), key.shape()) {
            ([_, a], [_, b]) => [a, b] == [&width; 2],
            ([_, _, a], [_, _, b]) => [a, b] == [&width; 2] && batch(query) == batch(key),
            _ => false,
        };
        assert!(
            fits && key.shape() == value.shape(),
            "MultiheadAttention: the query {:?}, the key {:?} and the value {:?} must be [{}, {width}], with one batch size",
            query.shape(),
            key.shape(),
            value.shape(),
            if self.batch_first { "batch, positions" } else { "positions, batch" },
        );
        let mut parts = Vec::new();
        if query.is(key) && key.is(value) {
            parts = self.in_proj.forward(query).chunk(3, -1);
        } else {
            for (start, input) in [(0, query), (width, key), (2 * width, value)] {
                parts.push(self.in_proj.forward_part(input, start..start + width));
            }
        }
        let heads = [0, 1, 2].map(|at| {
            let split = parts[at].unflatten(-1, (self.heads, width / self.heads));
            match (query.ndim(), self.batch_first) {
                (2, _) => split.transpose(0, 1).unsqueeze(0),
                (_, true) => split.transpose(1, 2),
                (_, false) => split.permute([1, 2, 0, 3]),
            }
        });
        let gathered = self.attend(heads, options);
        let joined = match (query.ndim(), self.batch_first) {
            (2, _) | (_, true) => gathered.transpose(1, 2),
            (_, false) => gathered.permute([2, 0, 1, 3]),
        };
        self.out_proj.forward(&joined.reshape(query.shape()))
    }

    /// Attention between `[batch, heads, positions, width]`.
    #[track_caller]
    fn attend(&self, [query, key, value]: [Tensor; 3], options: AttentionOptions<'_>) -> Tensor {
        let AttentionOptions { attn_mask, key_padding_mask, is_causal, cache } = options;
        let start = cache.as_ref().map_or(0, |cache| cache.len());
        let (batch, queries, keys) = (query.size(0), query.size(2), start + key.size(2));
        let mut masks = Vec::new();
        if let Some(mask) = attn_mask {
            let shapes = [&[queries, keys][..], &[batch * self.heads, queries, keys]];
            let mask = additive("attn_mask", &mask, shapes);
            masks.push(if mask.ndim() == 3 {
                mask.unflatten(0, (batch, self.heads))
            } else {
                mask
            });
        }
        if let Some(mask) = key_padding_mask {
            let mask = additive("key_padding_mask", &mask, [&[batch, keys], &[keys]]);
            masks.push(mask.unsqueeze(-2).unsqueeze(-2));
        }
        let [key, value] = match cache.map(|cache| cache.extend(&key, &value)) {
            Some(stored) if start > 0 => stored,
            _ => [key, value],
        };
        // The cache has room beyond its last key, which no query may see.
        let room = key.size(2);
        masks.iter_mut().for_each(|mask| *mask = mask.pad([0, room - keys]));
        if start > 0 {
            let last = causal_mask(&query, keys - 1, 1, room);
            let seen =
                if is_causal { causal_mask(&query, start, queries, room) & last } else { last };
            masks.push(forbidding(&!seen));
        }
        let options = ScaledDotProductAttentionOptions::new()
            .attn_mask(&masks.into_iter().reduce(|sum, mask| sum + mask))
            .is_causal(is_causal && start == 0)
            .dropout_p(self.dropout.rate());
        query.scaled_dot_product_attention_with(&key, &value, options)
    }
}

impl Module for MultiheadAttention {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        visitor.kind("MultiheadAttention");
        self.in_proj.visit(visitor);
        visitor.rename("weight", "in_proj_weight");
        visitor.rename("bias", "in_proj_bias");
        visitor.child("out_proj", &self.out_proj);
        self.dropout.visit(visitor);
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        self.in_proj.visit_mut(visit);
        self.out_proj.visit_mut(visit);
    }

    fn named_linears(&mut self) -> Vec<(String, &mut Linear)> {
        ModuleVisitor::linears_of("out_proj", &mut self.out_proj)
    }
}

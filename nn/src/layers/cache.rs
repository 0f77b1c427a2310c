//! The keys and values that an attention layer has seen, for generating one token at a time.

use std::fmt;

use gradloom_ops::{
    DType, Tensor,
    grad::is_grad_enabled,
    ops::{ArangeOptions, ScaledDotProductAttentionOptions},
};

/// The cache grows by this many positions, and those not yet used are masked. So the shapes, and
/// with them the plan, stay the same from token to token.
const BLOCK: usize = 64;

/// The keys and values of one attention layer at the positions so far, as `[…, heads, positions, width]`.
///
/// Inside `no_grad` new positions are written in place. A clone is independent of the original, as
/// beam search needs.
#[derive(Default)]
pub struct KvCache {
    stored: Option<[Tensor; 2]>,
    len: usize,
    /// Whether the last call had gradients on, so that backward may need what is stored as it is.
    is_recorded: bool,
}

impl Clone for KvCache {
    fn clone(&self) -> KvCache {
        let stored = self.stored.as_ref().map(|pair| pair.each_ref().map(Tensor::copy));
        KvCache { stored, ..*self }
    }
}

/// Whether each of `count` queries, the first at the position `start`, may see each of `keys` keys.
pub(super) fn causal_mask(like: &Tensor, start: usize, count: usize, keys: usize) -> Tensor {
    let options = ArangeOptions::new().dtype(DType::I32).device(like.device());
    let positions = |count: usize| Tensor::arange_with(count as i64, options.clone());
    positions(keys).le(positions(count).unsqueeze(1) + start)
}

impl KvCache {
    /// A cache of no positions.
    pub fn new() -> KvCache {
        KvCache::default()
    }

    /// The number of positions that it holds, which is the position of the next token.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds no positions.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds the keys and the values of new positions, and gives those of all positions.
    #[track_caller]
    pub fn append(&mut self, key: &Tensor, value: &Tensor) -> (Tensor, Tensor) {
        let [keys, values] = self.extend(key, value);
        (keys.narrow(-2, 0, self.len), values.narrow(-2, 0, self.len))
    }

    /// Adds the keys and the values of new positions, and gives causal attention of their queries
    /// over all positions. A group of query heads may share a head of keys and values.
    ///
    /// Unlike attention over what [`append`](KvCache::append) gives, it needs no new plan for each length.
    #[track_caller]
    pub fn attend(&mut self, query: &Tensor, key: &Tensor, value: &Tensor) -> Tensor {
        let (start, count, given) = (self.len, query.size(-2), key.size(-2));
        assert!(count == given, "KvCache: there are {count} new queries, but {given} new keys");
        let [keys, values] = self.extend(key, value);
        let options = ScaledDotProductAttentionOptions::new().enable_gqa(query.ndim() > 2);
        if start == 0 {
            return query.scaled_dot_product_attention_with(key, value, options.is_causal(true));
        }
        let mask = causal_mask(query, start, count, keys.size(-2));
        query.scaled_dot_product_attention_with(&keys, &values, options.attn_mask(&mask))
    }

    /// The positions that [`extend`](KvCache::extend) gives when the cache holds `len`.
    pub fn room_for(len: usize) -> usize {
        len.next_multiple_of(BLOCK)
    }

    /// Adds new positions, and gives all keys and values that are stored, with zeros beyond
    /// [`len`](KvCache::len). Attention with a mask of your own over those needs no new plan for each length.
    #[track_caller]
    pub fn extend(&mut self, key: &Tensor, value: &Tensor) -> [Tensor; 2] {
        let (start, count, given) = (self.len, key.size(-2), value.size(-2));
        assert!(count == given, "KvCache: there are {count} new keys, but {given} new values");
        let stored = match &self.stored {
            Some(stored) => stored.clone(),
            None => [key, value].map(|new| new.narrow(-2, 0, 0).zeros_like()),
        };
        for (old, new) in stored.iter().zip([key, value]) {
            let (before, after) = (old.narrow(-2, 0, start), new.narrow(-2, 0, 0));
            assert!(
                old.narrow(-2, 0, 0).shape() == after.shape() && old.dtype() == new.dtype(),
                "KvCache: it holds {}{:?}, which {}{:?} cannot extend",
                old.dtype(),
                before.shape(),
                new.dtype(),
                new.shape()
            );
        }
        let room = KvCache::room_for(start + count);
        let in_place = !is_grad_enabled() && !self.is_recorded;
        let stored = [(&stored[0], key), (&stored[1], value)].map(|(old, new)| {
            let target = match room - old.size(-2) {
                0 if in_place => old.clone(),
                more => old.pad([0, 0, 0, more]),
            };
            target.narrow(-2, start, count).copy_(new);
            target
        });
        self.len += count;
        self.is_recorded = is_grad_enabled();
        self.stored.insert(stored).clone()
    }
}

impl fmt::Debug for KvCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KvCache").field("len", &self.len).finish_non_exhaustive()
    }
}

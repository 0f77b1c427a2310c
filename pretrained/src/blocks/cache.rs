//! What a decoder remembers from call to call, and where the tokens of one call lie in it.

use gradloom::{
    DType, Result, Tensor,
    nn::KvCache,
    ops::{ArangeOptions, ScaledDotProductAttentionOptions},
};

use crate::{Tokens, error::ensure};

/// The keys and values of a decoder's layers, and the padding among them.
#[derive(Clone, Debug, Default)]
pub struct Cache {
    layers: Vec<LayerCache>,
    rows: usize,
    len: usize,
    /// `[batch, n]`, true for padding. There is none after the first `n` positions.
    padding: Option<Tensor>,
}

/// What one layer remembers.
#[derive(Clone, Debug, Default)]
pub struct LayerCache {
    own: KvCache,
    memory: Option<[Tensor; 2]>,
}

impl Cache {
    /// A cache of no positions.
    pub fn new() -> Cache {
        Cache::default()
    }

    /// The number of positions that it holds, with padding.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds no positions.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The part of the layer at this depth.
    pub fn layer(&mut self, depth: usize) -> &mut LayerCache {
        if self.layers.len() <= depth {
            self.layers.resize_with(depth + 1, LayerCache::default);
        }
        &mut self.layers[depth]
    }
}

impl LayerCache {
    /// Adds new keys and values to the cache if there is one, and gives the [`Span::keys`] to attend to.
    pub fn extend(cache: Option<&mut LayerCache>, new: [Tensor; 2]) -> [Tensor; 2] {
        let Some(cache) = cache else { return new };
        let is_first = cache.own.is_empty();
        let all = cache.own.extend(&new[0], &new[1]);
        if is_first { new } else { all }
    }

    /// The keys and values of an encoder's output, which with a cache are computed only once.
    pub fn memory(
        cache: Option<&mut LayerCache>,
        compute: impl FnOnce() -> [Tensor; 2],
    ) -> [Tensor; 2] {
        match cache {
            Some(cache) => cache.memory.get_or_insert_with(compute).clone(),
            None => compute(),
        }
    }
}

/// The place of one call's tokens after those in a cache.
///
/// No shape here follows the length of the cache, so one plan serves until that grows.
pub struct Span {
    /// The number of positions before them.
    pub start: usize,
    /// The number of keys that they attend to, some of which may be the cache's unused room.
    pub keys: usize,
    /// The position of each token in its text, which padding does not move: `[batch or 1, length]`.
    pub positions: Tensor,
    /// The place of each token among the keys, `[length, 1]`.
    places: Tensor,
    /// `[batch, 1, 1, keys]`, false for padding.
    real: Option<Tensor>,
}

fn count_up(count: usize, like: &Tensor) -> Tensor {
    let options = ArangeOptions::new().dtype(DType::I32).device(like.device());
    Tensor::arange_with(count as i64, options)
}

impl Span {
    /// Notes the tokens in the cache, if there is one. It refuses more than `limit` positions in all.
    pub fn new(tokens: &Tokens, cache: Option<&mut Cache>, limit: usize) -> Result<Span> {
        let (ids, mut unused) = (tokens.ids(), Cache::new());
        let (rows, count, cache) = (ids.size(0), ids.size(1), cache.unwrap_or(&mut unused));
        let (start, end) = (cache.len, cache.len + count);
        ensure!(end <= limit, "there are {end} tokens in a row, but the model takes {limit}");
        ensure!(
            start == 0 || rows == cache.rows,
            "the cache holds {} rows of tokens, which {rows} cannot extend",
            cache.rows
        );
        let places = count_up(count, ids) + start;
        let mut positions = places.unsqueeze(0);
        if let Some(before) = &cache.padding {
            positions = positions.sub(before.sum_keepdim(1));
        }
        if let Some(mask) = tokens.mask() {
            let new = mask.logical_not();
            positions = (positions - new.cumsum(1)).clamp_min(0);
            cache.padding = Some(match &cache.padding {
                Some(before) => Tensor::cat([&before.pad([0, start - before.size(1)]), &new], 1),
                None => new.pad([start, 0]),
            });
        }
        (cache.rows, cache.len) = (rows, end);
        let keys = if start == 0 { count } else { KvCache::room_for(end) };
        let real = cache.padding.as_ref().map(|padding| {
            padding.pad([0, keys - padding.size(1)]).logical_not().unsqueeze(1).unsqueeze(1)
        });
        Ok(Span { start, keys, positions, places: places.unsqueeze(1), real })
    }

    /// Whether each token may see each key: those up to itself that are no padding, and with a
    /// `window` only that many.
    pub fn allowed(&self, window: Option<usize>) -> Tensor {
        let distance = &self.places - count_up(self.keys, &self.places);
        let mut allowed = distance.ge(0);
        if let Some(window) = window {
            allowed = allowed.logical_and(distance.lt(window as i64));
        }
        match &self.real {
            Some(real) => allowed & real,
            None => allowed,
        }
    }

    /// The options of attention to what is [`allowed`](Span::allowed).
    pub fn causal_mask(&self, window: Option<usize>) -> ScaledDotProductAttentionOptions {
        let options = ScaledDotProductAttentionOptions::new();
        match window.filter(|&window| window < self.keys) {
            None if self.start == 0 => options.is_causal(true).attn_mask(&self.real),
            window => options.attn_mask(&self.allowed(window)),
        }
    }
}

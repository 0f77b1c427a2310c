//! T5's relative positions: a learned bias on each head's scores, for each bucket of distances.

use gradloom::{Result, prelude::*};

use crate::{Config, files::config::MAX_ROWS};

/// The table of biases. Short distances have a bucket each, and longer ones share buckets that widen logarithmically.
#[derive(Clone, Module)]
pub struct RelativeBias {
    #[module(flatten)]
    table: nn::Embedding,
    max_distance: usize,
    /// Whether half of the buckets are for keys after the query.
    is_two_sided: bool,
}

impl RelativeBias {
    pub fn new(config: &Config, heads: usize, is_two_sided: bool) -> Result<RelativeBias> {
        let buckets = config.whole("relative_attention_num_buckets", 4..=MAX_ROWS)?.unwrap_or(32);
        let key = "relative_attention_max_distance";
        let max_distance = config.rows(key, 128)?;
        if max_distance <= buckets / 2 {
            return Err(config.invalid(key, format_args!("above half of the {buckets} buckets")));
        }
        Ok(RelativeBias { table: nn::Embedding::new(buckets, heads), max_distance, is_two_sided })
    }

    fn bucket(&self, query: usize, key: usize) -> usize {
        let all = self.table.weight.size(0);
        let (count, distance, first) = match self.is_two_sided {
            true => (all / 2, query.abs_diff(key), if key > query { all / 2 } else { 0 }),
            false => (all, query.saturating_sub(key), 0),
        };
        let exact = count / 2;
        if distance < exact {
            return first + distance;
        }
        // In `f32` and in this order, so that a distance on a border falls as it does in transformers.
        let range = (self.max_distance as f64 / exact as f64).ln() as f32;
        let steps = (distance as f32 / exact as f32).ln() / range * (count - exact) as f32;
        first + (exact + steps as usize).min(count - 1)
    }

    /// The bias `[1, heads, queries, keys]` of queries from the position `start`.
    pub fn forward(&self, start: usize, queries: usize, keys: usize) -> Tensor {
        let row = |query| (0..keys).map(move |key| self.bucket(query, key) as i32);
        let buckets = (start..start + queries).flat_map(row).collect();
        let buckets =
            self.table.weight.device().scope(|| Tensor::from_vec(buckets, [queries, keys]));
        self.table.forward(&buckets).permute([2, 0, 1]).unsqueeze(0)
    }
}

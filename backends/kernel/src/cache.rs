//! A cache that is bounded in bytes.

use std::{borrow::Borrow, hash::Hash};

use lru::LruCache;
use rustc_hash::FxBuildHasher;

/// About what the table and the list take for an entry, besides its key and its value.
const ENTRY_BYTES: usize = 64;

/// Keeps the entries that were used last, as many as fit its budget.
pub struct ByteCache<K, V> {
    entries: LruCache<K, (V, usize), FxBuildHasher>,
    bytes: usize,
    budget: usize,
}

impl<K: Hash + Eq, V> ByteCache<K, V> {
    /// An empty cache that holds at most `budget` bytes, or else one entry.
    pub fn new(budget: usize) -> Self {
        ByteCache { entries: LruCache::unbounded_with_hasher(FxBuildHasher), bytes: 0, budget }
    }

    /// An entry, which becomes the last to be evicted.
    pub fn get<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.entries.get(key).map(|(value, _)| value)
    }

    /// Adds or replaces an entry whose key and value own `owned_bytes` besides their own size.
    pub fn insert(&mut self, key: K, value: V, owned_bytes: usize) {
        let bytes = owned_bytes + size_of::<(K, V)>() + ENTRY_BYTES;
        self.bytes += bytes;
        self.bytes -= self.entries.put(key, (value, bytes)).map_or(0, |(_, replaced)| replaced);
        while self.bytes > self.budget && self.entries.len() > 1 {
            self.bytes -= self.entries.pop_lru().map_or(0, |(_, (_, evicted))| evicted);
        }
    }

    /// About how much memory the entries take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Drops the entries whose values fail a test.
    pub fn retain(&mut self, keeps: impl Fn(&V) -> bool) {
        self.entries.retain(|_, (value, bytes)| {
            let is_kept = keeps(value);
            self.bytes -= if is_kept { 0 } else { *bytes };
            is_kept
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entries_that_were_used_last_stay_within_the_budget() {
        let mut cache = ByteCache::new(3500);
        for key in [0, 1, 2, 2] {
            cache.insert(key, (), 1000);
        }
        cache.get(&0);
        cache.insert(3, (), 1000);
        assert_eq!([0, 1, 2, 3].map(|key| cache.get(&key).is_some()), [true, false, true, true]);
        assert!((3000..=3500).contains(&cache.bytes()));
    }
}

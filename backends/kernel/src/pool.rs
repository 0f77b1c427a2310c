//! A pool of device memory, so that a steady loop asks the system for none.

use std::{collections::VecDeque, ops::Deref, sync::Arc};

use rustc_hash::FxHashMap;

use crate::{BackendError, Usage, fork::Mutex};

/// Idle blocks may add this much to twice the most that was ever in use.
const SLACK_BYTES: usize = 64 << 20;

/// Once the pool has this much more than twice the most that was ever in use, sizes are taken to
/// keep changing, and a request gets a larger idle block rather than a new one.
const LENDING_SLACK_BYTES: usize = 2 << 20;

/// The largest block that is lent, as a multiple of the request.
const MOST_LENT: usize = 4;

/// Blocks of type `T`, kept by size. The one freed last is reused first, while it is in cache.
pub struct Pool<T>(Arc<Mutex<FreeLists<T>>>);

struct FreeLists<T> {
    /// Idle blocks by size. The last is the next to be used.
    idle: FxHashMap<usize, VecDeque<Idle<T>>>,
    /// Whether blocks are reused in the order of their creation.
    in_order: bool,
    clock: u64,
    most_live: usize,
    /// The bytes by which the blocks in use exceed their requests.
    surplus: usize,
    evictions: u64,
    usage: Usage,
}

struct Idle<T> {
    block: T,
    number: u64,
    /// When it was freed.
    since: u64,
}

/// A block that returns to its pool when dropped.
pub struct Pooled<T> {
    block: Option<T>,
    /// How many blocks were created before it.
    number: u64,
    /// What counts as in use, which depends only on the request, and the size of the block.
    bytes: usize,
    room: usize,
    free_lists: Arc<Mutex<FreeLists<T>>>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        let free_lists = FreeLists {
            idle: FxHashMap::default(),
            in_order: false,
            clock: 0,
            most_live: 0,
            surplus: 0,
            evictions: 0,
            usage: Usage::default(),
        };
        Pool(Arc::new(Mutex::new(free_lists)))
    }
}

impl<T> Clone for Pool<T> {
    fn clone(&self) -> Self {
        Pool(self.0.clone())
    }
}

impl<T> Pool<T> {
    /// A pool that reuses its oldest block first, so that a loop gets the same blocks every time.
    pub fn in_order() -> Pool<T> {
        let pool = Pool::default();
        pool.0.lock().in_order = true;
        pool
    }

    /// A block of at least `bytes`. If none is idle, `create` makes one of the size it is given,
    /// a multiple of 64; if that fails, the pool is emptied and it is asked once more.
    pub fn take(
        &self,
        bytes: usize,
        create: impl FnMut(usize) -> Option<T>,
    ) -> Result<Pooled<T>, BackendError> {
        self.take_unless(bytes, |_| false, create)
    }

    /// The same, but an idle block that `is_busy` is taken only if the pool has no other, and is too
    /// large already to add one.
    pub fn take_unless(
        &self,
        bytes: usize,
        is_busy: impl Fn(&T) -> bool,
        mut create: impl FnMut(usize) -> Option<T>,
    ) -> Result<Pooled<T>, BackendError> {
        let exhausted = || BackendError::OutOfMemory(bytes);
        let bytes = block_bytes(bytes).ok_or_else(exhausted)?;
        self.0.check()?;
        let mut free_lists = self.0.lock();
        let (block, number, room) = match free_lists.reuse(bytes, is_busy) {
            Some((Idle { block, number, .. }, room)) => (block, number, room),
            None => {
                let allowed = free_lists.most_live.saturating_mul(2).saturating_add(SLACK_BYTES);
                let evicted = free_lists.trim(allowed);
                // The system may take long over a large block, and other threads need the lock.
                drop((free_lists, evicted));
                let block = create(bytes).or_else(|| {
                    self.empty();
                    create(bytes)
                });
                let block = block.ok_or_else(exhausted)?;
                free_lists = self.0.lock();
                free_lists.usage.allocations += 1;
                free_lists.usage.reserved_bytes += bytes;
                (block, free_lists.usage.allocations - 1, bytes)
            }
        };
        free_lists.surplus += room - bytes;
        free_lists.usage.live_bytes += bytes;
        free_lists.usage.peak_bytes = free_lists.usage.peak_bytes.max(free_lists.usage.live_bytes);
        free_lists.most_live = free_lists.most_live.max(free_lists.usage.live_bytes);
        Ok(Pooled { block: Some(block), number, bytes, room, free_lists: self.0.clone() })
    }

    /// Frees every idle block.
    pub fn empty(&self) {
        let evicted = self.0.lock().trim(0);
        drop(evicted);
    }

    /// The pool's counts, with the others left at 0.
    pub fn usage(&self) -> Usage {
        self.0.lock().usage
    }

    /// How many idle blocks have been freed to make room.
    pub fn evictions(&self) -> u64 {
        self.0.lock().evictions
    }

    /// Restarts the peak from what is live now.
    pub fn reset_peak(&self) {
        let usage = &mut self.0.lock().usage;
        usage.peak_bytes = usage.live_bytes;
    }
}

impl<T> FreeLists<T> {
    /// An idle block for a request of a block's size, with its own size.
    fn reuse(&mut self, bytes: usize, is_busy: impl Fn(&T) -> bool) -> Option<(Idle<T>, usize)> {
        let may_grow = self.usage.reserved_bytes.saturating_add(bytes)
            <= self.most_live.saturating_add(SLACK_BYTES);
        let mut take = |room: usize| {
            let shelf = self.idle.get_mut(&room)?;
            let free = shelf.iter().rposition(|idle| !is_busy(&idle.block));
            let at = free.or(shelf.len().checked_sub(1).filter(|_| !may_grow))?;
            Some((shelf.remove(at)?, room))
        };
        take(bytes).or_else(|| {
            let expected = self.most_live.saturating_mul(2).saturating_add(LENDING_SLACK_BYTES);
            if self.usage.reserved_bytes.saturating_add(bytes) <= expected {
                return None;
            }
            // What is lent may be kept for long, so the blocks in use stay near the peak.
            let allowed = (self.most_live / 4 + LENDING_SLACK_BYTES).saturating_add(self.most_live);
            let left = allowed.saturating_sub(self.usage.live_bytes + self.surplus);
            let most = bytes.saturating_mul(MOST_LENT).min(left);
            let sizes = std::iter::successors(Some(bytes), |room| block_bytes(room + 1));
            sizes.skip(1).take_while(|&room| room <= most).find_map(take)
        })
    }

    /// Gives up the blocks idle for longest, until at most `allowed` bytes are reserved.
    fn trim(&mut self, allowed: usize) -> Vec<Idle<T>> {
        let mut evicted = Vec::new();
        while self.usage.reserved_bytes > allowed {
            let free_lists = self.idle.iter_mut().filter(|(_, shelf)| !shelf.is_empty());
            let Some((bytes, shelf)) = free_lists.min_by_key(|(_, shelf)| shelf[0].since) else {
                break;
            };
            evicted.extend(shelf.pop_front());
            self.evictions += 1;
            self.usage.reserved_bytes -= bytes;
        }
        evicted
    }
}

/// The size of the block that serves a request: one of eight sizes between powers of two, or of
/// sixteen from a mebibyte on.
pub fn block_bytes(bytes: usize) -> Option<usize> {
    let sizes = if bytes > 1 << 20 { 16 } else { 8 };
    let step = (bytes.checked_next_power_of_two()? / 2 / sizes).max(64);
    bytes.max(1).checked_next_multiple_of(step)
}

impl<T> Deref for Pooled<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.block.as_ref().expect("the block is present until it is dropped")
    }
}

impl<T> Drop for Pooled<T> {
    fn drop(&mut self) {
        if self.free_lists.check().is_err() {
            return std::mem::forget(self.block.take());
        }
        let mut free_lists = self.free_lists.lock();
        free_lists.usage.live_bytes -= self.bytes;
        free_lists.surplus -= self.room - self.bytes;
        free_lists.clock += 1;
        let Some(block) = self.block.take() else { return };
        let (idle, in_order) =
            (Idle { block, number: self.number, since: free_lists.clock }, free_lists.in_order);
        let shelf = free_lists.idle.entry(self.room).or_default();
        if in_order {
            shelf.insert(shelf.partition_point(|other| other.number > idle.number), idle);
        } else {
            shelf.push_back(idle);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_freed_block_serves_a_request_of_nearly_its_size() {
        let pool = Pool::default();
        drop(pool.take(1000, Some).unwrap());
        assert_eq!(*pool.take(1010, Some).unwrap(), 1024);
        assert_eq!((pool.usage().allocations, pool.usage().live_bytes), (1, 0));
    }

    #[test]
    fn an_ordered_pool_hands_out_the_same_blocks_however_they_were_freed() {
        let (pool, mut names) = (Pool::in_order(), 'a'..);
        for first_freed in [1, 2, 0, 1] {
            let mut blocks =
                Vec::from_iter((0..3).map(|_| pool.take(64, |_| names.next()).unwrap()));
            assert_eq!(String::from_iter(blocks.iter().map(|block| **block)), "abc");
            blocks.remove(first_freed);
        }
    }

    #[test]
    fn ever_new_sizes_do_not_pile_up() {
        let pool = Pool::default();
        (1..1000).for_each(|mebibytes| drop(pool.take(mebibytes << 20, Some).unwrap()));
        assert!(pool.usage().reserved_bytes <= 3 * pool.usage().peak_bytes + SLACK_BYTES);
    }

    #[test]
    fn steps_of_ever_new_sizes_soon_need_no_new_blocks() {
        let (pool, mut rng) = (Pool::default(), fastrand::Rng::with_seed(0));
        let mut steps = |count| {
            for len in (0..count).map(|_| rng.usize(500..20_000)) {
                let widths = [4, 512, 512, 2048].repeat(8).into_iter();
                drop(Vec::from_iter(widths.map(|width| pool.take(len * width, Some).unwrap())));
            }
            pool.usage()
        };
        let (early, late) = (steps(1000), steps(9000));
        assert!(late.allocations - early.allocations < 9000 * 32 / 100, "{early:?} {late:?}");
        assert!(late.reserved_bytes <= 5 * late.peak_bytes / 2, "{late:?}");
    }

    #[test]
    fn small_results_that_are_kept_do_not_pin_large_blocks() {
        let (pool, mut kept) = (Pool::default(), Vec::new());
        (8..40).for_each(|size| drop(pool.take(size << 17, Some).unwrap()));
        for _ in 0..1000 {
            drop(pool.take(4 << 20, Some).unwrap());
            kept.push(pool.take(1 << 20, Some).unwrap());
        }
        assert!(pool.usage().reserved_bytes <= 3 * pool.usage().live_bytes / 2);
    }

    #[test]
    fn half_of_all_addresses_can_be_in_use() {
        let pool = Pool::default();
        let _half = pool.take(usize::MAX / 2, Some).unwrap();
        drop(pool.take(64, Some).unwrap());
        drop(pool.take(128, Some).unwrap());
        assert_eq!((pool.usage().allocations, pool.evictions()), (3, 0));
    }

    #[test]
    fn a_failed_allocation_empties_the_pool_and_is_reported() {
        let pool = Pool::default();
        drop(pool.take(64, Some).unwrap());
        assert_eq!(pool.take(500, |_| None).err(), Some(BackendError::OutOfMemory(500)));
        assert_eq!(pool.usage().reserved_bytes, 0);
    }
}

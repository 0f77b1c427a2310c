//! A pool of device memory, so that a steady loop asks the system for none.

mod budget;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, ops::Deref, sync::Arc};

use rustc_hash::FxHashMap;

use self::budget::Budget;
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
    /// A bound that is tighter than the usual one.
    budget: Option<Budget>,
    clock: u64,
    most_live: usize,
    /// The bytes by which the blocks in use exceed their requests.
    surplus: usize,
    evictions: u64,
    usage: Usage,
}

struct Idle<T> {
    block: T,
    origin: Origin,
    /// When it was freed.
    since: u64,
}

#[derive(Clone, Copy)]
struct Origin {
    /// How many blocks were created before this one.
    number: u64,
    /// The bytes that were asked for then.
    request: usize,
}

/// A block that returns to its pool when dropped.
pub struct Pooled<T> {
    block: Option<T>,
    origin: Origin,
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
            budget: None,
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

    /// The same pool, holding a quarter more than the peak rather than twice as much, unless a
    /// steady loop needs more. Sizes that keep changing then cost new blocks at most steps.
    pub fn with_budget(self) -> Pool<T> {
        self.0.lock().budget = Some(Budget::default());
        self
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
        let (request, bytes) = (bytes, block_bytes(bytes).ok_or_else(exhausted)?);
        self.0.check()?;
        let mut free_lists = self.0.lock();
        let (block, origin, room) = match free_lists.reuse(bytes, is_busy) {
            Some((Idle { block, origin, .. }, room)) => (block, origin, room),
            None => {
                let evicted = free_lists.make_room(request, bytes);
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
                (block, Origin { number: free_lists.usage.allocations - 1, request }, bytes)
            }
        };
        free_lists.surplus += room - bytes;
        free_lists.usage.live_bytes += bytes;
        free_lists.usage.peak_bytes = free_lists.usage.peak_bytes.max(free_lists.usage.live_bytes);
        free_lists.most_live = free_lists.most_live.max(free_lists.usage.live_bytes);
        Ok(Pooled { block: Some(block), origin, bytes, room, free_lists: self.0.clone() })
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
            let budget = self.budget.as_ref().map_or(usize::MAX, |it| it.bytes(self.most_live));
            if self.usage.reserved_bytes.saturating_add(bytes) <= expected.min(budget) {
                return None;
            }
            // What is lent may be kept for long, so the blocks in use stay near the peak.
            let allowed = (self.most_live / 4 + LENDING_SLACK_BYTES).saturating_add(self.most_live);
            let left = allowed.saturating_sub(self.usage.live_bytes + self.surplus);
            // They stay within the budget even if the step goes on to reach the peak.
            let spare = (budget - self.most_live).saturating_sub(self.surplus);
            let most = bytes.saturating_mul(MOST_LENT).min(left).min(spare.saturating_add(bytes));
            let sizes = std::iter::successors(Some(bytes), |room| block_bytes(room + 1));
            sizes.skip(1).take_while(|&room| room <= most).find_map(take)
        })
    }

    /// Gives up blocks before one of `bytes` is created for a request.
    fn make_room(&mut self, request: usize, bytes: usize) -> Vec<Idle<T>> {
        let mut allowed = self.most_live.saturating_mul(2).saturating_add(SLACK_BYTES);
        if let Some(budget) = &mut self.budget {
            let most_live = self.most_live.max(self.usage.live_bytes.saturating_add(bytes));
            budget.note_creation(request, most_live);
            allowed = allowed.min(budget.bytes(most_live) - bytes);
        }
        self.trim(allowed)
    }

    /// Gives up the blocks idle for longest, until at most `allowed` bytes are reserved.
    fn trim(&mut self, allowed: usize) -> Vec<Idle<T>> {
        let mut evicted = Vec::new();
        while self.usage.reserved_bytes > allowed {
            let free_lists = self.idle.iter_mut().filter(|(_, shelf)| !shelf.is_empty());
            let Some((bytes, shelf)) = free_lists.min_by_key(|(_, shelf)| shelf[0].since) else {
                break;
            };
            let request = shelf[0].origin.request;
            evicted.extend(shelf.pop_front());
            self.budget.iter_mut().for_each(|budget| budget.note_eviction(request, self.most_live));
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
            (Idle { block, origin: self.origin, since: free_lists.clock }, free_lists.in_order);
        let shelf = free_lists.idle.entry(self.room).or_default();
        if in_order {
            shelf.insert(
                shelf.partition_point(|other| other.origin.number > idle.origin.number),
                idle,
            );
        } else {
            shelf.push_back(idle);
        }
    }
}

//! Each thread's lists of small freed blocks.
//!
//! A step makes thousands of values and tensors, and frees them together. A general allocator
//! merges and splits those blocks again at every step, at ten times the cost of a list.

use std::{
    alloc::{self, Layout},
    cell::Cell,
    ptr::NonNull,
};

/// Sizes are rounded up to a multiple of this, which is also each block's alignment.
const STEP: usize = 16;
const CLASSES: usize = 24;
/// The most that one thread's lists hold.
const MOST_BYTES: usize = 32 << 20;

type Link = Option<NonNull<u8>>;

/// The free blocks of one size. Each starts with a link to the next.
struct List {
    first: Cell<Link>,
    /// How many more blocks it takes. A thread keeps no more than it has had from the system, so
    /// one that frees what others allocate does not hoard it.
    room: Cell<usize>,
}

/// Gives a thread's blocks back to the system when it ends.
struct Owner {
    /// The bytes of the blocks and of the room in the lists.
    bytes: Cell<usize>,
}

thread_local! {
    static LISTS: [List; CLASSES] =
        const { [const { List { first: Cell::new(None), room: Cell::new(0) } }; _] };
    static OWNER: Owner = const { Owner { bytes: Cell::new(0) } };
}

impl List {
    #[inline]
    fn pop(&self) -> Link {
        let block = self.first.get()?;
        // SAFETY: a block in a list is unused, and `push` has written a link at its start.
        self.first.set(unsafe { block.cast::<Link>().read() });
        self.first.get().inspect(|&next| prefetch(next));
        self.room.set(self.room.get() + 1);
        Some(block)
    }

    /// # Safety
    /// The block must be of this list's class, and unused from now on.
    #[inline]
    unsafe fn push(&self, block: NonNull<u8>) -> bool {
        let Some(room) = self.room.get().checked_sub(1) else { return false };
        // SAFETY: every class is large enough for a link, and aligned for one.
        unsafe { block.cast::<Link>().write(self.first.replace(Some(block))) };
        self.room.set(room);
        true
    }
}

/// Starts to load a block. After a long step the lists have left the cache, and are in no order that
/// the processor could foresee.
#[inline]
fn prefetch(_block: NonNull<u8>) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..4 {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 has the instruction, which faults at no address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(_block.as_ptr().wrapping_add(64 * line).cast()) };
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        LISTS.with(|lists| {
            for (class, list) in lists.iter().enumerate() {
                while let Some(block) = list.pop() {
                    // SAFETY: every block of a class was allocated with that layout.
                    unsafe { alloc::dealloc(block.as_ptr(), layout_of(class)) };
                }
                list.room.set(0);
            }
        });
    }
}

#[inline]
fn class_of(layout: Layout) -> Option<usize> {
    let class = (layout.size() - 1) / STEP;
    (class < CLASSES && layout.align() <= STEP).then_some(class)
}

fn layout_of(class: usize) -> Layout {
    Layout::from_size_align((class + 1) * STEP, STEP).expect("it is small")
}

/// A block for `layout`, whose size is not 0.
#[inline]
pub fn allocate(layout: Layout) -> NonNull<u8> {
    match class_of(layout) {
        Some(class) => LISTS.with(|lists| lists[class].pop()).unwrap_or_else(|| grow(class)),
        None => from_system(layout),
    }
}

/// # Safety
/// The block must have come from [`allocate`] with this layout, on any thread, and be unused from
/// now on.
#[inline]
pub unsafe fn free(block: NonNull<u8>, layout: Layout) {
    let class = class_of(layout);
    // SAFETY: the block is of that class, and unused.
    if !class.is_some_and(|class| LISTS.with(|lists| unsafe { lists[class].push(block) })) {
        // SAFETY: this is the layout that it was allocated with.
        unsafe { alloc::dealloc(block.as_ptr(), class.map_or(layout, layout_of)) };
    }
}

#[cold]
fn grow(class: usize) -> NonNull<u8> {
    let layout = layout_of(class);
    _ = OWNER.try_with(|owner| {
        if owner.bytes.get() + layout.size() <= MOST_BYTES {
            owner.bytes.set(owner.bytes.get() + layout.size());
            LISTS.with(|lists| lists[class].room.update(|room| room + 1));
        }
    });
    from_system(layout)
}

fn from_system(layout: Layout) -> NonNull<u8> {
    assert!(layout.size() > 0);
    // SAFETY: the size is not 0.
    NonNull::new(unsafe { alloc::alloc(layout) })
        .unwrap_or_else(|| alloc::handle_alloc_error(layout))
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::Shared;

    fn listed_bytes() -> usize {
        let length = |list: &List| {
            // SAFETY: a block in a list starts with a link.
            std::iter::successors(list.first.get(), |block| unsafe { block.cast::<Link>().read() })
                .count()
        };
        LISTS.with(|lists| (1..).zip(lists).map(|(steps, list)| steps * STEP * length(list)).sum())
    }

    #[test]
    fn a_thread_keeps_its_own_blocks_up_to_the_limit() {
        let blocks = |count| Vec::from_iter((0..count).map(|_| Shared::new([0u8; 248])));
        let work = move || {
            drop(thread::spawn(move || blocks(100)).join().unwrap());
            assert_eq!(listed_bytes(), 0);
            (0..3).for_each(|_| drop(blocks(100)));
            assert_eq!(listed_bytes(), 100 * 256);
            drop(blocks(MOST_BYTES / 256 + 100));
            assert_eq!(listed_bytes(), MOST_BYTES);
        };
        thread::spawn(work).join().unwrap();
    }
}

//! An allocator that counts a thread's calls, and can run out of memory on one thread.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

/// Smaller allocations always succeed, since nothing is expected to survive their failure.
const LARGE: usize = 64 << 10;

thread_local! {
    pub static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    /// The bytes left for large allocations, if they are limited.
    static ROOM: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs `work` with room for `bytes` more than this thread frees meanwhile.
pub fn with_room<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    ROOM.set(Some(bytes));
    let result = work();
    ROOM.set(None);
    result
}

fn room_for(layout: Layout) -> Option<usize> {
    ROOM.get().filter(|_| layout.size() >= LARGE)
}

struct Metered;

// SAFETY: it refuses a call, or passes it on to the system's allocator.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        if let Some(room) = room_for(layout) {
            let Some(left) = room.checked_sub(layout.size()) else { return std::ptr::null_mut() };
            ROOM.set(Some(left));
        }
        // SAFETY: the caller's conditions are the system's.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if let Some(room) = room_for(layout) {
            ROOM.set(Some(room + layout.size()));
        }
        // SAFETY: the caller's conditions are the system's.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Metered = Metered;

//! Allocation that returns an error rather than aborting: aligned blocks with margins, for buffers
//! and scratch space, and `Vec`s.

use std::{
    alloc::{Layout, alloc_zeroed, dealloc},
    ptr::NonNull,
};

use gradloom_kernel::{BackendError, Pooled};

/// The alignment of a block: one cache line, which is also the widest vector.
pub const ALIGN: usize = 64;

/// Readable bytes before and after every block. Loads take whole vectors and discard the lanes
/// that they do not want, so they need no tail loops.
const MARGIN: usize = 256;

/// What a [`Buffer`](gradloom_kernel::Buffer) of this backend holds.
pub type Memory = Pooled<Block>;

/// Initialised memory that is read and written only through raw pointers.
pub struct Block {
    allocation: NonNull<u8>,
    layout: Layout,
    start: *mut u8,
    bytes: usize,
}

// SAFETY: a block owns its memory, and hands out only raw pointers to it.
unsafe impl Send for Block {}
// SAFETY: as above.
unsafe impl Sync for Block {}

impl Block {
    pub fn new(bytes: usize) -> Option<Block> {
        // Aligning by hand lets the allocator hand over fresh pages without clearing them again.
        let layout = Layout::from_size_align(bytes.checked_add(2 * MARGIN + ALIGN)?, 8).ok()?;
        // SAFETY: the layout is not empty.
        let allocation = NonNull::new(unsafe { alloc_zeroed(layout) })?;
        let start = allocation.as_ptr().map_addr(|at| (at + MARGIN).next_multiple_of(ALIGN));
        ask_for_huge_pages(start, bytes);
        Some(Block { allocation, layout, start, bytes })
    }

    pub fn start(&self) -> *mut u8 {
        self.start
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn empty() -> Block {
        Block::new(0).expect("the margins alone take under a kilobyte")
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        // SAFETY: `new` made the allocation with this layout.
        unsafe { dealloc(self.allocation.as_ptr(), self.layout) }
    }
}

/// Huge pages spare a large array most of its page faults and TLB misses.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(start: *mut u8, bytes: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: std::ffi::c_int = 14;
    unsafe extern "C" {
        fn madvise(start: *mut u8, bytes: usize, advice: std::ffi::c_int) -> std::ffi::c_int;
    }
    let first = start.map_addr(|at| at.next_multiple_of(HUGE_PAGE));
    let whole = (start.addr() + bytes).saturating_sub(first.addr()) / HUGE_PAGE * HUGE_PAGE;
    if whole > 0 {
        // SAFETY: the range lies in our allocation, and the advice changes no contents.
        unsafe { madvise(first, whole, MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: *mut u8, _: usize) {}

/// An empty vector with room for `len` elements. To grow one instead would abort if memory ran out.
pub fn try_with_capacity<T>(len: usize) -> Result<Vec<T>, BackendError> {
    let (mut vector, bytes) = (Vec::new(), len.saturating_mul(size_of::<T>()));
    vector.try_reserve_exact(len).map_err(|_| BackendError::OutOfMemory(bytes))?;
    Ok(vector)
}

/// A vector of what `element` gives for each position, if there is memory for it.
pub fn try_from_fn<T>(len: usize, element: impl FnMut(usize) -> T) -> Result<Vec<T>, BackendError> {
    let mut vector = try_with_capacity(len)?;
    vector.extend((0..len).map(element));
    Ok(vector)
}

/// Lays out the parts of a scratch block, each on its own cache lines.
#[derive(Clone, Copy, Default)]
pub struct Arena {
    pub bytes: usize,
}

impl Arena {
    /// The offset of a new part. A spare line after it takes the overrun of whole-vector stores.
    pub fn take(&mut self, bytes: usize) -> usize {
        let offset = self.bytes;
        self.bytes += bytes.next_multiple_of(ALIGN) + ALIGN;
        offset
    }
}

//! A counted pointer for the small objects that each op makes.
//!
//! It is an `Arc` whose memory comes from the thread's free lists, and whose two counts share one
//! word. One load then shows that a handle is the only one, and freeing it needs no atomic write.

use std::{
    alloc::Layout,
    cell::UnsafeCell,
    marker::PhantomData,
    mem::ManuallyDrop,
    ops::{Deref, DerefMut},
    panic::{RefUnwindSafe, UnwindSafe},
    ptr::{self, NonNull},
    sync::atomic::{
        AtomicU64,
        Ordering::{AcqRel, Acquire, Relaxed},
    },
};

use smallvec::SmallVec;

use crate::free_lists;

const STRONG: u64 = 1;
const WEAK: u64 = 1 << 32;
/// A count that has reached its top bit is about to overflow.
const TOO_MANY: u64 = (STRONG | WEAK) << 31;

/// The memory behind a [`Shared`].
#[repr(C)]
pub struct Block<T: ?Sized> {
    /// The strong handles in the low half. In the high half, the weak ones, and one more until the
    /// value has been dropped.
    counts: AtomicU64,
    value: UnsafeCell<ManuallyDrop<T>>,
}

/// A handle that keeps a value alive.
pub struct Shared<T: ?Sized>(NonNull<Block<T>>, PhantomData<T>);

/// A handle that does not keep its value alive. The default is one to nothing.
pub struct WeakShared<T>(Option<NonNull<Block<T>>>);

/// A value whose last [`Shared`] is gone. It is dropped with this.
struct Orphan<T: ?Sized>(NonNull<Block<T>>, PhantomData<T>);

// SAFETY: as for `Arc`: any thread may use the value through a handle, or drop it.
unsafe impl<T: ?Sized + Send + Sync> Send for Shared<T> {}
// SAFETY: as above.
unsafe impl<T: ?Sized + Send + Sync> Sync for Shared<T> {}
// SAFETY: as above.
unsafe impl<T: Send + Sync> Send for WeakShared<T> {}
// SAFETY: as above.
unsafe impl<T: Send + Sync> Sync for WeakShared<T> {}

/// # Safety
/// The caller must own one of the block's counts for as long as it uses the result.
#[inline]
unsafe fn counts<'a, T: ?Sized>(block: NonNull<Block<T>>) -> &'a AtomicU64 {
    // SAFETY: a count keeps the block allocated.
    unsafe { &(*block.as_ptr()).counts }
}

#[inline]
fn add(counts: &AtomicU64, one: u64) {
    if counts.fetch_add(one, Relaxed) & TOO_MANY != 0 {
        std::process::abort();
    }
}

/// Gives up a weak count, and frees the block with the last.
///
/// # Safety
/// The caller must own that count, and `layout` must be the block's.
#[inline]
unsafe fn release_weak<T: ?Sized>(block: NonNull<Block<T>>, layout: Layout) {
    // SAFETY: the caller owns a count.
    let counts = unsafe { counts(block) };
    if counts.load(Acquire) < 2 * WEAK || counts.fetch_sub(WEAK, AcqRel) < 2 * WEAK {
        // SAFETY: no handle is left, and the value has been dropped, as it had a weak count.
        unsafe { free_lists::free(block.cast(), layout) };
    }
}

impl<T> Shared<T> {
    /// The first handle to a value.
    #[inline(always)]
    pub fn new(value: T) -> Shared<T> {
        Shared::new_with(|| value)
    }

    /// The first handle to what `make` gives, which the compiler can then build in its place.
    #[inline(always)]
    pub fn new_with(make: impl FnOnce() -> T) -> Shared<T> {
        let block = free_lists::allocate(Layout::new::<Block<T>>()).cast::<Block<T>>();
        // SAFETY: the block is new, and has the layout of a `Block<T>`.
        unsafe {
            (&raw mut (*block.as_ptr()).counts).write(AtomicU64::new(STRONG + WEAK));
            (&raw mut (*block.as_ptr()).value).cast::<T>().write(make());
        }
        Shared(block, PhantomData)
    }

    /// The same handle as one to a trait object. `coerce` is `|block| block`.
    #[inline]
    pub fn unsize<U: ?Sized>(this: Self, coerce: impl FnOnce(&Block<T>) -> &Block<U>) -> Shared<U> {
        let this = ManuallyDrop::new(this);
        // SAFETY: the handle keeps the block alive.
        let block = coerce(unsafe { this.0.as_ref() });
        assert!(ptr::addr_eq(block, this.0.as_ptr()));
        Shared(NonNull::from(block), PhantomData)
    }

    /// A weak handle to the same value.
    #[inline]
    pub fn downgrade(this: &Self) -> WeakShared<T> {
        add(this.counts(), WEAK);
        WeakShared(Some(this.0))
    }

    /// [`downgrade`](Shared::downgrade), with no atomic write if this is the only handle.
    #[inline]
    pub fn downgrade_new(this: &mut Self) -> WeakShared<T> {
        if this.counts().load(Acquire) != STRONG + WEAK {
            return Shared::downgrade(this);
        }
        this.counts().store(STRONG + 2 * WEAK, Relaxed);
        WeakShared(Some(this.0))
    }

    /// The value, if no other handle to it exists, strong or weak.
    #[inline(always)]
    pub fn try_unwrap(this: Self) -> Result<T, Self> {
        if this.counts().load(Acquire) != STRONG + WEAK {
            return Err(this);
        }
        let block = ManuallyDrop::new(this).0;
        // SAFETY: the only handle has been given up, so nothing else reaches the block.
        unsafe {
            let value = ManuallyDrop::take(&mut *block.as_ref().value.get());
            free_lists::free(block.cast(), Layout::new::<Block<T>>());
            Ok(value)
        }
    }

    /// The address of the value.
    #[inline]
    pub fn as_ptr(this: &Self) -> *const T {
        &**this
    }
}

impl<T: ?Sized> Shared<T> {
    #[inline]
    fn counts(&self) -> &AtomicU64 {
        // SAFETY: this handle owns a strong count.
        unsafe { counts(self.0) }
    }

    /// How many handles keep the value alive.
    #[inline]
    pub fn strong_count(this: &Self) -> usize {
        this.counts().load(Acquire) as u32 as usize
    }

    /// Whether two handles are to one value.
    #[inline]
    pub fn ptr_eq(this: &Self, other: &Self) -> bool {
        ptr::addr_eq(this.0.as_ptr(), other.0.as_ptr())
    }

    /// The value, if no other handle to it exists, strong or weak.
    #[inline(always)]
    pub fn get_mut(this: &mut Self) -> Option<&mut T> {
        let is_only = this.counts().load(Acquire) == STRONG + WEAK;
        // SAFETY: another handle could only be made from this one, which is borrowed.
        is_only.then(|| unsafe { &mut **this.0.as_ref().value.get() })
    }

    /// Drops the handle, and gives the value if that was its last.
    #[inline]
    fn into_orphan(this: Self) -> Option<Orphan<T>> {
        // SAFETY: the handle is not dropped.
        unsafe { ManuallyDrop::new(this).release() }
    }

    /// # Safety
    /// The handle must not be used or dropped afterwards.
    #[inline]
    unsafe fn release(&mut self) -> Option<Orphan<T>> {
        let is_last = self.counts().load(Acquire) == STRONG + WEAK
            || self.counts().fetch_sub(STRONG, AcqRel) as u32 == 1;
        is_last.then(|| Orphan(self.0, PhantomData))
    }
}

impl<T: ?Sized> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        // SAFETY: while there is a strong handle, the value is alive and nothing changes it.
        unsafe { &*self.0.as_ref().value.get() }
    }
}

impl<T: ?Sized> Clone for Shared<T> {
    #[inline]
    fn clone(&self) -> Shared<T> {
        add(self.counts(), STRONG);
        Shared(self.0, PhantomData)
    }
}

impl<T: ?Sized> Drop for Shared<T> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: this is the handle's last use.
        drop(unsafe { self.release() });
    }
}

impl<T: ?Sized> Deref for Orphan<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        // SAFETY: the value is not dropped yet, and no other handle can reach it.
        unsafe { &*self.0.as_ref().value.get() }
    }
}

impl<T: ?Sized> DerefMut for Orphan<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: as for `deref`.
        unsafe { &mut *self.0.as_ref().value.get() }
    }
}

impl<T: ?Sized> Drop for Orphan<T> {
    #[inline(never)]
    fn drop(&mut self) {
        // SAFETY: this owns the value, and the weak count that the value has.
        unsafe {
            let layout = Layout::for_value(self.0.as_ref());
            ManuallyDrop::drop(&mut *self.0.as_ref().value.get());
            release_weak(self.0, layout);
        }
    }
}

/// For the `drop` of a node of a graph: drops all that only it keeps alive, in a loop, as a long
/// chain would overflow the stack. `take` removes one of a node's handles to others, if any is left.
#[inline(always)]
pub fn unlink<T>(node: &mut T, take: impl Fn(&mut T) -> Option<Shared<T>>) {
    while let Some(handle) = take(node) {
        if let Some(orphan) = Shared::into_orphan(handle) {
            drop_all_under(orphan, &take);
        }
    }
}

#[inline(never)]
fn drop_all_under<T>(mut current: Orphan<T>, take: &impl Fn(&mut T) -> Option<Shared<T>>) {
    let mut above = SmallVec::<[Orphan<T>; 8]>::new();
    loop {
        while let Some(handle) = take(&mut current) {
            if let Some(orphan) = Shared::into_orphan(handle) {
                above.push(std::mem::replace(&mut current, orphan));
            }
        }
        let Some(next) = above.pop() else { return };
        current = next;
    }
}

impl<T> WeakShared<T> {
    #[inline]
    fn counts(&self) -> Option<&AtomicU64> {
        // SAFETY: this handle owns a weak count.
        self.0.map(|block| unsafe { counts(block) })
    }

    /// A strong handle, if the value is still alive.
    #[inline]
    pub fn upgrade(&self) -> Option<Shared<T>> {
        let one_more = |counts: u64| (counts as u32 > 0).then_some(counts + STRONG);
        if self.counts()?.try_update(Acquire, Relaxed, one_more).ok()? & TOO_MANY != 0 {
            std::process::abort();
        }
        Some(Shared(self.0?, PhantomData))
    }

    /// Whether the value is still alive.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.counts().is_some_and(|counts| counts.load(Relaxed) as u32 > 0)
    }

    /// What [`Shared::as_ptr`] gives or gave. No other value gets that address while this lives.
    #[inline]
    pub fn as_ptr(&self) -> *const T {
        // SAFETY: the weak count keeps the block allocated.
        self.0.map_or(ptr::null(), |block| unsafe { &raw const (*block.as_ptr()).value }.cast())
    }
}

impl<T: ?Sized + RefUnwindSafe> UnwindSafe for Shared<T> {}
impl<T: ?Sized + RefUnwindSafe> RefUnwindSafe for Shared<T> {}
impl<T: ?Sized> Unpin for Shared<T> {}

impl<T> Default for WeakShared<T> {
    fn default() -> WeakShared<T> {
        WeakShared(None)
    }
}

impl<T> Clone for WeakShared<T> {
    fn clone(&self) -> WeakShared<T> {
        self.counts().inspect(|counts| add(counts, WEAK));
        WeakShared(self.0)
    }
}

impl<T> Drop for WeakShared<T> {
    #[inline]
    fn drop(&mut self) {
        if let Some(block) = self.0 {
            // SAFETY: this handle owns a weak count.
            unsafe { release_weak(block, Layout::new::<Block<T>>()) };
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{any::Any, sync::Arc, thread};

    use super::*;

    #[test]
    fn the_value_goes_with_the_last_strong_handle() {
        let witness = Arc::new(());
        let mut first = Shared::new(witness.clone());
        let (weak, second) = (Shared::downgrade_new(&mut first), first.clone());
        assert_eq!((weak.as_ptr(), Shared::strong_count(&first)), (Shared::as_ptr(&second), 2));
        assert!(Shared::into_orphan(first).is_none() && weak.upgrade().is_some());
        let orphan = Shared::into_orphan(second).unwrap();
        assert!(weak.upgrade().is_none() && Arc::ptr_eq(&orphan, &witness));
        drop(orphan);
        assert_eq!((Arc::strong_count(&witness), weak.is_alive()), (1, false));
    }

    #[test]
    fn a_trait_object_of_any_size_and_alignment_is_dropped() {
        #[repr(align(64))]
        struct Aligned(#[expect(dead_code)] Arc<()>);
        let witness = Arc::new(());
        let all: [Shared<dyn Any>; 3] = [
            Shared::unsize(Shared::new(witness.clone()), |block| block as &Block<dyn Any>),
            Shared::unsize(Shared::new((witness.clone(), [0u8; 999])), |it| it as &Block<dyn Any>),
            Shared::unsize(Shared::new(Aligned(witness.clone())), |it| it as &Block<dyn Any>),
        ];
        assert!(ptr::from_ref(all[2].downcast_ref::<Aligned>().unwrap()).is_aligned());
        drop((all.clone(), all));
        assert_eq!(Arc::strong_count(&witness), 1);
    }

    #[test]
    fn threads_that_race_to_the_end_drop_each_value_once() {
        let witness = Arc::new(());
        let strong = Vec::from_iter((0..20_000).map(|_| Shared::new(witness.clone())));
        let (twins, weak) = (strong.clone(), Vec::from_iter(strong.iter().map(Shared::downgrade)));
        thread::scope(|scope| {
            scope.spawn(|| drop(strong));
            scope.spawn(|| drop(twins));
            let upgraded = weak.into_iter().filter_map(|weak| weak.upgrade());
            upgraded.for_each(|value| assert!(Arc::ptr_eq(&value, &witness)));
        });
        assert_eq!(Arc::strong_count(&witness), 1);
    }
}

//! The tensor handle: a layout over a storage, with a history.

mod compare;
mod complex;
pub(crate) mod data;
mod display;
pub(crate) mod history;
pub mod identity;
#[cfg(feature = "wgpu")]
pub mod interop;
pub mod lend;
mod read;
pub mod running_statistics;
pub(crate) mod storage;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use gradloom_kernel::{DType, Latch, Layout, Shared};
use gradloom_runtime::Array;
use once_cell::race::OnceBox;

use crate::{
    device::Device,
    error::or_panic,
    shape::{self, Int},
    tensor::{history::History, identity::Identity, storage::Storage},
};

/// An array of numbers on a device, which can remember how it was computed.
///
/// `clone()` gives another handle to the same tensor; [`copy`](Tensor::copy) copies the elements.
/// Every op is a method that panics on bad arguments, and a function in [`ops`](crate::ops) that
/// returns the error instead.
///
/// ```
/// # use gradloom_ops::Tensor;
/// let x = Tensor::new([1f32, 2.0, 3.0]).requires_grad_(true);
/// (&x * &x).sum(..).backward();
/// assert_eq!(x.grad().unwrap().to_vec::<f32>(), [2.0, 4.0, 6.0]);
/// ```
#[derive(Clone)]
pub struct Tensor(pub(crate) Shared<Fields>);

pub(crate) struct Fields {
    /// Its storage until it is cast or moved in place.
    pub first_storage: Shared<Storage>,
    /// The position of its storage among all that it has had. The first is 0.
    pub current_storage: AtomicUsize,
    pub identity: OnceBox<Identity>,
    /// That of a complex tensor has one more dimension, for the two parts.
    pub layout: Layout,
    pub is_complex: AtomicBool,
    pub history: Latch<History>,
}

impl Tensor {
    #[inline(always)]
    pub(crate) fn from_parts(storage: Shared<Storage>, layout: Layout, history: History) -> Tensor {
        Tensor::in_place(storage, layout, || history)
    }

    /// The same, with the history made where it is to stay, which spares copying it.
    #[inline(always)]
    pub(crate) fn in_place(
        storage: Shared<Storage>,
        layout: Layout,
        history: impl FnOnce() -> History,
    ) -> Tensor {
        Tensor(Shared::new_with(
            #[inline(always)]
            || Fields {
                first_storage: storage,
                current_storage: 0.into(),
                identity: OnceBox::new(),
                layout,
                is_complex: false.into(),
                history: Latch::new(history()),
            },
        ))
    }

    /// A tensor with this array's layout and a new storage, so that no write to another tensor reaches it.
    #[inline(always)]
    pub(crate) fn with_new_storage(array: Array, history: History) -> Tensor {
        Tensor::from_parts(Storage::new(array.value), array.layout, history)
    }

    #[inline]
    pub(crate) fn storage(&self) -> &Shared<Storage> {
        self.0.storage()
    }

    /// A tensor with this array's layout, a new storage and no history.
    #[inline(never)]
    pub(crate) fn from_strided(array: Array) -> Tensor {
        Tensor::in_place(Storage::new(array.value), array.layout, History::default)
    }

    /// A row-major tensor with storage of its own and no history.
    #[doc(hidden)]
    #[inline]
    pub fn from_array(array: Array) -> Tensor {
        Tensor::from_strided(array.dense())
    }

    /// The elements as they are now.
    #[doc(hidden)]
    #[inline]
    pub fn array(&self) -> Array {
        if self.0.current_storage.load(Relaxed) > 0 {
            self.0.release_earlier_storages();
        }
        Array { value: self.storage().value(), layout: self.0.layout.clone() }
    }

    /// [`array`](Tensor::array), which takes no lock and no new handle if nothing else has this
    /// tensor or its storage.
    #[inline(never)]
    pub(crate) fn into_array(self) -> Array {
        if self.0.current_storage.load(Relaxed) > 0 {
            return self.array();
        }
        match Shared::try_unwrap(self.0) {
            Ok(Fields { first_storage, layout, .. }) => {
                let value = Shared::try_unwrap(first_storage);
                Array { value: value.map_or_else(|it| it.value(), Storage::into_value), layout }
            }
            Err(shared) => Tensor(shared).array(),
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.0.layout
    }

    /// A tensor with no history for an array that a view rule made from `viewed`, this one's. It shares the
    /// storage, unless the rule had to copy.
    #[doc(hidden)]
    pub fn alias(&self, viewed: &Array, array: Array) -> Tensor {
        if !array.value.is(&viewed.value) {
            return Tensor::from_array(array);
        }
        Tensor::from_parts(self.storage().clone(), array.layout, History::default())
    }

    /// The size of each dimension.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.0.layout.shape()[..self.ndim()]
    }

    /// The size of one dimension. A negative `dim` counts from the end.
    #[track_caller]
    pub fn size(&self, dim: impl Int) -> usize {
        self.shape()[or_panic(
            shape::existing_dim(dim.int(), self.shape()).map_err(|error| error.about("size")),
        )]
    }

    /// The number of dimensions.
    #[inline]
    #[doc(alias = "dim")]
    pub fn ndim(&self) -> usize {
        self.0.layout.rank() - usize::from(self.is_complex())
    }

    /// The number of elements.
    #[inline]
    pub fn numel(&self) -> usize {
        self.0.layout.numel() >> usize::from(self.is_complex())
    }

    /// The step in storage, in elements, along each dimension. A complex number counts as two.
    #[inline]
    pub fn strides(&self) -> &[isize] {
        &self.0.layout.strides()[..self.ndim()]
    }

    /// The type of the elements.
    #[inline]
    pub fn dtype(&self) -> DType {
        let stored = self.storage().dtype;
        if self.is_complex() { stored.to_complex() } else { stored }
    }

    /// The device that holds the elements.
    #[inline]
    pub fn device(&self) -> &Device {
        &self.storage().device
    }

    /// Whether the elements follow one another in row-major order.
    #[inline]
    pub fn is_contiguous(&self) -> bool {
        self.0.layout.is_contiguous()
    }

    /// Whether two tensors are views of one storage, so that a write to one may show in the other.
    #[inline]
    pub fn shares_storage(&self, other: &Tensor) -> bool {
        Shared::ptr_eq(self.storage(), other.storage())
    }

    /// Whether two handles are to one and the same tensor.
    #[inline]
    pub fn is(&self, other: &Tensor) -> bool {
        Shared::ptr_eq(&self.0, &other.0)
    }

    /// How many times the storage has been written in place, through any of its views.
    #[inline]
    pub fn version(&self) -> u64 {
        self.storage().version()
    }
}

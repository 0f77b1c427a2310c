//! The places where C receives results, and the objects that it then owns.

use std::{ffi::c_void, ptr};

use gradloom::{Result, Tensor};

use crate::{
    inputs::check_array,
    status::{refusal, silent},
    tensor::Handle,
};

/// A pointer that is null, or to where a `T` may be written.
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// `gradloom_tensor **`.
pub type TensorOut = Out<Owned<Handle>>;

/// `gradloom_tensor_list *`.
pub type ListOut = Out<TensorList>;

impl<T> Out<T> {
    /// Stores what `compute` gives. That is not run if there is nowhere to store it.
    pub fn fill(&self, compute: impl FnOnce() -> Result<T>) -> Result<()> {
        self.check()?;
        let value = compute()?;
        // SAFETY: the header asks for a place to write to, and it is not null.
        unsafe { self.0.write(value) };
        Ok(())
    }

    fn check(&self) -> Result<()> {
        if self.0.is_null() { Err(refusal("the place for a result is null")) } else { Ok(()) }
    }
}

/// Where an op's results go.
pub trait Output {
    /// Refuses a null, before the op has changed anything.
    fn check(&self) -> Result<()>;

    /// Stores its share of the results.
    fn take(&self, results: &mut dyn Iterator<Item = Tensor>) -> Result<()>;
}

impl Output for TensorOut {
    fn check(&self) -> Result<()> {
        Out::check(self)
    }

    fn take(&self, results: &mut dyn Iterator<Item = Tensor>) -> Result<()> {
        self.fill(|| Ok(results.next().and_then(Handle::owned)))
    }
}

impl Output for ListOut {
    fn check(&self) -> Result<()> {
        Out::check(self)
    }

    fn take(&self, results: &mut dyn Iterator<Item = Tensor>) -> Result<()> {
        self.fill(|| Ok(results.collect()))
    }
}

/// An object that C owns from when it gets the pointer until it passes it back, or null.
pub type Owned<T> = Option<Box<T>>;

/// `gradloom_tensor_list`: the parts of a boxed slice, or null.
#[repr(C)]
pub struct TensorList {
    data: *mut Owned<Handle>,
    length: usize,
}

impl FromIterator<Tensor> for TensorList {
    fn from_iter<I: IntoIterator<Item = Tensor>>(tensors: I) -> TensorList {
        let handles: Box<[_]> = tensors.into_iter().map(Handle::owned).collect();
        TensorList { length: handles.len(), data: Box::into_raw(handles).cast() }
    }
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_list_free(list: Option<&mut TensorList>) {
    let Some(list) = list.filter(|list| !list.data.is_null()) else { return };
    // SAFETY: the header asks for a list that this library made, and it is emptied below.
    let handles = unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(list.data, list.length)) };
    *list = TensorList { data: ptr::null_mut(), length: 0 };
    silent(|| drop(handles));
}

/// A pointer to as many writable bytes as the next argument says.
#[repr(transparent)]
pub struct Buffer(*mut c_void);

impl Buffer {
    /// Copies what `compute` gives, which must be `length` bytes.
    pub fn fill(&self, length: usize, compute: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
        check_array(self.0.cast::<u8>(), length, "data")?;
        let bytes = compute()?;
        if bytes.len() != length {
            let needed = bytes.len();
            return Err(refusal(format_args!("the elements take {needed} bytes, not {length}")));
        }
        // SAFETY: the header asks for `length` writable bytes, and any pointer will do for none.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), self.0.cast(), length) };
        Ok(())
    }
}

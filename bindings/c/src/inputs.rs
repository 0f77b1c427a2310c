//! The types in which C passes arguments, and how each becomes an argument of the registry.

use std::{
    ffi::{CStr, c_char},
    slice,
};

use gradloom::{DType, Generator, Result, Scalar, Tensor, registry::Arg};

use crate::{
    status::refusal,
    tensor::{Handle, Held},
};

/// What C passes for a parameter of an op. `name` is the parameter's, for messages.
pub trait Input {
    /// The argument. A null is an error.
    fn arg(&self, name: &str) -> Result<Arg>;

    /// Whether it is the null that asks for the default, where there is one.
    fn is_null(&self) -> bool {
        false
    }
}

/// The argument of a parameter that is optional or has a default.
#[repr(transparent)]
pub struct OrDefault<T>(T);

impl<T: Input> Input for OrDefault<T> {
    fn arg(&self, name: &str) -> Result<Arg> {
        if self.0.is_null() { Ok(Arg::None) } else { self.0.arg(name) }
    }
}

/// A field of some options. One that the caller's struct lacks has its default.
impl<T: Input> Input for Option<&T> {
    fn arg(&self, name: &str) -> Result<Arg> {
        self.map_or(Ok(Arg::None), |field| field.arg(name))
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Input for $number {
            fn arg(&self, _: &str) -> Result<Arg> {
                Ok(Arg::Number((*self).into()))
            }
        }
    )*};
}

numbers!(bool, i64, f64);

/// A pointer that is null, or to a `T` that outlives the call.
#[repr(transparent)]
pub struct Ref<T>(*const T);

/// `const gradloom_tensor *`.
pub type TensorRef = Ref<Handle>;

/// `const gradloom_generator *`.
pub type GeneratorRef = Ref<Generator>;

impl<T> Ref<T> {
    /// What it points to.
    pub fn get(&self, name: &str) -> Result<&T> {
        // SAFETY: the header asks for a live object or null.
        unsafe { self.0.as_ref() }.ok_or_else(|| refusal(format_args!("`{name}` is null")))
    }
}

impl TensorRef {
    /// The tensor, where a number will not do.
    pub fn tensor(&self, name: &str) -> Result<&Tensor> {
        self.held(name).map(|held| &held.tensor)
    }

    pub(crate) fn held(&self, name: &str) -> Result<&Held> {
        match self.get(name)? {
            Handle::Tensor(held) => Ok(held),
            Handle::Number(number) => Err(refusal(format_args!(
                "`{name}` stands for the number {number}, which only ops take"
            ))),
        }
    }
}

impl Input for TensorRef {
    fn arg(&self, name: &str) -> Result<Arg> {
        Ok(match self.get(name)? {
            Handle::Tensor(held) => Arg::Tensor(held.tensor.clone()),
            Handle::Number(number) => Arg::Number(*number),
        })
    }

    fn is_null(&self) -> bool {
        self.0.is_null()
    }
}

impl Input for GeneratorRef {
    fn arg(&self, name: &str) -> Result<Arg> {
        Ok(Arg::Generator(self.get(name)?.clone()))
    }

    fn is_null(&self) -> bool {
        self.0.is_null()
    }
}

/// A pointer that is null, or to a string that ends in NUL.
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    /// The string.
    pub fn get(&self, name: &str) -> Result<&str> {
        if self.0.is_null() {
            return Err(refusal(format_args!("`{name}` is null")));
        }
        // SAFETY: the header asks for a C string, and it is not null.
        let text = unsafe { CStr::from_ptr(self.0) };
        text.to_str().map_err(|_| refusal(format_args!("`{name}` is not UTF-8")))
    }
}

impl Input for Text {
    fn arg(&self, name: &str) -> Result<Arg> {
        Ok(Arg::Text(self.get(name)?.into()))
    }

    fn is_null(&self) -> bool {
        self.0.is_null()
    }
}

/// A pointer that is null, or to strings and nulls that end as `gradloom_call_specs` says. As an
/// iterator it gives `None` for each null, and must not be taken past that end.
#[repr(transparent)]
pub struct Texts(*const *const c_char);

impl Iterator for Texts {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        // SAFETY: the header asks for such a list, and its reader stops at the end.
        unsafe {
            let text = *self.0.as_ref()?;
            self.0 = self.0.add(1);
            (!text.is_null()).then(|| CStr::from_ptr(text).to_bytes().into())
        }
    }
}

/// `gradloom_dtype`: 0 for the default, or one more than a position in [`DTypeCode::TYPES`].
#[repr(transparent)]
pub struct DTypeCode(i32);

impl DTypeCode {
    const TYPES: [DType; 12] = {
        use DType::*;
        [Bool, U8, I32, I64, F16, BF16, F32, F64, I8, I16, C64, C128]
    };

    /// The code of a type.
    pub fn of(dtype: DType) -> Result<DTypeCode> {
        let mut codes = DTypeCode::TYPES.into_iter().zip(1..);
        let code = codes.find_map(|(known, code)| (known == dtype).then_some(DTypeCode(code)));
        code.ok_or_else(|| refusal(format_args!("C has no name for the type {dtype}")))
    }

    /// The type.
    pub fn get(&self, name: &str) -> Result<DType> {
        let mut codes = DTypeCode::TYPES.into_iter().zip(1..);
        codes.find_map(|(dtype, code)| (code == self.0).then_some(dtype)).ok_or_else(|| {
            refusal(format_args!("`{name}` is {}, but must be a type such as GRADLOOM_F32", self.0))
        })
    }
}

impl Input for DTypeCode {
    fn arg(&self, name: &str) -> Result<Arg> {
        Ok(Arg::Text(self.get(name)?.name().into()))
    }

    fn is_null(&self) -> bool {
        self.0 == 0
    }
}

/// A pointer to `length` items, which may be null if there are none.
#[repr(C)]
pub struct List<T> {
    data: *const T,
    length: usize,
}

/// `gradloom_ints`.
pub type Ints = List<i64>;

/// `gradloom_floats`.
pub type Floats = List<f64>;

/// `gradloom_tensors`.
pub type Tensors = List<TensorRef>;

/// Checks what can be checked of an array that C describes.
pub fn check_array<T>(data: *const T, length: usize, name: &str) -> Result<()> {
    if data.is_null() && length > 0 {
        return Err(refusal(format_args!("`{name}` is null, but its length is {length}")));
    }
    if length > isize::MAX as usize / size_of::<T>() {
        return Err(refusal(format_args!("`{name}` cannot have a length of {length}")));
    }
    Ok(())
}

impl<T> List<T> {
    /// A list that C passes as two arguments.
    pub(crate) fn join(data: Array<T>, length: usize) -> List<T> {
        List { data: data.0, length }
    }

    /// The items.
    pub fn get(&self, name: &str) -> Result<&[T]> {
        check_array(self.data, self.length, name)?;
        if self.length == 0 {
            return Ok(&[]);
        }
        // SAFETY: the header asks for `length` items, and the pointer is not null.
        Ok(unsafe { slice::from_raw_parts(self.data, self.length) })
    }
}

/// The pointer of a [`List`] whose length is the next argument.
#[repr(transparent)]
pub struct Array<T>(*const T);

impl Tensors {
    /// The tensors, where numbers will not do.
    pub fn tensors(&self, name: &str) -> Result<Vec<Tensor>> {
        let items = self.get(name)?.iter().enumerate();
        items.map(|(index, item)| item.tensor(&format!("{name}[{index}]")).cloned()).collect()
    }
}

impl<T: Input> Input for List<T> {
    fn arg(&self, name: &str) -> Result<Arg> {
        let items = self.get(name)?.iter().enumerate();
        let args = items.map(|(index, item)| match item.is_null() {
            true => item.arg(&format!("{name}[{index}]")),
            false => item.arg(name),
        });
        args.collect::<Result<_>>().map(Arg::List)
    }

    fn is_null(&self) -> bool {
        self.data.is_null() && self.length == 0
    }
}

/// `gradloom_value`. Only the field that `kind` names is looked at.
#[repr(C)]
pub struct Value {
    kind: i32,
    integer: i64,
    real: f64,
    list: Ints,
    text: Text,
}

impl Input for Value {
    fn arg(&self, name: &str) -> Result<Arg> {
        match self.kind {
            0 => Ok(Arg::None),
            1 => Ok(Arg::Number(Scalar::Bool(self.integer != 0))),
            2 => self.integer.arg(name),
            3 => self.real.arg(name),
            4 => self.list.arg(name),
            5 => self.text.arg(name),
            kind => Err(refusal(format_args!("`{name}` is a value of the unknown kind {kind}"))),
        }
    }
}

//! Mixed precision: a scope in which each op that has a rule casts its float arguments first.

use std::{borrow::Cow, cell::Cell};

use gradloom_kernel::DType;

use crate::{
    call::{Call, arguments::Argument},
    error::Result,
    scope::scoped,
    tensor::Tensor,
};

thread_local! {
    static HALF: Cell<Option<DType>> = const { Cell::new(None) };
}

/// Runs `work` in mixed precision. Products, convolutions and attention cast their arguments to
/// `dtype`, which is `F16` or `BF16`. Losses, norms, sums and the like cast theirs to `f32`.
///
/// Parameters and their gradients keep their type, and `f64` is never cast. With `None` or `F32`
/// it turns mixed precision off, as for a delicate part of a model. The scope is that of the calling thread.
///
/// ```
/// # use gradloom_ops::{DType, Tensor, autocast};
/// let x = Tensor::ones([2, 2]);
/// autocast(DType::BF16, || {
///     assert_eq!(x.matmul(&x).dtype(), DType::BF16);
///     assert_eq!(x.matmul(&x).softmax(-1).dtype(), DType::F32);
///     assert_eq!(autocast(None, || x.matmul(&x)).dtype(), DType::F32);
/// });
/// ```
#[track_caller]
pub fn autocast<T>(dtype: impl Into<Option<DType>>, work: impl FnOnce() -> T) -> T {
    let half = dtype.into().filter(|&dtype| dtype != DType::F32);
    if let Some(other) = half.filter(|half| !matches!(half, DType::F16 | DType::BF16)) {
        panic!("autocast: the type is {other}, but must be f16 or bf16, or f32 to turn it off");
    }
    scoped(|new| HALF.replace(new), half, work)
}

/// Sets the half type of this thread, for the bindings, and gives the one that it had.
pub fn set_autocast(half: Option<DType>) -> Option<DType> {
    HALF.replace(half)
}

/// The half type of this thread's innermost [`autocast`] scope, unless that is off.
pub fn autocast_dtype() -> Option<DType> {
    HALF.get()
}

/// The type, if any, that one call casts its float arguments to.
#[derive(Clone, Copy)]
pub struct Autocast(Option<DType>);

impl Call {
    /// The cast for an op that runs in the scope's half type. Only the outermost call, which is the
    /// user's, is cast. The ops that it calls, and those of a backward pass, keep the types that
    /// they are given.
    #[inline]
    pub fn autocast_half(&self) -> Autocast {
        Autocast(HALF.get().filter(|_| self.scope.is_outermost()))
    }

    /// The rule of an op that runs in `f32`.
    #[inline]
    pub fn autocast_f32(&self) -> Autocast {
        Autocast(self.autocast_half().0.and(Some(DType::F32)))
    }
}

impl Autocast {
    fn cast(self, tensor: &Tensor) -> Option<Result<Tensor>> {
        let dtype = self.0.filter(|_| tensor.dtype().widened() == DType::F32)?;
        Some(tensor.try_cast(dtype))
    }

    /// Casts a tensor that the op borrows.
    #[inline]
    pub fn borrowed(self, tensor: &Tensor) -> Result<Cow<'_, Tensor>> {
        self.cast(tensor).map_or(Ok(Cow::Borrowed(tensor)), |cast| cast.map(Cow::Owned))
    }

    /// Casts the tensors in an argument that the op owns.
    #[inline]
    pub fn owned<T: Castable>(self, argument: T) -> Result<T> {
        if self.0.is_some() { argument.cast_for(self) } else { Ok(argument) }
    }
}

/// An argument that may hold tensors.
pub trait Castable: Sized {
    fn cast_for(self, autocast: Autocast) -> Result<Self>;
}

impl Castable for Tensor {
    fn cast_for(self, autocast: Autocast) -> Result<Tensor> {
        autocast.cast(&self).unwrap_or(Ok(self))
    }
}

impl Castable for Argument {
    fn cast_for(self, autocast: Autocast) -> Result<Argument> {
        match self {
            Argument::Tensor(tensor) => tensor.cast_for(autocast).map(Argument::Tensor),
            number => Ok(number),
        }
    }
}

impl<T: Castable> Castable for Option<T> {
    fn cast_for(self, autocast: Autocast) -> Result<Self> {
        self.map(|argument| argument.cast_for(autocast)).transpose()
    }
}

impl Castable for Vec<Tensor> {
    fn cast_for(self, autocast: Autocast) -> Result<Self> {
        self.into_iter().map(|tensor| tensor.cast_for(autocast)).collect()
    }
}

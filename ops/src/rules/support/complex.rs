//! How the generated function of an op finds complex arguments, and what it does with them.

use gradloom_kernel::{DType, Layout};
use gradloom_runtime::Array;

use crate::{
    call::arguments::{Argument, literal},
    error::{Error, Result, refusal},
    generated as ops,
    rules::write::Place,
    tensor::Tensor,
};

/// An argument that may be complex.
pub trait MaybeComplex {
    /// Whether it is, or holds something that is.
    fn has_complex(&self) -> bool;
}

macro_rules! arguments {
    ($([$($generics:tt)*] $argument:ty => $test:expr;)*) => {$(
        impl<$($generics)*> MaybeComplex for $argument {
            #[inline]
            fn has_complex(&self) -> bool {
                $test(self)
            }
        }
    )*};
}

arguments! {
    [] DType => |dtype: &DType| dtype.is_complex();
    [] Tensor => Tensor::is_complex;
    [] &Tensor => Tensor::is_complex;
    [] Argument => |it: &Argument| it.tensor().is_some_and(Tensor::is_complex);
    [] Vec<Tensor> => |it: &Vec<Tensor>| it.iter().any(Tensor::is_complex);
    [T: MaybeComplex] Option<T> => |it: &Option<T>| it.as_ref().is_some_and(T::has_complex);
}

/// Whether there are complex numbers in an argument.
#[inline]
pub fn is_in(argument: &impl MaybeComplex) -> bool {
    argument.has_complex()
}

/// The error of an op that takes none.
#[cold]
pub fn refused() -> Error {
    refusal!("it takes no complex numbers: give it their `real`, `imag`, `abs` or `view_as_real`")
}

/// One of the two parts of a complex number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Real,
    Imaginary,
}

/// An argument that has the two parts, of which the second may be zero.
pub(crate) trait HasParts: Sized {
    fn part(&self, part: Part) -> Result<Self>;
}

impl HasParts for Tensor {
    fn part(&self, part: Part) -> Result<Tensor> {
        match (self.is_complex(), part) {
            (true, _) => ops::select(&ops::same_elements(self)?, -1, part as i64),
            (false, Part::Real) => Ok(self.clone()),
            (false, Part::Imaginary) => ops::zeros_like(self),
        }
    }
}

impl HasParts for Argument {
    fn part(&self, part: Part) -> Result<Argument> {
        match self.tensor() {
            Some(tensor) => tensor.part(part).map(Argument::Tensor),
            None => Ok(if part == Part::Real { self.clone() } else { literal(0) }),
        }
    }
}

impl HasParts for Vec<Tensor> {
    fn part(&self, part: Part) -> Result<Vec<Tensor>> {
        self.iter().map(|tensor| tensor.part(part)).collect()
    }
}

impl Part {
    pub(crate) fn of<T: HasParts>(self, argument: &T) -> Result<T> {
        argument.part(self)
    }
}

/// The complex numbers whose parts `compute` gives.
pub(crate) fn by_parts(compute: &dyn Fn(Part) -> Result<Tensor>) -> Result<Tensor> {
    ops::complex(&compute(Part::Real)?, &compute(Part::Imaginary)?)
}

/// The view that `rule` makes of the real parts, with the imaginary parts beside them.
pub(crate) fn view(input: &Tensor, rule: &dyn Fn(&Array) -> Result<Array>) -> Result<Tensor> {
    let (pairs, rank) = (input.array(), input.ndim());
    let viewed = |pairs: &Array| -> Result<Array> {
        let real = Layout::from_dims(pairs.layout.dims().take(rank), pairs.layout.offset());
        let real = rule(&pairs.view(real))?;
        let dims = real.layout.dims().chain(pairs.layout.dims().skip(rank));
        crate::shape::check_limits(&[real.shape(), &[2]].concat())?;
        Ok(real.view(Layout::from_dims(dims, real.layout.offset())))
    };
    // The gradient goes to where the view lies in a row-major tensor, of which every rule gives a view.
    let dense = pairs.runtime().constant(0.into(), pairs.dtype(), pairs.shape());
    let place = Place::within(viewed(&dense)?.layout, dense.layout);
    let result = match viewed(&pairs)? {
        view if view.value.is(&pairs.value) => ops::view_pairs(input, view.layout, place),
        _ => ops::read_view(input, place),
    };
    Ok(result?.marked(true))
}

//! One call of an op: its origin, its checks, and its edges in the grad graph.

pub(crate) mod anomaly;
pub(crate) mod arguments;
pub(crate) mod autocast;
pub(crate) mod by_name;
pub(crate) mod checkpoint;
pub(crate) mod choices;
pub(crate) mod custom_kernel;
pub(crate) mod edges;
pub(crate) mod promote;
pub(crate) mod saved;
pub(crate) mod to_arg;

use std::panic::Location;

use gradloom_autograd::{
    Backward, Context, GradMode, Gradients, is_forward_enabled, is_grad_enabled, is_transforming,
};
use gradloom_kernel::{DType, Shared};
use gradloom_runtime::{Origin, OriginScope};

use crate::{
    call::edges::Edges,
    error::{Error, ErrorKind, Result, ensure, refusal},
    tensor::Tensor,
};

/// An op that is running.
pub struct Call {
    origin: Origin,
    pub(crate) scope: OriginScope,
}

/// The results of an op.
pub trait Outputs {
    /// Each of them, in order.
    fn each(&self) -> impl Iterator<Item = &Tensor>;

    /// A handle to each of them, in order.
    fn to_vec(&self) -> Vec<Tensor> {
        self.each().cloned().collect()
    }

    /// The same elements, in tensors that share no storage or history with these.
    fn detached(self) -> Self;
}

impl Outputs for Tensor {
    fn each(&self) -> impl Iterator<Item = &Tensor> {
        std::iter::once(self)
    }

    fn detached(self) -> Tensor {
        Tensor::from_array(self.into_array())
    }
}

impl Outputs for Vec<Tensor> {
    fn each(&self) -> impl Iterator<Item = &Tensor> {
        self.iter()
    }

    fn detached(self) -> Vec<Tensor> {
        self.into_iter().map(Outputs::detached).collect()
    }
}

impl Outputs for () {
    fn each(&self) -> impl Iterator<Item = &Tensor> {
        std::iter::empty()
    }

    fn detached(self) {}
}

macro_rules! tuples {
    ($(($($member:ident $index:tt),*))*) => {$(
        impl Outputs for ($($member,)*) {
            fn each(&self) -> impl Iterator<Item = &Tensor> {
                [$(&self.$index),*].into_iter()
            }

            fn detached(self) -> Self {
                ($(self.$index.detached(),)*)
            }
        }
    )*};
}

tuples!((Tensor 0, Tensor 1) (Tensor 0, Tensor 1, Tensor 2) (Tensor 0, Tensor 1, Tensor 2, Tensor 3));

impl Call {
    /// Starts a call. What is recorded until it ends is credited to the caller's line.
    #[track_caller]
    #[inline]
    pub fn enter(op: &'static str) -> Call {
        let origin = Origin { op, location: Location::caller(), is_backward: false };
        Call { scope: origin.enter(), origin }
    }

    /// Names the op in an error, and in anomaly mode looks for NaN in the results.
    #[inline]
    pub fn finish<T: Outputs>(&self, result: Result<T>) -> Result<T> {
        let results = result.map_err(|error| error.about(self.origin.op))?;
        if anomaly::is_enabled() {
            self.check_numbers(&results.to_vec()).map_err(|error| error.about(self.origin))?;
        }
        Ok(results)
    }

    pub(crate) fn check_numbers(&self, results: &[Tensor]) -> Result<()> {
        if self.scope.is_outermost() { anomaly::check(results) } else { Ok(()) }
    }

    /// Checks that the tensors are on one device.
    #[inline]
    pub fn check_devices(&self, tensors: &[Option<&Tensor>]) -> Result<()> {
        check_devices(tensors.iter().flatten().copied())
    }

    /// Checks that a mask is of type `bool`.
    pub fn check_mask(&self, name: &str, mask: &Tensor) -> Result<()> {
        ensure!(
            mask.dtype() == DType::Bool,
            "`{name}` is {}, but must be of type bool",
            mask.meta()
        );
        Ok(())
    }

    /// Checks that indices are of type `i64` or `i32`, if there are any.
    pub fn check_index(&self, name: &str, index: &Tensor) -> Result<()> {
        let fits = matches!(index.dtype(), DType::I64 | DType::I32) || index.numel() == 0;
        ensure!(fits, "`{name}` is {}, but must be of type i64 or i32", index.meta());
        Ok(())
    }

    /// The inputs' edges, if a gradient is needed.
    #[inline]
    pub fn edges<'a>(&self, inputs: impl IntoIterator<Item = &'a Tensor>) -> Option<Edges> {
        Edges::of(inputs, || Origin::current().unwrap_or(self.origin).location)
    }

    /// Runs the body of an op that has its own derivative, and gives its results as new tensors.
    pub fn untraced<T: Outputs>(&self, body: impl FnOnce() -> Result<T>) -> Result<T> {
        let _mode = GradMode::set(false);
        body().map(T::detached)
    }

    /// Runs the body of an op that has no derivative of its own, and uses those of the ops that it
    /// calls. A result may be a view of an intermediate that the caller never sees. It is then made
    /// a base, so that it owns its history.
    pub fn traced<T: Outputs>(&self, body: impl FnOnce() -> Result<T>) -> Result<T> {
        let results = body()?;
        if self.scope.is_outermost() {
            // An input that is given back has more handles than the one in `results`.
            let is_new = |result: &&Tensor| Shared::strong_count(&result.0) == 1;
            results.each().filter(is_new).for_each(Tensor::drop_private_base);
        }
        Ok(results)
    }
}

#[inline]
pub(crate) fn check_devices<'a>(mut tensors: impl Iterator<Item = &'a Tensor>) -> Result<()> {
    let Some(first) = tensors.next() else { return Ok(()) };
    let other = tensors.find(|other| other.device() != first.device());
    other.map_or(Ok(()), |other| Err(on_two_devices(first, other)))
}

#[cold]
fn on_two_devices(first: &Tensor, other: &Tensor) -> Error {
    let (here, there) = (first.device(), other.device());
    let another = if here.name() == there.name() { "another " } else { "" };
    refusal!(
        "{} is on {here} but {} is on {another}{there}: move one with `to_device`",
        first.meta(),
        other.meta()
    )
}

/// The gradient of a node's first output. It is an error for another to have one.
#[inline]
pub fn incoming(grads: &[Option<Tensor>]) -> Result<&Tensor> {
    match grads {
        [Some(first), others @ ..] if others.iter().all(Option::is_none) => Ok(first),
        _ => Err(Error::new(
            ErrorKind::Gradient,
            "only the first result of this op has a derivative: `detach` the others to use them as constants",
        )),
    }
}

/// The grad node of an op whose spec says that it lacks a derivative.
pub struct Lacking;

impl Backward<Tensor> for Lacking {
    fn apply(&self, _: &Context<'_, Tensor>, _: &[Option<Tensor>]) -> Result<Gradients<Tensor>> {
        Err(Error::new(
            ErrorKind::Gradient,
            "this op has no derivative: `detach` its result to use it as a constant",
        ))
    }

    fn saves(&self) -> bool {
        false
    }
}

/// The gradients of a node's inputs.
#[inline(always)]
pub fn gradients<const N: usize>(each: [Option<Tensor>; N]) -> Gradients<Tensor> {
    if N > 3 {
        return Gradients::from_iter(each);
    }
    let mut each = each.into_iter();
    Gradients::from_buf_and_len(std::array::from_fn(|_| each.next().flatten()), N)
}

/// Whether ops that are called now could be recorded in the grad graph. If not, a derivative can
/// work on arrays.
#[inline]
pub fn is_recording() -> bool {
    is_grad_enabled() || is_forward_enabled() && is_transforming()
}

/// Evaluates a formula if its gradient is needed.
#[inline(always)]
pub fn gradient(needed: bool, formula: impl FnOnce() -> Result<Tensor>) -> Result<Option<Tensor>> {
    needed.then(formula).transpose()
}

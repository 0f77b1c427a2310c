//! What in-place ops write, and the functional forms of reading and writing through a view.

use gradloom_kernel::{Combine, Dims, Layout, ReduceOp};
use gradloom_runtime::Array;

use super::{checks::written, create::check_countable};
use crate::{
    call::{
        arguments::{Argument, literal},
        check_devices,
    },
    error::{Result, ensure},
    generated as ops, shape,
    tensor::Tensor,
};

/// Where a view lies in its base: both their layouts over one storage.
#[derive(Clone)]
pub struct Place {
    view: Layout,
    base: Layout,
    storage: usize,
}

impl From<&Place> for Place {
    fn from(place: &Place) -> Place {
        place.clone()
    }
}

impl Place {
    pub(crate) fn of(view: &Tensor, base: &Tensor) -> Place {
        Place {
            view: view.layout().clone(),
            base: base.layout().clone(),
            storage: base.storage().value().numel(),
        }
    }

    /// A view of a row-major base.
    pub(crate) fn within(view: Layout, base: Layout) -> Place {
        Place { storage: base.numel(), view, base }
    }

    fn zeros(&self, like: &Array) -> Array {
        like.runtime().constant(0.into(), like.dtype(), &[self.storage])
    }

    /// The view's part of an array that has the base's shape.
    fn part_of(&self, array: &Array) -> Array {
        let value = match self.base.is_whole(self.storage) && array.layout.is_shaped_as(&self.base)
        {
            true => array.clone().dense().value,
            false => self.zeros(array).view(self.base.clone()).update(array.clone()),
        };
        Array { value, layout: self.view.clone() }
    }
}

pub(crate) fn read_view(input: &Array, place: &Place) -> Result<Array> {
    Ok(place.part_of(input))
}

pub(crate) fn write_view(src: &Array, input: &Array, place: &Place) -> Result<Array> {
    Ok(Array { value: place.part_of(input).update(src.clone()), layout: place.base.clone() })
}

pub(crate) fn read_view_grad(input: &Array, place: &Place) -> Result<Array> {
    let repeated: Dims = (0..place.view.rank())
        .filter(|&dim| place.view.strides()[dim] == 0 && place.view.shape()[dim] > 1)
        .collect();
    let view = repeated.iter().fold(place.view.clone(), |view, &dim| view.slice(dim, 0, 1, 1));
    let input =
        if repeated.is_empty() { input.clone() } else { input.reduce(ReduceOp::Sum, &repeated) };
    let value = if shape::may_overlap(&view) {
        check_countable(&[place.storage])?;
        let input = input.clone().cast(input.dtype().widened());
        let positions =
            input.runtime().iota(&[place.storage]).view(view.clone()).reshape(&[view.numel()]);
        place.zeros(&input).scatter(0, &positions, &input.reshape(&[view.numel()]), Combine::Add)
    } else {
        place.zeros(&input).view(view).update(input)
    };
    Ok(Array { value, layout: place.base.clone() })
}

/// `grad`, with zeros at `place`.
pub(crate) fn zero_view(grad: &Tensor, place: &Place) -> Result<Tensor> {
    ops::write_view(&literal(0).into_tensor(grad.dtype(), grad.device()), grad, place)
}

pub(crate) fn replace_values(input: &Array, src: &Array) -> Result<Array> {
    Ok(src.clone().cast(input.dtype()).broadcast(input.shape()))
}

pub(crate) fn replace(input: &Tensor, src: &Argument) -> Result<Tensor> {
    let src = ops::to_device(&written(src, input)?, input.device())?;
    ensure!(
        shape::broadcasts_to(src.shape(), input.shape()),
        "cannot broadcast {} to {}",
        src.meta(),
        input.meta()
    );
    if input.is_complex() || src.is_complex() {
        return Ok(ops::replace_values(input, &ops::cast(&src, input.dtype())?)?.marked(true));
    }
    ops::replace_values(input, &src)
}

/// Checks that a value to fill with is a number, or a tensor that could stand for one.
pub(crate) fn check_single(input: &Tensor, value: &Argument) -> Result<()> {
    let Some(value) = value.tensor() else { return Ok(()) };
    ensure!(value.ndim() == 0, "`value` is {}, but must have no dimensions", value.meta());
    check_devices([input, value].into_iter())
}

pub(crate) fn fill(input: &Tensor, value: &Argument) -> Result<Tensor> {
    check_single(input, value)?;
    replace(input, value)
}

pub(crate) fn zero(input: &Tensor) -> Result<Tensor> {
    replace(input, &literal(0))
}

//! What the autograd engine, which is generic over the tensor type, needs of [`Tensor`].

use gradloom_autograd::{GradMode, Node, Variable, is_grad_enabled};
use gradloom_kernel::{BinaryOp, Dims, ReduceOp};
use gradloom_runtime::Origin;

use crate::{
    call::{anomaly, is_recording},
    error::{Error, ErrorKind, Result},
    generated as ops, shape,
    tensor::{Tensor, history::Meta},
};

impl Variable for Tensor {
    type Meta = Meta;
    type Error = Error;

    fn accumulate(self, other: Tensor) -> Result<Tensor> {
        let is_alike = self.dtype() == other.dtype()
            && self.device() == other.device()
            && self.layout().is_shaped_as(other.layout());
        // With no origin, this is no node's work, and anomaly mode checks the sum as an op.
        if is_recording() || !is_alike || Origin::current().is_none() {
            return ops::add(self, other);
        }
        let dtype = self.dtype();
        let sum = self.into_array().into_binary(BinaryOp::Add, other.into_array());
        Ok(Tensor::from_array(sum.cast(dtype)))
    }

    /// Undoes broadcasting and promotion, for every op in this one place.
    #[inline]
    fn fit(self, input: &Meta) -> Result<Tensor> {
        let fits =
            self.dtype() == input.dtype.to_real() && self.layout().is_shaped_as(&input.layout);
        let fitted = if fits { self } else { self.summed_and_cast(input)? };
        if anomaly::is_enabled() {
            anomaly::check([&fitted])?;
        }
        Ok(fitted)
    }

    fn forward_only(&self) -> Result<Tensor> {
        let _mode = GradMode::without_reverse();
        ops::copy(self)
    }

    fn deposit(self, held: Option<&Tensor>) -> Result<Tensor> {
        let is_writable = |held: &Tensor| {
            !is_grad_enabled() && !held.requires_grad() && !shape::may_overlap(held.layout())
        };
        held.inspect(|held| held.storage().forget_if_failed());
        let sum = match held {
            Some(held) if is_writable(held) => {
                return ops::add_(held, self).map(|()| held.clone());
            }
            Some(held) => ops::add(held, self)?,
            None => match (!is_recording()).then(|| self.array().as_used_rows()).flatten() {
                Some(gathered) => return Ok(Tensor::from_array(gathered).kept_as_gradient()),
                None => ops::copy(&self)?,
            },
        };
        sum.storage().value().mark_written();
        Ok(sum.kept_as_gradient())
    }

    #[inline]
    fn within(node: &Node<Tensor>, work: impl FnOnce() -> Result<()>) -> Result<()> {
        let origin = Origin { op: node.name(), location: node.location(), is_backward: true };
        let _scope = origin.enter();
        work().map_err(|error| error.about(origin))
    }
}

impl Tensor {
    fn summed_and_cast(mut self, input: &Meta) -> Result<Tensor> {
        let wanted = input.layout.shape();
        if !self.layout().is_shaped_as(&input.layout) {
            if !shape::broadcasts_to(wanted, self.shape()) {
                return Err(Error::new(
                    ErrorKind::Gradient,
                    format_args!("a gradient of {} does not fit {input}", self.meta()),
                ));
            }
            let added = self.ndim() - wanted.len();
            let dims: Dims = (0..self.ndim())
                .filter(|&dim| dim < added || wanted[dim - added] != self.shape()[dim])
                .collect();
            self = if is_recording() || !self.dtype().is_float() {
                ops::reshape(&ops::sum(&self, &dims[..])?, wanted)?
            } else {
                let sum = self.array().reduce(ReduceOp::Sum, &dims).cast(self.dtype());
                Tensor::from_array(sum.reshape(wanted))
            };
        }
        let dtype = input.dtype.to_real();
        if self.dtype() == dtype { Ok(self) } else { ops::cast(&self, dtype) }
    }
}

//! What the autograd engine, which is generic over the tensor type, needs of [`Tensor`].

use gradloom_autograd::{GradMode, Gradients, Node, Variable, is_grad_enabled};
use gradloom_runtime::Origin;

use crate::{
    call::anomaly,
    error::{Error, ErrorKind, Result},
    generated as ops, shape,
    tensor::{Tensor, history::Meta},
};

impl Variable for Tensor {
    type Meta = Meta;
    type Error = Error;

    fn accumulate(&self, other: &Tensor) -> Result<Tensor> {
        ops::add(self, other)
    }

    /// Undoes broadcasting and promotion, for every op in this one place.
    fn fit(mut self, input: &Meta) -> Result<Tensor> {
        let wanted = input.layout.shape();
        if !self.layout().is_shaped_as(&input.layout) {
            if !shape::broadcasts_to(wanted, self.shape()) {
                return Err(Error::new(
                    ErrorKind::Gradient,
                    format_args!("a gradient of {} does not fit {input}", self.meta()),
                ));
            }
            let added = self.ndim() - wanted.len();
            let dims: Vec<_> = (0..self.ndim())
                .filter(|&dim| dim < added || wanted[dim - added] != self.shape()[dim])
                .collect();
            self = ops::reshape(&ops::sum(&self, dims)?, wanted)?;
        }
        if self.dtype() == input.dtype { Ok(self) } else { ops::cast(&self, input.dtype) }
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
            None => ops::copy(&self)?,
        };
        sum.storage().value().mark_written();
        Ok(sum.kept_as_gradient())
    }

    fn within(
        node: &Node<Tensor>,
        work: &mut dyn FnMut() -> Result<Gradients<Tensor>>,
    ) -> Result<Gradients<Tensor>> {
        let origin = Origin { op: node.name(), location: node.location(), is_backward: true };
        let _scope = origin.enter();
        let checked =
            work().and_then(|grads| anomaly::check(grads.iter().flatten()).map(|()| grads));
        checked.map_err(|error| error.about(origin))
    }
}

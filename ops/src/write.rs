//! In-place writes: what makes one illegal, and what it does to the storage and the history.

use gradloom_autograd::is_grad_enabled;
use gradloom_compiler::{Array, Batch};
use gradloom_kernel::{Combine, DType, Layout};

use crate::{
    Result, Tensor, arguments::Argument, call::Call, error::ensure, generated as ops,
    history::View, rules::write::Place, shape,
};

/// A write that has been allowed and has yet to change anything.
pub struct Write<'a> {
    call: &'a Call,
    target: &'a Tensor,
    view: Option<View>,
}

impl Call {
    /// Refuses a write to a broadcast, or to a leaf that requires a gradient.
    pub fn write<'a>(&'a self, target: &'a Tensor) -> Result<Write<'a>> {
        let overlaps = shape::may_overlap(target.layout());
        ensure!(
            !overlaps,
            "several elements of {} are one place in memory, as after `expand`: `copy` it first",
            target.meta()
        );
        let view = target.as_view();
        let base = view.as_ref().map_or(target, |view| &view.base);
        ensure!(
            !is_grad_enabled() || !base.edge().is_some_and(|edge| edge.node.is_leaf()),
            "{} is {}a leaf that requires a gradient: write to it inside `no_grad`",
            target.meta(),
            if view.is_some() { "a view of " } else { "" },
        );
        Ok(Write { call: self, target, view })
    }
}

/// The tensor as it is before the write, so that the write's own gradient can use it.
fn before(tensor: &Tensor) -> Tensor {
    let snapshot = Tensor::from_array(tensor.array());
    snapshot.set_edge(tensor.edge().filter(|_| is_grad_enabled()));
    snapshot
}

impl Write<'_> {
    /// The target as it is before the write.
    pub fn current(&self) -> Tensor {
        before(self.target)
    }

    /// An operand as it is before the write, which matters if it shares the target's storage.
    pub fn before(&self, operand: Argument) -> Argument {
        match operand {
            Argument::Tensor(tensor) if tensor.shares_storage(self.target) => {
                Argument::Tensor(before(&tensor))
            }
            other => other,
        }
    }

    /// Gives the target the elements and the history of `new`.
    pub fn commit(self, new: Tensor) -> Result<()> {
        let (target, dtype) = (self.target, self.target.dtype());
        let narrows = new.dtype().is_float() && !dtype.is_float()
            || new.dtype() != DType::Bool && dtype == DType::Bool;
        ensure!(
            new.shape() == target.shape() && !narrows,
            "the result, {}, does not fit in {}",
            new.meta(),
            target.meta()
        );
        let new = if new.dtype() == dtype { new } else { ops::cast(&new, dtype)? };
        self.call.check_numbers(std::slice::from_ref(&new))?;
        self.check_sample(&new.array())?;
        match &self.view {
            _ if !is_grad_enabled() => {}
            None => target.set_edge(new.edge()),
            Some(view) if new.requires_grad() || view.base.requires_grad() => {
                ensure!(
                    view.tracked,
                    "{} is a view made inside `no_grad`, so a write to it outside would lose gradients",
                    target.meta()
                );
                let overlaps = shape::may_overlap(view.base.layout());
                ensure!(
                    !overlaps,
                    "its base, {}, has elements that are one place in memory: `copy` that first",
                    view.base.meta()
                );
                view.base.set_edge(
                    ops::overwrite(&new, &view.base, Place::of(target, &view.base))?.edge(),
                );
            }
            Some(_) => {}
        }
        let new = new.array();
        target.storage().write(target.layout(), |old| old.update(new));
        Ok(())
    }

    /// Refuses to put what differs between the samples of a `vmap` in a tensor that outlives it.
    fn check_sample(&self, written: &Array) -> Result<()> {
        let escapes = written.value.is_symbolic() && self.target.storage().depth < Batch::depth();
        ensure!(
            !escapes,
            "{} was made outside `vmap`, so it cannot hold a value for each sample",
            self.target.meta()
        );
        Ok(())
    }

    /// Whether writing `source` would be recorded in the grad graph.
    pub(crate) fn is_tracked(&self, source: &Tensor) -> bool {
        let base = self.view.as_ref().map_or(self.target, |view| &view.base);
        is_grad_enabled() && (base.requires_grad() || source.requires_grad())
    }

    /// An untracked scatter along `dim` of `layout`, which lies over the target's storage.
    pub(crate) fn scatter(
        self,
        layout: &Layout,
        dim: usize,
        index: &Array,
        source: &Array,
    ) -> Result<()> {
        self.check_sample(index)?;
        self.check_sample(source)?;
        self.target
            .storage()
            .write(layout, |old| old.scatter(dim, index, source, Combine::Replace));
        Ok(())
    }
}

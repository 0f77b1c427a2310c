//! In-place writes: what makes one illegal, and what it does to the storage and the history.

use gradloom_autograd::{is_grad_enabled, is_transforming};
use gradloom_kernel::{Combine, DType, Layout};
use gradloom_runtime::{Array, Batch};
use parking_lot::ReentrantMutexGuard;

use crate::{
    call::{Call, arguments::Argument},
    error::{Result, ensure},
    generated as ops,
    rules::write::Place,
    shape,
    tensor::running_statistics::join_step_by_hand,
    tensor::{
        Tensor,
        history::{History, View},
    },
};

/// A write that has passed its checks but has changed nothing yet. It holds the storage's writer
/// lock, so no other thread's write is lost between reading the old elements and storing the new
/// ones.
pub struct Write<'a> {
    call: &'a Call,
    target: &'a Tensor,
    view: Option<View>,
    _writer_lock: ReentrantMutexGuard<'a, ()>,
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
        let _writer_lock = target.storage().lock_for_writing()?;
        let view = target.as_view();
        let base = view.as_ref().map_or(target, |view| &view.base);
        ensure!(
            !is_grad_enabled() || !base.edge().is_some_and(|edge| edge.node.is_leaf()),
            "{} is {}a leaf that requires a gradient: write to it inside `no_grad`",
            target.meta(),
            if view.is_some() { "a view of " } else { "" },
        );
        Ok(Write { call: self, target, view, _writer_lock })
    }
}

impl Write<'_> {
    /// The target as it is before the write.
    pub fn current(&self) -> Tensor {
        self.target.before_write()
    }

    /// An operand as it is before the write, which matters if it shares the target's storage.
    pub fn before(&self, operand: Argument) -> Argument {
        match operand {
            Argument::Tensor(tensor) if tensor.shares_storage(self.target) => {
                Argument::Tensor(tensor.before_write())
            }
            other => other,
        }
    }

    /// Gives the target the elements and the history of `new`.
    pub fn commit(self, new: Tensor) -> Result<()> {
        let (target, dtype) = (self.target, self.target.dtype());
        let narrows = new.is_differentiable() && !target.is_differentiable()
            || new.is_complex() && !target.is_complex()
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
        if self.is_tracked(&new) {
            self.record(&new)?;
        }
        let new = new.array();
        target.storage().write(target.layout(), |old| old.update(new));
        join_step_by_hand(target);
        Ok(())
    }

    /// Records the write in the grad graph, by giving the target, or its base if it is a view, a
    /// new history.
    fn record(&self, new: &Tensor) -> Result<()> {
        let Some(view) = &self.view else { return self.target.take_history(new) };
        let base = &view.base;
        ensure!(
            view.is_tracked()
                || !is_grad_enabled()
                || !new.requires_grad() && !base.requires_grad(),
            "{} is a view made inside `no_grad`, so a write to it outside would lose gradients",
            self.target.meta()
        );
        ensure!(
            !shape::may_overlap(base.layout()),
            "its base, {}, has elements that are one place in memory: `copy` that first",
            base.meta()
        );
        base.take_history(&ops::write_view(new, base, Place::of(self.target, base))?)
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
        source.is_recorded() || base.is_recorded()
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

impl Tensor {
    /// A row-major [snapshot](Tensor::snapshot), which a write and its gradient use as the old elements.
    /// It has a history only if the write may be recorded.
    fn before_write(&self) -> Tensor {
        let array = self.array().dense();
        let is_recording = is_grad_enabled() || is_transforming();
        Tensor::with_new_storage(
            array,
            if is_recording { self.own_history() } else { History::default() },
        )
        .marked(self.is_complex())
    }

    /// This view's elements, read from `base` by an op, so that their history follows from the base's.
    pub(crate) fn read_from_base(&self, base: &Tensor) -> Tensor {
        // Within a call, so that anomaly mode does not take `read_view` for the user's op.
        let _call = Call::enter("view");
        ops::read_view(base, Place::of(self, base)).expect("it lies in its base")
    }

    /// Gives this tensor the history of `new`, which is written to it. Inside `no_grad`, only the
    /// tangent changes.
    fn take_history(&self, new: &Tensor) -> Result<()> {
        if is_grad_enabled() {
            self.set_edge(new.recorded_edge());
        } else {
            let tangent = ops::replace_values(self, new)?.own_history().tangent;
            self.history().tangent = tangent;
        }
        Ok(())
    }
}

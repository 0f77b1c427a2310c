//! What a tensor offers of reverse mode: `backward`, its kept gradient, its hooks and its graph.

use std::{fmt, sync::Arc};

use gradloom_autograd::Graph;
use gradloom_kernel::Shared;

use super::{BackwardOptions, backward, pass::no_history};
use crate::{
    call::{arguments::OptionalTensor, autocast::autocast},
    error::{Error, ErrorKind, Result, ensure, or_panic},
    tensor::{
        Tensor,
        history::{Edge, modes::is_transposing},
    },
};

/// Removes a hook on request. Dropping it leaves the hook in place.
pub struct HookHandle(gradloom_autograd::HookHandle<Tensor>);

impl HookHandle {
    /// Removes the hook.
    pub fn remove(self) {
        self.0.remove();
    }

    /// Whether dropping this one handle to a tensor would drop the hook, as a garbage collector must know.
    #[doc(hidden)]
    pub fn is_held_only_by(&self, tensor: &Tensor) -> bool {
        Shared::strong_count(&tensor.0) == 1
            && tensor.0.history.lock().edge.as_ref().is_some_and(|it| self.0.is_held_only_by(it))
    }
}

/// The grad nodes behind a tensor. It prints one a line, with the line of its forward call.
pub struct GradGraph(Graph<Tensor>);

impl GradGraph {
    /// The graph in Graphviz's language.
    pub fn dot(&self) -> String {
        self.0.dot()
    }
}

impl fmt::Display for GradGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Tensor {
    /// [`backward`] for one output that has one element.
    pub fn try_backward(&self) -> Result<()> {
        backward([self], BackwardOptions::new())
    }

    /// [`try_backward`](Tensor::try_backward), which panics on an error.
    #[track_caller]
    pub fn backward(&self) {
        or_panic(self.try_backward());
    }

    /// [`backward`] for one output, which panics on an error.
    #[track_caller]
    pub fn backward_with(&self, options: BackwardOptions) {
        or_panic(backward([self], options));
    }

    /// The sum of the gradients that `backward` has computed for this leaf.
    pub fn grad(&self) -> Option<Tensor> {
        let edge = self.grad_edge()?;
        let grad = edge.grad()?.seen_as(self.is_complex());
        if (grad.dtype(), grad.device()) == (self.dtype(), self.device()) {
            return Some(grad);
        }
        // The forward pass was recorded before the tensor was cast or moved.
        let grad = grad.to_device(self.device()).cast(self.dtype()).kept_as_gradient();
        edge.replace_grad(Some(grad.seen_as(false)));
        Some(grad)
    }

    fn required_edge(&self, call: &str) -> Result<Edge> {
        self.edge().ok_or_else(|| no_history("the tensor", self).about(call))
    }

    /// Replaces the kept gradient, or with `None` forgets it. The tensor must need a gradient, and
    /// agree with this one in shape, type and device.
    pub fn try_set_grad(&self, grad: impl OptionalTensor) -> Result<()> {
        let Some(grad) = grad.tensor() else {
            drop(self.grad_edge().map(|edge| edge.replace_grad(None)));
            return Ok(());
        };
        let fits = (grad.shape(), grad.dtype(), grad.device())
            == (self.shape(), self.dtype(), self.device());
        ensure!(
            fits,
            "set_grad: the gradient of {} on {} cannot be {} on {}",
            self.meta(),
            self.device(),
            grad.meta(),
            grad.device()
        );
        self.required_edge("set_grad")?.replace_grad(Some(grad.seen_as(false).kept_as_gradient()));
        Ok(())
    }

    /// [`try_set_grad`](Tensor::try_set_grad), which panics on an error.
    #[track_caller]
    pub fn set_grad(&self, grad: impl OptionalTensor) {
        or_panic(self.try_set_grad(grad));
    }

    /// Makes `backward` keep this tensor's gradient, as it does a leaf's.
    pub fn try_retain_grad(&self) -> Result<()> {
        ensure!(
            !self.array().value.is_symbolic(),
            "retain_grad: {} cannot hold a gradient for each sample of a `vmap`: use `grad`",
            self.meta()
        );
        self.required_edge("retain_grad").map(|edge| edge.set_keeps_grad(true))
    }

    /// [`try_retain_grad`](Tensor::try_retain_grad), which panics on an error.
    #[track_caller]
    pub fn retain_grad(&self) {
        or_panic(self.try_retain_grad());
    }

    /// Calls `hook` with this tensor's gradient whenever a pass has completed it. If the hook gives a
    /// tensor, that goes on in the gradient's place.
    #[track_caller]
    pub fn register_hook(
        &self,
        hook: impl Fn(&Tensor) -> Option<Tensor> + Send + Sync + 'static,
    ) -> HookHandle {
        or_panic(self.register_fallible_hook(move |grad| Ok(hook(grad))))
    }

    /// [`register_hook`](Tensor::register_hook) for a hook whose error ends the pass.
    #[doc(hidden)]
    pub fn register_fallible_hook(
        &self,
        hook: impl Fn(&Tensor) -> Result<Option<Tensor>> + Send + Sync + 'static,
    ) -> Result<HookHandle> {
        let edge = self.required_edge("register_hook")?;
        let is_complex = self.is_complex();
        Ok(HookHandle(edge.add_hook(Arc::new(move |grad: &Tensor| {
            let grad = grad.seen_as(is_complex);
            match (!is_transposing())
                .then(|| autocast(None, || hook(&grad.copy())))
                .transpose()?
                .flatten()
            {
                Some(new)
                    if (new.shape(), new.dtype(), new.device())
                        != (grad.shape(), grad.dtype(), grad.device()) =>
                {
                    Err(Error::new(
                        ErrorKind::Gradient,
                        format_args!("a hook gave {} in the place of {}", new.meta(), grad.meta()),
                    ))
                }
                replacement => Ok(replacement.map(|it| it.snapshot().marked(false))),
            }
        }))))
    }

    /// The grad nodes that this tensor follows from.
    pub fn grad_graph(&self) -> GradGraph {
        GradGraph(Graph::behind(&self.edge(), |node| !node.is_forward_only()))
    }
}

impl fmt::Debug for HookHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HookHandle").finish_non_exhaustive()
    }
}

impl fmt::Debug for GradGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

//! Reverse mode as users call it: `backward`, `grad`, kept gradients and hooks.

use std::{fmt, sync::Arc};

use gradloom_autograd::{GradMode, Graph, Pass};
use gradloom_compiler::Batch;

use super::transforms::is_transposing;
use crate::{
    Error, ErrorKind, OptionalTensor, Result, Tensor, Tensors, autocast,
    call::check_devices,
    error::{ensure, or_panic, refusal},
    generated as ops,
    history::Edge,
};

/// The rare parameters of [`backward`] and [`grad_with`].
#[derive(Clone, Debug, Default)]
pub struct BackwardOptions {
    grads: Option<Vec<Tensor>>,
    retain_graph: Option<bool>,
    create_graph: bool,
}

impl BackwardOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The gradient of each output. Without them, each output must have one element.
    #[must_use]
    pub fn grads(mut self, grads: impl Tensors) -> Self {
        self.grads = Some(grads.tensors());
        self
    }

    /// Keeps the tensors that ops saved, for another pass. By default it follows `create_graph`.
    #[must_use]
    pub fn retain_graph(mut self, retain_graph: bool) -> Self {
        self.retain_graph = Some(retain_graph);
        self
    }

    /// Records the pass, so that the gradients can be differentiated in turn.
    #[must_use]
    pub fn create_graph(mut self, create_graph: bool) -> Self {
        self.create_graph = create_graph;
        self
    }

    fn pass(&self) -> Pass {
        Pass {
            retain_graph: self.retain_graph.unwrap_or(self.create_graph),
            create_graph: self.create_graph,
            horizon: None,
        }
    }

    /// The edge and the gradient of each output that has a history.
    fn roots(&self, outputs: &[Tensor]) -> Result<Vec<(Edge, Tensor)>> {
        let given = self.grads.as_ref().map_or(outputs.len(), Vec::len);
        ensure!(
            given == outputs.len(),
            "there are {} outputs but {given} gradients",
            outputs.len()
        );
        let (_mode, mut roots) = (GradMode::set(self.create_graph), Vec::new());
        for (position, output) in outputs.iter().enumerate() {
            let grad = match &self.grads {
                Some(grads) => grads[position].clone(),
                None => {
                    ensure!(
                        output.numel() == 1,
                        "{} is not one number: reduce it, or give its gradient",
                        output.meta()
                    );
                    ops::ones_like(output)?
                }
            };
            ensure!(
                grad.shape() == output.shape(),
                "the gradient of {} cannot be {}",
                output.meta(),
                grad.meta()
            );
            check_devices([output, &grad].into_iter())?;
            if let Some(edge) = output.edge() {
                // It may be the `grad()` of a leaf, which the pass adds to in place.
                roots.push((edge, ops::cast(&grad, output.dtype())?.snapshot()));
            }
        }
        Ok(roots)
    }
}

fn no_history(what: &str, tensor: &Tensor) -> Error {
    let cause = "it follows from no tensor that does, or was made inside `no_grad`";
    Error::new(
        ErrorKind::Gradient,
        format_args!("{what}, {}, does not require a gradient: {cause}", tensor.meta()),
    )
}

/// Adds the gradient of `outputs` to the [`grad`](Tensor::grad) of every leaf that they follow from.
/// On an error no leaf has changed.
pub fn backward(outputs: impl Tensors, options: BackwardOptions) -> Result<()> {
    let outputs = outputs.tensors();
    if Batch::depth() > 0 {
        return Err(refusal!(
            "a leaf cannot hold a gradient for each sample of a `vmap`: use `grad`"
        )
        .about("backward"));
    }
    let roots = options.roots(&outputs).map_err(|error| error.about("backward"))?;
    if let Some(constant) = outputs.iter().find(|output| !output.requires_grad()) {
        return Err(no_history("the output", constant).about("backward"));
    }
    gradloom_autograd::backward(roots, options.pass())?;
    outputs.iter().for_each(|output| output.device().0.pause());
    Ok(())
}

/// The gradient of `outputs`, each one number, with respect to each of `inputs`. It runs only the
/// nodes that lead to those, and changes no leaf. An input that has no effect gets zeros.
pub fn grad(outputs: impl Tensors, inputs: impl Tensors) -> Result<Vec<Tensor>> {
    grad_with(outputs, inputs, BackwardOptions::new())
}

/// [`grad`], with options.
pub fn grad_with(
    outputs: impl Tensors,
    inputs: impl Tensors,
    options: BackwardOptions,
) -> Result<Vec<Tensor>> {
    let (roots, inputs) =
        (options.roots(&outputs.tensors()).map_err(|error| error.about("grad"))?, inputs.tensors());
    let edges = inputs
        .iter()
        .map(|input| input.edge().ok_or_else(|| no_history("an input", input).about("grad")));
    let grads =
        gradloom_autograd::grad(roots, &edges.collect::<Result<Vec<_>>>()?, options.pass())?;
    let _mode = GradMode::set(options.create_graph);
    // Each is a new tensor, since a gradient may be a broadcast or the very one that another input
    // gets. One that is a constant is tied to its input, so that it too can be differentiated.
    let finish = |(grad, input): (Option<Tensor>, &Tensor)| match grad {
        Some(grad) if grad.requires_grad() => ops::copy(&grad),
        Some(grad) => ops::supplant(input, &grad),
        None => ops::supplant(input, &ops::zeros_like(input)?),
    };
    grads.into_iter().zip(&inputs).map(finish).collect()
}

/// Removes a hook on request. Dropping it leaves the hook in place.
pub struct HookHandle(gradloom_autograd::HookHandle<Tensor>);

impl HookHandle {
    /// Removes the hook.
    pub fn remove(self) {
        self.0.remove();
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
        self.grad_edge()?.grad()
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
        self.required_edge("set_grad")?.replace_grad(Some(grad.kept_as_gradient()));
        Ok(())
    }

    /// [`try_set_grad`](Tensor::try_set_grad), which panics on an error.
    #[track_caller]
    pub fn set_grad(&self, grad: impl OptionalTensor) {
        or_panic(self.try_set_grad(grad));
    }

    /// Makes `backward` keep this tensor's gradient, as it does a leaf's.
    pub fn try_retain_grad(&self) -> Result<()> {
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
        let edge = or_panic(self.required_edge("register_hook"));
        HookHandle(edge.add_hook(Arc::new(move |grad: &Tensor| {
            match (!is_transposing()).then(|| autocast(None, || hook(&grad.copy()))).flatten() {
                Some(new)
                    if (new.shape(), new.dtype(), new.device())
                        != (grad.shape(), grad.dtype(), grad.device()) =>
                {
                    Err(Error::new(
                        ErrorKind::Gradient,
                        format_args!("a hook gave {} in the place of {}", new.meta(), grad.meta()),
                    ))
                }
                replacement => Ok(replacement.as_ref().map(Tensor::snapshot)),
            }
        })))
    }

    /// The grad nodes that this tensor follows from.
    pub fn grad_graph(&self) -> GradGraph {
        GradGraph(Graph::since(self.edge().iter(), 0))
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

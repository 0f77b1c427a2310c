//! Backward passes as users ask for them: `backward` and `grad`, and what each refuses.

use gradloom_autograd::{GradMode, Input, Pass, Paths, is_transforming};
use gradloom_runtime::{Batch, end_backward};

use super::nodes::SourceLink;
use crate::{
    call::{arguments::Tensors, check_devices},
    error::{Error, ErrorKind, Result, ensure, refusal},
    generated as ops,
    tensor::{Tensor, history::Edge},
};

/// The rare parameters of [`backward`] and [`grad_with`].
#[derive(Clone, Debug, Default)]
pub struct BackwardOptions {
    grads: Option<Vec<Tensor>>,
    retain_graph: Option<bool>,
    create_graph: bool,
    allow_unused: bool,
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

    /// Makes [`grad_with`] give zeros for an input that the outputs were not computed from, which
    /// is otherwise an error.
    #[must_use]
    pub fn allow_unused(mut self, allow_unused: bool) -> Self {
        self.allow_unused = allow_unused;
        self
    }
}

/// Where a pass starts: the edge and the gradient of each output that has a history.
pub(super) struct Roots<'a> {
    roots: Vec<(Edge, Tensor)>,
    options: &'a BackwardOptions,
    is_forward: bool,
}

impl<'a> Roots<'a> {
    /// The roots of one of the two passes that make up forward mode.
    pub fn forward(outputs: &[Tensor], options: &'a BackwardOptions) -> Result<Roots<'a>> {
        Roots::new(outputs, options, true).map_err(|error| error.about("jvp"))
    }

    /// The roots of a pass whose every output must have a history.
    fn required(outputs: &[Tensor], options: &'a BackwardOptions) -> Result<Roots<'a>> {
        let roots = Roots::new(outputs, options, false)?;
        match outputs.iter().find(|output| !output.requires_grad()) {
            Some(constant) => Err(no_history("the output", constant)),
            None => Ok(roots),
        }
    }

    fn new(outputs: &[Tensor], options: &'a BackwardOptions, is_forward: bool) -> Result<Self> {
        let given = options.grads.as_ref().map_or(outputs.len(), Vec::len);
        ensure!(
            given == outputs.len(),
            "there are {} outputs but {given} gradients",
            outputs.len()
        );
        let _mode = GradMode::set(options.create_graph || is_transforming());
        let mut roots = Vec::new();
        for (position, output) in outputs.iter().enumerate() {
            let grad = match &options.grads {
                Some(grads) => grads[position].clone(),
                None => {
                    ensure!(
                        output.numel() == 1,
                        "{} is not one number: reduce it, or give its gradient",
                        output.meta()
                    );
                    ensure!(
                        !output.is_complex(),
                        "{} is complex: take its `real` or `abs`, or give its gradient",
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
            if !options.create_graph {
                [output, &grad].into_iter().for_each(Tensor::report_cut);
            }
            if let Some(edge) = if is_forward { output.forward_edge() } else { output.edge() } {
                // It may be the `grad()` of a leaf, which the pass adds to in place.
                roots.push((edge, ops::cast(&grad, output.dtype())?.snapshot().marked(false)));
            }
        }
        Ok(Roots { roots, options, is_forward })
    }

    /// A running `jvp` that the roots follow from needs the pass to be recorded, asked for or not.
    fn pass(&self) -> Pass {
        let BackwardOptions { retain_graph, create_graph, .. } = *self.options;
        let has_tangent =
            self.roots.iter().any(|(edge, grad)| edge.node.has_tangent() || grad.has_tangent());
        Pass {
            retain_graph: retain_graph.unwrap_or(create_graph) || has_tangent,
            create_graph: create_graph || has_tangent,
            is_forward: self.is_forward,
        }
    }

    /// The mode in which the gradients are handed over.
    fn mode(&self) -> GradMode {
        if self.options.create_graph { GradMode::set(true) } else { GradMode::without_reverse() }
    }

    /// The gradient of each input.
    pub fn gradients(self, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        let edge = |it: &Tensor| it.edge().ok_or_else(|| no_history("an input", it).about("grad"));
        let edges = inputs.iter().map(edge).collect::<Result<Vec<_>>>()?;
        let paths = Paths::new(&self.roots, &edges, self.pass(), |_| true);
        if !self.options.allow_unused
            && let Some(position) = edges.iter().position(|edge| !paths.reaches(edge))
        {
            return Err(unused(position, &inputs[position]).about("grad"));
        }
        let _mode = self.mode();
        let link =
            SourceLink::to(self.options.create_graph.then(|| paths.ends()).into_iter().flatten());
        // Each is a new tensor, since a gradient may be a broadcast or the very one that another input
        // gets. One that is a constant has a derivative of zero by its input, even for `backward`.
        let finish = |(grad, input): (Option<Tensor>, &Tensor)| {
            let grad = grad.map_or_else(|| ops::zeros_like(&input.seen_as(false)), Ok)?;
            let own = match self.options.create_graph && !grad.requires_grad() {
                true => link.attach_to(&ops::replace_values(input, &grad)?),
                false => link.attach_to(&grad),
            };
            Ok(own?.marked(input.is_complex()))
        };
        paths.gradients(self.roots)?.into_iter().zip(inputs).map(finish).collect()
    }
}

pub(super) fn no_history(what: &str, tensor: &Tensor) -> Error {
    let cause = "it follows from no tensor that does, was made inside `no_grad`, or is a gradient \
                 from a pass without `create_graph`";
    Error::new(
        ErrorKind::Gradient,
        format_args!("{what}, {}, does not require a gradient: {cause}", tensor.meta()),
    )
}

/// The error for an input that the outputs were not computed from, with the likeliest reason.
fn unused(position: usize, input: &Tensor) -> Error {
    let reason = if input.array().value.is_symbolic() && Batch::depth() == 0 {
        "it stands for one sample of a `vmap`, so call `grad` inside that"
    } else if input.version() > 0 && !input.is_leaf() {
        "it has been written in place, so if they used its earlier elements, write to a `copy` instead"
    } else if input.as_view().is_some() {
        "it is a view, so if they used its base, take the same view of the base's gradient"
    } else {
        "look for a `detach`, a `no_grad` or a pass without `create_graph` between them"
    };
    let cause = format_args!(
        "the outputs were not computed from input {position}, {}: {reason}. \
         `allow_unused` gives zeros for an input that has no effect",
        input.meta()
    );
    Error::new(ErrorKind::Gradient, cause)
}

/// Adds the gradient of `outputs` to the [`grad`](Tensor::grad) of every leaf that they follow from.
/// On an error no leaf has changed.
pub fn backward(outputs: impl Tensors, options: BackwardOptions) -> Result<()> {
    let outputs = outputs.tensors();
    // A sample may also have left its `vmap`, or be in the hands of another thread.
    let is_sample = |tensor: &Tensor| tensor.storage().value().is_symbolic();
    if Batch::depth() > 0 || outputs.iter().any(is_sample) {
        return Err(refusal!(
            "a leaf cannot hold a gradient for each sample of a `vmap`: use `grad`"
        )
        .about("backward"));
    }
    let roots = Roots::required(&outputs, &options).map_err(|error| error.about("backward"))?;
    let (pass, _mode) = (roots.pass(), roots.mode());
    let mut kept = gradloom_autograd::backward(roots.roots, pass)?;
    if options.create_graph {
        let end =
            |(edge, grad): &(Edge, Tensor)| Input { edge: Some(edge.clone()), meta: grad.meta() };
        // Not to an intermediate, which would then be kept alive by its own gradient.
        let leaves = kept.iter().filter(|(edge, _)| edge.node.is_leaf());
        let link = SourceLink::to(&Vec::from_iter(leaves.map(end)));
        kept.iter_mut()
            .try_for_each(|(_, grad)| link.attach_to(grad).map(|bound| *grad = bound))?;
    }
    let deposit = |(edge, grad): (Edge, Tensor)| edge.deposit(grad).map(|()| edge.grad());
    let held = kept.into_iter().map(deposit).collect::<Result<Vec<_>>>()?;
    finish(&outputs, held.iter().flatten());
    outputs.iter().for_each(|output| output.device().0.flush_if_near_limit());
    Ok(())
}

/// The gradient of `outputs`, each one number, with respect to each of `inputs`. It runs only the
/// nodes that lead to those, and changes no leaf. It is an error if an output has no history, or if
/// the outputs were not computed from an input as it is now.
pub fn grad(outputs: impl Tensors, inputs: impl Tensors) -> Result<Vec<Tensor>> {
    grad_with(outputs, inputs, BackwardOptions::new())
}

/// [`grad`], with options.
pub fn grad_with(
    outputs: impl Tensors,
    inputs: impl Tensors,
    options: BackwardOptions,
) -> Result<Vec<Tensor>> {
    let outputs = outputs.tensors();
    let roots = Roots::required(&outputs, &options).map_err(|it| it.about("grad"))?;
    let grads = roots.gradients(&inputs.tensors())?;
    if Batch::depth() == 0 {
        finish(&outputs, &grads);
    }
    Ok(grads)
}

/// Tells the devices that these gradients come from one backward pass, so that a fault anywhere in
/// it skips the updates that use them.
fn finish<'a>(outputs: &[Tensor], grads: impl IntoIterator<Item = &'a Tensor>) {
    let value = |tensor: &Tensor| tensor.storage().value();
    let grads = Vec::from_iter(grads.into_iter().map(value));
    end_backward(&Vec::from_iter(outputs.iter().map(value)), &grads);
}

/// [`grad_with`] for the results of a function, any of which may be a constant or ignore an argument.
pub(crate) fn grad_or_zeros(
    outputs: impl Tensors,
    inputs: impl Tensors,
    options: BackwardOptions,
) -> Result<Vec<Tensor>> {
    let options = options.allow_unused(true);
    let roots = Roots::new(&outputs.tensors(), &options, false).map_err(|it| it.about("grad"))?;
    roots.gradients(&inputs.tensors())
}

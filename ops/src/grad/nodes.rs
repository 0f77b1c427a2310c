//! Grad nodes that no op makes: they pass a gradient on as it is, or refuse it.

use std::panic::Location;

use gradloom_autograd::{
    Backward, Context, GradMode, Gradients, Input, Marks, Node, Transform, rule,
};

use crate::{
    call::{
        edges::{Edges, Inputs},
        incoming,
    },
    error::{Error, ErrorKind, Result},
    generated as ops,
    tensor::{Tensor, history::Edge},
};

/// Hands the gradient to the first input. The rest get none.
struct ToFirst;

impl Backward<Tensor> for ToFirst {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let mut results = Gradients::from_elem(None, context.node().inputs().len());
        results[0] = grads[0].clone();
        Ok(results)
    }

    fn saves(&self) -> bool {
        false
    }
}

/// A write inside `no_grad`. Reverse mode goes on to the first input, which is the tensor before the
/// write, and forward mode to the second, which is what was written.
struct NoGradWrite;

impl Backward<Tensor> for NoGradWrite {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        if !context.is_forward() {
            return ToFirst.apply(context, grads);
        }
        let grad = incoming(grads)?;
        let branches = [ops::zeros_like(grad)?, Tensor::from_array(grad.array())];
        if let Some(edges) = Edges::of([grad], || context.node().location()) {
            edges.connect_all("NoGradWrite", rule(TangentWrite), &branches);
        }
        Ok(branches.into_iter().map(Some).collect())
    }

    fn saves(&self) -> bool {
        false
    }
}

/// The same write as it acts on the tangents in `jvp`: the result has the new elements and the old
/// history.
struct TangentWrite;

impl Backward<Tensor> for TangentWrite {
    fn apply(
        &self,
        _: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let zeros = ops::zeros_like(grads.iter().flatten().next().expect("one is present"))?;
        let [old, new] = [0, 1].map(|branch| grads[branch].as_ref().unwrap_or(&zeros));
        let (tangent, _mode) = (ops::copy(old)?, GradMode::without_reverse());
        ops::copy_(&tangent, new)?;
        Ok(Gradients::from_iter([Some(tangent)]))
    }

    fn saves(&self) -> bool {
        false
    }
}

/// Fails with this message, where a derivative was not recorded. Taking it for zero would silently
/// give a wrong gradient.
struct UnknownDerivative(&'static str);

impl Backward<Tensor> for UnknownDerivative {
    fn apply(&self, _: &Context<'_, Tensor>, _: &[Option<Tensor>]) -> Result<Gradients<Tensor>> {
        Err(Error::new(ErrorKind::Gradient, self.0))
    }

    fn saves(&self) -> bool {
        false
    }
}

fn edge(
    name: &'static str,
    location: &'static Location<'static>,
    inputs: Inputs,
    backward: impl Backward<Tensor> + 'static,
    marks: Marks,
) -> Edge {
    let node = Node::new(name, location, inputs, 1, Some(rule(backward)), Some(marks.into()));
    Edge { node, output: 0 }
}

fn input(edge: Option<Edge>, tensor: &Tensor) -> Input<Tensor> {
    Input { edge, meta: tensor.meta() }
}

fn copied<'a>(inputs: impl IntoIterator<Item = &'a Input<Tensor>>) -> Inputs {
    inputs.into_iter().map(|it| Input { edge: it.edge.clone(), meta: it.meta.clone() }).collect()
}

/// The history of an argument of `transform`, which stands for this one use of `tensor`.
pub(super) fn argument(
    transform: &Transform,
    tensor: &Tensor,
    location: &'static Location<'static>,
) -> Edge {
    let inputs = Inputs::from_iter([input(tensor.recorded_edge(), tensor)]);
    edge("Argument", location, inputs, ToFirst, transform.argument())
}

impl Tensor {
    /// One edge for a tensor whose history differs between reverse and forward mode.
    pub(crate) fn forked_edge(&self, reverse: Edge, forward: Edge) -> Edge {
        let location = forward.node.location();
        let inputs = [reverse, forward].map(|edge| input(Some(edge), self)).into();
        edge("NoGradWrite", location, inputs, NoGradWrite, Marks::default())
    }

    /// The edge of a view of this tensor that was made inside `no_grad`, after a write has replaced
    /// this tensor's history with `written`. Backward through it is an error.
    pub(crate) fn cut_view_edge(&self, written: &Edge) -> Edge {
        let cause = "a view that was made inside `no_grad` is used after its base was written here with \
                     gradients: make the view outside `no_grad`, or `detach` it to use it as a constant";
        let inputs = Inputs::from_iter([input(Some(written.clone()), self)]);
        edge(
            "ViewBackward",
            written.node.location(),
            inputs,
            UnknownDerivative(cause),
            Marks::default(),
        )
    }
}

/// The history of a tensor that depends on the inputs of `node` in a way that was not recorded.
pub(super) fn unknown(node: &Node<Tensor>, cause: &'static str) -> Edge {
    edge(
        node.name(),
        node.location(),
        copied(node.inputs()),
        UnknownDerivative(cause),
        Marks::default(),
    )
}

/// Links the gradients of a `create_graph` pass to every tensor that the pass's outputs were
/// computed from. A second `grad` can then tell a true zero, such as the second derivative of
/// `relu`, from an input that was never used, which is an error.
pub(super) struct SourceLink(Option<Edge>);

impl SourceLink {
    pub fn to<'a>(ends: impl IntoIterator<Item = &'a Input<Tensor>>) -> SourceLink {
        let ends = copied(ends);
        let first = ends.iter().find_map(|end| Some(end.edge.as_ref()?.node.location()));
        SourceLink(first.map(|location| edge("Sources", location, ends, ToFirst, Marks::default())))
    }

    /// A copy of `grad` that has the link too.
    pub fn attach_to(&self, grad: &Tensor) -> Result<Tensor> {
        let Some(sources) = &self.0 else { return ops::copy(grad) };
        let inputs = [grad.recorded_edge(), Some(sources.clone())].map(|edge| input(edge, grad));
        let bound = Tensor::from_array(grad.array());
        if let Some(edges) = Edges::new(sources.node.location(), inputs.into()) {
            edges.connect("GradBackward", ToFirst, [&bound]);
        }
        Ok(bound)
    }
}

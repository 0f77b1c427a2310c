//! Functions whose derivative the user writes.

use gradloom_autograd::{Backward, Context, GradMode, Gradients, Graph, Node, is_grad_enabled};
use gradloom_kernel::DType;

use super::{linearity, nodes};
use crate::{
    call::{
        Call,
        arguments::Tensors,
        saved::{Role, Saved},
    },
    device::Device,
    error::{Error, ErrorKind, Result, ensure},
    generated as ops,
    tensor::{
        Tensor,
        history::{Edge, modes::is_transposing, unrecorded},
    },
};

/// A function with a derivative of its own.
///
/// ```
/// # use gradloom_ops::{Result, Tensor, grad::Function};
/// /// Rounds towards the sign, and lets the gradient straight through where the input is small.
/// struct Binarize;
///
/// impl Function for Binarize {
///     fn forward(&self, inputs: &[Tensor], saved: &mut Vec<Tensor>) -> Result<Vec<Tensor>> {
///         saved.push(inputs[0].clone());
///         Ok(vec![inputs[0].sign()])
///     }
///
///     fn backward(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
///         Ok(vec![Some(grads[0].where_cond(&saved[0].abs().le(1), 0))])
///     }
/// }
///
/// let x = Tensor::from_slice(&[0.5f32, -2.0], 2).requires_grad_(true);
/// Binarize.apply([&x])?[0].sum(..).backward();
/// assert_eq!(x.grad().unwrap().to_vec::<f32>(), [1.0, 0.0]);
/// # Ok::<(), gradloom_ops::Error>(())
/// ```
pub trait Function: Send + Sync + Sized + 'static {
    /// Computes the results, with gradients off, and pushes to `saved` what `backward` needs.
    /// For second derivatives, save only inputs and results.
    fn forward(&self, inputs: &[Tensor], saved: &mut Vec<Tensor>) -> Result<Vec<Tensor>>;

    /// The gradient of each input, given that of each result. `None` stands for zeros.
    /// [`jvp`](super::jvp) needs it to be linear in `grads`, and calls it twice more to check that.
    fn backward(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>>;

    /// Its name in messages and in `grad_fn`.
    #[doc(hidden)]
    fn function_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    /// Calls the function. The results are new tensors, and the inputs may not be written in place.
    #[track_caller]
    fn apply(self, inputs: impl Tensors) -> Result<Vec<Tensor>> {
        let call = Call::enter(self.function_name());
        call.finish(forward(&call, self, &inputs.tensors()))
    }
}

fn forward<F: Function>(call: &Call, function: F, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
    let versions = || inputs.iter().map(Tensor::version).collect::<Vec<_>>();
    let (edges, before, mut saved) = (call.edges(inputs), versions(), Vec::new());
    let given = {
        let _mode = GradMode::set(false);
        function.forward(inputs, &mut saved)?
    };
    ensure!(versions() == before, "its `forward` wrote to an input in place");
    let renew = |result: &Tensor| Tensor::from_array(result.array()).marked(result.is_complex());
    let results: Vec<_> = given.iter().map(renew).collect();
    if let Some(mut edges) = edges {
        edges.depend_on(&saved);
        let save = |tensor: &Tensor| {
            let among = |tensors: &[Tensor]| tensors.iter().position(|other| other.is(tensor));
            match (among(inputs), among(&given)) {
                (Some(input), _) => (Saved::new(tensor, Role::Input(input)), false),
                (_, Some(output)) if tensor.is_differentiable() => {
                    (Saved::new(&results[output], Role::Output(output)), false)
                }
                _ => (Saved::new(tensor, Role::Other), tensor.is_differentiable()),
            }
        };
        let name = function.function_name();
        let rule = FunctionBackward {
            function,
            saved: saved.iter().map(save).collect(),
            saved_types: saved.iter().map(Tensor::dtype).collect(),
            zeros: results.iter().map(|result| result.zeros_like()).collect(),
            devices: inputs.iter().map(|input| input.device().clone()).collect(),
            input_types: inputs.iter().map(Tensor::dtype).collect(),
        };
        edges.connect_all(name, gradloom_autograd::rule(rule), &results);
    }
    Ok(results)
}

struct FunctionBackward<F> {
    function: F,
    /// With each, whether it is an intermediate, whose own derivative nobody knows.
    saved: Vec<(Saved, bool)>,
    saved_types: Vec<DType>,
    /// The gradient of each result that has none. They take no memory.
    zeros: Vec<Tensor>,
    /// The device of each input.
    devices: Vec<Device>,
    input_types: Vec<DType>,
}

const SAVED_INTERMEDIATE: &str = "it has no second derivative, since it saved a tensor that is \
                                  neither an input nor a result";

const UNRECORDED: &str = "it has no second derivative, since its `backward` reads tensors or uses \
                          `no_grad`: compute its results with ops, outside `no_grad`";

impl<F: Function> FunctionBackward<F> {
    /// Calls the user's `backward`, and checks what it gives. Only there are complex numbers no pairs.
    fn call(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        let saved = saved.iter().zip(&self.saved_types).map(|(it, of)| it.seen_as(of.is_complex()));
        let grads = grads.iter().zip(&self.zeros).map(|(it, of)| it.seen_as(of.is_complex()));
        let results = self.function.backward(&Vec::from_iter(saved), &Vec::from_iter(grads))?;
        let fail = |cause: String| Err(Error::new(ErrorKind::Gradient, cause));
        let (given, wanted) = (results.len(), self.devices.len());
        if given != wanted {
            return fail(format!("its `backward` gave {given} gradients for {wanted} inputs"));
        }
        for (input, (grad, device)) in results.iter().zip(&self.devices).enumerate() {
            if let Some(other) = grad.as_ref().map(Tensor::device).filter(|&it| it != device) {
                let another = if other.name() == device.name() { "another " } else { "" };
                return fail(format!(
                    "input {input} is on {device}, but its `backward` gave a gradient on \
                     {another}{other}: move that with `to_device`"
                ));
            }
        }
        let pairs = |grad: Tensor, input: DType| match (input.is_complex(), grad.is_complex()) {
            (true, false) => ops::cast(&grad, input),
            (false, true) => ops::real(&grad),
            _ => Ok(grad),
        };
        let own = |(grad, &input): (Option<Tensor>, _)| {
            grad.map(|grad| Ok(pairs(grad, input)?.snapshot().marked(false))).transpose()
        };
        results.into_iter().zip(&self.input_types).map(own).collect()
    }
}

impl<F: Function> Backward<Tensor> for FunctionBackward<F> {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let node = context.node();
        let restore = |(saved, is_intermediate): &(Saved, bool)| {
            let tensor = saved.restore_as_saved(context, "saved tensor")?;
            if *is_intermediate && is_grad_enabled() {
                tensor.set_edge(Some(nodes::unknown(node, SAVED_INTERMEDIATE)));
            }
            Ok(tensor)
        };
        let saved = self.saved.iter().map(restore).collect::<Result<Vec<_>>>()?;
        // Copies, so that a write to one cannot reach another node's gradient.
        let grads: Vec<_> = grads
            .iter()
            .zip(&self.zeros)
            .map(|(grad, zeros)| grad.as_ref().unwrap_or(zeros).copy().marked(false))
            .collect();
        let given = is_transposing().then(|| Vec::from_iter(grads.iter().map(Tensor::snapshot)));
        let first_node = Node::<Tensor>::next_order();
        let (results, is_suspect) = unrecorded::watch(|| self.call(&saved, &grads));
        let needed = |(input, grad): (usize, Option<Tensor>)| grad.filter(|_| context.needs(input));
        let mut results: Gradients<_> = results?.into_iter().enumerate().map(needed).collect();
        if let Some(grads) = given {
            linearity::check(&|grads| self.call(&saved, grads), &grads, &mut results)?;
        }
        for result in results.iter_mut().flatten() {
            if is_suspect && lacks_history(result, &saved, first_node) {
                let unknown = ops::zeros_like(result)?;
                unknown.set_edge(Some(nodes::unknown(node, UNRECORDED)));
                *result = ops::add(&*result, unknown)?;
            }
        }
        Ok(results)
    }

    fn saves(&self) -> bool {
        !self.saved.is_empty()
    }
}

/// Whether a result of `backward` has no history, or has one that reaches none of the saved tensors
/// that have a history. `first_node` is the order of the first node that `backward` made.
fn lacks_history(result: &Tensor, saved: &[Tensor], first_node: u64) -> bool {
    let Some(root) = result.forward_edge() else { return !result.array().value.is_zeros() };
    let saved: Vec<_> = saved.iter().filter_map(Tensor::forward_edge).map(|it| it.id()).collect();
    let graph = Graph::behind([&root], |node| node.order() >= first_node);
    let mut edges = graph.nodes().flat_map(|node| node.edges()).chain([&root]).map(Edge::id);
    !saved.is_empty() && !edges.any(|edge| saved.contains(&edge))
}

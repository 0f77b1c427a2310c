//! Functions whose derivative the user writes.

use std::sync::Arc;

use gradloom_autograd::{Backward, Context, Gradients, Input, Node, is_grad_enabled};

use super::{no_grad, transforms::is_transposing};
use crate::{
    Error, ErrorKind, Result, Tensor, Tensors,
    call::Call,
    error::ensure,
    history::{Edge, Meta},
    saved::{Role, Saved},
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
    fn backward(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>>;

    /// Calls the function. The results are new tensors, and the inputs may not be written in place.
    #[track_caller]
    fn apply(self, inputs: impl Tensors) -> Result<Vec<Tensor>> {
        let call = Call::enter(std::any::type_name::<Self>());
        call.finish(forward(&call, self, &inputs.tensors()))
    }
}

fn forward<F: Function>(call: &Call, function: F, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
    let versions = || inputs.iter().map(Tensor::version).collect::<Vec<_>>();
    let (edges, before, mut saved) = (call.edges(inputs), versions(), Vec::new());
    let given = no_grad(|| function.forward(inputs, &mut saved))?;
    ensure!(versions() == before, "its `forward` wrote to an input in place");
    let results: Vec<_> = given.iter().map(|result| Tensor::from_array(result.array())).collect();
    if let Some(edges) = edges {
        let save = |tensor: &Tensor| {
            let among = |tensors: &[Tensor]| tensors.iter().position(|other| other.is(tensor));
            match (among(inputs), among(&given)) {
                (Some(input), _) => (Saved::new(tensor, Role::Input(input)), false),
                (_, Some(output)) if tensor.dtype().is_float() => {
                    (Saved::new(&results[output], Role::Output(output)), false)
                }
                _ => (Saved::new(tensor, Role::Other), tensor.dtype().is_float()),
            }
        };
        let outputs = results.iter().map(|result| result.zeros_like()).collect();
        let rule =
            FunctionBackward { function, saved: saved.iter().map(save).collect(), zeros: outputs };
        edges.connect_all(std::any::type_name::<F>(), Arc::new(rule), &results);
    }
    Ok(results)
}

struct FunctionBackward<F> {
    function: F,
    /// With each, whether it is an intermediate, whose own derivative nobody knows.
    saved: Vec<(Saved, bool)>,
    /// The gradient of each result that has none. They take no memory.
    zeros: Vec<Tensor>,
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
                let copy = |input: &Input<Tensor>| Input {
                    edge: input.edge.clone(),
                    meta: Meta::clone(&input.meta),
                };
                let refusal = Node::new(
                    node.name(),
                    node.location(),
                    node.inputs().iter().map(copy).collect(),
                    1,
                    Some(Arc::new(Unknown)),
                );
                tensor.set_edge(Some(Edge { node: refusal, output: 0 }));
            }
            Ok(tensor)
        };
        let saved = self.saved.iter().map(restore).collect::<Result<Vec<_>>>()?;
        // Copies, so that a write to one cannot reach another node's gradient.
        let grads: Vec<_> = grads
            .iter()
            .zip(&self.zeros)
            .map(|(grad, zeros)| grad.as_ref().unwrap_or(zeros).copy())
            .collect();
        let results = self.function.backward(&saved, &grads)?;
        if results.len() != node.inputs().len() {
            let cause = format_args!(
                "its `backward` gave {} gradients for {} inputs",
                results.len(),
                node.inputs().len()
            );
            return Err(Error::new(ErrorKind::Gradient, cause));
        }
        if is_transposing()
            && grads.iter().any(Tensor::requires_grad)
            && results.iter().flatten().any(|grad| !grad.requires_grad())
        {
            let cause = "forward mode needs its `backward` to compute with ops on the gradients, or to give `None` for zeros";
            return Err(Error::new(ErrorKind::Gradient, cause));
        }
        Ok(results.iter().map(|grad| grad.as_ref().map(Tensor::snapshot)).collect())
    }

    fn saves(&self) -> bool {
        !self.saved.is_empty()
    }
}

/// The derivative of a saved intermediate. Taking it for zero would give a wrong gradient in silence.
struct Unknown;

impl Backward<Tensor> for Unknown {
    fn apply(&self, _: &Context<'_, Tensor>, _: &[Option<Tensor>]) -> Result<Gradients<Tensor>> {
        let cause = "it has no second derivative, since it saved a tensor that is neither an input nor a result";
        Err(Error::new(ErrorKind::Gradient, cause))
    }

    fn saves(&self) -> bool {
        false
    }
}

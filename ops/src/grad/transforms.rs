//! Derivatives of functions: `vjp`, `jvp`, `jacobian` and `hessian`.
//!
//! They nest in one another and in [`vmap`]. Their results have a history whenever gradients are
//! being recorded and they follow from a tensor that requires one, be it an argument or captured.

use std::{cell::Cell, fmt, panic::Location};

use gradloom_autograd::{GradMode, Graph, Node, is_grad_enabled};

use super::{
    BackwardOptions, enable_grad, grad_with,
    returned::{Returned, array},
    vmap,
};
use crate::{
    DType, Result, Tensor, Tensors,
    error::{ensure, refusal},
    generated as ops,
    history::Edge,
    scope::scoped,
};

thread_local! {
    static TRANSPOSING: Cell<bool> = const { Cell::new(false) };
}

/// Whether the running backward pass is there only for `jvp` to differentiate. Its gradients are
/// then no real ones, and must stay linear: hooks and anomaly mode keep out.
pub(crate) fn is_transposing() -> bool {
    TRANSPOSING.get()
}

/// Maps gradients of a function's results to those of its arguments, as often as asked.
pub struct Pullback<const N: usize> {
    arguments: [Tensor; N],
    results: Vec<Tensor>,
    /// Whether the results follow from a tensor outside the function that requires a gradient.
    reaches_out: bool,
}

/// A tensor whose gradient is that with respect to this use of `input` alone.
fn argument(input: &Tensor, location: &'static Location<'static>) -> Result<Tensor> {
    ensure!(
        input.dtype().is_float(),
        "cannot differentiate with respect to {}, which is not of a float type",
        input.meta()
    );
    let own = ops::copy(input)?;
    if !own.requires_grad() {
        own.set_edge(Some(Edge::probe(location)));
    }
    Ok(own)
}

impl<const N: usize> Pullback<N> {
    #[track_caller]
    fn of<R: Returned>(
        inputs: [&Tensor; N],
        function: impl FnOnce([Tensor; N]) -> R,
    ) -> Result<Pullback<N>> {
        let (horizon, location) = (Node::<Tensor>::next_order(), Location::caller());
        let arguments: [Tensor; N] =
            array(inputs.iter().map(|input| argument(input, location)).collect::<Result<_>>()?);
        // The function gets copies, so that it may write to them.
        let results =
            enable_grad(|| function(arguments.each_ref().map(Tensor::copy))).into_list()?;
        // A result may be state that the caller holds, and writes to before the pullback is applied.
        let results: Vec<_> = results.iter().map(Tensor::snapshot).collect();
        let roots: Vec<_> = results.iter().filter_map(Tensor::edge).collect();
        let graph = Graph::since(roots.iter(), horizon);
        let reaches_out = graph
            .nodes()
            .flat_map(|node| node.edges())
            .chain(&roots)
            .any(|edge| edge.node.is_outside(horizon));
        Ok(Pullback { arguments, results, reaches_out })
    }

    fn records(&self, given: &[Tensor]) -> bool {
        is_grad_enabled() && (self.reaches_out || given.iter().any(Tensor::requires_grad))
    }

    fn results(&self) -> Vec<Tensor> {
        // Copies, so that a write to one does not become a part of the function.
        let _mode = GradMode::set(self.records(&[]));
        self.results.iter().map(Tensor::copy).collect()
    }

    /// The gradient of each argument, given one for each result.
    pub fn apply(&self, grads: impl Tensors) -> Result<[Tensor; N]> {
        let grads = grads.tensors();
        let options = BackwardOptions::new()
            .retain_graph(true)
            .create_graph(self.records(&grads))
            .grads(grads);
        grad_with(&self.results, &self.arguments, options).map(array)
    }
}

/// The results of `function`, and the map from their gradients to those of `inputs`.
#[track_caller]
pub fn vjp<const N: usize, R: Returned>(
    inputs: [&Tensor; N],
    function: impl FnOnce([Tensor; N]) -> R,
) -> Result<(R::Plain, Pullback<N>)> {
    let pullback = Pullback::of(inputs, function)?;
    Ok((R::from_list(pullback.results()), pullback))
}

/// Forward mode: the results of `function`, and how they change as `inputs` move along `tangents`.
#[track_caller]
pub fn jvp<const N: usize, R: Returned>(
    inputs: [&Tensor; N],
    tangents: [&Tensor; N],
    function: impl FnOnce([Tensor; N]) -> R,
) -> Result<(R::Plain, R::Plain)> {
    if let Some((input, tangent)) =
        inputs.iter().zip(tangents).find(|(input, tangent)| input.shape() != tangent.shape())
    {
        return Err(
            refusal!("the tangent of {} cannot be {}", input.meta(), tangent.meta()).about("jvp")
        );
    }
    let (pullback, location) = (Pullback::of(inputs, function)?, Location::caller());
    // A pullback is linear, and its own pullback is the derivative that is wanted. Neither depends
    // on the point it is taken at, so the zeros and all that follows from them are never computed.
    let zeros = |result: &Tensor| {
        ops::cast(
            &result.zeros_like(),
            if result.dtype().is_float() { result.dtype() } else { DType::F32 },
        )
    };
    let points = pullback
        .results
        .iter()
        .map(|result| argument(&zeros(result)?, location))
        .collect::<Result<Vec<_>>>()?;
    let pulled =
        scoped(|new| TRANSPOSING.replace(new), true, || enable_grad(|| pullback.apply(&points)))?;
    let tangents = tangents.tensors();
    let options = BackwardOptions::new()
        .create_graph(pullback.records(&tangents))
        .retain_graph(true)
        .grads(tangents);
    Ok((R::from_list(pullback.results()), R::from_list(grad_with(pulled, points, options)?)))
}

/// The derivative of each element of `function`'s result by each element of `input`. Its shape is
/// the result's and then the input's.
#[track_caller]
pub fn jacobian<R: Returned<Plain = Tensor>>(
    input: &Tensor,
    function: impl FnOnce(Tensor) -> R,
) -> Result<Tensor> {
    let (result, pullback) = vjp([input], |[input]| function(input))?;
    let positions = ops::arange_with(
        result.numel(),
        ops::ArangeOptions::new().dtype(DType::I32).device(result.device()),
    )?;
    let basis = ops::cast(&ops::eq(ops::unsqueeze(&positions, 1)?, &positions)?, result.dtype())?;
    let [rows] = vmap([&basis], |[row]| pullback.apply([ops::reshape(&row, result.shape())?]))?;
    ops::reshape(&rows, [result.shape(), input.shape()].concat())
}

/// The second derivatives of a function whose result is one number. Its shape is the input's, twice.
#[track_caller]
pub fn hessian<R: Returned<Plain = Tensor>>(
    input: &Tensor,
    function: impl FnOnce(Tensor) -> R,
) -> Result<Tensor> {
    jacobian(input, |input| {
        let (result, pullback) = vjp([&input], |[input]| function(input))?;
        if result.numel() != 1 {
            return Err(refusal!("the function gives {}, but must give one number", result.meta())
                .about("hessian"));
        }
        pullback.apply([result.ones_like()]).map(|[gradient]| gradient)
    })
}

impl<const N: usize> fmt::Debug for Pullback<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pullback").finish_non_exhaustive()
    }
}

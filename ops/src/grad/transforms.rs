//! Derivatives of functions: `vjp`, `jvp`, `jacobian` and `hessian`.
//!
//! They nest in one another and in [`vmap`]. Their results have a history whenever gradients are
//! being recorded and they follow from a tensor that requires one, be it an argument or captured.

use std::{fmt, panic::Location};

use gradloom_autograd::{GradMode, Graph, Node, Transform, is_grad_enabled};
use gradloom_kernel::DType;

use super::{
    BackwardOptions, allow_mutation, enable_grad, nodes,
    pass::{Roots, grad_or_zeros},
    returned::{Returned, array},
    vmap,
};
use crate::{
    call::arguments::Tensors,
    error::{Error, ErrorKind, Result, ensure, refusal},
    generated as ops,
    tensor::{
        Tensor,
        history::{Edge, modes::transposing},
    },
};

/// Maps gradients of a function's results to those of its arguments, as often as asked.
pub struct Pullback<const N: usize> {
    arguments: [Tensor; N],
    results: Vec<Tensor>,
    /// Whether the results follow from a tensor outside the function that requires a gradient.
    reaches_out: bool,
    /// The positions of the results that do not follow from the arguments, if the function used
    /// those without recording it. Their derivatives may be anything.
    severed: Vec<usize>,
}

/// A tensor whose gradient is that with respect to this use of `input` alone.
fn argument(
    transform: &Transform,
    input: &Tensor,
    location: &'static Location<'static>,
) -> Result<Tensor> {
    ensure!(
        input.is_differentiable(),
        "cannot differentiate with respect to {}, which is not of a float type",
        input.meta()
    );
    let own = ops::copy(input)?;
    own.set_edge(Some(nodes::argument(transform, &own, location)));
    Ok(own)
}

/// Whether reverse mode leads from `roots` out of a function whose nodes begin at `first_node`: to an
/// older node, or to a leaf that keeps its gradient, such as a parameter made at the first call.
fn reaches_out(roots: &[Edge], first_node: u64) -> bool {
    let graph = Graph::behind(roots, |node| node.order() >= first_node && !node.is_forward_only());
    let edges = graph.nodes().flat_map(|node| node.edges()).chain(roots);
    edges
        .filter(|edge| !edge.node.is_forward_only())
        .any(|edge| edge.node.order() < first_node || edge.node.is_leaf() && edge.keeps_grad())
}

impl<const N: usize> Pullback<N> {
    #[track_caller]
    fn of<R: Returned>(
        transform: &Transform,
        inputs: [&Tensor; N],
        function: impl FnOnce([Tensor; N]) -> R,
    ) -> Result<Pullback<N>> {
        let (first_node, location) = (Node::<Tensor>::next_order(), Location::caller());
        let arguments = inputs.iter().map(|input| argument(transform, input, location));
        let arguments: [Tensor; N] = array(arguments.collect::<Result<_>>()?);
        // The function gets copies, so that it may write to them.
        let results =
            enable_grad(|| function(arguments.each_ref().map(Tensor::copy))).into_list()?;
        // A result may be state that the caller holds, and writes to before the pullback is applied.
        let results: Vec<_> = results.iter().map(Tensor::snapshot).collect();
        let roots: Vec<_> = results.iter().filter_map(Tensor::edge).collect();
        let follows = |edge: Edge| edge.node.marks().is_some_and(|marks| transform.reaches(marks));
        let is_severed = |result: &Tensor| {
            transform.was_cut() && result.is_differentiable() && !result.edge().is_some_and(follows)
        };
        let severed = (0..results.len()).filter(|&at| is_severed(&results[at])).collect();
        Ok(Pullback { arguments, results, reaches_out: reaches_out(&roots, first_node), severed })
    }

    fn records(&self, given: &[Tensor]) -> bool {
        is_grad_enabled() && (self.reaches_out || given.iter().any(Tensor::requires_grad))
    }

    fn results(&self) -> Vec<Tensor> {
        // Copies, so that a write to one does not become a part of the function.
        let _mode = (!self.records(&[])).then(GradMode::without_reverse);
        self.results.iter().map(Tensor::copy).collect()
    }

    /// The gradient of each argument, given one for each result.
    pub fn apply(&self, grads: impl Tensors) -> Result<[Tensor; N]> {
        let grads = grads.tensors();
        let counts = |&&at: &&usize| grads.get(at).is_some_and(|it| !it.array().value.is_zeros());
        if let Some(&position) = self.severed.iter().find(counts) {
            let cause = format_args!(
                "result {position} of the function, {}, has no history that leads to its arguments, \
                 which were used inside `no_grad` or by a pass without `create_graph`: record that \
                 use, or `detach` what goes into it if the result is meant to be a constant",
                self.results[position].meta()
            );
            return Err(Error::new(ErrorKind::Gradient, cause));
        }
        let options = BackwardOptions::new()
            .retain_graph(true)
            .create_graph(self.records(&grads))
            .grads(grads);
        grad_or_zeros(&self.results, &self.arguments, options).map(array)
    }
}

/// The results of `function`, and the map from their gradients to those of `inputs`.
#[track_caller]
pub fn vjp<const N: usize, R: Returned>(
    inputs: [&Tensor; N],
    function: impl FnOnce([Tensor; N]) -> R,
) -> Result<(R::Plain, Pullback<N>)> {
    let pullback = Pullback::of(&Transform::start(false), inputs, function)?;
    Ok((R::from_list(pullback.results()), pullback))
}

/// Forward mode: the results of `function`, and how they change as `inputs` move along `tangents`.
/// As in PyTorch, `no_grad` does not stop it, and `detach` does.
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
    let (transform, location) = (Transform::start(true), Location::caller());
    let pullback = Pullback::of(&transform, inputs, |it| allow_mutation(|| function(it)))?;
    // A pullback is linear, and its own pullback is the derivative that is wanted. Neither depends
    // on the point it is taken at, so the zeros and all that follows from them are never computed.
    let zeros = |result: &Tensor| {
        ops::cast(
            &result.zeros_like(),
            if result.is_differentiable() { result.dtype() } else { DType::F32 },
        )
    };
    let points = pullback
        .results
        .iter()
        .map(|result| argument(&transform, &zeros(result)?, location))
        .collect::<Result<Vec<_>>>()?;
    let options = BackwardOptions::new().allow_unused(true).retain_graph(true);
    let first = options.clone().create_graph(true).grads(&points);
    let pull = || Roots::forward(&pullback.results, &first)?.gradients(&pullback.arguments);
    let pulled = transposing(pull)?;
    let tangents = tangents.tensors();
    let second = options.create_graph(pullback.records(&tangents)).grads(tangents);
    let roots = Roots::forward(&pulled, &second)?;
    // From here on, only an enclosing `jvp` needs what `no_grad` hides.
    drop(transform);
    Ok((R::from_list(pullback.results()), R::from_list(roots.gradients(&points)?)))
}

/// The derivative of each element of `function`'s result by each element of `input`. Its shape is
/// the result's and then the input's.
#[track_caller]
pub fn jacobian<R: Returned<Plain = Tensor>>(
    input: &Tensor,
    function: impl FnOnce(Tensor) -> R,
) -> Result<Tensor> {
    let (result, pullback) = vjp([input], |[input]| function(input))?;
    if let Some(complex) = [input, &result].into_iter().find(|it| it.is_complex()) {
        let cause = refusal!("{} is complex: use its `view_as_real`", complex.meta());
        return Err(cause.about("jacobian"));
    }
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

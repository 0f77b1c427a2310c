//! `vmap`: a function of one sample, applied to a whole batch without a loop.
//!
//! The function runs once, on placeholders, and builds a grad graph for one sample. The batched
//! results get one node, whose backward is the `vmap` of that graph's backward. That is again a
//! result of this kind, so it can be differentiated in turn.
//!
//! A node that is alike for all samples is no part of that graph, even if the function made it. Like
//! one that is captured, it runs once, on the gradient of the whole batch.

use std::{
    collections::{HashMap, HashSet},
    panic::Location,
};

use gradloom_autograd::{
    Backward, Context, Gradients, Graph, Input, Node, Pass, Paths, Transform, Variable,
    is_grad_enabled,
};
use gradloom_kernel::{BinaryOp, Layout};
use gradloom_runtime::Batch;
use indexmap::IndexMap;

use super::returned::Returned;
use crate::{
    call::{anomaly, edges::Edges, incoming},
    error::{Error, Result, ensure, refusal},
    generated as ops, shape,
    tensor::{
        Tensor,
        history::{Edge, Meta},
    },
};

/// Applies `function` to each sample of `inputs`, which lie along their first dimension, and stacks
/// the results. Tensors that it captures are the same for every sample; random numbers differ.
///
/// The function cannot read a tensor that depends on its arguments, nor write to those in place.
///
/// ```
/// # use gradloom_ops::{Tensor, grad::{grad, vmap}};
/// let weight = Tensor::ones(3).requires_grad_(true);
/// let samples = Tensor::rand([8, 3]);
/// let per_sample = vmap([&samples], |[x]| grad([x.matmul(&weight).square()], [&weight]))?;
/// assert_eq!(per_sample[0].shape(), [8, 3]);
/// # Ok::<(), gradloom_ops::Error>(())
/// ```
#[track_caller]
pub fn vmap<const N: usize, R: Returned>(
    inputs: [&Tensor; N],
    function: impl FnOnce([Tensor; N]) -> R,
) -> Result<R::Plain> {
    let named = |error: Error| error.about("vmap");
    let _transform = Transform::start(false);
    let mut batched = BatchGraph::new(&inputs, Location::caller()).map_err(named)?;
    // Copies, so that a hook on one is within the sample's graph.
    let samples = inputs.map(|input| batched.placeholder(input).copy().marked(input.is_complex()));
    let results =
        batched.batch.run(&inputs[0].device().0, || function(samples.clone())).into_list()?;
    if samples.iter().any(|sample| sample.version() != 0) {
        return Err(named(refusal!(
            "the function wrote to one of its arguments in place: `copy` it first"
        )));
    }
    let lifted = batched.lift(&results).map_err(named)?.into_iter().zip(&results);
    Ok(R::from_list(lifted.map(|(all, one)| all.marked(one.is_complex())).collect()))
}

/// Links the grad graph that `vmap`'s function records for one sample to the graph outside, which
/// is for the whole batch.
#[derive(Clone)]
struct BatchGraph {
    batch: Batch,
    size: usize,
    /// The order of the first node that the function made. Earlier nodes belong to the graph
    /// outside.
    first_node: u64,
    location: &'static Location<'static>,
    /// Maps the order of a node for one sample to the edge outside that takes the gradients of its
    /// first output, for all samples. Its later outputs map to the later outputs of that edge's
    /// node.
    mapped: HashMap<u64, Edge>,
}

impl BatchGraph {
    fn new(inputs: &[&Tensor], location: &'static Location<'static>) -> Result<BatchGraph> {
        let first = inputs.first().ok_or_else(|| refusal!("there is nothing to map over"))?;
        let &size = first
            .shape()
            .first()
            .ok_or_else(|| refusal!("{} has no dimension to map over", first.meta()))?;
        for input in inputs {
            ensure!(
                input.shape().first() == Some(&size),
                "{} and {} differ in their first size",
                first.meta(),
                input.meta()
            );
        }
        Ok(BatchGraph {
            batch: Batch::new(size),
            size,
            first_node: Node::<Tensor>::next_order(),
            location,
            mapped: HashMap::new(),
        })
    }

    fn placeholder(&mut self, samples: &Tensor) -> Tensor {
        let sample = Tensor::from_array(self.batch.placeholder(samples.array()));
        if let Some(edges) = Edges::of([samples], || self.location) {
            let positions = samples.device().0.iota(&[self.size]);
            let position = Tensor::from_array(self.batch.placeholder(positions));
            let node = edges.into_node(
                "SampleBackward",
                gradloom_autograd::rule(SampleBackward { position }),
                1,
            );
            self.mapped.extend(node.edges().map(|whole| (node.order(), whole.clone())));
            sample.set_edge(Some(Edge { node, output: 0 }));
        }
        sample
    }

    /// The nodes behind `roots` that differ between samples, without those that are mapped.
    fn sample_graph(&self, roots: &[Option<Edge>]) -> Graph<Tensor> {
        let is_mapped = |node: &Node<Tensor>| self.mapped.contains_key(&node.order());
        let roots = || roots.iter().flatten();
        let made =
            Graph::behind(roots(), |node| node.order() >= self.first_node && !is_mapped(node));
        let mut varying = HashSet::new();
        for node in made.nodes() {
            let varies =
                |edge: &Edge| is_mapped(&edge.node) || varying.contains(&edge.node.order());
            if node.marks().is_some_and(|marks| self.batch.may_vary(marks.placeholder))
                || node.edges().any(varies)
            {
                varying.insert(node.order());
            }
        }
        Graph::behind(roots(), |node| varying.contains(&node.order()))
    }

    /// The results for every sample, with their node.
    fn lift(mut self, results: &[Tensor]) -> Result<Vec<Tensor>> {
        results.iter().try_for_each(|result| {
            shape::check_limits(&[&[self.size], result.layout().shape()].concat())
        })?;
        let mut lifted: Vec<_> = results
            .iter()
            .map(|result| Tensor::from_array(self.batch.lift(&result.array())))
            .collect();
        anomaly::check(&lifted)?;
        // The node's inputs are the places where the sample's graph ends: placeholders, and shared tensors.
        let roots: Vec<_> = results.iter().map(Tensor::recorded_edge).collect();
        let graph = self.sample_graph(&roots);
        let inner = graph
            .nodes()
            .flat_map(|node| node.inputs())
            .map(|input| (&input.edge, input.meta.clone()));
        let mut ends = IndexMap::new();
        for (edge, meta) in inner.chain(roots.iter().zip(results.iter().map(Tensor::meta))) {
            let Some(edge) = edge.as_ref().filter(|edge| !graph.contains(&edge.node)) else {
                continue;
            };
            let input = match self.mapped.get(&edge.node.order()) {
                Some(Edge { node, output }) => {
                    let layout = Layout::contiguous(&[&[self.size], meta.layout.shape()].concat());
                    let whole = Edge { node: node.clone(), output: output + edge.output };
                    Input { edge: Some(whole), meta: Meta { layout, ..meta } }
                }
                None => Input { edge: Some(edge.clone()), meta },
            };
            ends.insert(edge.id(), (edge.clone(), input));
        }
        let (ends, inputs) = ends.into_values().unzip();
        let Some(mut edges) = Edges::new(self.location, inputs) else { return Ok(lifted) };
        edges.depend_on(&lifted);
        let within = graph.nodes().flat_map(|node| {
            (0..node.outputs()).map(|output| Some(Edge { node: node.clone(), output }))
        });
        let all: Vec<_> = roots.iter().cloned().chain(within).collect();
        let outputs = all.len();
        let rule = VmapBackward { batched: self, roots: all, results: roots.len(), graph, ends };
        let node = edges.into_node("VmapBackward", gradloom_autograd::rule(rule), outputs);
        // A result has no more of a history than that for one sample has.
        for (output, (result, root)) in lifted.iter_mut().zip(roots).enumerate() {
            let Some(root) = root else { continue };
            result.set_edge(Some(Edge { node: node.clone(), output }));
            if root.node.is_forward_only() {
                *result = result.forward_only()?;
            }
        }
        Ok(lifted)
    }
}

/// The derivative of taking one sample from a batch. It runs only if `grad`, inside the function,
/// is asked about a tensor that the batch was computed from.
struct SampleBackward {
    position: Tensor,
}

impl Backward<Tensor> for SampleBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let (grad, position) = (incoming(grads)?, self.position.array());
        let along = [&context.meta(0).layout.shape()[..1], &vec![1; grad.ndim()]].concat();
        let is_own = position.runtime().iota(&along).binary(BinaryOp::Eq, &position);
        let whole = ops::where_cond(ops::unsqueeze(grad, 0)?, &Tensor::from_array(is_own), 0)?;
        Ok(Gradients::from_iter([Some(whole)]))
    }

    fn saves(&self) -> bool {
        false
    }
}

struct VmapBackward {
    batched: BatchGraph,
    /// The history for one sample of each of the node's outputs: the results, and then every output
    /// of a node in `graph`. A second derivative reaches that graph only through the latter, so that
    /// each of its nodes and hooks runs once, on its whole gradient.
    roots: Vec<Option<Edge>>,
    results: usize,
    graph: Graph<Tensor>,
    /// For each of the node's inputs, its edge in the sample's graph.
    ends: Vec<Edge>,
}

impl Backward<Tensor> for VmapBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let _transform = Transform::start(false);
        let mut batched = self.batched.clone();
        let roots =
            self.roots.iter().zip(grads).filter_map(|(root, grad)| {
                Some((root.clone()?, batched.placeholder(grad.as_ref()?)))
            });
        let roots: Vec<_> = roots.collect();
        let needed: Vec<_> = (0..self.ends.len()).filter(|&input| context.needs(input)).collect();
        let ends: Vec<_> = needed.iter().map(|&input| self.ends[input].clone()).collect();
        let pass = Pass {
            retain_graph: true,
            create_graph: is_grad_enabled(),
            is_forward: context.is_forward(),
        };
        let paths = Paths::new(&roots, &ends, pass, |node| self.graph.contains(node));
        let found = needed.into_iter().zip(paths.gradients(roots)?);
        let (inputs, per_sample): (Vec<_>, Vec<_>) =
            found.filter_map(|(input, grad)| Some((input, grad?))).unzip();
        if pass.create_graph {
            for (output, root) in self.roots.iter().enumerate() {
                if let Some(root) =
                    root.as_ref().filter(|it| it.output == 0 && output >= self.results)
                {
                    let whole = Edge { node: context.node().clone(), output };
                    batched.mapped.insert(root.node.order(), whole);
                }
            }
        }
        // A shared tensor's gradient has a dimension too many, which the engine sums as for a broadcast.
        let mut results = Gradients::from_elem(None, self.ends.len());
        inputs
            .into_iter()
            .zip(batched.lift(&per_sample)?)
            .for_each(|(input, grad)| results[input] = Some(grad));
        Ok(results)
    }

    fn saves(&self) -> bool {
        true
    }
}

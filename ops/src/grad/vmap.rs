//! `vmap`: a function of one sample, applied to a whole batch without a loop.
//!
//! The function runs once, on placeholders, and builds a grad graph for one sample. The batched
//! results get one node, whose backward is the `vmap` of that graph's backward. That is again a
//! result of this kind, so it can be differentiated in turn.

use std::{panic::Location, sync::Arc};

use gradloom_autograd::{Backward, Context, Gradients, Graph, Input, Node, Pass, is_grad_enabled};
use gradloom_compiler::Batch;
use indexmap::IndexMap;

use super::{anomaly, returned::Returned};
use crate::{
    Error, Result, Tensor,
    call::Edges,
    error::{ensure, refusal},
    history::{Edge, Meta},
    shape,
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
    let mut lanes = Lanes::new(&inputs, Location::caller()).map_err(named)?;
    let samples = inputs.map(|input| lanes.placeholder(input));
    let results =
        lanes.batch.run(&inputs[0].device().0, || function(samples.clone())).into_list()?;
    if samples.iter().any(|sample| sample.version() != 0) {
        return Err(named(refusal!(
            "the function wrote to one of its arguments in place: `copy` it first"
        )));
    }
    lanes.lift(&results).map(R::from_list).map_err(named)
}

/// One batch, and the link between its graph for one sample and the graph outside.
#[derive(Clone)]
struct Lanes {
    batch: Batch,
    size: usize,
    /// Nodes from this one on are for one sample.
    horizon: u64,
    location: &'static Location<'static>,
    /// For the edge of each placeholder, that of the tensor it stands for.
    mapped: IndexMap<(u64, usize), (Edge, Meta)>,
}

impl Lanes {
    fn new(inputs: &[&Tensor], location: &'static Location<'static>) -> Result<Lanes> {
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
        Ok(Lanes {
            batch: Batch::new(size),
            size,
            horizon: Node::<Tensor>::next_order(),
            location,
            mapped: IndexMap::new(),
        })
    }

    fn placeholder(&mut self, samples: &Tensor) -> Tensor {
        let sample = Tensor::from_array(self.batch.placeholder(samples.array()));
        if let Some(edge) = samples.edge().filter(|_| is_grad_enabled()) {
            let own = Edge::probe(self.location);
            self.mapped.insert(own.id(), (edge, samples.meta()));
            sample.set_edge(Some(own));
        }
        sample
    }

    /// The results for every sample, with their node.
    fn lift(mut self, results: &[Tensor]) -> Result<Vec<Tensor>> {
        results
            .iter()
            .try_for_each(|result| shape::check_limits(&[&[self.size], result.shape()].concat()))?;
        let lifted: Vec<_> = results
            .iter()
            .map(|result| Tensor::from_array(self.batch.lift(&result.array())))
            .collect();
        anomaly::check(&lifted)?;
        if !is_grad_enabled() {
            return Ok(lifted);
        }
        // The node's inputs are the places where the sample's graph ends: placeholders, and captured tensors.
        let roots: Vec<_> = results.iter().map(Tensor::edge).collect();
        let graph = Graph::since(roots.iter().flatten(), self.horizon);
        let inner = graph
            .nodes()
            .flat_map(|node| node.inputs())
            .map(|input| (&input.edge, input.meta.clone()));
        let mut ends = IndexMap::new();
        for (edge, meta) in inner.chain(roots.iter().zip(results.iter().map(Tensor::meta))) {
            let Some(edge) = edge else { continue };
            let captured = || edge.node.is_outside(self.horizon).then(|| (edge.clone(), meta));
            if let Some((outer, meta)) = self.mapped.get(&edge.id()).cloned().or_else(captured) {
                ends.insert(edge.id(), (edge.clone(), Input { edge: Some(outer), meta }));
            }
        }
        if !ends.is_empty() {
            let (ends, inputs) = ends.into_values().unzip();
            Edges { location: self.location, inputs }.connect_all(
                "VmapBackward",
                Arc::new(VmapBackward { lanes: self, roots, ends }),
                &lifted,
            );
        }
        Ok(lifted)
    }
}

struct VmapBackward {
    lanes: Lanes,
    /// The history of each result for one sample.
    roots: Vec<Option<Edge>>,
    /// For each of the node's inputs, its edge in the sample's graph.
    ends: Vec<Edge>,
}

impl Backward<Tensor> for VmapBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let mut lanes = self.lanes.clone();
        let roots =
            self.roots.iter().zip(grads).filter_map(|(root, grad)| {
                Some((root.clone()?, lanes.placeholder(grad.as_ref()?)))
            });
        let roots = roots.collect();
        let needed: Vec<_> = (0..self.ends.len()).filter(|&input| context.needs(input)).collect();
        let ends: Vec<_> = needed.iter().map(|&input| self.ends[input].clone()).collect();
        let pass = Pass {
            retain_graph: true,
            create_graph: is_grad_enabled(),
            horizon: Some(lanes.horizon),
        };
        let found = needed.into_iter().zip(gradloom_autograd::grad(roots, &ends, pass)?);
        let (inputs, per_sample): (Vec<_>, Vec<_>) =
            found.filter_map(|(input, grad)| Some((input, grad?))).unzip();
        // A captured tensor's gradient has a dimension too many, which the engine sums as for a broadcast.
        let mut results = Gradients::from_elem(None, self.ends.len());
        inputs
            .into_iter()
            .zip(lanes.lift(&per_sample)?)
            .for_each(|(input, grad)| results[input] = Some(grad));
        Ok(results)
    }

    fn saves(&self) -> bool {
        true
    }
}

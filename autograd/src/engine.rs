//! The backward pass. It runs on the calling thread and holds no lock while a node or a hook runs.

use std::{collections::BinaryHeap, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::{Context, Edge, GradMode, Gradients, Graph, Node, Variable};

/// How a pass treats the graph.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pass {
    /// Keep saved tensors, so that another pass can use them.
    pub retain_graph: bool,
    /// Record the pass itself, so that its results can be differentiated.
    pub create_graph: bool,
    /// Nodes [outside](Node::is_outside) this are never run, so that the gradients which reach them are partial.
    pub horizon: Option<u64>,
}

/// Adds the gradient of `roots`, each with its own output gradient, to every leaf under them.
/// If a node fails, no leaf has changed.
pub fn backward<T: Variable>(roots: Vec<(Edge<T>, T)>, pass: Pass) -> Result<(), T::Error> {
    let _mode = GradMode::set(pass.create_graph);
    let mut kept = Vec::new();
    run(roots, pass, None, &mut |edge, grad, keeps| {
        if keeps {
            kept.push((edge(), grad.clone()));
        }
    })?;
    kept.into_iter().try_for_each(|(edge, grad)| edge.deposit(grad))
}

/// The gradient of `roots` at each of `inputs`. Only nodes on a path between them run.
pub fn grad<T: Variable>(
    roots: Vec<(Edge<T>, T)>,
    inputs: &[Edge<T>],
    pass: Pass,
) -> Result<Vec<Option<T>>, T::Error> {
    let _mode = GradMode::set(pass.create_graph);
    let mut found: FxHashMap<_, Option<T>> = inputs.iter().map(|edge| (edge.id(), None)).collect();
    let oldest = inputs.iter().map(|edge| edge.node.order()).min().unwrap_or(u64::MAX);
    let mut useful: FxHashSet<_> = inputs.iter().map(|edge| edge.node.order()).collect();
    for node in
        Graph::since(roots.iter().map(|(edge, _)| edge), oldest.max(pass.horizon.unwrap_or(0)))
            .nodes()
    {
        if node.edges().any(|edge| useful.contains(&edge.node.order())) {
            useful.insert(node.order());
        }
    }
    run(roots, pass, Some(&useful), &mut |edge, grad, _| {
        found.entry(edge().id()).and_modify(|slot| *slot = Some(grad.clone()));
    })?;
    Ok(inputs.iter().map(|edge| found[&edge.id()].clone()).collect())
}

/// Is told of each complete gradient: where it is, and whether that place keeps gradients.
type Observer<'a, T> = dyn FnMut(&dyn Fn() -> Edge<T>, &T, bool) + 'a;

/// The gradients gathered so far for the outputs of nodes that have yet to run.
struct Frontier<T: Variable> {
    /// The nodes' orders, of which the greatest runs first.
    orders: BinaryHeap<u64>,
    waiting: FxHashMap<u64, (Arc<Node<T>>, Gradients<T>)>,
}

impl<T: Variable> Frontier<T> {
    fn add(&mut self, edge: &Edge<T>, grad: T) -> Result<(), T::Error> {
        let waiting = || {
            self.orders.push(edge.node.order());
            let mut grads = Gradients::new();
            (0..edge.node.outputs()).for_each(|_| grads.push(None));
            (edge.node.clone(), grads)
        };
        let slot =
            &mut self.waiting.entry(edge.node.order()).or_insert_with(waiting).1[edge.output];
        *slot = Some(match slot.take() {
            Some(sum) => sum.accumulate(&grad)?,
            None => grad,
        });
        Ok(())
    }

    fn pop(&mut self) -> Option<(Arc<Node<T>>, Gradients<T>)> {
        self.waiting.remove(&self.orders.pop()?)
    }
}

fn run<T: Variable>(
    roots: Vec<(Edge<T>, T)>,
    pass: Pass,
    useful: Option<&FxHashSet<u64>>,
    observe: &mut Observer<'_, T>,
) -> Result<(), T::Error> {
    let leads_somewhere =
        |edge: &Edge<T>| useful.is_none_or(|useful| useful.contains(&edge.node.order()));
    let mut frontier = Frontier { orders: BinaryHeap::new(), waiting: FxHashMap::default() };
    for (edge, grad) in roots.into_iter().filter(|(edge, _)| leads_somewhere(edge)) {
        frontier.add(&edge, grad)?;
    }
    while let Some((node, mut grads)) = frontier.pop() {
        let inside = !pass.horizon.is_some_and(|horizon| node.is_outside(horizon));
        for (output, grad) in grads.iter_mut().enumerate() {
            let Some(grad) = grad else { continue };
            let (hooks, keeps) = node.tapped(output);
            for hook in hooks.iter().filter(|_| inside) {
                if let Some(replacement) = hook(grad)? {
                    *grad = replacement;
                }
            }
            observe(&|| Edge { node: node.clone(), output }, grad, keeps);
        }
        let needs: SmallVec<[bool; 4]> = node
            .inputs()
            .iter()
            .map(|input| input.edge.as_ref().is_some_and(leads_somewhere))
            .collect();
        if !inside || !needs.contains(&true) {
            continue;
        }
        T::within(&node, &mut || {
            let rule = node.rule(pass.retain_graph)?;
            let mut results = rule.apply(&Context { node: &node, needs: &needs }, &grads)?;
            for ((result, input), needed) in results.iter_mut().zip(node.inputs()).zip(&needs) {
                if let (Some(grad), Some(edge), true) = (result.take(), &input.edge, needed) {
                    let grad = grad.fit(&input.meta)?;
                    frontier.add(edge, grad.clone())?;
                    *result = Some(grad);
                }
            }
            Ok(results)
        })?;
    }
    Ok(())
}

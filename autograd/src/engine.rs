//! The backward pass. It runs on the calling thread and holds no lock while a node or a hook runs.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Context, Edge, GradMode, Graph, Input, Node, Variable,
    frontier::{Frontier, Waiting},
};

/// How a pass treats the graph.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pass {
    /// Keep saved tensors, so that another pass can use them.
    pub retain_graph: bool,
    /// Record the pass itself, so that its results can be differentiated.
    pub create_graph: bool,
    /// This pass is a half of forward mode, and goes through the nodes that only that follows.
    pub is_forward: bool,
}

impl Pass {
    fn enters<T: Variable>(&self, node: &Node<T>) -> bool {
        self.is_forward || !node.is_forward_only()
    }
}

/// The gradient of `roots`, each with its own output gradient, at every edge under them that keeps
/// one. The caller [deposits](Edge::deposit) them, so that no leaf changes if a node fails.
pub fn backward<T: Variable>(
    roots: Vec<(Edge<T>, T)>,
    pass: Pass,
) -> Result<Vec<(Edge<T>, T)>, T::Error> {
    let mut kept = Vec::new();
    run(roots, pass, None, &mut |edge, grad, keeps| {
        if keeps {
            kept.push((edge(), grad.clone()));
        }
    })?;
    Ok(kept)
}

/// The nodes that lie between some roots and some inputs.
pub struct Paths<'a, T: Variable> {
    inputs: &'a [Edge<T>],
    pass: Pass,
    /// The nodes that may run. The gradient that reaches any other is partial, so its hooks keep out.
    graph: Graph<T>,
    /// The orders of the inputs' nodes, and of those that lead to them.
    useful: FxHashSet<u64>,
    /// The edges into the inputs' nodes that the roots lead to.
    reached: FxHashSet<(u64, usize)>,
}

impl<'a, T: Variable> Paths<'a, T> {
    /// Finds the paths that go only through nodes which `admits` holds of.
    pub fn new(
        roots: &[(Edge<T>, T)],
        inputs: &'a [Edge<T>],
        pass: Pass,
        admits: impl Fn(&Node<T>) -> bool,
    ) -> Paths<'a, T> {
        let roots = roots.iter().map(|(edge, _)| edge);
        let wanted: FxHashSet<_> = inputs.iter().map(|edge| edge.node.order()).collect();
        let oldest = wanted.iter().copied().min().unwrap_or(u64::MAX);
        let graph = Graph::behind(roots.clone(), |node| {
            node.order() >= oldest && pass.enters(node) && admits(node)
        });
        let (mut useful, mut reached) = (wanted.clone(), FxHashSet::from_iter(roots.map(Edge::id)));
        for node in graph.nodes() {
            for edge in node.edges() {
                if useful.contains(&edge.node.order()) {
                    useful.insert(node.order());
                    reached.extend(wanted.contains(&edge.node.order()).then(|| edge.id()));
                }
            }
        }
        Paths { inputs, pass, graph, useful, reached }
    }

    /// Whether the roots were computed from an input, be its gradient zero or not.
    pub fn reaches(&self, input: &Edge<T>) -> bool {
        self.reached.contains(&input.id())
    }

    /// Where the roots' graph ends: at the inputs, at leaves, and at what is older than every input.
    pub fn ends(&self) -> impl Iterator<Item = &Input<T>> {
        let mut seen = FxHashSet::default();
        let is_end = |edge: &Edge<T>| {
            self.reaches(edge) || edge.node.is_leaf() || !self.graph.contains(&edge.node)
        };
        self.graph.nodes().flat_map(|node| node.inputs()).filter(move |input| {
            input.edge.as_ref().is_some_and(|edge| is_end(edge) && seen.insert(edge.id()))
        })
    }

    /// The gradient of `roots` at each input. Only the nodes on the paths run.
    pub fn gradients(&self, roots: Vec<(Edge<T>, T)>) -> Result<Vec<Option<T>>, T::Error> {
        let mut found: FxHashMap<_, _> = self.inputs.iter().map(|edge| (edge.id(), None)).collect();
        run(roots, self.pass, Some(self), &mut |edge, grad, _| {
            found.entry(edge().id()).and_modify(|slot| *slot = Some(grad.clone()));
        })?;
        Ok(self.inputs.iter().map(|edge| found[&edge.id()].clone()).collect())
    }
}

/// Is told of each complete gradient: where it is, and whether that place keeps gradients.
type Observer<'a, T> = dyn FnMut(&dyn Fn() -> Edge<T>, &T, bool) + 'a;

fn run<T: Variable>(
    roots: Vec<(Edge<T>, T)>,
    pass: Pass,
    paths: Option<&Paths<'_, T>>,
    observe: &mut Observer<'_, T>,
) -> Result<(), T::Error> {
    let _mode = GradMode::set(pass.create_graph);
    let leads_somewhere = |edge: &Edge<T>| {
        pass.enters(&edge.node)
            && paths.is_none_or(|paths| paths.useful.contains(&edge.node.order()))
    };
    // The roots keep every node alive until the end.
    let (roots, grads): (Vec<_>, Vec<_>) = roots.into_iter().unzip();
    let (mut frontier, mut needs) = (Frontier::new(), Vec::new());
    for (edge, grad) in roots.iter().zip(grads).filter(|(edge, _)| leads_somewhere(edge)) {
        frontier.add(edge, grad)?;
    }
    while let Some(Waiting { node, mut grads }) = frontier.pop() {
        let inside = paths.is_none_or(|paths| paths.graph.contains(node));
        let is_watched = paths.is_some() || node.is_tapped();
        for (output, grad) in grads.iter_mut().enumerate().take_while(|_| is_watched) {
            let Some(grad) = grad else { continue };
            let (hooks, keeps) = node.tapped(output);
            for hook in hooks.iter().filter(|_| inside) {
                if let Some(replacement) = hook(grad)? {
                    *grad = replacement;
                }
            }
            observe(&|| Edge { node: node.clone(), output }, grad, keeps);
        }
        needs.clear();
        let mut is_needed = false;
        for input in node.inputs() {
            let need = input.edge.as_ref().is_some_and(leads_somewhere);
            needs.push(need);
            is_needed |= need;
        }
        if !inside || !is_needed {
            continue;
        }
        // What `no_grad` hid from reverse mode must stay hidden in the tangents that come of it.
        if node.is_forward_only() {
            for grad in grads.iter_mut().flatten() {
                *grad = grad.forward_only()?;
            }
        }
        T::within(node, || {
            let context = Context { node, needs: &needs, is_forward: pass.is_forward };
            let mut results = node.apply(&context, &grads, pass.retain_graph)?;
            drop(grads);
            for ((result, input), needed) in results.iter_mut().zip(node.inputs()).zip(&needs) {
                if let (Some(grad), Some(edge), true) = (result.take(), &input.edge, needed) {
                    frontier.add(edge, grad.fit(&input.meta)?)?;
                }
            }
            Ok(())
        })?;
    }
    Ok(())
}

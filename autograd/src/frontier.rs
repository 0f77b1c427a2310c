//! The gradients that a pass has gathered for nodes which have yet to run.

use std::collections::BinaryHeap;

use gradloom_kernel::Shared;
use rustc_hash::FxHashMap;

use crate::{Edge, Gradients, Node, Variable};

/// A node, and the gradient so far of each of its outputs.
pub(crate) struct Waiting<'a, T: Variable> {
    pub node: &'a Shared<Node<T>>,
    pub grads: Gradients<T>,
}

/// Nodes that wait to run, the newest first.
pub(crate) struct Frontier<'a, T: Variable> {
    /// One that is newer than all the others. A chain of nodes passes through here, and never
    /// enters the heap or the map.
    newest: Option<Waiting<'a, T>>,
    orders: BinaryHeap<u64>,
    others: FxHashMap<u64, Waiting<'a, T>>,
}

impl<'a, T: Variable> Waiting<'a, T> {
    #[inline(always)]
    fn new(edge: &'a Edge<T>, grad: T) -> Waiting<'a, T> {
        let grads = if edge.node.outputs() == 1 {
            Gradients::from_buf_and_len([Some(grad), None, None], 1)
        } else {
            let mut grads = Gradients::from_elem(None, edge.node.outputs());
            grads[edge.output] = Some(grad);
            grads
        };
        Waiting { node: &edge.node, grads }
    }

    #[inline]
    fn add(&mut self, output: usize, grad: T) -> Result<(), T::Error> {
        let slot = &mut self.grads[output];
        *slot = Some(match slot.take() {
            Some(sum) => sum.accumulate(grad)?,
            None => grad,
        });
        Ok(())
    }
}

impl<'a, T: Variable> Frontier<'a, T> {
    pub fn new() -> Frontier<'a, T> {
        Frontier { newest: None, orders: BinaryHeap::new(), others: FxHashMap::default() }
    }

    /// Adds to the gradient of an edge.
    #[inline]
    pub fn add(&mut self, edge: &'a Edge<T>, grad: T) -> Result<(), T::Error> {
        let order = edge.node.order();
        let greatest = match &mut self.newest {
            Some(newest) if newest.node.order() == order => return newest.add(edge.output, grad),
            Some(newest) => Some(newest.node.order()),
            None => self.orders.peek().copied(),
        };
        if greatest.is_none_or(|greatest| order > greatest) {
            if let Some(older) = self.newest.replace(Waiting::new(edge, grad)) {
                self.insert(older);
            }
        } else if let Some(waiting) = self.others.get_mut(&order) {
            return waiting.add(edge.output, grad);
        } else {
            self.insert(Waiting::new(edge, grad));
        }
        Ok(())
    }

    fn insert(&mut self, waiting: Waiting<'a, T>) {
        self.orders.push(waiting.node.order());
        self.others.insert(waiting.node.order(), waiting);
    }

    /// Takes the newest node.
    #[inline]
    pub fn pop(&mut self) -> Option<Waiting<'a, T>> {
        self.newest.take().or_else(|| self.others.remove(&self.orders.pop()?))
    }
}

//! Connecting a call to the grad graph: the edges of its inputs, its node, and those of its results.

use std::panic::Location;

use gradloom_autograd::{
    Backward, Input, Marks, Node, Rule, is_forward_enabled, is_grad_enabled, is_transforming, rule,
};
use gradloom_kernel::Shared;
use smallvec::SmallVec;

use crate::{
    call::saved::{Role, Saved},
    tensor::{Tensor, history::Edge},
};

pub(crate) type Inputs = SmallVec<[Input<Tensor>; 2]>;

/// Where the gradients of a call's inputs go.
pub struct Edges {
    location: &'static Location<'static>,
    inputs: Inputs,
    marks: Option<Box<Marks>>,
}

impl Edges {
    /// The edges of a call's inputs, if it needs a node.
    #[inline]
    pub(crate) fn of<'a>(
        inputs: impl IntoIterator<Item = &'a Tensor>,
        location: impl FnOnce() -> &'static Location<'static>,
    ) -> Option<Edges> {
        if is_transforming() && is_forward_enabled() {
            return Edges::in_transform(&mut inputs.into_iter(), location());
        }
        if !is_grad_enabled() {
            return None;
        }
        let mut edges = Edges { location: location(), inputs: Inputs::new(), marks: None };
        let mut is_needed = false;
        for input in inputs {
            let edge = input.edge();
            is_needed |= edge.is_some();
            edges.inputs.push(Input { edge, meta: input.meta() });
        }
        if is_needed { Some(edges) } else { None }
    }

    fn in_transform(
        inputs: &mut dyn Iterator<Item = &Tensor>,
        location: &'static Location<'static>,
    ) -> Option<Edges> {
        let inputs: SmallVec<[&Tensor; 4]> = inputs.collect();
        if !is_grad_enabled() {
            inputs.iter().for_each(|input| input.report_cut());
        }
        let found = inputs.iter().map(|it| Input { edge: it.recorded_edge(), meta: it.meta() });
        let mut edges = Edges::new(location, found.collect())?;
        edges.depend_on(inputs);
        Some(edges)
    }

    /// The edges of a node that a transform makes from known input edges, unless no input has one.
    pub(crate) fn new(location: &'static Location<'static>, inputs: Inputs) -> Option<Edges> {
        let mut nodes =
            inputs.iter().filter_map(|input| Some(&input.edge.as_ref()?.node)).peekable();
        nodes.peek()?;
        let mut marks = Box::<Marks>::default();
        marks.is_forward_only = !is_grad_enabled() || nodes.all(|node| node.is_forward_only());
        Some(Edges { location, inputs, marks: Some(marks) })
    }

    /// Notes that the node differs between the samples of a `vmap` if any of these tensors does.
    #[inline]
    pub(crate) fn depend_on<'a>(&mut self, tensors: impl IntoIterator<Item = &'a Tensor>) {
        if let Some(marks) = &mut self.marks {
            let each = tensors.into_iter().map(|it| it.storage().value().newest_placeholder());
            marks.placeholder = each.fold(marks.placeholder, u64::max);
        }
    }

    #[inline]
    fn save(&self, tensor: &Tensor, role: Role, users: &[usize]) -> Saved {
        let needed = users.iter().any(|&user| self.inputs[user].edge.is_some());
        if needed { Saved::new(tensor, role) } else { Saved::NOTHING }
    }

    /// Saves an input, if any of the inputs `users` needs a gradient.
    #[inline]
    pub fn save_input(&self, position: usize, input: &Tensor, users: &[usize]) -> Saved {
        self.save(input, Role::Input(position), users)
    }

    /// Saves an output, if any of the inputs `users` needs a gradient.
    #[inline]
    pub fn save_output(&self, position: usize, output: &Tensor, users: &[usize]) -> Saved {
        let role = if has_history(position, output) { Role::Output(position) } else { Role::Other };
        self.save(output, role, users)
    }

    /// Makes the grad node, and sets the history of the outputs.
    #[inline(always)]
    pub fn connect<const N: usize>(
        self,
        name: &'static str,
        backward: impl Backward<Tensor> + 'static,
        outputs: [&Tensor; N],
    ) {
        match outputs[..] {
            [output] => self.attach_one(name, rule(backward), output),
            _ => self.attach(name, rule(backward), outputs.into_iter(), has_history),
        }
    }

    #[inline(never)]
    fn attach_one(mut self, name: &'static str, rule: Rule<Tensor>, output: &Tensor) {
        if has_history(0, output) {
            self.depend_on([output]);
            output.set_first_edge(Edge { node: self.into_node(name, rule, 1), output: 0 });
        }
    }

    /// The same for a user's function, whose every float output has a gradient.
    pub(crate) fn connect_all(self, name: &'static str, rule: Rule<Tensor>, outputs: &[Tensor]) {
        self.attach(name, rule, outputs.iter(), |_, output| output.is_differentiable());
    }

    /// Makes the grad node, which is no tensor's history yet.
    #[inline]
    pub(crate) fn into_node(
        self,
        name: &'static str,
        rule: Rule<Tensor>,
        outputs: usize,
    ) -> Shared<Node<Tensor>> {
        Node::new(name, self.location, self.inputs, outputs, Some(rule), self.marks)
    }

    fn attach<'a>(
        mut self,
        name: &'static str,
        rule: Rule<Tensor>,
        outputs: impl ExactSizeIterator<Item = &'a Tensor> + Clone,
        is_connected: fn(usize, &Tensor) -> bool,
    ) {
        self.depend_on(outputs.clone());
        let node = self.into_node(name, rule, outputs.len());
        for (output, tensor) in outputs.enumerate().filter(|&(at, tensor)| is_connected(at, tensor))
        {
            tensor.set_edge(Some(Edge { node: node.clone(), output }));
        }
    }
}

/// Whether an op's output is connected to its node. Only the first has a derivative. Later ones are
/// connected so that backward fails on them rather than take them as constants, unless they are empty.
fn has_history(position: usize, output: &Tensor) -> bool {
    output.dtype().is_float() && (position == 0 || output.numel() > 0)
}

//! Grad nodes, the edges between them, and what users attach to an edge.

use std::{
    panic::Location,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use gradloom_kernel::{Block, Latch, Shared, WeakShared, unlink};
use smallvec::SmallVec;

use crate::{Freed, Marks, Variable};

/// A gradient for each of a node's inputs or outputs. `None` stands for zeros.
pub type Gradients<T> = SmallVec<[Option<T>; 3]>;

/// The derivative of one call, with whatever it saved.
pub trait Backward<T: Variable>: Send + Sync {
    /// The gradients of the inputs, from those of the outputs, of which at least one is present.
    fn apply(
        &self,
        context: &Context<'_, T>,
        grads: &[Option<T>],
    ) -> Result<Gradients<T>, T::Error>;

    /// Whether it holds tensors, which a pass without `retain_graph` frees.
    fn saves(&self) -> bool;
}

/// A node's handle to its derivative.
pub type Rule<T> = Shared<dyn Backward<T>>;

/// A derivative as a node holds it.
#[inline(always)]
pub fn rule<T: Variable>(backward: impl Backward<T> + 'static) -> Rule<T> {
    Shared::unsize(Shared::new(backward), |block| block as &Block<dyn Backward<T>>)
}

/// Sees a gradient when it is complete, and may give another in its place.
pub type Hook<T> = dyn Fn(&T) -> Result<Option<T>, <T as Variable>::Error> + Send + Sync;

/// One differentiable call, or a leaf.
pub struct Node<T: Variable> {
    order: u64,
    name: &'static str,
    location: &'static Location<'static>,
    inputs: SmallVec<[Input<T>; 2]>,
    outputs: usize,
    marks: Option<Box<Marks>>,
    /// A derivative that saves nothing, and so is never freed.
    lasting_rule: Option<Rule<T>>,
    /// Whether anything was ever attached to an output.
    is_tapped: AtomicBool,
    state: Latch<State<T>>,
}

struct State<T: Variable> {
    /// A derivative that saves tensors, until it is freed.
    rule: Option<Rule<T>>,
    taps: Vec<Tap<T>>,
}

/// What is attached to one output.
struct Tap<T: Variable> {
    output: usize,
    keeps_grad: bool,
    grad: Option<T>,
    hooks: Vec<Arc<Hook<T>>>,
}

/// One input of a node.
pub struct Input<T: Variable> {
    /// Where its gradient goes, if it needs one.
    pub edge: Option<Edge<T>>,
    /// What its gradient must look like.
    pub meta: T::Meta,
}

/// One output of a node: the history of a tensor.
#[derive(Clone)]
pub struct Edge<T: Variable> {
    /// The call that made the tensor.
    pub node: Shared<Node<T>>,
    /// Which of its results the tensor is.
    pub output: usize,
}

/// What a [`Backward`] can ask about its node.
pub struct Context<'a, T: Variable> {
    pub(crate) node: &'a Shared<Node<T>>,
    pub(crate) needs: &'a [bool],
    pub(crate) is_forward: bool,
}

/// Removes a hook on request. Dropping it leaves the hook in place.
pub struct HookHandle<T: Variable> {
    node: WeakShared<Node<T>>,
    hook: Weak<Hook<T>>,
}

static NODES: AtomicU64 = AtomicU64::new(0);

impl<T: Variable> Node<T> {
    /// The node of a call with `outputs` results. A node with no inputs is a leaf.
    /// One that is made while a transform runs needs `marks`.
    #[inline(always)]
    pub fn new(
        name: &'static str,
        location: &'static Location<'static>,
        inputs: SmallVec<[Input<T>; 2]>,
        outputs: usize,
        mut rule: Option<Rule<T>>,
        mut marks: Option<Box<Marks>>,
    ) -> Shared<Node<T>> {
        if let Some(marks) = &mut marks {
            let given = inputs.iter().filter_map(|input| input.edge.as_ref()?.node.marks());
            given.for_each(|given| marks.inherit(given));
        }
        let lasting_rule = rule.take_if(|rule| !rule.saves());
        let order = NODES.fetch_add(1, Relaxed);
        Shared::new_with(
            #[inline(always)]
            || Node {
                order,
                name,
                location,
                inputs,
                outputs,
                marks,
                lasting_rule,
                is_tapped: false.into(),
                state: Latch::new(State { rule, taps: Vec::new() }),
            },
        )
    }

    /// A number that is at most the [`order`](Node::order) of every node made from now on.
    pub fn next_order() -> u64 {
        NODES.load(Relaxed)
    }

    /// Its place among all nodes, in the order they were made.
    pub fn order(&self) -> u64 {
        self.order
    }

    /// Its name, such as `MulBackward`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The line of the forward call.
    pub fn location(&self) -> &'static Location<'static> {
        self.location
    }

    /// The call's tensor arguments.
    pub fn inputs(&self) -> &[Input<T>] {
        &self.inputs
    }

    /// The edges of the inputs that need a gradient.
    pub fn edges(&self) -> impl Iterator<Item = &Edge<T>> {
        self.inputs.iter().filter_map(|input| input.edge.as_ref())
    }

    /// The number of results.
    pub fn outputs(&self) -> usize {
        self.outputs
    }

    /// Whether gradients end here.
    pub fn is_leaf(&self) -> bool {
        self.inputs.is_empty()
    }

    /// What it knows of the transforms that ran when it was made.
    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_deref()
    }

    /// Whether reverse mode takes its results for constants.
    pub fn is_forward_only(&self) -> bool {
        self.marks().is_some_and(|marks| marks.is_forward_only)
    }

    /// Whether it follows from an argument of a forward-mode transform that is running.
    pub fn has_tangent(&self) -> bool {
        self.marks().is_some_and(Marks::has_tangent)
    }

    /// Applies the derivative. Unless the graph is retained, one that saved tensors is given up.
    #[inline]
    pub(crate) fn apply(
        &self,
        context: &Context<'_, T>,
        grads: &[Option<T>],
        retain: bool,
    ) -> Result<Gradients<T>, T::Error> {
        if let Some(rule) = &self.lasting_rule {
            return rule.apply(context, grads);
        }
        let rule =
            if retain { self.state.lock().rule.clone() } else { self.state.lock().rule.take() };
        rule.ok_or(Freed)?.apply(context, grads)
    }

    /// False if no output has a hook or keeps its gradient.
    pub(crate) fn is_tapped(&self) -> bool {
        self.is_tapped.load(Relaxed)
    }

    /// The hooks on an output, and whether its gradient is kept.
    pub(crate) fn tapped(&self, output: usize) -> (Vec<Arc<Hook<T>>>, bool) {
        let state = self.state.lock();
        let tap = state.taps.iter().find(|tap| tap.output == output);
        tap.map_or((Vec::new(), false), |tap| (tap.hooks.clone(), tap.keeps_grad))
    }
}

impl<T: Variable> Edge<T> {
    /// The history of a new leaf.
    pub fn leaf(location: &'static Location<'static>) -> Edge<T> {
        let node = Node::new("Leaf", location, SmallVec::new(), 1, None, None);
        let edge = Edge { node, output: 0 };
        edge.set_keeps_grad(true);
        edge
    }

    /// What tells this edge from every other.
    pub fn id(&self) -> (u64, usize) {
        (self.node.order, self.output)
    }

    fn with_tap<R>(&self, work: impl FnOnce(&mut Tap<T>) -> R) -> R {
        let taps = &mut self.node.state.lock().taps;
        let position = taps.iter().position(|tap| tap.output == self.output).unwrap_or_else(|| {
            self.node.is_tapped.store(true, Relaxed);
            taps.push(Tap {
                output: self.output,
                keeps_grad: false,
                grad: None,
                hooks: Vec::new(),
            });
            taps.len() - 1
        });
        work(&mut taps[position])
    }

    /// Sets whether `backward` keeps the gradient that passes here.
    pub fn set_keeps_grad(&self, keeps: bool) {
        self.with_tap(|tap| tap.keeps_grad = keeps);
    }

    /// Whether `backward` keeps the gradient that passes here.
    pub fn keeps_grad(&self) -> bool {
        self.node.is_tapped() && self.node.tapped(self.output).1
    }

    /// The gradient that has been kept.
    pub fn grad(&self) -> Option<T> {
        self.with_tap(|tap| tap.grad.clone())
    }

    /// Replaces the gradient that has been kept, and gives the old one.
    pub fn replace_grad(&self, grad: Option<T>) -> Option<T> {
        self.with_tap(|tap| std::mem::replace(&mut tap.grad, grad))
    }

    /// Adds to the kept gradient. The lock makes this safe for a parameter that threads share.
    /// As in PyTorch, only a leaf's is added to in place.
    pub fn deposit(&self, grad: T) -> Result<(), T::Error> {
        let add = |tap: &mut Tap<T>| {
            let sum = match &tap.grad {
                Some(held) if !self.node.is_leaf() => {
                    held.clone().accumulate(grad)?.deposit(None)?
                }
                held => grad.deposit(held.as_ref())?,
            };
            Ok(tap.grad.replace(sum))
        };
        self.with_tap(add).map(drop)
    }

    /// Adds a hook after those already there.
    pub fn add_hook(&self, hook: Arc<Hook<T>>) -> HookHandle<T> {
        let handle =
            HookHandle { node: Shared::downgrade(&self.node), hook: Arc::downgrade(&hook) };
        self.with_tap(|tap| tap.hooks.push(hook));
        handle
    }
}

impl<T: Variable> HookHandle<T> {
    /// Whether the hook is on the node of this edge, and nothing else holds either.
    pub fn is_held_only_by(&self, edge: &Edge<T>) -> bool {
        std::ptr::addr_eq(self.node.as_ptr(), Shared::as_ptr(&edge.node))
            && Shared::strong_count(&edge.node) == 1
            && self.hook.strong_count() == 1
    }

    /// Removes the hook.
    pub fn remove(self) {
        let (Some(node), Some(hook)) = (self.node.upgrade(), self.hook.upgrade()) else { return };
        node.state
            .lock()
            .taps
            .iter_mut()
            .for_each(|tap| tap.hooks.retain(|other| !Arc::ptr_eq(other, &hook)));
    }
}

impl<T: Variable> Context<'_, T> {
    /// Whether this pass wants the gradient of an input.
    pub fn needs(&self, input: usize) -> bool {
        self.needs[input]
    }

    /// Whether this is one of the two passes that make up forward mode.
    pub fn is_forward(&self) -> bool {
        self.is_forward
    }

    /// The node that is running.
    pub fn node(&self) -> &Shared<Node<T>> {
        self.node
    }

    /// What the node remembers of an input.
    pub fn meta(&self, input: usize) -> &T::Meta {
        &self.node.inputs[input].meta
    }
}

impl<T: Variable> Drop for Node<T> {
    #[inline]
    fn drop(&mut self) {
        unlink(self, |node| {
            // A rule or a hook may hold edges too, which must not be the last.
            let state = node.state.get_mut();
            if node.lasting_rule.is_some() || state.rule.is_some() || !state.taps.is_empty() {
                (node.lasting_rule, state.rule) = (None, None);
                state.taps.clear();
            }
            std::iter::from_fn(|| node.inputs.pop()).find_map(|input| Some(input.edge?.node))
        });
    }
}

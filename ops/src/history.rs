//! A tensor's place in the grad graph, and how a write through one view moves that of the others.
//!
//! The base of a view owns the history of their storage. A write through a view gives the base a
//! new edge; each view notices when it is next asked, and derives its own from the base's.

use std::{fmt, panic::Location, sync::Arc};

use gradloom_autograd::{GradMode, Gradients, Node, Variable, is_grad_enabled};
use gradloom_compiler::{Array, Origin, Role};
use gradloom_kernel::{DType, Layout};

use crate::{
    Error, ErrorKind, Result, Tensor,
    call::Call,
    error::{ensure, or_panic},
    generated as ops,
    rules::write::Place,
    shape,
    storage::Storage,
};

pub(crate) type Edge = gradloom_autograd::Edge<Tensor>;

#[derive(Default)]
pub(crate) struct History {
    edge: Option<Edge>,
    view: Option<View>,
    /// The edge of a leaf that no longer requires a gradient, with its gradient and hooks, for when it does again.
    frozen: Option<Edge>,
}

/// What a view knows of its base, which is never a view itself.
#[derive(Clone)]
pub(crate) struct View {
    pub base: Tensor,
    /// Whether gradients were being recorded when it was made. If not, it never gains a history.
    pub tracked: bool,
    /// The storage's version and the base's edge when the view's own edge was last right.
    version: u64,
    base_edge: Option<(u64, usize)>,
}

impl History {
    pub fn of(edge: Option<Edge>) -> History {
        History { edge, view: None, frozen: None }
    }

    /// A request to keep the gradient, and what it has kept, follow the tensor to its new edge.
    fn replace(&mut self, edge: Option<Edge>) {
        if let (Some(old), Some(new)) = (&self.edge, &edge)
            && old.keeps_grad()
        {
            new.set_keeps_grad(true);
            new.replace_grad(old.replace_grad(None));
        }
        self.edge = edge;
    }
}

impl Tensor {
    /// Where this tensor's gradient goes, if it needs one.
    pub(crate) fn edge(&self) -> Option<Edge> {
        let mut history = self.0.history.lock();
        if let Some(view) =
            history.view.as_mut().filter(|view| view.tracked && view.version != self.version())
        {
            let (version, base_edge) = (self.version(), view.base.edge().map(|edge| edge.id()));
            // A base with no edge can gain one without a write, by `requires_grad_`.
            if base_edge.is_some() {
                view.version = version;
            }
            if std::mem::replace(&mut view.base_edge, base_edge) != base_edge {
                // Within a call, so that anomaly mode does not take `extract` for the user's op.
                let (_mode, _call) = (GradMode::set(true), Call::enter("view"));
                let derived = ops::extract(&view.base, Place::of(self, &view.base));
                let edge = derived.expect("a view lies within its base").edge();
                history.replace(edge.inspect(Edge::mark_put_off));
            }
        }
        history.edge.clone()
    }

    /// The edge that holds the kept gradient: the one that was last in use, even if it is frozen or outdated.
    pub(crate) fn grad_edge(&self) -> Option<Edge> {
        let history = self.0.history.lock();
        history.edge.as_ref().or(history.frozen.as_ref()).cloned()
    }

    pub(crate) fn set_edge(&self, edge: Option<Edge>) {
        self.0.history.lock().replace(edge);
    }

    /// The elements and the history as they are now, which no later write reaches.
    pub(crate) fn snapshot(&self) -> Tensor {
        let Array { value, layout } = self.array();
        Tensor::from_parts(Storage::new(value), layout, History::of(self.edge()))
    }

    pub(crate) fn as_view(&self) -> Option<View> {
        self.0.history.lock().view.clone()
    }

    /// Makes this view a base, if nothing else can reach the one that it has.
    pub(crate) fn drop_private_base(&self) {
        let is_private = |view: &View| Arc::strong_count(&view.base.0) == 1;
        if self.0.history.lock().view.as_ref().is_some_and(is_private) {
            let edge = self.edge();
            *self.0.history.lock() = History::of(edge);
        }
    }

    /// For a leaf that has gone to another storage than its base's.
    pub(crate) fn leave_base(&self) {
        self.0.history.lock().view = None;
    }

    /// This tensor, as the gradient that a leaf keeps. A write to it is never taken for an update.
    pub(crate) fn kept_as_gradient(&self) -> Tensor {
        self.storage().set_role(Role::Gradient);
        self.storage().value().mark_gradient();
        self.clone()
    }

    /// Like [`alias`](Tensor::alias), but writes through the result are writes to this tensor's history.
    #[doc(hidden)]
    pub fn tracked_view(&self, viewed: &Array, array: Array) -> Tensor {
        let view = self.alias(viewed, array);
        if view.shares_storage(self) {
            let (base, tracked) =
                self.as_view().map_or((self.clone(), true), |own| (own.base, own.tracked));
            let (version, base_edge) = (self.version(), base.edge().map(|edge| edge.id()));
            view.0.history.lock().view =
                Some(View { base, tracked: tracked && is_grad_enabled(), version, base_edge });
        }
        view
    }

    /// Whether gradients are computed for this tensor, or through it.
    pub fn requires_grad(&self) -> bool {
        self.edge().is_some()
    }

    /// Whether no recorded op made this tensor. Only a leaf keeps its gradient unasked.
    pub fn is_leaf(&self) -> bool {
        self.edge().is_none_or(|edge| edge.node.is_leaf())
    }

    /// The name of the grad node that made this tensor, such as `MulBackward`.
    pub fn grad_fn(&self) -> Option<&'static str> {
        self.edge().filter(|edge| !edge.node.is_leaf()).map(|edge| edge.node.name())
    }

    /// Makes this leaf one whose gradient `backward` computes, or one whose gradient it does not.
    #[track_caller]
    pub fn try_requires_grad_(&self, required: bool) -> Result<()> {
        let location = Location::caller();
        let set = || {
            if required != self.requires_grad() {
                ensure!(
                    self.is_leaf(),
                    "{} was computed by an op: `detach` it instead",
                    self.meta()
                );
                ensure!(
                    self.dtype().is_float(),
                    "{} cannot have a gradient, as it is not of a float type",
                    self.meta()
                );
                let mut history = self.0.history.lock();
                let leaf = history
                    .edge
                    .take()
                    .or(history.frozen.take())
                    .unwrap_or_else(|| Edge::leaf(location));
                leaf.set_keeps_grad(required);
                self.storage().set_role(Role::Parameter);
                *history = if required {
                    History::of(Some(leaf))
                } else {
                    History { frozen: Some(leaf), ..History::default() }
                };
            }
            Ok(())
        };
        set().map_err(|error: Error| error.about("requires_grad_"))
    }

    /// [`try_requires_grad_`](Tensor::try_requires_grad_), which panics on an error and gives the tensor back.
    #[track_caller]
    pub fn requires_grad_(&self, required: bool) -> Tensor {
        or_panic(self.try_requires_grad_(required));
        self.clone()
    }

    pub(crate) fn meta(&self) -> Meta {
        Meta { dtype: self.dtype(), layout: self.layout().clone() }
    }
}

/// A tensor's type and layout. It prints as `f32[2, 3]`.
#[derive(Clone)]
pub struct Meta {
    /// The type of the elements.
    pub dtype: DType,
    /// The shape and the strides.
    pub layout: Layout,
}

impl Meta {
    pub(crate) fn of(array: &Array) -> Meta {
        Meta { dtype: array.dtype(), layout: array.layout.clone() }
    }
}

impl fmt::Display for Meta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:?}", self.dtype, self.layout.shape())
    }
}

impl Variable for Tensor {
    type Meta = Meta;
    type Error = Error;

    fn accumulate(&self, other: &Tensor) -> Result<Tensor> {
        ops::add(self, other)
    }

    /// Undoes broadcasting and promotion, for every op in this one place.
    fn fit(mut self, input: &Meta) -> Result<Tensor> {
        let wanted = input.layout.shape();
        if !self.layout().is_shaped_as(&input.layout) {
            if !shape::broadcasts_to(wanted, self.shape()) {
                return Err(Error::new(
                    ErrorKind::Gradient,
                    format_args!("a gradient of {} does not fit {input}", self.meta()),
                ));
            }
            let added = self.ndim() - wanted.len();
            let dims: Vec<_> = (0..self.ndim())
                .filter(|&dim| dim < added || wanted[dim - added] != self.shape()[dim])
                .collect();
            self = ops::reshape(&ops::sum(&self, dims)?, wanted)?;
        }
        if self.dtype() == input.dtype { Ok(self) } else { ops::cast(&self, input.dtype) }
    }

    fn deposit(self, held: Option<&Tensor>) -> Result<Tensor> {
        let is_writable = |held: &Tensor| {
            !is_grad_enabled() && !held.requires_grad() && !shape::may_overlap(held.layout())
        };
        held.inspect(|held| held.storage().forget_if_failed());
        let sum = match held {
            Some(held) if is_writable(held) => {
                return ops::add_(held, self).map(|()| held.clone());
            }
            Some(held) => ops::add(held, self)?,
            None => ops::copy(&self)?,
        };
        sum.storage().value().mark_written();
        Ok(sum.kept_as_gradient())
    }

    fn within(
        node: &Node<Tensor>,
        work: &mut dyn FnMut() -> Result<Gradients<Tensor>>,
    ) -> Result<Gradients<Tensor>> {
        let origin = Origin { op: node.name(), location: node.location() };
        let _scope = origin.enter();
        let checked = work()
            .and_then(|grads| crate::grad::anomaly::check(grads.iter().flatten()).map(|()| grads));
        checked.map_err(|error| error.about(origin))
    }
}

//! A tensor's history: its place in the grad graph, and how that changes when another view of its
//! storage is written.
//!
//! The base of a view owns the history of their storage. A write through a view gives the base a
//! new edge; each view notices when it is next asked, and derives its own from the base's.

pub(crate) mod modes;
mod tangent;
pub(crate) mod unrecorded;

use std::{fmt, panic::Location};

use gradloom_autograd::{GradMode, is_grad_enabled};
use gradloom_kernel::{DType, LatchGuard, Layout, Shared};
use gradloom_runtime::{Array, Role};

use crate::{
    error::{Error, Result, ensure, or_panic},
    tensor::Tensor,
};

pub(crate) type Edge = gradloom_autograd::Edge<Tensor>;

#[derive(Default)]
pub(crate) struct History {
    pub edge: Option<Edge>,
    /// What a running `jvp` follows instead of `edge`, if `no_grad` has made the two differ.
    pub tangent: Option<Edge>,
    view: Option<View>,
    /// The old edge of a leaf after `requires_grad_(false)`. It keeps the leaf's gradient and
    /// hooks, and is used again after `requires_grad_(true)`.
    frozen: Option<Edge>,
}

/// What a view knows of its base, which is never a view itself.
#[derive(Clone)]
pub(crate) struct View {
    pub base: Tensor,
    tracking: Tracking,
    /// The storage's version, and the [stamps](stamp) of the base's edge and tangent, from when
    /// this view's history was last derived. If they still match, it is up to date.
    version: u64,
    base_stamps: [u64; 2],
    /// The stamp of the edge of the tensor that this view was made from, kept until the view is
    /// first used. If the view's node points to another edge, a second thread wrote to the storage
    /// while the view was being made, and its history is derived again.
    parent_stamp: u64,
}

/// What becomes of a view's history when a write with gradients gives its base a new one.
#[derive(Clone, Copy, PartialEq)]
enum Tracking {
    /// It follows from the base's new history.
    Full,
    /// The same, for a view that was made inside `no_grad` while its base had no history to be cut
    /// off from.
    AfterWrite,
    /// Backward through it fails. `no_grad` cut it off from the base's old history, and the new
    /// history mixes that with what was written.
    Cut,
}

impl View {
    /// Whether gradients were being recorded when it was made.
    pub fn is_tracked(&self) -> bool {
        self.tracking == Tracking::Full
    }
}

/// A number that changes whenever a tensor gets another edge.
fn stamp(edge: Option<&Edge>) -> u64 {
    edge.map_or(0, |edge| edge.node.order() + 1)
}

impl History {
    pub fn of(edge: Option<Edge>) -> History {
        let mut history = History::default();
        history.set(edge);
        history
    }

    #[inline]
    fn set(&mut self, mut edge: Option<Edge>) {
        self.tangent = edge.take_if(|edge| edge.node.is_forward_only());
        self.replace(edge);
    }

    /// Sets the edge. If the tensor retains its gradient, that setting and the gradient move to the
    /// new edge.
    #[inline]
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
    #[inline]
    pub(crate) fn edge(&self) -> Option<Edge> {
        self.history().edge.clone()
    }

    /// The history, brought up to date.
    #[inline]
    pub(crate) fn history(&self) -> LatchGuard<'_, History> {
        let mut history = self.0.history.lock();
        if history.tangent.is_some() || history.view.is_some() {
            self.refresh(&mut history);
        }
        history
    }

    #[inline(never)]
    fn refresh(&self, history: &mut History) {
        history.tangent.take_if(|tangent| !tangent.node.has_tangent());
        if let Some(view) = &mut history.view {
            let parent = history.edge.as_ref().and_then(|edge| edge.node.edges().next());
            if ![0, stamp(parent)].contains(&std::mem::take(&mut view.parent_stamp)) {
                (view.version, view.base_stamps) = (u64::MAX, [0; 2]);
            }
            if view.version != self.version() {
                self.refresh_from_base(history);
            }
        }
    }

    /// Derives a view's history anew, if a write has changed that of its base.
    fn refresh_from_base(&self, history: &mut History) {
        let Some(view) = &mut history.view else { return };
        let (version, History { edge, tangent, .. }) = (self.version(), view.base.own_history());
        // A base with no edge can gain one without a write, by `requires_grad_`.
        if edge.is_some() || !view.is_tracked() {
            view.version = version;
        }
        let stamps = [stamp(edge.as_ref()), stamp(tangent.as_ref())];
        let before = std::mem::replace(&mut view.base_stamps, stamps);
        if before == stamps {
            return;
        }
        let View { base, tracking, .. } = view.clone();
        let _mode = GradMode::set(true);
        let part = || self.read_from_base(&base);
        let written = edge.as_ref().filter(|edge| !edge.node.is_leaf());
        match (tracking, written) {
            _ if before[0] == stamps[0] => {}
            (Tracking::Full, _) | (Tracking::AfterWrite, Some(_)) => history.replace(part().edge()),
            (Tracking::Cut, Some(edge)) => history.replace(Some(base.cut_view_edge(edge))),
            (_, None) => {}
        }
        let hides_tangent = tangent.is_some()
            || tracking != Tracking::Full && edge.is_some_and(|edge| edge.node.has_tangent());
        let _forward = GradMode::without_reverse();
        history.tangent = hides_tangent.then(|| part().own_history().tangent).flatten();
    }

    /// A copy of the history without the link to a base, for a tensor that is to hold the same
    /// elements but is no view.
    pub(crate) fn own_history(&self) -> History {
        let history = self.history();
        History {
            edge: history.edge.clone(),
            tangent: history.tangent.clone(),
            ..History::default()
        }
    }

    /// The edge that holds the kept gradient: the one that was last in use, even if it is frozen or outdated.
    pub(crate) fn grad_edge(&self) -> Option<Edge> {
        let history = self.0.history.lock();
        history.edge.as_ref().or(history.frozen.as_ref()).cloned()
    }

    #[inline]
    pub(crate) fn set_edge(&self, edge: Option<Edge>) {
        self.0.history.lock().set(edge);
    }

    /// [`set_edge`](Tensor::set_edge), for the result of an op, which mostly has no history yet.
    #[inline(always)]
    pub(crate) fn set_first_edge(&self, edge: Edge) {
        match &mut *self.0.history.lock() {
            History { edge: place @ None, tangent: None, .. } if !edge.node.is_forward_only() => {
                *place = Some(edge);
            }
            history => history.set(Some(edge)),
        }
    }

    /// The elements and the history as they are now, which no later write reaches.
    pub(crate) fn snapshot(&self) -> Tensor {
        Tensor::with_new_storage(self.array(), self.own_history()).marked(self.is_complex())
    }

    pub(crate) fn as_view(&self) -> Option<View> {
        self.0.history.lock().view.clone()
    }

    /// Makes this view a base of its own, if it holds the only handle to its base.
    pub(crate) fn drop_private_base(&self) {
        let is_private = |view: &View| Shared::strong_count(&view.base.0) == 1;
        if self.0.history.lock().view.as_ref().is_some_and(is_private) {
            let own = self.own_history();
            *self.0.history.lock() = own;
        }
    }

    /// Drops the link to the base, after a cast or a move has given this leaf another storage.
    pub(crate) fn leave_base(&self) {
        self.0.history.lock().view = None;
    }

    /// Marks this tensor as the gradient that a leaf keeps, so that a write to it is never taken
    /// for an optimizer's update.
    pub(crate) fn kept_as_gradient(&self) -> Tensor {
        self.storage().set_role(Role::Gradient);
        self.storage().value().mark_gradient();
        self.clone()
    }

    /// Like [`alias`](Tensor::alias), but writes through the result are writes to this tensor's history.
    #[doc(hidden)]
    pub fn tracked_view(&self, viewed: &Array, array: Array) -> Tensor {
        if !array.value.is(&viewed.value) {
            return Tensor::from_array(array);
        }
        let version = self.version();
        let stamps = |of: &History| [stamp(of.edge.as_ref()), stamp(of.tangent.as_ref())];
        let (own, own_stamps) = {
            let history = if is_grad_enabled() { self.history() } else { self.0.history.lock() };
            (history.view.clone(), stamps(&history))
        };
        let (base, tracking, base_stamps) = match own {
            // Another thread may be in the middle of a write, and have given the base an edge that
            // this view has not followed yet. The new one is only as recent as this one.
            Some(own) if is_grad_enabled() => (own.base, own.tracking, own.base_stamps),
            None if is_grad_enabled() => (self.clone(), Tracking::Full, own_stamps),
            own => {
                let base = own.map_or_else(|| self.clone(), |own| own.base);
                let stamps = stamps(&base.history());
                (base, if stamps[0] == 0 { Tracking::AfterWrite } else { Tracking::Cut }, stamps)
            }
        };
        let follows_parent = tracking == Tracking::Full && own_stamps[1] == 0;
        let parent_stamp = if follows_parent { own_stamps[0] } else { 0 };
        Tensor::in_place(self.storage().clone(), array.layout, || History {
            view: Some(View { base, tracking, version, base_stamps, parent_stamp }),
            ..History::default()
        })
    }

    /// Whether gradients are computed for this tensor, or through it.
    pub fn requires_grad(&self) -> bool {
        self.history().edge.is_some()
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
                    self.is_differentiable(),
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
                let rest = History::of(history.tangent.take());
                *history = if required {
                    History { edge: Some(leaf), ..rest }
                } else {
                    History { frozen: Some(leaf), ..rest }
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

    #[inline]
    pub(crate) fn meta(&self) -> Meta {
        Meta { dtype: self.dtype(), layout: self.layout().clone() }
    }
}

/// A tensor's type and layout. It prints as `f32[2, 3]`.
#[derive(Clone)]
pub struct Meta {
    /// The type of the elements.
    pub dtype: DType,
    /// The shape and the strides, for complex numbers with the dimension of their parts.
    pub layout: Layout,
}

impl Meta {
    pub(crate) fn of(array: &Array) -> Meta {
        Meta { dtype: array.dtype(), layout: array.layout.clone() }
    }
}

impl fmt::Display for Meta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = self.layout.rank() - usize::from(self.dtype.is_complex());
        write!(f, "{}{:?}", self.dtype, &self.layout.shape()[..rank])
    }
}

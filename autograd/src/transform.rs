//! Transforms that are running, and what a node that is made meanwhile knows of them.
//!
//! A node learns from its inputs which transforms' arguments it follows from, so a transformed
//! function may use any thread. While no transform runs, nodes have no marks.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use smallvec::SmallVec;

static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// Whether any thread is inside a transform. If none is, recording has nothing to mark.
#[inline]
pub fn is_transforming() -> bool {
    RUNNING.load(Relaxed) > 0
}

/// One call of a transform, which runs until this is dropped.
pub struct Transform(Arc<Status>);

struct Status {
    is_forward: bool,
    is_running: AtomicBool,
    was_cut: AtomicBool,
}

/// What a node knows of transforms.
#[derive(Default)]
pub struct Marks {
    /// Whether it was made inside `no_grad`, so that only forward mode goes through it.
    pub is_forward_only: bool,
    /// The newest placeholder of a batch that the call depends on, or 0 if it is alike for all samples.
    pub placeholder: u64,
    /// The transforms whose arguments it follows from.
    follows: SmallVec<[Arc<Status>; 1]>,
}

impl Transform {
    /// Starts a transform. One that `is_forward` is not stopped by `no_grad`.
    pub fn start(is_forward: bool) -> Transform {
        RUNNING.fetch_add(1, Relaxed);
        Transform(Arc::new(Status { is_forward, is_running: true.into(), was_cut: false.into() }))
    }

    /// The marks of the node of one of its arguments.
    pub fn argument(&self) -> Marks {
        Marks { follows: [self.0.clone()].into(), ..Marks::default() }
    }

    /// Whether a node with these marks follows from its arguments.
    pub fn reaches(&self, marks: &Marks) -> bool {
        marks.follows.iter().any(|status| Arc::ptr_eq(status, &self.0))
    }

    /// Whether something that follows from its arguments was used without being recorded.
    pub fn was_cut(&self) -> bool {
        self.0.was_cut.load(Relaxed)
    }
}

impl Drop for Transform {
    fn drop(&mut self) {
        self.0.is_running.store(false, Relaxed);
        RUNNING.fetch_sub(1, Relaxed);
    }
}

impl Marks {
    /// Whether the node follows from an argument of a forward-mode transform that is running.
    pub fn has_tangent(&self) -> bool {
        self.follows.iter().any(|status| status.is_forward && status.is_running.load(Relaxed))
    }

    /// Tells the transforms that the node follows from of a use that reverse mode will not see.
    pub fn report_cut(&self) {
        self.follows.iter().for_each(|status| status.was_cut.store(true, Relaxed));
    }

    /// Follows the running transforms that the node of an input follows.
    pub(crate) fn inherit(&mut self, input: &Marks) {
        for status in &input.follows {
            let passes =
                status.is_running.load(Relaxed) && (status.is_forward || !self.is_forward_only);
            if passes && !self.follows.iter().any(|own| Arc::ptr_eq(own, status)) {
                self.follows.push(status.clone());
            }
        }
    }
}

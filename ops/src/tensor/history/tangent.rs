//! The history that forward mode follows, which `no_grad` does not cut.
//!
//! `jvp` differentiates the grad graph. So while one runs, an op inside `no_grad` on a tensor that
//! follows from its arguments still makes a node, which reverse mode does not enter. Its results
//! hold that node as their *tangent* beside their edge, and let go of it once the `jvp` has ended.

use gradloom_autograd::{is_forward_enabled, is_grad_enabled, is_transforming};

use crate::tensor::{
    Tensor,
    history::{Edge, History},
};

impl Tensor {
    /// Where forward mode finds how this tensor was computed.
    pub(crate) fn forward_edge(&self) -> Option<Edge> {
        let History { edge, tangent, .. } = self.own_history();
        tangent.or(edge)
    }

    /// Whether it follows from an argument of a running `jvp`.
    pub(crate) fn has_tangent(&self) -> bool {
        is_transforming() && self.forward_edge().is_some_and(|edge| edge.node.has_tangent())
    }

    /// Whether an op on this tensor makes a node now.
    pub(crate) fn is_recorded(&self) -> bool {
        is_grad_enabled() && self.requires_grad() || self.has_tangent() && is_forward_enabled()
    }

    /// The edge that a node which is recorded now gets for this tensor as an input.
    pub(crate) fn recorded_edge(&self) -> Option<Edge> {
        if !is_grad_enabled() {
            return self.forward_edge().filter(|it| it.node.has_tangent() && is_forward_enabled());
        }
        match self.own_history() {
            History { edge: Some(edge), tangent: Some(tangent), .. } => {
                Some(self.forked_edge(edge, tangent))
            }
            History { edge, tangent, .. } => edge.or(tangent),
        }
    }

    /// Tells each running transform whose arguments this tensor follows from that an op has used it
    /// without being recorded.
    pub(crate) fn report_cut(&self) {
        if let Some(marks) = self.edge().as_ref().and_then(|edge| edge.node.marks()) {
            marks.report_cut();
        }
    }
}

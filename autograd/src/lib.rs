//! Reverse-mode differentiation over a dynamic graph, for any tensor type.
//!
//! Each differentiable call makes a [`Node`] with an [`Edge`] to the node of each input. A node is
//! always newer than those it points to, so the engine needs no sort: it runs the newest first.

#![forbid(unsafe_code)]

mod engine;
mod frontier;
mod mode;
mod node;
mod print;
mod transform;

pub use engine::{Pass, Paths, backward};
pub use mode::{GradMode, is_forward_enabled, is_grad_enabled};
pub use node::{Backward, Context, Edge, Gradients, Hook, HookHandle, Input, Node, Rule, rule};
pub use print::Graph;
pub use transform::{Marks, Transform, is_transforming};

/// What the engine needs of a tensor.
pub trait Variable: Clone + Send + Sync + 'static {
    /// What a node remembers of an input, such as its shape and type.
    type Meta: Send + Sync + std::fmt::Display;
    /// The error of the tensor's own operations.
    type Error: From<Freed>;

    /// The sum of two gradients of one tensor.
    fn accumulate(self, other: Self) -> Result<Self, Self::Error>;

    /// Brings a gradient to the shape and type of the input that it is for.
    fn fit(self, input: &Self::Meta) -> Result<Self, Self::Error>;

    /// The same elements, with a history that only forward mode follows.
    fn forward_only(&self) -> Result<Self, Self::Error>;

    /// What a tensor's `grad` becomes when this gradient is added to what it `held`.
    fn deposit(self, held: Option<&Self>) -> Result<Self, Self::Error>;

    /// Runs the work of one node, which hands on the gradients of its inputs.
    fn within(
        node: &Node<Self>,
        work: impl FnOnce() -> Result<(), Self::Error>,
    ) -> Result<(), Self::Error>;
}

/// A node was needed after an earlier pass had freed what it saved.
#[derive(Debug, thiserror::Error)]
#[error(
    "the tensors that it saved were freed by an earlier backward pass; \
     give that pass `retain_graph` to go through the graph again"
)]
pub struct Freed;

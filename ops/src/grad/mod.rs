//! Gradients: `backward`, `grad`, and all that is built on them.

pub(crate) mod anomaly;
mod reverse;
pub(crate) mod scopes;

pub use anomaly::detect_anomaly;
pub use gradloom_autograd::is_grad_enabled;
pub use reverse::{BackwardOptions, GradGraph, HookHandle, backward, grad, grad_with};
pub use scopes::{allow_mutation, enable_grad, no_grad};

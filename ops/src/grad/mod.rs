//! Gradients: `backward`, `grad`, and all that is built on them.

pub(crate) mod anomaly;
pub(crate) mod checkpoint;
mod function;
mod gradcheck;
mod linearity;
pub(crate) mod nodes;
pub(crate) mod pass;
mod returned;
mod reverse;
pub(crate) mod scopes;
mod transforms;
pub(crate) mod unrecorded;
mod vmap;

pub use anomaly::detect_anomaly;
pub use checkpoint::checkpoint;
pub use function::Function;
pub use gradcheck::gradcheck;
pub use gradloom_autograd::is_grad_enabled;
pub use pass::{BackwardOptions, backward, grad, grad_with};
pub use returned::Returned;
pub use reverse::{GradGraph, HookHandle};
pub use scopes::{allow_mutation, enable_grad, no_grad};
pub use transforms::{Pullback, hessian, jacobian, jvp, vjp};
pub use vmap::vmap;

//! Gradients: `backward`, `grad`, and all that is built on them.

pub(crate) mod anomaly;
pub(crate) mod checkpoint;
mod function;
mod gradcheck;
mod returned;
mod reverse;
pub(crate) mod scopes;
mod transforms;
mod vmap;

pub use anomaly::detect_anomaly;
pub use checkpoint::checkpoint;
pub use function::Function;
pub use gradcheck::gradcheck;
pub use gradloom_autograd::is_grad_enabled;
pub use returned::Returned;
pub use reverse::{BackwardOptions, GradGraph, HookHandle, backward, grad, grad_with};
pub use scopes::{allow_mutation, enable_grad, no_grad};
pub use transforms::{Pullback, hessian, jacobian, jvp, vjp};
pub use vmap::vmap;

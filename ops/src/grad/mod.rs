//! Gradients: `backward`, `grad`, and all that is built on them.

mod attention;
mod function;
mod gradcheck;
mod linearity;
mod nodes;
pub(crate) mod pass;
mod returned;
mod reverse;
mod transforms;
mod variable;
mod vmap;

pub use function::Function;
pub use gradcheck::gradcheck;
pub use gradloom_autograd::is_grad_enabled;
pub use pass::{BackwardOptions, backward, grad, grad_with};
pub use returned::Returned;
pub use reverse::{GradGraph, HookHandle};
pub use transforms::{Pullback, hessian, jacobian, jvp, vjp};
pub use vmap::vmap;

pub use crate::{
    call::{anomaly::detect_anomaly, checkpoint::checkpoint},
    tensor::history::modes::{allow_mutation, enable_grad, no_grad},
};

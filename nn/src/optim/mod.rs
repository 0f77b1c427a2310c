//! Optimizers, with PyTorch's formulas and defaults.
//!
//! An update is written with ordinary ops. The compiler fuses it, often into the kernel that makes
//! the gradient, and every setting is a kernel parameter, so a schedule compiles nothing.

mod adamw;
mod sgd;

pub use adamw::AdamW;
use gradloom_ops::{DType, Tensor, Tensors, grad::no_grad};
pub use sgd::Sgd;

/// Updates parameters from their gradients.
pub trait Optimizer {
    /// Updates every parameter that has a gradient, and starts the device on the work recorded so far.
    fn step(&mut self);

    /// Forgets the gradients, which `backward` would otherwise add to.
    fn zero_grad(&self);

    /// Sets the learning rate of the steps to come.
    fn set_lr(&mut self, lr: f64);
}

/// Distinct parameters, each with an optimizer's state for it.
struct Parameters<State>(Vec<(Tensor, Option<State>)>);

impl<State> Parameters<State> {
    #[track_caller]
    fn new(given: impl Tensors) -> Self {
        let mut parameters = Vec::<(Tensor, _)>::new();
        for parameter in given.tensors() {
            assert!(
                parameter.is_leaf(),
                "cannot optimize the result of {}: a parameter must be a leaf",
                parameter.grad_fn().unwrap_or_default()
            );
            if !parameters.iter().any(|(known, _)| known.is(&parameter)) {
                parameters.push((parameter, None));
            }
        }
        Parameters(parameters)
    }

    /// Replaces each parameter that has a gradient by `update` of it, the gradient and the state.
    /// Halves are updated in `f32`, where small steps and `eps` do not vanish.
    fn step(&mut self, update: impl Fn(&Tensor, Tensor, &mut Option<State>) -> Tensor) {
        let mut devices = Vec::new();
        for (parameter, state) in &mut self.0 {
            let Some(grad) = parameter.grad() else { continue };
            let dtype = parameter.dtype().promote(DType::F32);
            no_grad(|| parameter.copy_(update(&parameter.cast(dtype), grad.cast(dtype), state)));
            if !devices.contains(parameter.device()) {
                devices.push(parameter.device().clone());
            }
        }
        devices.iter().for_each(gradloom_ops::Device::flush);
    }

    fn zero_grad(&self) {
        self.0.iter().for_each(|(parameter, _)| parameter.set_grad(None));
    }
}

/// A setting, checked to be at least 0 and below `limit`.
#[track_caller]
fn below(limit: f64, name: &str, value: f64) -> f64 {
    assert!(
        (0.0..limit).contains(&value),
        "`{name}` is {value}, but must be at least 0 and below {limit}"
    );
    value
}

/// Defines a builder method for each setting of an optimizer that may be any finite number from 0.
macro_rules! settings {
    ($($(#[$docs:meta])* $name:ident),*) => {$(
        $(#[$docs])*
        #[must_use]
        #[track_caller]
        pub fn $name(self, $name: f64) -> Self {
            Self { $name: super::below(f64::INFINITY, stringify!($name), $name), ..self }
        }
    )*};
}

use settings;

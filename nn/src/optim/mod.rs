//! Optimizers and schedules, with PyTorch's formulas and defaults.
//!
//! An update is written with ordinary ops. The compiler fuses it, often into the kernel that makes
//! the gradient, and every setting is a kernel parameter, so a schedule compiles nothing. Only
//! L-BFGS reads from the device.

mod adadelta;
mod adafactor;
mod adagrad;
mod adam;
mod average;
mod builder;
mod by_name;
mod clip;
mod counter;
mod groups;
mod lazy_adam;
mod lbfgs;
mod line_search;
mod lion;
mod muon;
mod plateau;
mod rmsprop;
mod rule;
mod saving;
mod scaler;
mod scheduler;
mod schedules;
mod settings;
mod sgd;

pub use adadelta::Adadelta;
pub use adafactor::Adafactor;
pub use adagrad::Adagrad;
pub use adam::{Adam, AdamW};
pub use average::MovingAverage;
#[doc(hidden)]
pub use by_name::ByName;
pub use clip::{clip_grad_norm_, clip_grad_value_};
use gradloom_ops::{
    Device, Tensor, Transaction, Value, grad::no_grad, running_statistics::join_step,
};
pub use lazy_adam::LazyAdam;
pub use lbfgs::Lbfgs;
pub use lion::Lion;
pub use muon::Muon;
pub use plateau::ReduceLrOnPlateau;
pub use rmsprop::RmsProp;
pub use scaler::GradScaler;
pub use scheduler::{Schedule, Scheduler};
pub use schedules::{CosineAnnealingLr, ExponentialLr, LambdaLr, LinearLr, OneCycleLr, StepLr};
use settings::GroupSettings;
pub use sgd::Sgd;

use crate::Stateful;

/// Updates parameters from their gradients. The parameters form one or more groups, each with
/// its own settings.
///
/// ```
/// # use gradloom_nn::optim::{Optimizer, Sgd};
/// # use gradloom_ops::Tensor;
/// let x = Tensor::new(1f32).requires_grad_(true);
/// let mut optimizer = Sgd::new([&x]).lr(0.25);
/// optimizer.zero_grad();
/// x.square().backward();
/// optimizer.step();
/// assert_eq!(x.item::<f32>(), 0.5);
/// ```
pub trait Optimizer: Stateful {
    /// Updates every parameter that has a gradient, and starts the device on the work recorded so far.
    /// If a fault in the batch, such as a label out of range, has poisoned a gradient, nothing changes.
    #[track_caller]
    fn step(&mut self);

    /// A [`step`](Optimizer::step) that changes nothing unless `condition`, one `bool`, holds. The
    /// built-in optimizers decide on the device. This default reads the condition.
    #[track_caller]
    fn step_if(&mut self, condition: &Tensor) {
        // Unlike the condition, this can be read even if the batch has failed.
        let transaction = Transaction::update(&[], Some(&condition.array()));
        let skip = transaction.skip_on(condition.array().runtime()).map(Tensor::from_array);
        join_step(&transaction, &self.parameters());
        if !skip.is_some_and(|skip| skip.item()) {
            self.step();
        }
    }

    /// The parameters of all groups.
    fn parameters(&self) -> Vec<Tensor>;

    /// Forgets the gradients, which `backward` would otherwise add to.
    fn zero_grad(&self) {
        self.parameters().iter().for_each(|parameter| parameter.set_grad(None));
    }

    /// The learning rate of each group.
    fn lrs(&self) -> Vec<f64>;

    /// Sets the learning rate of one group. The first is 0.
    #[track_caller]
    fn set_group_lr(&mut self, group: usize, lr: f64);

    /// Sets the learning rate of every group.
    #[track_caller]
    fn set_lr(&mut self, lr: f64) {
        for group in 0..self.lrs().len() {
            self.set_group_lr(group, lr);
        }
    }

    /// Sets the momentum of every group, which for Adam is the first beta.
    ///
    /// # Panics
    ///
    /// If the optimizer has none, as this default takes it.
    #[track_caller]
    fn set_momentum(&mut self, momentum: f64) {
        no_momentum("this optimizer", momentum);
    }

    /// The settings of a built-in optimizer, for its scheduler to keep.
    #[doc(hidden)]
    fn group_settings(&self) -> Option<GroupSettings> {
        None
    }
}

impl<O: Optimizer + ?Sized> Optimizer for Box<O> {
    fn step(&mut self) {
        O::step(self);
    }

    fn step_if(&mut self, condition: &Tensor) {
        O::step_if(self, condition);
    }

    fn parameters(&self) -> Vec<Tensor> {
        O::parameters(self)
    }

    fn zero_grad(&self) {
        O::zero_grad(self);
    }

    fn lrs(&self) -> Vec<f64> {
        O::lrs(self)
    }

    fn set_group_lr(&mut self, group: usize, lr: f64) {
        O::set_group_lr(self, group, lr);
    }

    fn set_lr(&mut self, lr: f64) {
        O::set_lr(self, lr);
    }

    fn set_momentum(&mut self, momentum: f64) {
        O::set_momentum(self, momentum);
    }

    fn group_settings(&self) -> Option<GroupSettings> {
        O::group_settings(self)
    }
}

#[track_caller]
fn no_momentum(optimizer: &str, momentum: f64) -> ! {
    panic!(
        "{optimizer} has no momentum to set to {momentum}: if `OneCycleLr` drives it, add `.cycle_momentum(false)`"
    )
}

/// Each device that holds one of `tensors`.
fn devices<'a>(tensors: impl IntoIterator<Item = &'a Tensor>) -> Vec<&'a Device> {
    let mut devices = Vec::new();
    for tensor in tensors {
        if !devices.contains(&tensor.device()) {
            devices.push(tensor.device());
        }
    }
    devices
}

/// Starts each of those on the work recorded so far.
fn start<'a>(tensors: impl IntoIterator<Item = &'a Tensor>) {
    devices(tensors).iter().for_each(|device| device.runtime().start());
}

fn values(tensors: impl IntoIterator<Item = Tensor>) -> Vec<Value> {
    tensors.into_iter().map(|tensor| tensor.array().value).collect()
}

/// A parameter in at least `f32`.
fn wide(parameter: &Tensor) -> Tensor {
    no_grad(|| parameter.cast(parameter.dtype().widened()))
}

/// A real tensor as it is, and a complex one as the two parts of each element.
fn pairs(tensor: &Tensor) -> Tensor {
    if tensor.is_complex() { no_grad(|| tensor.view_as_real()) } else { tensor.clone() }
}

/// Undoes [`pairs`] for a tensor that stands for `like`.
fn from_pairs(pairs: Tensor, like: &Tensor) -> Tensor {
    if like.is_complex() { pairs.contiguous().view_as_complex() } else { pairs }
}

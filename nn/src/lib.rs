//! What a training loop is built from: modules, optimizers, data and weight files.

#![forbid(unsafe_code)]

// The derive names `::gradloom`, which for the layers here is this crate.
extern crate self as gradloom;

pub mod data;
pub mod distributions;
mod encoding;
mod file;
pub mod layers;
mod module;
pub mod optim;
mod state;
pub mod weights;

pub use gradloom_derive::Module;
use gradloom_ops::Tensor;
pub use module::{Module, ModuleVisitor};
pub use state::{State, Stateful};

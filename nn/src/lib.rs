//! What a training loop is built from: modules, optimizers, data and weight files.

#![forbid(unsafe_code)]
// Users derive `Debug` for what holds a layer, an optimizer or a loader.
#![warn(missing_debug_implementations)]

// The derive names `::gradloom`, which for the layers here is this crate.
extern crate self as gradloom;

mod checkpoint;
pub mod data;
#[cfg(feature = "mpi")]
pub mod distributed;
pub mod distributions;
mod encoding;
mod file;
pub mod layers;
mod module;
#[cfg(not(target_arch = "wasm32"))]
pub mod monitor;
pub mod optim;
mod seed;
mod state;
pub mod weights;

pub use checkpoint::{Checkpoint, Restore};
pub use gradloom_derive::Module;
use gradloom_ops::Tensor;
use layers as nn;
pub use module::{Module, ModuleVisitor};
pub use state::{State, Stateful};

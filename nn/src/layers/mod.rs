//! Layers, with PyTorch's parameter names, layouts and initialisation.
//!
//! Each is made on the default device. Its fields are public, so weights can be read, tied or replaced.

mod conv;
mod embedding;
mod linear;
mod norm;

pub use conv::{Conv1d, Conv2d};
pub use embedding::Embedding;
use gradloom_ops::Tensor;
pub use linear::Linear;
pub use norm::LayerNorm;

/// A parameter that is uniform within `1 / sqrt(fan_in)` of 0.
#[track_caller]
fn uniform_parameter(shape: &[usize], fan_in: usize) -> Tensor {
    let bound = if fan_in == 0 { 0.0 } else { 1.0 / (fan_in as f64).sqrt() };
    Tensor::uniform(-bound, bound, shape).requires_grad_(true)
}

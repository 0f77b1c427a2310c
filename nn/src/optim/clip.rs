//! Bounds on gradients.

use gradloom_ops::{Tensor, Tensors, grad::no_grad};

use super::pairs;

/// The gradient of each distinct parameter that has one, with complex numbers as pairs.
pub(super) fn grads(parameters: impl Tensors) -> Vec<Tensor> {
    let mut found = Vec::<(Tensor, Tensor)>::new();
    for parameter in parameters.tensors() {
        let Some(grad) = parameter.grad() else { continue };
        if !found.iter().any(|known| known.0.is(&parameter) || known.1.is(&grad)) {
            found.push((parameter, grad));
        }
    }
    found.iter().map(|(_, grad)| pairs(grad)).collect()
}

/// Scales the gradients, in place, so that as one vector they are at most `max_norm` long.
/// It gives the length that they had, which stays on the device until you read it.
#[track_caller]
pub fn clip_grad_norm_(parameters: impl Tensors, max_norm: f64) -> Tensor {
    assert!(max_norm >= 0.0, "clip_grad_norm_: `max_norm` is {max_norm}, but must be at least 0");
    let grads = grads(parameters);
    no_grad(|| {
        let squares = grads.iter().map(|grad| grad.cast(grad.dtype().widened()).square().sum(..));
        let total = squares.reduce(|total, next| &total + next.to_device(total.device()));
        let norm = total.map_or_else(|| Tensor::zeros(()), |total| total.sqrt());
        let factor = (max_norm / (&norm + 1e-6)).minimum(1.0);
        for grad in &grads {
            grad.mul_(factor.to_device(grad.device()));
        }
        norm
    })
}

/// Clamps each element of the gradients, in place, from `-clip_value` to `clip_value`.
#[track_caller]
pub fn clip_grad_value_(parameters: impl Tensors, clip_value: f64) {
    assert!(
        clip_value >= 0.0,
        "clip_grad_value_: `clip_value` is {clip_value}, but must be at least 0"
    );
    for grad in grads(parameters) {
        no_grad(|| grad.clamp_(-clip_value, clip_value));
    }
}

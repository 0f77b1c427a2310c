//! Adadelta, of Zeiler (2012).

use gradloom_ops::Tensor;

use super::{
    builder::optimizer,
    rule::{ANY, ELEMENTWISE, Rule, Settings, Update},
};

optimizer! {
    /// Scales the gradient by the root mean square of recent steps, over that of recent gradients.
    Adadelta = ADADELTA;
    numbers {
        /// Sets the factor on each step, 1 by default.
        lr,
        /// Sets the share of the moving averages that a step keeps, 0.9 by default.
        rho,
        /// Sets what is added to both mean squares, `1e-6` by default.
        eps,
        /// Sets the multiple of the parameter that is added to its gradient, 0 by default.
        weight_decay
    }
    flags {}
}

pub(super) static ADADELTA: Rule = Rule {
    name: "Adadelta",
    settings: &[
        ("lr", 1.0, ANY),
        ("rho", 0.9, 1.0),
        ("eps", 1e-6, ANY),
        ("weight_decay", 0.0, ANY),
    ],
    slots: |_| vec!["square_avg", "acc_delta"],
    update,
    ..ELEMENTWISE
};

fn update(settings: &Settings, step: &Update<'_>) -> Tensor {
    let (grad, rho, eps) = (step.decayed_grad(settings), settings["rho"], settings["eps"]);
    let follow =
        |slot, seen: &Tensor| step.advance(slot, |old| old * rho + seen.square() * (1.0 - rho));
    let delta =
        (&step.slots["acc_delta"] + eps).sqrt() / (follow("square_avg", &grad) + eps).sqrt() * grad;
    follow("acc_delta", &delta);
    &step.parameter - delta * settings["lr"]
}

//! Stochastic gradient descent.

use gradloom_ops::Tensor;

use super::{
    builder::optimizer,
    rule::{ANY, ELEMENTWISE, Rule, Settings, Update},
};

optimizer! {
    /// Gradient descent, with optional momentum.
    Sgd = SGD;
    numbers {
        /// Sets the learning rate, `1e-3` by default.
        lr,
        /// Sets the share of the velocity that a step keeps, 0 by default.
        momentum,
        /// Sets the share of the gradient that the velocity leaves out, 0 by default.
        dampening,
        /// Sets the multiple of the parameter that is added to its gradient, 0 by default.
        weight_decay
    }
    flags {
        /// Steps along the gradient plus the next velocity, rather than along the velocity.
        nesterov
    }
}

pub(super) static SGD: Rule = Rule {
    name: "Sgd",
    settings: &[
        ("lr", 1e-3, ANY),
        ("momentum", 0.0, ANY),
        ("dampening", 0.0, ANY),
        ("weight_decay", 0.0, ANY),
        ("nesterov", 0.0, ANY),
    ],
    momentum: Some("momentum"),
    slots: |settings| Vec::from_iter(settings.is_on("momentum").then_some("momentum_buffer")),
    update,
    ..ELEMENTWISE
};

fn update(settings: &Settings, step: &Update<'_>) -> Tensor {
    let (mut direction, momentum) = (step.decayed_grad(settings), settings["momentum"]);
    if settings.is_on("momentum") {
        // The first gradient is not dampened.
        let dampening = settings["dampening"];
        let share = step.of_count(
            |count| if count > 1.0 { 1.0 - dampening } else { 1.0 },
            |count| 1.0 - (count - 1.0).minimum(1.0) * dampening,
        );
        let velocity = step.advance("momentum_buffer", |old| old * momentum + &direction * share);
        direction = if settings.is_on("nesterov") {
            direction + velocity * momentum
        } else {
            velocity.clone()
        };
    }
    &step.parameter - direction * settings["lr"]
}

//! RMSprop.

use gradloom_ops::Tensor;

use super::{
    builder::optimizer,
    rule::{ANY, ELEMENTWISE, Rule, Settings, Update},
};

optimizer! {
    /// Steps along the gradient, over the root of a moving average of its square.
    RmsProp = RMS_PROP;
    numbers {
        /// Sets the learning rate, `1e-2` by default.
        lr,
        /// Sets the share of the moving averages that a step keeps, 0.99 by default.
        alpha,
        /// Sets what is added to the denominator, `1e-8` by default.
        eps,
        /// Sets the multiple of the parameter that is added to its gradient, 0 by default.
        weight_decay,
        /// Sets the share of the velocity that a step keeps, 0 by default.
        momentum
    }
    flags {
        /// Divides by the gradient's standard deviation, rather than by its root mean square.
        centered
    }
}

pub(super) static RMS_PROP: Rule = Rule {
    name: "RmsProp",
    settings: &[
        ("lr", 1e-2, ANY),
        ("alpha", 0.99, 1.0),
        ("eps", 1e-8, ANY),
        ("weight_decay", 0.0, ANY),
        ("momentum", 0.0, ANY),
        ("centered", 0.0, ANY),
    ],
    momentum: Some("momentum"),
    slots: |settings| {
        let mean = settings.is_on("centered").then_some("grad_avg");
        let velocity = settings.is_on("momentum").then_some("momentum_buffer");
        [Some("square_avg"), mean, velocity].into_iter().flatten().collect()
    },
    update,
    ..ELEMENTWISE
};

fn update(settings: &Settings, step: &Update<'_>) -> Tensor {
    let (grad, alpha) = (step.decayed_grad(settings), settings["alpha"]);
    let follow = |slot, seen: &Tensor| step.advance(slot, |old| old * alpha + seen * (1.0 - alpha));
    let mut spread = follow("square_avg", &grad.square()).clone();
    if settings.is_on("centered") {
        // Under a steady gradient the two terms meet, and rounding can make the difference negative.
        spread = (spread - follow("grad_avg", &grad).square()).maximum(0.0);
    }
    let mut direction = grad / (spread.sqrt() + settings["eps"]);
    if settings.is_on("momentum") {
        direction =
            step.advance("momentum_buffer", |old| old * settings["momentum"] + direction).clone();
    }
    &step.parameter - direction * settings["lr"]
}

//! Lion, of Chen and others (2023).

use super::{
    builder::{betas, optimizer},
    rule::{ANY, ELEMENTWISE, Rule},
};

optimizer! {
    /// Steps every element by the learning rate, in the direction of a moving average of its gradient.
    Lion = LION;
    numbers {
        /// Sets the learning rate, `1e-4` by default.
        lr,
        /// Sets the share of the parameter, times the learning rate, that a step takes away: 0 by default.
        weight_decay
    }
    flags {}
}

betas! {
    /// Sets the share of the average in a step's direction, 0.9 by default, and in the next average, 0.99.
    Lion
}

pub(super) static LION: Rule = Rule {
    name: "Lion",
    settings: &[
        ("lr", 1e-4, ANY),
        ("beta1", 0.9, 1.0),
        ("beta2", 0.99, 1.0),
        ("weight_decay", 0.0, ANY),
    ],
    momentum: Some("beta1"),
    slots: |_| vec!["exp_avg"],
    update: |settings, step| {
        let (lr, mixed) =
            (settings["lr"], |beta: f64| &step.slots["exp_avg"] * beta + &step.grad * (1.0 - beta));
        let direction = mixed(settings["beta1"]).sign();
        step.advance("exp_avg", |_| mixed(settings["beta2"]));
        &step.parameter * (1.0 - lr * settings["weight_decay"]) - direction * lr
    },
    ..ELEMENTWISE
};

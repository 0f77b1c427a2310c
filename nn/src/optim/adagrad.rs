//! Adagrad.

use gradloom_ops::Tensor;

use super::{
    builder::optimizer,
    rule::{ANY, ELEMENTWISE, Rule, Settings, Update},
};

optimizer! {
    /// Steps along the gradient, over the root of the sum of its squares so far.
    Adagrad = ADAGRAD;
    numbers {
        /// Sets the learning rate, `1e-2` by default.
        lr,
        /// Divides the learning rate by 1 plus this times the steps so far. It is 0 by default.
        lr_decay,
        /// Sets the multiple of the parameter that is added to its gradient, 0 by default.
        weight_decay,
        /// Sets what the sum starts from, 0 by default.
        initial_accumulator_value,
        /// Sets what is added to the denominator, `1e-10` by default.
        eps
    }
    flags {}
}

pub(super) static ADAGRAD: Rule = Rule {
    name: "Adagrad",
    settings: &[
        ("lr", 1e-2, ANY),
        ("lr_decay", 0.0, ANY),
        ("weight_decay", 0.0, ANY),
        ("initial_accumulator_value", 0.0, ANY),
        ("eps", 1e-10, ANY),
    ],
    momentum: None,
    slots: |_| vec!["sum"],
    update,
    ..ELEMENTWISE
};

fn update(settings: &Settings, step: &Update<'_>) -> Tensor {
    let (grad, lr, decay) = (step.decayed_grad(settings), settings["lr"], settings["lr_decay"]);
    let sum =
        step.advance("sum", |old| old + grad.square()) + settings["initial_accumulator_value"];
    let rate = step.of_count(
        |count| lr / ((count - 1.0) * decay + 1.0),
        |count| lr / ((count - 1.0) * decay + 1.0),
    );
    &step.parameter - grad / (sum.sqrt() + settings["eps"]) * rate
}

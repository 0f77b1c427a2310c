//! Adam, with either kind of weight decay.

use gradloom_ops::Tensor;

use super::{
    builder::{betas, optimizer},
    rule::{ANY, ELEMENTWISE, Rule, Settings, Update},
};

macro_rules! adam {
    ($(#[$docs:meta])* $optimizer:ident = $rule:ident, $(#[$decay_docs:meta])* $decay:literal, $update:expr) => {
        optimizer! {
            $(#[$docs])*
            $optimizer = $rule;
            numbers {
                /// Sets the learning rate, `1e-3` by default.
                lr,
                /// Sets what is added to the denominator, `1e-8` by default.
                eps,
                $(#[$decay_docs])*
                weight_decay
            }
            flags {
                /// Divides by the greatest average of the square so far, rather than by the latest.
                amsgrad
            }
        }

        betas! {
            /// Sets the share of each moving average that a step keeps: the gradient's, 0.9 by
            /// default, and its square's, 0.999.
            $optimizer
        }

        pub(super) static $rule: Rule = Rule {
            name: stringify!($optimizer),
            settings: &[
                ("lr", 1e-3, ANY),
                ("beta1", 0.9, 1.0),
                ("beta2", 0.999, 1.0),
                ("eps", 1e-8, ANY),
                ("weight_decay", $decay, ANY),
                ("amsgrad", 0.0, ANY),
            ],
            momentum: Some("beta1"),
            slots,
            update: $update,
            ..ELEMENTWISE
        };
    };
}

adam! {
    /// Steps along a moving average of the gradient, over the root of one of its square.
    Adam = ADAM,
    /// Sets the multiple of the parameter that is added to its gradient, 0 by default.
    0.0,
    |settings, step| update(settings, step, &step.decayed_grad(settings), None)
}

adam! {
    /// [`Adam`], with the weight decay applied to the parameter rather than to its gradient.
    AdamW = ADAM_W,
    /// Sets the share of the parameter, times the learning rate, that a step takes away: 0.01 by default.
    0.01,
    |settings, step| {
        update(settings, step, &step.grad, Some(1.0 - settings["lr"] * settings["weight_decay"]))
    }
}

fn slots(settings: &Settings) -> Vec<&'static str> {
    let greatest = settings.is_on("amsgrad").then_some("max_exp_avg_sq");
    ["exp_avg", "exp_avg_sq"].into_iter().chain(greatest).collect()
}

/// A step along `grad`, from the share `kept` of the parameter or else from all of it.
fn update(settings: &Settings, step: &Update<'_>, grad: &Tensor, kept: Option<f64>) -> Tensor {
    let (lr, beta1, beta2) = (settings["lr"], settings["beta1"], settings["beta2"]);
    let mean = step.advance("exp_avg", |old| old * beta1 + grad * (1.0 - beta1));
    let mut square = step.advance("exp_avg_sq", |old| old * beta2 + grad.square() * (1.0 - beta2));
    if settings.is_on("amsgrad") {
        square = step.advance("max_exp_avg_sq", |old| old.maximum(square));
    }
    // The averages start at zero, so after `count` steps their weights sum to `1 - beta^count`.
    let weights = |count: &Tensor, beta: f64| -(count * beta.ln()).expm1();
    let rate =
        step.of_count(|count| lr / (1.0 - beta1.powf(count)), |count| lr / weights(count, beta1));
    let correction = step.of_count(
        |count| (1.0 - beta2.powf(count)).sqrt().recip(),
        |count| weights(count, beta2).rsqrt(),
    );
    let scale = square.sqrt() * correction + settings["eps"];
    kept.map_or(step.parameter.clone(), |kept| &step.parameter * kept) - mean / scale * rate
}

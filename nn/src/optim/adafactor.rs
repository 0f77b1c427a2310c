//! Adafactor, of Shazeer and Stern (2018), in PyTorch's form.

use gradloom_ops::{DType, Tensor};

use super::{
    builder::optimizer,
    rule::{ANY, Rule, Settings, Update},
};

optimizer! {
    /// Divides the gradient by the root of an average of its square, of which it keeps only the
    /// means of the rows and of the columns. Its steps are relative to the size of the parameter.
    Adafactor = ADAFACTOR;
    numbers {
        /// Sets the greatest relative step, `1e-2` by default.
        lr,
        /// Sets the least root of the average. At 0, the default, it is the machine epsilon.
        eps1,
        /// Sets the least size that a parameter is taken to have, `1e-3` by default.
        eps2,
        /// Sets the greatest root mean square of a direction, 1 by default.
        d,
        /// Sets the share of the parameter, times the learning rate, that a step takes away: 0 by default.
        weight_decay
    }
    flags {}
}

impl Adafactor {
    /// Sets the power of the step's number that gives a gradient's share of the average, -0.8 by default.
    #[must_use]
    #[track_caller]
    pub fn beta2_decay(self, power: f64) -> Self {
        assert!(power <= 0.0, "Adafactor: `beta2_decay` is {power}, but must be at most 0");
        self.0.settings.set_last("minus_beta2_decay", -power);
        self
    }
}

static ADAFACTOR: Rule = Rule {
    name: "Adafactor",
    settings: &[
        ("lr", 1e-2, ANY),
        ("minus_beta2_decay", 0.8, ANY),
        ("eps1", 0.0, ANY),
        ("eps2", 1e-3, ANY),
        ("d", 1.0, ANY),
        ("weight_decay", 0.0, ANY),
    ],
    momentum: None,
    slots: |_| vec!["row_var", "col_var"],
    // Each element of a vector is a row, and it has no columns.
    slot_shape: |name, shape| match (name, shape) {
        ("row_var", [batch @ .., rows, _]) => [batch, &[*rows, 1]].concat(),
        ("row_var", _) => shape.to_vec(),
        (_, [batch @ .., _, columns]) => [batch, &[1, *columns]].concat(),
        _ => vec![0],
    },
    refusal: |parameter| parameter.is_complex().then_some("it takes real parameters"),
    update,
};

fn update(settings: &Settings, step: &Update<'_>) -> Tensor {
    let (lr, power) = (settings["lr"], -settings["minus_beta2_decay"]);
    let eps = match step.grad.dtype() {
        _ if settings.is_on("eps1") => settings["eps1"],
        DType::F64 => f64::EPSILON,
        _ => f32::EPSILON.into(),
    };
    let average = |slot, square: Tensor| {
        let share = step.of_count(|count| count.powf(power), |count| count.pow(power));
        step.advance(slot, |old| old + (square - old) * share)
    };
    let square = step.grad.square();
    let variance = if square.ndim() < 2 {
        average("row_var", square).clone()
    } else {
        let rows = average("row_var", square.mean_keepdim(-1));
        rows * average("col_var", square.mean_keepdim(-2)) / rows.mean_keepdim(-2).maximum(eps)
    };
    let direction = &step.grad * variance.maximum(eps * eps).rsqrt();
    let size = |tensor: &Tensor| tensor.square().mean(..).sqrt();
    let rate =
        step.of_count(|count| lr.min(count.sqrt().recip()), |count| count.rsqrt().minimum(lr));
    let length = size(&step.parameter).maximum(settings["eps2"]) * rate
        / (size(&direction) / settings["d"]).maximum(1.0);
    &step.parameter * (1.0 - lr * settings["weight_decay"]) - direction * length
}

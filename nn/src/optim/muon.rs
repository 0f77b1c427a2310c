//! Muon, of Jordan and others (2024).

use gradloom_ops::{Tensor, autocast};

use super::{
    builder::optimizer,
    rule::{ANY, ELEMENTWISE, Rule, Settings, Update},
};

/// The quintic of the Newton-Schulz iteration, which its authors chose for a steep slope at 0.
const QUINTIC: [f64; 3] = [3.4445, -4.775, 2.0315];

optimizer! {
    /// Steps each matrix along the nearest orthogonal matrix to its momentum. A convolution's
    /// weight counts as one row for each output. Give embeddings, heads and vectors to [`AdamW`](super::AdamW).
    Muon = MUON;
    numbers {
        /// Sets the learning rate, `1e-3` by default.
        lr,
        /// Sets the share of the parameter, times the learning rate, that a step takes away: 0.1 by default.
        weight_decay,
        /// Sets the share of the moving average that a step keeps, 0.95 by default.
        momentum,
        /// Sets the least norm that a direction is divided by, `1e-7` by default.
        eps
    }
    flags {
        /// Whether it looks ahead along the momentum, as it does by default.
        nesterov,
        /// Scales each step to the size of AdamW's, so that its learning rate carries over.
        match_rms_adamw
    }
}

impl Muon {
    /// Sets the number of Newton-Schulz iterations, 5 by default.
    #[must_use]
    #[track_caller]
    pub fn ns_steps(self, steps: usize) -> Self {
        self.0.settings.set_last("ns_steps", steps as f64);
        self
    }
}

static MUON: Rule = Rule {
    name: "Muon",
    settings: &[
        ("lr", 1e-3, ANY),
        ("weight_decay", 0.1, ANY),
        ("momentum", 0.95, 1.0),
        ("eps", 1e-7, ANY),
        ("ns_steps", 5.0, 100.0),
        ("nesterov", 1.0, ANY),
        ("match_rms_adamw", 0.0, ANY),
    ],
    momentum: Some("momentum"),
    slots: |_| vec!["momentum_buffer"],
    refusal: |parameter| {
        let suits = parameter.ndim() > 1 && !parameter.is_complex();
        (!suits).then_some("it takes real matrices, so give the other parameters to `AdamW`")
    },
    update,
    ..ELEMENTWISE
};

fn update(settings: &Settings, step: &Update<'_>) -> Tensor {
    let (lr, momentum) = (settings["lr"], settings["momentum"]);
    let mixed = |average: &Tensor| average * momentum + &step.grad * (1.0 - momentum);
    let average = step.advance("momentum_buffer", mixed);
    let direction =
        if settings.is_on("nesterov") { mixed(average) } else { average.clone() }.flatten(1, -1);
    let [rows, columns] = [0, 1].map(|dim| direction.size(dim).max(1) as f64);
    let scale = match settings.is_on("match_rms_adamw") {
        true => 0.2 * rows.max(columns).sqrt(),
        false => (rows / columns).max(1.0).sqrt(),
    };
    let direction = autocast(None, || match rows > columns {
        true => orthogonalised(&direction.t(), settings).t(),
        false => orthogonalised(&direction, settings),
    });
    &step.parameter * (1.0 - lr * settings["weight_decay"])
        - direction.reshape_as(&step.parameter) * (lr * scale)
}

/// Brings the singular values of a wide matrix near 1.
fn orthogonalised(matrix: &Tensor, settings: &Settings) -> Tensor {
    let [linear, cubic, quintic] = QUINTIC;
    let mut x = matrix / matrix.norm().maximum(settings["eps"]);
    for _ in 0..settings["ns_steps"] as usize {
        let gram = x.matmul(&x.t());
        x = (gram.matmul(&gram) * quintic + gram * cubic).matmul(&x) + x * linear;
    }
    x
}

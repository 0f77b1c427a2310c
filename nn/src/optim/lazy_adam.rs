//! Adam for tables of which a step uses few rows.

use gradloom_ops::Tensor;

use super::{
    builder::{betas, optimizer},
    rule::{ANY, ELEMENTWISE, Rule, Settings, Update},
};

optimizer! {
    /// [`Adam`](super::Adam) that leaves a row and its averages alone while the row's gradient is
    /// zero. It is PyTorch's `SparseAdam`, and takes an ordinary [`Embedding`](crate::layers::Embedding).
    #[doc(alias = "SparseAdam")]
    LazyAdam = LAZY_ADAM;
    numbers {
        /// Sets the learning rate, `1e-3` by default.
        lr,
        /// Sets what is added to the denominator, `1e-8` by default.
        eps
    }
    flags {}
}

betas! {
    /// Sets the share of each moving average that a step keeps: the gradient's, 0.9 by default, and
    /// its square's, 0.999.
    LazyAdam
}

static LAZY_ADAM: Rule = Rule {
    name: "LazyAdam",
    settings: &[("lr", 1e-3, ANY), ("beta1", 0.9, 1.0), ("beta2", 0.999, 1.0), ("eps", 1e-8, ANY)],
    momentum: Some("beta1"),
    slots: |_| vec!["exp_avg", "exp_avg_sq"],
    update,
    ..ELEMENTWISE
};

fn update(settings: &Settings, step: &Update<'_>) -> Tensor {
    let (lr, beta1, beta2) = (settings["lr"], settings["beta1"], settings["beta2"]);
    // Where the rows that may have a gradient are known, no other is read or written. One that is
    // listed twice gets the same numbers twice.
    let rows = step.grad.array().used_rows().map(Tensor::from_array);
    let read =
        |table: &Tensor| rows.as_ref().map_or(table.clone(), |rows| table.index_select(0, rows));
    let grad = read(&step.grad);
    let is_used = match grad.ndim() {
        0 | 1 => grad.ne(0),
        rank => grad.ne(0).any_keepdim(Vec::from_iter(1..rank)),
    };
    let written = |table: &Tensor, new: Tensor| {
        let new = new.where_cond(&is_used, read(table));
        rows.as_ref().map_or(new.clone(), |rows| table.index_copy(0, rows, &new))
    };

    let mean = read(&step.slots["exp_avg"]) * beta1 + &grad * (1.0 - beta1);
    let square = read(&step.slots["exp_avg_sq"]) * beta2 + grad.square() * (1.0 - beta2);
    let weights = |count: &Tensor, beta: f64| -(count * beta.ln()).expm1();
    let rate = step.of_count(
        |count| lr * (1.0 - beta2.powf(count)).sqrt() / (1.0 - beta1.powf(count)),
        |count| weights(count, beta2).sqrt() * lr / weights(count, beta1),
    );
    let next = read(&step.parameter) - &mean / (square.sqrt() + settings["eps"]) * rate;
    step.advance("exp_avg", |old| written(old, mean));
    step.advance("exp_avg_sq", |old| written(old, square));
    written(&step.parameter, next)
}

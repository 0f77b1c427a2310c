//! Linear attention: a recurrence whose state is a sum of products of keys and values.

use gradloom::{Result, Tensor, ops};

use super::attention::{join_heads, shared, split_heads};
use crate::{
    error::ensure,
    graph::{Attributes, Call, Kernel},
    operators::{Operator, many, op},
    value::{Data, Value, shape},
};

pub(super) const OPS: &[Operator] = &[op("LinearAttention", 3..=6, linear_attention)];

struct LinearAttention {
    query_heads: usize,
    key_heads: usize,
    state_heads: usize,
    scale: f64,
    /// Whether the state decays, and whether a value is corrected by what the state already holds.
    rule: (bool, bool),
}

fn linear_attention(attributes: &Attributes) -> Result<Kernel> {
    attributes.ignore(&["chunk_size"]);
    let rules = [
        ("gated_delta", (true, true)),
        ("linear", (false, false)),
        ("gated", (true, false)),
        ("delta", (false, true)),
    ];
    let key_heads = attributes.required("kv_num_heads", Attributes::count)?;
    let value_heads = shape::size(attributes.int("v_num_heads", 0)?)?;
    let attention = LinearAttention {
        query_heads: attributes.required("q_num_heads", Attributes::count)?,
        key_heads,
        state_heads: if value_heads > 0 { value_heads } else { key_heads },
        scale: attributes.float("scale", 0.0)?,
        rule: attributes.choice("update_rule", &rules)?,
    };
    many(move |call| attention.run(call))
}

impl LinearAttention {
    fn run(&self, call: &Call) -> Result<Vec<Value>> {
        let ty = call.data(0)?.ty;
        let (working, heads) = (ty.dtype().widened(), self.state_heads);
        ensure!(
            self.rule == (call.optional(4)?.is_some(), call.optional(5)?.is_some()),
            "its decay and its beta do not fit its update_rule"
        );
        let [batch, steps, _] = shape::dims(call.data(0)?.shape())?;
        let split = |at, heads| {
            let x = call.tensor_as(at, working)?;
            ensure!(
                matches!(*x.shape(), [a, b, _] if (a, b) == (batch, steps)),
                "{} does not fit the query",
                call.data(at)?
            );
            split_heads(&x, Some(heads))
        };
        let query = shared(&split(0, self.query_heads)?, self.query_heads.max(heads))?;
        let (key, value) = (shared(&split(1, self.key_heads)?, heads)?, split(2, heads)?);
        let decay = self.rule.0.then(|| ops::exp(split(4, heads)?)).transpose()?;
        let beta = self
            .rule
            .1
            .then(|| split(5, if call.data(5)?.shape().last() == Some(&1) { 1 } else { heads }));
        let beta = beta.transpose()?;

        let sizes = [batch, heads, key.shape()[3], value.shape()[3]];
        let mut state =
            call.optional_as(3, working)?.map_or_else(|| ops::new_zeros(&key, sizes), Ok)?;
        ensure!(state.shape() == sizes, "the state is {:?}, but must be {sizes:?}", state.shape());
        let mut outputs = vec![ops::new_zeros(&key, [batch, query.shape()[1], 0, sizes[3]])?];
        let mut states = vec![ops::narrow(&ops::unsqueeze(&state, 1)?, 1, 0, 0)?];
        for step in 0..steps {
            let row = |x: &Tensor| ops::narrow(x, 2, step, 1);
            let column = |x: &Tensor| ops::transpose(&row(x)?, 2, 3);
            if let Some(decay) = &decay {
                state = ops::mul(state, column(decay)?)?;
            }
            let mut written = row(&value)?;
            if let Some(beta) = &beta {
                written =
                    ops::mul(row(beta)?, ops::sub(written, ops::matmul(&row(&key)?, &state)?)?)?;
            }
            state = ops::add(state, ops::mul(column(&key)?, written)?)?;
            outputs.push(ops::matmul(&row(&query)?, &shared(&state, query.shape()[1])?)?);
            if call.wants(2) {
                states.push(ops::unsqueeze(&state, 1)?);
            }
        }
        let scale = if self.scale == 0.0 { 1.0 / (sizes[2] as f64).sqrt() } else { self.scale };
        let output = join_heads(&ops::mul(ops::cat(outputs, 2)?, scale)?)?;
        let of_state = call.optional(3)?.map_or(ty, |state| state.ty);
        let results = [(ty, output), (of_state, state), (of_state, ops::cat(states, 1)?)];
        results.iter().map(|(ty, result)| Ok(Data::converted(*ty, result)?.into())).collect()
    }
}

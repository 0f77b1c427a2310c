//! Attention, and the rotary embedding of its queries and keys.

use gradloom::{
    DType, Result, Tensor,
    ops::{self, RotaryEmbeddingOptions, ScaledDotProductAttentionOptions},
};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{Operator, many, one, op},
    value::{Data, Type, Value, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("Attention", 3..=7, attention),
    op("ai.onnx.preview.FlexAttention", 3..=3, flexible),
    op("RotaryEmbedding", 3..=4, rotary).settings_from(1),
];

/// `[batch, heads, positions, width]`, from that or from `[batch, positions, heads × width]`.
pub(super) fn split_heads(x: &Tensor, heads: Option<usize>) -> Result<Tensor> {
    match (x.shape(), heads) {
        ([_, _, _, _], _) => Ok(x.clone()),
        (&[batch, positions, all], Some(heads)) => {
            ops::transpose(&ops::reshape(x, [batch, positions, heads, all / heads])?, 1, 2)
        }
        (shape, _) => Err(refusal!("{shape:?} must have 4 dimensions, or 3 and a number of heads")),
    }
}

pub(super) fn join_heads(x: &Tensor) -> Result<Tensor> {
    ops::flatten(&ops::transpose(x, 1, 2)?, 2, 3)
}

/// Repeats each head for the group of `heads` that shares it.
pub(super) fn shared(x: &Tensor, heads: usize) -> Result<Tensor> {
    let own = x.shape()[1];
    ensure!(own > 0 && heads.is_multiple_of(own), "{heads} heads cannot share {own}");
    if own == heads { Ok(x.clone()) } else { ops::repeat_interleave(x, heads / own, 1) }
}

struct Attention {
    heads: [Option<usize>; 3],
    scale: Option<f64>,
    softcap: f64,
    precision: Option<Type>,
    is_causal: bool,
    /// How far a query sees back and ahead, if that is bounded.
    window: [Option<i64>; 2],
    /// Which stage of the scores the fourth output is: the product, capped, masked, or after the softmax.
    stage: usize,
}

fn attention(attributes: &Attributes) -> Result<Kernel> {
    let reach = |name| {
        let reach = attributes.int(name, -1)?;
        ensure!(reach >= -1, "the attribute `{name}` cannot be {reach}");
        Ok(Some(reach).filter(|&reach| reach >= 0))
    };
    let (stage, of_keys) =
        (attributes.int("qk_matmul_output_mode", 0)?, attributes.count("kv_num_heads")?);
    ensure!((0..4).contains(&stage), "the qk_matmul_output_mode {stage} is not supported");
    let attention = Attention {
        heads: [attributes.count("q_num_heads")?, of_keys, of_keys],
        scale: attributes.optional_float("scale")?,
        softcap: attributes.float("softcap", 0.0)?,
        precision: attributes.ty("softmax_precision")?,
        is_causal: attributes.flag("is_causal", false)?,
        window: [reach("left_window_size")?, reach("right_window_size")?],
        stage: stage as usize,
    };
    many(move |call| attention.run(call))
}

impl Attention {
    /// What is added to the scores: the mask, and minus infinity for each key that a query does not see.
    fn bias(
        &self,
        call: &Call,
        query: &Tensor,
        keys: usize,
        past: usize,
    ) -> Result<Option<Tensor>> {
        let (queries, mut bias, mut conditions) = (query.shape()[2], None, Vec::new());
        if let Some(mask) = call.optional(3)? {
            // Keys beyond the mask are hidden.
            let (tensor, covered) = (mask.tensor()?, mask.shape().last().copied().unwrap_or(keys));
            let pads = [0, keys.saturating_sub(covered)];
            let padded = |x: Tensor| if covered < keys { ops::pad(&x, pads) } else { Ok(x) };
            match mask.ty {
                Type::Bool => conditions.push(padded(tensor)?),
                _ => bias = Some(padded(ops::cast(&tensor, query.dtype())?)?),
            }
            if mask.ty != Type::Bool && covered < keys {
                conditions.push(ops::lt(ops::arange(keys)?, covered)?);
            }
        }
        let mut position = ops::unsqueeze(&ops::add(ops::arange(queries)?, past)?, 1)?;
        if let Some(lengths) = call.optional_as(6, DType::I64)? {
            ensure!(call.value(4).is_absent(), "it cannot have both past keys and their lengths");
            let lengths = ops::reshape(&lengths, [query.shape()[0], 1, 1, 1])?;
            position = ops::add(position, ops::sub(&lengths, queries)?)?;
            conditions.push(ops::lt(ops::arange(keys)?, lengths)?);
        }
        let [back, ahead] = self.window;
        let distance = ops::sub(ops::arange(keys)?, position)?;
        if let Some(ahead) = if self.is_causal { Some(0) } else { ahead } {
            conditions.push(ops::le(&distance, ahead)?);
        }
        if let Some(back) = back {
            conditions.push(ops::ge(&distance, -back)?);
        }
        for is_seen in conditions {
            let seen = bias.map_or_else(|| ops::new_zeros(query, ()), Ok)?;
            bias = Some(ops::where_cond(seen, &is_seen, f64::NEG_INFINITY)?);
        }
        Ok(bias)
    }

    /// The four stages of the scores, each rounded to the type of the inputs as the standard has it.
    fn stages(
        &self,
        query: &Tensor,
        key: &Tensor,
        bias: Option<Tensor>,
        scale: f64,
    ) -> Result<[Tensor; 4]> {
        let root = Type::of(query.dtype()).convert(scale.abs().sqrt().into()).to_f64();
        let key = ops::transpose(&ops::mul(shared(key, query.shape()[1])?, root)?, 2, 3)?;
        let product = ops::matmul(&ops::mul(query, root.copysign(scale))?, &key)?;
        let capped = match self.softcap > 0.0 {
            true => ops::mul(ops::tanh(ops::div(&product, self.softcap)?)?, self.softcap)?,
            false => product.clone(),
        };
        let bias = bias.map_or_else(|| ops::new_zeros(query, ()), Ok)?;
        let bias = ops::expand_as(&bias, &capped)?;
        let masked = ops::add(&capped, &bias)?;
        // A query that sees no key gives zeros, and no NaN arises even on the way.
        let sees_none = ops::all_keepdim(&ops::isneginf(bias)?, -1)?;
        let safe = ops::masked_fill(&masked, &sees_none, 0)?;
        let weights =
            ops::softmax(&ops::cast(&safe, self.precision.map_or(safe.dtype(), Type::dtype))?, -1)?;
        let weights = ops::cast(&ops::masked_fill(&weights, &sees_none, 0)?, query.dtype())?;
        Ok([product, capped, masked, weights])
    }

    fn run(&self, call: &Call) -> Result<Vec<Value>> {
        let (dtype, is_joined) = (call.data(0)?.ty.dtype(), call.data(0)?.rank() == 3);
        let with_past = |at: usize| {
            let new = split_heads(&call.tensor(at)?, self.heads[at])?;
            call.optional_as(3 + at, new.dtype())?
                .map_or(Ok(new.clone()), |past| ops::cat([past, new], 2))
        };
        ensure!(
            call.value(4).is_absent() == call.value(5).is_absent(),
            "past keys need past values"
        );
        let (query, present) =
            (split_heads(&call.tensor(0)?, self.heads[0])?, [with_past(1)?, with_past(2)?]);
        let (key, value) = (ops::cast(&present[0], dtype)?, ops::cast(&present[1], dtype)?);
        let past = call
            .optional(4)?
            .map(|past| shape::dims::<4>(past.shape()))
            .transpose()?
            .map_or(0, |it| it[2]);
        let scale = self.scale.unwrap_or(1.0 / (query.shape()[3] as f64).sqrt());
        let is_only_causal = self.is_causal && self.window[0].is_none() && call.inputs.len() == 3;
        let bias = self.bias(call, &query, key.shape()[2], past)?;

        let is_precise = self.precision.is_none_or(|it| it.bits() <= dtype.widened().size() * 8);
        let (result, scores) = if self.softcap > 0.0 || call.wants(3) || !is_precise {
            let stages = self.stages(&query, &key, bias, scale)?;
            (
                ops::matmul(&stages[3], &shared(&value, query.shape()[1])?)?,
                stages[self.stage].clone().into(),
            )
        } else {
            let options = ScaledDotProductAttentionOptions::new().scale(scale).enable_gqa(true);
            let options =
                if is_only_causal { options.is_causal(true) } else { options.attn_mask(&bias) };
            (ops::scaled_dot_product_attention_with(&query, &key, &value, options)?, Value::Absent)
        };
        let [key, value] = present.map(Value::from);
        Ok(vec![if is_joined { join_heads(&result)? } else { result }.into(), key, value, scores])
    }
}

/// Attention whose scores and weights pass through graphs of the model's own.
fn flexible(attributes: &Attributes) -> Result<Kernel> {
    let (scale, precision) =
        (attributes.optional_float("scale")?, attributes.ty("softmax_precision")?);
    let bodies = [attributes.graph("score_mod")?, attributes.graph("prob_mod")?];
    ensure!(
        bodies.iter().flatten().all(|(_, ports)| *ports == [1, 1]),
        "its graphs must map one tensor to one"
    );
    one(move |call| {
        let ty = call.data(0)?.ty;
        let working = precision.map_or(ty.dtype().widened(), Type::dtype);
        let [_, heads, _, width] = shape::dims(call.data(0)?.shape())?;
        let operand = |at| shared(&split_heads(&call.tensor_as(at, working)?, None)?, heads);
        let changed = |at: usize, x: Tensor| match bodies[at] {
            Some((body, _)) => call.run(body, vec![x.into()])?[0].data()?.tensor(),
            None => Ok(x),
        };
        let product = ops::matmul(&operand(0)?, &ops::transpose(&operand(1)?, 2, 3)?)?;
        let scores = changed(0, ops::mul(product, scale.unwrap_or(1.0 / (width as f64).sqrt()))?)?;
        Data::converted(ty, &ops::matmul(&changed(1, ops::softmax(&scores, -1)?)?, &operand(2)?)?)
    })
}

fn rotary(attributes: &Attributes) -> Result<Kernel> {
    let is_interleaved = attributes.flag("interleaved", false)?;
    let heads = Some(shape::size(attributes.int("num_heads", 0)?)?).filter(|&heads| heads > 0);
    let rotated = shape::size(attributes.int("rotary_embedding_dim", 0)?)?;
    one(move |call| {
        let x = split_heads(&call.tensor(0)?, heads)?;
        let angles = (if rotated == 0 { x.shape()[3] } else { rotated }) / 2;
        let table = |at| {
            let mut table = call.tensor_as(at, x.dtype())?;
            if let Some(positions) = call.optional(3)? {
                table = ops::embedding(&table, &positions.tensor()?)?;
            }
            let shape = table.shape();
            ensure!(
                matches!(*shape, [_, _, last] if last == angles),
                "{shape:?} does not have {angles} angles for each position"
            );
            ops::unsqueeze(&table, 1)
        };
        let options = RotaryEmbeddingOptions::new().interleaved(is_interleaved);
        let result = ops::rotary_embedding_with(&x, &table(1)?, &table(2)?, options)?;
        if call.data(0)?.rank() == 3 { join_heads(&result) } else { Ok(result) }
    })
}

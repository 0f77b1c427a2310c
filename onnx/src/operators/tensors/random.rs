//! Random numbers and dropout. The numbers are gradloom's own, so a seed gives others than elsewhere.

use gradloom::{
    DType, Generator, Result, Tensor,
    ops::{self, MultinomialOptions, NormalOptions, RandOptions, UniformOptions},
};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{Operator, many, one, op},
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("RandomUniform", 0..=0, uniform),
    op("RandomUniformLike", 1..=1, uniform).settings_from(0),
    op("RandomNormal", 0..=0, normal),
    op("RandomNormalLike", 1..=1, normal).settings_from(0),
    op("Bernoulli", 1..=1, bernoulli),
    op("Multinomial", 1..=1, multinomial),
    op("Dropout", 1..=3, dropout).settings_from(1),
];

/// A node with a seed has a stream of its own, which goes on from run to run.
fn generator(attributes: &Attributes) -> Result<Option<Generator>> {
    Ok(attributes.optional_float("seed")?.map(|seed| Generator::new(seed.to_bits())))
}

/// A kernel that draws in the shape and the type of its attributes, or else of its input.
fn drawing(
    attributes: &Attributes,
    draw: impl Fn(&[usize], DType, Option<Generator>) -> Result<Tensor> + Send + Sync + 'static,
) -> Result<Kernel> {
    let (ty, generator) = (attributes.ty("dtype")?, generator(attributes)?);
    let listed = match attributes.inputs {
        0 => shape::sizes(&attributes.required("shape", Attributes::ints)?)?,
        _ => Vec::new(),
    };
    one(move |call| {
        let like = call.optional(0)?;
        let ty = ty.or(like.map(|like| like.ty)).unwrap_or(Type::F32);
        draw(like.map_or(&listed, Data::shape), ty.dtype(), generator.clone())
    })
}

fn uniform(attributes: &Attributes) -> Result<Kernel> {
    let (low, high) = (attributes.float("low", 0.0)?, attributes.float("high", 1.0)?);
    drawing(attributes, move |shape, dtype, generator| {
        ops::uniform_with(low, high, shape, UniformOptions::new().dtype(dtype).generator(generator))
    })
}

fn normal(attributes: &Attributes) -> Result<Kernel> {
    let (mean, scale) = (attributes.float("mean", 0.0)?, attributes.float("scale", 1.0)?);
    drawing(attributes, move |shape, dtype, generator| {
        ops::normal_with(mean, scale, shape, NormalOptions::new().dtype(dtype).generator(generator))
    })
}

fn rand(like: &Data, generator: Option<Generator>) -> Result<Tensor> {
    ops::rand_with(like.shape(), RandOptions::new().generator(generator))
}

fn bernoulli(attributes: &Attributes) -> Result<Kernel> {
    let (ty, generator) = (attributes.ty("dtype")?, generator(attributes)?);
    one(move |call| {
        let chances = call.data(0)?;
        let is_drawn = ops::lt(rand(chances, generator.clone())?, call.widened(0)?)?;
        Data::converted(ty.unwrap_or(chances.ty), &is_drawn)
    })
}

fn multinomial(attributes: &Attributes) -> Result<Kernel> {
    let (ty, generator) = (attributes.ty("dtype")?.unwrap_or(Type::I32), generator(attributes)?);
    let samples = attributes.count("sample_size")?.unwrap_or(1);
    one(move |call| {
        let options = MultinomialOptions::new().replacement(true).generator(generator.clone());
        let chances = ops::softmax(&call.widened(0)?, -1)?;
        Data::converted(ty, &ops::multinomial_with(&chances, samples, options)?)
    })
}

/// The share that is dropped, which is 0 unless both the node and the module are training.
fn ratio(call: &Call) -> Result<f64> {
    if !call.frame.is_training || call.optional_int(2)?.is_none_or(|training| training == 0) {
        return Ok(0.0);
    }
    let ratio = call.optional(1)?.map(Data::item).transpose()?.map_or(0.5, |it| it.to_f64());
    Some(ratio).filter(|it| (0.0..1.0).contains(it)).ok_or_else(|| refusal!("the ratio is {ratio}"))
}

fn dropout(attributes: &Attributes) -> Result<Kernel> {
    // Before opset 12 a graph cannot ask for training.
    attributes.ignore(&["ratio"]);
    ensure!(attributes.flag("is_test", true)?, "training before opset 7 is not supported");
    let generator = attributes.optional_int("seed")?.map(|seed| Generator::new(seed as u64));
    let has_bool_mask = attributes.opset >= 10;
    many(move |call| {
        let (x, ratio) = (call.data(0)?, ratio(call)?);
        if ratio == 0.0 {
            let kept = Data::scalar(if has_bool_mask { Type::Bool } else { x.ty }, 1);
            return Ok(vec![x.clone().into(), kept.expand(x.shape())?.into()]);
        }
        let kept = ops::ge(rand(x, generator.clone())?, ratio)?;
        let scaled = ops::mul(ops::mul(call.widened(0)?, &kept)?, 1.0 / (1.0 - ratio))?;
        Ok(vec![Data::converted(x.ty, &scaled)?.into(), kept.into()])
    })
}

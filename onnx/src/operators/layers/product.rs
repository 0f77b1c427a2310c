//! Matrix products.

use gradloom::{DType, Result, Tensor, ops};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{
        ANY, Operator, one, op,
        pointwise::{quantised, without_zero_point},
    },
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("MatMul", 2..=2, |_| {
        one(|call| call.data(0)?.like(ops::matmul(&operand(call, 0)?, &operand(call, 1)?)?))
    }),
    op("Gemm", 2..=3, gemm),
    op("Einsum", 1..=ANY, einsum),
    op("GroupedMatMul", 3..=4, grouped),
    op("Det", 1..=1, |_| {
        one(|call| Data::converted(call.data(0)?.ty, &ops::det(&call.widened(0)?)?))
    }),
    op("MatMulInteger", 2..=4, |_| one(|call| integer_product(call, [0, 2], [1, 3]))),
    op("QLinearMatMul", 8..=8, |_| one(quantised_product)).settings_from(0),
];

/// An input in the type of the first.
fn operand(call: &Call, at: usize) -> Result<Tensor> {
    let first = call.data(0)?;
    first.require_same_type(call.data(at)?)?;
    ops::cast(&call.data(at)?.bits()?, first.ty.dtype())
}

fn gemm(attributes: &Attributes) -> Result<Kernel> {
    // Before opset 7 this says whether the addend may broadcast.
    attributes.ignore(&["broadcast"]);
    let (alpha, beta) = (attributes.float("alpha", 1.0)?, attributes.float("beta", 1.0)?);
    let turns = [attributes.flag("transA", false)?, attributes.flag("transB", false)?];
    one(move |call| {
        let factor = |at: usize| match operand(call, at)? {
            matrix if turns[at] && matrix.ndim() > 1 => ops::transpose(&matrix, -1, -2),
            other => Ok(other),
        };
        let scaled = |x: Tensor, by: f64| match by {
            1.0 => Ok(x),
            _ if x.dtype().is_float() => ops::mul(x, by),
            _ => ops::mul(ops::cast(&x, DType::F64)?, by),
        };
        ensure!(call.data(1)?.rank() == 2, "{} must be a matrix", call.data(1)?);
        let mut result = scaled(ops::matmul(&factor(0)?, &factor(1)?)?, alpha)?;
        if beta != 0.0 && call.optional(2)?.is_some() {
            let addend = ops::cast(&scaled(operand(call, 2)?, beta)?, result.dtype())?;
            result = ops::add(&result, ops::expand_as(&addend, &result)?)?;
        }
        call.data(0)?.like(result)
    })
}

fn einsum(attributes: &Attributes) -> Result<Kernel> {
    let equation = attributes.required("equation", Attributes::text)?.replace(' ', "");
    one(move |call| {
        let operands = (0..call.inputs.len()).map(|at| operand(call, at));
        call.data(0)?.like(ops::einsum(operands.collect::<Result<Vec<_>>>()?, &equation)?)
    })
}

/// The host reads which rows each group has, so that each group is one product.
fn grouped(attributes: &Attributes) -> Result<Kernel> {
    let is_turned = attributes.flag("transB", false)?;
    one(move |call| {
        let (x, mut weights) = (operand(call, 0)?, operand(call, 1)?);
        if is_turned {
            weights = ops::transpose(&weights, -1, -2)?;
        }
        let ([count, _, width], [rows, choices]) =
            (shape::dims(weights.shape())?, shape::dims(call.data(2)?.shape())?);
        ensure!(
            shape::dims::<2>(x.shape())?[0] == rows,
            "{} does not fit {}",
            call.data(2)?,
            call.data(0)?
        );
        let (groups, bias) = (call.data(2)?.ints()?, call.optional_as(3, x.dtype())?);
        let mut order = Vec::from_iter(0..groups.len());
        order.sort_by_key(|&at| groups[at]);
        let mut products = vec![ops::new_zeros(&x, [0, width])?];
        for members in order.chunk_by(|&a, &b| groups[a] == groups[b]) {
            let group = groups[members[0]];
            let group = usize::try_from(group)
                .ok()
                .filter(|&it| it < count)
                .ok_or_else(|| refusal!("there is no group {group}"))?;
            let own =
                call.data(0)?.take(0, &Vec::from_iter(members.iter().map(|at| at / choices)))?;
            let weight = ops::t(&ops::select(&weights, 0, group)?)?;
            let bias = bias.as_ref().map(|bias| ops::select(bias, 0, group)).transpose()?;
            products.push(ops::linear(&own.bits()?, &weight, &bias)?);
        }
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &at)| places[at] = place);
        call.data(0)?
            .like(ops::cat(products, 0)?)?
            .take(0, &places)?
            .reshape(&[rows, choices, width])
    })
}

/// A scale or a zero point of the left factor, where a vector has a number for each row.
fn for_rows(given: &Data) -> Result<Data> {
    match given.shape() {
        [1] => given.reshape(&[]),
        &[rows] => given.reshape(&[rows, 1]),
        _ => Ok(given.clone()),
    }
}

/// Each factor is given by the positions of its integers and of their zero point.
fn integer_product(call: &Call, left: [usize; 2], right: [usize; 2]) -> Result<Tensor> {
    let zero = call.optional(left[1])?.map(for_rows).transpose()?;
    let left = without_zero_point(call.data(left[0])?, zero.as_ref())?;
    ops::matmul(&left, &without_zero_point(call.data(right[0])?, call.optional(right[1])?)?)
}

fn quantised_product(call: &Call) -> Result<Data> {
    let product = ops::cast(&integer_product(call, [0, 2], [3, 5])?, DType::F32)?;
    let of_rows = |at| for_rows(call.data(at)?)?.cast(Type::F32)?.tensor();
    let scale = ops::div(ops::mul(of_rows(1)?, call.tensor_as(4, DType::F32)?)?, of_rows(6)?)?;
    let zero = for_rows(call.data(7)?)?;
    quantised(&ops::mul(product, scale)?, Some(&zero), zero.ty)
}

//! Products with a frozen matrix of 4-bit or 8-bit numbers, which is unpacked inside them.

use gradloom_kernel::{DType, Quantized, QuantizedProduct};
use gradloom_runtime::Array;

use crate::{
    call::Call,
    error::{Result, ensure},
    generated as ops,
    tensor::{Tensor, history::Meta},
};

/// `input` times the transpose of the matrix that `words` holds.
#[track_caller]
pub fn quantized_linear(input: &Tensor, words: &Tensor, matrix: Quantized) -> Result<Tensor> {
    let call = Call::enter("linear");
    call.finish(call.traced(|| {
        let is_narrow = matches!(input.dtype(), DType::F32 | DType::F16 | DType::BF16);
        ensure!(
            is_narrow && input.shape().last() == Some(&matrix.inputs),
            "a quantised layer takes {} inputs of f32, f16 or bf16, not {}{:?}",
            matrix.inputs,
            input.dtype(),
            input.shape()
        );
        in_parts(input, words, matrix)
    }))
}

/// Halves the rows or the outputs until the device can bind each buffer.
fn in_parts(input: &Tensor, words: &Tensor, matrix: Quantized) -> Result<Tensor> {
    let Quantized { outputs, inputs, bits } = matrix;
    let most = input.device().0.backend().max_bound_bytes() / size_of::<f32>();
    let (rows, panels) = (input.numel() / inputs.max(1), matrix.shape()[0]);
    if words.numel() > most && panels > 1 {
        let (half, first) = (panels / 2, panels / 2 * Quantized::PANEL);
        let part = |start, panels, outputs| {
            in_parts(input, &ops::narrow(words, 0, start, panels)?, Quantized { outputs, ..matrix })
        };
        return ops::cat([part(0, half, first)?, part(half, panels - half, outputs - first)?], -1);
    }
    if rows.saturating_mul(inputs.max(outputs)) > most && rows > 1 {
        let halves = ops::chunk(&ops::reshape(input, (rows, inputs))?, 2, 0)?;
        let parts =
            halves.iter().map(|half| in_parts(half, words, matrix)).collect::<Result<Vec<_>>>()?;
        let shape = [&input.shape()[..input.ndim() - 1], &[outputs]].concat();
        return ops::reshape(&ops::cat(parts, 0)?, shape);
    }
    ops::quantized_forward(input, words, outputs, inputs, bits)
}

pub(crate) fn forward(
    input: &Array,
    words: &Array,
    outputs: i64,
    inputs: i64,
    bits: i64,
) -> Result<Array> {
    product(input, words, [outputs, inputs, bits], false)
}

pub(crate) fn backward(
    input: &Array,
    words: &Array,
    outputs: i64,
    inputs: i64,
    bits: i64,
) -> Result<Array> {
    product(input, words, [outputs, inputs, bits], true)
}

fn product(input: &Array, words: &Array, sizes: [i64; 3], is_backward: bool) -> Result<Array> {
    let [outputs, inputs, bits] = sizes.map(|size| size as usize);
    let matrix = Quantized { outputs, inputs, bits };
    ensure!(
        words.dtype() == DType::I32 && words.shape() == matrix.shape(),
        "the weight of a quantised layer is i32{:?}, and cannot be replaced by {}: `dequantize` it first",
        matrix.shape(),
        Meta::of(words)
    );
    let leading = &input.shape()[..input.shape().len() - 1];
    let product = QuantizedProduct { matrix, rows: leading.iter().product(), is_backward };
    let shape = [leading, &product.widths()[1..]].concat();
    crate::shape::check_limits(&shape)?;
    if [product.rows, outputs, inputs].contains(&0) {
        return Ok(input.runtime().constant(0.into(), input.dtype(), &shape));
    }
    Ok(input.clone().cast(DType::F32).quantized_product(words, product, &shape).cast(input.dtype()))
}

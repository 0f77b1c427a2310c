// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
/// left and a column on the right.
#[track_caller]
pub fn matmul(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("matmul").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let other = &*autocast.borrowed(other)?;
        call.check_devices(&[Some(input), Some(other)])?;
        let edges = call.edges([input, other]);
        let result = rules::linalg::matmul(&input.array(), &other.array())?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = MatmulBackward {
                input: edges.save_input(0, input, &[1]),
                other: edges.save_input(1, other, &[0]),
            };
            edges.connect("MatmulBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("matmul");
    call.finish(forward(&call, input, other))
}

struct MatmulBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for MatmulBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let other = &self.other.restore(context, "other")?;
                        rules::linalg::matmul_input_grad(
                            grad,
                            &context.meta(0).layout,
                            other,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        rules::linalg::matmul_other_grad(
                            grad,
                            input,
                            &context.meta(1).layout,
                        )
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
    /// left and a column on the right.
    #[must_use]
    #[track_caller]
    pub fn matmul(&self, other: &Tensor) -> Tensor {
        extend::or_panic(matmul(self, other))
    }
}

/// The product of `input` and the transpose of the matrix `weight`.
#[track_caller]
pub(crate) fn linear_product(input: &Tensor, weight: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, weight: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("linear_product").entered();
        call.check_devices(&[Some(input), Some(weight)])?;
        let edges = call.edges([input, weight]);
        let result = rules::linalg::linear_product(&input.array(), &weight.array())?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = LinearProductBackward {
                input: edges.save_input(0, input, &[1]),
                weight: edges.save_input(1, weight, &[0]),
            };
            edges.connect("LinearProductBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("linear_product");
    call.finish(forward(&call, input, weight))
}

struct LinearProductBackward {
    input: Saved,
    weight: Saved,
}
impl Backward<Tensor> for LinearProductBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let weight = &self.weight.restore(context, "weight")?;
                        rules::linalg::linear_input_grad(
                            grad,
                            &context.meta(0).layout,
                            weight,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        rules::linalg::linear_weight_grad(
                            grad,
                            input,
                            &context.meta(1).layout,
                        )
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// `input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`.
#[track_caller]
pub fn linear(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        weight: &Tensor,
        bias: Option<Tensor>,
    ) -> Result<Tensor> {
        let _span = trace_span!("linear").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let weight = &*autocast.borrowed(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input), Some(weight), bias.as_ref()])?;
        call.traced(|| { rules::linalg::linear(input, weight, bias.as_ref()) })
    }
    let call = Call::enter("linear");
    call.finish(forward(&call, input, weight, bias.tensor()))
}

impl Tensor {
    /// `input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`.
    #[must_use]
    #[track_caller]
    pub fn linear(&self, weight: &Tensor, bias: impl OptionalTensor) -> Tensor {
        extend::or_panic(linear(self, weight, bias))
    }
}

/// The matrix of the products of the elements of two vectors.
#[track_caller]
pub fn outer(input: &Tensor, vec2: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, vec2: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("outer").entered();
        call.check_devices(&[Some(input), Some(vec2)])?;
        call.traced(|| { rules::linalg::outer(input, vec2) })
    }
    let call = Call::enter("outer");
    call.finish(forward(&call, input, vec2))
}

impl Tensor {
    /// The matrix of the products of the elements of two vectors.
    #[must_use]
    #[track_caller]
    pub fn outer(&self, vec2: &Tensor) -> Tensor {
        extend::or_panic(outer(self, vec2))
    }
}

/// Sums products in Einstein's notation, such as `"bij,bjk->bik"`. `...` stands for dimensions that
/// broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical
/// order. Operands are multiplied in pairs, that with the smallest product first.
#[track_caller]
pub fn einsum(operands: impl Tensors, equation: impl Into<String>) -> Result<Tensor> {
    fn forward(call: &Call, operands: Vec<Tensor>, equation: String) -> Result<Tensor> {
        let _span = trace_span!("einsum").entered();
        let autocast = call.autocast_half();
        let operands = autocast.owned(operands)?;
        call.check_devices(&[])?;
        call.traced(|| { rules::einsum::einsum(&operands, &equation) })
    }
    let operands = operands.tensors();
    let call = Call::enter("einsum");
    call.finish(forward(&call, operands, equation.into()))
}

impl Tensor {
    /// Sums products in Einstein's notation, such as `"bij,bjk->bik"`. `...` stands for dimensions that
    /// broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical
    /// order. Operands are multiplied in pairs, that with the smallest product first.
    #[must_use]
    #[track_caller]
    pub fn einsum(operands: impl Tensors, equation: impl Into<String>) -> Tensor {
        extend::or_panic(einsum(operands, equation))
    }
}

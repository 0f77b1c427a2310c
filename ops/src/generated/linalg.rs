// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Whether Euclidean distances come from a matrix product. That is quicker, and less precise between close points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DistanceMode {
    /// If either side has more than 25 points.
    UseMmForEuclidDistIfNecessary,
    /// Always.
    UseMmForEuclidDist,
    /// Never.
    DonotUseMmForEuclidDist,
}
impl extend::formula::ToArg for DistanceMode {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::UseMmForEuclidDistIfNecessary => {
                    "use_mm_for_euclid_dist_if_necessary"
                }
                Self::UseMmForEuclidDist => "use_mm_for_euclid_dist",
                Self::DonotUseMmForEuclidDist => "donot_use_mm_for_euclid_dist",
            }
                .into(),
        )
    }
}
impl FromArg for DistanceMode {
    const EXPECTED: &str = "one of `use_mm_for_euclid_dist_if_necessary`, `use_mm_for_euclid_dist`, `donot_use_mm_for_euclid_dist`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("use_mm_for_euclid_dist_if_necessary") => {
                    Some(Self::UseMmForEuclidDistIfNecessary)
                }
                Some("use_mm_for_euclid_dist") => Some(Self::UseMmForEuclidDist),
                Some("donot_use_mm_for_euclid_dist") => {
                    Some(Self::DonotUseMmForEuclidDist)
                }
                _ => None,
            },
        )
    }
}

/// The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
/// left and a column on the right.
#[track_caller]
pub fn matmul(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("matmul").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return call.traced(|| rules::complex::matmul(input, other));
        }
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight) {
            return Err(extend::complex::refused());
        }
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

/// The product of `input` and the transpose of the matrix that `words` holds.
#[track_caller]
pub(crate) fn quantized_forward(
    input: &Tensor,
    words: &Tensor,
    outputs: impl Int,
    inputs: impl Int,
    bits: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        words: &Tensor,
        outputs: i64,
        inputs: i64,
        bits: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("quantized_forward").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_index("words", words)?;
        call.check_devices(&[Some(input), Some(words)])?;
        let edges = call.edges([input, words]);
        let result = rules::quantized::forward(
            &input.array(),
            &words.array(),
            outputs,
            inputs,
            bits,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = QuantizedForwardBackward {
                words: edges.save_input(1, words, &[0]),
                outputs,
                inputs,
                bits,
            };
            edges.connect("QuantizedForwardBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("quantized_forward");
    call.finish(forward(&call, input, words, outputs.int(), inputs.int(), bits.int()))
}

struct QuantizedForwardBackward {
    words: Saved,
    outputs: i64,
    inputs: i64,
    bits: i64,
}
impl Backward<Tensor> for QuantizedForwardBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let outputs = self.outputs;
        let inputs = self.inputs;
        let bits = self.bits;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let words = &self.words.restore(context, "words")?;
                        quantized_backward(grad, words, outputs, inputs, bits)
                    },
                )?,
                None,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The product of `input` and the matrix that `words` holds.
#[track_caller]
pub(crate) fn quantized_backward(
    input: &Tensor,
    words: &Tensor,
    outputs: impl Int,
    inputs: impl Int,
    bits: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        words: &Tensor,
        outputs: i64,
        inputs: i64,
        bits: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("quantized_backward").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_index("words", words)?;
        call.check_devices(&[Some(input), Some(words)])?;
        let edges = call.edges([input, words]);
        let result = rules::quantized::backward(
            &input.array(),
            &words.array(),
            outputs,
            inputs,
            bits,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = QuantizedBackwardBackward {
                words: edges.save_input(1, words, &[0]),
                outputs,
                inputs,
                bits,
            };
            edges.connect("QuantizedBackwardBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("quantized_backward");
    call.finish(forward(&call, input, words, outputs.int(), inputs.int(), bits.int()))
}

struct QuantizedBackwardBackward {
    words: Saved,
    outputs: i64,
    inputs: i64,
    bits: i64,
}
impl Backward<Tensor> for QuantizedBackwardBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let outputs = self.outputs;
        let inputs = self.inputs;
        let bits = self.bits;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let words = &self.words.restore(context, "words")?;
                        quantized_forward(grad, words, outputs, inputs, bits)
                    },
                )?,
                None,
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return call.traced(|| rules::complex::linear(input, weight, bias.as_ref()));
        }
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
#[doc(alias = "ger")]
#[track_caller]
pub fn outer(input: &Tensor, vec2: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, vec2: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("outer").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&vec2) {
            return call.traced(|| rules::complex::outer(input, vec2));
        }
        call.check_devices(&[Some(input), Some(vec2)])?;
        call.traced(|| { rules::linalg::outer(input, vec2) })
    }
    let call = Call::enter("outer");
    call.finish(forward(&call, input, vec2))
}

impl Tensor {
    /// The matrix of the products of the elements of two vectors.
    #[doc(alias = "ger")]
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
        if extend::complex::is_in(&operands) {
            return call.traced(|| rules::complex::einsum(&operands, &equation));
        }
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

/// `matmul` of two matrices.
#[track_caller]
pub fn mm(input: &Tensor, mat2: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("mm").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let mat2 = &*autocast.borrowed(mat2)?;
        call.check_devices(&[Some(input), Some(mat2)])?;
        call.traced(|| { rules::products::mm(input, mat2) })
    }
    let call = Call::enter("mm");
    call.finish(forward(&call, input, mat2))
}

impl Tensor {
    /// `matmul` of two matrices.
    #[must_use]
    #[track_caller]
    pub fn mm(&self, mat2: &Tensor) -> Tensor {
        extend::or_panic(mm(self, mat2))
    }
}

/// `matmul` of two batches of as many matrices.
#[track_caller]
pub fn bmm(input: &Tensor, mat2: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("bmm").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let mat2 = &*autocast.borrowed(mat2)?;
        call.check_devices(&[Some(input), Some(mat2)])?;
        call.traced(|| { rules::products::bmm(input, mat2) })
    }
    let call = Call::enter("bmm");
    call.finish(forward(&call, input, mat2))
}

impl Tensor {
    /// `matmul` of two batches of as many matrices.
    #[must_use]
    #[track_caller]
    pub fn bmm(&self, mat2: &Tensor) -> Tensor {
        extend::or_panic(bmm(self, mat2))
    }
}

/// `matmul` of a matrix and a vector.
#[track_caller]
pub fn mv(input: &Tensor, vec: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, vec: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("mv").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let vec = &*autocast.borrowed(vec)?;
        call.check_devices(&[Some(input), Some(vec)])?;
        call.traced(|| { rules::products::mv(input, vec) })
    }
    let call = Call::enter("mv");
    call.finish(forward(&call, input, vec))
}

impl Tensor {
    /// `matmul` of a matrix and a vector.
    #[must_use]
    #[track_caller]
    pub fn mv(&self, vec: &Tensor) -> Tensor {
        extend::or_panic(mv(self, vec))
    }
}

/// The sum of the products of the elements of two vectors.
#[track_caller]
pub fn dot(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("dot").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let other = &*autocast.borrowed(other)?;
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { rules::products::dot(input, other) })
    }
    let call = Call::enter("dot");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// The sum of the products of the elements of two vectors.
    #[must_use]
    #[track_caller]
    pub fn dot(&self, other: &Tensor) -> Tensor {
        extend::or_panic(dot(self, other))
    }
}

/// `dot` with the conjugate of `input`.
#[track_caller]
pub fn vdot(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("vdot").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { dot(&conj(input)?, other) })
    }
    let call = Call::enter("vdot");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// `dot` with the conjugate of `input`.
    #[must_use]
    #[track_caller]
    pub fn vdot(&self, other: &Tensor) -> Tensor {
        extend::or_panic(vdot(self, other))
    }
}

/// `vdot` along `dim` of tensors that broadcast.
#[track_caller]
pub fn vecdot(x: &Tensor, y: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, x: &Tensor, y: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("vecdot").entered();
        call.check_devices(&[Some(x), Some(y)])?;
        call.traced(|| { sum(&mul(conj(x)?, y)?, dim) })
    }
    let call = Call::enter("vecdot");
    call.finish(forward(&call, x, y, dim.int()))
}

impl Tensor {
    /// `vdot` along `dim` of tensors that broadcast.
    #[must_use]
    #[track_caller]
    pub fn vecdot(&self, y: &Tensor, dim: impl Int) -> Tensor {
        extend::or_panic(vecdot(self, y, dim))
    }
}

/// The sums of products over the last dimensions, for each pair of positions in the others.
#[track_caller]
pub fn inner(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("inner").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let other = &*autocast.borrowed(other)?;
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { rules::products::inner(input, other) })
    }
    let call = Call::enter("inner");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// The sums of products over the last dimensions, for each pair of positions in the others.
    #[must_use]
    #[track_caller]
    pub fn inner(&self, other: &Tensor) -> Tensor {
        extend::or_panic(inner(self, other))
    }
}

/// `beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN.
#[track_caller]
pub fn addmm_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    options: AddmmOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        mat1: &Tensor,
        mat2: &Tensor,
        AddmmOptions { beta, alpha }: AddmmOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("addmm").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let mat1 = &*autocast.borrowed(mat1)?;
        let mat2 = &*autocast.borrowed(mat2)?;
        call.check_devices(&[Some(input), Some(mat1), Some(mat2)])?;
        call.traced(|| { rules::products::blend(input, &mm(mat1, mat2)?, beta, alpha) })
    }
    let call = Call::enter("addmm");
    call.finish(forward(&call, input, mat1, mat2, options))
}

/// The rare parameters of `addmm`.
#[derive(Clone, Debug)]
pub struct AddmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}
impl Default for AddmmOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AddmmOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            beta: Scalar::from(1),
            alpha: Scalar::from(1),
        }
    }
    /// Sets `beta`, which is `1` by default.
    #[must_use]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }
    /// Sets `alpha`, which is `1` by default.
    #[must_use]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// `beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN.
///
/// `addmm_with` also takes `beta`, `alpha`.
#[track_caller]
pub fn addmm(input: &Tensor, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
    addmm_with(input, mat1, mat2, AddmmOptions::new())
}

impl Tensor {
    /// `beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN.
    #[must_use]
    #[track_caller]
    pub fn addmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: AddmmOptions,
    ) -> Tensor {
        extend::or_panic(addmm_with(self, mat1, mat2, options))
    }
    /// `beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN.
    ///
    /// `addmm_with` also takes `beta`, `alpha`.
    #[must_use]
    #[track_caller]
    pub fn addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Tensor {
        extend::or_panic(addmm(self, mat1, mat2))
    }
}

/// `beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN.
#[track_caller]
pub fn addmv_with(
    input: &Tensor,
    mat: &Tensor,
    vec: &Tensor,
    options: AddmvOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        mat: &Tensor,
        vec: &Tensor,
        AddmvOptions { beta, alpha }: AddmvOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("addmv").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let mat = &*autocast.borrowed(mat)?;
        let vec = &*autocast.borrowed(vec)?;
        call.check_devices(&[Some(input), Some(mat), Some(vec)])?;
        call.traced(|| { rules::products::blend(input, &mv(mat, vec)?, beta, alpha) })
    }
    let call = Call::enter("addmv");
    call.finish(forward(&call, input, mat, vec, options))
}

/// The rare parameters of `addmv`.
#[derive(Clone, Debug)]
pub struct AddmvOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}
impl Default for AddmvOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AddmvOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            beta: Scalar::from(1),
            alpha: Scalar::from(1),
        }
    }
    /// Sets `beta`, which is `1` by default.
    #[must_use]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }
    /// Sets `alpha`, which is `1` by default.
    #[must_use]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// `beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN.
///
/// `addmv_with` also takes `beta`, `alpha`.
#[track_caller]
pub fn addmv(input: &Tensor, mat: &Tensor, vec: &Tensor) -> Result<Tensor> {
    addmv_with(input, mat, vec, AddmvOptions::new())
}

impl Tensor {
    /// `beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN.
    #[must_use]
    #[track_caller]
    pub fn addmv_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        options: AddmvOptions,
    ) -> Tensor {
        extend::or_panic(addmv_with(self, mat, vec, options))
    }
    /// `beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN.
    ///
    /// `addmv_with` also takes `beta`, `alpha`.
    #[must_use]
    #[track_caller]
    pub fn addmv(&self, mat: &Tensor, vec: &Tensor) -> Tensor {
        extend::or_panic(addmv(self, mat, vec))
    }
}

/// `beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN.
#[track_caller]
pub fn addr_with(
    input: &Tensor,
    vec1: &Tensor,
    vec2: &Tensor,
    options: AddrOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        vec1: &Tensor,
        vec2: &Tensor,
        AddrOptions { beta, alpha }: AddrOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("addr").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let vec1 = &*autocast.borrowed(vec1)?;
        let vec2 = &*autocast.borrowed(vec2)?;
        call.check_devices(&[Some(input), Some(vec1), Some(vec2)])?;
        call.traced(|| {
            rules::products::blend(input, &outer(vec1, vec2)?, beta, alpha)
        })
    }
    let call = Call::enter("addr");
    call.finish(forward(&call, input, vec1, vec2, options))
}

/// The rare parameters of `addr`.
#[derive(Clone, Debug)]
pub struct AddrOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}
impl Default for AddrOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AddrOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            beta: Scalar::from(1),
            alpha: Scalar::from(1),
        }
    }
    /// Sets `beta`, which is `1` by default.
    #[must_use]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }
    /// Sets `alpha`, which is `1` by default.
    #[must_use]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// `beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN.
///
/// `addr_with` also takes `beta`, `alpha`.
#[track_caller]
pub fn addr(input: &Tensor, vec1: &Tensor, vec2: &Tensor) -> Result<Tensor> {
    addr_with(input, vec1, vec2, AddrOptions::new())
}

impl Tensor {
    /// `beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN.
    #[must_use]
    #[track_caller]
    pub fn addr_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: AddrOptions,
    ) -> Tensor {
        extend::or_panic(addr_with(self, vec1, vec2, options))
    }
    /// `beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN.
    ///
    /// `addr_with` also takes `beta`, `alpha`.
    #[must_use]
    #[track_caller]
    pub fn addr(&self, vec1: &Tensor, vec2: &Tensor) -> Tensor {
        extend::or_panic(addr(self, vec1, vec2))
    }
}

/// `beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN.
#[track_caller]
pub fn baddbmm_with(
    input: &Tensor,
    batch1: &Tensor,
    batch2: &Tensor,
    options: BaddbmmOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        batch1: &Tensor,
        batch2: &Tensor,
        BaddbmmOptions { beta, alpha }: BaddbmmOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("baddbmm").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let batch1 = &*autocast.borrowed(batch1)?;
        let batch2 = &*autocast.borrowed(batch2)?;
        call.check_devices(&[Some(input), Some(batch1), Some(batch2)])?;
        call.traced(|| {
            rules::products::blend(input, &bmm(batch1, batch2)?, beta, alpha)
        })
    }
    let call = Call::enter("baddbmm");
    call.finish(forward(&call, input, batch1, batch2, options))
}

/// The rare parameters of `baddbmm`.
#[derive(Clone, Debug)]
pub struct BaddbmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}
impl Default for BaddbmmOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BaddbmmOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            beta: Scalar::from(1),
            alpha: Scalar::from(1),
        }
    }
    /// Sets `beta`, which is `1` by default.
    #[must_use]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }
    /// Sets `alpha`, which is `1` by default.
    #[must_use]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// `beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN.
///
/// `baddbmm_with` also takes `beta`, `alpha`.
#[track_caller]
pub fn baddbmm(input: &Tensor, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> {
    baddbmm_with(input, batch1, batch2, BaddbmmOptions::new())
}

impl Tensor {
    /// `beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN.
    #[must_use]
    #[track_caller]
    pub fn baddbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: BaddbmmOptions,
    ) -> Tensor {
        extend::or_panic(baddbmm_with(self, batch1, batch2, options))
    }
    /// `beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN.
    ///
    /// `baddbmm_with` also takes `beta`, `alpha`.
    #[must_use]
    #[track_caller]
    pub fn baddbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Tensor {
        extend::or_panic(baddbmm(self, batch1, batch2))
    }
}

/// `beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN.
#[track_caller]
pub fn addbmm_with(
    input: &Tensor,
    batch1: &Tensor,
    batch2: &Tensor,
    options: AddbmmOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        batch1: &Tensor,
        batch2: &Tensor,
        AddbmmOptions { beta, alpha }: AddbmmOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("addbmm").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let batch1 = &*autocast.borrowed(batch1)?;
        let batch2 = &*autocast.borrowed(batch2)?;
        call.check_devices(&[Some(input), Some(batch1), Some(batch2)])?;
        call.traced(|| {
            rules::products::blend(
                input,
                &sum(&bmm(batch1, batch2)?, Ints::from(0))?,
                beta,
                alpha,
            )
        })
    }
    let call = Call::enter("addbmm");
    call.finish(forward(&call, input, batch1, batch2, options))
}

/// The rare parameters of `addbmm`.
#[derive(Clone, Debug)]
pub struct AddbmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}
impl Default for AddbmmOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AddbmmOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            beta: Scalar::from(1),
            alpha: Scalar::from(1),
        }
    }
    /// Sets `beta`, which is `1` by default.
    #[must_use]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }
    /// Sets `alpha`, which is `1` by default.
    #[must_use]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// `beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN.
///
/// `addbmm_with` also takes `beta`, `alpha`.
#[track_caller]
pub fn addbmm(input: &Tensor, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> {
    addbmm_with(input, batch1, batch2, AddbmmOptions::new())
}

impl Tensor {
    /// `beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN.
    #[must_use]
    #[track_caller]
    pub fn addbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: AddbmmOptions,
    ) -> Tensor {
        extend::or_panic(addbmm_with(self, batch1, batch2, options))
    }
    /// `beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN.
    ///
    /// `addbmm_with` also takes `beta`, `alpha`.
    #[must_use]
    #[track_caller]
    pub fn addbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Tensor {
        extend::or_panic(addbmm(self, batch1, batch2))
    }
}

/// Sums products over the last `dims` dimensions of `input` and the first of `other`.
#[track_caller]
pub fn tensordot(input: &Tensor, other: &Tensor, dims: impl Int) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: &Tensor,
        dims: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("tensordot").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let other = &*autocast.borrowed(other)?;
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { rules::products::tensordot(input, other, dims) })
    }
    let call = Call::enter("tensordot");
    call.finish(forward(&call, input, other, dims.int()))
}

impl Tensor {
    /// Sums products over the last `dims` dimensions of `input` and the first of `other`.
    #[must_use]
    #[track_caller]
    pub fn tensordot(&self, other: &Tensor, dims: impl Int) -> Tensor {
        extend::or_panic(tensordot(self, other, dims))
    }
}

/// Sums products over pairs of dimensions of `input` and `other`.
#[doc(alias = "tensordot")]
#[track_caller]
pub fn tensordot_over(
    input: &Tensor,
    other: &Tensor,
    input_dims: impl Into<Ints>,
    other_dims: impl Into<Ints>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: &Tensor,
        input_dims: Ints,
        other_dims: Ints,
    ) -> Result<Tensor> {
        let _span = trace_span!("tensordot_over").entered();
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let other = &*autocast.borrowed(other)?;
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| {
            rules::products::tensordot_over(input, other, &input_dims, &other_dims)
        })
    }
    let call = Call::enter("tensordot_over");
    call.finish(forward(&call, input, other, input_dims.into(), other_dims.into()))
}

impl Tensor {
    /// Sums products over pairs of dimensions of `input` and `other`.
    #[doc(alias = "tensordot")]
    #[must_use]
    #[track_caller]
    pub fn tensordot_over(
        &self,
        other: &Tensor,
        input_dims: impl Into<Ints>,
        other_dims: impl Into<Ints>,
    ) -> Tensor {
        extend::or_panic(tensordot_over(self, other, input_dims, other_dims))
    }
}

/// The product of a chain of matrices, in the order that takes the least work. The ends may be vectors.
#[track_caller]
pub fn multi_dot(tensors: impl Tensors) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>) -> Result<Tensor> {
        let _span = trace_span!("multi_dot").entered();
        let autocast = call.autocast_half();
        let tensors = autocast.owned(tensors)?;
        call.check_devices(&[])?;
        call.traced(|| { rules::products::multi_dot(&tensors) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("multi_dot");
    call.finish(forward(&call, tensors))
}

impl Tensor {
    /// The product of a chain of matrices, in the order that takes the least work. The ends may be vectors.
    #[must_use]
    #[track_caller]
    pub fn multi_dot(tensors: impl Tensors) -> Tensor {
        extend::or_panic(multi_dot(tensors))
    }
}

/// The Kronecker product.
#[track_caller]
pub fn kron(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("kron").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { rules::products::kron(input, other) })
    }
    let call = Call::enter("kron");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// The Kronecker product.
    #[must_use]
    #[track_caller]
    pub fn kron(&self, other: &Tensor) -> Tensor {
        extend::or_panic(kron(self, other))
    }
}

/// The cross products of vectors of size 3 along `dim`, after broadcasting.
#[track_caller]
pub fn cross(input: &Tensor, other: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("cross").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { rules::products::cross(input, other, dim) })
    }
    let call = Call::enter("cross");
    call.finish(forward(&call, input, other, dim.int()))
}

impl Tensor {
    /// The cross products of vectors of size 3 along `dim`, after broadcasting.
    #[must_use]
    #[track_caller]
    pub fn cross(&self, other: &Tensor, dim: impl Int) -> Tensor {
        extend::or_panic(cross(self, other, dim))
    }
}

/// `input1ᵀ · weight[o] · input2 + bias[o]` for each output `o`.
#[track_caller]
pub fn bilinear(
    input1: &Tensor,
    input2: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input1: &Tensor,
        input2: &Tensor,
        weight: &Tensor,
        bias: Option<Tensor>,
    ) -> Result<Tensor> {
        let _span = trace_span!("bilinear").entered();
        if extend::complex::is_in(&input1) || extend::complex::is_in(&input2)
            || extend::complex::is_in(&weight) || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_half();
        let input1 = &*autocast.borrowed(input1)?;
        let input2 = &*autocast.borrowed(input2)?;
        let weight = &*autocast.borrowed(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input1), Some(input2), Some(weight), bias.as_ref()])?;
        call.traced(|| {
            rules::products::bilinear(input1, input2, weight, bias.as_ref())
        })
    }
    let call = Call::enter("bilinear");
    call.finish(forward(&call, input1, input2, weight, bias.tensor()))
}

impl Tensor {
    /// `input1ᵀ · weight[o] · input2 + bias[o]` for each output `o`.
    #[must_use]
    #[track_caller]
    pub fn bilinear(
        &self,
        input2: &Tensor,
        weight: &Tensor,
        bias: impl OptionalTensor,
    ) -> Tensor {
        extend::or_panic(bilinear(self, input2, weight, bias))
    }
}

/// The sum of the diagonal of a matrix.
#[track_caller]
pub fn trace(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("trace").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::products::trace(input) })
    }
    let call = Call::enter("trace");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The sum of the diagonal of a matrix.
    #[must_use]
    #[track_caller]
    pub fn trace(&self) -> Tensor {
        extend::or_panic(trace(self))
    }
}

/// The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension.
#[track_caller]
pub fn pairwise_distance_with(
    x1: &Tensor,
    x2: &Tensor,
    options: PairwiseDistanceOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        x1: &Tensor,
        x2: &Tensor,
        PairwiseDistanceOptions { p, eps, keepdim }: PairwiseDistanceOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("pairwise_distance").entered();
        if extend::complex::is_in(&x1) || extend::complex::is_in(&x2) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(x1), Some(x2)])?;
        call.traced(|| {
            vector_norm_with(
                &add(sub(x1, x2)?, eps)?,
                p,
                Ints::from(-1),
                VectorNormOptions::new().keepdim(keepdim),
            )
        })
    }
    let call = Call::enter("pairwise_distance");
    call.finish(forward(&call, x1, x2, options))
}

/// The rare parameters of `pairwise_distance`.
#[derive(Clone, Debug)]
pub struct PairwiseDistanceOptions {
    pub(crate) p: f64,
    pub(crate) eps: f64,
    pub(crate) keepdim: bool,
}
impl Default for PairwiseDistanceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl PairwiseDistanceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            p: 2.0,
            eps: 1e-6,
            keepdim: false,
        }
    }
    /// Sets `p`, which is `2.0` by default.
    #[must_use]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
    /// Sets `eps`, which is `1e-6` by default.
    #[must_use]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension.
///
/// `pairwise_distance_with` also takes `p`, `eps`, `keepdim`.
#[track_caller]
pub fn pairwise_distance(x1: &Tensor, x2: &Tensor) -> Result<Tensor> {
    pairwise_distance_with(x1, x2, PairwiseDistanceOptions::new())
}

impl Tensor {
    /// The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension.
    #[must_use]
    #[track_caller]
    pub fn pairwise_distance_with(
        &self,
        x2: &Tensor,
        options: PairwiseDistanceOptions,
    ) -> Tensor {
        extend::or_panic(pairwise_distance_with(self, x2, options))
    }
    /// The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension.
    ///
    /// `pairwise_distance_with` also takes `p`, `eps`, `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn pairwise_distance(&self, x2: &Tensor) -> Tensor {
        extend::or_panic(pairwise_distance(self, x2))
    }
}

/// The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast.
#[track_caller]
pub fn cdist_with(x1: &Tensor, x2: &Tensor, options: CdistOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        x1: &Tensor,
        x2: &Tensor,
        CdistOptions { p, compute_mode }: CdistOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("cdist").entered();
        if extend::complex::is_in(&x1) || extend::complex::is_in(&x2) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let x1 = &*autocast.borrowed(x1)?;
        let x2 = &*autocast.borrowed(x2)?;
        call.check_devices(&[Some(x1), Some(x2)])?;
        call.traced(|| { rules::products::cdist(x1, x2, p, compute_mode) })
    }
    let call = Call::enter("cdist");
    call.finish(forward(&call, x1, x2, options))
}

/// The rare parameters of `cdist`.
#[derive(Clone, Debug)]
pub struct CdistOptions {
    pub(crate) p: f64,
    pub(crate) compute_mode: DistanceMode,
}
impl Default for CdistOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CdistOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            p: 2.0,
            compute_mode: DistanceMode::UseMmForEuclidDistIfNecessary,
        }
    }
    /// Sets `p`, which is `2.0` by default.
    #[must_use]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
    /// Sets `compute_mode`, which is `"use_mm_for_euclid_dist_if_necessary"` by default.
    #[must_use]
    pub fn compute_mode(mut self, compute_mode: DistanceMode) -> Self {
        self.compute_mode = compute_mode;
        self
    }
}

/// The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast.
///
/// `cdist_with` also takes `p`, `compute_mode`.
#[track_caller]
pub fn cdist(x1: &Tensor, x2: &Tensor) -> Result<Tensor> {
    cdist_with(x1, x2, CdistOptions::new())
}

impl Tensor {
    /// The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast.
    #[must_use]
    #[track_caller]
    pub fn cdist_with(&self, x2: &Tensor, options: CdistOptions) -> Tensor {
        extend::or_panic(cdist_with(self, x2, options))
    }
    /// The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast.
    ///
    /// `cdist_with` also takes `p`, `compute_mode`.
    #[must_use]
    #[track_caller]
    pub fn cdist(&self, x2: &Tensor) -> Tensor {
        extend::or_panic(cdist(self, x2))
    }
}

/// The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on.
#[track_caller]
pub fn pdist_with(input: &Tensor, options: PdistOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        PdistOptions { p }: PdistOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("pdist").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::products::pdist(input, p) })
    }
    let call = Call::enter("pdist");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `pdist`.
#[derive(Clone, Debug)]
pub struct PdistOptions {
    pub(crate) p: f64,
}
impl Default for PdistOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl PdistOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { p: 2.0 }
    }
    /// Sets `p`, which is `2.0` by default.
    #[must_use]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
}

/// The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on.
///
/// `pdist_with` also takes `p`.
#[track_caller]
pub fn pdist(input: &Tensor) -> Result<Tensor> {
    pdist_with(input, PdistOptions::new())
}

impl Tensor {
    /// The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on.
    #[must_use]
    #[track_caller]
    pub fn pdist_with(&self, options: PdistOptions) -> Tensor {
        extend::or_panic(pdist_with(self, options))
    }
    /// The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on.
    ///
    /// `pdist_with` also takes `p`.
    #[must_use]
    #[track_caller]
    pub fn pdist(&self) -> Tensor {
        extend::or_panic(pdist(self))
    }
}

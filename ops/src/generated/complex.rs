// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// A view of all of `input`, and if that is complex, of its pairs.
#[track_caller]
pub(crate) fn same_elements(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("same_elements").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::same(&viewed)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = SameElementsBackward {};
            edges.connect("SameElementsBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("same_elements");
    call.finish(forward(&call, input))
}

struct SameElementsBackward {}
impl Backward<Tensor> for SameElementsBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// A view of the pairs of a complex `input`. `place` is where it would lie in a row-major tensor.
#[track_caller]
pub(crate) fn view_pairs(
    input: &Tensor,
    layout: impl Into<Layout>,
    place: impl Into<Place>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        layout: Layout,
        place: Place,
    ) -> Result<Tensor> {
        let _span = trace_span!("view_pairs").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::complex::view_pairs(&viewed, &layout, &place)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = ViewPairsBackward { place };
            edges.connect("ViewPairsBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("view_pairs");
    call.finish(forward(&call, input, layout.into(), place.into()))
}

struct ViewPairsBackward {
    place: Place,
}
impl Backward<Tensor> for ViewPairsBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let place = self.place.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { read_view_grad(grad, place.clone()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// A view of complex numbers, with a new last dimension for their real and imaginary parts.
#[track_caller]
pub fn view_as_real(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("view_as_real").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::complex::view_as_real(input) })
    }
    let call = Call::enter("view_as_real");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// A view of complex numbers, with a new last dimension for their real and imaginary parts.
    #[must_use]
    #[track_caller]
    pub fn view_as_real(&self) -> Tensor {
        extend::or_panic(view_as_real(self))
    }
}

/// A view of `f32` or `f64` whose last dimension, of size 2, has the real and imaginary parts.
#[track_caller]
pub fn view_as_complex(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("view_as_complex").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::complex::view_as_complex(input) })
    }
    let call = Call::enter("view_as_complex");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// A view of `f32` or `f64` whose last dimension, of size 2, has the real and imaginary parts.
    #[must_use]
    #[track_caller]
    pub fn view_as_complex(&self) -> Tensor {
        extend::or_panic(view_as_complex(self))
    }
}

/// The complex numbers that have these parts, which broadcast.
#[track_caller]
pub fn complex(real: &Tensor, imag: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, real: &Tensor, imag: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("complex").entered();
        if extend::complex::is_in(&real) || extend::complex::is_in(&imag) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(real), Some(imag)])?;
        call.traced(|| { rules::complex::complex(real, imag) })
    }
    let call = Call::enter("complex");
    call.finish(forward(&call, real, imag))
}

impl Tensor {
    /// The complex numbers that have these parts, which broadcast.
    #[must_use]
    #[track_caller]
    pub fn complex(&self, imag: &Tensor) -> Tensor {
        extend::or_panic(complex(self, imag))
    }
}

/// The complex numbers that have these magnitudes and angles.
#[track_caller]
pub fn polar(abs: &Tensor, angle: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, abs: &Tensor, angle: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("polar").entered();
        if extend::complex::is_in(&abs) || extend::complex::is_in(&angle) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(abs), Some(angle)])?;
        call.traced(|| { rules::complex::polar(abs, angle) })
    }
    let call = Call::enter("polar");
    call.finish(forward(&call, abs, angle))
}

impl Tensor {
    /// The complex numbers that have these magnitudes and angles.
    #[must_use]
    #[track_caller]
    pub fn polar(&self, angle: &Tensor) -> Tensor {
        extend::or_panic(polar(self, angle))
    }
}

/// A view of the real parts. A real tensor is its own.
#[track_caller]
pub fn real(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("real").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::complex::real(input) })
    }
    let call = Call::enter("real");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// A view of the real parts. A real tensor is its own.
    #[must_use]
    #[track_caller]
    pub fn real(&self) -> Tensor {
        extend::or_panic(real(self))
    }
}

/// A view of the imaginary parts.
#[track_caller]
pub fn imag(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("imag").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::complex::imag(input) })
    }
    let call = Call::enter("imag");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// A view of the imaginary parts.
    #[must_use]
    #[track_caller]
    pub fn imag(&self) -> Tensor {
        extend::or_panic(imag(self))
    }
}

/// A copy with the signs of the imaginary parts changed. A real tensor is given back.
#[doc(alias = "conj_physical")]
#[track_caller]
pub fn conj(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("conj").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::complex::conj(input) })
    }
    let call = Call::enter("conj");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// A copy with the signs of the imaginary parts changed. A real tensor is given back.
    #[doc(alias = "conj_physical")]
    #[must_use]
    #[track_caller]
    pub fn conj(&self) -> Tensor {
        extend::or_panic(conj(self))
    }
}

/// `hypot`, with a gradient of 0 at the origin.
#[track_caller]
#[doc(hidden)]
pub fn modulus(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("modulus").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Float, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(extend::special::hypot(&input, &other))
        };
        if let Some(edges) = edges {
            let node = ModulusBackward {
                input: edges.save_input(0, input, &[0]),
                other: edges.save_input(1, other, &[1]),
                result: edges.save_output(0, &result, &[0, 1]),
            };
            edges.connect("ModulusBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("modulus");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct ModulusBackward {
    input: Saved,
    other: Saved,
    result: Saved,
}
impl Backward<Tensor> for ModulusBackward {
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
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let result = types.convert(self.result.array("result")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input
                                                    .into_binary(
                                                        BinaryOp::Div,
                                                        result
                                                            .clone()
                                                            .into_binary(BinaryOp::Eq, types.constant(0))
                                                            .into_selection(
                                                                types.constant(f64::INFINITY),
                                                                result.clone(),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, divide_by_norm(input, result)?)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let other = types.convert(self.other.array("other")?);
                            let result = types.convert(self.result.array("result")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                other
                                                    .into_binary(
                                                        BinaryOp::Div,
                                                        result
                                                            .clone()
                                                            .into_binary(BinaryOp::Eq, types.constant(0))
                                                            .into_selection(
                                                                types.constant(f64::INFINITY),
                                                                result.clone(),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, divide_by_norm(other, result)?)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The angle of each number, from -π to π.
#[track_caller]
pub fn angle(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("angle").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::complex::angle(input) })
    }
    let call = Call::enter("angle");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The angle of each number, from -π to π.
    #[must_use]
    #[track_caller]
    pub fn angle(&self) -> Tensor {
        extend::or_panic(angle(self))
    }
}

/// Each number over its magnitude, and 0 at 0.
#[track_caller]
pub fn sgn(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("sgn").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::complex::sgn(input) })
    }
    let call = Call::enter("sgn");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// Each number over its magnitude, and 0 at 0.
    #[must_use]
    #[track_caller]
    pub fn sgn(&self) -> Tensor {
        extend::or_panic(sgn(self))
    }
}

// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// What `pad` adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PadMode {
    /// One number.
    Constant,
    /// The mirror image of the elements beside the edge, without the one on it.
    Reflect,
    /// Copies of the element on the edge.
    Replicate,
    /// The elements at the other end.
    Circular,
}
impl extend::formula::ToArg for PadMode {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Constant => "constant",
                Self::Reflect => "reflect",
                Self::Replicate => "replicate",
                Self::Circular => "circular",
            }
                .into(),
        )
    }
}
impl FromArg for PadMode {
    const EXPECTED: &str = "one of `constant`, `reflect`, `replicate`, `circular`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("constant") => Some(Self::Constant),
                Some("reflect") => Some(Self::Reflect),
                Some("replicate") => Some(Self::Replicate),
                Some("circular") => Some(Self::Circular),
                _ => None,
            },
        )
    }
}

/// Reverses the order along `dims`.
#[doc(alias = "fliplr")]
#[doc(alias = "flipud")]
#[track_caller]
pub fn flip(input: &Tensor, dims: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dims: Ints) -> Result<Tensor> {
        let _span = trace_span!("flip").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, dims.clone()),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::rearrange::flip(&input.array(), &dims)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = FlipBackward { dims };
            edges.connect("FlipBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("flip");
    call.finish(forward(&call, input, dims.into()))
}

struct FlipBackward {
    dims: Ints,
}
impl Backward<Tensor> for FlipBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dims = self.dims.clone();
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { flip(grad, &dims) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Reverses the order along `dims`.
    #[doc(alias = "fliplr")]
    #[doc(alias = "flipud")]
    #[must_use]
    #[track_caller]
    pub fn flip(&self, dims: impl Into<Ints>) -> Tensor {
        extend::or_panic(flip(self, dims))
    }
}

/// Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor.
#[track_caller]
pub fn roll(
    input: &Tensor,
    shifts: impl Into<Ints>,
    dims: impl Into<Ints>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, shifts: Ints, dims: Ints) -> Result<Tensor> {
        let _span = trace_span!("roll").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, shifts.clone(), dims.clone()),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::rearrange::roll(&input.array(), &shifts, &dims)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = RollBackward { shifts, dims };
            edges.connect("RollBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("roll");
    call.finish(forward(&call, input, shifts.into(), dims.into()))
}

struct RollBackward {
    shifts: Ints,
    dims: Ints,
}
impl Backward<Tensor> for RollBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let shifts = self.shifts.clone();
        let dims = self.dims.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { rules::rearrange::unroll(grad, &shifts, &dims) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor.
    #[must_use]
    #[track_caller]
    pub fn roll(&self, shifts: impl Into<Ints>, dims: impl Into<Ints>) -> Tensor {
        extend::or_panic(roll(self, shifts, dims))
    }
}

/// Joins tensors along `dim`, the only dimension in which they may differ.
#[doc(alias = "concat")]
#[doc(alias = "concatenate")]
#[track_caller]
pub fn cat(tensors: impl Tensors, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("cat").entered();
        if extend::complex::is_in(&tensors) {
            return extend::complex::by_parts(
                &|part| forward(call, part.of(&tensors)?, dim),
            );
        }
        call.check_devices(&[])?;
        call.traced(|| { rules::rearrange::cat(&tensors, dim) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("cat");
    call.finish(forward(&call, tensors, dim.int()))
}

impl Tensor {
    /// Joins tensors along `dim`, the only dimension in which they may differ.
    #[doc(alias = "concat")]
    #[doc(alias = "concatenate")]
    #[must_use]
    #[track_caller]
    pub fn cat(tensors: impl Tensors, dim: impl Int) -> Tensor {
        extend::or_panic(cat(tensors, dim))
    }
}

/// Joins tensors of one shape along a new dimension `dim`.
#[track_caller]
pub fn stack(tensors: impl Tensors, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("stack").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::rearrange::stack(&tensors, dim) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("stack");
    call.finish(forward(&call, tensors, dim.int()))
}

impl Tensor {
    /// Joins tensors of one shape along a new dimension `dim`.
    #[must_use]
    #[track_caller]
    pub fn stack(tensors: impl Tensors, dim: impl Int) -> Tensor {
        extend::or_panic(stack(tensors, dim))
    }
}

/// Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones.
#[track_caller]
pub fn repeat(input: &Tensor, repeats: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, repeats: Ints) -> Result<Tensor> {
        let _span = trace_span!("repeat").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::rearrange::repeat(input, &repeats) })
    }
    let call = Call::enter("repeat");
    call.finish(forward(&call, input, repeats.into()))
}

impl Tensor {
    /// Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones.
    #[must_use]
    #[track_caller]
    pub fn repeat(&self, repeats: impl Into<Ints>) -> Tensor {
        extend::or_panic(repeat(self, repeats))
    }
}

/// Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is
/// one count, or a vector with a count for each part, which is read.
#[track_caller]
pub fn repeat_interleave(
    input: &Tensor,
    repeats: impl Operand,
    dim: impl Into<Option<i64>>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        repeats: Argument,
        dim: Option<i64>,
    ) -> Result<Tensor> {
        let _span = trace_span!("repeat_interleave").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::rearrange::repeat_interleave(input, &repeats, dim) })
    }
    let call = Call::enter("repeat_interleave");
    call.finish(forward(&call, input, repeats.argument(), dim.into()))
}

impl Tensor {
    /// Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is
    /// one count, or a vector with a count for each part, which is read.
    #[must_use]
    #[track_caller]
    pub fn repeat_interleave(
        &self,
        repeats: impl Operand,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        extend::or_panic(repeat_interleave(self, repeats, dim))
    }
}

/// Each matrix with zeros above the diagonal that lies `diagonal` above the main one.
#[track_caller]
pub fn tril(input: &Tensor, diagonal: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, diagonal: i64) -> Result<Tensor> {
        let _span = trace_span!("tril").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, diagonal),
            );
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::rearrange::tril(input, diagonal) })
    }
    let call = Call::enter("tril");
    call.finish(forward(&call, input, diagonal.int()))
}

impl Tensor {
    /// Each matrix with zeros above the diagonal that lies `diagonal` above the main one.
    #[must_use]
    #[track_caller]
    pub fn tril(&self, diagonal: impl Int) -> Tensor {
        extend::or_panic(tril(self, diagonal))
    }
}

/// `tril`, in place.
#[track_caller]
pub fn tril_(input: &Tensor, diagonal: impl Int) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, diagonal: i64) -> Result<()> {
        let _span = trace_span!("tril_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(tril(input, diagonal)?)
    }
    let call = Call::enter("tril_");
    call.finish(forward(&call, input, diagonal.int()))
}

impl Tensor {
    /// `tril`, in place.
    #[track_caller]
    pub fn tril_(&self, diagonal: impl Int) -> &Tensor {
        extend::or_panic(tril_(self, diagonal));
        self
    }
}

/// Each matrix with zeros below the diagonal that lies `diagonal` above the main one.
#[track_caller]
pub fn triu(input: &Tensor, diagonal: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, diagonal: i64) -> Result<Tensor> {
        let _span = trace_span!("triu").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, diagonal),
            );
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::rearrange::triu(input, diagonal) })
    }
    let call = Call::enter("triu");
    call.finish(forward(&call, input, diagonal.int()))
}

impl Tensor {
    /// Each matrix with zeros below the diagonal that lies `diagonal` above the main one.
    #[must_use]
    #[track_caller]
    pub fn triu(&self, diagonal: impl Int) -> Tensor {
        extend::or_panic(triu(self, diagonal))
    }
}

/// `triu`, in place.
#[track_caller]
pub fn triu_(input: &Tensor, diagonal: impl Int) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, diagonal: i64) -> Result<()> {
        let _span = trace_span!("triu_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(triu(input, diagonal)?)
    }
    let call = Call::enter("triu_");
    call.finish(forward(&call, input, diagonal.int()))
}

impl Tensor {
    /// `triu`, in place.
    #[track_caller]
    pub fn triu_(&self, diagonal: impl Int) -> &Tensor {
        extend::or_panic(triu_(self, diagonal));
        self
    }
}

/// Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`.
#[track_caller]
pub fn diag_embed_with(input: &Tensor, options: DiagEmbedOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        DiagEmbedOptions { offset, dim1, dim2 }: DiagEmbedOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("diag_embed").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(
                    call,
                    &part.of(input)?,
                    DiagEmbedOptions {
                        offset,
                        dim1,
                        dim2,
                    },
                ),
            );
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::rearrange::diag_embed(input, offset, dim1, dim2) })
    }
    let call = Call::enter("diag_embed");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `diag_embed`.
#[derive(Clone, Debug)]
pub struct DiagEmbedOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}
impl Default for DiagEmbedOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl DiagEmbedOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            offset: 0,
            dim1: -2,
            dim2: -1,
        }
    }
    /// Sets `offset`, which is `0` by default.
    #[must_use]
    pub fn offset(mut self, offset: impl Int) -> Self {
        self.offset = offset.int();
        self
    }
    /// Sets `dim1`, which is `-2` by default.
    #[must_use]
    pub fn dim1(mut self, dim1: impl Int) -> Self {
        self.dim1 = dim1.int();
        self
    }
    /// Sets `dim2`, which is `-1` by default.
    #[must_use]
    pub fn dim2(mut self, dim2: impl Int) -> Self {
        self.dim2 = dim2.int();
        self
    }
}

/// Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`.
///
/// `diag_embed_with` also takes `offset`, `dim1`, `dim2`.
#[track_caller]
pub fn diag_embed(input: &Tensor) -> Result<Tensor> {
    diag_embed_with(input, DiagEmbedOptions::new())
}

impl Tensor {
    /// Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`.
    #[must_use]
    #[track_caller]
    pub fn diag_embed_with(&self, options: DiagEmbedOptions) -> Tensor {
        extend::or_panic(diag_embed_with(self, options))
    }
    /// Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`.
    ///
    /// `diag_embed_with` also takes `offset`, `dim1`, `dim2`.
    #[must_use]
    #[track_caller]
    pub fn diag_embed(&self) -> Tensor {
        extend::or_panic(diag_embed(self))
    }
}

/// `pad` with zeros, and with no checks.
#[track_caller]
pub(crate) fn pad_zeros(input: &Tensor, pad: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, pad: Ints) -> Result<Tensor> {
        let _span = trace_span!("pad_zeros").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::pad::pad_zeros(&input.array(), &pad)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = PadZerosBackward { pad };
            edges.connect("PadZerosBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("pad_zeros");
    call.finish(forward(&call, input, pad.into()))
}

struct PadZerosBackward {
    pad: Ints,
}
impl Backward<Tensor> for PadZerosBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let pad = self.pad.clone();
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { rules::pad::unpad(grad, &pad) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// Adds elements around the last dimensions. `pad` has a count before and one after for each, starting
/// with the last dimension, and a negative count crops. `value` is 0 by default.
#[track_caller]
pub fn pad_with(
    input: &Tensor,
    pad: impl Into<Ints>,
    options: PadOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        pad: Ints,
        PadOptions { mode, value }: PadOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("pad").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::pad(input, &pad, mode, value));
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::pad::pad(input, &pad, mode, value) })
    }
    let call = Call::enter("pad");
    call.finish(forward(&call, input, pad.into(), options))
}

/// The rare parameters of `pad`.
#[derive(Clone, Debug)]
pub struct PadOptions {
    pub(crate) mode: PadMode,
    pub(crate) value: Option<Scalar>,
}
impl Default for PadOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl PadOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            mode: PadMode::Constant,
            value: None,
        }
    }
    /// Sets `mode`, which is `"constant"` by default.
    #[must_use]
    pub fn mode(mut self, mode: PadMode) -> Self {
        self.mode = mode;
        self
    }
    /// Sets `value`, which is `None` by default.
    #[must_use]
    pub fn value(mut self, value: impl Optional<Scalar>) -> Self {
        self.value = value.optional();
        self
    }
}

/// Adds elements around the last dimensions. `pad` has a count before and one after for each, starting
/// with the last dimension, and a negative count crops. `value` is 0 by default.
///
/// `pad_with` also takes `mode`, `value`.
#[track_caller]
pub fn pad(input: &Tensor, pad: impl Into<Ints>) -> Result<Tensor> {
    pad_with(input, pad, PadOptions::new())
}

impl Tensor {
    /// Adds elements around the last dimensions. `pad` has a count before and one after for each, starting
    /// with the last dimension, and a negative count crops. `value` is 0 by default.
    #[must_use]
    #[track_caller]
    pub fn pad_with(&self, pad: impl Into<Ints>, options: PadOptions) -> Tensor {
        extend::or_panic(pad_with(self, pad, options))
    }
    /// Adds elements around the last dimensions. `pad` has a count before and one after for each, starting
    /// with the last dimension, and a negative count crops. `value` is 0 by default.
    ///
    /// `pad_with` also takes `mode`, `value`.
    #[must_use]
    #[track_caller]
    pub fn pad(&self, pad: impl Into<Ints>) -> Tensor {
        extend::or_panic(self::pad(self, pad))
    }
}

/// Turns `[.., channels × r², height, width]` into `[.., channels, height × r, width × r]`, where `r` is `upscale_factor`.
#[track_caller]
pub fn pixel_shuffle(input: &Tensor, upscale_factor: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, upscale_factor: i64) -> Result<Tensor> {
        let _span = trace_span!("pixel_shuffle").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::rearrange::pixel_shuffle(input, upscale_factor) })
    }
    let call = Call::enter("pixel_shuffle");
    call.finish(forward(&call, input, upscale_factor.int()))
}

impl Tensor {
    /// Turns `[.., channels × r², height, width]` into `[.., channels, height × r, width × r]`, where `r` is `upscale_factor`.
    #[must_use]
    #[track_caller]
    pub fn pixel_shuffle(&self, upscale_factor: impl Int) -> Tensor {
        extend::or_panic(pixel_shuffle(self, upscale_factor))
    }
}

/// Joins tensors along their second dimension, or vectors end to end.
#[track_caller]
pub fn hstack(tensors: impl Tensors) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>) -> Result<Tensor> {
        let _span = trace_span!("hstack").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::joining::hstack(&tensors) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("hstack");
    call.finish(forward(&call, tensors))
}

impl Tensor {
    /// Joins tensors along their second dimension, or vectors end to end.
    #[must_use]
    #[track_caller]
    pub fn hstack(tensors: impl Tensors) -> Tensor {
        extend::or_panic(hstack(tensors))
    }
}

/// Joins tensors along their first dimension. A vector is a row.
#[doc(alias = "row_stack")]
#[track_caller]
pub fn vstack(tensors: impl Tensors) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>) -> Result<Tensor> {
        let _span = trace_span!("vstack").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::joining::vstack(&tensors) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("vstack");
    call.finish(forward(&call, tensors))
}

impl Tensor {
    /// Joins tensors along their first dimension. A vector is a row.
    #[doc(alias = "row_stack")]
    #[must_use]
    #[track_caller]
    pub fn vstack(tensors: impl Tensors) -> Tensor {
        extend::or_panic(vstack(tensors))
    }
}

/// Joins tensors along their third dimension. A matrix is one layer.
#[track_caller]
pub fn dstack(tensors: impl Tensors) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>) -> Result<Tensor> {
        let _span = trace_span!("dstack").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::joining::dstack(&tensors) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("dstack");
    call.finish(forward(&call, tensors))
}

impl Tensor {
    /// Joins tensors along their third dimension. A matrix is one layer.
    #[must_use]
    #[track_caller]
    pub fn dstack(tensors: impl Tensors) -> Tensor {
        extend::or_panic(dstack(tensors))
    }
}

/// Joins tensors along their second dimension. A vector is a column.
#[track_caller]
pub fn column_stack(tensors: impl Tensors) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>) -> Result<Tensor> {
        let _span = trace_span!("column_stack").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::joining::column_stack(&tensors) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("column_stack");
    call.finish(forward(&call, tensors))
}

impl Tensor {
    /// Joins tensors along their second dimension. A vector is a column.
    #[must_use]
    #[track_caller]
    pub fn column_stack(tensors: impl Tensors) -> Tensor {
        extend::or_panic(column_stack(tensors))
    }
}

/// A matrix with these along its diagonal, and zeros elsewhere.
#[track_caller]
pub fn block_diag(tensors: impl Tensors) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>) -> Result<Tensor> {
        let _span = trace_span!("block_diag").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::joining::block_diag(&tensors) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("block_diag");
    call.finish(forward(&call, tensors))
}

impl Tensor {
    /// A matrix with these along its diagonal, and zeros elsewhere.
    #[must_use]
    #[track_caller]
    pub fn block_diag(tensors: impl Tensors) -> Tensor {
        extend::or_panic(block_diag(tensors))
    }
}

/// Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones.
#[track_caller]
pub fn pad_sequence_with(
    sequences: impl Tensors,
    options: PadSequenceOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        sequences: Vec<Tensor>,
        PadSequenceOptions { batch_first, padding_value }: PadSequenceOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("pad_sequence").entered();
        call.check_devices(&[])?;
        call.traced(|| {
            rules::joining::pad_sequence(&sequences, batch_first, padding_value)
        })
    }
    let sequences = sequences.tensors();
    let call = Call::enter("pad_sequence");
    call.finish(forward(&call, sequences, options))
}

/// The rare parameters of `pad_sequence`.
#[derive(Clone, Debug)]
pub struct PadSequenceOptions {
    pub(crate) batch_first: bool,
    pub(crate) padding_value: Scalar,
}
impl Default for PadSequenceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl PadSequenceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            batch_first: false,
            padding_value: Scalar::from(0),
        }
    }
    /// Sets `batch_first`, which is `false` by default.
    #[must_use]
    pub fn batch_first(mut self, batch_first: bool) -> Self {
        self.batch_first = batch_first;
        self
    }
    /// Sets `padding_value`, which is `0` by default.
    #[must_use]
    pub fn padding_value(mut self, padding_value: impl Into<Scalar>) -> Self {
        self.padding_value = padding_value.into();
        self
    }
}

/// Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones.
///
/// `pad_sequence_with` also takes `batch_first`, `padding_value`.
#[track_caller]
pub fn pad_sequence(sequences: impl Tensors) -> Result<Tensor> {
    pad_sequence_with(sequences, PadSequenceOptions::new())
}

/// Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones.
///
/// This form sets `batch_first`.
#[track_caller]
pub fn pad_sequence_batch_first(sequences: impl Tensors) -> Result<Tensor> {
    pad_sequence_with(sequences, PadSequenceOptions::new().batch_first(true))
}

impl Tensor {
    /// Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones.
    #[must_use]
    #[track_caller]
    pub fn pad_sequence_with(
        sequences: impl Tensors,
        options: PadSequenceOptions,
    ) -> Tensor {
        extend::or_panic(pad_sequence_with(sequences, options))
    }
    /// Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones.
    ///
    /// `pad_sequence_with` also takes `batch_first`, `padding_value`.
    #[must_use]
    #[track_caller]
    pub fn pad_sequence(sequences: impl Tensors) -> Tensor {
        extend::or_panic(pad_sequence(sequences))
    }
    /// Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones.
    ///
    /// This form sets `batch_first`.
    #[must_use]
    #[track_caller]
    pub fn pad_sequence_batch_first(sequences: impl Tensors) -> Tensor {
        extend::or_panic(pad_sequence_batch_first(sequences))
    }
}

/// `repeat`, where missing leading counts are 1.
#[track_caller]
pub fn tile(input: &Tensor, dims: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dims: Ints) -> Result<Tensor> {
        let _span = trace_span!("tile").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::joining::tile(input, &dims) })
    }
    let call = Call::enter("tile");
    call.finish(forward(&call, input, dims.into()))
}

impl Tensor {
    /// `repeat`, where missing leading counts are 1.
    #[must_use]
    #[track_caller]
    pub fn tile(&self, dims: impl Into<Ints>) -> Tensor {
        extend::or_panic(tile(self, dims))
    }
}

/// Turns the plane of two dimensions by `k` right angles, from the first towards the second.
#[track_caller]
pub fn rot90(input: &Tensor, k: impl Int, dims: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, k: i64, dims: Ints) -> Result<Tensor> {
        let _span = trace_span!("rot90").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::joining::rot90(input, k, &dims) })
    }
    let call = Call::enter("rot90");
    call.finish(forward(&call, input, k.int(), dims.into()))
}

impl Tensor {
    /// Turns the plane of two dimensions by `k` right angles, from the first towards the second.
    #[must_use]
    #[track_caller]
    pub fn rot90(&self, k: impl Int, dims: impl Into<Ints>) -> Tensor {
        extend::or_panic(rot90(self, k, dims))
    }
}

/// A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal.
#[doc(alias = "diagflat")]
#[track_caller]
pub fn diag(input: &Tensor, diagonal: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, diagonal: i64) -> Result<Tensor> {
        let _span = trace_span!("diag").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::joining::diag(input, diagonal) })
    }
    let call = Call::enter("diag");
    call.finish(forward(&call, input, diagonal.int()))
}

impl Tensor {
    /// A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal.
    #[doc(alias = "diagflat")]
    #[must_use]
    #[track_caller]
    pub fn diag(&self, diagonal: impl Int) -> Tensor {
        extend::or_panic(diag(self, diagonal))
    }
}

/// The inverse of `pixel_shuffle`.
#[track_caller]
pub fn pixel_unshuffle(input: &Tensor, downscale_factor: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, downscale_factor: i64) -> Result<Tensor> {
        let _span = trace_span!("pixel_unshuffle").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::joining::pixel_unshuffle(input, downscale_factor) })
    }
    let call = Call::enter("pixel_unshuffle");
    call.finish(forward(&call, input, downscale_factor.int()))
}

impl Tensor {
    /// The inverse of `pixel_shuffle`.
    #[must_use]
    #[track_caller]
    pub fn pixel_unshuffle(&self, downscale_factor: impl Int) -> Tensor {
        extend::or_panic(pixel_unshuffle(self, downscale_factor))
    }
}

/// Interleaves `groups` groups of the channels of `[batch, channels, …]`.
#[track_caller]
pub fn channel_shuffle(input: &Tensor, groups: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, groups: i64) -> Result<Tensor> {
        let _span = trace_span!("channel_shuffle").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::joining::channel_shuffle(input, groups) })
    }
    let call = Call::enter("channel_shuffle");
    call.finish(forward(&call, input, groups.int()))
}

impl Tensor {
    /// Interleaves `groups` groups of the channels of `[batch, channels, …]`.
    #[must_use]
    #[track_caller]
    pub fn channel_shuffle(&self, groups: impl Int) -> Tensor {
        extend::or_panic(channel_shuffle(self, groups))
    }
}

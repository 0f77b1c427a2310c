// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The forward pass.
#[track_caller]
pub(crate) fn conv_forward(
    input: &Tensor,
    weight: &Tensor,
    window: impl Into<Window>,
    groups: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        weight: &Tensor,
        window: Window,
        groups: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("conv_forward").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input), Some(weight)])?;
        let edges = call.edges([input, weight]);
        let result = rules::conv::conv_forward(
            &input.array(),
            &weight.array(),
            &window,
            groups,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ConvForwardBackward {
                input: edges.save_input(0, input, &[1]),
                weight: edges.save_input(1, weight, &[0]),
                window,
                groups,
            };
            edges.connect("ConvForwardBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("conv_forward");
    call.finish(forward(&call, input, weight, window.into(), groups.int()))
}

struct ConvForwardBackward {
    input: Saved,
    weight: Saved,
    window: Window,
    groups: i64,
}
impl Backward<Tensor> for ConvForwardBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let window = self.window.clone();
        let groups = self.groups;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let weight = &self.weight.restore(context, "weight")?;
                        conv_input_grad(grad, weight, window.clone(), groups)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        conv_weight_grad(input, grad, window.clone(), groups)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The gradient of the input.
#[track_caller]
pub(crate) fn conv_input_grad(
    output: &Tensor,
    weight: &Tensor,
    window: impl Into<Window>,
    groups: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        output: &Tensor,
        weight: &Tensor,
        window: Window,
        groups: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("conv_input_grad").entered();
        if extend::complex::is_in(&output) || extend::complex::is_in(&weight) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(output), Some(weight)])?;
        let edges = call.edges([output, weight]);
        let result = rules::conv::conv_input_grad(
            &output.array(),
            &weight.array(),
            &window,
            groups,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ConvInputGradBackward {
                output: edges.save_input(0, output, &[1]),
                weight: edges.save_input(1, weight, &[0]),
                window,
                groups,
            };
            edges.connect("ConvInputGradBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("conv_input_grad");
    call.finish(forward(&call, output, weight, window.into(), groups.int()))
}

struct ConvInputGradBackward {
    output: Saved,
    weight: Saved,
    window: Window,
    groups: i64,
}
impl Backward<Tensor> for ConvInputGradBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let window = self.window.clone();
        let groups = self.groups;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let weight = &self.weight.restore(context, "weight")?;
                        conv_forward(grad, weight, window.clone(), groups)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let output = &self.output.restore(context, "output")?;
                        conv_weight_grad(grad, output, window.clone(), groups)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The gradient of the weight.
#[track_caller]
pub(crate) fn conv_weight_grad(
    input: &Tensor,
    output: &Tensor,
    window: impl Into<Window>,
    groups: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        output: &Tensor,
        window: Window,
        groups: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("conv_weight_grad").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&output) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input), Some(output)])?;
        let edges = call.edges([input, output]);
        let result = rules::conv::conv_weight_grad(
            &input.array(),
            &output.array(),
            &window,
            groups,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ConvWeightGradBackward {
                input: edges.save_input(0, input, &[1]),
                output: edges.save_input(1, output, &[0]),
                window,
                groups,
            };
            edges.connect("ConvWeightGradBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("conv_weight_grad");
    call.finish(forward(&call, input, output, window.into(), groups.int()))
}

struct ConvWeightGradBackward {
    input: Saved,
    output: Saved,
    window: Window,
    groups: i64,
}
impl Backward<Tensor> for ConvWeightGradBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let window = self.window.clone();
        let groups = self.groups;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let output = &self.output.restore(context, "output")?;
                        conv_input_grad(output, grad, window.clone(), groups)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        conv_forward(input, grad, window.clone(), groups)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// Slides `weight`, `[outputs, channels / groups, size]`, along `input`, `[batch, channels, length]`.
/// The batch dimension may be left out.
#[track_caller]
pub fn conv1d_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
    options: Conv1dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        weight: &Tensor,
        bias: Option<Tensor>,
        Conv1dOptions { stride, padding, dilation, groups }: Conv1dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("conv1d").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let weight = &*autocast.borrowed(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input), Some(weight), bias.as_ref()])?;
        call.traced(|| {
            rules::conv::conv1d(
                input,
                weight,
                bias.as_ref(),
                &stride,
                &padding,
                &dilation,
                groups,
            )
        })
    }
    let call = Call::enter("conv1d");
    call.finish(forward(&call, input, weight, bias.tensor(), options))
}

/// The rare parameters of `conv1d`.
#[derive(Clone, Debug)]
pub struct Conv1dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Padding,
    pub(crate) dilation: Ints,
    pub(crate) groups: i64,
}
impl Default for Conv1dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl Conv1dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::from(1),
            padding: Padding::from(0),
            dilation: Ints::from(1),
            groups: 1,
        }
    }
    /// Sets `stride`, which is `1` by default.
    #[must_use]
    pub fn stride(mut self, stride: impl Into<Ints>) -> Self {
        self.stride = stride.into();
        self
    }
    /// Sets `padding`, which is `0` by default.
    #[must_use]
    pub fn padding(mut self, padding: impl Into<Padding>) -> Self {
        self.padding = padding.into();
        self
    }
    /// Sets `dilation`, which is `1` by default.
    #[must_use]
    pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
        self.dilation = dilation.into();
        self
    }
    /// Sets `groups`, which is `1` by default.
    #[must_use]
    pub fn groups(mut self, groups: impl Int) -> Self {
        self.groups = groups.int();
        self
    }
}

/// Slides `weight`, `[outputs, channels / groups, size]`, along `input`, `[batch, channels, length]`.
/// The batch dimension may be left out.
///
/// `conv1d_with` also takes `stride`, `padding`, `dilation`, `groups`.
#[track_caller]
pub fn conv1d(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    conv1d_with(input, weight, bias, Conv1dOptions::new())
}

impl Tensor {
    /// Slides `weight`, `[outputs, channels / groups, size]`, along `input`, `[batch, channels, length]`.
    /// The batch dimension may be left out.
    #[must_use]
    #[track_caller]
    pub fn conv1d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalTensor,
        options: Conv1dOptions,
    ) -> Tensor {
        extend::or_panic(conv1d_with(self, weight, bias, options))
    }
    /// Slides `weight`, `[outputs, channels / groups, size]`, along `input`, `[batch, channels, length]`.
    /// The batch dimension may be left out.
    ///
    /// `conv1d_with` also takes `stride`, `padding`, `dilation`, `groups`.
    #[must_use]
    #[track_caller]
    pub fn conv1d(&self, weight: &Tensor, bias: impl OptionalTensor) -> Tensor {
        extend::or_panic(conv1d(self, weight, bias))
    }
}

/// Slides `weight`, `[outputs, channels / groups, height, width]`, over `input`,
/// `[batch, channels, height, width]`. The batch dimension may be left out.
#[track_caller]
pub fn conv2d_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
    options: Conv2dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        weight: &Tensor,
        bias: Option<Tensor>,
        Conv2dOptions { stride, padding, dilation, groups }: Conv2dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("conv2d").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let weight = &*autocast.borrowed(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input), Some(weight), bias.as_ref()])?;
        call.traced(|| {
            rules::conv::conv2d(
                input,
                weight,
                bias.as_ref(),
                &stride,
                &padding,
                &dilation,
                groups,
            )
        })
    }
    let call = Call::enter("conv2d");
    call.finish(forward(&call, input, weight, bias.tensor(), options))
}

/// The rare parameters of `conv2d`.
#[derive(Clone, Debug)]
pub struct Conv2dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Padding,
    pub(crate) dilation: Ints,
    pub(crate) groups: i64,
}
impl Default for Conv2dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl Conv2dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::from(1),
            padding: Padding::from(0),
            dilation: Ints::from(1),
            groups: 1,
        }
    }
    /// Sets `stride`, which is `1` by default.
    #[must_use]
    pub fn stride(mut self, stride: impl Into<Ints>) -> Self {
        self.stride = stride.into();
        self
    }
    /// Sets `padding`, which is `0` by default.
    #[must_use]
    pub fn padding(mut self, padding: impl Into<Padding>) -> Self {
        self.padding = padding.into();
        self
    }
    /// Sets `dilation`, which is `1` by default.
    #[must_use]
    pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
        self.dilation = dilation.into();
        self
    }
    /// Sets `groups`, which is `1` by default.
    #[must_use]
    pub fn groups(mut self, groups: impl Int) -> Self {
        self.groups = groups.int();
        self
    }
}

/// Slides `weight`, `[outputs, channels / groups, height, width]`, over `input`,
/// `[batch, channels, height, width]`. The batch dimension may be left out.
///
/// `conv2d_with` also takes `stride`, `padding`, `dilation`, `groups`.
#[track_caller]
pub fn conv2d(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    conv2d_with(input, weight, bias, Conv2dOptions::new())
}

impl Tensor {
    /// Slides `weight`, `[outputs, channels / groups, height, width]`, over `input`,
    /// `[batch, channels, height, width]`. The batch dimension may be left out.
    #[must_use]
    #[track_caller]
    pub fn conv2d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalTensor,
        options: Conv2dOptions,
    ) -> Tensor {
        extend::or_panic(conv2d_with(self, weight, bias, options))
    }
    /// Slides `weight`, `[outputs, channels / groups, height, width]`, over `input`,
    /// `[batch, channels, height, width]`. The batch dimension may be left out.
    ///
    /// `conv2d_with` also takes `stride`, `padding`, `dilation`, `groups`.
    #[must_use]
    #[track_caller]
    pub fn conv2d(&self, weight: &Tensor, bias: impl OptionalTensor) -> Tensor {
        extend::or_panic(conv2d(self, weight, bias))
    }
}

/// Slides `weight`, `[outputs, channels / groups, depth, height, width]`, through `input`,
/// `[batch, channels, depth, height, width]`. The batch dimension may be left out.
#[track_caller]
pub fn conv3d_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
    options: Conv3dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        weight: &Tensor,
        bias: Option<Tensor>,
        Conv3dOptions { stride, padding, dilation, groups }: Conv3dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("conv3d").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let weight = &*autocast.borrowed(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input), Some(weight), bias.as_ref()])?;
        call.traced(|| {
            rules::conv::conv3d(
                input,
                weight,
                bias.as_ref(),
                &stride,
                &padding,
                &dilation,
                groups,
            )
        })
    }
    let call = Call::enter("conv3d");
    call.finish(forward(&call, input, weight, bias.tensor(), options))
}

/// The rare parameters of `conv3d`.
#[derive(Clone, Debug)]
pub struct Conv3dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Padding,
    pub(crate) dilation: Ints,
    pub(crate) groups: i64,
}
impl Default for Conv3dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl Conv3dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::from(1),
            padding: Padding::from(0),
            dilation: Ints::from(1),
            groups: 1,
        }
    }
    /// Sets `stride`, which is `1` by default.
    #[must_use]
    pub fn stride(mut self, stride: impl Into<Ints>) -> Self {
        self.stride = stride.into();
        self
    }
    /// Sets `padding`, which is `0` by default.
    #[must_use]
    pub fn padding(mut self, padding: impl Into<Padding>) -> Self {
        self.padding = padding.into();
        self
    }
    /// Sets `dilation`, which is `1` by default.
    #[must_use]
    pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
        self.dilation = dilation.into();
        self
    }
    /// Sets `groups`, which is `1` by default.
    #[must_use]
    pub fn groups(mut self, groups: impl Int) -> Self {
        self.groups = groups.int();
        self
    }
}

/// Slides `weight`, `[outputs, channels / groups, depth, height, width]`, through `input`,
/// `[batch, channels, depth, height, width]`. The batch dimension may be left out.
///
/// `conv3d_with` also takes `stride`, `padding`, `dilation`, `groups`.
#[track_caller]
pub fn conv3d(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    conv3d_with(input, weight, bias, Conv3dOptions::new())
}

impl Tensor {
    /// Slides `weight`, `[outputs, channels / groups, depth, height, width]`, through `input`,
    /// `[batch, channels, depth, height, width]`. The batch dimension may be left out.
    #[must_use]
    #[track_caller]
    pub fn conv3d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalTensor,
        options: Conv3dOptions,
    ) -> Tensor {
        extend::or_panic(conv3d_with(self, weight, bias, options))
    }
    /// Slides `weight`, `[outputs, channels / groups, depth, height, width]`, through `input`,
    /// `[batch, channels, depth, height, width]`. The batch dimension may be left out.
    ///
    /// `conv3d_with` also takes `stride`, `padding`, `dilation`, `groups`.
    #[must_use]
    #[track_caller]
    pub fn conv3d(&self, weight: &Tensor, bias: impl OptionalTensor) -> Tensor {
        extend::or_panic(conv3d(self, weight, bias))
    }
}

/// The transpose of `conv1d`, with a `weight` of `[channels, outputs / groups, size]`. `padding` crops
/// both ends of the result, and `output_padding` lengthens the far one.
#[track_caller]
pub fn conv_transpose1d_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
    options: ConvTranspose1dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        weight: &Tensor,
        bias: Option<Tensor>,
        ConvTranspose1dOptions {
            stride,
            padding,
            output_padding,
            groups,
            dilation,
        }: ConvTranspose1dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("conv_transpose1d").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let weight = &*autocast.borrowed(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input), Some(weight), bias.as_ref()])?;
        call.traced(|| {
            rules::conv::conv_transpose1d(
                input,
                weight,
                bias.as_ref(),
                &stride,
                &padding,
                &output_padding,
                groups,
                &dilation,
            )
        })
    }
    let call = Call::enter("conv_transpose1d");
    call.finish(forward(&call, input, weight, bias.tensor(), options))
}

/// The rare parameters of `conv_transpose1d`.
#[derive(Clone, Debug)]
pub struct ConvTranspose1dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) output_padding: Ints,
    pub(crate) groups: i64,
    pub(crate) dilation: Ints,
}
impl Default for ConvTranspose1dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ConvTranspose1dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::from(1),
            padding: Ints::from(0),
            output_padding: Ints::from(0),
            groups: 1,
            dilation: Ints::from(1),
        }
    }
    /// Sets `stride`, which is `1` by default.
    #[must_use]
    pub fn stride(mut self, stride: impl Into<Ints>) -> Self {
        self.stride = stride.into();
        self
    }
    /// Sets `padding`, which is `0` by default.
    #[must_use]
    pub fn padding(mut self, padding: impl Into<Ints>) -> Self {
        self.padding = padding.into();
        self
    }
    /// Sets `output_padding`, which is `0` by default.
    #[must_use]
    pub fn output_padding(mut self, output_padding: impl Into<Ints>) -> Self {
        self.output_padding = output_padding.into();
        self
    }
    /// Sets `groups`, which is `1` by default.
    #[must_use]
    pub fn groups(mut self, groups: impl Int) -> Self {
        self.groups = groups.int();
        self
    }
    /// Sets `dilation`, which is `1` by default.
    #[must_use]
    pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
        self.dilation = dilation.into();
        self
    }
}

/// The transpose of `conv1d`, with a `weight` of `[channels, outputs / groups, size]`. `padding` crops
/// both ends of the result, and `output_padding` lengthens the far one.
///
/// `conv_transpose1d_with` also takes `stride`, `padding`, `output_padding`, `groups`, `dilation`.
#[track_caller]
pub fn conv_transpose1d(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    conv_transpose1d_with(input, weight, bias, ConvTranspose1dOptions::new())
}

impl Tensor {
    /// The transpose of `conv1d`, with a `weight` of `[channels, outputs / groups, size]`. `padding` crops
    /// both ends of the result, and `output_padding` lengthens the far one.
    #[must_use]
    #[track_caller]
    pub fn conv_transpose1d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalTensor,
        options: ConvTranspose1dOptions,
    ) -> Tensor {
        extend::or_panic(conv_transpose1d_with(self, weight, bias, options))
    }
    /// The transpose of `conv1d`, with a `weight` of `[channels, outputs / groups, size]`. `padding` crops
    /// both ends of the result, and `output_padding` lengthens the far one.
    ///
    /// `conv_transpose1d_with` also takes `stride`, `padding`, `output_padding`, `groups`, `dilation`.
    #[must_use]
    #[track_caller]
    pub fn conv_transpose1d(
        &self,
        weight: &Tensor,
        bias: impl OptionalTensor,
    ) -> Tensor {
        extend::or_panic(conv_transpose1d(self, weight, bias))
    }
}

/// The transpose of `conv2d`, with a `weight` of `[channels, outputs / groups, height, width]`.
/// `padding` crops both ends of the result, and `output_padding` lengthens the far one.
#[track_caller]
pub fn conv_transpose2d_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
    options: ConvTranspose2dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        weight: &Tensor,
        bias: Option<Tensor>,
        ConvTranspose2dOptions {
            stride,
            padding,
            output_padding,
            groups,
            dilation,
        }: ConvTranspose2dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("conv_transpose2d").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let weight = &*autocast.borrowed(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input), Some(weight), bias.as_ref()])?;
        call.traced(|| {
            rules::conv::conv_transpose2d(
                input,
                weight,
                bias.as_ref(),
                &stride,
                &padding,
                &output_padding,
                groups,
                &dilation,
            )
        })
    }
    let call = Call::enter("conv_transpose2d");
    call.finish(forward(&call, input, weight, bias.tensor(), options))
}

/// The rare parameters of `conv_transpose2d`.
#[derive(Clone, Debug)]
pub struct ConvTranspose2dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) output_padding: Ints,
    pub(crate) groups: i64,
    pub(crate) dilation: Ints,
}
impl Default for ConvTranspose2dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ConvTranspose2dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::from(1),
            padding: Ints::from(0),
            output_padding: Ints::from(0),
            groups: 1,
            dilation: Ints::from(1),
        }
    }
    /// Sets `stride`, which is `1` by default.
    #[must_use]
    pub fn stride(mut self, stride: impl Into<Ints>) -> Self {
        self.stride = stride.into();
        self
    }
    /// Sets `padding`, which is `0` by default.
    #[must_use]
    pub fn padding(mut self, padding: impl Into<Ints>) -> Self {
        self.padding = padding.into();
        self
    }
    /// Sets `output_padding`, which is `0` by default.
    #[must_use]
    pub fn output_padding(mut self, output_padding: impl Into<Ints>) -> Self {
        self.output_padding = output_padding.into();
        self
    }
    /// Sets `groups`, which is `1` by default.
    #[must_use]
    pub fn groups(mut self, groups: impl Int) -> Self {
        self.groups = groups.int();
        self
    }
    /// Sets `dilation`, which is `1` by default.
    #[must_use]
    pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
        self.dilation = dilation.into();
        self
    }
}

/// The transpose of `conv2d`, with a `weight` of `[channels, outputs / groups, height, width]`.
/// `padding` crops both ends of the result, and `output_padding` lengthens the far one.
///
/// `conv_transpose2d_with` also takes `stride`, `padding`, `output_padding`, `groups`, `dilation`.
#[track_caller]
pub fn conv_transpose2d(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    conv_transpose2d_with(input, weight, bias, ConvTranspose2dOptions::new())
}

impl Tensor {
    /// The transpose of `conv2d`, with a `weight` of `[channels, outputs / groups, height, width]`.
    /// `padding` crops both ends of the result, and `output_padding` lengthens the far one.
    #[must_use]
    #[track_caller]
    pub fn conv_transpose2d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalTensor,
        options: ConvTranspose2dOptions,
    ) -> Tensor {
        extend::or_panic(conv_transpose2d_with(self, weight, bias, options))
    }
    /// The transpose of `conv2d`, with a `weight` of `[channels, outputs / groups, height, width]`.
    /// `padding` crops both ends of the result, and `output_padding` lengthens the far one.
    ///
    /// `conv_transpose2d_with` also takes `stride`, `padding`, `output_padding`, `groups`, `dilation`.
    #[must_use]
    #[track_caller]
    pub fn conv_transpose2d(
        &self,
        weight: &Tensor,
        bias: impl OptionalTensor,
    ) -> Tensor {
        extend::or_panic(conv_transpose2d(self, weight, bias))
    }
}

/// The transpose of `conv3d`, with a `weight` of `[channels, outputs / groups, depth, height, width]`.
#[track_caller]
pub fn conv_transpose3d_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
    options: ConvTranspose3dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        weight: &Tensor,
        bias: Option<Tensor>,
        ConvTranspose3dOptions {
            stride,
            padding,
            output_padding,
            groups,
            dilation,
        }: ConvTranspose3dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("conv_transpose3d").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let weight = &*autocast.borrowed(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input), Some(weight), bias.as_ref()])?;
        call.traced(|| {
            rules::conv::conv_transpose3d(
                input,
                weight,
                bias.as_ref(),
                &stride,
                &padding,
                &output_padding,
                groups,
                &dilation,
            )
        })
    }
    let call = Call::enter("conv_transpose3d");
    call.finish(forward(&call, input, weight, bias.tensor(), options))
}

/// The rare parameters of `conv_transpose3d`.
#[derive(Clone, Debug)]
pub struct ConvTranspose3dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) output_padding: Ints,
    pub(crate) groups: i64,
    pub(crate) dilation: Ints,
}
impl Default for ConvTranspose3dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ConvTranspose3dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::from(1),
            padding: Ints::from(0),
            output_padding: Ints::from(0),
            groups: 1,
            dilation: Ints::from(1),
        }
    }
    /// Sets `stride`, which is `1` by default.
    #[must_use]
    pub fn stride(mut self, stride: impl Into<Ints>) -> Self {
        self.stride = stride.into();
        self
    }
    /// Sets `padding`, which is `0` by default.
    #[must_use]
    pub fn padding(mut self, padding: impl Into<Ints>) -> Self {
        self.padding = padding.into();
        self
    }
    /// Sets `output_padding`, which is `0` by default.
    #[must_use]
    pub fn output_padding(mut self, output_padding: impl Into<Ints>) -> Self {
        self.output_padding = output_padding.into();
        self
    }
    /// Sets `groups`, which is `1` by default.
    #[must_use]
    pub fn groups(mut self, groups: impl Int) -> Self {
        self.groups = groups.int();
        self
    }
    /// Sets `dilation`, which is `1` by default.
    #[must_use]
    pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
        self.dilation = dilation.into();
        self
    }
}

/// The transpose of `conv3d`, with a `weight` of `[channels, outputs / groups, depth, height, width]`.
///
/// `conv_transpose3d_with` also takes `stride`, `padding`, `output_padding`, `groups`, `dilation`.
#[track_caller]
pub fn conv_transpose3d(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    conv_transpose3d_with(input, weight, bias, ConvTranspose3dOptions::new())
}

impl Tensor {
    /// The transpose of `conv3d`, with a `weight` of `[channels, outputs / groups, depth, height, width]`.
    #[must_use]
    #[track_caller]
    pub fn conv_transpose3d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalTensor,
        options: ConvTranspose3dOptions,
    ) -> Tensor {
        extend::or_panic(conv_transpose3d_with(self, weight, bias, options))
    }
    /// The transpose of `conv3d`, with a `weight` of `[channels, outputs / groups, depth, height, width]`.
    ///
    /// `conv_transpose3d_with` also takes `stride`, `padding`, `output_padding`, `groups`, `dilation`.
    #[must_use]
    #[track_caller]
    pub fn conv_transpose3d(
        &self,
        weight: &Tensor,
        bias: impl OptionalTensor,
    ) -> Tensor {
        extend::or_panic(conv_transpose3d(self, weight, bias))
    }
}

/// The patches of `[batch, channels, height, width]`, as `[batch, channels × kernel, patches]`.
#[track_caller]
pub fn im2col_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: Im2colOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        Im2colOptions { dilation, padding, stride }: Im2colOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("im2col").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::patches::im2col(input, &kernel_size, &dilation, &padding, &stride)
        })
    }
    let call = Call::enter("im2col");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `im2col`.
#[derive(Clone, Debug)]
pub struct Im2colOptions {
    pub(crate) dilation: Ints,
    pub(crate) padding: Ints,
    pub(crate) stride: Ints,
}
impl Default for Im2colOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl Im2colOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dilation: Ints::from(1),
            padding: Ints::from(0),
            stride: Ints::from(1),
        }
    }
    /// Sets `dilation`, which is `1` by default.
    #[must_use]
    pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
        self.dilation = dilation.into();
        self
    }
    /// Sets `padding`, which is `0` by default.
    #[must_use]
    pub fn padding(mut self, padding: impl Into<Ints>) -> Self {
        self.padding = padding.into();
        self
    }
    /// Sets `stride`, which is `1` by default.
    #[must_use]
    pub fn stride(mut self, stride: impl Into<Ints>) -> Self {
        self.stride = stride.into();
        self
    }
}

/// The patches of `[batch, channels, height, width]`, as `[batch, channels × kernel, patches]`.
///
/// `im2col_with` also takes `dilation`, `padding`, `stride`.
#[doc(alias = "unfold")]
#[track_caller]
pub fn im2col(input: &Tensor, kernel_size: impl Into<Ints>) -> Result<Tensor> {
    im2col_with(input, kernel_size, Im2colOptions::new())
}

impl Tensor {
    /// The patches of `[batch, channels, height, width]`, as `[batch, channels × kernel, patches]`.
    #[must_use]
    #[track_caller]
    pub fn im2col_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: Im2colOptions,
    ) -> Tensor {
        extend::or_panic(im2col_with(self, kernel_size, options))
    }
    /// The patches of `[batch, channels, height, width]`, as `[batch, channels × kernel, patches]`.
    ///
    /// `im2col_with` also takes `dilation`, `padding`, `stride`.
    #[doc(alias = "unfold")]
    #[must_use]
    #[track_caller]
    pub fn im2col(&self, kernel_size: impl Into<Ints>) -> Tensor {
        extend::or_panic(im2col(self, kernel_size))
    }
}

/// Adds the patches that `im2col` gives back into images of `output_size`.
#[track_caller]
pub fn col2im_with(
    input: &Tensor,
    output_size: impl Into<Ints>,
    kernel_size: impl Into<Ints>,
    options: Col2imOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        output_size: Ints,
        kernel_size: Ints,
        Col2imOptions { dilation, padding, stride }: Col2imOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("col2im").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::patches::col2im(
                input,
                &output_size,
                &kernel_size,
                &dilation,
                &padding,
                &stride,
            )
        })
    }
    let call = Call::enter("col2im");
    call.finish(forward(&call, input, output_size.into(), kernel_size.into(), options))
}

/// The rare parameters of `col2im`.
#[derive(Clone, Debug)]
pub struct Col2imOptions {
    pub(crate) dilation: Ints,
    pub(crate) padding: Ints,
    pub(crate) stride: Ints,
}
impl Default for Col2imOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl Col2imOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dilation: Ints::from(1),
            padding: Ints::from(0),
            stride: Ints::from(1),
        }
    }
    /// Sets `dilation`, which is `1` by default.
    #[must_use]
    pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
        self.dilation = dilation.into();
        self
    }
    /// Sets `padding`, which is `0` by default.
    #[must_use]
    pub fn padding(mut self, padding: impl Into<Ints>) -> Self {
        self.padding = padding.into();
        self
    }
    /// Sets `stride`, which is `1` by default.
    #[must_use]
    pub fn stride(mut self, stride: impl Into<Ints>) -> Self {
        self.stride = stride.into();
        self
    }
}

/// Adds the patches that `im2col` gives back into images of `output_size`.
///
/// `col2im_with` also takes `dilation`, `padding`, `stride`.
#[doc(alias = "fold")]
#[track_caller]
pub fn col2im(
    input: &Tensor,
    output_size: impl Into<Ints>,
    kernel_size: impl Into<Ints>,
) -> Result<Tensor> {
    col2im_with(input, output_size, kernel_size, Col2imOptions::new())
}

impl Tensor {
    /// Adds the patches that `im2col` gives back into images of `output_size`.
    #[must_use]
    #[track_caller]
    pub fn col2im_with(
        &self,
        output_size: impl Into<Ints>,
        kernel_size: impl Into<Ints>,
        options: Col2imOptions,
    ) -> Tensor {
        extend::or_panic(col2im_with(self, output_size, kernel_size, options))
    }
    /// Adds the patches that `im2col` gives back into images of `output_size`.
    ///
    /// `col2im_with` also takes `dilation`, `padding`, `stride`.
    #[doc(alias = "fold")]
    #[must_use]
    #[track_caller]
    pub fn col2im(
        &self,
        output_size: impl Into<Ints>,
        kernel_size: impl Into<Ints>,
    ) -> Tensor {
        extend::or_panic(col2im(self, output_size, kernel_size))
    }
}

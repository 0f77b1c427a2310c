// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The forward pass.
#[track_caller]
pub(crate) fn convolve(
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
        let _span = trace_span!("convolve").entered();
        call.check_devices(&[Some(input), Some(weight)])?;
        let edges = call.edges([input, weight]);
        let result = rules::conv::convolve(
            &input.array(),
            &weight.array(),
            &window,
            groups,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ConvolveBackward {
                input: edges.save_input(0, input, &[1]),
                weight: edges.save_input(1, weight, &[0]),
                window,
                groups,
            };
            edges.connect("ConvolveBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("convolve");
    call.finish(forward(&call, input, weight, window.into(), groups.int()))
}

struct ConvolveBackward {
    input: Saved,
    weight: Saved,
    window: Window,
    groups: i64,
}
impl Backward<Tensor> for ConvolveBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &extend::widen(extend::incoming(grads)?)?;
        let window = self.window.clone();
        let groups = self.groups;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
                        let weight = &self.weight.restore(context, "weight")?;
                        convolve_back(grad, weight, window.clone(), groups)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        correlate(input, grad, window.clone(), groups)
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
pub(crate) fn convolve_back(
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
        let _span = trace_span!("convolve_back").entered();
        call.check_devices(&[Some(output), Some(weight)])?;
        let edges = call.edges([output, weight]);
        let result = rules::conv::convolve_back(
            &output.array(),
            &weight.array(),
            &window,
            groups,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ConvolveBackBackward {
                output: edges.save_input(0, output, &[1]),
                weight: edges.save_input(1, weight, &[0]),
                window,
                groups,
            };
            edges.connect("ConvolveBackBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("convolve_back");
    call.finish(forward(&call, output, weight, window.into(), groups.int()))
}

struct ConvolveBackBackward {
    output: Saved,
    weight: Saved,
    window: Window,
    groups: i64,
}
impl Backward<Tensor> for ConvolveBackBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &extend::widen(extend::incoming(grads)?)?;
        let window = self.window.clone();
        let groups = self.groups;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
                        let weight = &self.weight.restore(context, "weight")?;
                        convolve(grad, weight, window.clone(), groups)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let output = &self.output.restore(context, "output")?;
                        correlate(grad, output, window.clone(), groups)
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
pub(crate) fn correlate(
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
        let _span = trace_span!("correlate").entered();
        call.check_devices(&[Some(input), Some(output)])?;
        let edges = call.edges([input, output]);
        let result = rules::conv::correlate(
            &input.array(),
            &output.array(),
            &window,
            groups,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = CorrelateBackward {
                input: edges.save_input(0, input, &[1]),
                output: edges.save_input(1, output, &[0]),
                window,
                groups,
            };
            edges.connect("CorrelateBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("correlate");
    call.finish(forward(&call, input, output, window.into(), groups.int()))
}

struct CorrelateBackward {
    input: Saved,
    output: Saved,
    window: Window,
    groups: i64,
}
impl Backward<Tensor> for CorrelateBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &extend::widen(extend::incoming(grads)?)?;
        let window = self.window.clone();
        let groups = self.groups;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
                        let output = &self.output.restore(context, "output")?;
                        convolve_back(output, grad, window.clone(), groups)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        convolve(input, grad, window.clone(), groups)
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
        call.check_devices(&[Some(input), Some(weight), bias.as_ref()])?;
        rules::conv::conv1d(
            input,
            weight,
            bias.as_ref(),
            &stride,
            &padding,
            &dilation,
            groups,
        )
    }
    let call = Call::enter("conv1d");
    call.finish(forward(&call, input, weight, bias.tensor(), options))
}

/// The rare parameters of `conv1d`.
#[derive(Clone)]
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
        call.check_devices(&[Some(input), Some(weight), bias.as_ref()])?;
        rules::conv::conv2d(
            input,
            weight,
            bias.as_ref(),
            &stride,
            &padding,
            &dilation,
            groups,
        )
    }
    let call = Call::enter("conv2d");
    call.finish(forward(&call, input, weight, bias.tensor(), options))
}

/// The rare parameters of `conv2d`.
#[derive(Clone)]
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

/// Each window of `input`, padded with zeros.
#[track_caller]
pub(crate) fn windows(input: &Tensor, window: impl Into<Window>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, window: Window) -> Result<Tensor> {
        let _span = trace_span!("windows").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::pool::windows(&input.array(), &window)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = WindowsBackward { window };
            edges.connect("WindowsBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("windows");
    call.finish(forward(&call, input, window.into()))
}

struct WindowsBackward {
    window: Window,
}
impl Backward<Tensor> for WindowsBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let window = self.window.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { fold(grad, window.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// Adds each window back where it came from.
#[track_caller]
pub(crate) fn fold(input: &Tensor, window: impl Into<Window>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, window: Window) -> Result<Tensor> {
        let _span = trace_span!("fold").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::pool::fold(&input.array(), &window)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = FoldBackward { window };
            edges.connect("FoldBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("fold");
    call.finish(forward(&call, input, window.into()))
}

struct FoldBackward {
    window: Window,
}
impl Backward<Tensor> for FoldBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let window = self.window.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { windows(grad, window.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// For each window, a mask of its first greatest element.
#[track_caller]
pub(crate) fn winners(input: &Tensor, window: impl Into<Window>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, window: Window) -> Result<Tensor> {
        let _span = trace_span!("winners").entered();
        call.check_devices(&[Some(input)])?;
        let result = rules::pool::winners(&input.array(), &window)?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("winners");
    call.finish(forward(&call, input, window.into()))
}

/// The greatest element of each window.
#[track_caller]
pub(crate) fn max_pool(input: &Tensor, window: impl Into<Window>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, window: Window) -> Result<Tensor> {
        let _span = trace_span!("max_pool").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::pool::max_pool(&input.array(), &window)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = MaxPoolBackward {
                input: edges.save_input(0, input, &[0]),
                window,
            };
            edges.connect("MaxPoolBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("max_pool");
    call.finish(forward(&call, input, window.into()))
}

struct MaxPoolBackward {
    input: Saved,
    window: Window,
}
impl Backward<Tensor> for MaxPoolBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &extend::widen(extend::incoming(grads)?)?;
        let window = self.window.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        fold(
                            &where_cond(
                                rules::pool::per_window(grad, &window)?,
                                &winners(input, window.clone())?,
                                literal(0),
                            )?,
                            window.clone(),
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

/// The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size.
#[track_caller]
pub fn max_pool2d_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: MaxPool2dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        MaxPool2dOptions { stride, padding, dilation, ceil_mode }: MaxPool2dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("max_pool2d").entered();
        call.check_devices(&[Some(input)])?;
        rules::pool::max_pool2d(
            input,
            &kernel_size,
            &stride,
            &padding,
            &dilation,
            ceil_mode,
        )
    }
    let call = Call::enter("max_pool2d");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `max_pool2d`.
#[derive(Clone)]
pub struct MaxPool2dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) dilation: Ints,
    pub(crate) ceil_mode: bool,
}
impl Default for MaxPool2dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxPool2dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::default(),
            padding: Ints::from(0),
            dilation: Ints::from(1),
            ceil_mode: false,
        }
    }
    /// Sets `stride`, which is `[]` by default.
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
    /// Sets `dilation`, which is `1` by default.
    #[must_use]
    pub fn dilation(mut self, dilation: impl Into<Ints>) -> Self {
        self.dilation = dilation.into();
        self
    }
    /// Sets `ceil_mode`, which is `false` by default.
    #[must_use]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size.
///
/// `max_pool2d_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
#[track_caller]
pub fn max_pool2d(input: &Tensor, kernel_size: impl Into<Ints>) -> Result<Tensor> {
    max_pool2d_with(input, kernel_size, MaxPool2dOptions::new())
}

impl Tensor {
    /// The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size.
    #[must_use]
    #[track_caller]
    pub fn max_pool2d_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: MaxPool2dOptions,
    ) -> Tensor {
        extend::or_panic(max_pool2d_with(self, kernel_size, options))
    }
    /// The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size.
    ///
    /// `max_pool2d_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
    #[must_use]
    #[track_caller]
    pub fn max_pool2d(&self, kernel_size: impl Into<Ints>) -> Tensor {
        extend::or_panic(max_pool2d(self, kernel_size))
    }
}

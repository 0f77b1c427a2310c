// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// How `interpolate` makes an element from those around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interpolation {
    /// It copies the one under its start.
    Nearest,
    /// It copies the one under its centre.
    NearestExact,
    /// It blends two, in one dimension.
    Linear,
    /// It blends two by two, in two dimensions.
    Bilinear,
    /// It blends two by two by two, in three dimensions.
    Trilinear,
    /// It blends four by four with a cubic kernel, in two dimensions.
    Bicubic,
    /// It takes the mean of those that it covers.
    Area,
}
impl FromArg for Interpolation {
    const EXPECTED: &str = "one of `nearest`, `nearest-exact`, `linear`, `bilinear`, `trilinear`, `bicubic`, `area`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("nearest") => Some(Self::Nearest),
                Some("nearest-exact") => Some(Self::NearestExact),
                Some("linear") => Some(Self::Linear),
                Some("bilinear") => Some(Self::Bilinear),
                Some("trilinear") => Some(Self::Trilinear),
                Some("bicubic") => Some(Self::Bicubic),
                Some("area") => Some(Self::Area),
                _ => None,
            },
        )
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
            extend::gradients([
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
            extend::gradients([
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
pub(crate) fn max_pool_mask(
    input: &Tensor,
    window: impl Into<Window>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, window: Window) -> Result<Tensor> {
        let _span = trace_span!("max_pool_mask").entered();
        call.check_devices(&[Some(input)])?;
        let result = rules::max_pool::max_pool_mask(&input.array(), &window)?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("max_pool_mask");
    call.finish(forward(&call, input, window.into()))
}

/// For each window, the position in its plane of its first greatest element.
#[track_caller]
pub(crate) fn max_pool_winners(
    input: &Tensor,
    window: impl Into<Window>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, window: Window) -> Result<Tensor> {
        let _span = trace_span!("max_pool_winners").entered();
        call.check_devices(&[Some(input)])?;
        let result = rules::max_pool::max_pool_winners(&input.array(), &window)?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("max_pool_winners");
    call.finish(forward(&call, input, window.into()))
}

/// For each window, the element of `input` that `winners` names.
#[track_caller]
pub(crate) fn read_winners(
    input: &Tensor,
    winners: &Tensor,
    window: impl Into<Window>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        winners: &Tensor,
        window: Window,
    ) -> Result<Tensor> {
        let _span = trace_span!("read_winners").entered();
        call.check_index("winners", winners)?;
        call.check_devices(&[Some(input), Some(winners)])?;
        let edges = call.edges([input, winners]);
        let result = rules::max_pool::read_winners(
            &input.array(),
            &winners.array(),
            &window,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ReadWinnersBackward {
                winners: edges.save_input(1, winners, &[0]),
                window,
            };
            edges.connect("ReadWinnersBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("read_winners");
    call.finish(forward(&call, input, winners, window.into()))
}

struct ReadWinnersBackward {
    winners: Saved,
    window: Window,
}
impl Backward<Tensor> for ReadWinnersBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let window = self.window.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let winners = &self.winners.restore(context, "winners")?;
                        add_to_winners(grad, winners, window.clone())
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

/// Zeros, with each window's element of `output` added where `winners` says.
#[track_caller]
pub(crate) fn add_to_winners(
    output: &Tensor,
    winners: &Tensor,
    window: impl Into<Window>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        output: &Tensor,
        winners: &Tensor,
        window: Window,
    ) -> Result<Tensor> {
        let _span = trace_span!("add_to_winners").entered();
        call.check_index("winners", winners)?;
        call.check_devices(&[Some(output), Some(winners)])?;
        let edges = call.edges([output, winners]);
        let result = rules::max_pool::add_to_winners(
            &output.array(),
            &winners.array(),
            &window,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = AddToWinnersBackward {
                winners: edges.save_input(1, winners, &[0]),
                window,
            };
            edges.connect("AddToWinnersBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("add_to_winners");
    call.finish(forward(&call, output, winners, window.into()))
}

struct AddToWinnersBackward {
    winners: Saved,
    window: Window,
}
impl Backward<Tensor> for AddToWinnersBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let window = self.window.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let winners = &self.winners.restore(context, "winners")?;
                        read_winners(grad, winners, window.clone())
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

/// The greatest element of each window.
#[track_caller]
pub(crate) fn max_pool(input: &Tensor, window: impl Into<Window>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, window: Window) -> Result<Tensor> {
        let _span = trace_span!("max_pool").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::max_pool::max_pool(&input.array(), &window)?;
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
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let window = self.window.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        rules::max_pool::max_pool_grad(grad, input, &window)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The greatest element of each window along the last dimension. An empty `stride` is the kernel's size.
#[track_caller]
pub fn max_pool1d_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: MaxPool1dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        MaxPool1dOptions { stride, padding, dilation, ceil_mode }: MaxPool1dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("max_pool1d").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::max_pool1d(
                input,
                &kernel_size,
                &stride,
                &padding,
                &dilation,
                ceil_mode,
            )
        })
    }
    let call = Call::enter("max_pool1d");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `max_pool1d`.
#[derive(Clone, Debug)]
pub struct MaxPool1dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) dilation: Ints,
    pub(crate) ceil_mode: bool,
}
impl Default for MaxPool1dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxPool1dOptions {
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

/// The greatest element of each window along the last dimension. An empty `stride` is the kernel's size.
///
/// `max_pool1d_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
#[track_caller]
pub fn max_pool1d(input: &Tensor, kernel_size: impl Into<Ints>) -> Result<Tensor> {
    max_pool1d_with(input, kernel_size, MaxPool1dOptions::new())
}

impl Tensor {
    /// The greatest element of each window along the last dimension. An empty `stride` is the kernel's size.
    #[must_use]
    #[track_caller]
    pub fn max_pool1d_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: MaxPool1dOptions,
    ) -> Tensor {
        extend::or_panic(max_pool1d_with(self, kernel_size, options))
    }
    /// The greatest element of each window along the last dimension. An empty `stride` is the kernel's size.
    ///
    /// `max_pool1d_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
    #[must_use]
    #[track_caller]
    pub fn max_pool1d(&self, kernel_size: impl Into<Ints>) -> Tensor {
        extend::or_panic(max_pool1d(self, kernel_size))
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
        call.traced(|| {
            rules::pool::max_pool2d(
                input,
                &kernel_size,
                &stride,
                &padding,
                &dilation,
                ceil_mode,
            )
        })
    }
    let call = Call::enter("max_pool2d");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `max_pool2d`.
#[derive(Clone, Debug)]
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

/// The sum of each window.
#[track_caller]
pub(crate) fn sum_pool(input: &Tensor, window: impl Into<Window>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, window: Window) -> Result<Tensor> {
        let _span = trace_span!("sum_pool").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::pool::sum_pool(&input.array(), &window)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = SumPoolBackward { window };
            edges.connect("SumPoolBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sum_pool");
    call.finish(forward(&call, input, window.into()))
}

struct SumPoolBackward {
    window: Window,
}
impl Backward<Tensor> for SumPoolBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let window = self.window.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { sum_pool_grad(grad, window.clone()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// Adds each element to all of its window.
#[track_caller]
pub(crate) fn sum_pool_grad(
    output: &Tensor,
    window: impl Into<Window>,
) -> Result<Tensor> {
    fn forward(call: &Call, output: &Tensor, window: Window) -> Result<Tensor> {
        let _span = trace_span!("sum_pool_grad").entered();
        call.check_devices(&[Some(output)])?;
        let edges = call.edges([output]);
        let result = rules::pool::sum_pool_grad(&output.array(), &window)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = SumPoolGradBackward { window };
            edges.connect("SumPoolGradBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sum_pool_grad");
    call.finish(forward(&call, output, window.into()))
}

struct SumPoolGradBackward {
    window: Window,
}
impl Backward<Tensor> for SumPoolGradBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let window = self.window.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { sum_pool(grad, window.clone()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// The mean of each window along the last dimension. An empty `stride` is the kernel's size.
#[track_caller]
pub fn avg_pool1d_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: AvgPool1dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        AvgPool1dOptions {
            stride,
            padding,
            ceil_mode,
            count_include_pad,
        }: AvgPool1dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("avg_pool1d").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::avg_pool1d(
                input,
                &kernel_size,
                &stride,
                &padding,
                ceil_mode,
                count_include_pad,
            )
        })
    }
    let call = Call::enter("avg_pool1d");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `avg_pool1d`.
#[derive(Clone, Debug)]
pub struct AvgPool1dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
}
impl Default for AvgPool1dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AvgPool1dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::default(),
            padding: Ints::from(0),
            ceil_mode: false,
            count_include_pad: true,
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
    /// Sets `ceil_mode`, which is `false` by default.
    #[must_use]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
    /// Sets `count_include_pad`, which is `true` by default.
    #[must_use]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }
}

/// The mean of each window along the last dimension. An empty `stride` is the kernel's size.
///
/// `avg_pool1d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`.
#[track_caller]
pub fn avg_pool1d(input: &Tensor, kernel_size: impl Into<Ints>) -> Result<Tensor> {
    avg_pool1d_with(input, kernel_size, AvgPool1dOptions::new())
}

impl Tensor {
    /// The mean of each window along the last dimension. An empty `stride` is the kernel's size.
    #[must_use]
    #[track_caller]
    pub fn avg_pool1d_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: AvgPool1dOptions,
    ) -> Tensor {
        extend::or_panic(avg_pool1d_with(self, kernel_size, options))
    }
    /// The mean of each window along the last dimension. An empty `stride` is the kernel's size.
    ///
    /// `avg_pool1d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`.
    #[must_use]
    #[track_caller]
    pub fn avg_pool1d(&self, kernel_size: impl Into<Ints>) -> Tensor {
        extend::or_panic(avg_pool1d(self, kernel_size))
    }
}

/// The mean of each window over the last two dimensions. An empty `stride` is the kernel's size.
#[track_caller]
pub fn avg_pool2d_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: AvgPool2dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        AvgPool2dOptions {
            stride,
            padding,
            ceil_mode,
            count_include_pad,
        }: AvgPool2dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("avg_pool2d").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::avg_pool2d(
                input,
                &kernel_size,
                &stride,
                &padding,
                ceil_mode,
                count_include_pad,
            )
        })
    }
    let call = Call::enter("avg_pool2d");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `avg_pool2d`.
#[derive(Clone, Debug)]
pub struct AvgPool2dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
}
impl Default for AvgPool2dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AvgPool2dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::default(),
            padding: Ints::from(0),
            ceil_mode: false,
            count_include_pad: true,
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
    /// Sets `ceil_mode`, which is `false` by default.
    #[must_use]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
    /// Sets `count_include_pad`, which is `true` by default.
    #[must_use]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }
}

/// The mean of each window over the last two dimensions. An empty `stride` is the kernel's size.
///
/// `avg_pool2d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`.
#[track_caller]
pub fn avg_pool2d(input: &Tensor, kernel_size: impl Into<Ints>) -> Result<Tensor> {
    avg_pool2d_with(input, kernel_size, AvgPool2dOptions::new())
}

impl Tensor {
    /// The mean of each window over the last two dimensions. An empty `stride` is the kernel's size.
    #[must_use]
    #[track_caller]
    pub fn avg_pool2d_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: AvgPool2dOptions,
    ) -> Tensor {
        extend::or_panic(avg_pool2d_with(self, kernel_size, options))
    }
    /// The mean of each window over the last two dimensions. An empty `stride` is the kernel's size.
    ///
    /// `avg_pool2d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`.
    #[must_use]
    #[track_caller]
    pub fn avg_pool2d(&self, kernel_size: impl Into<Ints>) -> Tensor {
        extend::or_panic(avg_pool2d(self, kernel_size))
    }
}

/// The means of `output_size` windows that cover the last dimension.
#[track_caller]
pub fn adaptive_avg_pool1d(
    input: &Tensor,
    output_size: impl Into<OutputSize>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, output_size: OutputSize) -> Result<Tensor> {
        let _span = trace_span!("adaptive_avg_pool1d").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::resample::adaptive_avg_pool1d(input, &output_size) })
    }
    let call = Call::enter("adaptive_avg_pool1d");
    call.finish(forward(&call, input, output_size.into()))
}

impl Tensor {
    /// The means of `output_size` windows that cover the last dimension.
    #[must_use]
    #[track_caller]
    pub fn adaptive_avg_pool1d(&self, output_size: impl Into<OutputSize>) -> Tensor {
        extend::or_panic(adaptive_avg_pool1d(self, output_size))
    }
}

/// The means of `output_size` windows that cover the last two dimensions. A size of -1 keeps the input's.
#[track_caller]
pub fn adaptive_avg_pool2d(
    input: &Tensor,
    output_size: impl Into<OutputSize>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, output_size: OutputSize) -> Result<Tensor> {
        let _span = trace_span!("adaptive_avg_pool2d").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::resample::adaptive_avg_pool2d(input, &output_size) })
    }
    let call = Call::enter("adaptive_avg_pool2d");
    call.finish(forward(&call, input, output_size.into()))
}

impl Tensor {
    /// The means of `output_size` windows that cover the last two dimensions. A size of -1 keeps the input's.
    #[must_use]
    #[track_caller]
    pub fn adaptive_avg_pool2d(&self, output_size: impl Into<OutputSize>) -> Tensor {
        extend::or_panic(adaptive_avg_pool2d(self, output_size))
    }
}

/// Resamples the dimensions after the batch and the channels to `size`, or without that by
/// `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
#[track_caller]
pub fn interpolate_with(
    input: &Tensor,
    size: impl Optional<Ints>,
    options: InterpolateOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        size: Option<Ints>,
        InterpolateOptions { scale_factor, mode, align_corners }: InterpolateOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("interpolate").entered();
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::resample::interpolate(
                input,
                size.as_ref(),
                &scale_factor,
                mode,
                align_corners,
            )
        })
    }
    let call = Call::enter("interpolate");
    call.finish(forward(&call, input, size.optional(), options))
}

/// The rare parameters of `interpolate`.
#[derive(Clone, Debug)]
pub struct InterpolateOptions {
    pub(crate) scale_factor: Floats,
    pub(crate) mode: Interpolation,
    pub(crate) align_corners: Option<bool>,
}
impl Default for InterpolateOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl InterpolateOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            scale_factor: Floats::default(),
            mode: Interpolation::Nearest,
            align_corners: None,
        }
    }
    /// Sets `scale_factor`, which is `[]` by default.
    #[must_use]
    pub fn scale_factor(mut self, scale_factor: impl Into<Floats>) -> Self {
        self.scale_factor = scale_factor.into();
        self
    }
    /// Sets `mode`, which is `"nearest"` by default.
    #[must_use]
    pub fn mode(mut self, mode: Interpolation) -> Self {
        self.mode = mode;
        self
    }
    /// Sets `align_corners`, which is `None` by default.
    #[must_use]
    pub fn align_corners(mut self, align_corners: impl Into<Option<bool>>) -> Self {
        self.align_corners = align_corners.into();
        self
    }
}

/// Resamples the dimensions after the batch and the channels to `size`, or without that by
/// `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
///
/// `interpolate_with` also takes `scale_factor`, `mode`, `align_corners`.
#[track_caller]
pub fn interpolate(input: &Tensor, size: impl Optional<Ints>) -> Result<Tensor> {
    interpolate_with(input, size, InterpolateOptions::new())
}

impl Tensor {
    /// Resamples the dimensions after the batch and the channels to `size`, or without that by
    /// `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    #[must_use]
    #[track_caller]
    pub fn interpolate_with(
        &self,
        size: impl Optional<Ints>,
        options: InterpolateOptions,
    ) -> Tensor {
        extend::or_panic(interpolate_with(self, size, options))
    }
    /// Resamples the dimensions after the batch and the channels to `size`, or without that by
    /// `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    ///
    /// `interpolate_with` also takes `scale_factor`, `mode`, `align_corners`.
    #[must_use]
    #[track_caller]
    pub fn interpolate(&self, size: impl Optional<Ints>) -> Tensor {
        extend::or_panic(interpolate(self, size))
    }
}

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
    /// It blends six by six with a windowed sinc, in two dimensions. It needs `antialias`.
    Lanczos,
    /// It weighs those that it covers by how much it does, in two dimensions, as OpenCV does.
    InterArea,
}
impl extend::formula::ToArg for Interpolation {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Nearest => "nearest",
                Self::NearestExact => "nearest-exact",
                Self::Linear => "linear",
                Self::Bilinear => "bilinear",
                Self::Trilinear => "trilinear",
                Self::Bicubic => "bicubic",
                Self::Area => "area",
                Self::Lanczos => "lanczos",
                Self::InterArea => "inter-area",
            }
                .into(),
        )
    }
}
impl FromArg for Interpolation {
    const EXPECTED: &str = "one of `nearest`, `nearest-exact`, `linear`, `bilinear`, `trilinear`, `bicubic`, `area`, `lanczos`, `inter-area`";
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
                Some("lanczos") => Some(Self::Lanczos),
                Some("inter-area") => Some(Self::InterArea),
                _ => None,
            },
        )
    }
}

/// How `grid_sample` makes an element from those around a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridMode {
    /// It blends the two nearest in each dimension.
    Bilinear,
    /// It copies the nearest.
    Nearest,
    /// It blends four by four with a cubic kernel, in two dimensions.
    Bicubic,
}
impl extend::formula::ToArg for GridMode {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Bilinear => "bilinear",
                Self::Nearest => "nearest",
                Self::Bicubic => "bicubic",
            }
                .into(),
        )
    }
}
impl FromArg for GridMode {
    const EXPECTED: &str = "one of `bilinear`, `nearest`, `bicubic`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("bilinear") => Some(Self::Bilinear),
                Some("nearest") => Some(Self::Nearest),
                Some("bicubic") => Some(Self::Bicubic),
                _ => None,
            },
        )
    }
}

/// What `grid_sample` finds outside the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridPadding {
    /// Zeros.
    Zeros,
    /// The nearest element on the edge.
    Border,
    /// The mirror image.
    Reflection,
}
impl extend::formula::ToArg for GridPadding {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Zeros => "zeros",
                Self::Border => "border",
                Self::Reflection => "reflection",
            }
                .into(),
        )
    }
}
impl FromArg for GridPadding {
    const EXPECTED: &str = "one of `zeros`, `border`, `reflection`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("zeros") => Some(Self::Zeros),
                Some("border") => Some(Self::Border),
                Some("reflection") => Some(Self::Reflection),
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&output) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&output) {
            return Err(extend::complex::refused());
        }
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
            divisor_override,
        }: AvgPool1dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("avg_pool1d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::avg_pool1d(
                input,
                &kernel_size,
                &stride,
                &padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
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
    pub(crate) divisor_override: Option<i64>,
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
            divisor_override: None,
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
    /// Sets `divisor_override`, which is `None` by default.
    #[must_use]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The mean of each window along the last dimension. An empty `stride` is the kernel's size.
///
/// `avg_pool1d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`, `divisor_override`.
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
    /// `avg_pool1d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`, `divisor_override`.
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
            divisor_override,
        }: AvgPool2dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("avg_pool2d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::avg_pool2d(
                input,
                &kernel_size,
                &stride,
                &padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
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
    pub(crate) divisor_override: Option<i64>,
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
            divisor_override: None,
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
    /// Sets `divisor_override`, which is `None` by default.
    #[must_use]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The mean of each window over the last two dimensions. An empty `stride` is the kernel's size.
///
/// `avg_pool2d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`, `divisor_override`.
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
    /// `avg_pool2d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`, `divisor_override`.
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::adaptive_pool::adaptive_avg_pool1d(input, &output_size)
        })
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::adaptive_pool::adaptive_avg_pool2d(input, &output_size)
        })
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
/// `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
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
        InterpolateOptions {
            scale_factor,
            mode,
            align_corners,
            recompute_scale_factor,
            antialias,
        }: InterpolateOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("interpolate").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
                recompute_scale_factor,
                antialias,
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
    pub(crate) recompute_scale_factor: bool,
    pub(crate) antialias: bool,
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
            recompute_scale_factor: false,
            antialias: false,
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
    /// Sets `recompute_scale_factor`, which is `false` by default.
    #[must_use]
    pub fn recompute_scale_factor(mut self, recompute_scale_factor: bool) -> Self {
        self.recompute_scale_factor = recompute_scale_factor;
        self
    }
    /// Sets `antialias`, which is `false` by default.
    #[must_use]
    pub fn antialias(mut self, antialias: bool) -> Self {
        self.antialias = antialias;
        self
    }
}

/// Resamples the dimensions after the batch and the channels to `size`, or without that by
/// `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
/// `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
///
/// `interpolate_with` also takes `scale_factor`, `mode`, `align_corners`, `recompute_scale_factor`, `antialias`.
#[doc(alias = "upsample_bilinear")]
#[doc(alias = "upsample_nearest")]
#[track_caller]
pub fn interpolate(input: &Tensor, size: impl Optional<Ints>) -> Result<Tensor> {
    interpolate_with(input, size, InterpolateOptions::new())
}

impl Tensor {
    /// Resamples the dimensions after the batch and the channels to `size`, or without that by
    /// `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    /// `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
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
    /// `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
    ///
    /// `interpolate_with` also takes `scale_factor`, `mode`, `align_corners`, `recompute_scale_factor`, `antialias`.
    #[doc(alias = "upsample_bilinear")]
    #[doc(alias = "upsample_nearest")]
    #[must_use]
    #[track_caller]
    pub fn interpolate(&self, size: impl Optional<Ints>) -> Tensor {
        extend::or_panic(interpolate(self, size))
    }
}

/// The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size.
#[track_caller]
pub fn max_pool3d_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: MaxPool3dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        MaxPool3dOptions { stride, padding, dilation, ceil_mode }: MaxPool3dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("max_pool3d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::max_pool3d(
                input,
                &kernel_size,
                &stride,
                &padding,
                &dilation,
                ceil_mode,
            )
        })
    }
    let call = Call::enter("max_pool3d");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `max_pool3d`.
#[derive(Clone, Debug)]
pub struct MaxPool3dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) dilation: Ints,
    pub(crate) ceil_mode: bool,
}
impl Default for MaxPool3dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxPool3dOptions {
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

/// The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size.
///
/// `max_pool3d_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
#[track_caller]
pub fn max_pool3d(input: &Tensor, kernel_size: impl Into<Ints>) -> Result<Tensor> {
    max_pool3d_with(input, kernel_size, MaxPool3dOptions::new())
}

impl Tensor {
    /// The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size.
    #[must_use]
    #[track_caller]
    pub fn max_pool3d_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: MaxPool3dOptions,
    ) -> Tensor {
        extend::or_panic(max_pool3d_with(self, kernel_size, options))
    }
    /// The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size.
    ///
    /// `max_pool3d_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
    #[must_use]
    #[track_caller]
    pub fn max_pool3d(&self, kernel_size: impl Into<Ints>) -> Tensor {
        extend::or_panic(max_pool3d(self, kernel_size))
    }
}

/// The mean of each window over the last three dimensions. An empty `stride` is the kernel's size.
#[track_caller]
pub fn avg_pool3d_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: AvgPool3dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        AvgPool3dOptions {
            stride,
            padding,
            ceil_mode,
            count_include_pad,
            divisor_override,
        }: AvgPool3dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("avg_pool3d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::avg_pool3d(
                input,
                &kernel_size,
                &stride,
                &padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
            )
        })
    }
    let call = Call::enter("avg_pool3d");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `avg_pool3d`.
#[derive(Clone, Debug)]
pub struct AvgPool3dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
    pub(crate) divisor_override: Option<i64>,
}
impl Default for AvgPool3dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AvgPool3dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::default(),
            padding: Ints::from(0),
            ceil_mode: false,
            count_include_pad: true,
            divisor_override: None,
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
    /// Sets `divisor_override`, which is `None` by default.
    #[must_use]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The mean of each window over the last three dimensions. An empty `stride` is the kernel's size.
///
/// `avg_pool3d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`, `divisor_override`.
#[track_caller]
pub fn avg_pool3d(input: &Tensor, kernel_size: impl Into<Ints>) -> Result<Tensor> {
    avg_pool3d_with(input, kernel_size, AvgPool3dOptions::new())
}

impl Tensor {
    /// The mean of each window over the last three dimensions. An empty `stride` is the kernel's size.
    #[must_use]
    #[track_caller]
    pub fn avg_pool3d_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: AvgPool3dOptions,
    ) -> Tensor {
        extend::or_panic(avg_pool3d_with(self, kernel_size, options))
    }
    /// The mean of each window over the last three dimensions. An empty `stride` is the kernel's size.
    ///
    /// `avg_pool3d_with` also takes `stride`, `padding`, `ceil_mode`, `count_include_pad`, `divisor_override`.
    #[must_use]
    #[track_caller]
    pub fn avg_pool3d(&self, kernel_size: impl Into<Ints>) -> Tensor {
        extend::or_panic(avg_pool3d(self, kernel_size))
    }
}

/// The means of `output_size` windows that cover the last three dimensions. A size of -1 keeps the input's.
#[track_caller]
pub fn adaptive_avg_pool3d(
    input: &Tensor,
    output_size: impl Into<OutputSize>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, output_size: OutputSize) -> Result<Tensor> {
        let _span = trace_span!("adaptive_avg_pool3d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::adaptive_pool::adaptive_avg_pool3d(input, &output_size)
        })
    }
    let call = Call::enter("adaptive_avg_pool3d");
    call.finish(forward(&call, input, output_size.into()))
}

impl Tensor {
    /// The means of `output_size` windows that cover the last three dimensions. A size of -1 keeps the input's.
    #[must_use]
    #[track_caller]
    pub fn adaptive_avg_pool3d(&self, output_size: impl Into<OutputSize>) -> Tensor {
        extend::or_panic(adaptive_avg_pool3d(self, output_size))
    }
}

/// `max_pool1d`, and where each element lies in its flattened channel.
#[track_caller]
pub fn max_pool1d_with_indices_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: MaxPool1dWithIndicesOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        MaxPool1dWithIndicesOptions {
            stride,
            padding,
            dilation,
            ceil_mode,
        }: MaxPool1dWithIndicesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("max_pool1d_with_indices").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::max_pool1d_with_indices(
                input,
                &kernel_size,
                &stride,
                &padding,
                &dilation,
                ceil_mode,
            )
        })
    }
    let call = Call::enter("max_pool1d_with_indices");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `max_pool1d_with_indices`.
#[derive(Clone, Debug)]
pub struct MaxPool1dWithIndicesOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) dilation: Ints,
    pub(crate) ceil_mode: bool,
}
impl Default for MaxPool1dWithIndicesOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxPool1dWithIndicesOptions {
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

/// `max_pool1d`, and where each element lies in its flattened channel.
///
/// `max_pool1d_with_indices_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
#[doc(alias = "max_pool1d")]
#[track_caller]
pub fn max_pool1d_with_indices(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
) -> Result<(Tensor, Tensor)> {
    max_pool1d_with_indices_with(input, kernel_size, MaxPool1dWithIndicesOptions::new())
}

impl Tensor {
    /// `max_pool1d`, and where each element lies in its flattened channel.
    #[must_use]
    #[track_caller]
    pub fn max_pool1d_with_indices_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: MaxPool1dWithIndicesOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(max_pool1d_with_indices_with(self, kernel_size, options))
    }
    /// `max_pool1d`, and where each element lies in its flattened channel.
    ///
    /// `max_pool1d_with_indices_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
    #[doc(alias = "max_pool1d")]
    #[must_use]
    #[track_caller]
    pub fn max_pool1d_with_indices(
        &self,
        kernel_size: impl Into<Ints>,
    ) -> (Tensor, Tensor) {
        extend::or_panic(max_pool1d_with_indices(self, kernel_size))
    }
}

/// Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike.
#[track_caller]
pub fn max_unpool1d_with(
    input: &Tensor,
    indices: &Tensor,
    kernel_size: impl Into<Ints>,
    options: MaxUnpool1dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        indices: &Tensor,
        kernel_size: Ints,
        MaxUnpool1dOptions { stride, padding, output_size }: MaxUnpool1dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("max_unpool1d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_index("indices", indices)?;
        call.check_devices(&[Some(input), Some(indices)])?;
        call.traced(|| {
            rules::pool::max_unpool1d(
                input,
                indices,
                &kernel_size,
                &stride,
                &padding,
                &output_size,
            )
        })
    }
    let call = Call::enter("max_unpool1d");
    call.finish(forward(&call, input, indices, kernel_size.into(), options))
}

/// The rare parameters of `max_unpool1d`.
#[derive(Clone, Debug)]
pub struct MaxUnpool1dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) output_size: Ints,
}
impl Default for MaxUnpool1dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxUnpool1dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::default(),
            padding: Ints::from(0),
            output_size: Ints::default(),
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
    /// Sets `output_size`, which is `[]` by default.
    #[must_use]
    pub fn output_size(mut self, output_size: impl Into<Ints>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike.
///
/// `max_unpool1d_with` also takes `stride`, `padding`, `output_size`.
#[track_caller]
pub fn max_unpool1d(
    input: &Tensor,
    indices: &Tensor,
    kernel_size: impl Into<Ints>,
) -> Result<Tensor> {
    max_unpool1d_with(input, indices, kernel_size, MaxUnpool1dOptions::new())
}

impl Tensor {
    /// Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike.
    #[must_use]
    #[track_caller]
    pub fn max_unpool1d_with(
        &self,
        indices: &Tensor,
        kernel_size: impl Into<Ints>,
        options: MaxUnpool1dOptions,
    ) -> Tensor {
        extend::or_panic(max_unpool1d_with(self, indices, kernel_size, options))
    }
    /// Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike.
    ///
    /// `max_unpool1d_with` also takes `stride`, `padding`, `output_size`.
    #[must_use]
    #[track_caller]
    pub fn max_unpool1d(
        &self,
        indices: &Tensor,
        kernel_size: impl Into<Ints>,
    ) -> Tensor {
        extend::or_panic(max_unpool1d(self, indices, kernel_size))
    }
}

/// The greatest elements of `output_size` windows that cover the last dimension.
#[track_caller]
pub fn adaptive_max_pool1d(
    input: &Tensor,
    output_size: impl Into<OutputSize>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, output_size: OutputSize) -> Result<Tensor> {
        let _span = trace_span!("adaptive_max_pool1d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::adaptive_pool::adaptive_max_pool1d(input, &output_size)
        })
    }
    let call = Call::enter("adaptive_max_pool1d");
    call.finish(forward(&call, input, output_size.into()))
}

impl Tensor {
    /// The greatest elements of `output_size` windows that cover the last dimension.
    #[must_use]
    #[track_caller]
    pub fn adaptive_max_pool1d(&self, output_size: impl Into<OutputSize>) -> Tensor {
        extend::or_panic(adaptive_max_pool1d(self, output_size))
    }
}

/// `adaptive_max_pool1d`, and where each element lies in its flattened channel.
#[doc(alias = "adaptive_max_pool1d")]
#[track_caller]
pub fn adaptive_max_pool1d_with_indices(
    input: &Tensor,
    output_size: impl Into<OutputSize>,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        output_size: OutputSize,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("adaptive_max_pool1d_with_indices").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::adaptive_pool::adaptive_max_pool1d_with_indices(input, &output_size)
        })
    }
    let call = Call::enter("adaptive_max_pool1d_with_indices");
    call.finish(forward(&call, input, output_size.into()))
}

impl Tensor {
    /// `adaptive_max_pool1d`, and where each element lies in its flattened channel.
    #[doc(alias = "adaptive_max_pool1d")]
    #[must_use]
    #[track_caller]
    pub fn adaptive_max_pool1d_with_indices(
        &self,
        output_size: impl Into<OutputSize>,
    ) -> (Tensor, Tensor) {
        extend::or_panic(adaptive_max_pool1d_with_indices(self, output_size))
    }
}

/// `max_pool2d`, and where each element lies in its flattened channel.
#[track_caller]
pub fn max_pool2d_with_indices_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: MaxPool2dWithIndicesOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        MaxPool2dWithIndicesOptions {
            stride,
            padding,
            dilation,
            ceil_mode,
        }: MaxPool2dWithIndicesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("max_pool2d_with_indices").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::max_pool2d_with_indices(
                input,
                &kernel_size,
                &stride,
                &padding,
                &dilation,
                ceil_mode,
            )
        })
    }
    let call = Call::enter("max_pool2d_with_indices");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `max_pool2d_with_indices`.
#[derive(Clone, Debug)]
pub struct MaxPool2dWithIndicesOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) dilation: Ints,
    pub(crate) ceil_mode: bool,
}
impl Default for MaxPool2dWithIndicesOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxPool2dWithIndicesOptions {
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

/// `max_pool2d`, and where each element lies in its flattened channel.
///
/// `max_pool2d_with_indices_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
#[doc(alias = "max_pool2d")]
#[track_caller]
pub fn max_pool2d_with_indices(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
) -> Result<(Tensor, Tensor)> {
    max_pool2d_with_indices_with(input, kernel_size, MaxPool2dWithIndicesOptions::new())
}

impl Tensor {
    /// `max_pool2d`, and where each element lies in its flattened channel.
    #[must_use]
    #[track_caller]
    pub fn max_pool2d_with_indices_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: MaxPool2dWithIndicesOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(max_pool2d_with_indices_with(self, kernel_size, options))
    }
    /// `max_pool2d`, and where each element lies in its flattened channel.
    ///
    /// `max_pool2d_with_indices_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
    #[doc(alias = "max_pool2d")]
    #[must_use]
    #[track_caller]
    pub fn max_pool2d_with_indices(
        &self,
        kernel_size: impl Into<Ints>,
    ) -> (Tensor, Tensor) {
        extend::or_panic(max_pool2d_with_indices(self, kernel_size))
    }
}

/// Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike.
#[track_caller]
pub fn max_unpool2d_with(
    input: &Tensor,
    indices: &Tensor,
    kernel_size: impl Into<Ints>,
    options: MaxUnpool2dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        indices: &Tensor,
        kernel_size: Ints,
        MaxUnpool2dOptions { stride, padding, output_size }: MaxUnpool2dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("max_unpool2d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_index("indices", indices)?;
        call.check_devices(&[Some(input), Some(indices)])?;
        call.traced(|| {
            rules::pool::max_unpool2d(
                input,
                indices,
                &kernel_size,
                &stride,
                &padding,
                &output_size,
            )
        })
    }
    let call = Call::enter("max_unpool2d");
    call.finish(forward(&call, input, indices, kernel_size.into(), options))
}

/// The rare parameters of `max_unpool2d`.
#[derive(Clone, Debug)]
pub struct MaxUnpool2dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) output_size: Ints,
}
impl Default for MaxUnpool2dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxUnpool2dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::default(),
            padding: Ints::from(0),
            output_size: Ints::default(),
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
    /// Sets `output_size`, which is `[]` by default.
    #[must_use]
    pub fn output_size(mut self, output_size: impl Into<Ints>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike.
///
/// `max_unpool2d_with` also takes `stride`, `padding`, `output_size`.
#[track_caller]
pub fn max_unpool2d(
    input: &Tensor,
    indices: &Tensor,
    kernel_size: impl Into<Ints>,
) -> Result<Tensor> {
    max_unpool2d_with(input, indices, kernel_size, MaxUnpool2dOptions::new())
}

impl Tensor {
    /// Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike.
    #[must_use]
    #[track_caller]
    pub fn max_unpool2d_with(
        &self,
        indices: &Tensor,
        kernel_size: impl Into<Ints>,
        options: MaxUnpool2dOptions,
    ) -> Tensor {
        extend::or_panic(max_unpool2d_with(self, indices, kernel_size, options))
    }
    /// Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike.
    ///
    /// `max_unpool2d_with` also takes `stride`, `padding`, `output_size`.
    #[must_use]
    #[track_caller]
    pub fn max_unpool2d(
        &self,
        indices: &Tensor,
        kernel_size: impl Into<Ints>,
    ) -> Tensor {
        extend::or_panic(max_unpool2d(self, indices, kernel_size))
    }
}

/// The greatest elements of `output_size` windows that cover the last two dimensions.
#[track_caller]
pub fn adaptive_max_pool2d(
    input: &Tensor,
    output_size: impl Into<OutputSize>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, output_size: OutputSize) -> Result<Tensor> {
        let _span = trace_span!("adaptive_max_pool2d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::adaptive_pool::adaptive_max_pool2d(input, &output_size)
        })
    }
    let call = Call::enter("adaptive_max_pool2d");
    call.finish(forward(&call, input, output_size.into()))
}

impl Tensor {
    /// The greatest elements of `output_size` windows that cover the last two dimensions.
    #[must_use]
    #[track_caller]
    pub fn adaptive_max_pool2d(&self, output_size: impl Into<OutputSize>) -> Tensor {
        extend::or_panic(adaptive_max_pool2d(self, output_size))
    }
}

/// `adaptive_max_pool2d`, and where each element lies in its flattened channel.
#[doc(alias = "adaptive_max_pool2d")]
#[track_caller]
pub fn adaptive_max_pool2d_with_indices(
    input: &Tensor,
    output_size: impl Into<OutputSize>,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        output_size: OutputSize,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("adaptive_max_pool2d_with_indices").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::adaptive_pool::adaptive_max_pool2d_with_indices(input, &output_size)
        })
    }
    let call = Call::enter("adaptive_max_pool2d_with_indices");
    call.finish(forward(&call, input, output_size.into()))
}

impl Tensor {
    /// `adaptive_max_pool2d`, and where each element lies in its flattened channel.
    #[doc(alias = "adaptive_max_pool2d")]
    #[must_use]
    #[track_caller]
    pub fn adaptive_max_pool2d_with_indices(
        &self,
        output_size: impl Into<OutputSize>,
    ) -> (Tensor, Tensor) {
        extend::or_panic(adaptive_max_pool2d_with_indices(self, output_size))
    }
}

/// `max_pool3d`, and where each element lies in its flattened channel.
#[track_caller]
pub fn max_pool3d_with_indices_with(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
    options: MaxPool3dWithIndicesOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        kernel_size: Ints,
        MaxPool3dWithIndicesOptions {
            stride,
            padding,
            dilation,
            ceil_mode,
        }: MaxPool3dWithIndicesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("max_pool3d_with_indices").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::pool::max_pool3d_with_indices(
                input,
                &kernel_size,
                &stride,
                &padding,
                &dilation,
                ceil_mode,
            )
        })
    }
    let call = Call::enter("max_pool3d_with_indices");
    call.finish(forward(&call, input, kernel_size.into(), options))
}

/// The rare parameters of `max_pool3d_with_indices`.
#[derive(Clone, Debug)]
pub struct MaxPool3dWithIndicesOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) dilation: Ints,
    pub(crate) ceil_mode: bool,
}
impl Default for MaxPool3dWithIndicesOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxPool3dWithIndicesOptions {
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

/// `max_pool3d`, and where each element lies in its flattened channel.
///
/// `max_pool3d_with_indices_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
#[doc(alias = "max_pool3d")]
#[track_caller]
pub fn max_pool3d_with_indices(
    input: &Tensor,
    kernel_size: impl Into<Ints>,
) -> Result<(Tensor, Tensor)> {
    max_pool3d_with_indices_with(input, kernel_size, MaxPool3dWithIndicesOptions::new())
}

impl Tensor {
    /// `max_pool3d`, and where each element lies in its flattened channel.
    #[must_use]
    #[track_caller]
    pub fn max_pool3d_with_indices_with(
        &self,
        kernel_size: impl Into<Ints>,
        options: MaxPool3dWithIndicesOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(max_pool3d_with_indices_with(self, kernel_size, options))
    }
    /// `max_pool3d`, and where each element lies in its flattened channel.
    ///
    /// `max_pool3d_with_indices_with` also takes `stride`, `padding`, `dilation`, `ceil_mode`.
    #[doc(alias = "max_pool3d")]
    #[must_use]
    #[track_caller]
    pub fn max_pool3d_with_indices(
        &self,
        kernel_size: impl Into<Ints>,
    ) -> (Tensor, Tensor) {
        extend::or_panic(max_pool3d_with_indices(self, kernel_size))
    }
}

/// Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike.
#[track_caller]
pub fn max_unpool3d_with(
    input: &Tensor,
    indices: &Tensor,
    kernel_size: impl Into<Ints>,
    options: MaxUnpool3dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        indices: &Tensor,
        kernel_size: Ints,
        MaxUnpool3dOptions { stride, padding, output_size }: MaxUnpool3dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("max_unpool3d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_index("indices", indices)?;
        call.check_devices(&[Some(input), Some(indices)])?;
        call.traced(|| {
            rules::pool::max_unpool3d(
                input,
                indices,
                &kernel_size,
                &stride,
                &padding,
                &output_size,
            )
        })
    }
    let call = Call::enter("max_unpool3d");
    call.finish(forward(&call, input, indices, kernel_size.into(), options))
}

/// The rare parameters of `max_unpool3d`.
#[derive(Clone, Debug)]
pub struct MaxUnpool3dOptions {
    pub(crate) stride: Ints,
    pub(crate) padding: Ints,
    pub(crate) output_size: Ints,
}
impl Default for MaxUnpool3dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxUnpool3dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            stride: Ints::default(),
            padding: Ints::from(0),
            output_size: Ints::default(),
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
    /// Sets `output_size`, which is `[]` by default.
    #[must_use]
    pub fn output_size(mut self, output_size: impl Into<Ints>) -> Self {
        self.output_size = output_size.into();
        self
    }
}

/// Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike.
///
/// `max_unpool3d_with` also takes `stride`, `padding`, `output_size`.
#[track_caller]
pub fn max_unpool3d(
    input: &Tensor,
    indices: &Tensor,
    kernel_size: impl Into<Ints>,
) -> Result<Tensor> {
    max_unpool3d_with(input, indices, kernel_size, MaxUnpool3dOptions::new())
}

impl Tensor {
    /// Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike.
    #[must_use]
    #[track_caller]
    pub fn max_unpool3d_with(
        &self,
        indices: &Tensor,
        kernel_size: impl Into<Ints>,
        options: MaxUnpool3dOptions,
    ) -> Tensor {
        extend::or_panic(max_unpool3d_with(self, indices, kernel_size, options))
    }
    /// Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike.
    ///
    /// `max_unpool3d_with` also takes `stride`, `padding`, `output_size`.
    #[must_use]
    #[track_caller]
    pub fn max_unpool3d(
        &self,
        indices: &Tensor,
        kernel_size: impl Into<Ints>,
    ) -> Tensor {
        extend::or_panic(max_unpool3d(self, indices, kernel_size))
    }
}

/// The greatest elements of `output_size` windows that cover the last three dimensions.
#[track_caller]
pub fn adaptive_max_pool3d(
    input: &Tensor,
    output_size: impl Into<OutputSize>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, output_size: OutputSize) -> Result<Tensor> {
        let _span = trace_span!("adaptive_max_pool3d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::adaptive_pool::adaptive_max_pool3d(input, &output_size)
        })
    }
    let call = Call::enter("adaptive_max_pool3d");
    call.finish(forward(&call, input, output_size.into()))
}

impl Tensor {
    /// The greatest elements of `output_size` windows that cover the last three dimensions.
    #[must_use]
    #[track_caller]
    pub fn adaptive_max_pool3d(&self, output_size: impl Into<OutputSize>) -> Tensor {
        extend::or_panic(adaptive_max_pool3d(self, output_size))
    }
}

/// `adaptive_max_pool3d`, and where each element lies in its flattened channel.
#[doc(alias = "adaptive_max_pool3d")]
#[track_caller]
pub fn adaptive_max_pool3d_with_indices(
    input: &Tensor,
    output_size: impl Into<OutputSize>,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        output_size: OutputSize,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("adaptive_max_pool3d_with_indices").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::adaptive_pool::adaptive_max_pool3d_with_indices(input, &output_size)
        })
    }
    let call = Call::enter("adaptive_max_pool3d_with_indices");
    call.finish(forward(&call, input, output_size.into()))
}

impl Tensor {
    /// `adaptive_max_pool3d`, and where each element lies in its flattened channel.
    #[doc(alias = "adaptive_max_pool3d")]
    #[must_use]
    #[track_caller]
    pub fn adaptive_max_pool3d_with_indices(
        &self,
        output_size: impl Into<OutputSize>,
    ) -> (Tensor, Tensor) {
        extend::or_panic(adaptive_max_pool3d_with_indices(self, output_size))
    }
}

/// Samples `[batch, channels, height, width]` at the points `[batch, rows, columns, 2]` of `grid`, whose `x`
/// and `y` run from -1 to 1. With one more dimension in each, it samples volumes.
#[track_caller]
pub fn grid_sample_with(
    input: &Tensor,
    grid: &Tensor,
    options: GridSampleOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        grid: &Tensor,
        GridSampleOptions { mode, padding_mode, align_corners }: GridSampleOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("grid_sample").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&grid) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let grid = &*autocast.borrowed(grid)?;
        call.check_devices(&[Some(input), Some(grid)])?;
        call.traced(|| {
            rules::grid::grid_sample(input, grid, mode, padding_mode, align_corners)
        })
    }
    let call = Call::enter("grid_sample");
    call.finish(forward(&call, input, grid, options))
}

/// The rare parameters of `grid_sample`.
#[derive(Clone, Debug)]
pub struct GridSampleOptions {
    pub(crate) mode: GridMode,
    pub(crate) padding_mode: GridPadding,
    pub(crate) align_corners: bool,
}
impl Default for GridSampleOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl GridSampleOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            mode: GridMode::Bilinear,
            padding_mode: GridPadding::Zeros,
            align_corners: false,
        }
    }
    /// Sets `mode`, which is `"bilinear"` by default.
    #[must_use]
    pub fn mode(mut self, mode: GridMode) -> Self {
        self.mode = mode;
        self
    }
    /// Sets `padding_mode`, which is `"zeros"` by default.
    #[must_use]
    pub fn padding_mode(mut self, padding_mode: GridPadding) -> Self {
        self.padding_mode = padding_mode;
        self
    }
    /// Sets `align_corners`, which is `false` by default.
    #[must_use]
    pub fn align_corners(mut self, align_corners: bool) -> Self {
        self.align_corners = align_corners;
        self
    }
}

/// Samples `[batch, channels, height, width]` at the points `[batch, rows, columns, 2]` of `grid`, whose `x`
/// and `y` run from -1 to 1. With one more dimension in each, it samples volumes.
///
/// `grid_sample_with` also takes `mode`, `padding_mode`, `align_corners`.
#[track_caller]
pub fn grid_sample(input: &Tensor, grid: &Tensor) -> Result<Tensor> {
    grid_sample_with(input, grid, GridSampleOptions::new())
}

impl Tensor {
    /// Samples `[batch, channels, height, width]` at the points `[batch, rows, columns, 2]` of `grid`, whose `x`
    /// and `y` run from -1 to 1. With one more dimension in each, it samples volumes.
    #[must_use]
    #[track_caller]
    pub fn grid_sample_with(&self, grid: &Tensor, options: GridSampleOptions) -> Tensor {
        extend::or_panic(grid_sample_with(self, grid, options))
    }
    /// Samples `[batch, channels, height, width]` at the points `[batch, rows, columns, 2]` of `grid`, whose `x`
    /// and `y` run from -1 to 1. With one more dimension in each, it samples volumes.
    ///
    /// `grid_sample_with` also takes `mode`, `padding_mode`, `align_corners`.
    #[must_use]
    #[track_caller]
    pub fn grid_sample(&self, grid: &Tensor) -> Tensor {
        extend::or_panic(grid_sample(self, grid))
    }
}

/// The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`.
#[track_caller]
pub fn affine_grid_with(
    theta: &Tensor,
    size: impl Into<Ints>,
    options: AffineGridOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        theta: &Tensor,
        size: Ints,
        AffineGridOptions { align_corners }: AffineGridOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("affine_grid").entered();
        if extend::complex::is_in(&theta) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let theta = &*autocast.borrowed(theta)?;
        call.check_devices(&[Some(theta)])?;
        call.traced(|| { rules::grid::affine_grid(theta, &size, align_corners) })
    }
    let call = Call::enter("affine_grid");
    call.finish(forward(&call, theta, size.into(), options))
}

/// The rare parameters of `affine_grid`.
#[derive(Clone, Debug)]
pub struct AffineGridOptions {
    pub(crate) align_corners: bool,
}
impl Default for AffineGridOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AffineGridOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { align_corners: false }
    }
    /// Sets `align_corners`, which is `false` by default.
    #[must_use]
    pub fn align_corners(mut self, align_corners: bool) -> Self {
        self.align_corners = align_corners;
        self
    }
}

/// The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`.
///
/// `affine_grid_with` also takes `align_corners`.
#[track_caller]
pub fn affine_grid(theta: &Tensor, size: impl Into<Ints>) -> Result<Tensor> {
    affine_grid_with(theta, size, AffineGridOptions::new())
}

/// The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`.
///
/// This form sets `align_corners`.
#[track_caller]
pub fn affine_grid_align_corners(
    theta: &Tensor,
    size: impl Into<Ints>,
) -> Result<Tensor> {
    affine_grid_with(theta, size, AffineGridOptions::new().align_corners(true))
}

impl Tensor {
    /// The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`.
    #[must_use]
    #[track_caller]
    pub fn affine_grid_with(
        &self,
        size: impl Into<Ints>,
        options: AffineGridOptions,
    ) -> Tensor {
        extend::or_panic(affine_grid_with(self, size, options))
    }
    /// The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`.
    ///
    /// `affine_grid_with` also takes `align_corners`.
    #[must_use]
    #[track_caller]
    pub fn affine_grid(&self, size: impl Into<Ints>) -> Tensor {
        extend::or_panic(affine_grid(self, size))
    }
    /// The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`.
    ///
    /// This form sets `align_corners`.
    #[must_use]
    #[track_caller]
    pub fn affine_grid_align_corners(&self, size: impl Into<Ints>) -> Tensor {
        extend::or_panic(affine_grid_align_corners(self, size))
    }
}

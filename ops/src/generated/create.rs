// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// A tensor whose every element is `value`.
#[track_caller]
pub fn full_with(
    size: impl Into<Ints>,
    value: impl Into<Scalar>,
    options: FullOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        size: Ints,
        value: Scalar,
        FullOptions { dtype, device }: FullOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("full").entered();
        call.check_devices(&[])?;
        let result = rules::create::full(&size, value, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("full");
    call.finish(forward(&call, size.into(), value.into(), options))
}

/// The rare parameters of `full`.
#[derive(Clone)]
pub struct FullOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for FullOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl FullOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `dtype`, which is `"f32"` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: DType) -> Self {
        self.dtype = dtype;
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// A tensor whose every element is `value`.
///
/// `full_with` also takes `dtype`, `device`.
#[track_caller]
pub fn full(size: impl Into<Ints>, value: impl Into<Scalar>) -> Result<Tensor> {
    full_with(size, value, FullOptions::new())
}

impl Tensor {
    /// A tensor whose every element is `value`.
    #[must_use]
    #[track_caller]
    pub fn full_with(
        size: impl Into<Ints>,
        value: impl Into<Scalar>,
        options: FullOptions,
    ) -> Tensor {
        extend::or_panic(full_with(size, value, options))
    }
    /// A tensor whose every element is `value`.
    ///
    /// `full_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn full(size: impl Into<Ints>, value: impl Into<Scalar>) -> Tensor {
        extend::or_panic(full(size, value))
    }
}

/// A tensor of zeros.
#[track_caller]
pub fn zeros_with(size: impl Into<Ints>, options: ZerosOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        size: Ints,
        ZerosOptions { dtype, device }: ZerosOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("zeros").entered();
        call.check_devices(&[])?;
        let result = rules::create::zeros(&size, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("zeros");
    call.finish(forward(&call, size.into(), options))
}

/// The rare parameters of `zeros`.
#[derive(Clone)]
pub struct ZerosOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for ZerosOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ZerosOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `dtype`, which is `"f32"` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: DType) -> Self {
        self.dtype = dtype;
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// A tensor of zeros.
///
/// `zeros_with` also takes `dtype`, `device`.
#[track_caller]
pub fn zeros(size: impl Into<Ints>) -> Result<Tensor> {
    zeros_with(size, ZerosOptions::new())
}

impl Tensor {
    /// A tensor of zeros.
    #[must_use]
    #[track_caller]
    pub fn zeros_with(size: impl Into<Ints>, options: ZerosOptions) -> Tensor {
        extend::or_panic(zeros_with(size, options))
    }
    /// A tensor of zeros.
    ///
    /// `zeros_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn zeros(size: impl Into<Ints>) -> Tensor {
        extend::or_panic(zeros(size))
    }
}

/// A tensor of ones.
#[track_caller]
pub fn ones_with(size: impl Into<Ints>, options: OnesOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        size: Ints,
        OnesOptions { dtype, device }: OnesOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("ones").entered();
        call.check_devices(&[])?;
        let result = rules::create::ones(&size, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("ones");
    call.finish(forward(&call, size.into(), options))
}

/// The rare parameters of `ones`.
#[derive(Clone)]
pub struct OnesOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for OnesOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl OnesOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `dtype`, which is `"f32"` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: DType) -> Self {
        self.dtype = dtype;
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// A tensor of ones.
///
/// `ones_with` also takes `dtype`, `device`.
#[track_caller]
pub fn ones(size: impl Into<Ints>) -> Result<Tensor> {
    ones_with(size, OnesOptions::new())
}

impl Tensor {
    /// A tensor of ones.
    #[must_use]
    #[track_caller]
    pub fn ones_with(size: impl Into<Ints>, options: OnesOptions) -> Tensor {
        extend::or_panic(ones_with(size, options))
    }
    /// A tensor of ones.
    ///
    /// `ones_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn ones(size: impl Into<Ints>) -> Tensor {
        extend::or_panic(ones(size))
    }
}

/// The integers from `start` up to but not including `end`, `step` apart.
#[track_caller]
pub fn arange_with(end: impl Int, options: ArangeOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        end: i64,
        ArangeOptions { start, step, dtype, device }: ArangeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("arange").entered();
        call.check_devices(&[])?;
        let result = rules::create::arange(end, start, step, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("arange");
    call.finish(forward(&call, end.int(), options))
}

/// The rare parameters of `arange`.
#[derive(Clone)]
pub struct ArangeOptions {
    pub(crate) start: i64,
    pub(crate) step: i64,
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for ArangeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ArangeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            start: 0,
            step: 1,
            dtype: DType::I64,
            device: None,
        }
    }
    /// Sets `start`, which is `0` by default.
    #[must_use]
    pub fn start(mut self, start: impl Int) -> Self {
        self.start = start.int();
        self
    }
    /// Sets `step`, which is `1` by default.
    #[must_use]
    pub fn step(mut self, step: impl Int) -> Self {
        self.step = step.int();
        self
    }
    /// Sets `dtype`, which is `"i64"` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: DType) -> Self {
        self.dtype = dtype;
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// The integers from `start` up to but not including `end`, `step` apart.
///
/// `arange_with` also takes `start`, `step`, `dtype`, `device`.
#[track_caller]
pub fn arange(end: impl Int) -> Result<Tensor> {
    arange_with(end, ArangeOptions::new())
}

impl Tensor {
    /// The integers from `start` up to but not including `end`, `step` apart.
    #[must_use]
    #[track_caller]
    pub fn arange_with(end: impl Int, options: ArangeOptions) -> Tensor {
        extend::or_panic(arange_with(end, options))
    }
    /// The integers from `start` up to but not including `end`, `step` apart.
    ///
    /// `arange_with` also takes `start`, `step`, `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn arange(end: impl Int) -> Tensor {
        extend::or_panic(arange(end))
    }
}

/// Random numbers, uniform in `[0, 1)`.
#[track_caller]
pub fn rand_with(size: impl Into<Ints>, options: RandOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        size: Ints,
        RandOptions { dtype, device }: RandOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rand").entered();
        call.check_devices(&[])?;
        let result = rules::create::rand(&size, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("rand");
    call.finish(forward(&call, size.into(), options))
}

/// The rare parameters of `rand`.
#[derive(Clone)]
pub struct RandOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for RandOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RandOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `dtype`, which is `"f32"` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: DType) -> Self {
        self.dtype = dtype;
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// Random numbers, uniform in `[0, 1)`.
///
/// `rand_with` also takes `dtype`, `device`.
#[track_caller]
pub fn rand(size: impl Into<Ints>) -> Result<Tensor> {
    rand_with(size, RandOptions::new())
}

impl Tensor {
    /// Random numbers, uniform in `[0, 1)`.
    #[must_use]
    #[track_caller]
    pub fn rand_with(size: impl Into<Ints>, options: RandOptions) -> Tensor {
        extend::or_panic(rand_with(size, options))
    }
    /// Random numbers, uniform in `[0, 1)`.
    ///
    /// `rand_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn rand(size: impl Into<Ints>) -> Tensor {
        extend::or_panic(rand(size))
    }
}

/// Random numbers from the standard normal distribution.
#[track_caller]
pub fn randn_with(size: impl Into<Ints>, options: RandnOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        size: Ints,
        RandnOptions { dtype, device }: RandnOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("randn").entered();
        call.check_devices(&[])?;
        let result = rules::create::randn(&size, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("randn");
    call.finish(forward(&call, size.into(), options))
}

/// The rare parameters of `randn`.
#[derive(Clone)]
pub struct RandnOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for RandnOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RandnOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `dtype`, which is `"f32"` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: DType) -> Self {
        self.dtype = dtype;
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// Random numbers from the standard normal distribution.
///
/// `randn_with` also takes `dtype`, `device`.
#[track_caller]
pub fn randn(size: impl Into<Ints>) -> Result<Tensor> {
    randn_with(size, RandnOptions::new())
}

impl Tensor {
    /// Random numbers from the standard normal distribution.
    #[must_use]
    #[track_caller]
    pub fn randn_with(size: impl Into<Ints>, options: RandnOptions) -> Tensor {
        extend::or_panic(randn_with(size, options))
    }
    /// Random numbers from the standard normal distribution.
    ///
    /// `randn_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn randn(size: impl Into<Ints>) -> Tensor {
        extend::or_panic(randn(size))
    }
}

/// Zeros with the shape, type and device of `input`.
#[track_caller]
pub fn zeros_like(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("zeros_like").entered();
        call.check_devices(&[Some(input)])?;
        let result = rules::create::zeros_like(&input.array())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("zeros_like");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// Zeros with the shape, type and device of `input`.
    #[must_use]
    #[track_caller]
    pub fn zeros_like(&self) -> Tensor {
        extend::or_panic(zeros_like(self))
    }
}

/// Ones with the shape, type and device of `input`.
#[track_caller]
pub fn ones_like(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("ones_like").entered();
        call.check_devices(&[Some(input)])?;
        let result = rules::create::ones_like(&input.array())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("ones_like");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// Ones with the shape, type and device of `input`.
    #[must_use]
    #[track_caller]
    pub fn ones_like(&self) -> Tensor {
        extend::or_panic(ones_like(self))
    }
}

/// The same elements in storage of their own. `clone()` gives another handle to one tensor instead.
#[track_caller]
pub fn copy(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("clone").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::create::copy(&input.array())?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = CloneBackward {};
            edges.connect("CloneBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("clone");
    call.finish(forward(&call, input))
}

struct CloneBackward {}
impl Backward<Tensor> for CloneBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// The same elements in storage of their own. `clone()` gives another handle to one tensor instead.
    #[must_use]
    #[track_caller]
    pub fn copy(&self) -> Tensor {
        extend::or_panic(copy(self))
    }
}

/// `input` itself if it is row-major, and a row-major copy otherwise.
#[track_caller]
pub fn contiguous(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("contiguous").entered();
        call.check_devices(&[Some(input)])?;
        rules::create::contiguous(input)
    }
    let call = Call::enter("contiguous");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `input` itself if it is row-major, and a row-major copy otherwise.
    #[must_use]
    #[track_caller]
    pub fn contiguous(&self) -> Tensor {
        extend::or_panic(contiguous(self))
    }
}

/// A copy in another type.
#[track_caller]
pub(crate) fn convert(input: &Tensor, dtype: DType) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dtype: DType) -> Result<Tensor> {
        let _span = trace_span!("convert").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::create::convert(&input.array(), dtype)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ConvertBackward {};
            edges.connect("ConvertBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("convert");
    call.finish(forward(&call, input, dtype))
}

struct ConvertBackward {}
impl Backward<Tensor> for ConvertBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// The elements in another type, or `input` itself if it has that type.
#[track_caller]
pub fn cast(input: &Tensor, dtype: DType) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dtype: DType) -> Result<Tensor> {
        let _span = trace_span!("cast").entered();
        call.check_devices(&[Some(input)])?;
        rules::create::cast(input, dtype)
    }
    let call = Call::enter("cast");
    call.finish(forward(&call, input, dtype))
}

impl Tensor {
    /// The elements in another type, or `input` itself if it has that type.
    #[must_use]
    #[track_caller]
    pub fn cast(&self, dtype: DType) -> Tensor {
        extend::or_panic(cast(self, dtype))
    }
}

/// A copy on another device.
#[track_caller]
pub(crate) fn transfer(
    input: &Tensor,
    source: impl Into<Device>,
    device: impl Into<Device>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        source: Device,
        device: Device,
    ) -> Result<Tensor> {
        let _span = trace_span!("transfer").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::create::transfer(&input.array(), &source, &device)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = TransferBackward { source, device };
            edges.connect("TransferBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("transfer");
    call.finish(forward(&call, input, source.into(), device.into()))
}

struct TransferBackward {
    source: Device,
    device: Device,
}
impl Backward<Tensor> for TransferBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let source = self.source.clone();
        let device = self.device.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || { transfer(grad, &device, &source) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// The elements on a device, or `input` itself if it is there. Moving them is a read.
#[track_caller]
pub fn to_device(input: &Tensor, device: impl Into<Device>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, device: Device) -> Result<Tensor> {
        let _span = trace_span!("to_device").entered();
        call.check_devices(&[Some(input)])?;
        rules::create::to_device(input, &device)
    }
    let call = Call::enter("to_device");
    call.finish(forward(&call, input, device.into()))
}

impl Tensor {
    /// The elements on a device, or `input` itself if it is there. Moving them is a read.
    #[must_use]
    #[track_caller]
    pub fn to_device(&self, device: impl Into<Device>) -> Tensor {
        extend::or_panic(to_device(self, device))
    }
}

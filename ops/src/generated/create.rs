// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// A tensor whose every element is `value`. In Python, an integer gives `i64` and a truth value `bool` unless `dtype` is given.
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
        if extend::complex::is_in(&dtype) {
            return call
                .traced(|| rules::complex::full(&size, value, dtype, device.as_ref()));
        }
        call.check_devices(&[])?;
        let result = rules::create::full(&size, value, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("full");
    call.finish(forward(&call, size.into(), value.into(), options))
}

/// The rare parameters of `full`.
#[derive(Clone, Debug)]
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

/// A tensor whose every element is `value`. In Python, an integer gives `i64` and a truth value `bool` unless `dtype` is given.
///
/// `full_with` also takes `dtype`, `device`.
#[track_caller]
pub fn full(size: impl Into<Ints>, value: impl Into<Scalar>) -> Result<Tensor> {
    full_with(size, value, FullOptions::new())
}

impl Tensor {
    /// A tensor whose every element is `value`. In Python, an integer gives `i64` and a truth value `bool` unless `dtype` is given.
    #[must_use]
    #[track_caller]
    pub fn full_with(
        size: impl Into<Ints>,
        value: impl Into<Scalar>,
        options: FullOptions,
    ) -> Tensor {
        extend::or_panic(full_with(size, value, options))
    }
    /// A tensor whose every element is `value`. In Python, an integer gives `i64` and a truth value `bool` unless `dtype` is given.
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
        if extend::complex::is_in(&dtype) {
            return call.traced(|| rules::complex::zeros(&size, dtype, device.as_ref()));
        }
        call.check_devices(&[])?;
        let result = rules::create::zeros(&size, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("zeros");
    call.finish(forward(&call, size.into(), options))
}

/// The rare parameters of `zeros`.
#[derive(Clone, Debug)]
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
#[doc(alias = "empty")]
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
    #[doc(alias = "empty")]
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
        if extend::complex::is_in(&dtype) {
            return call.traced(|| rules::complex::ones(&size, dtype, device.as_ref()));
        }
        call.check_devices(&[])?;
        let result = rules::create::ones(&size, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("ones");
    call.finish(forward(&call, size.into(), options))
}

/// The rare parameters of `ones`.
#[derive(Clone, Debug)]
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

/// A matrix of `n` rows and `m` columns, or `n` of each, with ones on the diagonal and zeros elsewhere.
#[track_caller]
pub fn eye_with(n: impl Int, options: EyeOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        n: i64,
        EyeOptions { m, dtype, device }: EyeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("eye").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::create::eye(n, m, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("eye");
    call.finish(forward(&call, n.int(), options))
}

/// The rare parameters of `eye`.
#[derive(Clone, Debug)]
pub struct EyeOptions {
    pub(crate) m: Option<i64>,
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for EyeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl EyeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            m: None,
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `m`, which is `None` by default.
    #[must_use]
    pub fn m(mut self, m: impl Into<Option<i64>>) -> Self {
        self.m = m.into();
        self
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

/// A matrix of `n` rows and `m` columns, or `n` of each, with ones on the diagonal and zeros elsewhere.
///
/// `eye_with` also takes `m`, `dtype`, `device`.
#[track_caller]
pub fn eye(n: impl Int) -> Result<Tensor> {
    eye_with(n, EyeOptions::new())
}

impl Tensor {
    /// A matrix of `n` rows and `m` columns, or `n` of each, with ones on the diagonal and zeros elsewhere.
    #[must_use]
    #[track_caller]
    pub fn eye_with(n: impl Int, options: EyeOptions) -> Tensor {
        extend::or_panic(eye_with(n, options))
    }
    /// A matrix of `n` rows and `m` columns, or `n` of each, with ones on the diagonal and zeros elsewhere.
    ///
    /// `eye_with` also takes `m`, `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn eye(n: impl Int) -> Tensor {
        extend::or_panic(eye(n))
    }
}

/// The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`.
#[track_caller]
pub fn arange_with(end: impl Into<Scalar>, options: ArangeOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        end: Scalar,
        ArangeOptions { start, step, dtype, device }: ArangeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("arange").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::create::arange(end, start, step, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("arange");
    call.finish(forward(&call, end.into(), options))
}

/// The rare parameters of `arange`.
#[derive(Clone, Debug)]
pub struct ArangeOptions {
    pub(crate) start: Scalar,
    pub(crate) step: Scalar,
    pub(crate) dtype: Option<DType>,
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
            start: Scalar::from(0),
            step: Scalar::from(1),
            dtype: None,
            device: None,
        }
    }
    /// Sets `start`, which is `0` by default.
    #[must_use]
    pub fn start(mut self, start: impl Into<Scalar>) -> Self {
        self.start = start.into();
        self
    }
    /// Sets `step`, which is `1` by default.
    #[must_use]
    pub fn step(mut self, step: impl Into<Scalar>) -> Self {
        self.step = step.into();
        self
    }
    /// Sets `dtype`, which is `None` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`.
///
/// `arange_with` also takes `start`, `step`, `dtype`, `device`.
#[track_caller]
pub fn arange(end: impl Into<Scalar>) -> Result<Tensor> {
    arange_with(end, ArangeOptions::new())
}

impl Tensor {
    /// The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`.
    #[must_use]
    #[track_caller]
    pub fn arange_with(end: impl Into<Scalar>, options: ArangeOptions) -> Tensor {
        extend::or_panic(arange_with(end, options))
    }
    /// The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`.
    ///
    /// `arange_with` also takes `start`, `step`, `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn arange(end: impl Into<Scalar>) -> Tensor {
        extend::or_panic(arange(end))
    }
}

/// `steps` evenly spaced numbers, the first `start` and the last `end`.
#[track_caller]
pub fn linspace_with(
    start: f64,
    end: f64,
    steps: impl Int,
    options: LinspaceOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        start: f64,
        end: f64,
        steps: i64,
        LinspaceOptions { dtype, device }: LinspaceOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("linspace").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::create::linspace(start, end, steps, dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("linspace");
    call.finish(forward(&call, start, end, steps.int(), options))
}

/// The rare parameters of `linspace`.
#[derive(Clone, Debug)]
pub struct LinspaceOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for LinspaceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl LinspaceOptions {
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

/// `steps` evenly spaced numbers, the first `start` and the last `end`.
///
/// `linspace_with` also takes `dtype`, `device`.
#[track_caller]
pub fn linspace(start: f64, end: f64, steps: impl Int) -> Result<Tensor> {
    linspace_with(start, end, steps, LinspaceOptions::new())
}

impl Tensor {
    /// `steps` evenly spaced numbers, the first `start` and the last `end`.
    #[must_use]
    #[track_caller]
    pub fn linspace_with(
        start: f64,
        end: f64,
        steps: impl Int,
        options: LinspaceOptions,
    ) -> Tensor {
        extend::or_panic(linspace_with(start, end, steps, options))
    }
    /// `steps` evenly spaced numbers, the first `start` and the last `end`.
    ///
    /// `linspace_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn linspace(start: f64, end: f64, steps: impl Int) -> Tensor {
        extend::or_panic(linspace(start, end, steps))
    }
}

/// `value` in the shape of `input`, and by default with its type and device.
#[track_caller]
pub fn full_like_with(
    input: &Tensor,
    value: impl Into<Scalar>,
    options: FullLikeOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        value: Scalar,
        FullLikeOptions { dtype, device }: FullLikeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("full_like").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&dtype) {
            return call
                .traced(|| rules::complex::full_like(
                    input,
                    value,
                    dtype,
                    device.as_ref(),
                ));
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::create::full_like(
            &input.array(),
            value,
            dtype,
            device.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("full_like");
    call.finish(forward(&call, input, value.into(), options))
}

/// The rare parameters of `full_like`.
#[derive(Clone, Debug)]
pub struct FullLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
}
impl Default for FullLikeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl FullLikeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { dtype: None, device: None }
    }
    /// Sets `dtype`, which is `None` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// `value` in the shape of `input`, and by default with its type and device.
///
/// `full_like_with` also takes `dtype`, `device`.
#[track_caller]
pub fn full_like(input: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
    full_like_with(input, value, FullLikeOptions::new())
}

impl Tensor {
    /// `value` in the shape of `input`, and by default with its type and device.
    #[must_use]
    #[track_caller]
    pub fn full_like_with(
        &self,
        value: impl Into<Scalar>,
        options: FullLikeOptions,
    ) -> Tensor {
        extend::or_panic(full_like_with(self, value, options))
    }
    /// `value` in the shape of `input`, and by default with its type and device.
    ///
    /// `full_like_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn full_like(&self, value: impl Into<Scalar>) -> Tensor {
        extend::or_panic(full_like(self, value))
    }
}

/// Zeros in the shape of `input`, and by default with its type and device.
#[track_caller]
pub fn zeros_like_with(input: &Tensor, options: ZerosLikeOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        ZerosLikeOptions { dtype, device }: ZerosLikeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("zeros_like").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&dtype) {
            return call
                .traced(|| rules::complex::zeros_like(input, dtype, device.as_ref()));
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::create::zeros_like(&input.array(), dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("zeros_like");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `zeros_like`.
#[derive(Clone, Debug)]
pub struct ZerosLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
}
impl Default for ZerosLikeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ZerosLikeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { dtype: None, device: None }
    }
    /// Sets `dtype`, which is `None` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// Zeros in the shape of `input`, and by default with its type and device.
///
/// `zeros_like_with` also takes `dtype`, `device`.
#[doc(alias = "empty_like")]
#[track_caller]
pub fn zeros_like(input: &Tensor) -> Result<Tensor> {
    zeros_like_with(input, ZerosLikeOptions::new())
}

impl Tensor {
    /// Zeros in the shape of `input`, and by default with its type and device.
    #[must_use]
    #[track_caller]
    pub fn zeros_like_with(&self, options: ZerosLikeOptions) -> Tensor {
        extend::or_panic(zeros_like_with(self, options))
    }
    /// Zeros in the shape of `input`, and by default with its type and device.
    ///
    /// `zeros_like_with` also takes `dtype`, `device`.
    #[doc(alias = "empty_like")]
    #[must_use]
    #[track_caller]
    pub fn zeros_like(&self) -> Tensor {
        extend::or_panic(zeros_like(self))
    }
}

/// Ones in the shape of `input`, and by default with its type and device.
#[track_caller]
pub fn ones_like_with(input: &Tensor, options: OnesLikeOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        OnesLikeOptions { dtype, device }: OnesLikeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("ones_like").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&dtype) {
            return call
                .traced(|| rules::complex::ones_like(input, dtype, device.as_ref()));
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::create::ones_like(&input.array(), dtype, device.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("ones_like");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `ones_like`.
#[derive(Clone, Debug)]
pub struct OnesLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
}
impl Default for OnesLikeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl OnesLikeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { dtype: None, device: None }
    }
    /// Sets `dtype`, which is `None` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// Ones in the shape of `input`, and by default with its type and device.
///
/// `ones_like_with` also takes `dtype`, `device`.
#[track_caller]
pub fn ones_like(input: &Tensor) -> Result<Tensor> {
    ones_like_with(input, OnesLikeOptions::new())
}

impl Tensor {
    /// Ones in the shape of `input`, and by default with its type and device.
    #[must_use]
    #[track_caller]
    pub fn ones_like_with(&self, options: OnesLikeOptions) -> Tensor {
        extend::or_panic(ones_like_with(self, options))
    }
    /// Ones in the shape of `input`, and by default with its type and device.
    ///
    /// `ones_like_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn ones_like(&self) -> Tensor {
        extend::or_panic(ones_like(self))
    }
}

/// The same elements in storage of their own. `clone()` gives another handle to one tensor instead.
#[doc(alias = "clone")]
#[track_caller]
pub fn copy(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("clone").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::copy(input));
        }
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
            extend::gradients([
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
    #[doc(alias = "clone")]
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
        call.traced(|| { rules::create::contiguous(input) })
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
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
            extend::gradients([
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&dtype) {
            return call.traced(|| rules::complex::cast(input, dtype));
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::create::cast(input, dtype) })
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
            extend::gradients([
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
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::to_device(input, &device));
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::create::to_device(input, &device) })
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

/// Zeros in the shape `size`, and by default with the type and device of `input`.
#[track_caller]
pub fn new_zeros_with(
    input: &Tensor,
    size: impl Into<Ints>,
    options: NewZerosOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        size: Ints,
        NewZerosOptions { dtype, device }: NewZerosOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("new_zeros").entered();
        call.check_devices(&[Some(input)])?;
        let result = call
            .untraced(|| {
                rules::create::new_zeros(input, &size, dtype, device.as_ref())
            })?;
        Ok(result)
    }
    let call = Call::enter("new_zeros");
    call.finish(forward(&call, input, size.into(), options))
}

/// The rare parameters of `new_zeros`.
#[derive(Clone, Debug)]
pub struct NewZerosOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
}
impl Default for NewZerosOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NewZerosOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { dtype: None, device: None }
    }
    /// Sets `dtype`, which is `None` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// Zeros in the shape `size`, and by default with the type and device of `input`.
///
/// `new_zeros_with` also takes `dtype`, `device`.
#[doc(alias = "new_empty")]
#[track_caller]
pub fn new_zeros(input: &Tensor, size: impl Into<Ints>) -> Result<Tensor> {
    new_zeros_with(input, size, NewZerosOptions::new())
}

impl Tensor {
    /// Zeros in the shape `size`, and by default with the type and device of `input`.
    #[must_use]
    #[track_caller]
    pub fn new_zeros_with(
        &self,
        size: impl Into<Ints>,
        options: NewZerosOptions,
    ) -> Tensor {
        extend::or_panic(new_zeros_with(self, size, options))
    }
    /// Zeros in the shape `size`, and by default with the type and device of `input`.
    ///
    /// `new_zeros_with` also takes `dtype`, `device`.
    #[doc(alias = "new_empty")]
    #[must_use]
    #[track_caller]
    pub fn new_zeros(&self, size: impl Into<Ints>) -> Tensor {
        extend::or_panic(new_zeros(self, size))
    }
}

/// Ones in the shape `size`, and by default with the type and device of `input`.
#[track_caller]
pub fn new_ones_with(
    input: &Tensor,
    size: impl Into<Ints>,
    options: NewOnesOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        size: Ints,
        NewOnesOptions { dtype, device }: NewOnesOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("new_ones").entered();
        call.check_devices(&[Some(input)])?;
        let result = call
            .untraced(|| {
                rules::create::new_ones(input, &size, dtype, device.as_ref())
            })?;
        Ok(result)
    }
    let call = Call::enter("new_ones");
    call.finish(forward(&call, input, size.into(), options))
}

/// The rare parameters of `new_ones`.
#[derive(Clone, Debug)]
pub struct NewOnesOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
}
impl Default for NewOnesOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NewOnesOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { dtype: None, device: None }
    }
    /// Sets `dtype`, which is `None` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// Ones in the shape `size`, and by default with the type and device of `input`.
///
/// `new_ones_with` also takes `dtype`, `device`.
#[track_caller]
pub fn new_ones(input: &Tensor, size: impl Into<Ints>) -> Result<Tensor> {
    new_ones_with(input, size, NewOnesOptions::new())
}

impl Tensor {
    /// Ones in the shape `size`, and by default with the type and device of `input`.
    #[must_use]
    #[track_caller]
    pub fn new_ones_with(
        &self,
        size: impl Into<Ints>,
        options: NewOnesOptions,
    ) -> Tensor {
        extend::or_panic(new_ones_with(self, size, options))
    }
    /// Ones in the shape `size`, and by default with the type and device of `input`.
    ///
    /// `new_ones_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn new_ones(&self, size: impl Into<Ints>) -> Tensor {
        extend::or_panic(new_ones(self, size))
    }
}

/// `fill_value` in the shape `size`, and by default with the type and device of `input`.
#[track_caller]
pub fn new_full_with(
    input: &Tensor,
    size: impl Into<Ints>,
    fill_value: impl Into<Scalar>,
    options: NewFullOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        size: Ints,
        fill_value: Scalar,
        NewFullOptions { dtype, device }: NewFullOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("new_full").entered();
        call.check_devices(&[Some(input)])?;
        let result = call
            .untraced(|| {
                rules::create::new_full(input, &size, fill_value, dtype, device.as_ref())
            })?;
        Ok(result)
    }
    let call = Call::enter("new_full");
    call.finish(forward(&call, input, size.into(), fill_value.into(), options))
}

/// The rare parameters of `new_full`.
#[derive(Clone, Debug)]
pub struct NewFullOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
}
impl Default for NewFullOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NewFullOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { dtype: None, device: None }
    }
    /// Sets `dtype`, which is `None` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// `fill_value` in the shape `size`, and by default with the type and device of `input`.
///
/// `new_full_with` also takes `dtype`, `device`.
#[track_caller]
pub fn new_full(
    input: &Tensor,
    size: impl Into<Ints>,
    fill_value: impl Into<Scalar>,
) -> Result<Tensor> {
    new_full_with(input, size, fill_value, NewFullOptions::new())
}

impl Tensor {
    /// `fill_value` in the shape `size`, and by default with the type and device of `input`.
    #[must_use]
    #[track_caller]
    pub fn new_full_with(
        &self,
        size: impl Into<Ints>,
        fill_value: impl Into<Scalar>,
        options: NewFullOptions,
    ) -> Tensor {
        extend::or_panic(new_full_with(self, size, fill_value, options))
    }
    /// `fill_value` in the shape `size`, and by default with the type and device of `input`.
    ///
    /// `new_full_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn new_full(
        &self,
        size: impl Into<Ints>,
        fill_value: impl Into<Scalar>,
    ) -> Tensor {
        extend::or_panic(new_full(self, size, fill_value))
    }
}

/// `base` to the power of each of the numbers of `linspace`.
#[track_caller]
pub fn logspace_with(
    start: f64,
    end: f64,
    steps: impl Int,
    options: LogspaceOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        start: f64,
        end: f64,
        steps: i64,
        LogspaceOptions { base, dtype, device }: LogspaceOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("logspace").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| {
            rules::create::logspace(start, end, steps, base, dtype, device.as_ref())
        })
    }
    let call = Call::enter("logspace");
    call.finish(forward(&call, start, end, steps.int(), options))
}

/// The rare parameters of `logspace`.
#[derive(Clone, Debug)]
pub struct LogspaceOptions {
    pub(crate) base: f64,
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for LogspaceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl LogspaceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            base: 10.0,
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `base`, which is `10.0` by default.
    #[must_use]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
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

/// `base` to the power of each of the numbers of `linspace`.
///
/// `logspace_with` also takes `base`, `dtype`, `device`.
#[track_caller]
pub fn logspace(start: f64, end: f64, steps: impl Int) -> Result<Tensor> {
    logspace_with(start, end, steps, LogspaceOptions::new())
}

impl Tensor {
    /// `base` to the power of each of the numbers of `linspace`.
    #[must_use]
    #[track_caller]
    pub fn logspace_with(
        start: f64,
        end: f64,
        steps: impl Int,
        options: LogspaceOptions,
    ) -> Tensor {
        extend::or_panic(logspace_with(start, end, steps, options))
    }
    /// `base` to the power of each of the numbers of `linspace`.
    ///
    /// `logspace_with` also takes `base`, `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn logspace(start: f64, end: f64, steps: impl Int) -> Tensor {
        extend::or_panic(logspace(start, end, steps))
    }
}

/// `cast` to the type of `other`.
#[track_caller]
pub fn type_as(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("type_as").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { cast(input, Tensor::dtype(other)) })
    }
    let call = Call::enter("type_as");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// `cast` to the type of `other`.
    #[must_use]
    #[track_caller]
    pub fn type_as(&self, other: &Tensor) -> Tensor {
        extend::or_panic(type_as(self, other))
    }
}

// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Random numbers, uniform in `[0, 1)`.
#[track_caller]
pub fn rand_with(size: impl Into<Ints>, options: RandOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        size: Ints,
        RandOptions { dtype, device, generator }: RandOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rand").entered();
        if extend::complex::is_in(&dtype) {
            return call
                .traced(|| rules::complex::rand(
                    &size,
                    dtype,
                    device.as_ref(),
                    generator.as_ref(),
                ));
        }
        call.check_devices(&[])?;
        let result = rules::random::rand(
            &size,
            dtype,
            device.as_ref(),
            generator.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("rand");
    call.finish(forward(&call, size.into(), options))
}

/// The rare parameters of `rand`.
#[derive(Clone, Debug)]
pub struct RandOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
    pub(crate) generator: Option<Generator>,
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
            generator: None,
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Random numbers, uniform in `[0, 1)`.
///
/// `rand_with` also takes `dtype`, `device`, `generator`.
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
    /// `rand_with` also takes `dtype`, `device`, `generator`.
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
        RandnOptions { dtype, device, generator }: RandnOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("randn").entered();
        if extend::complex::is_in(&dtype) {
            return call
                .traced(|| rules::complex::randn(
                    &size,
                    dtype,
                    device.as_ref(),
                    generator.as_ref(),
                ));
        }
        call.check_devices(&[])?;
        let result = rules::random::randn(
            &size,
            dtype,
            device.as_ref(),
            generator.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("randn");
    call.finish(forward(&call, size.into(), options))
}

/// The rare parameters of `randn`.
#[derive(Clone, Debug)]
pub struct RandnOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
    pub(crate) generator: Option<Generator>,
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
            generator: None,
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Random numbers from the standard normal distribution.
///
/// `randn_with` also takes `dtype`, `device`, `generator`.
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
    /// `randn_with` also takes `dtype`, `device`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn randn(size: impl Into<Ints>) -> Tensor {
        extend::or_panic(randn(size))
    }
}

/// Random numbers, uniform from `low` to `high`. Rounding may give `high` itself.
#[track_caller]
pub fn uniform_with(
    low: f64,
    high: f64,
    size: impl Into<Ints>,
    options: UniformOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        low: f64,
        high: f64,
        size: Ints,
        UniformOptions { dtype, device, generator }: UniformOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("uniform").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::random::uniform(
            low,
            high,
            &size,
            dtype,
            device.as_ref(),
            generator.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("uniform");
    call.finish(forward(&call, low, high, size.into(), options))
}

/// The rare parameters of `uniform`.
#[derive(Clone, Debug)]
pub struct UniformOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
    pub(crate) generator: Option<Generator>,
}
impl Default for UniformOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl UniformOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::F32,
            device: None,
            generator: None,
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Random numbers, uniform from `low` to `high`. Rounding may give `high` itself.
///
/// `uniform_with` also takes `dtype`, `device`, `generator`.
#[track_caller]
pub fn uniform(low: f64, high: f64, size: impl Into<Ints>) -> Result<Tensor> {
    uniform_with(low, high, size, UniformOptions::new())
}

impl Tensor {
    /// Random numbers, uniform from `low` to `high`. Rounding may give `high` itself.
    #[must_use]
    #[track_caller]
    pub fn uniform_with(
        low: f64,
        high: f64,
        size: impl Into<Ints>,
        options: UniformOptions,
    ) -> Tensor {
        extend::or_panic(uniform_with(low, high, size, options))
    }
    /// Random numbers, uniform from `low` to `high`. Rounding may give `high` itself.
    ///
    /// `uniform_with` also takes `dtype`, `device`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn uniform(low: f64, high: f64, size: impl Into<Ints>) -> Tensor {
        extend::or_panic(uniform(low, high, size))
    }
}

/// Random numbers from the normal distribution of this mean and standard deviation.
#[track_caller]
pub fn normal_with(
    mean: f64,
    std: f64,
    size: impl Into<Ints>,
    options: NormalOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        mean: f64,
        std: f64,
        size: Ints,
        NormalOptions { dtype, device, generator }: NormalOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("normal").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::random::normal(
            mean,
            std,
            &size,
            dtype,
            device.as_ref(),
            generator.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("normal");
    call.finish(forward(&call, mean, std, size.into(), options))
}

/// The rare parameters of `normal`.
#[derive(Clone, Debug)]
pub struct NormalOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
    pub(crate) generator: Option<Generator>,
}
impl Default for NormalOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NormalOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::F32,
            device: None,
            generator: None,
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Random numbers from the normal distribution of this mean and standard deviation.
///
/// `normal_with` also takes `dtype`, `device`, `generator`.
#[track_caller]
pub fn normal(mean: f64, std: f64, size: impl Into<Ints>) -> Result<Tensor> {
    normal_with(mean, std, size, NormalOptions::new())
}

impl Tensor {
    /// Random numbers from the normal distribution of this mean and standard deviation.
    #[must_use]
    #[track_caller]
    pub fn normal_with(
        mean: f64,
        std: f64,
        size: impl Into<Ints>,
        options: NormalOptions,
    ) -> Tensor {
        extend::or_panic(normal_with(mean, std, size, options))
    }
    /// Random numbers from the normal distribution of this mean and standard deviation.
    ///
    /// `normal_with` also takes `dtype`, `device`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn normal(mean: f64, std: f64, size: impl Into<Ints>) -> Tensor {
        extend::or_panic(normal(mean, std, size))
    }
}

/// Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them.
#[track_caller]
pub fn randint_with(
    low: impl Int,
    high: impl Int,
    size: impl Into<Ints>,
    options: RandintOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        low: i64,
        high: i64,
        size: Ints,
        RandintOptions { dtype, device, generator }: RandintOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("randint").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::random::randint(
            low,
            high,
            &size,
            dtype,
            device.as_ref(),
            generator.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("randint");
    call.finish(forward(&call, low.int(), high.int(), size.into(), options))
}

/// The rare parameters of `randint`.
#[derive(Clone, Debug)]
pub struct RandintOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
    pub(crate) generator: Option<Generator>,
}
impl Default for RandintOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RandintOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::I64,
            device: None,
            generator: None,
        }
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them.
///
/// `randint_with` also takes `dtype`, `device`, `generator`.
#[track_caller]
pub fn randint(low: impl Int, high: impl Int, size: impl Into<Ints>) -> Result<Tensor> {
    randint_with(low, high, size, RandintOptions::new())
}

impl Tensor {
    /// Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them.
    #[must_use]
    #[track_caller]
    pub fn randint_with(
        low: impl Int,
        high: impl Int,
        size: impl Into<Ints>,
        options: RandintOptions,
    ) -> Tensor {
        extend::or_panic(randint_with(low, high, size, options))
    }
    /// Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them.
    ///
    /// `randint_with` also takes `dtype`, `device`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn randint(low: impl Int, high: impl Int, size: impl Into<Ints>) -> Tensor {
        extend::or_panic(randint(low, high, size))
    }
}

/// The integers from 0 up to but not including `n`, in random order.
#[track_caller]
pub fn randperm_with(n: impl Int, options: RandpermOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        n: i64,
        RandpermOptions { dtype, device, generator }: RandpermOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("randperm").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| {
            rules::random::randperm(n, dtype, device.as_ref(), generator.as_ref())
        })
    }
    let call = Call::enter("randperm");
    call.finish(forward(&call, n.int(), options))
}

/// The rare parameters of `randperm`.
#[derive(Clone, Debug)]
pub struct RandpermOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
    pub(crate) generator: Option<Generator>,
}
impl Default for RandpermOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RandpermOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::I64,
            device: None,
            generator: None,
        }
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// The integers from 0 up to but not including `n`, in random order.
///
/// `randperm_with` also takes `dtype`, `device`, `generator`.
#[track_caller]
pub fn randperm(n: impl Int) -> Result<Tensor> {
    randperm_with(n, RandpermOptions::new())
}

impl Tensor {
    /// The integers from 0 up to but not including `n`, in random order.
    #[must_use]
    #[track_caller]
    pub fn randperm_with(n: impl Int, options: RandpermOptions) -> Tensor {
        extend::or_panic(randperm_with(n, options))
    }
    /// The integers from 0 up to but not including `n`, in random order.
    ///
    /// `randperm_with` also takes `dtype`, `device`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn randperm(n: impl Int) -> Tensor {
        extend::or_panic(randperm(n))
    }
}

/// `rand` in the shape of `input`, and by default with its type and device.
#[track_caller]
pub fn rand_like_with(input: &Tensor, options: RandLikeOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        RandLikeOptions { dtype, device, generator }: RandLikeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rand_like").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&dtype) {
            return call
                .traced(|| rules::complex::rand_like(
                    input,
                    dtype,
                    device.as_ref(),
                    generator.as_ref(),
                ));
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::random::rand_like(
            &input.array(),
            dtype,
            device.as_ref(),
            generator.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("rand_like");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `rand_like`.
#[derive(Clone, Debug)]
pub struct RandLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
    pub(crate) generator: Option<Generator>,
}
impl Default for RandLikeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RandLikeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: None,
            device: None,
            generator: None,
        }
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `rand` in the shape of `input`, and by default with its type and device.
///
/// `rand_like_with` also takes `dtype`, `device`, `generator`.
#[track_caller]
pub fn rand_like(input: &Tensor) -> Result<Tensor> {
    rand_like_with(input, RandLikeOptions::new())
}

impl Tensor {
    /// `rand` in the shape of `input`, and by default with its type and device.
    #[must_use]
    #[track_caller]
    pub fn rand_like_with(&self, options: RandLikeOptions) -> Tensor {
        extend::or_panic(rand_like_with(self, options))
    }
    /// `rand` in the shape of `input`, and by default with its type and device.
    ///
    /// `rand_like_with` also takes `dtype`, `device`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn rand_like(&self) -> Tensor {
        extend::or_panic(rand_like(self))
    }
}

/// `randn` in the shape of `input`, and by default with its type and device.
#[track_caller]
pub fn randn_like_with(input: &Tensor, options: RandnLikeOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        RandnLikeOptions { dtype, device, generator }: RandnLikeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("randn_like").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&dtype) {
            return call
                .traced(|| rules::complex::randn_like(
                    input,
                    dtype,
                    device.as_ref(),
                    generator.as_ref(),
                ));
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::random::randn_like(
            &input.array(),
            dtype,
            device.as_ref(),
            generator.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("randn_like");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `randn_like`.
#[derive(Clone, Debug)]
pub struct RandnLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
    pub(crate) generator: Option<Generator>,
}
impl Default for RandnLikeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RandnLikeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: None,
            device: None,
            generator: None,
        }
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `randn` in the shape of `input`, and by default with its type and device.
///
/// `randn_like_with` also takes `dtype`, `device`, `generator`.
#[track_caller]
pub fn randn_like(input: &Tensor) -> Result<Tensor> {
    randn_like_with(input, RandnLikeOptions::new())
}

impl Tensor {
    /// `randn` in the shape of `input`, and by default with its type and device.
    #[must_use]
    #[track_caller]
    pub fn randn_like_with(&self, options: RandnLikeOptions) -> Tensor {
        extend::or_panic(randn_like_with(self, options))
    }
    /// `randn` in the shape of `input`, and by default with its type and device.
    ///
    /// `randn_like_with` also takes `dtype`, `device`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn randn_like(&self) -> Tensor {
        extend::or_panic(randn_like(self))
    }
}

/// `randint` in the shape of `input`, and by default with its type and device.
#[track_caller]
pub fn randint_like_with(
    input: &Tensor,
    low: impl Int,
    high: impl Int,
    options: RandintLikeOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        low: i64,
        high: i64,
        RandintLikeOptions { dtype, device, generator }: RandintLikeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("randint_like").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::random::randint_like(
            &input.array(),
            low,
            high,
            dtype,
            device.as_ref(),
            generator.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("randint_like");
    call.finish(forward(&call, input, low.int(), high.int(), options))
}

/// The rare parameters of `randint_like`.
#[derive(Clone, Debug)]
pub struct RandintLikeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
    pub(crate) generator: Option<Generator>,
}
impl Default for RandintLikeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RandintLikeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: None,
            device: None,
            generator: None,
        }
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `randint` in the shape of `input`, and by default with its type and device.
///
/// `randint_like_with` also takes `dtype`, `device`, `generator`.
#[track_caller]
pub fn randint_like(input: &Tensor, low: impl Int, high: impl Int) -> Result<Tensor> {
    randint_like_with(input, low, high, RandintLikeOptions::new())
}

impl Tensor {
    /// `randint` in the shape of `input`, and by default with its type and device.
    #[must_use]
    #[track_caller]
    pub fn randint_like_with(
        &self,
        low: impl Int,
        high: impl Int,
        options: RandintLikeOptions,
    ) -> Tensor {
        extend::or_panic(randint_like_with(self, low, high, options))
    }
    /// `randint` in the shape of `input`, and by default with its type and device.
    ///
    /// `randint_like_with` also takes `dtype`, `device`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn randint_like(&self, low: impl Int, high: impl Int) -> Tensor {
        extend::or_panic(randint_like(self, low, high))
    }
}

/// Fills `input` with `uniform` numbers.
#[track_caller]
pub fn uniform_with_(
    input: &Tensor,
    low: f64,
    high: f64,
    options: UniformInPlaceOptions,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        low: f64,
        high: f64,
        UniformInPlaceOptions { generator }: UniformInPlaceOptions,
    ) -> Result<()> {
        let _span = trace_span!("uniform_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(rules::random::fill_uniform(input, low, high, generator.as_ref())?)
    }
    let call = Call::enter("uniform_");
    call.finish(forward(&call, input, low, high, options))
}

/// The rare parameters of `uniform_`.
#[derive(Clone, Debug)]
pub struct UniformInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}
impl Default for UniformInPlaceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl UniformInPlaceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { generator: None }
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Fills `input` with `uniform` numbers.
///
/// `uniform_with_` also takes `generator`.
#[track_caller]
pub fn uniform_(input: &Tensor, low: f64, high: f64) -> Result<()> {
    uniform_with_(input, low, high, UniformInPlaceOptions::new())
}

impl Tensor {
    /// Fills `input` with `uniform` numbers.
    #[track_caller]
    pub fn uniform_with_(
        &self,
        low: f64,
        high: f64,
        options: UniformInPlaceOptions,
    ) -> &Tensor {
        extend::or_panic(uniform_with_(self, low, high, options));
        self
    }
    /// Fills `input` with `uniform` numbers.
    ///
    /// `uniform_with_` also takes `generator`.
    #[track_caller]
    pub fn uniform_(&self, low: f64, high: f64) -> &Tensor {
        extend::or_panic(uniform_(self, low, high));
        self
    }
}

/// Fills `input` with `normal` numbers.
#[track_caller]
pub fn normal_with_(
    input: &Tensor,
    mean: f64,
    std: f64,
    options: NormalInPlaceOptions,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        mean: f64,
        std: f64,
        NormalInPlaceOptions { generator }: NormalInPlaceOptions,
    ) -> Result<()> {
        let _span = trace_span!("normal_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(rules::random::fill_normal(input, mean, std, generator.as_ref())?)
    }
    let call = Call::enter("normal_");
    call.finish(forward(&call, input, mean, std, options))
}

/// The rare parameters of `normal_`.
#[derive(Clone, Debug)]
pub struct NormalInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}
impl Default for NormalInPlaceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NormalInPlaceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { generator: None }
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Fills `input` with `normal` numbers.
///
/// `normal_with_` also takes `generator`.
#[track_caller]
pub fn normal_(input: &Tensor, mean: f64, std: f64) -> Result<()> {
    normal_with_(input, mean, std, NormalInPlaceOptions::new())
}

impl Tensor {
    /// Fills `input` with `normal` numbers.
    #[track_caller]
    pub fn normal_with_(
        &self,
        mean: f64,
        std: f64,
        options: NormalInPlaceOptions,
    ) -> &Tensor {
        extend::or_panic(normal_with_(self, mean, std, options));
        self
    }
    /// Fills `input` with `normal` numbers.
    ///
    /// `normal_with_` also takes `generator`.
    #[track_caller]
    pub fn normal_(&self, mean: f64, std: f64) -> &Tensor {
        extend::or_panic(normal_(self, mean, std));
        self
    }
}

/// 1 with the probability that each element gives, and otherwise 0.
#[track_caller]
pub fn bernoulli_with(input: &Tensor, options: BernoulliOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        BernoulliOptions { generator }: BernoulliOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("bernoulli").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::random::bernoulli(&input.array(), generator.as_ref())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("bernoulli");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `bernoulli`.
#[derive(Clone, Debug)]
pub struct BernoulliOptions {
    pub(crate) generator: Option<Generator>,
}
impl Default for BernoulliOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BernoulliOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { generator: None }
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// 1 with the probability that each element gives, and otherwise 0.
///
/// `bernoulli_with` also takes `generator`.
#[track_caller]
pub fn bernoulli(input: &Tensor) -> Result<Tensor> {
    bernoulli_with(input, BernoulliOptions::new())
}

impl Tensor {
    /// 1 with the probability that each element gives, and otherwise 0.
    #[must_use]
    #[track_caller]
    pub fn bernoulli_with(&self, options: BernoulliOptions) -> Tensor {
        extend::or_panic(bernoulli_with(self, options))
    }
    /// 1 with the probability that each element gives, and otherwise 0.
    ///
    /// `bernoulli_with` also takes `generator`.
    #[must_use]
    #[track_caller]
    pub fn bernoulli(&self) -> Tensor {
        extend::or_panic(bernoulli(self))
    }
}

/// `num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
/// in proportion to its element. Without `replacement`, a row's positions all differ.
#[track_caller]
pub fn multinomial_with(
    input: &Tensor,
    num_samples: impl Int,
    options: MultinomialOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        num_samples: i64,
        MultinomialOptions { replacement, generator }: MultinomialOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("multinomial").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let result = call
            .untraced(|| {
                rules::random::multinomial(
                    input,
                    num_samples,
                    replacement,
                    generator.as_ref(),
                )
            })?;
        Ok(result)
    }
    let call = Call::enter("multinomial");
    call.finish(forward(&call, input, num_samples.int(), options))
}

/// The rare parameters of `multinomial`.
#[derive(Clone, Debug)]
pub struct MultinomialOptions {
    pub(crate) replacement: bool,
    pub(crate) generator: Option<Generator>,
}
impl Default for MultinomialOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MultinomialOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            replacement: false,
            generator: None,
        }
    }
    /// Sets `replacement`, which is `false` by default.
    #[must_use]
    pub fn replacement(mut self, replacement: bool) -> Self {
        self.replacement = replacement;
        self
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
/// in proportion to its element. Without `replacement`, a row's positions all differ.
///
/// `multinomial_with` also takes `replacement`, `generator`.
#[track_caller]
pub fn multinomial(input: &Tensor, num_samples: impl Int) -> Result<Tensor> {
    multinomial_with(input, num_samples, MultinomialOptions::new())
}

/// `num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
/// in proportion to its element. Without `replacement`, a row's positions all differ.
///
/// This form sets `replacement`.
#[track_caller]
pub fn multinomial_replacement(input: &Tensor, num_samples: impl Int) -> Result<Tensor> {
    multinomial_with(input, num_samples, MultinomialOptions::new().replacement(true))
}

impl Tensor {
    /// `num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
    /// in proportion to its element. Without `replacement`, a row's positions all differ.
    #[must_use]
    #[track_caller]
    pub fn multinomial_with(
        &self,
        num_samples: impl Int,
        options: MultinomialOptions,
    ) -> Tensor {
        extend::or_panic(multinomial_with(self, num_samples, options))
    }
    /// `num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
    /// in proportion to its element. Without `replacement`, a row's positions all differ.
    ///
    /// `multinomial_with` also takes `replacement`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn multinomial(&self, num_samples: impl Int) -> Tensor {
        extend::or_panic(multinomial(self, num_samples))
    }
    /// `num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
    /// in proportion to its element. Without `replacement`, a row's positions all differ.
    ///
    /// This form sets `replacement`.
    #[must_use]
    #[track_caller]
    pub fn multinomial_replacement(&self, num_samples: impl Int) -> Tensor {
        extend::or_panic(multinomial_replacement(self, num_samples))
    }
}

/// `input` times `scale` where it is `kept`, and elsewhere times 0, which leaves a NaN as it is.
#[track_caller]
#[doc(hidden)]
pub fn apply_dropout_mask(
    input: impl Operand,
    kept: &Tensor,
    scale: f64,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        kept: &Tensor,
        scale: f64,
    ) -> Result<Tensor> {
        let _span = trace_span!("apply_dropout_mask").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_mask("kept", kept)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[kept])?;
        let edges = call.edges([input, kept]);
        let result = {
            let input = types.load(input);
            let kept = kept.array();
            let scale = types.parameter(scale);
            types
                .round(
                    input
                        .into_binary(
                            BinaryOp::Mul,
                            kept.into_selection(scale, types.constant(0)),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = ApplyDropoutMaskBackward {
                kept: edges.save_input(1, kept, &[0]),
                scale,
            };
            edges.connect("ApplyDropoutMaskBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("apply_dropout_mask");
    call.finish(forward(&call, input.argument(), kept, scale))
}

struct ApplyDropoutMaskBackward {
    kept: Saved,
    scale: f64,
}
impl Backward<Tensor> for ApplyDropoutMaskBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let scale = self.scale;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let kept = self.kept.array("kept")?;
                            let scale = types.parameter(scale);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                kept.into_selection(scale, types.constant(0)),
                                            ),
                                    ),
                            );
                        }
                        let kept = &self.kept.restore(context, "kept")?;
                        apply_dropout_mask(grad, kept, scale)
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

/// While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`.
/// So it hides no NaN or infinity.
#[track_caller]
pub fn dropout_with(input: &Tensor, p: f64, options: DropoutOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        DropoutOptions { training, generator }: DropoutOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("dropout").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::random::dropout(input, p, training, generator.as_ref())
        })
    }
    let call = Call::enter("dropout");
    call.finish(forward(&call, input, p, options))
}

/// The rare parameters of `dropout`.
#[derive(Clone, Debug)]
pub struct DropoutOptions {
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}
impl Default for DropoutOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl DropoutOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            training: true,
            generator: None,
        }
    }
    /// Sets `training`, which is `true` by default.
    #[must_use]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`.
/// So it hides no NaN or infinity.
///
/// `dropout_with` also takes `training`, `generator`.
#[track_caller]
pub fn dropout(input: &Tensor, p: f64) -> Result<Tensor> {
    dropout_with(input, p, DropoutOptions::new())
}

impl Tensor {
    /// While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`.
    /// So it hides no NaN or infinity.
    #[must_use]
    #[track_caller]
    pub fn dropout_with(&self, p: f64, options: DropoutOptions) -> Tensor {
        extend::or_panic(dropout_with(self, p, options))
    }
    /// While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`.
    /// So it hides no NaN or infinity.
    ///
    /// `dropout_with` also takes `training`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn dropout(&self, p: f64) -> Tensor {
        extend::or_panic(dropout(self, p))
    }
}

/// Normal numbers with a mean and a standard deviation for each element. They have no gradient.
#[track_caller]
pub fn normal_around_with(
    mean: impl Operand,
    std: impl Operand,
    options: NormalAroundOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        mean: Argument,
        std: Argument,
        NormalAroundOptions { generator }: NormalAroundOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("normal_around").entered();
        if extend::complex::is_in(&mean) || extend::complex::is_in(&std) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = call
            .untraced(|| {
                rules::noise::normal_around(&mean, &std, generator.as_ref())
            })?;
        Ok(result)
    }
    let call = Call::enter("normal_around");
    call.finish(forward(&call, mean.argument(), std.argument(), options))
}

/// The rare parameters of `normal_around`.
#[derive(Clone, Debug)]
pub struct NormalAroundOptions {
    pub(crate) generator: Option<Generator>,
}
impl Default for NormalAroundOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NormalAroundOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { generator: None }
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Normal numbers with a mean and a standard deviation for each element. They have no gradient.
///
/// `normal_around_with` also takes `generator`.
#[doc(alias = "normal")]
#[track_caller]
pub fn normal_around(mean: impl Operand, std: impl Operand) -> Result<Tensor> {
    normal_around_with(mean, std, NormalAroundOptions::new())
}

impl Tensor {
    /// Normal numbers with a mean and a standard deviation for each element. They have no gradient.
    #[must_use]
    #[track_caller]
    pub fn normal_around_with(
        &self,
        std: impl Operand,
        options: NormalAroundOptions,
    ) -> Tensor {
        extend::or_panic(normal_around_with(self, std, options))
    }
    /// Normal numbers with a mean and a standard deviation for each element. They have no gradient.
    ///
    /// `normal_around_with` also takes `generator`.
    #[doc(alias = "normal")]
    #[must_use]
    #[track_caller]
    pub fn normal_around(&self, std: impl Operand) -> Tensor {
        extend::or_panic(normal_around(self, std))
    }
}

/// Fills `input` with numbers from the exponential distribution of this rate.
#[track_caller]
pub fn exponential_with_(
    input: &Tensor,
    lambd: f64,
    options: ExponentialInPlaceOptions,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        lambd: f64,
        ExponentialInPlaceOptions { generator }: ExponentialInPlaceOptions,
    ) -> Result<()> {
        let _span = trace_span!("exponential_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(rules::noise::fill_exponential(input, lambd, generator.as_ref())?)
    }
    let call = Call::enter("exponential_");
    call.finish(forward(&call, input, lambd, options))
}

/// The rare parameters of `exponential_`.
#[derive(Clone, Debug)]
pub struct ExponentialInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}
impl Default for ExponentialInPlaceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ExponentialInPlaceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { generator: None }
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Fills `input` with numbers from the exponential distribution of this rate.
///
/// `exponential_with_` also takes `generator`.
#[track_caller]
pub fn exponential_(input: &Tensor, lambd: f64) -> Result<()> {
    exponential_with_(input, lambd, ExponentialInPlaceOptions::new())
}

impl Tensor {
    /// Fills `input` with numbers from the exponential distribution of this rate.
    #[track_caller]
    pub fn exponential_with_(
        &self,
        lambd: f64,
        options: ExponentialInPlaceOptions,
    ) -> &Tensor {
        extend::or_panic(exponential_with_(self, lambd, options));
        self
    }
    /// Fills `input` with numbers from the exponential distribution of this rate.
    ///
    /// `exponential_with_` also takes `generator`.
    #[track_caller]
    pub fn exponential_(&self, lambd: f64) -> &Tensor {
        extend::or_panic(exponential_(self, lambd));
        self
    }
}

/// Fills `input` with 1 with the probability `p`, and otherwise with 0.
#[track_caller]
pub fn bernoulli_with_(
    input: &Tensor,
    p: f64,
    options: BernoulliInPlaceOptions,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        BernoulliInPlaceOptions { generator }: BernoulliInPlaceOptions,
    ) -> Result<()> {
        let _span = trace_span!("bernoulli_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(rules::noise::fill_bernoulli(input, p, generator.as_ref())?)
    }
    let call = Call::enter("bernoulli_");
    call.finish(forward(&call, input, p, options))
}

/// The rare parameters of `bernoulli_`.
#[derive(Clone, Debug)]
pub struct BernoulliInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}
impl Default for BernoulliInPlaceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BernoulliInPlaceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { generator: None }
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Fills `input` with 1 with the probability `p`, and otherwise with 0.
///
/// `bernoulli_with_` also takes `generator`.
#[track_caller]
pub fn bernoulli_(input: &Tensor, p: f64) -> Result<()> {
    bernoulli_with_(input, p, BernoulliInPlaceOptions::new())
}

impl Tensor {
    /// Fills `input` with 1 with the probability `p`, and otherwise with 0.
    #[track_caller]
    pub fn bernoulli_with_(&self, p: f64, options: BernoulliInPlaceOptions) -> &Tensor {
        extend::or_panic(bernoulli_with_(self, p, options));
        self
    }
    /// Fills `input` with 1 with the probability `p`, and otherwise with 0.
    ///
    /// `bernoulli_with_` also takes `generator`.
    #[track_caller]
    pub fn bernoulli_(&self, p: f64) -> &Tensor {
        extend::or_panic(bernoulli_(self, p));
        self
    }
}

/// `dropout` of whole channels of `[batch, channels, length]`.
#[track_caller]
pub fn dropout1d_with(
    input: &Tensor,
    p: f64,
    options: Dropout1dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        Dropout1dOptions { training, generator }: Dropout1dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("dropout1d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::noise::dropout1d(input, p, training, generator.as_ref())
        })
    }
    let call = Call::enter("dropout1d");
    call.finish(forward(&call, input, p, options))
}

/// The rare parameters of `dropout1d`.
#[derive(Clone, Debug)]
pub struct Dropout1dOptions {
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}
impl Default for Dropout1dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl Dropout1dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            training: true,
            generator: None,
        }
    }
    /// Sets `training`, which is `true` by default.
    #[must_use]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `dropout` of whole channels of `[batch, channels, length]`.
///
/// `dropout1d_with` also takes `training`, `generator`.
#[track_caller]
pub fn dropout1d(input: &Tensor, p: f64) -> Result<Tensor> {
    dropout1d_with(input, p, Dropout1dOptions::new())
}

impl Tensor {
    /// `dropout` of whole channels of `[batch, channels, length]`.
    #[must_use]
    #[track_caller]
    pub fn dropout1d_with(&self, p: f64, options: Dropout1dOptions) -> Tensor {
        extend::or_panic(dropout1d_with(self, p, options))
    }
    /// `dropout` of whole channels of `[batch, channels, length]`.
    ///
    /// `dropout1d_with` also takes `training`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn dropout1d(&self, p: f64) -> Tensor {
        extend::or_panic(dropout1d(self, p))
    }
}

/// `dropout` of whole channels of `[batch, channels, height, width]`.
#[track_caller]
pub fn dropout2d_with(
    input: &Tensor,
    p: f64,
    options: Dropout2dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        Dropout2dOptions { training, generator }: Dropout2dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("dropout2d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::noise::dropout2d(input, p, training, generator.as_ref())
        })
    }
    let call = Call::enter("dropout2d");
    call.finish(forward(&call, input, p, options))
}

/// The rare parameters of `dropout2d`.
#[derive(Clone, Debug)]
pub struct Dropout2dOptions {
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}
impl Default for Dropout2dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl Dropout2dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            training: true,
            generator: None,
        }
    }
    /// Sets `training`, which is `true` by default.
    #[must_use]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `dropout` of whole channels of `[batch, channels, height, width]`.
///
/// `dropout2d_with` also takes `training`, `generator`.
#[track_caller]
pub fn dropout2d(input: &Tensor, p: f64) -> Result<Tensor> {
    dropout2d_with(input, p, Dropout2dOptions::new())
}

impl Tensor {
    /// `dropout` of whole channels of `[batch, channels, height, width]`.
    #[must_use]
    #[track_caller]
    pub fn dropout2d_with(&self, p: f64, options: Dropout2dOptions) -> Tensor {
        extend::or_panic(dropout2d_with(self, p, options))
    }
    /// `dropout` of whole channels of `[batch, channels, height, width]`.
    ///
    /// `dropout2d_with` also takes `training`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn dropout2d(&self, p: f64) -> Tensor {
        extend::or_panic(dropout2d(self, p))
    }
}

/// `dropout` of whole channels of `[batch, channels, depth, height, width]`.
#[track_caller]
pub fn dropout3d_with(
    input: &Tensor,
    p: f64,
    options: Dropout3dOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        Dropout3dOptions { training, generator }: Dropout3dOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("dropout3d").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::noise::dropout3d(input, p, training, generator.as_ref())
        })
    }
    let call = Call::enter("dropout3d");
    call.finish(forward(&call, input, p, options))
}

/// The rare parameters of `dropout3d`.
#[derive(Clone, Debug)]
pub struct Dropout3dOptions {
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}
impl Default for Dropout3dOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl Dropout3dOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            training: true,
            generator: None,
        }
    }
    /// Sets `training`, which is `true` by default.
    #[must_use]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `dropout` of whole channels of `[batch, channels, depth, height, width]`.
///
/// `dropout3d_with` also takes `training`, `generator`.
#[track_caller]
pub fn dropout3d(input: &Tensor, p: f64) -> Result<Tensor> {
    dropout3d_with(input, p, Dropout3dOptions::new())
}

impl Tensor {
    /// `dropout` of whole channels of `[batch, channels, depth, height, width]`.
    #[must_use]
    #[track_caller]
    pub fn dropout3d_with(&self, p: f64, options: Dropout3dOptions) -> Tensor {
        extend::or_panic(dropout3d_with(self, p, options))
    }
    /// `dropout` of whole channels of `[batch, channels, depth, height, width]`.
    ///
    /// `dropout3d_with` also takes `training`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn dropout3d(&self, p: f64) -> Tensor {
        extend::or_panic(dropout3d(self, p))
    }
}

/// The dropout that keeps the mean at 0 and the variance at 1, for `selu`.
#[track_caller]
pub fn alpha_dropout_with(
    input: &Tensor,
    p: f64,
    options: AlphaDropoutOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        AlphaDropoutOptions { training, generator }: AlphaDropoutOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("alpha_dropout").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::noise::alpha_dropout(input, p, training, generator.as_ref())
        })
    }
    let call = Call::enter("alpha_dropout");
    call.finish(forward(&call, input, p, options))
}

/// The rare parameters of `alpha_dropout`.
#[derive(Clone, Debug)]
pub struct AlphaDropoutOptions {
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}
impl Default for AlphaDropoutOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AlphaDropoutOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            training: false,
            generator: None,
        }
    }
    /// Sets `training`, which is `false` by default.
    #[must_use]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// The dropout that keeps the mean at 0 and the variance at 1, for `selu`.
///
/// `alpha_dropout_with` also takes `training`, `generator`.
#[track_caller]
pub fn alpha_dropout(input: &Tensor, p: f64) -> Result<Tensor> {
    alpha_dropout_with(input, p, AlphaDropoutOptions::new())
}

/// The dropout that keeps the mean at 0 and the variance at 1, for `selu`.
///
/// This form sets `training`.
#[track_caller]
pub fn alpha_dropout_training(input: &Tensor, p: f64) -> Result<Tensor> {
    alpha_dropout_with(input, p, AlphaDropoutOptions::new().training(true))
}

impl Tensor {
    /// The dropout that keeps the mean at 0 and the variance at 1, for `selu`.
    #[must_use]
    #[track_caller]
    pub fn alpha_dropout_with(&self, p: f64, options: AlphaDropoutOptions) -> Tensor {
        extend::or_panic(alpha_dropout_with(self, p, options))
    }
    /// The dropout that keeps the mean at 0 and the variance at 1, for `selu`.
    ///
    /// `alpha_dropout_with` also takes `training`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn alpha_dropout(&self, p: f64) -> Tensor {
        extend::or_panic(alpha_dropout(self, p))
    }
    /// The dropout that keeps the mean at 0 and the variance at 1, for `selu`.
    ///
    /// This form sets `training`.
    #[must_use]
    #[track_caller]
    pub fn alpha_dropout_training(&self, p: f64) -> Tensor {
        extend::or_panic(alpha_dropout_training(self, p))
    }
}

/// `alpha_dropout` of whole channels of `[batch, channels, …]`.
#[track_caller]
pub fn feature_alpha_dropout_with(
    input: &Tensor,
    p: f64,
    options: FeatureAlphaDropoutOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        FeatureAlphaDropoutOptions { training, generator }: FeatureAlphaDropoutOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("feature_alpha_dropout").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::noise::feature_alpha_dropout(input, p, training, generator.as_ref())
        })
    }
    let call = Call::enter("feature_alpha_dropout");
    call.finish(forward(&call, input, p, options))
}

/// The rare parameters of `feature_alpha_dropout`.
#[derive(Clone, Debug)]
pub struct FeatureAlphaDropoutOptions {
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}
impl Default for FeatureAlphaDropoutOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl FeatureAlphaDropoutOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            training: false,
            generator: None,
        }
    }
    /// Sets `training`, which is `false` by default.
    #[must_use]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `alpha_dropout` of whole channels of `[batch, channels, …]`.
///
/// `feature_alpha_dropout_with` also takes `training`, `generator`.
#[track_caller]
pub fn feature_alpha_dropout(input: &Tensor, p: f64) -> Result<Tensor> {
    feature_alpha_dropout_with(input, p, FeatureAlphaDropoutOptions::new())
}

/// `alpha_dropout` of whole channels of `[batch, channels, …]`.
///
/// This form sets `training`.
#[track_caller]
pub fn feature_alpha_dropout_training(input: &Tensor, p: f64) -> Result<Tensor> {
    feature_alpha_dropout_with(
        input,
        p,
        FeatureAlphaDropoutOptions::new().training(true),
    )
}

impl Tensor {
    /// `alpha_dropout` of whole channels of `[batch, channels, …]`.
    #[must_use]
    #[track_caller]
    pub fn feature_alpha_dropout_with(
        &self,
        p: f64,
        options: FeatureAlphaDropoutOptions,
    ) -> Tensor {
        extend::or_panic(feature_alpha_dropout_with(self, p, options))
    }
    /// `alpha_dropout` of whole channels of `[batch, channels, …]`.
    ///
    /// `feature_alpha_dropout_with` also takes `training`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn feature_alpha_dropout(&self, p: f64) -> Tensor {
        extend::or_panic(feature_alpha_dropout(self, p))
    }
    /// `alpha_dropout` of whole channels of `[batch, channels, …]`.
    ///
    /// This form sets `training`.
    #[must_use]
    #[track_caller]
    pub fn feature_alpha_dropout_training(&self, p: f64) -> Tensor {
        extend::or_panic(feature_alpha_dropout_training(self, p))
    }
}

/// A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one.
#[track_caller]
pub fn gumbel_softmax_with(
    logits: &Tensor,
    tau: f64,
    options: GumbelSoftmaxOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        logits: &Tensor,
        tau: f64,
        GumbelSoftmaxOptions { hard, dim, generator }: GumbelSoftmaxOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("gumbel_softmax").entered();
        if extend::complex::is_in(&logits) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let logits = &*autocast.borrowed(logits)?;
        call.check_devices(&[Some(logits)])?;
        call.traced(|| {
            rules::noise::gumbel_softmax(logits, tau, hard, dim, generator.as_ref())
        })
    }
    let call = Call::enter("gumbel_softmax");
    call.finish(forward(&call, logits, tau, options))
}

/// The rare parameters of `gumbel_softmax`.
#[derive(Clone, Debug)]
pub struct GumbelSoftmaxOptions {
    pub(crate) hard: bool,
    pub(crate) dim: i64,
    pub(crate) generator: Option<Generator>,
}
impl Default for GumbelSoftmaxOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl GumbelSoftmaxOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            hard: false,
            dim: -1,
            generator: None,
        }
    }
    /// Sets `hard`, which is `false` by default.
    #[must_use]
    pub fn hard(mut self, hard: bool) -> Self {
        self.hard = hard;
        self
    }
    /// Sets `dim`, which is `-1` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Int) -> Self {
        self.dim = dim.int();
        self
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one.
///
/// `gumbel_softmax_with` also takes `hard`, `dim`, `generator`.
#[track_caller]
pub fn gumbel_softmax(logits: &Tensor, tau: f64) -> Result<Tensor> {
    gumbel_softmax_with(logits, tau, GumbelSoftmaxOptions::new())
}

/// A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one.
///
/// This form sets `hard`.
#[track_caller]
pub fn gumbel_softmax_hard(logits: &Tensor, tau: f64) -> Result<Tensor> {
    gumbel_softmax_with(logits, tau, GumbelSoftmaxOptions::new().hard(true))
}

impl Tensor {
    /// A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one.
    #[must_use]
    #[track_caller]
    pub fn gumbel_softmax_with(
        &self,
        tau: f64,
        options: GumbelSoftmaxOptions,
    ) -> Tensor {
        extend::or_panic(gumbel_softmax_with(self, tau, options))
    }
    /// A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one.
    ///
    /// `gumbel_softmax_with` also takes `hard`, `dim`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn gumbel_softmax(&self, tau: f64) -> Tensor {
        extend::or_panic(gumbel_softmax(self, tau))
    }
    /// A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one.
    ///
    /// This form sets `hard`.
    #[must_use]
    #[track_caller]
    pub fn gumbel_softmax_hard(&self, tau: f64) -> Tensor {
        extend::or_panic(gumbel_softmax_hard(self, tau))
    }
}

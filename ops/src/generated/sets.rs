// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`.
#[track_caller]
pub fn unique_with(
    input: &Tensor,
    options: UniqueOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        UniqueOptions { dim }: UniqueOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let _span = trace_span!("unique").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::sets::unique(input, dim) })
    }
    let call = Call::enter("unique");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `unique`.
#[derive(Clone, Debug)]
pub struct UniqueOptions {
    pub(crate) dim: Option<i64>,
}
impl Default for UniqueOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl UniqueOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { dim: None }
    }
    /// Sets `dim`, which is `None` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`.
///
/// `unique_with` also takes `dim`.
#[track_caller]
pub fn unique(input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    unique_with(input, UniqueOptions::new())
}

impl Tensor {
    /// The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`.
    #[must_use]
    #[track_caller]
    pub fn unique_with(&self, options: UniqueOptions) -> (Tensor, Tensor, Tensor) {
        extend::or_panic(unique_with(self, options))
    }
    /// The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`.
    ///
    /// `unique_with` also takes `dim`.
    #[must_use]
    #[track_caller]
    pub fn unique(&self) -> (Tensor, Tensor, Tensor) {
        extend::or_panic(unique(self))
    }
}

/// `unique` that only merges equal neighbours.
#[track_caller]
pub fn unique_consecutive_with(
    input: &Tensor,
    options: UniqueConsecutiveOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        UniqueConsecutiveOptions { dim }: UniqueConsecutiveOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let _span = trace_span!("unique_consecutive").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::sets::unique_consecutive(input, dim) })
    }
    let call = Call::enter("unique_consecutive");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `unique_consecutive`.
#[derive(Clone, Debug)]
pub struct UniqueConsecutiveOptions {
    pub(crate) dim: Option<i64>,
}
impl Default for UniqueConsecutiveOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl UniqueConsecutiveOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { dim: None }
    }
    /// Sets `dim`, which is `None` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// `unique` that only merges equal neighbours.
///
/// `unique_consecutive_with` also takes `dim`.
#[track_caller]
pub fn unique_consecutive(input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    unique_consecutive_with(input, UniqueConsecutiveOptions::new())
}

impl Tensor {
    /// `unique` that only merges equal neighbours.
    #[must_use]
    #[track_caller]
    pub fn unique_consecutive_with(
        &self,
        options: UniqueConsecutiveOptions,
    ) -> (Tensor, Tensor, Tensor) {
        extend::or_panic(unique_consecutive_with(self, options))
    }
    /// `unique` that only merges equal neighbours.
    ///
    /// `unique_consecutive_with` also takes `dim`.
    #[must_use]
    #[track_caller]
    pub fn unique_consecutive(&self) -> (Tensor, Tensor, Tensor) {
        extend::or_panic(unique_consecutive(self))
    }
}

/// How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest.
#[track_caller]
pub fn bincount_with(input: &Tensor, options: BincountOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        BincountOptions { weights, minlength }: BincountOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("bincount").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weights) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input), weights.as_ref()])?;
        call.traced(|| { rules::sets::bincount(input, weights.as_ref(), minlength) })
    }
    let call = Call::enter("bincount");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `bincount`.
#[derive(Clone, Debug)]
pub struct BincountOptions {
    pub(crate) weights: Option<Tensor>,
    pub(crate) minlength: i64,
}
impl Default for BincountOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BincountOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            weights: None,
            minlength: 0,
        }
    }
    /// Sets `weights`, which is `None` by default.
    #[must_use]
    pub fn weights(mut self, weights: impl OptionalTensor) -> Self {
        self.weights = weights.tensor();
        self
    }
    /// Sets `minlength`, which is `0` by default.
    #[must_use]
    pub fn minlength(mut self, minlength: impl Int) -> Self {
        self.minlength = minlength.int();
        self
    }
}

/// How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest.
///
/// `bincount_with` also takes `weights`, `minlength`.
#[track_caller]
pub fn bincount(input: &Tensor) -> Result<Tensor> {
    bincount_with(input, BincountOptions::new())
}

impl Tensor {
    /// How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest.
    #[must_use]
    #[track_caller]
    pub fn bincount_with(&self, options: BincountOptions) -> Tensor {
        extend::or_panic(bincount_with(self, options))
    }
    /// How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest.
    ///
    /// `bincount_with` also takes `weights`, `minlength`.
    #[must_use]
    #[track_caller]
    pub fn bincount(&self) -> Tensor {
        extend::or_panic(bincount(self))
    }
}

/// The counts in `bins` equal intervals from `min` to `max`. If those are equal, it takes the extremes of `input`.
#[track_caller]
pub fn histc(input: &Tensor, bins: impl Int, min: f64, max: f64) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        bins: i64,
        min: f64,
        max: f64,
    ) -> Result<Tensor> {
        let _span = trace_span!("histc").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let result = call.untraced(|| { rules::sets::histc(input, bins, min, max) })?;
        Ok(result)
    }
    let call = Call::enter("histc");
    call.finish(forward(&call, input, bins.int(), min, max))
}

impl Tensor {
    /// The counts in `bins` equal intervals from `min` to `max`. If those are equal, it takes the extremes of `input`.
    #[must_use]
    #[track_caller]
    pub fn histc(&self, bins: impl Int, min: f64, max: f64) -> Tensor {
        extend::or_panic(histc(self, bins, min, max))
    }
}

/// For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted.
#[track_caller]
pub fn searchsorted_with(
    sorted_sequence: &Tensor,
    input: impl Operand,
    options: SearchsortedOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        sorted_sequence: &Tensor,
        input: Argument,
        SearchsortedOptions { right, out_int32, sorter }: SearchsortedOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("searchsorted").entered();
        if extend::complex::is_in(&sorted_sequence) || extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        if let Some(sorter) = &sorter {
            call.check_index("sorter", sorter)?;
        }
        call.check_devices(&[Some(sorted_sequence), sorter.as_ref()])?;
        let result = call
            .untraced(|| {
                rules::sets::searchsorted(
                    sorted_sequence,
                    &input,
                    right,
                    out_int32,
                    sorter.as_ref(),
                )
            })?;
        Ok(result)
    }
    let call = Call::enter("searchsorted");
    call.finish(forward(&call, sorted_sequence, input.argument(), options))
}

/// The rare parameters of `searchsorted`.
#[derive(Clone, Debug)]
pub struct SearchsortedOptions {
    pub(crate) right: bool,
    pub(crate) out_int32: bool,
    pub(crate) sorter: Option<Tensor>,
}
impl Default for SearchsortedOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl SearchsortedOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            right: false,
            out_int32: false,
            sorter: None,
        }
    }
    /// Sets `right`, which is `false` by default.
    #[must_use]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
    /// Sets `out_int32`, which is `false` by default.
    #[must_use]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }
    /// Sets `sorter`, which is `None` by default.
    #[must_use]
    pub fn sorter(mut self, sorter: impl OptionalTensor) -> Self {
        self.sorter = sorter.tensor();
        self
    }
}

/// For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted.
///
/// `searchsorted_with` also takes `right`, `out_int32`, `sorter`.
#[track_caller]
pub fn searchsorted(sorted_sequence: &Tensor, input: impl Operand) -> Result<Tensor> {
    searchsorted_with(sorted_sequence, input, SearchsortedOptions::new())
}

/// For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted.
///
/// This form sets `right`.
#[track_caller]
pub fn searchsorted_right(
    sorted_sequence: &Tensor,
    input: impl Operand,
) -> Result<Tensor> {
    searchsorted_with(sorted_sequence, input, SearchsortedOptions::new().right(true))
}

impl Tensor {
    /// For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted.
    #[must_use]
    #[track_caller]
    pub fn searchsorted_with(
        &self,
        input: impl Operand,
        options: SearchsortedOptions,
    ) -> Tensor {
        extend::or_panic(searchsorted_with(self, input, options))
    }
    /// For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted.
    ///
    /// `searchsorted_with` also takes `right`, `out_int32`, `sorter`.
    #[must_use]
    #[track_caller]
    pub fn searchsorted(&self, input: impl Operand) -> Tensor {
        extend::or_panic(searchsorted(self, input))
    }
    /// For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted.
    ///
    /// This form sets `right`.
    #[must_use]
    #[track_caller]
    pub fn searchsorted_right(&self, input: impl Operand) -> Tensor {
        extend::or_panic(searchsorted_right(self, input))
    }
}

/// `searchsorted` of `input` in the vector `boundaries`.
#[track_caller]
pub fn bucketize_with(
    input: impl Operand,
    boundaries: &Tensor,
    options: BucketizeOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        boundaries: &Tensor,
        BucketizeOptions { right, out_int32 }: BucketizeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("bucketize").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&boundaries) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(boundaries)])?;
        let result = call
            .untraced(|| {
                searchsorted_with(
                    boundaries,
                    &input,
                    SearchsortedOptions::new().right(right).out_int32(out_int32),
                )
            })?;
        Ok(result)
    }
    let call = Call::enter("bucketize");
    call.finish(forward(&call, input.argument(), boundaries, options))
}

/// The rare parameters of `bucketize`.
#[derive(Clone, Debug)]
pub struct BucketizeOptions {
    pub(crate) right: bool,
    pub(crate) out_int32: bool,
}
impl Default for BucketizeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BucketizeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            right: false,
            out_int32: false,
        }
    }
    /// Sets `right`, which is `false` by default.
    #[must_use]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
    /// Sets `out_int32`, which is `false` by default.
    #[must_use]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }
}

/// `searchsorted` of `input` in the vector `boundaries`.
///
/// `bucketize_with` also takes `right`, `out_int32`.
#[track_caller]
pub fn bucketize(input: impl Operand, boundaries: &Tensor) -> Result<Tensor> {
    bucketize_with(input, boundaries, BucketizeOptions::new())
}

/// `searchsorted` of `input` in the vector `boundaries`.
///
/// This form sets `right`.
#[track_caller]
pub fn bucketize_right(input: impl Operand, boundaries: &Tensor) -> Result<Tensor> {
    bucketize_with(input, boundaries, BucketizeOptions::new().right(true))
}

impl Tensor {
    /// `searchsorted` of `input` in the vector `boundaries`.
    #[must_use]
    #[track_caller]
    pub fn bucketize_with(
        &self,
        boundaries: &Tensor,
        options: BucketizeOptions,
    ) -> Tensor {
        extend::or_panic(bucketize_with(self, boundaries, options))
    }
    /// `searchsorted` of `input` in the vector `boundaries`.
    ///
    /// `bucketize_with` also takes `right`, `out_int32`.
    #[must_use]
    #[track_caller]
    pub fn bucketize(&self, boundaries: &Tensor) -> Tensor {
        extend::or_panic(bucketize(self, boundaries))
    }
    /// `searchsorted` of `input` in the vector `boundaries`.
    ///
    /// This form sets `right`.
    #[must_use]
    #[track_caller]
    pub fn bucketize_right(&self, boundaries: &Tensor) -> Tensor {
        extend::or_panic(bucketize_right(self, boundaries))
    }
}

/// Whether each element is one of `test_elements`, or with `invert` none.
#[track_caller]
pub fn isin_with(
    elements: &Tensor,
    test_elements: &Tensor,
    options: IsinOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        elements: &Tensor,
        test_elements: &Tensor,
        IsinOptions { invert }: IsinOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("isin").entered();
        if extend::complex::is_in(&elements) || extend::complex::is_in(&test_elements) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(elements), Some(test_elements)])?;
        let result = call
            .untraced(|| { rules::sets::isin(elements, test_elements, invert) })?;
        Ok(result)
    }
    let call = Call::enter("isin");
    call.finish(forward(&call, elements, test_elements, options))
}

/// The rare parameters of `isin`.
#[derive(Clone, Debug)]
pub struct IsinOptions {
    pub(crate) invert: bool,
}
impl Default for IsinOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IsinOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { invert: false }
    }
    /// Sets `invert`, which is `false` by default.
    #[must_use]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// Whether each element is one of `test_elements`, or with `invert` none.
///
/// `isin_with` also takes `invert`.
#[track_caller]
pub fn isin(elements: &Tensor, test_elements: &Tensor) -> Result<Tensor> {
    isin_with(elements, test_elements, IsinOptions::new())
}

/// Whether each element is one of `test_elements`, or with `invert` none.
///
/// This form sets `invert`.
#[track_caller]
pub fn isin_invert(elements: &Tensor, test_elements: &Tensor) -> Result<Tensor> {
    isin_with(elements, test_elements, IsinOptions::new().invert(true))
}

impl Tensor {
    /// Whether each element is one of `test_elements`, or with `invert` none.
    #[must_use]
    #[track_caller]
    pub fn isin_with(&self, test_elements: &Tensor, options: IsinOptions) -> Tensor {
        extend::or_panic(isin_with(self, test_elements, options))
    }
    /// Whether each element is one of `test_elements`, or with `invert` none.
    ///
    /// `isin_with` also takes `invert`.
    #[must_use]
    #[track_caller]
    pub fn isin(&self, test_elements: &Tensor) -> Tensor {
        extend::or_panic(isin(self, test_elements))
    }
    /// Whether each element is one of `test_elements`, or with `invert` none.
    ///
    /// This form sets `invert`.
    #[must_use]
    #[track_caller]
    pub fn isin_invert(&self, test_elements: &Tensor) -> Tensor {
        extend::or_panic(isin_invert(self, test_elements))
    }
}

// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

import * as ops from "./ops.js";
import type { DType, Generator, Ints, Tensor } from "./tensor.js";

export interface Methods {
  /** Whether each element of `input` equals that of `other`. */
  eq(other: Tensor | number | boolean): Tensor;
  /** Whether each element of `input` differs from that of `other`. */
  ne(other: Tensor | number | boolean): Tensor;
  /** Whether each element of `input` is less than that of `other`. */
  lt(other: Tensor | number | boolean): Tensor;
  /** Whether each element of `input` is at most that of `other`. */
  le(other: Tensor | number | boolean): Tensor;
  /** Whether each element of `input` is greater than that of `other`. */
  gt(other: Tensor | number | boolean): Tensor;
  /** Whether each element of `input` is at least that of `other`. */
  ge(other: Tensor | number | boolean): Tensor;
  /** Whether each element is NaN. */
  isnan(): Tensor;
  /** Whether each element is zero. */
  logicalNot(): Tensor;
  /** `logical_not`, in place. */
  logicalNot_(): Tensor;
  /** Whether both elements are other than zero. */
  logicalAnd(other: Tensor | number | boolean): Tensor;
  /** `logical_and`, in place. */
  logicalAnd_(other: Tensor | number | boolean): Tensor;
  /** Whether either element is other than zero. */
  logicalOr(other: Tensor | number | boolean): Tensor;
  /** `logical_or`, in place. */
  logicalOr_(other: Tensor | number | boolean): Tensor;
  /** `input` where `condition` holds, and `other` elsewhere. */
  where(condition: Tensor, other: Tensor | number | boolean): Tensor;
  /** `where`, in place. */
  where_(condition: Tensor, other: Tensor | number | boolean): Tensor;
  /** Whether each element is infinite. */
  isinf(): Tensor;
  /** Whether each element is neither infinite nor NaN. */
  isfinite(): Tensor;
  /** Whether exactly one of the two elements is other than zero. */
  logicalXor(other: Tensor | number | boolean): Tensor;
  /** `logical_xor`, in place. */
  logicalXor_(other: Tensor | number | boolean): Tensor;
  /** Each integer or `bool` with its bits inverted. */
  bitwiseNot(): Tensor;
  /** `bitwise_not`, in place. */
  bitwiseNot_(): Tensor;
  /** The bits that are set in both of each pair of integers or bools. */
  bitwiseAnd(other: Tensor | number | boolean): Tensor;
  /** `bitwise_and`, in place. */
  bitwiseAnd_(other: Tensor | number | boolean): Tensor;
  /** The bits that are set in either of each pair of integers or bools. */
  bitwiseOr(other: Tensor | number | boolean): Tensor;
  /** `bitwise_or`, in place. */
  bitwiseOr_(other: Tensor | number | boolean): Tensor;
  /** The bits that are set in exactly one of each pair of integers or bools. */
  bitwiseXor(other: Tensor | number | boolean): Tensor;
  /** `bitwise_xor`, in place. */
  bitwiseXor_(other: Tensor | number | boolean): Tensor;
  /** Whether each element is plus infinity. */
  isposinf(): Tensor;
  /** Whether each element is minus infinity. */
  isneginf(): Tensor;
  /** Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`. */
  isclose(other: Tensor, options?: { rtol?: number | null; atol?: number | null; equalNan?: boolean | null }): Tensor;
  /** Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`. */
  allclose(other: Tensor, options?: { rtol?: number | null; atol?: number | null; equalNan?: boolean | null }): Tensor;
  /** Whether two tensors have the same shape and elements. Rust's `==` reads that as a `bool`. */
  equal(other: Tensor): Tensor;
  /** Each integer times 2 to the power of `other`. A negative count shifts out every bit. */
  bitwiseLeftShift(other: Tensor | number | boolean): Tensor;
  /** `bitwise_left_shift`, in place. */
  bitwiseLeftShift_(other: Tensor | number | boolean): Tensor;
  /** Each integer divided, and rounded down, by 2 to the power of `other`. A negative count shifts out every bit. */
  bitwiseRightShift(other: Tensor | number | boolean): Tensor;
  /** `bitwise_right_shift`, in place. */
  bitwiseRightShift_(other: Tensor | number | boolean): Tensor;
  /** The sum of each pair of elements. */
  add(other: Tensor | number | boolean): Tensor;
  /** `add`, in place. */
  add_(other: Tensor | number | boolean): Tensor;
  /** The difference of each pair of elements. */
  sub(other: Tensor | number | boolean): Tensor;
  /** `sub`, in place. */
  sub_(other: Tensor | number | boolean): Tensor;
  /** The product of each pair of elements. */
  mul(other: Tensor | number | boolean): Tensor;
  /** `mul`, in place. */
  mul_(other: Tensor | number | boolean): Tensor;
  /** The quotient of each pair of elements. Integers give a float. */
  div(other: Tensor | number | boolean): Tensor;
  /** `div`, in place. */
  div_(other: Tensor | number | boolean): Tensor;
  /** Each element with its sign changed. */
  neg(): Tensor;
  /** `neg`, in place. */
  neg_(): Tensor;
  /** -1, 0 or 1, by the sign of each element. NaN gives 0. */
  sign(): Tensor;
  /** `sign`, in place. */
  sign_(): Tensor;
  /** The magnitude of each element. */
  abs(): Tensor;
  /** `abs`, in place. */
  abs_(): Tensor;
  /** The square of each element. Bools give `i64`. */
  square(): Tensor;
  /** `square`, in place. */
  square_(): Tensor;
  /** One over each element. */
  reciprocal(): Tensor;
  /** `reciprocal`, in place. */
  reciprocal_(): Tensor;
  /** The greater of each pair, or NaN if either is. A tie splits the gradient evenly. */
  maximum(other: Tensor | number | boolean): Tensor;
  /** `maximum`, in place. */
  maximum_(other: Tensor | number | boolean): Tensor;
  /** The lesser of each pair, or NaN if either is. A tie splits the gradient evenly. */
  minimum(other: Tensor | number | boolean): Tensor;
  /** `minimum`, in place. */
  minimum_(other: Tensor | number | boolean): Tensor;
  /** The point `weight` of the way from `input` to `end`. */
  lerp(end: Tensor | number | boolean, weight: Tensor | number | boolean): Tensor;
  /** `lerp`, in place. */
  lerp_(end: Tensor | number | boolean, weight: Tensor | number | boolean): Tensor;
  /** Whether the sign bit of each element is set, as it is in a negative zero. */
  signbit(): Tensor;
  /** The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too. */
  copysign(other: Tensor | number | boolean): Tensor;
  /** `copysign`, in place. */
  copysign_(other: Tensor | number | boolean): Tensor;
  /** `input + alpha * other`. */
  addScaled(other: Tensor | number | boolean, alpha: number | boolean): Tensor;
  /** `add_scaled`, in place. */
  addScaled_(other: Tensor | number | boolean, alpha: number | boolean): Tensor;
  /** `input - alpha * other`. */
  subScaled(other: Tensor | number | boolean, alpha: number | boolean): Tensor;
  /** `sub_scaled`, in place. */
  subScaled_(other: Tensor | number | boolean, alpha: number | boolean): Tensor;
  /** `input + value * tensor1 * tensor2`. */
  addcmul(tensor1: Tensor | number | boolean, tensor2: Tensor | number | boolean, options?: { value?: number | boolean | null }): Tensor;
  /** `addcmul`, in place. */
  addcmul_(tensor1: Tensor | number | boolean, tensor2: Tensor | number | boolean, options?: { value?: number | boolean | null }): Tensor;
  /** `input + value * tensor1 / tensor2`. */
  addcdiv(tensor1: Tensor | number | boolean, tensor2: Tensor | number | boolean, options?: { value?: number | boolean | null }): Tensor;
  /** `addcdiv`, in place. */
  addcdiv_(tensor1: Tensor | number | boolean, tensor2: Tensor | number | boolean, options?: { value?: number | boolean | null }): Tensor;
  /** The greater of each pair, or the one that is not NaN. */
  fmax(other: Tensor | number | boolean): Tensor;
  /** The lesser of each pair, or the one that is not NaN. */
  fmin(other: Tensor | number | boolean): Tensor;
  /** 0 where `input` is negative, `values` where it is 0, and 1 elsewhere. */
  heaviside(values: Tensor | number | boolean): Tensor;
  /** The square root of each element. */
  sqrt(): Tensor;
  /** `sqrt`, in place. */
  sqrt_(): Tensor;
  /** One over the square root of each element. */
  rsqrt(): Tensor;
  /** `rsqrt`, in place. */
  rsqrt_(): Tensor;
  /** `e` to the power of each element. */
  exp(): Tensor;
  /** `exp`, in place. */
  exp_(): Tensor;
  /** `exp(input) - 1`, accurate near 0. */
  expm1(): Tensor;
  /** `expm1`, in place. */
  expm1_(): Tensor;
  /** The natural logarithm of each element. */
  log(): Tensor;
  /** `log`, in place. */
  log_(): Tensor;
  /** `log(1 + input)`, accurate near 0. */
  log1p(): Tensor;
  /** `log1p`, in place. */
  log1p_(): Tensor;
  /** The sine of each element. */
  sin(): Tensor;
  /** `sin`, in place. */
  sin_(): Tensor;
  /** The cosine of each element. */
  cos(): Tensor;
  /** `cos`, in place. */
  cos_(): Tensor;
  /** The hyperbolic tangent of each element. */
  tanh(): Tensor;
  /** `tanh`, in place. */
  tanh_(): Tensor;
  /** The error function of each element. */
  erf(): Tensor;
  /** `erf`, in place. */
  erf_(): Tensor;
  /** Each element rounded down. Integers stay as they are. */
  floor(): Tensor;
  /** `floor`, in place. */
  floor_(): Tensor;
  /** Each element rounded up. */
  ceil(): Tensor;
  /** `ceil`, in place. */
  ceil_(): Tensor;
  /** Each element rounded towards zero. */
  trunc(): Tensor;
  /** `trunc`, in place. */
  trunc_(): Tensor;
  /** Each element rounded to the nearest whole number, and a tie to the even one. */
  round(): Tensor;
  /** `round`, in place. */
  round_(): Tensor;
  /** What `trunc` takes from each element. */
  frac(): Tensor;
  /** `frac`, in place. */
  frac_(): Tensor;
  /** The remainder of each division, with the sign of `input`. An integer divisor of 0 is an error. */
  fmod(other: Tensor | number | boolean): Tensor;
  /** `fmod`, in place. */
  fmod_(other: Tensor | number | boolean): Tensor;
  /** The remainder of each division, with the sign of `other`. An integer divisor of 0 is an error. */
  remainder(other: Tensor | number | boolean): Tensor;
  /** `remainder`, in place. */
  remainder_(other: Tensor | number | boolean): Tensor;
  /** Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error. */
  floorDivide(other: Tensor | number | boolean): Tensor;
  /** `floor_divide`, in place. */
  floorDivide_(other: Tensor | number | boolean): Tensor;
  /** Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound that is a number the gradient is 0, and with one that is a tensor it is split evenly. */
  clamp(min?: Tensor | number | boolean | null, max?: Tensor | number | boolean | null): Tensor;
  /** `clamp`, in place. */
  clamp_(min?: Tensor | number | boolean | null, max?: Tensor | number | boolean | null): Tensor;
  /** Replaces NaN and the infinities, those by default with the extremes of the type. */
  nanToNum(options?: { nan?: number | null; posinf?: number | null; neginf?: number | null }): Tensor;
  /** `clamp` with only a lower bound. */
  clampMin(min: Tensor | number | boolean): Tensor;
  /** `clamp_min`, in place. */
  clampMin_(min: Tensor | number | boolean): Tensor;
  /** `clamp` with only an upper bound. */
  clampMax(max: Tensor | number | boolean): Tensor;
  /** `clamp_max`, in place. */
  clampMax_(max: Tensor | number | boolean): Tensor;
  /** Each quotient, rounded towards zero. An integer divisor of 0 is an error. */
  truncDivide(other: Tensor | number | boolean): Tensor;
  /** Each element rounded to so many `decimals`, which may be negative. */
  roundTo(decimals: number): Tensor;
  /** Each element to the power `exponent`. The numbers 1 to 4, -1, -2 and ±0.5 cost only products, quotients and roots. Integers give integers, and refuse a negative number as the exponent. */
  pow(exponent: Tensor | number | boolean): Tensor;
  /** `pow`, in place. */
  pow_(exponent: Tensor | number | boolean): Tensor;
  /** 2 to the power of each element. */
  exp2(): Tensor;
  /** `exp2`, in place. */
  exp2_(): Tensor;
  /** The logarithm to base 2 of each element, exact at powers of 2. */
  log2(): Tensor;
  /** `log2`, in place. */
  log2_(): Tensor;
  /** The logarithm to base 10 of each element, exact at powers of 10. */
  log10(): Tensor;
  /** `log10`, in place. */
  log10_(): Tensor;
  /** `sqrt(input² + other²)`, without overflow or underflow on the way. */
  hypot(other: Tensor | number | boolean): Tensor;
  /** `hypot`, in place. */
  hypot_(other: Tensor | number | boolean): Tensor;
  /** `log(exp(input) + exp(other))`, without overflow. */
  logaddexp(other: Tensor | number | boolean): Tensor;
  /** `logaddexp`, in place. */
  logaddexp_(other: Tensor | number | boolean): Tensor;
  /** `input * log(other)`, but 0 where `input` is 0 and `other` is not NaN. */
  xlogy(other: Tensor | number | boolean): Tensor;
  /** `xlogy`, in place. */
  xlogy_(other: Tensor | number | boolean): Tensor;
  /** `log2(2^input + 2^other)`, without overflow. */
  logaddexp2(other: Tensor): Tensor;
  /** `input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN. */
  xlog1py(other: Tensor | number | boolean): Tensor;
  /** The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1. */
  logit(options?: { eps?: number | null }): Tensor;
  /** `-input * log(input)`, which is 0 at 0 and minus infinity below. */
  entr(): Tensor;
  /** The tangent of each element. */
  tan(): Tensor;
  /** `tan`, in place. */
  tan_(): Tensor;
  /** The inverse tangent of each element, from -π/2 to π/2. */
  atan(): Tensor;
  /** `atan`, in place. */
  atan_(): Tensor;
  /** The angle of the point `(other, input)`, from -π to π. The gradient at the origin is 0. */
  atan2(other: Tensor | number | boolean): Tensor;
  /** `atan2`, in place. */
  atan2_(other: Tensor | number | boolean): Tensor;
  /** The inverse sine of each element, from -π/2 to π/2. */
  asin(): Tensor;
  /** `asin`, in place. */
  asin_(): Tensor;
  /** The inverse cosine of each element, from 0 to π. */
  acos(): Tensor;
  /** `acos`, in place. */
  acos_(): Tensor;
  /** The hyperbolic sine of each element. */
  sinh(): Tensor;
  /** `sinh`, in place. */
  sinh_(): Tensor;
  /** The hyperbolic cosine of each element. */
  cosh(): Tensor;
  /** `cosh`, in place. */
  cosh_(): Tensor;
  /** The inverse hyperbolic sine of each element. */
  asinh(): Tensor;
  /** `asinh`, in place. */
  asinh_(): Tensor;
  /** The inverse hyperbolic cosine of each element. */
  acosh(): Tensor;
  /** `acosh`, in place. */
  acosh_(): Tensor;
  /** The inverse hyperbolic tangent of each element. */
  atanh(): Tensor;
  /** `atanh`, in place. */
  atanh_(): Tensor;
  /** Each angle in degrees, in radians. */
  deg2rad(): Tensor;
  /** Each angle in radians, in degrees. */
  rad2deg(): Tensor;
  /** `sin(π·input) / (π·input)`, which is 1 at 0. */
  sinc(): Tensor;
  /** `1 - erf(input)`, accurate where that is tiny. */
  erfc(): Tensor;
  /** `erfc`, in place. */
  erfc_(): Tensor;
  /** The inverse of the error function. */
  erfinv(): Tensor;
  /** `erfinv`, in place. */
  erfinv_(): Tensor;
  /** The logarithm of the magnitude of the gamma function. */
  lgamma(): Tensor;
  /** `lgamma`, in place. */
  lgamma_(): Tensor;
  /** The derivative of `lgamma`. */
  digamma(): Tensor;
  /** `digamma`, in place. */
  digamma_(): Tensor;
  /** The derivative of `digamma` of the order `n`, from 0 to 20. */
  polygamma(n: number): Tensor;
  /** The logarithm of the multivariate gamma function in `p` dimensions. */
  mvlgamma(p: number): Tensor;
  /** `exp(input²) * erfc(input)`, without overflow. */
  erfcx(): Tensor;
  /** The distribution function of the standard normal distribution. */
  ndtr(): Tensor;
  /** The logarithm of `ndtr`, without underflow. */
  logNdtr(): Tensor;
  /** `max(input, 0)`. The gradient at 0 is 0. */
  relu(): Tensor;
  /** `relu`, in place. */
  relu_(): Tensor;
  /** The logistic function, `1 / (1 + exp(-input))`. */
  sigmoid(): Tensor;
  /** `sigmoid`, in place. */
  sigmoid_(): Tensor;
  /** `input * sigmoid(input)`. */
  silu(): Tensor;
  /** `silu`, in place. */
  silu_(): Tensor;
  /** `log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`. */
  softplus(options?: { beta?: number | null; threshold?: number | null }): Tensor;
  /** `softplus`, in place. */
  softplus_(options?: { beta?: number | null; threshold?: number | null }): Tensor;
  /** `input` times the standard normal distribution function of `input`. */
  gelu(options?: { approximate?: "none" | "tanh" | null }): Tensor;
  /** Each element clamped from 0 to 6. The gradient at those is 0. */
  relu6(): Tensor;
  /** `relu6`, in place. */
  relu6_(): Tensor;
  /** Each element clamped from `min_val` to `max_val`. The gradient at those is 0. */
  hardtanh(options?: { minVal?: number | null; maxVal?: number | null }): Tensor;
  /** `relu6(input + 3) / 6`. */
  hardsigmoid(): Tensor;
  /** `hardsigmoid`, in place. */
  hardsigmoid_(): Tensor;
  /** `input * hardsigmoid(input)`. */
  hardswish(): Tensor;
  /** `hardswish`, in place. */
  hardswish_(): Tensor;
  /** `input`, times `negative_slope` where it is not positive. */
  leakyRelu(negativeSlope?: number | null): Tensor;
  /** `leaky_relu`, in place. */
  leakyRelu_(negativeSlope?: number | null): Tensor;
  /** `leaky_relu` with a learned slope: one in all, or one for each channel, which is dimension 1. */
  prelu(weight: Tensor): Tensor;
  /** `input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere. */
  elu(options?: { alpha?: number | null }): Tensor;
  /** `elu`, in place. */
  elu_(options?: { alpha?: number | null }): Tensor;
  /** `elu` with the scale and the `alpha` that keep the mean at 0 and the variance at 1. */
  selu(): Tensor;
  /** `selu`, in place. */
  selu_(): Tensor;
  /** `input / (1 + abs(input))`. */
  softsign(): Tensor;
  /** `softsign`, in place. */
  softsign_(): Tensor;
  /** The logarithm of `sigmoid`, without overflow. */
  logsigmoid(): Tensor;
  /** `logsigmoid`, in place. */
  logsigmoid_(): Tensor;
  /** `input * tanh(softplus(input))`. */
  mish(): Tensor;
  /** `mish`, in place. */
  mish_(): Tensor;
  /** The first half of `input` along `dim`, times the `sigmoid` of the second. */
  glu(dim?: number | null): Tensor;
  /** Periodic activation for audio: `input + sin²(a·input)·inv_b`. */
  snake(a: Tensor | number | boolean, invB: Tensor | number | boolean): Tensor;
  /** `snake`, in place. */
  snake_(a: Tensor | number | boolean, invB: Tensor | number | boolean): Tensor;
  /** `input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere. */
  celu(options?: { alpha?: number | null }): Tensor;
  /** Each element moved `lambd` towards 0, and no further. */
  softshrink(lambd?: number | null): Tensor;
  /** `input`, with 0 where it is within `lambd` of that. */
  hardshrink(lambd?: number | null): Tensor;
  /** `input - tanh(input)`. */
  tanhshrink(): Tensor;
  /** `input`, with `value` where it is at most `threshold`. */
  threshold(threshold: number | boolean, value: number | boolean): Tensor;
  /** `leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean. */
  rrelu(options?: { lower?: number | null; upper?: number | null; training?: boolean | null; generator?: Generator | null }): Tensor;
  /** `softmax` of `-input`. */
  softmin(dim: number): Tensor;
  /** `value` in the shape of `input`, and by default with its type and device. */
  fullLike(value: number | boolean, options?: { dtype?: DType | null; device?: string | null }): Tensor;
  /** Zeros in the shape of `input`, and by default with its type and device. */
  zerosLike(options?: { dtype?: DType | null; device?: string | null }): Tensor;
  /** Ones in the shape of `input`, and by default with its type and device. */
  onesLike(options?: { dtype?: DType | null; device?: string | null }): Tensor;
  /** The same elements in storage of their own. `clone()` gives another handle to one tensor instead. */
  clone(): Tensor;
  /** `input` itself if it is row-major, and a row-major copy otherwise. */
  contiguous(): Tensor;
  /** The elements in another type, or `input` itself if it has that type. */
  cast(dtype: DType): Tensor;
  /** The elements on a device, or `input` itself if it is there. Moving them is a read. */
  toDevice(device: string): Tensor;
  /** Zeros in the shape `size`, and by default with the type and device of `input`. */
  newZeros(size: Ints, options?: { dtype?: DType | null; device?: string | null }): Tensor;
  /** Ones in the shape `size`, and by default with the type and device of `input`. */
  newOnes(size: Ints, options?: { dtype?: DType | null; device?: string | null }): Tensor;
  /** `fill_value` in the shape `size`, and by default with the type and device of `input`. */
  newFull(size: Ints, fillValue: number | boolean, options?: { dtype?: DType | null; device?: string | null }): Tensor;
  /** `cast` to the type of `other`. */
  typeAs(other: Tensor): Tensor;
  /** `rand` in the shape of `input`, and by default with its type and device. */
  randLike(options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }): Tensor;
  /** `randn` in the shape of `input`, and by default with its type and device. */
  randnLike(options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }): Tensor;
  /** `randint` in the shape of `input`, and by default with its type and device. */
  randintLike(low: number, high: number, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }): Tensor;
  /** Fills `input` with `uniform` numbers. */
  uniform_(low?: number | null, high?: number | null, options?: { generator?: Generator | null }): Tensor;
  /** Fills `input` with `normal` numbers. */
  normal_(mean?: number | null, std?: number | null, options?: { generator?: Generator | null }): Tensor;
  /** 1 with the probability that each element gives, and otherwise 0. */
  bernoulli(options?: { generator?: Generator | null }): Tensor;
  /** `num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability in proportion to its element. Without `replacement`, a row's positions all differ. */
  multinomial(numSamples: number, options?: { replacement?: boolean | null; generator?: Generator | null }): Tensor;
  /** While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`. So it hides no NaN or infinity. */
  dropout(p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }): Tensor;
  /** Normal numbers with a mean and a standard deviation for each element. They have no gradient. */
  normalAround(std: Tensor | number | boolean, options?: { generator?: Generator | null }): Tensor;
  /** Fills `input` with numbers from the exponential distribution of this rate. */
  exponential_(lambd?: number | null, options?: { generator?: Generator | null }): Tensor;
  /** Fills `input` with 1 with the probability `p`, and otherwise with 0. */
  bernoulli_(p?: number | null, options?: { generator?: Generator | null }): Tensor;
  /** `dropout` of whole channels of `[batch, channels, length]`. */
  dropout1d(p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }): Tensor;
  /** `dropout` of whole channels of `[batch, channels, height, width]`. */
  dropout2d(p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }): Tensor;
  /** `dropout` of whole channels of `[batch, channels, depth, height, width]`. */
  dropout3d(p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }): Tensor;
  /** The dropout that keeps the mean at 0 and the variance at 1, for `selu`. */
  alphaDropout(p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }): Tensor;
  /** `alpha_dropout` of whole channels of `[batch, channels, …]`. */
  featureAlphaDropout(p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }): Tensor;
  /** A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one. */
  gumbelSoftmax(tau?: number | null, options?: { hard?: boolean | null; dim?: number | null; generator?: Generator | null }): Tensor;
  /** The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`. */
  rotaryTables(dim: number, options?: { base?: number | null }): { cos: Tensor; sin: Tensor };
  /** Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are. */
  rotaryEmbedding(cos: Tensor, sin: Tensor, options?: { interleaved?: boolean | null }): Tensor;
  /** SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`, `alpha` and `beta` are given as their logarithms. */
  snakeBeta(alpha: Tensor, beta: Tensor, options?: { logScale?: boolean | null }): Tensor;
  /** The elements in another shape, where one size may be -1. A view unless the strides forbid it. */
  reshape(shape: Ints): Tensor;
  /** Like `reshape`, but refuses where that would copy. */
  view(shape: Ints): Tensor;
  /** Drops those of the dimensions `dim` whose size is 1. */
  squeeze(dim?: Ints | null): Tensor;
  /** Inserts a dimension of size 1 at `dim`. */
  unsqueeze(dim: number): Tensor;
  /** Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it. */
  flatten(startDim?: number | null, endDim?: number | null): Tensor;
  /** Splits `dim` into dimensions of `sizes`, one of which may be -1. */
  unflatten(dim: number, sizes: Ints): Tensor;
  /** Swaps two dimensions. */
  transpose(dim0: number, dim1: number): Tensor;
  /** The transpose of a matrix. A vector or a number stays as it is. */
  t(): Tensor;
  /** Dimension `i` of the result is dimension `dims[i]` of `input`. */
  permute(dims: Ints): Tensor;
  /** Moves the dimensions `source` to `destination`. The others keep their order. */
  movedim(source: Ints, destination: Ints): Tensor;
  /** Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size. */
  expand(size: Ints): Tensor;
  /** `length` elements of `dim`, from `start`. */
  narrow(dim: number, start: number, length: number): Tensor;
  /** The part at `index` of `dim`, without that dimension. */
  select(dim: number, index: number): Tensor;
  /** The elements of `dim` that Python's `start:end:step` picks. The step must be positive. */
  slice(dim?: number | null, start?: number | null, end?: number | null, step?: number | null): Tensor;
  /** The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension. */
  diagonal(options?: { offset?: number | null; dim1?: number | null; dim2?: number | null }): Tensor;
  /** Windows of `size` along `dimension`, `step` apart. A new last dimension runs along each. */
  unfold(dimension: number, size: number, step: number): Tensor;
  /** Views of consecutive parts of `dim`: of one size, the last perhaps smaller, or of listed sizes. */
  split(splitSize: Ints, dim?: number | null): Tensor[];
  /** Views of consecutive parts of `dim`, whose sizes add up to its own. */
  splitWithSizes(splitSizes: Ints, dim?: number | null): Tensor[];
  /** At most `chunks` views of equal parts of `dim`, the last perhaps smaller. */
  chunk(chunks: number, dim?: number | null): Tensor[];
  /** A view for each index of `dim`, without that dimension. */
  unbind(dim?: number | null): Tensor[];
  /** The same storage with no history, so that no gradient passes through it. */
  detach(): Tensor;
  /** `expand` to the shape of `other`. */
  expandAs(other: Tensor): Tensor;
  /** `reshape` to the shape of `other`. */
  reshapeAs(other: Tensor): Tensor;
  /** `view` to the shape of `other`. */
  viewAs(other: Tensor): Tensor;
  /** Views of `dim` in so many nearly equal parts, or cut at the listed positions. */
  tensorSplit(sections: Ints, dim?: number | null): Tensor[];
  /** `reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins. */
  reshape2(shape: Ints, options?: { shapeTensor?: Tensor | null }): { out: Tensor; xshape: Tensor };
  /** Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat. */
  squeeze2(axes: Ints): { out: Tensor; xshape: Tensor };
  /** Inserts a dimension of size 1 at each of `axes`, one after another. */
  unsqueeze2(axes: Ints): { out: Tensor; xshape: Tensor };
  /** Merges the dimensions from `start_axis` to `stop_axis`. */
  flattenContiguousRange(startAxis: number, stopAxis: number): { out: Tensor; xshape: Tensor };
  /** Reverses the order along `dims`. */
  flip(dims: Ints): Tensor;
  /** Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor. */
  roll(shifts: Ints, dims?: Ints | null): Tensor;
  /** Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones. */
  repeat(repeats: Ints): Tensor;
  /** Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is one count, or a vector with a count for each part, which is read. */
  repeatInterleave(repeats: Tensor | number | boolean, dim?: number | null): Tensor;
  /** Each matrix with zeros above the diagonal that lies `diagonal` above the main one. */
  tril(diagonal?: number | null): Tensor;
  /** `tril`, in place. */
  tril_(diagonal?: number | null): Tensor;
  /** Each matrix with zeros below the diagonal that lies `diagonal` above the main one. */
  triu(diagonal?: number | null): Tensor;
  /** `triu`, in place. */
  triu_(diagonal?: number | null): Tensor;
  /** Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`. */
  diagEmbed(options?: { offset?: number | null; dim1?: number | null; dim2?: number | null }): Tensor;
  /** Adds elements around the last dimensions. `pad` has a count before and one after for each, starting with the last dimension, and a negative count crops. `value` is 0 by default. */
  pad(pad: Ints, options?: { mode?: "constant" | "reflect" | "replicate" | "circular" | null; value?: number | boolean | null }): Tensor;
  /** Turns `[.., channels × r², height, width]` into `[.., channels, height × r, width × r]`, where `r` is `upscale_factor`. */
  pixelShuffle(upscaleFactor: number): Tensor;
  /** `repeat`, where missing leading counts are 1. */
  tile(dims: Ints): Tensor;
  /** Turns the plane of two dimensions by `k` right angles, from the first towards the second. */
  rot90(k?: number | null, dims?: Ints | null): Tensor;
  /** A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal. */
  diag(diagonal?: number | null): Tensor;
  /** The inverse of `pixel_shuffle`. */
  pixelUnshuffle(downscaleFactor: number): Tensor;
  /** Interleaves `groups` groups of the channels of `[batch, channels, …]`. */
  channelShuffle(groups: number): Tensor;
  /** Overwrites `input` with `src`, which is broadcast and cast to fit. */
  copy_(src: Tensor | number | boolean): Tensor;
  /** Sets every element to `value`, a number or a tensor with no dimensions. */
  fill_(value: Tensor | number | boolean): Tensor;
  /** Sets every element to 0. */
  zero_(): Tensor;
  /** The elements of `input` that `index` picks along `dim`. The result has the shape of `index`. */
  gather(dim: number, index: Tensor): Tensor;
  /** `input`, with each element of `src` added along `dim` where `index` says. */
  scatterAdd(dim: number, index: Tensor, src: Tensor): Tensor;
  /** `scatter_add`, in place. */
  scatterAdd_(dim: number, index: Tensor, src: Tensor): Tensor;
  /** `input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins. */
  scatter(dim: number, index: Tensor, src: Tensor | number | boolean): Tensor;
  /** `scatter`, in place. */
  scatter_(dim: number, index: Tensor, src: Tensor | number | boolean): Tensor;
  /** The parts of `input` at each of `index`, a vector, along `dim`. */
  indexSelect(dim: number, index: Tensor): Tensor;
  /** The rows of `weight` that `input` names. The row `padding_idx` gets no gradient. */
  embedding(input: Tensor, options?: { paddingIdx?: number | null }): Tensor;
  /** `input`, with `value` where `mask` holds. */
  maskedFill(mask: Tensor, value: Tensor | number | boolean): Tensor;
  /** `masked_fill`, in place. */
  maskedFill_(mask: Tensor, value: Tensor | number | boolean): Tensor;
  /** The coordinates of the elements that are not zero, one a row. It reads `input`. */
  nonzero(): Tensor;
  /** `input`, with each part of `source` along `dim` added where `index`, a vector, says. */
  indexAdd(dim: number, index: Tensor, source: Tensor): Tensor;
  /** `index_add`, in place. */
  indexAdd_(dim: number, index: Tensor, source: Tensor): Tensor;
  /** A vector of the elements where `mask` holds. The two broadcast, and `mask` is read. */
  maskedSelect(mask: Tensor): Tensor;
  /** A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it reads the labels, and makes room for the greatest. */
  oneHot(numClasses?: number | null): Tensor;
  /** A vector for each dimension, of the coordinates that `nonzero` gives. */
  nonzeroColumns(): Tensor[];
  /** The elements of the flattened `input` at `index`, where a negative one counts from the end. */
  take(index: Tensor): Tensor;
  /** `gather`, where `input` and `indices` broadcast in the other dimensions. With no `dim` both are flattened. */
  takeAlongDim(indices: Tensor, dim?: number | null): Tensor;
  /** `input`, with each part of `source` along `dim` written where `index`, a vector, says. */
  indexCopy(dim: number, index: Tensor, source: Tensor): Tensor;
  /** `index_copy`, in place. */
  indexCopy_(dim: number, index: Tensor, source: Tensor): Tensor;
  /** `input`, with `value` in the parts along `dim` that `index`, a vector, names. */
  indexFill(dim: number, index: Tensor, value: Tensor | number | boolean): Tensor;
  /** `index_fill`, in place. */
  indexFill_(dim: number, index: Tensor, value: Tensor | number | boolean): Tensor;
  /** `input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions. */
  indexPut(indices: readonly Tensor[], values: Tensor, options?: { accumulate?: boolean | null }): Tensor;
  /** `index_put`, in place. */
  indexPut_(indices: readonly Tensor[], values: Tensor, options?: { accumulate?: boolean | null }): Tensor;
  /** `input`, with the first elements of `source`, in order, where `mask` holds. */
  maskedScatter(mask: Tensor, source: Tensor): Tensor;
  /** `masked_scatter`, in place. */
  maskedScatter_(mask: Tensor, source: Tensor): Tensor;
  /** `input`, with `src` in the place of its `select`. */
  selectScatter(src: Tensor, dim: number, index: number): Tensor;
  /** `input`, with `src` in the place of its `slice`. */
  sliceScatter(src: Tensor, dim?: number | null, start?: number | null, end?: number | null, step?: number | null): Tensor;
  /** `input`, with `src` in the place of its `diagonal`. */
  diagonalScatter(src: Tensor, options?: { offset?: number | null; dim1?: number | null; dim2?: number | null }): Tensor;
  /** `input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent. */
  scatterReduce(dim: number, index: Tensor, src: Tensor, reduce: "sum" | "prod" | "mean" | "amax" | "amin", options?: { includeSelf?: boolean | null }): Tensor;
  /** `scatter_reduce`, in place. */
  scatterReduce_(dim: number, index: Tensor, src: Tensor, reduce: "sum" | "prod" | "mean" | "amax" | "amin", options?: { includeSelf?: boolean | null }): Tensor;
  /** `scatter_reduce` of whole parts of `source`, by `index`, a vector. */
  indexReduce(dim: number, index: Tensor, source: Tensor, reduce: "sum" | "prod" | "mean" | "amax" | "amin", options?: { includeSelf?: boolean | null }): Tensor;
  /** Combines the rows of `weight` that each bag names. A bag is a row of a matrix `input`, or the part of a vector from one of `offsets` to the next. An empty bag gives zeros, and `padding_idx` is in no bag. */
  embeddingBag(input: Tensor, offsets?: Tensor | null, options?: { mode?: "sum" | "mean" | "max" | null; perSampleWeights?: Tensor | null; includeLastOffset?: boolean | null; paddingIdx?: number | null }): Tensor;
  /** The sum over `dim`. Integers and bools give `i64`. */
  sum(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** The mean over `dim`. */
  mean(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly. */
  amax(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** The least element over `dim`, or NaN if there is one. Ties share the gradient evenly. */
  amin(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** Where the first greatest element lies along `dim`, or with `None` in the flattened tensor. */
  argmax(dim?: number | null, options?: { keepdim?: boolean | null }): Tensor;
  /** Where the first least element lies along `dim`, or with `None` in the flattened tensor. */
  argmin(dim?: number | null, options?: { keepdim?: boolean | null }): Tensor;
  /** `log(sum(exp(input)))` over `dim`, without overflow. */
  logsumexp(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** `exp(input)`, scaled to sum to 1 along `dim`. */
  softmax(dim: number): Tensor;
  /** The logarithm of `softmax`, without overflow. */
  logSoftmax(dim: number): Tensor;
  /** Whether any element over `dim` is other than zero. */
  any(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** Whether every element over `dim` is other than zero. */
  all(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** The product over `dim`. Integers and bools give `i64`. */
  prod(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient. */
  maxDim(dim: number, options?: { keepdim?: boolean | null }): { values: Tensor; indices: Tensor };
  /** The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient. */
  minDim(dim: number, options?: { keepdim?: boolean | null }): { values: Tensor; indices: Tensor };
  /** The variance over `dim`: the sum of the squared deviations, over their number less `correction`. */
  var(dim?: Ints | null, options?: { correction?: number | null; keepdim?: boolean | null }): Tensor;
  /** The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient. */
  std(dim?: Ints | null, options?: { correction?: number | null; keepdim?: boolean | null }): Tensor;
  /** `sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0 counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0. */
  vectorNorm(ord?: number | null, dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** `sum`, where NaN counts as 0. */
  nansum(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** The mean of the elements that are not NaN. */
  nanmean(dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** How many elements over `dim` are not zero. */
  countNonzero(dim?: Ints | null): Tensor;
  /** `var` and `mean`. */
  varMean(dim?: Ints | null, options?: { correction?: number | null; keepdim?: boolean | null }): { var_: Tensor; mean: Tensor };
  /** `std` and `mean`. */
  stdMean(dim?: Ints | null, options?: { correction?: number | null; keepdim?: boolean | null }): { std: Tensor; mean: Tensor };
  /** `amin` and `amax`. */
  aminmax(dim?: Ints | null, options?: { keepdim?: boolean | null }): { min: Tensor; max: Tensor };
  /** The Euclidean length of all the elements. `vector_norm` takes an order and dimensions. */
  norm(): Tensor;
  /** The `vector_norm` of order `p` of `input - other`. */
  dist(other: Tensor, p?: number | null): Tensor;
  /** `input`, with each part along `dim` scaled down to a `vector_norm` of order `p` of at most `maxnorm`. */
  renorm(p: number, dim: number, maxnorm: number): Tensor;
  /** The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`. */
  cov(options?: { correction?: number | null; fweights?: Tensor | null; aweights?: Tensor | null }): Tensor;
  /** The correlations of variables that are the rows of `input`. */
  corrcoef(): Tensor;
  /** The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart. */
  trapezoid(x?: Tensor | null, options?: { dx?: number | null; dim?: number | null }): Tensor;
  /** The running sum along `dim`. Integers and bools give `i64`. */
  cumsum(dim: number): Tensor;
  /** The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too. */
  cumprod(dim: number): Tensor;
  /** The greatest element so far along `dim`, and where it last occurred. */
  cummax(dim: number): { values: Tensor; indices: Tensor };
  /** The least element so far along `dim`, and where it last occurred. */
  cummin(dim: number): { values: Tensor; indices: Tensor };
  /** `log(cumsum(exp(input)))` along `dim`, without overflow. */
  logcumsumexp(dim: number): Tensor;
  /** The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`. */
  diff(n?: number | null, dim?: number | null, options?: { prepend?: Tensor | null; append?: Tensor | null }): Tensor;
  /** The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest. */
  argsort(dim?: number | null, options?: { descending?: boolean | null }): Tensor;
  /** The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest. */
  sort(dim?: number | null, options?: { descending?: boolean | null }): { values: Tensor; indices: Tensor };
  /** The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first. */
  topk(k: number, dim?: number | null, options?: { largest?: boolean | null }): { values: Tensor; indices: Tensor };
  /** The `k`th least element along `dim`, counted from 1, and where it lies. */
  kthvalue(k: number, dim?: number | null, options?: { keepdim?: boolean | null }): { values: Tensor; indices: Tensor };
  /** The middle element of all, or the lesser of two. A NaN makes it NaN. Ties share the gradient evenly. */
  median(): Tensor;
  /** `median` along `dim`, and where it lies. That element gets all the gradient. */
  medianDim(dim: number, options?: { keepdim?: boolean | null }): { values: Tensor; indices: Tensor };
  /** The middle element of all, or the lesser of two. It leaves out NaN. Ties share the gradient evenly. */
  nanmedian(): Tensor;
  /** `nanmedian` along `dim`, and where it lies. That element gets all the gradient. */
  nanmedianDim(dim: number, options?: { keepdim?: boolean | null }): { values: Tensor; indices: Tensor };
  /** The least of the most frequent elements along `dim`, and where it last occurs. */
  mode(dim?: number | null, options?: { keepdim?: boolean | null }): { values: Tensor; indices: Tensor };
  /** The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN. */
  quantile(q: Tensor | number | boolean, dim?: number | null, options?: { keepdim?: boolean | null; interpolation?: "linear" | "lower" | "higher" | "nearest" | "midpoint" | null }): Tensor;
  /** The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN. */
  nanquantile(q: Tensor | number | boolean, dim?: number | null, options?: { keepdim?: boolean | null; interpolation?: "linear" | "lower" | "higher" | "nearest" | "midpoint" | null }): Tensor;
  /** The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`. */
  unique(options?: { dim?: number | null }): { values: Tensor; inverse: Tensor; counts: Tensor };
  /** `unique` that only merges equal neighbours. */
  uniqueConsecutive(options?: { dim?: number | null }): { values: Tensor; inverse: Tensor; counts: Tensor };
  /** How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest. */
  bincount(options?: { weights?: Tensor | null; minlength?: number | null }): Tensor;
  /** The counts in `bins` equal intervals from `min` to `max`. If those are equal, it takes the extremes of `input`. */
  histc(bins?: number | null, min?: number | null, max?: number | null): Tensor;
  /** For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted. */
  searchsorted(input: Tensor | number | boolean, options?: { right?: boolean | null; outInt32?: boolean | null; sorter?: Tensor | null }): Tensor;
  /** `searchsorted` of `input` in the vector `boundaries`. */
  bucketize(boundaries: Tensor, options?: { right?: boolean | null; outInt32?: boolean | null }): Tensor;
  /** Whether each element is one of `test_elements`, or with `invert` none. */
  isin(testElements: Tensor, options?: { invert?: boolean | null }): Tensor;
  /** A view of complex numbers, with a new last dimension for their real and imaginary parts. */
  viewAsReal(): Tensor;
  /** A view of `f32` or `f64` whose last dimension, of size 2, has the real and imaginary parts. */
  viewAsComplex(): Tensor;
  /** The complex numbers that have these parts, which broadcast. */
  complex(imag: Tensor): Tensor;
  /** The complex numbers that have these magnitudes and angles. */
  polar(angle: Tensor): Tensor;
  /** A view of the real parts. A real tensor is its own. */
  real(): Tensor;
  /** A view of the imaginary parts. */
  imag(): Tensor;
  /** A copy with the signs of the imaginary parts changed. A real tensor is given back. */
  conj(): Tensor;
  /** The angle of each number, from -π to π. */
  angle(): Tensor;
  /** Each number over its magnitude, and 0 at 0. */
  sgn(): Tensor;
  /** The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts. */
  rfft(options?: { n?: number | null; dim?: number | null }): Tensor;
  /** The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it. */
  irfft(options?: { n?: number | null; dim?: number | null }): Tensor;
  /** The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first padded by half a frame at each end. `win_length` alone is a window of ones. */
  stft(nFft: number, options?: { hopLength?: number | null; window?: Tensor | null; center?: boolean | null; winLength?: number | null; padMode?: "constant" | "reflect" | "replicate" | "circular" | null; normalized?: boolean | null; onesided?: boolean | null }): Tensor;
  /** `stft`, as complex numbers. */
  stftComplex(nFft: number, options?: { hopLength?: number | null; window?: Tensor | null; center?: boolean | null; winLength?: number | null; padMode?: "constant" | "reflect" | "replicate" | "circular" | null; normalized?: boolean | null; onesided?: boolean | null }): Tensor;
  /** The signal whose `stft` with the same settings is nearest to `input`, which is complex, or has a last dimension for the parts. `length` cuts or pads it. */
  istft(nFft: number, options?: { hopLength?: number | null; winLength?: number | null; window?: Tensor | null; center?: boolean | null; normalized?: boolean | null; length?: number | null }): Tensor;
  /** The Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`. */
  fft(options?: { n?: number | null; dim?: number | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** `fftn` over the last two dimensions. */
  fft2(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** The Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
  fftn(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** The inverse Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`. */
  ifft(options?: { n?: number | null; dim?: number | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** `ifftn` over the last two dimensions. */
  ifft2(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** The inverse Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
  ifftn(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** The Fourier transform of a real signal, without the negative frequencies, along `dim`. The signal is cut or padded with zeros to the length `n`. */
  rfftComplex(options?: { n?: number | null; dim?: number | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** `rfftn` over the last two dimensions. */
  rfft2(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** The Fourier transform of a real signal, without the negative frequencies of the last dimension that it covers, over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
  rfftn(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** The real signal that has this half spectrum along `dim`. The signal is cut or padded with zeros to the length `n`. */
  irfftComplex(options?: { n?: number | null; dim?: number | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** `irfftn` over the last two dimensions. */
  irfft2(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** The real signal that has this half spectrum over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
  irfftn(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`. */
  hfftn(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`. */
  ihfftn(options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }): Tensor;
  /** Rolls the frequency 0 to the middle of `dim`. */
  fftshift(dim?: Ints | null): Tensor;
  /** The inverse of `fftshift`. */
  ifftshift(dim?: Ints | null): Tensor;
  /** The matrix product over the last two dimensions; the others broadcast. A vector is a row on the left and a column on the right. */
  matmul(other: Tensor): Tensor;
  /** `input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`. */
  linear(weight: Tensor, bias?: Tensor | null): Tensor;
  /** The matrix of the products of the elements of two vectors. */
  outer(vec2: Tensor): Tensor;
  /** `matmul` of two matrices. */
  mm(mat2: Tensor): Tensor;
  /** `matmul` of two batches of as many matrices. */
  bmm(mat2: Tensor): Tensor;
  /** `matmul` of a matrix and a vector. */
  mv(vec: Tensor): Tensor;
  /** The sum of the products of the elements of two vectors. */
  dot(other: Tensor): Tensor;
  /** `dot` with the conjugate of `input`. */
  vdot(other: Tensor): Tensor;
  /** `vdot` along `dim` of tensors that broadcast. */
  vecdot(y: Tensor, dim?: number | null): Tensor;
  /** The sums of products over the last dimensions, for each pair of positions in the others. */
  inner(other: Tensor): Tensor;
  /** `beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN. */
  addmm(mat1: Tensor, mat2: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }): Tensor;
  /** `beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN. */
  addmv(mat: Tensor, vec: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }): Tensor;
  /** `beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN. */
  addr(vec1: Tensor, vec2: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }): Tensor;
  /** `beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN. */
  baddbmm(batch1: Tensor, batch2: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }): Tensor;
  /** `beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN. */
  addbmm(batch1: Tensor, batch2: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }): Tensor;
  /** Sums products over the last `dims` dimensions of `input` and the first of `other`. */
  tensordot(other: Tensor, dims?: number | null): Tensor;
  /** Sums products over pairs of dimensions of `input` and `other`. */
  tensordotOver(other: Tensor, inputDims: Ints, otherDims: Ints): Tensor;
  /** The Kronecker product. */
  kron(other: Tensor): Tensor;
  /** The cross products of vectors of size 3 along `dim`, after broadcasting. */
  cross(other: Tensor, dim?: number | null): Tensor;
  /** `input1ᵀ · weight[o] · input2 + bias[o]` for each output `o`. */
  bilinear(input2: Tensor, weight: Tensor, bias?: Tensor | null): Tensor;
  /** The sum of the diagonal of a matrix. */
  trace(): Tensor;
  /** The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension. */
  pairwiseDistance(x2: Tensor, options?: { p?: number | null; eps?: number | null; keepdim?: boolean | null }): Tensor;
  /** The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast. */
  cdist(x2: Tensor, options?: { p?: number | null; computeMode?: "use_mm_for_euclid_dist_if_necessary" | "use_mm_for_euclid_dist" | "donot_use_mm_for_euclid_dist" | null }): Tensor;
  /** The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on. */
  pdist(options?: { p?: number | null }): Tensor;
  /** The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix. */
  cholesky(options?: { upper?: boolean | null }): Tensor;
  /** `cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive. */
  choleskyEx(options?: { upper?: boolean | null }): { factor: Tensor; info: Tensor };
  /** Solves `A·X = input`, given the Cholesky factor of `A`. */
  choleskySolve(factor: Tensor, options?: { upper?: boolean | null }): Tensor;
  /** The inverse of the matrix that has this Cholesky factor. */
  choleskyInverse(options?: { upper?: boolean | null }): Tensor;
  /** Solves `input·X = other`, or without `left` `X·input = other`, with one triangle of `input`. With `unitriangular` its diagonal counts as ones. */
  solveTriangular(other: Tensor, upper: boolean, options?: { left?: boolean | null; unitriangular?: boolean | null }): Tensor;
  /** `p`, `l` and `u` with `input = p·l·u`: a permutation, a lower triangle with ones on its diagonal, and an upper triangle. */
  lu(): { p: Tensor; l: Tensor; u: Tensor };
  /** Solves `input·X = other`, or without `left` `X·input = other`. `other` is matrices or vectors. A singular matrix is an error. */
  solve(other: Tensor, options?: { left?: boolean | null }): Tensor;
  /** The inverse of each matrix. A singular one is an error. */
  inv(): Tensor;
  /** The determinant of each matrix. */
  det(): Tensor;
  /** The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity. */
  slogdet(): { sign: Tensor; logabsdet: Tensor };
  /** The logarithm of each determinant, which is NaN for a negative one. */
  logdet(): Tensor;
  /** Each matrix to the power `n`, which may be negative. */
  matrixPower(n: number): Tensor;
  /** The exponential of each matrix. It reads the greatest norm, to choose how often to square. */
  matrixExp(): Tensor;
  /** `q` with orthonormal columns and the upper triangle `r`, with `input = q·r`. */
  qr(options?: { mode?: "reduced" | "complete" | null }): { q: Tensor; r: Tensor };
  /** `u`, the descending `s` and `vh`, with `input = u·diag(s)·vh`. The further vectors that `full_matrices` adds have no gradient. */
  svd(fullMatrices?: boolean | null): { u: Tensor; s: Tensor; vh: Tensor };
  /** The singular values of each matrix, in descending order. */
  svdvals(): Tensor;
  /** The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle. */
  eigh(options?: { upper?: boolean | null }): { eigenvalues: Tensor; eigenvectors: Tensor };
  /** The eigenvalues of `eigh`. */
  eigvalsh(options?: { upper?: boolean | null }): Tensor;
  /** The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size. */
  pinv(options?: { atol?: Tensor | number | boolean | null; rtol?: Tensor | number | boolean | null }): Tensor;
  /** How many singular values of each matrix do not count as 0 for `pinv`. */
  matrixRank(options?: { atol?: Tensor | number | boolean | null; rtol?: Tensor | number | boolean | null }): Tensor;
  /** The `X` of least norm that makes `input·X - other` least, with the `rtol` of `pinv`; the squared residuals, if there are more rows than columns; the rank; and the singular values. */
  lstsq(other: Tensor, options?: { rcond?: number | null }): { solution: Tensor; residuals: Tensor; rank: Tensor; singularValues: Tensor };
  /** `vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number. */
  linalgNorm(ord?: number | null, dim?: Ints | null, options?: { keepdim?: boolean | null }): Tensor;
  /** A norm of the matrices in two dimensions. */
  matrixNorm(options?: { ord?: "fro" | "nuc" | null; dim?: Ints | null; keepdim?: boolean | null }): Tensor;
  /** For an `ord` of 1, 2 or infinity, the greatest column sum, singular value or row sum of magnitudes. A negative one gives the least. */
  operatorNorm(ord: number, options?: { dim?: Ints | null; keepdim?: boolean | null }): Tensor;
  /** The condition number of each matrix: its greatest singular value over its least. */
  cond(): Tensor;
  /** Slides `weight`, `[outputs, channels / groups, size]`, along `input`, `[batch, channels, length]`. The batch dimension may be left out. */
  conv1d(weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | "same" | "valid" | null; dilation?: Ints | null; groups?: number | null }): Tensor;
  /** Slides `weight`, `[outputs, channels / groups, height, width]`, over `input`, `[batch, channels, height, width]`. The batch dimension may be left out. */
  conv2d(weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | "same" | "valid" | null; dilation?: Ints | null; groups?: number | null }): Tensor;
  /** Slides `weight`, `[outputs, channels / groups, depth, height, width]`, through `input`, `[batch, channels, depth, height, width]`. The batch dimension may be left out. */
  conv3d(weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | "same" | "valid" | null; dilation?: Ints | null; groups?: number | null }): Tensor;
  /** The transpose of `conv1d`, with a `weight` of `[channels, outputs / groups, size]`. `padding` crops both ends of the result, and `output_padding` lengthens the far one. */
  convTranspose1d(weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | null; outputPadding?: Ints | null; groups?: number | null; dilation?: Ints | null }): Tensor;
  /** The transpose of `conv2d`, with a `weight` of `[channels, outputs / groups, height, width]`. `padding` crops both ends of the result, and `output_padding` lengthens the far one. */
  convTranspose2d(weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | null; outputPadding?: Ints | null; groups?: number | null; dilation?: Ints | null }): Tensor;
  /** The transpose of `conv3d`, with a `weight` of `[channels, outputs / groups, depth, height, width]`. */
  convTranspose3d(weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | null; outputPadding?: Ints | null; groups?: number | null; dilation?: Ints | null }): Tensor;
  /** The patches of `[batch, channels, height, width]`, as `[batch, channels × kernel, patches]`. */
  im2col(kernelSize: Ints, options?: { dilation?: Ints | null; padding?: Ints | null; stride?: Ints | null }): Tensor;
  /** Adds the patches that `im2col` gives back into images of `output_size`. */
  col2im(outputSize: Ints, kernelSize: Ints, options?: { dilation?: Ints | null; padding?: Ints | null; stride?: Ints | null }): Tensor;
  /** The greatest element of each window along the last dimension. An empty `stride` is the kernel's size. */
  maxPool1d(kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }): Tensor;
  /** The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size. */
  maxPool2d(kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }): Tensor;
  /** The mean of each window along the last dimension. An empty `stride` is the kernel's size. */
  avgPool1d(kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; ceilMode?: boolean | null; countIncludePad?: boolean | null; divisorOverride?: number | null }): Tensor;
  /** The mean of each window over the last two dimensions. An empty `stride` is the kernel's size. */
  avgPool2d(kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; ceilMode?: boolean | null; countIncludePad?: boolean | null; divisorOverride?: number | null }): Tensor;
  /** The means of `output_size` windows that cover the last dimension. */
  adaptiveAvgPool1d(outputSize: Ints): Tensor;
  /** The means of `output_size` windows that cover the last two dimensions. A size of -1 keeps the input's. */
  adaptiveAvgPool2d(outputSize: Ints): Tensor;
  /** Resamples the dimensions after the batch and the channels to `size`, or without that by `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges. `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image. */
  interpolate(size?: Ints | null, options?: { scaleFactor?: number | readonly number[] | null; mode?: "nearest" | "nearest-exact" | "linear" | "bilinear" | "trilinear" | "bicubic" | "area" | "lanczos" | "inter-area" | null; alignCorners?: boolean | null; recomputeScaleFactor?: boolean | null; antialias?: boolean | null }): Tensor;
  /** The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size. */
  maxPool3d(kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }): Tensor;
  /** The mean of each window over the last three dimensions. An empty `stride` is the kernel's size. */
  avgPool3d(kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; ceilMode?: boolean | null; countIncludePad?: boolean | null; divisorOverride?: number | null }): Tensor;
  /** The means of `output_size` windows that cover the last three dimensions. A size of -1 keeps the input's. */
  adaptiveAvgPool3d(outputSize: Ints): Tensor;
  /** `max_pool1d`, and where each element lies in its flattened channel. */
  maxPool1dWithIndices(kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }): { values: Tensor; indices: Tensor };
  /** Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike. */
  maxUnpool1d(indices: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; outputSize?: Ints | null }): Tensor;
  /** The greatest elements of `output_size` windows that cover the last dimension. */
  adaptiveMaxPool1d(outputSize: Ints): Tensor;
  /** `adaptive_max_pool1d`, and where each element lies in its flattened channel. */
  adaptiveMaxPool1dWithIndices(outputSize: Ints): { values: Tensor; indices: Tensor };
  /** `max_pool2d`, and where each element lies in its flattened channel. */
  maxPool2dWithIndices(kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }): { values: Tensor; indices: Tensor };
  /** Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike. */
  maxUnpool2d(indices: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; outputSize?: Ints | null }): Tensor;
  /** The greatest elements of `output_size` windows that cover the last two dimensions. */
  adaptiveMaxPool2d(outputSize: Ints): Tensor;
  /** `adaptive_max_pool2d`, and where each element lies in its flattened channel. */
  adaptiveMaxPool2dWithIndices(outputSize: Ints): { values: Tensor; indices: Tensor };
  /** `max_pool3d`, and where each element lies in its flattened channel. */
  maxPool3dWithIndices(kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }): { values: Tensor; indices: Tensor };
  /** Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike. */
  maxUnpool3d(indices: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; outputSize?: Ints | null }): Tensor;
  /** The greatest elements of `output_size` windows that cover the last three dimensions. */
  adaptiveMaxPool3d(outputSize: Ints): Tensor;
  /** `adaptive_max_pool3d`, and where each element lies in its flattened channel. */
  adaptiveMaxPool3dWithIndices(outputSize: Ints): { values: Tensor; indices: Tensor };
  /** Samples `[batch, channels, height, width]` at the points `[batch, rows, columns, 2]` of `grid`, whose `x` and `y` run from -1 to 1. With one more dimension in each, it samples volumes. */
  gridSample(grid: Tensor, options?: { mode?: "bilinear" | "nearest" | "bicubic" | null; paddingMode?: "zeros" | "border" | "reflection" | null; alignCorners?: boolean | null }): Tensor;
  /** The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`. */
  affineGrid(size: Ints, options?: { alignCorners?: boolean | null }): Tensor;
  /** Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts. */
  layerNorm(normalizedShape: Ints, weight?: Tensor | null, bias?: Tensor | null, options?: { eps?: number | null }): Tensor;
  /** Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is by default the machine epsilon of `f64` for that type, and of `f32` for the others. */
  rmsNorm(normalizedShape: Ints, weight?: Tensor | null, options?: { eps?: number | null }): Tensor;
  /** Brings each group of the channels of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts each channel. */
  groupNorm(numGroups: number, weight?: Tensor | null, bias?: Tensor | null, options?: { eps?: number | null }): Tensor;
  /** Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of the way to them, in place. */
  batchNorm(runningMean?: Tensor | null, runningVar?: Tensor | null, weight?: Tensor | null, bias?: Tensor | null, options?: { training?: boolean | null; momentum?: number | null; eps?: number | null }): Tensor;
  /** Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater. */
  normalize(p?: number | null, dim?: Ints | null, options?: { eps?: number | null }): Tensor;
  /** The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least `eps`, but as in PyTorch passes on its gradient even then. */
  cosineSimilarity(x2: Tensor, dim?: number | null, options?: { eps?: number | null }): Tensor;
  /** Brings each channel of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts it. It moves any running statistics in place, and without `use_input_stats` it uses those. */
  instanceNorm(options?: { runningMean?: Tensor | null; runningVar?: Tensor | null; weight?: Tensor | null; bias?: Tensor | null; useInputStats?: boolean | null; momentum?: number | null; eps?: number | null }): Tensor;
  /** Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels. */
  localResponseNorm(size: number, options?: { alpha?: number | null; beta?: number | null; k?: number | null }): Tensor;
  /** The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error. */
  mseLoss(target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** The distance between `input` and `target`, whose shapes are as for `mse_loss`. */
  l1Loss(target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`. */
  huberLoss(target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null; delta?: number | null }): Tensor;
  /** `huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`. */
  smoothL1Loss(target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null; beta?: number | null }): Tensor;
  /** `target * (log(target) - input)`, where `input` holds log-probabilities, as `target` does with `log_target`. The reduction `Batchmean` gives the Kullback-Leibler divergence of a sample. The shapes are as for `mse_loss`. */
  klDiv(target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null; logTarget?: boolean | null }): Tensor;
  /** Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`. */
  nllLoss(target: Tensor, options?: { weight?: Tensor | null; ignoreIndex?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** The cross-entropy of logits `[batch, classes, …]` with class indices `[batch, …]`, or with probabilities in the shape of the logits. */
  crossEntropy(target: Tensor, options?: { weight?: Tensor | null; ignoreIndex?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null; labelSmoothing?: number | null }): Tensor;
  /** The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and a probability that is not from 0 to 1 is an error. */
  binaryCrossEntropy(target: Tensor, options?: { weight?: Tensor | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** `binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class. */
  binaryCrossEntropyWithLogits(target: Tensor, options?: { weight?: Tensor | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null; posWeight?: Tensor | null }): Tensor;
  /** `max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1. */
  marginRankingLoss(input2: Tensor, target: Tensor, options?: { margin?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** `input` where `target` is 1, and `max(0, margin - input)` where it is -1. */
  hingeEmbeddingLoss(target: Tensor, options?: { margin?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1. */
  cosineEmbeddingLoss(input2: Tensor, target: Tensor, options?: { margin?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** `max(0, margin + d(anchor, positive) - d(anchor, negative))` by `pairwise_distance`. With `swap`, the negative is measured from the nearer of the two. */
  tripletMarginLoss(positive: Tensor, negative: Tensor, options?: { margin?: number | null; p?: number | null; eps?: number | null; swap?: boolean | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** `log(1 + exp(-target * input))`, where `target` is 1 or -1. */
  softMarginLoss(target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself. */
  multiMarginLoss(target: Tensor, options?: { p?: number | null; margin?: number | null; weight?: Tensor | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1. */
  multilabelMarginLoss(target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** The mean over the last dimension of `binary_cross_entropy_with_logits`. */
  multilabelSoftMarginLoss(target: Tensor, options?: { weight?: Tensor | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant. */
  poissonNllLoss(target: Tensor, options?: { logInput?: boolean | null; full?: boolean | null; eps?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant. */
  gaussianNllLoss(target: Tensor, var_: Tensor, options?: { full?: boolean | null; eps?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }): Tensor;
  /** The loss of connectionist temporal classification, for `[time, batch, classes]`, which it normalises with `log_softmax`. `targets` is a padded matrix, or the labels end to end. The mean first divides each loss by its target's length. A target that does not fit its input gives infinity and no gradient, or with `zero_infinity` 0. */
  ctcLoss(targets: Tensor, inputLengths: Ints, targetLengths: Ints, options?: { blank?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null; zeroInfinity?: boolean | null }): Tensor;
  /** `softmax(query · keyᵀ · scale + attn_mask) · value`. A `bool` mask marks what may be attended to, and a row with nothing to attend to gives zeros. */
  scaledDotProductAttention(key: Tensor, value: Tensor, options?: { attnMask?: Tensor | null; dropoutP?: number | null; isCausal?: boolean | null; scale?: number | null; enableGqa?: boolean | null; generator?: Generator | null }): Tensor;
}

export const methods: Record<keyof Methods, unknown> = {
  eq: ops.eq,
  ne: ops.ne,
  lt: ops.lt,
  le: ops.le,
  gt: ops.gt,
  ge: ops.ge,
  isnan: ops.isnan,
  logicalNot: ops.logicalNot,
  logicalNot_: ops.logicalNot_,
  logicalAnd: ops.logicalAnd,
  logicalAnd_: ops.logicalAnd_,
  logicalOr: ops.logicalOr,
  logicalOr_: ops.logicalOr_,
  where: ops.where,
  where_: ops.where_,
  isinf: ops.isinf,
  isfinite: ops.isfinite,
  logicalXor: ops.logicalXor,
  logicalXor_: ops.logicalXor_,
  bitwiseNot: ops.bitwiseNot,
  bitwiseNot_: ops.bitwiseNot_,
  bitwiseAnd: ops.bitwiseAnd,
  bitwiseAnd_: ops.bitwiseAnd_,
  bitwiseOr: ops.bitwiseOr,
  bitwiseOr_: ops.bitwiseOr_,
  bitwiseXor: ops.bitwiseXor,
  bitwiseXor_: ops.bitwiseXor_,
  isposinf: ops.isposinf,
  isneginf: ops.isneginf,
  isclose: ops.isclose,
  allclose: ops.allclose,
  equal: ops.equal,
  bitwiseLeftShift: ops.bitwiseLeftShift,
  bitwiseLeftShift_: ops.bitwiseLeftShift_,
  bitwiseRightShift: ops.bitwiseRightShift,
  bitwiseRightShift_: ops.bitwiseRightShift_,
  add: ops.add,
  add_: ops.add_,
  sub: ops.sub,
  sub_: ops.sub_,
  mul: ops.mul,
  mul_: ops.mul_,
  div: ops.div,
  div_: ops.div_,
  neg: ops.neg,
  neg_: ops.neg_,
  sign: ops.sign,
  sign_: ops.sign_,
  abs: ops.abs,
  abs_: ops.abs_,
  square: ops.square,
  square_: ops.square_,
  reciprocal: ops.reciprocal,
  reciprocal_: ops.reciprocal_,
  maximum: ops.maximum,
  maximum_: ops.maximum_,
  minimum: ops.minimum,
  minimum_: ops.minimum_,
  lerp: ops.lerp,
  lerp_: ops.lerp_,
  signbit: ops.signbit,
  copysign: ops.copysign,
  copysign_: ops.copysign_,
  addScaled: ops.addScaled,
  addScaled_: ops.addScaled_,
  subScaled: ops.subScaled,
  subScaled_: ops.subScaled_,
  addcmul: ops.addcmul,
  addcmul_: ops.addcmul_,
  addcdiv: ops.addcdiv,
  addcdiv_: ops.addcdiv_,
  fmax: ops.fmax,
  fmin: ops.fmin,
  heaviside: ops.heaviside,
  sqrt: ops.sqrt,
  sqrt_: ops.sqrt_,
  rsqrt: ops.rsqrt,
  rsqrt_: ops.rsqrt_,
  exp: ops.exp,
  exp_: ops.exp_,
  expm1: ops.expm1,
  expm1_: ops.expm1_,
  log: ops.log,
  log_: ops.log_,
  log1p: ops.log1p,
  log1p_: ops.log1p_,
  sin: ops.sin,
  sin_: ops.sin_,
  cos: ops.cos,
  cos_: ops.cos_,
  tanh: ops.tanh,
  tanh_: ops.tanh_,
  erf: ops.erf,
  erf_: ops.erf_,
  floor: ops.floor,
  floor_: ops.floor_,
  ceil: ops.ceil,
  ceil_: ops.ceil_,
  trunc: ops.trunc,
  trunc_: ops.trunc_,
  round: ops.round,
  round_: ops.round_,
  frac: ops.frac,
  frac_: ops.frac_,
  fmod: ops.fmod,
  fmod_: ops.fmod_,
  remainder: ops.remainder,
  remainder_: ops.remainder_,
  floorDivide: ops.floorDivide,
  floorDivide_: ops.floorDivide_,
  clamp: ops.clamp,
  clamp_: ops.clamp_,
  nanToNum: ops.nanToNum,
  clampMin: ops.clampMin,
  clampMin_: ops.clampMin_,
  clampMax: ops.clampMax,
  clampMax_: ops.clampMax_,
  truncDivide: ops.truncDivide,
  roundTo: ops.roundTo,
  pow: ops.pow,
  pow_: ops.pow_,
  exp2: ops.exp2,
  exp2_: ops.exp2_,
  log2: ops.log2,
  log2_: ops.log2_,
  log10: ops.log10,
  log10_: ops.log10_,
  hypot: ops.hypot,
  hypot_: ops.hypot_,
  logaddexp: ops.logaddexp,
  logaddexp_: ops.logaddexp_,
  xlogy: ops.xlogy,
  xlogy_: ops.xlogy_,
  logaddexp2: ops.logaddexp2,
  xlog1py: ops.xlog1py,
  logit: ops.logit,
  entr: ops.entr,
  tan: ops.tan,
  tan_: ops.tan_,
  atan: ops.atan,
  atan_: ops.atan_,
  atan2: ops.atan2,
  atan2_: ops.atan2_,
  asin: ops.asin,
  asin_: ops.asin_,
  acos: ops.acos,
  acos_: ops.acos_,
  sinh: ops.sinh,
  sinh_: ops.sinh_,
  cosh: ops.cosh,
  cosh_: ops.cosh_,
  asinh: ops.asinh,
  asinh_: ops.asinh_,
  acosh: ops.acosh,
  acosh_: ops.acosh_,
  atanh: ops.atanh,
  atanh_: ops.atanh_,
  deg2rad: ops.deg2rad,
  rad2deg: ops.rad2deg,
  sinc: ops.sinc,
  erfc: ops.erfc,
  erfc_: ops.erfc_,
  erfinv: ops.erfinv,
  erfinv_: ops.erfinv_,
  lgamma: ops.lgamma,
  lgamma_: ops.lgamma_,
  digamma: ops.digamma,
  digamma_: ops.digamma_,
  polygamma: ops.polygamma,
  mvlgamma: ops.mvlgamma,
  erfcx: ops.erfcx,
  ndtr: ops.ndtr,
  logNdtr: ops.logNdtr,
  relu: ops.relu,
  relu_: ops.relu_,
  sigmoid: ops.sigmoid,
  sigmoid_: ops.sigmoid_,
  silu: ops.silu,
  silu_: ops.silu_,
  softplus: ops.softplus,
  softplus_: ops.softplus_,
  gelu: ops.gelu,
  relu6: ops.relu6,
  relu6_: ops.relu6_,
  hardtanh: ops.hardtanh,
  hardsigmoid: ops.hardsigmoid,
  hardsigmoid_: ops.hardsigmoid_,
  hardswish: ops.hardswish,
  hardswish_: ops.hardswish_,
  leakyRelu: ops.leakyRelu,
  leakyRelu_: ops.leakyRelu_,
  prelu: ops.prelu,
  elu: ops.elu,
  elu_: ops.elu_,
  selu: ops.selu,
  selu_: ops.selu_,
  softsign: ops.softsign,
  softsign_: ops.softsign_,
  logsigmoid: ops.logsigmoid,
  logsigmoid_: ops.logsigmoid_,
  mish: ops.mish,
  mish_: ops.mish_,
  glu: ops.glu,
  snake: ops.snake,
  snake_: ops.snake_,
  celu: ops.celu,
  softshrink: ops.softshrink,
  hardshrink: ops.hardshrink,
  tanhshrink: ops.tanhshrink,
  threshold: ops.threshold,
  rrelu: ops.rrelu,
  softmin: ops.softmin,
  fullLike: ops.fullLike,
  zerosLike: ops.zerosLike,
  onesLike: ops.onesLike,
  clone: ops.clone,
  contiguous: ops.contiguous,
  cast: ops.cast,
  toDevice: ops.toDevice,
  newZeros: ops.newZeros,
  newOnes: ops.newOnes,
  newFull: ops.newFull,
  typeAs: ops.typeAs,
  randLike: ops.randLike,
  randnLike: ops.randnLike,
  randintLike: ops.randintLike,
  uniform_: ops.uniform_,
  normal_: ops.normal_,
  bernoulli: ops.bernoulli,
  multinomial: ops.multinomial,
  dropout: ops.dropout,
  normalAround: ops.normalAround,
  exponential_: ops.exponential_,
  bernoulli_: ops.bernoulli_,
  dropout1d: ops.dropout1d,
  dropout2d: ops.dropout2d,
  dropout3d: ops.dropout3d,
  alphaDropout: ops.alphaDropout,
  featureAlphaDropout: ops.featureAlphaDropout,
  gumbelSoftmax: ops.gumbelSoftmax,
  rotaryTables: ops.rotaryTables,
  rotaryEmbedding: ops.rotaryEmbedding,
  snakeBeta: ops.snakeBeta,
  reshape: ops.reshape,
  view: ops.view,
  squeeze: ops.squeeze,
  unsqueeze: ops.unsqueeze,
  flatten: ops.flatten,
  unflatten: ops.unflatten,
  transpose: ops.transpose,
  t: ops.t,
  permute: ops.permute,
  movedim: ops.movedim,
  expand: ops.expand,
  narrow: ops.narrow,
  select: ops.select,
  slice: ops.slice,
  diagonal: ops.diagonal,
  unfold: ops.unfold,
  split: ops.split,
  splitWithSizes: ops.splitWithSizes,
  chunk: ops.chunk,
  unbind: ops.unbind,
  detach: ops.detach,
  expandAs: ops.expandAs,
  reshapeAs: ops.reshapeAs,
  viewAs: ops.viewAs,
  tensorSplit: ops.tensorSplit,
  reshape2: ops.reshape2,
  squeeze2: ops.squeeze2,
  unsqueeze2: ops.unsqueeze2,
  flattenContiguousRange: ops.flattenContiguousRange,
  flip: ops.flip,
  roll: ops.roll,
  repeat: ops.repeat,
  repeatInterleave: ops.repeatInterleave,
  tril: ops.tril,
  tril_: ops.tril_,
  triu: ops.triu,
  triu_: ops.triu_,
  diagEmbed: ops.diagEmbed,
  pad: ops.pad,
  pixelShuffle: ops.pixelShuffle,
  tile: ops.tile,
  rot90: ops.rot90,
  diag: ops.diag,
  pixelUnshuffle: ops.pixelUnshuffle,
  channelShuffle: ops.channelShuffle,
  copy_: ops.copy_,
  fill_: ops.fill_,
  zero_: ops.zero_,
  gather: ops.gather,
  scatterAdd: ops.scatterAdd,
  scatterAdd_: ops.scatterAdd_,
  scatter: ops.scatter,
  scatter_: ops.scatter_,
  indexSelect: ops.indexSelect,
  embedding: ops.embedding,
  maskedFill: ops.maskedFill,
  maskedFill_: ops.maskedFill_,
  nonzero: ops.nonzero,
  indexAdd: ops.indexAdd,
  indexAdd_: ops.indexAdd_,
  maskedSelect: ops.maskedSelect,
  oneHot: ops.oneHot,
  nonzeroColumns: ops.nonzeroColumns,
  take: ops.take,
  takeAlongDim: ops.takeAlongDim,
  indexCopy: ops.indexCopy,
  indexCopy_: ops.indexCopy_,
  indexFill: ops.indexFill,
  indexFill_: ops.indexFill_,
  indexPut: ops.indexPut,
  indexPut_: ops.indexPut_,
  maskedScatter: ops.maskedScatter,
  maskedScatter_: ops.maskedScatter_,
  selectScatter: ops.selectScatter,
  sliceScatter: ops.sliceScatter,
  diagonalScatter: ops.diagonalScatter,
  scatterReduce: ops.scatterReduce,
  scatterReduce_: ops.scatterReduce_,
  indexReduce: ops.indexReduce,
  embeddingBag: ops.embeddingBag,
  sum: ops.sum,
  mean: ops.mean,
  amax: ops.amax,
  amin: ops.amin,
  argmax: ops.argmax,
  argmin: ops.argmin,
  logsumexp: ops.logsumexp,
  softmax: ops.softmax,
  logSoftmax: ops.logSoftmax,
  any: ops.any,
  all: ops.all,
  prod: ops.prod,
  maxDim: ops.maxDim,
  minDim: ops.minDim,
  var: ops.var_op,
  std: ops.std,
  vectorNorm: ops.vectorNorm,
  nansum: ops.nansum,
  nanmean: ops.nanmean,
  countNonzero: ops.countNonzero,
  varMean: ops.varMean,
  stdMean: ops.stdMean,
  aminmax: ops.aminmax,
  norm: ops.norm,
  dist: ops.dist,
  renorm: ops.renorm,
  cov: ops.cov,
  corrcoef: ops.corrcoef,
  trapezoid: ops.trapezoid,
  cumsum: ops.cumsum,
  cumprod: ops.cumprod,
  cummax: ops.cummax,
  cummin: ops.cummin,
  logcumsumexp: ops.logcumsumexp,
  diff: ops.diff,
  argsort: ops.argsort,
  sort: ops.sort,
  topk: ops.topk,
  kthvalue: ops.kthvalue,
  median: ops.median,
  medianDim: ops.medianDim,
  nanmedian: ops.nanmedian,
  nanmedianDim: ops.nanmedianDim,
  mode: ops.mode,
  quantile: ops.quantile,
  nanquantile: ops.nanquantile,
  unique: ops.unique,
  uniqueConsecutive: ops.uniqueConsecutive,
  bincount: ops.bincount,
  histc: ops.histc,
  searchsorted: ops.searchsorted,
  bucketize: ops.bucketize,
  isin: ops.isin,
  viewAsReal: ops.viewAsReal,
  viewAsComplex: ops.viewAsComplex,
  complex: ops.complex,
  polar: ops.polar,
  real: ops.real,
  imag: ops.imag,
  conj: ops.conj,
  angle: ops.angle,
  sgn: ops.sgn,
  rfft: ops.rfft,
  irfft: ops.irfft,
  stft: ops.stft,
  stftComplex: ops.stftComplex,
  istft: ops.istft,
  fft: ops.fft,
  fft2: ops.fft2,
  fftn: ops.fftn,
  ifft: ops.ifft,
  ifft2: ops.ifft2,
  ifftn: ops.ifftn,
  rfftComplex: ops.rfftComplex,
  rfft2: ops.rfft2,
  rfftn: ops.rfftn,
  irfftComplex: ops.irfftComplex,
  irfft2: ops.irfft2,
  irfftn: ops.irfftn,
  hfftn: ops.hfftn,
  ihfftn: ops.ihfftn,
  fftshift: ops.fftshift,
  ifftshift: ops.ifftshift,
  matmul: ops.matmul,
  linear: ops.linear,
  outer: ops.outer,
  mm: ops.mm,
  bmm: ops.bmm,
  mv: ops.mv,
  dot: ops.dot,
  vdot: ops.vdot,
  vecdot: ops.vecdot,
  inner: ops.inner,
  addmm: ops.addmm,
  addmv: ops.addmv,
  addr: ops.addr,
  baddbmm: ops.baddbmm,
  addbmm: ops.addbmm,
  tensordot: ops.tensordot,
  tensordotOver: ops.tensordotOver,
  kron: ops.kron,
  cross: ops.cross,
  bilinear: ops.bilinear,
  trace: ops.trace,
  pairwiseDistance: ops.pairwiseDistance,
  cdist: ops.cdist,
  pdist: ops.pdist,
  cholesky: ops.cholesky,
  choleskyEx: ops.choleskyEx,
  choleskySolve: ops.choleskySolve,
  choleskyInverse: ops.choleskyInverse,
  solveTriangular: ops.solveTriangular,
  lu: ops.lu,
  solve: ops.solve,
  inv: ops.inv,
  det: ops.det,
  slogdet: ops.slogdet,
  logdet: ops.logdet,
  matrixPower: ops.matrixPower,
  matrixExp: ops.matrixExp,
  qr: ops.qr,
  svd: ops.svd,
  svdvals: ops.svdvals,
  eigh: ops.eigh,
  eigvalsh: ops.eigvalsh,
  pinv: ops.pinv,
  matrixRank: ops.matrixRank,
  lstsq: ops.lstsq,
  linalgNorm: ops.linalgNorm,
  matrixNorm: ops.matrixNorm,
  operatorNorm: ops.operatorNorm,
  cond: ops.cond,
  conv1d: ops.conv1d,
  conv2d: ops.conv2d,
  conv3d: ops.conv3d,
  convTranspose1d: ops.convTranspose1d,
  convTranspose2d: ops.convTranspose2d,
  convTranspose3d: ops.convTranspose3d,
  im2col: ops.im2col,
  col2im: ops.col2im,
  maxPool1d: ops.maxPool1d,
  maxPool2d: ops.maxPool2d,
  avgPool1d: ops.avgPool1d,
  avgPool2d: ops.avgPool2d,
  adaptiveAvgPool1d: ops.adaptiveAvgPool1d,
  adaptiveAvgPool2d: ops.adaptiveAvgPool2d,
  interpolate: ops.interpolate,
  maxPool3d: ops.maxPool3d,
  avgPool3d: ops.avgPool3d,
  adaptiveAvgPool3d: ops.adaptiveAvgPool3d,
  maxPool1dWithIndices: ops.maxPool1dWithIndices,
  maxUnpool1d: ops.maxUnpool1d,
  adaptiveMaxPool1d: ops.adaptiveMaxPool1d,
  adaptiveMaxPool1dWithIndices: ops.adaptiveMaxPool1dWithIndices,
  maxPool2dWithIndices: ops.maxPool2dWithIndices,
  maxUnpool2d: ops.maxUnpool2d,
  adaptiveMaxPool2d: ops.adaptiveMaxPool2d,
  adaptiveMaxPool2dWithIndices: ops.adaptiveMaxPool2dWithIndices,
  maxPool3dWithIndices: ops.maxPool3dWithIndices,
  maxUnpool3d: ops.maxUnpool3d,
  adaptiveMaxPool3d: ops.adaptiveMaxPool3d,
  adaptiveMaxPool3dWithIndices: ops.adaptiveMaxPool3dWithIndices,
  gridSample: ops.gridSample,
  affineGrid: ops.affineGrid,
  layerNorm: ops.layerNorm,
  rmsNorm: ops.rmsNorm,
  groupNorm: ops.groupNorm,
  batchNorm: ops.batchNorm,
  normalize: ops.normalize,
  cosineSimilarity: ops.cosineSimilarity,
  instanceNorm: ops.instanceNorm,
  localResponseNorm: ops.localResponseNorm,
  mseLoss: ops.mseLoss,
  l1Loss: ops.l1Loss,
  huberLoss: ops.huberLoss,
  smoothL1Loss: ops.smoothL1Loss,
  klDiv: ops.klDiv,
  nllLoss: ops.nllLoss,
  crossEntropy: ops.crossEntropy,
  binaryCrossEntropy: ops.binaryCrossEntropy,
  binaryCrossEntropyWithLogits: ops.binaryCrossEntropyWithLogits,
  marginRankingLoss: ops.marginRankingLoss,
  hingeEmbeddingLoss: ops.hingeEmbeddingLoss,
  cosineEmbeddingLoss: ops.cosineEmbeddingLoss,
  tripletMarginLoss: ops.tripletMarginLoss,
  softMarginLoss: ops.softMarginLoss,
  multiMarginLoss: ops.multiMarginLoss,
  multilabelMarginLoss: ops.multilabelMarginLoss,
  multilabelSoftMarginLoss: ops.multilabelSoftMarginLoss,
  poissonNllLoss: ops.poissonNllLoss,
  gaussianNllLoss: ops.gaussianNllLoss,
  ctcLoss: ops.ctcLoss,
  scaledDotProductAttention: ops.scaledDotProductAttention,
};

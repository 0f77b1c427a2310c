// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

import { define } from "./call.js";
import type { DType, Generator, Ints, Tensor } from "./tensor.js";

/** Whether each element of `input` equals that of `other`. */
export const eq: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("eq", 2, [], "one");

/** Whether each element of `input` differs from that of `other`. */
export const ne: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("ne", 2, [], "one");

/** Whether each element of `input` is less than that of `other`. */
export const lt: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("lt", 2, [], "one");

/** Whether each element of `input` is at most that of `other`. */
export const le: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("le", 2, [], "one");

/** Whether each element of `input` is greater than that of `other`. */
export const gt: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("gt", 2, [], "one");

/** Whether each element of `input` is at least that of `other`. */
export const ge: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("ge", 2, [], "one");

/** Whether each element is NaN. */
export const isnan: (input: Tensor | number | boolean) => Tensor =
  define("isnan", 1, [], "one");

/** Whether each element is zero. */
export const logicalNot: (input: Tensor | number | boolean) => Tensor =
  define("logical_not", 1, [], "one");

/** `logical_not`, in place. */
export const logicalNot_: (input: Tensor) => Tensor =
  define("logical_not_", 1, [], "first");

/** Whether both elements are other than zero. */
export const logicalAnd: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("logical_and", 2, [], "one");

/** `logical_and`, in place. */
export const logicalAnd_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("logical_and_", 2, [], "first");

/** Whether either element is other than zero. */
export const logicalOr: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("logical_or", 2, [], "one");

/** `logical_or`, in place. */
export const logicalOr_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("logical_or_", 2, [], "first");

/** `input` where `condition` holds, and `other` elsewhere. */
export const where: (input: Tensor | number | boolean, condition: Tensor, other: Tensor | number | boolean) => Tensor =
  define("where", 3, [], "one");

/** `where`, in place. */
export const where_: (input: Tensor, condition: Tensor, other: Tensor | number | boolean) => Tensor =
  define("where_", 3, [], "first");

/** Whether each element is infinite. */
export const isinf: (input: Tensor | number | boolean) => Tensor =
  define("isinf", 1, [], "one");

/** Whether each element is neither infinite nor NaN. */
export const isfinite: (input: Tensor | number | boolean) => Tensor =
  define("isfinite", 1, [], "one");

/** Whether exactly one of the two elements is other than zero. */
export const logicalXor: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("logical_xor", 2, [], "one");

/** `logical_xor`, in place. */
export const logicalXor_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("logical_xor_", 2, [], "first");

/** Each integer or `bool` with its bits inverted. */
export const bitwiseNot: (input: Tensor | number | boolean) => Tensor =
  define("bitwise_not", 1, [], "one");

/** `bitwise_not`, in place. */
export const bitwiseNot_: (input: Tensor) => Tensor =
  define("bitwise_not_", 1, [], "first");

/** The bits that are set in both of each pair of integers or bools. */
export const bitwiseAnd: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("bitwise_and", 2, [], "one");

/** `bitwise_and`, in place. */
export const bitwiseAnd_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("bitwise_and_", 2, [], "first");

/** The bits that are set in either of each pair of integers or bools. */
export const bitwiseOr: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("bitwise_or", 2, [], "one");

/** `bitwise_or`, in place. */
export const bitwiseOr_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("bitwise_or_", 2, [], "first");

/** The bits that are set in exactly one of each pair of integers or bools. */
export const bitwiseXor: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("bitwise_xor", 2, [], "one");

/** `bitwise_xor`, in place. */
export const bitwiseXor_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("bitwise_xor_", 2, [], "first");

/** Whether each element is plus infinity. */
export const isposinf: (input: Tensor | number | boolean) => Tensor =
  define("isposinf", 1, [], "one");

/** Whether each element is minus infinity. */
export const isneginf: (input: Tensor | number | boolean) => Tensor =
  define("isneginf", 1, [], "one");

/** Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`. */
export const isclose: (input: Tensor, other: Tensor, options?: { rtol?: number | null; atol?: number | null; equalNan?: boolean | null }) => Tensor =
  define("isclose", 2, ["rtol", "atol", "equalNan"], "one");

/** Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`. */
export const allclose: (input: Tensor, other: Tensor, options?: { rtol?: number | null; atol?: number | null; equalNan?: boolean | null }) => Tensor =
  define("allclose", 2, ["rtol", "atol", "equalNan"], "one");

/** Whether two tensors have the same shape and elements. Rust's `==` reads that as a `bool`. */
export const equal: (input: Tensor, other: Tensor) => Tensor =
  define("equal", 2, [], "one");

/** Each integer times 2 to the power of `other`. A negative count shifts out every bit. */
export const bitwiseLeftShift: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("bitwise_left_shift", 2, [], "one");

/** `bitwise_left_shift`, in place. */
export const bitwiseLeftShift_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("bitwise_left_shift_", 2, [], "first");

/** Each integer divided, and rounded down, by 2 to the power of `other`. A negative count shifts out every bit. */
export const bitwiseRightShift: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("bitwise_right_shift", 2, [], "one");

/** `bitwise_right_shift`, in place. */
export const bitwiseRightShift_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("bitwise_right_shift_", 2, [], "first");

/** The sum of each pair of elements. */
export const add: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("add", 2, [], "one");

/** `add`, in place. */
export const add_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("add_", 2, [], "first");

/** The difference of each pair of elements. */
export const sub: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("sub", 2, [], "one");

/** `sub`, in place. */
export const sub_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("sub_", 2, [], "first");

/** The product of each pair of elements. */
export const mul: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("mul", 2, [], "one");

/** `mul`, in place. */
export const mul_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("mul_", 2, [], "first");

/** The quotient of each pair of elements. Integers give a float. */
export const div: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("div", 2, [], "one");

/** `div`, in place. */
export const div_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("div_", 2, [], "first");

/** Each element with its sign changed. */
export const neg: (input: Tensor | number | boolean) => Tensor =
  define("neg", 1, [], "one");

/** `neg`, in place. */
export const neg_: (input: Tensor) => Tensor =
  define("neg_", 1, [], "first");

/** -1, 0 or 1, by the sign of each element. NaN gives 0. */
export const sign: (input: Tensor | number | boolean) => Tensor =
  define("sign", 1, [], "one");

/** `sign`, in place. */
export const sign_: (input: Tensor) => Tensor =
  define("sign_", 1, [], "first");

/** The magnitude of each element. */
export const abs: (input: Tensor | number | boolean) => Tensor =
  define("abs", 1, [], "one");

/** `abs`, in place. */
export const abs_: (input: Tensor) => Tensor =
  define("abs_", 1, [], "first");

/** The square of each element. Bools give `i64`. */
export const square: (input: Tensor | number | boolean) => Tensor =
  define("square", 1, [], "one");

/** `square`, in place. */
export const square_: (input: Tensor) => Tensor =
  define("square_", 1, [], "first");

/** One over each element. */
export const reciprocal: (input: Tensor | number | boolean) => Tensor =
  define("reciprocal", 1, [], "one");

/** `reciprocal`, in place. */
export const reciprocal_: (input: Tensor) => Tensor =
  define("reciprocal_", 1, [], "first");

/** The greater of each pair, or NaN if either is. A tie splits the gradient evenly. */
export const maximum: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("maximum", 2, [], "one");

/** `maximum`, in place. */
export const maximum_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("maximum_", 2, [], "first");

/** The lesser of each pair, or NaN if either is. A tie splits the gradient evenly. */
export const minimum: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("minimum", 2, [], "one");

/** `minimum`, in place. */
export const minimum_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("minimum_", 2, [], "first");

/** The point `weight` of the way from `input` to `end`. */
export const lerp: (input: Tensor | number | boolean, end: Tensor | number | boolean, weight: Tensor | number | boolean) => Tensor =
  define("lerp", 3, [], "one");

/** `lerp`, in place. */
export const lerp_: (input: Tensor, end: Tensor | number | boolean, weight: Tensor | number | boolean) => Tensor =
  define("lerp_", 3, [], "first");

/** Whether the sign bit of each element is set, as it is in a negative zero. */
export const signbit: (input: Tensor | number | boolean) => Tensor =
  define("signbit", 1, [], "one");

/** The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too. */
export const copysign: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("copysign", 2, [], "one");

/** `copysign`, in place. */
export const copysign_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("copysign_", 2, [], "first");

/** `input + alpha * other`. */
export const addScaled: (input: Tensor | number | boolean, other: Tensor | number | boolean, alpha: number | boolean) => Tensor =
  define("add_scaled", 3, [], "one");

/** `add_scaled`, in place. */
export const addScaled_: (input: Tensor, other: Tensor | number | boolean, alpha: number | boolean) => Tensor =
  define("add_scaled_", 3, [], "first");

/** `input - alpha * other`. */
export const subScaled: (input: Tensor | number | boolean, other: Tensor | number | boolean, alpha: number | boolean) => Tensor =
  define("sub_scaled", 3, [], "one");

/** `sub_scaled`, in place. */
export const subScaled_: (input: Tensor, other: Tensor | number | boolean, alpha: number | boolean) => Tensor =
  define("sub_scaled_", 3, [], "first");

/** `input + value * tensor1 * tensor2`. */
export const addcmul: (input: Tensor | number | boolean, tensor1: Tensor | number | boolean, tensor2: Tensor | number | boolean, options?: { value?: number | boolean | null }) => Tensor =
  define("addcmul", 3, ["value"], "one");

/** `addcmul`, in place. */
export const addcmul_: (input: Tensor, tensor1: Tensor | number | boolean, tensor2: Tensor | number | boolean, options?: { value?: number | boolean | null }) => Tensor =
  define("addcmul_", 3, ["value"], "first");

/** `input + value * tensor1 / tensor2`. */
export const addcdiv: (input: Tensor | number | boolean, tensor1: Tensor | number | boolean, tensor2: Tensor | number | boolean, options?: { value?: number | boolean | null }) => Tensor =
  define("addcdiv", 3, ["value"], "one");

/** `addcdiv`, in place. */
export const addcdiv_: (input: Tensor, tensor1: Tensor | number | boolean, tensor2: Tensor | number | boolean, options?: { value?: number | boolean | null }) => Tensor =
  define("addcdiv_", 3, ["value"], "first");

/** The greater of each pair, or the one that is not NaN. */
export const fmax: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("fmax", 2, [], "one");

/** The lesser of each pair, or the one that is not NaN. */
export const fmin: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("fmin", 2, [], "one");

/** 0 where `input` is negative, `values` where it is 0, and 1 elsewhere. */
export const heaviside: (input: Tensor | number | boolean, values: Tensor | number | boolean) => Tensor =
  define("heaviside", 2, [], "one");

/** The square root of each element. */
export const sqrt: (input: Tensor | number | boolean) => Tensor =
  define("sqrt", 1, [], "one");

/** `sqrt`, in place. */
export const sqrt_: (input: Tensor) => Tensor =
  define("sqrt_", 1, [], "first");

/** One over the square root of each element. */
export const rsqrt: (input: Tensor | number | boolean) => Tensor =
  define("rsqrt", 1, [], "one");

/** `rsqrt`, in place. */
export const rsqrt_: (input: Tensor) => Tensor =
  define("rsqrt_", 1, [], "first");

/** `e` to the power of each element. */
export const exp: (input: Tensor | number | boolean) => Tensor =
  define("exp", 1, [], "one");

/** `exp`, in place. */
export const exp_: (input: Tensor) => Tensor =
  define("exp_", 1, [], "first");

/** `exp(input) - 1`, accurate near 0. */
export const expm1: (input: Tensor | number | boolean) => Tensor =
  define("expm1", 1, [], "one");

/** `expm1`, in place. */
export const expm1_: (input: Tensor) => Tensor =
  define("expm1_", 1, [], "first");

/** The natural logarithm of each element. */
export const log: (input: Tensor | number | boolean) => Tensor =
  define("log", 1, [], "one");

/** `log`, in place. */
export const log_: (input: Tensor) => Tensor =
  define("log_", 1, [], "first");

/** `log(1 + input)`, accurate near 0. */
export const log1p: (input: Tensor | number | boolean) => Tensor =
  define("log1p", 1, [], "one");

/** `log1p`, in place. */
export const log1p_: (input: Tensor) => Tensor =
  define("log1p_", 1, [], "first");

/** The sine of each element. */
export const sin: (input: Tensor | number | boolean) => Tensor =
  define("sin", 1, [], "one");

/** `sin`, in place. */
export const sin_: (input: Tensor) => Tensor =
  define("sin_", 1, [], "first");

/** The cosine of each element. */
export const cos: (input: Tensor | number | boolean) => Tensor =
  define("cos", 1, [], "one");

/** `cos`, in place. */
export const cos_: (input: Tensor) => Tensor =
  define("cos_", 1, [], "first");

/** The hyperbolic tangent of each element. */
export const tanh: (input: Tensor | number | boolean) => Tensor =
  define("tanh", 1, [], "one");

/** `tanh`, in place. */
export const tanh_: (input: Tensor) => Tensor =
  define("tanh_", 1, [], "first");

/** The error function of each element. */
export const erf: (input: Tensor | number | boolean) => Tensor =
  define("erf", 1, [], "one");

/** `erf`, in place. */
export const erf_: (input: Tensor) => Tensor =
  define("erf_", 1, [], "first");

/** Each element rounded down. Integers stay as they are. */
export const floor: (input: Tensor | number | boolean) => Tensor =
  define("floor", 1, [], "one");

/** `floor`, in place. */
export const floor_: (input: Tensor) => Tensor =
  define("floor_", 1, [], "first");

/** Each element rounded up. */
export const ceil: (input: Tensor | number | boolean) => Tensor =
  define("ceil", 1, [], "one");

/** `ceil`, in place. */
export const ceil_: (input: Tensor) => Tensor =
  define("ceil_", 1, [], "first");

/** Each element rounded towards zero. */
export const trunc: (input: Tensor | number | boolean) => Tensor =
  define("trunc", 1, [], "one");

/** `trunc`, in place. */
export const trunc_: (input: Tensor) => Tensor =
  define("trunc_", 1, [], "first");

/** Each element rounded to the nearest whole number, and a tie to the even one. */
export const round: (input: Tensor | number | boolean) => Tensor =
  define("round", 1, [], "one");

/** `round`, in place. */
export const round_: (input: Tensor) => Tensor =
  define("round_", 1, [], "first");

/** What `trunc` takes from each element. */
export const frac: (input: Tensor | number | boolean) => Tensor =
  define("frac", 1, [], "one");

/** `frac`, in place. */
export const frac_: (input: Tensor) => Tensor =
  define("frac_", 1, [], "first");

/** The remainder of each division, with the sign of `input`. An integer divisor of 0 is an error. */
export const fmod: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("fmod", 2, [], "one");

/** `fmod`, in place. */
export const fmod_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("fmod_", 2, [], "first");

/** The remainder of each division, with the sign of `other`. An integer divisor of 0 is an error. */
export const remainder: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("remainder", 2, [], "one");

/** `remainder`, in place. */
export const remainder_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("remainder_", 2, [], "first");

/** Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error. */
export const floorDivide: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("floor_divide", 2, [], "one");

/** `floor_divide`, in place. */
export const floorDivide_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("floor_divide_", 2, [], "first");

/** Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound that is a number the gradient is 0, and with one that is a tensor it is split evenly. */
export const clamp: (input: Tensor, min?: Tensor | number | boolean | null, max?: Tensor | number | boolean | null) => Tensor =
  define("clamp", 3, [], "one");

/** `clamp`, in place. */
export const clamp_: (input: Tensor, min?: Tensor | number | boolean | null, max?: Tensor | number | boolean | null) => Tensor =
  define("clamp_", 3, [], "first");

/** Replaces NaN and the infinities, those by default with the extremes of the type. */
export const nanToNum: (input: Tensor, options?: { nan?: number | null; posinf?: number | null; neginf?: number | null }) => Tensor =
  define("nan_to_num", 1, ["nan", "posinf", "neginf"], "one");

/** `clamp` with only a lower bound. */
export const clampMin: (input: Tensor, min: Tensor | number | boolean) => Tensor =
  define("clamp_min", 2, [], "one");

/** `clamp_min`, in place. */
export const clampMin_: (input: Tensor, min: Tensor | number | boolean) => Tensor =
  define("clamp_min_", 2, [], "first");

/** `clamp` with only an upper bound. */
export const clampMax: (input: Tensor, max: Tensor | number | boolean) => Tensor =
  define("clamp_max", 2, [], "one");

/** `clamp_max`, in place. */
export const clampMax_: (input: Tensor, max: Tensor | number | boolean) => Tensor =
  define("clamp_max_", 2, [], "first");

/** Each quotient, rounded towards zero. An integer divisor of 0 is an error. */
export const truncDivide: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("trunc_divide", 2, [], "one");

/** Each element rounded to so many `decimals`, which may be negative. */
export const roundTo: (input: Tensor, decimals: number) => Tensor =
  define("round_to", 2, [], "one");

/** Each element to the power `exponent`. The numbers 1 to 4, -1, -2 and ±0.5 cost only products, quotients and roots. Integers give integers, and refuse a negative number as the exponent. */
export const pow: (input: Tensor | number | boolean, exponent: Tensor | number | boolean) => Tensor =
  define("pow", 2, [], "one");

/** `pow`, in place. */
export const pow_: (input: Tensor, exponent: Tensor | number | boolean) => Tensor =
  define("pow_", 2, [], "first");

/** 2 to the power of each element. */
export const exp2: (input: Tensor | number | boolean) => Tensor =
  define("exp2", 1, [], "one");

/** `exp2`, in place. */
export const exp2_: (input: Tensor) => Tensor =
  define("exp2_", 1, [], "first");

/** The logarithm to base 2 of each element, exact at powers of 2. */
export const log2: (input: Tensor | number | boolean) => Tensor =
  define("log2", 1, [], "one");

/** `log2`, in place. */
export const log2_: (input: Tensor) => Tensor =
  define("log2_", 1, [], "first");

/** The logarithm to base 10 of each element, exact at powers of 10. */
export const log10: (input: Tensor | number | boolean) => Tensor =
  define("log10", 1, [], "one");

/** `log10`, in place. */
export const log10_: (input: Tensor) => Tensor =
  define("log10_", 1, [], "first");

/** `sqrt(input² + other²)`, without overflow or underflow on the way. */
export const hypot: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("hypot", 2, [], "one");

/** `hypot`, in place. */
export const hypot_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("hypot_", 2, [], "first");

/** `log(exp(input) + exp(other))`, without overflow. */
export const logaddexp: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("logaddexp", 2, [], "one");

/** `logaddexp`, in place. */
export const logaddexp_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("logaddexp_", 2, [], "first");

/** `input * log(other)`, but 0 where `input` is 0 and `other` is not NaN. */
export const xlogy: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("xlogy", 2, [], "one");

/** `xlogy`, in place. */
export const xlogy_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("xlogy_", 2, [], "first");

/** `log2(2^input + 2^other)`, without overflow. */
export const logaddexp2: (input: Tensor, other: Tensor) => Tensor =
  define("logaddexp2", 2, [], "one");

/** `input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN. */
export const xlog1py: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("xlog1py", 2, [], "one");

/** The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1. */
export const logit: (input: Tensor, options?: { eps?: number | null }) => Tensor =
  define("logit", 1, ["eps"], "one");

/** `-input * log(input)`, which is 0 at 0 and minus infinity below. */
export const entr: (input: Tensor | number | boolean) => Tensor =
  define("entr", 1, [], "one");

/** The tangent of each element. */
export const tan: (input: Tensor | number | boolean) => Tensor =
  define("tan", 1, [], "one");

/** `tan`, in place. */
export const tan_: (input: Tensor) => Tensor =
  define("tan_", 1, [], "first");

/** The inverse tangent of each element, from -π/2 to π/2. */
export const atan: (input: Tensor | number | boolean) => Tensor =
  define("atan", 1, [], "one");

/** `atan`, in place. */
export const atan_: (input: Tensor) => Tensor =
  define("atan_", 1, [], "first");

/** The angle of the point `(other, input)`, from -π to π. The gradient at the origin is 0. */
export const atan2: (input: Tensor | number | boolean, other: Tensor | number | boolean) => Tensor =
  define("atan2", 2, [], "one");

/** `atan2`, in place. */
export const atan2_: (input: Tensor, other: Tensor | number | boolean) => Tensor =
  define("atan2_", 2, [], "first");

/** The inverse sine of each element, from -π/2 to π/2. */
export const asin: (input: Tensor | number | boolean) => Tensor =
  define("asin", 1, [], "one");

/** `asin`, in place. */
export const asin_: (input: Tensor) => Tensor =
  define("asin_", 1, [], "first");

/** The inverse cosine of each element, from 0 to π. */
export const acos: (input: Tensor | number | boolean) => Tensor =
  define("acos", 1, [], "one");

/** `acos`, in place. */
export const acos_: (input: Tensor) => Tensor =
  define("acos_", 1, [], "first");

/** The hyperbolic sine of each element. */
export const sinh: (input: Tensor | number | boolean) => Tensor =
  define("sinh", 1, [], "one");

/** `sinh`, in place. */
export const sinh_: (input: Tensor) => Tensor =
  define("sinh_", 1, [], "first");

/** The hyperbolic cosine of each element. */
export const cosh: (input: Tensor | number | boolean) => Tensor =
  define("cosh", 1, [], "one");

/** `cosh`, in place. */
export const cosh_: (input: Tensor) => Tensor =
  define("cosh_", 1, [], "first");

/** The inverse hyperbolic sine of each element. */
export const asinh: (input: Tensor | number | boolean) => Tensor =
  define("asinh", 1, [], "one");

/** `asinh`, in place. */
export const asinh_: (input: Tensor) => Tensor =
  define("asinh_", 1, [], "first");

/** The inverse hyperbolic cosine of each element. */
export const acosh: (input: Tensor | number | boolean) => Tensor =
  define("acosh", 1, [], "one");

/** `acosh`, in place. */
export const acosh_: (input: Tensor) => Tensor =
  define("acosh_", 1, [], "first");

/** The inverse hyperbolic tangent of each element. */
export const atanh: (input: Tensor | number | boolean) => Tensor =
  define("atanh", 1, [], "one");

/** `atanh`, in place. */
export const atanh_: (input: Tensor) => Tensor =
  define("atanh_", 1, [], "first");

/** Each angle in degrees, in radians. */
export const deg2rad: (input: Tensor) => Tensor =
  define("deg2rad", 1, [], "one");

/** Each angle in radians, in degrees. */
export const rad2deg: (input: Tensor) => Tensor =
  define("rad2deg", 1, [], "one");

/** `sin(π·input) / (π·input)`, which is 1 at 0. */
export const sinc: (input: Tensor | number | boolean) => Tensor =
  define("sinc", 1, [], "one");

/** `1 - erf(input)`, accurate where that is tiny. */
export const erfc: (input: Tensor | number | boolean) => Tensor =
  define("erfc", 1, [], "one");

/** `erfc`, in place. */
export const erfc_: (input: Tensor) => Tensor =
  define("erfc_", 1, [], "first");

/** The inverse of the error function. */
export const erfinv: (input: Tensor | number | boolean) => Tensor =
  define("erfinv", 1, [], "one");

/** `erfinv`, in place. */
export const erfinv_: (input: Tensor) => Tensor =
  define("erfinv_", 1, [], "first");

/** The logarithm of the magnitude of the gamma function. */
export const lgamma: (input: Tensor | number | boolean) => Tensor =
  define("lgamma", 1, [], "one");

/** `lgamma`, in place. */
export const lgamma_: (input: Tensor) => Tensor =
  define("lgamma_", 1, [], "first");

/** The derivative of `lgamma`. */
export const digamma: (input: Tensor | number | boolean) => Tensor =
  define("digamma", 1, [], "one");

/** `digamma`, in place. */
export const digamma_: (input: Tensor) => Tensor =
  define("digamma_", 1, [], "first");

/** The derivative of `digamma` of the order `n`, from 0 to 20. */
export const polygamma: (input: Tensor, n: number) => Tensor =
  define("polygamma", 2, [], "one");

/** The logarithm of the multivariate gamma function in `p` dimensions. */
export const mvlgamma: (input: Tensor, p: number) => Tensor =
  define("mvlgamma", 2, [], "one");

/** `exp(input²) * erfc(input)`, without overflow. */
export const erfcx: (input: Tensor | number | boolean) => Tensor =
  define("erfcx", 1, [], "one");

/** The distribution function of the standard normal distribution. */
export const ndtr: (input: Tensor | number | boolean) => Tensor =
  define("ndtr", 1, [], "one");

/** The logarithm of `ndtr`, without underflow. */
export const logNdtr: (input: Tensor | number | boolean) => Tensor =
  define("log_ndtr", 1, [], "one");

/** `max(input, 0)`. The gradient at 0 is 0. */
export const relu: (input: Tensor | number | boolean) => Tensor =
  define("relu", 1, [], "one");

/** `relu`, in place. */
export const relu_: (input: Tensor) => Tensor =
  define("relu_", 1, [], "first");

/** The logistic function, `1 / (1 + exp(-input))`. */
export const sigmoid: (input: Tensor | number | boolean) => Tensor =
  define("sigmoid", 1, [], "one");

/** `sigmoid`, in place. */
export const sigmoid_: (input: Tensor) => Tensor =
  define("sigmoid_", 1, [], "first");

/** `input * sigmoid(input)`. */
export const silu: (input: Tensor | number | boolean) => Tensor =
  define("silu", 1, [], "one");

/** `silu`, in place. */
export const silu_: (input: Tensor) => Tensor =
  define("silu_", 1, [], "first");

/** `log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`. */
export const softplus: (input: Tensor | number | boolean, options?: { beta?: number | null; threshold?: number | null }) => Tensor =
  define("softplus", 1, ["beta", "threshold"], "one");

/** `softplus`, in place. */
export const softplus_: (input: Tensor, options?: { beta?: number | null; threshold?: number | null }) => Tensor =
  define("softplus_", 1, ["beta", "threshold"], "first");

/** `input` times the standard normal distribution function of `input`. */
export const gelu: (input: Tensor, options?: { approximate?: "none" | "tanh" | null }) => Tensor =
  define("gelu", 1, ["approximate"], "one");

/** Each element clamped from 0 to 6. The gradient at those is 0. */
export const relu6: (input: Tensor | number | boolean) => Tensor =
  define("relu6", 1, [], "one");

/** `relu6`, in place. */
export const relu6_: (input: Tensor) => Tensor =
  define("relu6_", 1, [], "first");

/** Each element clamped from `min_val` to `max_val`. The gradient at those is 0. */
export const hardtanh: (input: Tensor, options?: { minVal?: number | null; maxVal?: number | null }) => Tensor =
  define("hardtanh", 1, ["minVal", "maxVal"], "one");

/** `relu6(input + 3) / 6`. */
export const hardsigmoid: (input: Tensor | number | boolean) => Tensor =
  define("hardsigmoid", 1, [], "one");

/** `hardsigmoid`, in place. */
export const hardsigmoid_: (input: Tensor) => Tensor =
  define("hardsigmoid_", 1, [], "first");

/** `input * hardsigmoid(input)`. */
export const hardswish: (input: Tensor | number | boolean) => Tensor =
  define("hardswish", 1, [], "one");

/** `hardswish`, in place. */
export const hardswish_: (input: Tensor) => Tensor =
  define("hardswish_", 1, [], "first");

/** `input`, times `negative_slope` where it is not positive. */
export const leakyRelu: (input: Tensor | number | boolean, negativeSlope?: number | null) => Tensor =
  define("leaky_relu", 2, [], "one");

/** `leaky_relu`, in place. */
export const leakyRelu_: (input: Tensor, negativeSlope?: number | null) => Tensor =
  define("leaky_relu_", 2, [], "first");

/** `leaky_relu` with a learned slope: one in all, or one for each channel, which is dimension 1. */
export const prelu: (input: Tensor, weight: Tensor) => Tensor =
  define("prelu", 2, [], "one");

/** `input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere. */
export const elu: (input: Tensor | number | boolean, options?: { alpha?: number | null }) => Tensor =
  define("elu", 1, ["alpha"], "one");

/** `elu`, in place. */
export const elu_: (input: Tensor, options?: { alpha?: number | null }) => Tensor =
  define("elu_", 1, ["alpha"], "first");

/** `elu` with the scale and the `alpha` that keep the mean at 0 and the variance at 1. */
export const selu: (input: Tensor | number | boolean) => Tensor =
  define("selu", 1, [], "one");

/** `selu`, in place. */
export const selu_: (input: Tensor) => Tensor =
  define("selu_", 1, [], "first");

/** `input / (1 + abs(input))`. */
export const softsign: (input: Tensor | number | boolean) => Tensor =
  define("softsign", 1, [], "one");

/** `softsign`, in place. */
export const softsign_: (input: Tensor) => Tensor =
  define("softsign_", 1, [], "first");

/** The logarithm of `sigmoid`, without overflow. */
export const logsigmoid: (input: Tensor | number | boolean) => Tensor =
  define("logsigmoid", 1, [], "one");

/** `logsigmoid`, in place. */
export const logsigmoid_: (input: Tensor) => Tensor =
  define("logsigmoid_", 1, [], "first");

/** `input * tanh(softplus(input))`. */
export const mish: (input: Tensor | number | boolean) => Tensor =
  define("mish", 1, [], "one");

/** `mish`, in place. */
export const mish_: (input: Tensor) => Tensor =
  define("mish_", 1, [], "first");

/** The first half of `input` along `dim`, times the `sigmoid` of the second. */
export const glu: (input: Tensor, dim?: number | null) => Tensor =
  define("glu", 2, [], "one");

/** Periodic activation for audio: `input + sin²(a·input)·inv_b`. */
export const snake: (input: Tensor | number | boolean, a: Tensor | number | boolean, invB: Tensor | number | boolean) => Tensor =
  define("snake", 3, [], "one");

/** `snake`, in place. */
export const snake_: (input: Tensor, a: Tensor | number | boolean, invB: Tensor | number | boolean) => Tensor =
  define("snake_", 3, [], "first");

/** `input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere. */
export const celu: (input: Tensor | number | boolean, options?: { alpha?: number | null }) => Tensor =
  define("celu", 1, ["alpha"], "one");

/** Each element moved `lambd` towards 0, and no further. */
export const softshrink: (input: Tensor | number | boolean, lambd?: number | null) => Tensor =
  define("softshrink", 2, [], "one");

/** `input`, with 0 where it is within `lambd` of that. */
export const hardshrink: (input: Tensor | number | boolean, lambd?: number | null) => Tensor =
  define("hardshrink", 2, [], "one");

/** `input - tanh(input)`. */
export const tanhshrink: (input: Tensor | number | boolean) => Tensor =
  define("tanhshrink", 1, [], "one");

/** `input`, with `value` where it is at most `threshold`. */
export const threshold: (input: Tensor | number | boolean, threshold: number | boolean, value: number | boolean) => Tensor =
  define("threshold", 3, [], "one");

/** `leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean. */
export const rrelu: (input: Tensor, options?: { lower?: number | null; upper?: number | null; training?: boolean | null; generator?: Generator | null }) => Tensor =
  define("rrelu", 1, ["lower", "upper", "training", "generator"], "one");

/** `softmax` of `-input`. */
export const softmin: (input: Tensor, dim: number) => Tensor =
  define("softmin", 2, [], "one");

/** A tensor whose every element is `value`. In Python, an integer gives `i64` and a truth value `bool` unless `dtype` is given. */
export const full: (size: Ints, value: number | boolean, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("full", 2, ["dtype", "device"], "one");

/** A tensor of zeros. */
export const zeros: (size: Ints, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("zeros", 1, ["dtype", "device"], "one");

/** A tensor of ones. */
export const ones: (size: Ints, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("ones", 1, ["dtype", "device"], "one");

/** A matrix of `n` rows and `m` columns, or `n` of each, with ones on the diagonal and zeros elsewhere. */
export const eye: (n: number, options?: { m?: number | null; dtype?: DType | null; device?: string | null }) => Tensor =
  define("eye", 1, ["m", "dtype", "device"], "one");

/** The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`. */
export const arange: (end: number | boolean, options?: { start?: number | boolean | null; step?: number | boolean | null; dtype?: DType | null; device?: string | null }) => Tensor =
  define("arange", 1, ["start", "step", "dtype", "device"], "one");

/** `steps` evenly spaced numbers, the first `start` and the last `end`. */
export const linspace: (start: number, end: number, steps: number, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("linspace", 3, ["dtype", "device"], "one");

/** `value` in the shape of `input`, and by default with its type and device. */
export const fullLike: (input: Tensor, value: number | boolean, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("full_like", 2, ["dtype", "device"], "one");

/** Zeros in the shape of `input`, and by default with its type and device. */
export const zerosLike: (input: Tensor, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("zeros_like", 1, ["dtype", "device"], "one");

/** Ones in the shape of `input`, and by default with its type and device. */
export const onesLike: (input: Tensor, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("ones_like", 1, ["dtype", "device"], "one");

/** The same elements in storage of their own. `clone()` gives another handle to one tensor instead. */
export const clone: (input: Tensor) => Tensor =
  define("clone", 1, [], "one");

/** `input` itself if it is row-major, and a row-major copy otherwise. */
export const contiguous: (input: Tensor) => Tensor =
  define("contiguous", 1, [], "one");

/** The elements in another type, or `input` itself if it has that type. */
export const cast: (input: Tensor, dtype: DType) => Tensor =
  define("cast", 2, [], "one");

/** The elements on a device, or `input` itself if it is there. Moving them is a read. */
export const toDevice: (input: Tensor, device: string) => Tensor =
  define("to_device", 2, [], "one");

/** Zeros in the shape `size`, and by default with the type and device of `input`. */
export const newZeros: (input: Tensor, size: Ints, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("new_zeros", 2, ["dtype", "device"], "one");

/** Ones in the shape `size`, and by default with the type and device of `input`. */
export const newOnes: (input: Tensor, size: Ints, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("new_ones", 2, ["dtype", "device"], "one");

/** `fill_value` in the shape `size`, and by default with the type and device of `input`. */
export const newFull: (input: Tensor, size: Ints, fillValue: number | boolean, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("new_full", 3, ["dtype", "device"], "one");

/** `base` to the power of each of the numbers of `linspace`. */
export const logspace: (start: number, end: number, steps: number, options?: { base?: number | null; dtype?: DType | null; device?: string | null }) => Tensor =
  define("logspace", 3, ["base", "dtype", "device"], "one");

/** `cast` to the type of `other`. */
export const typeAs: (input: Tensor, other: Tensor) => Tensor =
  define("type_as", 2, [], "one");

/** Random numbers, uniform in `[0, 1)`. */
export const rand: (size: Ints, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }) => Tensor =
  define("rand", 1, ["dtype", "device", "generator"], "one");

/** Random numbers from the standard normal distribution. */
export const randn: (size: Ints, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }) => Tensor =
  define("randn", 1, ["dtype", "device", "generator"], "one");

/** Random numbers, uniform from `low` to `high`. Rounding may give `high` itself. */
export const uniform: (low: number, high: number, size: Ints, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }) => Tensor =
  define("uniform", 3, ["dtype", "device", "generator"], "one");

/** Random numbers from the normal distribution of this mean and standard deviation. */
export const normal: (mean: number, std: number, size: Ints, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }) => Tensor =
  define("normal", 3, ["dtype", "device", "generator"], "one");

/** Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them. */
export const randint: (low: number, high: number, size: Ints, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }) => Tensor =
  define("randint", 3, ["dtype", "device", "generator"], "one");

/** The integers from 0 up to but not including `n`, in random order. */
export const randperm: (n: number, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }) => Tensor =
  define("randperm", 1, ["dtype", "device", "generator"], "one");

/** `rand` in the shape of `input`, and by default with its type and device. */
export const randLike: (input: Tensor, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }) => Tensor =
  define("rand_like", 1, ["dtype", "device", "generator"], "one");

/** `randn` in the shape of `input`, and by default with its type and device. */
export const randnLike: (input: Tensor, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }) => Tensor =
  define("randn_like", 1, ["dtype", "device", "generator"], "one");

/** `randint` in the shape of `input`, and by default with its type and device. */
export const randintLike: (input: Tensor, low: number, high: number, options?: { dtype?: DType | null; device?: string | null; generator?: Generator | null }) => Tensor =
  define("randint_like", 3, ["dtype", "device", "generator"], "one");

/** Fills `input` with `uniform` numbers. */
export const uniform_: (input: Tensor, low?: number | null, high?: number | null, options?: { generator?: Generator | null }) => Tensor =
  define("uniform_", 3, ["generator"], "first");

/** Fills `input` with `normal` numbers. */
export const normal_: (input: Tensor, mean?: number | null, std?: number | null, options?: { generator?: Generator | null }) => Tensor =
  define("normal_", 3, ["generator"], "first");

/** 1 with the probability that each element gives, and otherwise 0. */
export const bernoulli: (input: Tensor, options?: { generator?: Generator | null }) => Tensor =
  define("bernoulli", 1, ["generator"], "one");

/** `num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability in proportion to its element. Without `replacement`, a row's positions all differ. */
export const multinomial: (input: Tensor, numSamples: number, options?: { replacement?: boolean | null; generator?: Generator | null }) => Tensor =
  define("multinomial", 2, ["replacement", "generator"], "one");

/** While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`. So it hides no NaN or infinity. */
export const dropout: (input: Tensor, p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }) => Tensor =
  define("dropout", 2, ["training", "generator"], "one");

/** Normal numbers with a mean and a standard deviation for each element. They have no gradient. */
export const normalAround: (mean: Tensor | number | boolean, std: Tensor | number | boolean, options?: { generator?: Generator | null }) => Tensor =
  define("normal_around", 2, ["generator"], "one");

/** Fills `input` with numbers from the exponential distribution of this rate. */
export const exponential_: (input: Tensor, lambd?: number | null, options?: { generator?: Generator | null }) => Tensor =
  define("exponential_", 2, ["generator"], "first");

/** Fills `input` with 1 with the probability `p`, and otherwise with 0. */
export const bernoulli_: (input: Tensor, p?: number | null, options?: { generator?: Generator | null }) => Tensor =
  define("bernoulli_", 2, ["generator"], "first");

/** `dropout` of whole channels of `[batch, channels, length]`. */
export const dropout1d: (input: Tensor, p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }) => Tensor =
  define("dropout1d", 2, ["training", "generator"], "one");

/** `dropout` of whole channels of `[batch, channels, height, width]`. */
export const dropout2d: (input: Tensor, p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }) => Tensor =
  define("dropout2d", 2, ["training", "generator"], "one");

/** `dropout` of whole channels of `[batch, channels, depth, height, width]`. */
export const dropout3d: (input: Tensor, p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }) => Tensor =
  define("dropout3d", 2, ["training", "generator"], "one");

/** The dropout that keeps the mean at 0 and the variance at 1, for `selu`. */
export const alphaDropout: (input: Tensor, p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }) => Tensor =
  define("alpha_dropout", 2, ["training", "generator"], "one");

/** `alpha_dropout` of whole channels of `[batch, channels, …]`. */
export const featureAlphaDropout: (input: Tensor, p?: number | null, options?: { training?: boolean | null; generator?: Generator | null }) => Tensor =
  define("feature_alpha_dropout", 2, ["training", "generator"], "one");

/** A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one. */
export const gumbelSoftmax: (logits: Tensor, tau?: number | null, options?: { hard?: boolean | null; dim?: number | null; generator?: Generator | null }) => Tensor =
  define("gumbel_softmax", 2, ["hard", "dim", "generator"], "one");

/** The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`. */
export const rotaryTables: (positions: Tensor, dim: number, options?: { base?: number | null }) => { cos: Tensor; sin: Tensor } =
  define("rotary_tables", 2, ["base"], "cos,sin");

/** Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are. */
export const rotaryEmbedding: (input: Tensor, cos: Tensor, sin: Tensor, options?: { interleaved?: boolean | null }) => Tensor =
  define("rotary_embedding", 3, ["interleaved"], "one");

/** SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`, `alpha` and `beta` are given as their logarithms. */
export const snakeBeta: (input: Tensor, alpha: Tensor, beta: Tensor, options?: { logScale?: boolean | null }) => Tensor =
  define("snake_beta", 3, ["logScale"], "one");

/** The elements in another shape, where one size may be -1. A view unless the strides forbid it. */
export const reshape: (input: Tensor, shape: Ints) => Tensor =
  define("reshape", 2, [], "one");

/** Like `reshape`, but refuses where that would copy. */
export const view: (input: Tensor, shape: Ints) => Tensor =
  define("view", 2, [], "one");

/** Drops those of the dimensions `dim` whose size is 1. */
export const squeeze: (input: Tensor, dim?: Ints | null) => Tensor =
  define("squeeze", 2, [], "one");

/** Inserts a dimension of size 1 at `dim`. */
export const unsqueeze: (input: Tensor, dim: number) => Tensor =
  define("unsqueeze", 2, [], "one");

/** Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it. */
export const flatten: (input: Tensor, startDim?: number | null, endDim?: number | null) => Tensor =
  define("flatten", 3, [], "one");

/** Splits `dim` into dimensions of `sizes`, one of which may be -1. */
export const unflatten: (input: Tensor, dim: number, sizes: Ints) => Tensor =
  define("unflatten", 3, [], "one");

/** Swaps two dimensions. */
export const transpose: (input: Tensor, dim0: number, dim1: number) => Tensor =
  define("transpose", 3, [], "one");

/** The transpose of a matrix. A vector or a number stays as it is. */
export const t: (input: Tensor) => Tensor =
  define("t", 1, [], "one");

/** Dimension `i` of the result is dimension `dims[i]` of `input`. */
export const permute: (input: Tensor, dims: Ints) => Tensor =
  define("permute", 2, [], "one");

/** Moves the dimensions `source` to `destination`. The others keep their order. */
export const movedim: (input: Tensor, source: Ints, destination: Ints) => Tensor =
  define("movedim", 3, [], "one");

/** Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size. */
export const expand: (input: Tensor, size: Ints) => Tensor =
  define("expand", 2, [], "one");

/** `length` elements of `dim`, from `start`. */
export const narrow: (input: Tensor, dim: number, start: number, length: number) => Tensor =
  define("narrow", 4, [], "one");

/** The part at `index` of `dim`, without that dimension. */
export const select: (input: Tensor, dim: number, index: number) => Tensor =
  define("select", 3, [], "one");

/** The elements of `dim` that Python's `start:end:step` picks. The step must be positive. */
export const slice: (input: Tensor, dim?: number | null, start?: number | null, end?: number | null, step?: number | null) => Tensor =
  define("slice", 5, [], "one");

/** The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension. */
export const diagonal: (input: Tensor, options?: { offset?: number | null; dim1?: number | null; dim2?: number | null }) => Tensor =
  define("diagonal", 1, ["offset", "dim1", "dim2"], "one");

/** Windows of `size` along `dimension`, `step` apart. A new last dimension runs along each. */
export const unfold: (input: Tensor, dimension: number, size: number, step: number) => Tensor =
  define("unfold", 4, [], "one");

/** Views of consecutive parts of `dim`: of one size, the last perhaps smaller, or of listed sizes. */
export const split: (input: Tensor, splitSize: Ints, dim?: number | null) => Tensor[] =
  define("split", 3, [], "list");

/** Views of consecutive parts of `dim`, whose sizes add up to its own. */
export const splitWithSizes: (input: Tensor, splitSizes: Ints, dim?: number | null) => Tensor[] =
  define("split_with_sizes", 3, [], "list");

/** At most `chunks` views of equal parts of `dim`, the last perhaps smaller. */
export const chunk: (input: Tensor, chunks: number, dim?: number | null) => Tensor[] =
  define("chunk", 3, [], "list");

/** A view for each index of `dim`, without that dimension. */
export const unbind: (input: Tensor, dim?: number | null) => Tensor[] =
  define("unbind", 2, [], "list");

/** The same storage with no history, so that no gradient passes through it. */
export const detach: (input: Tensor) => Tensor =
  define("detach", 1, [], "one");

/** `expand` to the shape of `other`. */
export const expandAs: (input: Tensor, other: Tensor) => Tensor =
  define("expand_as", 2, [], "one");

/** `reshape` to the shape of `other`. */
export const reshapeAs: (input: Tensor, other: Tensor) => Tensor =
  define("reshape_as", 2, [], "one");

/** `view` to the shape of `other`. */
export const viewAs: (input: Tensor, other: Tensor) => Tensor =
  define("view_as", 2, [], "one");

/** Views of `dim` in so many nearly equal parts, or cut at the listed positions. */
export const tensorSplit: (input: Tensor, sections: Ints, dim?: number | null) => Tensor[] =
  define("tensor_split", 3, [], "list");

/** Views of the tensors in the shape that they broadcast to. */
export const broadcastTensors: (tensors: readonly Tensor[]) => Tensor[] =
  define("broadcast_tensors", 1, [], "list");

/** A view of each vector that is repeated along a dimension for each of the others. */
export const meshgrid: (tensors: readonly Tensor[], options?: { indexing?: "ij" | "xy" | null }) => Tensor[] =
  define("meshgrid", 1, ["indexing"], "list");

/** `reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins. */
export const reshape2: (input: Tensor, shape: Ints, options?: { shapeTensor?: Tensor | null }) => { out: Tensor; xshape: Tensor } =
  define("reshape2", 2, ["shapeTensor"], "out,xshape");

/** Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat. */
export const squeeze2: (input: Tensor, axes: Ints) => { out: Tensor; xshape: Tensor } =
  define("squeeze2", 2, [], "out,xshape");

/** Inserts a dimension of size 1 at each of `axes`, one after another. */
export const unsqueeze2: (input: Tensor, axes: Ints) => { out: Tensor; xshape: Tensor } =
  define("unsqueeze2", 2, [], "out,xshape");

/** Merges the dimensions from `start_axis` to `stop_axis`. */
export const flattenContiguousRange: (input: Tensor, startAxis: number, stopAxis: number) => { out: Tensor; xshape: Tensor } =
  define("flatten_contiguous_range", 3, [], "out,xshape");

/** Reverses the order along `dims`. */
export const flip: (input: Tensor, dims: Ints) => Tensor =
  define("flip", 2, [], "one");

/** Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor. */
export const roll: (input: Tensor, shifts: Ints, dims?: Ints | null) => Tensor =
  define("roll", 3, [], "one");

/** Joins tensors along `dim`, the only dimension in which they may differ. */
export const cat: (tensors: readonly Tensor[], dim?: number | null) => Tensor =
  define("cat", 2, [], "one");

/** Joins tensors of one shape along a new dimension `dim`. */
export const stack: (tensors: readonly Tensor[], dim?: number | null) => Tensor =
  define("stack", 2, [], "one");

/** Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones. */
export const repeat: (input: Tensor, repeats: Ints) => Tensor =
  define("repeat", 2, [], "one");

/** Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is one count, or a vector with a count for each part, which is read. */
export const repeatInterleave: (input: Tensor, repeats: Tensor | number | boolean, dim?: number | null) => Tensor =
  define("repeat_interleave", 3, [], "one");

/** Each matrix with zeros above the diagonal that lies `diagonal` above the main one. */
export const tril: (input: Tensor, diagonal?: number | null) => Tensor =
  define("tril", 2, [], "one");

/** `tril`, in place. */
export const tril_: (input: Tensor, diagonal?: number | null) => Tensor =
  define("tril_", 2, [], "first");

/** Each matrix with zeros below the diagonal that lies `diagonal` above the main one. */
export const triu: (input: Tensor, diagonal?: number | null) => Tensor =
  define("triu", 2, [], "one");

/** `triu`, in place. */
export const triu_: (input: Tensor, diagonal?: number | null) => Tensor =
  define("triu_", 2, [], "first");

/** Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`. */
export const diagEmbed: (input: Tensor, options?: { offset?: number | null; dim1?: number | null; dim2?: number | null }) => Tensor =
  define("diag_embed", 1, ["offset", "dim1", "dim2"], "one");

/** Adds elements around the last dimensions. `pad` has a count before and one after for each, starting with the last dimension, and a negative count crops. `value` is 0 by default. */
export const pad: (input: Tensor, pad: Ints, options?: { mode?: "constant" | "reflect" | "replicate" | "circular" | null; value?: number | boolean | null }) => Tensor =
  define("pad", 2, ["mode", "value"], "one");

/** Turns `[.., channels × r², height, width]` into `[.., channels, height × r, width × r]`, where `r` is `upscale_factor`. */
export const pixelShuffle: (input: Tensor, upscaleFactor: number) => Tensor =
  define("pixel_shuffle", 2, [], "one");

/** Joins tensors along their second dimension, or vectors end to end. */
export const hstack: (tensors: readonly Tensor[]) => Tensor =
  define("hstack", 1, [], "one");

/** Joins tensors along their first dimension. A vector is a row. */
export const vstack: (tensors: readonly Tensor[]) => Tensor =
  define("vstack", 1, [], "one");

/** Joins tensors along their third dimension. A matrix is one layer. */
export const dstack: (tensors: readonly Tensor[]) => Tensor =
  define("dstack", 1, [], "one");

/** Joins tensors along their second dimension. A vector is a column. */
export const columnStack: (tensors: readonly Tensor[]) => Tensor =
  define("column_stack", 1, [], "one");

/** A matrix with these along its diagonal, and zeros elsewhere. */
export const blockDiag: (tensors: readonly Tensor[]) => Tensor =
  define("block_diag", 1, [], "one");

/** Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones. */
export const padSequence: (sequences: readonly Tensor[], options?: { batchFirst?: boolean | null; paddingValue?: number | boolean | null }) => Tensor =
  define("pad_sequence", 1, ["batchFirst", "paddingValue"], "one");

/** `repeat`, where missing leading counts are 1. */
export const tile: (input: Tensor, dims: Ints) => Tensor =
  define("tile", 2, [], "one");

/** Turns the plane of two dimensions by `k` right angles, from the first towards the second. */
export const rot90: (input: Tensor, k?: number | null, dims?: Ints | null) => Tensor =
  define("rot90", 3, [], "one");

/** A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal. */
export const diag: (input: Tensor, diagonal?: number | null) => Tensor =
  define("diag", 2, [], "one");

/** The inverse of `pixel_shuffle`. */
export const pixelUnshuffle: (input: Tensor, downscaleFactor: number) => Tensor =
  define("pixel_unshuffle", 2, [], "one");

/** Interleaves `groups` groups of the channels of `[batch, channels, …]`. */
export const channelShuffle: (input: Tensor, groups: number) => Tensor =
  define("channel_shuffle", 2, [], "one");

/** Overwrites `input` with `src`, which is broadcast and cast to fit. */
export const copy_: (input: Tensor, src: Tensor | number | boolean) => Tensor =
  define("copy_", 2, [], "first");

/** Sets every element to `value`, a number or a tensor with no dimensions. */
export const fill_: (input: Tensor, value: Tensor | number | boolean) => Tensor =
  define("fill_", 2, [], "first");

/** Sets every element to 0. */
export const zero_: (input: Tensor) => Tensor =
  define("zero_", 1, [], "first");

/** The elements of `input` that `index` picks along `dim`. The result has the shape of `index`. */
export const gather: (input: Tensor, dim: number, index: Tensor) => Tensor =
  define("gather", 3, [], "one");

/** `input`, with each element of `src` added along `dim` where `index` says. */
export const scatterAdd: (input: Tensor, dim: number, index: Tensor, src: Tensor) => Tensor =
  define("scatter_add", 4, [], "one");

/** `scatter_add`, in place. */
export const scatterAdd_: (input: Tensor, dim: number, index: Tensor, src: Tensor) => Tensor =
  define("scatter_add_", 4, [], "first");

/** `input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins. */
export const scatter: (input: Tensor, dim: number, index: Tensor, src: Tensor | number | boolean) => Tensor =
  define("scatter", 4, [], "one");

/** `scatter`, in place. */
export const scatter_: (input: Tensor, dim: number, index: Tensor, src: Tensor | number | boolean) => Tensor =
  define("scatter_", 4, [], "first");

/** The parts of `input` at each of `index`, a vector, along `dim`. */
export const indexSelect: (input: Tensor, dim: number, index: Tensor) => Tensor =
  define("index_select", 3, [], "one");

/** The rows of `weight` that `input` names. The row `padding_idx` gets no gradient. */
export const embedding: (weight: Tensor, input: Tensor, options?: { paddingIdx?: number | null }) => Tensor =
  define("embedding", 2, ["paddingIdx"], "one");

/** `input`, with `value` where `mask` holds. */
export const maskedFill: (input: Tensor, mask: Tensor, value: Tensor | number | boolean) => Tensor =
  define("masked_fill", 3, [], "one");

/** `masked_fill`, in place. */
export const maskedFill_: (input: Tensor, mask: Tensor, value: Tensor | number | boolean) => Tensor =
  define("masked_fill_", 3, [], "first");

/** The coordinates of the elements that are not zero, one a row. It reads `input`. */
export const nonzero: (input: Tensor) => Tensor =
  define("nonzero", 1, [], "one");

/** `input`, with each part of `source` along `dim` added where `index`, a vector, says. */
export const indexAdd: (input: Tensor, dim: number, index: Tensor, source: Tensor) => Tensor =
  define("index_add", 4, [], "one");

/** `index_add`, in place. */
export const indexAdd_: (input: Tensor, dim: number, index: Tensor, source: Tensor) => Tensor =
  define("index_add_", 4, [], "first");

/** A vector of the elements where `mask` holds. The two broadcast, and `mask` is read. */
export const maskedSelect: (input: Tensor, mask: Tensor) => Tensor =
  define("masked_select", 2, [], "one");

/** A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it reads the labels, and makes room for the greatest. */
export const oneHot: (input: Tensor, numClasses?: number | null) => Tensor =
  define("one_hot", 2, [], "one");

/** A vector for each dimension, of the coordinates that `nonzero` gives. */
export const nonzeroColumns: (input: Tensor) => Tensor[] =
  define("nonzero_columns", 1, [], "list");

/** The elements of the flattened `input` at `index`, where a negative one counts from the end. */
export const take: (input: Tensor, index: Tensor) => Tensor =
  define("take", 2, [], "one");

/** `gather`, where `input` and `indices` broadcast in the other dimensions. With no `dim` both are flattened. */
export const takeAlongDim: (input: Tensor, indices: Tensor, dim?: number | null) => Tensor =
  define("take_along_dim", 3, [], "one");

/** `input`, with each part of `source` along `dim` written where `index`, a vector, says. */
export const indexCopy: (input: Tensor, dim: number, index: Tensor, source: Tensor) => Tensor =
  define("index_copy", 4, [], "one");

/** `index_copy`, in place. */
export const indexCopy_: (input: Tensor, dim: number, index: Tensor, source: Tensor) => Tensor =
  define("index_copy_", 4, [], "first");

/** `input`, with `value` in the parts along `dim` that `index`, a vector, names. */
export const indexFill: (input: Tensor, dim: number, index: Tensor, value: Tensor | number | boolean) => Tensor =
  define("index_fill", 4, [], "one");

/** `index_fill`, in place. */
export const indexFill_: (input: Tensor, dim: number, index: Tensor, value: Tensor | number | boolean) => Tensor =
  define("index_fill_", 4, [], "first");

/** `input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions. */
export const indexPut: (input: Tensor, indices: readonly Tensor[], values: Tensor, options?: { accumulate?: boolean | null }) => Tensor =
  define("index_put", 3, ["accumulate"], "one");

/** `index_put`, in place. */
export const indexPut_: (input: Tensor, indices: readonly Tensor[], values: Tensor, options?: { accumulate?: boolean | null }) => Tensor =
  define("index_put_", 3, ["accumulate"], "first");

/** `input`, with the first elements of `source`, in order, where `mask` holds. */
export const maskedScatter: (input: Tensor, mask: Tensor, source: Tensor) => Tensor =
  define("masked_scatter", 3, [], "one");

/** `masked_scatter`, in place. */
export const maskedScatter_: (input: Tensor, mask: Tensor, source: Tensor) => Tensor =
  define("masked_scatter_", 3, [], "first");

/** `input`, with `src` in the place of its `select`. */
export const selectScatter: (input: Tensor, src: Tensor, dim: number, index: number) => Tensor =
  define("select_scatter", 4, [], "one");

/** `input`, with `src` in the place of its `slice`. */
export const sliceScatter: (input: Tensor, src: Tensor, dim?: number | null, start?: number | null, end?: number | null, step?: number | null) => Tensor =
  define("slice_scatter", 6, [], "one");

/** `input`, with `src` in the place of its `diagonal`. */
export const diagonalScatter: (input: Tensor, src: Tensor, options?: { offset?: number | null; dim1?: number | null; dim2?: number | null }) => Tensor =
  define("diagonal_scatter", 2, ["offset", "dim1", "dim2"], "one");

/** `input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent. */
export const scatterReduce: (input: Tensor, dim: number, index: Tensor, src: Tensor, reduce: "sum" | "prod" | "mean" | "amax" | "amin", options?: { includeSelf?: boolean | null }) => Tensor =
  define("scatter_reduce", 5, ["includeSelf"], "one");

/** `scatter_reduce`, in place. */
export const scatterReduce_: (input: Tensor, dim: number, index: Tensor, src: Tensor, reduce: "sum" | "prod" | "mean" | "amax" | "amin", options?: { includeSelf?: boolean | null }) => Tensor =
  define("scatter_reduce_", 5, ["includeSelf"], "first");

/** `scatter_reduce` of whole parts of `source`, by `index`, a vector. */
export const indexReduce: (input: Tensor, dim: number, index: Tensor, source: Tensor, reduce: "sum" | "prod" | "mean" | "amax" | "amin", options?: { includeSelf?: boolean | null }) => Tensor =
  define("index_reduce", 5, ["includeSelf"], "one");

/** Combines the rows of `weight` that each bag names. A bag is a row of a matrix `input`, or the part of a vector from one of `offsets` to the next. An empty bag gives zeros, and `padding_idx` is in no bag. */
export const embeddingBag: (weight: Tensor, input: Tensor, offsets?: Tensor | null, options?: { mode?: "sum" | "mean" | "max" | null; perSampleWeights?: Tensor | null; includeLastOffset?: boolean | null; paddingIdx?: number | null }) => Tensor =
  define("embedding_bag", 3, ["mode", "perSampleWeights", "includeLastOffset", "paddingIdx"], "one");

/** The sum over `dim`. Integers and bools give `i64`. */
export const sum: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("sum", 2, ["keepdim"], "one");

/** The mean over `dim`. */
export const mean: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("mean", 2, ["keepdim"], "one");

/** The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly. */
export const amax: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("amax", 2, ["keepdim"], "one");

/** The least element over `dim`, or NaN if there is one. Ties share the gradient evenly. */
export const amin: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("amin", 2, ["keepdim"], "one");

/** Where the first greatest element lies along `dim`, or with `None` in the flattened tensor. */
export const argmax: (input: Tensor, dim?: number | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("argmax", 2, ["keepdim"], "one");

/** Where the first least element lies along `dim`, or with `None` in the flattened tensor. */
export const argmin: (input: Tensor, dim?: number | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("argmin", 2, ["keepdim"], "one");

/** `log(sum(exp(input)))` over `dim`, without overflow. */
export const logsumexp: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("logsumexp", 2, ["keepdim"], "one");

/** `exp(input)`, scaled to sum to 1 along `dim`. */
export const softmax: (input: Tensor, dim: number) => Tensor =
  define("softmax", 2, [], "one");

/** The logarithm of `softmax`, without overflow. */
export const logSoftmax: (input: Tensor, dim: number) => Tensor =
  define("log_softmax", 2, [], "one");

/** Whether any element over `dim` is other than zero. */
export const any: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("any", 2, ["keepdim"], "one");

/** Whether every element over `dim` is other than zero. */
export const all: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("all", 2, ["keepdim"], "one");

/** The product over `dim`. Integers and bools give `i64`. */
export const prod: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("prod", 2, ["keepdim"], "one");

/** The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient. */
export const maxDim: (input: Tensor, dim: number, options?: { keepdim?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("max_dim", 2, ["keepdim"], "values,indices");

/** The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient. */
export const minDim: (input: Tensor, dim: number, options?: { keepdim?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("min_dim", 2, ["keepdim"], "values,indices");

/** The variance over `dim`: the sum of the squared deviations, over their number less `correction`. */
export const var_op: (input: Tensor, dim?: Ints | null, options?: { correction?: number | null; keepdim?: boolean | null }) => Tensor =
  define("var", 2, ["correction", "keepdim"], "one");

/** The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient. */
export const std: (input: Tensor, dim?: Ints | null, options?: { correction?: number | null; keepdim?: boolean | null }) => Tensor =
  define("std", 2, ["correction", "keepdim"], "one");

/** `sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0 counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0. */
export const vectorNorm: (input: Tensor, ord?: number | null, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("vector_norm", 3, ["keepdim"], "one");

/** `sum`, where NaN counts as 0. */
export const nansum: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("nansum", 2, ["keepdim"], "one");

/** The mean of the elements that are not NaN. */
export const nanmean: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("nanmean", 2, ["keepdim"], "one");

/** How many elements over `dim` are not zero. */
export const countNonzero: (input: Tensor, dim?: Ints | null) => Tensor =
  define("count_nonzero", 2, [], "one");

/** `var` and `mean`. */
export const varMean: (input: Tensor, dim?: Ints | null, options?: { correction?: number | null; keepdim?: boolean | null }) => { var_: Tensor; mean: Tensor } =
  define("var_mean", 2, ["correction", "keepdim"], "var_,mean");

/** `std` and `mean`. */
export const stdMean: (input: Tensor, dim?: Ints | null, options?: { correction?: number | null; keepdim?: boolean | null }) => { std: Tensor; mean: Tensor } =
  define("std_mean", 2, ["correction", "keepdim"], "std,mean");

/** `amin` and `amax`. */
export const aminmax: (input: Tensor, dim?: Ints | null, options?: { keepdim?: boolean | null }) => { min: Tensor; max: Tensor } =
  define("aminmax", 2, ["keepdim"], "min,max");

/** The Euclidean length of all the elements. `vector_norm` takes an order and dimensions. */
export const norm: (input: Tensor) => Tensor =
  define("norm", 1, [], "one");

/** The `vector_norm` of order `p` of `input - other`. */
export const dist: (input: Tensor, other: Tensor, p?: number | null) => Tensor =
  define("dist", 3, [], "one");

/** `input`, with each part along `dim` scaled down to a `vector_norm` of order `p` of at most `maxnorm`. */
export const renorm: (input: Tensor, p: number, dim: number, maxnorm: number) => Tensor =
  define("renorm", 4, [], "one");

/** The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`. */
export const cov: (input: Tensor, options?: { correction?: number | null; fweights?: Tensor | null; aweights?: Tensor | null }) => Tensor =
  define("cov", 1, ["correction", "fweights", "aweights"], "one");

/** The correlations of variables that are the rows of `input`. */
export const corrcoef: (input: Tensor) => Tensor =
  define("corrcoef", 1, [], "one");

/** The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart. */
export const trapezoid: (y: Tensor, x?: Tensor | null, options?: { dx?: number | null; dim?: number | null }) => Tensor =
  define("trapezoid", 2, ["dx", "dim"], "one");

/** The running sum along `dim`. Integers and bools give `i64`. */
export const cumsum: (input: Tensor, dim: number) => Tensor =
  define("cumsum", 2, [], "one");

/** The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too. */
export const cumprod: (input: Tensor, dim: number) => Tensor =
  define("cumprod", 2, [], "one");

/** The greatest element so far along `dim`, and where it last occurred. */
export const cummax: (input: Tensor, dim: number) => { values: Tensor; indices: Tensor } =
  define("cummax", 2, [], "values,indices");

/** The least element so far along `dim`, and where it last occurred. */
export const cummin: (input: Tensor, dim: number) => { values: Tensor; indices: Tensor } =
  define("cummin", 2, [], "values,indices");

/** `log(cumsum(exp(input)))` along `dim`, without overflow. */
export const logcumsumexp: (input: Tensor, dim: number) => Tensor =
  define("logcumsumexp", 2, [], "one");

/** The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`. */
export const diff: (input: Tensor, n?: number | null, dim?: number | null, options?: { prepend?: Tensor | null; append?: Tensor | null }) => Tensor =
  define("diff", 3, ["prepend", "append"], "one");

/** The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest. */
export const argsort: (input: Tensor, dim?: number | null, options?: { descending?: boolean | null }) => Tensor =
  define("argsort", 2, ["descending"], "one");

/** The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest. */
export const sort: (input: Tensor, dim?: number | null, options?: { descending?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("sort", 2, ["descending"], "values,indices");

/** The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first. */
export const topk: (input: Tensor, k: number, dim?: number | null, options?: { largest?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("topk", 3, ["largest"], "values,indices");

/** The `k`th least element along `dim`, counted from 1, and where it lies. */
export const kthvalue: (input: Tensor, k: number, dim?: number | null, options?: { keepdim?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("kthvalue", 3, ["keepdim"], "values,indices");

/** The middle element of all, or the lesser of two. A NaN makes it NaN. Ties share the gradient evenly. */
export const median: (input: Tensor) => Tensor =
  define("median", 1, [], "one");

/** `median` along `dim`, and where it lies. That element gets all the gradient. */
export const medianDim: (input: Tensor, dim: number, options?: { keepdim?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("median_dim", 2, ["keepdim"], "values,indices");

/** The middle element of all, or the lesser of two. It leaves out NaN. Ties share the gradient evenly. */
export const nanmedian: (input: Tensor) => Tensor =
  define("nanmedian", 1, [], "one");

/** `nanmedian` along `dim`, and where it lies. That element gets all the gradient. */
export const nanmedianDim: (input: Tensor, dim: number, options?: { keepdim?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("nanmedian_dim", 2, ["keepdim"], "values,indices");

/** The least of the most frequent elements along `dim`, and where it last occurs. */
export const mode: (input: Tensor, dim?: number | null, options?: { keepdim?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("mode", 2, ["keepdim"], "values,indices");

/** The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN. */
export const quantile: (input: Tensor, q: Tensor | number | boolean, dim?: number | null, options?: { keepdim?: boolean | null; interpolation?: "linear" | "lower" | "higher" | "nearest" | "midpoint" | null }) => Tensor =
  define("quantile", 3, ["keepdim", "interpolation"], "one");

/** The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN. */
export const nanquantile: (input: Tensor, q: Tensor | number | boolean, dim?: number | null, options?: { keepdim?: boolean | null; interpolation?: "linear" | "lower" | "higher" | "nearest" | "midpoint" | null }) => Tensor =
  define("nanquantile", 3, ["keepdim", "interpolation"], "one");

/** The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`. */
export const unique: (input: Tensor, options?: { dim?: number | null }) => { values: Tensor; inverse: Tensor; counts: Tensor } =
  define("unique", 1, ["dim"], "values,inverse,counts");

/** `unique` that only merges equal neighbours. */
export const uniqueConsecutive: (input: Tensor, options?: { dim?: number | null }) => { values: Tensor; inverse: Tensor; counts: Tensor } =
  define("unique_consecutive", 1, ["dim"], "values,inverse,counts");

/** How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest. */
export const bincount: (input: Tensor, options?: { weights?: Tensor | null; minlength?: number | null }) => Tensor =
  define("bincount", 1, ["weights", "minlength"], "one");

/** The counts in `bins` equal intervals from `min` to `max`. If those are equal, it takes the extremes of `input`. */
export const histc: (input: Tensor, bins?: number | null, min?: number | null, max?: number | null) => Tensor =
  define("histc", 4, [], "one");

/** For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted. */
export const searchsorted: (sortedSequence: Tensor, input: Tensor | number | boolean, options?: { right?: boolean | null; outInt32?: boolean | null; sorter?: Tensor | null }) => Tensor =
  define("searchsorted", 2, ["right", "outInt32", "sorter"], "one");

/** `searchsorted` of `input` in the vector `boundaries`. */
export const bucketize: (input: Tensor | number | boolean, boundaries: Tensor, options?: { right?: boolean | null; outInt32?: boolean | null }) => Tensor =
  define("bucketize", 2, ["right", "outInt32"], "one");

/** Whether each element is one of `test_elements`, or with `invert` none. */
export const isin: (elements: Tensor, testElements: Tensor, options?: { invert?: boolean | null }) => Tensor =
  define("isin", 2, ["invert"], "one");

/** A view of complex numbers, with a new last dimension for their real and imaginary parts. */
export const viewAsReal: (input: Tensor) => Tensor =
  define("view_as_real", 1, [], "one");

/** A view of `f32` or `f64` whose last dimension, of size 2, has the real and imaginary parts. */
export const viewAsComplex: (input: Tensor) => Tensor =
  define("view_as_complex", 1, [], "one");

/** The complex numbers that have these parts, which broadcast. */
export const complex: (real: Tensor, imag: Tensor) => Tensor =
  define("complex", 2, [], "one");

/** The complex numbers that have these magnitudes and angles. */
export const polar: (abs: Tensor, angle: Tensor) => Tensor =
  define("polar", 2, [], "one");

/** A view of the real parts. A real tensor is its own. */
export const real: (input: Tensor) => Tensor =
  define("real", 1, [], "one");

/** A view of the imaginary parts. */
export const imag: (input: Tensor) => Tensor =
  define("imag", 1, [], "one");

/** A copy with the signs of the imaginary parts changed. A real tensor is given back. */
export const conj: (input: Tensor) => Tensor =
  define("conj", 1, [], "one");

/** The angle of each number, from -π to π. */
export const angle: (input: Tensor) => Tensor =
  define("angle", 1, [], "one");

/** Each number over its magnitude, and 0 at 0. */
export const sgn: (input: Tensor) => Tensor =
  define("sgn", 1, [], "one");

/** The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts. */
export const rfft: (input: Tensor, options?: { n?: number | null; dim?: number | null }) => Tensor =
  define("rfft", 1, ["n", "dim"], "one");

/** The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it. */
export const irfft: (input: Tensor, options?: { n?: number | null; dim?: number | null }) => Tensor =
  define("irfft", 1, ["n", "dim"], "one");

/** The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first padded by half a frame at each end. `win_length` alone is a window of ones. */
export const stft: (input: Tensor, nFft: number, options?: { hopLength?: number | null; window?: Tensor | null; center?: boolean | null; winLength?: number | null; padMode?: "constant" | "reflect" | "replicate" | "circular" | null; normalized?: boolean | null; onesided?: boolean | null }) => Tensor =
  define("stft", 2, ["hopLength", "window", "center", "winLength", "padMode", "normalized", "onesided"], "one");

/** The Hann window, `0.5 - 0.5·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`. */
export const hannWindow: (windowLength: number, options?: { periodic?: boolean | null; dtype?: DType | null; device?: string | null }) => Tensor =
  define("hann_window", 1, ["periodic", "dtype", "device"], "one");

/** The Hamming window, `0.54 - 0.46·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`. */
export const hammingWindow: (windowLength: number, options?: { periodic?: boolean | null; dtype?: DType | null; device?: string | null }) => Tensor =
  define("hamming_window", 1, ["periodic", "dtype", "device"], "one");

/** The Blackman window, `0.42 - 0.5·cos(2πt) + 0.08·cos(4πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`. */
export const blackmanWindow: (windowLength: number, options?: { periodic?: boolean | null; dtype?: DType | null; device?: string | null }) => Tensor =
  define("blackman_window", 1, ["periodic", "dtype", "device"], "one");

/** The Bartlett window, `1 - abs(2t - 1)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`. */
export const bartlettWindow: (windowLength: number, options?: { periodic?: boolean | null; dtype?: DType | null; device?: string | null }) => Tensor =
  define("bartlett_window", 1, ["periodic", "dtype", "device"], "one");

/** `stft`, as complex numbers. */
export const stftComplex: (input: Tensor, nFft: number, options?: { hopLength?: number | null; window?: Tensor | null; center?: boolean | null; winLength?: number | null; padMode?: "constant" | "reflect" | "replicate" | "circular" | null; normalized?: boolean | null; onesided?: boolean | null }) => Tensor =
  define("stft_complex", 2, ["hopLength", "window", "center", "winLength", "padMode", "normalized", "onesided"], "one");

/** The signal whose `stft` with the same settings is nearest to `input`, which is complex, or has a last dimension for the parts. `length` cuts or pads it. */
export const istft: (input: Tensor, nFft: number, options?: { hopLength?: number | null; winLength?: number | null; window?: Tensor | null; center?: boolean | null; normalized?: boolean | null; length?: number | null }) => Tensor =
  define("istft", 2, ["hopLength", "winLength", "window", "center", "normalized", "length"], "one");

/** The Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`. */
export const fft: (input: Tensor, options?: { n?: number | null; dim?: number | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("fft", 1, ["n", "dim", "norm"], "one");

/** `fftn` over the last two dimensions. */
export const fft2: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("fft2", 1, ["s", "dim", "norm"], "one");

/** The Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
export const fftn: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("fftn", 1, ["s", "dim", "norm"], "one");

/** The inverse Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`. */
export const ifft: (input: Tensor, options?: { n?: number | null; dim?: number | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("ifft", 1, ["n", "dim", "norm"], "one");

/** `ifftn` over the last two dimensions. */
export const ifft2: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("ifft2", 1, ["s", "dim", "norm"], "one");

/** The inverse Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
export const ifftn: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("ifftn", 1, ["s", "dim", "norm"], "one");

/** The Fourier transform of a real signal, without the negative frequencies, along `dim`. The signal is cut or padded with zeros to the length `n`. */
export const rfftComplex: (input: Tensor, options?: { n?: number | null; dim?: number | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("rfft_complex", 1, ["n", "dim", "norm"], "one");

/** `rfftn` over the last two dimensions. */
export const rfft2: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("rfft2", 1, ["s", "dim", "norm"], "one");

/** The Fourier transform of a real signal, without the negative frequencies of the last dimension that it covers, over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
export const rfftn: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("rfftn", 1, ["s", "dim", "norm"], "one");

/** The real signal that has this half spectrum along `dim`. The signal is cut or padded with zeros to the length `n`. */
export const irfftComplex: (input: Tensor, options?: { n?: number | null; dim?: number | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("irfft_complex", 1, ["n", "dim", "norm"], "one");

/** `irfftn` over the last two dimensions. */
export const irfft2: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("irfft2", 1, ["s", "dim", "norm"], "one");

/** The real signal that has this half spectrum over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
export const irfftn: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("irfftn", 1, ["s", "dim", "norm"], "one");

/** The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`. */
export const hfftn: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("hfftn", 1, ["s", "dim", "norm"], "one");

/** Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`. */
export const ihfftn: (input: Tensor, options?: { s?: Ints | null; dim?: Ints | null; norm?: "backward" | "forward" | "ortho" | null }) => Tensor =
  define("ihfftn", 1, ["s", "dim", "norm"], "one");

/** Rolls the frequency 0 to the middle of `dim`. */
export const fftshift: (input: Tensor, dim?: Ints | null) => Tensor =
  define("fftshift", 2, [], "one");

/** The inverse of `fftshift`. */
export const ifftshift: (input: Tensor, dim?: Ints | null) => Tensor =
  define("ifftshift", 2, [], "one");

/** The frequencies that `fft` gives for `n` samples that are `d` apart. */
export const fftfreq: (n: number, d?: number | null, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("fftfreq", 2, ["dtype", "device"], "one");

/** The frequencies that `rfft` gives for `n` samples that are `d` apart. */
export const rfftfreq: (n: number, d?: number | null, options?: { dtype?: DType | null; device?: string | null }) => Tensor =
  define("rfftfreq", 2, ["dtype", "device"], "one");

/** The matrix product over the last two dimensions; the others broadcast. A vector is a row on the left and a column on the right. */
export const matmul: (input: Tensor, other: Tensor) => Tensor =
  define("matmul", 2, [], "one");

/** `input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`. */
export const linear: (input: Tensor, weight: Tensor, bias?: Tensor | null) => Tensor =
  define("linear", 3, [], "one");

/** The matrix of the products of the elements of two vectors. */
export const outer: (input: Tensor, vec2: Tensor) => Tensor =
  define("outer", 2, [], "one");

/** Sums products in Einstein's notation, such as `"bij,bjk->bik"`. `...` stands for dimensions that broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical order. Operands are multiplied in pairs, that with the smallest product first. */
export const einsum: (operands: readonly Tensor[], equation: string) => Tensor =
  define("einsum", 2, [], "one");

/** `matmul` of two matrices. */
export const mm: (input: Tensor, mat2: Tensor) => Tensor =
  define("mm", 2, [], "one");

/** `matmul` of two batches of as many matrices. */
export const bmm: (input: Tensor, mat2: Tensor) => Tensor =
  define("bmm", 2, [], "one");

/** `matmul` of a matrix and a vector. */
export const mv: (input: Tensor, vec: Tensor) => Tensor =
  define("mv", 2, [], "one");

/** The sum of the products of the elements of two vectors. */
export const dot: (input: Tensor, other: Tensor) => Tensor =
  define("dot", 2, [], "one");

/** `dot` with the conjugate of `input`. */
export const vdot: (input: Tensor, other: Tensor) => Tensor =
  define("vdot", 2, [], "one");

/** `vdot` along `dim` of tensors that broadcast. */
export const vecdot: (x: Tensor, y: Tensor, dim?: number | null) => Tensor =
  define("vecdot", 3, [], "one");

/** The sums of products over the last dimensions, for each pair of positions in the others. */
export const inner: (input: Tensor, other: Tensor) => Tensor =
  define("inner", 2, [], "one");

/** `beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN. */
export const addmm: (input: Tensor, mat1: Tensor, mat2: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }) => Tensor =
  define("addmm", 3, ["beta", "alpha"], "one");

/** `beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN. */
export const addmv: (input: Tensor, mat: Tensor, vec: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }) => Tensor =
  define("addmv", 3, ["beta", "alpha"], "one");

/** `beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN. */
export const addr: (input: Tensor, vec1: Tensor, vec2: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }) => Tensor =
  define("addr", 3, ["beta", "alpha"], "one");

/** `beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN. */
export const baddbmm: (input: Tensor, batch1: Tensor, batch2: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }) => Tensor =
  define("baddbmm", 3, ["beta", "alpha"], "one");

/** `beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN. */
export const addbmm: (input: Tensor, batch1: Tensor, batch2: Tensor, options?: { beta?: number | boolean | null; alpha?: number | boolean | null }) => Tensor =
  define("addbmm", 3, ["beta", "alpha"], "one");

/** Sums products over the last `dims` dimensions of `input` and the first of `other`. */
export const tensordot: (input: Tensor, other: Tensor, dims?: number | null) => Tensor =
  define("tensordot", 3, [], "one");

/** Sums products over pairs of dimensions of `input` and `other`. */
export const tensordotOver: (input: Tensor, other: Tensor, inputDims: Ints, otherDims: Ints) => Tensor =
  define("tensordot_over", 4, [], "one");

/** The product of a chain of matrices, in the order that takes the least work. The ends may be vectors. */
export const multiDot: (tensors: readonly Tensor[]) => Tensor =
  define("multi_dot", 1, [], "one");

/** The Kronecker product. */
export const kron: (input: Tensor, other: Tensor) => Tensor =
  define("kron", 2, [], "one");

/** The cross products of vectors of size 3 along `dim`, after broadcasting. */
export const cross: (input: Tensor, other: Tensor, dim?: number | null) => Tensor =
  define("cross", 3, [], "one");

/** `input1ᵀ · weight[o] · input2 + bias[o]` for each output `o`. */
export const bilinear: (input1: Tensor, input2: Tensor, weight: Tensor, bias?: Tensor | null) => Tensor =
  define("bilinear", 4, [], "one");

/** The sum of the diagonal of a matrix. */
export const trace: (input: Tensor) => Tensor =
  define("trace", 1, [], "one");

/** The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension. */
export const pairwiseDistance: (x1: Tensor, x2: Tensor, options?: { p?: number | null; eps?: number | null; keepdim?: boolean | null }) => Tensor =
  define("pairwise_distance", 2, ["p", "eps", "keepdim"], "one");

/** The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast. */
export const cdist: (x1: Tensor, x2: Tensor, options?: { p?: number | null; computeMode?: "use_mm_for_euclid_dist_if_necessary" | "use_mm_for_euclid_dist" | "donot_use_mm_for_euclid_dist" | null }) => Tensor =
  define("cdist", 2, ["p", "computeMode"], "one");

/** The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on. */
export const pdist: (input: Tensor, options?: { p?: number | null }) => Tensor =
  define("pdist", 1, ["p"], "one");

/** The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix. */
export const cholesky: (input: Tensor, options?: { upper?: boolean | null }) => Tensor =
  define("cholesky", 1, ["upper"], "one");

/** `cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive. */
export const choleskyEx: (input: Tensor, options?: { upper?: boolean | null }) => { factor: Tensor; info: Tensor } =
  define("cholesky_ex", 1, ["upper"], "factor,info");

/** Solves `A·X = input`, given the Cholesky factor of `A`. */
export const choleskySolve: (input: Tensor, factor: Tensor, options?: { upper?: boolean | null }) => Tensor =
  define("cholesky_solve", 2, ["upper"], "one");

/** The inverse of the matrix that has this Cholesky factor. */
export const choleskyInverse: (input: Tensor, options?: { upper?: boolean | null }) => Tensor =
  define("cholesky_inverse", 1, ["upper"], "one");

/** Solves `input·X = other`, or without `left` `X·input = other`, with one triangle of `input`. With `unitriangular` its diagonal counts as ones. */
export const solveTriangular: (input: Tensor, other: Tensor, upper: boolean, options?: { left?: boolean | null; unitriangular?: boolean | null }) => Tensor =
  define("solve_triangular", 3, ["left", "unitriangular"], "one");

/** `p`, `l` and `u` with `input = p·l·u`: a permutation, a lower triangle with ones on its diagonal, and an upper triangle. */
export const lu: (input: Tensor) => { p: Tensor; l: Tensor; u: Tensor } =
  define("lu", 1, [], "p,l,u");

/** Solves `input·X = other`, or without `left` `X·input = other`. `other` is matrices or vectors. A singular matrix is an error. */
export const solve: (input: Tensor, other: Tensor, options?: { left?: boolean | null }) => Tensor =
  define("solve", 2, ["left"], "one");

/** The inverse of each matrix. A singular one is an error. */
export const inv: (input: Tensor) => Tensor =
  define("inv", 1, [], "one");

/** The determinant of each matrix. */
export const det: (input: Tensor) => Tensor =
  define("det", 1, [], "one");

/** The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity. */
export const slogdet: (input: Tensor) => { sign: Tensor; logabsdet: Tensor } =
  define("slogdet", 1, [], "sign,logabsdet");

/** The logarithm of each determinant, which is NaN for a negative one. */
export const logdet: (input: Tensor) => Tensor =
  define("logdet", 1, [], "one");

/** Each matrix to the power `n`, which may be negative. */
export const matrixPower: (input: Tensor, n: number) => Tensor =
  define("matrix_power", 2, [], "one");

/** The exponential of each matrix. It reads the greatest norm, to choose how often to square. */
export const matrixExp: (input: Tensor) => Tensor =
  define("matrix_exp", 1, [], "one");

/** `q` with orthonormal columns and the upper triangle `r`, with `input = q·r`. */
export const qr: (input: Tensor, options?: { mode?: "reduced" | "complete" | null }) => { q: Tensor; r: Tensor } =
  define("qr", 1, ["mode"], "q,r");

/** `u`, the descending `s` and `vh`, with `input = u·diag(s)·vh`. The further vectors that `full_matrices` adds have no gradient. */
export const svd: (input: Tensor, fullMatrices?: boolean | null) => { u: Tensor; s: Tensor; vh: Tensor } =
  define("svd", 2, [], "u,s,vh");

/** The singular values of each matrix, in descending order. */
export const svdvals: (input: Tensor) => Tensor =
  define("svdvals", 1, [], "one");

/** The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle. */
export const eigh: (input: Tensor, options?: { upper?: boolean | null }) => { eigenvalues: Tensor; eigenvectors: Tensor } =
  define("eigh", 1, ["upper"], "eigenvalues,eigenvectors");

/** The eigenvalues of `eigh`. */
export const eigvalsh: (input: Tensor, options?: { upper?: boolean | null }) => Tensor =
  define("eigvalsh", 1, ["upper"], "one");

/** The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size. */
export const pinv: (input: Tensor, options?: { atol?: Tensor | number | boolean | null; rtol?: Tensor | number | boolean | null }) => Tensor =
  define("pinv", 1, ["atol", "rtol"], "one");

/** How many singular values of each matrix do not count as 0 for `pinv`. */
export const matrixRank: (input: Tensor, options?: { atol?: Tensor | number | boolean | null; rtol?: Tensor | number | boolean | null }) => Tensor =
  define("matrix_rank", 1, ["atol", "rtol"], "one");

/** The `X` of least norm that makes `input·X - other` least, with the `rtol` of `pinv`; the squared residuals, if there are more rows than columns; the rank; and the singular values. */
export const lstsq: (input: Tensor, other: Tensor, options?: { rcond?: number | null }) => { solution: Tensor; residuals: Tensor; rank: Tensor; singularValues: Tensor } =
  define("lstsq", 2, ["rcond"], "solution,residuals,rank,singularValues");

/** `vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number. */
export const linalgNorm: (input: Tensor, ord?: number | null, dim?: Ints | null, options?: { keepdim?: boolean | null }) => Tensor =
  define("linalg_norm", 3, ["keepdim"], "one");

/** A norm of the matrices in two dimensions. */
export const matrixNorm: (input: Tensor, options?: { ord?: "fro" | "nuc" | null; dim?: Ints | null; keepdim?: boolean | null }) => Tensor =
  define("matrix_norm", 1, ["ord", "dim", "keepdim"], "one");

/** For an `ord` of 1, 2 or infinity, the greatest column sum, singular value or row sum of magnitudes. A negative one gives the least. */
export const operatorNorm: (input: Tensor, ord: number, options?: { dim?: Ints | null; keepdim?: boolean | null }) => Tensor =
  define("operator_norm", 2, ["dim", "keepdim"], "one");

/** The condition number of each matrix: its greatest singular value over its least. */
export const cond: (input: Tensor) => Tensor =
  define("cond", 1, [], "one");

/** Slides `weight`, `[outputs, channels / groups, size]`, along `input`, `[batch, channels, length]`. The batch dimension may be left out. */
export const conv1d: (input: Tensor, weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | "same" | "valid" | null; dilation?: Ints | null; groups?: number | null }) => Tensor =
  define("conv1d", 3, ["stride", "padding", "dilation", "groups"], "one");

/** Slides `weight`, `[outputs, channels / groups, height, width]`, over `input`, `[batch, channels, height, width]`. The batch dimension may be left out. */
export const conv2d: (input: Tensor, weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | "same" | "valid" | null; dilation?: Ints | null; groups?: number | null }) => Tensor =
  define("conv2d", 3, ["stride", "padding", "dilation", "groups"], "one");

/** Slides `weight`, `[outputs, channels / groups, depth, height, width]`, through `input`, `[batch, channels, depth, height, width]`. The batch dimension may be left out. */
export const conv3d: (input: Tensor, weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | "same" | "valid" | null; dilation?: Ints | null; groups?: number | null }) => Tensor =
  define("conv3d", 3, ["stride", "padding", "dilation", "groups"], "one");

/** The transpose of `conv1d`, with a `weight` of `[channels, outputs / groups, size]`. `padding` crops both ends of the result, and `output_padding` lengthens the far one. */
export const convTranspose1d: (input: Tensor, weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | null; outputPadding?: Ints | null; groups?: number | null; dilation?: Ints | null }) => Tensor =
  define("conv_transpose1d", 3, ["stride", "padding", "outputPadding", "groups", "dilation"], "one");

/** The transpose of `conv2d`, with a `weight` of `[channels, outputs / groups, height, width]`. `padding` crops both ends of the result, and `output_padding` lengthens the far one. */
export const convTranspose2d: (input: Tensor, weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | null; outputPadding?: Ints | null; groups?: number | null; dilation?: Ints | null }) => Tensor =
  define("conv_transpose2d", 3, ["stride", "padding", "outputPadding", "groups", "dilation"], "one");

/** The transpose of `conv3d`, with a `weight` of `[channels, outputs / groups, depth, height, width]`. */
export const convTranspose3d: (input: Tensor, weight: Tensor, bias?: Tensor | null, options?: { stride?: Ints | null; padding?: Ints | null; outputPadding?: Ints | null; groups?: number | null; dilation?: Ints | null }) => Tensor =
  define("conv_transpose3d", 3, ["stride", "padding", "outputPadding", "groups", "dilation"], "one");

/** The patches of `[batch, channels, height, width]`, as `[batch, channels × kernel, patches]`. */
export const im2col: (input: Tensor, kernelSize: Ints, options?: { dilation?: Ints | null; padding?: Ints | null; stride?: Ints | null }) => Tensor =
  define("im2col", 2, ["dilation", "padding", "stride"], "one");

/** Adds the patches that `im2col` gives back into images of `output_size`. */
export const col2im: (input: Tensor, outputSize: Ints, kernelSize: Ints, options?: { dilation?: Ints | null; padding?: Ints | null; stride?: Ints | null }) => Tensor =
  define("col2im", 3, ["dilation", "padding", "stride"], "one");

/** The greatest element of each window along the last dimension. An empty `stride` is the kernel's size. */
export const maxPool1d: (input: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }) => Tensor =
  define("max_pool1d", 2, ["stride", "padding", "dilation", "ceilMode"], "one");

/** The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size. */
export const maxPool2d: (input: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }) => Tensor =
  define("max_pool2d", 2, ["stride", "padding", "dilation", "ceilMode"], "one");

/** The mean of each window along the last dimension. An empty `stride` is the kernel's size. */
export const avgPool1d: (input: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; ceilMode?: boolean | null; countIncludePad?: boolean | null; divisorOverride?: number | null }) => Tensor =
  define("avg_pool1d", 2, ["stride", "padding", "ceilMode", "countIncludePad", "divisorOverride"], "one");

/** The mean of each window over the last two dimensions. An empty `stride` is the kernel's size. */
export const avgPool2d: (input: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; ceilMode?: boolean | null; countIncludePad?: boolean | null; divisorOverride?: number | null }) => Tensor =
  define("avg_pool2d", 2, ["stride", "padding", "ceilMode", "countIncludePad", "divisorOverride"], "one");

/** The means of `output_size` windows that cover the last dimension. */
export const adaptiveAvgPool1d: (input: Tensor, outputSize: Ints) => Tensor =
  define("adaptive_avg_pool1d", 2, [], "one");

/** The means of `output_size` windows that cover the last two dimensions. A size of -1 keeps the input's. */
export const adaptiveAvgPool2d: (input: Tensor, outputSize: Ints) => Tensor =
  define("adaptive_avg_pool2d", 2, [], "one");

/** Resamples the dimensions after the batch and the channels to `size`, or without that by `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges. `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image. */
export const interpolate: (input: Tensor, size?: Ints | null, options?: { scaleFactor?: number | readonly number[] | null; mode?: "nearest" | "nearest-exact" | "linear" | "bilinear" | "trilinear" | "bicubic" | "area" | "lanczos" | "inter-area" | null; alignCorners?: boolean | null; recomputeScaleFactor?: boolean | null; antialias?: boolean | null }) => Tensor =
  define("interpolate", 2, ["scaleFactor", "mode", "alignCorners", "recomputeScaleFactor", "antialias"], "one");

/** The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size. */
export const maxPool3d: (input: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }) => Tensor =
  define("max_pool3d", 2, ["stride", "padding", "dilation", "ceilMode"], "one");

/** The mean of each window over the last three dimensions. An empty `stride` is the kernel's size. */
export const avgPool3d: (input: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; ceilMode?: boolean | null; countIncludePad?: boolean | null; divisorOverride?: number | null }) => Tensor =
  define("avg_pool3d", 2, ["stride", "padding", "ceilMode", "countIncludePad", "divisorOverride"], "one");

/** The means of `output_size` windows that cover the last three dimensions. A size of -1 keeps the input's. */
export const adaptiveAvgPool3d: (input: Tensor, outputSize: Ints) => Tensor =
  define("adaptive_avg_pool3d", 2, [], "one");

/** `max_pool1d`, and where each element lies in its flattened channel. */
export const maxPool1dWithIndices: (input: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("max_pool1d_with_indices", 2, ["stride", "padding", "dilation", "ceilMode"], "values,indices");

/** Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike. */
export const maxUnpool1d: (input: Tensor, indices: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; outputSize?: Ints | null }) => Tensor =
  define("max_unpool1d", 3, ["stride", "padding", "outputSize"], "one");

/** The greatest elements of `output_size` windows that cover the last dimension. */
export const adaptiveMaxPool1d: (input: Tensor, outputSize: Ints) => Tensor =
  define("adaptive_max_pool1d", 2, [], "one");

/** `adaptive_max_pool1d`, and where each element lies in its flattened channel. */
export const adaptiveMaxPool1dWithIndices: (input: Tensor, outputSize: Ints) => { values: Tensor; indices: Tensor } =
  define("adaptive_max_pool1d_with_indices", 2, [], "values,indices");

/** `max_pool2d`, and where each element lies in its flattened channel. */
export const maxPool2dWithIndices: (input: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("max_pool2d_with_indices", 2, ["stride", "padding", "dilation", "ceilMode"], "values,indices");

/** Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike. */
export const maxUnpool2d: (input: Tensor, indices: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; outputSize?: Ints | null }) => Tensor =
  define("max_unpool2d", 3, ["stride", "padding", "outputSize"], "one");

/** The greatest elements of `output_size` windows that cover the last two dimensions. */
export const adaptiveMaxPool2d: (input: Tensor, outputSize: Ints) => Tensor =
  define("adaptive_max_pool2d", 2, [], "one");

/** `adaptive_max_pool2d`, and where each element lies in its flattened channel. */
export const adaptiveMaxPool2dWithIndices: (input: Tensor, outputSize: Ints) => { values: Tensor; indices: Tensor } =
  define("adaptive_max_pool2d_with_indices", 2, [], "values,indices");

/** `max_pool3d`, and where each element lies in its flattened channel. */
export const maxPool3dWithIndices: (input: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; dilation?: Ints | null; ceilMode?: boolean | null }) => { values: Tensor; indices: Tensor } =
  define("max_pool3d_with_indices", 2, ["stride", "padding", "dilation", "ceilMode"], "values,indices");

/** Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike. */
export const maxUnpool3d: (input: Tensor, indices: Tensor, kernelSize: Ints, options?: { stride?: Ints | null; padding?: Ints | null; outputSize?: Ints | null }) => Tensor =
  define("max_unpool3d", 3, ["stride", "padding", "outputSize"], "one");

/** The greatest elements of `output_size` windows that cover the last three dimensions. */
export const adaptiveMaxPool3d: (input: Tensor, outputSize: Ints) => Tensor =
  define("adaptive_max_pool3d", 2, [], "one");

/** `adaptive_max_pool3d`, and where each element lies in its flattened channel. */
export const adaptiveMaxPool3dWithIndices: (input: Tensor, outputSize: Ints) => { values: Tensor; indices: Tensor } =
  define("adaptive_max_pool3d_with_indices", 2, [], "values,indices");

/** Samples `[batch, channels, height, width]` at the points `[batch, rows, columns, 2]` of `grid`, whose `x` and `y` run from -1 to 1. With one more dimension in each, it samples volumes. */
export const gridSample: (input: Tensor, grid: Tensor, options?: { mode?: "bilinear" | "nearest" | "bicubic" | null; paddingMode?: "zeros" | "border" | "reflection" | null; alignCorners?: boolean | null }) => Tensor =
  define("grid_sample", 2, ["mode", "paddingMode", "alignCorners"], "one");

/** The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`. */
export const affineGrid: (theta: Tensor, size: Ints, options?: { alignCorners?: boolean | null }) => Tensor =
  define("affine_grid", 2, ["alignCorners"], "one");

/** Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts. */
export const layerNorm: (input: Tensor, normalizedShape: Ints, weight?: Tensor | null, bias?: Tensor | null, options?: { eps?: number | null }) => Tensor =
  define("layer_norm", 4, ["eps"], "one");

/** Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is by default the machine epsilon of `f64` for that type, and of `f32` for the others. */
export const rmsNorm: (input: Tensor, normalizedShape: Ints, weight?: Tensor | null, options?: { eps?: number | null }) => Tensor =
  define("rms_norm", 3, ["eps"], "one");

/** Brings each group of the channels of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts each channel. */
export const groupNorm: (input: Tensor, numGroups: number, weight?: Tensor | null, bias?: Tensor | null, options?: { eps?: number | null }) => Tensor =
  define("group_norm", 4, ["eps"], "one");

/** Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of the way to them, in place. */
export const batchNorm: (input: Tensor, runningMean?: Tensor | null, runningVar?: Tensor | null, weight?: Tensor | null, bias?: Tensor | null, options?: { training?: boolean | null; momentum?: number | null; eps?: number | null }) => Tensor =
  define("batch_norm", 5, ["training", "momentum", "eps"], "one");

/** Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater. */
export const normalize: (input: Tensor, p?: number | null, dim?: Ints | null, options?: { eps?: number | null }) => Tensor =
  define("normalize", 3, ["eps"], "one");

/** The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least `eps`, but as in PyTorch passes on its gradient even then. */
export const cosineSimilarity: (x1: Tensor, x2: Tensor, dim?: number | null, options?: { eps?: number | null }) => Tensor =
  define("cosine_similarity", 3, ["eps"], "one");

/** Brings each channel of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts it. It moves any running statistics in place, and without `use_input_stats` it uses those. */
export const instanceNorm: (input: Tensor, options?: { runningMean?: Tensor | null; runningVar?: Tensor | null; weight?: Tensor | null; bias?: Tensor | null; useInputStats?: boolean | null; momentum?: number | null; eps?: number | null }) => Tensor =
  define("instance_norm", 1, ["runningMean", "runningVar", "weight", "bias", "useInputStats", "momentum", "eps"], "one");

/** Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels. */
export const localResponseNorm: (input: Tensor, size: number, options?: { alpha?: number | null; beta?: number | null; k?: number | null }) => Tensor =
  define("local_response_norm", 2, ["alpha", "beta", "k"], "one");

/** The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error. */
export const mseLoss: (input: Tensor, target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("mse_loss", 2, ["reduction"], "one");

/** The distance between `input` and `target`, whose shapes are as for `mse_loss`. */
export const l1Loss: (input: Tensor, target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("l1_loss", 2, ["reduction"], "one");

/** Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`. */
export const huberLoss: (input: Tensor, target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null; delta?: number | null }) => Tensor =
  define("huber_loss", 2, ["reduction", "delta"], "one");

/** `huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`. */
export const smoothL1Loss: (input: Tensor, target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null; beta?: number | null }) => Tensor =
  define("smooth_l1_loss", 2, ["reduction", "beta"], "one");

/** `target * (log(target) - input)`, where `input` holds log-probabilities, as `target` does with `log_target`. The reduction `Batchmean` gives the Kullback-Leibler divergence of a sample. The shapes are as for `mse_loss`. */
export const klDiv: (input: Tensor, target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null; logTarget?: boolean | null }) => Tensor =
  define("kl_div", 2, ["reduction", "logTarget"], "one");

/** Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`. */
export const nllLoss: (input: Tensor, target: Tensor, options?: { weight?: Tensor | null; ignoreIndex?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("nll_loss", 2, ["weight", "ignoreIndex", "reduction"], "one");

/** The cross-entropy of logits `[batch, classes, …]` with class indices `[batch, …]`, or with probabilities in the shape of the logits. */
export const crossEntropy: (input: Tensor, target: Tensor, options?: { weight?: Tensor | null; ignoreIndex?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null; labelSmoothing?: number | null }) => Tensor =
  define("cross_entropy", 2, ["weight", "ignoreIndex", "reduction", "labelSmoothing"], "one");

/** The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and a probability that is not from 0 to 1 is an error. */
export const binaryCrossEntropy: (input: Tensor, target: Tensor, options?: { weight?: Tensor | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("binary_cross_entropy", 2, ["weight", "reduction"], "one");

/** `binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class. */
export const binaryCrossEntropyWithLogits: (input: Tensor, target: Tensor, options?: { weight?: Tensor | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null; posWeight?: Tensor | null }) => Tensor =
  define("binary_cross_entropy_with_logits", 2, ["weight", "reduction", "posWeight"], "one");

/** `max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1. */
export const marginRankingLoss: (input1: Tensor, input2: Tensor, target: Tensor, options?: { margin?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("margin_ranking_loss", 3, ["margin", "reduction"], "one");

/** `input` where `target` is 1, and `max(0, margin - input)` where it is -1. */
export const hingeEmbeddingLoss: (input: Tensor, target: Tensor, options?: { margin?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("hinge_embedding_loss", 2, ["margin", "reduction"], "one");

/** One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1. */
export const cosineEmbeddingLoss: (input1: Tensor, input2: Tensor, target: Tensor, options?: { margin?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("cosine_embedding_loss", 3, ["margin", "reduction"], "one");

/** `max(0, margin + d(anchor, positive) - d(anchor, negative))` by `pairwise_distance`. With `swap`, the negative is measured from the nearer of the two. */
export const tripletMarginLoss: (anchor: Tensor, positive: Tensor, negative: Tensor, options?: { margin?: number | null; p?: number | null; eps?: number | null; swap?: boolean | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("triplet_margin_loss", 3, ["margin", "p", "eps", "swap", "reduction"], "one");

/** `log(1 + exp(-target * input))`, where `target` is 1 or -1. */
export const softMarginLoss: (input: Tensor, target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("soft_margin_loss", 2, ["reduction"], "one");

/** The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself. */
export const multiMarginLoss: (input: Tensor, target: Tensor, options?: { p?: number | null; margin?: number | null; weight?: Tensor | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("multi_margin_loss", 2, ["p", "margin", "weight", "reduction"], "one");

/** The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1. */
export const multilabelMarginLoss: (input: Tensor, target: Tensor, options?: { reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("multilabel_margin_loss", 2, ["reduction"], "one");

/** The mean over the last dimension of `binary_cross_entropy_with_logits`. */
export const multilabelSoftMarginLoss: (input: Tensor, target: Tensor, options?: { weight?: Tensor | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("multilabel_soft_margin_loss", 2, ["weight", "reduction"], "one");

/** Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant. */
export const poissonNllLoss: (input: Tensor, target: Tensor, options?: { logInput?: boolean | null; full?: boolean | null; eps?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("poisson_nll_loss", 2, ["logInput", "full", "eps", "reduction"], "one");

/** Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant. */
export const gaussianNllLoss: (input: Tensor, target: Tensor, var_: Tensor, options?: { full?: boolean | null; eps?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null }) => Tensor =
  define("gaussian_nll_loss", 3, ["full", "eps", "reduction"], "one");

/** The loss of connectionist temporal classification, for `[time, batch, classes]`, which it normalises with `log_softmax`. `targets` is a padded matrix, or the labels end to end. The mean first divides each loss by its target's length. A target that does not fit its input gives infinity and no gradient, or with `zero_infinity` 0. */
export const ctcLoss: (logProbs: Tensor, targets: Tensor, inputLengths: Ints, targetLengths: Ints, options?: { blank?: number | null; reduction?: "none" | "mean" | "sum" | "batchmean" | null; zeroInfinity?: boolean | null }) => Tensor =
  define("ctc_loss", 4, ["blank", "reduction", "zeroInfinity"], "one");

/** `softmax(query · keyᵀ · scale + attn_mask) · value`. A `bool` mask marks what may be attended to, and a row with nothing to attend to gives zeros. */
export const scaledDotProductAttention: (query: Tensor, key: Tensor, value: Tensor, options?: { attnMask?: Tensor | null; dropoutP?: number | null; isCausal?: boolean | null; scale?: number | null; enableGqa?: boolean | null; generator?: Generator | null }) => Tensor =
  define("scaled_dot_product_attention", 3, ["attnMask", "dropoutP", "isCausal", "scale", "enableGqa", "generator"], "one");

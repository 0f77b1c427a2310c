/* Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit. */

#ifndef GRADLOOM_H
#define GRADLOOM_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Conventions
 *
 * A function that can fail returns a status, and writes its results only on success.
 * Arguments are borrowed for the call. Each handle that a function gives is yours to free.
 * A null pointer is an error, unless the parameter is said to be optional or to have a default.
 * Handles may be used from any thread. The grad mode and the last error belong to a thread.
 * A later version may add statuses, element types, and fields at the end of options.
 */

/* ---- Errors ---- */

typedef int32_t gradloom_status;
enum {
    GRADLOOM_OK = 0,
    /** The call was refused for its arguments, and changed nothing. */
    GRADLOOM_ERROR_ARGUMENT = 1,
    /** The value read follows from data that an op refuses, such as an index out of range. */
    GRADLOOM_ERROR_DATA = 2,
    /** A device is missing or out of memory, or cannot do what was asked. */
    GRADLOOM_ERROR_DEVICE = 3,
    /** Backward needs a tensor that has since been written in place. */
    GRADLOOM_ERROR_STALE = 4,
    /** Backward cannot go on for another reason. */
    GRADLOOM_ERROR_GRADIENT = 5,
    /** A fault of the library, or of an op's own Rust code. */
    GRADLOOM_ERROR_INTERNAL = 6
};

/** The message of this thread's last failure, or "". It is valid until the thread's next failure. */
const char *gradloom_last_error(void);

/** The version of the library, such as "0.1.0". */
const char *gradloom_version(void);

/* ---- Arguments ---- */

/** A handle to a tensor. `const` is about the handle: an in-place op writes to the tensor behind it. */
typedef struct gradloom_tensor gradloom_tensor;

/** A stream of random numbers of its own. */
typedef struct gradloom_generator gradloom_generator;

/** The type of a tensor's elements. A bool is one byte, the halves are their 16 bits, and a complex
 * number is its real part and then its imaginary part. */
typedef int32_t gradloom_dtype;
enum {
    GRADLOOM_DEFAULT_DTYPE = 0,
    GRADLOOM_BOOL = 1,
    GRADLOOM_U8 = 2,
    GRADLOOM_I32 = 3,
    GRADLOOM_I64 = 4,
    GRADLOOM_F16 = 5,
    GRADLOOM_BF16 = 6,
    GRADLOOM_F32 = 7,
    GRADLOOM_F64 = 8,
    GRADLOOM_I8 = 9,
    GRADLOOM_I16 = 10,
    GRADLOOM_C64 = 11,
    GRADLOOM_C128 = 12
};

/** Borrowed lists. `{NULL, 0}` is the parameter's default if it has one, and else an empty list. */
typedef struct gradloom_ints {
    const int64_t *data;
    size_t length;
} gradloom_ints;

typedef struct gradloom_floats {
    const double *data;
    size_t length;
} gradloom_floats;

typedef struct gradloom_tensors {
    gradloom_tensor *const *data;
    size_t length;
} gradloom_tensors;

/** `{NULL, 0}`: every dimension for a reduction, and the shape of a tensor with no dimensions. */
static inline gradloom_ints gradloom_no_ints(void) {
    gradloom_ints none = {NULL, 0};
    return none;
}

/** In a list of output sizes, this keeps the input's size. */
#define GRADLOOM_KEEP (-1)

#ifndef __cplusplus
/** Lists of one or more items, which last as long as the enclosing block. In C++, write `{data, length}`. */
#define GRADLOOM_INTS(...) GRADLOOM_LIST_OF(gradloom_ints, int64_t, __VA_ARGS__)
#define GRADLOOM_FLOATS(...) GRADLOOM_LIST_OF(gradloom_floats, double, __VA_ARGS__)
#define GRADLOOM_TENSORS(...) GRADLOOM_LIST_OF(gradloom_tensors, gradloom_tensor *, __VA_ARGS__)
#define GRADLOOM_LIST_OF(list, item, ...) \
    ((list){(item[]){__VA_ARGS__}, sizeof((item[]){__VA_ARGS__}) / sizeof(item)})
#endif

/** The argument of a parameter that takes several kinds of value. Make one with the functions below. */
typedef struct gradloom_value {
    int32_t kind;
    int64_t integer;
    double real;
    gradloom_ints list;
    const char *text;
} gradloom_value;

/** Leaves an optional parameter out, or gives it its default. */
static inline gradloom_value gradloom_none(void) {
    gradloom_value value = {0, 0, 0.0, {NULL, 0}, NULL};
    return value;
}

static inline gradloom_value gradloom_bool(bool truth) {
    gradloom_value value = {1, truth, 0.0, {NULL, 0}, NULL};
    return value;
}

static inline gradloom_value gradloom_int(int64_t integer) {
    gradloom_value value = {2, integer, 0.0, {NULL, 0}, NULL};
    return value;
}

static inline gradloom_value gradloom_float(double real) {
    gradloom_value value = {3, 0, real, {NULL, 0}, NULL};
    return value;
}

static inline gradloom_value gradloom_list(gradloom_ints list) {
    gradloom_value value = {4, 0, 0.0, {list.data, list.length}, NULL};
    return value;
}

static inline gradloom_value gradloom_text(const char *text) {
    gradloom_value value = {5, 0, 0.0, {NULL, 0}, text};
    return value;
}

/* ---- Tensors ---- */

/** Copies row-major elements, `bytes` in all, to a device: "cpu", "wgpu", or null for the default. */
gradloom_status gradloom_tensor_from_data(const void *data, size_t bytes, gradloom_dtype dtype,
                                          gradloom_ints shape, const char *device,
                                          gradloom_tensor **out);

/** A number to pass to ops in the place of a tensor. It takes the type and device of the other operands. */
gradloom_status gradloom_tensor_from_number(gradloom_value number, gradloom_tensor **out);

/** Another handle to the same tensor. `gradloom_clone` copies the elements instead. */
gradloom_status gradloom_tensor_share(const gradloom_tensor *tensor, gradloom_tensor **out);

/** Frees a handle, or does nothing for null. Views and gradients that need the tensor keep it alive. */
void gradloom_tensor_free(gradloom_tensor *tensor);

/** Handles that a function gives. To keep one beyond the list, take it and put null in its place. */
typedef struct gradloom_tensor_list {
    gradloom_tensor **data;
    size_t length;
} gradloom_tensor_list;

/** Frees a list and its handles, and leaves it empty. */
void gradloom_tensor_list_free(gradloom_tensor_list *list);

/** The size of each dimension. The list is valid until the handle is freed. */
gradloom_status gradloom_tensor_shape(const gradloom_tensor *tensor, gradloom_ints *out);

/** The number of elements. */
gradloom_status gradloom_tensor_numel(const gradloom_tensor *tensor, size_t *out);

/** The type of the elements. */
gradloom_status gradloom_tensor_dtype(const gradloom_tensor *tensor, gradloom_dtype *out);

/** The name of the device. It is valid until the handle is freed. */
gradloom_status gradloom_tensor_device(const gradloom_tensor *tensor, const char **out);

/** Computes the elements, and copies them out in row-major order, cast to `dtype`. They must take exactly `bytes`. */
gradloom_status gradloom_tensor_read(const gradloom_tensor *tensor, gradloom_dtype dtype, void *data,
                                     size_t bytes);

/** Computes the one element of a tensor. */
gradloom_status gradloom_tensor_item(const gradloom_tensor *tensor, double *out);

/** Computes the elements, and prints them as NumPy does, shortened if they are many. */
gradloom_status gradloom_tensor_format(const gradloom_tensor *tensor, char **out);

/** Frees a string from `gradloom_tensor_format`, whose length must be unchanged. It does nothing for null. */
void gradloom_string_free(char *text);

/* ---- Gradients ---- */

/** Whether gradients are computed for a tensor, or through it. */
gradloom_status gradloom_tensor_requires_grad(const gradloom_tensor *tensor, bool *out);

/** Makes a leaf one whose gradient backward computes, or one whose gradient it does not. */
gradloom_status gradloom_tensor_set_requires_grad(const gradloom_tensor *tensor, bool required);

/** The sum of the gradients that backward has computed for a leaf, or null if there is none. */
gradloom_status gradloom_tensor_grad(const gradloom_tensor *tensor, gradloom_tensor **out);

/** Forgets a leaf's gradient. */
gradloom_status gradloom_tensor_clear_grad(const gradloom_tensor *tensor);

/** Adds the gradient of `output`, which has one element, to that of every leaf that it follows from. */
gradloom_status gradloom_backward(const gradloom_tensor *output);

/** The rare parameters of a backward pass. Start from `gradloom_backward_defaults()`. */
typedef struct gradloom_backward_options {
    size_t field_count;
    /** The gradient of each output. Without them, each output must have one element. */
    gradloom_tensors grads;
    /** Keeps the tensors that ops saved, for another pass. */
    bool retain_graph;
    /** Records the pass, so that the gradients can be differentiated in turn. It implies `retain_graph`. */
    bool create_graph;
    /** Makes `gradloom_grad` give zeros for an input that the outputs were not computed from, and not fail. */
    bool allow_unused;
} gradloom_backward_options;

static inline gradloom_backward_options gradloom_backward_defaults(void) {
    gradloom_backward_options options = {4, {NULL, 0}, false, false, false};
    return options;
}

/** `gradloom_backward` for several outputs. `options` may be null. */
gradloom_status gradloom_backward_with(gradloom_tensors outputs,
                                       const gradloom_backward_options *options);

/** The gradient of `outputs` with respect to each of `inputs`. It changes no leaf. `options` may be null. */
gradloom_status gradloom_grad(gradloom_tensors outputs, gradloom_tensors inputs,
                              const gradloom_backward_options *options, gradloom_tensor_list *out);

/** Whether ops on this thread record what backward needs. */
bool gradloom_is_grad_enabled(void);

/** Turns that on or off, and returns how it was. While it is off, leaves may be written in place. */
bool gradloom_set_grad_enabled(bool enabled);

/* ---- Devices ---- */

/** Sends new tensors, on every thread, to "cpu" or "wgpu". */
gradloom_status gradloom_set_default_device(const char *device);

/** Starts computing this thread's in-place writes and leaf gradients. Null is the default device. */
gradloom_status gradloom_flush(const char *device);

/** Computes every live tensor of a device, and waits for it. Null is the default device. */
gradloom_status gradloom_sync(const char *device);

/* ---- Random numbers ---- */

/** Restarts the default random numbers of this thread. Until then the system gives the seed. */
void gradloom_manual_seed(uint64_t seed);

/** A generator, for the `generator` option of random ops. */
gradloom_status gradloom_generator_new(uint64_t seed, gradloom_generator **out);

/** Frees a generator, or does nothing for null. */
void gradloom_generator_free(gradloom_generator *generator);

/* ---- Ops from a spec, at run time ---- */

/** The ops of a spec that has been loaded. */
typedef struct gradloom_ops gradloom_ops;

/** An argument by the name of its parameter. Make one with the functions below. A null leaves it out. */
typedef struct gradloom_argument {
    const char *name;
    int32_t kind;
    gradloom_dtype dtype;
    gradloom_value value;
    const gradloom_tensor *tensor;
    gradloom_tensors tensors;
    gradloom_floats floats;
    gradloom_generator *generator;
} gradloom_argument;

static inline gradloom_argument gradloom_value_argument(const char *name, gradloom_value value) {
    gradloom_argument argument = {name, 0, GRADLOOM_DEFAULT_DTYPE, value, NULL, {NULL, 0}, {NULL, 0}, NULL};
    return argument;
}

static inline gradloom_argument gradloom_tensor_argument(const char *name, const gradloom_tensor *tensor) {
    gradloom_argument argument = gradloom_value_argument(name, gradloom_none());
    argument.kind = 1;
    argument.tensor = tensor;
    return argument;
}

static inline gradloom_argument gradloom_tensors_argument(const char *name, gradloom_tensors tensors) {
    gradloom_argument argument = gradloom_value_argument(name, gradloom_none());
    argument.kind = 2;
    argument.tensors = tensors;
    return argument;
}

static inline gradloom_argument gradloom_floats_argument(const char *name, gradloom_floats floats) {
    gradloom_argument argument = gradloom_value_argument(name, gradloom_none());
    argument.kind = 3;
    argument.floats = floats;
    return argument;
}

static inline gradloom_argument gradloom_dtype_argument(const char *name, gradloom_dtype dtype) {
    gradloom_argument argument = gradloom_value_argument(name, gradloom_none());
    argument.kind = 4;
    argument.dtype = dtype;
    return argument;
}

static inline gradloom_argument gradloom_generator_argument(const char *name, gradloom_generator *generator) {
    gradloom_argument argument = gradloom_value_argument(name, gradloom_none());
    argument.kind = 5;
    argument.generator = generator;
    return argument;
}

/** Reads a spec that has no Rust rules. Its ops have gradients, and fuse as the built-in ones do. */
gradloom_status gradloom_load_ops(const char *path, gradloom_ops **out);

/** Calls one of them by its name. An op that works in place gives its first argument. */
gradloom_status gradloom_ops_call(const gradloom_ops *ops, const char *name,
                                  const gradloom_argument *arguments, size_t count,
                                  gradloom_tensor_list *out);

/** Frees the ops, or does nothing for null. Backward can still go through their results. */
void gradloom_ops_free(gradloom_ops *ops);

/** For the headers that `gradloom codegen` writes. `specs` has a key, and for each spec its name, the
 * pieces of its text and a null, and then another null. They are loaded once for each key. The results
 * go to `places`, or to the list that `list` leads to. */
gradloom_status gradloom_call_specs(const char *const *specs, const char *name,
                                    const gradloom_argument *arguments, size_t count,
                                    gradloom_tensor **const *places, size_t place_count,
                                    gradloom_tensor_list *const *list);

/* ---- Ops ----
 *
 * `gradloom_OP` takes an op's common parameters. If it has rare ones, `gradloom_OP_with` takes them
 * in a struct. Start that from `gradloom_OP_defaults()`, set fields by name, and leave `field_count`
 * alone: it tells a later library which fields your program has. Null stands for the defaults.
 * An op whose name ends in `_` writes to its first argument.
 */

/* ---- Comparison, logic and selection ---- */

/** Whether each element of `input` equals that of `other`. */
gradloom_status gradloom_eq(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** Whether each element of `input` differs from that of `other`. */
gradloom_status gradloom_ne(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** Whether each element of `input` is less than that of `other`. */
gradloom_status gradloom_lt(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** Whether each element of `input` is at most that of `other`. */
gradloom_status gradloom_le(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** Whether each element of `input` is greater than that of `other`. */
gradloom_status gradloom_gt(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** Whether each element of `input` is at least that of `other`. */
gradloom_status gradloom_ge(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** Whether each element is NaN. */
gradloom_status gradloom_isnan(const gradloom_tensor *input, gradloom_tensor **out);

/** Whether each element is zero. */
gradloom_status gradloom_logical_not(const gradloom_tensor *input, gradloom_tensor **out);

/** `logical_not`, in place. */
gradloom_status gradloom_logical_not_(const gradloom_tensor *input);

/** Whether both elements are other than zero. */
gradloom_status gradloom_logical_and(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `logical_and`, in place. */
gradloom_status gradloom_logical_and_(const gradloom_tensor *input, const gradloom_tensor *other);

/** Whether either element is other than zero. */
gradloom_status gradloom_logical_or(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `logical_or`, in place. */
gradloom_status gradloom_logical_or_(const gradloom_tensor *input, const gradloom_tensor *other);

/**
 * `input` where `condition` holds, and `other` elsewhere.
 *
 * @param condition A tensor of bools.
 */
gradloom_status gradloom_where(
    const gradloom_tensor *input,
    const gradloom_tensor *condition,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/**
 * `where`, in place.
 *
 * @param condition A tensor of bools.
 */
gradloom_status gradloom_where_(
    const gradloom_tensor *input,
    const gradloom_tensor *condition,
    const gradloom_tensor *other
);

/** Whether each element is infinite. */
gradloom_status gradloom_isinf(const gradloom_tensor *input, gradloom_tensor **out);

/** Whether each element is neither infinite nor NaN. */
gradloom_status gradloom_isfinite(const gradloom_tensor *input, gradloom_tensor **out);

/** Whether exactly one of the two elements is other than zero. */
gradloom_status gradloom_logical_xor(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `logical_xor`, in place. */
gradloom_status gradloom_logical_xor_(const gradloom_tensor *input, const gradloom_tensor *other);

/** Each integer or `bool` with its bits inverted. */
gradloom_status gradloom_bitwise_not(const gradloom_tensor *input, gradloom_tensor **out);

/** `bitwise_not`, in place. */
gradloom_status gradloom_bitwise_not_(const gradloom_tensor *input);

/** The bits that are set in both of each pair of integers or bools. */
gradloom_status gradloom_bitwise_and(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `bitwise_and`, in place. */
gradloom_status gradloom_bitwise_and_(const gradloom_tensor *input, const gradloom_tensor *other);

/** The bits that are set in either of each pair of integers or bools. */
gradloom_status gradloom_bitwise_or(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `bitwise_or`, in place. */
gradloom_status gradloom_bitwise_or_(const gradloom_tensor *input, const gradloom_tensor *other);

/** The bits that are set in exactly one of each pair of integers or bools. */
gradloom_status gradloom_bitwise_xor(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `bitwise_xor`, in place. */
gradloom_status gradloom_bitwise_xor_(const gradloom_tensor *input, const gradloom_tensor *other);

/** Whether each element is plus infinity. */
gradloom_status gradloom_isposinf(const gradloom_tensor *input, gradloom_tensor **out);

/** Whether each element is minus infinity. */
gradloom_status gradloom_isneginf(const gradloom_tensor *input, gradloom_tensor **out);

/** Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`. */
gradloom_status gradloom_isclose(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

typedef struct gradloom_isclose_options {
    size_t field_count;
    /** The default is 1e-5. */
    double rtol;
    /** The default is 1e-8. */
    double atol;
    /** The default is false. */
    bool equal_nan;
} gradloom_isclose_options;

static inline gradloom_isclose_options gradloom_isclose_defaults(void) {
    gradloom_isclose_options options = {3, 1e-5, 1e-8, false};
    return options;
}

/** `gradloom_isclose`, with options. */
gradloom_status gradloom_isclose_with(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    const gradloom_isclose_options *options,
    gradloom_tensor **out
);

/** Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`. */
gradloom_status gradloom_allclose(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

typedef struct gradloom_allclose_options {
    size_t field_count;
    /** The default is 1e-5. */
    double rtol;
    /** The default is 1e-8. */
    double atol;
    /** The default is false. */
    bool equal_nan;
} gradloom_allclose_options;

static inline gradloom_allclose_options gradloom_allclose_defaults(void) {
    gradloom_allclose_options options = {3, 1e-5, 1e-8, false};
    return options;
}

/** `gradloom_allclose`, with options. */
gradloom_status gradloom_allclose_with(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    const gradloom_allclose_options *options,
    gradloom_tensor **out
);

/** Whether two tensors have the same shape and elements. Rust's `==` reads that as a `bool`. */
gradloom_status gradloom_equal(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** Each integer times 2 to the power of `other`. A negative count shifts out every bit. */
gradloom_status gradloom_bitwise_left_shift(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `bitwise_left_shift`, in place. */
gradloom_status gradloom_bitwise_left_shift_(
    const gradloom_tensor *input,
    const gradloom_tensor *other
);

/** Each integer divided, and rounded down, by 2 to the power of `other`. A negative count shifts out every bit. */
gradloom_status gradloom_bitwise_right_shift(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `bitwise_right_shift`, in place. */
gradloom_status gradloom_bitwise_right_shift_(
    const gradloom_tensor *input,
    const gradloom_tensor *other
);

/* ---- Arithmetic ---- */

/** The sum of each pair of elements. */
gradloom_status gradloom_add(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `add`, in place. */
gradloom_status gradloom_add_(const gradloom_tensor *input, const gradloom_tensor *other);

/** The difference of each pair of elements. */
gradloom_status gradloom_sub(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `sub`, in place. */
gradloom_status gradloom_sub_(const gradloom_tensor *input, const gradloom_tensor *other);

/** The product of each pair of elements. */
gradloom_status gradloom_mul(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `mul`, in place. */
gradloom_status gradloom_mul_(const gradloom_tensor *input, const gradloom_tensor *other);

/** The quotient of each pair of elements. Integers give a float. */
gradloom_status gradloom_div(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `div`, in place. */
gradloom_status gradloom_div_(const gradloom_tensor *input, const gradloom_tensor *other);

/** Each element with its sign changed. */
gradloom_status gradloom_neg(const gradloom_tensor *input, gradloom_tensor **out);

/** `neg`, in place. */
gradloom_status gradloom_neg_(const gradloom_tensor *input);

/** -1, 0 or 1, by the sign of each element. NaN gives 0. */
gradloom_status gradloom_sign(const gradloom_tensor *input, gradloom_tensor **out);

/** `sign`, in place. */
gradloom_status gradloom_sign_(const gradloom_tensor *input);

/** The magnitude of each element. */
gradloom_status gradloom_abs(const gradloom_tensor *input, gradloom_tensor **out);

/** `abs`, in place. */
gradloom_status gradloom_abs_(const gradloom_tensor *input);

/** The square of each element. Bools give `i64`. */
gradloom_status gradloom_square(const gradloom_tensor *input, gradloom_tensor **out);

/** `square`, in place. */
gradloom_status gradloom_square_(const gradloom_tensor *input);

/** One over each element. */
gradloom_status gradloom_reciprocal(const gradloom_tensor *input, gradloom_tensor **out);

/** `reciprocal`, in place. */
gradloom_status gradloom_reciprocal_(const gradloom_tensor *input);

/** The greater of each pair, or NaN if either is. A tie splits the gradient evenly. */
gradloom_status gradloom_maximum(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `maximum`, in place. */
gradloom_status gradloom_maximum_(const gradloom_tensor *input, const gradloom_tensor *other);

/** The lesser of each pair, or NaN if either is. A tie splits the gradient evenly. */
gradloom_status gradloom_minimum(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `minimum`, in place. */
gradloom_status gradloom_minimum_(const gradloom_tensor *input, const gradloom_tensor *other);

/** The point `weight` of the way from `input` to `end`. */
gradloom_status gradloom_lerp(
    const gradloom_tensor *input,
    const gradloom_tensor *end,
    const gradloom_tensor *weight,
    gradloom_tensor **out
);

/** `lerp`, in place. */
gradloom_status gradloom_lerp_(
    const gradloom_tensor *input,
    const gradloom_tensor *end,
    const gradloom_tensor *weight
);

/** Whether the sign bit of each element is set, as it is in a negative zero. */
gradloom_status gradloom_signbit(const gradloom_tensor *input, gradloom_tensor **out);

/** The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too. */
gradloom_status gradloom_copysign(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `copysign`, in place. */
gradloom_status gradloom_copysign_(const gradloom_tensor *input, const gradloom_tensor *other);

/**
 * `input + alpha * other`.
 *
 * @param alpha A number.
 */
gradloom_status gradloom_add_scaled(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_value alpha,
    gradloom_tensor **out
);

/**
 * `add_scaled`, in place.
 *
 * @param alpha A number.
 */
gradloom_status gradloom_add_scaled_(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_value alpha
);

/**
 * `input - alpha * other`.
 *
 * @param alpha A number.
 */
gradloom_status gradloom_sub_scaled(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_value alpha,
    gradloom_tensor **out
);

/**
 * `sub_scaled`, in place.
 *
 * @param alpha A number.
 */
gradloom_status gradloom_sub_scaled_(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_value alpha
);

/** `input + value * tensor1 * tensor2`. */
gradloom_status gradloom_addcmul(
    const gradloom_tensor *input,
    const gradloom_tensor *tensor1,
    const gradloom_tensor *tensor2,
    gradloom_tensor **out
);

typedef struct gradloom_addcmul_options {
    size_t field_count;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value value;
} gradloom_addcmul_options;

static inline gradloom_addcmul_options gradloom_addcmul_defaults(void) {
    gradloom_addcmul_options options = {1, gradloom_none()};
    return options;
}

/** `gradloom_addcmul`, with options. */
gradloom_status gradloom_addcmul_with(
    const gradloom_tensor *input,
    const gradloom_tensor *tensor1,
    const gradloom_tensor *tensor2,
    const gradloom_addcmul_options *options,
    gradloom_tensor **out
);

/** `addcmul`, in place. */
gradloom_status gradloom_addcmul_(
    const gradloom_tensor *input,
    const gradloom_tensor *tensor1,
    const gradloom_tensor *tensor2
);

/** `gradloom_addcmul_`, with options. */
gradloom_status gradloom_addcmul_with_(
    const gradloom_tensor *input,
    const gradloom_tensor *tensor1,
    const gradloom_tensor *tensor2,
    const gradloom_addcmul_options *options
);

/** `input + value * tensor1 / tensor2`. */
gradloom_status gradloom_addcdiv(
    const gradloom_tensor *input,
    const gradloom_tensor *tensor1,
    const gradloom_tensor *tensor2,
    gradloom_tensor **out
);

typedef struct gradloom_addcdiv_options {
    size_t field_count;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value value;
} gradloom_addcdiv_options;

static inline gradloom_addcdiv_options gradloom_addcdiv_defaults(void) {
    gradloom_addcdiv_options options = {1, gradloom_none()};
    return options;
}

/** `gradloom_addcdiv`, with options. */
gradloom_status gradloom_addcdiv_with(
    const gradloom_tensor *input,
    const gradloom_tensor *tensor1,
    const gradloom_tensor *tensor2,
    const gradloom_addcdiv_options *options,
    gradloom_tensor **out
);

/** `addcdiv`, in place. */
gradloom_status gradloom_addcdiv_(
    const gradloom_tensor *input,
    const gradloom_tensor *tensor1,
    const gradloom_tensor *tensor2
);

/** `gradloom_addcdiv_`, with options. */
gradloom_status gradloom_addcdiv_with_(
    const gradloom_tensor *input,
    const gradloom_tensor *tensor1,
    const gradloom_tensor *tensor2,
    const gradloom_addcdiv_options *options
);

/** The greater of each pair, or the one that is not NaN. */
gradloom_status gradloom_fmax(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** The lesser of each pair, or the one that is not NaN. */
gradloom_status gradloom_fmin(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** 0 where `input` is negative, `values` where it is 0, and 1 elsewhere. */
gradloom_status gradloom_heaviside(
    const gradloom_tensor *input,
    const gradloom_tensor *values,
    gradloom_tensor **out
);

/* ---- Roots, exponentials and logarithms ---- */

/** The square root of each element. */
gradloom_status gradloom_sqrt(const gradloom_tensor *input, gradloom_tensor **out);

/** `sqrt`, in place. */
gradloom_status gradloom_sqrt_(const gradloom_tensor *input);

/** One over the square root of each element. */
gradloom_status gradloom_rsqrt(const gradloom_tensor *input, gradloom_tensor **out);

/** `rsqrt`, in place. */
gradloom_status gradloom_rsqrt_(const gradloom_tensor *input);

/** `e` to the power of each element. */
gradloom_status gradloom_exp(const gradloom_tensor *input, gradloom_tensor **out);

/** `exp`, in place. */
gradloom_status gradloom_exp_(const gradloom_tensor *input);

/** `exp(input) - 1`, accurate near 0. */
gradloom_status gradloom_expm1(const gradloom_tensor *input, gradloom_tensor **out);

/** `expm1`, in place. */
gradloom_status gradloom_expm1_(const gradloom_tensor *input);

/** The natural logarithm of each element. */
gradloom_status gradloom_log(const gradloom_tensor *input, gradloom_tensor **out);

/** `log`, in place. */
gradloom_status gradloom_log_(const gradloom_tensor *input);

/** `log(1 + input)`, accurate near 0. */
gradloom_status gradloom_log1p(const gradloom_tensor *input, gradloom_tensor **out);

/** `log1p`, in place. */
gradloom_status gradloom_log1p_(const gradloom_tensor *input);

/** The sine of each element. */
gradloom_status gradloom_sin(const gradloom_tensor *input, gradloom_tensor **out);

/** `sin`, in place. */
gradloom_status gradloom_sin_(const gradloom_tensor *input);

/** The cosine of each element. */
gradloom_status gradloom_cos(const gradloom_tensor *input, gradloom_tensor **out);

/** `cos`, in place. */
gradloom_status gradloom_cos_(const gradloom_tensor *input);

/** The hyperbolic tangent of each element. */
gradloom_status gradloom_tanh(const gradloom_tensor *input, gradloom_tensor **out);

/** `tanh`, in place. */
gradloom_status gradloom_tanh_(const gradloom_tensor *input);

/** The error function of each element. */
gradloom_status gradloom_erf(const gradloom_tensor *input, gradloom_tensor **out);

/** `erf`, in place. */
gradloom_status gradloom_erf_(const gradloom_tensor *input);

/* ---- Rounding, remainders and bounds ---- */

/** Each element rounded down. Integers stay as they are. */
gradloom_status gradloom_floor(const gradloom_tensor *input, gradloom_tensor **out);

/** `floor`, in place. */
gradloom_status gradloom_floor_(const gradloom_tensor *input);

/** Each element rounded up. */
gradloom_status gradloom_ceil(const gradloom_tensor *input, gradloom_tensor **out);

/** `ceil`, in place. */
gradloom_status gradloom_ceil_(const gradloom_tensor *input);

/** Each element rounded towards zero. */
gradloom_status gradloom_trunc(const gradloom_tensor *input, gradloom_tensor **out);

/** `trunc`, in place. */
gradloom_status gradloom_trunc_(const gradloom_tensor *input);

/** Each element rounded to the nearest whole number, and a tie to the even one. */
gradloom_status gradloom_round(const gradloom_tensor *input, gradloom_tensor **out);

/** `round`, in place. */
gradloom_status gradloom_round_(const gradloom_tensor *input);

/** What `trunc` takes from each element. */
gradloom_status gradloom_frac(const gradloom_tensor *input, gradloom_tensor **out);

/** `frac`, in place. */
gradloom_status gradloom_frac_(const gradloom_tensor *input);

/** The remainder of each division, with the sign of `input`. An integer divisor of 0 is an error. */
gradloom_status gradloom_fmod(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `fmod`, in place. */
gradloom_status gradloom_fmod_(const gradloom_tensor *input, const gradloom_tensor *other);

/** The remainder of each division, with the sign of `other`. An integer divisor of 0 is an error. */
gradloom_status gradloom_remainder(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `remainder`, in place. */
gradloom_status gradloom_remainder_(const gradloom_tensor *input, const gradloom_tensor *other);

/** Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error. */
gradloom_status gradloom_floor_divide(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `floor_divide`, in place. */
gradloom_status gradloom_floor_divide_(const gradloom_tensor *input, const gradloom_tensor *other);

/**
 * Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound
 * that is a number the gradient is 0, and with one that is a tensor it is split evenly.
 *
 * @param min Optional: NULL leaves it out.
 * @param max Optional: NULL leaves it out.
 */
gradloom_status gradloom_clamp(
    const gradloom_tensor *input,
    const gradloom_tensor *min,
    const gradloom_tensor *max,
    gradloom_tensor **out
);

/**
 * `clamp`, in place.
 *
 * @param min Optional: NULL leaves it out.
 * @param max Optional: NULL leaves it out.
 */
gradloom_status gradloom_clamp_(
    const gradloom_tensor *input,
    const gradloom_tensor *min,
    const gradloom_tensor *max
);

/** Replaces NaN and the infinities, those by default with the extremes of the type. */
gradloom_status gradloom_nan_to_num(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_nan_to_num_options {
    size_t field_count;
    /** The default is 0.0. */
    double nan;
    /** A number. Optional: gradloom_none() leaves it out. */
    gradloom_value posinf;
    /** A number. Optional: gradloom_none() leaves it out. */
    gradloom_value neginf;
} gradloom_nan_to_num_options;

static inline gradloom_nan_to_num_options gradloom_nan_to_num_defaults(void) {
    gradloom_nan_to_num_options options = {3, 0.0, gradloom_none(), gradloom_none()};
    return options;
}

/** `gradloom_nan_to_num`, with options. */
gradloom_status gradloom_nan_to_num_with(
    const gradloom_tensor *input,
    const gradloom_nan_to_num_options *options,
    gradloom_tensor **out
);

/** `clamp` with only a lower bound. */
gradloom_status gradloom_clamp_min(
    const gradloom_tensor *input,
    const gradloom_tensor *min,
    gradloom_tensor **out
);

/** `clamp_min`, in place. */
gradloom_status gradloom_clamp_min_(const gradloom_tensor *input, const gradloom_tensor *min);

/** `clamp` with only an upper bound. */
gradloom_status gradloom_clamp_max(
    const gradloom_tensor *input,
    const gradloom_tensor *max,
    gradloom_tensor **out
);

/** `clamp_max`, in place. */
gradloom_status gradloom_clamp_max_(const gradloom_tensor *input, const gradloom_tensor *max);

/** Each quotient, rounded towards zero. An integer divisor of 0 is an error. */
gradloom_status gradloom_trunc_divide(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** Each element rounded to so many `decimals`, which may be negative. */
gradloom_status gradloom_round_to(
    const gradloom_tensor *input,
    int64_t decimals,
    gradloom_tensor **out
);

/* ---- Powers and logarithms ---- */

/**
 * Each element to the power `exponent`. The numbers 1 to 4, -1, -2 and ±0.5 cost only products,
 * quotients and roots. Integers give integers, and refuse a negative number as the exponent.
 */
gradloom_status gradloom_pow(
    const gradloom_tensor *input,
    const gradloom_tensor *exponent,
    gradloom_tensor **out
);

/** `pow`, in place. */
gradloom_status gradloom_pow_(const gradloom_tensor *input, const gradloom_tensor *exponent);

/** 2 to the power of each element. */
gradloom_status gradloom_exp2(const gradloom_tensor *input, gradloom_tensor **out);

/** `exp2`, in place. */
gradloom_status gradloom_exp2_(const gradloom_tensor *input);

/** The logarithm to base 2 of each element, exact at powers of 2. */
gradloom_status gradloom_log2(const gradloom_tensor *input, gradloom_tensor **out);

/** `log2`, in place. */
gradloom_status gradloom_log2_(const gradloom_tensor *input);

/** The logarithm to base 10 of each element, exact at powers of 10. */
gradloom_status gradloom_log10(const gradloom_tensor *input, gradloom_tensor **out);

/** `log10`, in place. */
gradloom_status gradloom_log10_(const gradloom_tensor *input);

/** `sqrt(input² + other²)`, without overflow or underflow on the way. */
gradloom_status gradloom_hypot(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `hypot`, in place. */
gradloom_status gradloom_hypot_(const gradloom_tensor *input, const gradloom_tensor *other);

/** `log(exp(input) + exp(other))`, without overflow. */
gradloom_status gradloom_logaddexp(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `logaddexp`, in place. */
gradloom_status gradloom_logaddexp_(const gradloom_tensor *input, const gradloom_tensor *other);

/** `input * log(other)`, but 0 where `input` is 0 and `other` is not NaN. */
gradloom_status gradloom_xlogy(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `xlogy`, in place. */
gradloom_status gradloom_xlogy_(const gradloom_tensor *input, const gradloom_tensor *other);

/** `log2(2^input + 2^other)`, without overflow. */
gradloom_status gradloom_logaddexp2(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN. */
gradloom_status gradloom_xlog1py(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1. */
gradloom_status gradloom_logit(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_logit_options {
    size_t field_count;
    /** A number. Optional: gradloom_none() leaves it out. */
    gradloom_value eps;
} gradloom_logit_options;

static inline gradloom_logit_options gradloom_logit_defaults(void) {
    gradloom_logit_options options = {1, gradloom_none()};
    return options;
}

/** `gradloom_logit`, with options. */
gradloom_status gradloom_logit_with(
    const gradloom_tensor *input,
    const gradloom_logit_options *options,
    gradloom_tensor **out
);

/** `-input * log(input)`, which is 0 at 0 and minus infinity below. */
gradloom_status gradloom_entr(const gradloom_tensor *input, gradloom_tensor **out);

/* ---- Trigonometry ---- */

/** The tangent of each element. */
gradloom_status gradloom_tan(const gradloom_tensor *input, gradloom_tensor **out);

/** `tan`, in place. */
gradloom_status gradloom_tan_(const gradloom_tensor *input);

/** The inverse tangent of each element, from -π/2 to π/2. */
gradloom_status gradloom_atan(const gradloom_tensor *input, gradloom_tensor **out);

/** `atan`, in place. */
gradloom_status gradloom_atan_(const gradloom_tensor *input);

/** The angle of the point `(other, input)`, from -π to π. The gradient at the origin is 0. */
gradloom_status gradloom_atan2(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `atan2`, in place. */
gradloom_status gradloom_atan2_(const gradloom_tensor *input, const gradloom_tensor *other);

/** The inverse sine of each element, from -π/2 to π/2. */
gradloom_status gradloom_asin(const gradloom_tensor *input, gradloom_tensor **out);

/** `asin`, in place. */
gradloom_status gradloom_asin_(const gradloom_tensor *input);

/** The inverse cosine of each element, from 0 to π. */
gradloom_status gradloom_acos(const gradloom_tensor *input, gradloom_tensor **out);

/** `acos`, in place. */
gradloom_status gradloom_acos_(const gradloom_tensor *input);

/** The hyperbolic sine of each element. */
gradloom_status gradloom_sinh(const gradloom_tensor *input, gradloom_tensor **out);

/** `sinh`, in place. */
gradloom_status gradloom_sinh_(const gradloom_tensor *input);

/** The hyperbolic cosine of each element. */
gradloom_status gradloom_cosh(const gradloom_tensor *input, gradloom_tensor **out);

/** `cosh`, in place. */
gradloom_status gradloom_cosh_(const gradloom_tensor *input);

/** The inverse hyperbolic sine of each element. */
gradloom_status gradloom_asinh(const gradloom_tensor *input, gradloom_tensor **out);

/** `asinh`, in place. */
gradloom_status gradloom_asinh_(const gradloom_tensor *input);

/** The inverse hyperbolic cosine of each element. */
gradloom_status gradloom_acosh(const gradloom_tensor *input, gradloom_tensor **out);

/** `acosh`, in place. */
gradloom_status gradloom_acosh_(const gradloom_tensor *input);

/** The inverse hyperbolic tangent of each element. */
gradloom_status gradloom_atanh(const gradloom_tensor *input, gradloom_tensor **out);

/** `atanh`, in place. */
gradloom_status gradloom_atanh_(const gradloom_tensor *input);

/** Each angle in degrees, in radians. */
gradloom_status gradloom_deg2rad(const gradloom_tensor *input, gradloom_tensor **out);

/** Each angle in radians, in degrees. */
gradloom_status gradloom_rad2deg(const gradloom_tensor *input, gradloom_tensor **out);

/** `sin(π·input) / (π·input)`, which is 1 at 0. */
gradloom_status gradloom_sinc(const gradloom_tensor *input, gradloom_tensor **out);

/* ---- Special functions ---- */

/** `1 - erf(input)`, accurate where that is tiny. */
gradloom_status gradloom_erfc(const gradloom_tensor *input, gradloom_tensor **out);

/** `erfc`, in place. */
gradloom_status gradloom_erfc_(const gradloom_tensor *input);

/** The inverse of the error function. */
gradloom_status gradloom_erfinv(const gradloom_tensor *input, gradloom_tensor **out);

/** `erfinv`, in place. */
gradloom_status gradloom_erfinv_(const gradloom_tensor *input);

/** The logarithm of the magnitude of the gamma function. */
gradloom_status gradloom_lgamma(const gradloom_tensor *input, gradloom_tensor **out);

/** `lgamma`, in place. */
gradloom_status gradloom_lgamma_(const gradloom_tensor *input);

/** The derivative of `lgamma`. */
gradloom_status gradloom_digamma(const gradloom_tensor *input, gradloom_tensor **out);

/** `digamma`, in place. */
gradloom_status gradloom_digamma_(const gradloom_tensor *input);

/** The derivative of `digamma` of the order `n`, from 0 to 20. */
gradloom_status gradloom_polygamma(const gradloom_tensor *input, int64_t n, gradloom_tensor **out);

/** The logarithm of the multivariate gamma function in `p` dimensions. */
gradloom_status gradloom_mvlgamma(const gradloom_tensor *input, int64_t p, gradloom_tensor **out);

/** `exp(input²) * erfc(input)`, without overflow. */
gradloom_status gradloom_erfcx(const gradloom_tensor *input, gradloom_tensor **out);

/** The distribution function of the standard normal distribution. */
gradloom_status gradloom_ndtr(const gradloom_tensor *input, gradloom_tensor **out);

/** The logarithm of `ndtr`, without underflow. */
gradloom_status gradloom_log_ndtr(const gradloom_tensor *input, gradloom_tensor **out);

/* ---- Activations ---- */

/** `max(input, 0)`. The gradient at 0 is 0. */
gradloom_status gradloom_relu(const gradloom_tensor *input, gradloom_tensor **out);

/** `relu`, in place. */
gradloom_status gradloom_relu_(const gradloom_tensor *input);

/** The logistic function, `1 / (1 + exp(-input))`. */
gradloom_status gradloom_sigmoid(const gradloom_tensor *input, gradloom_tensor **out);

/** `sigmoid`, in place. */
gradloom_status gradloom_sigmoid_(const gradloom_tensor *input);

/** `input * sigmoid(input)`. */
gradloom_status gradloom_silu(const gradloom_tensor *input, gradloom_tensor **out);

/** `silu`, in place. */
gradloom_status gradloom_silu_(const gradloom_tensor *input);

/** `log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`. */
gradloom_status gradloom_softplus(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_softplus_options {
    size_t field_count;
    /** The default is 1.0. */
    double beta;
    /** The default is 20.0. */
    double threshold;
} gradloom_softplus_options;

static inline gradloom_softplus_options gradloom_softplus_defaults(void) {
    gradloom_softplus_options options = {2, 1.0, 20.0};
    return options;
}

/** `gradloom_softplus`, with options. */
gradloom_status gradloom_softplus_with(
    const gradloom_tensor *input,
    const gradloom_softplus_options *options,
    gradloom_tensor **out
);

/** `softplus`, in place. */
gradloom_status gradloom_softplus_(const gradloom_tensor *input);

/** `gradloom_softplus_`, with options. */
gradloom_status gradloom_softplus_with_(
    const gradloom_tensor *input,
    const gradloom_softplus_options *options
);

/** `input` times the standard normal distribution function of `input`. */
gradloom_status gradloom_gelu(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_gelu_options {
    size_t field_count;
    /** One of "none", "tanh". NULL gives the default, "none". */
    const char *approximate;
} gradloom_gelu_options;

static inline gradloom_gelu_options gradloom_gelu_defaults(void) {
    gradloom_gelu_options options = {1, NULL};
    return options;
}

/** `gradloom_gelu`, with options. */
gradloom_status gradloom_gelu_with(
    const gradloom_tensor *input,
    const gradloom_gelu_options *options,
    gradloom_tensor **out
);

/** Each element clamped from 0 to 6. The gradient at those is 0. */
gradloom_status gradloom_relu6(const gradloom_tensor *input, gradloom_tensor **out);

/** `relu6`, in place. */
gradloom_status gradloom_relu6_(const gradloom_tensor *input);

/** Each element clamped from `min_val` to `max_val`. The gradient at those is 0. */
gradloom_status gradloom_hardtanh(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_hardtanh_options {
    size_t field_count;
    /** The default is -1.0. */
    double min_val;
    /** The default is 1.0. */
    double max_val;
} gradloom_hardtanh_options;

static inline gradloom_hardtanh_options gradloom_hardtanh_defaults(void) {
    gradloom_hardtanh_options options = {2, -1.0, 1.0};
    return options;
}

/** `gradloom_hardtanh`, with options. */
gradloom_status gradloom_hardtanh_with(
    const gradloom_tensor *input,
    const gradloom_hardtanh_options *options,
    gradloom_tensor **out
);

/** `relu6(input + 3) / 6`. */
gradloom_status gradloom_hardsigmoid(const gradloom_tensor *input, gradloom_tensor **out);

/** `hardsigmoid`, in place. */
gradloom_status gradloom_hardsigmoid_(const gradloom_tensor *input);

/** `input * hardsigmoid(input)`. */
gradloom_status gradloom_hardswish(const gradloom_tensor *input, gradloom_tensor **out);

/** `hardswish`, in place. */
gradloom_status gradloom_hardswish_(const gradloom_tensor *input);

/**
 * `input`, times `negative_slope` where it is not positive.
 *
 * @param negative_slope The default is 0.01.
 */
gradloom_status gradloom_leaky_relu(
    const gradloom_tensor *input,
    double negative_slope,
    gradloom_tensor **out
);

/**
 * `leaky_relu`, in place.
 *
 * @param negative_slope The default is 0.01.
 */
gradloom_status gradloom_leaky_relu_(const gradloom_tensor *input, double negative_slope);

/** `leaky_relu` with a learned slope: one in all, or one for each channel, which is dimension 1. */
gradloom_status gradloom_prelu(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    gradloom_tensor **out
);

/** `input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere. */
gradloom_status gradloom_elu(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_elu_options {
    size_t field_count;
    /** The default is 1.0. */
    double alpha;
} gradloom_elu_options;

static inline gradloom_elu_options gradloom_elu_defaults(void) {
    gradloom_elu_options options = {1, 1.0};
    return options;
}

/** `gradloom_elu`, with options. */
gradloom_status gradloom_elu_with(
    const gradloom_tensor *input,
    const gradloom_elu_options *options,
    gradloom_tensor **out
);

/** `elu`, in place. */
gradloom_status gradloom_elu_(const gradloom_tensor *input);

/** `gradloom_elu_`, with options. */
gradloom_status gradloom_elu_with_(
    const gradloom_tensor *input,
    const gradloom_elu_options *options
);

/** `elu` with the scale and the `alpha` that keep the mean at 0 and the variance at 1. */
gradloom_status gradloom_selu(const gradloom_tensor *input, gradloom_tensor **out);

/** `selu`, in place. */
gradloom_status gradloom_selu_(const gradloom_tensor *input);

/** `input / (1 + abs(input))`. */
gradloom_status gradloom_softsign(const gradloom_tensor *input, gradloom_tensor **out);

/** `softsign`, in place. */
gradloom_status gradloom_softsign_(const gradloom_tensor *input);

/** The logarithm of `sigmoid`, without overflow. */
gradloom_status gradloom_logsigmoid(const gradloom_tensor *input, gradloom_tensor **out);

/** `logsigmoid`, in place. */
gradloom_status gradloom_logsigmoid_(const gradloom_tensor *input);

/** `input * tanh(softplus(input))`. */
gradloom_status gradloom_mish(const gradloom_tensor *input, gradloom_tensor **out);

/** `mish`, in place. */
gradloom_status gradloom_mish_(const gradloom_tensor *input);

/**
 * The first half of `input` along `dim`, times the `sigmoid` of the second.
 *
 * @param dim The default is -1.
 */
gradloom_status gradloom_glu(const gradloom_tensor *input, int64_t dim, gradloom_tensor **out);

/** Periodic activation for audio: `input + sin²(a·input)·inv_b`. */
gradloom_status gradloom_snake(
    const gradloom_tensor *input,
    const gradloom_tensor *a,
    const gradloom_tensor *inv_b,
    gradloom_tensor **out
);

/** `snake`, in place. */
gradloom_status gradloom_snake_(
    const gradloom_tensor *input,
    const gradloom_tensor *a,
    const gradloom_tensor *inv_b
);

/** `input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere. */
gradloom_status gradloom_celu(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_celu_options {
    size_t field_count;
    /** The default is 1.0. */
    double alpha;
} gradloom_celu_options;

static inline gradloom_celu_options gradloom_celu_defaults(void) {
    gradloom_celu_options options = {1, 1.0};
    return options;
}

/** `gradloom_celu`, with options. */
gradloom_status gradloom_celu_with(
    const gradloom_tensor *input,
    const gradloom_celu_options *options,
    gradloom_tensor **out
);

/**
 * Each element moved `lambd` towards 0, and no further.
 *
 * @param lambd The default is 0.5.
 */
gradloom_status gradloom_softshrink(
    const gradloom_tensor *input,
    double lambd,
    gradloom_tensor **out
);

/**
 * `input`, with 0 where it is within `lambd` of that.
 *
 * @param lambd The default is 0.5.
 */
gradloom_status gradloom_hardshrink(
    const gradloom_tensor *input,
    double lambd,
    gradloom_tensor **out
);

/** `input - tanh(input)`. */
gradloom_status gradloom_tanhshrink(const gradloom_tensor *input, gradloom_tensor **out);

/**
 * `input`, with `value` where it is at most `threshold`.
 *
 * @param threshold A number.
 * @param value A number.
 */
gradloom_status gradloom_threshold(
    const gradloom_tensor *input,
    gradloom_value threshold,
    gradloom_value value,
    gradloom_tensor **out
);

/** `leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean. */
gradloom_status gradloom_rrelu(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_rrelu_options {
    size_t field_count;
    /** The default is 0.125. */
    double lower;
    /** The default is 0.3333333333333333. */
    double upper;
    /** The default is false. */
    bool training;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_rrelu_options;

static inline gradloom_rrelu_options gradloom_rrelu_defaults(void) {
    gradloom_rrelu_options options = {4, 0.125, 0.3333333333333333, false, NULL};
    return options;
}

/** `gradloom_rrelu`, with options. */
gradloom_status gradloom_rrelu_with(
    const gradloom_tensor *input,
    const gradloom_rrelu_options *options,
    gradloom_tensor **out
);

/** `softmax` of `-input`. */
gradloom_status gradloom_softmin(const gradloom_tensor *input, int64_t dim, gradloom_tensor **out);

/* ---- New tensors and copies ---- */

/**
 * A tensor whose every element is `value`. In Python, an integer gives `i64` and a truth value `bool` unless `dtype` is given.
 *
 * @param value A number.
 */
gradloom_status gradloom_full(gradloom_ints size, gradloom_value value, gradloom_tensor **out);

typedef struct gradloom_full_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_full_options;

static inline gradloom_full_options gradloom_full_defaults(void) {
    gradloom_full_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_full`, with options. */
gradloom_status gradloom_full_with(
    gradloom_ints size,
    gradloom_value value,
    const gradloom_full_options *options,
    gradloom_tensor **out
);

/** A tensor of zeros. */
gradloom_status gradloom_zeros(gradloom_ints size, gradloom_tensor **out);

typedef struct gradloom_zeros_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_zeros_options;

static inline gradloom_zeros_options gradloom_zeros_defaults(void) {
    gradloom_zeros_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_zeros`, with options. */
gradloom_status gradloom_zeros_with(
    gradloom_ints size,
    const gradloom_zeros_options *options,
    gradloom_tensor **out
);

/** A tensor of ones. */
gradloom_status gradloom_ones(gradloom_ints size, gradloom_tensor **out);

typedef struct gradloom_ones_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_ones_options;

static inline gradloom_ones_options gradloom_ones_defaults(void) {
    gradloom_ones_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_ones`, with options. */
gradloom_status gradloom_ones_with(
    gradloom_ints size,
    const gradloom_ones_options *options,
    gradloom_tensor **out
);

/** A matrix of `n` rows and `m` columns, or `n` of each, with ones on the diagonal and zeros elsewhere. */
gradloom_status gradloom_eye(int64_t n, gradloom_tensor **out);

typedef struct gradloom_eye_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value m;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_eye_options;

static inline gradloom_eye_options gradloom_eye_defaults(void) {
    gradloom_eye_options options = {3, gradloom_none(), GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_eye`, with options. */
gradloom_status gradloom_eye_with(
    int64_t n,
    const gradloom_eye_options *options,
    gradloom_tensor **out
);

/**
 * The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`.
 *
 * @param end A number.
 */
gradloom_status gradloom_arange(gradloom_value end, gradloom_tensor **out);

typedef struct gradloom_arange_options {
    size_t field_count;
    /** A number. gradloom_none() gives the default, 0. */
    gradloom_value start;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value step;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_arange_options;

static inline gradloom_arange_options gradloom_arange_defaults(void) {
    gradloom_arange_options options = {4, gradloom_none(), gradloom_none(), GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_arange`, with options. */
gradloom_status gradloom_arange_with(
    gradloom_value end,
    const gradloom_arange_options *options,
    gradloom_tensor **out
);

/** `steps` evenly spaced numbers, the first `start` and the last `end`. */
gradloom_status gradloom_linspace(double start, double end, int64_t steps, gradloom_tensor **out);

typedef struct gradloom_linspace_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_linspace_options;

static inline gradloom_linspace_options gradloom_linspace_defaults(void) {
    gradloom_linspace_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_linspace`, with options. */
gradloom_status gradloom_linspace_with(
    double start,
    double end,
    int64_t steps,
    const gradloom_linspace_options *options,
    gradloom_tensor **out
);

/**
 * `value` in the shape of `input`, and by default with its type and device.
 *
 * @param value A number.
 */
gradloom_status gradloom_full_like(
    const gradloom_tensor *input,
    gradloom_value value,
    gradloom_tensor **out
);

typedef struct gradloom_full_like_options {
    size_t field_count;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_full_like_options;

static inline gradloom_full_like_options gradloom_full_like_defaults(void) {
    gradloom_full_like_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_full_like`, with options. */
gradloom_status gradloom_full_like_with(
    const gradloom_tensor *input,
    gradloom_value value,
    const gradloom_full_like_options *options,
    gradloom_tensor **out
);

/** Zeros in the shape of `input`, and by default with its type and device. */
gradloom_status gradloom_zeros_like(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_zeros_like_options {
    size_t field_count;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_zeros_like_options;

static inline gradloom_zeros_like_options gradloom_zeros_like_defaults(void) {
    gradloom_zeros_like_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_zeros_like`, with options. */
gradloom_status gradloom_zeros_like_with(
    const gradloom_tensor *input,
    const gradloom_zeros_like_options *options,
    gradloom_tensor **out
);

/** Ones in the shape of `input`, and by default with its type and device. */
gradloom_status gradloom_ones_like(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_ones_like_options {
    size_t field_count;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_ones_like_options;

static inline gradloom_ones_like_options gradloom_ones_like_defaults(void) {
    gradloom_ones_like_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_ones_like`, with options. */
gradloom_status gradloom_ones_like_with(
    const gradloom_tensor *input,
    const gradloom_ones_like_options *options,
    gradloom_tensor **out
);

/** The same elements in storage of their own. `clone()` gives another handle to one tensor instead. */
gradloom_status gradloom_clone(const gradloom_tensor *input, gradloom_tensor **out);

/** `input` itself if it is row-major, and a row-major copy otherwise. */
gradloom_status gradloom_contiguous(const gradloom_tensor *input, gradloom_tensor **out);

/** The elements in another type, or `input` itself if it has that type. */
gradloom_status gradloom_cast(
    const gradloom_tensor *input,
    gradloom_dtype dtype,
    gradloom_tensor **out
);

/** The elements on a device, or `input` itself if it is there. Moving them is a read. */
gradloom_status gradloom_to_device(
    const gradloom_tensor *input,
    const char *device,
    gradloom_tensor **out
);

/** Zeros in the shape `size`, and by default with the type and device of `input`. */
gradloom_status gradloom_new_zeros(
    const gradloom_tensor *input,
    gradloom_ints size,
    gradloom_tensor **out
);

typedef struct gradloom_new_zeros_options {
    size_t field_count;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_new_zeros_options;

static inline gradloom_new_zeros_options gradloom_new_zeros_defaults(void) {
    gradloom_new_zeros_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_new_zeros`, with options. */
gradloom_status gradloom_new_zeros_with(
    const gradloom_tensor *input,
    gradloom_ints size,
    const gradloom_new_zeros_options *options,
    gradloom_tensor **out
);

/** Ones in the shape `size`, and by default with the type and device of `input`. */
gradloom_status gradloom_new_ones(
    const gradloom_tensor *input,
    gradloom_ints size,
    gradloom_tensor **out
);

typedef struct gradloom_new_ones_options {
    size_t field_count;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_new_ones_options;

static inline gradloom_new_ones_options gradloom_new_ones_defaults(void) {
    gradloom_new_ones_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_new_ones`, with options. */
gradloom_status gradloom_new_ones_with(
    const gradloom_tensor *input,
    gradloom_ints size,
    const gradloom_new_ones_options *options,
    gradloom_tensor **out
);

/**
 * `fill_value` in the shape `size`, and by default with the type and device of `input`.
 *
 * @param fill_value A number.
 */
gradloom_status gradloom_new_full(
    const gradloom_tensor *input,
    gradloom_ints size,
    gradloom_value fill_value,
    gradloom_tensor **out
);

typedef struct gradloom_new_full_options {
    size_t field_count;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_new_full_options;

static inline gradloom_new_full_options gradloom_new_full_defaults(void) {
    gradloom_new_full_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_new_full`, with options. */
gradloom_status gradloom_new_full_with(
    const gradloom_tensor *input,
    gradloom_ints size,
    gradloom_value fill_value,
    const gradloom_new_full_options *options,
    gradloom_tensor **out
);

/** `base` to the power of each of the numbers of `linspace`. */
gradloom_status gradloom_logspace(double start, double end, int64_t steps, gradloom_tensor **out);

typedef struct gradloom_logspace_options {
    size_t field_count;
    /** The default is 10.0. */
    double base;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_logspace_options;

static inline gradloom_logspace_options gradloom_logspace_defaults(void) {
    gradloom_logspace_options options = {3, 10.0, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_logspace`, with options. */
gradloom_status gradloom_logspace_with(
    double start,
    double end,
    int64_t steps,
    const gradloom_logspace_options *options,
    gradloom_tensor **out
);

/** `cast` to the type of `other`. */
gradloom_status gradloom_type_as(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/* ---- Random numbers ---- */

/** Random numbers, uniform in `[0, 1)`. */
gradloom_status gradloom_rand(gradloom_ints size, gradloom_tensor **out);

typedef struct gradloom_rand_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_rand_options;

static inline gradloom_rand_options gradloom_rand_defaults(void) {
    gradloom_rand_options options = {3, GRADLOOM_DEFAULT_DTYPE, NULL, NULL};
    return options;
}

/** `gradloom_rand`, with options. */
gradloom_status gradloom_rand_with(
    gradloom_ints size,
    const gradloom_rand_options *options,
    gradloom_tensor **out
);

/** Random numbers from the standard normal distribution. */
gradloom_status gradloom_randn(gradloom_ints size, gradloom_tensor **out);

typedef struct gradloom_randn_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_randn_options;

static inline gradloom_randn_options gradloom_randn_defaults(void) {
    gradloom_randn_options options = {3, GRADLOOM_DEFAULT_DTYPE, NULL, NULL};
    return options;
}

/** `gradloom_randn`, with options. */
gradloom_status gradloom_randn_with(
    gradloom_ints size,
    const gradloom_randn_options *options,
    gradloom_tensor **out
);

/** Random numbers, uniform from `low` to `high`. Rounding may give `high` itself. */
gradloom_status gradloom_uniform(
    double low,
    double high,
    gradloom_ints size,
    gradloom_tensor **out
);

typedef struct gradloom_uniform_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_uniform_options;

static inline gradloom_uniform_options gradloom_uniform_defaults(void) {
    gradloom_uniform_options options = {3, GRADLOOM_DEFAULT_DTYPE, NULL, NULL};
    return options;
}

/** `gradloom_uniform`, with options. */
gradloom_status gradloom_uniform_with(
    double low,
    double high,
    gradloom_ints size,
    const gradloom_uniform_options *options,
    gradloom_tensor **out
);

/** Random numbers from the normal distribution of this mean and standard deviation. */
gradloom_status gradloom_normal(double mean, double std, gradloom_ints size, gradloom_tensor **out);

typedef struct gradloom_normal_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_normal_options;

static inline gradloom_normal_options gradloom_normal_defaults(void) {
    gradloom_normal_options options = {3, GRADLOOM_DEFAULT_DTYPE, NULL, NULL};
    return options;
}

/** `gradloom_normal`, with options. */
gradloom_status gradloom_normal_with(
    double mean,
    double std,
    gradloom_ints size,
    const gradloom_normal_options *options,
    gradloom_tensor **out
);

/** Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them. */
gradloom_status gradloom_randint(
    int64_t low,
    int64_t high,
    gradloom_ints size,
    gradloom_tensor **out
);

typedef struct gradloom_randint_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "i64". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_randint_options;

static inline gradloom_randint_options gradloom_randint_defaults(void) {
    gradloom_randint_options options = {3, GRADLOOM_DEFAULT_DTYPE, NULL, NULL};
    return options;
}

/** `gradloom_randint`, with options. */
gradloom_status gradloom_randint_with(
    int64_t low,
    int64_t high,
    gradloom_ints size,
    const gradloom_randint_options *options,
    gradloom_tensor **out
);

/** The integers from 0 up to but not including `n`, in random order. */
gradloom_status gradloom_randperm(int64_t n, gradloom_tensor **out);

typedef struct gradloom_randperm_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "i64". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_randperm_options;

static inline gradloom_randperm_options gradloom_randperm_defaults(void) {
    gradloom_randperm_options options = {3, GRADLOOM_DEFAULT_DTYPE, NULL, NULL};
    return options;
}

/** `gradloom_randperm`, with options. */
gradloom_status gradloom_randperm_with(
    int64_t n,
    const gradloom_randperm_options *options,
    gradloom_tensor **out
);

/** `rand` in the shape of `input`, and by default with its type and device. */
gradloom_status gradloom_rand_like(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_rand_like_options {
    size_t field_count;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_rand_like_options;

static inline gradloom_rand_like_options gradloom_rand_like_defaults(void) {
    gradloom_rand_like_options options = {3, GRADLOOM_DEFAULT_DTYPE, NULL, NULL};
    return options;
}

/** `gradloom_rand_like`, with options. */
gradloom_status gradloom_rand_like_with(
    const gradloom_tensor *input,
    const gradloom_rand_like_options *options,
    gradloom_tensor **out
);

/** `randn` in the shape of `input`, and by default with its type and device. */
gradloom_status gradloom_randn_like(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_randn_like_options {
    size_t field_count;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_randn_like_options;

static inline gradloom_randn_like_options gradloom_randn_like_defaults(void) {
    gradloom_randn_like_options options = {3, GRADLOOM_DEFAULT_DTYPE, NULL, NULL};
    return options;
}

/** `gradloom_randn_like`, with options. */
gradloom_status gradloom_randn_like_with(
    const gradloom_tensor *input,
    const gradloom_randn_like_options *options,
    gradloom_tensor **out
);

/** `randint` in the shape of `input`, and by default with its type and device. */
gradloom_status gradloom_randint_like(
    const gradloom_tensor *input,
    int64_t low,
    int64_t high,
    gradloom_tensor **out
);

typedef struct gradloom_randint_like_options {
    size_t field_count;
    /** Optional: GRADLOOM_DEFAULT_DTYPE leaves it out. */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_randint_like_options;

static inline gradloom_randint_like_options gradloom_randint_like_defaults(void) {
    gradloom_randint_like_options options = {3, GRADLOOM_DEFAULT_DTYPE, NULL, NULL};
    return options;
}

/** `gradloom_randint_like`, with options. */
gradloom_status gradloom_randint_like_with(
    const gradloom_tensor *input,
    int64_t low,
    int64_t high,
    const gradloom_randint_like_options *options,
    gradloom_tensor **out
);

/**
 * Fills `input` with `uniform` numbers.
 *
 * @param low The default is 0.0.
 * @param high The default is 1.0.
 */
gradloom_status gradloom_uniform_(const gradloom_tensor *input, double low, double high);

typedef struct gradloom_uniform_options_ {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_uniform_options_;

static inline gradloom_uniform_options_ gradloom_uniform_defaults_(void) {
    gradloom_uniform_options_ options = {1, NULL};
    return options;
}

/** `gradloom_uniform_`, with options. */
gradloom_status gradloom_uniform_with_(
    const gradloom_tensor *input,
    double low,
    double high,
    const gradloom_uniform_options_ *options
);

/**
 * Fills `input` with `normal` numbers.
 *
 * @param mean The default is 0.0.
 * @param std The default is 1.0.
 */
gradloom_status gradloom_normal_(const gradloom_tensor *input, double mean, double std);

typedef struct gradloom_normal_options_ {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_normal_options_;

static inline gradloom_normal_options_ gradloom_normal_defaults_(void) {
    gradloom_normal_options_ options = {1, NULL};
    return options;
}

/** `gradloom_normal_`, with options. */
gradloom_status gradloom_normal_with_(
    const gradloom_tensor *input,
    double mean,
    double std,
    const gradloom_normal_options_ *options
);

/** 1 with the probability that each element gives, and otherwise 0. */
gradloom_status gradloom_bernoulli(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_bernoulli_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_bernoulli_options;

static inline gradloom_bernoulli_options gradloom_bernoulli_defaults(void) {
    gradloom_bernoulli_options options = {1, NULL};
    return options;
}

/** `gradloom_bernoulli`, with options. */
gradloom_status gradloom_bernoulli_with(
    const gradloom_tensor *input,
    const gradloom_bernoulli_options *options,
    gradloom_tensor **out
);

/**
 * `num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
 * in proportion to its element. Without `replacement`, a row's positions all differ.
 */
gradloom_status gradloom_multinomial(
    const gradloom_tensor *input,
    int64_t num_samples,
    gradloom_tensor **out
);

typedef struct gradloom_multinomial_options {
    size_t field_count;
    /** The default is false. */
    bool replacement;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_multinomial_options;

static inline gradloom_multinomial_options gradloom_multinomial_defaults(void) {
    gradloom_multinomial_options options = {2, false, NULL};
    return options;
}

/** `gradloom_multinomial`, with options. */
gradloom_status gradloom_multinomial_with(
    const gradloom_tensor *input,
    int64_t num_samples,
    const gradloom_multinomial_options *options,
    gradloom_tensor **out
);

/**
 * While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`.
 * So it hides no NaN or infinity.
 *
 * @param p The default is 0.5.
 */
gradloom_status gradloom_dropout(const gradloom_tensor *input, double p, gradloom_tensor **out);

typedef struct gradloom_dropout_options {
    size_t field_count;
    /** The default is true. */
    bool training;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_dropout_options;

static inline gradloom_dropout_options gradloom_dropout_defaults(void) {
    gradloom_dropout_options options = {2, true, NULL};
    return options;
}

/** `gradloom_dropout`, with options. */
gradloom_status gradloom_dropout_with(
    const gradloom_tensor *input,
    double p,
    const gradloom_dropout_options *options,
    gradloom_tensor **out
);

/** Normal numbers with a mean and a standard deviation for each element. They have no gradient. */
gradloom_status gradloom_normal_around(
    const gradloom_tensor *mean,
    const gradloom_tensor *std,
    gradloom_tensor **out
);

typedef struct gradloom_normal_around_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_normal_around_options;

static inline gradloom_normal_around_options gradloom_normal_around_defaults(void) {
    gradloom_normal_around_options options = {1, NULL};
    return options;
}

/** `gradloom_normal_around`, with options. */
gradloom_status gradloom_normal_around_with(
    const gradloom_tensor *mean,
    const gradloom_tensor *std,
    const gradloom_normal_around_options *options,
    gradloom_tensor **out
);

/**
 * Fills `input` with numbers from the exponential distribution of this rate.
 *
 * @param lambd The default is 1.0.
 */
gradloom_status gradloom_exponential_(const gradloom_tensor *input, double lambd);

typedef struct gradloom_exponential_options_ {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_exponential_options_;

static inline gradloom_exponential_options_ gradloom_exponential_defaults_(void) {
    gradloom_exponential_options_ options = {1, NULL};
    return options;
}

/** `gradloom_exponential_`, with options. */
gradloom_status gradloom_exponential_with_(
    const gradloom_tensor *input,
    double lambd,
    const gradloom_exponential_options_ *options
);

/**
 * Fills `input` with 1 with the probability `p`, and otherwise with 0.
 *
 * @param p The default is 0.5.
 */
gradloom_status gradloom_bernoulli_(const gradloom_tensor *input, double p);

typedef struct gradloom_bernoulli_options_ {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_bernoulli_options_;

static inline gradloom_bernoulli_options_ gradloom_bernoulli_defaults_(void) {
    gradloom_bernoulli_options_ options = {1, NULL};
    return options;
}

/** `gradloom_bernoulli_`, with options. */
gradloom_status gradloom_bernoulli_with_(
    const gradloom_tensor *input,
    double p,
    const gradloom_bernoulli_options_ *options
);

/**
 * `dropout` of whole channels of `[batch, channels, length]`.
 *
 * @param p The default is 0.5.
 */
gradloom_status gradloom_dropout1d(const gradloom_tensor *input, double p, gradloom_tensor **out);

typedef struct gradloom_dropout1d_options {
    size_t field_count;
    /** The default is true. */
    bool training;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_dropout1d_options;

static inline gradloom_dropout1d_options gradloom_dropout1d_defaults(void) {
    gradloom_dropout1d_options options = {2, true, NULL};
    return options;
}

/** `gradloom_dropout1d`, with options. */
gradloom_status gradloom_dropout1d_with(
    const gradloom_tensor *input,
    double p,
    const gradloom_dropout1d_options *options,
    gradloom_tensor **out
);

/**
 * `dropout` of whole channels of `[batch, channels, height, width]`.
 *
 * @param p The default is 0.5.
 */
gradloom_status gradloom_dropout2d(const gradloom_tensor *input, double p, gradloom_tensor **out);

typedef struct gradloom_dropout2d_options {
    size_t field_count;
    /** The default is true. */
    bool training;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_dropout2d_options;

static inline gradloom_dropout2d_options gradloom_dropout2d_defaults(void) {
    gradloom_dropout2d_options options = {2, true, NULL};
    return options;
}

/** `gradloom_dropout2d`, with options. */
gradloom_status gradloom_dropout2d_with(
    const gradloom_tensor *input,
    double p,
    const gradloom_dropout2d_options *options,
    gradloom_tensor **out
);

/**
 * `dropout` of whole channels of `[batch, channels, depth, height, width]`.
 *
 * @param p The default is 0.5.
 */
gradloom_status gradloom_dropout3d(const gradloom_tensor *input, double p, gradloom_tensor **out);

typedef struct gradloom_dropout3d_options {
    size_t field_count;
    /** The default is true. */
    bool training;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_dropout3d_options;

static inline gradloom_dropout3d_options gradloom_dropout3d_defaults(void) {
    gradloom_dropout3d_options options = {2, true, NULL};
    return options;
}

/** `gradloom_dropout3d`, with options. */
gradloom_status gradloom_dropout3d_with(
    const gradloom_tensor *input,
    double p,
    const gradloom_dropout3d_options *options,
    gradloom_tensor **out
);

/**
 * The dropout that keeps the mean at 0 and the variance at 1, for `selu`.
 *
 * @param p The default is 0.5.
 */
gradloom_status gradloom_alpha_dropout(
    const gradloom_tensor *input,
    double p,
    gradloom_tensor **out
);

typedef struct gradloom_alpha_dropout_options {
    size_t field_count;
    /** The default is false. */
    bool training;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_alpha_dropout_options;

static inline gradloom_alpha_dropout_options gradloom_alpha_dropout_defaults(void) {
    gradloom_alpha_dropout_options options = {2, false, NULL};
    return options;
}

/** `gradloom_alpha_dropout`, with options. */
gradloom_status gradloom_alpha_dropout_with(
    const gradloom_tensor *input,
    double p,
    const gradloom_alpha_dropout_options *options,
    gradloom_tensor **out
);

/**
 * `alpha_dropout` of whole channels of `[batch, channels, …]`.
 *
 * @param p The default is 0.5.
 */
gradloom_status gradloom_feature_alpha_dropout(
    const gradloom_tensor *input,
    double p,
    gradloom_tensor **out
);

typedef struct gradloom_feature_alpha_dropout_options {
    size_t field_count;
    /** The default is false. */
    bool training;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_feature_alpha_dropout_options;

static inline gradloom_feature_alpha_dropout_options gradloom_feature_alpha_dropout_defaults(void) {
    gradloom_feature_alpha_dropout_options options = {2, false, NULL};
    return options;
}

/** `gradloom_feature_alpha_dropout`, with options. */
gradloom_status gradloom_feature_alpha_dropout_with(
    const gradloom_tensor *input,
    double p,
    const gradloom_feature_alpha_dropout_options *options,
    gradloom_tensor **out
);

/**
 * A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one.
 *
 * @param tau The default is 1.0.
 */
gradloom_status gradloom_gumbel_softmax(
    const gradloom_tensor *logits,
    double tau,
    gradloom_tensor **out
);

typedef struct gradloom_gumbel_softmax_options {
    size_t field_count;
    /** The default is false. */
    bool hard;
    /** The default is -1. */
    int64_t dim;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_gumbel_softmax_options;

static inline gradloom_gumbel_softmax_options gradloom_gumbel_softmax_defaults(void) {
    gradloom_gumbel_softmax_options options = {3, false, -1, NULL};
    return options;
}

/** `gradloom_gumbel_softmax`, with options. */
gradloom_status gradloom_gumbel_softmax_with(
    const gradloom_tensor *logits,
    double tau,
    const gradloom_gumbel_softmax_options *options,
    gradloom_tensor **out
);

/* ---- Rotary embedding and SnakeBeta ---- */

/**
 * The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the
 * `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`.
 */
gradloom_status gradloom_rotary_tables(
    const gradloom_tensor *positions,
    int64_t dim,
    gradloom_tensor **cos,
    gradloom_tensor **sin
);

typedef struct gradloom_rotary_tables_options {
    size_t field_count;
    /** The default is 10000.0. */
    double base;
} gradloom_rotary_tables_options;

static inline gradloom_rotary_tables_options gradloom_rotary_tables_defaults(void) {
    gradloom_rotary_tables_options options = {1, 10000.0};
    return options;
}

/** `gradloom_rotary_tables`, with options. */
gradloom_status gradloom_rotary_tables_with(
    const gradloom_tensor *positions,
    int64_t dim,
    const gradloom_rotary_tables_options *options,
    gradloom_tensor **cos,
    gradloom_tensor **sin
);

/**
 * Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
 * given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
 * `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
 */
gradloom_status gradloom_rotary_embedding(
    const gradloom_tensor *input,
    const gradloom_tensor *cos,
    const gradloom_tensor *sin,
    gradloom_tensor **out
);

typedef struct gradloom_rotary_embedding_options {
    size_t field_count;
    /** The default is false. */
    bool interleaved;
} gradloom_rotary_embedding_options;

static inline gradloom_rotary_embedding_options gradloom_rotary_embedding_defaults(void) {
    gradloom_rotary_embedding_options options = {1, false};
    return options;
}

/** `gradloom_rotary_embedding`, with options. */
gradloom_status gradloom_rotary_embedding_with(
    const gradloom_tensor *input,
    const gradloom_tensor *cos,
    const gradloom_tensor *sin,
    const gradloom_rotary_embedding_options *options,
    gradloom_tensor **out
);

/**
 * SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
 * `alpha` and `beta` are given as their logarithms.
 */
gradloom_status gradloom_snake_beta(
    const gradloom_tensor *input,
    const gradloom_tensor *alpha,
    const gradloom_tensor *beta,
    gradloom_tensor **out
);

typedef struct gradloom_snake_beta_options {
    size_t field_count;
    /** The default is false. */
    bool log_scale;
} gradloom_snake_beta_options;

static inline gradloom_snake_beta_options gradloom_snake_beta_defaults(void) {
    gradloom_snake_beta_options options = {1, false};
    return options;
}

/** `gradloom_snake_beta`, with options. */
gradloom_status gradloom_snake_beta_with(
    const gradloom_tensor *input,
    const gradloom_tensor *alpha,
    const gradloom_tensor *beta,
    const gradloom_snake_beta_options *options,
    gradloom_tensor **out
);

/* ---- Views ---- */

/** The elements in another shape, where one size may be -1. A view unless the strides forbid it. */
gradloom_status gradloom_reshape(
    const gradloom_tensor *input,
    gradloom_ints shape,
    gradloom_tensor **out
);

/** Like `reshape`, but refuses where that would copy. */
gradloom_status gradloom_view(
    const gradloom_tensor *input,
    gradloom_ints shape,
    gradloom_tensor **out
);

/**
 * Drops those of the dimensions `dim` whose size is 1.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_squeeze(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

/** Inserts a dimension of size 1 at `dim`. */
gradloom_status gradloom_unsqueeze(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **out
);

/**
 * Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it.
 *
 * @param start_dim The default is 0.
 * @param end_dim The default is -1.
 */
gradloom_status gradloom_flatten(
    const gradloom_tensor *input,
    int64_t start_dim,
    int64_t end_dim,
    gradloom_tensor **out
);

/** Splits `dim` into dimensions of `sizes`, one of which may be -1. */
gradloom_status gradloom_unflatten(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_ints sizes,
    gradloom_tensor **out
);

/** Swaps two dimensions. */
gradloom_status gradloom_transpose(
    const gradloom_tensor *input,
    int64_t dim0,
    int64_t dim1,
    gradloom_tensor **out
);

/** The transpose of a matrix. A vector or a number stays as it is. */
gradloom_status gradloom_t(const gradloom_tensor *input, gradloom_tensor **out);

/** Dimension `i` of the result is dimension `dims[i]` of `input`. */
gradloom_status gradloom_permute(
    const gradloom_tensor *input,
    gradloom_ints dims,
    gradloom_tensor **out
);

/** Moves the dimensions `source` to `destination`. The others keep their order. */
gradloom_status gradloom_movedim(
    const gradloom_tensor *input,
    gradloom_ints source,
    gradloom_ints destination,
    gradloom_tensor **out
);

/** Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size. */
gradloom_status gradloom_expand(
    const gradloom_tensor *input,
    gradloom_ints size,
    gradloom_tensor **out
);

/** `length` elements of `dim`, from `start`. */
gradloom_status gradloom_narrow(
    const gradloom_tensor *input,
    int64_t dim,
    int64_t start,
    int64_t length,
    gradloom_tensor **out
);

/** The part at `index` of `dim`, without that dimension. */
gradloom_status gradloom_select(
    const gradloom_tensor *input,
    int64_t dim,
    int64_t index,
    gradloom_tensor **out
);

/**
 * The elements of `dim` that Python's `start:end:step` picks. The step must be positive.
 *
 * @param dim The default is 0.
 * @param start An integer. Optional: gradloom_none() leaves it out.
 * @param end An integer. Optional: gradloom_none() leaves it out.
 * @param step The default is 1.
 */
gradloom_status gradloom_slice(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_value start,
    gradloom_value end,
    int64_t step,
    gradloom_tensor **out
);

/** The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension. */
gradloom_status gradloom_diagonal(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_diagonal_options {
    size_t field_count;
    /** The default is 0. */
    int64_t offset;
    /** The default is 0. */
    int64_t dim1;
    /** The default is 1. */
    int64_t dim2;
} gradloom_diagonal_options;

static inline gradloom_diagonal_options gradloom_diagonal_defaults(void) {
    gradloom_diagonal_options options = {3, 0, 0, 1};
    return options;
}

/** `gradloom_diagonal`, with options. */
gradloom_status gradloom_diagonal_with(
    const gradloom_tensor *input,
    const gradloom_diagonal_options *options,
    gradloom_tensor **out
);

/** Windows of `size` along `dimension`, `step` apart. A new last dimension runs along each. */
gradloom_status gradloom_unfold(
    const gradloom_tensor *input,
    int64_t dimension,
    int64_t size,
    int64_t step,
    gradloom_tensor **out
);

/**
 * Views of consecutive parts of `dim`: of one size, the last perhaps smaller, or of listed sizes.
 *
 * @param split_size An integer or a list.
 * @param dim The default is 0.
 */
gradloom_status gradloom_split(
    const gradloom_tensor *input,
    gradloom_value split_size,
    int64_t dim,
    gradloom_tensor_list *out
);

/**
 * Views of consecutive parts of `dim`, whose sizes add up to its own.
 *
 * @param dim The default is 0.
 */
gradloom_status gradloom_split_with_sizes(
    const gradloom_tensor *input,
    gradloom_ints split_sizes,
    int64_t dim,
    gradloom_tensor_list *out
);

/**
 * At most `chunks` views of equal parts of `dim`, the last perhaps smaller.
 *
 * @param dim The default is 0.
 */
gradloom_status gradloom_chunk(
    const gradloom_tensor *input,
    int64_t chunks,
    int64_t dim,
    gradloom_tensor_list *out
);

/**
 * A view for each index of `dim`, without that dimension.
 *
 * @param dim The default is 0.
 */
gradloom_status gradloom_unbind(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor_list *out
);

/** The same storage with no history, so that no gradient passes through it. */
gradloom_status gradloom_detach(const gradloom_tensor *input, gradloom_tensor **out);

/** `expand` to the shape of `other`. */
gradloom_status gradloom_expand_as(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `reshape` to the shape of `other`. */
gradloom_status gradloom_reshape_as(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `view` to the shape of `other`. */
gradloom_status gradloom_view_as(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/**
 * Views of `dim` in so many nearly equal parts, or cut at the listed positions.
 *
 * @param sections An integer or a list.
 * @param dim The default is 0.
 */
gradloom_status gradloom_tensor_split(
    const gradloom_tensor *input,
    gradloom_value sections,
    int64_t dim,
    gradloom_tensor_list *out
);

/** Views of the tensors in the shape that they broadcast to. */
gradloom_status gradloom_broadcast_tensors(gradloom_tensors tensors, gradloom_tensor_list *out);

/** A view of each vector that is repeated along a dimension for each of the others. */
gradloom_status gradloom_meshgrid(gradloom_tensors tensors, gradloom_tensor_list *out);

typedef struct gradloom_meshgrid_options {
    size_t field_count;
    /** One of "ij", "xy". NULL gives the default, "ij". */
    const char *indexing;
} gradloom_meshgrid_options;

static inline gradloom_meshgrid_options gradloom_meshgrid_defaults(void) {
    gradloom_meshgrid_options options = {1, NULL};
    return options;
}

/** `gradloom_meshgrid`, with options. */
gradloom_status gradloom_meshgrid_with(
    gradloom_tensors tensors,
    const gradloom_meshgrid_options *options,
    gradloom_tensor_list *out
);

/* ---- PaddlePaddle's views ---- */

/** `reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins. */
gradloom_status gradloom_reshape2(
    const gradloom_tensor *input,
    gradloom_ints shape,
    gradloom_tensor **out,
    gradloom_tensor **xshape
);

typedef struct gradloom_reshape2_options {
    size_t field_count;
    /** A tensor of integers. Optional: NULL leaves it out. */
    const gradloom_tensor *shape_tensor;
} gradloom_reshape2_options;

static inline gradloom_reshape2_options gradloom_reshape2_defaults(void) {
    gradloom_reshape2_options options = {1, NULL};
    return options;
}

/** `gradloom_reshape2`, with options. */
gradloom_status gradloom_reshape2_with(
    const gradloom_tensor *input,
    gradloom_ints shape,
    const gradloom_reshape2_options *options,
    gradloom_tensor **out,
    gradloom_tensor **xshape
);

/** Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat. */
gradloom_status gradloom_squeeze2(
    const gradloom_tensor *input,
    gradloom_ints axes,
    gradloom_tensor **out,
    gradloom_tensor **xshape
);

/** Inserts a dimension of size 1 at each of `axes`, one after another. */
gradloom_status gradloom_unsqueeze2(
    const gradloom_tensor *input,
    gradloom_ints axes,
    gradloom_tensor **out,
    gradloom_tensor **xshape
);

/** Merges the dimensions from `start_axis` to `stop_axis`. */
gradloom_status gradloom_flatten_contiguous_range(
    const gradloom_tensor *input,
    int64_t start_axis,
    int64_t stop_axis,
    gradloom_tensor **out,
    gradloom_tensor **xshape
);

/* ---- Rearranging ---- */

/** Reverses the order along `dims`. */
gradloom_status gradloom_flip(
    const gradloom_tensor *input,
    gradloom_ints dims,
    gradloom_tensor **out
);

/**
 * Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor.
 *
 * @param dims {NULL, 0} gives the default, [].
 */
gradloom_status gradloom_roll(
    const gradloom_tensor *input,
    gradloom_ints shifts,
    gradloom_ints dims,
    gradloom_tensor **out
);

/**
 * Joins tensors along `dim`, the only dimension in which they may differ.
 *
 * @param dim The default is 0.
 */
gradloom_status gradloom_cat(gradloom_tensors tensors, int64_t dim, gradloom_tensor **out);

/**
 * Joins tensors of one shape along a new dimension `dim`.
 *
 * @param dim The default is 0.
 */
gradloom_status gradloom_stack(gradloom_tensors tensors, int64_t dim, gradloom_tensor **out);

/** Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones. */
gradloom_status gradloom_repeat(
    const gradloom_tensor *input,
    gradloom_ints repeats,
    gradloom_tensor **out
);

/**
 * Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is
 * one count, or a vector with a count for each part, which is read.
 *
 * @param dim An integer. Optional: gradloom_none() leaves it out.
 */
gradloom_status gradloom_repeat_interleave(
    const gradloom_tensor *input,
    const gradloom_tensor *repeats,
    gradloom_value dim,
    gradloom_tensor **out
);

/**
 * Each matrix with zeros above the diagonal that lies `diagonal` above the main one.
 *
 * @param diagonal The default is 0.
 */
gradloom_status gradloom_tril(
    const gradloom_tensor *input,
    int64_t diagonal,
    gradloom_tensor **out
);

/**
 * `tril`, in place.
 *
 * @param diagonal The default is 0.
 */
gradloom_status gradloom_tril_(const gradloom_tensor *input, int64_t diagonal);

/**
 * Each matrix with zeros below the diagonal that lies `diagonal` above the main one.
 *
 * @param diagonal The default is 0.
 */
gradloom_status gradloom_triu(
    const gradloom_tensor *input,
    int64_t diagonal,
    gradloom_tensor **out
);

/**
 * `triu`, in place.
 *
 * @param diagonal The default is 0.
 */
gradloom_status gradloom_triu_(const gradloom_tensor *input, int64_t diagonal);

/** Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`. */
gradloom_status gradloom_diag_embed(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_diag_embed_options {
    size_t field_count;
    /** The default is 0. */
    int64_t offset;
    /** The default is -2. */
    int64_t dim1;
    /** The default is -1. */
    int64_t dim2;
} gradloom_diag_embed_options;

static inline gradloom_diag_embed_options gradloom_diag_embed_defaults(void) {
    gradloom_diag_embed_options options = {3, 0, -2, -1};
    return options;
}

/** `gradloom_diag_embed`, with options. */
gradloom_status gradloom_diag_embed_with(
    const gradloom_tensor *input,
    const gradloom_diag_embed_options *options,
    gradloom_tensor **out
);

/**
 * Adds elements around the last dimensions. `pad` has a count before and one after for each, starting
 * with the last dimension, and a negative count crops. `value` is 0 by default.
 */
gradloom_status gradloom_pad(
    const gradloom_tensor *input,
    gradloom_ints pad,
    gradloom_tensor **out
);

typedef struct gradloom_pad_options {
    size_t field_count;
    /** One of "constant", "reflect", "replicate", "circular". NULL gives the default, "constant". */
    const char *mode;
    /** A number. Optional: gradloom_none() leaves it out. */
    gradloom_value value;
} gradloom_pad_options;

static inline gradloom_pad_options gradloom_pad_defaults(void) {
    gradloom_pad_options options = {2, NULL, gradloom_none()};
    return options;
}

/** `gradloom_pad`, with options. */
gradloom_status gradloom_pad_with(
    const gradloom_tensor *input,
    gradloom_ints pad,
    const gradloom_pad_options *options,
    gradloom_tensor **out
);

/** Turns `[.., channels × r², height, width]` into `[.., channels, height × r, width × r]`, where `r` is `upscale_factor`. */
gradloom_status gradloom_pixel_shuffle(
    const gradloom_tensor *input,
    int64_t upscale_factor,
    gradloom_tensor **out
);

/** Joins tensors along their second dimension, or vectors end to end. */
gradloom_status gradloom_hstack(gradloom_tensors tensors, gradloom_tensor **out);

/** Joins tensors along their first dimension. A vector is a row. */
gradloom_status gradloom_vstack(gradloom_tensors tensors, gradloom_tensor **out);

/** Joins tensors along their third dimension. A matrix is one layer. */
gradloom_status gradloom_dstack(gradloom_tensors tensors, gradloom_tensor **out);

/** Joins tensors along their second dimension. A vector is a column. */
gradloom_status gradloom_column_stack(gradloom_tensors tensors, gradloom_tensor **out);

/** A matrix with these along its diagonal, and zeros elsewhere. */
gradloom_status gradloom_block_diag(gradloom_tensors tensors, gradloom_tensor **out);

/** Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones. */
gradloom_status gradloom_pad_sequence(gradloom_tensors sequences, gradloom_tensor **out);

typedef struct gradloom_pad_sequence_options {
    size_t field_count;
    /** The default is false. */
    bool batch_first;
    /** A number. gradloom_none() gives the default, 0. */
    gradloom_value padding_value;
} gradloom_pad_sequence_options;

static inline gradloom_pad_sequence_options gradloom_pad_sequence_defaults(void) {
    gradloom_pad_sequence_options options = {2, false, gradloom_none()};
    return options;
}

/** `gradloom_pad_sequence`, with options. */
gradloom_status gradloom_pad_sequence_with(
    gradloom_tensors sequences,
    const gradloom_pad_sequence_options *options,
    gradloom_tensor **out
);

/** `repeat`, where missing leading counts are 1. */
gradloom_status gradloom_tile(
    const gradloom_tensor *input,
    gradloom_ints dims,
    gradloom_tensor **out
);

/**
 * Turns the plane of two dimensions by `k` right angles, from the first towards the second.
 *
 * @param k The default is 1.
 * @param dims {NULL, 0} gives the default, [0, 1].
 */
gradloom_status gradloom_rot90(
    const gradloom_tensor *input,
    int64_t k,
    gradloom_ints dims,
    gradloom_tensor **out
);

/**
 * A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal.
 *
 * @param diagonal The default is 0.
 */
gradloom_status gradloom_diag(
    const gradloom_tensor *input,
    int64_t diagonal,
    gradloom_tensor **out
);

/** The inverse of `pixel_shuffle`. */
gradloom_status gradloom_pixel_unshuffle(
    const gradloom_tensor *input,
    int64_t downscale_factor,
    gradloom_tensor **out
);

/** Interleaves `groups` groups of the channels of `[batch, channels, …]`. */
gradloom_status gradloom_channel_shuffle(
    const gradloom_tensor *input,
    int64_t groups,
    gradloom_tensor **out
);

/* ---- In-place writes ---- */

/** Overwrites `input` with `src`, which is broadcast and cast to fit. */
gradloom_status gradloom_copy_(const gradloom_tensor *input, const gradloom_tensor *src);

/** Sets every element to `value`, a number or a tensor with no dimensions. */
gradloom_status gradloom_fill_(const gradloom_tensor *input, const gradloom_tensor *value);

/** Sets every element to 0. */
gradloom_status gradloom_zero_(const gradloom_tensor *input);

/* ---- Indexing ---- */

/**
 * The elements of `input` that `index` picks along `dim`. The result has the shape of `index`.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_gather(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    gradloom_tensor **out
);

/**
 * `input`, with each element of `src` added along `dim` where `index` says.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_scatter_add(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *src,
    gradloom_tensor **out
);

/**
 * `scatter_add`, in place.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_scatter_add_(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *src
);

/**
 * `input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_scatter(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *src,
    gradloom_tensor **out
);

/**
 * `scatter`, in place.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_scatter_(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *src
);

/**
 * The parts of `input` at each of `index`, a vector, along `dim`.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_index_select(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    gradloom_tensor **out
);

/**
 * The rows of `weight` that `input` names. The row `padding_idx` gets no gradient.
 *
 * @param input A tensor of integers.
 */
gradloom_status gradloom_embedding(
    const gradloom_tensor *weight,
    const gradloom_tensor *input,
    gradloom_tensor **out
);

typedef struct gradloom_embedding_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value padding_idx;
} gradloom_embedding_options;

static inline gradloom_embedding_options gradloom_embedding_defaults(void) {
    gradloom_embedding_options options = {1, gradloom_none()};
    return options;
}

/** `gradloom_embedding`, with options. */
gradloom_status gradloom_embedding_with(
    const gradloom_tensor *weight,
    const gradloom_tensor *input,
    const gradloom_embedding_options *options,
    gradloom_tensor **out
);

/**
 * `input`, with `value` where `mask` holds.
 *
 * @param mask A tensor of bools.
 */
gradloom_status gradloom_masked_fill(
    const gradloom_tensor *input,
    const gradloom_tensor *mask,
    const gradloom_tensor *value,
    gradloom_tensor **out
);

/**
 * `masked_fill`, in place.
 *
 * @param mask A tensor of bools.
 */
gradloom_status gradloom_masked_fill_(
    const gradloom_tensor *input,
    const gradloom_tensor *mask,
    const gradloom_tensor *value
);

/** The coordinates of the elements that are not zero, one a row. It reads `input`. */
gradloom_status gradloom_nonzero(const gradloom_tensor *input, gradloom_tensor **out);

/**
 * `input`, with each part of `source` along `dim` added where `index`, a vector, says.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_index_add(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *source,
    gradloom_tensor **out
);

/**
 * `index_add`, in place.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_index_add_(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *source
);

/**
 * A vector of the elements where `mask` holds. The two broadcast, and `mask` is read.
 *
 * @param mask A tensor of bools.
 */
gradloom_status gradloom_masked_select(
    const gradloom_tensor *input,
    const gradloom_tensor *mask,
    gradloom_tensor **out
);

/**
 * A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it
 * reads the labels, and makes room for the greatest.
 *
 * @param input A tensor of integers.
 * @param num_classes The default is -1.
 */
gradloom_status gradloom_one_hot(
    const gradloom_tensor *input,
    int64_t num_classes,
    gradloom_tensor **out
);

/** A vector for each dimension, of the coordinates that `nonzero` gives. */
gradloom_status gradloom_nonzero_columns(const gradloom_tensor *input, gradloom_tensor_list *out);

/**
 * The elements of the flattened `input` at `index`, where a negative one counts from the end.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_take(
    const gradloom_tensor *input,
    const gradloom_tensor *index,
    gradloom_tensor **out
);

/**
 * `gather`, where `input` and `indices` broadcast in the other dimensions. With no `dim` both are flattened.
 *
 * @param indices A tensor of integers.
 * @param dim An integer. Optional: gradloom_none() leaves it out.
 */
gradloom_status gradloom_take_along_dim(
    const gradloom_tensor *input,
    const gradloom_tensor *indices,
    gradloom_value dim,
    gradloom_tensor **out
);

/**
 * `input`, with each part of `source` along `dim` written where `index`, a vector, says.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_index_copy(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *source,
    gradloom_tensor **out
);

/**
 * `index_copy`, in place.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_index_copy_(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *source
);

/**
 * `input`, with `value` in the parts along `dim` that `index`, a vector, names.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_index_fill(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *value,
    gradloom_tensor **out
);

/**
 * `index_fill`, in place.
 *
 * @param index A tensor of integers.
 */
gradloom_status gradloom_index_fill_(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *value
);

/** `input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions. */
gradloom_status gradloom_index_put(
    const gradloom_tensor *input,
    gradloom_tensors indices,
    const gradloom_tensor *values,
    gradloom_tensor **out
);

typedef struct gradloom_index_put_options {
    size_t field_count;
    /** The default is false. */
    bool accumulate;
} gradloom_index_put_options;

static inline gradloom_index_put_options gradloom_index_put_defaults(void) {
    gradloom_index_put_options options = {1, false};
    return options;
}

/** `gradloom_index_put`, with options. */
gradloom_status gradloom_index_put_with(
    const gradloom_tensor *input,
    gradloom_tensors indices,
    const gradloom_tensor *values,
    const gradloom_index_put_options *options,
    gradloom_tensor **out
);

/** `index_put`, in place. */
gradloom_status gradloom_index_put_(
    const gradloom_tensor *input,
    gradloom_tensors indices,
    const gradloom_tensor *values
);

/** `gradloom_index_put_`, with options. */
gradloom_status gradloom_index_put_with_(
    const gradloom_tensor *input,
    gradloom_tensors indices,
    const gradloom_tensor *values,
    const gradloom_index_put_options *options
);

/**
 * `input`, with the first elements of `source`, in order, where `mask` holds.
 *
 * @param mask A tensor of bools.
 */
gradloom_status gradloom_masked_scatter(
    const gradloom_tensor *input,
    const gradloom_tensor *mask,
    const gradloom_tensor *source,
    gradloom_tensor **out
);

/**
 * `masked_scatter`, in place.
 *
 * @param mask A tensor of bools.
 */
gradloom_status gradloom_masked_scatter_(
    const gradloom_tensor *input,
    const gradloom_tensor *mask,
    const gradloom_tensor *source
);

/** `input`, with `src` in the place of its `select`. */
gradloom_status gradloom_select_scatter(
    const gradloom_tensor *input,
    const gradloom_tensor *src,
    int64_t dim,
    int64_t index,
    gradloom_tensor **out
);

/**
 * `input`, with `src` in the place of its `slice`.
 *
 * @param dim The default is 0.
 * @param start An integer. Optional: gradloom_none() leaves it out.
 * @param end An integer. Optional: gradloom_none() leaves it out.
 * @param step The default is 1.
 */
gradloom_status gradloom_slice_scatter(
    const gradloom_tensor *input,
    const gradloom_tensor *src,
    int64_t dim,
    gradloom_value start,
    gradloom_value end,
    int64_t step,
    gradloom_tensor **out
);

/** `input`, with `src` in the place of its `diagonal`. */
gradloom_status gradloom_diagonal_scatter(
    const gradloom_tensor *input,
    const gradloom_tensor *src,
    gradloom_tensor **out
);

typedef struct gradloom_diagonal_scatter_options {
    size_t field_count;
    /** The default is 0. */
    int64_t offset;
    /** The default is 0. */
    int64_t dim1;
    /** The default is 1. */
    int64_t dim2;
} gradloom_diagonal_scatter_options;

static inline gradloom_diagonal_scatter_options gradloom_diagonal_scatter_defaults(void) {
    gradloom_diagonal_scatter_options options = {3, 0, 0, 1};
    return options;
}

/** `gradloom_diagonal_scatter`, with options. */
gradloom_status gradloom_diagonal_scatter_with(
    const gradloom_tensor *input,
    const gradloom_tensor *src,
    const gradloom_diagonal_scatter_options *options,
    gradloom_tensor **out
);

/**
 * `input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent.
 *
 * @param index A tensor of integers.
 * @param reduce One of "sum", "prod", "mean", "amax", "amin".
 */
gradloom_status gradloom_scatter_reduce(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *src,
    const char *reduce,
    gradloom_tensor **out
);

typedef struct gradloom_scatter_reduce_options {
    size_t field_count;
    /** The default is true. */
    bool include_self;
} gradloom_scatter_reduce_options;

static inline gradloom_scatter_reduce_options gradloom_scatter_reduce_defaults(void) {
    gradloom_scatter_reduce_options options = {1, true};
    return options;
}

/** `gradloom_scatter_reduce`, with options. */
gradloom_status gradloom_scatter_reduce_with(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *src,
    const char *reduce,
    const gradloom_scatter_reduce_options *options,
    gradloom_tensor **out
);

/**
 * `scatter_reduce`, in place.
 *
 * @param index A tensor of integers.
 * @param reduce One of "sum", "prod", "mean", "amax", "amin".
 */
gradloom_status gradloom_scatter_reduce_(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *src,
    const char *reduce
);

/** `gradloom_scatter_reduce_`, with options. */
gradloom_status gradloom_scatter_reduce_with_(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *src,
    const char *reduce,
    const gradloom_scatter_reduce_options *options
);

/**
 * `scatter_reduce` of whole parts of `source`, by `index`, a vector.
 *
 * @param index A tensor of integers.
 * @param reduce One of "sum", "prod", "mean", "amax", "amin".
 */
gradloom_status gradloom_index_reduce(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *source,
    const char *reduce,
    gradloom_tensor **out
);

typedef struct gradloom_index_reduce_options {
    size_t field_count;
    /** The default is true. */
    bool include_self;
} gradloom_index_reduce_options;

static inline gradloom_index_reduce_options gradloom_index_reduce_defaults(void) {
    gradloom_index_reduce_options options = {1, true};
    return options;
}

/** `gradloom_index_reduce`, with options. */
gradloom_status gradloom_index_reduce_with(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_tensor *index,
    const gradloom_tensor *source,
    const char *reduce,
    const gradloom_index_reduce_options *options,
    gradloom_tensor **out
);

/**
 * Combines the rows of `weight` that each bag names. A bag is a row of a matrix `input`, or the part of
 * a vector from one of `offsets` to the next. An empty bag gives zeros, and `padding_idx` is in no bag.
 *
 * @param input A tensor of integers.
 * @param offsets A tensor of integers. Optional: NULL leaves it out.
 */
gradloom_status gradloom_embedding_bag(
    const gradloom_tensor *weight,
    const gradloom_tensor *input,
    const gradloom_tensor *offsets,
    gradloom_tensor **out
);

typedef struct gradloom_embedding_bag_options {
    size_t field_count;
    /** One of "sum", "mean", "max". NULL gives the default, "mean". */
    const char *mode;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *per_sample_weights;
    /** The default is false. */
    bool include_last_offset;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value padding_idx;
} gradloom_embedding_bag_options;

static inline gradloom_embedding_bag_options gradloom_embedding_bag_defaults(void) {
    gradloom_embedding_bag_options options = {4, NULL, NULL, false, gradloom_none()};
    return options;
}

/** `gradloom_embedding_bag`, with options. */
gradloom_status gradloom_embedding_bag_with(
    const gradloom_tensor *weight,
    const gradloom_tensor *input,
    const gradloom_tensor *offsets,
    const gradloom_embedding_bag_options *options,
    gradloom_tensor **out
);

/* ---- Reductions ---- */

/**
 * The sum over `dim`. Integers and bools give `i64`.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_sum(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_sum_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_sum_options;

static inline gradloom_sum_options gradloom_sum_defaults(void) {
    gradloom_sum_options options = {1, false};
    return options;
}

/** `gradloom_sum`, with options. */
gradloom_status gradloom_sum_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_sum_options *options,
    gradloom_tensor **out
);

/**
 * The mean over `dim`.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_mean(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_mean_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_mean_options;

static inline gradloom_mean_options gradloom_mean_defaults(void) {
    gradloom_mean_options options = {1, false};
    return options;
}

/** `gradloom_mean`, with options. */
gradloom_status gradloom_mean_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_mean_options *options,
    gradloom_tensor **out
);

/**
 * The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_amax(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_amax_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_amax_options;

static inline gradloom_amax_options gradloom_amax_defaults(void) {
    gradloom_amax_options options = {1, false};
    return options;
}

/** `gradloom_amax`, with options. */
gradloom_status gradloom_amax_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_amax_options *options,
    gradloom_tensor **out
);

/**
 * The least element over `dim`, or NaN if there is one. Ties share the gradient evenly.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_amin(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_amin_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_amin_options;

static inline gradloom_amin_options gradloom_amin_defaults(void) {
    gradloom_amin_options options = {1, false};
    return options;
}

/** `gradloom_amin`, with options. */
gradloom_status gradloom_amin_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_amin_options *options,
    gradloom_tensor **out
);

/**
 * Where the first greatest element lies along `dim`, or with `None` in the flattened tensor.
 *
 * @param dim An integer. Optional: gradloom_none() leaves it out.
 */
gradloom_status gradloom_argmax(
    const gradloom_tensor *input,
    gradloom_value dim,
    gradloom_tensor **out
);

typedef struct gradloom_argmax_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_argmax_options;

static inline gradloom_argmax_options gradloom_argmax_defaults(void) {
    gradloom_argmax_options options = {1, false};
    return options;
}

/** `gradloom_argmax`, with options. */
gradloom_status gradloom_argmax_with(
    const gradloom_tensor *input,
    gradloom_value dim,
    const gradloom_argmax_options *options,
    gradloom_tensor **out
);

/**
 * Where the first least element lies along `dim`, or with `None` in the flattened tensor.
 *
 * @param dim An integer. Optional: gradloom_none() leaves it out.
 */
gradloom_status gradloom_argmin(
    const gradloom_tensor *input,
    gradloom_value dim,
    gradloom_tensor **out
);

typedef struct gradloom_argmin_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_argmin_options;

static inline gradloom_argmin_options gradloom_argmin_defaults(void) {
    gradloom_argmin_options options = {1, false};
    return options;
}

/** `gradloom_argmin`, with options. */
gradloom_status gradloom_argmin_with(
    const gradloom_tensor *input,
    gradloom_value dim,
    const gradloom_argmin_options *options,
    gradloom_tensor **out
);

/**
 * `log(sum(exp(input)))` over `dim`, without overflow.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_logsumexp(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_logsumexp_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_logsumexp_options;

static inline gradloom_logsumexp_options gradloom_logsumexp_defaults(void) {
    gradloom_logsumexp_options options = {1, false};
    return options;
}

/** `gradloom_logsumexp`, with options. */
gradloom_status gradloom_logsumexp_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_logsumexp_options *options,
    gradloom_tensor **out
);

/** `exp(input)`, scaled to sum to 1 along `dim`. */
gradloom_status gradloom_softmax(const gradloom_tensor *input, int64_t dim, gradloom_tensor **out);

/** The logarithm of `softmax`, without overflow. */
gradloom_status gradloom_log_softmax(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **out
);

/* ---- Statistics ---- */

/**
 * Whether any element over `dim` is other than zero.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_any(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_any_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_any_options;

static inline gradloom_any_options gradloom_any_defaults(void) {
    gradloom_any_options options = {1, false};
    return options;
}

/** `gradloom_any`, with options. */
gradloom_status gradloom_any_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_any_options *options,
    gradloom_tensor **out
);

/**
 * Whether every element over `dim` is other than zero.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_all(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_all_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_all_options;

static inline gradloom_all_options gradloom_all_defaults(void) {
    gradloom_all_options options = {1, false};
    return options;
}

/** `gradloom_all`, with options. */
gradloom_status gradloom_all_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_all_options *options,
    gradloom_tensor **out
);

/**
 * The product over `dim`. Integers and bools give `i64`.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_prod(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_prod_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_prod_options;

static inline gradloom_prod_options gradloom_prod_defaults(void) {
    gradloom_prod_options options = {1, false};
    return options;
}

/** `gradloom_prod`, with options. */
gradloom_status gradloom_prod_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_prod_options *options,
    gradloom_tensor **out
);

/** The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient. */
gradloom_status gradloom_max_dim(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_max_dim_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_max_dim_options;

static inline gradloom_max_dim_options gradloom_max_dim_defaults(void) {
    gradloom_max_dim_options options = {1, false};
    return options;
}

/** `gradloom_max_dim`, with options. */
gradloom_status gradloom_max_dim_with(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_max_dim_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/** The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient. */
gradloom_status gradloom_min_dim(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_min_dim_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_min_dim_options;

static inline gradloom_min_dim_options gradloom_min_dim_defaults(void) {
    gradloom_min_dim_options options = {1, false};
    return options;
}

/** `gradloom_min_dim`, with options. */
gradloom_status gradloom_min_dim_with(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_min_dim_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/**
 * The variance over `dim`: the sum of the squared deviations, over their number less `correction`.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_var(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_var_options {
    size_t field_count;
    /** The default is 1.0. */
    double correction;
    /** The default is false. */
    bool keepdim;
} gradloom_var_options;

static inline gradloom_var_options gradloom_var_defaults(void) {
    gradloom_var_options options = {2, 1.0, false};
    return options;
}

/** `gradloom_var`, with options. */
gradloom_status gradloom_var_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_var_options *options,
    gradloom_tensor **out
);

/**
 * The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_std(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_std_options {
    size_t field_count;
    /** The default is 1.0. */
    double correction;
    /** The default is false. */
    bool keepdim;
} gradloom_std_options;

static inline gradloom_std_options gradloom_std_defaults(void) {
    gradloom_std_options options = {2, 1.0, false};
    return options;
}

/** `gradloom_std`, with options. */
gradloom_status gradloom_std_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_std_options *options,
    gradloom_tensor **out
);

/**
 * `sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
 * counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
 *
 * @param ord The default is 2.0.
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_vector_norm(
    const gradloom_tensor *input,
    double ord,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_vector_norm_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_vector_norm_options;

static inline gradloom_vector_norm_options gradloom_vector_norm_defaults(void) {
    gradloom_vector_norm_options options = {1, false};
    return options;
}

/** `gradloom_vector_norm`, with options. */
gradloom_status gradloom_vector_norm_with(
    const gradloom_tensor *input,
    double ord,
    gradloom_ints dim,
    const gradloom_vector_norm_options *options,
    gradloom_tensor **out
);

/**
 * `sum`, where NaN counts as 0.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_nansum(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_nansum_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_nansum_options;

static inline gradloom_nansum_options gradloom_nansum_defaults(void) {
    gradloom_nansum_options options = {1, false};
    return options;
}

/** `gradloom_nansum`, with options. */
gradloom_status gradloom_nansum_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_nansum_options *options,
    gradloom_tensor **out
);

/**
 * The mean of the elements that are not NaN.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_nanmean(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_nanmean_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_nanmean_options;

static inline gradloom_nanmean_options gradloom_nanmean_defaults(void) {
    gradloom_nanmean_options options = {1, false};
    return options;
}

/** `gradloom_nanmean`, with options. */
gradloom_status gradloom_nanmean_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_nanmean_options *options,
    gradloom_tensor **out
);

/**
 * How many elements over `dim` are not zero.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_count_nonzero(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

/**
 * `var` and `mean`.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_var_mean(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **var,
    gradloom_tensor **mean
);

typedef struct gradloom_var_mean_options {
    size_t field_count;
    /** The default is 1.0. */
    double correction;
    /** The default is false. */
    bool keepdim;
} gradloom_var_mean_options;

static inline gradloom_var_mean_options gradloom_var_mean_defaults(void) {
    gradloom_var_mean_options options = {2, 1.0, false};
    return options;
}

/** `gradloom_var_mean`, with options. */
gradloom_status gradloom_var_mean_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_var_mean_options *options,
    gradloom_tensor **var,
    gradloom_tensor **mean
);

/**
 * `std` and `mean`.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_std_mean(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **std,
    gradloom_tensor **mean
);

typedef struct gradloom_std_mean_options {
    size_t field_count;
    /** The default is 1.0. */
    double correction;
    /** The default is false. */
    bool keepdim;
} gradloom_std_mean_options;

static inline gradloom_std_mean_options gradloom_std_mean_defaults(void) {
    gradloom_std_mean_options options = {2, 1.0, false};
    return options;
}

/** `gradloom_std_mean`, with options. */
gradloom_status gradloom_std_mean_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_std_mean_options *options,
    gradloom_tensor **std,
    gradloom_tensor **mean
);

/**
 * `amin` and `amax`.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_aminmax(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **min,
    gradloom_tensor **max
);

typedef struct gradloom_aminmax_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_aminmax_options;

static inline gradloom_aminmax_options gradloom_aminmax_defaults(void) {
    gradloom_aminmax_options options = {1, false};
    return options;
}

/** `gradloom_aminmax`, with options. */
gradloom_status gradloom_aminmax_with(
    const gradloom_tensor *input,
    gradloom_ints dim,
    const gradloom_aminmax_options *options,
    gradloom_tensor **min,
    gradloom_tensor **max
);

/** The Euclidean length of all the elements. `vector_norm` takes an order and dimensions. */
gradloom_status gradloom_norm(const gradloom_tensor *input, gradloom_tensor **out);

/**
 * The `vector_norm` of order `p` of `input - other`.
 *
 * @param p The default is 2.0.
 */
gradloom_status gradloom_dist(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    double p,
    gradloom_tensor **out
);

/** `input`, with each part along `dim` scaled down to a `vector_norm` of order `p` of at most `maxnorm`. */
gradloom_status gradloom_renorm(
    const gradloom_tensor *input,
    double p,
    int64_t dim,
    double maxnorm,
    gradloom_tensor **out
);

/** The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`. */
gradloom_status gradloom_cov(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_cov_options {
    size_t field_count;
    /** The default is 1.0. */
    double correction;
    /** A tensor of integers. Optional: NULL leaves it out. */
    const gradloom_tensor *fweights;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *aweights;
} gradloom_cov_options;

static inline gradloom_cov_options gradloom_cov_defaults(void) {
    gradloom_cov_options options = {3, 1.0, NULL, NULL};
    return options;
}

/** `gradloom_cov`, with options. */
gradloom_status gradloom_cov_with(
    const gradloom_tensor *input,
    const gradloom_cov_options *options,
    gradloom_tensor **out
);

/** The correlations of variables that are the rows of `input`. */
gradloom_status gradloom_corrcoef(const gradloom_tensor *input, gradloom_tensor **out);

/**
 * The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart.
 *
 * @param x Optional: NULL leaves it out.
 */
gradloom_status gradloom_trapezoid(
    const gradloom_tensor *y,
    const gradloom_tensor *x,
    gradloom_tensor **out
);

typedef struct gradloom_trapezoid_options {
    size_t field_count;
    /** The default is 1.0. */
    double dx;
    /** The default is -1. */
    int64_t dim;
} gradloom_trapezoid_options;

static inline gradloom_trapezoid_options gradloom_trapezoid_defaults(void) {
    gradloom_trapezoid_options options = {2, 1.0, -1};
    return options;
}

/** `gradloom_trapezoid`, with options. */
gradloom_status gradloom_trapezoid_with(
    const gradloom_tensor *y,
    const gradloom_tensor *x,
    const gradloom_trapezoid_options *options,
    gradloom_tensor **out
);

/* ---- Running sums and products ---- */

/** The running sum along `dim`. Integers and bools give `i64`. */
gradloom_status gradloom_cumsum(const gradloom_tensor *input, int64_t dim, gradloom_tensor **out);

/** The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too. */
gradloom_status gradloom_cumprod(const gradloom_tensor *input, int64_t dim, gradloom_tensor **out);

/** The greatest element so far along `dim`, and where it last occurred. */
gradloom_status gradloom_cummax(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/** The least element so far along `dim`, and where it last occurred. */
gradloom_status gradloom_cummin(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/** `log(cumsum(exp(input)))` along `dim`, without overflow. */
gradloom_status gradloom_logcumsumexp(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **out
);

/**
 * The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`.
 *
 * @param n The default is 1.
 * @param dim The default is -1.
 */
gradloom_status gradloom_diff(
    const gradloom_tensor *input,
    int64_t n,
    int64_t dim,
    gradloom_tensor **out
);

typedef struct gradloom_diff_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *prepend;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *append;
} gradloom_diff_options;

static inline gradloom_diff_options gradloom_diff_defaults(void) {
    gradloom_diff_options options = {2, NULL, NULL};
    return options;
}

/** `gradloom_diff`, with options. */
gradloom_status gradloom_diff_with(
    const gradloom_tensor *input,
    int64_t n,
    int64_t dim,
    const gradloom_diff_options *options,
    gradloom_tensor **out
);

/* ---- Sorting ---- */

/**
 * The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest.
 *
 * @param dim The default is -1.
 */
gradloom_status gradloom_argsort(const gradloom_tensor *input, int64_t dim, gradloom_tensor **out);

typedef struct gradloom_argsort_options {
    size_t field_count;
    /** The default is false. */
    bool descending;
} gradloom_argsort_options;

static inline gradloom_argsort_options gradloom_argsort_defaults(void) {
    gradloom_argsort_options options = {1, false};
    return options;
}

/** `gradloom_argsort`, with options. */
gradloom_status gradloom_argsort_with(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_argsort_options *options,
    gradloom_tensor **out
);

/**
 * The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest.
 *
 * @param dim The default is -1.
 */
gradloom_status gradloom_sort(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_sort_options {
    size_t field_count;
    /** The default is false. */
    bool descending;
} gradloom_sort_options;

static inline gradloom_sort_options gradloom_sort_defaults(void) {
    gradloom_sort_options options = {1, false};
    return options;
}

/** `gradloom_sort`, with options. */
gradloom_status gradloom_sort_with(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_sort_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/**
 * The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first.
 *
 * @param dim The default is -1.
 */
gradloom_status gradloom_topk(
    const gradloom_tensor *input,
    int64_t k,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_topk_options {
    size_t field_count;
    /** The default is true. */
    bool largest;
} gradloom_topk_options;

static inline gradloom_topk_options gradloom_topk_defaults(void) {
    gradloom_topk_options options = {1, true};
    return options;
}

/** `gradloom_topk`, with options. */
gradloom_status gradloom_topk_with(
    const gradloom_tensor *input,
    int64_t k,
    int64_t dim,
    const gradloom_topk_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/**
 * The `k`th least element along `dim`, counted from 1, and where it lies.
 *
 * @param dim The default is -1.
 */
gradloom_status gradloom_kthvalue(
    const gradloom_tensor *input,
    int64_t k,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_kthvalue_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_kthvalue_options;

static inline gradloom_kthvalue_options gradloom_kthvalue_defaults(void) {
    gradloom_kthvalue_options options = {1, false};
    return options;
}

/** `gradloom_kthvalue`, with options. */
gradloom_status gradloom_kthvalue_with(
    const gradloom_tensor *input,
    int64_t k,
    int64_t dim,
    const gradloom_kthvalue_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/** The middle element of all, or the lesser of two. A NaN makes it NaN. Ties share the gradient evenly. */
gradloom_status gradloom_median(const gradloom_tensor *input, gradloom_tensor **out);

/** `median` along `dim`, and where it lies. That element gets all the gradient. */
gradloom_status gradloom_median_dim(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_median_dim_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_median_dim_options;

static inline gradloom_median_dim_options gradloom_median_dim_defaults(void) {
    gradloom_median_dim_options options = {1, false};
    return options;
}

/** `gradloom_median_dim`, with options. */
gradloom_status gradloom_median_dim_with(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_median_dim_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/** The middle element of all, or the lesser of two. It leaves out NaN. Ties share the gradient evenly. */
gradloom_status gradloom_nanmedian(const gradloom_tensor *input, gradloom_tensor **out);

/** `nanmedian` along `dim`, and where it lies. That element gets all the gradient. */
gradloom_status gradloom_nanmedian_dim(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_nanmedian_dim_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_nanmedian_dim_options;

static inline gradloom_nanmedian_dim_options gradloom_nanmedian_dim_defaults(void) {
    gradloom_nanmedian_dim_options options = {1, false};
    return options;
}

/** `gradloom_nanmedian_dim`, with options. */
gradloom_status gradloom_nanmedian_dim_with(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_nanmedian_dim_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/**
 * The least of the most frequent elements along `dim`, and where it last occurs.
 *
 * @param dim The default is -1.
 */
gradloom_status gradloom_mode(
    const gradloom_tensor *input,
    int64_t dim,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_mode_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_mode_options;

static inline gradloom_mode_options gradloom_mode_defaults(void) {
    gradloom_mode_options options = {1, false};
    return options;
}

/** `gradloom_mode`, with options. */
gradloom_status gradloom_mode_with(
    const gradloom_tensor *input,
    int64_t dim,
    const gradloom_mode_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/**
 * The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN.
 *
 * @param dim An integer. Optional: gradloom_none() leaves it out.
 */
gradloom_status gradloom_quantile(
    const gradloom_tensor *input,
    const gradloom_tensor *q,
    gradloom_value dim,
    gradloom_tensor **out
);

typedef struct gradloom_quantile_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
    /** One of "linear", "lower", "higher", "nearest", "midpoint". NULL gives the default, "linear". */
    const char *interpolation;
} gradloom_quantile_options;

static inline gradloom_quantile_options gradloom_quantile_defaults(void) {
    gradloom_quantile_options options = {2, false, NULL};
    return options;
}

/** `gradloom_quantile`, with options. */
gradloom_status gradloom_quantile_with(
    const gradloom_tensor *input,
    const gradloom_tensor *q,
    gradloom_value dim,
    const gradloom_quantile_options *options,
    gradloom_tensor **out
);

/**
 * The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN.
 *
 * @param dim An integer. Optional: gradloom_none() leaves it out.
 */
gradloom_status gradloom_nanquantile(
    const gradloom_tensor *input,
    const gradloom_tensor *q,
    gradloom_value dim,
    gradloom_tensor **out
);

typedef struct gradloom_nanquantile_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
    /** One of "linear", "lower", "higher", "nearest", "midpoint". NULL gives the default, "linear". */
    const char *interpolation;
} gradloom_nanquantile_options;

static inline gradloom_nanquantile_options gradloom_nanquantile_defaults(void) {
    gradloom_nanquantile_options options = {2, false, NULL};
    return options;
}

/** `gradloom_nanquantile`, with options. */
gradloom_status gradloom_nanquantile_with(
    const gradloom_tensor *input,
    const gradloom_tensor *q,
    gradloom_value dim,
    const gradloom_nanquantile_options *options,
    gradloom_tensor **out
);

/* ---- Sets and searches ---- */

/** The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`. */
gradloom_status gradloom_unique(
    const gradloom_tensor *input,
    gradloom_tensor **values,
    gradloom_tensor **inverse,
    gradloom_tensor **counts
);

typedef struct gradloom_unique_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value dim;
} gradloom_unique_options;

static inline gradloom_unique_options gradloom_unique_defaults(void) {
    gradloom_unique_options options = {1, gradloom_none()};
    return options;
}

/** `gradloom_unique`, with options. */
gradloom_status gradloom_unique_with(
    const gradloom_tensor *input,
    const gradloom_unique_options *options,
    gradloom_tensor **values,
    gradloom_tensor **inverse,
    gradloom_tensor **counts
);

/** `unique` that only merges equal neighbours. */
gradloom_status gradloom_unique_consecutive(
    const gradloom_tensor *input,
    gradloom_tensor **values,
    gradloom_tensor **inverse,
    gradloom_tensor **counts
);

typedef struct gradloom_unique_consecutive_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value dim;
} gradloom_unique_consecutive_options;

static inline gradloom_unique_consecutive_options gradloom_unique_consecutive_defaults(void) {
    gradloom_unique_consecutive_options options = {1, gradloom_none()};
    return options;
}

/** `gradloom_unique_consecutive`, with options. */
gradloom_status gradloom_unique_consecutive_with(
    const gradloom_tensor *input,
    const gradloom_unique_consecutive_options *options,
    gradloom_tensor **values,
    gradloom_tensor **inverse,
    gradloom_tensor **counts
);

/** How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest. */
gradloom_status gradloom_bincount(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_bincount_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *weights;
    /** The default is 0. */
    int64_t minlength;
} gradloom_bincount_options;

static inline gradloom_bincount_options gradloom_bincount_defaults(void) {
    gradloom_bincount_options options = {2, NULL, 0};
    return options;
}

/** `gradloom_bincount`, with options. */
gradloom_status gradloom_bincount_with(
    const gradloom_tensor *input,
    const gradloom_bincount_options *options,
    gradloom_tensor **out
);

/**
 * The counts in `bins` equal intervals from `min` to `max`. If those are equal, it takes the extremes of `input`.
 *
 * @param bins The default is 100.
 * @param min The default is 0.0.
 * @param max The default is 0.0.
 */
gradloom_status gradloom_histc(
    const gradloom_tensor *input,
    int64_t bins,
    double min,
    double max,
    gradloom_tensor **out
);

/** For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted. */
gradloom_status gradloom_searchsorted(
    const gradloom_tensor *sorted_sequence,
    const gradloom_tensor *input,
    gradloom_tensor **out
);

typedef struct gradloom_searchsorted_options {
    size_t field_count;
    /** The default is false. */
    bool right;
    /** The default is false. */
    bool out_int32;
    /** A tensor of integers. Optional: NULL leaves it out. */
    const gradloom_tensor *sorter;
} gradloom_searchsorted_options;

static inline gradloom_searchsorted_options gradloom_searchsorted_defaults(void) {
    gradloom_searchsorted_options options = {3, false, false, NULL};
    return options;
}

/** `gradloom_searchsorted`, with options. */
gradloom_status gradloom_searchsorted_with(
    const gradloom_tensor *sorted_sequence,
    const gradloom_tensor *input,
    const gradloom_searchsorted_options *options,
    gradloom_tensor **out
);

/** `searchsorted` of `input` in the vector `boundaries`. */
gradloom_status gradloom_bucketize(
    const gradloom_tensor *input,
    const gradloom_tensor *boundaries,
    gradloom_tensor **out
);

typedef struct gradloom_bucketize_options {
    size_t field_count;
    /** The default is false. */
    bool right;
    /** The default is false. */
    bool out_int32;
} gradloom_bucketize_options;

static inline gradloom_bucketize_options gradloom_bucketize_defaults(void) {
    gradloom_bucketize_options options = {2, false, false};
    return options;
}

/** `gradloom_bucketize`, with options. */
gradloom_status gradloom_bucketize_with(
    const gradloom_tensor *input,
    const gradloom_tensor *boundaries,
    const gradloom_bucketize_options *options,
    gradloom_tensor **out
);

/** Whether each element is one of `test_elements`, or with `invert` none. */
gradloom_status gradloom_isin(
    const gradloom_tensor *elements,
    const gradloom_tensor *test_elements,
    gradloom_tensor **out
);

typedef struct gradloom_isin_options {
    size_t field_count;
    /** The default is false. */
    bool invert;
} gradloom_isin_options;

static inline gradloom_isin_options gradloom_isin_defaults(void) {
    gradloom_isin_options options = {1, false};
    return options;
}

/** `gradloom_isin`, with options. */
gradloom_status gradloom_isin_with(
    const gradloom_tensor *elements,
    const gradloom_tensor *test_elements,
    const gradloom_isin_options *options,
    gradloom_tensor **out
);

/* ---- Complex numbers ---- */

/** A view of complex numbers, with a new last dimension for their real and imaginary parts. */
gradloom_status gradloom_view_as_real(const gradloom_tensor *input, gradloom_tensor **out);

/** A view of `f32` or `f64` whose last dimension, of size 2, has the real and imaginary parts. */
gradloom_status gradloom_view_as_complex(const gradloom_tensor *input, gradloom_tensor **out);

/** The complex numbers that have these parts, which broadcast. */
gradloom_status gradloom_complex(
    const gradloom_tensor *real,
    const gradloom_tensor *imag,
    gradloom_tensor **out
);

/** The complex numbers that have these magnitudes and angles. */
gradloom_status gradloom_polar(
    const gradloom_tensor *abs,
    const gradloom_tensor *angle,
    gradloom_tensor **out
);

/** A view of the real parts. A real tensor is its own. */
gradloom_status gradloom_real(const gradloom_tensor *input, gradloom_tensor **out);

/** A view of the imaginary parts. */
gradloom_status gradloom_imag(const gradloom_tensor *input, gradloom_tensor **out);

/** A copy with the signs of the imaginary parts changed. A real tensor is given back. */
gradloom_status gradloom_conj(const gradloom_tensor *input, gradloom_tensor **out);

/** The angle of each number, from -π to π. */
gradloom_status gradloom_angle(const gradloom_tensor *input, gradloom_tensor **out);

/** Each number over its magnitude, and 0 at 0. */
gradloom_status gradloom_sgn(const gradloom_tensor *input, gradloom_tensor **out);

/* ---- Signals ---- */

/** The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts. */
gradloom_status gradloom_rfft(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_rfft_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value n;
    /** The default is -1. */
    int64_t dim;
} gradloom_rfft_options;

static inline gradloom_rfft_options gradloom_rfft_defaults(void) {
    gradloom_rfft_options options = {2, gradloom_none(), -1};
    return options;
}

/** `gradloom_rfft`, with options. */
gradloom_status gradloom_rfft_with(
    const gradloom_tensor *input,
    const gradloom_rfft_options *options,
    gradloom_tensor **out
);

/** The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it. */
gradloom_status gradloom_irfft(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_irfft_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value n;
    /** The default is -1. */
    int64_t dim;
} gradloom_irfft_options;

static inline gradloom_irfft_options gradloom_irfft_defaults(void) {
    gradloom_irfft_options options = {2, gradloom_none(), -1};
    return options;
}

/** `gradloom_irfft`, with options. */
gradloom_status gradloom_irfft_with(
    const gradloom_tensor *input,
    const gradloom_irfft_options *options,
    gradloom_tensor **out
);

/** The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first padded by half a frame at each end. `win_length` alone is a window of ones. */
gradloom_status gradloom_stft(const gradloom_tensor *input, int64_t n_fft, gradloom_tensor **out);

typedef struct gradloom_stft_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value hop_length;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *window;
    /** The default is true. */
    bool center;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value win_length;
    /** One of "constant", "reflect", "replicate", "circular". NULL gives the default, "reflect". */
    const char *pad_mode;
    /** The default is false. */
    bool normalized;
    /** The default is true. */
    bool onesided;
} gradloom_stft_options;

static inline gradloom_stft_options gradloom_stft_defaults(void) {
    gradloom_stft_options options = {7, gradloom_none(), NULL, true, gradloom_none(), NULL, false, true};
    return options;
}

/** `gradloom_stft`, with options. */
gradloom_status gradloom_stft_with(
    const gradloom_tensor *input,
    int64_t n_fft,
    const gradloom_stft_options *options,
    gradloom_tensor **out
);

/** The Hann window, `0.5 - 0.5·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`. */
gradloom_status gradloom_hann_window(int64_t window_length, gradloom_tensor **out);

typedef struct gradloom_hann_window_options {
    size_t field_count;
    /** The default is true. */
    bool periodic;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_hann_window_options;

static inline gradloom_hann_window_options gradloom_hann_window_defaults(void) {
    gradloom_hann_window_options options = {3, true, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_hann_window`, with options. */
gradloom_status gradloom_hann_window_with(
    int64_t window_length,
    const gradloom_hann_window_options *options,
    gradloom_tensor **out
);

/** The Hamming window, `0.54 - 0.46·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`. */
gradloom_status gradloom_hamming_window(int64_t window_length, gradloom_tensor **out);

typedef struct gradloom_hamming_window_options {
    size_t field_count;
    /** The default is true. */
    bool periodic;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_hamming_window_options;

static inline gradloom_hamming_window_options gradloom_hamming_window_defaults(void) {
    gradloom_hamming_window_options options = {3, true, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_hamming_window`, with options. */
gradloom_status gradloom_hamming_window_with(
    int64_t window_length,
    const gradloom_hamming_window_options *options,
    gradloom_tensor **out
);

/** The Blackman window, `0.42 - 0.5·cos(2πt) + 0.08·cos(4πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`. */
gradloom_status gradloom_blackman_window(int64_t window_length, gradloom_tensor **out);

typedef struct gradloom_blackman_window_options {
    size_t field_count;
    /** The default is true. */
    bool periodic;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_blackman_window_options;

static inline gradloom_blackman_window_options gradloom_blackman_window_defaults(void) {
    gradloom_blackman_window_options options = {3, true, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_blackman_window`, with options. */
gradloom_status gradloom_blackman_window_with(
    int64_t window_length,
    const gradloom_blackman_window_options *options,
    gradloom_tensor **out
);

/** The Bartlett window, `1 - abs(2t - 1)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`. */
gradloom_status gradloom_bartlett_window(int64_t window_length, gradloom_tensor **out);

typedef struct gradloom_bartlett_window_options {
    size_t field_count;
    /** The default is true. */
    bool periodic;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_bartlett_window_options;

static inline gradloom_bartlett_window_options gradloom_bartlett_window_defaults(void) {
    gradloom_bartlett_window_options options = {3, true, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_bartlett_window`, with options. */
gradloom_status gradloom_bartlett_window_with(
    int64_t window_length,
    const gradloom_bartlett_window_options *options,
    gradloom_tensor **out
);

/** `stft`, as complex numbers. */
gradloom_status gradloom_stft_complex(
    const gradloom_tensor *input,
    int64_t n_fft,
    gradloom_tensor **out
);

typedef struct gradloom_stft_complex_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value hop_length;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *window;
    /** The default is true. */
    bool center;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value win_length;
    /** One of "constant", "reflect", "replicate", "circular". NULL gives the default, "reflect". */
    const char *pad_mode;
    /** The default is false. */
    bool normalized;
    /** The default is true. */
    bool onesided;
} gradloom_stft_complex_options;

static inline gradloom_stft_complex_options gradloom_stft_complex_defaults(void) {
    gradloom_stft_complex_options options = {7, gradloom_none(), NULL, true, gradloom_none(), NULL, false, true};
    return options;
}

/** `gradloom_stft_complex`, with options. */
gradloom_status gradloom_stft_complex_with(
    const gradloom_tensor *input,
    int64_t n_fft,
    const gradloom_stft_complex_options *options,
    gradloom_tensor **out
);

/** The signal whose `stft` with the same settings is nearest to `input`, which is complex, or has a last dimension for the parts. `length` cuts or pads it. */
gradloom_status gradloom_istft(const gradloom_tensor *input, int64_t n_fft, gradloom_tensor **out);

typedef struct gradloom_istft_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value hop_length;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value win_length;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *window;
    /** The default is true. */
    bool center;
    /** The default is false. */
    bool normalized;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value length;
} gradloom_istft_options;

static inline gradloom_istft_options gradloom_istft_defaults(void) {
    gradloom_istft_options options = {6, gradloom_none(), gradloom_none(), NULL, true, false, gradloom_none()};
    return options;
}

/** `gradloom_istft`, with options. */
gradloom_status gradloom_istft_with(
    const gradloom_tensor *input,
    int64_t n_fft,
    const gradloom_istft_options *options,
    gradloom_tensor **out
);

/* ---- Fourier transforms ---- */

/** The Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`. */
gradloom_status gradloom_fft(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_fft_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value n;
    /** The default is -1. */
    int64_t dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_fft_options;

static inline gradloom_fft_options gradloom_fft_defaults(void) {
    gradloom_fft_options options = {3, gradloom_none(), -1, NULL};
    return options;
}

/** `gradloom_fft`, with options. */
gradloom_status gradloom_fft_with(
    const gradloom_tensor *input,
    const gradloom_fft_options *options,
    gradloom_tensor **out
);

/** `fftn` over the last two dimensions. */
gradloom_status gradloom_fft2(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_fft2_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, [-2, -1]. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_fft2_options;

static inline gradloom_fft2_options gradloom_fft2_defaults(void) {
    gradloom_fft2_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_fft2`, with options. */
gradloom_status gradloom_fft2_with(
    const gradloom_tensor *input,
    const gradloom_fft2_options *options,
    gradloom_tensor **out
);

/** The Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
gradloom_status gradloom_fftn(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_fftn_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_fftn_options;

static inline gradloom_fftn_options gradloom_fftn_defaults(void) {
    gradloom_fftn_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_fftn`, with options. */
gradloom_status gradloom_fftn_with(
    const gradloom_tensor *input,
    const gradloom_fftn_options *options,
    gradloom_tensor **out
);

/** The inverse Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`. */
gradloom_status gradloom_ifft(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_ifft_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value n;
    /** The default is -1. */
    int64_t dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_ifft_options;

static inline gradloom_ifft_options gradloom_ifft_defaults(void) {
    gradloom_ifft_options options = {3, gradloom_none(), -1, NULL};
    return options;
}

/** `gradloom_ifft`, with options. */
gradloom_status gradloom_ifft_with(
    const gradloom_tensor *input,
    const gradloom_ifft_options *options,
    gradloom_tensor **out
);

/** `ifftn` over the last two dimensions. */
gradloom_status gradloom_ifft2(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_ifft2_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, [-2, -1]. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_ifft2_options;

static inline gradloom_ifft2_options gradloom_ifft2_defaults(void) {
    gradloom_ifft2_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_ifft2`, with options. */
gradloom_status gradloom_ifft2_with(
    const gradloom_tensor *input,
    const gradloom_ifft2_options *options,
    gradloom_tensor **out
);

/** The inverse Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
gradloom_status gradloom_ifftn(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_ifftn_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_ifftn_options;

static inline gradloom_ifftn_options gradloom_ifftn_defaults(void) {
    gradloom_ifftn_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_ifftn`, with options. */
gradloom_status gradloom_ifftn_with(
    const gradloom_tensor *input,
    const gradloom_ifftn_options *options,
    gradloom_tensor **out
);

/** The Fourier transform of a real signal, without the negative frequencies, along `dim`. The signal is cut or padded with zeros to the length `n`. */
gradloom_status gradloom_rfft_complex(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_rfft_complex_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value n;
    /** The default is -1. */
    int64_t dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_rfft_complex_options;

static inline gradloom_rfft_complex_options gradloom_rfft_complex_defaults(void) {
    gradloom_rfft_complex_options options = {3, gradloom_none(), -1, NULL};
    return options;
}

/** `gradloom_rfft_complex`, with options. */
gradloom_status gradloom_rfft_complex_with(
    const gradloom_tensor *input,
    const gradloom_rfft_complex_options *options,
    gradloom_tensor **out
);

/** `rfftn` over the last two dimensions. */
gradloom_status gradloom_rfft2(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_rfft2_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, [-2, -1]. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_rfft2_options;

static inline gradloom_rfft2_options gradloom_rfft2_defaults(void) {
    gradloom_rfft2_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_rfft2`, with options. */
gradloom_status gradloom_rfft2_with(
    const gradloom_tensor *input,
    const gradloom_rfft2_options *options,
    gradloom_tensor **out
);

/** The Fourier transform of a real signal, without the negative frequencies of the last dimension that it covers, over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
gradloom_status gradloom_rfftn(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_rfftn_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_rfftn_options;

static inline gradloom_rfftn_options gradloom_rfftn_defaults(void) {
    gradloom_rfftn_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_rfftn`, with options. */
gradloom_status gradloom_rfftn_with(
    const gradloom_tensor *input,
    const gradloom_rfftn_options *options,
    gradloom_tensor **out
);

/** The real signal that has this half spectrum along `dim`. The signal is cut or padded with zeros to the length `n`. */
gradloom_status gradloom_irfft_complex(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_irfft_complex_options {
    size_t field_count;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value n;
    /** The default is -1. */
    int64_t dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_irfft_complex_options;

static inline gradloom_irfft_complex_options gradloom_irfft_complex_defaults(void) {
    gradloom_irfft_complex_options options = {3, gradloom_none(), -1, NULL};
    return options;
}

/** `gradloom_irfft_complex`, with options. */
gradloom_status gradloom_irfft_complex_with(
    const gradloom_tensor *input,
    const gradloom_irfft_complex_options *options,
    gradloom_tensor **out
);

/** `irfftn` over the last two dimensions. */
gradloom_status gradloom_irfft2(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_irfft2_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, [-2, -1]. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_irfft2_options;

static inline gradloom_irfft2_options gradloom_irfft2_defaults(void) {
    gradloom_irfft2_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_irfft2`, with options. */
gradloom_status gradloom_irfft2_with(
    const gradloom_tensor *input,
    const gradloom_irfft2_options *options,
    gradloom_tensor **out
);

/** The real signal that has this half spectrum over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all. */
gradloom_status gradloom_irfftn(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_irfftn_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_irfftn_options;

static inline gradloom_irfftn_options gradloom_irfftn_defaults(void) {
    gradloom_irfftn_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_irfftn`, with options. */
gradloom_status gradloom_irfftn_with(
    const gradloom_tensor *input,
    const gradloom_irfftn_options *options,
    gradloom_tensor **out
);

/** The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`. */
gradloom_status gradloom_hfftn(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_hfftn_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_hfftn_options;

static inline gradloom_hfftn_options gradloom_hfftn_defaults(void) {
    gradloom_hfftn_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_hfftn`, with options. */
gradloom_status gradloom_hfftn_with(
    const gradloom_tensor *input,
    const gradloom_hfftn_options *options,
    gradloom_tensor **out
);

/** Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`. */
gradloom_status gradloom_ihfftn(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_ihfftn_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints s;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints dim;
    /** One of "backward", "forward", "ortho". NULL gives the default, "backward". */
    const char *norm;
} gradloom_ihfftn_options;

static inline gradloom_ihfftn_options gradloom_ihfftn_defaults(void) {
    gradloom_ihfftn_options options = {3, {NULL, 0}, {NULL, 0}, NULL};
    return options;
}

/** `gradloom_ihfftn`, with options. */
gradloom_status gradloom_ihfftn_with(
    const gradloom_tensor *input,
    const gradloom_ihfftn_options *options,
    gradloom_tensor **out
);

/**
 * Rolls the frequency 0 to the middle of `dim`.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_fftshift(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

/**
 * The inverse of `fftshift`.
 *
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_ifftshift(
    const gradloom_tensor *input,
    gradloom_ints dim,
    gradloom_tensor **out
);

/**
 * The frequencies that `fft` gives for `n` samples that are `d` apart.
 *
 * @param d The default is 1.0.
 */
gradloom_status gradloom_fftfreq(int64_t n, double d, gradloom_tensor **out);

typedef struct gradloom_fftfreq_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_fftfreq_options;

static inline gradloom_fftfreq_options gradloom_fftfreq_defaults(void) {
    gradloom_fftfreq_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_fftfreq`, with options. */
gradloom_status gradloom_fftfreq_with(
    int64_t n,
    double d,
    const gradloom_fftfreq_options *options,
    gradloom_tensor **out
);

/**
 * The frequencies that `rfft` gives for `n` samples that are `d` apart.
 *
 * @param d The default is 1.0.
 */
gradloom_status gradloom_rfftfreq(int64_t n, double d, gradloom_tensor **out);

typedef struct gradloom_rfftfreq_options {
    size_t field_count;
    /** GRADLOOM_DEFAULT_DTYPE gives the default, "f32". */
    gradloom_dtype dtype;
    /** Optional: NULL leaves it out. */
    const char *device;
} gradloom_rfftfreq_options;

static inline gradloom_rfftfreq_options gradloom_rfftfreq_defaults(void) {
    gradloom_rfftfreq_options options = {2, GRADLOOM_DEFAULT_DTYPE, NULL};
    return options;
}

/** `gradloom_rfftfreq`, with options. */
gradloom_status gradloom_rfftfreq_with(
    int64_t n,
    double d,
    const gradloom_rfftfreq_options *options,
    gradloom_tensor **out
);

/* ---- Matrix products ---- */

/**
 * The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
 * left and a column on the right.
 */
gradloom_status gradloom_matmul(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/**
 * `input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`.
 *
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_linear(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

/** The matrix of the products of the elements of two vectors. */
gradloom_status gradloom_outer(
    const gradloom_tensor *input,
    const gradloom_tensor *vec2,
    gradloom_tensor **out
);

/**
 * Sums products in Einstein's notation, such as `"bij,bjk->bik"`. `...` stands for dimensions that
 * broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical
 * order. Operands are multiplied in pairs, that with the smallest product first.
 */
gradloom_status gradloom_einsum(
    gradloom_tensors operands,
    const char *equation,
    gradloom_tensor **out
);

/** `matmul` of two matrices. */
gradloom_status gradloom_mm(
    const gradloom_tensor *input,
    const gradloom_tensor *mat2,
    gradloom_tensor **out
);

/** `matmul` of two batches of as many matrices. */
gradloom_status gradloom_bmm(
    const gradloom_tensor *input,
    const gradloom_tensor *mat2,
    gradloom_tensor **out
);

/** `matmul` of a matrix and a vector. */
gradloom_status gradloom_mv(
    const gradloom_tensor *input,
    const gradloom_tensor *vec,
    gradloom_tensor **out
);

/** The sum of the products of the elements of two vectors. */
gradloom_status gradloom_dot(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `dot` with the conjugate of `input`. */
gradloom_status gradloom_vdot(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/**
 * `vdot` along `dim` of tensors that broadcast.
 *
 * @param dim The default is -1.
 */
gradloom_status gradloom_vecdot(
    const gradloom_tensor *x,
    const gradloom_tensor *y,
    int64_t dim,
    gradloom_tensor **out
);

/** The sums of products over the last dimensions, for each pair of positions in the others. */
gradloom_status gradloom_inner(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/** `beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN. */
gradloom_status gradloom_addmm(
    const gradloom_tensor *input,
    const gradloom_tensor *mat1,
    const gradloom_tensor *mat2,
    gradloom_tensor **out
);

typedef struct gradloom_addmm_options {
    size_t field_count;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value beta;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value alpha;
} gradloom_addmm_options;

static inline gradloom_addmm_options gradloom_addmm_defaults(void) {
    gradloom_addmm_options options = {2, gradloom_none(), gradloom_none()};
    return options;
}

/** `gradloom_addmm`, with options. */
gradloom_status gradloom_addmm_with(
    const gradloom_tensor *input,
    const gradloom_tensor *mat1,
    const gradloom_tensor *mat2,
    const gradloom_addmm_options *options,
    gradloom_tensor **out
);

/** `beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN. */
gradloom_status gradloom_addmv(
    const gradloom_tensor *input,
    const gradloom_tensor *mat,
    const gradloom_tensor *vec,
    gradloom_tensor **out
);

typedef struct gradloom_addmv_options {
    size_t field_count;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value beta;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value alpha;
} gradloom_addmv_options;

static inline gradloom_addmv_options gradloom_addmv_defaults(void) {
    gradloom_addmv_options options = {2, gradloom_none(), gradloom_none()};
    return options;
}

/** `gradloom_addmv`, with options. */
gradloom_status gradloom_addmv_with(
    const gradloom_tensor *input,
    const gradloom_tensor *mat,
    const gradloom_tensor *vec,
    const gradloom_addmv_options *options,
    gradloom_tensor **out
);

/** `beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN. */
gradloom_status gradloom_addr(
    const gradloom_tensor *input,
    const gradloom_tensor *vec1,
    const gradloom_tensor *vec2,
    gradloom_tensor **out
);

typedef struct gradloom_addr_options {
    size_t field_count;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value beta;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value alpha;
} gradloom_addr_options;

static inline gradloom_addr_options gradloom_addr_defaults(void) {
    gradloom_addr_options options = {2, gradloom_none(), gradloom_none()};
    return options;
}

/** `gradloom_addr`, with options. */
gradloom_status gradloom_addr_with(
    const gradloom_tensor *input,
    const gradloom_tensor *vec1,
    const gradloom_tensor *vec2,
    const gradloom_addr_options *options,
    gradloom_tensor **out
);

/** `beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN. */
gradloom_status gradloom_baddbmm(
    const gradloom_tensor *input,
    const gradloom_tensor *batch1,
    const gradloom_tensor *batch2,
    gradloom_tensor **out
);

typedef struct gradloom_baddbmm_options {
    size_t field_count;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value beta;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value alpha;
} gradloom_baddbmm_options;

static inline gradloom_baddbmm_options gradloom_baddbmm_defaults(void) {
    gradloom_baddbmm_options options = {2, gradloom_none(), gradloom_none()};
    return options;
}

/** `gradloom_baddbmm`, with options. */
gradloom_status gradloom_baddbmm_with(
    const gradloom_tensor *input,
    const gradloom_tensor *batch1,
    const gradloom_tensor *batch2,
    const gradloom_baddbmm_options *options,
    gradloom_tensor **out
);

/** `beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN. */
gradloom_status gradloom_addbmm(
    const gradloom_tensor *input,
    const gradloom_tensor *batch1,
    const gradloom_tensor *batch2,
    gradloom_tensor **out
);

typedef struct gradloom_addbmm_options {
    size_t field_count;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value beta;
    /** A number. gradloom_none() gives the default, 1. */
    gradloom_value alpha;
} gradloom_addbmm_options;

static inline gradloom_addbmm_options gradloom_addbmm_defaults(void) {
    gradloom_addbmm_options options = {2, gradloom_none(), gradloom_none()};
    return options;
}

/** `gradloom_addbmm`, with options. */
gradloom_status gradloom_addbmm_with(
    const gradloom_tensor *input,
    const gradloom_tensor *batch1,
    const gradloom_tensor *batch2,
    const gradloom_addbmm_options *options,
    gradloom_tensor **out
);

/**
 * Sums products over the last `dims` dimensions of `input` and the first of `other`.
 *
 * @param dims The default is 2.
 */
gradloom_status gradloom_tensordot(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    int64_t dims,
    gradloom_tensor **out
);

/** Sums products over pairs of dimensions of `input` and `other`. */
gradloom_status gradloom_tensordot_over(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_ints input_dims,
    gradloom_ints other_dims,
    gradloom_tensor **out
);

/** The product of a chain of matrices, in the order that takes the least work. The ends may be vectors. */
gradloom_status gradloom_multi_dot(gradloom_tensors tensors, gradloom_tensor **out);

/** The Kronecker product. */
gradloom_status gradloom_kron(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

/**
 * The cross products of vectors of size 3 along `dim`, after broadcasting.
 *
 * @param dim The default is -1.
 */
gradloom_status gradloom_cross(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    int64_t dim,
    gradloom_tensor **out
);

/**
 * `input1ᵀ · weight[o] · input2 + bias[o]` for each output `o`.
 *
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_bilinear(
    const gradloom_tensor *input1,
    const gradloom_tensor *input2,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

/** The sum of the diagonal of a matrix. */
gradloom_status gradloom_trace(const gradloom_tensor *input, gradloom_tensor **out);

/** The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension. */
gradloom_status gradloom_pairwise_distance(
    const gradloom_tensor *x1,
    const gradloom_tensor *x2,
    gradloom_tensor **out
);

typedef struct gradloom_pairwise_distance_options {
    size_t field_count;
    /** The default is 2.0. */
    double p;
    /** The default is 1e-6. */
    double eps;
    /** The default is false. */
    bool keepdim;
} gradloom_pairwise_distance_options;

static inline gradloom_pairwise_distance_options gradloom_pairwise_distance_defaults(void) {
    gradloom_pairwise_distance_options options = {3, 2.0, 1e-6, false};
    return options;
}

/** `gradloom_pairwise_distance`, with options. */
gradloom_status gradloom_pairwise_distance_with(
    const gradloom_tensor *x1,
    const gradloom_tensor *x2,
    const gradloom_pairwise_distance_options *options,
    gradloom_tensor **out
);

/** The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast. */
gradloom_status gradloom_cdist(
    const gradloom_tensor *x1,
    const gradloom_tensor *x2,
    gradloom_tensor **out
);

typedef struct gradloom_cdist_options {
    size_t field_count;
    /** The default is 2.0. */
    double p;
    /** One of "use_mm_for_euclid_dist_if_necessary", "use_mm_for_euclid_dist", "donot_use_mm_for_euclid_dist". NULL gives the default, "use_mm_for_euclid_dist_if_necessary". */
    const char *compute_mode;
} gradloom_cdist_options;

static inline gradloom_cdist_options gradloom_cdist_defaults(void) {
    gradloom_cdist_options options = {2, 2.0, NULL};
    return options;
}

/** `gradloom_cdist`, with options. */
gradloom_status gradloom_cdist_with(
    const gradloom_tensor *x1,
    const gradloom_tensor *x2,
    const gradloom_cdist_options *options,
    gradloom_tensor **out
);

/** The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on. */
gradloom_status gradloom_pdist(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_pdist_options {
    size_t field_count;
    /** The default is 2.0. */
    double p;
} gradloom_pdist_options;

static inline gradloom_pdist_options gradloom_pdist_defaults(void) {
    gradloom_pdist_options options = {1, 2.0};
    return options;
}

/** `gradloom_pdist`, with options. */
gradloom_status gradloom_pdist_with(
    const gradloom_tensor *input,
    const gradloom_pdist_options *options,
    gradloom_tensor **out
);

/* ---- Solving linear systems ---- */

/** The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix. */
gradloom_status gradloom_cholesky(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_cholesky_options {
    size_t field_count;
    /** The default is false. */
    bool upper;
} gradloom_cholesky_options;

static inline gradloom_cholesky_options gradloom_cholesky_defaults(void) {
    gradloom_cholesky_options options = {1, false};
    return options;
}

/** `gradloom_cholesky`, with options. */
gradloom_status gradloom_cholesky_with(
    const gradloom_tensor *input,
    const gradloom_cholesky_options *options,
    gradloom_tensor **out
);

/** `cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive. */
gradloom_status gradloom_cholesky_ex(
    const gradloom_tensor *input,
    gradloom_tensor **factor,
    gradloom_tensor **info
);

typedef struct gradloom_cholesky_ex_options {
    size_t field_count;
    /** The default is false. */
    bool upper;
} gradloom_cholesky_ex_options;

static inline gradloom_cholesky_ex_options gradloom_cholesky_ex_defaults(void) {
    gradloom_cholesky_ex_options options = {1, false};
    return options;
}

/** `gradloom_cholesky_ex`, with options. */
gradloom_status gradloom_cholesky_ex_with(
    const gradloom_tensor *input,
    const gradloom_cholesky_ex_options *options,
    gradloom_tensor **factor,
    gradloom_tensor **info
);

/** Solves `A·X = input`, given the Cholesky factor of `A`. */
gradloom_status gradloom_cholesky_solve(
    const gradloom_tensor *input,
    const gradloom_tensor *factor,
    gradloom_tensor **out
);

typedef struct gradloom_cholesky_solve_options {
    size_t field_count;
    /** The default is false. */
    bool upper;
} gradloom_cholesky_solve_options;

static inline gradloom_cholesky_solve_options gradloom_cholesky_solve_defaults(void) {
    gradloom_cholesky_solve_options options = {1, false};
    return options;
}

/** `gradloom_cholesky_solve`, with options. */
gradloom_status gradloom_cholesky_solve_with(
    const gradloom_tensor *input,
    const gradloom_tensor *factor,
    const gradloom_cholesky_solve_options *options,
    gradloom_tensor **out
);

/** The inverse of the matrix that has this Cholesky factor. */
gradloom_status gradloom_cholesky_inverse(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_cholesky_inverse_options {
    size_t field_count;
    /** The default is false. */
    bool upper;
} gradloom_cholesky_inverse_options;

static inline gradloom_cholesky_inverse_options gradloom_cholesky_inverse_defaults(void) {
    gradloom_cholesky_inverse_options options = {1, false};
    return options;
}

/** `gradloom_cholesky_inverse`, with options. */
gradloom_status gradloom_cholesky_inverse_with(
    const gradloom_tensor *input,
    const gradloom_cholesky_inverse_options *options,
    gradloom_tensor **out
);

/** Solves `input·X = other`, or without `left` `X·input = other`, with one triangle of `input`. With `unitriangular` its diagonal counts as ones. */
gradloom_status gradloom_solve_triangular(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    bool upper,
    gradloom_tensor **out
);

typedef struct gradloom_solve_triangular_options {
    size_t field_count;
    /** The default is true. */
    bool left;
    /** The default is false. */
    bool unitriangular;
} gradloom_solve_triangular_options;

static inline gradloom_solve_triangular_options gradloom_solve_triangular_defaults(void) {
    gradloom_solve_triangular_options options = {2, true, false};
    return options;
}

/** `gradloom_solve_triangular`, with options. */
gradloom_status gradloom_solve_triangular_with(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    bool upper,
    const gradloom_solve_triangular_options *options,
    gradloom_tensor **out
);

/** `p`, `l` and `u` with `input = p·l·u`: a permutation, a lower triangle with ones on its diagonal, and an upper triangle. */
gradloom_status gradloom_lu(
    const gradloom_tensor *input,
    gradloom_tensor **p,
    gradloom_tensor **l,
    gradloom_tensor **u
);

/** Solves `input·X = other`, or without `left` `X·input = other`. `other` is matrices or vectors. A singular matrix is an error. */
gradloom_status gradloom_solve(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **out
);

typedef struct gradloom_solve_options {
    size_t field_count;
    /** The default is true. */
    bool left;
} gradloom_solve_options;

static inline gradloom_solve_options gradloom_solve_defaults(void) {
    gradloom_solve_options options = {1, true};
    return options;
}

/** `gradloom_solve`, with options. */
gradloom_status gradloom_solve_with(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    const gradloom_solve_options *options,
    gradloom_tensor **out
);

/** The inverse of each matrix. A singular one is an error. */
gradloom_status gradloom_inv(const gradloom_tensor *input, gradloom_tensor **out);

/** The determinant of each matrix. */
gradloom_status gradloom_det(const gradloom_tensor *input, gradloom_tensor **out);

/** The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity. */
gradloom_status gradloom_slogdet(
    const gradloom_tensor *input,
    gradloom_tensor **sign,
    gradloom_tensor **logabsdet
);

/** The logarithm of each determinant, which is NaN for a negative one. */
gradloom_status gradloom_logdet(const gradloom_tensor *input, gradloom_tensor **out);

/** Each matrix to the power `n`, which may be negative. */
gradloom_status gradloom_matrix_power(
    const gradloom_tensor *input,
    int64_t n,
    gradloom_tensor **out
);

/** The exponential of each matrix. It reads the greatest norm, to choose how often to square. */
gradloom_status gradloom_matrix_exp(const gradloom_tensor *input, gradloom_tensor **out);

/* ---- Decompositions and matrix norms ---- */

/** `q` with orthonormal columns and the upper triangle `r`, with `input = q·r`. */
gradloom_status gradloom_qr(const gradloom_tensor *input, gradloom_tensor **q, gradloom_tensor **r);

typedef struct gradloom_qr_options {
    size_t field_count;
    /** One of "reduced", "complete". NULL gives the default, "reduced". */
    const char *mode;
} gradloom_qr_options;

static inline gradloom_qr_options gradloom_qr_defaults(void) {
    gradloom_qr_options options = {1, NULL};
    return options;
}

/** `gradloom_qr`, with options. */
gradloom_status gradloom_qr_with(
    const gradloom_tensor *input,
    const gradloom_qr_options *options,
    gradloom_tensor **q,
    gradloom_tensor **r
);

/**
 * `u`, the descending `s` and `vh`, with `input = u·diag(s)·vh`. The further vectors that `full_matrices` adds have no gradient.
 *
 * @param full_matrices The default is true.
 */
gradloom_status gradloom_svd(
    const gradloom_tensor *input,
    bool full_matrices,
    gradloom_tensor **u,
    gradloom_tensor **s,
    gradloom_tensor **vh
);

/** The singular values of each matrix, in descending order. */
gradloom_status gradloom_svdvals(const gradloom_tensor *input, gradloom_tensor **out);

/** The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle. */
gradloom_status gradloom_eigh(
    const gradloom_tensor *input,
    gradloom_tensor **eigenvalues,
    gradloom_tensor **eigenvectors
);

typedef struct gradloom_eigh_options {
    size_t field_count;
    /** The default is false. */
    bool upper;
} gradloom_eigh_options;

static inline gradloom_eigh_options gradloom_eigh_defaults(void) {
    gradloom_eigh_options options = {1, false};
    return options;
}

/** `gradloom_eigh`, with options. */
gradloom_status gradloom_eigh_with(
    const gradloom_tensor *input,
    const gradloom_eigh_options *options,
    gradloom_tensor **eigenvalues,
    gradloom_tensor **eigenvectors
);

/** The eigenvalues of `eigh`. */
gradloom_status gradloom_eigvalsh(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_eigvalsh_options {
    size_t field_count;
    /** The default is false. */
    bool upper;
} gradloom_eigvalsh_options;

static inline gradloom_eigvalsh_options gradloom_eigvalsh_defaults(void) {
    gradloom_eigvalsh_options options = {1, false};
    return options;
}

/** `gradloom_eigvalsh`, with options. */
gradloom_status gradloom_eigvalsh_with(
    const gradloom_tensor *input,
    const gradloom_eigvalsh_options *options,
    gradloom_tensor **out
);

/** The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size. */
gradloom_status gradloom_pinv(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_pinv_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *atol;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *rtol;
} gradloom_pinv_options;

static inline gradloom_pinv_options gradloom_pinv_defaults(void) {
    gradloom_pinv_options options = {2, NULL, NULL};
    return options;
}

/** `gradloom_pinv`, with options. */
gradloom_status gradloom_pinv_with(
    const gradloom_tensor *input,
    const gradloom_pinv_options *options,
    gradloom_tensor **out
);

/** How many singular values of each matrix do not count as 0 for `pinv`. */
gradloom_status gradloom_matrix_rank(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_matrix_rank_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *atol;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *rtol;
} gradloom_matrix_rank_options;

static inline gradloom_matrix_rank_options gradloom_matrix_rank_defaults(void) {
    gradloom_matrix_rank_options options = {2, NULL, NULL};
    return options;
}

/** `gradloom_matrix_rank`, with options. */
gradloom_status gradloom_matrix_rank_with(
    const gradloom_tensor *input,
    const gradloom_matrix_rank_options *options,
    gradloom_tensor **out
);

/** The `X` of least norm that makes `input·X - other` least, with the `rtol` of `pinv`; the squared residuals, if there are more rows than columns; the rank; and the singular values. */
gradloom_status gradloom_lstsq(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    gradloom_tensor **solution,
    gradloom_tensor **residuals,
    gradloom_tensor **rank,
    gradloom_tensor **singular_values
);

typedef struct gradloom_lstsq_options {
    size_t field_count;
    /** A number. Optional: gradloom_none() leaves it out. */
    gradloom_value rcond;
} gradloom_lstsq_options;

static inline gradloom_lstsq_options gradloom_lstsq_defaults(void) {
    gradloom_lstsq_options options = {1, gradloom_none()};
    return options;
}

/** `gradloom_lstsq`, with options. */
gradloom_status gradloom_lstsq_with(
    const gradloom_tensor *input,
    const gradloom_tensor *other,
    const gradloom_lstsq_options *options,
    gradloom_tensor **solution,
    gradloom_tensor **residuals,
    gradloom_tensor **rank,
    gradloom_tensor **singular_values
);

/**
 * `vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number.
 *
 * @param ord A number. Optional: gradloom_none() leaves it out.
 * @param dim {NULL, 0} gives every dimension.
 */
gradloom_status gradloom_linalg_norm(
    const gradloom_tensor *input,
    gradloom_value ord,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_linalg_norm_options {
    size_t field_count;
    /** The default is false. */
    bool keepdim;
} gradloom_linalg_norm_options;

static inline gradloom_linalg_norm_options gradloom_linalg_norm_defaults(void) {
    gradloom_linalg_norm_options options = {1, false};
    return options;
}

/** `gradloom_linalg_norm`, with options. */
gradloom_status gradloom_linalg_norm_with(
    const gradloom_tensor *input,
    gradloom_value ord,
    gradloom_ints dim,
    const gradloom_linalg_norm_options *options,
    gradloom_tensor **out
);

/** A norm of the matrices in two dimensions. */
gradloom_status gradloom_matrix_norm(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_matrix_norm_options {
    size_t field_count;
    /** One of "fro", "nuc". NULL gives the default, "fro". */
    const char *ord;
    /** {NULL, 0} gives the default, [-2, -1]. */
    gradloom_ints dim;
    /** The default is false. */
    bool keepdim;
} gradloom_matrix_norm_options;

static inline gradloom_matrix_norm_options gradloom_matrix_norm_defaults(void) {
    gradloom_matrix_norm_options options = {3, NULL, {NULL, 0}, false};
    return options;
}

/** `gradloom_matrix_norm`, with options. */
gradloom_status gradloom_matrix_norm_with(
    const gradloom_tensor *input,
    const gradloom_matrix_norm_options *options,
    gradloom_tensor **out
);

/** For an `ord` of 1, 2 or infinity, the greatest column sum, singular value or row sum of magnitudes. A negative one gives the least. */
gradloom_status gradloom_operator_norm(
    const gradloom_tensor *input,
    double ord,
    gradloom_tensor **out
);

typedef struct gradloom_operator_norm_options {
    size_t field_count;
    /** {NULL, 0} gives the default, [-2, -1]. */
    gradloom_ints dim;
    /** The default is false. */
    bool keepdim;
} gradloom_operator_norm_options;

static inline gradloom_operator_norm_options gradloom_operator_norm_defaults(void) {
    gradloom_operator_norm_options options = {2, {NULL, 0}, false};
    return options;
}

/** `gradloom_operator_norm`, with options. */
gradloom_status gradloom_operator_norm_with(
    const gradloom_tensor *input,
    double ord,
    const gradloom_operator_norm_options *options,
    gradloom_tensor **out
);

/** The condition number of each matrix: its greatest singular value over its least. */
gradloom_status gradloom_cond(const gradloom_tensor *input, gradloom_tensor **out);

/* ---- Convolution ---- */

/**
 * Slides `weight`, `[outputs, channels / groups, size]`, along `input`, `[batch, channels, length]`.
 * The batch dimension may be left out.
 *
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_conv1d(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

typedef struct gradloom_conv1d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints stride;
    /** An integer, a list, "same" or "valid". gradloom_none() gives the default, 0. */
    gradloom_value padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** The default is 1. */
    int64_t groups;
} gradloom_conv1d_options;

static inline gradloom_conv1d_options gradloom_conv1d_defaults(void) {
    gradloom_conv1d_options options = {4, {NULL, 0}, gradloom_none(), {NULL, 0}, 1};
    return options;
}

/** `gradloom_conv1d`, with options. */
gradloom_status gradloom_conv1d_with(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    const gradloom_conv1d_options *options,
    gradloom_tensor **out
);

/**
 * Slides `weight`, `[outputs, channels / groups, height, width]`, over `input`,
 * `[batch, channels, height, width]`. The batch dimension may be left out.
 *
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_conv2d(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

typedef struct gradloom_conv2d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints stride;
    /** An integer, a list, "same" or "valid". gradloom_none() gives the default, 0. */
    gradloom_value padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** The default is 1. */
    int64_t groups;
} gradloom_conv2d_options;

static inline gradloom_conv2d_options gradloom_conv2d_defaults(void) {
    gradloom_conv2d_options options = {4, {NULL, 0}, gradloom_none(), {NULL, 0}, 1};
    return options;
}

/** `gradloom_conv2d`, with options. */
gradloom_status gradloom_conv2d_with(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    const gradloom_conv2d_options *options,
    gradloom_tensor **out
);

/**
 * Slides `weight`, `[outputs, channels / groups, depth, height, width]`, through `input`,
 * `[batch, channels, depth, height, width]`. The batch dimension may be left out.
 *
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_conv3d(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

typedef struct gradloom_conv3d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints stride;
    /** An integer, a list, "same" or "valid". gradloom_none() gives the default, 0. */
    gradloom_value padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** The default is 1. */
    int64_t groups;
} gradloom_conv3d_options;

static inline gradloom_conv3d_options gradloom_conv3d_defaults(void) {
    gradloom_conv3d_options options = {4, {NULL, 0}, gradloom_none(), {NULL, 0}, 1};
    return options;
}

/** `gradloom_conv3d`, with options. */
gradloom_status gradloom_conv3d_with(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    const gradloom_conv3d_options *options,
    gradloom_tensor **out
);

/**
 * The transpose of `conv1d`, with a `weight` of `[channels, outputs / groups, size]`. `padding` crops
 * both ends of the result, and `output_padding` lengthens the far one.
 *
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_conv_transpose1d(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

typedef struct gradloom_conv_transpose1d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints output_padding;
    /** The default is 1. */
    int64_t groups;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
} gradloom_conv_transpose1d_options;

static inline gradloom_conv_transpose1d_options gradloom_conv_transpose1d_defaults(void) {
    gradloom_conv_transpose1d_options options = {5, {NULL, 0}, {NULL, 0}, {NULL, 0}, 1, {NULL, 0}};
    return options;
}

/** `gradloom_conv_transpose1d`, with options. */
gradloom_status gradloom_conv_transpose1d_with(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    const gradloom_conv_transpose1d_options *options,
    gradloom_tensor **out
);

/**
 * The transpose of `conv2d`, with a `weight` of `[channels, outputs / groups, height, width]`.
 * `padding` crops both ends of the result, and `output_padding` lengthens the far one.
 *
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_conv_transpose2d(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

typedef struct gradloom_conv_transpose2d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints output_padding;
    /** The default is 1. */
    int64_t groups;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
} gradloom_conv_transpose2d_options;

static inline gradloom_conv_transpose2d_options gradloom_conv_transpose2d_defaults(void) {
    gradloom_conv_transpose2d_options options = {5, {NULL, 0}, {NULL, 0}, {NULL, 0}, 1, {NULL, 0}};
    return options;
}

/** `gradloom_conv_transpose2d`, with options. */
gradloom_status gradloom_conv_transpose2d_with(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    const gradloom_conv_transpose2d_options *options,
    gradloom_tensor **out
);

/**
 * The transpose of `conv3d`, with a `weight` of `[channels, outputs / groups, depth, height, width]`.
 *
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_conv_transpose3d(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

typedef struct gradloom_conv_transpose3d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints output_padding;
    /** The default is 1. */
    int64_t groups;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
} gradloom_conv_transpose3d_options;

static inline gradloom_conv_transpose3d_options gradloom_conv_transpose3d_defaults(void) {
    gradloom_conv_transpose3d_options options = {5, {NULL, 0}, {NULL, 0}, {NULL, 0}, 1, {NULL, 0}};
    return options;
}

/** `gradloom_conv_transpose3d`, with options. */
gradloom_status gradloom_conv_transpose3d_with(
    const gradloom_tensor *input,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    const gradloom_conv_transpose3d_options *options,
    gradloom_tensor **out
);

/** The patches of `[batch, channels, height, width]`, as `[batch, channels × kernel, patches]`. */
gradloom_status gradloom_im2col(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_im2col_options {
    size_t field_count;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints stride;
} gradloom_im2col_options;

static inline gradloom_im2col_options gradloom_im2col_defaults(void) {
    gradloom_im2col_options options = {3, {NULL, 0}, {NULL, 0}, {NULL, 0}};
    return options;
}

/** `gradloom_im2col`, with options. */
gradloom_status gradloom_im2col_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_im2col_options *options,
    gradloom_tensor **out
);

/** Adds the patches that `im2col` gives back into images of `output_size`. */
gradloom_status gradloom_col2im(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_col2im_options {
    size_t field_count;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints stride;
} gradloom_col2im_options;

static inline gradloom_col2im_options gradloom_col2im_defaults(void) {
    gradloom_col2im_options options = {3, {NULL, 0}, {NULL, 0}, {NULL, 0}};
    return options;
}

/** `gradloom_col2im`, with options. */
gradloom_status gradloom_col2im_with(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_ints kernel_size,
    const gradloom_col2im_options *options,
    gradloom_tensor **out
);

/* ---- Pooling and resampling ---- */

/** The greatest element of each window along the last dimension. An empty `stride` is the kernel's size. */
gradloom_status gradloom_max_pool1d(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_max_pool1d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** The default is false. */
    bool ceil_mode;
} gradloom_max_pool1d_options;

static inline gradloom_max_pool1d_options gradloom_max_pool1d_defaults(void) {
    gradloom_max_pool1d_options options = {4, {NULL, 0}, {NULL, 0}, {NULL, 0}, false};
    return options;
}

/** `gradloom_max_pool1d`, with options. */
gradloom_status gradloom_max_pool1d_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_max_pool1d_options *options,
    gradloom_tensor **out
);

/** The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size. */
gradloom_status gradloom_max_pool2d(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_max_pool2d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** The default is false. */
    bool ceil_mode;
} gradloom_max_pool2d_options;

static inline gradloom_max_pool2d_options gradloom_max_pool2d_defaults(void) {
    gradloom_max_pool2d_options options = {4, {NULL, 0}, {NULL, 0}, {NULL, 0}, false};
    return options;
}

/** `gradloom_max_pool2d`, with options. */
gradloom_status gradloom_max_pool2d_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_max_pool2d_options *options,
    gradloom_tensor **out
);

/** The mean of each window along the last dimension. An empty `stride` is the kernel's size. */
gradloom_status gradloom_avg_pool1d(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_avg_pool1d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** The default is false. */
    bool ceil_mode;
    /** The default is true. */
    bool count_include_pad;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value divisor_override;
} gradloom_avg_pool1d_options;

static inline gradloom_avg_pool1d_options gradloom_avg_pool1d_defaults(void) {
    gradloom_avg_pool1d_options options = {5, {NULL, 0}, {NULL, 0}, false, true, gradloom_none()};
    return options;
}

/** `gradloom_avg_pool1d`, with options. */
gradloom_status gradloom_avg_pool1d_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_avg_pool1d_options *options,
    gradloom_tensor **out
);

/** The mean of each window over the last two dimensions. An empty `stride` is the kernel's size. */
gradloom_status gradloom_avg_pool2d(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_avg_pool2d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** The default is false. */
    bool ceil_mode;
    /** The default is true. */
    bool count_include_pad;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value divisor_override;
} gradloom_avg_pool2d_options;

static inline gradloom_avg_pool2d_options gradloom_avg_pool2d_defaults(void) {
    gradloom_avg_pool2d_options options = {5, {NULL, 0}, {NULL, 0}, false, true, gradloom_none()};
    return options;
}

/** `gradloom_avg_pool2d`, with options. */
gradloom_status gradloom_avg_pool2d_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_avg_pool2d_options *options,
    gradloom_tensor **out
);

/**
 * The means of `output_size` windows that cover the last dimension.
 *
 * @param output_size A size may be GRADLOOM_KEEP.
 */
gradloom_status gradloom_adaptive_avg_pool1d(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_tensor **out
);

/**
 * The means of `output_size` windows that cover the last two dimensions. A size of -1 keeps the input's.
 *
 * @param output_size A size may be GRADLOOM_KEEP.
 */
gradloom_status gradloom_adaptive_avg_pool2d(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_tensor **out
);

/**
 * Resamples the dimensions after the batch and the channels to `size`, or without that by
 * `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
 * `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
 *
 * @param size Optional: {NULL, 0} leaves it out.
 */
gradloom_status gradloom_interpolate(
    const gradloom_tensor *input,
    gradloom_ints size,
    gradloom_tensor **out
);

typedef struct gradloom_interpolate_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_floats scale_factor;
    /** One of "nearest", "nearest-exact", "linear", "bilinear", "trilinear", "bicubic", "area", "lanczos", "inter-area". NULL gives the default, "nearest". */
    const char *mode;
    /** A bool. Optional: gradloom_none() leaves it out. */
    gradloom_value align_corners;
    /** The default is false. */
    bool recompute_scale_factor;
    /** The default is false. */
    bool antialias;
} gradloom_interpolate_options;

static inline gradloom_interpolate_options gradloom_interpolate_defaults(void) {
    gradloom_interpolate_options options = {5, {NULL, 0}, NULL, gradloom_none(), false, false};
    return options;
}

/** `gradloom_interpolate`, with options. */
gradloom_status gradloom_interpolate_with(
    const gradloom_tensor *input,
    gradloom_ints size,
    const gradloom_interpolate_options *options,
    gradloom_tensor **out
);

/** The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size. */
gradloom_status gradloom_max_pool3d(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_max_pool3d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** The default is false. */
    bool ceil_mode;
} gradloom_max_pool3d_options;

static inline gradloom_max_pool3d_options gradloom_max_pool3d_defaults(void) {
    gradloom_max_pool3d_options options = {4, {NULL, 0}, {NULL, 0}, {NULL, 0}, false};
    return options;
}

/** `gradloom_max_pool3d`, with options. */
gradloom_status gradloom_max_pool3d_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_max_pool3d_options *options,
    gradloom_tensor **out
);

/** The mean of each window over the last three dimensions. An empty `stride` is the kernel's size. */
gradloom_status gradloom_avg_pool3d(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_avg_pool3d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** The default is false. */
    bool ceil_mode;
    /** The default is true. */
    bool count_include_pad;
    /** An integer. Optional: gradloom_none() leaves it out. */
    gradloom_value divisor_override;
} gradloom_avg_pool3d_options;

static inline gradloom_avg_pool3d_options gradloom_avg_pool3d_defaults(void) {
    gradloom_avg_pool3d_options options = {5, {NULL, 0}, {NULL, 0}, false, true, gradloom_none()};
    return options;
}

/** `gradloom_avg_pool3d`, with options. */
gradloom_status gradloom_avg_pool3d_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_avg_pool3d_options *options,
    gradloom_tensor **out
);

/**
 * The means of `output_size` windows that cover the last three dimensions. A size of -1 keeps the input's.
 *
 * @param output_size A size may be GRADLOOM_KEEP.
 */
gradloom_status gradloom_adaptive_avg_pool3d(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_tensor **out
);

/** `max_pool1d`, and where each element lies in its flattened channel. */
gradloom_status gradloom_max_pool1d_with_indices(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_max_pool1d_with_indices_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** The default is false. */
    bool ceil_mode;
} gradloom_max_pool1d_with_indices_options;

static inline gradloom_max_pool1d_with_indices_options gradloom_max_pool1d_with_indices_defaults(void) {
    gradloom_max_pool1d_with_indices_options options = {4, {NULL, 0}, {NULL, 0}, {NULL, 0}, false};
    return options;
}

/** `gradloom_max_pool1d_with_indices`, with options. */
gradloom_status gradloom_max_pool1d_with_indices_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_max_pool1d_with_indices_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/**
 * Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike.
 *
 * @param indices A tensor of integers.
 */
gradloom_status gradloom_max_unpool1d(
    const gradloom_tensor *input,
    const gradloom_tensor *indices,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_max_unpool1d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints output_size;
} gradloom_max_unpool1d_options;

static inline gradloom_max_unpool1d_options gradloom_max_unpool1d_defaults(void) {
    gradloom_max_unpool1d_options options = {3, {NULL, 0}, {NULL, 0}, {NULL, 0}};
    return options;
}

/** `gradloom_max_unpool1d`, with options. */
gradloom_status gradloom_max_unpool1d_with(
    const gradloom_tensor *input,
    const gradloom_tensor *indices,
    gradloom_ints kernel_size,
    const gradloom_max_unpool1d_options *options,
    gradloom_tensor **out
);

/**
 * The greatest elements of `output_size` windows that cover the last dimension.
 *
 * @param output_size A size may be GRADLOOM_KEEP.
 */
gradloom_status gradloom_adaptive_max_pool1d(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_tensor **out
);

/**
 * `adaptive_max_pool1d`, and where each element lies in its flattened channel.
 *
 * @param output_size A size may be GRADLOOM_KEEP.
 */
gradloom_status gradloom_adaptive_max_pool1d_with_indices(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/** `max_pool2d`, and where each element lies in its flattened channel. */
gradloom_status gradloom_max_pool2d_with_indices(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_max_pool2d_with_indices_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** The default is false. */
    bool ceil_mode;
} gradloom_max_pool2d_with_indices_options;

static inline gradloom_max_pool2d_with_indices_options gradloom_max_pool2d_with_indices_defaults(void) {
    gradloom_max_pool2d_with_indices_options options = {4, {NULL, 0}, {NULL, 0}, {NULL, 0}, false};
    return options;
}

/** `gradloom_max_pool2d_with_indices`, with options. */
gradloom_status gradloom_max_pool2d_with_indices_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_max_pool2d_with_indices_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/**
 * Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike.
 *
 * @param indices A tensor of integers.
 */
gradloom_status gradloom_max_unpool2d(
    const gradloom_tensor *input,
    const gradloom_tensor *indices,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_max_unpool2d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints output_size;
} gradloom_max_unpool2d_options;

static inline gradloom_max_unpool2d_options gradloom_max_unpool2d_defaults(void) {
    gradloom_max_unpool2d_options options = {3, {NULL, 0}, {NULL, 0}, {NULL, 0}};
    return options;
}

/** `gradloom_max_unpool2d`, with options. */
gradloom_status gradloom_max_unpool2d_with(
    const gradloom_tensor *input,
    const gradloom_tensor *indices,
    gradloom_ints kernel_size,
    const gradloom_max_unpool2d_options *options,
    gradloom_tensor **out
);

/**
 * The greatest elements of `output_size` windows that cover the last two dimensions.
 *
 * @param output_size A size may be GRADLOOM_KEEP.
 */
gradloom_status gradloom_adaptive_max_pool2d(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_tensor **out
);

/**
 * `adaptive_max_pool2d`, and where each element lies in its flattened channel.
 *
 * @param output_size A size may be GRADLOOM_KEEP.
 */
gradloom_status gradloom_adaptive_max_pool2d_with_indices(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/** `max_pool3d`, and where each element lies in its flattened channel. */
gradloom_status gradloom_max_pool3d_with_indices(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

typedef struct gradloom_max_pool3d_with_indices_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, 1. */
    gradloom_ints dilation;
    /** The default is false. */
    bool ceil_mode;
} gradloom_max_pool3d_with_indices_options;

static inline gradloom_max_pool3d_with_indices_options gradloom_max_pool3d_with_indices_defaults(void) {
    gradloom_max_pool3d_with_indices_options options = {4, {NULL, 0}, {NULL, 0}, {NULL, 0}, false};
    return options;
}

/** `gradloom_max_pool3d_with_indices`, with options. */
gradloom_status gradloom_max_pool3d_with_indices_with(
    const gradloom_tensor *input,
    gradloom_ints kernel_size,
    const gradloom_max_pool3d_with_indices_options *options,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/**
 * Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike.
 *
 * @param indices A tensor of integers.
 */
gradloom_status gradloom_max_unpool3d(
    const gradloom_tensor *input,
    const gradloom_tensor *indices,
    gradloom_ints kernel_size,
    gradloom_tensor **out
);

typedef struct gradloom_max_unpool3d_options {
    size_t field_count;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints stride;
    /** {NULL, 0} gives the default, 0. */
    gradloom_ints padding;
    /** {NULL, 0} gives the default, []. */
    gradloom_ints output_size;
} gradloom_max_unpool3d_options;

static inline gradloom_max_unpool3d_options gradloom_max_unpool3d_defaults(void) {
    gradloom_max_unpool3d_options options = {3, {NULL, 0}, {NULL, 0}, {NULL, 0}};
    return options;
}

/** `gradloom_max_unpool3d`, with options. */
gradloom_status gradloom_max_unpool3d_with(
    const gradloom_tensor *input,
    const gradloom_tensor *indices,
    gradloom_ints kernel_size,
    const gradloom_max_unpool3d_options *options,
    gradloom_tensor **out
);

/**
 * The greatest elements of `output_size` windows that cover the last three dimensions.
 *
 * @param output_size A size may be GRADLOOM_KEEP.
 */
gradloom_status gradloom_adaptive_max_pool3d(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_tensor **out
);

/**
 * `adaptive_max_pool3d`, and where each element lies in its flattened channel.
 *
 * @param output_size A size may be GRADLOOM_KEEP.
 */
gradloom_status gradloom_adaptive_max_pool3d_with_indices(
    const gradloom_tensor *input,
    gradloom_ints output_size,
    gradloom_tensor **values,
    gradloom_tensor **indices
);

/**
 * Samples `[batch, channels, height, width]` at the points `[batch, rows, columns, 2]` of `grid`, whose `x`
 * and `y` run from -1 to 1. With one more dimension in each, it samples volumes.
 */
gradloom_status gradloom_grid_sample(
    const gradloom_tensor *input,
    const gradloom_tensor *grid,
    gradloom_tensor **out
);

typedef struct gradloom_grid_sample_options {
    size_t field_count;
    /** One of "bilinear", "nearest", "bicubic". NULL gives the default, "bilinear". */
    const char *mode;
    /** One of "zeros", "border", "reflection". NULL gives the default, "zeros". */
    const char *padding_mode;
    /** The default is false. */
    bool align_corners;
} gradloom_grid_sample_options;

static inline gradloom_grid_sample_options gradloom_grid_sample_defaults(void) {
    gradloom_grid_sample_options options = {3, NULL, NULL, false};
    return options;
}

/** `gradloom_grid_sample`, with options. */
gradloom_status gradloom_grid_sample_with(
    const gradloom_tensor *input,
    const gradloom_tensor *grid,
    const gradloom_grid_sample_options *options,
    gradloom_tensor **out
);

/** The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`. */
gradloom_status gradloom_affine_grid(
    const gradloom_tensor *theta,
    gradloom_ints size,
    gradloom_tensor **out
);

typedef struct gradloom_affine_grid_options {
    size_t field_count;
    /** The default is false. */
    bool align_corners;
} gradloom_affine_grid_options;

static inline gradloom_affine_grid_options gradloom_affine_grid_defaults(void) {
    gradloom_affine_grid_options options = {1, false};
    return options;
}

/** `gradloom_affine_grid`, with options. */
gradloom_status gradloom_affine_grid_with(
    const gradloom_tensor *theta,
    gradloom_ints size,
    const gradloom_affine_grid_options *options,
    gradloom_tensor **out
);

/* ---- Normalisation ---- */

/**
 * Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts.
 *
 * @param weight Optional: NULL leaves it out.
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_layer_norm(
    const gradloom_tensor *input,
    gradloom_ints normalized_shape,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

typedef struct gradloom_layer_norm_options {
    size_t field_count;
    /** The default is 1e-5. */
    double eps;
} gradloom_layer_norm_options;

static inline gradloom_layer_norm_options gradloom_layer_norm_defaults(void) {
    gradloom_layer_norm_options options = {1, 1e-5};
    return options;
}

/** `gradloom_layer_norm`, with options. */
gradloom_status gradloom_layer_norm_with(
    const gradloom_tensor *input,
    gradloom_ints normalized_shape,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    const gradloom_layer_norm_options *options,
    gradloom_tensor **out
);

/**
 * Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is
 * by default the machine epsilon of `f64` for that type, and of `f32` for the others.
 *
 * @param weight Optional: NULL leaves it out.
 */
gradloom_status gradloom_rms_norm(
    const gradloom_tensor *input,
    gradloom_ints normalized_shape,
    const gradloom_tensor *weight,
    gradloom_tensor **out
);

typedef struct gradloom_rms_norm_options {
    size_t field_count;
    /** A number. Optional: gradloom_none() leaves it out. */
    gradloom_value eps;
} gradloom_rms_norm_options;

static inline gradloom_rms_norm_options gradloom_rms_norm_defaults(void) {
    gradloom_rms_norm_options options = {1, gradloom_none()};
    return options;
}

/** `gradloom_rms_norm`, with options. */
gradloom_status gradloom_rms_norm_with(
    const gradloom_tensor *input,
    gradloom_ints normalized_shape,
    const gradloom_tensor *weight,
    const gradloom_rms_norm_options *options,
    gradloom_tensor **out
);

/**
 * Brings each group of the channels of each sample of `[batch, channels, …]` to mean 0 and variance 1,
 * then scales and shifts each channel.
 *
 * @param weight Optional: NULL leaves it out.
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_group_norm(
    const gradloom_tensor *input,
    int64_t num_groups,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

typedef struct gradloom_group_norm_options {
    size_t field_count;
    /** The default is 1e-5. */
    double eps;
} gradloom_group_norm_options;

static inline gradloom_group_norm_options gradloom_group_norm_defaults(void) {
    gradloom_group_norm_options options = {1, 1e-5};
    return options;
}

/** `gradloom_group_norm`, with options. */
gradloom_status gradloom_group_norm_with(
    const gradloom_tensor *input,
    int64_t num_groups,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    const gradloom_group_norm_options *options,
    gradloom_tensor **out
);

/**
 * Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then
 * scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of
 * the way to them, in place.
 *
 * @param running_mean Optional: NULL leaves it out.
 * @param running_var Optional: NULL leaves it out.
 * @param weight Optional: NULL leaves it out.
 * @param bias Optional: NULL leaves it out.
 */
gradloom_status gradloom_batch_norm(
    const gradloom_tensor *input,
    const gradloom_tensor *running_mean,
    const gradloom_tensor *running_var,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    gradloom_tensor **out
);

typedef struct gradloom_batch_norm_options {
    size_t field_count;
    /** The default is false. */
    bool training;
    /** The default is 0.1. */
    double momentum;
    /** The default is 1e-5. */
    double eps;
} gradloom_batch_norm_options;

static inline gradloom_batch_norm_options gradloom_batch_norm_defaults(void) {
    gradloom_batch_norm_options options = {3, false, 0.1, 1e-5};
    return options;
}

/** `gradloom_batch_norm`, with options. */
gradloom_status gradloom_batch_norm_with(
    const gradloom_tensor *input,
    const gradloom_tensor *running_mean,
    const gradloom_tensor *running_var,
    const gradloom_tensor *weight,
    const gradloom_tensor *bias,
    const gradloom_batch_norm_options *options,
    gradloom_tensor **out
);

/**
 * Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater.
 *
 * @param p The default is 2.0.
 * @param dim {NULL, 0} gives the default, 1.
 */
gradloom_status gradloom_normalize(
    const gradloom_tensor *input,
    double p,
    gradloom_ints dim,
    gradloom_tensor **out
);

typedef struct gradloom_normalize_options {
    size_t field_count;
    /** The default is 1e-12. */
    double eps;
} gradloom_normalize_options;

static inline gradloom_normalize_options gradloom_normalize_defaults(void) {
    gradloom_normalize_options options = {1, 1e-12};
    return options;
}

/** `gradloom_normalize`, with options. */
gradloom_status gradloom_normalize_with(
    const gradloom_tensor *input,
    double p,
    gradloom_ints dim,
    const gradloom_normalize_options *options,
    gradloom_tensor **out
);

/**
 * The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least
 * `eps`, but as in PyTorch passes on its gradient even then.
 *
 * @param dim The default is 1.
 */
gradloom_status gradloom_cosine_similarity(
    const gradloom_tensor *x1,
    const gradloom_tensor *x2,
    int64_t dim,
    gradloom_tensor **out
);

typedef struct gradloom_cosine_similarity_options {
    size_t field_count;
    /** The default is 1e-8. */
    double eps;
} gradloom_cosine_similarity_options;

static inline gradloom_cosine_similarity_options gradloom_cosine_similarity_defaults(void) {
    gradloom_cosine_similarity_options options = {1, 1e-8};
    return options;
}

/** `gradloom_cosine_similarity`, with options. */
gradloom_status gradloom_cosine_similarity_with(
    const gradloom_tensor *x1,
    const gradloom_tensor *x2,
    int64_t dim,
    const gradloom_cosine_similarity_options *options,
    gradloom_tensor **out
);

/**
 * Brings each channel of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts
 * it. It moves any running statistics in place, and without `use_input_stats` it uses those.
 */
gradloom_status gradloom_instance_norm(const gradloom_tensor *input, gradloom_tensor **out);

typedef struct gradloom_instance_norm_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *running_mean;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *running_var;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *weight;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *bias;
    /** The default is true. */
    bool use_input_stats;
    /** The default is 0.1. */
    double momentum;
    /** The default is 1e-5. */
    double eps;
} gradloom_instance_norm_options;

static inline gradloom_instance_norm_options gradloom_instance_norm_defaults(void) {
    gradloom_instance_norm_options options = {7, NULL, NULL, NULL, NULL, true, 0.1, 1e-5};
    return options;
}

/** `gradloom_instance_norm`, with options. */
gradloom_status gradloom_instance_norm_with(
    const gradloom_tensor *input,
    const gradloom_instance_norm_options *options,
    gradloom_tensor **out
);

/** Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels. */
gradloom_status gradloom_local_response_norm(
    const gradloom_tensor *input,
    int64_t size,
    gradloom_tensor **out
);

typedef struct gradloom_local_response_norm_options {
    size_t field_count;
    /** The default is 0.0001. */
    double alpha;
    /** The default is 0.75. */
    double beta;
    /** The default is 1.0. */
    double k;
} gradloom_local_response_norm_options;

static inline gradloom_local_response_norm_options gradloom_local_response_norm_defaults(void) {
    gradloom_local_response_norm_options options = {3, 0.0001, 0.75, 1.0};
    return options;
}

/** `gradloom_local_response_norm`, with options. */
gradloom_status gradloom_local_response_norm_with(
    const gradloom_tensor *input,
    int64_t size,
    const gradloom_local_response_norm_options *options,
    gradloom_tensor **out
);

/* ---- Losses ---- */

/** The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error. */
gradloom_status gradloom_mse_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_mse_loss_options {
    size_t field_count;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_mse_loss_options;

static inline gradloom_mse_loss_options gradloom_mse_loss_defaults(void) {
    gradloom_mse_loss_options options = {1, NULL};
    return options;
}

/** `gradloom_mse_loss`, with options. */
gradloom_status gradloom_mse_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_mse_loss_options *options,
    gradloom_tensor **out
);

/** The distance between `input` and `target`, whose shapes are as for `mse_loss`. */
gradloom_status gradloom_l1_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_l1_loss_options {
    size_t field_count;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_l1_loss_options;

static inline gradloom_l1_loss_options gradloom_l1_loss_defaults(void) {
    gradloom_l1_loss_options options = {1, NULL};
    return options;
}

/** `gradloom_l1_loss`, with options. */
gradloom_status gradloom_l1_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_l1_loss_options *options,
    gradloom_tensor **out
);

/** Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`. */
gradloom_status gradloom_huber_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_huber_loss_options {
    size_t field_count;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
    /** The default is 1.0. */
    double delta;
} gradloom_huber_loss_options;

static inline gradloom_huber_loss_options gradloom_huber_loss_defaults(void) {
    gradloom_huber_loss_options options = {2, NULL, 1.0};
    return options;
}

/** `gradloom_huber_loss`, with options. */
gradloom_status gradloom_huber_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_huber_loss_options *options,
    gradloom_tensor **out
);

/** `huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`. */
gradloom_status gradloom_smooth_l1_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_smooth_l1_loss_options {
    size_t field_count;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
    /** The default is 1.0. */
    double beta;
} gradloom_smooth_l1_loss_options;

static inline gradloom_smooth_l1_loss_options gradloom_smooth_l1_loss_defaults(void) {
    gradloom_smooth_l1_loss_options options = {2, NULL, 1.0};
    return options;
}

/** `gradloom_smooth_l1_loss`, with options. */
gradloom_status gradloom_smooth_l1_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_smooth_l1_loss_options *options,
    gradloom_tensor **out
);

/**
 * `target * (log(target) - input)`, where `input` holds log-probabilities, as `target` does with
 * `log_target`. The reduction `Batchmean` gives the Kullback-Leibler divergence of a sample.
 * The shapes are as for `mse_loss`.
 */
gradloom_status gradloom_kl_div(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_kl_div_options {
    size_t field_count;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
    /** The default is false. */
    bool log_target;
} gradloom_kl_div_options;

static inline gradloom_kl_div_options gradloom_kl_div_defaults(void) {
    gradloom_kl_div_options options = {2, NULL, false};
    return options;
}

/** `gradloom_kl_div`, with options. */
gradloom_status gradloom_kl_div_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_kl_div_options *options,
    gradloom_tensor **out
);

/** Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`. */
gradloom_status gradloom_nll_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_nll_loss_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *weight;
    /** The default is -100. */
    int64_t ignore_index;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_nll_loss_options;

static inline gradloom_nll_loss_options gradloom_nll_loss_defaults(void) {
    gradloom_nll_loss_options options = {3, NULL, -100, NULL};
    return options;
}

/** `gradloom_nll_loss`, with options. */
gradloom_status gradloom_nll_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_nll_loss_options *options,
    gradloom_tensor **out
);

/**
 * The cross-entropy of logits `[batch, classes, …]` with class indices `[batch, …]`, or with
 * probabilities in the shape of the logits.
 */
gradloom_status gradloom_cross_entropy(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_cross_entropy_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *weight;
    /** The default is -100. */
    int64_t ignore_index;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
    /** The default is 0.0. */
    double label_smoothing;
} gradloom_cross_entropy_options;

static inline gradloom_cross_entropy_options gradloom_cross_entropy_defaults(void) {
    gradloom_cross_entropy_options options = {4, NULL, -100, NULL, 0.0};
    return options;
}

/** `gradloom_cross_entropy`, with options. */
gradloom_status gradloom_cross_entropy_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_cross_entropy_options *options,
    gradloom_tensor **out
);

/**
 * The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and
 * a probability that is not from 0 to 1 is an error.
 */
gradloom_status gradloom_binary_cross_entropy(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_binary_cross_entropy_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *weight;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_binary_cross_entropy_options;

static inline gradloom_binary_cross_entropy_options gradloom_binary_cross_entropy_defaults(void) {
    gradloom_binary_cross_entropy_options options = {2, NULL, NULL};
    return options;
}

/** `gradloom_binary_cross_entropy`, with options. */
gradloom_status gradloom_binary_cross_entropy_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_binary_cross_entropy_options *options,
    gradloom_tensor **out
);

/** `binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class. */
gradloom_status gradloom_binary_cross_entropy_with_logits(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_binary_cross_entropy_with_logits_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *weight;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *pos_weight;
} gradloom_binary_cross_entropy_with_logits_options;

static inline gradloom_binary_cross_entropy_with_logits_options gradloom_binary_cross_entropy_with_logits_defaults(void) {
    gradloom_binary_cross_entropy_with_logits_options options = {3, NULL, NULL, NULL};
    return options;
}

/** `gradloom_binary_cross_entropy_with_logits`, with options. */
gradloom_status gradloom_binary_cross_entropy_with_logits_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_binary_cross_entropy_with_logits_options *options,
    gradloom_tensor **out
);

/** `max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1. */
gradloom_status gradloom_margin_ranking_loss(
    const gradloom_tensor *input1,
    const gradloom_tensor *input2,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_margin_ranking_loss_options {
    size_t field_count;
    /** The default is 0.0. */
    double margin;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_margin_ranking_loss_options;

static inline gradloom_margin_ranking_loss_options gradloom_margin_ranking_loss_defaults(void) {
    gradloom_margin_ranking_loss_options options = {2, 0.0, NULL};
    return options;
}

/** `gradloom_margin_ranking_loss`, with options. */
gradloom_status gradloom_margin_ranking_loss_with(
    const gradloom_tensor *input1,
    const gradloom_tensor *input2,
    const gradloom_tensor *target,
    const gradloom_margin_ranking_loss_options *options,
    gradloom_tensor **out
);

/** `input` where `target` is 1, and `max(0, margin - input)` where it is -1. */
gradloom_status gradloom_hinge_embedding_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_hinge_embedding_loss_options {
    size_t field_count;
    /** The default is 1.0. */
    double margin;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_hinge_embedding_loss_options;

static inline gradloom_hinge_embedding_loss_options gradloom_hinge_embedding_loss_defaults(void) {
    gradloom_hinge_embedding_loss_options options = {2, 1.0, NULL};
    return options;
}

/** `gradloom_hinge_embedding_loss`, with options. */
gradloom_status gradloom_hinge_embedding_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_hinge_embedding_loss_options *options,
    gradloom_tensor **out
);

/** One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1. */
gradloom_status gradloom_cosine_embedding_loss(
    const gradloom_tensor *input1,
    const gradloom_tensor *input2,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_cosine_embedding_loss_options {
    size_t field_count;
    /** The default is 0.0. */
    double margin;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_cosine_embedding_loss_options;

static inline gradloom_cosine_embedding_loss_options gradloom_cosine_embedding_loss_defaults(void) {
    gradloom_cosine_embedding_loss_options options = {2, 0.0, NULL};
    return options;
}

/** `gradloom_cosine_embedding_loss`, with options. */
gradloom_status gradloom_cosine_embedding_loss_with(
    const gradloom_tensor *input1,
    const gradloom_tensor *input2,
    const gradloom_tensor *target,
    const gradloom_cosine_embedding_loss_options *options,
    gradloom_tensor **out
);

/** `max(0, margin + d(anchor, positive) - d(anchor, negative))` by `pairwise_distance`. With `swap`, the negative is measured from the nearer of the two. */
gradloom_status gradloom_triplet_margin_loss(
    const gradloom_tensor *anchor,
    const gradloom_tensor *positive,
    const gradloom_tensor *negative,
    gradloom_tensor **out
);

typedef struct gradloom_triplet_margin_loss_options {
    size_t field_count;
    /** The default is 1.0. */
    double margin;
    /** The default is 2.0. */
    double p;
    /** The default is 1e-6. */
    double eps;
    /** The default is false. */
    bool swap;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_triplet_margin_loss_options;

static inline gradloom_triplet_margin_loss_options gradloom_triplet_margin_loss_defaults(void) {
    gradloom_triplet_margin_loss_options options = {5, 1.0, 2.0, 1e-6, false, NULL};
    return options;
}

/** `gradloom_triplet_margin_loss`, with options. */
gradloom_status gradloom_triplet_margin_loss_with(
    const gradloom_tensor *anchor,
    const gradloom_tensor *positive,
    const gradloom_tensor *negative,
    const gradloom_triplet_margin_loss_options *options,
    gradloom_tensor **out
);

/** `log(1 + exp(-target * input))`, where `target` is 1 or -1. */
gradloom_status gradloom_soft_margin_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_soft_margin_loss_options {
    size_t field_count;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_soft_margin_loss_options;

static inline gradloom_soft_margin_loss_options gradloom_soft_margin_loss_defaults(void) {
    gradloom_soft_margin_loss_options options = {1, NULL};
    return options;
}

/** `gradloom_soft_margin_loss`, with options. */
gradloom_status gradloom_soft_margin_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_soft_margin_loss_options *options,
    gradloom_tensor **out
);

/**
 * The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself.
 *
 * @param target A tensor of integers.
 */
gradloom_status gradloom_multi_margin_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_multi_margin_loss_options {
    size_t field_count;
    /** The default is 1. */
    int64_t p;
    /** The default is 1.0. */
    double margin;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *weight;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_multi_margin_loss_options;

static inline gradloom_multi_margin_loss_options gradloom_multi_margin_loss_defaults(void) {
    gradloom_multi_margin_loss_options options = {4, 1, 1.0, NULL, NULL};
    return options;
}

/** `gradloom_multi_margin_loss`, with options. */
gradloom_status gradloom_multi_margin_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_multi_margin_loss_options *options,
    gradloom_tensor **out
);

/**
 * The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1.
 *
 * @param target A tensor of integers.
 */
gradloom_status gradloom_multilabel_margin_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_multilabel_margin_loss_options {
    size_t field_count;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_multilabel_margin_loss_options;

static inline gradloom_multilabel_margin_loss_options gradloom_multilabel_margin_loss_defaults(void) {
    gradloom_multilabel_margin_loss_options options = {1, NULL};
    return options;
}

/** `gradloom_multilabel_margin_loss`, with options. */
gradloom_status gradloom_multilabel_margin_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_multilabel_margin_loss_options *options,
    gradloom_tensor **out
);

/** The mean over the last dimension of `binary_cross_entropy_with_logits`. */
gradloom_status gradloom_multilabel_soft_margin_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_multilabel_soft_margin_loss_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *weight;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_multilabel_soft_margin_loss_options;

static inline gradloom_multilabel_soft_margin_loss_options gradloom_multilabel_soft_margin_loss_defaults(void) {
    gradloom_multilabel_soft_margin_loss_options options = {2, NULL, NULL};
    return options;
}

/** `gradloom_multilabel_soft_margin_loss`, with options. */
gradloom_status gradloom_multilabel_soft_margin_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_multilabel_soft_margin_loss_options *options,
    gradloom_tensor **out
);

/** Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant. */
gradloom_status gradloom_poisson_nll_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    gradloom_tensor **out
);

typedef struct gradloom_poisson_nll_loss_options {
    size_t field_count;
    /** The default is true. */
    bool log_input;
    /** The default is false. */
    bool full;
    /** The default is 1e-8. */
    double eps;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_poisson_nll_loss_options;

static inline gradloom_poisson_nll_loss_options gradloom_poisson_nll_loss_defaults(void) {
    gradloom_poisson_nll_loss_options options = {4, true, false, 1e-8, NULL};
    return options;
}

/** `gradloom_poisson_nll_loss`, with options. */
gradloom_status gradloom_poisson_nll_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_poisson_nll_loss_options *options,
    gradloom_tensor **out
);

/** Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant. */
gradloom_status gradloom_gaussian_nll_loss(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_tensor *var,
    gradloom_tensor **out
);

typedef struct gradloom_gaussian_nll_loss_options {
    size_t field_count;
    /** The default is false. */
    bool full;
    /** The default is 1e-6. */
    double eps;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
} gradloom_gaussian_nll_loss_options;

static inline gradloom_gaussian_nll_loss_options gradloom_gaussian_nll_loss_defaults(void) {
    gradloom_gaussian_nll_loss_options options = {3, false, 1e-6, NULL};
    return options;
}

/** `gradloom_gaussian_nll_loss`, with options. */
gradloom_status gradloom_gaussian_nll_loss_with(
    const gradloom_tensor *input,
    const gradloom_tensor *target,
    const gradloom_tensor *var,
    const gradloom_gaussian_nll_loss_options *options,
    gradloom_tensor **out
);

/**
 * The loss of connectionist temporal classification, for `[time, batch, classes]`, which it normalises with
 * `log_softmax`. `targets` is a padded matrix, or the labels end to end. The mean first divides each loss by
 * its target's length. A target that does not fit its input gives infinity and no gradient, or with `zero_infinity` 0.
 *
 * @param targets A tensor of integers.
 */
gradloom_status gradloom_ctc_loss(
    const gradloom_tensor *log_probs,
    const gradloom_tensor *targets,
    gradloom_ints input_lengths,
    gradloom_ints target_lengths,
    gradloom_tensor **out
);

typedef struct gradloom_ctc_loss_options {
    size_t field_count;
    /** The default is 0. */
    int64_t blank;
    /** One of "none", "mean", "sum", "batchmean". NULL gives the default, "mean". */
    const char *reduction;
    /** The default is false. */
    bool zero_infinity;
} gradloom_ctc_loss_options;

static inline gradloom_ctc_loss_options gradloom_ctc_loss_defaults(void) {
    gradloom_ctc_loss_options options = {3, 0, NULL, false};
    return options;
}

/** `gradloom_ctc_loss`, with options. */
gradloom_status gradloom_ctc_loss_with(
    const gradloom_tensor *log_probs,
    const gradloom_tensor *targets,
    gradloom_ints input_lengths,
    gradloom_ints target_lengths,
    const gradloom_ctc_loss_options *options,
    gradloom_tensor **out
);

/* ---- Attention ---- */

/**
 * `softmax(query · keyᵀ · scale + attn_mask) · value`. A `bool` mask marks what may be attended to,
 * and a row with nothing to attend to gives zeros.
 */
gradloom_status gradloom_scaled_dot_product_attention(
    const gradloom_tensor *query,
    const gradloom_tensor *key,
    const gradloom_tensor *value,
    gradloom_tensor **out
);

typedef struct gradloom_scaled_dot_product_attention_options {
    size_t field_count;
    /** Optional: NULL leaves it out. */
    const gradloom_tensor *attn_mask;
    /** The default is 0.0. */
    double dropout_p;
    /** The default is false. */
    bool is_causal;
    /** A number. Optional: gradloom_none() leaves it out. */
    gradloom_value scale;
    /** The default is false. */
    bool enable_gqa;
    /** Optional: NULL leaves it out. */
    gradloom_generator *generator;
} gradloom_scaled_dot_product_attention_options;

static inline gradloom_scaled_dot_product_attention_options gradloom_scaled_dot_product_attention_defaults(void) {
    gradloom_scaled_dot_product_attention_options options = {6, NULL, 0.0, false, gradloom_none(), false, NULL};
    return options;
}

/** `gradloom_scaled_dot_product_attention`, with options. */
gradloom_status gradloom_scaled_dot_product_attention_with(
    const gradloom_tensor *query,
    const gradloom_tensor *key,
    const gradloom_tensor *value,
    const gradloom_scaled_dot_product_attention_options *options,
    gradloom_tensor **out
);

#ifdef __cplusplus
}
#endif

#endif

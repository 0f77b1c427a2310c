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

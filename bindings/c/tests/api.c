/* Every kind of parameter and result, and every way to fail. */

#include <pthread.h>

#include "check.h"

static gradloom_tensor *matrix(void) {
    return floats(GRADLOOM_INTS(2, 3), GRADLOOM_FLOATS(1, 2, 3, 4, 5, 6));
}

static void tensors_describe_themselves(void) {
    gradloom_tensor *x = matrix(), *same, *turned;
    OK(gradloom_tensor_share(x, &same));
    gradloom_tensor_free(x);
    OK(gradloom_transpose(same, 0, 1, &turned));

    gradloom_ints shape;
    size_t numel;
    gradloom_dtype dtype;
    const char *device;
    char *text;
    int32_t elements[6];
    OK(gradloom_tensor_shape(turned, &shape));
    OK(gradloom_tensor_numel(turned, &numel));
    OK(gradloom_tensor_dtype(turned, &dtype));
    OK(gradloom_tensor_device(turned, &device));
    CHECK(shape.length == 2 && shape.data[0] == 3 && shape.data[1] == 2 && numel == 6);
    CHECK(dtype == GRADLOOM_F32 && !strcmp(device, "cpu") && strchr(gradloom_version(), '.'));
    OK(gradloom_tensor_read(turned, GRADLOOM_I32, elements, sizeof elements));
    CHECK(elements[0] == 1 && elements[1] == 4 && elements[5] == 6);
    OK(gradloom_cast(same, GRADLOOM_I64, &x));
    OK(gradloom_tensor_format(x, &text));
    CHECK(strstr(text, "[4 5 6]"));
    gradloom_string_free(text);
    gradloom_tensor_free(x);

    OK(gradloom_zero_(same));
    YIELDS(turned, 0, 0, 0, 0, 0, 0);
    gradloom_tensor_free(same);

    OK(gradloom_tensor_from_data(NULL, 0, GRADLOOM_U8, GRADLOOM_INTS(0, 2), "cpu", &x));
    OK(gradloom_tensor_read(x, GRADLOOM_U8, NULL, 0));
    gradloom_tensor_free(x);
}

static void every_type_has_its_code(void) {
    const gradloom_dtype types[] = {GRADLOOM_BOOL, GRADLOOM_U8,   GRADLOOM_I32, GRADLOOM_I64,
                                    GRADLOOM_F16,  GRADLOOM_BF16, GRADLOOM_F32, GRADLOOM_F64};
    const char *names[] = {" bool[", " u8[", " i32[", " i64[", " f16[", " bf16[", " f32[", " f64["};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        gradloom_ones_options options = gradloom_ones_defaults();
        options.dtype = types[i];
        gradloom_tensor *x;
        gradloom_dtype dtype;
        double item;
        OK(gradloom_ones_with(GRADLOOM_INTS(2), &options, &x));
        OK(gradloom_tensor_dtype(x, &dtype));
        CHECK(dtype == types[i]);
        REFUSED(gradloom_tensor_item(x, &item), names[i]);
        YIELDS(x, 1, 1);
    }
}

static void parameters_have_defaults(void) {
    gradloom_tensor *x = matrix(), *y;
    OK(gradloom_sum(x, gradloom_no_ints(), &y));
    YIELDS(y, 21);
    OK(gradloom_sum_with(x, GRADLOOM_INTS(-1), NULL, &y));
    YIELDS(y, 6, 15);

    gradloom_ints shape;
    gradloom_sum_options keep = gradloom_sum_defaults();
    keep.keepdim = true;
    OK(gradloom_sum_with(x, GRADLOOM_INTS(0), &keep, &y));
    OK(gradloom_tensor_shape(y, &shape));
    CHECK(shape.length == 2);
    YIELDS(y, 5, 7, 9);

    OK(gradloom_argmax(x, gradloom_none(), &y));
    YIELDS(y, 5);
    OK(gradloom_argmax(x, gradloom_int(1), &y));
    YIELDS(y, 2, 2);
    OK(gradloom_linear(x, x, NULL, &y));
    YIELDS(y, 14, 32, 32, 77);
    OK(gradloom_full(gradloom_no_ints(), gradloom_float(2.5), &y));
    YIELDS(y, 2.5);

    gradloom_tensor *zeros;
    gradloom_mse_loss_options loss = gradloom_mse_loss_defaults();
    OK(gradloom_zeros_like(x, &zeros));
    OK(gradloom_mse_loss_with(x, zeros, &loss, &y));
    YIELDS(y, 91.0 / 6);
    loss.reduction = "sum";
    OK(gradloom_mse_loss_with(x, zeros, &loss, &y));
    YIELDS(y, 91);
    loss.reduction = "total";
    REFUSED(gradloom_mse_loss_with(x, zeros, &loss, &y), "reduction");
    gradloom_tensor_free(zeros);

    /* An in-place op takes the options of its twin. */
    gradloom_softplus_options steep = gradloom_softplus_defaults();
    CHECK(steep.beta == 1.0 && steep.threshold == 20.0);
    steep.beta = 50;
    OK(gradloom_softplus_with_(x, &steep));
    YIELDS(x, 1, 2, 3, 4, 5, 6);
}

static void options_from_another_header_are_read_as_far_as_they_go(void) {
    gradloom_tensor *x = matrix(), *y;
    /* As if `count_include_pad` and what follows were new, and their places were padding to this program. */
    gradloom_avg_pool1d_options options = gradloom_avg_pool1d_defaults();
    options.padding = GRADLOOM_INTS(1);
    options.count_include_pad = false;
    OK(gradloom_avg_pool1d_with(x, GRADLOOM_INTS(2), &options, &y));
    YIELDS(y, 1, 2.5, 4, 5.5);
    options.field_count -= 2;
    OK(gradloom_avg_pool1d_with(x, GRADLOOM_INTS(2), &options, &y));
    YIELDS(y, 0.5, 2.5, 2, 5.5);
    options.field_count += 3;
    REFUSED(gradloom_avg_pool1d_with(x, GRADLOOM_INTS(2), &options, &y), "no newer");
    gradloom_tensor_free(x);
}

static void some_parameters_take_several_kinds_of_value(void) {
    gradloom_tensor *x = floats(GRADLOOM_INTS(1, 1, 3), GRADLOOM_FLOATS(1, 2, 3)), *y;
    gradloom_conv1d_options options = gradloom_conv1d_defaults();
    OK(gradloom_conv1d_with(x, x, NULL, &options, &y));
    YIELDS(y, 14);
    options.padding = gradloom_text("same");
    OK(gradloom_conv1d_with(x, x, NULL, &options, &y));
    YIELDS(y, 8, 14, 8);
    options.padding = gradloom_list(GRADLOOM_INTS(2));
    options.stride = GRADLOOM_INTS(2);
    OK(gradloom_conv1d_with(x, x, NULL, &options, &y));
    YIELDS(y, 3, 14, 3);
    OK(gradloom_adaptive_avg_pool2d(x, GRADLOOM_INTS(GRADLOOM_KEEP, 1), &y));
    YIELDS(y, 2);
    gradloom_tensor_free(x);
}

static void ops_give_and_take_several_tensors(void) {
    gradloom_tensor *x = matrix(), *y, *indices;
    gradloom_tensor_list parts;
    OK(gradloom_split(x, gradloom_int(2), 1, &parts));
    CHECK(parts.length == 2);
    OK(gradloom_cat(GRADLOOM_TENSORS(parts.data[1], parts.data[0]), 1, &y));
    YIELDS(y, 3, 1, 2, 6, 4, 5);
    y = parts.data[1];
    parts.data[1] = NULL;
    gradloom_tensor_list_free(&parts);
    gradloom_tensor_list_free(&parts);
    CHECK(parts.length == 0);
    YIELDS(y, 3, 6);

    OK(gradloom_max_dim(x, 1, &y, &indices));
    YIELDS(y, 3, 6);
    YIELDS(indices, 2, 2);
    gradloom_tensor_free(x);
}

static void a_number_takes_the_type_beside_it(void) {
    gradloom_tensor *x = matrix(), *half, *ten, *y;
    gradloom_dtype dtype;
    OK(gradloom_cast(x, GRADLOOM_F16, &half));
    OK(gradloom_tensor_from_number(gradloom_float(10), &ten));
    OK(gradloom_sub(ten, half, &y));
    OK(gradloom_tensor_dtype(y, &dtype));
    CHECK(dtype == GRADLOOM_F16);
    YIELDS(y, 9, 8, 7, 6, 5, 4);
    REFUSED(gradloom_tensor_set_requires_grad(ten, true), "only ops take");
    REFUSED(gradloom_tensor_from_number(gradloom_text("1"), &y), "`number`");
    gradloom_tensor_free(x);
    gradloom_tensor_free(half);
    gradloom_tensor_free(ten);
}

static double draw(gradloom_generator *generator) {
    gradloom_rand_options options = gradloom_rand_defaults();
    options.generator = generator;
    gradloom_tensor *x;
    double value;
    OK(gradloom_rand_with(GRADLOOM_INTS(1), &options, &x));
    OK(gradloom_tensor_item(x, &value));
    gradloom_tensor_free(x);
    return value;
}

static void seeds_repeat_and_generators_are_apart(void) {
    gradloom_generator *one, *other;
    OK(gradloom_generator_new(7, &one));
    OK(gradloom_generator_new(7, &other));
    gradloom_manual_seed(3);
    double shared = draw(NULL);
    gradloom_manual_seed(3);
    double own = draw(one);
    CHECK(draw(NULL) == shared && draw(other) == own && draw(one) != own);
    gradloom_generator_free(one);
    gradloom_generator_free(other);
}

static void gradients_of_every_order(void) {
    gradloom_tensor *x = floats(GRADLOOM_INTS(2), GRADLOOM_FLOATS(1, 3)), *square, *cube, *ones, *grad;
    bool required;
    OK(gradloom_tensor_set_requires_grad(x, true));
    OK(gradloom_square(x, &square));
    OK(gradloom_mul(square, x, &cube));
    OK(gradloom_ones_like(x, &ones));
    OK(gradloom_tensor_requires_grad(cube, &required));
    CHECK(required);
    REFUSED(gradloom_backward(cube), "not one number");

    gradloom_tensor_list first;
    gradloom_backward_options options = gradloom_backward_defaults();
    options.grads = GRADLOOM_TENSORS(ones);
    FAILS(gradloom_grad(GRADLOOM_TENSORS(square), GRADLOOM_TENSORS(cube), &options, &first),
          GRADLOOM_ERROR_GRADIENT, "allow_unused");
    options.allow_unused = true;
    OK(gradloom_grad(GRADLOOM_TENSORS(square), GRADLOOM_TENSORS(cube), &options, &first));
    OK(gradloom_tensor_share(first.data[0], &grad));
    YIELDS(grad, 0, 0);
    gradloom_tensor_list_free(&first);

    options.create_graph = true;
    OK(gradloom_grad(GRADLOOM_TENSORS(cube), GRADLOOM_TENSORS(x), &options, &first));
    OK(gradloom_tensor_grad(x, &grad));
    CHECK(first.length == 1 && grad == NULL);
    options.create_graph = false;
    OK(gradloom_backward_with(GRADLOOM_TENSORS(first.data[0]), &options));
    OK(gradloom_tensor_grad(x, &grad));
    YIELDS(grad, 6, 18);
    FAILS(gradloom_backward_with(GRADLOOM_TENSORS(first.data[0]), &options), GRADLOOM_ERROR_GRADIENT,
          "retain_graph");
    gradloom_tensor_list_free(&first);
    gradloom_tensor_free(square);

    OK(gradloom_exp(x, &square));
    OK(gradloom_add_(square, ones));
    FAILS(gradloom_backward_with(GRADLOOM_TENSORS(square), &options), GRADLOOM_ERROR_STALE, "Exp");
    gradloom_tensor_free(x);
    gradloom_tensor_free(square);
    gradloom_tensor_free(cube);
    gradloom_tensor_free(ones);
}

static void nulls_and_nonsense_are_errors(void) {
    gradloom_tensor *x = matrix(), *y = NULL;
    float elements[6] = {0};
    size_t numel;
    REFUSED(gradloom_add(x, NULL, &y), "add: `other` is null");
    REFUSED(gradloom_sin(x, NULL), "sin: the place for a result is null");
    REFUSED(gradloom_max_dim(x, 0, &y, NULL), "null");
    REFUSED(gradloom_cat(GRADLOOM_TENSORS(x, NULL), 0, &y), "`tensors[1]` is null");
    REFUSED(gradloom_reshape(x, (gradloom_ints){NULL, 2}, &y), "`shape` is null");
    REFUSED(gradloom_reshape(x, (gradloom_ints){(int64_t[]){1}, SIZE_MAX}, &y), "length");
    REFUSED(gradloom_to_device(x, NULL, &y), "`device` is null");
    REFUSED(gradloom_to_device(x, "\xff", &y), "UTF-8");
    REFUSED(gradloom_cast(x, 99, &y), "GRADLOOM_F32");
    REFUSED(gradloom_matmul(x, x, &y), "matmul: cannot multiply f32[2, 3] by f32[2, 3]");
    REFUSED(gradloom_sum_with(x, GRADLOOM_INTS(0), &(gradloom_sum_options){.keepdim = true}, &y),
            "_defaults");
    REFUSED(gradloom_tensor_numel(NULL, &numel), "`tensor` is null");
    REFUSED(gradloom_tensor_numel(x, NULL), "null");
    REFUSED(gradloom_backward(NULL), "`output` is null");
    REFUSED(gradloom_tensor_read(x, GRADLOOM_F64, elements, sizeof elements), "48 bytes, not 24");
    REFUSED(gradloom_tensor_read(x, GRADLOOM_F32, NULL, sizeof elements), "`data` is null");
    REFUSED(gradloom_tensor_from_data(NULL, 4, GRADLOOM_F32, GRADLOOM_INTS(1), NULL, &y), "null");
    REFUSED(gradloom_tensor_from_data(elements, 8, GRADLOOM_F32, GRADLOOM_INTS(3), NULL, &y),
            "3 elements");
    REFUSED(gradloom_tensor_from_data(elements, 4, GRADLOOM_F32, GRADLOOM_INTS(-1), NULL, &y), "-1");
    REFUSED(gradloom_set_default_device("abacus"), "unknown device `abacus`");
    CHECK(y == NULL);
    gradloom_tensor_free(NULL);
    gradloom_tensor_list_free(NULL);
    gradloom_generator_free(NULL);
    gradloom_string_free(NULL);
    gradloom_tensor_free(x);
}

static void bad_data_is_reported_by_the_read(void) {
    gradloom_tensor *x = matrix(), *positions, *y;
    char *text;
    OK(gradloom_arange(gradloom_int(9), &positions));
    OK(gradloom_index_select(x, 0, positions, &y));
    FAILS(gradloom_tensor_format(y, &text), GRADLOOM_ERROR_DATA, "index_select: an index");
    gradloom_tensor_free(positions);
    gradloom_tensor_free(y);
    OK(gradloom_flush(NULL));
    OK(gradloom_sync("cpu"));
    YIELDS(x, 1, 2, 3, 4, 5, 6);
}

static void *fail_elsewhere(void *tensor) {
    CHECK(gradloom_is_grad_enabled() && !strcmp(gradloom_last_error(), ""));
    REFUSED(gradloom_cos(NULL, NULL), "cos");
    YIELDS(tensor, 1, 2, 3, 4, 5, 6);
    return NULL;
}

static void each_thread_has_its_own_error_and_mode(void) {
    pthread_t thread;
    REFUSED(gradloom_sin(NULL, NULL), "sin");
    CHECK(gradloom_set_grad_enabled(false));
    CHECK(!pthread_create(&thread, NULL, fail_elsewhere, matrix()) && !pthread_join(thread, NULL));
    CHECK(strstr(gradloom_last_error(), "sin") && !gradloom_set_grad_enabled(true));
}

int main(void) {
    OK(gradloom_set_default_device("cpu"));
    tensors_describe_themselves();
    every_type_has_its_code();
    parameters_have_defaults();
    options_from_another_header_are_read_as_far_as_they_go();
    some_parameters_take_several_kinds_of_value();
    ops_give_and_take_several_tensors();
    a_number_takes_the_type_beside_it();
    seeds_repeat_and_generators_are_apart();
    gradients_of_every_order();
    nulls_and_nonsense_are_errors();
    bad_data_is_reported_by_the_read();
    each_thread_has_its_own_error_and_mode();
    return 0;
}

/* The hostile spec's ops and the built-in ones, from one library. */

#include "check.h"

int main(void) {
    gradloom_tensor *x = floats(GRADLOOM_INTS(2), GRADLOOM_FLOATS(1, 3)), *y, *total, *length;
    OK(gradloom_tensor_set_requires_grad(x, true));

    static_lambda_options options = static_lambda_defaults();
    CHECK(options.int_ == 2.0 && options.from == -1e-3 && isinf(options.out));
    options.from = 1;
    OK(static_lambda_with(x, x, &options, &y));
    OK(gradloom_sum(y, gradloom_no_ints(), &total));
    OK(gradloom_backward(total));
    YIELDS(y, 3, 19);
    YIELDS(total, 22);
    OK(gradloom_tensor_grad(x, &y));
    YIELDS(y, 4, 12);

    OK(static_assert_op(x, 10, gradloom_no_ints(), &y));
    YIELDS(y, 40);
    OK(static_relu(x, &y));
    YIELDS(y, 2, 6);
    OK(gradloom_relu(x, &y));
    YIELDS(y, 1, 3);
    OK(static_backward(x, NULL, 0.5, &y));
    YIELDS(y, 5);

    static_import_options import = static_import_defaults();
    import.side = "self";
    OK(static_import_with(x, &import, &y, &length));
    YIELDS(y, 3);
    YIELDS(length, 13);
    import.label = "panic";
    FAILS(static_import_with(x, &import, &y, &length), GRADLOOM_ERROR_INTERNAL, "the rule gave up");

    REFUSED(static_relu_(x), "leaf");
    gradloom_set_grad_enabled(false);
    OK(static_relu_(x));
    YIELDS(x, 2, 6);
    return 0;
}

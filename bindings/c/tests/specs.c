/* The ops of two generated headers, and of a spec that is read at run time, on one library's tensors.
 * Its argument is the path of `examples/spec-ops/ops.toml`. */

#include "gradloom_layers.h"
#include "gradloom_static.h"

#include "check.h"

int main(int count, char **words) {
    gradloom_tensor *x = floats(GRADLOOM_INTS(4), GRADLOOM_FLOATS(0, 1, 3, 4)), *y, *z, *loss;
    OK(gradloom_tensor_set_requires_grad(x, true));
    OK(static_relu(x, &y));
    OK(layers_swiglu(y, &z));
    OK(gradloom_sum(z, gradloom_no_ints(), &loss));
    OK(gradloom_backward(loss));
    YIELDS(z, 0, 14.092753);
    OK(gradloom_tensor_grad(x, &z));
    YIELDS(z, 3, 17.452548, 0, 3.523188);

    OK(layers_route(x, 1, &y, &z, &loss));
    YIELDS(z, 3);
    REFUSED(layers_route(x, 5, &y, &z, &loss), "cannot choose 5 of 4 experts");
    REFUSED(layers_swiglu(NULL, &y), "`input` is missing");
    REFUSED(layers_swiglu(x, NULL), "null");
    layers_fake_quantize_options options = layers_fake_quantize_defaults();
    options.bits = 2;
    OK(layers_fake_quantize_with(x, floats(gradloom_no_ints(), GRADLOOM_FLOATS(2.5)), &options, &y));
    YIELDS(y, 0, 0, 2.5, 2.5);
    OK(static_assert_op(x, 10, gradloom_no_ints(), &y));
    YIELDS(y, 80);

    gradloom_ops *ops;
    gradloom_tensor_list results;
    gradloom_argument arguments[] = {
        gradloom_tensor_argument("logits", x),
        gradloom_value_argument("k", gradloom_int(2)),
    };
    CHECK(count == 2);
    REFUSED(gradloom_load_ops("none.toml", &ops), "none.toml");
    OK(gradloom_load_ops(words[1], &ops));
    REFUSED(gradloom_ops_call(ops, "rout", arguments, 2, &results), "unknown op `rout`");
    OK(gradloom_ops_call(ops, "route", arguments, 2, &results));
    gradloom_ops_free(ops);
    CHECK(results.length == 3);
    OK(gradloom_backward(results.data[2]));
    OK(gradloom_tensor_share(results.data[1], &y));
    gradloom_tensor_list_free(&results);
    YIELDS(y, 3, 2);
    return 0;
}

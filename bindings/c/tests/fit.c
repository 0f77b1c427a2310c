/* Fits a network with one hidden layer to a sine, by gradient descent. */

#include "check.h"

enum { SAMPLES = 32, HIDDEN = 16, STEPS = 300, PARAMETERS = 4 };

static gradloom_tensor *parameter(gradloom_ints shape, double scale) {
    gradloom_tensor *values, *factor;
    OK(gradloom_randn(shape, &values));
    OK(gradloom_tensor_from_number(gradloom_float(scale), &factor));
    OK(gradloom_mul_(values, factor));
    OK(gradloom_tensor_set_requires_grad(values, true));
    gradloom_tensor_free(factor);
    return values;
}

static gradloom_tensor *loss_of(gradloom_tensor *const *parameters, const gradloom_tensor *x,
                                const gradloom_tensor *y) {
    gradloom_tensor *hidden, *prediction, *loss;
    OK(gradloom_linear(x, parameters[0], parameters[1], &hidden));
    OK(gradloom_tanh_(hidden));
    OK(gradloom_linear(hidden, parameters[2], parameters[3], &prediction));
    OK(gradloom_mse_loss(prediction, y, &loss));
    gradloom_tensor_free(hidden);
    gradloom_tensor_free(prediction);
    return loss;
}

static void descend(gradloom_tensor *const *parameters, const gradloom_tensor *rate) {
    bool was_enabled = gradloom_set_grad_enabled(false);
    for (int i = 0; i < PARAMETERS; i++) {
        gradloom_tensor *grad, *step;
        OK(gradloom_tensor_grad(parameters[i], &grad));
        OK(gradloom_mul(grad, rate, &step));
        OK(gradloom_sub_(parameters[i], step));
        OK(gradloom_tensor_clear_grad(parameters[i]));
        gradloom_tensor_free(grad);
        gradloom_tensor_free(step);
    }
    gradloom_set_grad_enabled(was_enabled);
}

int main(int count, char **arguments) {
    if (count > 1) {
        OK(gradloom_set_default_device(arguments[1]));
    }
    float inputs[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        inputs[i] = -2.0f + 4.0f * (float)i / (SAMPLES - 1);
    }
    gradloom_tensor *x, *y, *rate;
    OK(gradloom_tensor_from_data(inputs, sizeof inputs, GRADLOOM_F32, GRADLOOM_INTS(SAMPLES, 1), NULL,
                                 &x));
    OK(gradloom_sin(x, &y));
    OK(gradloom_tensor_from_number(gradloom_float(0.05), &rate));

    gradloom_manual_seed(1);
    gradloom_tensor *parameters[PARAMETERS];
    parameters[0] = parameter(GRADLOOM_INTS(HIDDEN, 1), 1.0);
    parameters[1] = parameter(GRADLOOM_INTS(HIDDEN), 1.0);
    parameters[2] = parameter(GRADLOOM_INTS(1, HIDDEN), 0.1);
    parameters[3] = parameter(GRADLOOM_INTS(1), 0.1);

    double first = 0, last = 0;
    for (int step = 0; step < STEPS; step++) {
        gradloom_tensor *loss = loss_of(parameters, x, y);
        OK(gradloom_backward(loss));
        descend(parameters, rate);
        OK(gradloom_tensor_item(loss, step == 0 ? &first : &last));
        gradloom_tensor_free(loss);
    }
    printf("the loss went from %g to %g\n", first, last);
    CHECK(first > 0.1 && last < 0.005);

    for (int i = 0; i < PARAMETERS; i++) {
        gradloom_tensor_free(parameters[i]);
    }
    gradloom_tensor_free(x);
    gradloom_tensor_free(y);
    gradloom_tensor_free(rate);
    return 0;
}

/* Assertions for the C tests. Each failure prints its line and ends the program. */

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gradloom.h"

#define CHECK(condition)                                                                        \
    do {                                                                                        \
        if (!(condition)) {                                                                     \
            fprintf(stderr, "%s:%d: %s is false. The last error is: %s\n", __FILE__, __LINE__,  \
                    #condition, gradloom_last_error());                                         \
            exit(1);                                                                            \
        }                                                                                       \
    } while (0)

#define OK(call) CHECK((call) == GRADLOOM_OK)

#define FAILS(call, status, cause) CHECK((call) == (status) && strstr(gradloom_last_error(), cause))

#define REFUSED(call, cause) FAILS(call, GRADLOOM_ERROR_ARGUMENT, cause)

/* Checks a tensor's elements, and frees it. */
#define YIELDS(tensor, ...) CHECK(yields(tensor, GRADLOOM_FLOATS(__VA_ARGS__)))

static inline bool yields(gradloom_tensor *tensor, gradloom_floats wanted) {
    double elements[64];
    CHECK(wanted.length <= 64);
    OK(gradloom_tensor_read(tensor, GRADLOOM_F64, elements, wanted.length * sizeof(double)));
    gradloom_tensor_free(tensor);
    for (size_t i = 0; i < wanted.length; i++) {
        if (!(fabs(elements[i] - wanted.data[i]) <= 1e-5)) {
            fprintf(stderr, "element %zu is %g, not %g\n", i, elements[i], wanted.data[i]);
            return false;
        }
    }
    return true;
}

/* An f32 tensor on the default device. */
static inline gradloom_tensor *floats(gradloom_ints shape, gradloom_floats values) {
    float elements[64];
    gradloom_tensor *tensor;
    CHECK(values.length <= 64);
    for (size_t i = 0; i < values.length; i++) {
        elements[i] = (float)values.data[i];
    }
    OK(gradloom_tensor_from_data(elements, values.length * sizeof(float), GRADLOOM_F32, shape, NULL,
                                 &tensor));
    return tensor;
}

#endif

// The header is C++ too, and its functions link from there.

#include <vector>

#include "gradloom.h"

int main() {
    const std::vector<int64_t> shape{2, 3};
    gradloom_full_options options = gradloom_full_defaults();
    options.dtype = GRADLOOM_I32;
    gradloom_tensor *x = nullptr, *total = nullptr;
    double value = 0;
    bool failed = gradloom_full_with({shape.data(), shape.size()}, gradloom_int(7), &options, &x) ||
                  gradloom_sum(x, {}, &total) || gradloom_tensor_item(total, &value);
    gradloom_tensor_free(x);
    gradloom_tensor_free(total);
    return failed || value != 42;
}

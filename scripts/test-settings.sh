# What `scripts/test` and `scripts/test-rest` share: their environment, and which tests are whose.

# Mesa complains on every start if this is not set.
export XDG_RUNTIME_DIR="${XDG_RUNTIME_DIR:-${TMPDIR:-/tmp}}"
export GRADLOOM_REQUIRE_WGPU=1

# The test binaries of the quick command: the public API's, and the generator's two.
quick_binaries=(api generate faults)
# The parts of `tests/api` that it leaves to the other, because they are long or need Python.
long_api_tests=(stress::soak:: files::python::)

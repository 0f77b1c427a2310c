"""What the tests share."""

import os
from pathlib import Path

import pytest

import gradloom


@pytest.fixture(autouse=True)
def fresh_state():
    gradloom.set_default_device("cpu")
    gradloom.set_grad_enabled(True)
    gradloom.manual_seed(0)


@pytest.fixture(params=["cpu", "wgpu"])
def device(request):
    try:
        return gradloom.device(request.param)
    except gradloom.DeviceError as error:
        if os.environ.get("GRADLOOM_REQUIRE_WGPU"):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def layers():
    return gradloom.load_ops(Path(__file__).parents[3] / "examples/spec-ops/ops.toml")

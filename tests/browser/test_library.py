"""Runs the checks in `src`, each in a tab of its own."""

import pytest
from playwright.sync_api import Page

WITHOUT_WEBGPU = "delete Navigator.prototype.gpu"

# SwiftShader then gets the plans for a GPU: workgroup memory, barriers and fused attention.
AS_HARDWARE = (
    'Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { value: false })'
)

# No machine is sure to run out of memory, so the scope around a large buffer says that it has.
SHORT_OF_MEMORY = """
const { createBuffer, popErrorScope } = GPUDevice.prototype;
let isShort = false;
GPUDevice.prototype.createBuffer = function (descriptor) {
  isShort ||= descriptor.size > 1 << 20;
  return createBuffer.call(this, descriptor);
};
GPUDevice.prototype.popErrorScope = function () {
  const error = isShort ? new GPUOutOfMemoryError("") : null;
  isShort = false;
  return popErrorScope.call(this).then((own) => own ?? error);
};
"""

# A panic leaves the check's promise pending for ever, so an uncaught error ends the wait too.
RUN = """(call) => new Promise((resolve, reject) => {
  addEventListener("error", (event) => reject(event.error));
  addEventListener("unhandledrejection", (event) => reject(event.reason));
  setTimeout(() => reject(new Error("the check hangs")), 240000);
  check(...call).then(resolve, reject);
})"""


def check(page: Page, url: str, *call: str) -> None:
    page.goto(url)
    page.evaluate(RUN, list(call))


@pytest.mark.parametrize(
    "name",
    [
        "blocking_calls_name_their_async_forms",
        "reads_overlap_and_may_be_abandoned",
        "one_bad_index_among_many_is_found",
        "a_users_device_shares_buffers",
        "a_lost_device_says_what_to_do_and_can_be_replaced",
        "a_faulty_shader_fails_the_read",
        "a_tensor_past_the_address_space_is_refused",
    ],
)
def test_in_a_plain_browser(page: Page, checks_url: str, name: str) -> None:
    check(page, checks_url, name)


def test_without_webgpu(page: Page, checks_url: str) -> None:
    page.add_init_script(WITHOUT_WEBGPU)
    check(page, checks_url, "no_adapter_says_what_to_do")


def test_short_of_memory(page: Page, checks_url: str) -> None:
    page.add_init_script(SHORT_OF_MEMORY)
    check(page, checks_url, "running_out_of_memory_says_what_to_do")


@pytest.mark.parametrize(
    "name",
    [
        "labels",
        "small_types",
        "halves",
        "product",
        "convolution",
        "attention",
        "rows",
        "routines",
        "special_values",
    ],
)
@pytest.mark.parametrize("kind", ["software", "GPU"])
def test_webgpu_agrees_with_the_cpu(page: Page, checks_url: str, name: str, kind: str) -> None:
    if kind == "GPU":
        page.add_init_script(AS_HARDWARE)
    check(page, checks_url, "agrees_with_the_cpu", name, kind)


@pytest.mark.parametrize("best", ["cpu", "wgpu"])
def test_the_best_device_is_hardware(page: Page, checks_url: str, best: str) -> None:
    if best == "wgpu":
        page.add_init_script(AS_HARDWARE)
    check(page, checks_url, "the_best_device_is", best)


@pytest.mark.parametrize("device", ["cpu", "wgpu"])
def test_counts_past_32_bits(page: Page, checks_url: str, device: str) -> None:
    check(page, checks_url, "a_product_of_four_billion_terms", device)

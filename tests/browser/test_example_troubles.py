"""The page of `examples/web` names its device, and says what to do when something goes wrong."""

import pytest
from playwright.sync_api import Browser, Page
from visitor import (
    NO_GUESS,
    PLAIN_SEVEN,
    devices_named,
    draw,
    guess,
    open_tab,
    prepare_worker,
    wait_for,
)

# The device is lost as the first kernel of training is compiled.
LOSE_DEVICE = """
const { createComputePipelineAsync } = GPUDevice.prototype;
let isOpen = false;
const tell = postMessage;
self.postMessage = (message) => {
  isOpen ||= message.kind === "opened";
  tell(message);
};
GPUDevice.prototype.createComputePipelineAsync = function (descriptor) {
  if (isOpen) this.destroy();
  return createComputePipelineAsync.call(this, descriptor);
};
"""


def assert_advises(page: Page, advice: str) -> None:
    shown = page.inner_text("#notice")
    assert advice in shown
    assert not any(word in shown for word in ["adapter", "wgpu", "fetch", "worker", "device"])


def test_without_webgpu_it_names_the_cpu_and_says_why(phone: Page) -> None:
    assert devices_named(phone) == ("CPU", "CPU")
    assert_advises(phone, "no WebGPU, so the network trains on your CPU")
    assert "no WebGPU adapter was found" in str(phone.text_content("#cause"))


def test_the_menu_names_the_device_after_back(page: Page, example_url: str) -> None:
    page.goto(example_url)
    page.select_option("#wanted", "cpu")
    wait_for(page, "training", "trained")
    assert devices_named(page) == ("CPU", "CPU") and page.is_hidden("#notice")
    page.goto(f"{example_url}style.css")
    page.go_back()
    wait_for(page, "training", "trained")
    assert devices_named(page) == ("CPU", "CPU")


@pytest.mark.parametrize("file", ["pad.js", "module.js", "module_bg.wasm"])
def test_a_failed_download_can_be_tried_again(
    browser: Browser, example_url: str, file: str
) -> None:
    with open_tab(browser, expected_error="Failed to load resource") as page:
        page.route(f"**/{file}", lambda route: route.abort())
        page.goto(f"{example_url}?device=cpu")
        page.wait_for_selector("#notice")
        assert_advises(page, "Check your connection")
        page.unroute(f"**/{file}")
        page.click("#retry")
        wait_for(page, "training", "trained")
        assert page.is_hidden("#notice")


def test_after_a_lost_device_it_offers_the_cpu(page: Page, example_url: str) -> None:
    prepare_worker(page, LOSE_DEVICE)
    page.goto(example_url)
    wait_for(page, "failed")
    assert_advises(page, "Try again, or train on the CPU")
    draw(page, PLAIN_SEVEN)
    assert guess(page) == NO_GUESS
    page.click("#use-cpu")
    wait_for(page, "training", "trained")
    assert devices_named(page) == ("CPU", "CPU") and page.is_hidden("#notice")
    assert guess(page) != NO_GUESS

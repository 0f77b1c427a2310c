"""Headless Chromium, and the servers of its pages. `scripts/test-browser` runs this."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, sync_playwright
from visitor import WITHOUT_WEBGPU, open_tab, prepare_worker, wait_for

ROOT = Path(__file__).parents[2]
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")

# SwiftShader, the browser's own software adapter, makes the tests the same on every machine.
FLAGS = ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader", "--disable-quic"]


def find_chromium() -> str:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "there is no Chromium on the PATH: install it, or name it in CHROMIUM"
    return path


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    with open_tab(browser) as page:
        yield page


@pytest.fixture(scope="session")
def phone(browser: Browser, example_url: str) -> Iterator[Page]:
    """The example on a small touch screen with no WebGPU, trained once for all tests."""
    with open_tab(browser, is_phone=True) as page:
        prepare_worker(page, WITHOUT_WEBGPU)
        page.goto(example_url)
        wait_for(page, "trained")
        yield page


def serve(module: str, folder: str) -> Iterator[str]:
    wasm = TARGET / "wasm32-unknown-unknown" / "web" / f"{module}.wasm"
    command = [TARGET / "debug" / "gradloom-serve", wasm, ROOT / folder, Path("--port=0")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            line = server.stdout.readline()
            assert line.startswith("Open "), "the server did not start"
            yield line.split()[1]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def example_url() -> Iterator[str]:
    yield from serve("gradloom_web", "examples/web/page")


@pytest.fixture(scope="session")
def checks_url() -> Iterator[str]:
    yield from serve("gradloom_browser_tests", "tests/browser/page")


@pytest.fixture(scope="session")
def shader_folder() -> Path:
    return TARGET / "shaders"

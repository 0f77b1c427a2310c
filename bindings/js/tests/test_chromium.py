"""The installed packages in Chromium. `scripts/test-bindings javascript` runs this beside them."""

import functools
import http.server
import json
import threading
from pathlib import Path

import pytest
from conftest import FLAGS, find_chromium
from playwright.sync_api import sync_playwright

IMPORTS = {
    "gradloom": "./node_modules/gradloom/dist/index.js",
    "gradloom-layers": "./node_modules/gradloom-layers/index.js",
}


@pytest.mark.parametrize("device", ["cpu", "wgpu"])
def test_a_model_trains(device):
    Path("index.html").write_text(
        f'<script type="importmap">{json.dumps({"imports": IMPORTS})}</script>'
    )
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=Path.cwd())
    with (
        http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server,
        sync_playwright() as driver,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = driver.chromium.launch(executable_path=find_chromium(), args=FLAGS).new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        first, last, left = page.evaluate(
            "async (it) => (await import('./train.js')).train(it)", device
        )
        server.shutdown()
    assert last < first / 20 and left == 0

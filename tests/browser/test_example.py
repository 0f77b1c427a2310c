"""The page of `examples/web` trains, and reads drawings. All tests share one run on each device."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page
from visitor import (
    NO_GUESS,
    PLAIN_SEVEN,
    Stroke,
    devices_named,
    draw,
    guess,
    has_ink_at,
    open_tab,
    prepare_worker,
    wait_for,
)

# Counts the kernels that each call compiles, and holds those in the background until `finish`.
WATCH_COMPILING = """
const { createComputePipeline, createComputePipelineAsync } = GPUDevice.prototype;
self.compiled = { blocking: 0, background: 0 };
const mayFinish = new Promise((resolve) => (self.finish = resolve));
GPUDevice.prototype.createComputePipeline = function (descriptor) {
  compiled.blocking++;
  return createComputePipeline.call(this, descriptor);
};
GPUDevice.prototype.createComputePipelineAsync = function (descriptor) {
  if (compiled.background++ === 0) console.log("compiling");
  const pipeline = createComputePipelineAsync.call(this, descriptor);
  return mayFinish.then(() => pipeline);
};
"""

# Events made in the page spare a round trip for each of two thousand points.
READ_ALL = """async (pad, drawings) => {
  const [box, guess] = [pad.getBoundingClientRect(), document.getElementById("guess")];
  const send = (type, [x, y]) => {
    const place = { clientX: box.x + x * box.width, clientY: box.y + y * box.height };
    pad.dispatchEvent(new PointerEvent(type, { pointerId: 1, buttons: 1, ...place }));
  };
  const guesses = [];
  for (const strokes of drawings) {
    document.getElementById("clear").click();
    for (const stroke of strokes) {
      stroke.forEach((point, at) => send(at ? "pointermove" : "pointerdown", point));
      send("pointerup", stroke.at(-1));
    }
    while (guess.ariaBusy === "true") await new Promise((resolve) => setTimeout(resolve));
    guesses.push(guess.textContent);
  }
  return guesses;
}"""


@dataclass
class WebGpuRun:
    page: Page
    had_ink_while_compiling: bool
    guess_while_training: str


@pytest.fixture(scope="module")
def webgpu_run(browser: Browser, example_url: str) -> Iterator[WebGpuRun]:
    with open_tab(browser) as page:
        prepare_worker(page, WATCH_COMPILING)
        with page.expect_console_message(lambda message: message.text == "compiling"):
            page.goto(example_url)
        draw(page, PLAIN_SEVEN)
        page.evaluate("new Promise(requestAnimationFrame)")
        had_ink = has_ink_at(page, (0.5, 0.18)) and page.inner_text("#loss") == "–"
        page.workers[0].evaluate("finish()")
        page.wait_for_selector("body[data-state=training] .bar.best")
        early_guess = page.inner_text("#guess")
        # One wait for all of training can time out on a busy machine.
        for epoch in (3, 6):
            page.wait_for_function(f"parseInt(epoch.textContent) >= {epoch}", polling=500)
        wait_for(page, "trained")
        yield WebGpuRun(page, had_ink, early_guess)


@pytest.fixture(params=["WebGPU", "CPU"])
def device(request: pytest.FixtureRequest) -> str:
    return str(request.param)


@pytest.fixture
def trained(request: pytest.FixtureRequest, device: str) -> Page:
    fixture = request.getfixturevalue
    page: Page = fixture("phone") if device == "CPU" else fixture("webgpu_run").page
    return page


def test_it_trains(trained: Page, device: str) -> None:
    assert devices_named(trained) == (device, device)
    assert ("swiftshader" in trained.inner_text("#hardware").lower()) == (device == "WebGPU")
    assert float(trained.inner_text("#accuracy").rstrip("%")) > 90
    depths = trained.eval_on_selector("#chart .mean", "line => [...line.points].map(p => p.y)")
    assert len(depths) == 440 and depths[-1] > depths[0] + 0.25


def test_the_ink_follows_while_kernels_compile(webgpu_run: WebGpuRun) -> None:
    assert webgpu_run.had_ink_while_compiling
    # Chromium paints nothing during a blocking compilation. Only the tiny shader that writes a
    # submission's number has one.
    compiled = webgpu_run.page.workers[0].evaluate("compiled")
    assert compiled["blocking"] <= 1 and compiled["background"] > 10


def test_it_guesses_while_it_trains(webgpu_run: WebGpuRun) -> None:
    assert webgpu_run.guess_while_training != NO_GUESS


def test_it_reads_a_plain_seven_and_a_one_with_a_flag_and_a_base(trained: Page) -> None:
    one: list[Stroke] = [[(0.35, 0.3), (0.5, 0.15), (0.5, 0.85)], [(0.3, 0.85), (0.7, 0.85)]]
    for digit, strokes in {"7": [PLAIN_SEVEN], "1": one}.items():
        trained.click("#clear")
        for stroke in strokes:
            draw(trained, stroke)
        assert guess(trained) == digit


def held_out_drawings() -> dict[str, list[Stroke]]:
    def stroke(text: str) -> Stroke:
        pairs = (point.split(",") for point in text.split())
        return [(int(x) / 100, int(y) / 100) for x, y in pairs]

    lines = Path(__file__).with_name("drawings.txt").read_text().splitlines()
    entries = (line.split(": ") for line in lines if line[:1].isdigit())
    return {name: [stroke(text) for text in strokes.split("|")] for name, strokes in entries}


def test_it_reads_the_common_forms_of_every_digit(trained: Page) -> None:
    drawings = held_out_drawings()
    guesses: list[str] = trained.eval_on_selector("#pad", READ_ALL, list(drawings.values()))
    misread = {name: read for name, read in zip(drawings, guesses, strict=True) if read != name[0]}
    print(f"{len(drawings) - len(misread)} of {len(drawings)} are read right. Misread: {misread}")
    assert len(misread) <= 0.05 * len(drawings), misread
    assert all(count <= 3 for count in Counter(name[0] for name in misread).values()), misread

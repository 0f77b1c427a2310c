"""The page of `examples/web`, used as a visitor would use it."""

import math

from playwright.sync_api import Page, Route, expect

Stroke = list[tuple[float, float]]

RING: Stroke = [(0.5 + 0.2 * math.sin(t / 4), 0.5 - 0.33 * math.cos(t / 4)) for t in range(27)]
# The points of each digit, as fractions of the pad. The 7 is crossed, small and in a corner.
DIGITS: dict[int, Stroke] = {
    0: RING,
    7: [
        (0.1, 0.1),
        (0.32, 0.1),
        (0.25, 0.27),
        (0.13, 0.27),
        (0.34, 0.27),
        (0.25, 0.27),
        (0.18, 0.45),
    ],
    2: [(0.3, 0.3), (0.42, 0.17), (0.62, 0.2), (0.65, 0.4), (0.3, 0.82), (0.75, 0.82)],
}


def wait_until_trained(page: Page) -> None:
    page.wait_for_selector("body[data-state=trained], body[data-state=failed]")
    assert page.inner_text("#status") == "Trained", page.inner_text("#notice")
    assert float(page.inner_text("#accuracy").rstrip("%")) > 90


def draw(page: Page, stroke: Stroke) -> None:
    page.click("#clear")
    expect(page.locator("#guess")).to_have_text("–")
    box = page.locator("#pad").bounding_box()
    assert box
    points = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in stroke]
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    page.mouse.up()


def assert_reads_digits(page: Page) -> None:
    for digit, stroke in DIGITS.items():
        draw(page, stroke)
        expect(page.locator("#guess")).to_have_text(str(digit), timeout=60_000)


def test_it_trains_on_webgpu(page: Page, example_url: str) -> None:
    page.goto(example_url)
    page.wait_for_selector("body[data-state=training], body[data-state=failed]")
    assert page.inner_text("#device") == "WebGPU", page.inner_text("#notice")
    assert "swiftshader" in page.inner_text("#hardware").lower()

    # The page takes a drawing, and gets an answer, in the middle of training.
    draw(page, DIGITS[7])
    page.wait_for_selector("body[data-state=training] .bar.best")

    wait_until_trained(page)
    depths = page.eval_on_selector("#chart .mean", "line => [...line.points].map(p => p.y)")
    assert len(depths) == 220 and depths[-1] > depths[0] + 0.25
    assert_reads_digits(page)


def test_it_falls_back_to_the_cpu(page: Page, example_url: str) -> None:
    def without_webgpu(route: Route) -> None:
        response = route.fetch()
        route.fulfill(
            response=response, body=f"delete WorkerNavigator.prototype.gpu;\n{response.text()}"
        )

    page.route("**/worker.js", without_webgpu)
    page.goto(example_url)
    wait_until_trained(page)
    assert page.inner_text("#device") == "CPU"
    assert "no WebGPU adapter was found" in page.inner_text("#notice")
    assert_reads_digits(page)


def test_the_cpu_can_be_chosen(page: Page, example_url: str) -> None:
    page.goto(example_url)
    page.select_option("#wanted", "cpu")
    wait_until_trained(page)
    assert (page.inner_text("#device"), page.inner_text("#notice")) == ("CPU", "")

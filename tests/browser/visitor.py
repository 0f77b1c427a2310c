"""What a visitor does on the page of `examples/web`, and what they see there."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, Route

# Points are fractions of the pad.
Point = tuple[float, float]
Stroke = Sequence[Point]

PLAIN_SEVEN: Stroke = [(0.25, 0.18), (0.75, 0.18), (0.42, 0.85)]
NO_GUESS = "–"
WITHOUT_WEBGPU = "delete WorkerNavigator.prototype.gpu;"

INK_AT = """(pad, [x, y]) =>
  pad.getContext("2d").getImageData(x * pad.width, y * pad.height, 1, 1).data[3] > 0"""
PIXELS = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((_, at) => at % 4 === 3);
}"""


@contextmanager
def open_tab(
    browser: Browser, is_phone: bool = False, expected_error: str | None = None
) -> Iterator[Page]:
    """A fresh tab, in which nothing may throw uncaught or log an error but the expected one."""
    width, height = (360, 740) if is_phone else (1150, 720)
    page = browser.new_page(
        viewport={"width": width, "height": height}, has_touch=is_phone, is_mobile=is_phone
    )
    page.set_default_timeout(240_000)
    errors: list[str] = []
    page.on("console", lambda m: errors.append(m.text) if m.type == "error" else None)
    page.on("pageerror", lambda error: errors.append(error.message))
    try:
        yield page
    finally:
        page.close()
    complaints = [e for e in errors if not (expected_error and expected_error in e)]
    assert not complaints, "\n".join(complaints)


def prepare_worker(page: Page, script: str) -> None:
    """Runs a script at the start of each worker."""

    def prepend(route: Route) -> None:
        response = route.fetch()
        route.fulfill(response=response, body=f"{{ {script} }}\n{response.text()}")

    page.route("**/worker.js", prepend)


def wait_for(page: Page, *states: str) -> None:
    page.wait_for_selector(", ".join(f"body[data-state={s}]" for s in (*states, "failed")))
    assert page.get_attribute("body", "data-state") in states, page.text_content("#notice")


def on_screen(page: Page, stroke: Stroke) -> list[Point]:
    page.locator("#pad").scroll_into_view_if_needed()
    box = page.locator("#pad").bounding_box()
    assert box
    return [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in stroke]


def draw(page: Page, stroke: Stroke, with_right_button: bool = False) -> None:
    first, *rest = on_screen(page, stroke)
    page.mouse.move(*first)
    page.mouse.down(button="right" if with_right_button else "left")
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up(button="right" if with_right_button else "left")


def guess(page: Page) -> str:
    page.wait_for_selector("#guess:not([aria-busy=true])")
    return page.inner_text("#guess")


def has_ink_at(page: Page, point: Point) -> bool:
    return bool(page.eval_on_selector("#pad", INK_AT, list(point)))


def is_blank(page: Page) -> bool:
    """Whether the pad has no ink, the network sees none, and there is no guess."""
    has_ink = f"(canvases) => canvases.some((canvas) => ({PIXELS})(canvas).some(Boolean))"
    return not page.eval_on_selector_all("canvas", has_ink) and guess(page) == NO_GUESS


def what_it_sees(page: Page) -> list[int]:
    return list(page.eval_on_selector("#seen", f"(canvas) => [...({PIXELS})(canvas)]"))


def devices_named(page: Page) -> tuple[str, str]:
    """The device in the menu, and the one in use."""
    return page.inner_text("#wanted option:checked"), page.inner_text("#device")

"""The pad and the controls of `examples/web`, with a mouse, fingers and a small screen."""

import time

import pytest
from playwright.sync_api import Page
from visitor import (
    NO_GUESS,
    PLAIN_SEVEN,
    Point,
    draw,
    guess,
    has_ink_at,
    is_blank,
    on_screen,
    what_it_sees,
)

# The controls that a finger cannot hit, what spills out of its box, and labels that run together.
LAYOUT_FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetParent);
  const box = (element) => element.getBoundingClientRect();
  const text = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const areNear = (a, b) =>
    a.left < b.right + 8 && b.left < a.right + 8 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const labels = all("h2, dt, dd, .caption > span, .verdict .caption, .bar span");
  const faults = {
    small: all("button, select, summary").filter((e) => Math.min(box(e).width, box(e).height) < 44),
    overfull: all("button, section, .heading, .notice, .chip").filter(
      (e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 1,
    ),
    offscreen: all("body *").filter((e) => box(e).right > box(document.body).right),
    crowded: labels.filter((a) => labels.some((b) => a !== b && areNear(text(a), text(b)))),
  };
  const describe = ([fault, list]) => list.map((e) => `${fault}: ${e.innerText}`);
  return Object.entries(faults).flatMap(describe);
}"""


class Fingers:
    """Touches that go through Chromium's own recognition of gestures."""

    def __init__(self, page: Page) -> None:
        self.session = page.context.new_cdp_session(page)
        self.clock = time.time()

    def send(self, kind: str, *points: Point) -> None:
        # The events bear their own times, so a flick is as quick on a busy machine.
        self.clock += 0.008
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": self.clock}
        self.session.send("Input.dispatchTouchEvent", event)


@pytest.fixture
def page(phone: Page) -> Page:
    phone.click("#clear")
    return phone


def test_clear_takes_a_tap_just_after_a_flick(page: Page) -> None:
    first, *rest = on_screen(page, [(0.5, 0.1 + 0.1 * step) for step in range(9)])
    button = page.locator("#clear").bounding_box()
    assert button and button["y"] > 0
    fingers = Fingers(page)
    fingers.send("Start", first)
    for point in rest:
        fingers.send("Move", point)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert has_ink_at(page, (0.5, 0.5))
    fingers.send("End")
    fingers.send("Start", (button["x"] + 20, button["y"] + 20))
    fingers.send("End")
    page.wait_for_selector("#hint", timeout=20_000)
    assert is_blank(page)


@pytest.mark.parametrize("rests_first", [True, False])
def test_a_resting_finger_leaves_no_ink(page: Page, rests_first: bool) -> None:
    line = on_screen(page, [(0.3, 0.2 + 0.1 * step) for step in range(7)])
    [(x, y)] = on_screen(page, [(0.8, 0.5)])
    fingers = Fingers(page)
    fingers.send("Start", (x, y) if rests_first else line[0])
    for step, point in enumerate(line):
        resting = (x + step % 2 * 3, y)
        pair = (resting, point) if rests_first else (point, resting)
        fingers.send("Move" if step else "Start", *pair)
    fingers.send("End")
    assert guess(page) == "1"
    assert [has_ink_at(page, (across, 0.5)) for across in (0.3, 0.55, 0.8)] == [True, False, False]


def test_a_click_and_the_right_button_give_no_ink_and_no_guess(page: Page) -> None:
    draw(page, [(0.9, 0.9)])
    draw(page, [(0.1, 0.9), (0.1, 0.5), (0.3, 0.9)], with_right_button=True)
    assert is_blank(page)
    draw(page, PLAIN_SEVEN)
    assert guess(page) == "7"


def test_what_runs_off_the_pad_is_not_read(page: Page) -> None:
    draw(page, [(0.5, 0.2), (0.5, 1.2), (0.1, 1.2), (0.8, 1.2), (0.8, 0.7)])
    seen = what_it_sees(page)
    assert guess(page) != NO_GUESS and not has_ink_at(page, (0.65, 0.99))
    page.click("#clear")
    draw(page, [(0.5, 0.2), (0.5, 1.0)])
    draw(page, [(0.8, 0.7), (0.8, 1.0)])
    assert what_it_sees(page) == pytest.approx(seen, abs=2)


@pytest.mark.parametrize("width", [320, 480, 840, 360])
def test_the_controls_fit(page: Page, width: int) -> None:
    page.set_viewport_size({"width": width, "height": 740})
    draw(page, PLAIN_SEVEN)
    assert guess(page) == "7"
    assert page.evaluate(LAYOUT_FAULTS) == []
    pad = page.locator("#pad").bounding_box()
    assert pad and pad["width"] >= 180

"""Chromium compiles the shaders that the wgpu backend's tests have written out.

Unlike naga, it checks that barriers are in uniform control flow.
"""

import re
from pathlib import Path

from playwright.sync_api import Page

# Every shader is checked. A pipeline takes far longer, so only this many of each kind get one.
LINKED = 2


def read(path: Path) -> str:
    """A shader as a wasm build writes it. A native one leaves out the line that naga rejects."""
    code = path.read_text(encoding="utf-8")
    return f"enable subgroups; {code}" if re.search(r"subgroup[A-Z_]", code) else code


def test_every_kind_of_shader_compiles(page: Page, checks_url: str, shader_folder: Path) -> None:
    kinds = sorted(shader_folder.iterdir())
    assert {"pointwise", "sweeps", "scatters", "split-k", "attention"} <= {k.name for k in kinds}
    page.goto(checks_url)
    faults: list[str] = []
    for kind in kinds:
        shaders = [
            {"name": str(path), "code": read(path), "link": number < LINKED}
            for number, path in enumerate(sorted(kind.iterdir()))
        ]
        faults += page.evaluate("shaders => compile(shaders)", shaders)
    assert not faults, f"{len(faults)} shaders fail:\n" + "\n".join(faults[:10])


def test_a_barrier_that_some_invocations_skip_is_caught(page: Page, checks_url: str) -> None:
    code = """@compute @workgroup_size(2)
    fn main(@builtin(local_invocation_index) local: u32) {
        if local == 0 { workgroupBarrier(); }
    }"""
    page.goto(checks_url)
    (fault,) = page.evaluate("code => compile([{ name: 'skipping', code }])", code)
    assert "uniform control flow" in fault

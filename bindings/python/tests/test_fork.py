"""Children that `multiprocessing` forks, from a new interpreter that has no seed and no GPU."""

import multiprocessing
import subprocess
import sys

import pytest

PROGRAM = """
import multiprocessing

import gradloom

x = gradloom.rand(256, 256)
expected = (x @ x).sum().item()


def work(answers):
    answers.put(((x @ x).sum().item(), gradloom.rand(4).tolist()))


context = multiprocessing.get_context("fork")
answers = context.Queue()
for _ in range(2):
    context.Process(target=work, args=(answers,), daemon=True).start()
sums, draws = zip(answers.get(timeout=60), answers.get(timeout=60))
assert sums == (expected, expected)
assert draws[0] != draws[1] and gradloom.rand(4).tolist() not in draws
"""


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork here")
def test_forked_children_compute_and_draw_numbers_of_their_own(monkeypatch):
    monkeypatch.setenv("GRADLOOM_DEVICE", "cpu")
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)

"""Whole training loops, as a user writes them."""

import numpy as np

import gradloom


def test_a_classifier_learns_xor(device):
    points = np.random.default_rng(0).uniform(-1, 1, (128, 2))
    x = gradloom.tensor(points, dtype=gradloom.float32, device=device)
    y = ((x[:, 0] > 0) ^ (x[:, 1] > 0)).long()
    shapes = [(16, 2), (16,), (2, 16), (2,)]
    parameters = [gradloom.randn(shape, device=device, requires_grad=True) for shape in shapes]
    w1, b1, w2, b2 = parameters

    def model(x):
        return gradloom.linear((x @ w1.T + b1).relu(), w2, b2)

    losses = []
    for _ in range(300):
        loss = gradloom.cross_entropy(model(x), y)
        loss.backward()
        with gradloom.no_grad():
            for parameter in parameters:
                parameter -= 0.3 * parameter.grad
                parameter.grad = None
        losses.append(loss.item())
    assert losses[0] > 0.6 and losses[-1] < 0.15
    assert (model(x).argmax(dim=1) == y).float().mean() > 0.95


def test_updates_through_data_match_numpy():
    x = np.linspace(-1, 1, 12).reshape(6, 2)
    y = x @ [2.0, -3.0]
    weight, expected = gradloom.zeros(2, dtype=gradloom.float64, requires_grad=True), np.zeros(2)
    for _ in range(20):
        ((x @ weight - y) ** 2).mean().backward()
        weight.data -= 0.1 * weight.grad
        weight.grad.zero_()
        expected -= 0.1 * 2 * x.T @ (x @ expected - y) / len(y)
    np.testing.assert_allclose(weight.numpy(), expected, rtol=1e-12)

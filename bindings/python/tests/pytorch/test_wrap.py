"""gradloom's functions inside PyTorch. `scripts/test-bindings pytorch` runs this folder."""

import pytest
import torch
import torch.nn.functional as F

import gradloom
from gradloom.torch import wrap


def leaves(*shapes, dtype=torch.float64):
    torch.manual_seed(0)
    return [torch.randn(shape, dtype=dtype, requires_grad=True) for shape in shapes]


def rotary(x, cos, sin, positions=None):
    rows = slice(x.size(-2)) if positions is None else positions
    a, b = x.chunk(2, -1)
    return torch.cat([a * cos[rows] - b * sin[rows], b * cos[rows] + a * sin[rows]], -1)


def focal_loss(logits, targets, alpha=0.25, gamma=2.0, reduction="mean"):
    hit = logits.sigmoid() * targets + (-logits).sigmoid() * (1 - targets)
    loss = (
        F.binary_cross_entropy_with_logits(logits, targets, reduction="none") * (1 - hit) ** gamma
    )
    loss = loss * (alpha * targets + (1 - alpha) * (1 - targets))
    return loss if reduction == "none" else getattr(loss, reduction)()


def z_cross_entropy(logits, targets, z):
    return F.cross_entropy(logits, targets) + z * logits.logsumexp(-1)[targets >= 0].square().mean()


def fake_quantize(x, step, bits):
    top = 2 ** (bits - 1) - 1
    scaled = step / (x.numel() * top) ** 0.5
    step = (step - scaled).detach() + scaled
    steps = (x / step).clamp(-top - 1, top)
    return ((steps.round() - steps).detach() + steps) * step


def route(logits, k):
    chances = logits.softmax(-1)
    top, indices = chances.topk(k)
    shares = indices.flatten().bincount(minlength=4).double() / indices.numel()
    return top / top.sum(-1, keepdim=True), indices, 4 * (shares * chances.mean(0)).sum()


ROWS, LABELS = torch.tensor([4, 0, 2]), torch.tensor([1, -100, 3])
SHARES, STEP = torch.tensor([0.0, 1.0, 0.3]).double(), torch.tensor(0.3).double().requires_grad_()
CASES = [
    ("snake", lambda x, a: x + (a * x).sin() ** 2 / (a + 1e-9), leaves((2, 3), (3,)), {}),
    ("swiglu", lambda x: F.silu(x[:, :2]) * x[:, 2:], leaves((3, 4)), {}),
    ("add_rms_norm", lambda x, r, w: (F.rms_norm(x + r, [4], w, 1e-6), x + r),
     leaves((3, 4), (3, 4), (4,)), {}),
    ("rotary", rotary, leaves((2, 3, 4), (5, 2), (5, 2)), {}),
    ("rotary", rotary, leaves((2, 3, 4), (5, 2), (5, 2)), {"positions": ROWS}),
    ("focal_loss", focal_loss, [*leaves((3,)), SHARES], {}),
    ("focal_loss", focal_loss, [*leaves((3,)), SHARES], {"gamma": 1.5, "reduction": "none"}),
    ("z_cross_entropy", z_cross_entropy, [*leaves((3, 4)), LABELS], {"z": 0.1}),
    ("fake_quantize", fake_quantize, [*leaves((5, 4)), STEP], {"bits": 3}),
    ("route", route, leaves((5, 4)), {"k": 2}),
]  # fmt: skip


def with_gradients(function, args, kwargs):
    results = function(*args, **kwargs)
    results = list(results) if isinstance(results, tuple) else [results]
    loss = sum(result.sin().sum() for result in results)
    return results + list(torch.autograd.grad(loss, [it for it in args if it.requires_grad]))


@pytest.mark.parametrize(("name", "reference", "args", "kwargs"), CASES)
def test_the_example_ops_give_pytorchs_results(layers, name, reference, args, kwargs):
    got = with_gradients(wrap(getattr(layers, name)), args, kwargs)
    torch.testing.assert_close(got, with_gradients(reference, args, kwargs))


def test_pytorchs_own_checks_pass(layers):
    def plain(x, others: list[gradloom.Tensor], dim=0, scale=2.0):
        return gradloom.cat([x, *others], dim).tanh() * scale, x

    x, y, alpha = leaves((3, 4), (3, 4), (4,))
    for function, args, kwargs in [
        (layers.snake, (x, alpha), {}),
        (layers.route, (x,), {"k": 2}),
        (plain, (x, [y]), {"dim": 1}),
    ]:
        torch.library.opcheck(wrap(function), args, kwargs)
    snake = wrap(layers.snake)
    assert torch.autograd.gradcheck(snake, (x, alpha)) and torch.autograd.gradgradcheck(
        snake, (x, alpha)
    )
    assert torch.autograd.gradcheck(lambda x: snake(x.T, 0.5), x)


def test_it_is_one_node_of_a_compiled_graph(layers):
    snake, route = wrap(layers.snake), wrap(layers.route)

    def model(x, alpha):
        routed = route(snake(x * 2, alpha), 2)
        return routed.weights * routed.loss

    compiled = torch.compile(model, fullgraph=True, backend="aot_eager")
    for rows in 3, 5:
        args = leaves((rows, 4), (4,), dtype=torch.float32)
        torch.testing.assert_close(
            with_gradients(compiled, args, {}), with_gradients(model, args, {})
        )


def test_backward_draws_the_numbers_that_forward_did():
    dropout, x = wrap(lambda x: gradloom.dropout(x, 0.5)), torch.ones(64, requires_grad=True)
    gradloom.manual_seed(0)
    first, second = dropout(x), dropout(x)
    first.sum().backward()
    assert torch.equal(x.grad, first) and not torch.equal(first, second)


def test_pytorch_can_write_to_nothing_that_gradloom_holds():
    held = gradloom.ones(4) * 3
    pending = held + 1
    torch.from_dlpack(held).zero_()
    first, second = wrap(lambda x: (held, held))(torch.ones(1))
    first.zero_()
    assert pending.tolist() == [4] * 4 and held.tolist() == second.tolist() == [3] * 4

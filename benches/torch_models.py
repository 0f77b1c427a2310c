"""Seven workloads of other kinds, with odd sizes, in PyTorch. This file is their definition."""

import itertools
from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor

from torch_source import Layer, Loss, Source


def conv_norm(
    s: Source, inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1
) -> Layer:
    """A convolution without bias, and batch norm in training mode."""
    fan_in = inputs // groups * size * size
    w = s.param(outputs, inputs // groups, size, size, scale=fan_in**-0.5)
    gain, bias = s.param(outputs, shift=1.0), s.param(outputs)
    mean, var = torch.zeros(outputs, device=s.device), torch.ones(outputs, device=s.device)

    def forward(x: Tensor) -> Tensor:
        h = F.conv2d(x, w, None, stride, size // 2, 1, groups)
        return F.batch_norm(h, mean, var, gain, bias, training=True)

    return forward


def resnet(s: Source) -> Loss:
    """ResNet-18."""
    x, y = s.data(7 * s.scale, 3, 97, 97), s.labels(7 * s.scale, classes=37)

    def block(inputs: int, outputs: int) -> Layer:
        stride = outputs // inputs
        first, second = conv_norm(s, inputs, outputs, 3, stride), conv_norm(s, outputs, outputs, 3)
        skip = conv_norm(s, inputs, outputs, 1, stride) if stride > 1 else lambda x: x
        return lambda x: F.relu(second(F.relu(first(x))) + skip(x))

    stem = conv_norm(s, 3, 64, 7, 2)
    blocks = [
        block(*pair) for pair in itertools.pairwise([64, 64, 64, 128, 128, 256, 256, 512, 512])
    ]
    head = s.linear(512, 37)

    def loss() -> Tensor:
        h = F.max_pool2d(F.relu(stem(x)), 3, 2, 1)
        for forward in blocks:
            h = forward(h)
        return F.cross_entropy(head(h.mean((2, 3))), y, label_smoothing=0.1)

    return loss


def depthwise(s: Source) -> Loss:
    """Inverted residual blocks, as in MobileNetV2."""
    x, y = s.data(11 * s.scale, 3, 45, 45), s.labels(11 * s.scale, classes=13)

    def block(inputs: int, outputs: int, size: int, stride: int) -> Layer:
        wide = 4 * inputs
        up, mix = conv_norm(s, inputs, wide, 1), conv_norm(s, wide, wide, size, stride, wide)
        down = conv_norm(s, wide, outputs, 1)

        def forward(x: Tensor) -> Tensor:
            h = down(F.relu6(mix(F.relu6(up(x)))))
            return x + h if inputs == outputs else h

        return forward

    stem = conv_norm(s, 3, 18, 3)
    blocks = [
        block(*sizes)
        for sizes in [
            (18, 18, 3, 1),
            (18, 30, 3, 2),
            (30, 30, 5, 1),
            (30, 54, 3, 2),
            (54, 54, 3, 1),
        ]
    ]
    head = s.linear(54, 13)

    def loss() -> Tensor:
        h = F.relu6(stem(x))
        for forward in blocks:
            h = forward(h)
        return F.cross_entropy(head(h.mean((2, 3))), y)

    return loss


def lstm(s: Source) -> Loss:
    """PyTorch runs this as the one fused op of `nn.LSTM`, and gradloom step by step."""
    steps, batch, inputs, width, classes = 35, 19 * s.scale, 67, 150, 41
    x, y = s.data(steps, batch, inputs), s.labels(steps * batch, classes=classes)
    weights = [s.param(4 * width, size, scale=width**-0.5) for size in (inputs, width)]
    weights += [s.param(4 * width), s.param(4 * width)]
    head, start = s.linear(width, classes), torch.zeros(1, batch, width, device=s.device)

    def loss() -> Tensor:
        h = torch.lstm(x, (start, start), weights, True, 1, 0.0, True, False, False)[0]
        return F.cross_entropy(head(h).flatten(0, 1), y)

    return loss


WIDTH, HEADS, SHARED_HEADS, HIDDEN, VOCABULARY = 192, 6, 2, 511, 301
HEAD = WIDTH // HEADS
Cache = Callable[[int, Tensor, Tensor], tuple[Tensor, Tensor]]


class Llama:
    """Two blocks with RMS norm, rotary embedding, grouped attention and SwiGLU."""

    def __init__(self, s: Source, positions: int) -> None:
        def matrix(inputs: int, outputs: int) -> Tensor:
            return s.param(outputs, inputs, scale=inputs**-0.5)

        shared = SHARED_HEADS * HEAD
        sizes = [(WIDTH, WIDTH), (WIDTH, shared), (WIDTH, shared), (WIDTH, WIDTH)]
        sizes += [(WIDTH, HIDDEN), (WIDTH, HIDDEN), (HIDDEN, WIDTH)]
        self.embedding = s.param(VOCABULARY, WIDTH, scale=1.0)
        self.blocks = [
            [
                s.param(WIDTH, shift=1.0),
                s.param(WIDTH, shift=1.0),
                *(matrix(*size) for size in sizes),
            ]
            for _ in range(2)
        ]
        self.norm, self.head = s.param(WIDTH, shift=1.0), matrix(WIDTH, VOCABULARY)
        angles = torch.arange(positions)[:, None] * 10000.0 ** (-torch.arange(0, HEAD, 2) / HEAD)
        self.cos, self.sin = (f(angles).repeat(1, 2).to(s.device) for f in (torch.cos, torch.sin))

    def __call__(self, tokens: Tensor, start: int = 0, cache: Cache | None = None) -> Tensor:
        cos, sin = (table[start : start + tokens.size(1)] for table in (self.cos, self.sin))

        def rotate(x: Tensor) -> Tensor:
            first, second = x.chunk(2, -1)
            return x * cos + torch.cat((-second, first), -1) * sin

        x = F.embedding(tokens, self.embedding)
        for number, (n1, n2, wq, wk, wv, out, gate, up, down) in enumerate(self.blocks):
            h = F.rms_norm(x, (WIDTH,), n1)
            q, k, v = (
                F.linear(h, w).unflatten(-1, (-1, HEAD)).transpose(1, 2) for w in (wq, wk, wv)
            )
            k, v = cache(number, rotate(k), v) if cache else (rotate(k), v)
            h = F.scaled_dot_product_attention(
                rotate(q), k, v, is_causal=not cache, enable_gqa=True
            )
            x = x + F.linear(h.transpose(1, 2).flatten(2), out)
            h = F.rms_norm(x, (WIDTH,), n2)
            x = x + F.linear(F.silu(F.linear(h, gate)) * F.linear(h, up), down)
        return F.linear(F.rms_norm(x, (WIDTH,), self.norm), self.head)


def llama(s: Source) -> Loss:
    tokens = s.labels(5 * s.scale, 131, classes=VOCABULARY)
    y = s.labels(5 * s.scale * 131, classes=VOCABULARY)
    model = Llama(s, 131)
    return lambda: F.cross_entropy(model(tokens).flatten(0, 1), y)


def varlen(s: Source) -> Loss:
    """The same model on 211 lengths from 20 to 230, a new one at each step."""
    tokens, y = (s.labels(3 * s.scale, 230, classes=VOCABULARY) for _ in range(2))
    model, steps = Llama(s, 230), itertools.count(1)

    def loss() -> Tensor:
        length = 20 + next(steps) * 81 % 211
        return F.cross_entropy(model(tokens[:, :length]).flatten(0, 1), y[:, :length].flatten())

    return loss


def decode(s: Source) -> Loss:
    """The same model gives 151 tokens one by one, with a key-value cache. Each token is read."""
    count = 151
    model = Llama(s, count)
    stores = [torch.zeros(2, 1, SHARED_HEADS, count, HEAD, device=s.device) for _ in model.blocks]

    @torch.no_grad()
    def generate() -> Tensor:
        token, total = 1, 0
        for position in range(count):

            def cache(
                block: int, k: Tensor, v: Tensor, at: int = position
            ) -> tuple[Tensor, Tensor]:
                keys, values = stores[block]
                keys[:, :, at : at + 1], values[:, :, at : at + 1] = k, v
                return keys[:, :, : at + 1], values[:, :, : at + 1]

            token = int(model(torch.tensor([[token]], device=s.device), position, cache).argmax())
            total += token
        return torch.tensor(total / count)

    return generate


def policy(s: Source) -> Loss:
    """200 calls of a small network, each on host data that follows from the last action."""
    observations = s.data(97, 17).cpu().numpy()
    first, second, head = s.linear(17, 65), s.linear(65, 65), s.linear(65, 7)

    @torch.no_grad()
    def act() -> Tensor:
        total = 0
        for call in range(200):
            x = torch.from_numpy(observations[(call + total) % 97]).to(s.device)
            total += int(head(torch.tanh(second(torch.tanh(first(x * 4))))).argmax())
        return torch.tensor(total / 200)

    return act

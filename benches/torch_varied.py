"""Common kinds of model, in PyTorch."""

import torch
import torch.nn.functional as F
from torch import Tensor

from torch_models import conv_norm
from torch_source import Layer, Loss, Source


def split_heads(x: Tensor, heads: int) -> Tensor:
    return x.unflatten(-1, (heads, -1)).transpose(1, 2)


def join_heads(x: Tensor) -> Tensor:
    return x.transpose(1, 2).flatten(2)


def block(s: Source, width: int, heads: int) -> Layer:
    first, project = s.norm(width), s.affine(width, 3 * width)
    out, second = s.affine(width, width), s.norm(width)
    up, down = s.affine(width, 4 * width), s.affine(4 * width, width)

    def forward(x: Tensor) -> Tensor:
        q, k, v = (split_heads(part, heads) for part in project(first(x)).chunk(3, -1))
        x = x + out(join_heads(F.scaled_dot_product_attention(q, k, v)))
        return x + down(F.gelu(up(second(x))))

    return forward


def vit(s: Source) -> Loss:
    batch, width, classes = 16 * s.scale, 192, 100
    x, y = s.data(batch, 3, 64, 64), s.labels(batch, classes=classes)
    patch = s.conv(3, width, 8, 8, stride=8)
    token, position = s.param(1, 1, width), s.param(1, 65, width)
    blocks = [block(s, width, 3) for _ in range(4)]
    norm, head = s.norm(width), s.affine(width, classes)

    def loss() -> Tensor:
        h = torch.cat([token.expand(batch, 1, width), patch(x).flatten(2).transpose(1, 2)], 1)
        h = h + position
        for forward in blocks:
            h = forward(h)
        return F.cross_entropy(head(norm(h)[:, 0]), y)

    return loss


def bert(s: Source) -> Loss:
    batch, length, width, heads, vocabulary, tags = 8 * s.scale, 128, 256, 4, 4000, 9
    tokens, y = s.labels(batch, length, classes=vocabulary), s.labels(batch * length, classes=tags)
    lengths = s.labels(batch, 1, 1, 1, classes=48) + 80
    embedding, position = (s.param(rows, width, scale=0.5) for rows in (vocabulary, length))
    blocks = [
        (
            *(s.affine(width, width) for _ in range(4)),
            *(s.norm(width), s.affine(width, 4 * width), s.affine(4 * width, width), s.norm(width)),
        )
        for _ in range(3)
    ]
    head = s.affine(width, tags)

    def loss() -> Tensor:
        mask = torch.arange(length, device=s.device) < lengths
        x = F.dropout(F.embedding(tokens, embedding) + position, 0.1)
        for query, key, value, out, first, up, down, second in blocks:
            q, k, v = (split_heads(project(x), heads) for project in (query, key, value))
            h = out(join_heads(F.scaled_dot_product_attention(q, k, v, mask, 0.1)))
            x = first(x + F.dropout(h, 0.1))
            x = second(x + F.dropout(down(F.gelu(up(x))), 0.1))
        return F.cross_entropy(head(x).flatten(0, 1), y)

    return loss


def words(s: Source) -> Loss:
    batch, length, width, vocabulary = 8 * s.scale, 96, 128, 16_000
    tokens = s.labels(batch, length, classes=vocabulary)
    y = s.labels(batch * length, classes=vocabulary)
    embedding = s.param(vocabulary, width)
    forward, norm = block(s, width, 4), s.norm(width)

    def loss() -> Tensor:
        h = norm(forward(F.embedding(tokens, embedding)))
        return F.cross_entropy(F.linear(h, embedding).flatten(0, 1), y)

    return loss


def wide(s: Source) -> Loss:
    batch, width, classes = 512 * s.scale, 1536, 10
    x, y = s.data(batch, width), s.labels(batch, classes=classes)
    layers, head = [s.affine(width, width) for _ in range(4)], s.affine(width, classes)

    def loss() -> Tensor:
        h = x
        for layer in layers:
            h = F.relu(layer(h))
        return F.cross_entropy(head(h), y)

    return loss


def bottleneck(s: Source) -> Loss:
    x, y = s.data(8 * s.scale, 3, 112, 112), s.labels(8 * s.scale, classes=20)
    stem = conv_norm(s, 3, 64, 7, 2)

    def residual(inputs: int, narrow: int, stride: int) -> Layer:
        down, mix = conv_norm(s, inputs, narrow, 1, 1), conv_norm(s, narrow, narrow, 3, stride)
        up = conv_norm(s, narrow, 4 * narrow, 1, 1)
        skip = conv_norm(s, inputs, 4 * narrow, 1, stride) if inputs != 4 * narrow else None
        return lambda x: F.relu(up(F.relu(mix(F.relu(down(x))))) + (skip(x) if skip else x))

    sizes = [(64, 64, 1), (256, 64, 1), (256, 128, 2), (512, 128, 1), (512, 256, 2), (1024, 256, 1)]
    blocks, head = [residual(*size) for size in sizes], s.affine(1024, 20)

    def loss() -> Tensor:
        h = F.max_pool2d(F.relu(stem(x)), 3, 2, 1)
        for forward in blocks:
            h = forward(h)
        return F.cross_entropy(head(h.mean((2, 3))), y, label_smoothing=0.1)

    return loss


def unet(s: Source) -> Loss:
    x, y = s.data(4 * s.scale, 3, 64, 64), s.labels(4 * s.scale, 64, 64, classes=5)

    def pair(inputs: int, outputs: int) -> Layer:
        first, second = conv_norm(s, inputs, outputs, 3, 1), conv_norm(s, outputs, outputs, 3, 1)
        return lambda x: F.relu(second(F.relu(first(x))))

    def up(outputs: int) -> Layer:
        w, b = s.param(2 * outputs, outputs, 2, 2, scale=(8 * outputs) ** -0.5), s.param(outputs)
        return lambda x: F.conv_transpose2d(x, w, b, stride=2)

    pairs = [pair(*widths) for widths in [(3, 32), (32, 64), (64, 128), (128, 64), (64, 32)]]
    ups, head = [up(64), up(32)], s.conv(32, 5, 1, 1)

    def loss() -> Tensor:
        top = pairs[0](x)
        middle = pairs[1](F.max_pool2d(top, 2))
        bottom = pairs[2](F.max_pool2d(middle, 2))
        middle = pairs[3](torch.cat([ups[0](bottom), middle], 1))
        return F.cross_entropy(head(pairs[4](torch.cat([ups[1](middle), top], 1))), y)

    return loss


def gat(s: Source) -> Loss:
    nodes, edges, heads, each, classes = 10_000 * s.scale, 100_000 * s.scale, 4, 16, 7
    x, y = s.data(nodes, heads * each), s.labels(nodes, classes=classes)
    sources, targets = (s.labels(edges, classes=nodes) for _ in range(2))
    layers = [
        (s.affine(heads * each, heads * each), [s.param(heads, each, scale=0.3) for _ in range(2)])
        for _ in range(2)
    ]
    head = s.affine(heads * each, classes)

    def loss() -> Tensor:
        h = x
        for project, sides in layers:
            z = project(h).reshape(nodes, heads, each)
            sent, received = ((z * side).sum(-1) for side in sides)
            scores = sent.index_select(0, sources) + received.index_select(0, targets)
            weights = F.leaky_relu(scores, 0.2).exp()
            totals = torch.zeros(nodes, heads, device=s.device).index_add(0, targets, weights)
            shares = weights / (totals.index_select(0, targets) + 1e-9)
            messages = z.index_select(0, sources) * shares.unsqueeze(-1)
            h = F.elu(torch.zeros_like(z).index_add(0, targets, messages).flatten(1))
        return F.cross_entropy(head(h), y)

    return loss


def recommender(s: Source) -> Loss:
    batch, rows, width = 1024 * s.scale, 50_000, 32
    x, ids = s.data(batch, 13), s.labels(batch, 8, classes=rows)
    y = s.labels(batch, 1, classes=2).float()
    tables = [s.param(rows, width, scale=0.2) for _ in range(8)]
    first, second = s.affine(13, 64), s.affine(64, width)
    top, head = s.affine(width + 81, 256), s.affine(256, 1)

    def loss() -> Tensor:
        own = F.relu(second(F.relu(first(x))))
        found = [F.embedding(ids[:, at], table) for at, table in enumerate(tables)]
        rows = torch.stack([own, *found], 1)
        pairs = (rows @ rows.transpose(1, 2)).flatten(1)
        return F.binary_cross_entropy_with_logits(head(F.relu(top(torch.cat([own, pairs], 1)))), y)

    return loss

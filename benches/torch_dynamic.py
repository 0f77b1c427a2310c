"""Five workloads whose sizes or structure are new at every step, in PyTorch."""

from collections.abc import Iterator

import torch
import torch.nn.functional as F
from torch import Tensor

from torch_source import Draws, Loss, Source


def tagger(s: Source) -> Loss:
    """A bidirectional LSTM that tags sentences of 10 to 209 words."""
    batch, vocabulary, inputs, width, tags = 8 * s.scale, 2000, 64, 128, 17
    embedding = s.param(vocabulary, inputs, scale=1.0)
    lstm = s.refill(torch.nn.LSTM(inputs, width, bidirectional=True), 0.09)
    head, draws = s.linear(2 * width, tags), Draws(s.device)

    def loss() -> Tensor:
        length = draws.between(10, 210)
        words = draws.tensor(length, batch, below=vocabulary)
        y = draws.tensor(length * batch, below=tags)
        states, _ = lstm(F.embedding(words, embedding))
        return F.cross_entropy(head(states).flatten(0, 1), y)

    return loss


def experts(s: Source) -> Loss:
    """Each of 512 tokens goes to the best two of eight experts."""
    count, vocabulary, width, hidden, classes = 512 * s.scale, 1000, 128, 256, 50
    embedding, router = s.param(vocabulary, width, scale=1.0), s.linear(width, 8)
    layers = [(s.linear(width, hidden), s.linear(hidden, width)) for _ in range(8)]
    head, draws = s.linear(width, classes), Draws(s.device)

    def loss() -> Tensor:
        tokens, y = draws.tensor(count, below=vocabulary), draws.tensor(count, below=classes)
        x = F.embedding(tokens, embedding)
        shares = router(x).softmax(-1)
        weights, chosen = shares.topk(2, -1)
        mixed = torch.zeros_like(x)
        for number, (up, down) in enumerate(layers):
            places = (chosen == number).nonzero()
            if len(places) == 0:
                continue
            rows, ranks = places[:, 0], places[:, 1]
            weight = weights.index_select(0, rows).gather(1, ranks.unsqueeze(1))
            output = down(F.gelu(up(x.index_select(0, rows))))
            mixed = mixed.index_add(0, rows, output * weight)
        # The second term keeps all the experts in use.
        return F.cross_entropy(head(x + mixed), y) + shares.mean(0).square().sum()

    return loss


WORDS = 500
Tree = int | tuple["Tree", "Tree"]


def grow(leaves: int, numbers: Iterator[int]) -> Tree:
    number = next(numbers)
    if leaves == 1:
        return number % WORDS
    left = 1 + number % (leaves - 1)
    return grow(left, numbers), grow(leaves - left, numbers)


def trees(s: Source) -> Loss:
    """A recursive network that classifies 16 binary trees of 5 to 24 leaves, node by node."""
    count, width, classes = 16 * s.scale, 64, 5
    embedding = s.param(WORDS, width, scale=1.0)
    combine, head, draws = s.linear(2 * width, width), s.linear(width, classes), Draws(s.device)

    def encode(tree: Tree) -> Tensor:
        if isinstance(tree, int):
            return F.embedding(torch.tensor([tree], device=s.device), embedding)
        return torch.tanh(combine(torch.cat([encode(tree[0]), encode(tree[1])], 1)))

    def loss() -> Tensor:
        numbers = iter(draws.numbers(count * 50).tolist())
        total = torch.zeros((), device=s.device)
        for _ in range(count):
            size, label = next(numbers), next(numbers)
            root = encode(grow(5 + size % 20, numbers))
            y = torch.tensor([label % classes], device=s.device)
            total = total + F.cross_entropy(head(root), y)
        return total / count

    return loss


def sampled(s: Source) -> Loss:
    """Three layers of GraphSAGE on 500 to 1,499 of a graph's nodes, with 4 to 8 edges a node."""
    everything, width, classes = 20_000, 64, 10
    features, labels = s.data(everything, width), s.labels(everything, classes=classes)
    layers = [(s.linear(width, width), s.linear(width, width)) for _ in range(3)]
    head, draws = s.linear(width, classes), Draws(s.device)

    def loss() -> Tensor:
        count = draws.between(500 * s.scale, 1500 * s.scale)
        edges = draws.between(4 * count, 8 * count)
        nodes = draws.tensor(count, below=everything)
        start, end = draws.tensor(edges, below=count), draws.tensor(edges, below=count)
        ones = torch.ones(edges, device=s.device)
        degree = torch.zeros(count, device=s.device).index_add(0, end, ones)
        degree = degree.clamp(min=1.0).unsqueeze(1)
        h = features.index_select(0, nodes)
        for own, neighbours in layers:
            total = torch.zeros_like(h).index_add(0, end, h.index_select(0, start))
            h = F.relu(own(h) + neighbours(total / degree))
        return F.cross_entropy(head(h), labels.index_select(0, nodes))

    return loss


def episode(s: Source) -> Loss:
    """REINFORCE on an episode of 20 to 79 moves. The policy attends to all that it has seen."""
    places, inputs, width, actions = 97, 17, 64, 6
    observations = s.data(places, 1, inputs).cpu().numpy()
    encode, query = s.linear(inputs, width), s.linear(width, width)
    head, draws = s.linear(2 * width, actions), Draws(s.device)

    def loss() -> Tensor:
        length, place = draws.between(20, 80), draws.between(0, places)
        # The largest of the scores plus Gumbel noise is a sample of their softmax.
        uniform = (draws.tensor(length, actions, below=1000) + 0.5) / 1000
        gumbel = -(-uniform.log()).log()
        history = torch.zeros(1, width, device=s.device)
        chosen, returns = [], []
        for time in range(length):
            h = torch.tanh(encode(torch.from_numpy(observations[place]).to(s.device)))
            history = torch.cat([history, h])
            context = (query(h) @ history.t() / 8).softmax(-1) @ history
            scores = head(torch.cat([h, context], 1)).log_softmax(-1)[0]
            action = int((scores + gumbel[time]).argmax().item())
            chosen.append(scores[action])
            returns.append(1.0 if action == place % actions else -0.1)
            place = (place * 7 + action + 1) % places
        for time in range(length - 1, 0, -1):
            returns[time - 1] += 0.9 * returns[time]
        return -(torch.stack(chosen) * torch.tensor(returns, device=s.device)).mean()

    return loss

"""What PyTorch gives for the cases of this folder. Needs torch and torchaudio.

python tests/api/nn/recorded.py > tests/api/nn/recorded.json
"""

import json
import warnings

import torch
from torch import distributions as d
from torch import nn
from torch.distributions import Categorical, Normal, kl_divergence
from torch.nn import functional
from torch.nn.utils import rnn
from torchaudio.transforms import MelSpectrogram

warnings.simplefilter("ignore")


def noise(shape, salt):
    """The numbers of `gradloom_models::noise`."""
    mask = 0xFFFFFFFF
    x = (torch.arange(torch.Size(shape).numel()) + salt * 0x9E3779B9) & mask
    x = ((x ^ (x >> 16)) * 0x7FEB352D) & mask
    x = ((x ^ (x >> 15)) * 0x846CA68B) & mask
    return (((x ^ (x >> 16)) >> 8) / (1 << 23) - 1).reshape(shape)


def digest(tensor):
    """The shape, and a sum in which each element has a weight of its own."""
    return [list(tensor.shape), float(f"{(tensor.detach() * noise(tensor.shape, 77)).sum():.6g}")]


def pairs(tensor):
    return torch.view_as_real(tensor) if tensor.is_complex() else tensor


def record(module, shape, forward=None):
    for salt, (_, parameter) in enumerate(sorted(module.named_parameters())):
        pairs(parameter.data).copy_(noise(pairs(parameter).shape, salt + 1) / 2)
    x = noise(shape, 0).requires_grad_()
    outputs = forward(module, x) if forward else [module(x)]
    sum((output * noise(output.shape, 99)).sum() for output in outputs).backward()
    found = {f"output {at}": output for at, output in enumerate(outputs)} | {"grad": x.grad}
    found |= {name: pairs(parameter.grad) for name, parameter in module.named_parameters()}
    return {name: digest(tensor) for name, tensor in (found | dict(module.named_buffers())).items()}


def spread(module):
    """Each parameter's mean, standard deviation and mean distance from its mean."""

    def moments(p):
        moments = p.mean(), p.std(correction=0), (p - p.mean()).abs().mean()
        return [float(f"{moment:.3g}") for moment in moments]

    return {name: moments(parameter) for name, parameter in module.named_parameters()}


def train_then_eval(module, x):
    module(x.detach() * 2 + 1)
    return [module(x), module.eval()(x.detach())]


def masked(layer, x):
    memory, padding = noise([5, 2, 8], 20), torch.arange(5) > torch.tensor([[2], [4]])
    return [
        layer(x, memory, memory * 2, key_padding_mask=padding, attn_mask=noise([4, 3, 5], 21))[0]
    ]


def causal(count):
    return torch.ones(count, count).triu(1).bool()


def lstm(layer, x, state=None):
    output, (h, c) = layer(x, state)
    return [output, h, c]


def categorical(_, x):
    ruled_out = Categorical(logits=x.masked_fill(torch.arange(4) == 1, -torch.inf))
    weighted, classes = Categorical(probs=x.square()), torch.tensor([[0, 2, 3], [3, 3, 0]])
    logs = [ruled_out.log_prob(classes), weighted.log_prob(classes[0])]
    return [
        *logs,
        ruled_out.entropy(),
        weighted.entropy(),
        weighted.probs,
        kl_divergence(weighted, Categorical(logits=x)),
    ]


def normal(_, x):
    first, second = Normal(x, x[0].exp()), Normal(x[1], 0.5)
    return [first.log_prob(x.sin()), first.entropy(), kl_divergence(first, second)]


class Snake(nn.Module):
    def __init__(self):
        super().__init__()
        self.alpha = nn.Parameter(torch.ones(1, 3, 1))

    def forward(self, x):
        return x + (self.alpha * x).sin().square() / (self.alpha + 1e-9)


class Lora(nn.Linear):
    def __init__(self, inputs, outputs, rank):
        super().__init__(inputs, outputs)
        self.lora_A = nn.Linear(inputs, rank, bias=False)
        self.lora_B = nn.Linear(rank, outputs, bias=False)
        nn.init.zeros_(self.lora_B.weight)

    def forward(self, x):
        return super().forward(x) + self.lora_B(self.lora_A(x)) * 1.5


activations = [nn.Softplus(), nn.LogSoftmax(0), nn.Mish(), nn.Identity(), nn.ELU(), nn.SiLU()]
activations += [nn.Tanh(), nn.PReLU(3), nn.GELU("tanh"), nn.LeakyReLU(0.2)]
pools = [nn.MaxPool2d(3, 2, 1, ceil_mode=True), nn.AvgPool2d(2, 1, 1, count_include_pad=False)]
pools += [nn.AdaptiveAvgPool2d((3, 4)), nn.Flatten(2, 3), nn.MaxPool1d(2, 1, dilation=2)]
pools += [nn.AvgPool1d(2), nn.AdaptiveAvgPool1d(3), nn.Flatten()]
block = {"dropout": 0, "activation": "gelu", "layer_norm_eps": 0.1, "bias": False}
slaney = {"norm": "slaney", "mel_scale": "slaney", "power": 1, "center": False}
image, signal = [2, 4, 6, 5], [2, 3, 9]
cases = {
    "sequential": record(
        nn.Sequential(
            nn.Linear(5, 4), nn.ReLU(), nn.Sigmoid(), nn.Linear(4, 3, False), nn.Softmax(-1)
        ),
        [2, 5],
    ),
    "lora": record(Lora(5, 4, 2), [2, 3, 5]),
    "activations": record(nn.Sequential(*activations), signal),
    "snake": record(Snake(), signal),
    "conv1d": record(
        nn.Conv1d(3, 2, 4, padding="same", dilation=3, padding_mode="circular"), signal
    ),
    "conv2d": record(nn.Conv2d(4, 6, (3, 2), 2, (2, 1), groups=2, padding_mode="reflect"), image),
    "conv3d": record(nn.Conv3d(2, 3, 2, padding=1, dilation=2, bias=False), [1, *image]),
    "conv_transpose1d": record(nn.ConvTranspose1d(3, 2, 4, 3, 1, 2, dilation=2), signal),
    "conv_transpose2d": record(nn.ConvTranspose2d(4, 6, 3, 2, groups=2), image),
    "weight_norm": record(nn.utils.weight_norm(nn.ConvTranspose1d(3, 2, 4, 2)), signal),
    "embedding": record(
        nn.Embedding(5, 3, padding_idx=1), [3], lambda m, x: [m(torch.tensor([1, 4, 4])) * x]
    ),
    "norms": record(
        nn.Sequential(nn.LayerNorm([6, 5]), nn.RMSNorm(5, 0.2), nn.GroupNorm(2, 4, 0.1)), image
    ),
    "batch_norm1d": record(nn.BatchNorm1d(3, 0.1, 0.3, affine=False), signal, train_then_eval),
    "batch_norm2d": record(nn.BatchNorm2d(4), image, train_then_eval),
    "pools": record(nn.Sequential(*pools), image),
    "upsample": record(
        nn.Sequential(nn.Upsample(scale_factor=2), nn.Upsample((7, 9), None, "bilinear", True)),
        image,
    ),
    "attention": record(nn.MultiheadAttention(8, 2), [3, 2, 8], masked),
    "self_attention": record(
        nn.MultiheadAttention(8, 4, bias=False),
        [3, 8],
        lambda m, x: [m(x, x, x, attn_mask=causal(3))[0]],
    ),
    "encoder": record(nn.TransformerEncoderLayer(8, 2, 6).eval(), [3, 2, 8]),
    "decoder": record(
        nn.TransformerEncoderLayer(8, 2, 6, batch_first=True, norm_first=True, **block),
        [2, 3, 8],
        lambda m, x: [m(x, causal(3))],
    ),
    "lstm": record(nn.LSTM(3, 4, 2, batch_first=True, bidirectional=True), [2, 3, 3], lstm),
    "lstm_from": record(
        nn.LSTM(3, 3, bias=False), [4, 3], lambda m, x: lstm(m, x, (x[:1], x[1:2]))
    ),
    "gru": record(
        nn.GRU(3, 3, 2, dropout=0.5).eval(), [4, 2, 3], lambda m, x: [*m(x), *m(x, x[:2])]
    ),
    "mel": record(MelSpectrogram(8000, 32, n_mels=5), [2, 1, 80]),
    "mel_slaney": record(MelSpectrogram(8000, 32, 24, 7, 100, 3500, n_mels=5, **slaney), [80]),
    "categorical": record(nn.Identity(), [3, 4], categorical),
    "normal": record(nn.Identity(), [3, 4], normal),
}


def grid(maps, x):
    places = functional.affine_grid(maps(x[:, 0, :2]), [2, 1, 3, 4])
    return [functional.grid_sample(x, places, padding_mode="border")]


def bag(layer, x):
    bags = torch.tensor([1, 4, 4, 0])
    return [layer(bags, torch.tensor([0, 0, 3]), x), layer(bags.view(2, 2))]


def losses(_, x):
    (a, b, c), labels, weights = x, torch.tensor([3, 1]), torch.arange(4.0)
    return [
        nn.CrossEntropyLoss(weights, label_smoothing=0.1)(a, labels),
        nn.BCEWithLogitsLoss(pos_weight=weights)(a, b.detach().abs()),
        nn.TripletMarginLoss(2.0, swap=True, reduction="none")(a, b, c),
        nn.CosineEmbeddingLoss(-0.9)(a, b, torch.tensor([1, -1])),
        nn.MultiMarginLoss(2)(c, labels),
        nn.CTCLoss(2)(x.log_softmax(-1), torch.tensor([[1, 1], [3, 0]]), (3, 2), (2, 1)),
    ]


def transformer(model, x):
    padding, target = torch.arange(5) > torch.tensor([[2], [4]]), x[:, :3].cos()
    masks = {"src_key_padding_mask": padding, "memory_key_padding_mask": padding}
    return [model(x, target, tgt_mask=causal(3), **masks), model(x, target)]


def padded(layer, x, lengths, state=None):
    packed = rnn.pack_padded_sequence(x, lengths, layer.batch_first, enforce_sorted=False)
    output, state = layer(packed, state)
    output = rnn.pad_packed_sequence(output, layer.batch_first)[0]
    return [output, *state] if isinstance(state, tuple) else [output, state]


def cells(both, x):
    h, c = both[0](x, both[0](x))
    return [both[1](c, both[1](h))]


class Operator(nn.Module):
    def __init__(self, width, modes):
        super().__init__()
        self.lift, self.project = nn.Conv1d(1, width, 1), nn.Conv1d(width, 1, 1)
        self.local = nn.ModuleList(nn.Conv1d(width, width, 1) for _ in range(3))
        weights = [torch.zeros(width, width, modes, dtype=torch.cfloat) for _ in range(3)]
        self.spectral = nn.ModuleList(nn.ParameterDict({"weight": it}) for it in weights)

    def forward(self, x):
        x = self.lift(x)
        for spectral, local in zip(self.spectral, self.local, strict=True):
            low = torch.fft.rfft(x)[..., : spectral.weight.shape[2]]
            mixed = torch.einsum("bix,iox->box", low, spectral.weight)
            x = functional.gelu(torch.fft.irfft(mixed, x.shape[-1]) + local(x))
        return self.project(x)


def ctc(model, x):
    scores = model.head(padded(model.lstm, x, [7, 4, 2])[0]).log_softmax(-1)
    letters = torch.tensor([3, 3, 7, 10, 1, 1])
    return [functional.ctc_loss(scores, letters, (7, 4, 2), (3, 1, 2), zero_infinity=True)]


def process(it, x):
    def kernel(a, b):
        return (
            2 * it.log_signal - ((a[:, None] - b) / it.log_scales.exp()).square().sum(-1) / 2
        ).exp()

    y, cross = x.sum(1).sin(), kernel(x, x.cos())
    noisy = kernel(x, x) + torch.eye(len(x)) * (2 * it.log_noise).exp()
    loss = -d.MultivariateNormal(torch.zeros(len(x)), noisy).log_prob(y) / len(x)
    weights = torch.linalg.solve(noisy, cross)
    return [loss, y @ weights, (2 * it.log_signal).exp() - (weights * cross).sum(0)]


volumes = [nn.ConvTranspose3d(2, 3, 2, 2, (1, 0, 1)), nn.InstanceNorm3d(3, affine=True)]
volumes += [nn.MaxPool3d(2, 1), nn.AvgPool3d(2, padding=1), nn.AdaptiveMaxPool3d((3, 4, 3))]
volumes += [nn.AdaptiveAvgPool3d(2), nn.Flatten(2, 4), nn.AdaptiveMaxPool1d(3)]
shapes = [nn.ReflectionPad2d((1, 2, 0, 1)), nn.PixelShuffle(2), nn.AdaptiveMaxPool2d((5, 6))]
shapes += [nn.Unflatten(-1, (3, 2)), nn.GLU(), nn.SELU(), nn.Hardswish(), nn.Softsign()]
normed = nn.utils.spectral_norm(nn.ConvTranspose1d(3, 2, 4), n_power_iterations=2)
for vector in normed.buffers():
    vector.copy_(noise(vector.shape, 30))
scales = {"log_scales": torch.zeros(2), "log_signal": torch.zeros(1), "log_noise": torch.zeros(1)}
recogniser = {"lstm": nn.LSTM(12, 4, bidirectional=True), "head": nn.Linear(8, 11)}
cases |= {
    "volumes": record(nn.Sequential(*volumes), [1, *image]),
    "instance_norm": record(
        nn.InstanceNorm2d(4, momentum=0.3, track_running_stats=True), image, train_then_eval
    ),
    "shapes": record(nn.Sequential(*shapes, nn.LogSigmoid()), image),
    "grid": record(nn.Linear(5, 3), image, grid),
    "bag": record(nn.EmbeddingBag(5, 3, mode="sum", padding_idx=1), [4], bag),
    "losses": record(nn.Identity(), [3, 2, 4], losses),
    "spectral_norm": record(normed, signal, lambda m, x: [m(x), *train_then_eval(m, x)]),
    "transformer": record(
        nn.Transformer(8, 2, 2, 2, 6, 0, layer_norm_eps=0.1, batch_first=True),
        [2, 5, 8],
        transformer,
    ),
    "padded_lstm": record(
        nn.LSTM(3, 3, 2, bidirectional=True),
        [4, 3, 3],
        lambda m, x: padded(m, x, [2, 4, 1], (x.sin(), x.cos())),
    ),
    "padded_gru": record(
        nn.GRU(3, 2, batch_first=True, bidirectional=True),
        [3, 4, 3],
        lambda m, x: padded(m, x, [2, 4, 1]),
    ),
    "cells": record(nn.ModuleList([nn.LSTMCell(3, 2), nn.GRUCell(2, 4)]), [5, 3], cells),
    "fourier_operator": record(Operator(3, 4), [2, 1, 10]),
    "ctc": record(nn.ModuleDict(recogniser), [7, 3, 12], ctc),
    "gaussian_process": record(nn.ParameterDict(scales), [70, 2], process),
}


def distribution(name, new, value, statistics=""):
    def forward(_, x):
        own, found = new(*x), []
        for statistic in statistics.split():
            it = (
                kl_divergence(own, new(*x.roll(-1, 0)))
                if statistic == "kl"
                else getattr(own, statistic)
            )
            found.append(it() if callable(it) else it)
        return [own.log_prob(value(noise([2, 4], 5))), *found]

    cases[name] = record(nn.Identity(), [3, 4], forward)


def count(v):
    return (v.abs() * 6).floor()


def covariance(a, b):
    return a.outer(a) + b.exp().diag()


def simplex(v):
    return v.softmax(-1)


def transformed(a, b, _):
    row = [
        d.SoftplusTransform(),
        d.PowerTransform(torch.tensor(2.0)),
        d.ExpTransform().inv,
        d.SigmoidTransform(),
    ]
    return d.TransformedDistribution(d.Independent(d.Laplace(a, b.exp()), 1), row)


d.Distribution.set_default_validate_args(False)
same, every, moments, heat = (
    torch.clone,
    "mean variance entropy kl",
    "mean variance",
    torch.tensor(0.7),
)
for case in [
    ("uniform", lambda a, b, _: d.Uniform(a - 2, b + 2), same, "mean variance entropy"),
    ("exponential", lambda a, *_: d.Exponential(a.exp()), abs, every),
    ("laplace", lambda a, b, _: d.Laplace(a, b.exp()), same, every),
    ("cauchy", lambda a, b, _: d.Cauchy(a, b.exp()), same, "entropy kl"),
    ("gumbel", lambda a, b, _: d.Gumbel(a, b.exp()), same, every),
    ("log_normal", lambda a, b, _: d.LogNormal(a, b.exp()), abs, every),
    ("gamma", lambda a, b, _: d.Gamma(a.exp(), b.exp()), abs, every),
    ("beta", lambda a, b, _: d.Beta(a.exp(), b.exp()), abs, every),
    ("dirichlet", lambda a, *_: d.Dirichlet(a.exp()), simplex, every),
    ("student", lambda a, b, c: d.StudentT(a + 4, b, c.exp()), same, "mean variance entropy"),
    (
        "multivariate",
        lambda a, b, c: d.MultivariateNormal(c, covariance(a, b)),
        same,
        "variance entropy kl",
    ),
    (
        "precision",
        lambda a, b, c: d.MultivariateNormal(c, None, covariance(a, b).expand(2, 4, 4)),
        same,
        "covariance_matrix",
    ),
    ("bernoulli", lambda a, *_: d.Bernoulli(logits=a), lambda v: (v > 0).float(), every),
    ("geometric", lambda a, *_: d.Geometric(a.sigmoid()), count, every),
    ("binomial", lambda a, *_: d.Binomial(7, logits=a), count, moments),
    ("negative_binomial", lambda a, b, _: d.NegativeBinomial(a.exp(), logits=b), count, moments),
    ("poisson", lambda a, *_: d.Poisson(a.exp()), count, "mean variance kl"),
    ("one_hot", lambda a, *_: d.OneHotCategorical(logits=a), same, "mean entropy kl"),
    ("relaxed_bernoulli", lambda a, *_: d.RelaxedBernoulli(heat, logits=a), abs),
    ("relaxed_one_hot", lambda a, *_: d.RelaxedOneHotCategorical(heat, logits=a), simplex),
    ("independent", lambda a, b, _: d.Independent(Normal(a, b.exp()), 1), same, "entropy kl"),
    (
        "mixture",
        lambda a, b, c: d.MixtureSameFamily(Categorical(logits=a), Normal(b, c.exp())),
        same,
    ),
    (
        "squashed",
        lambda a, b, c: d.TransformedDistribution(
            Normal(a, b.exp()), [d.TanhTransform(), d.AffineTransform(0.1, c - 3)]
        ),
        same,
    ),
    ("transformed", transformed, abs),
]:
    distribution(*case)


def valley(p):
    """Rosenbrock's function of all elements."""
    p = pairs(p).flatten()
    return (10 * (p[1:] - p[:-1].square()).square() + (1 - p[:-1]).square()).sum()


def path(new, start, steps=4):
    """Where an optimizer takes a parameter."""
    parameter = start.requires_grad_()
    optimizer = new([parameter])

    def closure():
        optimizer.zero_grad()
        loss = valley(parameter)
        loss.backward()
        return loss

    for _ in range(steps):
        optimizer.step(closure)
    return [float(f"{it:.7g}") for it in pairs(parameter).flatten().tolist()]


def sparse_adam():
    table = nn.Embedding.from_pretrained(noise([6, 2], 1), freeze=False, sparse=True)
    optimizer = torch.optim.SparseAdam(table.parameters(), 0.1, (0.8, 0.9), 0.01)
    for rows in [1, 4, 1], [0, 4], [5, 1]:
        optimizer.zero_grad()
        table(torch.tensor(rows)).sin().sum().backward()
        optimizer.step()
    return table.weight.flatten().tolist()


def plateau(**settings):
    optimizer = torch.optim.SGD([torch.zeros(1)], 1.0)
    scheduler, rates = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, **settings), []
    for metric in noise([20], 1):
        scheduler.step(metric)
        rates.append(optimizer.param_groups[0]["lr"])
    return rates


optim = torch.optim
cases["optimizers"] = {
    "adafactor": path(lambda p: optim.Adafactor(p, 0.7, weight_decay=0.1), noise([2, 2, 3], 1)),
    "adafactor_vector": path(
        lambda p: optim.Adafactor(p, 0.1, -0.5, (0.5, 0.9), 2.0), noise([5], 1)
    ),
    "complex_adam": path(lambda p: optim.Adam(p, 0.1), torch.view_as_complex(noise([3, 2], 1))),
    "lbfgs": path(lambda p: optim.LBFGS(p, 0.3, 3, history_size=4), noise([5], 1).double()),
    "wolfe": path(
        lambda p: optim.LBFGS(p, 1, 5, 12, line_search_fn="strong_wolfe"), noise([5], 1).double()
    ),
    "sparse_adam": sparse_adam(),
    "plateau": plateau(factor=0.5, patience=1, cooldown=2, min_lr=0.1),
    "plateau_max": plateau(mode="max", patience=2, threshold=0.3, threshold_mode="abs"),
}
# PyTorch's Muon rounds to bfloat16, which would hide a small fault.
torch.bfloat16 = torch.float32
cases["optimizers"] |= {
    "muon": path(lambda p: optim.Muon(p, 0.1), noise([4, 3], 1)),
    "muon_wide": path(
        lambda p: optim.Muon(p, 0.1, 0, 0.8, False, ns_steps=3, adjust_lr_fn="match_rms_adamw"),
        noise([2, 5], 1),
    ),
}

torch.manual_seed(0)
fresh = [
    Lora(40, 2000, 64),
    nn.Conv2d(8, 2000, 3, groups=2),
    nn.ConvTranspose1d(4, 2000, 3, groups=2),
]
fresh += [nn.Embedding(100, 50), nn.BatchNorm1d(3), nn.GroupNorm(1, 3), nn.RMSNorm(3), nn.PReLU(3)]
fresh += [nn.MultiheadAttention(64, 2), nn.LSTM(8, 512), nn.GRU(8, 512), Snake()]
cases["initialisation"] = spread(nn.ModuleList(fresh))
print(
    "{\n"
    + ",\n".join(f"{json.dumps(name)}: {json.dumps(case)}" for name, case in cases.items())
    + "\n}"
)

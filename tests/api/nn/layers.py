"""What PyTorch's layers give for the cases of layers.rs. Needs torch and torchaudio.

python tests/api/nn/layers.py > tests/api/nn/layers.json
"""

import json
import warnings

import torch
from torch import nn
from torch.distributions import Categorical, Normal, kl_divergence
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


def record(module, shape, forward=None):
    for salt, (_, parameter) in enumerate(sorted(module.named_parameters())):
        parameter.data = noise(parameter.shape, salt + 1) / 2
    x = noise(shape, 0).requires_grad_()
    outputs = forward(module, x) if forward else [module(x)]
    sum((output * noise(output.shape, 99)).sum() for output in outputs).backward()
    found = {f"output {at}": output for at, output in enumerate(outputs)} | {"grad": x.grad}
    found |= {name: parameter.grad for name, parameter in module.named_parameters()}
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

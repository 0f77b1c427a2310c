"""Exports the tiny models in `onnx/tests/models`, with PyTorch's outputs and gradients.

Usage: export_models.py FOLDER

Each model gets a folder in ONNX's test layout. Its `gradients.safetensors` has, for each
initialiser that is a parameter of the module, the gradient of the sum of the outputs' sines.
"""

import sys
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import numpy_helper
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.jit._script import script
from torch.nn import functional


class Convolutions(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv2d(2, 4, 3, padding=1, padding_mode="reflect")
        self.norm = nn.BatchNorm2d(4)
        self.groups = nn.GroupNorm(2, 4)
        self.up = nn.ConvTranspose2d(4, 2, 3, stride=2, padding=1, output_padding=1, groups=2)
        self.head = nn.Linear(2, 3)
        self.temperature = nn.Parameter(torch.tensor(0.7))

    def forward(self, x: Tensor) -> Tensor:
        x = functional.max_pool2d(self.norm(self.first(x).relu()), 3, 2, 1, ceil_mode=True)
        x = functional.interpolate(self.groups(x), scale_factor=1.5, mode="bilinear")
        x = functional.avg_pool2d(functional.hardswish(self.up(x)), 3, 2, 1)
        return self.head(x.mean((2, 3))) / self.temperature


class Decoder(nn.Module):
    """One block of a language model, with past keys and values."""

    def __init__(self) -> None:
        super().__init__()
        self.embedding = nn.Embedding(11, 8)
        self.norm = nn.LayerNorm(8)
        self.qkv = nn.Linear(8, 24)
        self.mlp = nn.Sequential(nn.Linear(8, 12), nn.GELU(), nn.Linear(12, 8))

    def forward(self, tokens: Tensor, keys: Tensor, values: Tensor) -> tuple[Tensor, ...]:
        x = self.embedding(tokens)
        batch, length, past = x.size(0), x.size(1), keys.size(2)
        heads = self.qkv(self.norm(x)).view(batch, length, 6, 4).transpose(1, 2)
        q, k, v = heads.split(2, dim=1)
        keys, values = torch.cat([keys, k], 2), torch.cat([values, v], 2)
        allowed = torch.arange(past + length) <= torch.arange(length)[:, None] + past
        mixed = functional.scaled_dot_product_attention(q, keys, values, allowed)
        x = x + mixed.transpose(1, 2).reshape(batch, length, 8)
        return x + self.mlp(x), keys, values


class Recurrent(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.lstm = nn.LSTM(3, 4, bidirectional=True, batch_first=True)
        self.gru = nn.GRU(8, 3, batch_first=True)

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        x, (_, memory) = self.lstm(x)
        x, last = self.gru(x)
        return x, memory, last


class Branching(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cell = nn.Linear(3, 3)

    def forward(self, x: Tensor) -> Tensor:
        state = torch.zeros_like(x[0])
        states = []
        for step in range(x.size(0)):
            if bool(x[step].sum() > 0):
                state = torch.tanh(self.cell(state + x[step]))
            else:
                state = state * 0.5 - x[step]
            states.append(state)
        return torch.stack(states)


def write_tensors(folder: Path, kind: str, tensors: tuple[Tensor, ...]) -> None:
    folder.mkdir(exist_ok=True)
    for at, tensor in enumerate(tensors):
        proto = numpy_helper.from_array(tensor.detach().numpy())
        (folder / f"{kind}_{at}.pb").write_bytes(proto.SerializeToString())


def gradients(module: nn.Module, model: onnx.ModelProto) -> dict[str, Tensor]:
    """Finds each parameter by its elements, since exporters rename and transpose weights."""
    found = {}
    for initialiser in model.graph.initializer:
        value = torch.tensor(numpy_helper.to_array(initialiser))
        for parameter in module.parameters():
            if parameter.grad is None or parameter.dtype != value.dtype:
                continue
            if torch.equal(parameter, value):
                found[initialiser.name] = parameter.grad.clone()
            elif parameter.ndim == 2 and torch.equal(parameter.T, value):
                found[initialiser.name] = parameter.grad.T.contiguous()
    return found


def export(
    folder: Path, module: nn.Module, traced: tuple[Tensor, ...], run: tuple[Tensor, ...], **how: Any
) -> None:
    """Exports `module` on the inputs `traced`, and records what it gives for those in `run`."""
    with torch.no_grad():
        for tensor in [*module.parameters(), *module.buffers()]:
            if tensor.is_floating_point():
                tensor.add_(0.1 * torch.rand_like(tensor))
    folder.mkdir(parents=True, exist_ok=True)
    torch.onnx.export(module.eval(), traced, folder / "model.onnx", verbose=False, **how)
    # What nodes say of themselves has the paths of the machine that exported them.
    model = onnx.load(folder / "model.onnx", load_external_data=False)
    for node in model.graph.node:
        node.ClearField("metadata_props")
        node.ClearField("doc_string")
    (folder / "model.onnx").write_bytes(model.SerializeToString())
    outputs = module(*run)
    outputs = outputs if isinstance(outputs, tuple) else (outputs,)
    write_tensors(folder / "test_data_set_0", "input", run)
    write_tensors(folder / "test_data_set_0", "output", outputs)
    (folder / "data.json").write_text('{"rtol": 1e-3, "atol": 1e-5}\n')
    sum(output.sin().sum() for output in outputs).backward()
    found = gradients(module, onnx.load(folder / "model.onnx"))
    save_file(found, folder / "gradients.safetensors")


def torchscript(opset: int, *axes: list[int], **how: Any) -> dict[str, Any]:
    """The options of the older exporter, with the dynamic axes of each input."""
    names = [f"input{at}" for at in range(len(axes))]
    dynamic = dict(zip(names, axes, strict=True))
    return dict(dynamo=False, opset_version=opset, input_names=names, dynamic_axes=dynamic, **how)


def dynamo(*axes: list[int], **how: Any) -> dict[str, Any]:
    shapes = tuple(dict.fromkeys(own, torch.export.Dim.DYNAMIC) for own in axes)
    return dict(dynamo=True, dynamic_shapes=shapes, **how)


def decoding(batch: int, length: int, past: int) -> tuple[Tensor, ...]:
    return torch.randint(11, (batch, length)), *torch.randn(2, batch, 2, past, 4).clone().unbind()


def main() -> None:
    root = Path(sys.argv[1])
    torch.manual_seed(0)
    images = (torch.randn(2, 2, 8, 8),), (torch.randn(3, 2, 6, 9),)
    export(root / "convolutions_opset11", Convolutions(), *images, **torchscript(11, [0, 2, 3]))
    export(root / "convolutions_dynamo", Convolutions(), *images, **dynamo([0, 2, 3]))
    texts, axes = (decoding(2, 3, 5), decoding(3, 4, 2)), ([0, 1], [0, 2], [0, 2])
    export(root / "decoder_opset14", Decoder(), *texts, **torchscript(14, *axes))
    export(root / "decoder_dynamo", Decoder(), *texts, **dynamo(*axes))
    series = (torch.randn(1, 4, 3),), (torch.randn(2, 6, 3),)
    unfolded = torchscript(17, [0, 1], do_constant_folding=False)
    export(root / "recurrent_opset17", Recurrent(), *series, **unfolded)
    steps = (torch.randn(3, 2, 3),), (torch.randn(6, 2, 3),)
    export(root / "branching_opset16", script(Branching()), *steps, **torchscript(16, [0]))


if __name__ == "__main__":
    main()

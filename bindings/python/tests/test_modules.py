"""Modules, optimizers, loaders and files. `pytorch/` compares their numbers with PyTorch's."""

import copy

import pytest

import gradloom
import gradloom.nn.functional as F
from gradloom import nn, optim
from gradloom.utils.data import DataLoader, TensorDataset


def network():
    return nn.Sequential(
        nn.Conv2d(1, 4, 3), nn.BatchNorm2d(4), nn.ReLU(inplace=True), nn.MaxPool2d(2),
        nn.Dropout(0.1), nn.Flatten(), nn.Linear(16, 2),
    )  # fmt: skip


def stripes(count):
    labels = gradloom.arange(count) % 2
    rows = (gradloom.arange(6) % 2).float().expand(6, 6)
    images = gradloom.stack([rows, rows.T])[labels, None]
    return TensorDataset(images + 0.3 * gradloom.randn_like(images), labels)


def train(model, optimizer, data, device="cpu"):
    for images, labels in DataLoader(data, batch_size=16, shuffle=True):
        optimizer.zero_grad()
        F.cross_entropy(model(images.to(device)), labels.to(device)).backward()
        optimizer.step()


def test_a_classifier_trains_on_the_device_that_it_is_moved_to(device):
    model, data = network(), stripes(640)
    optimizer = optim.Adadelta(model.parameters())
    train(model.to(device), optimizer, data, device)
    images, labels = data[:]
    assert model.eval()(images.to(device)).argmax(1).cpu().eq(labels).all()


def test_a_run_resumes_from_a_file_with_the_same_bits(tmp_path):
    def start():
        model = network()
        optimizer = optim.AdamW(
            [{"params": model[0].parameters(), "lr": 0.1}, {"params": model[1:].parameters()}]
        )
        return model, optimizer, optim.lr_scheduler.StepLR(optimizer, 1, 0.5)

    data, first, second = stripes(32), start(), start()
    train(*first[:2], data)
    first[2].step()
    gradloom.save({"parts": [it.state_dict() for it in first], "epoch": 1}, tmp_path / "run.pt")
    saved = gradloom.load(tmp_path / "run.pt")
    for part, state in zip(second, saved["parts"], strict=True):
        part.load_state_dict(state)
    for model, optimizer, _ in first, second:
        gradloom.manual_seed(1)
        train(model, optimizer, data)
    assert saved["epoch"] == 1 and second[2].get_last_lr() == [0.05, 0.0005]
    for name, tensor in first[0].state_dict().items():
        assert tensor.tolist() == second[0].state_dict()[name].tolist()


def test_ties_copies_and_hooks():
    model = nn.ModuleDict({"a": nn.Linear(2, 2), "b": nn.Linear(2, 2, bias=False)})
    model["b"].weight = model["a"].weight
    twin = copy.deepcopy(model).double()
    assert [name for name, _ in twin.named_parameters()] == ["a.weight", "a.bias"]
    assert (twin["b"].weight.dtype, model["b"].weight.dtype) == (gradloom.float64, gradloom.float32)
    handle = model["a"].register_forward_hook(lambda module, args, output: "hooked")
    assert model["a"](gradloom.ones(2)) == "hooked"
    handle.remove()
    assert model["a"](gradloom.ones(2)).shape == (2,)


def test_mistakes_are_errors_that_change_nothing():
    layer = nn.Linear(2, 2)
    before = layer.bias.tolist()
    with pytest.raises(gradloom.ArgumentError, match=r"`weight` is \(3,\), but must be \(2, 2\)"):
        layer.load_state_dict({"bias": gradloom.zeros(2), "weight": gradloom.zeros(3)})
    assert layer.bias.tolist() == before
    with pytest.raises(TypeError, match="would not be trained"):
        layer.weight = layer.weight * 2
    with pytest.raises(gradloom.ArgumentError, match="must be a leaf"):
        optim.SGD([layer.weight * 2])
    with pytest.raises(gradloom.ArgumentError, match="`lr` is -1"):
        optim.SGD(layer.parameters(), lr=-1)
    with pytest.raises(TypeError, match="by name"):
        nn.Dropout(rate=0.1)

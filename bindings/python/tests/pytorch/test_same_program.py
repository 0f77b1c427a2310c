"""One program, run by both frameworks from the same weights."""

import pytest
import torch

import gradloom


def network(t):
    nn = t.nn
    return nn.Sequential(
        nn.Conv2d(2, 4, 3, padding=1, groups=2, bias=False), nn.BatchNorm2d(4), nn.LeakyReLU(0.1),
        nn.ConvTranspose2d(4, 4, 2, stride=2), nn.GroupNorm(2, 4), nn.AvgPool2d(2, 2),
        nn.MaxPool2d(3, 2, 1), nn.Flatten(), nn.LayerNorm(16), nn.Linear(16, 3), nn.RMSNorm(3),
    )  # fmt: skip


@pytest.mark.parametrize(
    ("algorithm", "settings", "schedule", "options"),
    [
        ("Adadelta", {"rho": 0.8, "weight_decay": 0.1}, "StepLR", (2, 0.7)),
        ("SGD", {"lr": 0.1, "momentum": 0.9, "nesterov": True}, "CosineAnnealingLR", (4,)),
        ("Adam", {"lr": 0.01, "betas": (0.8, 0.9), "eps": 1e-4}, "MultiStepLR", ([1, 3],)),
        ("AdamW", {"lr": 0.01, "amsgrad": True, "eps": 1e-4}, "ExponentialLR", (0.5,)),
        ("RMSprop", {"centered": True, "eps": 1e-4}, "LambdaLR", (lambda step: 1 / (1 + step),)),
        ("Adagrad", {"lr_decay": 0.1, "eps": 1e-4}, "StepLR", (1,)),
    ],
)
def test_training_gives_the_same_state(algorithm, settings, schedule, options, tmp_path):
    torch.manual_seed(0)
    torch.save(network(torch).state_dict(), tmp_path / "start.pt")
    images = torch.randn(6, 2, 4, 4, dtype=torch.float64)

    def run(t):
        model = network(t)
        model.load_state_dict(t.load(tmp_path / "start.pt"))
        optimizer = getattr(t.optim, algorithm)(model.double().parameters(), **settings)
        scheduler = getattr(t.optim.lr_scheduler, schedule)(optimizer, *options)
        criterion = t.nn.CrossEntropyLoss(t.tensor([1.0, 2.0, 3.0]).double(), label_smoothing=0.1)
        for _ in range(4):
            optimizer.zero_grad()
            criterion(model(t.from_dlpack(images)), t.arange(6) % 3).backward()
            t.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            scheduler.step()
        return {name: torch.from_dlpack(it) for name, it in model.state_dict().items()}

    torch.testing.assert_close(run(gradloom), dict(run(torch)))

"""Records what transformers and PEFT give, for `recorded.rs` to compare with.

    record.py tiny recorded.json       tiny models with unusual settings, and weights from a formula
    record.py published FILE           published models, which it downloads
    record.py verify FILE FOLDER       loads what the tests of FILE have saved in FOLDER

A test reads the second kind from GRADLOOM_TEST_RECORDS, and saves into GRADLOOM_TEST_SAVE.
"""

import json
import sys
import tempfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import peft
import torch
import transformers
from cases import CHATS, PUBLISHED, TEXTS, TINY, Case
from safetensors.torch import load_file, save_file
from torch import Tensor

sys.path.append(str(Path(__file__).resolve().parents[3] / "benches"))
from torch_source import noise  # noqa: E402

CLASSES = {
    "causal": "AutoModelForCausalLM",
    "bert": "AutoModel",
    "masked": "AutoModelForMaskedLM",
    "texts": "AutoModelForSequenceClassification",
    "tokens": "AutoModelForTokenClassification",
    "t5": "AutoModelForSeq2SeqLM",
    "vit": "AutoModelForImageClassification",
    "vit_base": "AutoModel",
    "resnet": "AutoModelForImageClassification",
    "whisper": "AutoModelForSpeechSeq2Seq",
}
STEPS, NEW_TOKENS = 5, 8


def noisy(shape: list[int], salt: int) -> Tensor:
    return torch.from_numpy(noise(int(np.prod(shape)), salt)).view(shape)


def formula(name: str, shape: list[int]) -> Tensor:
    """A weight that follows from its name, so a tensor of another name gives other results."""
    values = noisy(shape, zlib.crc32(name.encode()))
    is_scale = len(shape) == 1 and name.endswith((".weight", "running_var"))
    return 1 + values * 0.25 if is_scale else values * 0.375


def fill(path: Path) -> dict[str, list[int]]:
    """Replaces the floats in a file by those of the formula, and gives their shapes."""
    tensors = load_file(path)
    shapes = {name: list(it.shape) for name, it in tensors.items() if it.is_floating_point()}
    tensors |= {name: formula(name, shape) for name, shape in shapes.items()}
    save_file(tensors, path, {"format": "pt"})
    return shapes


def load(case: Case, name: str | Path) -> Any:
    kind = getattr(transformers, CLASSES[case["kind"]])
    model, report = kind.from_pretrained(name, dtype=torch.float32, output_loading_info=True)
    assert not any(report.values()) or name == case.get("source"), (case["name"], report)
    return model


def build(case: Case, folder: Path) -> Any:
    if "source" in case:
        return load(case, case["source"])
    (folder / "config.json").write_text(json.dumps(case["config"]))
    config = transformers.AutoConfig.from_pretrained(folder)
    model = getattr(transformers, CLASSES[case["kind"]]).from_config(config)
    if case["kind"] == "t5" and case["config"].get("tie_word_embeddings") is False:
        model.lm_head.weight = torch.nn.Parameter(model.lm_head.weight.clone())
    model.save_pretrained(folder)
    fill(folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(case["config"]))
    (folder / "generation_config.json").write_text(json.dumps(case.get("generation", {})))
    return load(case, folder)


def adapt(case: Case, model: Any, folder: Path) -> Any:
    """Gives the model the case's adapters, and puts PEFT's own files of them in the case."""
    adapted = peft.get_peft_model(model, peft.LoraConfig(**case["adapter"]))
    adapted.save_pretrained(folder / "adapter")
    shapes = fill(folder / "adapter/adapter_model.safetensors")
    config = json.loads((folder / "adapter/adapter_config.json").read_text())
    config["base_model_name_or_path"] = None
    if isinstance(config["target_modules"], list):
        config["target_modules"].sort()
    case["adapter"] = {"config": config, "shapes": shapes}
    return peft.PeftModel.from_pretrained(
        build(case, folder), folder / "adapter", is_trainable=True
    )


def padded(rows: list[list[int]], pad: int, left: bool = False) -> dict[str, Tensor]:
    def stack(rows: list[list[int]], value: int) -> Tensor:
        tensors, side = [torch.tensor(row) for row in rows], "left" if left else "right"
        return torch.nn.utils.rnn.pad_sequence(tensors, True, value, side)

    ones = [[1] * len(row) for row in rows]
    return {"input_ids": stack(rows, pad), "attention_mask": stack(ones, 0)}


def sound(case: Case) -> Tensor:
    """A rising tone with some noise."""
    time = torch.arange(case["samples"], dtype=torch.float64) / 16_000
    tone = (0.3 * torch.sin(2000 * time + 3000 * time * time)).float()
    return tone + noisy([case["samples"]], 3) * 0.0625


def features(case: Case) -> Tensor:
    extractor = transformers.WhisperFeatureExtractor(**case.get("preprocessor", {}))
    return extractor(sound(case).numpy(), sampling_rate=16_000, return_tensors="pt").input_features


def run(case: Case, model: Any) -> tuple[Tensor, Tensor]:
    """The outputs that are no padding, and the loss."""
    kind = case["kind"]
    if "image" in case:
        images = noisy(case["image"], 1)
        if kind == "vit_base":
            pooled = model(images).pooler_output
            return pooled, pooled.square().mean()
        result = model(pixel_values=images, labels=torch.arange(len(images)))
        return result.logits, result.loss
    inputs = padded(case["rows"], case["pad"])
    real = inputs["attention_mask"].bool()
    labels = inputs["input_ids"].masked_fill(~real, -100)
    if kind == "whisper":
        result = model(input_features=features(case).expand(len(labels), -1, -1), labels=labels)
        return result.logits[real], result.loss
    if case.get("types"):
        inputs["token_type_ids"] = inputs["input_ids"] % 2
    if kind == "bert":
        result = model(**inputs)
        return result.last_hidden_state[real], result.pooler_output.square().mean()
    if kind == "texts":
        result = model(**inputs, labels=torch.arange(len(labels)) % model.config.num_labels)
        return result.logits, result.loss
    if kind == "tokens":
        labels = labels.where(~real, labels % model.config.num_labels)
    if kind == "t5":
        labels, real = labels.flip(0), real.flip(0)
    result = model(**inputs, labels=labels)
    return result.logits[real], result.loss


def generate(case: Case, model: Any) -> list[list[int]]:
    if case["kind"] == "whisper":
        # With a dictionary for its result, it keeps the prompt that it has chosen.
        inputs = {"input_features": features(case), "return_dict_in_generate": True}
        return model.generate(**inputs, max_new_tokens=NEW_TOKENS).sequences.tolist()
    inputs = padded(case["rows"], case["pad"], left=case["kind"] == "causal")
    tokens = model.generate(**inputs, max_new_tokens=NEW_TOKENS, pad_token_id=case["pad"])
    rows = tokens[:, inputs["input_ids"].size(1) if case["kind"] == "causal" else 1 :].tolist()
    stops = np.ravel(model.generation_config.eos_token_id)
    ends = [[at + 1 for at, token in enumerate(row) if token in stops] for row in rows]
    return [row[: min(end, default=len(row))] for row, end in zip(rows, ends, strict=True)]


def sampled(values: Tensor, count: int) -> list[float]:
    flat = values.detach().flatten()
    count = min(count, len(flat))
    return [float(f"{flat[at * (len(flat) - 1) // (count - 1)]:.7g}") for at in range(count)]


def tokenize(case: Case) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(case["source"])
    case["rows"], case["pad"] = tokenizer(TEXTS).input_ids, tokenizer.pad_token_id or 0
    case["texts"] = TEXTS if case.pop("has_tokenizer", True) else []
    if tokenizer.chat_template:
        chats = tokenizer.apply_chat_template(CHATS, add_generation_prompt=True)["input_ids"]
        case["chats"] = list(zip(CHATS, chats, strict=True))


def record(case: Case) -> Case:
    if "source" in case and "image" not in case:
        tokenize(case)
    with tempfile.TemporaryDirectory() as folder:
        model = build(case, Path(folder))
        model = (adapt(case, model, Path(folder)) if "adapter" in case else model).eval()
        with torch.no_grad():
            case["outputs"] = sampled(run(case, model)[0], 4000 if "source" in case else 16)
        if case["kind"] in ("causal", "t5", "whisper"):
            case["generated"] = generate(case, model)
        if case["kind"] == "whisper":
            case["features"] = sampled(features(case), 4000 if "source" in case else 16)
            model.model.encoder.embed_positions.requires_grad_(False)
        if case.get("rope_follows_length"):
            # transformers remembers the longest text that it has seen.
            model = build(case, Path(folder))
        model.train(case["kind"] == "resnet")
        optimizer, losses = torch.optim.SGD(model.parameters(), case["lr"], momentum=0.9), []
        for _ in range(STEPS):
            losses.append(run(case, model)[1])
            optimizer.zero_grad()
            losses[-1].backward()
            optimizer.step()
        losses.append(run(case, model.eval())[1])
    case["losses"] = sampled(torch.stack(losses), STEPS + 1)
    print(case["name"], case["losses"], case.get("generated", ""), flush=True)
    return case


def verify(case: Case, folder: Path) -> None:
    """Checks that what gradloom has trained and saved gives the recorded last loss here."""
    models = [load(case, folder / "model")]
    if "adapter" in case:
        models.append(
            peft.PeftModel.from_pretrained(load(case, folder / "base"), folder / "adapter")
        )
    for model in models:
        with torch.no_grad():
            error = abs(run(case, model.eval())[1].item() - case["losses"][-1])
        print(f"{case['name']} as {type(model).__name__}: within {error:.0e}", flush=True)
        assert error < 1e-3 * max(1, case["losses"][-1])


def main() -> None:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    command, path = sys.argv[1], Path(sys.argv[2])
    if command == "verify":
        for case in json.loads(path.read_text()):
            verify(case, Path(sys.argv[3]) / case["name"])
        return
    lines = [json.dumps(record(case)) for case in {"tiny": TINY, "published": PUBLISHED}[command]]
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()

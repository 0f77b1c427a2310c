"""Times the LoRA step of `time_language lora` in transformers with PEFT, and prints a line of JSON.

It needs the packages torch, transformers and peft. Both programs print the same first loss.
"""

import argparse
import json
import resource
import statistics
import time

import numpy as np
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM

from torch_source import noise

WARM_UP = 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--steps", type=int, default=5)
    parser.add_argument("--window", type=int, default=128)
    parser.add_argument("--batch-size", type=int, default=4)
    options = parser.parse_args()

    base = AutoModelForCausalLM.from_pretrained(options.model, dtype=torch.float32)
    is_gpt2 = base.config.model_type == "gpt2"
    layers = ["attn.c_attn", "attn.c_proj"] if is_gpt2 else ["q_proj", "k_proj", "v_proj", "o_proj"]
    adapters = LoraConfig(r=8, lora_alpha=16, target_modules=layers, fan_in_fan_out=is_gpt2)
    model = get_peft_model(base, adapters).eval()
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(trained, lr=1e-3, weight_decay=0.01)
    drawn = (noise(options.batch_size * (options.window + 1), 1) + 1) * np.float32(499)
    tokens = torch.from_numpy(drawn).long().view(options.batch_size, -1)

    seconds, losses = [], []
    for _ in range(WARM_UP + options.steps):
        start = time.perf_counter()
        logits = model(tokens[:, :-1], use_cache=False).logits
        loss = torch.nn.functional.cross_entropy(logits.flatten(0, 1), tokens[:, 1:].flatten())
        del logits
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
        seconds.append(time.perf_counter() - start)
    report = {
        "first_loss": losses[0],
        "peak_resident_mib": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
        "seconds_per_step": statistics.median_high(seconds[WARM_UP:]),
        "threads": torch.get_num_threads(),
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()

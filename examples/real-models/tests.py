"""Runs the programs as a user would. `scripts/test-examples` builds them and starts this.

The tests of published models download those, so they run only with PyTorch's records to check.
"""

import array
import json
import math
import os
import random
import re
import struct
import subprocess
import tempfile
import unittest
import wave
import zlib
from pathlib import Path

PROGRAMS = Path(os.environ["GRADLOOM_PROGRAMS"]).resolve()
RECORDS = Path(__file__).resolve().parents[3] / "shared/data/models.json"
published = unittest.skipUnless(RECORDS.exists(), f"there is no {RECORDS}")


class Program(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, line, program=None):
        command = [PROGRAMS / (program or self.program), *line]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True)

    def output(self, line):
        result = self.start(line.split())
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def assert_refused(self, line, cause):
        result = self.start(line.split())
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(cause, result.stderr)

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)


def losses(output):
    return [float(loss) for loss in re.findall(r"^step \d+ loss (\S+)$", output, re.MULTILINE)]


class Vocoder(Program):
    program = "vocoder"

    def record(self, name, count=6001, rate=8000, channels=1, width=2):
        """A tone of 16 bits, stored with `width` bytes for each sample."""
        tone = (round(9000 * math.sin(at / 5) + 4000 * math.sin(at / 2)) for at in range(count))
        frames = (bytes(width - 2) + struct.pack("<h", sample) for sample in tone)
        self.write(name, b"")
        with wave.open(str(self.folder / name), "wb") as file:
            file.setparams((channels, width, rate, 0, "NONE", ""))
            file.writeframes(b"".join(frame * channels for frame in frames))

    def samples(self, name):
        with wave.open(str(self.folder / name)) as file:
            self.assertEqual((file.getnchannels(), file.getframerate()), (1, 8000))
            return array.array("h", file.readframes(file.getnframes()))

    def test_it_learns_to_reconstruct_a_recording_of_several_chunks(self):
        self.record("tone.wav", count=70_001)
        output = self.output("--data tone.wav --steps 60 --width 8 --batch-size 1")
        self.assertLess(losses(output)[-1], losses(output)[0] / 2)
        tone, copy = self.samples("tone.wav"), self.samples("reconstruction.wav")
        self.assertEqual(len(copy), len(tone))
        for part in slice(None), slice(65_500, 65_600):
            self.assertLess(math.dist(tone[part], copy[part]), math.hypot(*tone[part]) / 3)

    def test_the_format_and_stray_files_make_no_difference(self):
        self.record("plain.wav", count=900)
        self.record("studio/take/Stereo.WAV", count=900, channels=2, width=3)
        for stray in ".DS_Store", "take/._Stereo.WAV", "notes.txt":
            self.write(f"studio/{stray}", b"stray")
        line = "--steps 2 --width 2 --data"
        self.assertEqual(self.output(f"{line} plain.wav"), self.output(f"{line} studio"))

    def test_what_cannot_work_is_refused_before_training(self):
        self.record("a.wav")
        self.record("fast.wav", rate=16000)
        self.record("empty.wav", count=0)
        self.write("song.wav", b"ID3 and so on")
        self.assert_refused("--data a.wav fast.wav", "fast.wav is at 16000 Hz")
        self.assert_refused("--data empty.wav", "has no sound")
        self.assert_refused("--data song.wav", "it is an MP3 file")
        self.assert_refused("--data missing.wav", "missing.wav")
        self.assert_refused("--data a.wav --output ./a.wav", "one of the recordings")
        self.assert_refused("--data a.wav --output no/b.wav", "a folder that exists")


class Finetune(Program):
    program = "finetune"

    def setUp(self):
        """A tiny Llama with random weights, whose tokens are bytes."""
        super().setUp()
        config = {"model_type": "llama", "vocab_size": 256, "hidden_size": 64}
        config |= {"intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
        config |= {"attention_dropout": 0.1, "eos_token_id": None}
        self.write("tiny/config.json", json.dumps(config).encode())
        vocabulary = {f"<0x{byte:02X}>": byte for byte in range(256)}
        model = {"type": "BPE", "vocab": vocabulary, "merges": [], "byte_fallback": True}
        tokenizer = {"added_tokens": [], "model": model, "decoder": {"type": "ByteFallback"}}
        self.write("tiny/tokenizer.json", json.dumps(tokenizer).encode())
        layer = {f"self_attn.{name}_proj": [64, 64] for name in "qkvo"}
        layer |= {f"mlp.{name}_proj": [64, 64] for name in ("gate", "up", "down")}
        layer |= {"input_layernorm": [64], "post_attention_layernorm": [64]}
        shapes = {f"model.layers.0.{name}": shape for name, shape in layer.items()}
        shapes |= {"model.embed_tokens": [256, 64], "model.norm": [64], "lm_head": [256, 64]}
        header, numbers, draw = {}, array.array("f"), random.Random(0)
        for name, shape in shapes.items():
            start = 4 * len(numbers)
            numbers.extend(draw.gauss(len(shape) == 1, 0.1) for _ in range(math.prod(shape)))
            offsets = [start, 4 * len(numbers)]
            header[f"{name}.weight"] = {"dtype": "F32", "shape": shape, "data_offsets": offsets}
        text = json.dumps(header).encode()
        self.write("tiny/model.safetensors", struct.pack("<Q", len(text)) + text + bytes(numbers))
        self.write("text.txt", b"The weft goes over and under the warp. " * 4)

    def test_each_way_learns_and_what_it_saves_is_a_model_again(self):
        line = "--text text.txt --window 16 --dropout 0 --generate 0"
        first = losses(self.output(f"{line} --model tiny --steps 1"))[0]
        for at, way in enumerate(["", "--lora", "--bits 8", "--bits 4"]):
            seen = losses(self.output(f"{line} --model tiny --lr 0.01 {way} --save tuned{at}"))
            self.assertEqual(len(seen), 50)
            self.assertAlmostEqual(seen[0], first, delta=0.1)
            self.assertLess(seen[-1], first / 2)
            self.assertLess(
                losses(self.output(f"{line} --model tuned{at} --steps 1"))[0], first / 2
            )

    def test_a_run_that_resumes_is_the_run_that_never_stopped(self):
        for at, way in enumerate(["", "--bits 4"]):
            line = f"--model tiny --text text.txt --window 16 --lr 0.01 --generate 0 {way}"
            whole = self.output(f"{line} --steps 7")
            line += f" --checkpoint run{at}"
            self.assertEqual(
                self.output(f"{line} --steps 3") + self.output(f"{line} --steps 7"), whole
            )
            self.assert_refused(f"{line} --seed 5", "is of another run: there --seed was 0")


class Gpt2(Program):
    program = "finetune_gpt2"

    def test_bad_texts_and_models_are_refused(self):
        self.write("wide.txt", "Text".encode("utf-16"))
        self.write("text.txt", b"Some text")
        self.write("bert/config.json", b'{"model_type": "bert"}')
        self.assert_refused("--text wide.txt", "wide.txt is not UTF-8")
        self.assert_refused("--text text.txt --model ./nowhere", "./nowhere is not a folder")
        self.assert_refused("--text text.txt --model bert", "must be gpt2")

    @published
    def test_a_short_text_gives_the_losses_of_pytorch_and_adapters_are_saved(self):
        record = json.loads(RECORDS.read_text())["distilbert/distilgpt2"]
        self.write("text.txt", (record["text"] + "\r\n").encode("utf-8-sig"))
        line = "--text text.txt --dropout 0 --generate 2"
        adapted = losses(self.output(f"{line} --steps 4 --lora --save tuned"))
        self.assertAlmostEqual(adapted[0], record["losses"][0], delta=1e-3)
        self.assertLess(adapted[-1], adapted[0] - 0.2)
        self.assertLess((self.folder / "tuned/adapter.safetensors").stat().st_size, 1e6)
        output = self.output(f"{line} --steps 1 --model tuned")
        self.assertLess(losses(output)[0], adapted[-1])
        self.assertIn("\nA weaver sets the warp on the", output)


def png(width, height, channels, pixel):
    """An image of 8 bits that is grey, RGB or RGBA."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBB3x", width, height, 8, {1: 0, 3: 2, 4: 6}[channels])
    rows = (
        bytes(pixel(x, y) for x in range(width) for _ in range(channels)) for y in range(height)
    )
    data = zlib.compress(b"".join(b"\0" + row for row in rows))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [b"IHDR" + header, b"IDAT" + data, b"IEND"]))


class ResNet(Program):
    program = "finetune_resnet"

    def draw_stripes(self):
        for at in range(10):
            size, channels, period = (64 + at, 70), [1, 3, 4][at % 3], 4 + at % 4
            across = png(*size, channels, lambda x, y, period=period: y // period % 2 * 255)
            down = png(*size, channels, lambda x, y, period=period: x // period % 2 * 255)
            self.write(f"images/across/{at}.png", across)
            self.write(f"images/down/{at}.JPG", down)

    def test_a_folder_without_classes_is_refused(self):
        self.write("images/cats/a.png", png(1, 1, 1, lambda x, y: 0))
        self.assert_refused("--data images", "at least 2 classes")
        self.write("images/dogs/a.heic", b"")
        self.assert_refused("--data images", "convert it to JPEG")

    @published
    def test_it_learns_classes_among_stray_files_and_names_a_broken_image(self):
        self.draw_stripes()
        for stray in ".DS_Store", "down/._0.png", "down/Thumbs.db", ".ipynb_checkpoints/0.png":
            self.write(f"images/{stray}", b"stray")
        output = self.output(
            "--data images --size 64 --epochs 12 --lr 0.02 --batch-size 8 --save tuned"
        )
        self.assertTrue(output.endswith("held-out accuracy 1.0000\n"), output)
        self.assertEqual((self.folder / "tuned/classes.txt").read_text(), "across\ndown\n")
        self.write("images/down/0.JPG", b"broken")
        self.assert_refused("--data images --size 64 --model tuned", "0.JPG")


class Records(Program):
    @published
    def test_both_models_reproduce_pytorch(self):
        result = self.start([RECORDS], "check_models")
        self.assertEqual(result.returncode, 0, result.stderr)


if __name__ == "__main__":
    unittest.main(verbosity=2)

"""The models that `record.py` runs."""

from typing import Any

Case = dict[str, Any]

ROWS = [[5, 9, 23, 7, 30, 12, 4, 18, 9, 27, 3], [8, 21, 6, 14, 29, 11]]
SIZES = {"vocab_size": 37, "hidden_size": 16, "intermediate_size": 24, "num_hidden_layers": 2}
LLAMA = SIZES | {"num_attention_heads": 4, "num_key_value_heads": 2, "max_position_embeddings": 32}
BERT = SIZES | {"num_attention_heads": 2, "max_position_embeddings": 14}
GPT2 = {"vocab_size": 37, "n_embd": 16, "n_layer": 2, "n_head": 2, "n_positions": 18}
T5 = {"vocab_size": 37, "d_model": 12, "d_kv": 5, "d_ff": 20, "num_layers": 2, "num_heads": 3}
VIT = SIZES | {"num_attention_heads": 2, "image_size": [8, 12], "patch_size": 4, "num_channels": 2}
LABELS = {"id2label": {"0": "a", "1": "b", "2": "c"}}


def case(name: str, kind: str, model_type: str, sizes: Case, /, **settings: Any) -> Case:
    """Settings that start with an underscore are the case's, and the others are the config's."""
    own = {key[1:]: value for key, value in settings.items() if key.startswith("_")}
    config = {key: value for key, value in settings.items() if not key.startswith("_")}
    inputs = {} if "image" in own else {"rows": ROWS, "pad": 1}
    config = {"model_type": model_type} | sizes | config
    return {"name": name, "kind": kind, "config": config, "lr": 0.03} | inputs | own


def rope(name: str, **settings: Any) -> Case:
    return case(
        name, "causal", "llama", LLAMA | {"num_hidden_layers": 1, "head_dim": 12}, **settings
    )


TINY = [
    case(
        "llama", "causal", "llama", LLAMA,
        attention_bias=True, mlp_bias=True, head_dim=6, hidden_act="gelu_pytorch_tanh",
        pad_token_id=9, rms_norm_eps=0.01, rope_theta=50,
    ),
    case(
        "mistral", "causal", "mistral", LLAMA,
        sliding_window=4, num_key_value_heads=1, tie_word_embeddings=True,
        _generation={"repetition_penalty": 1.7, "no_repeat_ngram_size": 2},
    ),
    case(
        "qwen2", "causal", "qwen2", LLAMA,
        use_sliding_window=True, sliding_window=3, max_window_layers=1,
        _generation={"eos_token_id": list(range(10, 30)), "min_new_tokens": 3},
    ),
    case("qwen2_window_off", "causal", "qwen2", LLAMA, sliding_window=3, max_window_layers=0),
    case(
        "qwen3", "causal", "qwen3", LLAMA,
        head_dim=8, attention_bias=True, use_sliding_window=True, sliding_window=5,
        layer_types=["sliding_attention", "full_attention"],
        rope_parameters={"rope_type": "default", "rope_theta": 30.0},
    ),
    case(
        "smollm3", "causal", "smollm3", LLAMA,
        no_rope_layer_interval=2, use_sliding_window=True, sliding_window=4, pad_token_id=None,
    ),
    rope("rope_linear", rope_theta=100, rope_scaling={"type": "linear", "factor": 2.5}),
    rope(
        "rope_dynamic", max_position_embeddings=6, _rope_follows_length=True,
        rope_parameters={"rope_type": "dynamic", "factor": 4.0, "rope_theta": 40.0},
    ),
    rope(
        "rope_llama3", rope_theta=200,
        rope_scaling={
            "rope_type": "llama3", "factor": 8.0, "low_freq_factor": 0.25, "high_freq_factor": 2.0,
            "original_max_position_embeddings": 16,
        },
    ),
    rope(
        "rope_yarn",
        rope_parameters={
            "rope_type": "yarn", "rope_theta": 60.0, "factor": 4.0, "beta_fast": 1.2,
            "beta_slow": 0.2, "original_max_position_embeddings": 16, "truncate": False,
            "mscale": 2.0, "mscale_all_dim": 0.5,
        },
    ),
    rope("rope_yarn_plain", rope_theta=60, rope_scaling={"type": "yarn", "factor": 4.0}),
    rope(
        "rope_longrope", original_max_position_embeddings=14,
        rope_scaling={
            "type": "longrope", "short_factor": [1.0, 1.1, 1.2, 1.5, 2.0, 2.0],
            "long_factor": [1.5, 2.0, 3.0, 4.0, 5.0, 6.0],
        },
    ),
    case("gpt2", "causal", "gpt2", GPT2, scale_attn_by_inverse_layer_idx=True, n_inner=20),
    case(
        "gpt2_untied", "causal", "gpt2", GPT2,
        tie_word_embeddings=False, scale_attn_weights=False, activation_function="quick_gelu",
    ),
    case("bert", "bert", "bert", BERT, hidden_act="relu", layer_norm_eps=0.01, _types=True),
    case("bert_masked", "masked", "bert", BERT, hidden_act="silu", pad_token_id=9),
    case("bert_masked_untied", "masked", "bert", BERT, tie_word_embeddings=False),
    case("bert_texts", "texts", "bert", BERT | LABELS, _types=True),
    case("bert_tokens", "tokens", "bert", BERT, num_labels=5, hidden_act="mish"),
    case("roberta_masked", "masked", "roberta", BERT, hidden_act="relu2", type_vocab_size=1),
    case("roberta_texts", "texts", "roberta", BERT | LABELS, pad_token_id=2, _pad=2),
    case("xlm_roberta_tokens", "tokens", "xlm-roberta", BERT | LABELS),
    case(
        "t5", "t5", "t5", T5,
        relative_attention_num_buckets=8, relative_attention_max_distance=9,
        decoder_start_token_id=2, _generation={"decoder_start_token_id": 2},
    ),
    case(
        "t5_gated", "t5", "t5", T5,
        feed_forward_proj="gated-gelu", tie_word_embeddings=False, num_decoder_layers=1,
        decoder_start_token_id=0, _generation={"decoder_start_token_id": 0},
        _rows=[[at * 7 % 37 for at in range(70)], ROWS[1]],
    ),
    case("vit", "vit", "vit", VIT | LABELS, qkv_bias=False, _image=[2, 2, 8, 12]),
    case(
        "vit_base", "vit_base", "vit", VIT,
        pooler_output_size=5, pooler_act="gelu", patch_size=[2, 5], _image=[2, 2, 8, 12],
    ),
    case(
        "resnet_basic", "resnet", "resnet", LABELS,
        layer_type="basic", embedding_size=4, hidden_sizes=[4, 6], depths=[1, 2], num_channels=1,
        downsample_in_first_stage=True, hidden_act="silu", _image=[3, 1, 33, 40], _lr=0.003,
    ),
    case(
        "resnet_bottleneck", "resnet", "resnet", LABELS,
        embedding_size=4, hidden_sizes=[8, 13], depths=[2, 1], downsample_in_bottleneck=True,
        _image=[3, 3, 24, 24], _lr=0.003,
    ),
    case(
        "whisper", "whisper", "whisper", {"vocab_size": 37, "d_model": 16, "num_mel_bins": 10},
        encoder_layers=1, decoder_layers=2, encoder_attention_heads=4, decoder_attention_heads=2,
        encoder_ffn_dim=12, decoder_ffn_dim=20, max_source_positions=50, max_target_positions=16,
        pad_token_id=30, eos_token_id=30, decoder_start_token_id=31, scale_embedding=True,
        activation_function="relu", _samples=12_000,
        _preprocessor={"feature_size": 10, "chunk_length": 1},
        _generation={
            "decoder_start_token_id": 31, "eos_token_id": 30, "pad_token_id": 30,
            "is_multilingual": True, "lang_to_id": {"<|de|>": 32, "<|en|>": 33},
            "task_to_id": {"transcribe": 34, "translate": 35}, "no_timestamps_token_id": 36,
            "suppress_tokens": [1, 2, 3], "begin_suppress_tokens": [30],
            "forced_decoder_ids": [[1, None], [2, 34]],
        },
    ),
    case(
        "peft_llama", "causal", "llama", LLAMA,
        _adapter={
            "task_type": "CAUSAL_LM", "r": 3, "lora_alpha": 5, "use_rslora": True,
            "target_modules": ["q_proj", "v_proj", "down_proj"], "layers_to_transform": [1],
            "rank_pattern": {"v_proj": 2}, "alpha_pattern": {r"layers\.1\.mlp\.down_proj": 2},
        },
    ),
    case(
        "peft_gpt2", "causal", "gpt2", GPT2,
        _adapter={
            "r": 2, "lora_dropout": 0.1, "target_modules": r".*\.(c_attn|c_proj)",
            "exclude_modules": ["0.mlp.c_proj"], "fan_in_fan_out": True,
        },
    ),
    case(
        "peft_bert", "texts", "bert", BERT | LABELS,
        _adapter={"task_type": "SEQ_CLS", "r": 2, "target_modules": ["query", "value"]},
    ),
    case(
        "peft_t5", "t5", "t5", T5,
        decoder_start_token_id=0, _generation={"decoder_start_token_id": 0},
        _adapter={"task_type": "SEQ_2_SEQ_LM", "r": 2, "lora_alpha": 1, "target_modules": ["q"]},
    ),
]  # fmt: skip

TEXTS = [
    "A weaver sets the warp on the loom, and passes the weft over and under it.",
    "translate English to German: The café is in Berlin.",
]
CHATS = [
    [{"role": "user", "content": "What is a loom?"}],
    [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": " Grüße {{ 1 + 1 }}\n"},
        {"role": "assistant", "content": "Hello."},
        {"role": "user", "content": "<b>again</b>"},
    ],
]


def published(source: str, kind: str, lr: float = 1e-4, **more: Any) -> Case:
    return {"name": source.split("/")[1], "source": source, "kind": kind, "lr": lr} | more


PUBLISHED = [
    published("HuggingFaceTB/SmolLM2-135M-Instruct", "causal", 1e-3),
    published("distilbert/distilgpt2", "causal"),
    published("google-bert/bert-base-uncased", "masked"),
    published("FacebookAI/roberta-base", "masked", 1e-3),
    published("sentence-transformers/all-MiniLM-L6-v2", "bert", 1e-1),
    published("dslim/bert-base-NER", "tokens", has_tokenizer=False),
    published("google-t5/t5-small", "t5"),
    published("google/flan-t5-small", "t5"),
    published("google/vit-base-patch16-224", "vit", image=[2, 3, 224, 224]),
    published("microsoft/resnet-50", "resnet", 1e-5, image=[2, 3, 224, 224]),
    published("openai/whisper-tiny", "whisper", 1e-5, samples=40_000),
]

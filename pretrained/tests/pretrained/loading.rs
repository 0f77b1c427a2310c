//! Folders as they come, options of loading, and what is refused.

use std::fs;

use gradloom::{prelude::*, weights};
use gradloom_pretrained::{
    models::{Bert, BertClassifier, BertMaskedLm},
    prelude::*,
};
use serde_json::json;

use crate::support::{
    assert_fails, batch, folder_of, greatest_difference, llama, load_with, tiny_llama,
};

fn logits(model: &CausalLm) -> Tensor {
    model.forward(&batch()).unwrap().cast(DType::F32)
}

#[test]
fn shards_and_a_config_from_notepad_give_the_same_model() {
    let folder = folder_of::<CausalLm>(&llama());
    let whole = folder.path().join("model.safetensors");
    let tensors = weights::load(&whole).unwrap();
    fs::remove_file(whole).unwrap();
    weights::save_sharded(tensors, &folder, 40_000).unwrap();
    let config = format!("\u{FEFF}{:#}\n", llama()).replace('\n', "\r\n");
    fs::write(folder.path().join("config.json"), config).unwrap();
    let model = CausalLm::from_pretrained(&folder).unwrap();
    assert_eq!(greatest_difference(&logits(&model), &logits(&tiny_llama())), 0.0);
}

#[test]
fn fewer_bits_give_nearly_the_same_logits() {
    let (folder, exact) = (folder_of::<CausalLm>(&llama()), logits(&tiny_llama()));
    let error = |options| {
        let model = load_with(&folder, options).unwrap();
        ((logits(&model) - &exact).square().mean(..) / exact.square().mean(..)).sqrt().item::<f32>()
    };
    let [four, eight] = [4, 8].map(|bits| error(LoadOptions::new().bits(bits)));
    assert!(0.0 < eight && eight < 0.05 && eight < four / 8.0, "{eight} and {four}");
    assert!(error(LoadOptions::new().dtype(DType::F16)) < 0.02);
}

#[test]
fn recomputing_changes_no_gradient() {
    let gradients = |recompute| {
        let mut model = tiny_llama();
        model.set_recompute(recompute);
        let rows = Vec::from_iter((3..20).map(|length| Vec::from_iter(length..2 * length - 1)));
        model.loss(&Tokens::pad_right(&rows, 0).unwrap()).unwrap().backward();
        let each = model.parameters().into_iter().map(|it| it.grad().unwrap().flatten(0, -1));
        Tensor::cat(Vec::from_iter(each), 0)
    };
    assert!(greatest_difference(&gradients(true), &gradients(false)) < 1e-5);
}

#[test]
fn an_encoder_keeps_its_weights_under_another_head() {
    let folder = folder_of::<BertMaskedLm>(&json!({
        "model_type": "bert", "vocab_size": 37, "hidden_size": 8, "intermediate_size": 8,
        "num_hidden_layers": 1, "num_attention_heads": 2,
    }));
    let options = LoadOptions::new().new_head(["bad", "fair", "good"]);
    let classifier: BertClassifier = load_with(&folder, options).unwrap();
    assert_eq!(classifier.forward(&batch()).unwrap().shape(), [2, 3]);
    assert_eq!(classifier.config().labels().unwrap(), ["bad", "fair", "good"]);
    let bare = Bert::from_pretrained(&folder).unwrap();
    let features = [classifier.encoder(), &bare].map(|it| it.forward(&batch()).unwrap());
    assert_eq!(greatest_difference(&features[0], &features[1]), 0.0);
}

#[test]
fn a_setting_that_would_change_the_result_is_refused() {
    let folder = folder_of::<CausalLm>(&llama());
    for (key, value, cause) in [
        ("model_type", json!("mamba"), "must be gpt2 or llama"),
        ("hidden_act", json!("xielu"), "`hidden_act` is \"xielu\", which is not supported"),
        ("rope_scaling", json!({"rope_type": "spiral"}), "spiral"),
        ("quantization_config", json!({"quant_method": "awq"}), "`quantization_config`"),
        ("num_key_value_heads", json!(3), "must divide 4"),
        ("hidden_size", json!(1u64 << 40), "`hidden_size` is 1099511627776, but must be"),
        ("hidden_size", json!(128), "model.embed_tokens.weight"),
        ("num_hidden_layers", json!(1), "model.layers.1."),
    ] {
        assert_fails(load_with::<CausalLm>(&folder, LoadOptions::new().setting(key, value)), cause);
    }
}

#[test]
fn a_folder_with_a_missing_or_damaged_file_is_refused() {
    let folder = folder_of::<CausalLm>(&llama());
    let load = || CausalLm::from_pretrained(&folder);
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    fs::write(folder.path().join("model.safetensors"), pointer).unwrap();
    assert_fails(load(), "Git LFS");
    fs::write(folder.path().join("config.json"), "{\"model_type\": ").unwrap();
    assert_fails(load(), "config.json: is not valid JSON");
    fs::remove_file(folder.path().join("config.json")).unwrap();
    assert_fails(load(), "has no config.json");
    assert_fails(CausalLm::from_pretrained(folder.path().join("none")), "is not a folder");
}

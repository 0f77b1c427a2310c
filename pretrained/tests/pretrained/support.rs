//! Tiny models in folders, with weights that follow from their names.

use std::{fmt::Debug, fs, path::Path};

use gradloom::{Result, prelude::*, weights};
use gradloom_pretrained::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

pub fn noisy(shape: &[usize], salt: u32) -> Tensor {
    Tensor::from_slice(&gradloom_models::noise(shape.iter().product(), salt), shape)
}

/// The weight that `record.py` gives a tensor of this name.
pub fn formula(name: &str, shape: &[usize]) -> Tensor {
    let values = noisy(shape, crc32fast::hash(name.as_bytes()));
    let is_scale = shape.len() == 1 && (name.ends_with(".weight") || name.ends_with("running_var"));
    if is_scale { values * 0.25 + 1.0 } else { values * 0.375 }
}

pub fn write_json(folder: &Path, name: &str, value: &Value) {
    fs::write(folder.join(name), value.to_string()).unwrap();
}

/// A folder with this config, and the formula's weights.
pub fn folder_of<M: Pretrained>(config: &Value) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    M::new(Config::from_json(config.clone()).unwrap()).unwrap().save_pretrained(&folder).unwrap();
    let path = folder.path().join("model.safetensors");
    let filled = weights::load(&path).unwrap().into_iter().map(|(name, it)| {
        let tensor = if it.dtype().is_float() { formula(&name, it.shape()) } else { it };
        (name, tensor)
    });
    weights::save(Vec::from_iter(filled), path).unwrap();
    write_json(folder.path(), "config.json", config);
    folder
}

pub fn llama() -> Value {
    json!({
        "model_type": "llama", "vocab_size": 37, "hidden_size": 64, "intermediate_size": 128,
        "num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2,
        "max_position_embeddings": 48, "eos_token_id": null,
    })
}

pub fn load_with<M: Pretrained>(folder: impl AsRef<Path>, options: LoadOptions) -> Result<M> {
    M::from_repository(&Repository::open(&folder)?, &options)
}

pub fn tiny_llama() -> CausalLm {
    CausalLm::from_pretrained(folder_of::<CausalLm>(&llama())).unwrap()
}

pub fn batch() -> Tokens {
    Tokens::pad_right(&[vec![5, 9, 23, 7, 30, 12], vec![8, 21, 6]], 0).unwrap()
}

pub fn greatest_difference(a: &Tensor, b: &Tensor) -> f32 {
    (a - b).abs().amax(..).item()
}

#[track_caller]
pub fn assert_fails<T>(result: Result<T>, part: impl AsRef<str> + Debug) {
    let Err(error) = result else { panic!("there is no error with {part:?}") };
    assert!(error.to_string().contains(part.as_ref()), "{part:?} is not in: {error}");
}

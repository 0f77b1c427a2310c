//! Writing a model as the folder that transformers loads.

use std::path::Path;

use gradloom::{DType, Error, Result, Tensor, weights};

use super::Pretrained;
use crate::{error::ensure, files::text};

/// The size of a shard, as in transformers 4.
const SHARD_BYTES: u64 = 5_000_000_000;

pub fn save<M: Pretrained>(model: &M, folder: &Path) -> Result<()> {
    let mut tensors = Vec::<(String, Tensor)>::new();
    for (name, tensor) in model.state_dict() {
        ensure!(
            !name.contains(".lora_"),
            "the model has adapters: merge them with `peft::merge`, or save them with `LoraConfig::save`"
        );
        ensure!(
            !name.ends_with(".weight") || tensor.dtype().is_float(),
            "`{name}` is quantised, which transformers cannot load: call `dequantize` on each of `named_linears`"
        );
        // transformers wants a tied tensor under its first name alone.
        if !tensors.iter().any(|(_, known)| known.is(&tensor)) {
            tensors.push((name, tensor));
        }
    }
    if folder.join("adapter_config.json").exists() {
        let cause =
            "holds an adapter, which transformers would add to the model: choose another folder";
        return Err(Error::file(folder, cause));
    }

    let mut config = model.config().clone();
    config.set("architectures", [model.architecture()]);
    let dtype = match tensors.first().map(|(_, tensor)| tensor.dtype()) {
        Some(DType::F16) => "float16",
        Some(DType::BF16) => "bfloat16",
        Some(DType::F64) => "float64",
        _ => "float32",
    };
    config.set("dtype", dtype);
    if config.has("torch_dtype") {
        config.set("torch_dtype", dtype);
    }
    // Merging an adapter into a tied head unties it.
    let mut layers = tensors.iter().filter_map(|(name, _)| name.strip_suffix(".weight"));
    if let Some(head) = layers.find(|layer| M::TOKEN_HEADS.contains(layer)) {
        config.set("tie_word_embeddings", false);
        // That setting also unties BERT's bias, which then needs both of its names.
        let bias = format!("{head}.bias");
        if !tensors.iter().any(|(name, _)| *name == bias) {
            tensors.extend(model.state_dict().into_iter().filter(|(name, _)| *name == bias));
        }
    }

    let bytes = tensors.iter().map(|(_, it)| (it.numel() * it.dtype().size()) as u64).sum::<u64>();
    let tensors = model.export(tensors.into_iter().collect()).tensors()?;
    text::make_folder(folder)?;
    // A folder that has weights keeps its form, so that the old ones are replaced.
    let whole = folder.join("model.safetensors");
    let has_index = folder.join("model.safetensors.index.json").exists();
    if has_index || bytes > SHARD_BYTES && !whole.exists() {
        weights::save_sharded(tensors, folder, SHARD_BYTES)?;
    } else {
        weights::save(tensors, whole)?;
    }
    config.save(folder)
}

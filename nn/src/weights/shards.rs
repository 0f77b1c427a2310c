//! Weights in several files, with an index in Hugging Face's form: a JSON object whose `weight_map`
//! gives the file of each tensor.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Component, Path, PathBuf},
};

use gradloom_kernel::file::folder_of;
use gradloom_ops::{Error, Result, Tensor};
use serde_json::{Value, json};

use super::{
    format::{self, Notes, bytes_of},
    stored::{Listing, MAX_HEADER_BYTES, Opened, list},
};
use crate::file::{self, unreadable, unwritable};

const WHOLE: &str = "model.safetensors";
const INDEX: &str = "model.safetensors.index.json";

/// The tensors of a file, of an index, or of a folder with either.
pub(super) fn open(path: &Path) -> Result<Listing> {
    let path = if path.is_dir() { find(path)? } else { path.into() };
    if path.extension().is_none_or(|ending| ending != "json") {
        return list(&Opened::file(&path)?);
    }
    let mut tensors = BTreeMap::new();
    for (shard, names) in read_index(&path)? {
        let shard = folder_of(&path).join(shard);
        let mut held = list(&Opened::file(&shard)?)?;
        for name in names {
            let stored = held.remove(&name).ok_or_else(|| {
                Error::file(&shard, format_args!("lacks `{name}`, which its index puts there"))
            })?;
            tensors.insert(name, stored);
        }
    }
    Ok(tensors)
}

/// A folder's weights. Safetensors come first, since many folders have the same weights in both formats.
fn find(folder: &Path) -> Result<PathBuf> {
    for [whole, index] in [[WHOLE, INDEX], ["pytorch_model.bin", "pytorch_model.bin.index.json"]] {
        match [whole, index].map(|name| folder.join(name)) {
            [one, other] if one.exists() && other.exists() => {
                return Err(Error::file(
                    folder,
                    format_args!("holds both {whole} and {index}: name one of them"),
                ));
            }
            [found, _] | [_, found] if found.exists() => return Ok(found),
            _ => {}
        }
    }
    Err(Error::file(
        folder,
        format_args!("holds neither {WHOLE} nor {INDEX}, and no pytorch_model.bin"),
    ))
}

/// For each shard's file, the names of its tensors.
fn read_index(path: &Path) -> Result<BTreeMap<String, Vec<String>>> {
    let fault = |cause: String| Error::file(path, cause);
    let (_, length) = file::open(path)?;
    if length > MAX_HEADER_BYTES {
        return Err(fault(format!(
            "has {length} bytes, which is past an index's limit of {MAX_HEADER_BYTES}"
        )));
    }
    let bytes = fs::read(path).map_err(unreadable(path))?;
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let index: Value = serde_json::from_slice(text).map_err(|error| match text.first() {
        Some(b'{') | None => fault(format!("is a damaged index of shards: {error}")),
        _ => fault(file::is_not("an index of shards", text)),
    })?;
    let places = index["weight_map"]
        .as_object()
        .ok_or_else(|| fault("is not an index of shards: it has no `weight_map`".into()))?;
    let mut shards = BTreeMap::<_, Vec<_>>::new();
    for (name, place) in places {
        let is_inside = |shard: &&str| {
            let mut parts = Path::new(shard).components();
            parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        let shard = place.as_str().filter(is_inside).ok_or_else(|| {
            fault(format!("puts `{name}` in {place}, which is not a file in the index's folder"))
        })?;
        shards.entry(shard.to_owned()).or_default().push(name.clone());
    }
    Ok(shards)
}

/// Writes new shards beside the old ones, so that replacing the index switches between two whole sets.
pub(super) fn write(folder: &Path, tensors: &[(String, Tensor)], max_bytes: u64) -> Result<()> {
    let (index, mut names) = (folder.join(INDEX), BTreeSet::new());
    if let Some((name, _)) = tensors.iter().find(|(name, _)| !names.insert(name)) {
        return Err(format::name_taken(&index, name));
    }
    if folder.join(WHOLE).exists() {
        let cause = format_args!("holds {WHOLE}, which readers would take instead of the shards");
        return Err(Error::file(folder, cause));
    }
    fs::create_dir_all(folder).map_err(unwritable(folder))?;
    // An index that cannot be read has no shards to protect.
    let old = read_index(&index).unwrap_or_default();
    let parts = split(tensors, max_bytes);
    let shards = shard_names(parts.len(), |name| old.contains_key(name));

    let written = parts
        .iter()
        .zip(&shards)
        .try_for_each(|(part, shard)| format::write(&folder.join(shard), part, Notes::new()));
    // A shard that cannot be removed is only waste, as no index names it.
    let remove = |shard: &String| drop(fs::remove_file(folder.join(shard)));
    written.inspect_err(|_| shards.iter().for_each(remove))?;

    let places: BTreeMap<_, _> = parts
        .iter()
        .zip(&shards)
        .flat_map(|(part, shard)| part.iter().map(move |(name, _)| (name, shard)))
        .collect();
    let total: u64 = tensors.iter().map(|(_, tensor)| bytes_of(tensor) as u64).sum();
    let text = json!({ "metadata": { "total_size": total }, "weight_map": places });
    file::replace_with(&index, format!("{text:#}\n").as_bytes())?;
    let is_shard = |name: &&String| name.starts_with("model-") && name.ends_with(".safetensors");
    old.keys().filter(is_shard).for_each(remove);
    Ok(())
}

/// Runs of at most `max_bytes`, or of one tensor.
fn split(tensors: &[(String, Tensor)], max_bytes: u64) -> Vec<&[(String, Tensor)]> {
    let (mut parts, mut start, mut bytes) = (Vec::new(), 0, 0);
    for (position, (_, tensor)) in tensors.iter().enumerate() {
        let size = bytes_of(tensor) as u64;
        if position > start && bytes + size > max_bytes {
            parts.push(&tensors[start..position]);
            (start, bytes) = (position, 0);
        }
        bytes += size;
    }
    parts.push(&tensors[start..]);
    parts
}

/// The usual names of `count` shards, or others if one of those is taken.
fn shard_names(count: usize, is_taken: impl Fn(&String) -> bool) -> Vec<String> {
    let stems = (1..).map(|set| if set == 1 { "model".into() } else { format!("model-{set}") });
    let mut sets = stems.map(|stem: String| {
        Vec::from_iter((1..=count).map(|n| format!("{stem}-{n:05}-of-{count:05}.safetensors")))
    });
    sets.find(|names| !names.iter().any(&is_taken)).expect("an index names finitely many files")
}

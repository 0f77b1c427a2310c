//! A checkpoint as a safetensors file. `docs/checkpoints.md` has the table of its names.

use std::{collections::BTreeMap, fs, path::Path};

use gradloom_kernel::file::folder_of;
use gradloom_ops::{Error, Result, random::RandomState};

use super::{Checkpoint, Kind, Part};
use crate::{
    file::unwritable,
    weights::{
        Weights,
        format::{self, Contents, Notes},
    },
};

pub(super) const SEPARATOR: char = '/';
const VERSION_NOTE: &str = "gradloom.checkpoint";
const VERSION: &str = "1";

pub(super) fn write(checkpoint: &Checkpoint, random: &[RandomState], path: &Path) -> Result<()> {
    let (mut tensors, mut notes) =
        (Vec::new(), Notes::from([(VERSION_NOTE.into(), VERSION.into())]));
    for (part, Part { kind, tensors: weights, numbers }) in &checkpoint.parts {
        notes.insert(format!("part/{part}"), kind.name().into());
        for (name, number) in numbers {
            notes.insert(format!("number/{part}/{name}"), format!("{number:?}"));
        }
        let named = weights.in_place()?.into_iter();
        tensors.extend(named.map(|(name, tensor)| (format!("{part}/{name}"), tensor)));
    }
    for (name, text) in &checkpoint.values {
        notes.insert(format!("value/{name}"), text.clone());
    }
    for (rank, state) in random.iter().enumerate() {
        notes.insert(format!("random/{rank}"), state.0.map(|word| word.to_string()).join(" "));
    }
    fs::create_dir_all(folder_of(path)).map_err(unwritable(path))?;
    format::write(path, &tensors, notes)
}

pub(super) fn read(path: &Path) -> Result<Checkpoint> {
    let Contents { tensors, notes } = Contents::open(path)?;
    match notes.get(VERSION_NOTE).map(String::as_str) {
        Some(VERSION) => {}
        Some(other) => {
            let cause = format_args!(
                "is a checkpoint of version {other:.20}, but this gradloom reads version {VERSION}"
            );
            return Err(Error::file(path, cause));
        }
        None => {
            return Err(Error::file(path, "is not a checkpoint, but plain weights: use `load`"));
        }
    }
    let damaged =
        |name: &str| Error::file(path, format_args!("is a damaged checkpoint, at `{name}`"));
    let under = |prefix: &str| {
        let found = notes.iter().filter_map(|(key, text)| Some((key.strip_prefix(prefix)?, text)));
        Vec::from_iter(found)
    };

    let mut held = BTreeMap::from_iter(
        under("part/")
            .into_iter()
            .map(|(part, kind)| (part, (kind, BTreeMap::new(), BTreeMap::new()))),
    );
    for (key, stored) in tensors {
        let (part, name) = key.split_once(SEPARATOR).ok_or_else(|| damaged(&key))?;
        held.get_mut(part).ok_or_else(|| damaged(&key))?.1.insert(name.to_owned(), stored);
    }
    for (key, text) in under("number/") {
        let (part, name) = key.split_once(SEPARATOR).ok_or_else(|| damaged(key))?;
        let number = text.parse().map_err(|_| damaged(key))?;
        held.get_mut(part).ok_or_else(|| damaged(key))?.2.insert(name.to_owned(), number);
    }
    let parts = held.into_iter().map(|(part, (kind, tensors, numbers))| {
        let kind = [Kind::Model, Kind::State].into_iter().find(|known| known.name() == kind);
        let tensors = Weights::stored(format!("{}: `{part}`", path.display()).as_ref(), tensors);
        Ok((part.to_owned(), Part { kind: kind.ok_or_else(|| damaged(part))?, tensors, numbers }))
    });

    let random = (0..under("random/").len().max(1)).map(|rank| {
        let key = format!("random/{rank}");
        notes.get(&key).and_then(|text| random_state(text)).ok_or_else(|| damaged(&key))
    });
    let values = under("value/").into_iter().map(|(name, text)| (name.into(), text.clone()));
    Ok(Checkpoint {
        path: path.into(),
        parts: parts.collect::<Result<_>>()?,
        values: values.collect(),
        random: random.collect::<Result<_>>()?,
        rank: 0,
        misuse: None,
    })
}

fn random_state(text: &str) -> Option<RandomState> {
    let words: Option<Vec<u64>> = text.split(' ').map(|word| word.parse().ok()).collect();
    words?.try_into().ok().map(RandomState)
}

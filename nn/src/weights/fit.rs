//! Matching weights with a model's tensors by name, and overwriting all of those or none.

use gradloom_ops::{Device, Error, Result, Tensor, grad::no_grad, ops};
use indexmap::IndexMap;

use super::{Weights, source::Entry};
use crate::Module;

/// The names that a [`partial`](Weights::partial) load has passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loaded {
    /// The model's tensors that the weights lack. They are as they were.
    pub missing: Vec<String>,
    /// The weights that the model lacks.
    pub unexpected: Vec<String>,
}

/// One tensor of a model, which has several names if it is tied.
struct Target<'a> {
    tensor: &'a Tensor,
    names: Vec<&'a str>,
    found: Vec<(&'a str, &'a Entry)>,
}

impl Weights {
    /// Overwrites a model's parameters and buffers, casting to their types and moving to their
    /// devices. A tied tensor needs only one of its names, and a batch norm needs no
    /// `num_batches_tracked`.
    ///
    /// If any name is missing, unexpected or of another shape, the error lists them all. After any
    /// error the model is as it was.
    pub fn load_into(&self, model: &(impl Module + ?Sized)) -> Result<Loaded> {
        let (writes, loaded) = self.fit(&model.state_dict())?;
        overwrite(writes).map(|()| loaded)
    }

    /// Each of `targets` that is to be overwritten, with its new elements. It changes nothing.
    pub(crate) fn fit(
        &self,
        targets: &[(String, Tensor)],
    ) -> Result<(Vec<(Tensor, Tensor)>, Loaded)> {
        let (mut entries, mut faults) = (IndexMap::new(), Vec::new());
        for (name, entry) in &self.entries {
            if entries.insert(name.as_str(), entry).is_some() {
                faults.push(format!("two tensors are named `{name}`"));
            }
        }
        let (mut targets, mut loaded) = (tie(targets), Loaded::default());
        for Target { tensor, names, found } in &mut targets {
            found.extend(names.iter().filter_map(|name| entries.swap_remove_entry(name)));
            let is_skipped = |name: &str| self.skipped.iter().any(|chosen| chosen(name));
            if found.is_empty() && !names.iter().any(|name| self.has_uncounted_statistics(name)) {
                let missing = names.iter().filter(|name| !is_skipped(name));
                loaded.missing.extend(missing.map(|&name| name.to_owned()));
            }
            for (name, entry) in found.iter().filter(|(_, entry)| entry.shape() != tensor.shape()) {
                let (stored, wanted) = (entry.shape(), tensor.shape());
                faults.push(format!(
                    "`{name}` is {stored:?} in the file but {wanted:?} in the model"
                ));
            }
        }
        entries.sort_keys();
        loaded.unexpected.extend(entries.keys().map(|&name| name.to_owned()));
        targets.retain(|target| !target.found.is_empty());
        if !self.partial || targets.is_empty() {
            faults.extend(loaded.missing.iter().map(|name| format!("`{name}` is missing")));
            faults.extend(
                loaded.unexpected.iter().map(|name| format!("`{name}` is not in the model")),
            );
        }
        if !faults.is_empty() {
            return Err(self.misfit(&faults.join("; ")));
        }
        let writes = targets.iter().map(|target| Ok((target.tensor.clone(), self.read(target)?)));
        Ok((writes.collect::<Result<_>>()?, loaded))
    }

    /// Whether `name` is the `num_batches_tracked` of a batch norm whose running statistics are in
    /// these weights. No result depends on that counter, and many published files lack it.
    fn has_uncounted_statistics(&self, name: &str) -> bool {
        let layer = name.strip_suffix("num_batches_tracked");
        let mean = layer.map(|layer| format!("{layer}running_mean"));
        mean.is_some_and(|mean| self.entries.iter().any(|(known, _)| *known == mean))
    }

    fn read(&self, Target { tensor, found, .. }: &Target<'_>) -> Result<Tensor> {
        let (name, entry) = found[0];
        let source = entry.read(tensor.device())?;
        for (other, entry) in &found[1..] {
            if entry.read(tensor.device())?.to_bytes()? != source.to_bytes()? {
                let cause = format!("`{name}` and `{other}` are tied, but differ in the file");
                return Err(self.misfit(&cause));
            }
        }
        Ok(source)
    }

    fn misfit(&self, cause: &str) -> Error {
        Error::file(&self.path, format_args!("does not fit the model: {cause}"))
    }
}

fn tie(named: &[(String, Tensor)]) -> Vec<Target<'_>> {
    let mut targets = Vec::<Target<'_>>::new();
    for (name, tensor) in named {
        match targets.iter_mut().find(|target| target.tensor.is(tensor)) {
            Some(target) => target.names.push(name),
            None => targets.push(Target { tensor, names: vec![name], found: Vec::new() }),
        }
    }
    targets
}

/// Copies the second of each pair into the first. If one write is refused, those before it are undone.
pub(crate) fn overwrite(writes: Vec<(Tensor, Tensor)>) -> Result<()> {
    let mut devices = Vec::<Device>::new();
    no_grad(|| {
        let mut undo = Vec::<(Tensor, Tensor)>::new();
        for (target, source) in writes {
            let before = target.copy();
            if let Err(error) = ops::copy_(&target, source) {
                for (target, before) in undo.iter().rev() {
                    target.copy_(before);
                }
                return Err(error);
            }
            if !devices.contains(target.device()) {
                devices.push(target.device().clone());
            }
            undo.push((target, before));
        }
        Ok(())
    })?;
    // The old values are gone, so those that were still recipes are never computed. What is cast or
    // transposed is stored now, which frees the file's copy of it. If that does not fit a memory
    // budget it stays pending, and the next read or step says so.
    devices.iter().for_each(|device| device.runtime().start());
    Ok(())
}

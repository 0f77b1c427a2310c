//! Tensors that a grad node keeps for its formulas.
//!
//! A saved tensor holds no history, which is put back from the node when it is needed. So a node
//! that saves its own output makes no cycle, and dropping a long graph does not recurse.

use std::sync::atomic::Ordering::Relaxed;

use gradloom_autograd::{Context, is_grad_enabled};
use gradloom_kernel::{Layout, Shared};
use gradloom_runtime::{Array, SavedMark, Template};

use crate::{
    call::checkpoint,
    error::{Error, ErrorKind, Result},
    tensor::{
        Tensor,
        history::{Edge, History, Meta, modes::allows_mutation},
        storage::Storage,
    },
};

/// A saved tensor, or nothing if no gradient that is needed names it.
pub struct Saved(Option<Kept>);

struct Kept {
    source: Source,
    layout: Layout,
    role: Role,
    _mark: Option<SavedMark>,
}

enum Source {
    /// A storage, and its version when it was saved.
    Storage(Shared<Storage>, u64),
    /// How to recompute the value, under a checkpoint.
    Template(Template),
}

impl Source {
    #[cold]
    fn unaffected_by_writes(storage: &Storage) -> Source {
        let copy = || Source::Storage(Storage::new(storage.value()), 0);
        checkpoint::template(|| storage.value()).map_or_else(copy, Source::Template)
    }
}

impl Drop for Source {
    fn drop(&mut self) {
        if let Source::Storage(storage, _) = self {
            storage.saved_handles.fetch_sub(1, Relaxed);
        }
    }
}

/// What a saved tensor is to its node.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Input(usize),
    Output(usize),
    Other,
}

impl Saved {
    pub(crate) const NOTHING: Saved = Saved(None);

    pub(crate) fn new(tensor: &Tensor, role: Role) -> Saved {
        let storage = tensor.storage();
        let source = match allows_mutation() || checkpoint::is_running() {
            true => Source::unaffected_by_writes(storage),
            false => Source::Storage(storage.clone(), storage.version()),
        };
        let is_marked = storage.device.0.has_budget() && matches!(source, Source::Storage(..));
        let _mark = is_marked.then(|| SavedMark::new(storage.value()));
        if let Source::Storage(storage, _) = &source {
            storage.saved_handles.fetch_add(1, Relaxed);
        }
        Saved(Some(Kept { source, layout: tensor.layout().clone(), role, _mark }))
    }

    /// The tensor, in `f32` if it was of a half type. `name` is for the error if it has been written since.
    pub fn restore(&self, context: &Context<'_, Tensor>, name: &str) -> Result<Tensor> {
        let tensor = self.restore_as_saved(context, name)?;
        if tensor.dtype() == tensor.dtype().widened() { Ok(tensor) } else { tensor.widened() }
    }

    pub(crate) fn restore_as_saved(
        &self,
        context: &Context<'_, Tensor>,
        name: &str,
    ) -> Result<Tensor> {
        let kept = self.kept();
        let edge = match kept.role {
            Role::Input(input) if is_grad_enabled() => context.node().inputs()[input].edge.clone(),
            Role::Output(output) if is_grad_enabled() => {
                Some(Edge { node: context.node().clone(), output })
            }
            _ => None,
        };
        let storage = match &kept.source {
            Source::Storage(storage, version) => {
                kept.check(storage, *version, name).map(|()| storage.clone())?
            }
            Source::Template(template) => Storage::new(template.recompute()),
        };
        Ok(Tensor::from_parts(storage, kept.layout.clone(), History::of(edge)))
    }

    /// The elements alone, for a pass that records no history.
    pub fn array(&self, name: &str) -> Result<Array> {
        let kept = self.kept();
        let value = match &kept.source {
            Source::Storage(storage, version) => {
                let value = storage.value();
                kept.check(storage, *version, name).map(|()| value)?
            }
            Source::Template(template) => template.recompute(),
        };
        Ok(Array { value, layout: kept.layout.clone() })
    }

    #[inline]
    fn kept(&self) -> &Kept {
        self.0.as_ref().expect("a tensor is saved if a gradient that names it is needed")
    }
}

impl Kept {
    /// Fails if the storage has been written since it was saved at `version`.
    #[inline]
    fn check(&self, storage: &Storage, version: u64, name: &str) -> Result<()> {
        if storage.version() == version { Ok(()) } else { Err(self.stale(storage, version, name)) }
    }

    #[cold]
    fn stale(&self, storage: &Storage, version: u64, name: &str) -> Error {
        let cause = format!(
            "its `{name}`, {}, was saved at version {version} but has since been written in place, and is at version {}",
            Meta { dtype: storage.dtype, layout: self.layout.clone() },
            storage.version(),
        );
        Error::new(ErrorKind::Stale, cause)
    }
}

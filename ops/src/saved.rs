//! Tensors that a grad node keeps for its formulas.
//!
//! A saved tensor holds no history, which is put back from the node when it is needed. So a node
//! that saves its own output makes no cycle, and dropping a long graph does not recurse.

use std::sync::Arc;

use gradloom_autograd::{Context, is_grad_enabled};
use gradloom_kernel::Layout;

use crate::{
    Error, ErrorKind, Result, Tensor,
    grad::scopes::allows_mutation,
    history::{Edge, History},
    rules::create::widen,
    storage::Storage,
};

/// A saved tensor, or nothing if no gradient that is needed names it.
pub struct Saved(Option<Kept>);

struct Kept {
    storage: Arc<Storage>,
    layout: Layout,
    version: u64,
    role: Role,
}

/// What a saved tensor is to its node.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Input(usize),
    Output(usize),
}

impl Saved {
    pub(crate) const NOTHING: Saved = Saved(None);

    pub(crate) fn new(tensor: &Tensor, role: Role) -> Saved {
        let storage = if allows_mutation() {
            Storage::new(tensor.0.storage.value())
        } else {
            tensor.0.storage.clone()
        };
        Saved(Some(Kept {
            version: storage.version(),
            storage,
            layout: tensor.layout().clone(),
            role,
        }))
    }

    /// The tensor, in `f32` if it was of a half type. `name` is for the error if it has been written since.
    pub fn restore(&self, context: &Context<'_, Tensor>, name: &str) -> Result<Tensor> {
        widen(&self.restore_as_saved(context, name)?)
    }

    pub(crate) fn restore_as_saved(
        &self,
        context: &Context<'_, Tensor>,
        name: &str,
    ) -> Result<Tensor> {
        let kept =
            self.0.as_ref().expect("a tensor is saved if a gradient that names it is needed");
        let edge = is_grad_enabled().then(|| match kept.role {
            Role::Input(input) => context.node().inputs()[input].edge.clone(),
            Role::Output(output) => Some(Edge { node: context.node().clone(), output }),
        });
        let tensor = Tensor::from_parts(
            kept.storage.clone(),
            kept.layout.clone(),
            History::of(edge.flatten()),
        );
        if tensor.version() == kept.version {
            return Ok(tensor);
        }
        let cause = format!(
            "its `{name}`, {}, was saved at version {} but has since been written in place, and is at version {}",
            tensor.meta(),
            kept.version,
            tensor.version(),
        );
        Err(Error::new(ErrorKind::Stale, cause))
    }
}

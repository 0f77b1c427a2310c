//! The identity of a parameter: its name and its handles stay valid when a cast or a move gives it
//! another storage.

use std::{
    iter,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use gradloom_kernel::{Shared, WeakShared, fork::Mutex};
use gradloom_runtime::{Role, Transaction};

use crate::{
    error::Result,
    tensor::{Fields, Tensor, history::modes::no_grad, storage::Storage},
};

/// The fields that only the tensors of modules need.
#[derive(Default)]
pub(crate) struct Identity {
    name: Mutex<Option<String>>,
    /// The tensor that a layer has taken in its place.
    replacement: Mutex<WeakTensor>,
    /// How many of its handles are [`Followed`].
    followers: AtomicUsize,
    /// The storages that it has had since its first. [`Tensor::device`] returns references into
    /// them, so they cannot be dropped. Only their elements are freed.
    later: OnceLock<Box<Link>>,
}

struct Link {
    storage: Shared<Storage>,
    next: OnceLock<Box<Link>>,
}

impl Fields {
    /// Every storage that the tensor has had.
    fn storages(&self) -> impl Iterator<Item = &Shared<Storage>> {
        let first = self.identity.get().and_then(|identity| identity.later.get());
        let later = iter::successors(first, |link| link.next.get()).map(|link| &link.storage);
        iter::once(&self.first_storage).chain(later)
    }

    #[inline]
    pub fn storage(&self) -> &Shared<Storage> {
        match self.current_storage.load(Relaxed) {
            0 => &self.first_storage,
            position => self.later_storage(position),
        }
    }

    #[cold]
    #[inline(never)]
    fn later_storage(&self, position: usize) -> &Shared<Storage> {
        self.storages().nth(position).expect("a storage is linked before it is current")
    }

    fn identity(&self) -> &Identity {
        self.identity.get_or_init(Box::default)
    }

    /// Makes `new` the current storage. If an earlier one has the same type and device and nothing
    /// else holds it, that one is reused with the new elements, so that moving back and forth does
    /// not make the list grow.
    fn switch_to(&self, new: &Shared<Storage>, is_shared: bool) {
        let (identity, old) = (self.identity(), self.storage());
        let is_free = |storage: &Shared<Storage>| {
            !is_shared && Shared::strong_count(storage) == 1 && storage.is_like(new)
        };
        let free = self.storages().skip(1).position(is_free);
        let position = free.map(|position| position + 1).unwrap_or_else(|| {
            let (mut place, mut position) = (&identity.later, 1);
            while place.set(Box::new(Link { storage: new.clone(), next: OnceLock::new() })).is_err()
            {
                (place, position) = (&place.get().expect("it was set").next, position + 1);
            }
            position
        });
        self.later_storage(position).take_over_from(old, new.value());
        self.current_storage.store(position, Relaxed);
        old.note_former_handle();
    }

    /// Frees the elements of earlier storages that no view or saved tensor needs any more.
    #[cold]
    pub fn release_earlier_storages(&self) {
        let current = self.storage();
        self.storages()
            .filter(|it| !Shared::ptr_eq(it, current))
            .for_each(Storage::release_if_unused);
    }
}

/// Gives each of these distinct leaves, and its gradient, the elements that `convert` makes of it,
/// which may be of another type or on another device. All change or none. Every handle sees the
/// change, and those of them that share a storage go on doing so. Other views keep the old elements.
pub fn convert_in_place(
    tensors: &[Tensor],
    convert: impl Fn(&Tensor) -> Result<Tensor>,
) -> Result<()> {
    let (mut storages, mut grads) = (Vec::<(Shared<Storage>, Vec<&Tensor>)>::new(), Vec::new());
    for tensor in tensors {
        // No complex type is made of halves, so the parts are then only moved.
        let convert = |old: &Tensor| match convert(old)? {
            new if tensor.is_complex() && new.dtype() != new.dtype().widened() => {
                Tensor::from_bytes(&old.to_bytes()?, old.dtype(), old.shape(), new.device())
            }
            new => Ok(new),
        };
        if let Some((_, sharers)) = storages.iter_mut().find(|it| it.1[0].shares_storage(tensor)) {
            sharers.push(tensor);
        } else {
            let whole = Tensor::from_array(tensor.storage().value().whole());
            let new = convert(&whole)?;
            if new.is(&whole) {
                continue;
            }
            storages.push((new.storage().clone(), vec![tensor]));
        }
        if let Some(grad) = tensor.grad() {
            grad.storage().forget_if_failed();
            grads.push((tensor, no_grad(|| convert(&grad.seen_as(false)))?));
        }
    }
    for (new, sharers) in storages {
        // The next flush stores it, which frees the old elements.
        new.value().mark_written();
        for tensor in &sharers {
            tensor.0.switch_to(&new, sharers.len() > 1);
            tensor.leave_base();
        }
    }
    for (tensor, grad) in grads {
        tensor.grad_edge().inspect(|edge| _ = edge.replace_grad(Some(grad.kept_as_gradient())));
    }
    tensors.iter().for_each(|tensor| tensor.0.release_earlier_storages());
    Ok(())
}

/// The handle to a parameter that an optimizer or a moving average holds. [`is_tied`] does not
/// count it, so it does not make the parameter look shared between layers.
pub struct Followed(Tensor);

impl Followed {
    /// Follows a tensor.
    pub fn new(tensor: Tensor) -> Followed {
        tensor.0.identity().followers.fetch_add(1, Relaxed);
        Followed(tensor)
    }
}

impl std::ops::Deref for Followed {
    type Target = Tensor;

    fn deref(&self) -> &Tensor {
        &self.0
    }
}

impl Drop for Followed {
    fn drop(&mut self) {
        self.0.0.identity().followers.fetch_sub(1, Relaxed);
    }
}

/// A handle that does not keep its tensor alive.
#[derive(Clone, Default)]
pub struct WeakTensor(WeakShared<Fields>);

impl WeakTensor {
    /// A handle to `tensor`.
    pub fn new(tensor: &Tensor) -> WeakTensor {
        WeakTensor(Shared::downgrade(&tensor.0))
    }

    /// The tensor, if it is still there.
    pub fn upgrade(&self) -> Option<Tensor> {
        self.0.upgrade().map(Tensor)
    }
}

/// Notes the name under which a module has listed a parameter. A part of the module gives only the
/// end of that name, which does not replace the whole.
pub fn set_name(tensor: &Tensor, name: &str) {
    let known = &mut *tensor.0.identity().name.lock();
    if !known.as_deref().is_some_and(|known| ends_with_name(known, name)) {
        *known = Some(name.into());
    }
}

/// Whether `end` is all of a dotted name, or its last parts.
pub fn ends_with_name(name: &str, end: &str) -> bool {
    name.strip_suffix(end)
        .is_some_and(|start| start.is_empty() || end.is_empty() || start.ends_with('.'))
}

/// Notes that a tensor is a module's buffer, so that a batch which fails leaves it as it was.
pub fn mark_buffer(tensor: &Tensor) {
    if tensor.storage().role() == Role::Other {
        tensor.storage().set_role(Role::Buffer);
    }
}

/// Notes that a layer has taken `new` in the place of `old`.
pub fn set_replacement(old: &Tensor, new: &Tensor) {
    *old.0.identity().replacement.lock() = WeakTensor::new(new);
}

/// The tensor that a layer has taken in the place of this one, if it is still there.
pub fn replacement(tensor: &Tensor) -> Option<Tensor> {
    tensor.0.identity.get()?.replacement.lock().upgrade()
}

/// The name under which a module has listed a parameter.
pub fn name(tensor: &Tensor) -> Option<String> {
    tensor.0.identity.get()?.name.lock().clone()
}

/// Whether a write to a tensor could show through another handle or view, such as a tied layer's.
pub fn is_tied(tensor: &Tensor) -> bool {
    let followers = tensor.0.identity().followers.load(Relaxed);
    Shared::strong_count(&tensor.0) > followers + 1 || Storage::tensors(tensor.storage()) > 1
}

/// The transaction that wrote a tensor's elements, if one did.
pub fn last_transaction(tensor: &Tensor) -> Option<Arc<Transaction>> {
    tensor.storage().last_transaction()
}

/// Notes that an optimizer step has used a gradient.
pub fn set_used_by(grad: &Tensor, update: &Arc<Transaction>) {
    grad.storage().set_used_by(update);
}

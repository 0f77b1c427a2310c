//! Whether a module is training.

use std::sync::{
    Arc, PoisonError, RwLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use gradloom_ops::Tensor;

use super::{Module, ModuleVisitor};

/// Whether it is evaluating.
type Flag = Arc<AtomicBool>;

/// A field that [`Module::train`] and [`Module::eval`] set, for a module that acts differently in each.
///
/// A clone is a handle to the same mode, as a layer's clone is to the same tensors.
/// [`Module::deep_copy`] gives the copy modes of its own.
#[derive(Debug, Default)]
pub struct Mode(RwLock<Flag>);

/// What a visit does to each mode.
pub(super) enum Change {
    None,
    SetTraining(bool),
    /// Gives it a flag of its own. These are the old flags so far, each with its replacement.
    Separate(Vec<(Flag, Flag)>),
}

impl Mode {
    /// A mode that is training.
    pub fn new() -> Mode {
        Mode::default()
    }

    fn flag(&self) -> Flag {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Whether it is training.
    pub fn is_training(&self) -> bool {
        !self.flag().load(Relaxed)
    }
}

impl Clone for Mode {
    fn clone(&self) -> Mode {
        Mode(self.flag().into())
    }
}

impl Module for Mode {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        let old = self.flag();
        match &mut visitor.modes {
            Change::None => {}
            Change::SetTraining(training) => old.store(!*training, Relaxed),
            Change::Separate(replaced) => {
                let known = replaced.iter().find(|(known, _)| Arc::ptr_eq(known, &old));
                let new =
                    known.map_or_else(|| Arc::new(old.load(Relaxed).into()), |it| it.1.clone());
                *self.0.write().unwrap_or_else(PoisonError::into_inner) = new.clone();
                replaced.push((old, new));
            }
        }
    }

    fn visit_mut(&mut self, _: &mut dyn FnMut(&mut Tensor)) {}
}

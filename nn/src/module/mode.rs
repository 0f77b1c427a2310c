//! Whether a module is training.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gradloom_ops::Tensor;

use super::{Module, ModuleVisitor};

/// A field that [`Module::train`] and [`Module::eval`] set, for a module that acts differently in each.
#[derive(Debug, Default)]
pub struct Mode {
    is_evaluating: AtomicBool,
}

impl Mode {
    /// A mode that is training.
    pub fn new() -> Mode {
        Mode::default()
    }

    /// Whether it is training.
    pub fn is_training(&self) -> bool {
        !self.is_evaluating.load(Relaxed)
    }
}

/// A clone is set apart from the original.
impl Clone for Mode {
    fn clone(&self) -> Mode {
        Mode { is_evaluating: AtomicBool::new(!self.is_training()) }
    }
}

impl Module for Mode {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        if let Some(training) = visitor.training {
            self.is_evaluating.store(!training, Relaxed);
        }
    }

    fn visit_mut(&mut self, _: &mut dyn FnMut(&mut Tensor)) {}
}

//! The native module behind the Python package: tensor handles, calls by name, and gradients.
//! All that makes it pleasant is Python, in `package/gradloom`, where `_native.pyi` describes this.
//!
//! Whatever may wait for a device runs without the GIL. Users' projects keep a copy of the Python
//! files and a call of `populate`, so what those use must keep working.

#![cfg(feature = "runtime")]
// Only the exchange of memory with other libraries needs it.
#![deny(unsafe_code)]

mod arguments;
mod autograd;
mod buffer;
mod callbacks;
mod classes;
mod data;
mod dlpack;
mod ops;
mod settings;
mod tensor;
mod training;

use gradloom::registry::OpEntry;
#[doc(hidden)]
pub use pyo3;
use pyo3::prelude::*;

/// Fills a module with the built-in ops and `own` ones, and all that they need.
#[doc(hidden)]
pub fn populate(module: &Bound<'_, PyModule>, own: &'static [OpEntry]) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("OPS", ops::compiled(module.py(), own)?)?;
    module.add_class::<ops::Op>()?;
    module.add_class::<tensor::TensorBase>()?;
    module.add_class::<settings::Generator>()?;
    module.add_class::<callbacks::RemovableHandle>()?;
    module.add_class::<training::Optimizer>()?;
    gradloom_ops::set_interrupt(classes::is_interrupted);
    macro_rules! functions {
        ($($function:path),*) => {
            $(module.add_function(wrap_pyfunction!($function, module)?)?;)*
        };
    }
    functions![
        autograd::backward,
        autograd::grad,
        autograd::is_grad_enabled,
        autograd::set_grad_enabled,
        callbacks::apply_function,
        classes::connect,
        data::from_bytes,
        data::from_nested,
        dlpack::from_dlpack,
        dlpack::to_dlpack,
        ops::load_ops,
        settings::best_device,
        settings::flush,
        settings::manual_seed,
        settings::open_device,
        settings::random_state,
        settings::set_autocast,
        settings::set_default_device,
        settings::set_random_state,
        settings::sync,
        training::clip_grad_norm,
        training::convert,
        training::load,
        training::save
    ];
    Ok(())
}

#[cfg(feature = "module")]
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    populate(module, &[])
}

//! The hand-written files of the Python package, which the generator copies into a user's.

#![forbid(unsafe_code)]

macro_rules! files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("gradloom/", $name)))),*]
    };
}

/// The name and the text of each file.
pub const FILES: &[(&str, &str)] = files![
    "__init__.py",
    "_autocast.py",
    "_calls.py",
    "_errors.py",
    "_exchange.py",
    "_files.py",
    "_foreign.py",
    "_function.py",
    "_loading.py",
    "_native.pyi",
    "_tensor.py",
    "_types.py",
    "accelerator.py",
    "autograd.py",
    "backends/__init__.py",
    "backends/mps.py",
    "cuda.py",
    "nn/__init__.py",
    "nn/_layers.py",
    "nn/_module.py",
    "nn/_stateless.py",
    "nn/init.py",
    "nn/utils.py",
    "optim/__init__.py",
    "optim/lr_scheduler.py",
    "py.typed",
    "torch.py",
    "utils/__init__.py",
    "utils/data.py"
];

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
    "_calls.py",
    "_errors.py",
    "_exchange.py",
    "_native.pyi",
    "_tensor.py",
    "_types.py",
    "autograd.py",
    "nn/__init__.py",
    "py.typed"
];

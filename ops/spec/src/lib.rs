//! The specs of gradloom's built-in ops, as data for the generator.

#![forbid(unsafe_code)]

macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../", $name)))),*] };
}

/// The name and the text of each spec file. A pointwise op comes after those that it is built from.
pub const FILES: &[(&str, &str)] = files![
    "logic.toml",
    "arithmetic.toml",
    "math.toml",
    "rounding.toml",
    "power.toml",
    "trigonometry.toml",
    "special.toml",
    "activation.toml",
    "create.toml",
    "random.toml",
    "periodic.toml",
    "view.toml",
    "paddle.toml",
    "rearrange.toml",
    "write.toml",
    "index.toml",
    "reduce.toml",
    "statistics.toml",
    "scan.toml",
    "sort.toml",
    "sets.toml",
    "complex.toml",
    "signal.toml",
    "fourier.toml",
    "linalg.toml",
    "solve.toml",
    "decompose.toml",
    "conv.toml",
    "pool.toml",
    "norm.toml",
    "loss.toml",
    "attention.toml"
];

//! Turns op specs into code: for each entry a forward function, a grad node, a method, an in-place
//! twin and a registry entry. `docs/ops.md` describes the spec's format.

#![forbid(unsafe_code)]

mod differentiate;
mod error;
mod formula;
mod op;
mod rust;
mod signature;
mod spec;

pub use error::Error;
pub use op::Catalog;
pub use rust::GeneratedFile;
pub use spec::{Sample, Source};

/// The specs of the built-in ops.
pub fn builtin_sources() -> Vec<Source<'static>> {
    gradloom_spec::FILES.iter().map(|&(name, text)| Source { name, text }).collect()
}

//! Faults in a spec, each with its file and line.

/// Why a spec cannot be generated.
#[derive(Debug, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct Error {
    /// The spec's name.
    pub file: String,
    /// The line of the fault, from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

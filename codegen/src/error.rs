//! Faults in a spec, each with its file and line.

use std::fmt;

/// Why a spec cannot be generated.
#[derive(Debug)]
pub struct Error {
    /// The file at fault.
    pub file: String,
    /// The line of the fault, from 1, unless the whole file is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl Error {
    pub(crate) fn in_file(file: impl ToString, cause: impl ToString) -> Error {
        Error { file: file.to_string(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for Error {}

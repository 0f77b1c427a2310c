//! The one error type.

use std::{fmt, io, path::Path};

use gradloom_kernel::BackendError;

/// The result of anything that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, and in which op or file. It prints as one line, with `{:?}` too.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    subject: Option<String>,
    cause: String,
}

/// The broad classes of error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A call was refused for its arguments, and changed nothing.
    Argument,
    /// A value follows from data that an op refuses, such as an index out of range.
    Data,
    /// A device is missing or out of memory, or cannot do what was asked.
    Device,
    /// A file cannot be read or written, or holds something else than was expected.
    File,
    /// Backward needs a tensor that has since been written in place.
    Stale,
    /// Backward cannot go on for another reason.
    Gradient,
    /// No op has the name that was looked up.
    UnknownOp,
}

impl Error {
    /// An error of any kind.
    pub fn new(kind: ErrorKind, cause: impl fmt::Display) -> Error {
        Error(Box::new(Details { kind, subject: None, cause: cause.to_string() }))
    }

    /// An error that names a file.
    pub fn file(path: impl AsRef<Path>, cause: impl fmt::Display) -> Error {
        Error::new(ErrorKind::File, cause).about(path.as_ref().display())
    }

    /// Its class.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Names what failed, in place of any name given before: users know the outermost call best.
    pub fn about(mut self, subject: impl fmt::Display) -> Error {
        self.0.subject = Some(subject.to_string());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.subject {
            Some(subject) => write!(f, "{subject}: {}", self.0.cause),
            None => f.write_str(&self.0.cause),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    /// For `?` in your own code. [`Error::file`] also names the file.
    fn from(error: io::Error) -> Error {
        Error::new(ErrorKind::File, error)
    }
}

#[doc(hidden)]
impl From<BackendError> for Error {
    fn from(error: BackendError) -> Error {
        Error::new(ErrorKind::Device, error)
    }
}

#[doc(hidden)]
impl From<gradloom_runtime::Error> for Error {
    fn from(error: gradloom_runtime::Error) -> Error {
        match error {
            gradloom_runtime::Error::Device(error) => error.into(),
            gradloom_runtime::Error::Data(cause) => Error::new(ErrorKind::Data, cause),
            gradloom_runtime::Error::Budget { .. } | gradloom_runtime::Error::Interrupted => {
                Error::new(ErrorKind::Device, error)
            }
            gradloom_runtime::Error::Symbolic => Error::new(ErrorKind::Argument, error),
        }
    }
}

#[doc(hidden)]
impl From<gradloom_autograd::Freed> for Error {
    fn from(error: gradloom_autograd::Freed) -> Error {
        Error::new(ErrorKind::Gradient, error)
    }
}

/// The value, or a panic with the error's message at the caller's line.
#[track_caller]
pub fn or_panic<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

/// An [`ErrorKind::Argument`] error with a formatted cause.
macro_rules! refusal {
    ($($cause:tt)*) => {
        $crate::error::Error::new($crate::error::ErrorKind::Argument, format_args!($($cause)*))
    };
}

/// Returns a [`refusal`] unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($cause:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::error::refusal!($($cause)*));
        }
    };
}

pub(crate) use {ensure, refusal};

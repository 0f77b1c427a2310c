//! Short ways to refuse a model or its inputs.

use std::fmt::Display;

use gradloom::Error;

/// An error with a formatted cause.
macro_rules! refusal {
    ($($cause:tt)*) => {
        gradloom::Error::new(gradloom::ErrorKind::Argument, format_args!($($cause)*))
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

/// Says where an error arose, and keeps what it already names.
pub(crate) fn within(place: impl Display, error: Error) -> Error {
    Error::new(error.kind(), &error).about(place)
}

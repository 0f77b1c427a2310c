//! Errors for arguments that are refused.

/// An [`Argument`](gradloom::ErrorKind::Argument) error with a formatted cause.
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

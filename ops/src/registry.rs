//! Calling ops by name, with arguments by name.

use std::sync::LazyLock;

use indexmap::IndexMap;

pub use crate::call::{
    by_name::{Arg, Arguments, FromArg, OpEntry},
    to_arg::ToArg,
};
#[doc(hidden)]
pub use crate::generated::registry::primitive;
use crate::{
    error::{Error, ErrorKind, Result},
    generated::registry::{HIDDEN, OPS},
};

/// Every op, in the order of the specs.
pub fn all() -> &'static [OpEntry] {
    OPS
}

/// The op of this name.
pub fn find(name: &str) -> Result<&'static OpEntry> {
    static BY_NAME: LazyLock<IndexMap<&str, &OpEntry>> =
        LazyLock::new(|| OPS.iter().map(|op| (op.name(), op)).collect());
    BY_NAME
        .get(name)
        .copied()
        .ok_or_else(|| Error::new(ErrorKind::UnknownOp, format_args!("unknown op `{name}`")))
}

/// An internal op that the gradient of a user's op may call.
#[doc(hidden)]
pub fn find_hidden(name: &str) -> Option<&'static OpEntry> {
    HIDDEN.iter().find(|op| op.name() == name)
}

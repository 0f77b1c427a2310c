//! What happens when a program runs: values are recorded lazily, and flushes compute them.
//!
//! Recording an [`Array`] computes nothing. A flush traces what is due into a graph, finds its plan
//! in a cache or has [`gradloom_plan::compile`] make one, and replays it.

#![forbid(unsafe_code)]

mod flush;
mod inspect;
mod record;
mod transforms;
mod tuning;

pub use gradloom_plan::policy;

#[doc(hidden)]
pub use crate::record::attention::AttentionSettings;
pub use crate::{
    flush::{
        faults::transaction::{Role, Transaction, end_backward},
        flusher::Counts,
        interrupt::set_interrupt,
    },
    inspect::{
        explain::Explanation,
        graph_log::{GraphLog, LoggedGraph},
        profile::Profile,
    },
    record::{
        array::Array,
        fault::Error,
        origin::{Origin, OriginScope},
        runtime::{Runtime, RuntimeHandle},
        side_work::{is_side_work, side_work},
        thread::backward_passes,
        value::{SavedMark, Value},
    },
    transforms::{
        checkpoint::{Checkpoint, Template},
        vmap::Batch,
    },
    tuning::{
        specialise::Specialised,
        trials::{Timed, Timing},
    },
};

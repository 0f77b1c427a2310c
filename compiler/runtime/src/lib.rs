//! Lazy values, and the compiler that turns the pending ones into kernels.
//!
//! Recording an [`Array`] computes nothing. A flush traces what is due into a graph, finds its plan
//! in a cache or makes one, and replays it. A plan is made by a row of passes: `simplify`, `inline`,
//! `retain`, `group`, `schedule`, `lower`, `transpose`, `evict` and `assign`.

#![forbid(unsafe_code)]

mod array;
mod assign;
mod attention;
mod batch;
mod budget;
mod checkpoint;
mod eager;
mod evict;
mod explain;
mod fault;
mod flush;
mod graph;
mod group;
mod halve;
mod inline;
mod launches;
mod log;
mod lower;
mod origin;
mod plan;
mod poison;
pub mod policy;
mod prim;
mod profile;
mod program;
mod read;
mod report;
mod retain;
mod rewrite;
mod routine;
mod runtime;
mod schedule;
mod simplify;
mod space;
mod sparse;
pub mod study;
mod thread;
mod trace;
mod transaction;
mod transpose;
mod undo;
mod value;
mod verdict;
mod walk;
mod work;

pub use array::Array;
pub use batch::Batch;
pub use checkpoint::{Checkpoint, Template};
pub use explain::Explanation;
pub use fault::Error;
pub use origin::{Origin, OriginScope};
pub use profile::Profile;
pub use runtime::{Counts, Runtime};
pub use thread::backward_passes;
pub use transaction::{Role, Transaction, end_backward};
pub use value::{SavedMark, Value};

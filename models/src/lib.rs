//! The networks that benchmarks and tests share, written against the public API as a user would.

#![forbid(unsafe_code)]

mod networks;
mod source;
mod workload;

pub use source::noise;
pub use workload::Workload;

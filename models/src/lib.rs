//! The networks that benchmarks and tests share, written against the public API as a user would.

#![forbid(unsafe_code)]

mod dynamic;
mod encoders;
mod families;
mod large;
mod llama;
mod networks;
mod sequences;
mod source;
mod sparse;
mod vision;
mod workload;

pub use families::Family;
pub use source::noise;
pub use workload::Workload;

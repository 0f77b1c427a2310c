//! Data-parallel training on MPI, for a program that `mpirun -n N` starts.
//!
//! Each process, or rank, has its own copy of the model and its own part of each batch. Every rank
//! must make the same exchanges in the same order. If they differ, or a rank ends early, each gets
//! an error rather than waiting for ever.

mod job;
mod parallel;
mod world;

pub use parallel::DataParallel;
pub use world::World;

//! Tests through the public API, in one binary so that they link once.

mod adapters;
mod arrays;
mod attention;
mod awaiting;
mod budget;
mod checkpoints;
mod child;
mod creation;
mod custom;
mod damage;
mod devices;
mod eager_model;
mod engine;
mod errors;
mod faults;
mod files;
#[cfg(unix)]
mod fork;
mod fusion;
mod fuzz;
mod generation;
mod indexing;
#[cfg(feature = "wgpu")]
mod interop;
mod layers;
mod loader;
mod manual;
mod modules;
mod monitor;
mod optimizers;
mod periodic;
mod policies;
mod precision;
mod printing;
mod programs;
mod python;
mod random;
mod recompute;
mod registry;
#[rustfmt::skip]
mod generated;
mod routines;
mod sampling;
mod schedules;
mod seeds;
mod soak;
mod steady;
mod training;
mod transforms;
mod traps;
mod values;
mod views;
mod weights;

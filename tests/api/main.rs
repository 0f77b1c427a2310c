//! Tests through the public API, in one binary so that they link once.

mod adapters;
mod arrays;
mod attention;
mod awaiting;
mod checkpoints;
mod creation;
mod custom;
mod devices;
mod eager_model;
mod engine;
mod errors;
mod files;
mod fusion;
mod generation;
mod indexing;
#[cfg(feature = "wgpu")]
mod interop;
mod layers;
mod loader;
mod modules;
mod monitor;
mod optimizers;
mod periodic;
mod precision;
mod printing;
mod programs;
mod python;
mod random;
mod registry;
#[rustfmt::skip]
mod generated;
mod routines;
mod sampling;
mod schedules;
mod steady;
mod training;
mod transforms;
mod traps;
mod values;
mod views;
mod weights;

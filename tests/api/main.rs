//! Tests through the public API, in one binary so that they link once.

mod devices;
mod eager_model;
mod engine;
mod errors;
mod files;
mod fusion;
mod indexing;
mod programs;
mod samples;
mod steady;
mod training;
mod transforms;
mod views;

//! Tests through the public API, in one binary so that they link once.

mod compiler;
mod devices;
mod files;
mod gradients;
mod layering;
mod manual;
mod nn;
mod ops;
mod stress;
mod support;
mod tensors;
mod training;

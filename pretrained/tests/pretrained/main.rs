//! Tests through the crate's public API, in one binary so that they link once.

mod adapters;
mod generation;
mod loading;
mod recorded;
mod support;
mod text;

//! A model's files: where they are, and the settings in them.

pub(crate) mod config;
mod progress;
mod repository;
pub(crate) mod text;

pub use config::Config;
pub use repository::Repository;

//! Turns op specs into code. For each entry it makes a forward function, a grad node, a method, an
//! in-place twin, a registry entry, tests and docs. `docs/ops.md` describes the spec's format.
//!
//! A crate with ops of its own calls [`build`] from its `build.rs`.

#![forbid(unsafe_code)]

mod bindings;
mod build_script;
mod c;
mod catalog;
mod check;
mod choice;
mod differentiate;
mod error;
mod expand;
mod form;
mod formula;
mod literal;
mod name;
mod op;
#[doc(hidden)]
pub mod package;
mod passing;
#[doc(hidden)]
pub mod program;
mod python;
mod reference;
mod repository;
mod resolve;
mod rust;
mod sample;
mod signature;
mod spec;
mod syntax;
mod term;
mod typescript;
mod user_rules;

pub use build_script::build;

// These serve the `gradloom` command, this crate's binary and tests, and may change in any release.
#[doc(hidden)]
pub use crate::{catalog::Catalog, error::Error, repository::repository_files, spec::Source};

/// One file of generated code.
#[doc(hidden)]
pub struct GeneratedFile {
    /// Its path within the folder that is generated into.
    pub name: String,
    /// Its contents.
    pub text: String,
}

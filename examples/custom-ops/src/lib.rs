//! Audio ops that `build.rs` generates from `ops.toml`: a function for each, their methods in
//! [`AudioOps`], and tests for `cargo test`.

mod rules;

gradloom::include_ops!();

//! What version 0.1 generated for `formulas.toml`, with its tests. Users keep such code in their
//! projects, so it is never generated again, and must go on compiling.

#[path = "../../src/rules.rs"]
mod rules;

include!("formulas-0.1.rs");

//! What other crates need to define and to test ops.

pub mod testing;

pub use crate::{device::settings::policy_file, rules::support::*};

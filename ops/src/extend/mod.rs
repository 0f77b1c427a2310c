//! What other crates need to define and to test ops.

mod interpreted;
pub mod testing;

pub use self::interpreted::{index, intern};
pub use crate::{device::settings::policy_file, rules::support::*};

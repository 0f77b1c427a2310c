// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

mod logic;
mod arithmetic;
mod math;
mod rounding;
mod power;
mod trigonometry;
mod special;
mod activation;
mod create;
mod random;
mod periodic;
mod view;
mod paddle;
mod rearrange;
mod write;
mod index;
mod reduce;
mod statistics;
mod scan;
mod sort;
mod signal;
mod linalg;
mod conv;
mod pool;
mod norm;
mod loss;
mod attention;
pub(crate) mod registry;

use crate::{
    extend::{self, *},
    rules,
};

pub use self::logic::*;
pub use self::arithmetic::*;
pub use self::math::*;
pub use self::rounding::*;
pub use self::power::*;
pub use self::trigonometry::*;
pub use self::special::*;
pub use self::activation::*;
pub use self::create::*;
pub use self::random::*;
pub use self::periodic::*;
pub use self::view::*;
pub use self::paddle::*;
pub use self::rearrange::*;
pub use self::write::*;
pub use self::index::*;
pub use self::reduce::*;
pub use self::statistics::*;
pub use self::scan::*;
pub use self::sort::*;
pub use self::signal::*;
pub use self::linalg::*;
pub use self::conv::*;
pub use self::pool::*;
pub use self::norm::*;
pub use self::loss::*;
pub use self::attention::*;

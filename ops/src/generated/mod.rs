// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

mod logic;
mod arithmetic;
mod math;
mod activation;
mod create;
mod view;
mod paddle;
mod rearrange;
mod write;
mod index;
mod reduce;
mod linalg;
mod conv;
mod layer;
pub(crate) mod registry;

use crate::{
    extend::{self, *},
    rules,
};

pub use self::logic::*;
pub use self::arithmetic::*;
pub use self::math::*;
pub use self::activation::*;
pub use self::create::*;
pub use self::view::*;
pub use self::paddle::*;
pub use self::rearrange::*;
pub use self::write::*;
pub use self::index::*;
pub use self::reduce::*;
pub use self::linalg::*;
pub use self::conv::*;
pub use self::layer::*;

//! The values and gradients of the built-in ops, and kernels of a user's own.

mod attention;
mod custom_kernels;
#[rustfmt::skip]
pub mod generated;
mod linalg;
mod numbers;
mod periodic;
mod random;
mod registry;
mod routines;
mod values;

//! The kernels of matrix factorisations, in the form of custom kernels over batches of row-major matrices.
//!
//! Cholesky, LU and triangular solves are recursions on matrix products, which the ops record. Only
//! their smallest blocks are here, for the CPU and in WGSL. The decompositions are `faer`'s, on the host.

#![forbid(unsafe_code)]

pub mod blocks;
#[cfg(feature = "faer")]
pub mod decompositions;

use gradloom_kernel::CpuCall;

/// An integer scalar that is a size.
fn size(call: &CpuCall<'_>, name: &str) -> Result<usize, String> {
    call.int(name).map(|size| size as usize)
}

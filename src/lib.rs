//! A dynamic-graph autograd framework. Write a PyTorch-style training loop, and its forward pass,
//! backward pass and update run as fused kernels on the CPU or on any GPU through WebGPU.
//!
//! ```
//! use gradloom::prelude::*;
//!
//! let layer = nn::Linear::new(1, 1);
//! let mut optimizer = Sgd::new(layer.parameters()).lr(0.5);
//! let x = Tensor::from_slice(&[-1.0f32, 0.0, 1.0], [3, 1]);
//! let y = &x * 3.0 + 1.0;
//! for _ in 0..50 {
//!     let loss = layer.forward(&x).mse_loss(&y);
//!     optimizer.zero_grad();
//!     loss.backward();
//!     optimizer.step();
//! }
//! assert!((layer.weight.item::<f32>() - 3.0).abs() < 1e-3);
//! ```

#![forbid(unsafe_code)]

#[cfg(feature = "load-ops")]
pub use gradloom_interpreter::{LoadedOps, load_ops};
#[cfg(feature = "mpi")]
pub use gradloom_nn::distributed;
#[cfg(not(target_arch = "wasm32"))]
pub use gradloom_nn::monitor;
pub use gradloom_nn::{
    Checkpoint, Module, ModuleVisitor, Restore, State, Stateful, data, distributions, layers as nn,
    optim, weights,
};
#[cfg(feature = "wgpu")]
pub use gradloom_ops::interop;
pub use gradloom_ops::{
    Aggregation, Approximate, BagMode, Counts, DType, Device, Element, Error, ErrorKind,
    Explanation, FftNorm, Floats, Generator, GridMode, GridPadding, Int, Interpolation, Ints,
    Nested, Operand, Optional, OptionalOperand, OptionalTensor, OutputSize, PadMode, Padding,
    Profile, Reduction, Result, Scalar, Sections, Tensor, Tensors, autocast, autocast_dtype, fft,
    grad as autograd, grad::no_grad, index, linalg, manual_seed, ops, policy, registry,
};
pub use half::{bf16, f16};
pub use num_complex::Complex;

/// For the rules of your own ops, which `docs/ops.md` and `docs/custom-kernels.md` explain.
pub mod extend {
    pub use gradloom_ops::extend::{Argument, Array, CpuCall, CustomKernel, Layout};

    #[doc(no_inline)]
    pub use crate::{DType, Result, Tensor};

    // The rest serves generated code.
    #[doc(hidden)]
    pub use gradloom_ops::extend::*;
}

/// Puts the ops that `gradloom_codegen::build` made in `build.rs` at the root of the crate.
#[macro_export]
macro_rules! include_ops {
    () => {
        include!(concat!(env!("OUT_DIR"), "/gradloom_ops.rs"));
    };
}

/// What most programs need.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        Checkpoint, DType, Device, Generator, Module, Stateful, Tensor, autocast, autograd,
        autograd::{BackwardOptions, checkpoint},
        data::{DataLoader, Dataset, Idx},
        index::{Ellipsis, NewAxis, step},
        manual_seed, nn, no_grad, ops,
        optim::{self, Adam, AdamW, Optimizer, Schedule, Scheduler, Sgd},
    };
}

/// Compiles the manual's code with the other doc tests.
#[cfg(all(doctest, feature = "full"))]
mod manual {
    macro_rules! pages {
        ($($name:ident: $path:literal),* $(,)?) => {$(
            #[doc = include_str!(concat!("../", $path))]
            struct $name;
        )*};
    }

    pages! {
        Readme: "README.md",
        Autograd: "docs/autograd.md",
        Bindings: "docs/bindings.md",
        Browser: "docs/browser.md",
        Checkpoints: "docs/checkpoints.md",
        Compiler: "docs/compiler.md",
        CustomKernels: "docs/custom-kernels.md",
        Data: "docs/data.md",
        Devices: "docs/devices.md",
        FirstLoop: "docs/first-loop.md",
        Linalg: "docs/linalg.md",
        Modules: "docs/modules.md",
        Monitoring: "docs/monitoring.md",
        Policies: "docs/policies.md",
        Precision: "docs/precision.md",
        Training: "docs/training.md",
        Weights: "docs/weights.md",
    }
}

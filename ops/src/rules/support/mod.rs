//! All that generated code and the rules of an op use. Built-in ops have no other privileges.
//!
//! The generated code of a user's ops finds the same items in `gradloom::extend`.

pub mod complex;
pub mod formula;
pub mod numbers;
pub(crate) mod write;

pub use gradloom_autograd::{Backward, Context, Gradients};
pub use gradloom_kernel::{BinaryOp, CpuCall, DType, Layout, Scalar, UnaryOp};
pub use gradloom_runtime::Array;
pub use tracing::trace_span;

pub use crate::{
    call::{
        Call, Lacking, Outputs,
        arguments::{
            Argument, Operand, Optional, OptionalOperand, OptionalTensor, Tensors, literal,
            number_like,
        },
        autocast::Autocast,
        by_name::{Arg, Arguments, FromArg, OpEntry},
        choices::{OutputSize, Padding, Sections},
        custom_kernel::CustomKernel,
        edges::Edges,
        gradient, gradients, incoming,
        promote::{Promotion, Types},
        saved::Saved,
    },
    device::Device,
    error::{Result, or_panic},
    random::Generator,
    rules::{
        create::{widen, widened},
        sliding_window::Window,
        special,
        support::write::Write,
        write::Place,
    },
    shape::{Floats, Int, Ints},
    tensor::Tensor,
};

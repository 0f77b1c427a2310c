//! All that generated code and the rules of an op use. Built-in ops have no other privileges.
//!
//! Users keep generated code in their projects, so what it names here must keep working.

pub use gradloom_autograd::{Backward, Context, Gradients};
pub use gradloom_compiler::Array;
pub use gradloom_kernel::{BinaryOp, CpuCall, DType, Layout, ReduceOp, Scalar, UnaryOp};
pub use tracing::trace_span;

pub use crate::{
    Device, Floats, Generator, Int, Ints, Operand, Optional, OptionalOperand, OptionalTensor,
    OutputSize, Padding, Result, Sections, Tensor, Tensors,
    arguments::{Argument, literal, number_like},
    autocast::Autocast,
    call::{Call, Lacking, Outputs, gradient, incoming},
    custom::CustomKernel,
    edges::Edges,
    error::or_panic,
    history::Meta,
    promote::{Promotion, Types},
    registry::{Arg, Arguments, FromArg, OpEntry},
    rules::{create::widen, special, window::Window, write::Place},
    saved::Saved,
    settings::policy_file,
    write::Write,
};

pub mod numbers;
pub mod testing;

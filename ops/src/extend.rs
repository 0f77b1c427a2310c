//! All that generated code uses. Built-in ops have no other privileges.

pub use gradloom_autograd::{Backward, Context, Gradients};
pub use gradloom_compiler::Array;
pub use gradloom_kernel::{BinaryOp, DType, Layout, Scalar, UnaryOp};
pub use tracing::trace_span;

pub use crate::{
    Approximate, Device, Int, Ints, Operand, OptionalOperand, OptionalTensor, Padding, Reduction,
    Result, Sections, Tensor, Tensors,
    arguments::{Argument, literal},
    call::{Call, Edges, Outputs, gradient, incoming},
    error::or_panic,
    history::Meta,
    promote::{Promotion, Types},
    registry::{Arguments, OpEntry},
    rules::{create::widen, window::Window, write::Place},
    saved::Saved,
    write::Write,
};

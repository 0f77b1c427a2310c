//! The C library. `include/gradloom.h` declares and documents it.
//!
//! Each pointer that C passes arrives in a type that Rust code cannot make, and whose invariant is
//! what the header asks of the caller. So the exported functions are safe code, and only those
//! types dereference anything.
//!
//! What this crate exports to Rust is only for generated code.

mod autograd;
mod export;
#[rustfmt::skip]
mod generated;
mod inputs;
mod loading;
mod outputs;
mod settings;
mod status;
mod tensor;

/// All that generated code uses.
#[doc(hidden)]
pub mod support {
    pub use gradloom::registry::find;

    pub use crate::{
        export,
        export::{Options, call, find_in},
        inputs::{
            DTypeCode, Floats, GeneratorRef, Ints, OrDefault, TensorRef, Tensors, Text, Value,
        },
        outputs::{ListOut, TensorOut},
        status::{Status, guard},
    };
}

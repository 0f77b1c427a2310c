//! Writes WGSL for the parts that all kinds of kernel share: indices, accesses and arithmetic.

mod access;
mod bindings;
mod code;
mod library;
mod library_call;
mod module;
mod ops;
mod point;
mod request;
mod shader;
mod template;

pub use bindings::Binding;
pub use library::{Workaround, Workarounds};
pub use library_call::{LibraryCall, Region};
pub use module::{BoundPages, Module, ShaderDispatch, Word, Workload};
pub use ops::{binary, from_words, literal, to_words, type_name, word_count};
pub use point::Point;
pub use request::Request;
#[cfg(any(target_os = "linux", target_os = "windows"))]
pub use shader::HAS_BFLOATS;
pub use shader::{Dialect, Shader};
pub use template::{Recipe, Size, Source, Template, Templates};

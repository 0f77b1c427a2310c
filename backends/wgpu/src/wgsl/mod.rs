//! Writes WGSL for the parts that all kinds of kernel share: indices, accesses and arithmetic.

mod access;
mod bindings;
mod code;
mod library;
mod module;
mod ops;
mod library_call;
mod point;
mod shader;

pub use bindings::Binding;
pub use module::{Module, ShaderDispatch, BoundPages, Word};
pub use ops::{binary, from_words, literal, to_words, type_name, word_count};
pub use library_call::{LibraryCall, Region};
pub use point::Point;
pub use shader::{Dialect, Shader};

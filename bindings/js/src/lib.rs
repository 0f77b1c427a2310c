//! The WebAssembly module behind the npm package: handles, calls by name, and gradients. All that
//! makes it pleasant is TypeScript, in `package/src`.

#![cfg(target_arch = "wasm32")]
#![forbid(unsafe_code)]

mod handles;
mod ops;
mod tensors;
mod training;

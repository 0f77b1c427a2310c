//! Opens an ONNX model at run time, as a gradloom module that can be trained.
//!
//! ```no_run
//! use gradloom::prelude::*;
//! use gradloom_onnx::Onnx;
//!
//! let model = Onnx::open("resnet18.onnx")?;
//! let mut optimizer = AdamW::new(model.parameters());
//! let logits = &model.forward([Tensor::randn([8, 3, 224, 224])])[0];
//! logits.cross_entropy(&Tensor::randint(0, 1000, [8])).backward();
//! optimizer.step();
//! # Ok::<(), gradloom::Error>(())
//! ```
//!
//! `file` reads a model, `build` checks it and gives each node a kernel from `operators`, and `graph`
//! runs those on the tensors of `value`. `docs/onnx.md` is the manual's page.

#![forbid(unsafe_code)]

mod build;
pub mod check;
mod error;
mod file;
mod graph;
mod model;
mod operators;
mod port;
mod value;

pub use model::Onnx;
pub use port::{Port, Size};

/// Compiles the manual's code with the other doc tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/onnx.md")]
struct Manual;

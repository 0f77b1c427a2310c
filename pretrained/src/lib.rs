//! Published architectures for gradloom, from a folder or the Hugging Face Hub, with generation and
//! adapters in PEFT's format.
//!
//! ```no_run
//! use gradloom_pretrained::prelude::*;
//!
//! let name = "HuggingFaceTB/SmolLM2-135M-Instruct";
//! let (model, tokenizer) = (CausalLm::from_pretrained(name)?, Tokenizer::from_pretrained(name)?);
//! let prompt = tokenizer.encode_chat(&[Message::user("What is a loom?")])?;
//! let answers = model.generate(&[prompt], &Generation::greedy(model.config())?)?;
//! println!("{}", tokenizer.decode(&answers[0])?);
//! # gradloom::Result::<()>::Ok(())
//! ```

#![forbid(unsafe_code)]

pub mod blocks;
mod error;
mod files;
pub mod generation;
mod model;
pub mod models;
pub mod peft;
mod text;

pub use files::{Config, Repository};
pub use model::{LanguageModel, LoadOptions, Pretrained};
pub use text::{ChatOptions, Message, TextStream, Tokenizer, Tokens};

/// What most programs need.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        Config, LanguageModel, LoadOptions, Message, Pretrained, Repository, Tokenizer, Tokens,
        generation::Generation,
        models::{self, CausalLm},
        peft::{self, LoraConfig},
    };
}

/// Compiles the manual's code with the other doc tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/pretrained.md")]
struct Manual;

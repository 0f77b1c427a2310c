//! From texts and chats to tokens, and back.

mod chat;
mod stream;
mod template;
mod tokenizer;
mod tokens;

pub use chat::{ChatOptions, Message};
pub use stream::TextStream;
pub use tokenizer::Tokenizer;
pub use tokens::Tokens;

//! The pieces that the architectures share, for writing another one.

mod activation;
mod attention;
mod cache;
mod labels;
mod layers;

pub use activation::Activation;
pub use attention::{join_heads, padding_mask, split_heads};
pub use cache::{Cache, LayerCache, Span};
pub use labels::{IGNORED, loss_in_parts, shift_right, token_loss};
pub use layers::{embedding, linear, new_head, token_head};

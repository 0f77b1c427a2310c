//! Making, viewing, indexing, writing and printing tensors.

mod creation;
mod errors;
mod indexing;
mod printing;
mod threads;
mod views;

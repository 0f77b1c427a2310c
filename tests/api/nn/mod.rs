//! Modules, layers and their parameters.

mod distributions;
mod examples;
mod identity;
mod kv_cache;
mod layers;
mod modules;
mod optimizers;
mod quantized;
mod recorded;
mod recurrent;
mod sampling;

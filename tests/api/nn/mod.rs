//! Modules, layers and their parameters.

mod identity;
mod kv_cache;
mod layers;
mod modules;
mod recurrent;
mod sampling;

//! The training loop: optimizers, data, seeds, mixed precision, faults and monitoring.

mod bad_batches;
mod faults;
mod loader;
mod monitor;
mod optimizers;
mod precision;
mod schedules;
mod seeds;
mod workloads;

//! Random programs and long runs. They are seeded and short unless a variable makes them long.

mod fuzz;
mod irregular;
mod pairs;
mod programs;
mod runs;
mod soak;

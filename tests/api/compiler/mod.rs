//! What the compiler fuses and keeps in memory, and the policies that steer it.

mod algorithms;
mod budget;
mod changing_graphs;
mod fusion;
mod memory;
mod policies;
mod steady_state;
mod threads;
mod tiles;

//! The files that gradloom reads and writes, sound and damaged.

mod arrays;
mod checkpoints;
mod damage;
mod foreign;
mod idx;
mod media;
mod python;
mod tables;
mod weights;

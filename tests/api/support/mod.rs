//! What the tests share. It holds no test.

pub mod child;
pub mod devices;
pub mod eager_model;
pub mod training_run;

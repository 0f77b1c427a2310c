//! The WebGPU backend of gradloom.

//! The SIMD, multi-threaded CPU backend of gradloom.

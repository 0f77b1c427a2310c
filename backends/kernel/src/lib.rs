//! What every gradloom backend shares: element types, layouts, the kernel IR, routines, the [`Backend`]
//! trait, and a slow, plain [`Reference`] backend that defines what a kernel means.

#![deny(unsafe_code)]

mod access;
mod attention;
mod backend;
mod builder;
mod cache;
mod collect;
#[cfg(feature = "conformance")]
pub mod conformance;
mod custom;
mod dtype;
pub mod evaluate;
pub mod file;
pub mod fork;
#[allow(unsafe_code, reason = "an allocator")]
mod free_lists;
mod ir;
#[allow(unsafe_code, reason = "a lock")]
mod latch;
mod layout;
mod max_pool;
mod operation;
mod pool;
mod print;
mod quantized;
mod recurrence;
mod reference;
pub mod rewrite;
mod routine;
mod scalar;
#[allow(unsafe_code, reason = "a counted pointer")]
mod shared;
#[allow(unsafe_code, reason = "a pointer that is counted only sometimes")]
mod static_or_arc;
mod structure;
mod sweeps;
mod tiles;
mod verify;
mod winograd;

pub use access::{Access, Guard, IndexMap};
pub use attention::{Attention, AttentionPass, AttentionSizes, Strided};
pub use backend::{
    Backend, BackendError, Buffer, Call, Capability, DeviceKind, Launch, Launches, Limits, Part,
    Pending, QueueCounts, Usage, time_by_clock,
};
pub use builder::Builder;
pub use cache::ByteCache;
pub use collect::{Collect, Piece};
pub use custom::{CpuCall, Custom, Dispatch, HostCode, Port, Shader};
pub use dtype::{DType, Element};
pub use ir::{BufferSpec, Combine, Contraction, Instr, Kernel, Kind, Reg, Scatter, Store};
pub use latch::{Latch, LatchGuard};
pub use layout::{Dims, Layout, Strides};
pub use max_pool::{MaxPool, Slide as PoolSlide};
pub use operation::{BinaryOp, ReduceOp, UnaryOp};
pub use pool::{Pool, Pooled, block_bytes};
pub use quantized::{Quantized, QuantizedProduct};
pub use recurrence::{Cell, Recurrence, RecurrencePass};
pub use reference::Reference;
pub use routine::{Fft, Routine, Scan, ScanOp, Sort};
pub use scalar::Scalar;
pub use shared::{Block, Shared, WeakShared, unlink};
pub use static_or_arc::StaticOrArc;
pub use structure::StructureKey;
pub use sweeps::Sweeps;
pub use tiles::{ChooseTiles, LoopTiles, Machine, ProductTiles, Tiles};
pub use verify::LaunchCheck;
pub use winograd::Winograd;

//! What kernels of different sizes share, so that a new size is quick to prepare.
//!
//! Each entry is a function of its key alone, so a kernel is prepared the same way whatever came
//! before it.

use gradloom_kernel::{BackendError, ByteCache, Kernel, StructureKey, Sweeps};

use crate::{
    pattern::Patterns,
    simd::Level,
    tile::{Cost, Templates},
};

/// Room for a few thousand structures.
const STRUCTURE_BYTES: usize = 2 << 20;

/// What is known of a kernel apart from its sizes, and whatever the order of its axes.
#[derive(Clone, Copy)]
pub struct Structure {
    /// No other structure of these caches has ever had it.
    pub id: u64,
    pub sweeps: usize,
    pub cost: Cost,
    is_verified: bool,
}

/// The caches of one backend.
pub struct Caches {
    pub level: Level,
    pub templates: Templates,
    pub patterns: Patterns,
    structures: ByteCache<Box<[u64]>, Structure>,
    next_id: u64,
}

impl Caches {
    pub fn new(level: Level) -> Caches {
        Caches {
            level,
            templates: Templates::new(),
            patterns: Patterns::new(level.lanes()),
            structures: ByteCache::new(STRUCTURE_BYTES),
            next_id: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.structures.bytes() + self.templates.bytes() + self.patterns.bytes()
    }

    /// Verifies a kernel, and gives its structure.
    pub fn verify(&mut self, kernel: &Kernel) -> Result<Structure, BackendError> {
        let mut key = StructureKey::new();
        kernel.write_structure(&mut key);
        match self.structures.get(&key[..]) {
            Some(&known) if known.is_verified => kernel.verify_sizes().map(|()| known),
            _ => kernel.verify().map(|()| self.analyse(kernel, &key, true)),
        }
    }

    /// The structure of a kernel that the backend has derived from a verified one.
    pub fn derived(&mut self, kernel: &Kernel) -> Structure {
        let mut key = StructureKey::new();
        kernel.write_structure(&mut key);
        let known = self.structures.get(&key[..]).copied();
        known.unwrap_or_else(|| self.analyse(kernel, &key, false))
    }

    fn analyse(&mut self, kernel: &Kernel, key: &[u64], is_verified: bool) -> Structure {
        self.next_id += 1;
        let (sweeps, cost) = (Sweeps::of(kernel).count, Cost::of(kernel));
        let structure = Structure { id: self.next_id, sweeps, cost, is_verified };
        self.structures.insert(key.into(), structure, size_of_val(key));
        structure
    }
}

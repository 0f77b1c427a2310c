//! Builds a kernel instruction by instruction, never computing the same thing twice.

use rustc_hash::FxHashMap;

use crate::{Access, BufferSpec, DType, Instr, Kernel, Kind, Reg, Store};

/// A kernel under construction.
pub struct Builder {
    /// The kernel so far. Instructions go in through [`Builder::push`].
    pub kernel: Kernel,
    types: Vec<DType>,
    known: FxHashMap<Instr, Reg>,
}

impl Builder {
    /// Starts a kernel with an empty body.
    pub fn new(axes: Vec<usize>, kind: Kind) -> Builder {
        let kernel = Kernel {
            axes,
            kind,
            buffers: Vec::new(),
            params: 0,
            body: Vec::new(),
            stores: Vec::new(),
        };
        Builder { kernel, types: Vec::new(), known: FxHashMap::default() }
    }

    /// Adds a buffer and gives its position.
    pub fn buffer(&mut self, dtype: DType, len: usize) -> usize {
        self.kernel.buffers.push(BufferSpec { dtype, len });
        self.kernel.buffers.len() - 1
    }

    /// Adds a parameter and gives its position.
    pub fn param(&mut self) -> usize {
        self.kernel.params += 1;
        self.kernel.params - 1
    }

    /// The register that holds `instr`'s result, adding the instruction if it is new.
    pub fn push(&mut self, instr: Instr) -> Reg {
        if let Instr::Cast(dtype, reg) = instr
            && self.types[reg] == dtype
        {
            return reg;
        }
        *self.known.entry(instr).or_insert_with_key(|instr| {
            self.types.push(self.kernel.type_of(instr, &self.types));
            self.kernel.body.push(instr.clone());
            self.types.len() - 1
        })
    }

    /// The type of a register.
    pub fn dtype(&self, reg: Reg) -> DType {
        self.types[reg]
    }

    /// Adds a store.
    pub fn store(&mut self, access: Access, value: Reg) {
        self.kernel.stores.push(Store { access, value });
    }
}

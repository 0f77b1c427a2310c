//! The structure of a kernel: all of it but its sizes. Backends share their work by it.

use smallvec::SmallVec;

use crate::{Access, IndexMap, Instr, Kernel, Kind, Scalar};

/// Words that are equal exactly for kernels of one structure. A backend may append its own.
pub type StructureKey = SmallVec<[u64; 128]>;

impl Kernel {
    /// Appends all that the kernel is, but for its *sizes*: the lengths of axes and buffers, the
    /// limits, the offsets and the strides. Which strides of a map are zero is structure.
    pub fn write_structure(&self, key: &mut StructureKey) {
        let counts = [self.axes.len(), self.buffers.len(), self.body.len(), self.stores.len()];
        write(key, counts);
        for specs in self.buffers.chunks(8) {
            key.push(specs.iter().fold(0, |word, spec| word << 8 | spec.dtype as u64));
        }
        match &self.kind {
            Kind::Loop { outer } => write(key, [0, self.params, *outer]),
            Kind::Contraction(c) => {
                write(key, [1, self.params, c.batch, c.m, c.n, c.k]);
                write_access(key, &c.lhs);
                write_access(key, &c.rhs);
            }
            Kind::Scatter(s) => {
                write(key, [2, self.params, s.lanes, s.index, s.value, s.combine as usize]);
                write_access(key, &s.target);
            }
        }
        self.body.iter().for_each(|instr| write_instr(key, instr));
        for store in &self.stores {
            write(key, [store.value]);
            write_access(key, &store.access);
        }
    }

    /// About how much memory the kernel owns.
    pub fn bytes(&self) -> usize {
        let guards = self.reads().map(|access| size_of_val(&*access.guards)).sum::<usize>();
        let kind = match &self.kind {
            Kind::Loop { .. } => 0,
            Kind::Contraction(c) => size_of_val(&**c),
            Kind::Scatter(s) => size_of_val(&**s),
        };
        let lists = size_of_val(&*self.axes) + size_of_val(&*self.buffers);
        lists + size_of_val(&*self.body) + size_of_val(&*self.stores) + guards + kind
    }
}

#[inline]
fn write<const N: usize>(key: &mut StructureKey, words: [usize; N]) {
    words.into_iter().for_each(|word| key.push(word as u64));
}

fn write_instr(key: &mut StructureKey, instr: &Instr) {
    let tag = |kind: usize, detail: usize| kind | detail << 8;
    match *instr {
        Instr::Const(value, dtype) => {
            write(key, [tag(0, dtype as usize)]);
            write_scalar(key, value);
        }
        Instr::Param(param, dtype) => write(key, [tag(1, dtype as usize), param]),
        Instr::Index(ref map) => {
            write(key, [2]);
            write_map(key, map);
        }
        Instr::Load(ref access, fill) => {
            write(key, [3]);
            write_access(key, access);
            if !access.guards.is_empty() {
                write_scalar(key, fill);
            }
        }
        Instr::Gather { ref access, index, .. } => {
            write(key, [4, index]);
            write_access(key, access);
        }
        Instr::Uniform(param, index) => write(key, [5, param, index]),
        Instr::Cast(dtype, a) => write(key, [tag(6, dtype as usize), a]),
        Instr::Unary(op, a) => write(key, [tag(7, op as usize), a]),
        Instr::Binary(op, a, b) => write(key, [tag(8, op as usize), a, b]),
        Instr::Select(test, a, b) => write(key, [9, test, a, b]),
        Instr::Reduce(op, a) => write(key, [tag(10, op as usize), a]),
        Instr::Product => write(key, [11]),
    }
}

fn write_scalar(key: &mut StructureKey, value: Scalar) {
    key.extend_from_slice(&match value {
        Scalar::Bool(value) => [0, value.into()],
        Scalar::Int(value) => [1, value as u64],
        Scalar::Float(value) => [2, value.to_bits()],
    });
}

fn write_access(key: &mut StructureKey, access: &Access) {
    write(key, [access.buffer, 2 * access.guards.len() + usize::from(access.shift.is_some())]);
    access.shift.into_iter().for_each(|param| write(key, [param]));
    access.maps().for_each(|map| write_map(key, map));
}

/// A bit for each stride, after a leading 1. A word that is full is followed by another.
fn write_map(key: &mut StructureKey, map: &IndexMap) {
    let mut word = 1u64;
    for &stride in &map.strides {
        word = word << 1 | u64::from(stride != 0);
        if word.leading_zeros() == 0 {
            key.push(std::mem::replace(&mut word, 1));
        }
    }
    key.push(word);
}

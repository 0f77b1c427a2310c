//! Turns a kernel's instructions into the steps of a tile program.

use std::sync::Arc;

use gradloom_kernel::{
    Access, DType, Guard, IndexMap, Instr, Kernel, Kind, ReduceOp, Reg, Scalar, Store, Sweeps,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    Accumulator, FusableOp, HOISTED, Indirection, MAJOR, MINOR, Op, Place, Program, SCALAR, Shape,
    TileStep, Tiling, Value, allocate::allocate, frame::register_bytes,
};
use crate::{
    axes::Side,
    pattern::Pattern,
    simd::Compiled,
    vector_functions::{arithmetic, convert, register_size},
};

/// A tile program under construction.
pub struct Lowering<'a> {
    pub(super) kernel: &'a Kernel,
    types: Vec<DType>,
    pub(super) tiling: Tiling,
    pub(super) steps: Vec<TileStep>,
    pub(super) places: Vec<Place>,
    pub(super) accumulators: Vec<Accumulator>,
    phase: usize,
    /// The value that each register has in this phase.
    values: Vec<Value>,
    patterns: FxHashMap<SmallVec<[(usize, isize); 4]>, Arc<Pattern>>,
    expansions: FxHashMap<(Value, Shape, usize), Value>,
}

impl Lowering<'_> {
    pub fn program(kernel: &Kernel, tiling: Tiling) -> Program {
        let mut lowering = Lowering {
            kernel,
            types: kernel.types(),
            tiling,
            steps: Vec::new(),
            places: Vec::new(),
            accumulators: Vec::new(),
            phase: 1,
            values: vec![Value::MAX; kernel.body.len()],
            patterns: FxHashMap::default(),
            expansions: FxHashMap::default(),
        };
        if lowering.tiling.chunked {
            lowering.in_sweeps();
        } else {
            lowering.at_once();
        }
        let phases = lowering.phase + 1;
        allocate(lowering, phases)
    }

    /// With whole rows in the tile, each instruction runs once and no sweep repeats another's work.
    fn at_once(&mut self) {
        (0..self.kernel.body.len()).for_each(|reg| self.values[reg] = self.instruction(reg));
        self.kernel.stores.iter().for_each(|store| self.store(store));
        self.scatter();
    }

    fn in_sweeps(&mut self) {
        let (kernel, sweeps) = (self.kernel, Sweeps::of(self.kernel));
        let stores = |sweep| {
            let sweeps = &sweeps;
            kernel.stores.iter().filter(move |store| sweeps.sweep_of(store) == sweep)
        };
        for sweep in 0..sweeps.count {
            sweeps.row(sweep).for_each(|reg| self.values[reg] = self.row_instruction(reg));
            let reductions = sweeps.reductions(kernel, sweep);
            reductions.iter().for_each(|&reg| self.values[reg] = self.accumulator(reg));
            self.phase += 1;
            for reg in sweeps.points(kernel, sweep) {
                self.values[reg] = self.instruction(reg);
            }
            reductions.iter().for_each(|&reg| self.accumulate(reg));
            stores(Some(sweep)).for_each(|store| self.store(store));
            self.phase += 1;
        }
        sweeps.row(sweeps.count).for_each(|reg| self.values[reg] = self.row_instruction(reg));
        stores(None).for_each(|store| self.store(store));
    }

    fn row_instruction(&mut self, reg: Reg) -> Value {
        match self.kernel.body[reg] {
            Instr::Reduce(..) => self.cast(self.values[reg], self.total_type(reg), self.types[reg]),
            _ => self.instruction(reg),
        }
    }

    fn instruction(&mut self, reg: Reg) -> Value {
        let (level, dtype) = (self.tiling.level, self.types[reg]);
        let size = register_size(dtype);
        let instr = &self.kernel.body[reg];
        let inputs: SmallVec<[Value; 3]> =
            instr.operands().iter().map(|&operand| self.values[operand]).collect();
        match *instr {
            Instr::Const(value, _) => self.constant(value, dtype),
            Instr::Param(param, _) => self.push(Op::Param(param, dtype), &[], SCALAR, size, true),
            Instr::Index(ref map) => self.index(map),
            Instr::Load(ref access, fill) => self.load(access, fill),
            Instr::Gather { ref access, stride, limit, .. } => {
                let by = Indirection { shape: self.steps[inputs[0]].shape, stride, limit };
                let shape = by.shape | self.tiling.shape_of(&access.map);
                let (place, stored) = (self.place(access, shape), self.stored_type(access));
                let fixed = self.is_fixed(&access.map);
                let raw = self.push(Op::Gather { place, by }, &inputs, shape, stored.size(), fixed);
                self.widen(raw, stored)
            }
            Instr::Uniform(param, _) => {
                let key = self.push(Op::Param(param, DType::I64), &[], SCALAR, 8, true);
                let low = self.cast(key, DType::I64, DType::I32);
                let high = self.apply(arithmetic::high_half(level), &[key], 4);
                self.apply(arithmetic::uniform(level), &[inputs[0], low, high], 4)
            }
            Instr::Cast(to, a) => self.cast(inputs[0], self.types[a], to),
            Instr::Unary(op, _) => {
                let value = self.apply(arithmetic::unary(level, op, dtype), &inputs, size);
                self.steps[value].known = (dtype == DType::F32).then_some(FusableOp::Unary(op));
                value
            }
            Instr::Binary(op, a, _) => {
                let value = self.apply(arithmetic::binary(level, op, self.types[a]), &inputs, size);
                self.steps[value].known = (dtype == DType::F32).then_some(FusableOp::Binary(op));
                value
            }
            Instr::Select(..) => self.apply(arithmetic::select(level, size), &inputs, size),
            Instr::Reduce(op, _) => self.fold(op, dtype, inputs[0]),
            Instr::Product => self.push(Op::Product, &[], self.tiling.widest(), size, false),
        }
    }

    /// Adds a step, hoisted if it is `fixed` itself and its inputs are hoisted.
    fn push(&mut self, op: Op, inputs: &[Value], shape: Shape, size: usize, fixed: bool) -> Value {
        // Hoisted steps rerun when the tile's size changes, which they cannot do in mid-sweep.
        let hoisted = fixed
            && (shape == SCALAR || !self.tiling.chunked)
            && inputs.iter().all(|&input| self.steps[input].phase == HOISTED);
        let (out, phase) = (self.steps.len(), if hoisted { HOISTED } else { self.phase });
        self.steps.push(TileStep {
            op,
            known: None,
            out,
            inputs: inputs.into(),
            shape,
            size,
            phase,
            slot: 0,
        });
        out
    }

    fn is_fixed(&self, map: &IndexMap) -> bool {
        self.tiling.stepped.iter().all(|&axis| map.strides[axis] == 0)
    }

    fn apply(&mut self, function: Compiled, inputs: &[Value], size: usize) -> Value {
        let shape = inputs.iter().fold(SCALAR, |shape, &input| shape | self.steps[input].shape);
        let mut inputs = SmallVec::<[Value; 3]>::from(inputs);
        for input in &mut inputs {
            if self.steps[*input].shape != SCALAR && !self.tiling.goes_by_rows() {
                *input = self.expand(*input, shape);
            }
        }
        self.push(Op::apply(function), &inputs, shape, size, true)
    }

    fn expand(&mut self, value: Value, shape: Shape) -> Value {
        let (from, size) = (self.steps[value].shape, self.steps[value].size);
        if from == shape {
            return value;
        }
        let key = (value, shape, self.phase);
        if let Some(&known) = self.expansions.get(&key) {
            return known;
        }
        let expanded = self.push(Op::Expand(from), &[value], shape, size, true);
        self.expansions.insert(key, expanded);
        expanded
    }

    fn constant(&mut self, value: Scalar, dtype: DType) -> Value {
        let op = Op::Constant(register_bytes(value, dtype));
        self.push(op, &[], SCALAR, register_size(dtype), true)
    }

    fn cast(&mut self, value: Value, from: DType, to: DType) -> Value {
        let (level, wide) = (self.tiling.level, to.widened());
        if to == DType::U8 && from.is_float() {
            // A float wraps to a byte by way of `i64`, where `i32` would saturate sooner.
            let whole = self.cast(value, from, DType::I64);
            return self.cast(whole, DType::I64, to);
        }
        let value = match from == wide {
            true => value,
            false => self.apply(convert::cast(level, from, wide), &[value], register_size(wide)),
        };
        if to == wide {
            return value;
        }
        let narrow = self.narrow(value, to);
        self.widen(narrow, to)
    }

    fn widen(&mut self, value: Value, stored: DType) -> Value {
        convert::widen(self.tiling.level, stored).map_or(value, |f| self.apply(f, &[value], 4))
    }

    fn narrow(&mut self, value: Value, stored: DType) -> Value {
        let function = convert::narrow(self.tiling.level, stored);
        function.map_or(value, |function| self.apply(function, &[value], stored.size()))
    }

    fn stored_type(&self, access: &Access) -> DType {
        self.kernel.buffers[access.buffer].dtype
    }

    fn place(&mut self, access: &Access, shape: Shape) -> usize {
        let lanes = self.tiling.level.lanes();
        let mut pattern = |side: &Side, varies: bool| {
            let walk = if varies { side.walk(&access.map) } else { SmallVec::new() };
            let entry = self.patterns.entry(walk);
            entry.or_insert_with_key(|walk| Arc::new(Pattern::new(walk, lanes))).clone()
        };
        self.places.push(Place {
            map: access.map.clone(),
            lines: pattern(&self.tiling.major, shape & MAJOR != 0),
            line: pattern(&self.tiling.minor, shape & MINOR != 0),
            buffer: access.buffer,
            shift: access.shift,
            clip: (!access.guards.is_empty()).then(|| self.kernel.buffers[access.buffer].len),
        });
        self.places.len() - 1
    }

    fn index(&mut self, map: &IndexMap) -> Value {
        let shape = self.tiling.shape_of(map);
        let place = self.place(&Access::new(usize::MAX, map.clone()), shape);
        self.push(Op::Index { place }, &[], shape, 4, self.is_fixed(map))
    }

    /// A guarded load reads whatever is inside the buffer, and then masks it.
    fn load(&mut self, access: &Access, fill: Scalar) -> Value {
        let (level, stored) = (self.tiling.level, self.stored_type(access));
        let shape = self.tiling.shape_of(&access.map);
        let op = Op::Load { place: self.place(access, shape), borrow: true };
        let raw = self.push(op, &[], shape, stored.size(), self.is_fixed(&access.map));
        let loaded = self.widen(raw, stored);
        let (dtype, size) = (stored.widened(), register_size(stored));
        if size == 4 || access.guards.is_empty() {
            return self.mask(loaded, &access.guards, fill, dtype);
        }
        let always = self.constant(true.into(), DType::Bool);
        let inside = self.mask(always, &access.guards, false.into(), DType::Bool);
        let fill = self.constant(fill, dtype);
        self.apply(arithmetic::select(level, size), &[inside, loaded, fill], size)
    }

    fn mask(&mut self, mut value: Value, guards: &[Guard], fill: Scalar, dtype: DType) -> Value {
        let [a, b, c, d, ..] = register_bytes(fill, dtype).to_ne_bytes();
        for guards in guards.chunks(2) {
            let shapes = guards.iter().map(|guard| self.tiling.shape_of(&guard.map));
            let shape = shapes.fold(self.steps[value].shape, |all, shape| all | shape);
            let (input, place) = (self.expand(value, shape), self.places.len());
            for guard in guards {
                let place = self.place(&Access::new(usize::MAX, guard.map.clone()), shape);
                self.places[place].clip = Some(guard.limit);
            }
            let op =
                Op::Mask { place, guards: guards.len(), fill: u32::from_ne_bytes([a, b, c, d]) };
            let fixed = guards.iter().all(|guard| self.is_fixed(&guard.map));
            value = self.push(op, &[input], shape, 4, fixed);
        }
        value
    }

    fn fold(&mut self, op: ReduceOp, dtype: DType, value: Value) -> Value {
        let (widest, folded) = (self.tiling.widest(), self.tiling.folded);
        let op = match folded {
            MINOR => Op::FoldLines(op, dtype),
            _ => Op::FoldRows(arithmetic::binary(self.tiling.level, op.binary(), dtype)),
        };
        let value = self.expand(value, widest);
        self.push(op, &[value], widest & !folded, register_size(dtype), !self.tiling.chunked)
    }

    /// Sums of `f32` go from tile to tile in `f64`, so that their error does not grow with the row.
    fn total_type(&self, reg: Reg) -> DType {
        match (&self.kernel.body[reg], self.types[reg]) {
            (Instr::Reduce(ReduceOp::Sum, _), DType::F32) => DType::F64,
            (_, dtype) => dtype,
        }
    }

    fn reduction(&self, reg: Reg) -> (ReduceOp, Reg) {
        let Instr::Reduce(op, operand) = self.kernel.body[reg] else { unreachable!() };
        (op, operand)
    }

    fn accumulator(&mut self, reg: Reg) -> Value {
        let (op, dtype) = (self.reduction(reg).0, self.total_type(reg));
        let shape = self.tiling.widest() & !self.tiling.folded;
        let identity = Op::Constant(register_bytes(op.identity(dtype), dtype));
        let value = self.push(identity, &[], shape, dtype.size(), false);
        let merge = arithmetic::binary(self.tiling.level, op.binary(), dtype);
        let bytes = self.tiling.capacity(shape) * dtype.size();
        self.accumulators.push(Accumulator { value, bytes, shape, merge });
        value
    }

    fn accumulate(&mut self, reg: Reg) {
        let (level, dtype, total) = (self.tiling.level, self.types[reg], self.values[reg]);
        let (op, operand) = self.reduction(reg);
        let part = self.fold(op, dtype, self.values[operand]);
        let function = match self.total_type(reg) == dtype {
            true => arithmetic::binary(level, op.binary(), dtype),
            false => arithmetic::add_widening(level),
        };
        let TileStep { shape, size, .. } = self.steps[total];
        self.push(Op::Accumulate(function), &[total, part], shape, size, false);
    }

    fn store(&mut self, store: &Store) {
        let (shape, stored) =
            (self.tiling.shape_of(&store.access.map), self.stored_type(&store.access));
        let narrow = self.narrow(self.values[store.value], stored);
        let (value, place) = (self.expand(narrow, shape), self.place(&store.access, shape));
        // Another store may overwrite borrowed elements before this one reads them.
        if let Op::Load { place, ref mut borrow } = self.steps[value].op {
            *borrow &= !self.kernel.writes_to(self.places[place].buffer);
        }
        self.push(Op::Store { place }, &[value], shape, stored.size(), false);
    }

    fn scatter(&mut self) {
        let Kind::Scatter(scatter) = &self.kernel.kind else { return };
        let (shape, dtype) = (self.tiling.widest(), self.stored_type(&scatter.target));
        let (index, value) = (self.values[scatter.index], self.values[scatter.value]);
        let narrow = self.narrow(value, dtype);
        let (value, place) = (self.expand(narrow, shape), self.place(&scatter.target, shape));
        let (stride, limit, combine) = (scatter.stride, scatter.limit, scatter.combine);
        let by = Indirection { shape: self.steps[index].shape, stride, limit };
        let op = Op::Scatter { place, by, dtype, combine };
        self.push(op, &[index, value], shape, dtype.size(), false);
    }
}

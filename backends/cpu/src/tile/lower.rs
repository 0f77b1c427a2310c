//! Turns a kernel's instructions into the steps of a template. It looks at no size.

use gradloom_kernel::{Access, Combine, DType, Instr, Kernel, Kind, ReduceOp, Reg, Scalar, Sweeps};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    Accumulator, FULL, FusableOp, HOISTED, MINOR, Op, PlaceClass, SCALAR, Shape, Template,
    TileStep, TilingClass, Value, allocate::allocate, frame::register_bytes,
};
use crate::{
    simd::Compiled,
    vector_functions::{arithmetic, convert, register_size},
};

/// A template under construction.
pub(super) struct Lowering<'a> {
    kernel: &'a Kernel,
    types: Vec<DType>,
    pub tiling: TilingClass,
    pub steps: Vec<TileStep>,
    pub places: &'a [PlaceClass],
    pub widened: Vec<(usize, Shape)>,
    pub accumulators: Vec<Accumulator>,
    /// The first place of each instruction, and then that of the writes.
    first_places: Vec<usize>,
    phase: usize,
    /// The value that each register has in this phase.
    values: Vec<Value>,
    expansions: FxHashMap<(Value, Shape, usize), Value>,
}

impl Lowering<'_> {
    pub fn template(kernel: &Kernel, tiling: TilingClass, places: &[PlaceClass]) -> Template {
        let mut first_places = vec![0];
        for (reg, instr) in kernel.body.iter().enumerate() {
            let own = usize::from(matches!(instr, Instr::Index(_)));
            first_places.push(first_places[reg] + instr.access().map_or(own, |a| a.maps().count()));
        }
        let mut lowering = Lowering {
            kernel,
            types: kernel.types(),
            tiling,
            steps: Vec::new(),
            places,
            widened: Vec::new(),
            accumulators: Vec::new(),
            first_places,
            phase: 1,
            values: vec![Value::MAX; kernel.body.len()],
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
        (0..self.kernel.stores.len()).for_each(|store| self.store(store));
        self.scatter();
    }

    fn in_sweeps(&mut self) {
        let (kernel, sweeps) = (self.kernel, Sweeps::of(self.kernel));
        let stores = |sweep| {
            let sweeps = &sweeps;
            (0..kernel.stores.len()).filter(move |&at| sweeps.sweep_of(&kernel.stores[at]) == sweep)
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
        let (instr, place) = (&self.kernel.body[reg], self.first_places[reg]);
        let inputs: SmallVec<[Value; 3]> =
            instr.operands().iter().map(|&operand| self.values[operand]).collect();
        match *instr {
            Instr::Const(value, _) => self.constant(value, dtype),
            Instr::Param(param, _) => self.push(Op::Param(param, dtype), &[], SCALAR, size, true),
            Instr::Index(_) => {
                let PlaceClass { shape, is_fixed, .. } = self.places[place];
                self.push(Op::Index { place }, &[], shape, 4, is_fixed)
            }
            Instr::Load(ref access, fill) => self.load(access, place, fill),
            Instr::Gather { ref access, .. } => {
                let (indices, own) = (self.steps[inputs[0]].shape, self.places[place]);
                let (shape, stored) = (indices | own.shape, self.stored_type(access));
                let op = Op::Gather { place: self.over(place, shape), indices, direct: None };
                let raw = self.push(op, &inputs, shape, stored.size(), own.is_fixed);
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
            Instr::Product => self.push(Op::Product, &[], self.tiling.widest, size, false),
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

    fn apply(&mut self, function: Compiled, inputs: &[Value], size: usize) -> Value {
        let shape = inputs.iter().fold(SCALAR, |shape, &input| shape | self.steps[input].shape);
        let mut inputs = SmallVec::<[Value; 3]>::from(inputs);
        for input in &mut inputs {
            if self.steps[*input].shape != SCALAR && !self.tiling.goes_by_rows {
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
        if to.is_integer() && to != wide && from.is_float() {
            // A float wraps to a narrow integer by way of `i64`, where `i32` would saturate sooner.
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

    /// A place over a shape that may be wider than its own.
    fn over(&mut self, place: usize, shape: Shape) -> usize {
        if self.places[place].shape == shape { place } else { self.add_widened(place, shape) }
    }

    fn add_widened(&mut self, place: usize, shape: Shape) -> usize {
        self.widened.push((place, shape));
        self.places.len() + self.widened.len() - 1
    }

    /// A guarded load reads whatever is inside the buffer, and then masks it.
    fn load(&mut self, access: &Access, place: usize, fill: Scalar) -> Value {
        let (level, stored) = (self.tiling.level, self.stored_type(access));
        let PlaceClass { shape, is_fixed, .. } = self.places[place];
        let guards = Vec::from_iter((place + 1..).take(access.guards.len()));
        let raw = self.push(Op::Load { place, borrow: true }, &[], shape, stored.size(), is_fixed);
        let loaded = self.widen(raw, stored);
        let (dtype, size) = (stored.widened(), register_size(stored));
        if size == 4 || access.guards.is_empty() {
            return self.mask(loaded, &guards, fill, dtype);
        }
        let always = self.constant(true.into(), DType::Bool);
        let inside = self.mask(always, &guards, false.into(), DType::Bool);
        let fill = self.constant(fill, dtype);
        self.apply(arithmetic::select(level, size), &[inside, loaded, fill], size)
    }

    fn mask(&mut self, mut value: Value, guards: &[usize], fill: Scalar, dtype: DType) -> Value {
        let [a, b, c, d, ..] = register_bytes(fill, dtype).to_ne_bytes();
        for guards in guards.chunks(2) {
            let shapes = guards.iter().map(|&guard| self.places[guard].shape);
            let shape = shapes.fold(self.steps[value].shape, |all, shape| all | shape);
            let (input, place) = (self.expand(value, shape), self.add_widened(guards[0], shape));
            guards[1..].iter().for_each(|&guard| _ = self.add_widened(guard, shape));
            let op =
                Op::Mask { place, guards: guards.len(), fill: u32::from_ne_bytes([a, b, c, d]) };
            let fixed = guards.iter().all(|&guard| self.places[guard].is_fixed);
            value = self.push(op, &[input], shape, 4, fixed);
        }
        value
    }

    fn fold(&mut self, op: ReduceOp, dtype: DType, value: Value) -> Value {
        let (widest, folded) = (self.tiling.widest, self.tiling.folded);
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
        let shape = self.tiling.widest & !self.tiling.folded;
        let identity = Op::Constant(register_bytes(op.identity(dtype), dtype));
        let value = self.push(identity, &[], shape, dtype.size(), false);
        let merge = arithmetic::binary(self.tiling.level, op.binary(), dtype);
        self.accumulators.push(Accumulator { value, size: dtype.size(), shape, merge });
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

    fn store(&mut self, number: usize) {
        let store = &self.kernel.stores[number];
        let place = self.first_places[self.kernel.body.len()] + number;
        let (shape, stored) = (self.places[place].shape, self.stored_type(&store.access));
        let narrow = self.narrow(self.values[store.value], stored);
        let value = self.expand(narrow, shape);
        // Another store may overwrite borrowed elements before this one reads them.
        if let Op::Load { place, ref mut borrow } = self.steps[value].op {
            *borrow &= !self.kernel.writes_to(self.places[place].buffer);
        }
        self.push(Op::Store { place }, &[value], shape, stored.size(), false);
    }

    fn scatter(&mut self) {
        let Kind::Scatter(scatter) = &self.kernel.kind else { return };
        let (shape, dtype) = (self.tiling.widest, self.stored_type(&scatter.target));
        let (index, value) = (self.values[scatter.index], self.values[scatter.value]);
        let narrow = self.narrow(value, dtype);
        let (value, place) = (self.expand(narrow, shape), self.over(self.places.len() - 1, shape));
        let (indices, combine) = (self.steps[index].shape, scatter.combine);
        let is_by_rows = shape == FULL && indices & MINOR == 0 && self.has_rows(place);
        let (op, value) = match (self.steps[value].op, combine, dtype) {
            (Op::Gather { place: from, indices, .. }, Combine::Add, DType::F32)
                if is_by_rows && indices & MINOR == 0 && self.has_rows(from) =>
            {
                (Op::AddRows { place, gathered: Some(from) }, self.steps[value].inputs[0])
            }
            (_, Combine::Add, DType::F32) if is_by_rows => {
                (Op::AddRows { place, gathered: None }, value)
            }
            _ => (Op::Scatter { place, indices, dtype, combine }, value),
        };
        self.push(op, &[index, value], shape, dtype.size(), false);
    }

    /// Whether the columns of a place, which may be a widened one, are adjacent in memory.
    fn has_rows(&self, place: usize) -> bool {
        let own = place.checked_sub(self.places.len()).map_or(place, |at| self.widened[at].0);
        self.places[own].shape & MINOR != 0 && self.places[own].has_contiguous_rows
    }
}

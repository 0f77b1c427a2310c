//! The lower pass: from a group of values to a kernel, or to a launch of a routine.

use gradloom_kernel::{Access, Builder, Contraction, Guard, Instr, Kind, Reg, Scalar, Scatter};
use rustc_hash::FxHashMap;

use crate::{
    geometry::{Geometry, Map},
    index::space::Level,
    ir::{
        graph::Id,
        structure::{Op, Structure},
    },
    passes::{group::Group, inline::Inlining},
    program::{
        Lowered, LoweredKernel, LoweredRoutine,
        sketch::{KernelSketch, hole},
    },
};

struct Lowering<'a> {
    graph: &'a Structure,
    geometry: &'a Geometry<'a>,
    inlining: &'a Inlining,
    builder: Builder,
    buffers: Vec<Id>,
    params: Vec<u32>,
    /// Dimensions of the first operands of these nodes, whose sizes the kernel names.
    dims: Vec<(Id, usize)>,
    /// The register of each value at each map, and whether the value is a result of the group.
    known: FxHashMap<(Id, Map), (Reg, bool)>,
}

pub(crate) fn lower(
    graph: &Structure,
    geometry: &Geometry<'_>,
    inlining: &Inlining,
    group: &Group,
) -> Lowered {
    let leader = &graph[group.members[0].id];
    if !matches!(leader.prim, Op::Routine(..)) {
        return Lowered::Kernel(lower_kernel(graph, geometry, inlining, group));
    }
    let [outputs, params] = geometry.arity(leader.detail);
    let mut outputs = vec![None; outputs];
    for member in &group.members {
        if let Op::Routine(_, position) = graph[member.id].prim {
            outputs[position as usize] = Some(member.id);
        }
    }
    Lowered::Routine(LoweredRoutine {
        routine: leader.detail,
        inputs: leader.edges.iter().map(|edge| edge.node).collect(),
        outputs,
        params: (leader.param.unwrap_or(0)..).take(params).collect(),
    })
}

fn lower_kernel(
    graph: &Structure,
    geometry: &Geometry<'_>,
    inlining: &Inlining,
    group: &Group,
) -> LoweredKernel {
    let builder = Builder::new(Vec::new(), Kind::Loop { outer: 0 });
    let (buffers, params, dims, known) = Default::default();
    let mut pass = Lowering { graph, geometry, inlining, builder, buffers, params, dims, known };
    let (points, mut overwrites) = (geometry.map(group.axes, Level::Point), None);
    for member in &group.members {
        let (id, node, own) =
            (member.id, &graph[member.id], geometry.map(group.axes, member.level));
        let value = match node.prim {
            Op::Reduce(op, _) => {
                let operand = pass.operand(id, 0, points);
                pass.builder.push(Instr::Reduce(op, operand))
            }
            Op::Contract(_) => {
                let [lhs, rhs] = [0, 1].map(|operand| pass.factor(id, operand, points));
                pass.builder.kernel.kind = Kind::Contraction(Box::new(Contraction {
                    batch: 0,
                    m: 0,
                    n: 0,
                    k: 0,
                    lhs,
                    rhs,
                }));
                pass.builder.push(Instr::Product)
            }
            Op::Update | Op::Scatter(..) => {
                pass.write(id, points);
                overwrites = Some(node.edges[0].node);
                continue;
            }
            _ => pass.compute(id, own),
        };
        pass.known.insert((id, own), (value, true));
        if member.needs_memory() {
            let buffer = pass.buffer(id);
            pass.builder.store(Access::new(buffer, hole(own)), value);
        }
    }
    let dims = pass.dims.iter().map(|&(id, dim)| (graph[id].edges[0].layout, dim)).collect();
    let sketch = KernelSketch { kernel: pass.builder.kernel, axes: group.axes, dims };
    let mut inlined: Vec<_> =
        pass.known.into_keys().map(|(id, _)| id).filter(|id| !pass.buffers.contains(id)).collect();
    inlined.sort_unstable();
    inlined.dedup();
    let (buffers, params, sweeps_again) = (pass.buffers, pass.params, group.sweeps_again);
    LoweredKernel { sketch, buffers, params, overwrites, inlined, sweeps_again }
}

impl Lowering<'_> {
    fn buffer(&mut self, id: Id) -> usize {
        self.buffers.iter().position(|&known| known == id).unwrap_or_else(|| {
            self.buffers.push(id);
            self.builder.buffer(self.graph[id].dtype, self.graph[id].layout.0 as usize)
        })
    }

    fn param(&mut self, param: u32) -> usize {
        self.params.iter().position(|&known| known == param).unwrap_or_else(|| {
            self.params.push(param);
            self.builder.param()
        })
    }

    /// The hole for the size and the stride of a dimension of a node's first operand.
    fn dim(&mut self, id: Id, dim: usize) -> usize {
        self.dims.iter().position(|&known| known == (id, dim)).unwrap_or_else(|| {
            self.dims.push((id, dim));
            self.dims.len() - 1
        })
    }

    fn operand_map(&self, id: Id, operand: usize, map: Map) -> Map {
        self.geometry.after(self.inlining.bodies[id].readings[operand], map)
    }

    /// The element of `buffer` that an operand of `id` names, when `id` is computed at `map`.
    fn access(&mut self, buffer: Id, id: Id, operand: usize, map: Map) -> Access {
        let node = &self.graph[id];
        let guards = self.geometry.guards(node, map).into_iter();
        Access {
            guards: guards
                .map(|(dim, map)| Guard { map: hole(map), limit: self.dim(id, dim) })
                .collect(),
            buffer: self.buffer(buffer),
            map: hole(self.operand_map(id, operand, map)),
            shift: node.edges[operand].shift.map(|param| self.param(param)),
        }
    }

    fn source(&mut self, id: Id, operand: usize, map: Map) -> Access {
        self.access(self.graph[id].edges[operand].node, id, operand, map)
    }

    /// An operand of a contraction, which is a load with at most some padding inlined.
    fn factor(&mut self, id: Id, operand: usize, map: Map) -> Access {
        if !self.inlining.bodies[id].inlines[operand] {
            return self.source(id, operand, map);
        }
        self.source(self.graph[id].edges[operand].node, 0, self.operand_map(id, operand, map))
    }

    fn operand(&mut self, id: Id, operand: usize, map: Map) -> Reg {
        let key = (self.graph[id].edges[operand].node, self.operand_map(id, operand, map));
        let inlined = self.inlining.bodies[id].inlines[operand];
        if let Some(&(reg, is_result)) = self.known.get(&key)
            && (inlined || is_result)
        {
            return reg;
        }
        if !inlined {
            let access = self.source(id, operand, map);
            return self.builder.push(Instr::Load(access, Scalar::Int(0)));
        }
        let reg = self.compute(key.0, key.1);
        self.known.insert(key, (reg, false));
        reg
    }

    /// A pointwise value at `map`. The cap on a body's size bounds this recursion.
    fn compute(&mut self, id: Id, map: Map) -> Reg {
        let node = &self.graph[id];
        let param = node.param.map(|param| self.param(param));
        let instr = match (&node.prim, param) {
            (Op::Const(value), _) => Instr::Const(*value, node.dtype.widened()),
            (Op::Param, Some(param)) => Instr::Param(param, node.dtype.widened()),
            (Op::Iota, _) => Instr::Index(hole(map)),
            (Op::Uniform, Some(key)) => {
                Instr::Uniform(key, self.builder.push(Instr::Index(hole(map))))
            }
            (Op::Cast, _) => Instr::Cast(node.dtype, self.operand(id, 0, map)),
            (Op::Pinned | Op::Check, _) => return self.operand(id, 0, map),
            (Op::Unary(op), _) => Instr::Unary(*op, self.operand(id, 0, map)),
            (Op::Binary(op), _) => {
                Instr::Binary(*op, self.operand(id, 0, map), self.operand(id, 1, map))
            }
            (Op::Select | Op::Fallback, _) => Instr::Select(
                self.operand(id, 0, map),
                self.operand(id, 1, map),
                self.operand(id, 2, map),
            ),
            (Op::Pad(fill), _) => Instr::Load(self.source(id, 0, map), *fill),
            (Op::Gather(dim), _) => Instr::Gather {
                index: self.operand(id, 1, map),
                access: self.source(id, 0, map),
                stride: 0,
                limit: self.dim(id, *dim),
            },
            (prim, _) => unreachable!("{prim:?} is not pointwise"),
        };
        self.builder.push(instr)
    }

    /// An update or a scatter, which writes into a buffer that already holds its first operand.
    fn write(&mut self, id: Id, map: Map) {
        let node = &self.graph[id];
        let value = self.operand(id, node.edges.len() - 1, map);
        let target = self.access(id, id, 0, map);
        let Op::Scatter(dim, combine) = node.prim else {
            return self.builder.store(target, value);
        };
        let (index, limit) = (self.operand(id, 1, map), self.dim(id, dim));
        self.builder.kernel.kind = Kind::Scatter(Box::new(Scatter {
            lanes: 0,
            target,
            index,
            stride: 0,
            limit,
            value,
            combine,
        }));
    }
}

//! The lower pass: from a group of values to a kernel, or to a launch of a routine.

use gradloom_kernel::{
    Access, Builder, Contraction, Guard, IndexMap, Instr, Kernel, Kind, Reg, Scalar, Scatter,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    index::{
        map::StridedMap,
        space::{Level, Space},
    },
    ir::{
        graph::{Graph, Id},
        prim::Prim,
        program::{Lowered, LoweredKernel, LoweredRoutine},
    },
    passes::{group::Group, inline::Inlining},
};

struct Lowering<'a> {
    graph: &'a Graph,
    inlining: &'a Inlining,
    members: FxHashSet<Id>,
    builder: Builder,
    buffers: Vec<Id>,
    params: Vec<u32>,
    /// The register of each value at each map, the group's own results included.
    known: FxHashMap<(Id, IndexMap), Reg>,
}

pub(crate) fn lower(graph: &Graph, inlining: &Inlining, group: &Group) -> Lowered {
    let leader = &graph[group.members[0].id];
    let Prim::Routine(routine, _) = &leader.prim else {
        return Lowered::Kernel(lower_kernel(graph, inlining, group));
    };
    let mut outputs = vec![None; routine.buffers().len() - routine.inputs()];
    for member in &group.members {
        if let Prim::Routine(_, position) = graph[member.id].prim {
            outputs[position as usize] = Some(member.id);
        }
    }
    Lowered::Routine(LoweredRoutine {
        routine: routine.clone(),
        inputs: leader.edges.iter().map(|edge| edge.node).collect(),
        outputs,
        params: (leader.param.unwrap_or(0)..).take(routine.params()).collect(),
    })
}

fn lower_kernel(graph: &Graph, inlining: &Inlining, group: &Group) -> LoweredKernel {
    let space = &group.space;
    let builder =
        Builder::new(space.axes.iter().map(|axis| axis.size).collect(), Kind::Loop { outer: 0 });
    let members = group.members.iter().map(|member| member.id).collect();
    let mut pass = Lowering {
        graph,
        inlining,
        members,
        builder,
        buffers: Vec::new(),
        params: Vec::new(),
        known: FxHashMap::default(),
    };
    let (points, mut overwrites) = (space.map(Level::Point), None);
    for member in &group.members {
        let (id, node, own) = (member.id, &graph[member.id], space.map(member.level));
        let value = match node.prim {
            Prim::Reduce(op, _) => {
                let operand = pass.operand(id, 0, &points);
                pass.builder.push(Instr::Reduce(op, operand))
            }
            Prim::Contract(_) => {
                let [lhs, rhs] = [0, 1].map(|operand| pass.factor(id, operand, &points));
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
            Prim::Update | Prim::Scatter(..) => {
                pass.write(id, &points);
                overwrites = Some(node.edges[0].node);
                continue;
            }
            _ => pass.compute(id, &own),
        };
        pass.known.insert((id, own.clone()), value);
        if member.needs_memory() {
            let buffer = pass.buffer(id);
            pass.builder.store(Access::new(buffer, own), value);
        }
    }
    let mut kernel = pass.builder.kernel;
    arrange(&mut kernel, space);
    let mut inlined: Vec<_> =
        pass.known.into_keys().map(|(id, _)| id).filter(|id| !pass.buffers.contains(id)).collect();
    inlined.sort_unstable();
    inlined.dedup();
    LoweredKernel { kernel, buffers: pass.buffers, params: pass.params, overwrites, inlined }
}

impl Lowering<'_> {
    fn buffer(&mut self, id: Id) -> usize {
        self.buffers.iter().position(|&known| known == id).unwrap_or_else(|| {
            self.buffers.push(id);
            self.builder.buffer(self.graph[id].dtype, self.graph[id].numel())
        })
    }

    fn param(&mut self, param: u32) -> usize {
        self.params.iter().position(|&known| known == param).unwrap_or_else(|| {
            self.params.push(param);
            self.builder.param()
        })
    }

    /// The element of `buffer` that an operand of `id` names, when `id` is computed at `map`.
    fn access(&mut self, buffer: Id, id: Id, operand: usize, map: &IndexMap) -> Access {
        let node = &self.graph[id];
        let guards = StridedMap::guards(node)
            .into_iter()
            .map(|(strided, limit)| Guard { map: strided.after(map), limit });
        let can_fail = |guard: &Guard| {
            let (low, high) = guard.map.range(&self.builder.kernel.axes);
            low < 0 || high >= guard.limit as isize
        };
        Access {
            guards: guards.filter(can_fail).collect(),
            buffer: self.buffer(buffer),
            map: StridedMap::of_operand(node, operand).after(map),
            shift: node.edges[operand].shift.map(|param| self.param(param)),
        }
    }

    fn source(&mut self, id: Id, operand: usize, map: &IndexMap) -> Access {
        self.access(self.graph[id].edges[operand].node, id, operand, map)
    }

    /// An operand of a contraction, which is a load with at most some padding inlined.
    fn factor(&mut self, id: Id, operand: usize, map: &IndexMap) -> Access {
        if !self.inlining.bodies[id].inlines[operand] {
            return self.source(id, operand, map);
        }
        let node = &self.graph[id];
        self.source(node.edges[operand].node, 0, &StridedMap::of_operand(node, operand).after(map))
    }

    fn operand(&mut self, id: Id, operand: usize, map: &IndexMap) -> Reg {
        let edge = &self.graph[id].edges[operand];
        let key = (edge.node, StridedMap::of_operand(&self.graph[id], operand).after(map));
        let inlined = self.inlining.bodies[id].inlines[operand];
        if let Some(&reg) =
            self.known.get(&key).filter(|_| inlined || self.members.contains(&edge.node))
        {
            return reg;
        }
        if !inlined {
            let access = self.source(id, operand, map);
            return self.builder.push(Instr::Load(access, Scalar::Int(0)));
        }
        let reg = self.compute(key.0, &key.1);
        self.known.insert(key, reg);
        reg
    }

    /// A pointwise value at `map`. The cap on a body's size bounds this recursion.
    fn compute(&mut self, id: Id, map: &IndexMap) -> Reg {
        let node = &self.graph[id];
        let param = node.param.map(|param| self.param(param));
        let instr = match (&node.prim, param) {
            (Prim::Const(value), _) => Instr::Const(*value, node.dtype.widened()),
            (Prim::Param, Some(param)) => Instr::Param(param, node.dtype.widened()),
            (Prim::Iota, _) => Instr::Index(map.clone()),
            (Prim::Uniform, Some(key)) => {
                Instr::Uniform(key, self.builder.push(Instr::Index(map.clone())))
            }
            (Prim::Cast, _) => Instr::Cast(node.dtype, self.operand(id, 0, map)),
            (Prim::Pinned | Prim::Check, _) => return self.operand(id, 0, map),
            (Prim::Unary(op), _) => Instr::Unary(*op, self.operand(id, 0, map)),
            (Prim::Binary(op), _) => {
                Instr::Binary(*op, self.operand(id, 0, map), self.operand(id, 1, map))
            }
            (Prim::Select | Prim::Fallback, _) => Instr::Select(
                self.operand(id, 0, map),
                self.operand(id, 1, map),
                self.operand(id, 2, map),
            ),
            (Prim::Pad(padding), _) => Instr::Load(self.source(id, 0, map), padding.fill),
            (Prim::Gather(dim), _) => {
                let (limit, stride) =
                    (node.edges[0].layout.shape()[*dim], node.edges[0].layout.strides()[*dim]);
                Instr::Gather {
                    index: self.operand(id, 1, map),
                    access: self.source(id, 0, map),
                    stride,
                    limit,
                }
            }
            (prim, _) => unreachable!("{prim:?} is not pointwise"),
        };
        self.builder.push(instr)
    }

    /// An update or a scatter, which writes into a buffer that already holds its first operand.
    fn write(&mut self, id: Id, map: &IndexMap) {
        let node = &self.graph[id];
        let value = self.operand(id, node.edges.len() - 1, map);
        let target = self.access(id, id, 0, map);
        let Prim::Scatter(dim, combine) = node.prim else {
            return self.builder.store(target, value);
        };
        let (limit, stride) =
            (node.edges[0].layout.shape()[dim], node.edges[0].layout.strides()[dim]);
        let index = self.operand(id, 1, map);
        self.builder.kernel.kind = Kind::Scatter(Box::new(Scatter {
            lanes: 0,
            target,
            index,
            stride,
            limit,
            value,
            combine,
        }));
    }
}

/// Sorts the axes by their roles, merges neighbours that every map allows, and counts each role.
fn arrange(kernel: &mut Kernel, space: &Space) {
    const INNER: usize = 3;
    let mut roles: Vec<_> =
        space.axes.iter().map(|axis| if axis.inner { INNER } else { 0 }).collect();
    if let Kind::Contraction(c) = &mut kernel.kind {
        let only = |a: &Access, b: &Access, axis: usize| {
            a.varies(axis..axis + 1) && !b.varies(axis..axis + 1)
        };
        let outer = roles.iter().filter(|&&role| role != INNER).count();
        if outer > 0 && only(&c.lhs, &c.rhs, outer - 1) {
            std::mem::swap(&mut c.lhs, &mut c.rhs);
        }
        for (axis, role) in roles[..outer].iter_mut().enumerate() {
            *role = usize::from(only(&c.lhs, &c.rhs, axis))
                + 2 * usize::from(only(&c.rhs, &c.lhs, axis));
        }
    }
    let mut order: Vec<_> = (0..roles.len()).collect();
    order.sort_by_key(|&axis| roles[axis]);

    // Each new axis takes the strides of the last old one in it.
    let (mut kept, mut sizes) = (Vec::<usize>::new(), Vec::new());
    for axis in order {
        let (size, previous) = (
            kernel.axes[axis],
            kept.last().copied().filter(|&previous| roles[previous] == roles[axis]),
        );
        let mut merges = previous.is_some();
        if let Some(previous) = previous {
            kernel.for_each_map(|map| {
                merges &= map.strides[previous] == map.strides[axis] * size as isize
            });
        }
        let outer_size = if merges { kept.pop().and(sizes.pop()) } else { None };
        kept.push(axis);
        sizes.push(size * outer_size.unwrap_or(1));
    }
    kernel.axes = sizes;
    kernel.for_each_map(|map| map.strides = kept.iter().map(|&axis| map.strides[axis]).collect());

    let count = |role| kept.iter().filter(|&&axis| roles[axis] == role).count();
    match &mut kernel.kind {
        Kind::Loop { outer } => *outer = count(0),
        Kind::Scatter(scatter) => scatter.lanes = count(0),
        Kind::Contraction(c) => [c.batch, c.m, c.n, c.k] = [0, 1, 2, INNER].map(count),
    }
}

//! What goes into each pass and what comes out of it, as text. `%3` is the value with id 3.

use crate::{
    geometry::{Geometry, Values},
    index::space::Level,
    ir::{
        graph::{Graph, Id},
        plan::Plan,
        prim::Prim,
        structure::{Link, Node, Op, Structure},
    },
    memory::retain::Retention,
    passes::{group::Group, inline::Inlining},
    policy::rules::Heuristic,
    program::{Lowered, Program},
};

/// Prints what has names in the place of its sizes.
pub struct Printer<'a>(pub &'a Geometry<'a>);

fn list(items: impl IntoIterator<Item = String>) -> String {
    let items = Vec::from_iter(items);
    if items.is_empty() { "nothing".into() } else { items.join(", ") }
}

fn values(ids: impl IntoIterator<Item = Id>) -> String {
    list(ids.into_iter().map(|id| format!("%{id}")))
}

fn name(op: &Op) -> String {
    match *op {
        Op::Unary(op) => Prim::Unary(op).name(),
        Op::Binary(op) => Prim::Binary(op).name(),
        Op::Reduce(op, mask) => Prim::Reduce(op, mask).name(),
        other => format!("{other:?}").split('(').next().unwrap().to_lowercase(),
    }
}

pub fn traced(graph: &Graph) -> String {
    let (structure, sizes) = Structure::of(graph, None);
    let policy = Heuristic::of(super::LIMITS.kind);
    Printer(&Geometry::new(Values::new(sizes), &policy)).graph(&structure)
}

impl Printer<'_> {
    /// The node's definition, with `operand` for the text of each edge.
    fn definition(&self, id: Id, node: &Node, operand: impl Fn(usize, &Link) -> String) -> String {
        let operands =
            node.edges.iter().enumerate().map(|(position, edge)| operand(position, edge));
        let recipe = match &node.prim {
            Op::Const(value) => value.to_f64().to_string(),
            prim if node.edges.is_empty() => name(prim),
            prim => format!("{}({})", name(prim), list(operands)),
        };
        format!("%{id}: {}{:?} = {recipe}", node.dtype, self.0.values().layout(node.layout).shape())
    }

    /// The nodes that something uses. An operand that is not read in order shows its strides.
    pub fn graph(&self, graph: &Structure) -> String {
        let operand = |_, edge: &Link| match self.0.is_whole(edge.layout, graph[edge.node].layout) {
            true => format!("%{}", edge.node),
            false => format!(
                "%{} by strides {:?}",
                edge.node,
                self.0.values().layout(edge.layout).strides()
            ),
        };
        let sites = graph.sites();
        let line = |id: Id| {
            let node = &graph[id];
            let role = match (node.wanted, node.live) {
                (true, _) => "  (wanted)",
                (_, true) => "  (live)",
                _ if sites[id].is_empty() => return None,
                _ => "",
            };
            Some(format!("{}{role}\n", self.definition(id, node, operand)))
        };
        (0..graph.len()).filter_map(line).collect()
    }

    pub fn inlining(&self, graph: &Structure, inlining: &Inlining) -> String {
        let line = |id: Id| {
            let operand = |position: usize, edge: &Link| {
                let how = if inlining.bodies[id].inlines[position] { "inline" } else { "load" };
                format!("{how} %{}", edge.node)
            };
            let stored = if inlining.stored[id] { "  (stored)" } else { "" };
            format!("{}{stored}\n", self.definition(id, &graph[id], operand))
        };
        (0..graph.len()).map(line).collect()
    }

    pub fn groups(&self, groups: &[Group]) -> String {
        let line = |group: &Group| {
            let axes = self.0.values().space(group.axes).axes.clone().into_iter();
            let axes =
                axes.map(|it| format!("{}{}", it.size, if it.inner { " reduced" } else { "" }));
            let members = group.members.iter().map(|member| {
                let level = if member.level == Level::Row { "row" } else { "point" };
                let place = if member.needs_memory() { "memory" } else { "a register" };
                format!("  %{} for each {level}, in {place}\n", member.id)
            });
            format!("kernel over [{}]\n{}", list(axes), String::from_iter(members))
        };
        groups.iter().map(line).collect()
    }

    /// A line for each kernel, and with `code` its instructions.
    pub fn program(&self, program: &Program, code: bool) -> String {
        let line = |lowered: &Lowered| {
            let Lowered::Kernel(k) = lowered else { unreachable!("these graphs have no routine") };
            let (writes, reads) = (values(lowered.writes()), values(lowered.reads()));
            match code {
                true => format!(
                    "with buffers {}: {}",
                    values(k.buffers.clone()),
                    k.sketch.bind(&self.0.values())
                ),
                false => format!(
                    "{writes} from {reads}: {}\n",
                    k.sketch.bind(&self.0.values()).headline()
                ),
            }
        };
        let copies = program.originals.iter().enumerate().filter(|(id, original)| id != *original);
        let copies =
            copies.map(|(id, original)| format!("%{id} has the elements of %{original}\n"));
        program.work.iter().map(line).chain(copies).collect()
    }
}

pub fn retention(Retention { outputs, kept }: &Retention) -> String {
    let kept = values((0..kept.len()).filter(|&id| kept[id]));
    format!("newly stored: {}\nbuffers kept: {kept}\n", values(outputs.iter().copied()))
}

pub fn plan(plan: &Plan) -> String {
    let slots = |slots: &[usize]| list(slots.iter().map(|slot| format!("slot {slot}")));
    let inputs = plan.wiring.inputs.iter().enumerate().map(|(slot, input)| {
        let donated = if input.donated { "  (donated)" } else { "" };
        format!("slot {slot} starts with %{}{donated}\n", input.node)
    });
    let steps = plan.steps().map(|step| {
        let (stores, buffers) = (values(step.stores.to_vec()), slots(step.buffers));
        format!("store {stores} using {buffers}; free {}\n", slots(step.frees))
    });
    let outputs =
        plan.wiring.outputs.iter().map(|(id, slot)| format!("slot {slot} ends with %{id}\n"));
    let peak = format!("peak: {} bytes more than at the start\n", plan.peak);
    inputs.chain(steps).chain(outputs).chain([peak]).collect()
}

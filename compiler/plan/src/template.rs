//! Runs the passes, and keeps what they decide in a form that serves other sizes too.

use std::sync::Arc;

use gradloom_kernel::Limits;

use crate::{
    geometry::{Geometry, Tape, Values},
    ir::{
        graph::{Graph, Id},
        plan::{Plan, Wiring},
        structure::{Op, Sizes, Structure},
    },
    memory::{
        assign::{Assignment, assign},
        eager_bound::within_eager_bound,
        rematerialize::{self, Analysis},
        retain::{Retention, retain},
    },
    passes::{
        Fusion,
        group::group,
        inline::{Inlining, inline},
        lower::lower,
        schedule::schedule,
        simplify::simplify,
    },
    policy::Policy,
    program::{Program, sketch::Sketch},
};

/// A family forgets its oldest templates when they take more memory than this.
const FAMILY_BYTES: usize = 16 << 20;

/// What the passes before `lower` have decided.
pub(crate) struct Decisions {
    pub graph: Structure,
    /// For each traced node, the node of `graph` that stands for it.
    pub canonical: Vec<Id>,
    pub inlining: Inlining,
    pub retention: Retention,
}

/// A plan with holes for its sizes.
pub(crate) struct Draft {
    wiring: Arc<Wiring>,
    sketches: Vec<Sketch>,
}

/// The draft for all sizes that give the outcomes on a tape.
struct Template {
    fusion: Fusion,
    tape: Tape,
    draft: Draft,
    /// For a program so large that dropping values may pay. Which to drop depends on exact sizes.
    large: Option<(Decisions, Program)>,
    bytes: usize,
}

/// The graphs that differ only in their sizes, and the templates that have been made for them.
/// All calls for one family must pass the same policy and limits.
#[derive(Clone)]
pub struct Family {
    structure: Arc<Structure>,
    templates: Vec<Arc<Template>>,
}

impl AsRef<Tape> for Template {
    fn as_ref(&self) -> &Tape {
        &self.tape
    }
}

/// Runs the passes up to `lower`.
pub(crate) fn fuse(
    traced: &Graph,
    structure: &Structure,
    geometry: &Geometry<'_>,
    limits: &Limits,
    fusion: Fusion,
    room: Option<i64>,
) -> (Decisions, Program) {
    let (graph, canonical) = simplify(structure, geometry, fusion);
    let inlining = inline(&graph, geometry, limits, fusion);
    let retention = retain(traced, &canonical, &inlining.stored, room);
    let (groups, dependencies) =
        group(&graph, geometry, &inlining, &retention.kept, limits, fusion);
    let groups = schedule(groups, &dependencies);
    let kernels = groups.iter().map(|group| lower(&graph, geometry, &inlining, group));
    let program = Program::new(&graph, kernels.collect());
    (Decisions { graph, canonical, inlining, retention }, program)
}

impl Decisions {
    pub fn analysis<'a>(&'a self, geometry: &'a Geometry<'a>) -> Analysis<'a> {
        let Decisions { graph, inlining, retention, .. } = self;
        Analysis { graph, geometry, inlining, kept: &retention.kept }
    }

    /// Gives a program its buffers.
    pub fn draft(&self, geometry: &Geometry<'_>, program: Program) -> Draft {
        let Decisions { graph, canonical, retention, .. } = self;
        let Assignment { mut wiring, sketches, slot_of } =
            assign(graph, geometry, program, &retention.kept);
        let slot = |id: Id| slot_of[canonical[id]].expect("a stored value has a slot");
        wiring.outputs = retention.outputs.iter().map(|&id| (id, slot(id))).collect();
        let routines = (0..graph.len()).filter(|&id| matches!(graph[id].prim, Op::Routine(..)));
        wiring.routine_outputs = routines.map(|id| (id, canonical[id])).collect();
        Draft { wiring: Arc::new(wiring), sketches }
    }
}

impl Draft {
    pub fn bind(&self, values: &Values) -> Plan {
        Plan::new(self.wiring.clone(), self.sketches.iter().map(|it| it.bind(values)).collect())
    }
}

impl Template {
    fn new(
        traced: &Graph,
        structure: &Structure,
        geometry: Geometry<'_>,
        limits: &Limits,
        fusion: Fusion,
    ) -> (Template, Values) {
        /// About what the decisions and the program take for a node.
        const LARGE_BYTES: usize = 1024;
        let (decisions, program) = fuse(traced, structure, &geometry, limits, fusion, None);
        let is_large = limits.prefers_recomputation
            && rematerialize::is_large(&program, decisions.analysis(&geometry));
        let kept = is_large.then(|| program.clone());
        let draft = decisions.draft(&geometry, program);
        let (values, tape) = geometry.finish();
        let bytes = tape.bytes()
            + draft.wiring.bytes()
            + draft.sketches.iter().map(Sketch::bytes).sum::<usize>()
            + if is_large { LARGE_BYTES * structure.len() } else { 0 };
        let large = kept.map(|program| (decisions, program));
        (Template { fusion, tape, draft, large, bytes }, values)
    }
}

impl Family {
    /// The family of a graph, and the graph's sizes in it. If `earlier` is for graphs of the same
    /// structure but does not fit this one, the new family takes those in too.
    pub fn of(graph: &Graph, earlier: Option<&Family>) -> (Family, Sizes) {
        let (structure, sizes) = Structure::of(graph, earlier.map(|family| &*family.structure));
        (Family { structure: Arc::new(structure), templates: Vec::new() }, sizes)
    }

    /// The sizes of a graph, if it is one of this family.
    pub fn sizes_in(&self, graph: &Graph) -> Option<Sizes> {
        self.structure.sizes_in(graph)
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.structure.bytes() + self.templates.iter().map(|it| it.bytes).sum::<usize>()
    }

    /// Plans one of its graphs. The plan depends on the graph alone, and not on which templates
    /// there were. If the passes had to run, it also gives the family with what they decided.
    pub fn plan(
        &self,
        graph: &Graph,
        sizes: &Sizes,
        policy: &dyn Policy,
        limits: &Limits,
    ) -> (Plan, Option<Family>) {
        let mut grown: Option<Family> = None;
        let (plan, template, values) = within_eager_bound(graph, |fusion| {
            let mut values = Values::new(sizes.clone());
            let known = self.templates.iter().filter(|template| template.fusion == fusion);
            let template = Tape::find(known, &mut values, policy).cloned().unwrap_or_else(|| {
                let (geometry, template);
                geometry = Geometry::new(Values::new(sizes.clone()), policy);
                (template, values) =
                    Template::new(graph, &self.structure, geometry, limits, fusion);
                let template = Arc::new(template);
                grown.get_or_insert_with(|| self.clone()).add(template.clone());
                template
            });
            let plan = template.draft.bind(&values);
            let peak = plan.peak;
            ((plan, template, values), peak)
        });
        let leaner = template.large.as_ref().and_then(|(decisions, program)| {
            let geometry = Geometry::new(values, policy);
            let program = rematerialize::save_memory(program, decisions.analysis(&geometry))?;
            let draft = decisions.draft(&geometry, program);
            Some(draft.bind(&geometry.values()))
        });
        (leaner.unwrap_or(plan), grown)
    }

    fn add(&mut self, template: Arc<Template>) {
        self.templates.push(template);
        while self.templates.len() > 1 && self.bytes() > FAMILY_BYTES {
            self.templates.remove(0);
        }
    }
}

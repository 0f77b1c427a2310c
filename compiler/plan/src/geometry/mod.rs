//! The passes' only way to learn about sizes.
//!
//! Each query and its outcome go on a tape. If other sizes give the same outcomes, the passes would
//! decide the same for them, so their result can be used again without running them. An outcome is
//! a yes or no, or a name for something that was worked out. No pass may draw a conclusion from two
//! names being different, except those of maps.

mod query;
mod question;
mod tape;

use std::cell::{Ref, RefCell};

use rustc_hash::FxHashMap;

pub(crate) use self::{
    query::{Axes, Cuts, Map, Reading, Values},
    question::{Amount, Question},
    tape::Tape,
};
use self::{
    query::{NONE, Pad, Query, Role},
    question::Asked,
};
use crate::{
    index::space::{Inner, Level},
    ir::structure::{Detail, Node, Op, Sym},
    policy::Policy,
};

pub(crate) struct Geometry<'a> {
    policy: &'a dyn Policy,
    values: RefCell<Values>,
    notes: RefCell<Notes>,
}

#[derive(Default)]
struct Notes {
    tape: Tape,
    outcomes: FxHashMap<Query, u32>,
    answers: FxHashMap<Question, bool>,
}

/// A kernel's axes once one more value has joined it.
#[derive(Clone, Copy)]
pub(crate) struct Joined {
    pub axes: Axes,
    /// Whether the value's expression runs at each point, or once a row.
    pub runs_at: Level,
    pub has_more_axes: bool,
}

impl<'a> Geometry<'a> {
    pub fn new(values: Values, policy: &'a dyn Policy) -> Geometry<'a> {
        Geometry { policy, values: values.into(), notes: RefCell::default() }
    }

    pub fn finish(self) -> (Values, Tape) {
        let (values, mut tape) = (self.values.into_inner(), self.notes.into_inner().tape);
        tape.queries.shrink_to_fit();
        tape.outcomes.shrink_to_fit();
        tape.questions.shrink_to_fit();
        tape.counts = values.counts();
        (values, tape)
    }

    /// The sizes themselves. What is decided from these holds for no other sizes.
    pub fn values(&self) -> Ref<'_, Values> {
        self.values.borrow()
    }

    fn query(&self, query: Query) -> u32 {
        let Notes { tape, outcomes, .. } = &mut *self.notes.borrow_mut();
        *outcomes.entry(query).or_insert_with(|| self.record(tape, query))
    }

    fn record(&self, tape: &mut Tape, query: Query) -> u32 {
        let outcome = tape.outcome(query, &mut self.values.borrow_mut(), self.policy);
        tape.queries.push(query);
        tape.outcomes.push(outcome);
        outcome
    }

    fn holds(&self, query: Query) -> bool {
        self.query(query) == 1
    }

    fn gives(&self, query: Query) -> Option<u32> {
        Some(self.query(query)).filter(|&outcome| outcome != NONE)
    }

    pub fn ask(&self, question: Question) -> bool {
        let Notes { tape, answers, .. } = &mut *self.notes.borrow_mut();
        *answers.entry(question).or_insert_with_key(|question| {
            tape.questions.push(Asked::new(question.clone()));
            self.record(tape, Query::Ask(tape.questions.len() as u32 - 1)) == 1
        })
    }
}

/// Facts about layouts.
impl Geometry<'_> {
    pub fn same(&self, a: Sym, b: Sym) -> bool {
        a == b || self.holds(Query::Same(a, b))
    }

    /// Whether two nodes have one primitive, sizes included.
    pub fn same_prim(&self, a: &Node, b: &Node) -> bool {
        a.prim == b.prim && self.same_detail(a, b)
    }

    pub fn same_detail(&self, a: &Node, b: &Node) -> bool {
        a.detail == b.detail || self.holds(Query::SameDetail(a.detail, b.detail))
    }

    /// Whether two nodes read the same elements of the same values.
    pub fn same_operands(&self, a: &Node, b: &Node) -> bool {
        let pairs = || a.edges.iter().zip(&b.edges);
        (a.edges.len(), a.param, a.repeats) == (b.edges.len(), b.param, b.repeats)
            && pairs().all(|(a, b)| (a.node, a.shift) == (b.node, b.shift))
            && pairs().all(|(a, b)| self.same(a.layout, b.layout))
    }

    /// Whether `a` has fewer elements than `b`.
    pub fn fewer(&self, a: Sym, b: Sym) -> bool {
        a != b && self.holds(Query::Fewer(a, b))
    }

    pub fn as_many(&self, a: Sym, b: Sym) -> bool {
        a == b || self.holds(Query::AsMany(a, b))
    }

    pub fn is_one(&self, layout: Sym) -> bool {
        self.holds(Query::IsOne(layout))
    }

    /// Whether a view reads all of a value, in order.
    pub fn is_whole(&self, view: Sym, value: Sym) -> bool {
        view == value || self.holds(Query::IsWhole { view, value })
    }

    /// Whether neighbours in a view are not neighbours in its value.
    pub fn is_strided(&self, view: Sym) -> bool {
        self.holds(Query::IsStrided(view))
    }

    /// Whether a domain has two points or more for each element of a value.
    pub fn repeats(&self, domain: Sym, value: Sym) -> bool {
        domain != value && self.holds(Query::Repeats { domain, value })
    }

    /// The numbers of a routine's outputs and parameters.
    pub fn arity(&self, routine: Detail) -> [usize; 2] {
        [Query::Outputs(routine), Query::Params(routine)].map(|query| self.query(query) as usize)
    }

    /// Whether reading a copy of `inner` through `outer` gives the original's elements in order.
    pub fn undoes(&self, inner: Sym, outer: Sym, original: Sym) -> bool {
        self.holds(Query::Undoes { inner, outer, original })
    }

    /// The layouts of a contraction and of its factors, if it writes its result in the order in
    /// which `view` reads it.
    pub fn absorbed(&self, contraction: &Node, view: Sym) -> Option<[Sym; 3]> {
        let factors = [0, 1].map(|operand| contraction.edges[operand].layout);
        let first = self.gives(Query::Absorbed { view, result: contraction.layout, factors })?;
        Some([first, first + 1, first + 2].map(Sym))
    }
}

/// Index arithmetic.
impl Geometry<'_> {
    /// From a node's domain to the flat index of one of its operands. For a gather's source and a
    /// scatter's target it is the element for index 0.
    pub fn reading(&self, node: &Node, operand: usize) -> Reading {
        let role = match node.prim {
            Op::Pad(_) => Role::Padded(node.detail),
            Op::Gather(dim) | Op::Scatter(dim, _) if operand == 0 => Role::Indexed(dim as u8),
            Op::Routine(..) => Role::Whole,
            _ => Role::Broadcast,
        };
        let (view, domain) = (node.edges[operand].layout, node.domain());
        Reading(self.query(Query::Reading { role, view, domain }))
    }

    pub fn same_reading(&self, a: Reading, b: Reading) -> bool {
        a == b || self.holds(Query::SameReading(a, b))
    }

    /// The fewest axes of a node's domain that respect `cuts`, which must include its own.
    pub fn axes(&self, node: &Node, cuts: Cuts) -> Axes {
        let inner = match node.prim {
            Op::Reduce(_, mask) => Inner::Set(mask),
            Op::Contract(summed) => Inner::Last(summed as u8),
            Op::Scatter(dim, _) => Inner::Set(1 << dim),
            _ => Inner::Set(0),
        };
        let axes = Axes(self.query(Query::Axes(node.domain(), inner)));
        if cuts == Cuts::default() {
            return axes;
        }
        Axes(self.gives(Query::Refined(axes, cuts)).expect("the cuts include those of the axes"))
    }

    /// The splits that a node needs in order to load its operands through these readings.
    pub fn own_cuts(&self, node: &Node, readings: &[Reading]) -> Cuts {
        let readings = readings.iter().filter(|reading| !reading.is_identity());
        let mut queries = (readings.map(|&reading| Query::CutsOfReading(reading)))
            .chain(pad_of(node).map(Query::CutsOfGuards));
        let own = Cuts(self.query(Query::CutsOfAxes(self.axes(node, Cuts::default()))));
        let all = queries.try_fold(own, |cuts, query| self.union(cuts, Cuts(self.gives(query)?)));
        all.expect("all these cuts lie between the node's own dimensions")
    }

    /// Both sets of splits, unless no axes respect both.
    pub fn union(&self, a: Cuts, b: Cuts) -> Option<Cuts> {
        match (a, b) {
            (Cuts(0), only) | (only, Cuts(0)) => Some(only),
            _ if a == b => Some(a),
            _ => self.gives(Query::Union(a, b)).map(Cuts),
        }
    }

    /// The splits that a reader needs in order to respect those of the value that it reads.
    pub fn pull_back(&self, reading: Reading, cuts: Cuts, value: Sym) -> Option<Cuts> {
        self.gives(Query::PullBack { reading, cuts, value }).map(Cuts)
    }

    /// What becomes of a kernel's axes if a value with axes of its `own` joins it, if it can.
    pub fn join(&self, group: Axes, own: Axes, contracts: bool) -> Option<Joined> {
        let outcome = self.gives(Query::Join { group, own, contracts })?;
        let runs_at = if outcome & 1 == 1 { Level::Row } else { Level::Point };
        Some(Joined { axes: Axes(outcome >> 2), runs_at, has_more_axes: outcome & 2 != 0 })
    }

    pub fn has_more_points(&self, axes: Axes, than: Sym) -> bool {
        self.holds(Query::HasMorePoints(axes, than))
    }

    /// Whether a second sweep over each row is worthwhile. That needs the whole row on one core or
    /// workgroup, and still in cache.
    pub fn sweeps_twice(&self, axes: Axes, max_row: usize) -> bool {
        self.holds(Query::SweepsTwice(axes, max_row.try_into().unwrap_or(u32::MAX)))
    }

    /// From a point to the flat index of a value at `level`.
    pub fn map(&self, axes: Axes, level: Level) -> Map {
        Map(self.query(Query::Map(axes, level)))
    }

    /// The element that a reading gives, for a node that is computed at `map`.
    pub fn after(&self, reading: Reading, map: Map) -> Map {
        if reading.is_identity() { map } else { Map(self.query(Query::After(reading, map))) }
    }

    /// For a pad that is computed at `map`: each dimension in which a point may lie outside the
    /// operand, with the coordinate there.
    pub fn guards(&self, node: &Node, map: Map) -> Vec<(usize, Map)> {
        let Some(pad) = pad_of(node) else { return Vec::new() };
        let dims = self.query(Query::FailingGuards(pad, map));
        let guard = |dim: u8| (dim.into(), Map(self.query(Query::Guard(pad, dim, map))));
        (0..u32::BITS as u8).filter(|dim| dims >> dim & 1 == 1).map(guard).collect()
    }
}

fn pad_of(node: &Node) -> Option<Pad> {
    matches!(node.prim, Op::Pad(_)).then(|| Pad(node.detail, node.edges[0].layout, node.layout))
}

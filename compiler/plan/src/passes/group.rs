//! The group pass: which stored values share a kernel.
//!
//! Each value, in order, tries to join a kernel whose results or inputs it reads. Two rules make
//! that legal. It would read the kernel's results from registers, so it may need only the elements
//! at its own point or row. And it must not also depend on that kernel through another one, which
//! would be a cycle.

use gradloom_kernel::Limits;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::{
    geometry::{Amount, Axes, Geometry, Joined, Map, Question},
    index::space::Level,
    ir::{
        graph::Id,
        structure::{Op, Structure},
    },
    passes::{Fusion, dependencies::Dependencies, inline::Inlining},
    policy::Merge,
};

/// How many of the latest kernels that read an input are tried as siblings.
const SIBLINGS: usize = 4;

pub(crate) struct Group {
    pub axes: Axes,
    /// In order. A contraction, a scatter or an update can only be the first. The outputs of a
    /// routine are alone in their group.
    pub members: Vec<Member>,
    /// Whether a member uses a reduction's result at each point, which takes another sweep.
    pub sweeps_again: bool,
    /// The values that it loads from memory.
    inputs: SmallVec<[Id; 8]>,
    size: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub id: Id,
    /// Where its result lives.
    pub level: Level,
    /// How many reductions of this kernel must end, one after another, before it is known.
    stage: usize,
    /// How many stored values outside the kernel load it, plus one if it outlives the flush.
    outside_uses: usize,
}

impl Group {
    /// A kernel for one pointwise value alone.
    pub fn alone(graph: &Structure, geometry: &Geometry<'_>, inlining: &Inlining, id: Id) -> Group {
        let members = vec![Member { id, level: Level::Point, stage: 0, outside_uses: 1 }];
        Group { members, ..Group::over(geometry.axes(&graph[id], inlining.bodies[id].cuts)) }
    }

    fn over(axes: Axes) -> Group {
        Group { axes, members: Vec::new(), sweeps_again: false, inputs: SmallVec::new(), size: 0 }
    }
}

impl Member {
    pub fn needs_memory(&self) -> bool {
        self.outside_uses > 0
    }
}

/// A value's place in a group, and the group's axes with it.
#[derive(Clone, Copy)]
struct Placement {
    target: usize,
    member: Member,
    axes: Axes,
    sweeps_again: bool,
}

struct Grouper<'a> {
    graph: &'a Structure,
    geometry: &'a Geometry<'a>,
    inlining: &'a Inlining,
    limits: &'a Limits,
    groups: Vec<Group>,
    dependencies: Dependencies,
    /// For each value, its group and its position there.
    places: Vec<Option<(usize, usize)>>,
    /// For each value, the groups that load it, and whether each does so only in order to gather.
    readers: Vec<SmallVec<[(usize, bool); 1]>>,
    /// For each contraction, the reductions that load it.
    reducers: FxHashMap<Id, Vec<Id>>,
    /// For each gather, the latest group that computes it.
    gatherers: FxHashMap<Id, usize>,
}

pub(crate) fn group(
    graph: &Structure,
    geometry: &Geometry<'_>,
    inlining: &Inlining,
    kept: &[bool],
    limits: &Limits,
    fusion: Fusion,
) -> (Vec<Group>, Dependencies) {
    let mut uses: Vec<usize> = kept.iter().map(|&kept| kept.into()).collect();
    let (mut roots, mut reducers) = (Vec::new(), FxHashMap::<Id, Vec<Id>>::default());
    for id in (0..graph.len()).rev() {
        if uses[id] > 0 && graph[id].prim != Op::Input {
            for loaded in inlining.bodies[id].loaded() {
                uses[loaded] += 1;
                if let (Op::Reduce(..), Op::Contract(_)) = (&graph[id].prim, &graph[loaded].prim) {
                    reducers.entry(loaded).or_default().push(id);
                }
            }
            roots.push(id);
        }
    }
    let mut pass = Grouper {
        graph,
        geometry,
        inlining,
        limits,
        groups: Vec::new(),
        dependencies: Dependencies::default(),
        places: vec![None; graph.len()],
        readers: vec![SmallVec::new(); graph.len()],
        reducers,
        gatherers: FxHashMap::default(),
    };
    for id in roots.into_iter().rev() {
        let level = if matches!(graph[id].prim, Op::Reduce(..) | Op::Contract(_)) {
            Level::Row
        } else {
            Level::Point
        };
        let member =
            Member { id, level, stage: usize::from(level == Level::Row), outside_uses: uses[id] };
        let axes = geometry.axes(&graph[id], inlining.bodies[id].cuts);
        let is_allowed = |&target: &usize| match fusion {
            Fusion::Free => true,
            Fusion::Local => target + 1 == pass.groups.len() && pass.is_consumer(target, id),
            Fusion::None => false,
        };
        let joined = (pass.candidates(id).into_iter().filter(is_allowed))
            .find_map(|target| pass.join(target, member, axes));
        pass.place(joined.unwrap_or_else(|| {
            let target = pass.same_launch(id).unwrap_or(pass.groups.len());
            Placement { target, member, axes, sweeps_again: false }
        }));
    }
    (pass.groups, pass.dependencies)
}

impl Grouper<'_> {
    fn loaded(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        self.inlining.bodies[id].loaded()
    }

    fn member_of(&self, target: usize, id: Id) -> Option<&Member> {
        self.places[id]
            .filter(|place| place.0 == target)
            .map(|(_, position)| &self.groups[target].members[position])
    }

    /// Whether a value reads a result of the target group, or has fewer elements than that group
    /// has points.
    fn is_consumer(&self, target: usize, id: Id) -> bool {
        self.loaded(id).any(|loaded| self.member_of(target, loaded).is_some())
            || self.geometry.has_more_points(self.groups[target].axes, self.graph[id].layout)
    }

    fn leader(&self, target: usize) -> &Op {
        &self.graph[self.groups[target].members[0].id].prim
    }

    /// For an output of a routine: the group that runs the same call for other outputs.
    fn same_launch(&self, id: Id) -> Option<usize> {
        let node = &self.graph[id];
        let Op::Routine((), output) = node.prim else { return None };
        let is_sibling = |member: &Member| {
            let other = &self.graph[member.id];
            matches!(other.prim, Op::Routine((), position) if position != output)
                && self.geometry.same_operands(other, node)
                && self.geometry.same_detail(other, node)
        };
        let mut readers = self.readers[node.edges[0].node].iter().rev().map(|reader| reader.0);
        readers.find(|&target| self.groups[target].members.iter().all(is_sibling))
    }

    /// The groups that a value might join: first those whose results it reads, then those that read
    /// the same large inputs or gathers. Within each kind the latest comes first, because joining an earlier
    /// group would delay it.
    fn candidates(&self, id: Id) -> SmallVec<[usize; 8]> {
        let node = &self.graph[id];
        if !node.prim.is_pointwise() && !matches!(node.prim, Op::Reduce(..)) {
            return SmallVec::new();
        }
        let mut all = SmallVec::<[(bool, usize); 8]>::new();
        all.extend(self.producers(id).map(|producer| (true, producer)));
        let is_wide = |&it: &Id| !self.geometry.fewer(self.graph[it].layout, node.domain());
        for loaded in self.loaded(id).filter(is_wide) {
            match (&self.graph[loaded].prim, self.places[loaded]) {
                // The partial reductions from one kernel are small, so one later kernel should
                // finish them all.
                (Op::Reduce(..), Some((producer, _))) => {
                    let latest = self.dependencies.followers(producer).iter().rev().take(SIBLINGS);
                    all.extend(latest.map(|&follower| (false, follower)));
                }
                // What a gather has read is of no use to another kernel.
                _ => {
                    let latest = self.readers[loaded].iter().rev().take(SIBLINGS);
                    all.extend(latest.filter(|reader| !reader.1).map(|reader| (false, reader.0)));
                }
            }
        }
        let gathers = self.inlining.bodies[id].gathers(self.graph);
        all.extend(gathers.filter_map(|gather| Some((false, *self.gatherers.get(&gather)?))));
        all.sort_unstable();
        let mut candidates = SmallVec::new();
        for &(_, target) in all.iter().rev() {
            if !candidates.contains(&target) {
                candidates.push(target);
            }
        }
        candidates
    }

    /// The groups whose results a value loads.
    fn producers(&self, id: Id) -> impl Iterator<Item = usize> + '_ {
        self.loaded(id).filter_map(|loaded| Some(self.places[loaded]?.0))
    }

    /// The member's place in the target group, if that is legal and the policy wants it.
    fn join(&self, target: usize, mut member: Member, own: Axes) -> Option<Placement> {
        let (group, id) = (&self.groups[target], member.id);
        let too_long = group.size + self.inlining.bodies[id].size() > self.limits.max_instructions;
        // A recomputation that joined an earlier kernel would be in memory all the while.
        let too_early = self.graph[id].repeats && !self.graph[group.members[0].id].repeats;
        let is_closed =
            self.leader(target).overwrites() || matches!(self.leader(target), Op::Routine(..));
        if too_long
            || too_early
            || is_closed
            || self.buffers_with(target, id) > self.limits.max_buffers
            || self.dependencies.may_precede(target, self.producers(id))
        {
            return None;
        }
        let contracts = matches!(self.leader(target), Op::Contract(_));
        let joined @ Joined { axes, runs_at, .. } =
            self.geometry.join(group.axes, own, contracts)?;
        if runs_at == Level::Row {
            member.level = Level::Row;
        }
        let waits =
            self.loaded(id).filter_map(|loaded| Some(self.member_of(target, loaded)?.stage)).max();
        let is_in_step = || {
            let map = self.geometry.map(axes, runs_at);
            self.reads_in_step(target, axes, id, map, &mut FxHashSet::default())
        };
        let sweeps_again = runs_at == Level::Point && waits > Some(0);
        member.stage += waits.unwrap_or(0);
        let joins = (waits.is_none() || is_in_step())
            && (!sweeps_again || self.geometry.sweeps_twice(axes, self.limits.max_row))
            && self.geometry.ask(self.describe(target, member, joined));
        joins.then_some(Placement { target, member, axes, sweeps_again })
    }

    /// Whether each result of the target group that the body of `id` loads, when computed at `map`,
    /// is the element that a register holds at that point.
    fn reads_in_step(
        &self,
        target: usize,
        axes: Axes,
        id: Id,
        map: Map,
        seen: &mut FxHashSet<(Id, Map)>,
    ) -> bool {
        if !seen.insert((id, map)) {
            return true;
        }
        let (node, body) = (&self.graph[id], &self.inlining.bodies[id]);
        node.edges.iter().enumerate().all(|(operand, edge)| {
            let map = || self.geometry.after(body.readings[operand], map);
            if body.inlines[operand] {
                return self.graph[edge.node].prim.is_fill()
                    || self.reads_in_step(target, axes, edge.node, map(), seen);
            }
            self.member_of(target, edge.node).is_none_or(|member| {
                !node.prim.needs_buffer(operand)
                    && edge.shift.is_none()
                    && map() == self.geometry.map(axes, member.level)
            })
        })
    }

    /// An upper bound on the buffers that the target group needs with `id` in it. Later members can
    /// only make some of them needless.
    fn buffers_with(&self, target: usize, id: Id) -> usize {
        let group = &self.groups[target];
        let mut buffers = group.inputs.len()
            + group.members.iter().filter(|member| member.needs_memory()).count()
            + 1;
        for loaded in self.loaded(id) {
            match self.member_of(target, loaded) {
                Some(member) => buffers -= usize::from(member.outside_uses == 1),
                None => buffers += usize::from(!group.inputs.contains(&loaded)),
            }
        }
        buffers
    }

    /// The question for the policy.
    fn describe(
        &self,
        target: usize,
        Member { id, level, .. }: Member,
        joined: Joined,
    ) -> Question {
        let (group, node) = (&self.groups[target], &self.graph[id]);
        let reduces = matches!(node.prim, Op::Reduce(..));
        let is_member = |loaded: &Id| self.member_of(target, *loaded).is_some();
        let is_shared = |loaded: &Id| is_member(loaded) || group.inputs.contains(loaded);
        let in_common = |&reducer: &Id| {
            let common = self.inlining.bodies[id].common(&self.inlining.bodies[reducer]);
            common.map(|id| self.graph[id].prim.cost()).sum()
        };
        let reducers = self.reducers.get(&group.members[0].id).into_iter().flatten();
        let merge = Merge {
            repeated_cost: reducers.take(SIBLINGS).map(in_common).max().unwrap_or(0),
            dependent: self.loaded(id).any(|loaded| is_member(&loaded)),
            epilogue: matches!(self.leader(target), Op::Contract(_)),
            shared_bytes: 0,
            kernel_size: group.size,
            bytes: 0,
            cache_bytes: self.limits.cache_bytes,
            cost: self.inlining.bodies[id].cost(self.graph),
            new_loads: self.loaded(id).filter(|loaded| !is_shared(loaded)).count(),
            reduces,
            kernel_reduces: group.axes.has_inner(),
            once_a_row: level == Level::Row && !reduces,
            splits_axes: joined.has_more_axes,
            row_length: 0,
            crosses: node.backward && !self.graph[group.members[0].id].backward,
            written: node.written,
        };
        let shared = self.loaded(id).filter(is_shared).map(|it| Amount::of(&self.graph[it]));
        let own = Amount(node.domain(), node.dtype.size() as u8);
        Question::Merge { merge, own, shared: shared.collect(), axes: joined.axes }
    }

    fn place(&mut self, Placement { target, member, axes, sweeps_again }: Placement) {
        if target == self.groups.len() {
            self.groups.push(Group::over(axes));
            self.dependencies.push();
        }
        let (body, group) = (&self.inlining.bodies[member.id], &mut self.groups[target]);
        for loaded in body.loaded() {
            match self.places[loaded] {
                Some((own, position)) if own == target => group.members[position].outside_uses -= 1,
                _ if group.inputs.contains(&loaded) => {}
                place => {
                    group.inputs.push(loaded);
                    self.readers[loaded].push((target, body.gathers_from(self.graph, loaded)));
                    place.inspect(|&(other, _)| self.dependencies.add(other, target));
                }
            }
        }
        self.gatherers.extend(body.gathers(self.graph).map(|gather| (gather, target)));
        // A write can reuse its buffer only after the kernels that read it.
        let node = &self.graph[member.id];
        if node.prim.overwrites() {
            let readers = self.readers[node.edges[0].node].iter().map(|reader| reader.0);
            readers.filter(|&it| it != target).for_each(|it| self.dependencies.add(it, target));
        }
        self.places[member.id] = Some((target, group.members.len()));
        group.members.push(member);
        (group.axes, group.size) = (axes, group.size + body.size());
        group.sweeps_again |= sweeps_again;
    }
}

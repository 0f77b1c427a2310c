//! The group pass: which stored values share a kernel.
//!
//! Each value, in order, tries to join a kernel whose results or inputs it reads. Two rules make
//! that legal. It would read the kernel's results from registers, so it may need only the elements
//! at its own point or row. And it must not also depend on that kernel through another one, which
//! would be a cycle.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;
use gradloom_kernel::{IndexMap, Limits};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    index::{
        map::StridedMap,
        space::{Level, Space},
    },
    ir::{
        graph::{Graph, Id},
        prim::Prim,
    },
    passes::{Fusion, inline::Inlining},
    policy::{Merge, Policy},
};

/// How many of the latest kernels that read an input are tried as siblings.
const SIBLINGS: usize = 4;

pub(crate) struct Group {
    pub space: Space,
    /// In order. A contraction, a scatter or an update can only be the first. The outputs of a
    /// routine are alone in their group.
    pub members: Vec<Member>,
    /// The groups that must run before it.
    pub needs: BTreeSet<usize>,
    /// The groups that must run after it, in the order in which those dependencies were added.
    pub followers: Vec<usize>,
    /// The values that it loads from memory.
    inputs: FxHashSet<Id>,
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
    pub fn alone(graph: &Graph, inlining: &Inlining, id: Id) -> Group {
        let members = vec![Member { id, level: Level::Point, stage: 0, outside_uses: 1 }];
        Group { members, ..Group::over(own_space(graph, inlining, id)) }
    }

    fn over(space: Space) -> Group {
        let (members, needs, followers, inputs) = Default::default();
        Group { space, members, needs, followers, inputs, size: 0 }
    }
}

fn own_space(graph: &Graph, inlining: &Inlining, id: Id) -> Space {
    let space = Space::of(&graph[id]).refined(Level::Point, &inlining.bodies[id].splits);
    space.expect("a body's cuts include those of its own space")
}

impl Member {
    pub fn needs_memory(&self) -> bool {
        self.outside_uses > 0
    }
}

struct Grouper<'a> {
    graph: &'a Graph,
    inlining: &'a Inlining,
    backward: &'a [bool],
    limits: &'a Limits,
    groups: Vec<Group>,
    /// For each group, all that must run before it.
    ancestors: Vec<FixedBitSet>,
    /// For each value, its group and its position there.
    places: Vec<Option<(usize, usize)>>,
    readers: FxHashMap<Id, Vec<usize>>,
    /// For each contraction, the reductions that load it.
    reducers: FxHashMap<Id, Vec<Id>>,
}

pub(crate) fn group(
    graph: &Graph,
    inlining: &Inlining,
    kept: &[bool],
    backward: &[bool],
    policy: &dyn Policy,
    limits: &Limits,
    fusion: Fusion,
) -> Vec<Group> {
    let mut uses: Vec<usize> = kept.iter().map(|&kept| kept.into()).collect();
    let (mut roots, mut reducers) = (Vec::new(), FxHashMap::<Id, Vec<Id>>::default());
    for id in (0..graph.len()).rev() {
        if uses[id] > 0 && graph[id].prim != Prim::Input {
            for loaded in inlining.bodies[id].loaded() {
                uses[loaded] += 1;
                if let (Prim::Reduce(..), Prim::Contract(_)) =
                    (&graph[id].prim, &graph[loaded].prim)
                {
                    reducers.entry(loaded).or_default().push(id);
                }
            }
            roots.push(id);
        }
    }
    let places = vec![None; graph.len()];
    let mut pass = Grouper {
        graph,
        inlining,
        backward,
        limits,
        groups: Vec::new(),
        ancestors: Vec::new(),
        places,
        readers: FxHashMap::default(),
        reducers,
    };
    for id in roots.into_iter().rev() {
        let level = if matches!(graph[id].prim, Prim::Reduce(..) | Prim::Contract(_)) {
            Level::Row
        } else {
            Level::Point
        };
        let member =
            Member { id, level, stage: usize::from(level == Level::Row), outside_uses: uses[id] };
        let space = own_space(graph, inlining, id);
        let is_allowed = |&target: &usize| match fusion {
            Fusion::Free => true,
            Fusion::Local => target + 1 == pass.groups.len() && pass.is_consumer(target, id),
            Fusion::None => false,
        };
        let joined = pass.candidates(id).into_iter().filter(is_allowed).find_map(|target| {
            let (space, member) = pass.fit(target, member, &space)?;
            policy.merge(&pass.describe(target, member, &space)).then_some((target, space, member))
        });
        let own_target = pass.same_launch(id).unwrap_or(pass.groups.len());
        let (target, space, member) = joined.unwrap_or((own_target, space, member));
        pass.place(target, space, member);
    }
    pass.groups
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
        self.graph[id].numel() < self.groups[target].space.numel(Level::Point)
            || self.loaded(id).any(|loaded| self.member_of(target, loaded).is_some())
    }

    fn leader(&self, target: usize) -> &Prim {
        &self.graph[self.groups[target].members[0].id].prim
    }

    /// For an output of a routine: the group that runs the same call for other outputs.
    fn same_launch(&self, id: Id) -> Option<usize> {
        let node = &self.graph[id];
        let Prim::Routine(routine, output) = &node.prim else { return None };
        let is_sibling = |member: &Member| {
            let other = &self.graph[member.id];
            matches!(&other.prim, Prim::Routine(same, position) if same == routine && position != output)
                && (&other.edges, other.param, other.repeats)
                    == (&node.edges, node.param, node.repeats)
        };
        let mut readers = self.readers.get(&node.edges[0].node)?.iter().rev().copied();
        readers.find(|&target| self.groups[target].members.iter().all(is_sibling))
    }

    /// The groups that a value might join: first those whose results it reads, then those that read
    /// the same large inputs. Within each kind the latest comes first, because joining an earlier
    /// group would delay it.
    fn candidates(&self, id: Id) -> Vec<usize> {
        let node = &self.graph[id];
        if !node.prim.is_pointwise() && !matches!(node.prim, Prim::Reduce(..)) {
            return Vec::new();
        }
        let producers: BTreeSet<_> =
            self.loaded(id).filter_map(|loaded| Some(self.places[loaded]?.0)).collect();
        let wide =
            self.loaded(id).filter(|&loaded| self.graph[loaded].numel() >= node.domain().numel());
        let readers =
            wide.filter_map(|loaded| match (&self.graph[loaded].prim, self.places[loaded]) {
                // The partial reductions from one kernel are small, so one later kernel should
                // finish them all.
                (Prim::Reduce(..), Some((producer, _))) => Some(&self.groups[producer].followers),
                _ => self.readers.get(&loaded),
            });
        let siblings: BTreeSet<_> =
            readers.flat_map(|groups| groups.iter().rev().take(SIBLINGS).copied()).collect();
        let others = siblings.iter().rev().filter(|target| !producers.contains(target));
        let closes_cycle =
            |target: usize| producers.iter().any(|&other| self.ancestors[other].contains(target));
        producers
            .iter()
            .rev()
            .chain(others)
            .copied()
            .filter(|&target| !closes_cycle(target))
            .collect()
    }

    /// If the member can legally join the target group: the group's space and the member as they
    /// would then be.
    fn fit(&self, target: usize, mut member: Member, own: &Space) -> Option<(Space, Member)> {
        let (group, id) = (&self.groups[target], member.id);
        let contracts = matches!(self.leader(target), Prim::Contract(_));
        let too_long = group.size + self.inlining.bodies[id].size() > self.limits.max_instructions;
        // A recomputation that joined an earlier kernel would be in memory all the while.
        let too_early = self.graph[id].repeats && !self.graph[group.members[0].id].repeats;
        let is_closed =
            self.leader(target).overwrites() || matches!(self.leader(target), Prim::Routine(..));
        if too_long || too_early || is_closed {
            return None;
        }
        let (reduces, numel) = (own.has_inner(), own.numel(Level::Point));
        let (space, runs_at) = if numel == group.space.numel(Level::Point) && !contracts {
            let space = group.space.refined(Level::Point, &own.splits())?;
            let reducing = own.refined(Level::Point, &space.splits())?;
            if reduces && group.space.has_inner() && reducing != space {
                return None;
            }
            (if reduces { reducing } else { space }, Level::Point)
        } else if numel == group.space.numel(Level::Row) && !reduces {
            member.level = Level::Row;
            (group.space.refined(Level::Row, &own.splits())?, Level::Row)
        } else {
            return None;
        };
        let waits =
            self.loaded(id).filter_map(|loaded| Some(self.member_of(target, loaded)?.stage)).max();
        if waits.is_some()
            && !self.reads_in_step(
                target,
                &space,
                id,
                space.map(runs_at),
                &mut FxHashSet::default(),
            )
        {
            return None;
        }
        // To use a reduction's result at each point takes a second sweep over the row. That needs
        // the whole row on one core or workgroup, and still in cache.
        let row = space.numel(Level::Point) / space.numel(Level::Row);
        if runs_at == Level::Point
            && waits > Some(0)
            && (row > self.limits.max_row || !space.has_compact_rows())
        {
            return None;
        }
        member.stage += waits.unwrap_or(0);
        (self.buffers_with(target, id) <= self.limits.max_buffers).then_some((space, member))
    }

    /// Whether each result of the target group that the body of `id` loads, when computed at `map`,
    /// is the element that a register holds at that point.
    fn reads_in_step(
        &self,
        target: usize,
        space: &Space,
        id: Id,
        map: IndexMap,
        seen: &mut FxHashSet<(Id, IndexMap)>,
    ) -> bool {
        if !seen.insert((id, map.clone())) {
            return true;
        }
        let node = &self.graph[id];
        node.edges.iter().enumerate().all(|(operand, edge)| {
            let map = || StridedMap::of_operand(node, operand).after(&map);
            if self.inlining.bodies[id].inlines[operand] {
                return self.graph[edge.node].prim.is_fill()
                    || self.reads_in_step(target, space, edge.node, map(), seen);
            }
            self.member_of(target, edge.node).is_none_or(|member| {
                !node.prim.needs_buffer(operand)
                    && edge.shift.is_none()
                    && map() == space.map(member.level)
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

    /// The question for the policy. `space` is what the target group's would be if the member
    /// joined.
    fn describe(&self, target: usize, Member { id, level, .. }: Member, space: &Space) -> Merge {
        let (group, node) = (&self.groups[target], &self.graph[id]);
        let reduces = matches!(node.prim, Prim::Reduce(..));
        let is_member = |loaded: &Id| self.member_of(target, *loaded).is_some();
        let is_shared = |loaded: &Id| is_member(loaded) || group.inputs.contains(loaded);
        let in_common = |&reducer: &Id| {
            let common = self.inlining.bodies[id].common(&self.inlining.bodies[reducer]);
            common.map(|id| self.graph[id].prim.cost()).sum()
        };
        let reducers = self.reducers.get(&group.members[0].id).into_iter().flatten();
        Merge {
            repeated_cost: reducers.take(SIBLINGS).map(in_common).max().unwrap_or(0),
            dependent: self.loaded(id).any(|loaded| is_member(&loaded)),
            epilogue: matches!(self.leader(target), Prim::Contract(_)),
            shared_bytes: self
                .loaded(id)
                .filter(is_shared)
                .map(|loaded| self.graph[loaded].bytes())
                .sum(),
            kernel_size: group.size,
            bytes: node.domain().numel().saturating_mul(node.dtype.size()),
            cache_bytes: self.limits.cache_bytes,
            cost: self.inlining.bodies[id].cost(self.graph),
            new_loads: self.loaded(id).filter(|loaded| !is_shared(loaded)).count(),
            reduces,
            kernel_reduces: group.space.has_inner(),
            once_a_row: level == Level::Row && !reduces,
            splits_axes: space.axes.len() > group.space.axes.len(),
            row_length: space.axes.last().map_or(1, |axis| axis.size),
            crosses: self.backward[id] && !self.backward[group.members[0].id],
            written: node.written,
        }
    }

    fn place(&mut self, target: usize, space: Space, member: Member) {
        let is_new = target == self.groups.len();
        if is_new {
            self.groups.push(Group::over(space));
            self.ancestors.push(FixedBitSet::new());
        } else {
            self.groups[target].space = space;
        }
        let (body, group) = (&self.inlining.bodies[member.id], &mut self.groups[target]);
        let (mut needed, mut gained) = (Vec::new(), FixedBitSet::new());
        for loaded in body.loaded() {
            match self.places[loaded] {
                Some((own, position)) if own == target => group.members[position].outside_uses -= 1,
                place => {
                    if group.inputs.insert(loaded) {
                        self.readers.entry(loaded).or_default().push(target);
                    }
                    needed.extend(place.map(|(other, _)| other));
                }
            }
        }
        // A write can reuse its buffer only after the kernels that read it.
        let node = &self.graph[member.id];
        if node.prim.overwrites() {
            needed.extend(
                self.readers[&node.edges[0].node].iter().filter(|&&reader| reader != target),
            );
        }
        needed.retain(|&other| group.needs.insert(other));
        for &other in &needed {
            gained.union_with(&self.ancestors[other]);
            gained.grow_and_insert(other);
        }
        self.places[member.id] = Some((target, group.members.len()));
        group.members.push(member);
        group.size += body.size();
        needed.into_iter().for_each(|other| self.groups[other].followers.push(target));
        if !is_new && !gained.is_subset(&self.ancestors[target]) {
            self.ancestors
                .iter_mut()
                .filter(|set| set.contains(target))
                .for_each(|set| set.union_with(&gained));
        }
        self.ancestors[target].union_with(&gained);
    }
}

//! Simulates a program's use of memory, without launching a kernel. When memory runs out it drops a
//! value, and adds the tasks that recompute it before its next use.

use smallvec::SmallVec;

use crate::{
    ir::graph::Id,
    memory::rematerialize::{
        candidates::Candidates,
        tasks::{Lifetime, Tasks},
        unbudgeted::IdleSpan,
    },
    policy::{Candidate, Policy},
};

/// The simulation gives up once the program is this many times as long. By then recomputations are
/// mostly causing further recomputations.
const MOST_GROWTH: usize = 16;
/// The search for the least room takes more room once the steps so far are this many times as long.
const SEARCH_GROWTH: usize = 6;
/// The estimate of a recomputation's cost follows its operands through at most this many tasks, and
/// looks at no more than this many operands or users of each.
const FARTHEST: usize = 48;

/// A dropped value is recomputed early, by its standalone kernel, if an operand is about to be
/// freed and the value is needed within this many steps.
pub(super) const SOON: usize = 3;

pub(super) struct Simulation<'a> {
    tasks: &'a Tasks,
    limit: Option<Limit<'a>>,
    states: Vec<Residency>,
    used: i64,
    /// The most that has been in use during each step.
    usage: Vec<i64>,
    /// The cost of all steps before each.
    starts: Vec<f64>,
    order: Vec<usize>,
}

struct Limit<'a> {
    /// The bytes that may be in use beyond those at the start.
    room: i64,
    policy: &'a dyn Policy,
    candidates: Candidates,
    /// The most bytes that a task has needed, with those that could not be dropped meanwhile.
    floor: i64,
    /// Set if it takes more room where it would otherwise fail.
    stretch: Option<Stretch<'a>>,
    walk: Walk,
}

struct Stretch<'a> {
    /// For each node, whether a backward pass recorded it.
    backward: &'a [bool],
    first_room: i64,
    /// The tasks that it may run beyond those that `SEARCH_GROWTH` allows.
    granted: usize,
}

/// Scratch space for walks over neighbouring tasks.
struct Walk {
    number: u32,
    /// For each task, the number of the last walk that counted it.
    seen: Vec<u32>,
    waiting: Vec<Id>,
}

impl<'a> Limit<'a> {
    fn new(tasks: &Tasks, room: i64, policy: &'a dyn Policy) -> Limit<'a> {
        let candidates = Candidates::new(tasks.values.iter().map(|value| value.bytes));
        let walk = Walk { number: 0, seen: vec![0; tasks.all.len()], waiting: Vec::new() };
        Limit { room, policy, candidates, floor: i64::MIN, stretch: None, walk }
    }
}

#[derive(Clone, Copy, Default)]
struct Residency {
    present: bool,
    /// How many tasks that have begun are waiting to read it.
    locks: u32,
    /// How many of its uses are past.
    past: usize,
    /// The last step during which it was read or stored.
    touched: usize,
}

impl<'a> Simulation<'a> {
    fn new(tasks: &'a Tasks, limit: Option<Limit<'a>>) -> Simulation<'a> {
        let state = |value: &Lifetime| Residency {
            present: value.stored_at.is_none(),
            ..Residency::default()
        };
        let costs = tasks.all[..tasks.steps].iter().map(|task| task.cost);
        let starts =
            costs.chain([0.0]).scan(0.0, |sum, cost| Some(std::mem::replace(sum, *sum + cost)));
        Simulation {
            tasks,
            limit,
            states: tasks.values.iter().map(state).collect(),
            used: 0,
            usage: Vec::new(),
            starts: starts.collect(),
            order: Vec::new(),
        }
    }

    /// The memory in use during each step, beyond that at the start, if nothing is dropped.
    pub fn plain(tasks: &Tasks) -> Vec<i64> {
        let mut simulation = Simulation::new(tasks, None);
        (0..tasks.steps).try_for_each(|step| simulation.step(step)).expect("there is no limit");
        simulation.usage
    }

    /// A room below which no order fits, since some step needs it with all else dropped.
    pub fn floor(tasks: &Tasks, policy: &dyn Policy) -> i64 {
        let mut simulation = Simulation::new(tasks, Some(Limit::new(tasks, i64::MAX, policy)));
        (0..tasks.steps).try_for_each(|step| simulation.step(step)).expect("there is no limit");
        simulation.limit.map_or(0, |limit| limit.floor)
    }

    /// The order of tasks that stays within `room`, if the policy's choices lead to one. Otherwise
    /// it gives the number of tasks that it tried.
    pub fn within(tasks: &Tasks, room: i64, policy: &dyn Policy) -> Result<Vec<usize>, usize> {
        let mut simulation = Simulation::new(tasks, Some(Limit::new(tasks, room, policy)));
        let ended = (0..tasks.steps).try_for_each(|step| simulation.step(step));
        if ended.is_some() { Ok(simulation.order) } else { Err(simulation.order.len()) }
    }

    /// An order of tasks and the room that it needs, in one pass. It starts with `first_room`, and
    /// takes more whenever nothing can be dropped or too much is being recomputed.
    ///
    /// It drops nothing of a backward pass. With no room to spare it would have to, and recomputing
    /// a gradient holds an activation of every layer above it at once.
    pub fn stretching(
        tasks: &Tasks,
        backward: &[bool],
        first_room: i64,
        policy: &dyn Policy,
    ) -> Option<(Vec<usize>, i64)> {
        let stretch = Some(Stretch { backward, first_room, granted: 0 });
        let limit = Limit { stretch, ..Limit::new(tasks, first_room, policy) };
        let mut simulation = Simulation::new(tasks, Some(limit));
        (0..tasks.steps).try_for_each(|step| simulation.step(step))?;
        Some((simulation.order, simulation.usage.into_iter().max()?))
    }

    /// The order of tasks if each of these values is dropped during its idle span.
    pub fn dropping(tasks: &Tasks, spans: &[IdleSpan]) -> Vec<usize> {
        let mut simulation = Simulation::new(tasks, None);
        for step in 0..tasks.steps {
            simulation.step(step).expect("there is no limit, and the operands outlast the waits");
            let starting = spans.iter().filter(|span| span.steps.start == step + 1);
            starting.for_each(|span| simulation.drop(span.id));
        }
        simulation.order
    }

    fn now(&self) -> usize {
        self.usage.len() - 1
    }

    fn next_use(&self, id: Id) -> Option<usize> {
        self.tasks.values[id].uses.get(self.states[id].past).copied()
    }

    /// Whether a value is still needed, apart from `locks` of the tasks that are waiting to read
    /// it.
    fn is_wanted(&self, id: Id, locks: u32) -> bool {
        self.tasks.values[id].held || self.states[id].locks > locks || self.next_use(id).is_some()
    }

    fn drop(&mut self, id: Id) {
        if std::mem::take(&mut self.states[id].present) {
            self.used -= self.tasks.values[id].bytes;
            self.limit.iter_mut().for_each(|limit| limit.candidates.remove(id));
        }
    }

    fn step(&mut self, step: usize) -> Option<()> {
        let tasks = self.tasks;
        self.usage.push(self.used);
        let going = tasks.all[step].reads.iter().filter(|&&id| tasks.end_of(id) == step);
        for &user in going.flat_map(|&id| &tasks.values[id].users) {
            let is_due = self.next_use(user).is_some_and(|next| next <= step + SOON);
            let is_dropped =
                tasks.values[user].stored_at < Some(step) && !self.states[user].present;
            if is_due && is_dropped && tasks.standalone_of(user).is_some() {
                self.complete(tasks.values[user].producer?)?;
            }
        }
        self.complete(step)
    }

    /// Runs a task, after the tasks that recompute its dropped operands.
    fn complete(&mut self, first: usize) -> Option<()> {
        let (tasks, mut begun, mut beginning) = (self.tasks, Vec::new(), Some(first));
        loop {
            if let Some(task) = beginning.take() {
                for &id in &tasks.all[task].reads {
                    self.states[id].locks += 1;
                    self.limit.iter_mut().for_each(|limit| limit.candidates.remove(id));
                }
                begun.push((task, tasks.all[task].reads.iter()));
            }
            let Some((task, unchecked)) = begun.last_mut() else { return Some(()) };
            let (task, reads) = (*task, &tasks.all[*task].reads);
            if let Some(&absent) = unchecked.find(|&&id| !self.states[id].present) {
                beginning = Some(tasks.values[absent].producer?);
                continue;
            }
            begun.pop();
            if task == self.now() {
                reads.iter().for_each(|&id| self.states[id].past += 1);
            }
            self.run(task)?;
        }
    }

    fn run(&mut self, number: usize) -> Option<()> {
        let (task, values, now) = (&self.tasks.all[number], &self.tasks.values, self.now());
        let mut dying: SmallVec<[Id; 8]> =
            task.reads.iter().copied().filter(|&id| !self.is_wanted(id, 1)).collect();
        let (mut needed, mut temporary) = (task.scratch, task.scratch);
        for &id in &task.writes {
            // A value that is stored again replaces its old copy, unless that must stay.
            match (self.states[id].present, values[id].held) {
                (true, true) => temporary += values[id].bytes,
                _ => self.drop(id),
            }
            needed += values[id].bytes;
            let gives = |&donor: &Id| task.donations.contains(&(id, donor));
            if let Some(donor) = dying.iter().position(gives) {
                self.drop(dying.remove(donor));
            }
        }
        if let Some(mut limit) = self.limit.take() {
            self.make_room(&mut limit, needed)?;
            self.limit = Some(limit);
        }
        self.usage[now] = self.usage[now].max(self.used + needed);
        self.used += needed - temporary;
        task.reads.iter().for_each(|&id| self.states[id].locks -= 1);
        task.writes.iter().for_each(|&id| self.states[id].present = true);
        for &id in task.reads.iter().chain(&task.writes) {
            self.states[id].touched = now;
            if !self.is_wanted(id, 0) {
                self.drop(id);
            } else if self.can_drop(id) {
                self.limit.iter_mut().for_each(|limit| limit.candidates.insert(id));
            }
        }
        self.order.push(number);
        (self.order.len() <= MOST_GROWTH * self.tasks.steps).then_some(())
    }

    /// Whether no task is waiting to read a value, and it can still be recomputed by its next use.
    fn can_drop(&self, id: Id) -> bool {
        let Some(Limit { stretch, .. }) = &self.limit else { return false };
        let value = &self.tasks.values[id];
        value.stored_at.is_some()
            && stretch.as_ref().is_none_or(|stretch| stretch.backward.get(id) != Some(&true))
            && !value.held
            && self.states[id].locks == 0
            && self.next_use(id).is_some_and(|next| next <= value.horizon)
    }

    /// Drops the values that the policy scores highest, until `needed` more bytes fit.
    fn make_room(&mut self, limit: &mut Limit<'_>, needed: i64) -> Option<()> {
        let Limit { room, policy, candidates, floor, stretch, walk } = limit;
        *floor = (*floor).max(self.used + needed - candidates.bytes);
        if *floor > *room {
            stretch.as_ref()?;
            *room = *floor;
        }
        while self.used + needed > *room {
            let victim =
                candidates.best(|id, largest| policy.evict(&self.describe(id, largest, walk)))?;
            if let Some(Stretch { first_room, granted, .. }) = stretch
                && self.order.len() > SEARCH_GROWTH * self.usage.len() + *granted
            {
                // The room grows geometrically, so this happens few times.
                *room += self.tasks.values[victim].bytes + (*room - *first_room) / 8;
                *granted += self.tasks.steps / 4;
                continue;
            }
            candidates.remove(victim);
            self.drop(victim);
        }
        Some(())
    }

    fn describe(&self, id: Id, largest: i64, walk: &mut Walk) -> Candidate {
        let (Tasks { all, values, steps, .. }, state) = (self.tasks, self.states[id]);
        let (value, total) = (&values[id], self.starts[*steps]);
        let next = self.next_use(id).expect("a candidate is still wanted");
        let operands =
            |id: Id| values[id].producer.map_or(&[][..], |producer| &all[producer].reads);
        let absent = |id: Id| !self.states[id].present;
        let slack = if self.tasks.standalone_of(id).is_some() { SOON } else { 0 };
        let outlasts = |id: Id| self.tasks.end_of(id).saturating_add(slack) >= next;
        let awaited = |id: Id| absent(id) && self.next_use(id).is_some();
        let own = value.producer.map_or(0.0, |producer| all[producer].cost);
        let time = |from: usize, to: usize| ((self.starts[to] - self.starts[from]) / total) as f32;
        Candidate {
            bytes: value.bytes as usize,
            largest_bytes: largest as usize,
            cost: (own / total) as f32,
            cost_now: (walk.cost_around(self.tasks, id, operands, absent) / total) as f32,
            cost_later: (walk
                .cost_around(self.tasks, id, operands, |id| absent(id) || !outlasts(id))
                / total) as f32,
            dependents_cost: ((walk.cost_around(self.tasks, id, |id| &values[id].users, absent)
                - own)
                / total) as f32,
            awaited_dependents: value
                .users
                .iter()
                .take(FARTHEST)
                .filter(|&&user| awaited(user))
                .count(),
            staleness: time(state.touched, self.now() + 1),
            distance: time(self.now(), next + 1),
            uses_left: value.uses.len() - state.past,
            step: value.stored_at.unwrap_or(0),
            steps: *steps,
        }
    }
}

impl Walk {
    /// The cost of recomputing a value, and each value that is reached from it through `neighbours`
    /// for which `counts` holds.
    fn cost_around<'a>(
        &mut self,
        tasks: &Tasks,
        first: Id,
        neighbours: impl Fn(Id) -> &'a [Id],
        counts: impl Fn(Id) -> bool,
    ) -> f64 {
        self.number += 1;
        self.waiting.clear();
        self.waiting.push(first);
        let (mut cost, mut counted) = (0.0, 0);
        while let Some(id) = self.waiting.pop().filter(|_| counted < FARTHEST) {
            if let Some(producer) = tasks.values[id].producer
                && std::mem::replace(&mut self.seen[producer], self.number) != self.number
            {
                (cost, counted) = (cost + tasks.all[producer].cost, counted + 1);
                self.waiting.extend(neighbours(id).iter().take(FARTHEST).filter(|&&id| counts(id)));
            }
        }
        cost
    }
}

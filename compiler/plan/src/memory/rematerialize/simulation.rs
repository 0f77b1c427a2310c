//! Simulates a program's use of memory, without launching a kernel. When memory runs out it drops a
//! value, and adds the tasks that recompute it before its next use.

use smallvec::{SmallVec, smallvec};

use crate::{
    ir::graph::Id,
    memory::rematerialize::{
        tasks::{Lifetime, Tasks},
        unbudgeted::IdleSpan,
    },
    policy::{Candidate, Policy},
};

/// The simulation gives up once the program is this many times as long. By then recomputations are
/// mostly causing further recomputations.
const MOST_GROWTH: usize = 16;
/// A value is not worth dropping if another candidate is this many times as large.
const NEGLIGIBLE: i64 = 64;
/// The estimate of a recomputation's cost follows its operands through at most this many tasks.
const FARTHEST: usize = 48;

/// A dropped value is recomputed early, by its standalone kernel, if an operand is about to be
/// freed and the value is needed within this many steps.
pub(super) const SOON: usize = 3;

pub(super) struct Simulation<'a> {
    tasks: &'a Tasks,
    /// The bytes that may be in use beyond those at the start, and who chooses what to drop.
    limit: Option<(i64, &'a dyn Policy)>,
    states: Vec<Residency>,
    /// The values that have been stored and might be dropped. Some may be gone.
    stored: Vec<Id>,
    used: i64,
    /// The most that has been in use during each step.
    usage: Vec<i64>,
    /// The cost of all steps before each.
    starts: Vec<f64>,
    order: Vec<usize>,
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
    fn new(tasks: &'a Tasks, limit: Option<(i64, &'a dyn Policy)>) -> Simulation<'a> {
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
            stored: Vec::new(),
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

    /// The order of tasks that stays within `room`, if the policy's choices lead to one.
    pub fn within(tasks: &Tasks, room: i64, policy: &dyn Policy) -> Option<Vec<usize>> {
        let mut simulation = Simulation::new(tasks, Some((room, policy)));
        (0..tasks.steps).try_for_each(|step| simulation.step(step))?;
        Some(simulation.order)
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
                tasks.all[task].reads.iter().for_each(|&id| self.states[id].locks += 1);
                begun.push(task);
            }
            let Some(&task) = begun.last() else { return Some(()) };
            let reads = &tasks.all[task].reads;
            if let Some(&absent) = reads.iter().find(|&&id| !self.states[id].present) {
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
        while let Some((_, policy)) = self.limit.filter(|&(room, _)| self.used + needed > room) {
            let victim = self.victim(policy)?;
            self.drop(victim);
        }
        self.usage[now] = self.usage[now].max(self.used + needed);
        self.used += needed - temporary;
        task.reads.iter().for_each(|&id| self.states[id].locks -= 1);
        task.writes.iter().for_each(|&id| self.states[id].present = true);
        self.stored.extend(task.writes.iter().filter(|&&id| !values[id].held));
        for &id in task.reads.iter().chain(&task.writes) {
            self.states[id].touched = now;
            if !self.is_wanted(id, 0) {
                self.drop(id);
            }
        }
        self.order.push(number);
        (self.order.len() <= MOST_GROWTH * self.tasks.steps).then_some(())
    }

    /// The value to drop: of those that can still be recomputed by their next use, the one that the
    /// policy scores highest.
    fn victim(&mut self, policy: &dyn Policy) -> Option<Id> {
        self.stored.sort_unstable();
        self.stored.dedup();
        self.stored.retain(|&id| self.states[id].present);
        let values = &self.tasks.values;
        let is_legal = |id: &Id| {
            self.states[*id].locks == 0
                && self.next_use(*id).is_some_and(|next| next <= values[*id].horizon)
        };
        let legal = Vec::from_iter(self.stored.iter().copied().filter(is_legal));
        let largest = legal.iter().map(|&id| values[id].bytes).max()?;
        let large = legal.into_iter().filter(|&id| values[id].bytes >= largest / NEGLIGIBLE);
        let scored = large.map(|id| (id, policy.evict(&self.describe(id, largest))));
        scored.max_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0))).map(|(id, _)| id)
    }

    fn describe(&self, id: Id, largest: i64) -> Candidate {
        let (Tasks { all, values, steps, .. }, state) = (self.tasks, self.states[id]);
        let (value, total) = (&values[id], self.starts[*steps]);
        let next = self.next_use(id).expect("a candidate is still wanted");
        let operands =
            |id: Id| values[id].producer.map_or(&[][..], |producer| &all[producer].reads);
        let absent = |id: Id| !self.states[id].present;
        let slack = if self.tasks.standalone_of(id).is_some() { SOON } else { 0 };
        let outlasts = |id: Id| self.tasks.end_of(id).saturating_add(slack) >= next;
        let awaited = |id: Id| absent(id) && self.next_use(id).is_some();
        let own = self.cost_around(id, operands, |_| false);
        let time = |from: usize, to: usize| ((self.starts[to] - self.starts[from]) / total) as f32;
        Candidate {
            bytes: value.bytes as usize,
            largest_bytes: largest as usize,
            cost: (own / total) as f32,
            cost_now: (self.cost_around(id, operands, absent) / total) as f32,
            cost_later: (self.cost_around(id, operands, |id| absent(id) || !outlasts(id)) / total)
                as f32,
            dependents_cost: ((self.cost_around(id, |id| &values[id].users, absent) - own) / total)
                as f32,
            awaited_dependents: value.users.iter().filter(|&&user| awaited(user)).count(),
            staleness: time(state.touched, self.now() + 1),
            distance: time(self.now(), next + 1),
            uses_left: value.uses.len() - state.past,
            step: value.stored_at.unwrap_or(0),
            steps: *steps,
        }
    }

    /// The cost of recomputing a value, and each value that is reached from it through `neighbours`
    /// for which `counts` holds.
    fn cost_around(
        &self,
        id: Id,
        neighbours: impl Fn(Id) -> &'a [Id],
        counts: impl Fn(Id) -> bool,
    ) -> f64 {
        let (mut waiting, mut producers): (SmallVec<[Id; 16]>, SmallVec<[usize; FARTHEST]>) =
            (smallvec![id], SmallVec::new());
        while let Some(id) = waiting.pop().filter(|_| producers.len() < FARTHEST) {
            if let Some(producer) =
                self.tasks.values[id].producer.filter(|producer| !producers.contains(producer))
            {
                producers.push(producer);
                waiting.extend(neighbours(id).iter().copied().filter(|&id| counts(id)));
            }
        }
        producers.iter().map(|&producer| self.tasks.all[producer].cost).sum()
    }
}

//! A program reduced to what the simulation needs: tasks that read and write values of known sizes.

use gradloom_kernel::BufferSpec;

use crate::{
    geometry::Geometry,
    ir::{
        graph::Id,
        structure::{Link, Op},
        work::bytes_of,
    },
    memory::{assign::can_take_over, rematerialize::Analysis},
    passes::{group::Group, lower::lower},
    program::{Lowered, Program},
};

pub(super) struct Task {
    pub reads: Vec<Id>,
    pub writes: Vec<Id>,
    /// Each write, and a read whose buffer it takes if nothing else needs that.
    pub donations: Vec<(Id, Id)>,
    pub scratch: i64,
    pub cost: f64,
}

#[derive(Default)]
pub(super) struct Lifetime {
    pub bytes: i64,
    /// The steps that read it, in order.
    pub uses: Vec<usize>,
    /// The step that stores it, unless it is an input.
    pub stored_at: Option<usize>,
    /// The task that would recompute it.
    pub producer: Option<usize>,
    /// The values whose producers read it.
    pub users: Vec<Id>,
    /// Whether it stays to the end.
    pub held: bool,
    /// The last step at which it can be recomputed. After that, an input that it follows from has
    /// been freed.
    pub horizon: usize,
}

pub(super) struct Tasks {
    /// The program's steps, and then the *standalone* kernels. Each of those computes just one
    /// pointwise value, so that recomputing it does not repeat a whole fused kernel.
    pub all: Vec<Task>,
    pub steps: usize,
    pub values: Vec<Lifetime>,
    standalones: Vec<Lowered>,
}

impl Task {
    fn of(lowered: &Lowered, geometry: &Geometry<'_>) -> Task {
        let (reads, writes) = (lowered.reads(), lowered.writes());
        let donations = match lowered {
            Lowered::Kernel(kernel) => can_take_over(geometry, kernel, &writes, &reads),
            Lowered::Routine(_) => Vec::new(),
        };
        let values = &geometry.values();
        let scratch = lowered.scratch_bytes(values) as i64;
        Task { reads, writes, donations, scratch, cost: lowered.cost(values) }
    }
}

impl Tasks {
    pub fn new(program: &Program, Analysis { graph, geometry, kept, .. }: Analysis<'_>) -> Tasks {
        let describe = |(id, &original): (Id, &Id)| {
            let len = geometry.values().numel(graph[original].layout);
            let spec = BufferSpec { dtype: graph[original].dtype, len };
            // No machine has this much, and sums of such sizes cannot overflow.
            let bytes = (bytes_of(spec) as u64).min(1 << 46) as i64;
            Lifetime { bytes, held: id == original && kept[id], ..Lifetime::default() }
        };
        let mut values = Vec::from_iter(program.originals.iter().enumerate().map(describe));
        let all = Vec::from_iter(program.work.iter().map(|lowered| Task::of(lowered, geometry)));
        for (step, task) in all.iter().enumerate() {
            task.reads.iter().for_each(|&id| values[id].uses.push(step));
            for &id in &task.writes {
                (values[id].stored_at, values[id].producer) = (Some(step), Some(step));
            }
        }
        Tasks { steps: all.len(), all, values, standalones: Vec::new() }
    }

    /// Adds a standalone kernel for each pointwise value of at least `least_bytes` whose operands
    /// are in memory.
    pub fn add_standalones(&mut self, analysis: Analysis<'_>, least_bytes: i64) {
        let Analysis { graph, geometry, inlining, .. } = analysis;
        // On a GPU another kernel may round otherwise, which the users of a pinned value would see.
        let mut pinned = vec![false; graph.len()];
        let pins = graph.nodes.iter().filter(|node| node.prim == Op::Pinned);
        pins.for_each(|node| pinned[node.edges[0].node] = true);
        for id in (0..graph.len()).filter(|&id| graph[id].prim.is_pointwise() && !pinned[id]) {
            let value = &self.values[id];
            let in_memory = |loaded: Id| {
                self.values[loaded].stored_at.is_some() || graph[loaded].prim == Op::Input
            };
            if value.stored_at.is_none()
                || value.held
                || value.bytes < least_bytes
                || !inlining.bodies[id].loaded().all(in_memory)
            {
                continue;
            }
            let standalone =
                lower(graph, geometry, inlining, &Group::alone(graph, geometry, inlining, id));
            self.values[id].producer = Some(self.all.len());
            self.all.push(Task::of(&standalone, geometry));
            self.standalones.push(standalone);
        }
        for id in 0..self.values.len() {
            let reads =
                self.values[id].producer.iter().flat_map(|&producer| &self.all[producer].reads);
            Vec::from_iter(reads).into_iter().for_each(|&read| self.values[read].users.push(id));
        }
    }

    /// Excludes new state from the count of memory, and gives its bytes. New state starts as a fill
    /// and is written here for the first time, as an optimizer's moments are. Later training steps
    /// have it in memory from start to end.
    pub fn exclude_new_state(&mut self, Analysis { graph, geometry, .. }: Analysis<'_>) -> i64 {
        let (mut follows_fill, mut bytes) = (Vec::with_capacity(graph.len()), 0);
        for (node, value) in graph.nodes.iter().zip(&mut self.values) {
            let inherits = |edge: &Link| {
                let operand = &graph[edge.node];
                follows_fill[edge.node]
                    && !operand.written
                    && geometry.as_many(operand.layout, node.layout)
            };
            let follows =
                node.prim.is_fill() || node.prim.is_pointwise() && node.edges.iter().any(inherits);
            follows_fill.push(follows);
            if follows && node.written && value.held && value.stored_at.is_some() {
                bytes += std::mem::take(&mut value.bytes);
            }
        }
        // Its buffer is counted already, so it must not be credited with another's.
        for task in &mut self.all {
            task.donations.retain(|&(id, _)| self.values[id].bytes > 0);
        }
        bytes
    }

    /// Keeps to the end each input whose last use is before `step`, since a value that follows from
    /// it may have to be recomputed later. Then works out each value's horizon.
    pub fn hold_inputs_past(&mut self, step: usize) {
        for value in self.values.iter_mut().filter(|value| value.stored_at.is_none()) {
            value.held |= value.uses.last().is_some_and(|&last| last < step);
            value.horizon = value.uses.last().copied().unwrap_or(0);
        }
        // A standalone kernel may read another result of the same step. That one has the lower id,
        // so it comes first.
        for step in 0..self.steps {
            let mut writes = self.all[step].writes.clone();
            writes.sort_unstable();
            for id in writes {
                let reads = &self.all[self.values[id].producer.unwrap_or(step)].reads;
                let horizon = |&read: &Id| match &self.values[read] {
                    Lifetime { held: true, .. } => usize::MAX,
                    other => other.horizon,
                };
                self.values[id].horizon = reads.iter().map(horizon).min().unwrap_or(usize::MAX);
            }
        }
    }

    pub fn standalone_of(&self, id: Id) -> Option<&Task> {
        self.values[id]
            .producer
            .filter(|&producer| producer >= self.steps)
            .map(|standalone| &self.all[standalone])
    }

    /// The last step that reads a value, or `usize::MAX` if it stays to the end.
    pub fn end_of(&self, id: Id) -> usize {
        let value = &self.values[id];
        if value.held { usize::MAX } else { value.uses.last().copied().unwrap_or(0) }
    }

    /// Makes the program run these tasks. What a task stores again is a new value.
    pub fn rewrite(&self, program: &mut Program, order: &[usize]) {
        let steps = std::mem::take(&mut program.work);
        let (mut latest, mut next_step) = (Vec::from_iter(0..self.values.len()), 0);
        for &task in order {
            let (writes, is_first) =
                (&self.all[task].writes, task == next_step && task < self.steps);
            next_step += usize::from(is_first);
            for &id in writes.iter().filter(|_| !is_first) {
                latest[id] = program.duplicate(id);
            }
            let mut lowered =
                steps.get(task).unwrap_or_else(|| &self.standalones[task - self.steps]).clone();
            lowered.rename(|id| latest[id]);
            program.work.push(lowered);
            writes.iter().filter(|&&id| self.values[id].held).for_each(|&id| latest[id] = id);
        }
    }
}

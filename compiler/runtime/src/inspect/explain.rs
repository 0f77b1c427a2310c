//! Plans in a form that people can read: as text, and as a picture in DOT.

use std::{
    fmt::{self, Write},
    sync::Arc,
};

use gradloom_kernel::{Backend, DType, Layout};
use gradloom_plan::{Id, Prim, Work};

use crate::{
    flush::{observer::Observer, replay::PreparedPlan, trace::Trace},
    record::{origin::Origin, runtime::Runtime},
};

/// What it takes to name a value.
struct Label {
    prim: Prim,
    dtype: DType,
    layout: Layout,
    origin: Option<Origin>,
}

impl Label {
    /// The op that recorded the value.
    fn op(&self) -> Option<&'static str> {
        self.origin.map(|origin| origin.op)
    }

    fn name(&self, id: Id) -> String {
        let (prim, op) = (self.prim.name(), self.op());
        match op.filter(|op| *op != prim && self.prim != Prim::Input) {
            Some(op) => format!("%{id} {prim} of {op}"),
            None => format!("%{id} {prim}"),
        }
    }
}

/// The kernels that some work ran, in order.
#[derive(Clone, Debug)]
pub struct Explanation {
    kernels: Vec<Explained>,
}

#[derive(Clone, Debug)]
struct Explained {
    plan: usize,
    work: Work,
    source: Option<String>,
    stores: Vec<String>,
    inlined: Vec<String>,
    /// The earlier kernels whose results it reads.
    after: Vec<usize>,
}

/// The plans that have been replayed, in order.
#[derive(Default)]
struct Replayed(Vec<(Arc<PreparedPlan>, Vec<Label>)>);

impl Observer for Replayed {
    fn before_replay(&mut self, trace: &Trace, plan: &Arc<PreparedPlan>) {
        let labels = trace.graph.nodes.iter().zip(&trace.values).map(|(node, value)| {
            let (prim, layout) = (node.prim.clone(), value.0.layout.clone());
            Label { prim, dtype: node.dtype, layout, origin: value.0.origin }
        });
        self.0.push((plan.clone(), labels.collect()));
    }
}

impl Runtime {
    /// Runs `work`, and describes every plan that the device replays meanwhile.
    pub fn explain(&self, work: impl FnOnce()) -> Explanation {
        Explanation::new(&self.observe::<Replayed>(work).0, self.backend())
    }
}

impl Explanation {
    fn new(plans: &[(Arc<PreparedPlan>, Vec<Label>)], backend: &dyn Backend) -> Explanation {
        let mut kernels = Vec::new();
        for (number, (plan, labels)) in plans.iter().enumerate() {
            let mut writers = vec![None; plan.wiring.slots];
            for step in plan.steps() {
                let mut after: Vec<usize> =
                    step.buffers.iter().filter_map(|&slot| writers[slot]).collect();
                after.sort_unstable();
                after.dedup();
                for buffer in step.work.work().writes() {
                    writers[step.buffers[buffer]] = Some(kernels.len());
                }
                let work = step.work.work();
                let stored = |(position, &id): (usize, &Id)| {
                    let label = &labels[id];
                    // A kernel may store a value in a narrower type than it was recorded in.
                    let dtype = match work {
                        Work::Kernel(_) => work.buffers()[work.writes()[position]].dtype,
                        Work::Routine { .. } => label.dtype,
                    };
                    format!("{}: {dtype}{:?}", label.name(id), label.layout.shape())
                };
                let inlined = step.inlined.iter().filter(|&&id| !labels[id].prim.is_fill());
                kernels.push(Explained {
                    plan: number,
                    work: work.clone(),
                    source: work.source(backend),
                    stores: step.stores.iter().enumerate().map(stored).collect(),
                    inlined: inlined.map(|&id| labels[id].name(id)).collect(),
                    after,
                });
            }
        }
        Explanation { kernels }
    }

    /// The number of kernels.
    pub fn kernels(&self) -> usize {
        self.kernels.len()
    }

    /// How many kernels visit at least `points` points: the passes over tensors of that size.
    pub fn passes(&self, points: usize) -> usize {
        self.kernels.iter().filter(|explained| explained.work.points() >= points).count()
    }

    /// How many values of at least `elements` elements are written to memory.
    pub fn stores(&self, elements: usize) -> usize {
        let large = |work: &Work| {
            work.writes()
                .into_iter()
                .filter(|&buffer| work.buffers()[buffer].len >= elements)
                .count()
        };
        self.kernels.iter().map(|explained| large(&explained.work)).sum()
    }

    /// The kernels and their dependencies as a Graphviz graph.
    pub fn dot(&self) -> String {
        let mut dot = String::from("digraph plan {\n  node [shape=box, fontname=monospace];\n");
        for (index, explained) in self.kernels.iter().enumerate() {
            let mut lines = vec![format!("{index}: {}", explained.work.headline())];
            lines.extend(explained.stores.iter().map(|stored| format!("stores {stored}")));
            lines.push(format!("inlines {} values", explained.inlined.len()));
            let label: String =
                lines.iter().map(|line| format!("{}\\l", line.escape_default())).collect();
            let _ = writeln!(dot, "  k{index} [label=\"{label}\"];");
            for earlier in &explained.after {
                let _ = writeln!(dot, "  k{earlier} -> k{index};");
            }
        }
        dot + "}\n"
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, explained) in self.kernels.iter().enumerate() {
            writeln!(f, "kernel {index} (flush {})", explained.plan)?;
            explained.stores.iter().try_for_each(|stored| writeln!(f, "  stores {stored}"))?;
            if !explained.inlined.is_empty() {
                writeln!(f, "  inlines {}", explained.inlined.join(", "))?;
            }
            let text = explained.work.to_string() + explained.source.as_deref().unwrap_or_default();
            text.lines().try_for_each(|line| writeln!(f, "    {line}"))?;
        }
        write!(f, "{} kernels", self.kernels.len())
    }
}

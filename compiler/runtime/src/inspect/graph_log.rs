//! What the trainer of policies needs: logged graphs, and their plans under any policy.
//!
//! This is no part of gradloom's stable interface.

use gradloom_kernel::{Limits, Scalar};
use serde::{Deserialize, Serialize};

use crate::{
    graph::Graph,
    plan::{Outline, is_backward},
    policy::Policy,
    trace::Trace,
};
pub use crate::{
    policy::{
        features::{Features, Head, INPUTS, Question},
        learned::{HIDDEN, Layer, Learned, Network},
        rules::Heuristic,
        shipped,
    },
    work::Work,
};

/// What starts a log. A graph's form may change with any version, so a log serves only its own.
const MAGIC: &str = concat!("gradloom graphs ", env!("CARGO_PKG_VERSION"), "\n");
/// The most distinct graphs in a log.
const MOST_GRAPHS: usize = 256;

/// The graphs that some work flushed. They hold its structure and scalars, and no tensor's elements.
#[derive(Default, Serialize, Deserialize)]
pub struct GraphLog(Vec<Specimen>);

/// The graph of a flush.
#[derive(Serialize, Deserialize)]
pub struct Specimen {
    graph: Graph,
    params: Vec<Scalar>,
    backward: Vec<bool>,
    /// How many flushes had it.
    pub replays: u32,
}

/// A plan that has not been prepared for a device.
pub struct Sketch {
    /// In order.
    pub steps: Vec<SketchedStep>,
    /// How many of the first slots hold inputs.
    pub inputs: usize,
    /// The most bytes in use, beyond those at the start.
    pub peak: i64,
}

/// One launch of a [`Sketch`].
pub struct SketchedStep {
    /// What it runs.
    pub work: Work,
    /// A number for each of its buffers, which is the same wherever that buffer is used.
    pub slots: Vec<usize>,
    /// The slots whose buffers go back to the pool after it.
    pub frees: Vec<usize>,
    /// Parameters that it can be launched with.
    pub params: Vec<Scalar>,
}

impl GraphLog {
    pub(crate) fn add(&mut self, trace: &Trace) {
        if let Some(known) = self.0.iter_mut().find(|known| known.graph == trace.graph) {
            known.replays += 1;
        } else if self.0.len() < MOST_GRAPHS && !trace.graph.has_custom_routine() {
            let backward = trace.values.iter().map(|value| is_backward(value.0.origin)).collect();
            let (graph, params) = (trace.graph.clone(), trace.params.clone());
            self.0.push(Specimen { graph, params, backward, replays: 1 });
        }
    }

    /// Its graphs, each once.
    pub fn specimens(&self) -> &[Specimen] {
        &self.0
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_allocvec(self).expect("it has no custom routine");
        [MAGIC.as_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    /// The log in a file's contents, or what is wrong with them.
    pub fn from_bytes(bytes: &[u8]) -> Result<GraphLog, &'static str> {
        let foreign = "it is not a log of graphs from this version of gradloom";
        let rest = bytes.strip_prefix(MAGIC.as_bytes()).ok_or(foreign)?;
        let is_whole =
            |(sum, body): &(&[u8; 4], &[u8])| crc32fast::hash(body).to_le_bytes() == **sum;
        let (_, body) =
            rest.split_first_chunk().filter(is_whole).ok_or("it is damaged or cut off")?;
        postcard::from_bytes(body).map_err(|_| foreign)
    }
}

impl Specimen {
    /// How many values it has.
    pub fn values(&self) -> usize {
        self.graph.len()
    }
    /// Its plan under a policy, unless that cannot stay within `room` more bytes than it starts with.
    pub fn sketch(
        &self,
        policy: &dyn Policy,
        limits: &Limits,
        room: Option<i64>,
    ) -> Option<Sketch> {
        let assignment =
            Outline::new(&self.graph, &self.backward, policy, limits, room).ok()?.assignment;
        let (inputs, peak) = (assignment.inputs.len(), assignment.peak());
        let steps = assignment.steps.into_iter().map(|step| SketchedStep {
            params: step.params.iter().map(|&param| self.params[param as usize]).collect(),
            work: step.work,
            slots: step.buffers,
            frees: step.frees,
        });
        Some(Sketch { steps: steps.collect(), inputs, peak })
    }
}

//! Logs of the graphs that a device has flushed, on which policies are trained.
//!
//! This is no part of gradloom's stable interface.

use std::sync::Arc;

use gradloom_kernel::{Limits, Scalar};
use gradloom_plan::{Graph, Plan, Step, compile, policy::Policy};
use serde::{Deserialize, Serialize};

use crate::{
    flush::{observer::Observer, replay::PreparedPlan, trace::Trace},
    record::runtime::Runtime,
};

/// The first bytes of a log. The form of a graph may change with any version, so only the version
/// that wrote a log can read it.
const MAGIC: &str = concat!("gradloom graphs ", env!("CARGO_PKG_VERSION"), "\n");
/// The most distinct graphs in a log.
const MOST_GRAPHS: usize = 256;

/// The graphs that some work flushed. They hold its structure and scalars, and no tensor's elements.
#[derive(Default, Serialize, Deserialize)]
pub struct GraphLog(Vec<LoggedGraph>);

/// The graph of a flush.
#[derive(Serialize, Deserialize)]
pub struct LoggedGraph {
    graph: Graph,
    params: Vec<Scalar>,
    /// How many flushes had it.
    pub replays: u32,
}

impl Runtime {
    /// Runs `work`, and logs the graphs that the device flushes meanwhile.
    pub fn log_graphs(&self, work: impl FnOnce()) -> GraphLog {
        self.observe(work)
    }
}

impl Observer for GraphLog {
    fn before_replay(&mut self, trace: &Trace, _: &Arc<PreparedPlan>) {
        if let Some(known) = self.0.iter_mut().find(|known| known.graph == trace.graph) {
            known.replays += 1;
        } else if self.0.len() < MOST_GRAPHS && !trace.graph.has_custom_routine() {
            let (graph, params) = (trace.graph.clone(), trace.params.clone());
            self.0.push(LoggedGraph { graph, params, replays: 1 });
        }
    }
}

impl GraphLog {
    /// Its graphs, each once.
    pub fn graphs(&self) -> &[LoggedGraph] {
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

impl LoggedGraph {
    /// How many values it has.
    pub fn values(&self) -> usize {
        self.graph.len()
    }

    /// The size that its kernels' tiles are chosen for.
    pub fn rough_bytes(&self) -> usize {
        self.graph.rough_bytes()
    }

    /// Its plan under a policy, unless that cannot stay within `room` more bytes than it starts with.
    pub fn plan(&self, policy: &dyn Policy, limits: &Limits, room: Option<i64>) -> Option<Plan> {
        compile(&self.graph, policy, limits, room).ok()
    }

    /// The parameters that a step of its plan can be launched with.
    pub fn params_of(&self, step: &Step<'_>) -> Vec<Scalar> {
        step.params.iter().map(|&param| self.params[param]).collect()
    }
}

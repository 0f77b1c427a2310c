//! Finds the plan for a graph with the least work: one that is cached, a template bound to new
//! sizes, or the plans of known regions joined. Only what is left goes through the passes.
//!
//! Which of these happens never changes the plan. Its lock is held to look up and to insert.

use std::{
    collections::VecDeque,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use gradloom_kernel::{Backend, ByteCache, DeviceKind, Scalar, fork::Mutex};
use gradloom_plan::{
    Family, Graph, GraphNode, Offsets, Plan, Planner, Sizes, Work, compile, plan_in_regions,
    policy::Policy,
};

use crate::flush::{
    kernel_cache::{KernelCache, Prepared},
    replay::PreparedPlan,
    trace::Trace,
};

/// What takes the passes to make again is given more room than what is only bound or joined.
const FAMILY_BYTES: usize = 48 << 20;
const BOUND_BYTES: usize = 32 << 20;
const JOINED_BYTES: usize = 16 << 20;
/// A joined plan is cached if its graph is one of this many that were planned last.
const RECENT_GRAPHS: usize = 8;
const HINTS: usize = 512;

pub(crate) struct PlanCache {
    pub policy: Arc<dyn Policy>,
    kernels: Arc<KernelCache>,
    shelves: Mutex<Shelves>,
    compilations: AtomicU64,
}

struct Shelves {
    /// By the hash of their structure.
    families: ByteCache<u64, Kin>,
    /// For some values of a graph's sample hash, the hash of the structure that had it last.
    hints: [u64; HINTS],
    families_made: u64,
    /// By the number of their family, and their sizes. All are made under a memory budget or none
    /// is, since a new budget brings new shelves.
    bound: ByteCache<(u64, Sizes), Arc<PreparedPlan>>,
    /// By a hash of their graph.
    joined: ByteCache<u64, Arc<Joined>>,
    recent: VecDeque<u64>,
}

/// A family, and what stays the same while it gains templates.
#[derive(Clone)]
struct Kin {
    family: Arc<Family>,
    hash: u64,
    number: u64,
    may_be_repetitive: bool,
}

/// The plan for a repetitive graph, and what it holds for.
struct Joined {
    family: Family,
    sizes: Sizes,
    offsets: Offsets,
    plan: Arc<PreparedPlan>,
}

struct OnBackend<'a>(&'a PlanCache, &'a dyn Backend);

impl Planner for OnBackend<'_> {
    type Ready = Prepared;

    fn prepare(&mut self, work: Work) -> Prepared {
        self.0.kernels.prepare(work, 0, &*self.0.policy, self.1)
    }

    fn plan(&mut self, region: &Graph) -> Arc<PreparedPlan> {
        self.0.whole(region, self.0.find(region), self.1)
    }
}

impl Shelves {
    fn new() -> Shelves {
        Shelves {
            families: ByteCache::new(FAMILY_BYTES),
            hints: [0; HINTS],
            families_made: 0,
            bound: ByteCache::new(BOUND_BYTES),
            joined: ByteCache::new(JOINED_BYTES),
            recent: VecDeque::new(),
        }
    }

    fn keep(&mut self, kin: Kin) {
        let bytes = kin.family.bytes();
        self.families.insert(kin.hash, kin, bytes);
    }
}

impl PlanCache {
    pub fn new(policy: Arc<dyn Policy>) -> PlanCache {
        let (kernels, shelves) = (Arc::new(KernelCache::new()), Mutex::new(Shelves::new()));
        PlanCache { policy, kernels, shelves, compilations: 0.into() }
    }

    /// A cache with no plans that has this one's count of compilations, and its kernels too if the
    /// policy is the same.
    pub fn succeeded_by(&self, policy: Arc<dyn Policy>) -> PlanCache {
        let is_same = Arc::ptr_eq(&policy, &self.policy);
        let kernels = if is_same { self.kernels.clone() } else { Arc::new(KernelCache::new()) };
        let shelves = Mutex::new(Shelves::new());
        PlanCache { policy, kernels, shelves, compilations: self.compilations().into() }
    }

    /// How many times the passes have run.
    pub fn compilations(&self) -> u64 {
        self.compilations.load(Relaxed)
    }

    pub fn bytes(&self) -> usize {
        let Shelves { families, bound, joined, .. } = &*self.shelves.lock();
        families.bytes() + bound.bytes() + joined.bytes() + self.kernels.bytes()
    }

    /// The plan for a graph on a device that has no memory budget.
    pub fn plan(&self, trace: &Trace, backend: &dyn Backend) -> Arc<PreparedPlan> {
        let graph = &trace.graph;
        let found = self.find(graph);
        let may_be_repetitive = found.as_ref().map_or(true, |(kin, _)| kin.may_be_repetitive);
        if may_be_repetitive && self.policy.batch() && graph.is_repetitive() {
            let hash = found.as_ref().map_or_else(|hash| *hash, |(kin, _)| kin.hash);
            return self.in_regions(&trace.exact_graph(), hash, &trace.params, backend);
        }
        self.whole(graph, found, backend)
    }

    /// A plan whose peak is at most `room`, or else the least room that would do.
    pub fn plan_within(
        &self,
        graph: &Graph,
        room: i64,
        backend: &dyn Backend,
    ) -> Result<Arc<PreparedPlan>, i64> {
        let (kin, sizes) = self.find(graph).unwrap_or_else(|hash| self.found_family(graph, hash));
        let key = (kin.number, sizes);
        if let Some(plan) = self.shelves.lock().bound.get(&key).filter(|it| it.peak <= room) {
            return Ok(plan.clone());
        }
        let _span = tracing::debug_span!("plan", nodes = graph.len()).entered();
        let plan = compile(graph, &*self.policy, &backend.limits(), Some(room))?;
        self.compilations.fetch_add(1, Relaxed);
        let plan = self.prepare(plan, graph, backend);
        if let Some(bytes) = bytes_to_keep(&plan, &key.1) {
            self.shelves.lock().bound.insert(key, plan.clone(), bytes);
        }
        Ok(plan)
    }

    /// A graph's family and its sizes there, or else the hash of its structure.
    fn find(&self, graph: &Graph) -> Result<(Kin, Sizes), u64> {
        let fit = |kin: Option<Kin>| kin.and_then(|kin| Some((kin.family.sizes_in(graph)?, kin)));
        let hint = graph.sample_hash() as usize % HINTS;
        let hinted = {
            let shelves = &mut *self.shelves.lock();
            shelves.families.get(&shelves.hints[hint]).cloned()
        };
        let tried = hinted.as_ref().map(|kin| kin.number);
        if let Some((sizes, kin)) = fit(hinted) {
            return Ok((kin, sizes));
        }
        let hash = graph.structure_hash();
        let hashed = {
            let shelves = &mut *self.shelves.lock();
            shelves.hints[hint] = hash;
            shelves.families.get(&hash).filter(|kin| Some(kin.number) != tried).cloned()
        };
        fit(hashed).map(|(sizes, kin)| (kin, sizes)).ok_or(hash)
    }

    fn found_family(&self, graph: &Graph, hash: u64) -> (Kin, Sizes) {
        let earlier = self.shelves.lock().families.get(&hash).map(|kin| kin.family.clone());
        let (family, sizes) = Family::of(graph, earlier.as_deref());
        let (family, may_be_repetitive) = (Arc::new(family), graph.may_be_repetitive());
        let shelves = &mut *self.shelves.lock();
        shelves.families_made += 1;
        let kin = Kin { family, hash, number: shelves.families_made, may_be_repetitive };
        shelves.keep(kin.clone());
        (kin, sizes)
    }

    fn whole(
        &self,
        graph: &Graph,
        found: Result<(Kin, Sizes), u64>,
        backend: &dyn Backend,
    ) -> Arc<PreparedPlan> {
        let (kin, sizes) = found.unwrap_or_else(|hash| self.found_family(graph, hash));
        let key = (kin.number, sizes);
        if let Some(plan) = self.shelves.lock().bound.get(&key) {
            return plan.clone();
        }
        let _span = tracing::debug_span!("plan", nodes = graph.len()).entered();
        let (plan, grown) = kin.family.plan(graph, &key.1, &*self.policy, &backend.limits());
        let plan = self.prepare(plan, graph, backend);
        let bytes = bytes_to_keep(&plan, &key.1);
        let shelves = &mut *self.shelves.lock();
        if let Some(family) = grown {
            self.compilations.fetch_add(1, Relaxed);
            shelves.keep(Kin { family: Arc::new(family), ..kin });
        }
        if let Some(bytes) = bytes {
            shelves.bound.insert(key, plan.clone(), bytes);
        }
        plan
    }

    fn in_regions(
        &self,
        graph: &Graph,
        structure_hash: u64,
        params: &[Scalar],
        backend: &dyn Backend,
    ) -> Arc<PreparedPlan> {
        let add = |sum: u64, node: &GraphNode| sum.wrapping_add(node.numel() as u64);
        let hash = graph.nodes.iter().fold(structure_hash, add);
        let known = self.shelves.lock().joined.get(&hash).cloned();
        if let Some(Joined { family, sizes, offsets, plan }) = known.as_deref()
            && offsets.hold_for(params)
            && family.sizes_in(graph).as_ref() == Some(sizes)
        {
            return plan.clone();
        }
        let _span = tracing::debug_span!("plan", nodes = graph.len()).entered();
        let (plan, offsets) =
            plan_in_regions(graph, params, &backend.limits(), &mut OnBackend(self, backend));
        let plan = plan.map_or_else(|| self.whole(graph, self.find(graph), backend), Arc::new);
        // A plan that has failed on its offsets would most likely do so again.
        if known.is_none() && self.has_come_before(hash) {
            let (family, sizes) = Family::of(graph, None);
            if let Some(bytes) = bytes_to_keep(&plan, &sizes) {
                let bytes = bytes + family.bytes() + offsets.bytes();
                let joined = Joined { family, sizes, offsets, plan: plan.clone() };
                self.shelves.lock().joined.insert(hash, Arc::new(joined), bytes);
            }
        }
        plan
    }

    fn has_come_before(&self, hash: u64) -> bool {
        let recent = &mut self.shelves.lock().recent;
        let has_come = recent.contains(&hash);
        recent.truncate(RECENT_GRAPHS - 1);
        recent.push_front(hash);
        has_come
    }

    fn prepare(&self, plan: Plan, graph: &Graph, backend: &dyn Backend) -> Arc<PreparedPlan> {
        let has_tiles = backend.limits().kind == DeviceKind::Host;
        let bytes = if has_tiles { graph.rough_bytes() } else { 0 };
        Arc::new(plan.map(|work| self.kernels.prepare(work, bytes, &*self.policy, backend)))
    }
}

/// What a plan and its key take, as if it shared nothing. A plan whose kernels the backend
/// refused is not kept, since the cause may be temporary, as a lack of memory is.
fn bytes_to_keep(plan: &PreparedPlan, sizes: &Sizes) -> Option<usize> {
    let bytes = plan.works.iter().map(|work| work.launch().ok().map(|_| work.bytes()));
    Some(bytes.sum::<Option<usize>>()? + plan.wiring.bytes() + sizes.bytes())
}

//! Immutable values: each is a recipe over other values until a flush stores it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicU64, Ordering::Relaxed},
};

use gradloom_kernel::{Buffer, DType, DeviceKind, Latch, Layout, Routine, Scalar, Shared, unlink};
use gradloom_plan::Prim;
use once_cell::race::OnceBox;
use smallvec::SmallVec;

use crate::record::{
    array::Array,
    fault::{Error, Fault, Faults, Report},
    host_copy::HostCopy,
    origin::Origin,
    routine::Invocation,
    runtime::{Runtime, RuntimeHandle},
    thread::Thread,
    unreported::Skip,
};

/// A flat, immutable array on one device, computed or not.
#[derive(Clone)]
pub struct Value(pub(crate) Shared<Node>);

pub(crate) struct Node {
    pub runtime: RuntimeHandle,
    pub dtype: DType,
    /// Row-major, in the shape that the recipe gives.
    pub layout: Layout,
    pub origin: Option<Origin>,
    pub stamp: Stamp,
    /// See [`Value::newest_placeholder`].
    placeholder: u64,
    /// Whether it was recorded as a write through a view.
    pub updates: bool,
    /// Whether it is a recipe for one number in every element.
    fills: AtomicBool,
    /// Whether this is a recipe that flushes keep track of, which a fill is not.
    pub pending: AtomicBool,
    /// Whether it was written to a cell or is a leaf's gradient.
    pub written: AtomicBool,
    /// Whether another thread has already counted its bytes against that thread's limit on pinned
    /// inputs.
    pub is_counted: AtomicBool,
    /// How many flushes have recomputed it and left it a recipe.
    pub recomputed: AtomicU8,
    /// How many [`SavedMark`]s it has.
    saves: AtomicU32,
    /// Flags for what it follows from: `SUSPECT`, `FOLLOWS_GRADIENTS` and `GRADIENT`.
    taint: AtomicU8,
    /// For a gradient that may be poisoned: the verdict on its backward pass.
    pub verdict: OnceBox<Array>,
    /// Scratch space for the flush that holds the device's lock.
    pub mark: AtomicU64,
    /// The number of the flush that has claimed it, or 0. The device's lock guards it.
    pub claim: AtomicU32,
    pub state: Latch<State>,
}

/// A fault may poison it.
const SUSPECT: u8 = 1;
/// It is a leaf's gradient, or a recipe that follows from one.
const FOLLOWS_GRADIENTS: u8 = 2;
/// It is a leaf's gradient.
const GRADIENT: u8 = 4;

/// When a value was recorded, and by whom.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    /// Its place in the order of recording, so greater than its operands'.
    pub order: u64,
    pub thread: Thread,
    /// How many flushes its thread had made.
    pub epoch: u32,
    /// The length, in flushes, of the longest chain of recipes under it: a flush counts if the
    /// chain stayed pending through it and then grew.
    pub links: u8,
    /// Whether it is a checkpoint's recomputation of an earlier value.
    pub repeats: bool,
}

impl Stamp {
    /// A stamp whose order no other value has.
    #[inline]
    pub fn now() -> Stamp {
        static RECORDED: AtomicU64 = AtomicU64::new(0);
        let (order, thread) = (RECORDED.fetch_add(1, Relaxed), Thread::current());
        Stamp { order, thread, epoch: 0, links: 0, repeats: false }
    }
}

pub(crate) enum State {
    Recipe(Recipe),
    Stored(Stored),
    /// Never computed, only rewritten: a checkpoint's template, a batch's placeholder (which has no
    /// recipe), or what follows from one.
    Symbolic(Option<Recipe>),
    /// The device failed to compute it.
    Failed(Arc<Fault>),
    /// Its buffer was given to a plan to reuse. No handle to it remained, so nobody can read it.
    Spent,
}

#[derive(Clone)]
pub(crate) struct Recipe {
    pub prim: Prim,
    pub operands: SmallVec<[Array; 2]>,
    pub detail: Detail,
}

/// What a recipe needs that is no part of a plan's key.
#[derive(Clone)]
pub(crate) enum Detail {
    None,
    Param(Scalar),
    Check(Arc<Report>),
    Skip(Skip),
    Invocation(Arc<Invocation>),
}

#[derive(Clone)]
pub(crate) struct Stored {
    pub buffer: Arc<Buffer>,
    pub faults: Faults,
    /// A copy of uploaded integers, so that they can be checked as indices at the call.
    pub host: Option<Arc<HostCopy>>,
}

impl Stored {
    pub fn new(buffer: Buffer, host: Option<Arc<HostCopy>>) -> Stored {
        Stored { buffer: Arc::new(buffer), faults: Faults::default(), host }
    }
}

/// What a new value's flags start as.
#[derive(Clone, Copy, Default)]
pub(crate) struct Flags {
    placeholder: u64,
    updates: bool,
    fills: bool,
    pending: bool,
    taint: u8,
}

impl Flags {
    pub const FILL: Flags =
        Flags { placeholder: 0, updates: false, fills: true, pending: false, taint: 0 };

    /// Those of a recipe that only passes on what its operands follow from.
    #[inline(always)]
    pub fn of_plain(prim: &Prim, operands: &[Array]) -> Flags {
        let taint = operands.iter().fold(0, |all, it| all | it.value.0.taint.load(Relaxed));
        Flags {
            updates: matches!(prim, Prim::Update),
            pending: true,
            taint: taint & !GRADIENT,
            ..Flags::default()
        }
    }

    /// Those of any recipe that is no fill.
    #[inline]
    pub fn of_pending(prim: &Prim, operands: &[Array], runtime: &Runtime) -> Flags {
        let sources = if matches!(prim, Prim::Fallback) { &operands[1..2] } else { operands };
        let mut flags = Flags::of_plain(prim, sources);
        if matches!(prim, Prim::Check) || can_refuse(prim, runtime) {
            flags.taint |= SUSPECT;
        }
        flags
    }

    fn of(state: &State, stamp: Stamp, runtime: &Runtime) -> Flags {
        let none = Flags::default();
        match state {
            State::Recipe(recipe) if recipe.prim.is_fill() => Flags::FILL,
            State::Recipe(recipe) => Flags::of_pending(&recipe.prim, &recipe.operands, runtime),
            State::Symbolic(recipe) => {
                Flags { placeholder: newest_placeholder(recipe.as_ref(), stamp), ..none }
            }
            State::Stored(stored) if !stored.faults.is_empty() => Flags { taint: SUSPECT, ..none },
            State::Failed(_) => Flags { taint: SUSPECT, ..none },
            _ => none,
        }
    }
}

impl Value {
    pub(crate) fn new(
        runtime: &RuntimeHandle,
        dtype: DType,
        layout: Layout,
        stamp: Stamp,
        state: State,
    ) -> Value {
        let flags = Flags::of(&state, stamp, runtime);
        Value::in_place(runtime.clone(), dtype, layout, stamp, flags, || state)
    }

    /// A value whose state is made where it is to stay, which spares copying it.
    #[inline(always)]
    pub(crate) fn in_place(
        runtime: RuntimeHandle,
        dtype: DType,
        layout: Layout,
        stamp: Stamp,
        flags: Flags,
        state: impl FnOnce() -> State,
    ) -> Value {
        Value(Shared::new_with(
            #[inline(always)]
            move || Node {
                runtime,
                dtype,
                layout,
                origin: Origin::current(),
                stamp,
                placeholder: flags.placeholder,
                updates: flags.updates,
                fills: flags.fills.into(),
                pending: flags.pending.into(),
                written: false.into(),
                is_counted: false.into(),
                recomputed: 0.into(),
                saves: 0.into(),
                taint: flags.taint.into(),
                verdict: OnceBox::new(),
                mark: 0.into(),
                claim: 0.into(),
                state: Latch::new(state()),
            },
        ))
    }

    /// The type of the elements.
    #[inline]
    pub fn dtype(&self) -> DType {
        self.0.dtype
    }

    /// The number of elements.
    #[inline]
    pub fn numel(&self) -> usize {
        self.0.layout.numel()
    }

    /// The device that holds it.
    #[inline]
    pub fn runtime(&self) -> &Arc<Runtime> {
        &self.0.runtime
    }

    /// The same, as a handle that is cheap to clone.
    #[inline]
    pub fn handle(&self) -> &RuntimeHandle {
        &self.0.runtime
    }

    /// Whether it stands for one sample of a batch, and so cannot be read.
    #[inline]
    pub fn is_symbolic(&self) -> bool {
        self.0.placeholder > 0
    }

    /// A number for the newest placeholder that it depends on, or 0 if it is not symbolic.
    pub fn newest_placeholder(&self) -> u64 {
        self.0.placeholder
    }

    #[inline]
    pub(crate) fn is_saved(&self) -> bool {
        self.0.saves.load(Relaxed) > 0
    }

    /// Whether a fault may poison it.
    pub(crate) fn is_suspect(&self) -> bool {
        self.0.taint.load(Relaxed) & SUSPECT != 0
    }

    pub(crate) fn follows_gradients(&self) -> bool {
        self.0.taint.load(Relaxed) & FOLLOWS_GRADIENTS != 0
    }

    /// Notes that it is a leaf's gradient.
    pub fn mark_gradient(&self) {
        self.0.taint.fetch_or(GRADIENT | FOLLOWS_GRADIENTS, Relaxed);
    }

    /// Clears the flags of gradients on an update's result, so that later writes which follow from
    /// it are not mistaken for updates.
    pub(crate) fn forget_gradients(&self) {
        self.0.taint.fetch_and(SUSPECT, Relaxed);
    }

    pub(crate) fn set_verdict(&self, verdict: &Array) {
        self.0.verdict.get_or_init(|| Box::new(verdict.clone()));
        self.0.taint.fetch_or(SUSPECT, Relaxed);
    }

    pub(crate) fn is_written(&self) -> bool {
        self.0.written.load(Relaxed)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.numel().saturating_mul(self.dtype().size())
    }

    #[inline]
    pub(crate) fn order(&self) -> u64 {
        self.0.stamp.order
    }

    /// Whether two handles are to one value.
    #[inline]
    pub fn is(&self, other: &Value) -> bool {
        Shared::ptr_eq(&self.0, &other.0)
    }

    /// All of it, in the shape it was recorded with.
    #[inline]
    pub fn whole(self) -> Array {
        Array { layout: self.0.layout.clone(), value: self }
    }

    /// Marks an in-place write or a leaf's gradient, which the thread's next flush computes if
    /// anything can still read it.
    pub fn mark_written(&self) {
        if self.0.is_pending() {
            self.0.written.store(true, Relaxed);
            self.demand();
        }
    }

    /// A value like this one with no elements, for a cell that nothing should read any more.
    pub fn released(&self) -> Value {
        if matches!(*self.0.state.lock(), State::Failed(_)) {
            return self.clone();
        }
        let cause = "a tensor was cast or moved by one thread while another was using it";
        let state = State::Failed(Fault::raised(Error::Data(cause.into())));
        Value::new(self.handle(), self.dtype(), self.0.layout.clone(), Stamp::now(), state)
    }

    /// Runs `work` on its state at a time when new handles may be taken from the recipe's operands.
    /// Only a flush that has traced this value could reuse their buffers, so no other is waited for.
    /// It gives nothing while a flush has claimed the value.
    pub(crate) fn with_operands<T>(&self, work: impl FnOnce(&State) -> Option<T>) -> Option<T> {
        // A trace marks a value before it locks its state, and counts handles after that.
        let state = self.0.state.lock();
        if self.0.mark.load(Relaxed) == 0 || !matches!(*state, State::Recipe(_)) {
            return work(&state);
        }
        drop(state);
        self.runtime()
            .between_flushes(|| if self.0.is_claimed() { None } else { work(&self.0.state.lock()) })
    }

    /// Has the thread's next flush store it, if anything can still read it.
    pub(crate) fn demand(&self) {
        self.runtime().pending().lock().demand(self);
    }
}

/// While this lives, a value counts as kept for a backward pass.
pub struct SavedMark(Value);

impl SavedMark {
    /// Marks a value.
    pub fn new(value: Value) -> SavedMark {
        value.0.saves.fetch_add(1, Relaxed);
        SavedMark(value)
    }
}

impl Drop for SavedMark {
    fn drop(&mut self) {
        self.0.0.saves.fetch_sub(1, Relaxed);
    }
}

impl Node {
    #[inline]
    pub fn is_pending(&self) -> bool {
        self.pending.load(Relaxed)
    }

    /// Whether a flush that is under way may be reusing its buffer, or those of its operands.
    pub fn is_claimed(&self) -> bool {
        self.claim.load(Relaxed) != 0
    }

    /// Whether it is a recipe for one number in every element.
    #[inline]
    pub fn is_fill(&self) -> bool {
        self.fills.load(Relaxed)
    }

    /// Ends the recipe, which lets go of its operands.
    pub fn resolve(&self, state: State) {
        let is_gradient = self.taint.load(Relaxed) & GRADIENT != 0;
        let kept = if is_gradient { GRADIENT | FOLLOWS_GRADIENTS } else { 0 };
        let shared = if self.verdict.get().is_some() { SUSPECT } else { 0 };
        self.taint
            .store(kept | shared | Flags::of(&state, self.stamp, &self.runtime).taint, Relaxed);
        let recipe = std::mem::replace(&mut *self.state.lock(), state);
        self.pending.store(false, Relaxed);
        self.fills.store(false, Relaxed);
        drop(recipe);
    }
}

impl Drop for Node {
    #[inline]
    fn drop(&mut self) {
        unlink(
            self,
            #[inline(always)]
            |node| match node.state.get_mut() {
                State::Recipe(recipe) | State::Symbolic(Some(recipe)) => {
                    recipe.operands.pop().map(|operand| operand.value.0)
                }
                _ => None,
            },
        );
    }
}

/// Whether a primitive can reject its data by returning an error, not by setting a flag on the
/// device. Only a user's routine on the host can.
#[inline]
pub(crate) fn can_refuse(prim: &Prim, runtime: &Runtime) -> bool {
    matches!(prim, Prim::Routine(routine, _) if matches!(**routine, Routine::Custom(_)))
        && runtime.backend().limits().kind == DeviceKind::Host
}

/// The order of the newest placeholder under a symbolic value, which is one itself if it has no
/// recipe. It is never 0, not even for a checkpoint's template.
fn newest_placeholder(recipe: Option<&Recipe>, stamp: Stamp) -> u64 {
    recipe.map_or(stamp.order, |recipe| {
        recipe.operands.iter().map(|operand| operand.value.newest_placeholder()).fold(1, u64::max)
    })
}

//! The streams that random ops draw from. A number is a pure function of its stream and its index,
//! so it is the same on every device and under every policy.

use std::{
    cell::Cell,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use gradloom_kernel::fork::{Mutex, Process};

use crate::scope::scoped;

/// The increment of SplitMix64, and its inverse modulo 2⁶⁴.
const STEP: u64 = 0x9E37_79B9_7F4A_7C15;
const INVERSE_STEP: u64 = 0xF1DE_83E1_9937_733D;
const _: () = assert!(STEP.wrapping_mul(INVERSE_STEP) == 1);

/// The mixer of SplitMix64.
fn mix(mut x: u64) -> u64 {
    x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}

/// A seed, and a place among the streams that follow from it.
#[derive(Clone, Copy, Debug)]
struct State {
    seed: u64,
    offset: u64,
}

impl State {
    fn next(&mut self) -> u64 {
        self.offset = self.offset.wrapping_add(1);
        mix(mix(self.seed).wrapping_add(self.offset.wrapping_mul(STEP)))
    }

    /// A state with another seed that gives the same streams from here on. All seeds lie on one
    /// cycle of streams, so an offset makes up the difference. The seed can thus count the
    /// [`SideSeed`]s that were taken, without changing any number that is drawn.
    fn rebased(self, seed: u64) -> State {
        let distance = mix(self.seed).wrapping_sub(mix(seed)).wrapping_mul(INVERSE_STEP);
        State { seed, offset: self.offset.wrapping_add(distance) }
    }
}

/// When and how a seed was set.
#[derive(Clone, Copy, Debug)]
struct Seeding {
    /// Later seedings have greater numbers.
    number: u64,
    /// The process that took the seed from the system, or `None` if the user chose it.
    unseeded_in: Option<Process>,
}

impl Seeding {
    /// For a seed that was chosen by other means than [`manual_seed`].
    const GIVEN: Seeding = Seeding { number: 0, unseeded_in: None };

    fn new(unseeded_in: Option<Process>) -> Seeding {
        static COUNT: AtomicU64 = AtomicU64::new(1);
        Seeding { number: COUNT.fetch_add(1, Relaxed), unseeded_in }
    }

    /// Whether the seed may still be used. One from the system may not in a forked child, which
    /// would repeat its parent's numbers.
    fn holds(self) -> bool {
        self.unseeded_in.is_none_or(Process::is_current)
    }
}

/// A thread's default generator.
#[derive(Clone, Copy)]
struct Source {
    state: State,
    seeding: Seeding,
    /// Whether it lasts only for a call of [`with_seed`].
    is_scoped: bool,
}

/// The generator that gives a seed to each thread which draws a number before it is seeded.
static INHERITED: Mutex<Option<Source>> = Mutex::new(None);

thread_local! {
    static OWN: Cell<Option<Source>> = const { Cell::new(None) };
}

impl Source {
    fn from_system() -> Source {
        let seed = getrandom::u64().unwrap_or_else(|error| {
            panic!("the system gives no random seed ({error}): call `manual_seed` first")
        });
        let seeding = Seeding::new(Some(Process::current()));
        Source { state: State { seed, offset: 0 }, seeding, is_scoped: false }
    }

    fn inherit() -> Source {
        let mut inherited = INHERITED.lock();
        let parent = inherited.filter(|parent| parent.seeding.holds());
        let parent = inherited.insert(parent.unwrap_or_else(Source::from_system));
        Source { state: State { seed: parent.state.next(), offset: 0 }, ..*parent }
    }

    /// Runs `work` on the calling thread's generator, which is made on first use.
    fn with<T>(work: impl FnOnce(&mut Source) -> T) -> T {
        let mut own = match OWN.get() {
            Some(own) if own.seeding.holds() => own,
            Some(_) => Source::from_system(),
            None => Source::inherit(),
        };
        let result = work(&mut own);
        OWN.set(Some(own));
        result
    }
}

/// Restarts the random numbers of the calling thread. Until it is called, the seed comes from the system.
///
/// A thread that has yet to draw a number takes a seed that follows from this one, and no other thread
/// is affected. In a dataset, it holds only for the rest of the batch.
pub fn manual_seed(seed: u64) {
    let is_scoped = OWN.get().is_some_and(|own| own.is_scoped);
    let own = Source { state: State { seed, offset: 0 }, seeding: Seeding::new(None), is_scoped };
    OWN.set(Some(own));
    if !is_scoped {
        *INHERITED.lock() = Some(Source { state: State { seed, offset: 1 << 63 }, ..own });
    }
}

/// A source of random numbers apart from the default one, for any device. Clones are handles to the same source.
///
/// A random op takes it as its option `generator`.
#[derive(Clone, Debug)]
pub struct Generator(Arc<Mutex<State>>);

impl Generator {
    /// A generator that gives what the default one does after [`manual_seed`] with this seed.
    pub fn new(seed: u64) -> Generator {
        Generator(Arc::new(Mutex::new(State { seed, offset: 0 })))
    }

    /// Restarts its numbers.
    pub fn manual_seed(&self, seed: u64) {
        *self.0.lock() = State { seed, offset: 0 };
    }
}

impl From<&Generator> for Option<Generator> {
    fn from(generator: &Generator) -> Option<Generator> {
        Some(generator.clone())
    }
}

/// A generator's seed and offset, for a checkpoint.
pub fn generator_state(generator: &Generator) -> [u64; 2] {
    let State { seed, offset } = *generator.0.lock();
    [seed, offset]
}

/// Gives a generator what [`generator_state`] took.
pub fn set_generator_state(generator: &Generator, [seed, offset]: [u64; 2]) {
    *generator.0.lock() = State { seed, offset };
}

/// Runs `work` with random numbers of its own, and leaves those of every thread as they were.
pub fn with_seed<T>(seed: u64, work: impl FnOnce() -> T) -> T {
    let own = Source { state: State { seed, offset: 0 }, seeding: Seeding::GIVEN, is_scoped: true };
    scoped(|new| OWN.replace(new), Some(own), work)
}

/// A seed for something that has random numbers of its own, such as a loader. Each one differs, and
/// all follow from the thread's seed. Taking one changes no number that the thread draws.
#[derive(Clone, Copy, Debug)]
pub struct SideSeed {
    seed: u64,
    seeding: Seeding,
    is_used: bool,
}

impl SideSeed {
    /// Takes the calling thread's next side seed.
    pub fn take() -> SideSeed {
        Source::with(|own| {
            own.state = own.state.rebased(mix(own.state.seed.wrapping_add(STEP)));
            SideSeed { seed: own.state.seed, seeding: own.seeding, is_used: false }
        })
    }

    /// A side seed with this value, which later seeding does not change.
    pub fn fixed(seed: u64) -> SideSeed {
        SideSeed { seed, seeding: Seeding::GIVEN, is_used: true }
    }

    /// The seed. It is taken anew if the thread has been seeded between the taking and the first use,
    /// or if a forked child would repeat its unseeded parent.
    pub fn get(&mut self) -> u64 {
        let is_reseeded = || OWN.get().is_some_and(|own| own.seeding.number > self.seeding.number);
        if !self.seeding.holds() || !self.is_used && is_reseeded() {
            *self = SideSeed::take();
        }
        self.is_used = true;
        self.seed
    }
}

/// The seed and the offset of the generator that a thread draws from by default, as checkpoints hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RandomState(pub [u64; 2]);

impl RandomState {
    /// The state of the calling thread's generator.
    pub fn current() -> RandomState {
        Source::with(|own| RandomState([own.state.seed, own.state.offset]))
    }

    /// Makes the calling thread go on from here.
    pub fn make_current(self) {
        Source::with(|own| (own.state, own.seeding.unseeded_in) = (self.state(), None));
    }

    /// The state for one rank of a distributed job, whose streams and side seeds no other rank
    /// reaches. Rank 0 keeps this state.
    pub fn forked(self, rank: usize) -> RandomState {
        let [seed, offset] = self.0;
        let moved = State { seed, offset: offset.wrapping_add((rank as u64) << 40) };
        let State { seed, offset } = moved.rebased(seed ^ mix(rank as u64));
        RandomState([seed, offset])
    }

    /// The key of the stream that comes next.
    pub fn next_stream(self) -> u64 {
        self.state().next()
    }

    fn state(self) -> State {
        State { seed: self.0[0], offset: self.0[1] }
    }
}

/// The key of a stream that no op has used, from `generator` or else the default one.
pub fn next_stream(generator: Option<&Generator>) -> u64 {
    match generator {
        Some(generator) => generator.0.lock().next(),
        None => Source::with(|own| own.state.next()),
    }
}

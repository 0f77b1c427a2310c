//! The streams that random ops draw from. A number is a pure function of its stream and its index,
//! so it is the same on every device and under every policy.

use std::{cell::Cell, sync::Arc};

use parking_lot::Mutex;

use crate::scope::scoped;

/// A seed, and how many streams have been taken from it.
#[derive(Clone, Copy, Debug)]
struct State {
    seed: u64,
    offset: u64,
}

static SHARED: Mutex<State> = Mutex::new(State { seed: 0, offset: 0 });

thread_local! {
    static OWN: Cell<Option<State>> = const { Cell::new(None) };
}

/// Restarts the random numbers of the calling thread, and those that all threads which never call
/// this draw from together. Until it is called the seed is 0, so runs repeat.
pub fn manual_seed(seed: u64) {
    OWN.set(Some(State { seed, offset: 0 }));
    *SHARED.lock() = State { seed, offset: 1 << 63 };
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

/// A generator's seed and offset, for a checkpoint.
pub fn generator_state(generator: &Generator) -> [u64; 2] {
    let State { seed, offset } = *generator.0.lock();
    [seed, offset]
}

/// Gives a generator what [`generator_state`] took.
pub fn set_generator_state(generator: &Generator, [seed, offset]: [u64; 2]) {
    *generator.0.lock() = State { seed, offset };
}

/// Runs `work` with random numbers of its own, and leaves the thread's as they were.
pub fn with_seed<T>(seed: u64, work: impl FnOnce() -> T) -> T {
    scoped(|new| OWN.replace(new), Some(State { seed, offset: 0 }), work)
}

/// The seed and the offset of the generator that a thread draws from by default, as checkpoints hold them.
#[derive(Clone, Copy, Debug)]
pub struct RandomState(pub [u64; 2]);

impl RandomState {
    /// That of the calling thread.
    pub fn current() -> RandomState {
        let State { seed, offset } = OWN.get().unwrap_or_else(|| *SHARED.lock());
        RandomState([seed, offset])
    }

    /// Makes the calling thread go on from here.
    pub fn make_current(self) {
        let [seed, offset] = self.0;
        OWN.set(Some(State { seed, offset }));
    }

    /// For each rank of a job, streams that no other rank reaches. Rank 0 keeps these.
    pub fn forked(self, rank: usize) -> RandomState {
        let [seed, offset] = self.0;
        RandomState([seed, offset.wrapping_add((rank as u64) << 40)])
    }
}

impl From<&Generator> for Option<Generator> {
    fn from(generator: &Generator) -> Option<Generator> {
        Some(generator.clone())
    }
}

impl State {
    fn next(&mut self) -> u64 {
        // The increment and the mixer are those of SplitMix64.
        let mix = |mut x: u64| {
            x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
            x ^ (x >> 31)
        };
        self.offset = self.offset.wrapping_add(1);
        mix(mix(self.seed).wrapping_add(self.offset.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
    }
}

/// The key of a stream that no op has used, from `generator` or else the default one.
pub fn next_stream(generator: Option<&Generator>) -> u64 {
    if let Some(generator) = generator {
        return generator.0.lock().next();
    }
    let Some(mut own) = OWN.get() else { return SHARED.lock().next() };
    let key = own.next();
    OWN.set(Some(own));
    key
}

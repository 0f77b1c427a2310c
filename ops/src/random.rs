//! The streams that random ops draw from. A number is a pure function of its stream and its index,
//! so it is the same on every device and under every policy.

use std::{cell::Cell, sync::Arc};

use parking_lot::Mutex;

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
        self.offset += 1;
        mix(mix(self.seed).wrapping_add(self.offset.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
    }
}

/// The key of a stream that no op has used, from `generator` or else the default one.
pub(crate) fn next_stream(generator: Option<&Generator>) -> u64 {
    if let Some(generator) = generator {
        return generator.0.lock().next();
    }
    let Some(mut own) = OWN.get() else { return SHARED.lock().next() };
    let key = own.next();
    OWN.set(Some(own));
    key
}

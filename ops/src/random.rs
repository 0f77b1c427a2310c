//! The streams that random ops draw from. A number is a pure function of its stream and its index,
//! so it is the same on every device and under every policy.

use std::cell::Cell;

use parking_lot::Mutex;

/// A seed, and how many streams have been taken from it.
#[derive(Clone, Copy)]
struct Generator {
    seed: u64,
    offset: u64,
}

static SHARED: Mutex<Generator> = Mutex::new(Generator { seed: 0, offset: 0 });

thread_local! {
    static OWN: Cell<Option<Generator>> = const { Cell::new(None) };
}

/// Restarts the random numbers of the calling thread, and those that all threads which never call
/// this draw from together. Until it is called the seed is 0, so runs repeat.
pub fn manual_seed(seed: u64) {
    OWN.set(Some(Generator { seed, offset: 0 }));
    *SHARED.lock() = Generator { seed, offset: 1 << 63 };
}

impl Generator {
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

/// The key of a stream that no op has used.
pub(crate) fn next_stream() -> u64 {
    let Some(mut own) = OWN.get() else { return SHARED.lock().next() };
    let key = own.next();
    OWN.set(Some(own));
    key
}

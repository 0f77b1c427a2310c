//! Seeds in a [`State`], whose numbers hold only 53 bits: each is kept as two halves.

use gradloom_ops::{Generator, Result, random};

use crate::{State, Stateful, state::misfit};

impl State {
    pub(crate) fn set_word(&mut self, name: &str, word: u64) {
        self.numbers.insert(format!("{name}.high"), (word >> 32) as f64);
        self.numbers.insert(format!("{name}.low"), (word as u32).into());
    }

    /// A word whose halves are known to be there.
    pub(crate) fn word(&self, name: &str) -> Result<u64> {
        let half = |half: &str| {
            let count = self.count(&format!("{name}.{half}"))?;
            let too_large =
                |_| misfit(format!("`{name}.{half}` is {count}, which exceeds 32 bits"));
            u32::try_from(count).map(u64::from).map_err(too_large)
        };
        Ok(half("high")? << 32 | half("low")?)
    }
}

impl Stateful for Generator {
    fn state(&self) -> State {
        let ([seed, offset], mut state) = (random::generator_state(self), State::new());
        state.set_word("seed", seed);
        state.set_word("offset", offset);
        state
    }

    fn check_state(&self, state: &State) -> Result<()> {
        state.check_like(&self.state())?;
        state.word("seed").and(state.word("offset")).map(drop)
    }

    fn restore(&mut self, state: &State) -> Result<()> {
        self.check_state(state)?;
        random::set_generator_state(self, [state.word("seed")?, state.word("offset")?]);
        Ok(())
    }
}

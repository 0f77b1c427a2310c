//! How much a pool may hold on a system that overcommits. Metal and DX12 grant more memory than there is and then page, so
//! idle blocks must go before any allocation has failed.

use std::collections::VecDeque;

use super::SLACK_BYTES;

/// A quarter more than the most that was ever in use, and whatever a loop has shown that it needs
/// beyond that: the blocks of a steady step are not all in use at once.
#[derive(Default)]
pub struct Budget {
    /// The requests for which the blocks that were freed last had been made, oldest first, and their
    /// sum. They are not rounded, so only a step that repeats meets them again.
    evicted: VecDeque<usize>,
    evicted_bytes: usize,
    earned: usize,
}

impl Budget {
    /// The most freed blocks that are remembered.
    const REMEMBERED: usize = 4096;

    pub fn bytes(&self, most_live: usize) -> usize {
        (most_live / 4 + SLACK_BYTES).saturating_add(most_live).saturating_add(self.earned)
    }

    pub fn note_eviction(&mut self, bytes: usize, most_live: usize) {
        self.evicted.push_back(bytes);
        self.evicted_bytes = self.evicted_bytes.saturating_add(bytes);
        while self.evicted_bytes / 2 > most_live || self.evicted.len() > Budget::REMEMBERED {
            let Some(oldest) = self.evicted.pop_front() else { break };
            self.evicted_bytes -= oldest;
        }
    }

    /// Makes room for a block that was freed too soon. Any other takes some room back, since it
    /// shows that sizes are changing.
    pub fn note_creation(&mut self, bytes: usize, most_live: usize) {
        match self.evicted.iter().position(|&size| size == bytes) {
            Some(at) => {
                self.evicted.remove(at);
                self.evicted_bytes -= bytes;
                self.earned = self.earned.saturating_add(bytes).min(most_live);
            }
            None => self.earned = self.earned.saturating_sub(bytes / 4),
        }
    }
}

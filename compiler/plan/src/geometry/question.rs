//! Questions whose answers depend on numbers of bytes: those for the policy, and two bounds.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use smallvec::SmallVec;

use crate::{
    geometry::query::{Axes, Values},
    ir::structure::{Node, Sym},
    policy::{Merge, Policy, Site},
};

/// The policy is told numbers up to this one exactly.
const EXACT: usize = 16;

/// The bytes of an array: its layout, and the size of an element.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Amount(pub Sym, pub u8);

/// The fields of a [`Site`] or a [`Merge`] that are sizes are filled in when it is asked.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Question {
    Inline {
        site: Site,
        value: Amount,
        domain: Sym,
    },
    Merge {
        merge: Merge,
        own: Amount,
        shared: SmallVec<[Amount; 4]>,
        axes: Axes,
    },
    /// Whether these take no more bytes than that.
    Within(Vec<Amount>, Amount),
    /// Whether these take at least so many bytes.
    Reach(Vec<Amount>, usize),
}

/// A question, and the policy's answers for the last few classes of size.
pub(super) struct Asked {
    question: Question,
    /// Each has three classes, a bit that says that it is in use, and the answer.
    answers: [AtomicU32; 8],
}

impl Amount {
    pub fn of(node: &Node) -> Amount {
        Amount(node.layout, node.dtype.size() as u8)
    }

    fn bytes(self, values: &Values) -> usize {
        values.numel(self.0).saturating_mul(self.1.into())
    }
}

fn total(amounts: &[Amount], values: &Values) -> usize {
    amounts.iter().fold(0, |sum, amount| sum.saturating_add(amount.bytes(values)))
}

/// The class of a number: itself if it is small, and else one for each power of two.
fn class(number: usize) -> u8 {
    if number <= EXACT {
        number as u8
    } else {
        (number.ilog2() - EXACT.ilog2()) as u8 + EXACT as u8
    }
}

/// The least number of a class.
fn least(class: u8) -> usize {
    usize::from(class).checked_sub(EXACT).map_or(class.into(), |doublings| EXACT << doublings)
}

impl Asked {
    pub fn new(question: Question) -> Asked {
        Asked { question, answers: Default::default() }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Asked>()
            + match &self.question {
                Question::Within(amounts, _) | Question::Reach(amounts, _) => {
                    size_of_val(&amounts[..])
                }
                _ => 0,
            }
    }

    pub fn answer(&self, values: &Values, policy: &dyn Policy) -> bool {
        match &self.question {
            Question::Inline { site, value, domain } => {
                let repeats = (values.numel(*domain) / values.numel(value.0)).saturating_sub(1);
                self.remembered([value.bytes(values), repeats, 0], |[bytes, repeats, _]| {
                    policy.inline(&Site { bytes, reuse: repeats + 1, ..site.clone() })
                })
            }
            Question::Merge { merge, own, shared, axes } => {
                let row = values.space(*axes).axes.last().map_or(1, |axis| axis.size);
                let numbers = [own.bytes(values), total(shared, values), row];
                self.remembered(numbers, |[bytes, shared_bytes, row_length]| {
                    policy.merge(&Merge { bytes, shared_bytes, row_length, ..merge.clone() })
                })
            }
            Question::Within(amounts, bound) => total(amounts, values) <= bound.bytes(values),
            Question::Reach(amounts, bytes) => total(amounts, values) >= *bytes,
        }
    }

    fn remembered(&self, numbers: [usize; 3], ask: impl FnOnce([usize; 3]) -> bool) -> bool {
        let classes @ [a, b, c] = numbers.map(class);
        let key = u32::from_be_bytes([a, b, c, 2]);
        let place = usize::from(a) + 2 * usize::from(b) + 4 * usize::from(c);
        let known = &self.answers[place % self.answers.len()];
        let last = known.load(Relaxed);
        if last & !1 == key {
            return last & 1 == 1;
        }
        let answer = ask(classes.map(least));
        known.store(key | u32::from(answer), Relaxed);
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_number_is_rounded_down_to_a_power_of_two() {
        let numbers = [0, 1, 15, 16, 17, 31, 32, 1000, usize::MAX];
        let rounded = [0, 1, 15, 16, 16, 16, 32, 512, usize::MAX / 2 + 1];
        assert_eq!(numbers.map(|number| least(class(number))), rounded);
    }
}

//! Joins the folds of a team's members, by shuffles within a subgroup and then in workgroup memory.

use super::geometry::Class;
use super::{Fold, Rows, times};
use crate::wgsl::{from_words, to_words, word_count};

/// How many folds cross workgroup memory together: at most 8 KiB.
pub const FOLDS_AT_ONCE: usize = 4;

/// With at most this many partial totals left, each member of a team folds them all itself, which
/// saves a barrier.
const MAX_COLLECTED: usize = 8;

impl Rows<'_> {
    /// Leaves every member of a team with the folds of the whole team.
    pub(super) fn exchange(&mut self, folds: &[Fold]) {
        let Class { team, group_size, columns, lanes, .. } = self.class;
        let mut apart = if columns { self.class.teams() } else { 1 };
        let (first, mut width) = (format!("local - {}", times(&self.member, apart)), team);
        while width > 1 && apart < lanes {
            folds.iter().for_each(|fold| self.shuffle(fold, apart));
            (width, apart) = (width / 2, apart * 2);
        }
        if width == 1 {
            return;
        }
        if std::mem::replace(&mut self.exchanged, true) {
            self.shader.barrier();
        }
        let words: usize = folds.iter().map(|fold| word_count(fold.dtype)).sum();
        self.shader.workgroup_array("partials", "i32", words * group_size);
        self.publish(folds);
        self.shader.barrier();
        let shuffled = team / width;
        while width > MAX_COLLECTED {
            width /= 4;
            self.shader.code.open_if(&format!("{} < {}", self.member, width * shuffled));
            self.collect(folds, "local", 4, width * apart);
            self.publish(folds);
            self.shader.code.close();
            self.shader.barrier();
        }
        let first = self.shader.code.pure("i", first);
        self.collect(folds, &first, width, apart);
    }

    /// Folds the totals of two invocations in a subgroup, and leaves both with the result.
    fn shuffle(&mut self, fold: &Fold, apart: usize) {
        let words = to_words(fold.dtype, &fold.total).into_iter();
        let words = words.map(|word| {
            self.shader.code.here("r", &format!("subgroupShuffleXor({word}, {apart}u)"))
        });
        let other = from_words(fold.dtype, &Vec::from_iter(words));
        self.accumulate(fold, &[other]);
    }

    /// Writes this invocation's totals to workgroup memory.
    fn publish(&mut self, folds: &[Fold]) {
        let words = folds.iter().flat_map(|fold| to_words(fold.dtype, &fold.total));
        for (plane, word) in words.enumerate() {
            let offset = plane * self.class.group_size;
            self.shader.code.line(format!("partials[local + {offset}] = {word};"));
        }
    }

    /// Sets the totals to the folds of what `count` invocations have published.
    fn collect(&mut self, folds: &[Fold], first: &str, count: usize, apart: usize) {
        let (mut plane, group_size) = (0, self.class.group_size);
        for fold in folds {
            let planes = plane..plane + word_count(fold.dtype);
            let mut values = Vec::new();
            for other in 0..count {
                let word =
                    |plane| format!("partials[{first} + {}]", plane * group_size + other * apart);
                let words: Vec<_> = planes.clone().map(word).collect();
                values.push(self.shader.code.here("r", &from_words(fold.dtype, &words)));
            }
            let total = self.tree(fold, &values);
            self.shader.code.line(format!("{} = {total};", fold.total));
            plane = planes.end;
        }
    }
}

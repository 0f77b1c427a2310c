//! Decides which items are computed together, and in which order the batches come.
//!
//! Products on one level that share a weight start a batch. Work that uses a batch's results on
//! that level is batched in the same way. The rest is batched as its first user is, so that the
//! parts of one cell are never batched with one another, which would only undo their fusion.
//!
//! Work that uses only some of a batch's results would split that batch into ever smaller ones. It
//! moves up half a level, where it too is batched as its user is.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use crate::{
    ir::prim::Prim,
    regions::{
        LONG_CHAIN, SHARED, SMALL, Shifts, THIN,
        items::{Item, Items, Kind, Operand},
        levels::Level,
        rows,
    },
};

/// A batch has one dimension more than its members.
const MOST_DIMS: usize = 8;
/// Copying more elements than this into a batch costs more than a thin product loses.
const LARGEST_FACTOR: usize = 4 * SMALL;
/// A batch is full at this many elements, so that a long loop stays in cache and in little memory.
const LARGEST_BATCH: usize = 1 << 17;

/// All items that take work, in batches of one or more. Each batch comes after its operands.
pub(super) struct Batches {
    members: Vec<usize>,
    ends: Vec<usize>,
}

struct Sorter<'a> {
    items: &'a Items<'a>,
    levels: &'a mut [Level],
    shifts: &'a Shifts<'a>,
    /// For each item, the member of its batch that was found first, and for that one the batch's size.
    leaders: Vec<usize>,
    sizes: Vec<usize>,
    /// For each item, whether it is a product in a batch or follows from one on its level.
    is_rooted: Vec<bool>,
    by_key: FxHashMap<u64, usize>,
}

impl Batches {
    pub fn of(items: &Items<'_>, levels: &mut [Level], shifts: &Shifts<'_>) -> Batches {
        let len = items.len();
        let (leaders, sizes, is_rooted) = ((0..len).collect(), vec![1; len], vec![false; len]);
        let by_key = FxHashMap::default();
        let mut sorter = Sorter { items, levels, shifts, leaders, sizes, is_rooted, by_key };
        sorter.batch_products();
        sorter.batch_by_operands();
        sorter.detach_parts();
        let heights = sorter.batch_by_users();
        sorter.in_order(&heights)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[usize]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.members[start..end])
    }
}

impl Sorter<'_> {
    fn batch_products(&mut self) {
        let products =
            Vec::from_iter((0..self.items.len()).filter(|&id| self.is_batchable(id, true)));
        for &id in &products {
            self.join(
                id,
                self.items.weight(id).map(|weight| (weight.item, self.shifts.read(weight.shift))),
            );
        }
        // Without a weight in common, both factors are copied. That pays only for a larger batch.
        for &id in products.iter().rev() {
            let least = if self.items.weight(id).is_some() { 2 } else { SHARED };
            self.is_rooted[id] = self.sizes[self.leaders[id]] >= least;
            if !self.is_rooted[id] {
                (self.leaders[id], self.sizes[id]) = (id, 1);
            }
        }
    }

    fn batch_by_operands(&mut self) {
        for id in (0..self.items.len()).filter(|&id| !self.items.all[id].is_product()) {
            let (mut key, mut is_rooted) = (FxHasher::default(), false);
            for (position, operand) in self.items.operands(id).iter().enumerate() {
                if self.is_rooted[operand.item] && self.is_on_level_of(operand.item, id) {
                    (position, self.leaders[operand.item], self.shifts.read(operand.shift))
                        .hash(&mut key);
                    is_rooted = true;
                }
            }
            self.is_rooted[id] = is_rooted;
            if is_rooted && self.is_batchable(id, false) {
                self.join(id, key.finish());
            }
        }
    }

    fn detach_parts(&mut self) {
        for id in 0..self.items.len() {
            let (level, size) = (self.levels[id].number, self.sizes[self.leaders[id]]);
            let takes_part = |operand: &Operand<'_>| {
                let other = self.levels[operand.item].number;
                other == level + 1
                    || other == level
                        && self.is_rooted[operand.item]
                        && self.sizes[self.leaders[operand.item]] > size
            };
            if self.is_rooted[id] && self.items.operands(id).iter().any(takes_part) {
                (self.leaders[id], self.is_rooted[id]) = (id, false);
                self.levels[id].number += 1;
            }
        }
        (0..self.items.len()).filter(|&id| !self.is_rooted[id]).for_each(|id| self.sizes[id] = 1);
    }

    /// Gives the longest chain that each item starts on its level. Items of one height do not
    /// depend on one another.
    fn batch_by_users(&mut self) -> Vec<usize> {
        let items = self.items;
        let mut heights = vec![1; items.len()];
        // For each item, its user on the lowest level, and its position among that one's operands.
        let mut users = vec![None::<(usize, usize)>; items.len()];
        let mut may_have_peers = Vec::from_iter(self.leaders.iter().map(|&it| self.sizes[it] > 1));
        // What a long fold or concatenation takes in comes from a loop.
        let ends_loop =
            |id: usize| items.all[id].is_gathering() && items.operands(id).len() >= LONG_CHAIN;
        for id in (0..items.len()).rev().filter(|&id| !items.all[id].is_given()) {
            let user = users[id];
            if let Some((user, _)) = user.filter(|_| !self.is_rooted[id])
                && self.levels[user].number == self.levels[id].number | 1
            {
                self.levels[id].number |= 1;
            }
            if !self.is_rooted[id]
                && user.is_none_or(|(user, _)| may_have_peers[user] || ends_loop(user))
                && self.is_batchable(id, false)
            {
                let key =
                    |(user, position)| (self.leaders[user], (!ends_loop(user)).then_some(position));
                self.join(id, (heights[id], user.map(key)));
                may_have_peers[id] = true;
            }
            let rank = |user: usize| (self.levels[user].number, ends_loop(user));
            for (position, operand) in items.operands(id).iter().enumerate() {
                if users[operand.item].is_none_or(|(other, _)| rank(id) <= rank(other)) {
                    users[operand.item] = Some((id, position));
                }
                if self.levels[operand.item].number / 2 == self.levels[id].number / 2 {
                    heights[operand.item] = heights[operand.item].max(heights[id] + 1);
                }
            }
        }
        heights
    }

    fn is_on_level_of(&self, id: usize, other: usize) -> bool {
        self.levels[id].number == self.levels[other].number
    }

    /// Whether it is a product, or no product, that can be one of a batch.
    fn is_batchable(&self, id: usize, is_product: bool) -> bool {
        let item @ Item { node, kind, .. } = &self.items.all[id];
        if item.is_product() != is_product || self.levels[id].is_update {
            return false;
        }
        let operands = self.items.operands(id);
        let is_small = |operand: &Operand<'_>| operand.layout.numel() <= SMALL;
        let suits = match (kind, &node.prim) {
            (Kind::Fold(_), _) => false,
            (Kind::Copy | Kind::Add | Kind::Concat(_), _) => node.numel() <= SMALL,
            (_, Prim::Contract(_)) => {
                let weight =
                    self.items.weight(id).filter(|it| rows(node, it.layout.span()) <= THIN);
                let fits = |it| Some(it) == weight || Operand::span(it) <= LARGEST_FACTOR;
                operands.iter().all(fits) && (weight.is_some() || node.numel() <= SMALL)
            }
            (_, Prim::Gather(_)) => node.numel() <= SMALL,
            (_, Prim::Scatter(..)) => {
                operands[0].layout.is_whole(node.numel()) && operands.iter().all(is_small)
            }
            (_, Prim::Update | Prim::Routine(..) | Prim::Uniform) => false,
            _ => !operands.is_empty() && node.numel() <= SMALL && operands.iter().all(is_small),
        };
        suits && node.domain().rank().max(node.layout.rank()) < MOST_DIMS
    }

    /// Puts an item in the batch of those that are like it and have this key too.
    fn join(&mut self, id: usize, key: impl Hash) {
        let (item, mut hasher) = (&self.items.all[id], FxHasher::default());
        (key, self.levels[id].number, item.prim(), item.node.dtype, &item.node.layout)
            .hash(&mut hasher);
        if !item.is_gathering() {
            for operand in self.items.operands(id) {
                let source = &self.items.all[operand.item];
                let number = match source.prim().filter(|_| !item.is_product()) {
                    Some(Prim::Const(_)) if source.node.numel() == 1 => operand.item,
                    Some(Prim::Param) => usize::MAX - 1,
                    _ => usize::MAX,
                };
                (operand.layout, source.node.dtype, number).hash(&mut hasher);
            }
        }
        if let Some(Prim::Gather(_)) = item.prim() {
            self.items.weight(id).map(|it| (it.item, self.shifts.read(it.shift))).hash(&mut hasher);
        }
        let leader = self.by_key.entry(hasher.finish()).or_insert(id);
        let follows_another = self.is_rooted[id] && !item.is_product();
        if !follows_another && (self.sizes[*leader] + 1) * item.node.numel() > LARGEST_BATCH {
            *leader = id;
        }
        let leader = *leader;
        if leader != id && self.are_alike(leader, id) {
            self.leaders[id] = leader;
            self.sizes[leader] += 1;
        }
    }

    /// Whether one kernel can compute both.
    fn are_alike(&self, a: usize, b: usize) -> bool {
        let [first, second] = [a, b].map(|id| &self.items.all[id]);
        let form = |it: &Operand<'_>| self.items.all[it.item].node.dtype;
        let mut pairs = self.items.operands(a).iter().zip(self.items.operands(b));
        self.is_on_level_of(a, b)
            && (first.node.dtype, &first.node.layout) == (second.node.dtype, &second.node.layout)
            && (first.is_gathering() && second.is_gathering()
                || (&first.kind, first.prim()) == (&second.kind, second.prim())
                    && pairs.all(|(a, b)| a.layout == b.layout && form(a) == form(b)))
    }

    /// On a level with a batch, what is rooted comes last, in the order of its leaders. The other
    /// levels keep the order of recording.
    fn in_order(&self, heights: &[usize]) -> Batches {
        let level = |id: usize| self.levels[id].number;
        let worked = || (0..self.items.len()).filter(|&id| !self.items.all[id].is_given());
        let mut starts = vec![0; worked().map(level).max().unwrap_or(0) + 2];
        worked().for_each(|id| starts[level(id) + 1] += 1);
        (1..starts.len()).for_each(|level| starts[level] += starts[level - 1]);
        let mut members = vec![0; starts[starts.len() - 1]];
        for id in worked() {
            members[starts[level(id)]] = id;
            starts[level(id)] += 1;
        }
        for ids in members.chunk_by_mut(|&a, &b| level(a) == level(b)) {
            if ids.iter().any(|&id| self.leaders[id] != id) {
                let height = |id: usize| if self.is_rooted[id] { 0 } else { heights[id] };
                ids.sort_by_cached_key(|&id| (std::cmp::Reverse(height(id)), self.leaders[id]));
            }
        }
        let batches = members.chunk_by(|&a, &b| self.leaders[a] == self.leaders[b]);
        let ends = batches.scan(0, |end, batch| {
            *end += batch.len();
            Some(*end)
        });
        Batches { ends: ends.collect(), members }
    }
}

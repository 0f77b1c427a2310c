//! Dropout of a tile of weights. Both passes draw it from the random stream, so it is never stored.

use std::ops::Range;

use super::{matrix::Matrix, softmax::Columns, unit::Unit};
use crate::simd::{Lanes, math};

/// Which weights of a tile are kept.
#[derive(Clone, Copy)]
pub struct Dropout {
    /// For each lane, the position in the stream of its query's first key.
    firsts: *const f32,
    first_key: usize,
    stream: u64,
    p: f32,
    factor: f32,
}

impl Dropout {
    /// What the weights of one key in the tile are multiplied by.
    ///
    /// # Safety
    /// The tile must have `L::LANES` lanes from this one on.
    #[inline(always)]
    pub unsafe fn factors<L: Lanes>(&self, key: usize, lane: usize) -> L {
        // SAFETY: there is a position for each lane.
        let firsts = unsafe { L::load(self.firsts.add(lane)) };
        let positions = firsts.int_add(L::int((self.first_key + key) as i32));
        let [low, high] = [self.stream as i32, (self.stream >> 32) as i32];
        let drawn = math::uniform(positions, L::int(low), L::int(high));
        L::splat(self.factor).select(L::int(0), L::splat(self.p).le(drawn))
    }
}

impl Unit<'_> {
    /// The dropout of a tile, if the launch has any.
    ///
    /// # Safety
    /// `scratch` must have a row for a block, which nothing else uses while the result is in use.
    pub unsafe fn dropout(
        &self,
        scratch: Matrix,
        rows: &Range<usize>,
        keys: &Range<usize>,
    ) -> Option<Dropout> {
        let (stream, p, factor) = self.plan.attention.dropout_of(self.context.params)?;
        let (sizes, group) = (self.plan.sizes, self.plan.group);
        if keys.start == 0 {
            for (lane, row) in rows.clone().enumerate() {
                let query = (self.index * group + row % group) * sizes.queries + row / group;
                // SAFETY: the lane is in the block.
                unsafe { scratch.at(0, lane).cast::<u32>().write((query * sizes.keys) as u32) };
            }
        }
        Some(Dropout { firsts: scratch.start, first_key: keys.start, stream, p, factor })
    }
}

/// Applies dropout to a tile, in place.
pub struct DropWeights {
    pub dropout: Dropout,
    pub tile: Matrix,
    pub keys: usize,
    pub lanes: usize,
}

impl Columns for DropWeights {
    #[inline(always)]
    fn lanes(&self) -> usize {
        self.lanes
    }

    #[inline(always)]
    unsafe fn run_at<L: Lanes>(&self, lane: usize) {
        for key in 0..self.keys {
            let at = self.tile.at(key, lane);
            // SAFETY: the vector is in the tile.
            unsafe { L::load(at).mul(self.dropout.factors(key, lane)).store(at) };
        }
    }
}

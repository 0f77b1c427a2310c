//! What a task prefetches. The rows of a head are short and far apart, which the processor's own
//! prefetcher does not follow.

use gradloom_kernel::{AttentionPass, AttentionSizes};

use super::{AttentionPlan, GRAD, KEY, RESULT, VALUE, matrix::STRIP, unit::Unit};
use crate::prefetch::{CACHED_BYTES, Run};

/// The cache lines of one buffer that are prefetched together.
pub struct Lines {
    pub buffer: usize,
    pub runs: Vec<Run>,
}

impl AttentionPlan {
    /// The cache lines to prefetch for each unit. There are none unless two units fit in cache
    /// together: a larger unit spends little of its time on reading.
    pub fn lines_to_prefetch(&self) -> Vec<Lines> {
        let AttentionSizes { queries, keys, width, value_width, .. } = self.sizes;
        let (of_queries, of_keys) = (|cols| [self.group, queries, cols], |cols| [1, keys, cols]);
        let operands = [of_queries(width), of_keys(width), of_keys(value_width)];
        let result = of_queries(value_width);
        let mut extents = Vec::from_iter(operands.into_iter().enumerate());
        if self.attention.pass == AttentionPass::Backward {
            extents.extend([(RESULT, result), (GRAD, result)]);
            extents.extend((self.output(0)..).zip(operands));
        } else {
            extents.push((self.output(0), result));
        }
        let bytes_in =
            |sizes: [usize; 3]| sizes.into_iter().fold(size_of::<f32>(), usize::saturating_mul);
        let bytes =
            extents.iter().map(|&(_, sizes)| bytes_in(sizes)).fold(0, usize::saturating_add);
        let is_cached = self.units().saturating_mul(bytes) < CACHED_BYTES;
        if is_cached || bytes > CACHED_BYTES / 2 || self.parts > 1 || self.decodes {
            return Vec::new();
        }
        extents.into_iter().map(|(buffer, sizes)| self.lines(buffer, sizes)).collect()
    }

    fn lines(&self, buffer: usize, [heads, rows, cols]: [usize; 3]) -> Lines {
        let (size, [_, across, down, _]) = (size_of::<f32>() as isize, self.strides[buffer]);
        let start =
            |at: usize| ((at % heads) as isize * across + (at / heads) as isize * down) * size;
        let row = |at| Run::new(start(at), cols * size_of::<f32>());
        Lines { buffer, runs: (0..heads * rows).map(row).collect() }
    }
}

impl Unit<'_> {
    /// Queues a prefetch of this unit's outputs and the next unit's inputs, which this unit's
    /// matrix products then issue.
    pub fn queue_prefetch(&self) {
        let plan = self.plan;
        if plan.prefetch.is_empty() {
            return;
        }
        let next = Unit::new(plan, self.context, self.index + 1);
        let visited: usize =
            self.blocks(0).map(|rows| self.keys_to_visit(&rows, self.may_skip())).sum();
        let products = if plan.attention.pass == AttentionPass::Backward { 4 } else { 1 };
        let bursts = products * visited.div_ceil(STRIP);
        for Lines { buffer, runs } in &plan.prefetch {
            let output = buffer.checked_sub(plan.output(0));
            let unit = if output.is_some() { self } else { &next };
            let origin = match output.unwrap_or(*buffer) {
                KEY | VALUE => unit.by_key(*buffer),
                _ => unit.by_query(*buffer, 0),
            };
            self.prefetch.borrow_mut().add(origin.start.cast(), runs, bursts);
        }
    }
}

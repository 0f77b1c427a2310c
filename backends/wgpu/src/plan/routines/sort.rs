//! Sorts: short runs by counting, then rounds of merges. Each run is truncated to the number of
//! elements that are kept, so `topk` of a long row takes linear time.

use std::fmt;

use gradloom_kernel::{BinaryOp, DType, Sort};

use crate::plan::DispatchPlan;
use crate::wgsl::{LibraryCall, Region, binary, type_name};

/// The length of the first runs.
const FIRST_WIDTH: usize = 16;

/// How many elements an invocation merges after its binary search.
const SHARE: usize = 8;

/// The sorted runs of all rows.
struct Runs {
    keys: Region,
    positions: Region,
    /// The elements in a row.
    pitch: usize,
}

/// The order of keys of one type, and perhaps the keys of elements of another.
#[derive(Hash)]
struct Keys(DType, Option<DType>);

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let precedes = binary(BinaryOp::Lt, self.0, "a", "b");
        writeln!(f, "alias Key = {};", type_name(self.0))?;
        write!(f, "fn precedes(a: Key, b: Key) -> bool {{ return {precedes}; }}")?;
        let Some(dtype) = self.1 else { return Ok(()) };
        let key = if dtype.is_float() { format!("key_of_{dtype}(x)") } else { "x".into() };
        write!(f, "\nfn key_of(x: {}) -> Key {{ return {key}; }}", type_name(dtype))
    }
}

impl DispatchPlan {
    /// Sorts rows, and gives the region of their sorted keys.
    pub(in crate::plan) fn add_sort(
        &mut self,
        sort: &Sort,
        rows: usize,
        input: &Region,
        output: &Region,
    ) -> Region {
        let Sort { dtype, len, keep, descending, .. } = *sort;
        let key = if dtype.size() == 8 { DType::I64 } else { DType::I32 };
        // A single run of each row has the layout of the output.
        let runs_of = |plan: &mut DispatchPlan, width: usize| {
            let pitch = len / width * width.min(keep) + (len % width).min(keep);
            let positions = match width >= len {
                true => output.clone(),
                false => plan.scratch_region(DType::I32, rows * pitch),
            };
            Runs { keys: plan.scratch_region(key, rows * pitch), positions, pitch }
        };
        let sizes = |width, runs: &Runs| {
            [("len", len), ("keep", keep), ("width", width), ("pitch", runs.pitch)]
        };
        let writing = |pass: LibraryCall<Keys>, runs: &Runs| {
            pass.write("keys", &runs.keys).write("positions", &runs.positions)
        };

        let (mut width, mut runs) = (FIRST_WIDTH, runs_of(self, FIRST_WIDTH));
        let rank = LibraryCall::new("rank_in_run", Keys(key, Some(dtype))).read("x", input);
        let rank = rank.sizes(&sizes(width, &runs)).sign("direction", descending);
        self.add_call(writing(rank, &runs), rows * len, FIRST_WIDTH / 4);
        while width < len {
            let merged = runs_of(self, 2 * width);
            let (pairs, merged_len) = (len.div_ceil(2 * width), keep.min(2 * width));
            let shares = merged_len.div_ceil(SHARE);
            let merge = LibraryCall::new("merge_runs", Keys(key, None))
                .read("keys", &runs.keys)
                .read("positions", &runs.positions)
                .sizes(&sizes(width, &runs))
                .sizes(&[("pairs", pairs), ("merged_len", merged_len)])
                .sizes(&[("merged_pitch", merged.pitch), ("share", SHARE), ("shares", shares)]);
            let steps = SHARE + merged_len.ilog2() as usize;
            self.add_call(writing(merge, &merged), rows * pairs * shares, steps);
            (width, runs) = (2 * width, merged);
        }
        runs.keys
    }
}

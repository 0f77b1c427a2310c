//! Sorts: short runs by counting, then rounds of merges. Each run is truncated to the number of
//! elements that are kept, so `topk` of a long row takes linear time.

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

impl DispatchPlan {
    pub(in crate::plan) fn add_sort(
        &mut self,
        sort: &Sort,
        rows: usize,
        input: &Region,
        output: &Region,
    ) {
        let Sort { dtype, len, keep, descending, .. } = *sort;
        let key = if dtype.size() == 8 { DType::I64 } else { DType::I32 };
        let order = format!(
            "alias Key = {};\nfn precedes(a: Key, b: Key) -> bool {{ return {}; }}",
            type_name(key),
            binary(BinaryOp::Lt, key, "a", "b"),
        );
        let key_of = format!(
            "fn key_of(x: {}) -> Key {{ return {}; }}",
            type_name(dtype),
            if dtype.is_float() { format!("key_of_{dtype}(x)") } else { "x".into() },
        );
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
        let writing = |pass: LibraryCall, runs: &Runs| {
            pass.define(&order).write("keys", &runs.keys).write("positions", &runs.positions)
        };

        let (mut width, mut runs) = (FIRST_WIDTH, runs_of(self, FIRST_WIDTH));
        let rank = LibraryCall::new("rank_in_run").define(&key_of).read("x", input);
        let rank = rank.sizes(&sizes(width, &runs)).sign("direction", descending);
        self.dispatches.push(writing(rank, &runs).finish(rows * len));
        while width < len {
            let merged = runs_of(self, 2 * width);
            let (pairs, merged_len) = (len.div_ceil(2 * width), keep.min(2 * width));
            let shares = merged_len.div_ceil(SHARE);
            let merge = LibraryCall::new("merge_runs")
                .read("keys", &runs.keys)
                .read("positions", &runs.positions)
                .sizes(&sizes(width, &runs))
                .sizes(&[("pairs", pairs), ("merged_len", merged_len)])
                .sizes(&[("merged_pitch", merged.pitch), ("share", SHARE), ("shares", shares)]);
            self.dispatches.push(writing(merge, &merged).finish(rows * pairs * shares));
            (width, runs) = (2 * width, merged);
        }
    }
}

//! Scans: fold each chunk, scan the folds in the same way, then scan each chunk from its carry.

use std::fmt;

use gradloom_kernel::{BinaryOp, DType, Scan, ScanOp};

use crate::plan::{DispatchPlan, MAX_COUNT, MAX_ITERATIONS};
use crate::wgsl::{LibraryCall, Region, binary, type_name};

const CHUNK_LEN: usize = 32;

/// The longest line that one invocation sums, which bounds the rounding error.
const MAX_SUMMED: usize = 64;

/// The longest line that goes in sequence, which bounds the dispatches.
const MAX_IN_SEQUENCE: usize = 1 << 25;

/// Floats are multiplied in sequence, since the product of a chunk can overflow or vanish where no
/// running product does.
fn goes_in_sequence(scan: &Scan) -> bool {
    scan.op != ScanOp::Sum && scan.dtype.is_float()
}

pub fn is_too_long(scan: &Scan) -> bool {
    // A shader steps once past the end of a line.
    (scan.len + 1) * scan.inner > MAX_COUNT || goes_in_sequence(scan) && scan.len > MAX_IN_SEQUENCE
}

/// A placeholder to bind where there are no carries, since the shader is the same and needs a
/// binding.
fn no_carries(input: &Region) -> Region {
    let mut unused = input.clone();
    unused.bound_pages.iter_mut().for_each(|bound_pages| bound_pages.pages.truncate(1));
    unused
}

/// How two numbers of a scan in chunks are combined.
#[derive(Hash)]
struct Combine(ScanOp, DType);

impl fmt::Display for Combine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let op = if self.0 == ScanOp::Sum { BinaryOp::Add } else { BinaryOp::Mul };
        let combined = binary(op, self.1, "a", "b");
        writeln!(f, "alias Number = {};", type_name(self.1))?;
        write!(f, "fn combine(a: Number, b: Number) -> Number {{ return {combined}; }}")
    }
}

/// One step of a scan in sequence.
#[derive(Hash)]
struct Next(ScanOp, DType);

impl fmt::Display for Next {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let next =
            if self.0 == ScanOp::Prod { "y * load_x(i)" } else { "load_a(i) * y + load_x(i)" };
        write!(f, "fn next(y: {0}, i: i32) -> {0} {{ return {next}; }}", type_name(self.1))
    }
}

impl DispatchPlan {
    /// Scans `outer` of the scan's blocks. `regions` has the inputs and then the output.
    pub(super) fn add_scan(&mut self, scan: &Scan, outer: usize, regions: &[Region]) {
        let Scan { op, dtype, len, inner, .. } = *scan;
        if goes_in_sequence(scan) {
            return self.add_scan_in_sequence(scan, outer, regions);
        }
        let (input, output) = (&regions[0], &regions[1]);
        let chunk_len = if len <= MAX_SUMMED { len } else { CHUNK_LEN };
        let chunks = len.div_ceil(chunk_len);
        let tasks = outer * chunks * inner;
        let pass = |function| {
            let sizes =
                [("len", len), ("inner", inner), ("chunk_len", chunk_len), ("chunks", chunks)];
            LibraryCall::new(function, Combine(op, dtype)).sizes(&sizes).read("x", input)
        };
        let carries = if chunks == 1 {
            no_carries(input)
        } else {
            let level = [(); 2].map(|()| self.scratch_region(dtype, tasks));
            self.add_call(pass("fold_chunk").write("y", &level[0]), tasks, chunk_len);
            self.add_scan(&Scan { len: chunks, ..*scan }, outer, &level);
            level[1].clone()
        };
        let last = pass("scan_chunk").read("carries", &carries).write("y", output);
        self.add_call(last, tasks, chunk_len);
    }

    /// Each line has one invocation, in as many dispatches as it needs.
    fn add_scan_in_sequence(&mut self, scan: &Scan, outer: usize, regions: &[Region]) {
        let Scan { op, dtype, len, inner, .. } = *scan;
        let (output, inputs) = regions.split_last().expect("a scan has an output");
        let mut carries = no_carries(&inputs[0]);
        for first in (0..len).step_by(MAX_ITERATIONS) {
            let (lasts, end) =
                (self.scratch_region(dtype, outer * inner), len.min(first + MAX_ITERATIONS));
            let sizes = [("len", len), ("inner", inner), ("first", first), ("end", end)];
            let pass = LibraryCall::new("scan_in_sequence", Next(op, dtype)).sizes(&sizes);
            let pass = inputs
                .iter()
                .zip(["x", "a"])
                .fold(pass, |pass, (input, name)| pass.read(name, input));
            let pass = pass.read("carries", &carries).write("y", output).write("lasts", &lasts);
            self.add_call(pass, outer * inner, end - first);
            carries = lasts;
        }
    }
}

//! Scans: fold each chunk, scan the folds in the same way, then scan each chunk from its carry.

use gradloom_kernel::{BinaryOp, Scan, ScanOp};

use crate::plan::Plan;
use crate::wgsl::{Pass, Region, binary, type_name};

const CHUNK_LEN: usize = 32;

/// The longest line that one invocation sums, which bounds the rounding error.
const MAX_SUMMED: usize = 64;

/// The longest line of floats that one invocation multiplies. Chunks would be no more accurate,
/// and the product of one can overflow where no running product does.
const MAX_MULTIPLIED: usize = 4096;

impl Plan {
    /// Scans `outer` of the scan's blocks. `regions` has the inputs and then the output.
    pub(super) fn add_scan(&mut self, scan: &Scan, outer: usize, regions: &[Region]) {
        let Scan { op, dtype, len, inner, .. } = *scan;
        let (output, inputs) = regions.split_last().expect("a scan has an output");
        let longest =
            if op != ScanOp::Sum && dtype.is_float() { MAX_MULTIPLIED } else { MAX_SUMMED };
        let chunk_len = if len <= longest { len } else { CHUNK_LEN };
        let chunks = len.div_ceil(chunk_len);
        let tasks = outer * chunks * inner;
        let combine = if op == ScanOp::Sum { BinaryOp::Add } else { BinaryOp::Mul };
        let definitions = format!(
            "alias Number = {};\nfn combine(a: Number, b: Number) -> Number {{ return {}; }}",
            type_name(dtype),
            binary(combine, dtype, "a", "b"),
        );
        let pass = |function| {
            let sizes =
                [("len", len), ("inner", inner), ("chunk_len", chunk_len), ("chunks", chunks)];
            let pass = Pass::new(function).define(&definitions).sizes(&sizes);
            inputs.iter().zip(["x", "a"]).fold(pass, |pass, (input, name)| pass.read(name, input))
        };
        let (fold, finish) = match op {
            ScanOp::Recurrence => ("fold_recurrence", "scan_recurrence"),
            _ => ("fold_chunk", "scan_chunk"),
        };
        let carries = if chunks == 1 {
            // No carry is used, but the shader is the same and needs a binding.
            let mut unused = inputs[0].clone();
            unused.window.iter_mut().for_each(|window| window.pages.truncate(1));
            unused
        } else {
            let mut level: Vec<_> =
                regions.iter().map(|_| self.scratch_region(dtype, tasks)).collect();
            let folds = level[..inputs.len()].iter().zip(["y", "factors"]);
            let fold = folds.fold(pass(fold), |pass, (region, name)| pass.write(name, region));
            self.steps.push(fold.finish(tasks));
            self.add_scan(&Scan { len: chunks, ..*scan }, outer, &level);
            level.remove(inputs.len())
        };
        self.steps.push(pass(finish).read("carries", &carries).write("y", output).finish(tasks));
    }
}

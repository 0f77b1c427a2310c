//! What ops and kernels cost: one table for each element, and from it a rough time for a launch.

use gradloom_kernel::{BinaryOp, BufferSpec, Instr, Kernel, Kind, Routine, UnaryOp};

use crate::{geometry::Values, ir::structure::Op, program::Lowered};

/// Rough cycles for a launch, and how many multiply-adds, additions and bytes go in one cycle.
const LAUNCH: f64 = 3000.0;
const PRODUCTS: f64 = 16.0;
const ADDITIONS: f64 = 12.0;
const BYTES: f64 = 10.0;

/// The arithmetic of an op for one element, in additions.
#[derive(Clone, Copy)]
struct Cost {
    /// What a policy is told when it decides whether to inline or merge. The thresholds of the
    /// heuristic and the weights of every policy file were fitted to these numbers.
    for_fusion: u32,
    /// What goes into a kernel's estimated time, by which `rematerialize` chooses what to drop.
    for_time: u32,
}

const FREE: Cost = Cost { for_fusion: 0, for_time: 0 };
const SIMPLE: Cost = Cost { for_fusion: 1, for_time: 1 };
const DIVISION_OR_ROOT: Cost = Cost { for_fusion: 3, for_time: 1 };
const GATHER: Cost = Cost { for_fusion: 3, for_time: 10 };
const RANDOM: Cost = Cost { for_fusion: 10, for_time: 10 };
const UNARY_TRANSCENDENTAL: Cost = Cost { for_fusion: 10, for_time: 10 };
const BINARY_TRANSCENDENTAL: Cost = Cost { for_fusion: 10, for_time: 1 };
const POWER: Cost = Cost { for_fusion: 25, for_time: 1 };

impl Cost {
    fn of_unary(op: UnaryOp) -> Cost {
        match op {
            UnaryOp::Sqrt => DIVISION_OR_ROOT,
            _ if op.is_transcendental() => UNARY_TRANSCENDENTAL,
            _ => SIMPLE,
        }
    }

    fn of_binary(op: BinaryOp) -> Cost {
        match op {
            BinaryOp::Div => DIVISION_OR_ROOT,
            BinaryOp::Pow => POWER,
            _ if op.is_transcendental() => BINARY_TRANSCENDENTAL,
            _ => SIMPLE,
        }
    }

    fn of_prim(prim: &Op) -> Cost {
        match prim {
            Op::Input | Op::Const(_) | Op::Param | Op::Pinned | Op::Check => FREE,
            Op::Unary(op) => Cost::of_unary(*op),
            Op::Binary(op) => Cost::of_binary(*op),
            Op::Gather(_) => GATHER,
            Op::Uniform => RANDOM,
            _ => SIMPLE,
        }
    }

    /// Loads and a contraction's products are free here, as [`Lowered::cost`] counts them apart.
    fn of_instr(instr: &Instr) -> Cost {
        match instr {
            Instr::Const(..) | Instr::Param(..) | Instr::Load(..) | Instr::Product => FREE,
            Instr::Unary(op, _) => Cost::of_unary(*op),
            Instr::Binary(op, ..) => Cost::of_binary(*op),
            Instr::Gather { .. } => GATHER,
            Instr::Uniform(..) => RANDOM,
            _ => SIMPLE,
        }
    }
}

impl Op {
    /// The arithmetic for one element, in additions.
    pub(crate) fn cost(&self) -> u32 {
        Cost::of_prim(self).for_fusion
    }
}

impl Lowered {
    /// A rough time, in cycles of a CPU. Only ratios of these matter.
    pub fn cost(&self, values: &Values) -> f64 {
        let traffic = |specs: &[BufferSpec]| {
            specs.iter().map(|spec| (spec.len * spec.dtype.size()) as f64).sum::<f64>() / BYTES
        };
        LAUNCH
            + match self {
                Lowered::Kernel(lowered) => {
                    let kernel = lowered.sketch.bind(values);
                    traffic(&kernel.buffers) + arithmetic(&kernel)
                }
                Lowered::Routine(lowered) => match &**values.routine(lowered.routine) {
                    Routine::Attention(attention) => {
                        let s = attention.sizes();
                        let sizes = [s.batch, s.heads, s.queries, s.keys, s.width + s.value_width];
                        sizes.map(|size| size as f64).iter().product::<f64>() * 1.5 / PRODUCTS
                    }
                    other => match other.multiply_adds() {
                        Some(count) => count / PRODUCTS,
                        None => 8.0 * traffic(&other.buffers()),
                    },
                },
            }
    }
}

/// The cycles that a kernel spends on arithmetic.
fn arithmetic(kernel: &Kernel) -> f64 {
    let points = |axes: &[usize]| axes.iter().map(|&size| size as f64).product::<f64>();
    let additions = |instr| f64::from(Cost::of_instr(instr).for_time);
    let each = kernel.body.iter().map(additions).sum::<f64>() / ADDITIONS;
    match &kernel.kind {
        Kind::Contraction(c) => {
            points(&kernel.axes) / PRODUCTS + points(&kernel.axes[..kernel.axes.len() - c.k]) * each
        }
        _ => points(&kernel.axes) * each,
    }
}

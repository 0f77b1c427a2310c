//! The recording of routines, and their batching.
//!
//! Each output of a routine is a value of its own, over the same operands. A flush that computes
//! one takes in the others that are live, and the group pass gives them one launch.

use std::sync::Arc;

use gradloom_kernel::{
    Custom, Dims, Fft, Layout, MaxPool, QuantizedProduct, Recurrence, Routine, Scalar, Scan,
    ScanOp, Sort, Winograd,
};
use gradloom_plan::Prim;
use smallvec::SmallVec;

use crate::record::{
    array::Array,
    value::{Detail, Recipe},
};

/// The parameters of one call of a routine. Its outputs share this, and know each other by it.
pub(crate) struct Invocation {
    pub params: Vec<Scalar>,
}

/// A routine with its arguments.
#[derive(Clone)]
pub(crate) struct RoutineCall {
    routine: Arc<Routine>,
    operands: SmallVec<[Array; 2]>,
    invocation: Arc<Invocation>,
}

impl RoutineCall {
    /// There must be an input, which gives the device.
    pub fn new(
        routine: Arc<Routine>,
        inputs: impl IntoIterator<Item = Array>,
        params: Vec<Scalar>,
    ) -> RoutineCall {
        // No buffer is empty, so one element stands in for none.
        let operand = |input: Array| match input.layout.numel() {
            0 => input.runtime().constant(0.into(), input.dtype(), &[]),
            _ => input.dense(),
        };
        let operands = inputs.into_iter().map(operand).collect();
        RoutineCall { routine, operands, invocation: Arc::new(Invocation { params }) }
    }

    /// Records one of its outputs, in any shape of the right size.
    pub fn output(&self, position: u32, shape: &[usize]) -> Array {
        let dtype = self.routine.buffers()[self.operands.len() + position as usize].dtype;
        let recipe = Recipe {
            prim: Prim::Routine(self.routine.clone(), position),
            operands: self.operands.clone(),
            detail: Detail::Invocation(self.invocation.clone()),
        };
        self.operands[0].runtime().record(dtype, Layout::contiguous(shape), recipe)
    }
}

fn built_in(routine: Routine, inputs: impl IntoIterator<Item = Array>, shape: &[usize]) -> Array {
    RoutineCall::new(Arc::new(routine), inputs, Vec::new()).output(0, shape)
}

#[doc(hidden)]
impl Array {
    /// Running results along `dim`, in the widened type, which is not `bool`. A recurrence, and no
    /// other scan, takes `factors` of this shape.
    pub fn scan(&self, op: ScanOp, dim: usize, factors: Option<&Array>) -> Array {
        let (dtype, shape) = (self.dtype().widened(), self.shape());
        if shape[dim] <= 1 {
            return self.clone().cast(dtype);
        }
        let (outer, inner) = (shape[..dim].iter().product(), shape[dim + 1..].iter().product());
        let scan = Scan { op, dtype, outer, len: shape[dim], inner };
        let inputs = [self].into_iter().chain(factors).map(|input| input.clone().cast(dtype));
        built_in(Routine::Scan(scan), inputs, shape)
    }

    /// Along the last dimension, the `i32` positions of the `keep` elements that a stable sort puts
    /// first. The type is not `bool`.
    pub fn argsort(&self, keep: usize, descending: bool) -> Array {
        let (dtype, (leading, len)) = (self.dtype().widened(), rows_of(self.shape(), 1));
        let sort = Sort { dtype, rows: leading.iter().product(), len, keep, descending };
        built_in(Routine::Sort(sort), [self.clone().cast(dtype)], &[leading, &[keep]].concat())
    }

    /// The half spectrum of the last dimension, which is not empty, as `[…, bins, 2]`.
    pub fn fft(&self) -> Array {
        let (dtype, (leading, len)) = (self.dtype().widened(), rows_of(self.shape(), 1));
        let fft = Fft { dtype, rows: leading.iter().product(), len, inverse: false };
        let shape = [leading, &[fft.bins(), 2]].concat();
        built_in(Routine::Fft(fft), [self.clone().cast(dtype)], &shape)
    }

    /// `len` times the signals of that length whose half spectra these are.
    pub fn inverse_fft(&self, len: usize) -> Array {
        let (dtype, (leading, _)) = (self.dtype().widened(), rows_of(self.shape(), 2));
        let fft = Fft { dtype, rows: leading.iter().product(), len, inverse: true };
        built_in(Routine::Fft(fft), [self.clone().cast(dtype)], &[leading, &[len]].concat())
    }

    /// The outputs of one pass of a recurrence, which the backend must have.
    pub fn recurrence(
        recurrence: Recurrence,
        inputs: impl IntoIterator<Item = Array>,
    ) -> Vec<Array> {
        let call = RoutineCall::new(Arc::new(Routine::Recurrence(recurrence)), inputs, Vec::new());
        let [_, shapes] = recurrence.shapes();
        (0..).zip(shapes).map(|(position, shape)| call.output(position, &shape)).collect()
    }

    /// A pass of a convolution of this array, by a routine that the backend must have.
    pub fn winograd(&self, other: Array, winograd: Winograd) -> Array {
        built_in(Routine::Winograd(winograd), [self.clone(), other], &winograd.shapes()[2])
    }

    /// One output of max pooling in a shape, by a routine that the backend must have. The compiler
    /// gives both one launch if they are in one flush.
    pub fn max_pool(&self, pool: MaxPool, output: u32, shape: &[usize]) -> Array {
        RoutineCall::new(Arc::new(Routine::MaxPool(pool)), [self.clone()], Vec::new())
            .output(output, shape)
    }

    /// The product of these `f32` rows with a packed matrix, in a shape.
    pub fn quantized_product(
        &self,
        words: &Array,
        product: QuantizedProduct,
        shape: &[usize],
    ) -> Array {
        built_in(Routine::QuantizedProduct(product), [self.clone(), words.clone()], shape)
    }

    /// The first outputs of a user's routine, in these shapes. Any others are scratch space. There
    /// must be an input, and all must be on one device.
    pub fn custom(
        custom: Custom,
        inputs: Vec<Array>,
        params: Vec<Scalar>,
        shapes: &[Dims],
    ) -> Vec<Array> {
        let call = RoutineCall::new(Arc::new(Routine::Custom(Arc::new(custom))), inputs, params);
        (0..).zip(shapes).map(|(position, shape)| call.output(position, shape)).collect()
    }
}

/// The sizes before the last `count`, and the first of those last ones.
fn rows_of(shape: &[usize], count: usize) -> (&[usize], usize) {
    let (leading, row) = shape.split_at(shape.len() - count);
    (leading, row[0])
}

/// The routine that does this one's work for `size` samples that lie one after another. Only its
/// author could say that of a user's routine, and the optional ones are not recorded for a batch.
pub(crate) fn batched(routine: &Routine, size: usize) -> Option<Routine> {
    match *routine {
        Routine::Scan(scan) => Some(Routine::Scan(Scan { outer: size * scan.outer, ..scan })),
        Routine::Sort(sort) => Some(Routine::Sort(Sort { rows: size * sort.rows, ..sort })),
        Routine::Fft(fft) => Some(Routine::Fft(Fft { rows: size * fft.rows, ..fft })),
        _ => None,
    }
}

//! Kernels and launches that would reach outside their memory.

use std::sync::Arc;

use gradloom_cpu::Cpu;
use gradloom_kernel::{
    Attention, AttentionPass, Backend, BackendError, BufferSpec, DType, IndexMap, Layout, Routine,
    Scalar, Strided,
    conformance::{RoutineCase, Tolerance},
};

use crate::fixture::Fixture;

#[test]
fn attention_refuses_an_offset_outside_its_buffer() {
    let (backend, mut case) = (Cpu::new(Some(1)), RoutineCase::attentions(0).remove(0));
    for offset in [-1, 1 << 20] {
        case.params[2] = offset.into();
        assert!(case.run(&backend).unwrap_err().to_string().contains("out of its buffer"));
    }
}

/// Inference with one query, over one key that is repeated.
fn attention(dtype: DType, keys: usize, open: bool) -> Routine {
    let input = |rows| Strided {
        buffer: BufferSpec { dtype, len: 1 },
        layout: Layout::contiguous(&[1; 4]).broadcast(&[1, 1, rows, 1]),
    };
    let (pass, inputs) = (AttentionPass::Inference, [1, keys, keys].map(input).into());
    Routine::Attention(Arc::new(Attention { open, ..Attention::new(pass, false, inputs) }))
}

#[test]
fn attention_refuses_halves() {
    for open in [false, true] {
        let prepared = Cpu::new(Some(1)).prepare_routine(&attention(DType::F16, 2, open));
        assert!(matches!(prepared, Err(BackendError::Unsupported(_))));
    }
}

#[test]
fn scratch_memory_whose_size_overflows_is_exhausted() {
    for keys in [1 << (usize::BITS - 2), usize::MAX] {
        let case = RoutineCase {
            routine: attention(DType::F32, keys, false),
            contents: vec![vec![0; 4]; 4],
            params: vec![1.0.into(), 0.into(), 0.into(), 0.into()],
            tolerance: Tolerance::default(),
        };
        assert!(matches!(case.run(&Cpu::new(Some(1))), Err(BackendError::OutOfMemory(_))));
    }
}

/// Verification cannot tell whether guards keep an access inside its buffer.
#[test]
fn a_guard_that_holds_outside_its_buffer_reads_nothing_there() {
    for dtype in [DType::F32, DType::F64, DType::I32] {
        let mut s = Fixture::new(&[8, 16, 16], 0);
        // Only the first row is in the buffer.
        let map = IndexMap::new(0, &[isize::MAX >> 12, 0, 1]);
        let lhs = s.padded(dtype, 16, map, &[(0, &[1, 0, 0], 8)]);
        let rhs = s.array(dtype, &[0, 1, 16]);
        let product = s.product([0, 1, 1, 1], lhs, rhs);
        let out = s.store(&[16, 1, 0], product);
        let case = s.case();
        let found = case.run(&Cpu::new(Some(1))).unwrap();
        let element = |buffer: usize, at| Scalar::read(dtype, &found[buffer], at).to_f64();
        for col in 0..16 {
            let products = (0..16).map(|k| element(0, k) * element(1, 16 * k + col));
            assert_eq!(element(out, col), products.sum::<f64>(), "{dtype}");
        }
    }
}

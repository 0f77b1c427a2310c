//! Programs that run into what WebGPU forbids, or silently does otherwise than the CPU.

use gradloom::prelude::*;

use crate::support::devices::{assert_close, noise, on_wgpu};

/// A dispatch cannot bind one buffer for reading and for writing, and a copy cannot stay within one.
#[test]
fn a_write_may_read_its_own_storage() {
    on_wgpu(|device| {
        let x = Tensor::arange(90_000).cast(DType::I32).reshape([300, 300]);
        device.sync();
        x.add_(x.transpose(0, 1));
        device.sync();
        x.i(..150).copy_(x.i(150..));
        let wanted = (0..90_000).map(|at| 301 * (150 + at / 300 % 150 + at % 300));
        assert!(x.to_vec::<i32>().into_iter().eq(wanted));
    });
}

/// No binding may be empty, and the pool's buffers are not zeroed.
#[test]
fn sums_of_nothing_are_zero() {
    on_wgpu(|_| {
        assert_eq!((Tensor::ones([3, 2]) * 7.0).to_vec::<f32>(), [7.0; 6]);
        let (a, b) = (noise(&[3, 0], 1), noise(&[0, 2], 2));
        assert_eq!(a.matmul(&b).to_vec::<f32>(), [0.0; 6]);
        assert_eq!(a.sum(1).to_vec::<f32>(), [0.0; 3]);
        assert_eq!((a + 1.0).to_vec::<f32>(), [0f32; 0]);
    });
}

/// A binding starts at a multiple of 256 bytes, and a copy at one of 4.
#[test]
fn a_view_may_start_at_any_byte() {
    on_wgpu(|_| {
        for dtype in [DType::U8, DType::F16, DType::BF16, DType::I64] {
            let x = Tensor::arange(100).cast(dtype);
            x.i(3..6).add_(x.i(71..74));
            assert_eq!(x.i(1..8).to_vec::<i64>(), [1, 2, 74, 76, 78, 6, 7]);
        }
    });
}

#[test]
fn an_expression_may_have_more_inputs_than_there_are_bindings() {
    on_wgpu(|device| {
        device.set_policy("always").unwrap();
        let terms =
            Vec::from_iter((1..=40).map(|n| Tensor::new([n as f32; 5]).requires_grad_(true)));
        let sum = terms.iter().fold(Tensor::zeros(5), |sum, term| sum + term.square());
        sum.sum(..).backward();
        assert_eq!(sum.to_vec::<f32>(), [22_140.0; 5]);
        assert_eq!(terms[39].grad().unwrap().to_vec::<f32>(), [80.0; 5]);
    });
}

/// One axis of a dispatch has at most 65,535 workgroups.
#[test]
fn rows_and_batches_may_outnumber_workgroups() {
    on_wgpu(|_| {
        let (a, b) = (noise(&[70_000, 4, 4], 1), noise(&[70_000, 4, 4], 2));
        let on_cpu = a.to_device(Device::cpu()).matmul(&b.to_device(Device::cpu())).softmax(2);
        let last = |x: Tensor| x.i(65_000..).to_device(Device::cpu());
        assert_close(&last(a.matmul(&b).softmax(2)), &last(on_cpu), 1e-5);
    });
}

/// lavapipe ends the loops of a shader after 65,535 iterations, and says nothing.
#[test]
fn loops_may_be_longer_than_a_software_adapter_allows() {
    on_wgpu(|_| {
        const LEN: usize = 300_000;
        let ones = Tensor::from_vec(vec![1f32; 8 * LEN], [8, LEN]);
        let total = LEN as f32;
        assert_eq!(ones.matmul(&ones.transpose(0, 1)).to_vec::<f32>(), [total; 64]);
        assert_eq!(ones.i(0).cumsum(0).i(-1).item::<f32>(), total);
        assert_eq!((&ones / ones.sum(1).unsqueeze(1)).i((7, -1)).item::<f32>(), 1.0 / total);
        let bins = Tensor::zeros(2).scatter_add(0, &ones.i(0).cast(DType::I64), &ones.i(0));
        assert_eq!(bins.to_vec::<f32>(), [0.0, total]);
    });
}

/// Metal's `tanh` is NaN past about 44, which a cube soon reaches.
#[test]
fn gelu_of_large_numbers_is_finite() {
    on_wgpu(|_| {
        let x = Tensor::new([-1e4f32, -20.0, 20.0, 1e4]).requires_grad_(true);
        let y = x.gelu_with(ops::GeluOptions::new().approximate(gradloom::Approximate::Tanh));
        y.sum(..).backward();
        assert_close(&y, &x.relu(), 1e-6);
        assert_close(&x.grad().unwrap(), &Tensor::new([0f32, 0.0, 1.0, 1.0]), 1e-6);
    });
}

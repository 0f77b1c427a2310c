//! Constructors.

use gradloom::{
    ops::{ArangeOptions, EyeOptions, ZerosLikeOptions},
    prelude::*,
};

use crate::support::devices::{assert_close, assert_fails, on_both, vector};

#[test]
fn nested_data_gives_its_shape_and_type() {
    let matrix = Tensor::new([[1u8, 2, 3], [4, 5, 6]]);
    assert_eq!((matrix.dtype(), matrix.shape()), (DType::U8, &[2, 3][..]));
    assert_eq!(matrix.to_vec::<u8>(), [1, 2, 3, 4, 5, 6]);
    assert_eq!(Tensor::new(vec![vec![[1.0f32]; 2]; 3]).shape(), [3, 2, 1]);
    assert_eq!(Tensor::new(Vec::<[i64; 4]>::new()).shape(), [0, 4]);
    assert_eq!(Tensor::new(true).shape(), [0; 0]);
    assert_fails(Tensor::try_new(vec![vec![1, 2], vec![3]]), &["new", "2 and 1 items"]);
}

#[test]
fn ranges_have_the_right_ends_and_types() {
    on_both(|_| {
        let down = Tensor::arange_with(-4, ArangeOptions::new().start(7).step(-3));
        assert_eq!((down.dtype(), down.to_vec::<i64>()), (DType::I64, vec![7, 4, 1, -2]));
        let tenths = Tensor::arange_with(1, ArangeOptions::new().step(0.3));
        assert_close(&tenths, &vector(&[0.0, 0.3, 0.6, 0.9]), 1e-6);
        assert_eq!(Tensor::arange(0usize).shape(), [0]);
        assert_eq!(Tensor::linspace(-1.0, 1.0, 5), vector(&[-1.0, -0.5, 0.0, 0.5, 1.0]));
        assert_eq!(Tensor::linspace(3.0, 4.0, 1), vector(&[3.0]));
        let uneven = Tensor::linspace(0.1, 0.7, 1000).to_vec::<f32>();
        assert_eq!((uneven[0], uneven[999]), (0.1, 0.7));
    });
    assert_fails(ops::arange(-1), &["steps of 1 do not lead from 0 to -1"]);
    assert_fails(ops::arange_with(1, ArangeOptions::new().step(0)), &["steps of 0"]);
    assert_fails(ops::arange(f64::INFINITY), &["do not lead"]);
    assert_fails(ops::linspace(0.0, 1.0, -2), &["negative"]);
}

#[test]
fn eye_and_the_like_forms() {
    on_both(|device| {
        assert_eq!(
            Tensor::eye_with(2, EyeOptions::new().m(3)),
            Tensor::new([[1f32, 0.0, 0.0], [0.0, 1.0, 0.0]])
        );
        let model = Tensor::new([[1i64, 2]]);
        let full = model.full_like(7);
        assert_eq!(
            (full.dtype(), full.device(), full.to_vec::<i64>()),
            (DType::I64, device, vec![7, 7])
        );
        let zeros = model.zeros_like_with(ZerosLikeOptions::new().dtype(DType::F16));
        assert_eq!((zeros.dtype(), zeros.shape()), (DType::F16, model.shape()));
    });
}

//! The hostile spec's ops beside the built-in ones.

use gradloom::Tensor;
use static_ops::*;

#[test]
fn own_ops_compute_and_differentiate() {
    let x = Tensor::from_slice(&[1.0f32, 3.0], 2).requires_grad_(true);
    let y = lambda_with(&x, &x, LambdaOptions::new().from(1.0)).unwrap();
    y.sum(..).backward();
    assert_eq!(y.to_vec::<f32>(), [3.0, 19.0]);
    assert_eq!(x.grad().unwrap().to_vec::<f32>(), [4.0, 12.0]);
    assert_eq!(relu(&x).unwrap().to_vec::<f32>(), [2.0, 6.0]);
    let (first, length) = x.import();
    assert_eq!((first.item::<f32>(), length.item::<f32>()), (1.0, 13.0));
}

//! The values of `branches.toml`.

use gradloom::prelude::*;

use crate::UserOps;

#[test]
fn each_random_call_draws_its_own_numbers() {
    let gaps = Tensor::zeros([50]).gaps();
    assert_eq!(gaps.ne(0).sum(1).gt(40).to_vec::<bool>(), [true, true, false]);
    assert_eq!(gaps.i(2), Tensor::zeros([50]));
}

#[test]
fn an_if_on_plain_numbers_has_the_shape_of_the_branch_that_it_takes() {
    let x = Tensor::ones([2, 3]);
    assert_eq!(x.pooled(0, true), Tensor::full([3], 2.0));
    for (dim, on) in [(0, false), (1, true), (6, true)] {
        assert_eq!(x.pooled(dim, on), Tensor::full([2, 3], 2.0));
    }
    assert_eq!(x.blanked(Tensor::ones([5]), 0), Tensor::ones([5]));
    assert_eq!(x.blanked(3, 0), Tensor::new(3f32));
    assert_eq!(x.blanked(3, 1), Tensor::full([2, 3], 0.5));
}

#[test]
fn only_the_branch_that_is_taken_draws() {
    let x = Tensor::zeros([4]);
    manual_seed(1);
    let [first, second] = [Tensor::rand([4]), Tensor::rand([4])];
    manual_seed(1);
    assert_eq!(x.jittered(false, 0.0), x);
    assert_eq!(x.jittered(true, 0.0), first);
    manual_seed(1);
    assert_eq!(x.jittered(true, 0.5), x);
    assert_eq!(Tensor::rand([4]), second);
}

#[test]
fn the_branch_that_is_not_taken_has_no_part_in_the_gradient() {
    let x = Tensor::new([-3f32, 0.0]).requires_grad_(true);
    x.rooted(false, 1.0).sum(..).backward();
    assert_eq!(x.grad().unwrap().to_vec::<f32>(), [-6.0, 0.0]);
}

#[test]
fn an_integer_division_by_zero_is_an_error_where_its_value_counts() {
    let (x, divisors) = (Tensor::new([7i64, 8, 9]), Tensor::new([0i64, 4, -2]));
    for refused in [x.wrapped(&divisors, 1), x.wrapped(2, 0), x.cast(DType::U8).wrapped(0, 1)] {
        assert!(refused.to_bytes().unwrap_err().to_string().contains("an integer divisor is 0"));
    }
    assert_eq!(x.wrapped(4, 2).to_vec::<i64>(), [6, 4, 5]);
    assert!(x.cast(DType::F32).wrapped(&divisors, 1).i(0).item::<f32>().is_nan());
    assert_eq!(x.guarded(&divisors).to_vec::<i64>(), [-1, 10, -1]);
    assert_eq!(x.turned(-1, 3), &x * 2);
    assert!(crate::turned(&x, 5, 0).unwrap_err().to_string().contains("the integer 5 by 0"));
}

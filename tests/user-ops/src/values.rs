//! What the generated tests cannot know: the values, the kernels and the errors.

use gradloom::{
    Result,
    extend::testing::{Given, Samples, check},
    prelude::*,
    registry::OpEntry,
};

use crate::{MatchOptions, PickOptions, Side, UserOps};

fn leaf() -> Tensor {
    Tensor::new([1.0, -2.0, 3.0]).requires_grad_(true)
}

fn message<T>(result: Result<T>) -> String {
    result.err().expect("it should have failed").to_string()
}

#[test]
fn formulas_give_their_values() {
    let x = Tensor::new([1f32, -2.0, 0.0]);
    assert_eq!(x.gated(0, true), Tensor::new([1, 0, 0]));
    assert_eq!(x.gated(0, false), Tensor::new([1, 1, 0]));
    assert_eq!(
        x.match_with(3, 2.0, MatchOptions::new().new_(0.5).r#in(-1.0)),
        Tensor::new([5, 1, 2])
    );
    assert_eq!(x.copy().match_(1, 1.0), &Tensor::new([3, 0, 2]));
    assert_eq!(
        Tensor::pick_with([&x], Side::First, PickOptions::new().dims(0)),
        Tensor::new([0.0, -9.0, 4.5])
    );
    assert_eq!(Tensor::steps(3), Tensor::new([0.0, 0.5, 1.0]));
    assert_eq!(crate::selu(&x).unwrap(), x.selu() + 5);
    // A formula that needs floats gets them from integers.
    assert_eq!(Tensor::new([1, -2, 0]).scaled(0.3), x.scaled(0.3));
}

#[test]
fn pointwise_ops_and_composites_fuse_with_built_in_ones() {
    let device = Device::open("cpu").unwrap();
    device.set_policy("heuristic").unwrap();
    let x = device.scope(|| Tensor::new(vec![0.5f32; 4096]));
    x.exp().scaled(0.3).tanh().forward(2.0).gradient().relu().to_bytes().unwrap();
    assert_eq!(device.counts().kernels, 1);
}

#[test]
fn a_missing_derivative_is_an_error_and_a_declared_constant_is_one() {
    assert!(message(leaf().opaque().sum(..).try_backward()).contains("has no derivative"));
    assert!(message(leaf().moments().1.try_backward()).contains("only the first result"));
    assert!(!leaf().frozen().requires_grad());
}

/// The gradient of `function`'s sum at these numbers, in `f64`.
fn gradient<const N: usize>(at: [f64; N], function: impl Fn(&Tensor) -> Tensor) -> Vec<f64> {
    let x = Tensor::from_slice(&at, [N]).requires_grad_(true);
    function(&x).sum(..).backward();
    x.grad().unwrap().to_vec()
}

#[test]
fn a_pointwise_gradient_is_computed_in_the_type_of_the_forward_pass() {
    let pixels = Tensor::new([0u8, 200]);
    assert_eq!(gradient([1.0, 1.0], |gain| pixels.centered(gain)), [-128.0, 72.0]);
    let end = Tensor::new([10u8, 100]);
    assert_eq!(gradient([0.5, 0.5], |weight| pixels.lerp(&end, weight)), [10.0, -100.0]);
    let on = Tensor::new([true, true, false]);
    assert_eq!(
        gradient([-1.0, 0.5, 2.0], |x| x.stairs(&on, true)),
        [0.1 + 3.0, 0.3 + 4.0, 0.3 + 2.0]
    );
}

#[test]
fn arithmetic_on_numbers_gives_numbers() {
    let x = Tensor::new([[-4f32, 2.0, 0.5, 8.0]]);
    assert_eq!(x.bounded(1.0, 4), Tensor::new([[-0.25, 1.0, 0.5, 1.0]]));
    assert_eq!(x.halves(-1), Tensor::new([[-1.0, 8.0]]));
    assert_eq!(x.ramp(2), Tensor::new([[-4.0, 3.0], [0.5, 9.0]]));
    assert_eq!(x.cast(DType::F16).ramp(2).dtype(), DType::F16);
    assert!(message(crate::halves(&x, 2)).contains("dimension 2 is out of range"));
    assert!(message(crate::ramp(&x, 0)).contains("divides the integer 4 by 0"));
}

#[test]
fn the_numbers_of_a_pointwise_formula_count_in_its_type() {
    let assert_is = |got: Tensor, dtype, wanted: [f64; 2]| {
        assert_eq!((got.dtype(), got.cast(DType::F64).to_vec()), (dtype, wanted.to_vec()));
    };
    let pixels = Tensor::new([3u8, 200]);
    assert_is(pixels.energy(), DType::F32, [9.0, 40000.0]);
    assert_is(pixels.amplified(0.5), DType::F32, [1.5, 100.0]);
    assert_is(pixels.amplified(1), DType::U8, [3.0, 200.0]);
    assert_is(Tensor::new([true, false]).centered(true), DType::I64, [-127.0, -128.0]);
}

#[test]
fn an_integer_past_i32_does_not_wrap_in_a_pointwise_formula() {
    for dtype in [DType::U8, DType::I32] {
        let x = Tensor::new([3, 200]).cast(dtype);
        let hash = |x: i64| x * 2654435761 % 101;
        assert_eq!((x.capped(i64::MAX).dtype(), x.hashed().dtype()), (dtype, dtype));
        assert_eq!(x.capped(i64::MAX).to_vec::<i64>(), [3, 200]);
        assert_eq!(x.hashed().to_vec::<i64>(), [hash(3), hash(200)]);
    }
}

#[test]
fn a_let_hides_a_constant_of_its_name() {
    assert_eq!(Tensor::new([1.0, 3.0]).shadowed(), Tensor::new(-20.0));
}

#[test]
fn a_first_flag_has_forms_of_its_own() {
    let x = Tensor::new([1, -2]);
    assert_eq!(x.amplified_flip(2), Tensor::new([-2, 4]));
    assert_eq!(x.amplified_flip_(3), &Tensor::new([-3, 6]));
}

#[test]
#[should_panic(expected = "wrong, sample 1: first derivative: the results differ")]
fn a_generated_test_catches_a_wrong_derivative() {
    let samples = Samples::new(&[&[("input", Given::Real(&[3], -2.0, 2.0))]], &[]);
    let op =
        OpEntry::new("wrong", &["input"], |given| Ok(vec![crate::wrong(&given.get("input")?)?]));
    check(&op, &samples);
}

#[test]
fn errors_and_the_registry_name_the_namespace() {
    assert!(
        message(crate::gated(leaf(), Tensor::zeros(2), true))
            .starts_with("user::gated: cannot broadcast")
    );
    assert_eq!(crate::OPS[0].name(), "user::gated");
}

#[test]
fn an_op_casts_by_the_rule_in_its_spec() {
    let x = Tensor::ones([2, 3]);
    let half = x.cast(DType::F16);
    autocast(DType::F16, || {
        assert_eq!(x.lists(&half, 0).dtype(), DType::F16);
        assert_eq!(half.viewed(&half).dtype(), DType::F32);
        assert_eq!(half.special().dtype(), DType::F16);
    });
}

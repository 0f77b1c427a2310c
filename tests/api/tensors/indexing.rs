//! Indexing to read and to assign. The expected values are NumPy's and PyTorch's.

use gradloom::{autograd::gradcheck, prelude::*};

use crate::support::devices::{assert_fails, exact_leaf, kernels, on, on_both, vector};

fn numbers() -> Tensor {
    Tensor::arange(24).reshape([2, 3, 4])
}

fn positions(values: &[i64]) -> Tensor {
    Tensor::from_slice(values, values.len())
}

#[track_caller]
fn assert_is(tensor: Tensor, shape: &[usize], values: &[i64]) {
    assert_eq!((tensor.shape(), &tensor.to_vec::<i64>()[..]), (shape, values));
}

#[test]
fn plain_items_give_views() {
    let x = numbers();
    assert_is(x.i((1, -1)), &[4], &[20, 21, 22, 23]);
    assert_is(x.i((.., 1.., step(1.., 2))), &[2, 2, 2], &[5, 7, 9, 11, 17, 19, 21, 23]);
    assert_is(x.i((Ellipsis, -1)), &[2, 3], &[3, 7, 11, 15, 19, 23]);
    assert_is(x.i((0, NewAxis, -2..=-1, ..-3)), &[1, 2, 1], &[4, 8]);
    assert_is(x.i((0, 5..9)), &[0, 4], &[]);
    assert!(x.i(..).shares_storage(&x) && x.i((0, Ellipsis, NewAxis)).shares_storage(&x));
}

#[test]
fn tensors_gather() {
    on_both(|_| {
        let (x, pair) = (numbers(), positions(&[-1, 0]));
        assert_is(x.i((0, &pair)), &[2, 4], &[8, 9, 10, 11, 0, 1, 2, 3]);
        assert_is(x.i((.., &pair, &pair)), &[2, 2], &[11, 0, 23, 12]);
        assert_is(x.i((&pair, .., &pair)), &[2, 3], &[15, 19, 23, 0, 4, 8]);
        assert_is(
            x.i((1, pair.unsqueeze(1), positions(&[1, 2, 1]))),
            &[2, 3],
            &[21, 22, 21, 13, 14, 13],
        );
        assert_is(x.i(x.gt(20)), &[3], &[21, 22, 23]);
        assert_is(x.i((.., x.i(0).lt(2))), &[2, 2], &[0, 1, 12, 13]);
        assert_is(x.i(x.gt(99)), &[0], &[]);
    });
}

#[test]
fn a_tensor_with_no_dimensions_orders_the_result_as_an_integer_does() {
    let (x, one, pair) = (numbers(), Tensor::new(1i64), positions(&[-1, 0]));
    assert_is(x.i((&one, .., &pair)), &[3, 2], &[15, 12, 19, 16, 23, 20]);
    assert_is(x.i((&one, .., &one)), &[3], &[13, 17, 21]);
    let y = Tensor::arange(32).reshape([2; 5]);
    assert_eq!(y.i((.., &pair, .., &one)), y.i((.., &pair, .., 1)));
    assert_eq!(y.i((&one, .., &pair, &one, &pair)), y.i((1, .., &pair, 1, &pair)));
    assert_eq!(y.i((.., &pair, &one, .., &pair)), y.i((.., &pair, 1, .., &pair)));
    x.set((&one, ..2, &pair), positions(&[-1, -2]));
    assert_is(x.i((1, ..2)), &[2, 4], &[-2, 13, 14, -1, -2, 17, 18, -1]);
}

#[test]
fn assignment_writes_what_reading_picks() {
    on_both(|device| {
        let x = Tensor::zeros([3, 4]).cast(DType::I64);
        x.set((0, step(.., 2)), 1.9);
        x.set((1.., -1), positions(&[2, 3]).unsqueeze(0));
        x.set((positions(&[2, -2]), positions(&[0, 1])), positions(&[4, 5]));
        assert_is(x.clone(), &[3, 4], &[1, 0, 1, 0, 0, 5, 0, 2, 4, 0, 0, 3]);
        x.t().set(x.t().gt(2), positions(&[6, 7, 8]));
        assert_eq!(
            kernels(device, || x.set(x.eq(0), -1)),
            0,
            "a number under a mask reads nothing"
        );
        assert_is(x, &[3, 4], &[1, -1, 1, -1, -1, 7, -1, 2, 6, -1, -1, 8]);
    });
}

#[test]
fn gradients_pass_through_reads_and_assignments() {
    on("cpu", |_| {
        let check = gradcheck([exact_leaf(&[3, 2, 4], 1), exact_leaf(&[2], 2)], |inputs| {
            let (x, value) = (inputs[0].copy(), &inputs[1]);
            x.set((positions(&[2, 0]), .., positions(&[1, 3])), value.square());
            x.set((1, 0, 1..3), value);
            x.set(x.lt(-0.5), value.i(0));
            [x.i((positions(&[0, 0, 2]), 1)), x.i(x.gt(0.3)), x]
        });
        check.unwrap();
    });
}

#[test]
fn a_bad_index_is_refused() {
    let x = numbers();
    assert_fails(x.try_i((0, 3)), &["index 3 is out of range"]);
    assert_fails(x.try_i((0, 0, 0, 0)), &["3 dimensions", "for 4"]);
    assert_fails(x.try_i((Ellipsis, Ellipsis)), &["one ellipsis"]);
    assert_fails(x.try_i(step(.., -1)), &["step must be positive"]);
    assert_fails(x.try_i(positions(&[-3])), &["index -3", "size of 2"]);
    assert_fails(x.try_i(vector(&[0.0])), &["f32[1]"]);
    assert_fails(x.try_i(x.i(0).gt(1)), &["bool[3, 4]", "i64[2, 3, 4]"]);
    assert_fails(x.try_set(0, positions(&[1, 2])), &["set", "i64[2]", "[3, 4]"]);
    assert_eq!(x.version(), 0);
}

#[test]
fn only_the_indices_that_a_view_holds_are_checked() {
    let (x, all) = (Tensor::arange(4) * 10, positions(&[3, 0, 4, -1]));
    assert_is(x.index_select(0, &all.narrow(0, 0, 2)), &[2], &[30, 0]);
    for (at, bad) in [(2, "the index 4 is out of range"), (3, "the index -1 is out of range")] {
        let error = ops::index_select(&x, 0, &all.narrow(0, at, 1)).unwrap_err();
        assert!(error.to_string().contains(bad), "{error}");
    }
}

//! Tensors print as NumPy 2.4 prints the same arrays.

use gradloom::prelude::*;

use crate::support::devices::{on, vector};

#[test]
fn floats_have_the_fewest_digits_and_line_up() {
    on("cpu", |_| {
        for (tensor, text) in [
            (Tensor::new([[1.0f32, 2.5], [-3.0, 0.125]]), "[[ 1.     2.5  ]\n [-3.     0.125]]"),
            (vector(&[0.1, 1e-5, 3.0]), "[1.e-01 1.e-05 3.e+00]"),
            (vector(&[1.0 / 3.0, f32::NAN, -f32::INFINITY]), "[0.33333334        nan       -inf]"),
            (vector(&[f32::NAN, 1.0]), "[nan  1.]"),
            (vector(&[1.0, 2000.0]), "[1.e+00 2.e+03]"),
            (vector(&[1e6, 2e6]), "[1.e+06 2.e+06]"),
            (vector(&[0.1, 0.3337]).cast(DType::F16), "[0.1    0.3337]"),
            (Tensor::new([1.0 / 3.0, 2.0 / 3.0]), "[0.33333333 0.66666667]"),
            (Tensor::new([1e100, -1.5]), "[ 1.0e+100 -1.5e+000]"),
            (Tensor::new([true, true]), "[ True  True]"),
            (Tensor::new(1f32), "1.0"),
            (Tensor::new(1e-7f32), "1e-07"),
            (Tensor::new(1e15), "1000000000000000.0"),
            (Tensor::new(f32::NAN), "nan"),
            (Tensor::zeros([2, 0]), "[]"),
        ] {
            assert_eq!(tensor.to_string(), text);
        }
        assert_eq!(format!("{:.2}", vector(&[1.0 / 3.0, 10.0])), "[ 0.33 10.  ]");
        assert_eq!(format!("{:.3}", Tensor::new(0.5f32)), "0.500");
        assert_eq!(format!("{:?}", Tensor::new([1, 2])), "i32[2] on cpu: [1 2]");
    });
}

#[test]
fn long_rows_wrap_and_large_tensors_show_their_ends() {
    assert_eq!(
        (Tensor::arange(30) * 0.25).to_string(),
        "[0.   0.25 0.5  0.75 1.   1.25 1.5  1.75 2.   2.25 2.5  2.75 3.   3.25\n \
         3.5  3.75 4.   4.25 4.5  4.75 5.   5.25 5.5  5.75 6.   6.25 6.5  6.75\n 7.   7.25]"
    );
    let cube = Tensor::arange(8).reshape([2, 2, 2]) - 3;
    assert_eq!(cube.to_string(), "[[[-3 -2]\n  [-1  0]]\n\n [[ 1  2]\n  [ 3  4]]]");
    let rows = [
        "[[   0    1    2 ...  197  198  199]",
        " [ 200  201  202 ...  397  398  399]",
        " [ 400  401  402 ...  597  598  599]",
        " ...",
        " [ 800  801  802 ...  997  998  999]",
        " [1000 1001 1002 ... 1197 1198 1199]",
        " [1200 1201 1202 ... 1397 1398 1399]]",
    ];
    assert_eq!(Tensor::arange(1400).reshape([7, 200]).to_string(), rows.join("\n"));
    // Far more than memory holds: only the ends are read.
    assert_eq!(Tensor::new([7]).expand([1i64 << 39]).to_string(), "[7 7 7 ... 7 7 7]");
}

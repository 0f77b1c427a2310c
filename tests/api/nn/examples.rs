//! The examples' models against the same in PyTorch: their results and every gradient.

use super::recorded::check;
use crate::support::devices::on_both;

#[path = "../../../examples/ctc.rs"]
#[expect(dead_code)]
mod ctc;
#[path = "../../../examples/fourier_operator.rs"]
#[expect(dead_code)]
mod fourier_operator;
#[path = "../../../examples/gaussian_process.rs"]
#[expect(dead_code)]
mod gaussian_process;

#[test]
fn the_fourier_operator() {
    on_both(|_| {
        let operator = fourier_operator::Operator::new(3, 4);
        check("fourier_operator", operator, &[2, 1, 10], |it, x| vec![it.forward(x).unwrap()]);
    });
}

#[test]
fn the_ctc_recogniser() {
    on_both(|_| {
        let words = [vec![3, 3, 7], vec![10], vec![1, 1]];
        check("ctc", ctc::Recogniser::new(4), &[7, 3, 12], |it, x| {
            vec![it.loss(x, &[7, 4, 2], &words)]
        });
    });
}

#[test]
fn the_gaussian_process() {
    on_both(|_| {
        check("gaussian_process", gaussian_process::Process::new(2), &[70, 2], |it, x| {
            let y = x.sum(1).sin();
            [&[it.loss(x, &y)][..], &it.predict(x, &y, &x.cos())].concat()
        });
    });
}

//! Factorisations at sizes of several blocks, their errors, and the conventions of complex numbers.

use gradloom::{Complex, fft, linalg, prelude::*};

use crate::support::devices::{assert_close, assert_fails, leaf, noise, on, on_both};

fn t(matrices: &Tensor) -> Tensor {
    matrices.transpose(-2, -1)
}

fn definite(x: &Tensor) -> Tensor {
    x.matmul(&t(x)) / x.size(-1) + Tensor::eye(x.size(-1))
}

#[test]
fn factors_multiply_to_their_matrices() {
    on_both(|device| {
        for n in if device.name() == "cpu" { &[1, 31, 33, 64, 150][..] } else { &[70] } {
            let (x, b) = (noise(&[2, *n, *n], 1), noise(&[*n, 3], 2));
            let (a, sides) = (definite(&x), b.expand([2, *n, 3]));
            let factor = a.cholesky();
            assert_close(&factor.tril(0).matmul(&t(&factor)), &a, 1e-5);
            assert_close(&a.matmul(&b.cholesky_solve(&factor)), &sides, 1e-4);
            let (p, l, u) = x.lu();
            assert_close(&p.matmul(&l.tril(0)).matmul(&u.triu(0)), &x, 1e-4);
            assert!(l.abs().le(1).all(..).item::<bool>());
            // Its rows are out of order, so that it needs pivots.
            let mixed = a.flip(-2);
            assert_close(&mixed.matmul(&mixed.solve(&b)), &sides, 1e-4);
            assert_close(&mixed.slogdet().1, &a.eigvalsh().log().sum(-1), 1e-4);
            let (q, r) = x.qr();
            assert_close(&q.matmul(&r.triu(0)), &x, 1e-4);
            let (u, s, vh) = x.svd(false);
            assert_close(&(u * s.unsqueeze(-2)).matmul(&vh), &x, 1e-4);
        }
    });
}

#[test]
fn gradients_of_large_factorisations_agree_with_their_closed_forms() {
    on("cpu", |_| {
        let x = leaf(&[100, 100], 1);
        let slope = |value: Tensor| autograd::grad([value], [&x]).unwrap().remove(0);
        let expected = definite(&x).inv().matmul(&x).detach() / 50;
        assert_close(&slope(definite(&x).cholesky().diagonal().log().sum(..) * 2), &expected, 1e-5);
        assert_close(&slope(definite(&x).logdet()), &expected, 1e-5);
        assert_close(&slope(definite(&x).svdvals().log().sum(..)), &expected, 1e-5);
    });
}

#[test]
fn a_singular_matrix_is_an_error_and_its_step_is_skipped() {
    on_both(|device| {
        let singular = Tensor::new([[1f32, 2.0], [2.0, 4.0]]).requires_grad_(true);
        assert_fails(linalg::inv(&singular).and_then(|it| it.try_to_vec::<f32>()), &["singular"]);
        let factor = linalg::cholesky(&-&singular).and_then(|it| it.try_to_vec::<f32>());
        assert_fails(factor, &["not positive definite"]);
        assert_eq!(singular.det().item::<f32>(), 0.0);
        assert_eq!((-&singular).cholesky_ex().1.item::<i32>(), 1);

        singular.solve(&Tensor::ones(2)).sum(..).backward();
        Sgd::new([&singular]).step();
        assert_fails(device.try_sync(), &["singular"]);
        assert_eq!(singular.to_vec::<f32>(), [1.0, 2.0, 2.0, 4.0]);
    });
}

#[test]
fn the_gradient_of_a_complex_number_points_uphill() {
    on_both(|_| {
        let z = Tensor::from_slice(&[Complex::new(3f32, 4.0)], 1).requires_grad_(true);
        let slope = |value: Tensor| {
            autograd::grad([value.sum(..)], [&z]).unwrap()[0].to_vec::<Complex<f32>>()[0]
        };
        assert_eq!(slope((&z * z.conj()).real()), Complex::new(6.0, 8.0));
        assert_eq!(slope((&z * &z).imag()), Complex::new(8.0, 6.0));
        assert_fails((&z * 2).sum(..).try_backward(), &["complex"]);
    });
}

#[test]
fn transforms_are_sums_of_waves_and_have_inverses() {
    on_both(|_| {
        let x = noise(&[6, 10], 1);
        let waves = |n: usize| {
            let angles =
                Tensor::arange(n).outer(&Tensor::arange(n)) * (-std::f64::consts::TAU / n as f64);
            angles.ones_like().polar(&angles)
        };
        let spectrum = waves(6).matmul(&x.cast(DType::C64)).matmul(&waves(10));
        assert_close(&fft::fft2(&x).unwrap().view_as_real(), &spectrum.view_as_real(), 1e-4);
        assert_close(&fft::irfft2(&spectrum.i((.., ..6))).unwrap(), &x, 1e-4);
        let sound = noise(&[64], 2);
        assert_close(&sound.stft_complex(16).istft(16), &sound, 1e-5);
    });
}

#[test]
fn narrow_integers_wrap_and_shift_as_in_c() {
    on_both(|_| {
        let bytes = Tensor::new([100i8, -128, -7]);
        assert_eq!((&bytes + &bytes).to_vec::<i8>(), [-56, 0, -14]);
        assert_eq!(bytes.bitwise_right_shift(1).to_vec::<i8>(), [50, -64, -4]);
        assert_eq!(
            bytes.cast(DType::I16).bitwise_left_shift(9).to_vec::<i16>(),
            [-14336, 0, -3584]
        );
        assert_eq!((&bytes + Tensor::new([200u8])).dtype(), DType::I16);
    });
}

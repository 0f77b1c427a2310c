//! The optimizers that do not treat each real element by itself, against PyTorch's or their papers.

use gradloom::{optim::*, prelude::*};

use super::recorded::{pairs, recorded};
use crate::support::devices::{assert_close, assert_fails, leaf, noise, on, on_both, vector};

/// Rosenbrock's function of all elements.
fn valley(parameter: &Tensor) -> Tensor {
    let p = pairs(parameter).reshape(-1);
    ((p.i(1..) - p.i(..-1).square()).square() * 10 + (1 - p.i(..-1)).square()).sum(..)
}

fn expected(case: &str) -> Vec<f64> {
    serde_json::from_value(recorded("optimizers")[case].take()).unwrap()
}

#[track_caller]
fn assert_reached(case: &str, parameter: &Tensor) {
    let found = pairs(&parameter.detach()).reshape(-1).cast(DType::F32);
    assert_close(
        &found,
        &vector(&Vec::from_iter(expected(case).iter().map(|&it| it as f32))),
        2e-5,
    );
}

/// Takes four steps, of which a twin that is restored from a checkpoint takes the last two again.
fn descend<O: Stateful>(
    start: Tensor,
    new: impl Fn(&Tensor) -> O,
    step: impl Fn(&mut O, &Tensor),
) -> Tensor {
    let parameter = start.copy().requires_grad_(true);
    let mut optimizer = new(&parameter);
    (0..2).for_each(|_| step(&mut optimizer, &parameter));
    let (twin, state) = (parameter.detach().copy().requires_grad_(true), optimizer.state());
    let mut resumed = new(&twin);
    resumed.restore(&state).unwrap();
    for _ in 0..2 {
        step(&mut optimizer, &parameter);
        step(&mut resumed, &twin);
    }
    assert_eq!(twin, parameter);
    parameter
}

fn step(optimizer: &mut impl Optimizer, parameter: &Tensor) {
    parameter.set_grad(&parameter.full_like(f64::NAN));
    optimizer.step_if(&Tensor::new(false));
    optimizer.zero_grad();
    valley(parameter).backward();
    optimizer.step();
}

#[test]
fn muon_adafactor_and_complex_adam_take_the_steps_of_pytorch_and_resume() {
    on_both(|_| {
        assert_reached("muon", &descend(noise(&[4, 3], 1), |p| Muon::new([p]).lr(0.1), step));
        let wide = |p: &Tensor| {
            Muon::new([p])
                .lr(0.1)
                .weight_decay(0.0)
                .momentum(0.8)
                .nesterov(false)
                .ns_steps(3)
                .match_rms_adamw(true)
        };
        assert_reached("muon_wide", &descend(noise(&[2, 1, 5], 1), wide, step));
        assert_reached(
            "adafactor",
            &descend(noise(&[2, 2, 3], 1), |p| Adafactor::new([p]).lr(0.7).weight_decay(0.1), step),
        );
        let plain =
            |p: &Tensor| Adafactor::new([p]).lr(0.1).beta2_decay(-0.5).eps1(0.5).eps2(0.9).d(2.0);
        assert_reached("adafactor_vector", &descend(noise(&[5], 1), plain, step));
        assert_reached(
            "complex_adam",
            &descend(noise(&[3, 2], 1).view_as_complex(), |p| Adam::new([p]).lr(0.1), step),
        );
    });
}

#[test]
fn adafactor_keeps_rows_and_columns_alone() {
    let parameter = leaf(&[30, 20], 1);
    let mut optimizer = Adafactor::new([&parameter]);
    step(&mut optimizer, &parameter);
    assert_eq!(optimizer.state().tensors.values().map(Tensor::numel).sum::<usize>(), 50);
}

#[test]
fn lion_follows_its_paper() {
    on_both(|_| {
        let found = descend(
            noise(&[5], 1),
            |p| Lion::new([p]).lr(0.2).betas(0.7, 0.8).weight_decay(0.3),
            step,
        );
        let (mut p, mut average) = (noise(&[5], 1), Tensor::zeros(5));
        for _ in 0..4 {
            let grad = autograd::jacobian(&p, |p| valley(&p)).unwrap();
            p = (&p - ((&average * 0.7 + &grad * 0.3).sign() + &p * 0.3) * 0.2).detach();
            average = (average * 0.8 + grad * 0.2).detach();
        }
        assert_close(&found.detach(), &p, 1e-6);
    });
}

#[test]
fn lbfgs_takes_the_steps_of_pytorch_and_resumes() {
    on("cpu", |_| {
        let start = || noise(&[5], 1).cast(DType::F64);
        let plain = |p: &Tensor| Lbfgs::new([p]).lr(0.3).max_iter(3).history_size(4);
        assert_reached("lbfgs", &descend(start(), plain, |it, p| drop(it.step(|| valley(p)))));
        let searching = |p: &Tensor| Lbfgs::new([p]).max_iter(5).max_eval(12).strong_wolfe(true);
        let with_backward = |it: &mut Lbfgs, p: &Tensor| {
            it.step(|| {
                let loss = valley(p);
                loss.backward();
                loss
            });
        };
        assert_reached("wolfe", &descend(start(), searching, with_backward));

        let mut trained = plain(&leaf(&[5], 1));
        let other = leaf(&[4], 1);
        let mut smaller = plain(&other);
        smaller.step(|| valley(&other));
        assert_fails(trained.restore(&smaller.state()), &["is [4], but must be [5]"]);
    });
}

#[test]
fn lazy_adam_leaves_unused_rows_alone() {
    // The gradient of the larger table is kept as its used rows.
    for rows in [6, 50_000] {
        on_both(|_| {
            let table = noise(&[rows, 2], 1).requires_grad_(true);
            let mut optimizer = LazyAdam::new([&table]).lr(0.1).betas(0.8, 0.9).eps(0.01);
            for used in [vec![1, 4, 1], vec![0, 4], vec![5, 1]] {
                optimizer.zero_grad();
                table.embedding(&Tensor::new(used)).sin().sum(..).backward();
                optimizer.step();
            }
            assert_reached("sparse_adam", &table.i(..6));
            assert_eq!(table.detach().i(6..), noise(&[rows, 2], 1).i(6..));
        });
    }
}

#[test]
fn a_plateau_lowers_the_rate_when_pytorch_does_and_resumes() {
    let falling = ReduceLrOnPlateau::new().factor(0.5).patience(1).cooldown(2).min_lr(0.1);
    let rising = ReduceLrOnPlateau::new().maximize(true).patience(2).absolute_threshold(0.3);
    for (case, fresh) in [("plateau", falling), ("plateau_max", rising)] {
        let (mut optimizer, mut state) = (Sgd::new([leaf(&[1], 1)]).lr(1.0), fresh.state());
        let rates = noise(&[20], 1).to_vec::<f32>().into_iter().map(|metric| {
            let mut plateau = fresh.clone();
            plateau.restore(&state).unwrap();
            plateau.step(&mut optimizer, metric);
            state = plateau.state();
            optimizer.lrs()[0]
        });
        approx::assert_relative_eq!(
            Vec::from_iter(rates)[..],
            expected(case)[..],
            max_relative = 1e-12
        );
    }
}

#[test]
fn a_complex_parameter_is_clipped_averaged_and_unfrozen() {
    on("cpu", |_| {
        let parameter = Tensor::new([[3f32, 4.0]]).view_as_complex().copy();
        parameter.unfreeze();
        let mut average = MovingAverage::new(&parameter, 0.5);
        average.update();
        (parameter.abs().square().sum(..) / 2).backward();
        assert_eq!(clip_grad_norm_([&parameter, &parameter], 1.0).item::<f32>(), 5.0);
        Sgd::new([&parameter]).lr(1.0).step();
        average.update();
        assert_close(
            &average.scope(|| pairs(&parameter.detach()).copy()),
            &Tensor::new([[2.7f32, 3.6]]),
            1e-6,
        );
    });
}

#[test]
fn a_module_forgets_its_own_gradients_alone() {
    let (first, second) = (nn::Linear::new(2, 2), nn::Linear::new(2, 1));
    second.forward(&first.forward(&Tensor::ones([3, 2]))).sum(..).backward();
    second.zero_grad();
    assert!(second.parameters().iter().all(|it| it.grad().is_none() && it.requires_grad()));
    assert!(first.parameters().iter().all(|it| it.grad().is_some()));
}

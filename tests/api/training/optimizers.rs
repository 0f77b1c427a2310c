//! Optimizers: their steps, groups and state, clipping, and the moving average.

use std::io::Write;

use gradloom::{
    State,
    optim::{Adadelta, Adagrad, MovingAverage, RmsProp, clip_grad_norm_, clip_grad_value_},
    prelude::*,
};
use serde_json::Value;

use crate::support::devices::{
    assert_close, assert_fails, grad_of, kernels, leaf, noise, on, on_both, vector,
};

/// Those of PyTorch's records that have `key`, if they lie beside the checkout.
pub fn records(key: &str) -> Vec<Value> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/optimizers.jsonl");
    let Ok(text) = std::fs::read_to_string(path) else {
        // Straight to the stream, which the test harness does not capture.
        _ = writeln!(std::io::stderr(), "LEFT OUT: there is no {path}");
        return Vec::new();
    };
    let records = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let records: Vec<_> = records.filter(|record| record.get(key).is_some()).collect();
    assert!(!records.is_empty());
    records
}

fn recorded_optimizer(record: &Value, parameter: &Tensor) -> Box<dyn Optimizer> {
    let options = &record["options"];
    macro_rules! build {
        ($optimizer:ident, [$($number:ident),*], [$($flag:ident),*] $(, $pair:ident)?) => {{
            let mut optimizer = $optimizer::new([parameter]);
            for (name, value) in options.as_object().unwrap() {
                optimizer = match name.as_str() {
                    $(stringify!($number) => optimizer.$number(value.as_f64().unwrap()),)*
                    $(stringify!($flag) => optimizer.$flag(value.as_bool().unwrap()),)*
                    $(stringify!($pair) => {
                        optimizer.$pair(value[0].as_f64().unwrap(), value[1].as_f64().unwrap())
                    })?
                    other => panic!("no setting is named {other}"),
                };
            }
            Box::new(optimizer)
        }};
    }
    match record["optimizer"].as_str().unwrap() {
        "SGD" => build!(Sgd, [lr, momentum, dampening, weight_decay], [nesterov]),
        "Adam" => build!(Adam, [lr, eps, weight_decay], [amsgrad], betas),
        "AdamW" => build!(AdamW, [lr, eps, weight_decay], [amsgrad], betas),
        "RMSprop" => build!(RmsProp, [lr, alpha, momentum], [centered]),
        "Adagrad" => build!(Adagrad, [lr], []),
        other => panic!("no optimizer is named {other}"),
    }
}

#[test]
fn optimizers_match_the_records_of_pytorch() {
    let tensor = |data: &Value| vector(&serde_json::from_value::<Vec<f32>>(data.clone()).unwrap());
    let records = records("optimizer");
    on_both(|_| {
        for record in &records {
            let parameter = tensor(&record["param"]["data"]).requires_grad_(true);
            let mut optimizer = recorded_optimizer(record, &parameter);
            for (step, grad) in record["grads"].as_array().unwrap().iter().enumerate() {
                parameter.set_grad(&tensor(grad));
                optimizer.step();
                assert_close(&parameter, &tensor(&record["after"][step]), 2e-6);
            }
        }
    });
}

type New = fn(Vec<Tensor>) -> Box<dyn Optimizer>;

/// Optimizers, and where PyTorch's go from `p = 1` on `p² / 2`.
const PATHS: [(New, [f32; 3]); 11] = [
    (|p| Box::new(Sgd::new(p).lr(0.1)), [0.9, 0.81, 0.729]),
    (|p| Box::new(Sgd::new(p).lr(0.1).momentum(0.9).weight_decay(0.5)), [0.85, 0.5875, 0.263125]),
    (|p| Box::new(Sgd::new(p).lr(0.1).momentum(0.8).dampening(0.3)), [0.9, 0.757, 0.58961]),
    (|p| Box::new(Sgd::new(p).lr(0.1).momentum(0.8).nesterov(true)), [0.82, 0.6084, 0.395208]),
    (|p| Box::new(AdamW::new(p).lr(0.1)), [0.899, 0.798519, 0.6989112]),
    (
        |p| Box::new(AdamW::new(p).lr(0.3).betas(0.5, 0.6).eps(0.1).weight_decay(0.2)),
        [0.6672727, 0.3702012, 0.1222701],
    ),
    (
        |p| Box::new(Adam::new(p).lr(0.3).betas(0.5, 0.6).weight_decay(0.2).amsgrad(true)),
        [0.7, 0.4092244, 0.1772256],
    ),
    (|p| Box::new(RmsProp::new(p).lr(0.02).weight_decay(0.3)), [0.8, 0.6746783, 0.5808665]),
    (
        |p| Box::new(RmsProp::new(p).lr(0.05).alpha(0.8).eps(0.1).momentum(0.5).centered(true)),
        [0.9, 0.7688184, 0.6321813],
    ),
    (
        |p| {
            let plain = Adagrad::new(p).lr(0.2).eps(0.1).weight_decay(0.1);
            Box::new(plain.lr_decay(0.5).initial_accumulator_value(2.0))
        },
        [0.8836992, 0.8230878, 0.7842361],
    ),
    (
        |p| Box::new(Adadelta::new(p).lr(0.7).rho(0.8).eps(0.01).weight_decay(0.1)),
        [0.8466123, 0.697972, 0.5627117],
    ),
];

/// Gives each parameter itself as its gradient.
fn descend(optimizer: &dyn Optimizer, parameters: &[&Tensor]) {
    optimizer.zero_grad();
    parameters.iter().for_each(|parameter| (parameter.square().sum(..) / 2).backward());
}

#[test]
fn optimizers_take_the_steps_that_pytorch_does() {
    on_both(|_| {
        for (new, path) in PATHS {
            let [parameter, unused] = [1.0, 5.0].map(|at| vector(&[at]).requires_grad_(true));
            let mut optimizer = new(vec![parameter.clone(), unused.clone(), parameter.clone()]);
            for expected in path {
                descend(&*optimizer, &[&parameter]);
                optimizer.step();
                assert_close(&parameter, &vector(&[expected]), 1e-6);
            }
            assert_eq!(unused.item::<f32>(), 5.0);
        }
    });
}

#[test]
fn a_skipped_step_leaves_no_trace() {
    on("cpu", |_| {
        for (new, path) in PATHS {
            let parameter = vector(&[1.0]).requires_grad_(true);
            let mut optimizer = new(vec![parameter.clone()]);
            for (step, expected) in path.into_iter().enumerate() {
                parameter.set_grad(&vector(&[f32::NAN]));
                optimizer.step_if(&Tensor::new(false));
                descend(&*optimizer, &[&parameter]);
                if step == 1 {
                    optimizer.step()
                } else {
                    optimizer.step_if(&Tensor::new([true]))
                }
                assert_close(&parameter, &vector(&[expected]), 1e-6);
            }
        }
    });
}

#[test]
fn an_update_is_one_kernel_for_each_parameter_at_any_rate() {
    on("cpu", |device| {
        for (new, _) in PATHS {
            let parameters = vec![leaf(&[30, 7], 1), leaf(&[11], 2)];
            parameters.iter().for_each(|it| it.set_grad(&noise(it.shape(), 3)));
            let mut optimizer = new(parameters);
            (0..2).for_each(|_| optimizer.step());
            let before = device.counts().compilations;
            for lr in [0.0, 1.0, 0.3] {
                optimizer.set_lr(lr);
                assert_eq!(kernels(device, || optimizer.step()), 2);
            }
            assert_eq!(device.counts().compilations, before);
        }
    });
}

#[test]
fn a_restored_optimizer_goes_on_bit_for_bit() {
    on("cpu", |_| {
        for ((new, _), conditional) in PATHS.into_iter().zip([false, true].into_iter().cycle()) {
            let run = |optimizer: &mut dyn Optimizer, parameters: &[&Tensor]| {
                for _ in 0..2 {
                    descend(optimizer, parameters);
                    if conditional {
                        optimizer.step_if(&Tensor::new(true))
                    } else {
                        optimizer.step()
                    }
                }
            };
            let (early, late) = (leaf(&[5], 1), leaf(&[2, 3], 2));
            let mut optimizer = new(vec![early.clone(), late.clone()]);
            run(&mut *optimizer, &[&early]);
            optimizer.set_lr(0.017);
            let twins = [&early, &late].map(|it| it.detach().copy().requires_grad_(true));
            let state = optimizer.state();
            run(&mut *optimizer, &[&early, &late]);

            let mut resumed = new(twins.to_vec());
            resumed.restore(&state).unwrap();
            run(&mut *resumed, &[&twins[0], &twins[1]]);
            assert_eq!(twins, [early, late]);
        }
    });
}

#[test]
fn a_state_that_does_not_fit_is_refused_whole() {
    let parameter = leaf(&[3], 1);
    let mut trained = AdamW::new([&parameter]).lr(0.5);
    descend(&trained, &[&parameter]);
    trained.step();
    let mut fresh = AdamW::new([&parameter]);
    let mut refuses = |damage: &dyn Fn(&mut State), parts: &[&str]| {
        let mut state = trained.state();
        damage(&mut state);
        assert_fails(fresh.check_state(&state), parts);
        assert_fails(fresh.restore(&state), parts);
        assert_eq!((fresh.lrs(), fresh.state().tensors.len()), (vec![1e-3], 0));
    };
    refuses(&|state| drop(state.tensors.remove("0.exp_avg")), &["`0.exp_avg` is missing"]);
    refuses(
        &|state| drop(state.tensors.insert("0.exp_avg_sq".into(), Tensor::ones(4))),
        &["`0.exp_avg_sq` is [4], but must be [3]"],
    );
    refuses(&|state| _ = state.numbers.insert("0.step".into(), 1.5), &["not a count"]);
    refuses(&|state| _ = state.numbers.insert("AdamW.0.beta2".into(), 1.0), &["`beta2` is 1"]);
    refuses(&|state| *state = Sgd::new([&parameter]).state(), &["`Sgd.0.lr` is unexpected"]);
    refuses(&|state| *state = AdamW::new([&parameter, &leaf(&[1], 2)]).state(), &["`1.step`"]);
}

#[test]
fn a_group_starts_from_the_settings_of_the_first() {
    let [a, b, c] = [(); 3].map(|()| vector(&[1.0]).requires_grad_(true));
    let mut optimizer =
        Sgd::new([&a]).lr(0.1).weight_decay(1.0).group([&b]).weight_decay(0.0).group([&c]).lr(0.2);
    descend(&optimizer, &[&a, &b, &c]);
    optimizer.step();
    assert_close(&Tensor::cat([a, b, c], 0), &vector(&[0.8, 0.9, 0.6]), 1e-6);
    optimizer.set_group_lr(1, 0.5);
    assert_eq!(optimizer.lrs(), [0.1, 0.5, 0.2]);
}

#[test]
#[should_panic(expected = "in both group 0 and group 1")]
fn a_parameter_cannot_be_in_two_groups() {
    let parameter = leaf(&[2], 1);
    let _ = Adam::new([&parameter]).group([&parameter]);
}

#[test]
fn clipping_bounds_the_gradients_and_computes_nothing_itself() {
    on_both(|device| {
        let (a, b, unused) = (leaf(&[2], 1), leaf(&[1], 2), leaf(&[1], 3));
        a.set_grad(&vector(&[3.0, -4.0]));
        b.set_grad(&vector(&[12.0]));
        let mut norms = Vec::new();
        let clip =
            || norms.extend([26.0, 6.5].map(|to| clip_grad_norm_([&a, &b, &a, &unused], to)));
        assert_eq!(kernels(device, clip), 0);
        assert_close(&Tensor::stack(norms, 0), &vector(&[13.0, 13.0]), 1e-6);
        assert_close(&a.grad().unwrap(), &vector(&[1.5, -2.0]), 1e-6);
        clip_grad_value_([&a, &b], 1.0);
        assert_eq!((grad_of(&a), grad_of(&b)), (vec![1.0, -1.0], vec![1.0]));
    });
}

#[test]
fn the_moving_average_follows_the_parameters_and_can_stand_in_for_them() {
    on_both(|_| {
        let model = vec![vector(&[9.0]).requires_grad_(true), vector(&[7.0])];
        let mut average = MovingAverage::new(&model, 0.75);
        let update = |average: &mut MovingAverage, value: f32| {
            no_grad(|| model[0].fill_(value));
            average.update();
            average.scope(|| model[0].item::<f32>())
        };
        assert_eq!([4.0, 8.0].map(|value| update(&mut average, value)), [4.0, 5.0]);
        assert_eq!(model[0].item::<f32>(), 8.0);

        let mut resumed = MovingAverage::new(&model, 0.1);
        assert_eq!(average.state().tensors.len(), 1, "a frozen tensor has no average");
        resumed.restore(&average.state()).unwrap();
        assert_eq!([update(&mut average, 1.0), update(&mut resumed, 1.0)], [4.0, 4.0]);
    });
}

//! Schedules of the learning rate.

use approx::assert_relative_eq;
use gradloom::{
    optim::{
        CosineAnnealingLr, ExponentialLr, LambdaLr, LinearLr, MovingAverage, OneCycleLr, StepLr,
        clip_grad_norm_,
    },
    prelude::*,
};

use crate::{
    support::devices::{assert_fails, leaf, noise, on_both},
    training::optimizers::records,
};

/// Checks the rates that an optimizer gets, from a base of 0.1.
#[track_caller]
fn assert_rates(schedule: impl Schedule, expected: &[f64]) {
    let mut optimizer = Sgd::new([leaf(&[1], 0)]).lr(0.1);
    let mut scheduler = Scheduler::new(&mut optimizer, schedule);
    for &expected in expected {
        assert_relative_eq!(optimizer.lrs()[0], expected, max_relative = 1e-6);
        scheduler.step(&mut optimizer);
    }
}

#[test]
fn schedules_match_the_records_of_pytorch() {
    for record in records("schedule") {
        assert_eq!(record["lr"], 0.1);
        let rates: Vec<f64> = serde_json::from_value(record["rates"].clone()).unwrap();
        let number = |name| record["options"][name].as_f64().unwrap();
        let count = |name| record["options"][name].as_u64().unwrap();
        match record["schedule"].as_str().unwrap() {
            "StepLR" => assert_rates(StepLr::new(count("step_size"), number("gamma")), &rates),
            "ExponentialLR" => assert_rates(ExponentialLr::new(number("gamma")), &rates),
            "LinearLR" => {
                assert_rates(LinearLr::new(number("start_factor"), count("total_iters")), &rates);
            }
            "CosineAnnealingLR" => {
                let schedule = CosineAnnealingLr::new(count("T_max")).eta_min(number("eta_min"));
                assert_rates(schedule, &rates);
            }
            "OneCycleLR" => {
                assert_rates(OneCycleLr::new(number("max_lr"), count("total_steps")), &rates);
            }
            other => panic!("no schedule is named {other}"),
        }
    }
}

#[test]
fn schedules_combine_as_those_of_pytorch_do() {
    assert_rates(
        LinearLr::new(0.25, 3).then(3, CosineAnnealingLr::new(4).eta_min(0.01)),
        &[0.025, 0.05, 0.075, 0.1, 0.08681981, 0.055, 0.02318019, 0.01],
    );
    let fading = LinearLr::new(1.0, 4).end_factor(0.5);
    assert_rates(
        StepLr::new(3, 0.5).times(ExponentialLr::new(0.9)).times(fading),
        &[0.1, 0.07875, 0.06075, 0.02278125, 0.0164025, 0.01476225, 0.006643013, 0.005978711],
    );
    assert_rates(LambdaLr::new(|step| 1.0 / (step + 1) as f64), &[0.1, 0.05]);
}

#[test]
fn one_cycle_drives_the_momentum_too_and_stays_at_its_end() {
    let cycle = OneCycleLr::new(0.5, 8).pct_start(0.5).div_factor(10.0).final_div_factor(100.0);
    assert_rates(cycle, &[0.05, 0.1625, 0.3875, 0.5, 0.4268499, 0.25025, 0.07365008, 5e-4, 5e-4]);
    let mut optimizer = Adam::new([leaf(&[1], 0)]);
    let mut scheduler = Scheduler::new(&mut optimizer, cycle);
    for expected in [0.95, 0.925, 0.875, 0.85, 0.8646447, 0.9, 0.9353553, 0.95] {
        assert_relative_eq!(optimizer.state().numbers["Adam.0.beta1"], expected, epsilon = 1e-7);
        scheduler.step(&mut optimizer);
    }
}

#[test]
fn a_scheduler_keeps_the_base_of_each_group_through_a_restore() {
    let new = |lr| Sgd::new([leaf(&[1], 0)]).lr(lr).group([leaf(&[1], 1)]).lr(lr * 4.0);
    let (mut optimizer, mut other) = (new(1.0), new(0.3));
    let mut scheduler = Scheduler::new(&mut optimizer, ExponentialLr::new(0.5));
    scheduler.step(&mut optimizer);
    let mut resumed = Scheduler::new(&mut other, ExponentialLr::new(0.5));
    assert_fails(resumed.restore(&optimizer.state()), &["`step` is missing"]);
    resumed.restore(&scheduler.state()).unwrap();
    resumed.step(&mut other);
    assert_eq!((resumed.steps(), other.lrs()), (2, vec![0.25, 1.0]));
}

#[test]
fn a_loop_with_a_schedule_clipping_and_an_average_compiles_nothing_new() {
    on_both(|device| {
        let (layer, x) = (nn::Linear::new(8, 4), noise(&[16, 8], 1));
        let mut optimizer = AdamW::new([&layer.weight]).group(&layer.bias).weight_decay(0.0);
        let schedule = LinearLr::new(0.0, 6).then(6, OneCycleLr::new(0.1, 10));
        let mut scheduler = Scheduler::new(&mut optimizer, schedule);
        let mut average = MovingAverage::new(&layer, 0.9);
        let counts = [(); 20].map(|()| {
            optimizer.zero_grad();
            (0..2).for_each(|_| (layer.forward(&x).square().mean(..) / 2).backward());
            clip_grad_norm_(layer.parameters(), 0.1);
            optimizer.step();
            scheduler.step(&mut optimizer);
            average.update();
            device.counts().compilations
        });
        assert_eq!(counts[2], counts[19]);
    });
}

#[test]
fn an_optimizer_and_a_schedule_can_be_chosen_at_run_time_and_printed() {
    let sgd = Sgd::new([leaf(&[1], 0)]).lr(0.1);
    let settings =
        r#""lr": 0.1, "momentum": 0.0, "dampening": 0.0, "weight_decay": 0.0, "nesterov": 0.0"#;
    assert_eq!(format!("{sgd:?}"), format!("Sgd {{ parameters: 1, groups: [{{{settings}}}] }}"));
    let mut optimizer: Box<dyn Optimizer> = Box::new(sgd);
    let schedule: Box<dyn Schedule> = Box::new(ExponentialLr::new(0.5));
    Scheduler::new(&mut optimizer, schedule).step(&mut optimizer);
    assert_eq!(optimizer.lrs(), [0.05]);
}

//! Long runs whose resident memory must stay flat, each in a process of its own.
//!
//! `GRADLOOM_TEST_STEPS=100000` makes them as long as a real job.

#![cfg(target_os = "linux")]

use std::fs;

use gradloom::prelude::*;

use crate::support::{
    child,
    devices::{amount, noise, on, on_wgpu},
};

/// Allocators settle slowly, and take memory from the system in large pieces.
const SLACK: usize = 3 << 20;

fn resident_bytes() -> usize {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<usize>().unwrap() << 10
}

struct Run {
    net: nn::Sequential,
    optimizer: AdamW,
    total: Tensor,
}

impl Run {
    fn loss(&self, rows: usize, step: u64) -> Tensor {
        let labels = Tensor::from_vec((0..rows).map(|row| row as i64 % 3).collect(), rows);
        self.net.forward(&noise(&[rows, 6], step as u32)).cross_entropy(&labels)
    }

    fn train(&mut self, rows: usize, step: u64) -> Tensor {
        let loss = self.loss(rows, step);
        self.optimizer.zero_grad();
        loss.backward();
        self.optimizer.step();
        loss
    }
}

/// The most memory in use during the last half of the steps must be what it was in the first.
fn soak(step: fn(&mut Run, u64)) {
    let Some(device) = child::errand() else {
        child::assert_passes(child::again("cpu", ""));
        return on_wgpu(|_| child::assert_passes(child::again("wgpu", "")));
    };
    on(&device, |device| {
        let net = nn::Sequential::new()
            .push(nn::Linear::new(6, 16))
            .push_fn(|x| x.gelu().dropout(0.1))
            .push(nn::Linear::new(16, 3));
        let mut run =
            Run { optimizer: AdamW::new(net.parameters()), net, total: Tensor::zeros(()) };
        let half = amount("GRADLOOM_TEST_STEPS", 2000) / 2;
        let [early, late] = [0..half, half..2 * half].map(|steps| {
            let sampled = steps.filter_map(|number| {
                step(&mut run, number);
                (number % 50 == 49).then(resident_bytes)
            });
            sampled.max().unwrap()
        });
        println!("on {device}: {} KiB, then {} KiB", early >> 10, late >> 10);
        assert!(late <= early + SLACK && run.total.item::<f32>().is_finite());
    });
}

#[test]
fn training() {
    soak(|run, step| assert!(run.train(8, step).item::<f32>().is_finite()));
}

#[test]
fn forward_passes_that_never_reach_backward() {
    soak(|run, step| assert!(run.loss(8, step).item::<f32>().is_finite()));
}

#[test]
fn a_running_total_that_is_never_read() {
    soak(|run, step| run.total = run.train(8, step).detach() + &run.total);
}

#[test]
fn a_new_shape_at_every_step() {
    // No shape comes again before every cache has forgotten it.
    soak(|run, step| assert!(run.train(600 - step as usize * 7 % 499, step).item::<f32>() > 0.0));
}

#[test]
fn memory_and_caches_stay_flat_over_sizes_that_never_repeat() {
    let half = amount("GRADLOOM_TEST_STEPS", 2000) as usize / 2;
    let run = |device: &Device| {
        let net = (nn::Linear::new(6, 16), nn::Linear::new(16, 3));
        let mut optimizer = AdamW::new(net.parameters());
        let [early, late] = [0..half, half..2 * half].map(|steps| {
            let counts = steps.map(|step| {
                // Each half has the whole range of sizes, and 10,000 steps have no pair twice.
                let shape = [2 + step % 97, 2 + step * 5 % 107, 6];
                let hidden = net.0.forward(&noise(&shape, step as u32)).gelu();
                optimizer.zero_grad();
                net.1.forward(&hidden.mean(1)).square().mean(..).backward();
                optimizer.step();
                device.sync();
                device.counts()
            });
            let bytes = counts.map(|it| [it.live_bytes, it.reserved_bytes, it.cache_bytes]);
            bytes.reduce(|most, it| [0, 1, 2].map(|at| most[at].max(it[at]))).unwrap()
        });
        println!("on {device}, live, reserved and cached: {early:?}, then {late:?}");
        assert!(early[2] > 0 && late[0] == early[0]);
        assert!(late[1] <= early[1] + SLACK && late[2] <= early[2] + SLACK);
    };
    on("cpu", run);
    // Filling the caches on a software adapter is too slow for a short run.
    if half > 1000 {
        on_wgpu(run);
    }
}

#[test]
fn results_that_are_never_read() {
    soak(|run, step| drop(run.loss(8, step)));
}

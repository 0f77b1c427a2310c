//! Seeing a run: the progress bar, metrics, plots and the profiler.

use std::{
    fs,
    path::{Path, PathBuf},
};

use gradloom::{
    extend::CustomKernel,
    monitor::{Metrics, Plot, Progress, read_metrics},
    prelude::*,
};
use serde_json::Value;

#[cfg(unix)]
use crate::support::child::{again, assert_passes, errand};
use crate::support::devices::{assert_fails, kernels, leaf, noise, on, on_both, vector};

#[test]
fn a_progress_bar_shows_the_latest_values_and_hidden_reads_none() {
    on("cpu", |device| {
        let mut progress = Progress::new(10).label("epoch\x1b").start_at(4).hidden(true);
        let launched = kernels(device, || {
            for step in 1..=3 {
                progress.set("loss", vector(&[0.5, 0.25]).sum(..) / step);
                progress.set("lr", 3e-4);
                progress.advance();
            }
        });
        assert_eq!((launched, progress.position()), (0, 7));
        assert_eq!(progress.to_string(), "epoch\\u{1b} 7/10, loss 0.2500, lr 3.000e-4");
    });
}

#[test]
fn metrics_come_back_in_order_and_a_resumed_run_replaces_what_it_repeats() {
    on_both(|device| {
        let folder = tempfile::tempdir().unwrap();
        let (mut metrics, total) = (Metrics::create(folder.path()).unwrap(), vector(&[0.0]));
        assert_eq!(kernels(device, || metrics.scalar("total", 0, &total * 2.0).unwrap()), 0);
        for step in 1..300 {
            metrics.scalar("total", step, total.add_(1.0)).unwrap();
        }
        metrics.scalar("total", 300, 300).unwrap();
        metrics.scalar("größe", usize::MAX >> 1, f64::INFINITY).unwrap();
        drop(metrics);
        let curve = |last| Vec::from_iter((0..=last).map(|step: usize| (step, step as f64)));
        let held = read_metrics(folder.path()).unwrap();
        assert_eq!(held["total"], curve(300));
        assert_eq!(held["größe"], [(usize::MAX >> 1, f64::INFINITY)]);

        Metrics::create(folder.path()).unwrap().scalar("total", 200, 200).unwrap();
        assert_eq!(read_metrics(folder.path()).unwrap()["total"], curve(200));
    });
}

#[test]
fn a_bad_metric_or_a_cut_record_costs_no_other() {
    on("cpu", |_| {
        let folder = tempfile::tempdir().unwrap();
        let mut metrics = Metrics::create(folder.path()).unwrap();
        assert_fails(metrics.scalar("loss", 0, vector(&[1.0, 2.0])), &["`loss` is [2]"]);
        let poisoned = vector(&[1.0]).index_select(0, &(Tensor::new([0i64]) + 5));
        metrics.scalar("loss", 0, poisoned).unwrap();
        metrics.scalar("other", 0, vector(&[1.0])).unwrap();
        assert_fails(metrics.flush(), &["out of range"]);
        metrics.scalar("other", 1, 2.0).unwrap();

        let path = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
        let mut bytes = fs::read(&path).unwrap();
        bytes.pop();
        fs::write(&path, &bytes).unwrap();
        assert_eq!(read_metrics(folder.path()).unwrap()["other"], [(0, 1.0)]);
        assert_fails(Plot::of_metrics(folder.path(), &["loss"]), &["no `loss`", "\"other\""]);
        fs::write(&path, "version https://git-lfs.github.com/spec/v1").unwrap();
        assert_fails(read_metrics(folder.path()), &["tfevents", "Git LFS pointer"]);
    });
}

fn only_file(folder: &Path) -> PathBuf {
    fs::read_dir(folder).unwrap().next().unwrap().unwrap().path()
}

fn steps(folder: &Path, name: &str) -> Vec<usize> {
    read_metrics(folder).unwrap()[name].iter().map(|&(step, _)| step).collect()
}

#[test]
fn a_torn_zeroed_or_flipped_record_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let (mut metrics, path) = (Metrics::create(&folder).unwrap(), only_file(folder.path()));
    let [start, end, _] = [0, 1, 2].map(|step| {
        metrics.scalar("loss", step, 1.0).unwrap();
        fs::metadata(&path).unwrap().len() as usize
    });
    let whole = fs::read(&path).unwrap();
    // The last bytes are a checksum, of which a part may happen to be 0.
    for at in start..end - 4 {
        let (mut zeroed, mut flipped) = (whole.clone(), whole.clone());
        zeroed[at..end].fill(0);
        flipped[at] ^= 1;
        let torn = [&whole[..at], &whole[end..]].concat();
        let padded = [&whole[..at], &[0; 4096], &whole[end..], &[0; 4096]].concat();
        for damaged in [zeroed, flipped, torn, padded] {
            fs::write(&path, damaged).unwrap();
            assert_eq!(steps(folder.path(), "loss"), [0, 2], "at {at}");
        }
    }
}

/// TensorBoard stops at a torn record, so the file must be as if the disk had never been full.
#[cfg(unix)]
#[test]
fn a_record_that_a_full_disk_tears_is_finished_later() {
    if errand().is_none() {
        return assert_passes(again("write", "trap '' XFSZ"));
    }
    let limit_files = |bytes: Option<u64>| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: `limit` is valid for a write.
        unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit) };
        limit.rlim_cur = bytes.unwrap_or(limit.rlim_max);
        // SAFETY: `limit` is valid for a read.
        assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_FSIZE, &limit) }, 0);
    };
    for room in [0, 5, 20] {
        let folder = tempfile::tempdir().unwrap();
        let (mut metrics, path) = (Metrics::create(&folder).unwrap(), only_file(folder.path()));
        let length = || fs::metadata(&path).unwrap().len();
        let [first, second] = [0, 1].map(|step| {
            metrics.scalar("loss", step, 1.0).unwrap();
            length()
        });
        limit_files(Some(second + room));
        let refused = [2, 3].map(|step| metrics.scalar("loss", step, 1.0));
        limit_files(None);
        refused.into_iter().for_each(|outcome| assert_fails(outcome, &["cannot be written"]));
        metrics.scalar("loss", 4, 1.0).unwrap();
        assert_eq!(steps(folder.path(), "loss"), [0, 1, 2, 4]);
        assert_eq!(length(), second + 2 * (second - first));
    }
}

#[test]
fn a_save_writes_the_metrics_before_it_and_leaves_them_their_errors() {
    on("cpu", |_| {
        let folder = tempfile::tempdir().unwrap();
        let mut metrics = Metrics::create(&folder).unwrap();
        for step in 0..2 {
            metrics.scalar("loss", step, vector(&[1.0])).unwrap();
            Checkpoint::new().save(folder.path().join("run")).unwrap();
            assert_eq!(steps(folder.path(), "loss").len(), step + 1);
        }
        let poisoned = vector(&[1.0]).index_select(0, &(Tensor::new([0i64]) + 5));
        metrics.scalar("loss", 2, poisoned).unwrap();
        Checkpoint::new().save(folder.path().join("run")).unwrap();
        assert_fails(metrics.scalar("loss", 3, 1.0), &["out of range"]);
        assert_eq!((metrics.flush(), steps(folder.path(), "loss")), (Ok(()), vec![0, 1, 3]));
    });
}

#[test]
fn a_resumed_run_comes_last_though_its_clock_is_behind() {
    let folder = tempfile::tempdir().unwrap();
    Metrics::create(&folder).unwrap().scalar("loss", 0, 1.0).unwrap();
    let ahead = folder.path().join("events.out.tfevents.9999999999.host");
    fs::rename(only_file(folder.path()), ahead).unwrap();
    Metrics::create(&folder).unwrap().scalar("loss", 0, 2.0).unwrap();
    assert_eq!(read_metrics(&folder).unwrap()["loss"], [(0, 2.0)]);
}

#[test]
fn a_plot_keeps_names_as_text_and_takes_any_numbers() {
    let long = (0..100_000).map(|step| (step, 1.0 / (step + 1) as f64));
    let svg = Plot::new().title("<script>&\0").curve("a</text>", long).log_scale().svg();
    assert!(svg.contains("&lt;script&gt;&amp;\\u{0}") && svg.contains("a&lt;/text&gt;"));
    assert!(svg.len() < 50_000, "{}", svg.len());

    let (tiny, huge) = (f64::MIN_POSITIVE, f64::from(f32::MAX));
    for (numbers, hidden) in [
        (&[][..], [0, 0]),
        (&[2.5], [0, 0]),
        (&[0.0, 0.0], [0, 2]),
        (&[1.0, 1.0 + f64::EPSILON], [0, 0]),
        (&[tiny, 2.0 * tiny], [0, 0]),
        (&[huge, -huge], [0, 1]),
        (&[1.0, f64::NAN, f64::INFINITY, f64::MAX], [3, 2]),
    ] {
        for first in [0, usize::MAX - 8] {
            let plot = Plot::new().curve("loss", (first..).zip(numbers.iter().copied()));
            for (svg, hidden) in [plot.svg(), plot.log_scale().svg()].into_iter().zip(hidden) {
                assert!(svg.trim_end().ends_with("</svg>") && !svg.contains("NaN"), "{numbers:?}");
                assert_eq!(svg.contains(&format!("({hidden} not shown)")), hidden > 0);
            }
        }
    }
}

fn slices(profile: &gradloom::Profile) -> Vec<Value> {
    let trace: Value = serde_json::from_str(&profile.trace()).unwrap();
    let events = trace["traceEvents"].as_array().unwrap().iter();
    events.filter(|event| event["ph"] == "X").cloned().collect()
}

#[test]
fn a_profile_names_the_ops_and_the_lines_in_each_kernel() {
    on_both(|device| {
        let (x, w) = (noise(&[64, 64], 1), leaf(&[64, 64], 2));
        let line = line!();
        let first = || (&x * 2.0).sin().matmul(&w).sum(..).backward();
        let second = || (&x * 2.0).sin().matmul(&w).sum(..).backward();
        // The second finds the first one's plan in the cache.
        for (work, line) in [(&first as &dyn Fn(), line + 1), (&second, line + 2)] {
            w.set_grad(None);
            let profile = device.profile(|| {
                work();
                device.sync();
            });
            let (table, slices) = (profile.to_string(), slices(&profile));
            let place = format!("{}:{line}: ", file!());
            let sources = Vec::from_iter(table.lines().filter(|row| row.contains(file!())));
            assert!(sources.iter().all(|source| source.contains(&place)), "{table}");
            assert!(table.contains("mul, sin") && table.contains("MatmulBackward"), "{table}");

            assert_eq!(slices.len(), profile.kernels());
            assert!(slices[0]["args"]["source"][0].as_str().unwrap().starts_with(&place));
            let micros = |slice: &Value, field: &str| slice[field].as_f64().unwrap();
            let total: f64 = slices.iter().map(|slice| micros(slice, "dur")).sum();
            assert!((total - profile.total().as_secs_f64() * 1e6).abs() < 1e-3);
            let end = |slice: &Value| micros(slice, "ts") + micros(slice, "dur");
            assert!(slices.windows(2).all(|pair| end(&pair[0]) <= micros(&pair[1], "ts") + 1e-6));
        }
    });
}

#[test]
fn a_trace_keeps_a_kernels_name_as_text() {
    on("cpu", |device| {
        let name = "a\"b\\c\n";
        let kernel = CustomKernel::new(name).input("x", &vector(&[1.0]).array());
        let kernel = kernel.output("y", DType::F32, &[1]).cpu(|_| Ok(()));
        let [y] = kernel.record().unwrap().map(Tensor::from_array);
        let profile = device.profile(|| drop(y.to_bytes()));
        assert!(slices(&profile)[0]["args"]["kernel"].as_str().unwrap().contains(name));
    });
}

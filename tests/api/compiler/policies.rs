//! Policies and their files, and the passes that no policy steers.

use std::fs;

use gradloom::{policy, prelude::*};
use gradloom_models::Family;

use crate::support::devices::{assert_close, assert_fails, kernels, leaf, noise, on};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/api/files/samples/policy-1.json");

/// The kernels of a steady step of a small transformer under a policy, and the loss.
fn step_under(policy: &str) -> gradloom::Result<(u64, f32)> {
    let family = Family::ALL.iter().find(|family| family.name == "bert").unwrap();
    on("cpu", |device| {
        device.set_policy(policy)?;
        let (mut workload, mut loss) = (family.workload(0), 0.0);
        workload.step()?;
        Ok((kernels(device, || loss = workload.step().unwrap()), loss))
    })
}

#[test]
fn every_policy_gives_the_same_loss() {
    let (unfused, expected) = step_under("never").unwrap();
    for name in &policy::NAMES[1..] {
        let (kernels, loss) = step_under(name).unwrap();
        approx::assert_relative_eq!(loss, expected, max_relative = 1e-5);
        assert!(kernels < unfused, "{name}");
    }
}

/// The sample is kept as it was written. One of its networks is biased against merging, which
/// shows in the count of kernels.
#[test]
fn a_policy_file_of_format_1_still_steers_the_compiler_however_it_was_saved() {
    let (sampled, by_rule) = (step_under(SAMPLE).unwrap(), step_under("heuristic").unwrap());
    approx::assert_relative_eq!(sampled.1, by_rule.1, max_relative = 1e-5);
    assert!(sampled.0 > by_rule.0);

    let parsed: serde_json::Value = serde_json::from_slice(&fs::read(SAMPLE).unwrap()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("EDITED.JSON");
    fs::write(&path, format!("\u{feff}{parsed:#}").replace('\n', "\r\n")).unwrap();
    assert_eq!(step_under(path.to_str().unwrap()).unwrap(), sampled);
}

#[test]
fn a_damaged_or_mismatched_policy_file_is_refused_with_the_cause() {
    let (text, folder) = (fs::read_to_string(SAMPLE).unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("bad.json");
    let files = [
        (text[..text.len() / 2].into(), "it is damaged"),
        ("{}".into(), "not a policy file"),
        (text.replacen("[0.", "[1.", 1), "checksum"),
        (text.replace("\"gradloom_policy\":1", "\"gradloom_policy\":3"), "it has format 3"),
        (text.replace("\"height\"", "\"colour\""), "the feature \"colour\""),
        (text.replace(",\"height\"", ""), "not finite numbers for"),
        (text.replace("\"merge\"", "\"unroll\""), "no decision"),
        (" ".repeat(2 << 20), "at most a mebibyte"),
    ];
    on("cpu", |device| {
        for (contents, cause) in files {
            fs::write(&path, contents).unwrap();
            assert_fails(device.set_policy(path.to_str().unwrap()), &["bad.json", cause]);
        }
        assert_fails(device.set_policy("nowhere.json"), &["nowhere.json", "cannot be read"]);
        assert_fails(device.set_policy("clever"), &["`clever`", "learned"]);
    });
}

#[test]
fn a_weight_that_many_thin_products_read_is_turned_once() {
    let run = || {
        let weight = leaf(&[48, 48], 1);
        let last = (0..6).fold(noise(&[3, 48], 2), |h, _| (h.matmul(&weight.t()) * 0.2).tanh());
        let grad = autograd::grad([last.sum(..)], [&weight]).unwrap().remove(0);
        (last, grad)
    };
    let expected = on("reference", |_| run());
    on("cpu", |device| {
        let (last, grad) = run();
        drop(grad);
        assert_eq!(kernels(device, || _ = last.to_vec::<f32>()), 6 + 1);
        let (last, grad) = run();
        assert_close(&last, &expected.0, 1e-5);
        assert_close(&grad, &expected.1, 1e-4);
    });
}

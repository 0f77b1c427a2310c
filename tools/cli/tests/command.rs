//! The forms of the command that scripts rely on.

use std::{fs, process::Command};

/// Whether it succeeded, and all that it printed.
fn gradloom(arguments: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_gradloom"))
        .args(arguments)
        .env_remove("GRADLOOM_DEVICE")
        .output()
        .unwrap();
    (output.status.success(), String::from_utf8([output.stderr, output.stdout].concat()).unwrap())
}

fn check(cases: &str) -> (bool, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, cases).unwrap();
    gradloom(&[
        "check",
        file.path().to_str().unwrap(),
        "--device",
        "reference",
        "--policy",
        "never",
    ])
}

/// A case that applies `op` to `[2, inf]`.
fn case(id: &str, op: &str, ending: &str) -> String {
    let input = r#""inputs":{"x":{"dtype":"f32","shape":[2],"data":[2,"inf"],"grad":true}}"#;
    let backward = r#"{"op":"backward","args":{"outputs":["$y"],"grads":["$y"]},"out":[]}"#;
    format!(
        r#"{{"id":"{id}",{input},"steps":[{{"op":"{op}","args":{{"input":"$x"}},"out":["y"]}},{backward}],{ending}}}"#
    )
}

fn expecting(gradient: f32) -> String {
    format!(
        r#""expect":{{"x.grad":{{"dtype":"f32","shape":[2],"data":[{gradient},"inf"],"rtol":0.01,"atol":0}}}}"#
    )
}

#[test]
fn check_passes_right_cases_however_the_file_was_saved() {
    let cases =
        [case("right", "square", &expecting(16.1)), case("refused", "sin_", r#""error":true"#)];
    assert_eq!(
        check(&format!("\u{feff}{}\r\n\r\n", cases.join("\r\n"))),
        (true, "2 passed, 0 failed\n".into())
    );
}

#[test]
fn check_lists_each_failure() {
    let cases = [
        case("wrong", "square", &expecting(17.0)),
        case("missing", "nope", r#""error":true"#),
        case("lenient", "sin", r#""error":true"#),
        "{".into(),
    ];
    let (succeeded, output) = check(&cases.join("\n"));
    assert!(!succeeded && output.ends_with("\n0 passed, 4 failed\n"), "{output}");
    for cause in [
        ":1: wrong: `x.grad` has 16.0 at 0, not 17",
        ":2: missing: unknown op",
        ":3: lenient: it should have been refused",
        ":4: not a case",
    ] {
        assert!(output.contains(cause), "{output}");
    }
    let (succeeded, output) = gradloom(&["check", "nowhere.jsonl"]);
    assert!(!succeeded && output.contains("nowhere.jsonl: cannot be read"), "{output}");
}

#[test]
fn bench_ends_with_one_line_of_json() {
    let (succeeded, output) = gradloom(&["bench", "--device", "cpu", "mlp"]);
    let report: serde_json::Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
    assert!(succeeded && (report["loss"].as_f64().unwrap() - 2.040737).abs() < 1e-4);
    assert!(
        ["ms", "first_ms", "kernels", "peak_bytes"]
            .iter()
            .all(|field| report[field].as_f64().unwrap() > 0.0)
    );
}

#[test]
fn explain_and_devices_describe_what_there_is() {
    let (text, picture) =
        (gradloom(&["explain", "mlp"]).1, gradloom(&["explain", "mlp", "--dot"]).1);
    assert!(
        text.contains("contraction batch [] m [128] n [512] k [784]") && text.contains("inlines"),
        "{text}"
    );
    assert!(picture.starts_with("digraph") && picture.contains("k0 -> k1"), "{picture}");
    assert!(gradloom(&["devices"]).1.lines().any(|line| line.starts_with("cpu: ")));
}

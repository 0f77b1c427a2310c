//! The forms of the command that scripts rely on.

use std::{fs, path::Path, process::Command};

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
fn selftest_describes_the_device_and_counts_its_checks() {
    let (succeeded, output) = gradloom(&["selftest", "--only", "training", "--only", "attention"]);
    assert!(succeeded && output.contains("\ncpu: "), "{output}");
    assert!(output.ends_with("\n29 passed, 0 failed\n"), "{output}");
    let (succeeded, output) = gradloom(&["selftest", "--only", "nothing"]);
    assert!(!succeeded && output.contains("large-products"), "{output}");
}

#[test]
fn bench_ends_with_one_line_of_json() {
    let (succeeded, output) = gradloom(&["bench", "--device", "cpu", "mlp"]);
    let report: serde_json::Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
    assert!(succeeded && (report["loss"].as_f64().unwrap() - 2.040737).abs() < 1e-4);
    assert!(output.starts_with("a step reaches ") && output.contains(" GFLOP/s ("), "{output}");
    assert!(
        ["ms", "first_ms", "kernels", "peak_bytes"]
            .iter()
            .all(|field| report[field].as_f64().unwrap() > 0.0)
    );
}

#[test]
fn bench_times_a_new_step_and_the_same_step_again() {
    let (succeeded, output) = gradloom(&["bench", "sampled", "--steps", "2", "--twice"]);
    let report: serde_json::Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
    assert!(succeeded && (report["loss"].as_f64().unwrap() - 2.303545).abs() < 1e-4);
    assert!(["ms", "known_ms"].iter().all(|field| report[field].as_f64().unwrap() > 0.0));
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

const SPEC: &str = "format = 1\nnamespace = 'audio'\n[op.twice]\ndoc = 'Twice.'\n\
    signature = '(input: Tensor) -> Tensor'\npointwise = 'input * 2'\n\
    samples = [{ input = 'real[2]' }]\n";

/// Runs `codegen` on a spec in `folder`, into its subfolder `out`. `scripts/test-bindings` builds such projects.
fn codegen(folder: &Path, spec: &str, options: &[&str]) -> (bool, String) {
    let (file, out) = (folder.join("ops.toml"), folder.join("out"));
    fs::write(&file, spec).unwrap();
    let paths = ["codegen", file.to_str().unwrap(), "--out", out.to_str().unwrap()];
    gradloom(&[&paths, options].concat())
}

#[test]
fn codegen_writes_nothing_for_a_faulty_spec() {
    let folder = tempfile::tempdir().unwrap();
    let (succeeded, output) =
        codegen(folder.path(), &SPEC.replace("* 2", "* tow"), &["--lang", "c"]);
    assert!(!succeeded && output.contains("ops.toml:6: twice: unknown name `tow`"), "{output}");
    assert!(!folder.path().join("out").exists());
}

#[test]
fn codegen_never_overwrites_what_a_user_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join("out").join(name);
    let read = |name: &str| fs::read_to_string(path(name)).unwrap();
    let generate = |spec: &str, language| codegen(folder.path(), spec, &["--lang", language]);

    fs::create_dir_all(path("src")).unwrap();
    fs::write(path("src/lib.rs"), "// mine").unwrap();
    let (succeeded, output) = generate(SPEC, "c");
    assert!(!succeeded && output.contains("lib.rs: it is not from"), "{output}");
    assert!(read("src/lib.rs") == "// mine" && !path("Cargo.toml").exists());

    fs::rename(path("src/lib.rs"), path("src/mine.rs")).unwrap();
    assert!(generate(SPEC, "c").0 && !generate(SPEC, "python").0);
    let manifest = read("Cargo.toml") + "# mine\n";
    fs::write(path("Cargo.toml"), &manifest).unwrap();
    fs::write(path("src/exports.rs"), read("src/exports.rs").replace('\n', "\r\n")).unwrap();
    let (succeeded, output) = generate(&SPEC.replace("twice", "doubled"), "c");
    assert!(succeeded && output.contains("Cargo.toml has your edits"), "{output}");
    assert!(read("Cargo.toml") == manifest && read("src/mine.rs") == "// mine");
    assert!(read("include/gradloom_audio.h").contains("audio_doubled("));
    assert!(read("reference.md").contains("| `doubled` | `(input: Operand)` | Twice."));

    fs::write(path("include/gradloom.h"), read("include/gradloom.h") + "// mine\n").unwrap();
    let (succeeded, output) = generate(SPEC, "c");
    assert!(!succeeded && output.contains("has been edited"), "{output}");
    assert!(read("src/exports.rs").contains("audio_doubled("));
}

#[test]
fn codegen_depends_on_the_gradloom_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = |options: &[&str]| {
        let (succeeded, output) =
            codegen(folder.path(), SPEC, &[&["--lang", "rust"], options].concat());
        if succeeded {
            fs::read_to_string(folder.path().join("out/Cargo.toml")).unwrap()
        } else {
            output
        }
    };
    assert!(manifest(&[]).contains("gradloom = { path = "));
    assert!(manifest(&["--gradloom-version", "0.1"]).contains("gradloom = { version = \"0.1\""));
    assert!(manifest(&["--gradloom-path", "src"]).contains("src: it is not a checkout"));
}

#[test]
fn profile_lists_source_lines_and_writes_a_trace() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (succeeded, table) =
        gradloom(&["profile", "mlp", "--trace", file.path().to_str().unwrap()]);
    assert!(succeeded && table.contains("networks.rs:") && table.contains("relu"), "{table}");
    let trace: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    let slices = trace["traceEvents"].as_array().unwrap().iter().filter(|event| event["ph"] == "X");
    assert!(table.contains(&format!("\n{} kernels", slices.count())), "{table}");
}

#[test]
fn bench_keeps_to_a_memory_budget_or_says_what_it_needs() {
    let (succeeded, output) = gradloom(&["bench", "cnn", "--memory-budget", "19000000"]);
    let report: serde_json::Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
    assert!(succeeded && report["peak_bytes"].as_u64().unwrap() <= 19_000_000, "{output}");
    let (succeeded, output) = gradloom(&["bench", "cnn", "--memory-budget", "1000"]);
    assert!(!succeeded && output.contains("the least that would do is"), "{output}");
}

#[test]
fn a_policy_is_trained_resumed_and_judged() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let policy = |words: &str, paths: &[(&str, &str)]| {
        let paths =
            Vec::from_iter(paths.iter().map(|(flag, name)| format!("{flag}={}", path(name))));
        let words = ["policy"].into_iter().chain(words.split(' '));
        gradloom(&Vec::from_iter(words.chain(paths.iter().map(String::as_str))))
    };
    let (succeeded, output) = policy("collect --families gpt", &[("--out", "corpus")]);
    assert!(!succeeded && output.contains("`gpt` is held out"), "{output}");
    assert!(policy("collect --families mlp,stencil --sizes small", &[("--out", "corpus")]).0);

    let train = |words: &str, out| {
        let paths = [("--corpus", "corpus"), ("--out", out), ("--log", "log.jsonl")];
        let (succeeded, output) = policy(&format!("train --rounds 6 {words}"), &paths);
        assert!(succeeded && output.contains("after imitation"), "{output}");
        fs::read_to_string(path(out)).unwrap()
    };
    for method in ["es", "ppo"] {
        // The first run times the kernels, and the later ones get the same rewards from that.
        let unbroken = train(&format!("--method {method}"), "unbroken.json");
        train(&format!("--method {method} --until 5"), "resumed.json");
        assert_eq!(train(&format!("--method {method} --resume"), "resumed.json"), unbroken);
    }
    assert!(fs::read_to_string(path("resumed.svg")).unwrap().contains("</svg>"));
    let log = fs::read_to_string(path("log.jsonl")).unwrap();
    let line: serde_json::Value = serde_json::from_str(log.lines().next().unwrap()).unwrap();
    assert!(line["state"]["cost"].is_f64() && line["action"].is_f64() && line["reward"].is_f64());

    let words = "eval --families flow --sizes small --rounds 1 --search-time 1 --skip eviction";
    let (succeeded, output) = policy(words, &[("--policy", "resumed.json")]);
    let means: serde_json::Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
    assert!(succeeded && means["heuristic"] == 1.0, "{output}");
    assert!(["never", "always", "learned", "search"].iter().all(|name| means[name].is_f64()));

    let (succeeded, output) = policy("rank", &[("--corpus", "corpus"), ("--out", "ranked.json")]);
    assert!(!succeeded && output.contains("policy time"), "{output}");
    let words = "time --families mlp --sizes medium --medleys 0 --time 1";
    assert!(policy(words, &[("--out", "corpus")]).0);
    let paths = [("--corpus", "corpus"), ("--base", "resumed.json"), ("--out", "ranked.json")];
    let (succeeded, output) = policy("rank --steps 20", &paths);
    assert!(succeeded && output.contains("tile_product, trained on"), "{output}");
    assert!(gradloom(&["explain", "mlp", "--policy", &path("ranked.json")]).0);

    fs::write(path("corpus/mine.graphs"), "not graphs").unwrap();
    let (succeeded, output) = policy("train", &[("--corpus", "corpus"), ("--out", "other.json")]);
    assert!(!succeeded && output.contains("mine.graphs: "), "{output}");
}

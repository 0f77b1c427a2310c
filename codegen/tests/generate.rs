//! The committed code is what the specs give, and a faulty spec is refused with its line.

use std::{fs, path::Path};

use gradloom_codegen::{Catalog, Source, builtin_sources};

#[test]
fn the_generated_code_is_not_stale() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ops/src/generated");
    let files = Catalog::new(&builtin_sources()).unwrap().to_rust();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    for file in files {
        let committed = fs::read_to_string(folder.join(&file.name)).unwrap();
        assert!(
            committed.lines().eq(file.text.lines()),
            "{} is stale: run `cargo run -p gradloom-codegen`",
            file.name
        );
    }
}

/// The code of one more op, whose entry starts on line 2.
fn generate(entry: &str) -> Result<String, String> {
    let text = format!("format = 1\n{entry}");
    let sources = [builtin_sources(), vec![Source { name: "own.toml", text: &text }]].concat();
    let files = Catalog::new(&sources).map_err(|error| error.to_string())?.to_rust();
    Ok(files.into_iter().find(|file| file.name == "own.rs").unwrap().text)
}

const HEAD: &str = "[op.own]\ndoc = 'Ends a \"comment\": */'\nsignature = '(input: Tensor, gain: Tensor) -> Tensor'\n";

#[test]
fn a_grad_node_holds_only_what_its_formulas_name() {
    let code = generate(&format!("{HEAD}pointwise = 'sin(input) + gain'")).unwrap();
    assert!(code.contains("struct OwnBackward {\n    input: Saved,\n}"), "{code}");
    assert!(code.contains("mul(grad, cos(input)?)") && code.contains("pub fn own_("), "{code}");
    let from_windows =
        generate(&format!("{HEAD}pointwise = 'sin(input) + gain'").replace('\n', "\r\n"));
    assert_eq!(from_windows, Ok(code));
}

#[test]
fn a_faulty_spec_is_refused_with_its_line_and_cause() {
    for (rest, message) in [
        ("lower = 'a::b'", "own.toml:2: own: `input` has no derivative"),
        ("lower = 'a::b'\ngrad.input = 'grad'", "own.toml:2: own: `gain` has no derivative"),
        ("pointwise = 'input * gian'", "own.toml:5: own: unknown name `gian`"),
        ("pointwise = 'sine(input)'", "own.toml:5: own: unknown op `sine`"),
        (
            "pointwise = 'softmax(input, 0)'",
            "own.toml:5: own: a pointwise formula can only call pointwise ops",
        ),
        (
            "composite = 'softmax(input, gain)'",
            "own.toml:5: own: `dim` of `softmax` is of type int, but is given Tensor",
        ),
        (
            "composite = 'matmul(input)'",
            "own.toml:5: own: `matmul` takes 2 arguments, but is given 1",
        ),
        ("pointwise = 'input +'", "own.toml:5: own: cannot parse"),
        (
            "pointwise = 'input * gain'\ngrad.bias = 'grad'",
            "own.toml:6: own: `bias` is no tensor parameter",
        ),
        ("poinwise = 'input'", "own.toml:5: unknown field `poinwise`"),
        ("", "own.toml:2: own: give exactly one of"),
    ] {
        let error = generate(&format!("{HEAD}{rest}")).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
    assert!(generate(&format!("{HEAD}lower = 'a::b'\ndifferentiable = false")).is_ok());
    assert!(generate(&HEAD.replace("own", "sin")).unwrap_err().contains("defined twice"));
    assert!(generate(&HEAD.replace("own", "match")).unwrap_err().contains("rust_name"));
}

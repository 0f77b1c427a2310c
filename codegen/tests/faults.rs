//! A user's spec gives the same code however it is saved, and a faulty one is refused with its line.

use std::fs;

use gradloom_codegen::{Catalog, Source};

/// The first five lines of a spec, which leave its one op without a body.
const HEAD: &str = "format = 1\nnamespace = 'own'\n[op.f]\ndoc = '''One\ttwo'''\nsignature = '(input: Tensor, gain: Tensor) -> Tensor'\n";

fn generate(text: &str) -> Result<String, String> {
    let catalog = Catalog::new(&[Source { name: "own.toml", text }]);
    catalog.map(|catalog| catalog.to_rust_module()).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let error = generate(text).expect_err(text);
    assert!(error.starts_with(&format!("own.toml:{message}")), "{error}");
}

#[test]
fn a_grad_node_holds_only_what_its_formulas_name() {
    let code = generate(&format!("{HEAD}pointwise = 'sin(input) + gain'")).unwrap();
    let code = code.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(code.contains("struct FBackward { input: Saved, }"), "{code}");
    assert!(
        code.contains("mul(grad, builtin::cos(input)?)") && code.contains("pub fn f_("),
        "{code}"
    );
}

#[test]
fn a_spec_saved_on_windows_gives_the_same_code() {
    let text =
        format!("{HEAD}pointwise = '''\nlet s = sin(input);\ns + gain\n'''\n").replace('\t', "\n");
    let from_windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    assert_eq!(generate(&from_windows).unwrap(), generate(&text).unwrap());
}

#[test]
fn comments_and_text_may_hold_slashes() {
    let body = |formula| generate(&format!("{HEAD}composite = '''\n{formula}'''"));
    let commented = body("// a // b\nlet s = sin(input); // c\ns + gain");
    assert_eq!(commented.unwrap(), body("sin(input) + gain").unwrap());
    assert!(body(r#"einsum([input, gain], "a\"b//c")"#).is_ok());
}

#[test]
fn where_takes_its_condition_second() {
    let body = |formula| generate(&format!("{HEAD}pointwise = '{formula}'")).unwrap();
    assert_eq!(body("where(input, gain > 0, 0)"), body("if gain > 0 { input } else { 0 }"));
    assert_eq!(
        body("where(input > 0, condition = gain, other = 0)"),
        body("if gain { input > 0 } else { 0 }")
    );
}

#[test]
fn format_2_takes_pytorchs_order_and_format_1_keeps_its_own() {
    let body = |format, formula| {
        generate(&format!("{HEAD}composite = '{formula}'").replace("format = 1", format))
    };
    for (new, old) in [
        ("where(gain > 0, input, 0)", "where(input, gain > 0, 0)"),
        ("arange(2, 5) + input", "arange(5, 2) + input"),
        (r#"einsum("i,i", input, gain)"#, r#"einsum([input, gain], "i,i")"#),
    ] {
        assert_eq!(body("format = 2", new).unwrap(), body("format = 1", old).unwrap());
    }
    let error = body("format = 2", "arange(1, 2, 3, 4, 5, 6, 7)").unwrap_err();
    assert!(error.contains("do not fit `arange(end, "), "{error}");
}

#[test]
fn a_fault_is_shown_with_its_line_and_a_caret() {
    let text = format!(
        "{HEAD}composite = \"\"\"\nlet é = input;\nlet s = é;\n  sin(s) + é * gian\n\"\"\""
    );
    for text in [text.clone(), text.replace('\n', "\r\n")] {
        let wanted = "own.toml:9: f: unknown name `gian`\n  |\n9 |   sin(s) + é * gian\n  |                ^^^^";
        assert_eq!(generate(&text).unwrap_err(), wanted);
    }
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    for (rest, code) in [
        ("pointwise = 'input \u{2013} gain'", "U+2013"),
        ("pointwise =\u{A0}'input - gain'", "U+00A0"),
        ("pointwise = \u{201C}input\u{201D}", "U+201C"),
    ] {
        let error = generate(&format!("{HEAD}{rest}")).unwrap_err();
        assert!(error.starts_with("own.toml:6: ") && error.contains(code), "{error}");
    }
}

#[test]
fn a_faulty_body_is_refused() {
    for (rest, message) in [
        ("", "3: f: give exactly one of"),
        ("poinwise = 'input'", "6: unknown field `poinwise`"),
        ("pointwise = 'input * gian'", "6: f: unknown name `gian`"),
        ("pointwise = 'sine(input)'", "6: f: unknown op `sine`"),
        ("pointwise = 'gelu_exact(input) * gain'", "6: f: unknown op `gelu_exact`"),
        ("pointwise = 'max(input, gain)'", "6: f: unknown op `max`: did you mean"),
        ("pointwise = 'input ** gain'", "6: f: a power is written `pow(x, 2)`"),
        ("pointwise = 'gain * input // 2'", "6: f: `//` would start a comment"),
        ("composite = 'slice(input, step = 2, 1)'", "6: f: the named arguments of `slice` must"),
        ("pointwise = 'where(input > 0, gain, 0)'", "6: f: `where` takes its condition second"),
        ("composite = '(input > gain).where(1, 0)'", "6: f: `where` takes its condition second"),
        ("pointwise = 'if gain > 0 { input }'", "6: f: an `if` needs an `else`"),
        (
            "pointwise = 'input * gain'\nrust_name = 'g_'",
            "3: f: a pointwise op's name cannot end in `_`",
        ),
        (
            "composite = 'reshape(input, [shape(gain)[0] * 0.5])'",
            "6: f: `[shape (gain) [0] * 0.5]` must hold only",
        ),
        (
            "composite = 'let (a, b, c) = sort(input); a'",
            "6: f: there are 2 tensors, but 3 are needed",
        ),
        ("composite = 'sort(input).value'", "6: f: a Tensor[] has no `value`"),
        ("composite = 'input[0.5]'", "6: f: a position must be an int"),
        ("composite = 'assert!(input > 0, \"\"); input'", "6: f: a check can test shapes"),
        ("composite = 'assert!(true, \"{x}\"); input'", "6: f: unknown name `x`"),
        (
            "pointwise = 'assert!(true, \"\"); input * gain'",
            "6: f: a pointwise op can have no checks",
        ),
        (
            "composite = 'match ndim(input) { 1 => input }'",
            "6: f: the `match` lacks an arm for `_`",
        ),
        (
            "composite = 'if let Some(x) = gain { x } else { input }'",
            "6: f: this Tensor is not optional",
        ),
        (
            "composite = 'if dtype(input) == F31 { gain } else { input }'",
            "6: f: DType cannot be compared with",
        ),
        ("write = 'input * gain'\nautocast = 'f32'", "3: f: a view or a write cannot have"),
        ("pointwise = 'input * gain'\nautocast = 'f16'", "7: unknown variant `f16`"),
        ("pointwise = 'input +'", "6: f: cannot parse"),
        ("pointwise = 'sin(input'", "6: f: cannot parse"),
        ("pointwise = 'sin(input)'", "6: f: the formula does not use `gain`"),
        ("pointwise = 'softmax(input, 0) * gain'", "6: f: `softmax` is not a pointwise op"),
        ("pointwise = 'sin(input) * gain'\npromote = 'common'", "6: f: the formula needs floats"),
        (
            "pointwise = 'bitwise_and(input, gain) + 1'",
            "6: f: a pointwise formula with bitwise ops",
        ),
        ("pointwise = 'input * gain'\ngrad.bias = 'grad'", "7: f: `bias` is no `Tensor` parameter"),
        ("composite = 'input'\ngrad.input = 'grad'", "3: f: `gain` has no derivative"),
        (
            "composite = 'softmax(input, gain)'",
            "6: f: `dim` of `softmax` is of type int, but is given Tensor",
        ),
        (
            "composite = 'mse_loss(input, gain, Max)'",
            "6: f: `reduction` of `mse_loss` is of type Reduction (none, ",
        ),
        ("composite = 'matmul(input)'", "6: f: `other` of `matmul` is missing"),
        ("composite = 'sum(input, axis = 0)'", "6: f: `sum` has no parameter `axis`"),
        (
            "composite = 'sort(input)'",
            "6: f: the formula is of type Tensor[], but must be a tensor",
        ),
        ("composite = 'zero_(input)'", "6: f: `zero_` writes in place"),
        ("composite = 'f(input, gain)'", "6: f: define `own::f` before this op"),
        ("composite = '1.5'", "6: f: the formula is of type float"),
        ("composite = 'rules::f'", "6: f: the spec must say where its rules are"),
        ("composite = 'input'\nsamples = [{ input = 'real[2]' }]", "7: f: a sample lacks `gain`"),
        (
            "composite = 'input'\nsamples = [{ input = 'real[2', gain = 1 }]",
            "7: f: \"real[2\" is no tensor",
        ),
        (
            "composite = 'input'\nsamples = [{ input = 'real[99, 99]', gain = 1 }]",
            "7: f: \"real[99, 99]\" is too large",
        ),
    ] {
        assert_refused(&format!("{HEAD}{rest}"), message);
    }
}

#[test]
fn a_faulty_head_is_refused() {
    for (old, new, message) in [
        ("format = 1", "", "1: a spec starts with `format = 2`"),
        (
            "format = 1",
            "format = 3\nfuture = true",
            "1: this generator reads formats 1 and 2, not 3",
        ),
        ("namespace = 'own'", "", "1: a spec needs a namespace"),
        ("'own'", "'my ops'", "2: \"my ops\" is no name"),
        ("op.f", "op.'f(); g'", "3: \"f(); g\" is no name"),
        ("gain: Tensor", "gain: Tensr", "5: f: unknown type `Tensr`"),
        ("gain: Tensor", "input: Tensor", "5: f: `input` is declared twice"),
        ("gain: Tensor", "gain: int = 0.5", "5: f: `gain` is of type int, but is given 0.5"),
        ("gain: Tensor", "*, gain: float", "5: f: `gain` follows `*`, so it needs a default"),
        ("gain: Tensor", "gain: int[]", "5: f: a pointwise op takes tensors, masks and numbers"),
        ("-> Tensor", "-> int", "5: f: an op returns tensors"),
    ] {
        assert_refused(&format!("{HEAD}pointwise = 'input * gain'").replace(old, new), message);
    }
    let masked = "[op.g]\ndoc = ''\nsignature = '(n: int?) -> Tensor'\ncomposite = 'f(ones(1), n)'";
    let head = HEAD.replace("gain: Tensor", "gain: Mask?");
    assert_refused(
        &format!("{head}composite = 'input'\n{masked}"),
        "10: g: `gain` of `own::f` is of type Mask",
    );
    let second = "[op.f_]\ndoc = ''\nsignature = '(input: Tensor) -> Tensor'\ncomposite = 'input'";
    assert_refused(
        &format!("{HEAD}pointwise = 'input * gain'\n{second}"),
        "7: f_: it needs the name `f_`",
    );
}

#[test]
fn rules_are_checked_against_their_file() {
    let folder = tempfile::tempdir().unwrap();
    let (spec, rules) = (folder.path().join("own.toml"), folder.path().join("rules.rs"));
    let text = format!("{HEAD}lower = 'rules::f'\ndifferentiable = false");
    fs::write(&spec, text.replace("[op", "rules = 'rules.rs'\n[op")).unwrap();
    let load = || Catalog::load(&[&spec]).map(drop).map_err(|error| error.to_string());
    assert!(load().unwrap_err().contains("own.toml:3: "));

    let wanted = "`pub fn f(&Array, &Array) -> Result<Array>`";
    for (code, part) in [
        ("pub fn g() {}", wanted),
        ("fn f(a: &Array, b: &Array) -> Result<Array> {}", wanted),
        ("pub fn f(a: &Array) -> Result<Array> {}", wanted),
        ("pub fn f(a: &Array, b: &Tensor) -> Result<Array> {}", wanted),
        ("pub fn f(a: &Array, b: &Array) -> Array {}", wanted),
        ("\npub fn f(a b) {}", "rules.rs:2: "),
    ] {
        fs::write(&rules, code).unwrap();
        assert!(load().unwrap_err().contains(part), "{code}: {:?}", load());
    }
    for code in [
        "pub(crate) fn f<'a>(a: &'a extend::Array, b: &Alias) -> gradloom::Result<Array> {}",
        "pub use inner::f;",
    ] {
        fs::write(&rules, code).unwrap();
        assert_eq!(load(), Ok(()));
    }
}

#[test]
fn long_formulas_are_quick_and_those_past_a_limit_are_refused() {
    // As a tree, this would have 2^100 terms.
    let doubling = |count| {
        format!(
            "{HEAD}pointwise = '{}input'",
            "let input = sin(input) * input + gain; ".repeat(count)
        )
    };
    assert!(generate(&doubling(100)).is_ok());
    assert_refused(&doubling(1000), "6: f: the formula expands to more than 2000 instructions");
    let nested = format!("{HEAD}pointwise = '{}input{}'", "(".repeat(100_000), ")".repeat(100_000));
    assert_refused(&nested, "6: f: cannot parse the formula: brackets may nest at most 48 deep");
    assert_refused(
        &format!("{HEAD}pointwise = '{}input'", "-".repeat(100_000)),
        "6: f: cannot parse the formula: a statement",
    );
    assert!(generate(&format!("{HEAD}pointwise = '{}input * gain'", "-".repeat(490))).is_ok());
}

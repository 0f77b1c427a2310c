//! The values of `parts.toml`, from generated code and from the interpreter.

use gradloom::{LoadedOps, Result, load_ops, prelude::*, registry::ToArg};

fn loaded() -> LoadedOps {
    load_ops(concat!(env!("CARGO_MANIFEST_DIR"), "/parts.toml")).unwrap()
}

fn shown(results: Result<Vec<Tensor>>) -> Result<Vec<String>> {
    Ok(results?.iter().map(|it| format!("{:?} {:?}", it.shape(), it.to_vec::<f32>())).collect())
}

/// The shape and the elements of each result, which both ways of calling must agree on.
#[track_caller]
fn both(ops: &LoadedOps, name: &str, arguments: &[&dyn ToArg]) -> Result<Vec<String>> {
    let entry = crate::OPS.iter().find(|op| op.name() == format!("user::{name}")).unwrap();
    let named = entry.params().iter().copied().zip(arguments.iter().map(|it| it.to_arg()));
    let generated = shown(entry.call(&named.collect()));
    assert_eq!(shown(ops.call(name, arguments)), generated);
    generated
}

fn matrix() -> Tensor {
    Tensor::new([[1f32, -2.0, 3.0], [-4.0, 5.0, -3.0]])
}

#[test]
fn calls_take_pytorchs_order() {
    let results =
        both(&loaded(), "in_pytorchs_order", &[&matrix(), &Tensor::ones([3, 1])]).unwrap();
    let wanted = [
        "[2, 3] [1.0, 0.5, 3.0, 0.5, 5.0, 0.5]",
        "[2, 3] [1.0, 7.0, 3.0, 7.0, 5.0, 7.0]",
        "[2, 1] [2.0, -2.0]",
        "[3] [2.0, 3.0, 4.0]",
        "[2] [3.0, 5.0]",
        "[2, 3] [1.0, 1.0, 3.0, 1.0, 5.0, 1.0]",
        "[] [5.0]",
        "[3, 2] [1.0, -2.0, 3.0, -4.0, 5.0, -3.0]",
        "[2, 3] [0.0, -1.0, 1.0, -2.0, 2.0, -2.0]",
        "[] [8.0]",
        "[2, 3] [3.0, 0.0, 5.0, -2.0, 7.0, -1.0]",
    ];
    assert_eq!(results, wanted);
}

#[test]
fn an_index_means_what_it_does_in_python() {
    let wanted = [
        "[2, 2] [1.0, 3.0, -4.0, -3.0]",
        "[1] [-3.0]",
        "[2, 1, 2] [-2.0, 3.0, 5.0, -3.0]",
        "[3] [-4.0, 5.0, -3.0]",
        "[2, 1] [-2.0, 5.0]",
    ];
    assert_eq!(both(&loaded(), "sliced", &[&matrix(), &1]).unwrap(), wanted);
}

#[test]
fn shapes_are_computed_and_checked() {
    let (ops, x) = (loaded(), Tensor::ones([1, 4]));
    assert_eq!(both(&ops, "heads", &[&x, &2]).unwrap(), ["[1, 2, 2] [2.0, 2.0, 2.0, 2.0]"]);
    let error = both(&ops, "heads", &[&x.i(0), &0]).unwrap_err();
    assert_eq!(error.to_string(), "user::heads: {1} of f32[4] is too few dimensions");
}

#[test]
fn branches_follow_what_is_given_and_chosen() {
    let (ops, x, none) = (loaded(), Tensor::new([1f32, 2.0]), None::<f64>);
    let one = |name, arguments: &[&dyn ToArg]| both(&ops, name, arguments).unwrap().remove(0);
    assert_eq!(one("defaulted", &[&x]), "[2] [3.0, 5.0]");
    assert_eq!(one("defaulted", &[&x, &x, &0.5, &0]), "[2] [1.5, 5.0]");
    assert_eq!(one("defaulted", &[&x, &none, &none, &0]), "[] [8.0]");
    let list = [x.i(0), x.i(0), x.i(1)];
    assert_eq!(one("edges", &[&list, &"first", &1]), "[] [10.0]");
    assert_eq!(one("edges", &[&list, &"last", &5]), "[] [4.0]");
    assert_eq!(one("edges", &[&list, &"both", &0]), "[] [3.0]");
    let error = both(&ops, "edges", &[&list, &"middle", &0]).unwrap_err().to_string();
    assert!(error.contains("one of `first`, `last`, `both`"), "{error}");
}

#[test]
fn a_spec_with_rules_needs_a_compiler() {
    let error = load_ops(concat!(env!("CARGO_MANIFEST_DIR"), "/formulas.toml")).unwrap_err();
    assert!(error.to_string().contains("Rust rules need a compiler"), "{error}");
}

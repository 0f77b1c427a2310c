//! Files that cannot be run are refused when they are opened, with their cause.

use std::fs;

use gradloom_onnx::{Onnx, check};
use prost::encoding::{WireType, encode_key, encode_varint};

use crate::sample;

/// A field of protobuf with a text or a message.
fn field(number: u32, contents: impl AsRef<[u8]>) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode_key(number, WireType::LengthDelimited, &mut bytes);
    encode_varint(contents.as_ref().len() as u64, &mut bytes);
    [&bytes, contents.as_ref()].concat()
}

fn number(number: u32, value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode_key(number, WireType::Varint, &mut bytes);
    encode_varint(value, &mut bytes);
    bytes
}

fn node(op: &str, input: &str, output: &str) -> Vec<u8> {
    field(1, [field(1, input), field(2, output), field(4, op)].concat())
}

/// A model from `x` to `y`, with these nodes and initialisers.
fn model(opset: u64, parts: &[Vec<u8>]) -> Vec<u8> {
    let graph = [parts.concat(), field(11, field(1, "x")), field(12, field(1, "y"))].concat();
    [field(7, graph), field(8, number(2, opset))].concat()
}

/// An initialiser `w` of `count` floats in another file.
fn external(location: &str, count: u64) -> Vec<u8> {
    let entry = field(13, [field(1, "location"), field(2, location)].concat());
    field(5, [number(1, count), number(2, 1), field(8, "w"), entry, number(14, 1)].concat())
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("data"), [0; 8]).unwrap();
    fs::write(folder.path().join("model.onnx"), bytes).unwrap();
    let error = Onnx::open(folder.path().join("model.onnx")).unwrap_err().to_string();
    assert!(error.contains("model.onnx") && error.contains(cause), "{error}");
}

#[test]
fn every_op_that_is_missing_is_listed() {
    let nodes = [node("Weave", "x", "a"), node("Relu", "a", "b"), node("Spin", "b", "y")];
    assert_refused(&model(17, &nodes), "these ops are not supported: Spin, Weave");
}

#[test]
fn a_graph_that_makes_no_sense_is_refused() {
    assert_refused(&model(17, &[node("Relu", "z", "y")]), "`z`");
    assert_refused(&model(17, &[node("Relu", "a", "y"), node("Relu", "y", "a")]), "cycle");
    assert_refused(&model(17, &[node("Add", "x", "y")]), "needs its first 2 inputs");
    assert_refused(&model(999, &[node("Relu", "x", "y")]), "999");
}

#[test]
fn external_data_must_lie_whole_in_the_models_folder() {
    let with = |location, count| model(17, &[external(location, count), node("Relu", "w", "y")]);
    assert_refused(&with("../data", 2), "is outside the model's folder");
    assert_refused(&with("none", 2), "the external data `none`");
    assert_refused(&with("data", 1 << 36), "has 8 bytes, which is too few");
}

#[test]
fn a_file_that_is_no_model_is_named_for_what_it_is() {
    let whole = fs::read(sample("decoder_opset14/model.onnx")).unwrap();
    assert_refused(&whole[..whole.len() / 2], "cannot be read as ONNX");
    assert_refused(b"", "it has no graph");
    assert_refused(b"version https://git-lfs.github.com/spec/v1\n", "Git LFS");
}

#[test]
fn a_check_fails_for_an_output_that_differs() {
    let (from, folder) = (sample("branching_opset16"), tempfile::tempdir().unwrap());
    fs::create_dir(folder.path().join("test_data_set_0")).unwrap();
    let input = "test_data_set_0/input_0.pb";
    for (old, new) in
        [("model.onnx", "model.onnx"), (input, input), (input, "test_data_set_0/output_0.pb")]
    {
        fs::copy(from.join(old), folder.path().join(new)).unwrap();
    }
    assert!(matches!(check::run(&folder), Err(check::Failure::Wrong(_))));
}

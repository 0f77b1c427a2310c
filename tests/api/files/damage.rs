//! Every parser of ours on damaged input. It may refuse, with a message, but must not panic.
//!
//! `GRADLOOM_TEST_DAMAGES=100000` makes it a long run.

use std::{fmt::Display, fs, path::Path};

use gradloom::{
    data::{Table, audio, image, npy, npz},
    prelude::*,
    weights::{self, Weights},
};
use gradloom_codegen::{Catalog, Source};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::support::devices::{amount, noise};

/// What is put into a file: the marks of its syntax, and numbers at the edges of their types.
const PIECES: &[&str] = &[
    "",
    "",
    "0",
    "1",
    "-",
    "-1",
    ".",
    "...",
    ",",
    ":",
    ";",
    "=",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "'",
    "\"",
    "\\",
    "\n",
    " ",
    "*",
    "?",
    "->",
    "é",
    "\0",
    "1e999",
    "4294967296",
    "99999999999999999999",
    "9223372036854775807",
    "if ",
    "let ",
    "grad",
    "input",
    "null",
];

/// The original with a few runs of bytes replaced: by a piece, by a byte, or by another part of it.
fn damaged(original: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let whole = original.clone();
    let filler = prop_oneof![
        3 => select(PIECES).prop_map(|piece| piece.as_bytes().to_vec()),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
        1 => (any::<Index>(), 1..24usize).prop_map(move |(from, len)| {
            whole.iter().copied().skip(from.index(whole.len())).take(len).collect()
        }),
    ];
    // A run that is as long as its filler keeps a binary file's offsets right.
    let edit = (any::<Index>(), proptest::option::of(0..6usize), filler);
    vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = original.clone();
        for (at, len, filler) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + len.unwrap_or(filler.len())), filler);
        }
        bytes
    })
}

/// Gives `parse` the original, which it must take, and one in `thinning` of the damaged copies.
fn assault<E: Display>(original: &[u8], thinning: u64, parse: impl Fn(&[u8]) -> Result<(), E>) {
    parse(original).unwrap_or_else(|error| panic!("the original is refused: {error}"));
    let cases = amount("GRADLOOM_TEST_DAMAGES", 1000).div_ceil(thinning) as u32;
    let seeded = Config { cases, rng_seed: RngSeed::Fixed(0), ..Config::default() };
    let mut runner = TestRunner::new(Config { failure_persistence: None, ..seeded });
    let outcome = runner.run(&damaged(original.to_vec()), |bytes| {
        prop_assert!(parse(&bytes).err().is_none_or(|error| error.to_string().len() > 10));
        Ok(())
    });
    if let Err(proptest::test_runner::TestError::Fail(cause, bytes)) = &outcome {
        panic!("{cause}, for:\n{}", String::from_utf8_lossy(bytes));
    }
    outcome.unwrap();
}

/// The same for a parser of files.
pub fn assault_file(
    name: &str,
    write: impl Fn(&Path),
    parse: impl Fn(&Path) -> gradloom::Result<()>,
) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    write(&path);
    assault(&fs::read(&path).unwrap(), 1, |bytes| {
        fs::write(&path, bytes).unwrap();
        parse(&path)
    });
}

fn copy_sample(name: &str, to: &Path) {
    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/files/samples").join(name), to)
        .unwrap();
}

fn read(tensor: &Tensor) -> gradloom::Result<()> {
    tensor.to_bytes().map(drop)
}

#[test]
fn op_specs() {
    for name in [
        "tests/user-ops/formulas.toml",
        "tests/user-ops/numbers.toml",
        "examples/custom-ops/ops.toml",
    ] {
        assault(&fs::read(name).unwrap(), 50, |bytes| {
            let text = &String::from_utf8_lossy(bytes);
            Catalog::new(&[Source { name, text }]).map(|it| drop(it.to_rust_module()))
        });
    }
}

#[test]
fn einsum_equations() {
    let operands = [noise(&[2, 3, 3], 1), noise(&[2, 3, 4], 2)];
    for equation in ["bij,bjk->bik", "...ii, ...iK -> K...", "aii,aij"] {
        assault(equation.as_bytes(), 1, |bytes| {
            read(&ops::einsum(&operands, String::from_utf8_lossy(bytes))?)
        });
    }
}

#[test]
fn idx_files() {
    let images = [0, 0, 8, 3, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 2, 9, 8, 7, 6];
    let labels = [0, 0, 8, 1, 0, 0, 0, 2, 5, 0];
    let parse =
        |images: &[u8], labels: &[u8]| read(&Idx::from_bytes(images, labels)?.batch(&[0])?.0);
    assault(&images, 1, |images| parse(images, &labels));
    assault(&labels, 1, |labels| parse(&images, labels));
}

#[test]
fn policy_files() {
    let device = Device::open("cpu").unwrap();
    let write = |path: &Path| copy_sample("policy-1.json", path);
    assault_file("policy.json", write, |path| device.set_policy(path.to_str().unwrap()));
}

#[test]
fn numpy_files() {
    let x = noise(&[2, 3], 1);
    assault_file("x.npy", |path| npy::save(&x, path).unwrap(), |path| read(&npy::load(path)?));
    let parse = |path: &Path| npz::load(path)?.iter().try_for_each(|(_, tensor)| read(tensor));
    assault_file("x.npz", |path| npz::save([("x", x.clone())], path).unwrap(), parse);
}

#[test]
fn weights_and_checkpoints() {
    let layer = nn::Linear::new(2, 1);
    let write = |path: &Path| weights::save(layer.state_dict(), path).unwrap();
    assault_file("net.safetensors", write, |path| Weights::open(path)?.load_into(&layer).map(drop));
    let write = |path: &Path| {
        let mut optimizer = AdamW::new(layer.parameters());
        layer.forward(&noise(&[2], 1)).sum(..).backward();
        optimizer.step();
        Checkpoint::new().model("net", &layer).state("adam", &optimizer).save(path).unwrap();
    };
    assault_file("run.safetensors", write, |path| {
        let optimizer = &mut AdamW::new(layer.parameters());
        Checkpoint::open(path)?.restore().model("net", &layer).state("adam", optimizer).apply()
    });
}

#[test]
fn tables_images_and_sound() {
    let text = "a;b;c\r\n1.5;\"x;\ny\";true\r\n-2;z;0\r\n";
    let write = |path: &Path| fs::write(path, text).unwrap();
    assault_file("a.csv", write, |path| {
        read(&Table::from_csv(path)?.columns(["a", "c"], DType::F32)?)
    });
    for name in ["a.png", "a.jpg"] {
        let write = |path: &Path| image::save(&noise(&[3, 2, 3], 1), path).unwrap();
        assault_file(name, write, |path| image::load(path).map(drop));
    }
    let write = |path: &Path| audio::save(&noise(&[2, 5], 1), 8000, path).unwrap();
    assault_file("a.wav", write, |path| audio::load(path).map(drop));
}

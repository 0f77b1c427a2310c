//! Weights in PyTorch's files and in GGUF. `samples/foreign.py` writes the samples.

use std::{
    fs,
    path::{Path, PathBuf},
};

use gradloom::{prelude::*, weights::Weights};

use super::damage::assault_file;
use crate::support::devices::assert_fails;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/files/samples").join(name)
}

fn table() -> Tensor {
    Tensor::new([[0i64, 1, 2], [3, 4, 5]])
}

#[test]
fn a_training_checkpoint_gives_its_tensors_and_runs_nothing() -> gradloom::Result<()> {
    for weights in [
        Weights::open(sample("zipped.pt"))?,
        Weights::from_bytes(fs::read(sample("old.pt")).unwrap())?,
    ] {
        for part in ["state_dict", "net"] {
            let net = nn::Sequential::new()
                .push(nn::Linear::new(3, 2))
                .push(nn::Relu::new())
                .push(nn::BatchNorm1d::new(2));
            weights.clone().within(part)?.load_into(&net)?;
            assert_eq!(net.parameters()[0], table().cast(DType::F32));
        }
        let types = weights.clone().within("types")?.tensors()?;
        let names = Vec::from_iter(types.iter().map(|(_, tensor)| tensor.dtype().to_string()));
        assert_eq!(names, ["bf16", "c64", "f16", "f32", "f64", "i16", "i32", "i64", "i8", "u8"]);
        types.iter().for_each(|(_, tensor)| assert_eq!(*tensor, table().cast(tensor.dtype())));
        let t = table();
        for (at, view) in
            [t.t(), t.i((.., 1..)), t.i(1).expand([2, 3]), t.i((1, 2)), t.i(..0)].iter().enumerate()
        {
            assert_eq!(weights.get(&format!("views.{at}"))?, *view);
        }
        assert_eq!(weights.get("loop.0")?, t);
        assert_fails(weights.within("model"), &["no tensors within `model`", "state_dict"]);
    }
    assert!(!Path::new("a pickle has run").exists());
    Ok(())
}

#[test]
fn a_tensor_that_cannot_be_read_is_an_error_of_its_own() {
    let weights = Weights::open(sample("odd.pt")).unwrap();
    assert_eq!(weights.get("wide").unwrap(), Tensor::new([65535i32]));
    for (name, cause) in [
        ("sparse", "sparse_tensor"),
        ("tiny", "float8_e4m3fn"),
        ("conjugate", "resolve_conj"),
        ("endless", "past the limit"),
    ] {
        assert_fails(weights.get(name), &[name, cause]);
    }
}

#[test]
fn a_folder_of_pytorch_shards_opens() {
    let folder = tempfile::tempdir().unwrap();
    let index = r#"{"weight_map": {"wide": "odd.pt", "views.0": "old.pt"}}"#;
    fs::write(folder.path().join("pytorch_model.bin.index.json"), index).unwrap();
    for name in ["odd.pt", "old.pt"] {
        fs::copy(sample(name), folder.path().join(name)).unwrap();
    }
    let tensors = Weights::open(folder.path()).unwrap().tensors().unwrap();
    assert_eq!(
        tensors,
        [("views.0".into(), table().t()), ("wide".into(), Tensor::new([65535i32]))]
    );
}

#[test]
fn pickles_that_would_take_long_or_much_are_refused() {
    let old =
        |object: &[u8]| [b"\x80\x02\x8a\nl\xfc\x9cF\xf9 j\xa8P\x19.N.N.", object, b".]."].concat();
    for (object, cause) in [
        // Each tuple holds the one before twice.
        ([&b"]"[..], &b"2\x86".repeat(60)].concat(), "too large or too deeply nested"),
        ([&b"]"[..], &b"\x85".repeat(100_000)].concat(), "too large or too deeply nested"),
        (b"\x8d\0\0\0\0\0\x01\0\0".to_vec(), "past the limit of 100000000 bytes"),
        (b"X\0\0\0\x01".to_vec(), "cut off"),
        (b"}".to_vec(), "holds no tensors"),
    ] {
        assert_fails(Weights::from_bytes(old(&object)), &[cause]);
    }
}

#[test]
fn quantised_blocks_give_what_their_own_library_does() {
    let weights = Weights::open(sample("blocks.gguf")).unwrap();
    let names =
        Vec::from_iter(weights.shapes().filter_map(|(name, _)| name.strip_suffix(".expected")));
    assert_eq!(names.len(), 12);
    for name in names {
        assert_eq!(
            weights.get(name).unwrap(),
            weights.get(&format!("{name}.expected")).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn the_first_part_of_a_split_gguf_file_opens_all() {
    let tensors = Weights::open(sample("split-00001-of-00002.gguf")).unwrap().tensors().unwrap();
    let expected = [DType::F16, DType::F32, DType::I32].map(|dtype| table().cast(dtype));
    assert_eq!(Vec::from_iter(tensors.into_iter().map(|(_, tensor)| tensor)), expected);
    assert_fails(Weights::open(sample("split-00002-of-00002.gguf")), &["-00001-of-00002.gguf"]);
}

#[test]
fn files_that_are_cut_off_or_damaged_are_refused() {
    for name in ["zipped.pt", "old.pt", "blocks.gguf"] {
        let bytes = fs::read(sample(name)).unwrap();
        for len in [30, bytes.len() / 2, bytes.len() - 1] {
            assert_fails(Weights::from_bytes(&bytes[..len]), &["cut off"]);
        }
        assault_file(
            name,
            |path| fs::write(path, &bytes).unwrap(),
            |path| Weights::open(path)?.tensors().map(drop),
        );
    }
    let mut bytes = fs::read(sample("zipped.pt")).unwrap();
    let at = bytes.windows(6).rposition(|it| it == [0, 1, 2, 3, 4, 5]).unwrap();
    bytes[at] = 9;
    assert_fails(Weights::from_bytes(bytes).unwrap().tensors(), &["checksum"]);
}

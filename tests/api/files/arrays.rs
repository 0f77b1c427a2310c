//! NumPy's files and files of tokens, sound and damaged. `python.rs` has those that NumPy itself writes.

use std::fs;

use gradloom::{
    data::{TokenType, Tokens, npy, npz},
    prelude::*,
};

use crate::support::devices::{assert_fails, noise, on_both, vector};

fn npy_file(header: &str, elements: &[u8]) -> Vec<u8> {
    let size = (header.len() as u16).to_le_bytes();
    [b"\x93NUMPY\x01\x00", &size[..], header.as_bytes(), elements].concat()
}

fn array(descr: &str, shape: &str, elements: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': {descr}, 'fortran_order': False, 'shape': {shape}, }}\n");
    npy_file(&header, elements)
}

#[test]
fn tensors_survive_npy_and_npz_files() {
    let folder = tempfile::tempdir().unwrap();
    let [one, many] = ["one.npy", "many.npz"].map(|name| folder.path().join(name));
    let types = DType::ALL.iter().filter(|&&dtype| dtype != DType::BF16);
    let of_type = |&dtype: &DType| (noise(&[3, 5], 1) * 9.0).abs().cast(dtype).t();
    let mut tensors = Vec::from_iter(types.map(|dtype| (dtype.to_string(), of_type(dtype))));
    tensors.extend([("größe/0".into(), Tensor::zeros([0, 2])), ("one".into(), Tensor::ones(()))]);
    for (_, tensor) in &tensors {
        npy::save(tensor, &one).unwrap();
        let loaded = npy::load(&one).unwrap();
        assert_eq!((loaded.dtype(), &loaded), (tensor.dtype(), tensor));
    }
    npz::save(tensors.clone(), &many).unwrap();
    assert_fails(npz::save([("x", of_type(&DType::BF16))], &many), &["no type bf16"]);
    assert_fails(npz::save([("x", vector(&[])), ("x", vector(&[]))], &many), &["two arrays"]);
    assert_eq!(npz::load(&many).unwrap(), tensors);
    assert_eq!(npz::load_named(&many, ["one"]).unwrap(), [Tensor::ones(())]);
    assert_fails(npz::load_named(&many, ["x"]), &["many.npz", "no array `x`", "\"f32\""]);
}

#[test]
fn an_npz_file_keeps_each_name_as_it_is_or_refuses_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("names.npz");
    let names =
        ["dense/kernel:0", "dense/bias:0", "/root", "./a//b", "a\\b", "x.npy", "größe/漢", ""];
    npz::save(names.map(|name| (name, Tensor::ones(1))), &path).unwrap();
    assert_fails(npz::save([("größe:0", Tensor::ones(1))], &path), &["größe:0", "must be ASCII"]);
    assert_eq!(Vec::from_iter(npz::load(&path).unwrap().into_iter().map(|(name, _)| name)), names);
}

#[test]
fn an_npy_file_is_read_in_any_order_and_spelling() {
    on_both(|_| {
        let header = r#"{"shape":(2L,3L),"fortran_order":True,"descr":">i2"}"#;
        let elements =
            Vec::from_iter([1i16, 4, 2, 5, 3, -6].into_iter().flat_map(i16::to_be_bytes));
        let loaded = npy::from_bytes(&npy_file(header, &elements)).unwrap();
        assert_eq!(loaded, Tensor::new([[1, 2, 3], [4, 5, -6]]));
        assert!(loaded.is_contiguous());
    });
}

#[test]
fn an_npy_file_of_bf16_is_read_as_jax_and_mlx_save_it() {
    for descr in ["'<V2'", "'|V2'", "'bfloat16'"] {
        let loaded = npy::from_bytes(&array(descr, "(2,)", b"\x80\x3f\x40\xc0")).unwrap();
        assert_eq!((loaded.dtype(), loaded.to_vec::<f32>()), (DType::BF16, vec![1.0, -3.0]));
    }
    assert_fails(npy::from_bytes(&array("'<V1'", "(1,)", &[0])), &["of type `<V1`"]);
}

#[test]
fn a_bad_npy_file_is_refused_with_the_cause() {
    for (file, cause) in [
        (array("'<f4'", "(3,)", &[0; 13]), "too long"),
        (array("'<f4'", "(1000000000000,)", &[0; 4]), "needs 4000000000000 bytes, but it has 4"),
        (array("'<f4'", "(4294967296, 4294967296)", &[]), "overflows"),
        (array("'<f4'", "(0, 4294967296, 4294967296)", &[]), "too large"),
        (array("'|u1'", &format!("({})", "1,".repeat(33)), &[0]), "at most 32 dimensions"),
        (array("'<f4'", "(-1,)", &[]), "damaged header"),
        (array("'|O'", "(1,)", b"\x80\x04"), "pickled Python objects"),
        (array("'<U3'", "(1,)", &[0; 12]), "strings"),
        (array("'<M8[s]'", "(1,)", &[0; 8]), "dates"),
        (array("[('x', '<f4')]", "(1,)", &[0; 4]), "named fields"),
        (npy_file("{}", &[0; 64]), "damaged header"),
        (b"\x93NUMPY\x02\x00\xff\xff\xff\xff".to_vec(), "past the limit of 10000"),
        (b"\x93NUMPY\x09\x00\0\0".to_vec(), "version 9"),
        (b"version https://git-lfs.github.com/spec/v1\n".to_vec(), "Git LFS pointer"),
        (b"PK\x03\x04\x14\0\0\0".to_vec(), "npz file"),
        (b"1.0,2.0\n".to_vec(), "starts with \"1.0,2.0\\n\""),
    ] {
        assert_fails(npy::from_bytes(&file), &[cause]);
    }
    let whole = array("'<f4'", "(2,)", &[0; 8]);
    for length in 0..whole.len() {
        assert_fails(npy::from_bytes(&whole[..length]), &["cut off"]);
    }
}

#[test]
fn no_damage_to_an_npz_file_changes_its_numbers_unnoticed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, tensor) = (folder.path().join("x.npz"), vector(&[1.0, 2.0]));
    npz::save([("x", tensor.clone())], &path).unwrap();
    let whole = fs::read(&path).unwrap();
    for at in 0..whole.len() {
        fs::write(&path, &whole[..at]).unwrap();
        assert_fails(npz::load(&path), &["x.npz", "cut off"]);
        let mut damaged = whole.clone();
        damaged[at] ^= 0x7f;
        fs::write(&path, damaged).unwrap();
        match npz::load_named(&path, ["x"]) {
            Ok([loaded]) => assert_eq!(loaded, tensor),
            Err(error) => assert!(error.to_string().contains("x.npz"), "{error}"),
        }
    }
    let mut lying = whole.clone();
    let listing = whole.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    lying[listing + 24..][..4].copy_from_slice(&4_000_000_000u32.to_le_bytes());
    fs::write(&path, lying).unwrap();
    assert_fails(npz::load(&path), &["`x`", "claims 4000000000 bytes"]);
    npy::save(&tensor, &path).unwrap();
    assert_fails(npz::load(&path), &["it is an npy file"]);
}

#[test]
fn tokens_come_in_windows_with_their_successors() {
    on_both(|_| {
        let folder = tempfile::tempdir().unwrap();
        let (path, tokens) = (folder.path().join("tokens"), 65_528..=65_535u16);
        let bare = Vec::from_iter(tokens.clone().flat_map(u16::to_le_bytes));
        let swapped = Vec::from_iter(tokens.clone().flat_map(u16::to_be_bytes));
        let wide = Vec::from_iter(tokens.flat_map(|token| i64::from(token).to_le_bytes()));
        for (file, token) in [
            (bare, TokenType::U16),
            (array("'>u2'", "(2, 4)", &swapped), TokenType::U16),
            (wide, TokenType::I64),
        ] {
            fs::write(&path, file).unwrap();
            let windows = Tokens::open(&path, token, 3).unwrap();
            assert_eq!((windows.tokens(), windows.len()), (8, 2));
            let (x, y) = windows.batch(&[1, 0]).unwrap();
            assert_eq!(
                (&x - 65_528, y - x),
                (Tensor::new([[3i64, 4, 5], [0, 1, 2]]), ones([2, 3]))
            );
            let windows = windows.stride(1);
            assert_eq!(windows.batch(&[4]).unwrap().1.to_vec::<i64>(), [65_533, 65_534, 65_535]);
            assert_fails(windows.batch(&[5]), &["position 5", "5 examples"]);
        }
    });
}

fn ones(shape: [usize; 2]) -> Tensor {
    Tensor::ones(shape).cast(DType::I64)
}

#[cfg(unix)]
#[test]
fn a_file_of_tokens_may_exceed_memory_and_may_not_shrink() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 38).unwrap();
    let windows = Tokens::open(file.path(), TokenType::U16, 8).unwrap().stride(1);
    let loader = DataLoader::new(windows, 4).shuffle(0);
    assert_eq!(loader.iter().next().unwrap().unwrap().0 + 1, ones([4, 8]));
    file.as_file().set_len(64).unwrap();
    assert_fails(loader.iter().next().unwrap(), &["cut off since it was opened"]);
}

#[test]
fn a_file_of_tokens_that_shrinks_during_a_batch_gives_that_batch_or_an_error() {
    for delay in 0..20 {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, vec![7; 1 << 20]).unwrap();
        let windows = Tokens::open(&file, TokenType::U8, 1024).unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(std::time::Duration::from_micros(50 * delay));
                file.as_file().set_len(0).unwrap();
            });
            match windows.batch(&[1000; 64]) {
                Ok((tokens, _)) => assert_eq!(tokens, ones([64, 1024]) * 7),
                failed => assert_fails(failed, &["cut off since it was opened"]),
            }
        });
    }
}

#[test]
fn a_bad_file_of_tokens_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("train.bin");
    for (file, cause) in [
        (vec![], "has 0 tokens"),
        (vec![0; 8], "has 4 tokens, but needs more than a window of 4"),
        (vec![0; 99], "99 bytes are no multiple of 2"),
        (array("'<i4'", "(9,)", &[0; 36]), "holds i32, not u16"),
        (array("'<u2'", "(9,)", &[0; 16]), "cut off"),
        (b"version https://git-lfs.github.com/spec/v1".to_vec(), "Git LFS pointer"),
    ] {
        fs::write(&path, file).unwrap();
        assert_fails(Tokens::open(&path, TokenType::U16, 4), &["train.bin", cause]);
    }
    assert_fails(Tokens::open(folder.path(), TokenType::U8, 4), &["not a regular file"]);
    assert_fails(Tokens::open(&path, TokenType::U8, 0), &["at least 1"]);
}

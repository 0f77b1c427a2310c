//! Files that go to and from Python's own `safetensors`, `numpy`, `pyarrow` and `tensorboard`.

use std::{env, io::Write, path::Path, process::Command};

use gradloom::{
    data::{Table, TokenType, Tokens, npy, npz},
    monitor::{Metrics, read_metrics},
    prelude::*,
    weights,
};

use super::damage::assault_file;
use crate::support::devices::assert_fails;

/// The table that `exchange.py` has too, as a view that is not row-major.
fn table(dtype: DType) -> Tensor {
    Tensor::new([[0, 3], [1, 4], [2, 100]]).cast(dtype).t()
}

fn tables() -> Vec<(String, Tensor)> {
    let types = DType::ALL.iter().filter(|&&dtype| ![DType::BF16, DType::C128].contains(&dtype));
    types.map(|&dtype| (dtype.to_string(), table(dtype))).collect()
}

#[test]
fn python_reads_our_files_and_we_read_its() {
    let Some(python) = env::var_os("GRADLOOM_TEST_PYTHON") else {
        // Straight to the stream, which the test harness does not capture.
        let notice =
            b"LEFT OUT: the exchange of files with Python, which `scripts/test-rest` runs\n";
        return std::io::stderr().write_all(notice).unwrap();
    };
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [ours, theirs] = folders.each_ref().map(|folder| folder.path());
    write(ours).unwrap();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/files/python/exchange.py");
    let output = Command::new(python).args([&script, ours, theirs]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    read(theirs).unwrap();
    read_parquet(theirs).unwrap();
}

fn write(folder: &Path) -> gradloom::Result<()> {
    weights::save(tables(), folder.join("tables.safetensors"))?;
    weights::save([("x", table(DType::BF16))], folder.join("bf16.safetensors"))?;
    weights::save_sharded(tables(), folder.join("shards"), 50)?;
    let net = [table(DType::F32)];
    Checkpoint::new().model("net", &net).value("step", 7).save(folder.join("run.safetensors"))?;
    npz::save(tables(), folder.join("tables.npz"))?;
    npy::save(&Tensor::new(2.5f32), folder.join("scalar.npy"))?;
    npy::save(&Tensor::new([1i64, 2]), folder.join("vector.npy"))?;
    let mut metrics = Metrics::create(folder.join("logs"))?;
    for step in [0, 1, 1 << 40] {
        metrics.scalar("loss/größe", step, Tensor::new(0.5f32) * step)?;
    }
    metrics.flush()?;
    // Each run goes back into the one before, and one name counts epochs of ten steps.
    for (run, steps) in [0..100, 50..80, 60..70].into_iter().enumerate() {
        let mut metrics = Metrics::create(folder.join("resumed"))?;
        for step in steps {
            if step % 10 == 0 {
                metrics.scalar("accuracy", step / 10, run)?;
            }
            metrics.scalar("loss", step, run)?;
            metrics.scalar("norm", step, Tensor::ones(()) * run)?;
        }
    }
    Ok(())
}

fn read(folder: &Path) -> gradloom::Result<()> {
    let mut lists = vec![];
    for name in ["tables.safetensors", "shards"] {
        lists.push(weights::load(folder.join(name))?);
    }
    for name in ["plain.npz", "compressed.npz", "fortran.npz", "big_endian.npz"] {
        lists.push(npz::load(folder.join(name))?);
    }
    for tensors in lists {
        assert_eq!(tensors.len(), 13);
        for (name, tensor) in tensors {
            let dtype = match &*name {
                "u16" => DType::I32,
                "u32" | "u64" => DType::I64,
                own => own.parse().unwrap(),
            };
            assert_eq!((tensor.dtype(), tensor), (dtype, table(dtype)), "{name}");
        }
    }
    for version in 1..=3 {
        let cube = npy::load(folder.join(format!("cube{version}.npy")))?;
        assert_eq!((cube.shape(), cube.to_vec()), (&[2, 3, 4][..], Vec::from_iter(0..24i64)));
    }
    let [zeros] = npz::load_named(folder.join("mixed.npz"), ["zeros"])?;
    assert_eq!(zeros, Tensor::zeros([1 << 20]));
    assert_fails(npz::load(folder.join("mixed.npz")), &["`classes`", "strings"]);
    assert_fails(weights::load(folder.join("pickle.bin")), &["Python pickle"]);
    for name in ["tokens.bin", "tokens.npy"] {
        let (_, next) = Tokens::open(folder.join(name), TokenType::U16, 2)?.batch(&[1])?;
        assert_eq!(next.to_vec::<i64>(), [50_003, 50_004]);
    }
    assert_eq!(read_metrics(folder.join("logs"))?["loss"], [(0, 1.5), (300, 0.25)]);
    Ok(())
}

fn read_parquet(folder: &Path) -> gradloom::Result<()> {
    for codec in ["none", "snappy", "gzip", "brotli", "zstd", "lz4"] {
        let table = Table::from_parquet(folder.join(format!("{codec}.parquet")))?;
        let numbers = table.columns(["count", "price", "exact", "flag"], DType::F64)?;
        let expected = [[1.0, 0.5, 1.25, 1.0], [2.0, 9.0, -0.05, 0.0], [3.0, 2.0, 0.0, 1.0]];
        assert_eq!(numbers.masked_fill(&numbers.isnan(), 9), Tensor::new(expected));
        assert_eq!(table.column("vector", DType::I32)?, Tensor::new([[1, 2], [3, 4], [5, 6]]));
        assert_eq!(table.lists("tokens")?, [vec![7], vec![], vec![8, 9]]);
        assert_eq!(table.texts("kind")?, ["größe", "b", "größe"]);
        assert_eq!(table.texts("image.path")?, ["a", "", "c"]);
        assert_fails(table.bytes("image.bytes"), &["row 1", "missing"]);
        assert_fails(table.column("tokens", DType::I64), &["row 1", "`lists`"]);
        assert_fails(table.column("day", DType::F32), &["a date or a time is not a number"]);
    }
    assert_fails(Table::from_parquet(folder.join("plain.npz")), &["not a Parquet file", "zip"]);
    let copy = |path: &Path| _ = std::fs::copy(folder.join("snappy.parquet"), path).unwrap();
    assault_file("a.parquet", copy, |path| Table::from_parquet(path)?.texts("kind").map(drop));
    Ok(())
}

//! Weight files: whole and sharded, adapted to a model, and damaged.

use std::{fs, path::Path};

use gradloom::{
    prelude::*,
    weights::{self, Weights},
};

use crate::support::devices::{assert_fails, kernels, noise, on, on_both, vector};

#[derive(Module)]
struct Net {
    layers: Vec<nn::Linear>,
    norm: Option<nn::LayerNorm>,
    #[module(buffer)]
    steps: Tensor,
}

fn net(width: usize) -> Net {
    let layers = vec![nn::Linear::new(3, width), nn::Linear::new(width, 2).without_bias()];
    Net {
        layers,
        norm: Some(nn::LayerNorm::new(2)),
        steps: (Tensor::rand(2) * 1e6).cast(DType::I64),
    }
}

#[test]
fn a_saved_model_loads_into_another_and_is_plain_safetensors() {
    on_both(|_| {
        let folder = tempfile::tempdir().unwrap();
        let (path, saved, loaded) = (folder.path().join("net.safetensors"), net(4), net(4));
        assert_ne!(saved.state_dict(), loaded.state_dict());
        saved.save(&path).unwrap();
        loaded.load(&path).unwrap();
        assert_eq!(saved.state_dict(), loaded.state_dict());
        assert!(
            loaded
                .parameters()
                .iter()
                .all(|parameter| parameter.is_leaf() && parameter.requires_grad())
        );

        let bytes = fs::read(&path).unwrap();
        let weight = safetensors::SafeTensors::deserialize(&bytes)
            .unwrap()
            .tensor("layers.0.weight")
            .unwrap();
        assert_eq!(
            (weight.shape(), weight.data()),
            (&[4, 3][..], &saved.layers[0].weight.to_bytes().unwrap()[..])
        );
    });
}

#[test]
fn every_type_and_layout_survives_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut tensors: Vec<_> = DType::ALL
        .iter()
        .filter(|&&dtype| dtype != DType::C128)
        .map(|&dtype| (dtype.to_string(), (noise(&[3, 5], 1) * 9.0).abs().cast(dtype).t()))
        .collect();
    tensors.extend([("none".into(), Tensor::zeros([0, 2])), ("one".into(), Tensor::ones(()))]);
    tensors.sort_by(|a, b| a.0.cmp(&b.0));
    weights::save(tensors.clone(), folder.path().join("all")).unwrap();
    let loaded = weights::load(folder.path().join("all")).unwrap();
    assert_eq!(loaded, tensors);
    assert!(loaded.iter().zip(&tensors).all(|(a, b)| a.1.dtype() == b.1.dtype()));
    let widest = [("x", Tensor::ones(1).cast(DType::C128))];
    assert_fails(weights::save(widest, folder.path().join("all")), &["lacks the type c128"]);
}

#[test]
fn a_bad_weight_file_is_named_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (path, model) = (folder.path().join("net.safetensors"), net(4));
    let before: Vec<_> =
        model.state_dict().into_iter().map(|(name, tensor)| (name, tensor.copy())).collect();
    assert_fails(model.load(&path), &["net.safetensors", "cannot be read"]);

    net(5).save(&path).unwrap();
    assert_fails(
        model.load(&path),
        &["net.safetensors", "`layers.0.weight` is [5, 3] in the file but [4, 3] in the model"],
    );
    nn::Linear::new(3, 4).save(&path).unwrap();
    assert_fails(
        model.load(&path),
        &["`layers.0.weight` is missing", "`weight` is not in the model"],
    );

    net(4).save(&path).unwrap();
    let whole = fs::read(&path).unwrap();
    for length in [0, 20, whole.len() - 1] {
        fs::write(&path, &whole[..length]).unwrap();
        assert_fails(model.load(&path), &["net.safetensors", "cut off"]);
    }
    fs::write(&path, "version https://example.com/spec/v1").unwrap();
    assert_fails(model.load(&path), &["net.safetensors", "not a safetensors file"]);
    assert_eq!(model.state_dict(), before);
    assert_fails(
        model.save(folder.path().join("no/such/folder")),
        &["no/such/folder", "cannot be written"],
    );
}

/// A file with this header and these bytes after it.
fn safetensors(header: &str, data: &[u8]) -> Vec<u8> {
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), data].concat()
}

fn one_tensor(dtype: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let end = data.len();
    let info = format!(r#"{{"dtype":"{dtype}","shape":{shape},"data_offsets":[0,{end}]}}"#);
    safetensors(&format!(r#"{{"x":{info}}}"#), data)
}

fn read_x(file: Vec<u8>) -> gradloom::Result<Tensor> {
    Weights::from_bytes(file)?.get("x")
}

#[test]
fn unaligned_tensors_and_narrow_integers_are_read() {
    for blanks in 0..8 {
        let header = r#"{"flag":{"dtype":"U8","shape":[],"data_offsets":[0,1]},
            "x":{"dtype":"F64","shape":[1],"data_offsets":[1,9]}}"#;
        let data = [&[7][..], &0.1f64.to_le_bytes()].concat();
        let file = safetensors(&(" ".repeat(blanks) + header), &data);
        assert_eq!(read_x(file).unwrap(), Tensor::new([0.1f64]));
    }
    for (dtype, size, expected) in [
        ("I8", 1, Tensor::new([-1i8])),
        ("I16", 2, Tensor::new([-1i16])),
        ("U16", 2, Tensor::new([65535i32])),
        ("U32", 4, Tensor::new([4_294_967_295i64])),
    ] {
        let read = read_x(one_tensor(dtype, "[1]", &vec![0xff; size])).unwrap();
        assert_eq!((read.dtype(), &read), (expected.dtype(), &expected));
    }
}

#[test]
fn a_header_whose_length_looks_like_another_format_is_read() {
    // 640 is the bytes 80 02, with which a pickle starts.
    let header = format!("{:640}", r#"{"x":{"dtype":"U8","shape":[],"data_offsets":[0,1]}}"#);
    assert_eq!(read_x(safetensors(&header, &[7])).unwrap(), Tensor::new(7u8));
}

#[test]
fn each_kind_of_bad_file_is_told_apart() {
    let lying = r#"{"x":{"dtype":"U8","shape":[1099511627776],"data_offsets":[0,1099511627776]}}"#;
    for (file, cause) in [
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0".to_vec(), "Git LFS pointer"),
        (b"PK\x03\x04\0\0\x08\x08\0\0\0\0\0\0".to_vec(), "zip archive that is cut off"),
        (b"\x80\x02\x8a\nl\xfc\x9cF\xf9 j\xa8P\x19.".to_vec(), "cut off in its pickle"),
        (b"<!DOCTYPE html><title>Sign in</title>".to_vec(), "a web page"),
        ([&u64::MAX.to_le_bytes()[..], b"{}"].concat(), "past the limit of 100000000"),
        ([&99_999_999u64.to_le_bytes()[..], b"{}"].concat(), "cut off"),
        (safetensors(lying, &[0]), "promises 1099511627776 bytes of tensors, but it has 1"),
        ([one_tensor("U8", "[]", &[0]), vec![0]].concat(), "too long"),
        (safetensors("{\"x\":", &[]), "damaged header"),
        (one_tensor("F32", "[3]", &[0; 8]), "damaged header"),
        (one_tensor("F32", "[4294967296,4294967296]", &[]), "overflow"),
        (one_tensor("F32", "[0,4294967296,4294967296]", &[]), "too large"),
        (one_tensor("U8", &format!("{:?}", [1; 33]), &[0]), "at most 32 dimensions"),
        (one_tensor("F8_E4M3", "[1]", &[0]), "`x` is of type F8_E4M3"),
        (one_tensor("U64", "[1]", &[0xff; 8]), "too large for i64"),
    ] {
        assert_fails(read_x(file), &[cause]);
    }
}

#[derive(Module)]
struct Tied {
    embedding: Tensor,
    layer: nn::Linear,
    head: Tensor,
}

fn tied() -> Tied {
    let embedding = Tensor::zeros([4, 2]);
    Tied { head: embedding.clone(), embedding, layer: nn::Linear::new(2, 3) }
}

#[test]
fn a_foreign_file_is_renamed_transposed_and_trimmed_to_fit() {
    on_both(|_| {
        let folder = tempfile::tempdir().unwrap();
        let (table, weight, bias) = (noise(&[4, 2], 1), noise(&[2, 3], 2), noise(&[3], 3));
        let stored = [
            ("net.embedding", table.cast(DType::F16)),
            ("net.layer.weight", weight.clone()),
            ("net.layer.bias", bias.clone()),
            ("net.mask", Tensor::ones([5])),
        ];
        weights::save(stored, folder.path().join("model.safetensors")).unwrap();
        let model = tied();
        let loaded = Weights::open(folder.path())
            .unwrap()
            .rename(|name| name.replace("net.", ""))
            .transpose(|name| name.starts_with("layer."))
            .skip(|name| name == "mask")
            .load_into(&model)
            .unwrap();
        assert!(loaded.missing.is_empty() && loaded.unexpected.is_empty());
        assert_eq!(model.head, table.cast(DType::F16).cast(DType::F32));
        assert_eq!((&model.layer.weight, &model.state_dict()[2].1), (&weight.t(), &bias));
    });
}

#[test]
fn a_subset_loads_alone_when_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let (path, saved, model) = (folder.path().join("part"), net(4), net(4));
    let part = saved.state_dict().into_iter().filter(|(name, _)| name.starts_with("layers.1."));
    weights::save(part.chain([("extra".into(), vector(&[1.0]))]), &path).unwrap();
    let (open, untouched) = (|| Weights::open(&path).unwrap(), model.layers[0].weight.copy());

    assert_fails(open().load_into(&model), &["`steps` is missing", "`extra` is not in the model"]);
    let loaded = open().partial().load_into(&model).unwrap();
    let missing = ["layers.0.weight", "layers.0.bias", "norm.weight", "norm.bias", "steps"];
    assert_eq!(loaded.missing, missing);
    assert_eq!(loaded.unexpected, ["extra"]);
    assert_eq!(model.layers[1].weight, saved.layers[1].weight);
    assert_eq!(model.layers[0].weight, untouched);
    open().skip(|name| !name.starts_with("layers.1.")).load_into(&model).unwrap();

    assert_fails(open().partial().load_into(&net(5)), &["[2, 4] in the file but [2, 5]"]);
    assert_fails(open().partial().load_into(&tied()), &["`embedding` is missing"]);
    assert_fails(open().rename(|_| "steps".into()).load_into(&model), &["two tensors are named"]);
}

#[test]
fn a_load_that_fails_late_changes_nothing() {
    let (model, source) = (tied(), tied());
    let before = model.layer.weight.copy();
    let untied = source.state_dict().into_iter().map(|(name, tensor)| match &*name {
        "head" => (name, tensor + 1.0),
        _ => (name, tensor),
    });
    assert_fails(
        Weights::from_iter(untied).load_into(&model),
        &["`embedding` and `head` are tied"],
    );
    assert_eq!(model.layer.weight, before);

    let model = [vector(&[1.0, 2.0]), vector(&[3.0]).expand([2])];
    let new = Weights::from_iter([("0", vector(&[5.0, 6.0])), ("1", vector(&[7.0, 8.0]))]);
    assert_fails(new.load_into(&model), &["one place in memory"]);
    assert_eq!(model[0], vector(&[1.0, 2.0]));
}

#[test]
fn loading_computes_no_initialisation() {
    on("cpu", |device| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("large");
        // Together these are more than pending work may pin, which would otherwise start it.
        let (count, size) = (3, 9 << 20);
        weights::save((0..count).map(|n| (n.to_string(), Tensor::ones([size]))), &path).unwrap();
        let launched = kernels(device, || {
            let model = Vec::from_iter((0..count).map(|_| Tensor::zeros([size])));
            model.iter().for_each(|tensor| _ = tensor.copy_(Tensor::randn([size])));
            model.load(&path).unwrap();
            device.sync();
        });
        assert_eq!(launched, 0);
    });
}

#[test]
fn a_sum_over_many_files_does_not_hold_them_all() {
    let size = 8 << 20;
    let file = Weights::from_bytes(one_tensor("U8", &format!("[{size}]"), &vec![1; size])).unwrap();
    on("cpu", |device| {
        let total = (0..24).fold(Tensor::zeros(1), |total, _| total + file.get("x").unwrap().i(7));
        assert_eq!(total.item::<f32>(), 24.0);
        assert!(device.counts().peak_bytes < 128 << 20, "{:?}", device.counts());
    });
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names = Vec::from_iter(entries.map(|e| e.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

const INDEX: &str = "model.safetensors.index.json";

#[test]
fn shards_replace_each_other_only_as_whole_sets() {
    on("cpu", |_| {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path().join("model");
        let [first, second, loaded] = [(); 3].map(|()| net(4));
        weights::save_sharded(first.state_dict(), &folder, 64).unwrap();
        let usual = ["model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors", INDEX];
        assert_eq!(names_in(&folder), usual);

        // The last tensor follows from an index out of range, so the last shard cannot be written.
        let mut spoilt = second.state_dict();
        let (_, last) = spoilt.last_mut().unwrap();
        *last = last.index_select(0, &(Tensor::new([0i64, 1]) + 5));
        assert_fails(weights::save_sharded(spoilt, &folder, 64), &["out of range"]);
        assert_eq!(names_in(&folder), usual);
        loaded.load(&folder).unwrap();
        assert_eq!(loaded.state_dict(), first.state_dict());

        weights::save_sharded(second.state_dict(), &folder, 64).unwrap();
        assert_eq!(names_in(&folder).len(), 3);
        loaded.load(folder.join(INDEX)).unwrap();
        assert_eq!(loaded.state_dict(), second.state_dict());
    });
}

#[test]
fn a_bad_set_of_shards_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_fails(Weights::open(folder), &["holds neither"]);
    weights::save([("x", vector(&[1.0]))], folder.join("a")).unwrap();
    let open = |index: &str| {
        fs::write(folder.join(INDEX), index).unwrap();
        weights::load(folder)
    };
    assert_eq!(open("\u{feff}{\"weight_map\": {\"x\": \"a\"}}\r\n").unwrap()[0].1, vector(&[1.0]));
    assert_fails(open(r#"{"weight_map": {"y": "a"}}"#), &["a: lacks `y`"]);
    assert_fails(open(r#"{"weight_map": {"x": "b"}}"#), &["b: cannot be read"]);
    assert_fails(open(r#"{"weight_map": {"x": "../a"}}"#), &["not a file in the index's folder"]);
    assert_fails(open(r#"{"n_layer": 6}"#), &["no `weight_map`"]);
    assert_fails(open(r#"{"weight_map": {"#), &["damaged index"]);
    fs::rename(folder.join("a"), folder.join("model.safetensors")).unwrap();
    assert_fails(Weights::open(folder), &["holds both"]);
    assert_fails(
        weights::save_sharded(net(4).state_dict(), folder, 64),
        &["holds model.safetensors"],
    );
}

#[cfg(unix)]
#[test]
fn a_saved_file_has_the_permissions_of_any_other() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let [plain, saved] = ["plain", "saved"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&plain, "").unwrap();
    net(4).save(&saved).unwrap();
    assert_eq!(mode(&saved), mode(&plain));
    fs::set_permissions(&saved, fs::Permissions::from_mode(0o640)).unwrap();
    net(4).save(&saved).unwrap();
    assert_eq!(mode(&saved), 0o640);
}

#[cfg(unix)]
#[test]
fn a_save_replaces_a_link_but_not_its_file_and_refuses_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let [blob, link, pipe] = ["blob", "link", "pipe"].map(|name| folder.path().join(name));
    let save = |number: f32, path: &Path| weights::save([("x", Tensor::new(number))], path);
    let read = |path: &Path| weights::load(path).unwrap()[0].1.item::<f32>();
    save(1.0, &blob).unwrap();
    std::os::unix::fs::symlink(&blob, &link).unwrap();
    save(2.0, &link).unwrap();
    assert_eq!((read(&blob), read(&link)), (1.0, 2.0));

    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for path in [&pipe, folder.path()] {
        assert_fails(save(3.0, path), &["cannot be written", "not a regular file"]);
        assert!(!path.is_file());
    }
}

#[test]
fn a_batch_norm_needs_its_statistics_but_not_its_counter() {
    let norms = [nn::BatchNorm2d::new(2)];
    norms[0].num_batches_tracked.add_(5);
    let named = |name: &&str| (format!("0.{name}"), Tensor::full([2], 3.0));
    let weights = |names: &[&str]| Weights::from_iter(names.iter().map(named));
    let names = ["weight", "bias", "running_var", "running_mean"];
    assert_fails(weights(&names[..3]).load_into(&norms), &["`0.running_mean` is missing"]);
    assert!(weights(&names).load_into(&norms).unwrap().missing.is_empty());
    assert_eq!(norms[0].running_var, vector(&[3.0, 3.0]));
    assert_eq!(norms[0].num_batches_tracked.item::<i64>(), 5);
}

#[test]
fn a_file_that_is_open_can_be_replaced_and_is_an_error_once_cut() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("x");
    let [old, new] = [1.0, 2.0].map(|number| {
        weights::save([("x", vector(&[number]))], &path).unwrap();
        Weights::open(&path).unwrap()
    });
    assert_eq!([&old, &new].map(|opened| opened.get("x").unwrap().item::<f32>()), [1.0, 2.0]);
    fs::write(&path, []).unwrap();
    assert_fails(new.get("x"), &["`x`", "cut off since it was opened"]);
}

/// Such a folder cannot be synced, like those of some network file systems.
#[cfg(unix)]
#[test]
fn a_save_succeeds_in_a_folder_that_cannot_be_listed() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let allow = |mode| fs::set_permissions(&folder, fs::Permissions::from_mode(mode)).unwrap();
    allow(0o300);
    let saved = weights::save([("x", vector(&[1.0]))], folder.path().join("x"));
    allow(0o700);
    assert_eq!((saved, fs::read_dir(&folder).unwrap().count()), (Ok(()), 1));
}

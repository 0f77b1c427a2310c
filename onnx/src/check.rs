//! Runs folders in ONNX's test layout: `model.onnx`, and `test_data_set_N/` with `input_N.pb` and `output_N.pb`.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use gradloom::{Device, Error, Result, Scalar};

use crate::{
    Onnx, Port,
    error::{ensure, refusal, within},
    file::{Elements, Kind, Source, proto},
    value::{Data, Type, Value},
};

/// Why a folder did not pass.
#[derive(Debug)]
pub enum Failure {
    /// The model or its data was refused, or could not be run.
    Error(Error),
    /// The model ran, and an output differs from the one that is expected.
    Wrong(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Error(error) => write!(f, "error: {error}"),
            Failure::Wrong(difference) => write!(f, "wrong result: {difference}"),
        }
    }
}

impl std::error::Error for Failure {}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Error(error)
    }
}

fn subfolders(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = |error| Error::file(folder, format_args!("cannot be read: {error}"));
    let entries = fs::read_dir(folder).map_err(unreadable)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>, _>>().map_err(unreadable)?;
    paths.retain(|path| path.is_dir());
    paths.sort();
    Ok(paths)
}

fn is_data_set(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with("test_data_set_"))
}

/// The test folders that `folder` stands for: itself if it has a model or data sets, and else all those below it.
pub fn folders(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let (mut found, mut left) = (Vec::new(), vec![(folder.as_ref().to_owned(), 0)]);
    while let Some((folder, level)) = left.pop() {
        let inner = subfolders(&folder)?;
        if folder.join("model.onnx").exists() || inner.iter().any(|it| is_data_set(it)) {
            found.push(folder);
        } else if level == 0 || !folder.is_symlink() {
            left.extend(inner.into_iter().rev().map(|inner| (inner, level + 1)));
        }
    }
    match found.is_empty() {
        true => Err(Error::file(folder, "has no `model.onnx`, nor has any folder in it")),
        false => Ok(found),
    }
}

/// Runs the model of a test folder on each of its data sets, on the default device.
///
/// Integers must be equal. A float may differ by `atol + rtol * abs(expected)`, where those are the
/// standard's 1e-7 and 1e-3 unless the folder's `data.json` has others. As in the standard's own
/// runner, `rtol` is at least two units in the last place for `bf16`.
pub fn run(folder: impl AsRef<Path>) -> Result<(), Failure> {
    let folder = folder.as_ref();
    let model = Onnx::open(folder.join("model.onnx"))?;
    let tolerance = Tolerance::of(folder)?;
    let sets = Vec::from_iter(subfolders(folder)?.into_iter().filter(|it| is_data_set(it)));
    if sets.is_empty() {
        return Err(Error::file(folder, "has no `test_data_set_N`").into());
    }
    for set in sets {
        let inputs = read_values(&set, "input", model.inputs())?;
        let expected = read_values(&set, "output", model.outputs())?;
        let outputs = gradloom::no_grad(|| model.run_values(inputs))?;
        for ((port, output), expected) in model.outputs().iter().zip(&outputs).zip(&expected) {
            if let Some(difference) = tolerance.difference(output, expected)? {
                let set = set.file_name().unwrap_or_default().display();
                return Err(Failure::Wrong(format!("{set}: `{}` {difference}", port.name())));
            }
        }
    }
    Ok(())
}

/// A value for each port. Files go by the names in them if those are the ports', and else by their numbers.
fn read_values(set: &Path, kind: &str, ports: &[Port]) -> Result<Vec<Value>> {
    let path = |at: usize| set.join(format!("{kind}_{at}.pb"));
    ensure!(
        !path(ports.len()).exists(),
        "the model has no {kind} for {}",
        path(ports.len()).display()
    );
    let read =
        |(at, port)| read_value(&path(at), port).map_err(|it| within(path(at).display(), it));
    let mut values = ports.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
    if ports.iter().all(|port| values.iter().any(|(name, _)| name == port.name())) {
        values.sort_by_key(|(name, _)| ports.iter().position(|port| port.name() == name));
    }
    Ok(values.into_iter().map(|(_, value)| value).collect())
}

fn read_value(path: &Path, port: &Port) -> Result<(String, Value)> {
    let (mut source, device) = (Source::open(path)?, Device::try_default()?);
    let held = |elements: Elements| Ok(Data::held(elements.ty, elements.upload(&device)?));
    if !port.is_sequence && !port.is_optional {
        let tensor: proto::Tensor = source.outline(Kind::Tensor)?;
        let data = held(source.elements(&tensor)?)?;
        return Ok((tensor.name, data.into()));
    }
    let mut collection: proto::Collection = source.outline(Kind::Collection)?;
    if port.is_optional && port.is_sequence {
        let Some(inner) = collection.sequences.pop() else { return Ok(Default::default()) };
        collection = inner;
    }
    ensure!(collection.sequences.is_empty(), "sequences of sequences are not supported");
    let items = collection.tensors.iter().map(|tensor| held(source.elements(tensor)?));
    let mut items = items.collect::<Result<Vec<_>>>()?;
    let value = if port.is_sequence { Some(items.into()) } else { items.pop().map(Value::from) };
    Ok((String::new(), value.unwrap_or_default()))
}

struct Tolerance {
    rtol: f64,
    atol: f64,
}

impl Tolerance {
    fn of(folder: &Path) -> Result<Tolerance> {
        let path = folder.join("data.json");
        let text = if path.is_file() { fs::read(&path)? } else { b"{}".into() };
        let settings: serde_json::Value =
            serde_json::from_slice(&text).map_err(|error| Error::file(&path, error))?;
        let number = |name, default| match settings.get(name) {
            Some(given) => given.as_f64().ok_or_else(|| refusal!("the {name} is {given}")),
            None => Ok(default),
        };
        Ok(Tolerance { rtol: number("rtol", 1e-3)?, atol: number("atol", 1e-7)? })
    }

    fn difference(&self, given: &Value, expected: &Value) -> Result<Option<String>> {
        Ok(match (given, expected) {
            (Value::Tensor(given), Value::Tensor(expected)) => self.between(given, expected)?,
            (Value::Sequence(given), Value::Sequence(expected))
                if given.len() == expected.len() =>
            {
                let mut pairs = given.iter().zip(expected.iter());
                pairs.find_map(|(a, b)| self.between(a, b).transpose()).transpose()?
            }
            (Value::Absent, Value::Absent) => None,
            _ => Some("has another number of tensors than is expected".into()),
        })
    }

    fn between(&self, given: &Data, expected: &Data) -> Result<Option<String>> {
        if given.ty != expected.ty || given.shape() != expected.shape() {
            return Ok(Some(format!("is {given}, but {expected} is expected")));
        }
        let read = |data: &Data| {
            let bytes = data.bits()?.to_bytes()?;
            Ok::<_, Error>(Elements { ty: data.ty, shape: data.shape().to_vec(), bytes })
        };
        let rtol = if given.ty == Type::BF16 { self.rtol.max(1.0 / 64.0) } else { self.rtol };
        let is_close = |(given, expected): (Scalar, Scalar)| match (given, expected) {
            (Scalar::Float(a), Scalar::Float(b)) if b.is_finite() => {
                (a - b).abs() <= self.atol + rtol * b.abs()
            }
            (Scalar::Float(a), Scalar::Float(b)) => a == b || a.is_nan() && b.is_nan(),
            _ => given == expected,
        };
        let (found, expected) = (read(given)?, read(expected)?);
        let mut wrong =
            found.numbers().zip(expected.numbers()).enumerate().filter(|it| !is_close(it.1));
        Ok(wrong.next().map(|(at, (a, b))| {
            let (count, all) = (1 + wrong.count(), given.numel());
            format!(
                "differs in {count} of {all} elements: element {at} is {a}, but {b} is expected"
            )
        }))
    }
}

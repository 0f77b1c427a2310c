//! ONNX's files: the outline of a model, and then each tensor from its place in that file or beside it.

mod elements;
mod outline;
pub(crate) mod proto;

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{Cursor, Read, Seek, SeekFrom},
    path::{Component, Path, PathBuf},
};

pub(crate) use elements::Elements;
use gradloom::Result;
pub(crate) use outline::Kind;
use prost::Message;

use crate::{
    error::{ensure, refusal, within},
    value::{Type, shape},
};

/// Tensors may share bytes, but together take at most this many times the files' size, and `SLACK` more.
const SHARING: u64 = 4;
const SLACK: u64 = 16 << 20;

trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

/// A protobuf file, or its bytes.
pub(crate) struct Source<'a> {
    reader: Box<dyn Seekable + 'a>,
    length: u64,
    path: Option<PathBuf>,
    /// The files of external data that `allowance` counts.
    counted: HashSet<PathBuf>,
    /// The bytes that may still be read for tensors.
    allowance: u64,
}

/// A file and its length. A pipe is refused, since opening one may wait for ever.
fn open_file(path: &Path) -> Result<(File, u64)> {
    let unreadable = |error| refusal!("cannot be read: {error}");
    let metadata = fs::metadata(path).map_err(unreadable)?;
    ensure!(metadata.is_file(), "is not a file");
    Ok((File::open(path).map_err(unreadable)?, metadata.len()))
}

fn append(reader: &mut dyn Seekable, offset: u64, length: u64, to: &mut Vec<u8>) -> Result<()> {
    let reserved = usize::try_from(length).is_ok_and(|length| to.try_reserve(length).is_ok());
    ensure!(reserved, "there is no memory for its {length} bytes");
    reader.seek(SeekFrom::Start(offset))?;
    ensure!(reader.take(length).read_to_end(to)? as u64 == length, "the file is cut off");
    Ok(())
}

impl<'a> Source<'a> {
    fn new(reader: Box<dyn Seekable + 'a>, length: u64, path: Option<PathBuf>) -> Source<'a> {
        let allowance = length.saturating_mul(SHARING).saturating_add(SLACK);
        Source { reader, length, path, counted: HashSet::new(), allowance }
    }

    pub fn open(path: &Path) -> Result<Source<'a>> {
        let (file, length) = open_file(path)?;
        Ok(Source::new(Box::new(file), length, Some(std::path::absolute(path)?)))
    }

    pub fn from_bytes(bytes: &'a [u8]) -> Source<'a> {
        Source::new(Box::new(Cursor::new(bytes)), bytes.len() as u64, None)
    }

    /// The message that the file is, without the elements of its tensors.
    pub fn outline<M: Message + Default>(&mut self, kind: Kind) -> Result<M> {
        let mut start = Vec::new();
        append(&mut self.reader, 0, self.length.min(32), &mut start)?;
        ensure!(
            !start.starts_with(b"version https://git-lfs"),
            "is a Git LFS pointer: fetch the file itself, with `git lfs pull`"
        );
        self.reader.rewind()?;
        outline::read(&mut self.reader, self.length, kind)
            .map_err(|error| refusal!("cannot be read as ONNX: {error}"))
    }

    /// Reads a tensor of the outline.
    pub fn elements(&mut self, tensor: &proto::Tensor) -> Result<Elements> {
        let ty = Type::from_code(tensor.data_type.into())?;
        let shape = shape::sizes(&tensor.dims)?;
        ensure!(tensor.segment.is_none(), "tensors in segments are not supported");
        if tensor.data_location == 1 {
            let bytes = self.external(tensor, Elements::raw_length(ty, &shape))?;
            return Elements::decode(ty, shape, elements::RAW, bytes);
        }
        let (mut field, mut bytes) = (elements::RAW, Vec::new());
        for span in tensor.spans.iter().filter(|span| span.length > 0) {
            ensure!(bytes.is_empty() || field == span.field, "it has its elements twice");
            field = span.field;
            self.spend(span.length)?;
            append(&mut self.reader, span.offset, span.length, &mut bytes)?;
        }
        Elements::decode(ty, shape, field, bytes)
    }

    /// Counts bytes towards the bound on what a model may hold.
    fn spend(&mut self, bytes: u64) -> Result<()> {
        ensure!(
            bytes <= self.allowance,
            "the model's tensors repeat its files more than {SHARING} times"
        );
        self.allowance -= bytes;
        Ok(())
    }

    fn external(&mut self, tensor: &proto::Tensor, wanted: u64) -> Result<Vec<u8>> {
        let entry = |key| tensor.external_data.iter().find(|it| it.key == key).map(|it| &it.value);
        let number = |key, default| match entry(key) {
            Some(text) => text.parse::<u64>().map_err(|_| refusal!("its {key} is `{text}`")),
            None => Ok(default),
        };
        let location = entry("location").ok_or_else(|| refusal!("its data has no location"))?;
        let (offset, length) = (number("offset", 0)?, number("length", wanted)?);
        ensure!(length == wanted, "its shape takes {wanted} bytes, but its data has {length}");
        let mut read = || {
            let path = self.resolve(location.as_ref())?;
            let (mut file, size) = open_file(&path)?;
            ensure!(
                offset.checked_add(length).is_some_and(|end| end <= size),
                "has {size} bytes, which is too few for {length} from byte {offset}"
            );
            if self.counted.insert(path) {
                self.allowance = self.allowance.saturating_add(size.saturating_mul(SHARING));
            }
            self.spend(length)?;
            let mut bytes = Vec::new();
            append(&mut file, offset, length, &mut bytes).map(|()| bytes)
        };
        read().map_err(|error| within(format_args!("the external data `{location}`"), error))
    }

    /// The file of external data. A link may lead to the model's folder, or to the folder that the
    /// model's own link leads to, as in Hugging Face's cache.
    fn resolve(&self, location: &Path) -> Result<PathBuf> {
        let model = self.path.as_deref();
        let model = model.ok_or_else(|| refusal!("needs a model that is opened from a file"))?;
        let is_inner = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        ensure!(location.components().all(is_inner), "is outside the model's folder");
        let real = |path: &Path| path.canonicalize().map_err(|it| refusal!("cannot be read: {it}"));
        let folder = |file: &Path| file.parent().unwrap_or(file).to_owned();
        let path = real(&folder(model).join(location))?;
        ensure!(
            path.starts_with(real(&folder(model))?) || path.starts_with(folder(&real(model)?)),
            "is a link that leaves the model's folder"
        );
        Ok(path)
    }
}

//! The files of `torch.save`: a zip archive of a pickle and its storages, or before PyTorch 1.6 a row of those.

mod pickle;
mod tensors;

use std::{
    collections::HashMap,
    io::{self, BufReader},
    sync::Arc,
};

use gradloom_ops::{DType, Result};
use pickle::Pickle;
use rawzip::{CompressionMethod, RECOMMENDED_BUFFER_SIZE, ZipLocator};
use tensors::View;

use super::stored::{Cursor, Listing, MAX_HEADER_BYTES, Opened, Stored};
use crate::file::room_for;

/// The number that the first pickle of an old file holds.
const OLD_MARK: &[u8] = b"\x8a\nl\xfc\x9cF\xf9 j\xa8P\x19";
/// The most elements in a tensor that has more than its storage, as an `expand` does.
const MAX_REPEATED: u64 = 1 << 24;

/// Where a storage or a pickle lies.
#[derive(Clone, Copy)]
struct Extent {
    start: u64,
    bytes: u64,
    /// It is 0 if the file has none.
    checksum: u32,
}

impl Extent {
    /// Some of its bytes, which are checked if they are all.
    fn read(&self, file: &Opened, offset: u64, count: u64) -> Result<Vec<u8>, String> {
        let (bytes, mut sum) = (file.read(self.start + offset, count)?, flate2::Crc::new());
        if count == self.bytes && self.checksum != 0 {
            sum.update(&bytes);
            if sum.sum() != self.checksum {
                return Err("is damaged: its checksum is wrong".into());
            }
        }
        Ok(bytes)
    }
}

type Storages = HashMap<String, Extent>;

pub(super) fn list(file: &Arc<Opened>) -> Result<Listing> {
    let start = file.start()?;
    let contents = match start.windows(OLD_MARK.len()).any(|it| it == OLD_MARK) {
        true => row(file),
        false if start.starts_with(b"PK") => archive(file),
        false => Err("is a Python pickle that `torch.save` did not write".into()),
    };
    contents
        .and_then(|(pickle, storages)| listing(file, &pickle, &storages))
        .map_err(|cause| file.fault(cause))
}

impl rawzip::ReaderAt for Opened {
    fn read_at(&self, part: &mut [u8], offset: u64) -> io::Result<usize> {
        self.fill(part, offset)
    }
}

fn archive(file: &Opened) -> Result<(Pickle, Storages), String> {
    let damaged =
        |error: rawzip::Error| format!("is a zip archive that is cut off or damaged: {error}");
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipLocator::new().locate_in_reader(file, &mut buffer, file.length);
    let archive = archive.map_err(|(_, error)| damaged(error))?;
    let (mut members, mut extents) = (archive.entries(&mut buffer), Storages::new());
    while let Some(member) = members.next_entry().map_err(damaged)? {
        let path = String::from_utf8_lossy(member.file_path().as_bytes());
        // Everything is in one folder, of any name.
        let Some((_, name)) = path.split_once('/').filter(|_| !member.is_dir()) else { continue };
        if name == "constants.pkl" {
            return Err(
                "is a TorchScript program: save its `state_dict()`, or export it to ONNX".into()
            );
        }
        if name == "data.pkl" || name == "byteorder" || name.starts_with("data/") {
            if member.compression_method() != CompressionMethod::STORE
                || member.flags().is_encrypted()
            {
                return Err("has been compressed or encrypted since `torch.save` wrote it".into());
            }
            let (start, end) =
                archive.get_entry(member.wayfinder()).map_err(damaged)?.compressed_data_range();
            if end > file.length {
                return Err(format!("is cut off in `{name}`"));
            }
            extents.insert(
                name.into(),
                Extent { start, bytes: end.saturating_sub(start), checksum: member.crc32() },
            );
        }
    }
    let whole = |it: Extent| match it.bytes {
        0..=MAX_HEADER_BYTES => it.read(file, 0, it.bytes),
        _ => Err(format!("has a pickle past the limit of {MAX_HEADER_BYTES} bytes")),
    };
    let pickle = extents
        .remove("data.pkl")
        .ok_or("is a zip archive that `torch.save` did not write: it has no `data.pkl`")?;
    if extents.remove("byteorder").map(whole).transpose()?.is_some_and(|order| order != b"little") {
        return Err("was saved on a big-endian machine".into());
    }
    let storages = extents.into_iter().map(|(name, extent)| (name["data/".len()..].into(), extent));
    Ok((Pickle::read(&whole(pickle)?[..])?, storages.collect()))
}

/// Pickles of a mark, a version, the machine, the object and the keys of its storages. Then each storage, after its length.
fn row(file: &Opened) -> Result<(Pickle, Storages), String> {
    let (mut bytes, mut position) = (BufReader::new(Cursor(file, 0)), 0);
    let mut next = || Pickle::read(&mut bytes).inspect(|pickle| position += pickle.size);
    (0..3).try_for_each(|_| next().map(drop))?;
    let (pickle, keys) = (next()?, next()?);
    let classes = pickle.ids().filter_map(|id| tensors::storage(&pickle, id));
    let classes = HashMap::<_, _>::from_iter(classes.map(|(class, key)| (key, class)));
    let mut storages = Storages::new();
    for &key in keys.items(keys.root).unwrap_or_default() {
        let (key, class) = keys
            .text(key)
            .and_then(|key| classes.get_key_value(key))
            .ok_or("has a damaged list of storages")?;
        let size =
            tensors::encoding(class).map_err(|cause| format!("has a storage that {cause}"))?.size();
        let count = u64::from_le_bytes(file.read(position, 8)?.try_into().expect("it has 8 bytes"));
        let extent =
            Extent { start: position + 8, bytes: count.saturating_mul(size as u64), checksum: 0 };
        position = extent.start.saturating_add(extent.bytes);
        if position > file.length {
            return Err("is cut off in its storages".into());
        }
        storages.insert((*key).into(), extent);
    }
    Ok((pickle, storages))
}

fn listing(file: &Arc<Opened>, pickle: &Pickle, storages: &Storages) -> Result<Listing, String> {
    let mut listing = Listing::new();
    for (name, view) in tensors::find(pickle)? {
        let (name, stored) = match view {
            Ok(view) => {
                let extent = *storages
                    .get(&view.storage)
                    .ok_or_else(|| format!("lacks the storage of `{name}`"))?;
                Stored::listed(file, name, view.shape.clone(), move |file| {
                    read(file, &view, extent)
                })
            }
            Err(cause) => Stored::listed(file, name, Vec::new(), move |_| Err(cause.clone())),
        };
        if listing.insert(name.clone(), stored).is_some() {
            return Err(format!("has two tensors named `{name}`"));
        }
    }
    if listing.is_empty() { Err("holds no tensors".into()) } else { Ok(listing) }
}

fn read(file: &Opened, view: &View, extent: Extent) -> Result<(DType, Vec<u8>), String> {
    let encoding = view.encoding.clone()?;
    let dims = || {
        view.shape.iter().zip(&view.strides).map(|(&size, &stride)| (size as u64, stride as u64))
    };
    let (size, count) =
        (encoding.size() as u64, dims().fold(1u64, |count, (size, _)| count.saturating_mul(size)));
    if count == 0 {
        return Ok((encoding.dtype(), Vec::new()));
    }
    let span = dims()
        .fold(1u64, |span, (size, stride)| span.saturating_add((size - 1).saturating_mul(stride)));
    if view.offset.saturating_add(span).saturating_mul(size) > extent.bytes {
        return Err(format!("reaches past the {} bytes of its storage", extent.bytes));
    }
    if count > span.max(MAX_REPEATED) {
        return Err(format!(
            "repeats {span} elements to make {count}, which is past the limit of {MAX_REPEATED}"
        ));
    }
    let stored = extent.read(file, view.offset * size, span * size)?;
    // The last dimensions that are dense are copied in one piece.
    let (mut outer, mut run) = (Vec::from_iter(dims().filter(|&(size, _)| size > 1)), 1);
    while let Some((size, _)) = outer.pop_if(|(_, stride)| *stride == run) {
        run *= size;
    }
    if outer.is_empty() {
        return Ok((encoding.dtype(), encoding.decode(stored)?));
    }
    let mut bytes = room_for(count * size)?;
    for piece in 0..count / run {
        let place = |(rest, start), &(size, stride): &(u64, u64)| {
            (rest / size, start + rest % size * stride)
        };
        let (_, start) = outer.iter().rev().fold((piece, 0), place);
        bytes.extend_from_slice(&stored[(start * size) as usize..][..(run * size) as usize]);
    }
    Ok((encoding.dtype(), encoding.decode(bytes)?))
}

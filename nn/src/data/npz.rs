//! Named arrays in NumPy's `.npz` file, which is a zip archive of `.npy` files.

use std::{collections::BTreeSet, fs::File, io::Read, path::Path};

use flate2::read::DeflateDecoder;
use gradloom_ops::{Error, Result, Tensor};
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveWriter,
    path::{EntryPath, ZipFilePath},
};

use super::npy;
use crate::file::{self, unreadable};

/// Deflate spends at least two bits on a run of 258 bytes.
const MAX_EXPANSION: u64 = 1032;

/// Reads every array onto the default device, in the file's order. The file may be compressed.
pub fn load(path: impl AsRef<Path>) -> Result<Vec<(String, Tensor)>> {
    read(path.as_ref(), |_| true)
}

/// Reads only the arrays of these names, so the others may be of any kind, such as strings.
pub fn load_named<const N: usize>(path: impl AsRef<Path>, names: [&str; N]) -> Result<[Tensor; N]> {
    let (path, mut held) = (path.as_ref(), Vec::new());
    let found = read(path, |name| {
        held.push(name.to_owned());
        names.contains(&name)
    })?;
    let tensors = names.iter().map(|name| match found.iter().rfind(|(known, _)| known == name) {
        Some((_, tensor)) => Ok(tensor.clone()),
        None => Err(Error::file(path, format_args!("has no array `{name}`, only {held:?}"))),
    });
    Ok(tensors.collect::<Result<Vec<_>>>()?.try_into().expect("there is one for each name"))
}

/// Writes named tensors without compression, as `numpy.savez` does. A file that is already there is
/// replaced only by a complete one.
pub fn save<S: AsRef<str>>(
    tensors: impl IntoIterator<Item = (S, Tensor)>,
    path: impl AsRef<Path>,
) -> Result<()> {
    let (path, mut names) = (path.as_ref(), BTreeSet::new());
    let failed =
        |error: rawzip::Error| Error::file(path, format_args!("cannot be written: {error}"));
    file::replace(path, |writer| {
        let mut archive = ZipArchiveWriter::new(writer);
        for (name, tensor) in tensors {
            let name = name.as_ref();
            if !names.insert(name.to_owned()) {
                return Err(Error::file(path, format_args!("two arrays are named `{name}`")));
            }
            let place = member_path(name).map_err(|cause| Error::file(path, cause))?;
            let (mut entry, config) = archive.new_file(place).start().map_err(failed)?;
            let mut member = config.wrap(&mut entry);
            npy::write(&tensor, &mut member, path)?;
            let (_, descriptor) = member.finish().map_err(failed)?;
            entry.finish(descriptor).map_err(failed)?;
        }
        archive.finish().map(drop).map_err(failed)
    })
}

/// Where an array goes in the archive. The writer marks a path as UTF-8 only if it may also tidy it,
/// which would turn `kernel:0` into `0`.
fn member_path(name: &str) -> Result<EntryPath<'static>, String> {
    let path = format!("{name}.npy");
    if path.is_ascii() {
        Ok(EntryPath::verbatim(path.into_bytes()))
    } else if ZipFilePath::from_str(&path).as_str() == path {
        Ok(EntryPath::conformant(path))
    } else {
        Err(format!(
            "cannot hold `{name}`: a name must be ASCII, or a plain relative path with no `:`"
        ))
    }
}

fn read(path: &Path, mut is_wanted: impl FnMut(&str) -> bool) -> Result<Vec<(String, Tensor)>> {
    let damaged = |error: rawzip::Error| Error::file(path, format_args!("is damaged: {error}"));
    let (file, length) = file::open(path)?;
    check_start(&file, path)?;
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_seekable(file, &mut buffer)
        .map_err(|error| Error::file(path, format_args!("is cut off or damaged: {error}")))?;
    let (mut members, mut arrays, mut count) = (archive.entries(&mut buffer), Vec::new(), 0);
    while let Some(member) = members.next_entry().map_err(damaged)? {
        count += 1;
        let name = String::from_utf8_lossy(member.file_path().as_bytes());
        let name = name.strip_suffix(".npy").unwrap_or(&name);
        if member.is_dir() || !is_wanted(name) {
            continue;
        }
        let subject = format!("{}: `{name}`", path.display());
        let fault = |cause: String| Err(Error::file(&subject, cause));
        let (size, packed) = (member.uncompressed_size_hint(), member.compressed_size_hint());
        let entry = archive.get_entry(member.wayfinder()).map_err(damaged)?;
        let (bytes, expansion): (Box<dyn Read>, _) = match member.compression_method() {
            _ if member.flags().is_encrypted() => return fault("is encrypted".into()),
            CompressionMethod::STORE => (Box::new(entry.reader()), 1),
            CompressionMethod::DEFLATE => {
                (Box::new(DeflateDecoder::new(entry.reader())), MAX_EXPANSION)
            }
            other => {
                return fault(format!("is compressed by {other}, but only deflate can be read"));
            }
        };
        if size > packed.min(length).saturating_mul(expansion) {
            return fault(format!("claims {size} bytes, which is more than the file can hold"));
        }
        arrays.push((
            name.to_owned(),
            npy::read(&mut entry.verifying_reader(bytes), size, &subject)?,
        ));
    }
    if count < archive.entries_hint() {
        let cause =
            format_args!("is damaged: it lists {count} of {} arrays", archive.entries_hint());
        return Err(Error::file(path, cause));
    }
    Ok(arrays)
}

fn check_start(file: &File, path: &Path) -> Result<()> {
    let mut start = Vec::new();
    file.take(file::MAGIC_BYTES as u64).read_to_end(&mut start).map_err(unreadable(path))?;
    match start.starts_with(b"PK") || b"PK".starts_with(&start) {
        true => Ok(()),
        false => Err(Error::file(path, file::is_not("an npz file", &start))),
    }
}

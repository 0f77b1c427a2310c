//! Replaces a file atomically. It is in this crate so that backends, `nn` and the tools can all use it.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
};

/// The folder that holds a file.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Puts at `path` what `write` writes, by writing a file beside it and renaming that. Even after a
/// crash or a power cut, `path` holds either all of its old contents or all of the new.
///
/// `failed` converts the errors that do not come from `write`.
pub fn replace<E>(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
    failed: impl Fn(io::Error) -> E,
) -> Result<(), E> {
    let folder = folder_of(path);
    let old = fs::metadata(path).ok();
    // The rename would put a file in the place of a pipe or a device.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(failed(io::Error::other("it is not a regular file")));
    }
    // `make_in` gives the file the usual permissions of a new file, where a temporary one is
    // private.
    let mut partial = tempfile::Builder::new()
        .prefix("gradloom-")
        .suffix(".partial")
        .make_in(folder, |path| File::create_new(path))
        .map_err(&failed)?;
    let mut writer = BufWriter::new(partial.as_file());
    write(&mut writer)?;
    writer.flush().map_err(&failed)?;
    drop(writer);
    // Some file systems refuse to set permissions, and there all files have the same.
    let fresh = partial.as_file().metadata().map_err(&failed)?.permissions();
    if let Some(old) = old.filter(|old| old.permissions() != fresh) {
        partial.as_file().set_permissions(old.permissions()).map_err(&failed)?;
    }
    partial.as_file().sync_all().map_err(&failed)?;
    // On Windows this replaces a file that is open, such as the checkpoint that the run was resumed
    // from. `persist` does not.
    fs::rename(partial.path(), path).map_err(&failed)?;
    partial.disable_cleanup(true);
    sync_folder(folder).map_err(&failed)
}

/// Syncs a folder, so that a rename in it survives a power cut. It does nothing where that is
/// impossible: on Windows, on some network and FUSE file systems, or in a folder that may not be
/// listed.
fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    if !cfg!(unix) {
        return Ok(());
    }
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        outcome => outcome,
    }
}

/// [`replace`] with these bytes.
pub fn replace_with(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |writer| writer.write_all(bytes), |error| error)
}

//! Labelled images in the IDX files of MNIST and its kin.
//!
//! An IDX file is two zero bytes, a type, the number of dimensions, each size as a big-endian
//! `u32`, and then the elements in row-major order.

use std::{
    fmt, fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use flate2::read::MultiGzDecoder;
use gradloom_ops::{Error, Result, Tensor};

use super::{Dataset, dataset::check_positions};
use crate::file::{self, unreadable};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const UNSIGNED_BYTES: u8 = 0x08;
/// A file is held in memory, so one that claims more than this is refused before it is unpacked.
const MAX_BYTES: u64 = 16 << 30;

/// Grey images with a class each. A batch is `f32[n, 1, height, width]` in `[0, 1]`, and `i64[n]`.
pub struct Idx {
    pixels: Vec<u8>,
    labels: Vec<u8>,
    size: [usize; 2],
    images: PathBuf,
}

impl Idx {
    /// Reads `train-images-idx3-ubyte` and `train-labels-idx1-ubyte` from a folder, gzipped or not.
    pub fn train(folder: impl AsRef<Path>) -> Result<Idx> {
        Idx::split(folder.as_ref(), "train")
    }

    /// Reads `t10k-images-idx3-ubyte` and `t10k-labels-idx1-ubyte` from a folder, gzipped or not.
    pub fn test(folder: impl AsRef<Path>) -> Result<Idx> {
        Idx::split(folder.as_ref(), "t10k")
    }

    fn split(folder: &Path, split: &str) -> Result<Idx> {
        Idx::open(
            find(folder, &format!("{split}-images"), "idx3-ubyte")?,
            find(folder, &format!("{split}-labels"), "idx1-ubyte")?,
        )
    }

    /// Reads two files of any names, gzipped or not.
    pub fn open(images: impl AsRef<Path>, labels: impl AsRef<Path>) -> Result<Idx> {
        let read = |path: &Path| fs::read(path).map_err(unreadable(path));
        let (images, labels) = (images.as_ref(), labels.as_ref());
        Idx::parse((images, &read(images)?), (labels, &read(labels)?))
    }

    /// Reads the contents of two files, gzipped or not.
    pub fn from_bytes(images: &[u8], labels: &[u8]) -> Result<Idx> {
        Idx::parse((Path::new("the images"), images), (Path::new("the labels"), labels))
    }

    fn parse(images: (&Path, &[u8]), labels: (&Path, &[u8])) -> Result<Idx> {
        let ([count, height, width], pixels) =
            decode(images.1, "images").map_err(|cause| Error::file(images.0, cause))?;
        let ([labelled], classes) =
            decode(labels.1, "labels").map_err(|cause| Error::file(labels.0, cause))?;
        if labelled != count {
            return Err(Error::file(
                labels.0,
                format_args!(
                    "has {labelled} labels, but {} has {count} images",
                    images.0.display()
                ),
            ));
        }
        Ok(Idx { pixels, labels: classes, size: [height, width], images: images.0.into() })
    }

    /// The height and the width of an image.
    pub fn image_size(&self) -> [usize; 2] {
        self.size
    }

    /// One more than the greatest label.
    pub fn classes(&self) -> usize {
        self.labels.iter().max().map_or(0, |&greatest| usize::from(greatest) + 1)
    }

    /// Checks that one model can take both sets of images.
    pub fn check_matches(&self, other: &Idx) -> Result<()> {
        if self.size == other.size {
            return Ok(());
        }
        let cause = format_args!(
            "has images of {:?} pixels, but those of {} are {:?}",
            self.size,
            other.images.display(),
            other.size
        );
        Err(Error::file(&self.images, cause))
    }
}

impl Dataset for Idx {
    type Batch = (Tensor, Tensor);

    fn len(&self) -> usize {
        self.labels.len()
    }

    fn batch(&self, positions: &[usize]) -> Result<(Tensor, Tensor)> {
        check_positions(positions, self.len())?;
        let ([height, width], mut pixels) = (self.size, Vec::new());
        for position in positions {
            let image = &self.pixels[position * height * width..][..height * width];
            pixels.extend(image.iter().map(|&pixel| f32::from(pixel) / 255.0));
        }
        let labels: Vec<i64> =
            positions.iter().map(|&position| self.labels[position].into()).collect();
        Ok((
            Tensor::try_from_slice(&pixels, [positions.len(), 1, height, width])?,
            Tensor::try_from_slice(&labels, positions.len())?,
        ))
    }
}

/// The file under any of its usual names. The archives of MNIST unpack with a dot before `idx`.
fn find(folder: &Path, stem: &str, kind: &str) -> Result<PathBuf> {
    let names = ["-", "."]
        .map(|joint| ["", ".gz"].map(|ending| folder.join(format!("{stem}{joint}{kind}{ending}"))));
    let cause = if folder.is_dir() {
        "is missing, with or without `.gz`"
    } else {
        "is missing: there is no such folder"
    };
    names
        .as_flattened()
        .iter()
        .find(|path| path.is_file())
        .cloned()
        .ok_or_else(|| Error::file(&names[0][0], cause))
}

/// The sizes and the elements of a file that must have `RANK` dimensions, or why it cannot be read.
fn decode<const RANK: usize>(file: &[u8], what: &str) -> Result<([usize; RANK], Vec<u8>), String> {
    let mut reader: Box<dyn Read> = if file.starts_with(&GZIP_MAGIC) {
        Box::new(MultiGzDecoder::new(file))
    } else {
        Box::new(file)
    };
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::UnexpectedEof => format!("is cut off after {} bytes", file.len()),
        _ => format!("is a damaged gzip file: {error}"),
    };
    let mut word = || {
        let mut bytes = [0; 4];
        reader.read_exact(&mut bytes).map(|()| bytes).map_err(failed)
    };
    match word()? {
        [0, 0, UNSIGNED_BYTES, rank] if usize::from(rank) == RANK => {}
        [0, 0, UNSIGNED_BYTES, rank] => {
            return Err(format!("does not hold {what}: it has {rank} dimensions, not {RANK}"));
        }
        [0, 0, other @ 0x09..=0x0e, _] => {
            return Err(format!(
                "holds elements of IDX type {other:#04x}, but only unsigned bytes (0x08) can be read"
            ));
        }
        start if file.starts_with(&GZIP_MAGIC) => return Err(file::is_not("an IDX file", &start)),
        _ => return Err(file::is_not("an IDX file", file)),
    }
    let mut sizes = [0; RANK];
    for size in &mut sizes {
        *size = u32::from_be_bytes(word()?) as usize;
    }
    let promised = sizes
        .iter()
        .try_fold(1u64, |product, &size| product.checked_mul(size as u64))
        .filter(|&bytes| bytes <= MAX_BYTES);
    let promised = promised
        .ok_or_else(|| format!("claims the sizes {sizes:?}, which is past the limit of 16 GiB"))?;
    let mut elements = Vec::new();
    let found = reader.take(promised + 1).read_to_end(&mut elements).map_err(failed)? as u64;
    match found {
        _ if found < promised => Err(format!(
            "is cut off: its sizes {sizes:?} need {promised} bytes of {what}, but it has {found}"
        )),
        _ if found > promised => Err(format!(
            "has more than the {promised} bytes of {what} that its sizes {sizes:?} need"
        )),
        0 => Err(format!("holds no {what}")),
        _ => Ok((sizes, elements)),
    }
}

impl fmt::Debug for Idx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Idx")
            .field("images", &self.images)
            .field("len", &self.len())
            .field("image_size", &self.size)
            .finish_non_exhaustive()
    }
}

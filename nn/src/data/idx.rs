//! Labelled images in the IDX files of MNIST and its kin.
//!
//! An IDX file is two zero bytes, a type, the number of dimensions, each size as a big-endian
//! `u32`, and then the big-endian elements in row-major order.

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
/// The code of each type, and how the names of its files end.
const TYPES: [(u8, Type, &str); 6] = [
    (0x08, Type::U8, "ubyte"),
    (0x09, Type::I8, "byte"),
    (0x0b, Type::I16, "short"),
    (0x0c, Type::I32, "int"),
    (0x0d, Type::F32, "float"),
    (0x0e, Type::F64, "double"),
];
/// A file is held in memory, so one that claims more than this is refused before it is unpacked.
const MAX_BYTES: u64 = 16 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Type {
    U8,
    I8,
    I16,
    I32,
    F32,
    F64,
}

impl Type {
    fn size(self) -> usize {
        match self {
            Type::U8 | Type::I8 => 1,
            Type::I16 => 2,
            Type::I32 | Type::F32 => 4,
            Type::F64 => 8,
        }
    }

    /// The elements in these bytes.
    fn numbers(self, bytes: &[u8]) -> impl Iterator<Item = f64> {
        bytes.chunks_exact(self.size()).map(move |element| {
            macro_rules! read {
                ($type:ty) => {
                    <$type>::from_be_bytes(element.try_into().expect("it has this size"))
                };
            }
            match self {
                Type::U8 => read!(u8).into(),
                Type::I8 => read!(i8).into(),
                Type::I16 => read!(i16).into(),
                Type::I32 => read!(i32).into(),
                Type::F32 => read!(f32).into(),
                Type::F64 => read!(f64),
            }
        })
    }
}

/// Grey images with a class each. A batch is `f32[n, 1, height, width]` and `i64[n]`. Pixels that are
/// unsigned bytes are scaled to `[0, 1]`, and those of other types keep their values.
pub struct Idx {
    pixels: Vec<u8>,
    pixel_type: Type,
    labels: Vec<i64>,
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
            find(folder, &format!("{split}-images"), "idx3")?,
            find(folder, &format!("{split}-labels"), "idx1")?,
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
        let ([count, height, width], pixel_type, pixels) =
            decode(images.1, "images").map_err(|cause| Error::file(images.0, cause))?;
        let ([labelled], label_type, classes) =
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
        let classes = label_type.numbers(&classes).map(|label| match label as i64 {
            class if class as f64 == label => Ok(class),
            _ => {
                Err(Error::file(labels.0, format_args!("has the label {label}, which is no class")))
            }
        });
        let labels = classes.collect::<Result<_>>()?;
        Ok(Idx { pixels, pixel_type, labels, size: [height, width], images: images.0.into() })
    }

    /// The height and the width of an image.
    pub fn image_size(&self) -> [usize; 2] {
        self.size
    }

    /// One more than the greatest label.
    pub fn classes(&self) -> usize {
        self.labels
            .iter()
            .max()
            .map_or(0, |&greatest| usize::try_from(greatest).map_or(0, |class| class + 1))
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
        let image_bytes = height * width * self.pixel_type.size();
        for position in positions {
            let image = &self.pixels[position * image_bytes..][..image_bytes];
            match self.pixel_type {
                Type::U8 => pixels.extend(image.iter().map(|&pixel| f32::from(pixel) / 255.0)),
                other => pixels.extend(other.numbers(image).map(|pixel| pixel as f32)),
            }
        }
        let labels: Vec<i64> = positions.iter().map(|&position| self.labels[position]).collect();
        Ok((
            Tensor::try_from_slice(&pixels, [positions.len(), 1, height, width])?,
            Tensor::try_from_slice(&labels, positions.len())?,
        ))
    }
}

/// The file under any of its usual names. The archives of MNIST unpack with a dot before `idx`.
fn find(folder: &Path, stem: &str, kind: &str) -> Result<PathBuf> {
    let names = TYPES.map(|(.., element)| {
        ["-", "."].map(|joint| {
            ["", ".gz"].map(|ending| folder.join(format!("{stem}{joint}{kind}-{element}{ending}")))
        })
    });
    let names = names.as_flattened().as_flattened();
    let cause = if folder.is_dir() {
        "is missing, with or without `.gz`"
    } else {
        "is missing: there is no such folder"
    };
    names.iter().find(|path| path.is_file()).cloned().ok_or_else(|| Error::file(&names[0], cause))
}

/// The sizes, the type and the elements of a file that must have `RANK` dimensions, or why it cannot be read.
fn decode<const RANK: usize>(
    file: &[u8],
    what: &str,
) -> Result<([usize; RANK], Type, Vec<u8>), String> {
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
    let start = word()?;
    let known = TYPES.into_iter().find(|&(code, ..)| start.starts_with(&[0, 0, code]));
    let Some((_, element, _)) = known else {
        let start = if file.starts_with(&GZIP_MAGIC) { &start } else { file };
        return Err(file::is_not("an IDX file", start));
    };
    if usize::from(start[3]) != RANK {
        return Err(format!("does not hold {what}: it has {} dimensions, not {RANK}", start[3]));
    }
    let mut sizes = [0; RANK];
    for size in &mut sizes {
        *size = u32::from_be_bytes(word()?) as usize;
    }
    let promised = sizes
        .iter()
        .try_fold(element.size() as u64, |product, &size| product.checked_mul(size as u64))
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
        _ => Ok((sizes, element, elements)),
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

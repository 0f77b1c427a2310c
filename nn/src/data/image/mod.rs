//! Image files, folders of labelled images, and augmentations.
//!
//! An image is `f32[channels, height, width]`, from 0 to 1.

mod folder;
mod steps;
mod transforms;

use std::{io::Cursor, path::Path};

pub use folder::ImageFolder;
use gradloom_ops::{DType, Error, ErrorKind, Result, Tensor, ops};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb32FImage};
pub use transforms::Transforms;

use crate::file;

/// Reads an image as red, green and blue, onto the default device.
pub fn load(path: impl AsRef<Path>) -> Result<Tensor> {
    Transforms::new().load(path)
}

/// [`load`] from a file's contents.
pub fn from_bytes(bytes: &[u8]) -> Result<Tensor> {
    Transforms::new().decode(bytes)
}

/// Writes a grey or a colour image, in the format that the name's extension says. Floats are clipped
/// from 0 to 1. A file that is already there is replaced only by a complete one.
#[doc(alias = "save_image")]
pub fn save(image: &Tensor, path: impl AsRef<Path>) -> Result<()> {
    let (path, mut bytes) = (path.as_ref(), Cursor::new(Vec::new()));
    let (pixels, is_grey) = to_pixels(image)?;
    let pixels = DynamicImage::from(pixels);
    let pixels =
        if is_grey { DynamicImage::from(pixels.into_luma8()) } else { pixels.into_rgb8().into() };
    let encoded =
        ImageFormat::from_path(path).and_then(|format| pixels.write_to(&mut bytes, format));
    encoded.map_err(|error| Error::file(path, format_args!("cannot be written: {error}")))?;
    file::replace_with(path, bytes.get_ref())
}

/// A tensor's pixels on the host, and whether it has only one channel.
fn to_pixels(image: &Tensor) -> Result<(Rgb32FImage, bool)> {
    let (dtype, shape) = (image.dtype(), image.shape());
    let (&[channels @ (1 | 3), height @ 1..=MAX_SIDE, width @ 1..=MAX_SIDE], true) =
        (shape, dtype.is_float() || dtype == DType::U8)
    else {
        let cause = format_args!(
            "the image is {dtype}{shape:?}, but must be floats or u8 [channels, height, width], with 1 or 3 channels"
        );
        return Err(Error::new(ErrorKind::Argument, cause));
    };
    let colours = ops::permute(&ops::expand(&image.detach(), [3, height, width])?, [1, 2, 0])?;
    let mut numbers = colours.try_to_vec::<f32>()?;
    if dtype == DType::U8 {
        numbers.iter_mut().for_each(|number| *number /= 255.0);
    }
    let pixels = Rgb32FImage::from_raw(width as u32, height as u32, numbers);
    Ok((pixels.expect("there are three numbers for each pixel"), channels == 1))
}

/// The most pixels on a side of an image that is made here.
const MAX_SIDE: usize = 1 << 16;

fn open(path: &Path) -> Result<DynamicImage> {
    decode(&std::fs::read(path).map_err(file::unreadable(path))?, path)
}

/// The contents decide the format, whatever the name says. The image is turned as its Exif data says.
fn decode(bytes: &[u8], path: &Path) -> Result<DynamicImage> {
    let decoded = file::decode(|| {
        let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
        let format = format
            .ok_or_else(|| file::is_not("a JPEG, PNG, WebP, GIF, BMP, TIFF or PNM image", bytes))?;
        let read = || {
            let mut decoder =
                ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
            image::Limits::default().reserve(decoder.total_bytes())?;
            let orientation = decoder.orientation()?;
            let mut image = DynamicImage::from_decoder(decoder)?;
            image.apply_orientation(orientation);
            Ok::<_, ImageError>(image)
        };
        let image = read().map_err(|error| format!("cannot be read as {format:?}: {error}"))?;
        // The decoder fills in the rest of a JPEG file that is cut off.
        if format == ImageFormat::Jpeg && !has_end(bytes) {
            return Err("is cut off".into());
        }
        if image.width() == 0 || image.height() == 0 {
            Err("has no pixels".into())
        } else {
            Ok(image)
        }
    });
    decoded.map_err(|cause| Error::file(path, cause))
}

/// Whether a JPEG file has the marker of its end after its first scan. The segments before that
/// may hold a whole thumbnail, and other data may follow the end.
fn has_end(jpeg: &[u8]) -> bool {
    let mut rest = &jpeg[2..];
    while let [0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

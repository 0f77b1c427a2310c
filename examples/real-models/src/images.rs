//! A folder of images, with one subfolder for each class.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gradloom::{Error, prelude::*};
use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, imageops::FilterType,
};

use crate::files::{report_skipped, visible_files};

/// ImageNet's statistics of each colour, by which its models want images normalised.
const MEAN: [f32; 3] = [0.485, 0.456, 0.406];
const STD: [f32; 3] = [0.229, 0.224, 0.225];

/// Labelled images, which are decoded when a batch asks for them.
#[derive(Clone)]
pub struct ImageFolder {
    /// The names of the classes, in the order of their labels.
    pub classes: Vec<String>,
    images: Vec<(PathBuf, i64)>,
    size: u32,
}

impl ImageFolder {
    /// Finds the images under `root`. A batch has the middle square of each, at `size` pixels a side.
    pub fn open(root: &Path, size: u32) -> Result<ImageFolder> {
        let (mut classes, mut images, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        for path in visible_files(root)? {
            let within: Vec<_> = path.strip_prefix(root)?.iter().collect();
            let (Ok(format), [class, _, ..]) = (ImageFormat::from_path(&path), &within[..]) else {
                skipped.push(path);
                continue;
            };
            ensure!(format.reading_enabled(), "{}: convert it to JPEG or PNG", path.display());
            let class = class.to_string_lossy().into_owned();
            if classes.last() != Some(&class) {
                classes.push(class);
            }
            images.push((path, classes.len() as i64 - 1));
        }
        report_skipped(&skipped, "JPEG or PNG images in a subfolder");
        let (count, root) = (classes.len(), root.display());
        ensure!(
            count > 1,
            "{root} has {count} subfolder(s) of images, but needs one for each of at least 2 classes"
        );
        Ok(ImageFolder { classes, images, size })
    }

    /// The images to train on, and every fifth of each class to validate with.
    pub fn split(self) -> (ImageFolder, ImageFolder) {
        let (mut training, mut validation) = (Vec::new(), Vec::new());
        for class in self.images.chunk_by(|a, b| a.1 == b.1) {
            for (position, image) in class.iter().enumerate() {
                if position % 5 == 4 { &mut validation } else { &mut training }.push(image.clone());
            }
        }
        (
            ImageFolder { images: training, ..self.clone() },
            ImageFolder { images: validation, ..self },
        )
    }

    /// The rows of red, green and blue bytes. The contents decide the format, whatever the name says.
    fn pixels(&self, path: &Path) -> ImageResult<Vec<u8>> {
        let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let side = image.width().min(image.height());
        let square =
            image.crop_imm((image.width() - side) / 2, (image.height() - side) / 2, side, side);
        Ok(square.resize_exact(self.size, self.size, FilterType::CatmullRom).into_rgb8().into_raw())
    }
}

impl Dataset for ImageFolder {
    /// Normalised images `[batch, 3, size, size]`, and their labels.
    type Batch = (Tensor, Tensor);

    fn len(&self) -> usize {
        self.images.len()
    }

    fn batch(&self, positions: &[usize]) -> gradloom::Result<(Tensor, Tensor)> {
        let (mut pixels, mut labels) = (Vec::new(), Vec::new());
        for (path, label) in positions.iter().map(|&position| &self.images[position]) {
            pixels.extend(self.pixels(path).map_err(|error| Error::file(path, error))?);
            labels.push(*label);
        }
        // Bytes go to the device, which then does the arithmetic.
        let bytes = Tensor::try_from_slice(&pixels, (labels.len(), self.size, self.size, 3))?;
        let colours = (bytes / 255.0 - Tensor::new(MEAN)) / Tensor::new(STD);
        Ok((colours.permute([0, 3, 1, 2]), Tensor::try_new(labels)?))
    }
}

//! A folder of images, with one subfolder for each class.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use gradloom_ops::{Error, Result, Tensor};
use image::ImageFormat;

use super::{Transforms, open};
use crate::data::{Dataset, dataset::check_positions, folder::is_hidden, list_files};

/// The extensions of images that the `image` crate does not know. Such a file is an error, not a stray one.
const UNREADABLE: [&str; 4] = ["heic", "heif", "jxl", "jp2"];

/// Labelled images, which are decoded when a batch asks for them. Clones share the list of files.
#[derive(Clone, Debug)]
pub struct ImageFolder {
    listing: Arc<Listing>,
    transforms: Transforms,
}

#[derive(Debug, Default)]
struct Listing {
    classes: Vec<String>,
    samples: Vec<(PathBuf, i64)>,
    skipped: Vec<PathBuf>,
}

impl ImageFolder {
    /// Finds the images in the subfolders of `root`, at any depth. The classes are those subfolders,
    /// in the order of their names.
    pub fn open(root: impl AsRef<Path>) -> Result<ImageFolder> {
        let (root, mut listing) = (root.as_ref(), Listing::default());
        for path in list_files(root)? {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            let is_readable =
                ImageFormat::from_extension(&extension).map(|it| it.reading_enabled());
            let is_readable =
                is_readable.or(UNREADABLE.iter().any(|it| extension == *it).then_some(false));
            let within = Vec::from_iter(path.iter().skip(root.iter().count()));
            match (is_readable, &within[..]) {
                (Some(true), [class, _, ..]) => {
                    let class = class.to_string_lossy().into_owned();
                    if listing.classes.last() != Some(&class) {
                        listing.classes.push(class);
                    }
                    listing.samples.push((path, listing.classes.len() as i64 - 1));
                }
                (Some(false), [_, _, ..]) => {
                    return Err(Error::file(
                        &path,
                        "is of a format that cannot be read: convert it to JPEG or PNG",
                    ));
                }
                _ => listing.skipped.push(path),
            }
        }
        if listing.samples.is_empty() {
            return Err(Error::file(
                root,
                "has no images in subfolders: it needs one subfolder for each class",
            ));
        }
        // Labels are positions, so a class that one folder lacks would shift them against another's.
        for entry in std::fs::read_dir(root).map_err(crate::file::unreadable(root))?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() && !is_hidden(&name) && !listing.classes.contains(&name) {
                return Err(Error::file(
                    entry.path(),
                    "is a class with no images: add some, or remove it",
                ));
            }
        }
        Ok(ImageFolder { listing: Arc::new(listing), transforms: Transforms::new() })
    }

    /// Sets what is done to each image.
    #[must_use]
    pub fn transform(self, transforms: Transforms) -> ImageFolder {
        ImageFolder { transforms, ..self }
    }

    /// The names of the classes, in the order of their labels.
    pub fn classes(&self) -> &[String] {
        &self.listing.classes
    }

    /// Each image's file and label.
    pub fn samples(&self) -> &[(PathBuf, i64)] {
        &self.listing.samples
    }

    /// The visible files that are left out, since they are no images or are in no subfolder.
    pub fn skipped(&self) -> &[PathBuf] {
        &self.listing.skipped
    }
}

impl Dataset for ImageFolder {
    /// Images `f32[batch, channels, height, width]`, and their labels.
    type Batch = (Tensor, Tensor);

    fn len(&self) -> usize {
        self.samples().len()
    }

    fn batch(&self, positions: &[usize]) -> Result<(Tensor, Tensor)> {
        check_positions(positions, self.len())?;
        let (mut numbers, mut labels, mut first) = (Vec::new(), Vec::new(), None);
        for (path, label) in positions.iter().map(|&position| &self.samples()[position]) {
            let (planes, shape) = self
                .transforms
                .planes(open(path)?, false)
                .map_err(|cause| Error::file(path, cause))?;
            let (other, wanted) = *first.get_or_insert((path, shape));
            if shape != wanted {
                let cause = format_args!(
                    "gives {shape:?}, but {} gives {wanted:?}: resize or crop them to one size",
                    other.display()
                );
                return Err(Error::file(path, cause));
            }
            numbers.extend(planes);
            labels.push(*label);
        }
        let shape = [&[labels.len()], &first.map_or([0; 3], |first| first.1)[..]].concat();
        Ok((
            Tensor::try_from_slice(&numbers, shape)?,
            Tensor::try_from_slice(&labels, labels.len())?,
        ))
    }
}

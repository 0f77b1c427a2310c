//! A row of augmentations, from an image to a tensor.

use std::path::Path;

use fastrand::Rng;
use gradloom_ops::{Device, Error, ErrorKind, Floats, Ints, Result, Tensor, ops};
use image::DynamicImage;

use super::{
    MAX_SIDE, decode, open,
    steps::{Size, Step, luma, random_rectangle},
    to_pixels,
};
use crate::data::random_seed;

/// What is done to each image, with torchvision's names and defaults. A size is one number or
/// `[height, width]`.
///
/// The steps run on the host in the order in which they were added. Then come
/// [`grayscale`](Transforms::grayscale), [`normalize`](Transforms::normalize) and
/// [`random_erasing`](Transforms::random_erasing). They draw from the thread's random numbers.
#[derive(Clone, Debug, Default)]
#[doc(alias = "Compose")]
pub struct Transforms {
    steps: Vec<Step>,
    is_grey: bool,
    /// The mean and the standard deviation of all channels, or of each.
    statistics: Vec<[f32; 2]>,
    erasing: f64,
}

/// The numbers of an image, channel by channel, and their shape.
pub(super) type Planes = (Vec<f32>, [usize; 3]);

#[track_caller]
fn size_of(step: &str, size: Ints) -> Size {
    let fits = (1..=2).contains(&size.len())
        && size.iter().all(|&side| (1..=MAX_SIDE as i64).contains(&side));
    assert!(
        fits,
        "{step}: the size is {size:?}, but must be one or two numbers from 1 to {MAX_SIDE}"
    );
    [size[size.len() - 1] as u32, size[0] as u32]
}

#[track_caller]
fn within(step: &str, value: f64, most: f64) -> f64 {
    assert!(
        (0.0..=most).contains(&value),
        "{step}: it was given {value}, but takes from 0 to {most}"
    );
    value
}

impl Transforms {
    /// No steps: an image only becomes a tensor.
    pub fn new() -> Transforms {
        Transforms::default()
    }

    fn then(mut self, step: Step) -> Transforms {
        self.steps.push(step);
        self
    }

    /// Resizes bilinearly, with antialiasing. One number is the shorter side, and keeps the proportions.
    #[must_use]
    #[track_caller]
    pub fn resize(self, size: impl Into<Ints>) -> Transforms {
        let size = size.into();
        let (is_one, size) = (size.len() == 1, size_of("resize", size));
        self.then(if is_one { Step::ResizeShorterSide(size[0]) } else { Step::Resize(size) })
    }

    /// Takes the middle. A smaller image gets a black border.
    #[must_use]
    #[track_caller]
    pub fn center_crop(self, size: impl Into<Ints>) -> Transforms {
        self.then(Step::CenterCrop(size_of("center_crop", size.into())))
    }

    /// Adds a black border of `padding` pixels, and takes a random part.
    #[must_use]
    #[track_caller]
    pub fn random_crop(self, size: impl Into<Ints>, padding: u32) -> Transforms {
        self.then(Step::RandomCrop { size: size_of("random_crop", size.into()), padding })
    }

    /// Resizes a random part, which covers a share of the area from `scale[0]` to `scale[1]`, such
    /// as torchvision's `[0.08, 1.0]`. Its proportions are from 3:4 to 4:3.
    #[must_use]
    #[track_caller]
    pub fn random_resized_crop(self, size: impl Into<Ints>, scale: [f64; 2]) -> Transforms {
        let name = "random_resized_crop";
        within(name, scale[0], within(name, scale[1], 1.0));
        self.then(Step::RandomResizedCrop { size: size_of(name, size.into()), scale })
    }

    /// Swaps left and right with probability `p`.
    #[must_use]
    #[track_caller]
    pub fn random_horizontal_flip(self, p: f64) -> Transforms {
        self.then(Step::HorizontalFlip(within("random_horizontal_flip", p, 1.0)))
    }

    /// Swaps top and bottom with probability `p`.
    #[must_use]
    #[track_caller]
    pub fn random_vertical_flip(self, p: f64) -> Transforms {
        self.then(Step::VerticalFlip(within("random_vertical_flip", p, 1.0)))
    }

    /// Turns by up to so many degrees either way. The corners become black.
    #[must_use]
    #[track_caller]
    pub fn random_rotation(self, degrees: f64) -> Transforms {
        self.then(Step::Rotation(within("random_rotation", degrees, 360.0)))
    }

    /// Changes the first three by up to these shares, and the hue by up to this share of a turn, in a random order.
    #[must_use]
    #[track_caller]
    pub fn color_jitter(
        self,
        brightness: f64,
        contrast: f64,
        saturation: f64,
        hue: f64,
    ) -> Transforms {
        let limits = [brightness, contrast, saturation, within("color_jitter", hue, 0.5)];
        for limit in limits {
            within("color_jitter", limit, 100.0);
        }
        self.then(Step::ColorJitter(limits))
    }

    /// Makes all three channels grey with probability `p`.
    #[must_use]
    #[track_caller]
    pub fn random_grayscale(self, p: f64) -> Transforms {
        self.then(Step::Grayscale(within("random_grayscale", p, 1.0)))
    }

    /// Gives one channel, the brightness.
    #[must_use]
    pub fn grayscale(self) -> Transforms {
        Transforms { is_grey: true, ..self }
    }

    /// Subtracts `mean` and divides by `std`. Each is one number, or one for each channel.
    #[must_use]
    #[track_caller]
    pub fn normalize(self, mean: impl Into<Floats>, std: impl Into<Floats>) -> Transforms {
        let (mean, std) = (mean.into(), std.into());
        assert!(
            [mean.len(), std.len()].iter().all(|len| [1, 3].contains(len))
                && std.iter().all(|&it| it > 0.0),
            "normalize: the mean is {mean:?} and the deviation {std:?}, but each must be 1 or 3 numbers, the latter above 0"
        );
        let both = (0..mean.len().max(std.len()))
            .map(|at| [&mean, &std].map(|it| it[at % it.len()] as f32));
        Transforms { statistics: both.collect(), ..self }
    }

    /// With probability `p`, zeroes a rectangle that covers from 2% to 33% of the result.
    #[must_use]
    #[track_caller]
    pub fn random_erasing(self, p: f64) -> Transforms {
        Transforms { erasing: within("random_erasing", p, 1.0), ..self }
    }

    pub(super) fn planes(&self, mut image: DynamicImage, is_grey: bool) -> Result<Planes, String> {
        let mut random = Rng::with_seed(if self.is_random() { random_seed() } else { 0 });
        for step in &self.steps {
            image = step.apply(image, &mut random)?;
        }
        let (image, channels) = (image.into_rgb32f(), if is_grey || self.is_grey { 1 } else { 3 });
        if self.statistics.len() > channels {
            return Err("has one channel, but `normalize` was given three".into());
        }
        let (width, height) = image.dimensions();
        let erased = (random.f64() < self.erasing)
            .then(|| random_rectangle(&mut random, [width, height], [0.02, 0.33], [0.3, 3.3]));
        let [[left, top], [wide, high]] = erased.flatten().unwrap_or_default();
        let mut numbers = Vec::with_capacity(channels * image.pixels().len());
        for channel in 0..channels {
            let [mean, std] = *self.statistics.iter().cycle().nth(channel).unwrap_or(&[0.0, 1.0]);
            numbers.extend(image.enumerate_pixels().map(|(x, y, pixel)| {
                let own = if channels == 1 && !is_grey { luma(pixel) } else { pixel[channel] };
                let is_erased = (left..left + wide).contains(&x) && (top..top + high).contains(&y);
                if is_erased { 0.0 } else { (own - mean) / std }
            }));
        }
        Ok((numbers, [channels, height as usize, width as usize]))
    }

    /// Reading an image must not change the random numbers of a loop.
    fn is_random(&self) -> bool {
        let is_fixed = |step: &Step| {
            matches!(step, Step::Resize(_) | Step::ResizeShorterSide(_) | Step::CenterCrop(_))
        };
        self.erasing > 0.0 || !self.steps.iter().all(is_fixed)
    }

    fn tensor(&self, image: DynamicImage, path: &Path) -> Result<Tensor> {
        let (numbers, shape) =
            self.planes(image, false).map_err(|cause| Error::file(path, cause))?;
        Tensor::try_from_slice(&numbers, shape)
    }

    /// Reads an image file, and transforms it.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Tensor> {
        self.tensor(open(path.as_ref())?, path.as_ref())
    }

    /// [`load`](Transforms::load) from a file's contents.
    pub fn decode(&self, bytes: &[u8]) -> Result<Tensor> {
        let name = Path::new("the image");
        self.tensor(decode(bytes, name)?, name)
    }

    /// Transforms an image `[channels, height, width]`, or each of a batch by itself. They are `u8`,
    /// or floats from 0 to 1. No gradient passes.
    pub fn apply(&self, images: &Tensor) -> Result<Tensor> {
        let refused = |cause| {
            Error::new(ErrorKind::Argument, format_args!("the image {cause}")).about("Transforms")
        };
        match images.shape() {
            [_, _, _] => return ops::squeeze(&self.apply(&ops::unsqueeze(images, 0)?)?, 0),
            [_, _, _, _] => {}
            shape => {
                return Err(refused(format!(
                    "is {shape:?}, but must be [channels, height, width] or a batch of such"
                )));
            }
        }
        let (on_host, mut numbers, mut shape) =
            (ops::to_device(&images.detach(), Device::cpu())?, Vec::new(), [0; 3]);
        for image in ops::unbind(&on_host, 0)? {
            let (pixels, is_grey) = to_pixels(&image)?;
            if let Some(number) = pixels.iter().find(|it| !(0.0..=1.0).contains(*it)) {
                return Err(refused(format!(
                    "holds {number}, but floats must be from 0 to 1: let `normalize` scale them"
                )));
            }
            let planes = self.planes(pixels.into(), is_grey).map_err(refused)?;
            numbers.extend(planes.0);
            shape = planes.1;
        }
        images
            .device()
            .scope(|| Tensor::try_from_slice(&numbers, [&[images.size(0)], &shape[..]].concat()))
    }
}

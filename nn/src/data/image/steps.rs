//! What each augmentation does to the pixels.

use fastrand::Rng;
use image::{
    DynamicImage, GenericImageView, Rgb, Rgb32FImage,
    imageops::{self, FilterType},
};

use super::MAX_SIDE;

/// A width and a height.
pub(super) type Size = [u32; 2];

/// How often a random rectangle that does not fit is drawn again.
const ATTEMPTS: usize = 10;

#[derive(Clone, Debug)]
pub(super) enum Step {
    Resize(Size),
    ResizeShorterSide(u32),
    CenterCrop(Size),
    RandomCrop {
        size: Size,
        padding: u32,
    },
    RandomResizedCrop {
        size: Size,
        scale: [f64; 2],
    },
    HorizontalFlip(f64),
    VerticalFlip(f64),
    Rotation(f64),
    /// How far the brightness, the contrast, the saturation and the hue may change.
    ColorJitter([f64; 4]),
    Grayscale(f64),
}

fn between(random: &mut Rng, [low, high]: [f64; 2]) -> f64 {
    low + (high - low) * random.f64()
}

/// The corner and the size of a rectangle that covers a share of an image within `scale`, and whose
/// width over its height is within `ratio`.
pub(super) fn random_rectangle(
    random: &mut Rng,
    [width, height]: Size,
    scale: [f64; 2],
    ratio: [f64; 2],
) -> Option<[Size; 2]> {
    (0..ATTEMPTS).find_map(|_| {
        let area = f64::from(width) * f64::from(height) * between(random, scale);
        let ratio = between(random, ratio.map(f64::ln)).exp();
        let [w, h] = [area * ratio, area / ratio].map(|square| square.sqrt().round() as u32);
        let fits = (1..=width).contains(&w) && (1..=height).contains(&h);
        fits.then(|| [[random.u32(..=width - w), random.u32(..=height - h)], [w, h]])
    })
}

/// A part of an image, which is black where it reaches outside.
fn window(image: &DynamicImage, [left, top]: [i64; 2], [width, height]: Size) -> DynamicImage {
    let is_inside =
        |start: i64, len: u32, all: u32| start >= 0 && start + i64::from(len) <= all.into();
    if is_inside(left, width, image.width()) && is_inside(top, height, image.height()) {
        return image.crop_imm(left as u32, top as u32, width, height);
    }
    let mut canvas = Rgb32FImage::new(width, height);
    imageops::replace(&mut canvas, &image.to_rgb32f(), -left, -top);
    canvas.into()
}

fn resized(image: &DynamicImage, [width, height]: Size) -> DynamicImage {
    image.resize_exact(width, height, FilterType::Triangle)
}

/// Turns an image about its centre, against the clock, taking the nearest pixels.
fn rotated(image: &Rgb32FImage, degrees: f64) -> Rgb32FImage {
    let ((width, height), (sin, cos)) = (image.dimensions(), degrees.to_radians().sin_cos());
    let [middle_x, middle_y] = [width, height].map(|side| (f64::from(side) - 1.0) / 2.0);
    Rgb32FImage::from_fn(width, height, |x, y| {
        let (x, y) = (f64::from(x) - middle_x, f64::from(y) - middle_y);
        let [x, y] = [x * cos - y * sin + middle_x, x * sin + y * cos + middle_y]
            .map(|at| at.round() as i64 as u32);
        image.get_pixel_checked(x, y).copied().unwrap_or(Rgb([0.0; 3]))
    })
}

/// The brightness of a colour, by ITU-R BT.601.
pub(super) fn luma(&Rgb([red, green, blue]): &Rgb<f32>) -> f32 {
    red * 0.299 + green * 0.587 + blue * 0.114
}

/// Moves a colour round the circle of hues by a share of a turn.
fn shift_hue(Rgb(colour): &mut Rgb<f32>, turns: f32) {
    let [red, green, blue] = *colour;
    let value = red.max(green).max(blue);
    let chroma = value - red.min(green).min(blue);
    let sixths = match value {
        _ if chroma == 0.0 => return,
        _ if value == red => (green - blue) / chroma,
        _ if value == green => (blue - red) / chroma + 2.0,
        _ => (red - green) / chroma + 4.0,
    };
    *colour = [5.0, 3.0, 1.0].map(|offset| {
        let at = (sixths + turns * 6.0 + offset).rem_euclid(6.0);
        value - chroma * at.min(4.0 - at).clamp(0.0, 1.0)
    });
}

fn jitter(image: &mut Rgb32FImage, limits: [f64; 4], random: &mut Rng) {
    let mut order = [0, 1, 2, 3];
    random.shuffle(&mut order);
    for (kind, limit) in order.map(|kind| (kind, limits[kind])).into_iter().filter(|it| it.1 > 0.0)
    {
        if kind == 3 {
            let turns = between(random, [-limit, limit]) as f32;
            image.pixels_mut().for_each(|pixel| shift_hue(pixel, turns));
        } else {
            let factor = between(random, [(1.0 - limit).max(0.0), 1.0 + limit]) as f32;
            let mean = image.pixels().map(|it| f64::from(luma(it))).sum::<f64>()
                / image.pixels().len() as f64;
            for pixel in image.pixels_mut() {
                let base = [0.0, mean as f32, luma(pixel)][kind];
                pixel.0 = pixel.0.map(|own| (base + (own - base) * factor).clamp(0.0, 1.0));
            }
        }
    }
}

impl Step {
    pub fn apply(&self, image: DynamicImage, random: &mut Rng) -> Result<DynamicImage, String> {
        let own = Size::from(image.dimensions());
        let centred = |size: Size| {
            // Where an odd number of pixels is left over, these are torchvision's choices.
            [0, 1].map(|at| match i64::from(own[at]) - i64::from(size[at]) {
                spare @ ..0 => spare / 2,
                spare => (spare as f64 / 2.0).round_ties_even() as i64,
            })
        };
        Ok(match *self {
            Step::Resize(size) => resized(&image, size),
            Step::ResizeShorterSide(side) => {
                let size =
                    own.map(|it| u64::from(it) * u64::from(side) / u64::from(own[0].min(own[1])));
                if size.iter().any(|&side| side > MAX_SIDE as u64) {
                    return Err(format!("would be {} by {} pixels when resized", size[0], size[1]));
                }
                resized(&image, size.map(|side| side as u32))
            }
            Step::CenterCrop(size) => window(&image, centred(size), size),
            Step::RandomCrop { size, padding } => {
                let padding = i64::from(padding);
                let last = [0, 1].map(|at| i64::from(own[at]) + padding - i64::from(size[at]));
                if last.iter().any(|&last| last < -padding) {
                    return Err(format!(
                        "is {} by {} pixels, too small for a crop of {} by {}",
                        own[0], own[1], size[0], size[1]
                    ));
                }
                window(&image, last.map(|last| random.i64(-padding..=last)), size)
            }
            Step::RandomResizedCrop { size, scale } => {
                let part = match random_rectangle(random, own, scale, [0.75, 4.0 / 3.0]) {
                    Some([corner, part]) => window(&image, corner.map(i64::from), part),
                    None => {
                        let part =
                            own.map(|side| side.min(own[0].min(own[1]).saturating_mul(4) / 3));
                        window(&image, centred(part), part)
                    }
                };
                resized(&part, size)
            }
            Step::HorizontalFlip(p) if random.f64() < p => image.fliph(),
            Step::VerticalFlip(p) if random.f64() < p => image.flipv(),
            Step::Rotation(degrees) => {
                rotated(&image.into_rgb32f(), between(random, [-degrees, degrees])).into()
            }
            Step::ColorJitter(limits) => {
                let mut image = image.into_rgb32f();
                jitter(&mut image, limits, random);
                image.into()
            }
            Step::Grayscale(p) if random.f64() < p => {
                let mut image = image.into_rgb32f();
                image.pixels_mut().for_each(|pixel| pixel.0 = [luma(pixel); 3]);
                image.into()
            }
            Step::HorizontalFlip(_) | Step::VerticalFlip(_) | Step::Grayscale(_) => image,
        })
    }
}

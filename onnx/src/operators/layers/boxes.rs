//! The boxes of object detection. The host reads their corners, which get no gradient, as in torchvision.

use gradloom::{Result, ops};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Kernel},
    operators::{Operator, one, op},
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("NonMaxSuppression", 2..=5, suppress).settings_from(2),
    op("RoiAlign", 3..=3, align).settings_from(1),
];

/// The least and the greatest coordinate along each of two axes.
type Bounds = [[f32; 2]; 2];

fn bounds(numbers: &[f64], is_centred: bool) -> Bounds {
    [0, 1].map(|axis| match (numbers[axis] as f32, numbers[axis + 2] as f32) {
        (centre, size) if is_centred => [centre - size / 2.0, centre + size / 2.0],
        (a, b) => [a.min(b), a.max(b)],
    })
}

/// The intersection over the union.
fn overlap(a: Bounds, b: Bounds) -> f32 {
    let area =
        |bounds: Bounds| bounds.iter().map(|[low, high]| (high - low).max(0.0)).product::<f32>();
    let both = area([0, 1].map(|axis| [a[axis][0].max(b[axis][0]), a[axis][1].min(b[axis][1])]));
    if both > 0.0 { both / (area(a) + area(b) - both) } else { 0.0 }
}

fn suppress(attributes: &Attributes) -> Result<Kernel> {
    let is_centred = attributes.flag("center_point_box", false)?;
    one(move |call| {
        let (boxes, scores) = (call.data(0)?, call.data(1)?);
        let [batch, classes, count] = shape::dims(scores.shape())?;
        ensure!(
            boxes.shape() == [batch, count, 4],
            "the boxes {boxes} do not fit the scores {scores}"
        );
        let setting =
            |at| call.optional(at)?.filter(|it| it.numel() > 0).map(Data::item).transpose();
        let most = setting(2)?.map_or(0, |it| it.to_i64().max(0) as usize);
        let (most_overlap, least_score) = (setting(3)?.map_or(0.0, |it| it.to_f32()), setting(4)?);
        let boxes = Vec::from_iter(boxes.floats()?.chunks(4).map(|it| bounds(it, is_centred)));
        let mut selected = Vec::new();
        for (row, scores) in scores.floats()?.chunks(count.max(1)).enumerate() {
            let (sample, mut kept) = (row / classes, Vec::<usize>::new());
            let boxes = &boxes[sample * count..];
            let is_candidate =
                |&at: &usize| least_score.is_none_or(|least| scores[at] > least.to_f64());
            let mut candidates = Vec::from_iter((0..count).filter(is_candidate));
            candidates.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
            for at in candidates {
                if kept.len() < most
                    && kept.iter().all(|&it| overlap(boxes[at], boxes[it]) <= most_overlap)
                {
                    kept.push(at);
                }
            }
            selected.extend(kept.into_iter().flat_map(|at| [sample, row % classes, at]));
        }
        Data::new(Type::I64, &[selected.len() / 3, 3], selected)
    })
}

struct Align {
    bins: [usize; 2],
    /// The samples in a bin along each axis, or 0 for as many as it has pixels.
    samples: usize,
    scale: f64,
    is_half_pixel: bool,
    takes_greatest: bool,
}

/// The two pixels around each sample of each bin along one axis, with their weights.
struct Taps {
    pixels: Vec<usize>,
    weights: Vec<f64>,
    samples: usize,
}

fn align(attributes: &Attributes) -> Result<Kernel> {
    let bins = |name| attributes.count(name).map(|count| count.unwrap_or(1));
    let modes = [("half_pixel", true), ("output_half_pixel", false)];
    let align = Align {
        bins: [bins("output_height")?, bins("output_width")?],
        samples: shape::size(attributes.int("sampling_ratio", 0)?.max(0))?,
        scale: attributes.float("spatial_scale", 1.0)?,
        is_half_pixel: attributes.opset >= 16
            && attributes.choice("coordinate_transformation_mode", &modes)?,
        takes_greatest: attributes.choice("mode", &[("avg", false), ("max", true)])?,
    };
    one(move |call| {
        let (x, boxes, samples) = (call.data(0)?, call.data(1)?, call.data(2)?.ints()?);
        let [batch, channels, height, width] = shape::dims(x.shape())?;
        ensure!(
            boxes.shape() == [samples.len(), 4] && height * width > 0,
            "the boxes {boxes} do not fit {x}"
        );
        let mut pooled = Vec::new();
        for (corners, sample) in boxes.floats()?.chunks(4).zip(samples) {
            let image = usize::try_from(sample).ok().filter(|&it| it < batch);
            let image = x.select(0, image.ok_or_else(|| refusal!("{x} has no image {sample}"))?)?;
            pooled.push(align.pool(&image, corners)?);
        }
        match pooled[..] {
            [] => Data::scalar(x.ty, 0).expand(&[0, channels, align.bins[0], align.bins[1]]),
            _ => Data::stack(&pooled, 0),
        }
    })
}

impl Align {
    fn taps(&self, [start, end]: [f64; 2], bins: usize, size: usize) -> Result<Taps> {
        let extent = (end - start) * self.scale;
        let (shift, extent) =
            if self.is_half_pixel { (0.5, extent) } else { (0.0, extent.max(1.0)) };
        let samples =
            if self.samples > 0 { self.samples } else { (extent / bins as f64).ceil() as usize };
        let (is_empty, samples) = (samples == 0, samples.max(1));
        let count = shape::entries(&[bins, samples])?;
        let mut taps = Taps { pixels: Vec::new(), weights: Vec::new(), samples };
        for sample in 0..count {
            let at = start * self.scale - shift + (sample as f64 + 0.5) * extent / count as f64;
            let is_inside = !is_empty && (-1.0..=size as f64).contains(&at);
            let at = at.clamp(0.0, size as f64 - 1.0);
            taps.pixels.extend([at as usize, (at as usize + 1).min(size - 1)]);
            taps.weights.extend(if is_inside { [1.0 - at.fract(), at.fract()] } else { [0.0; 2] });
        }
        Ok(taps)
    }

    /// The bins of one box of `[channels, height, width]`.
    fn pool(&self, image: &Data, corners: &[f64]) -> Result<Data> {
        let [channels, height, width] = shape::dims(image.shape())?;
        let rows = self.taps([corners[1], corners[3]], self.bins[0], height)?;
        let columns = self.taps([corners[0], corners[2]], self.bins[1], width)?;
        // Both axes are gathered at once, so that no whole row of the image is copied for each box.
        let table = |taps: &Taps, axis| {
            Data::new(Type::I64, &shape::along(axis, taps.pixels.len(), 2), taps.pixels.clone())?
                .bits()
        };
        let weights = |taps: &Taps, axis| {
            Data::new(image.ty, &shape::along(axis, taps.pixels.len(), 2), taps.weights.clone())?
                .bits()
        };
        let places = ops::flatten(
            &ops::add(ops::mul(table(&rows, 0)?, width)?, table(&columns, 1)?)?,
            0,
            1,
        )?;
        let weights = ops::flatten(&ops::mul(weights(&rows, 0)?, weights(&columns, 1)?)?, 0, 1)?;
        let pixels = ops::index_select(&ops::flatten(&image.tensor()?, 1, 2)?, 1, &places)?;
        let shape = [channels, self.bins[0], 2 * rows.samples, self.bins[1], 2 * columns.samples];
        let terms = ops::reshape(&ops::mul(pixels, weights)?, shape)?;
        Ok(Data::from(match self.takes_greatest {
            true => ops::amax(&terms, [2, 4])?,
            false => ops::div(ops::sum(&terms, [2, 4])?, rows.samples * columns.samples)?,
        }))
    }
}

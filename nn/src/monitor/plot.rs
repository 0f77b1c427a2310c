//! Curves over steps, as an SVG picture.

use std::{ops::Range, path::Path};

use gradloom_ops::{Error, Result};
use plotters::{prelude::*, style::FontFamily};

use super::{printable, read_metrics};
use crate::file;

const SIZE: (u32, u32) = (800, 480);
/// A longer curve is drawn as the means of runs of its points, in a band from their least to their greatest.
const MOST_POINTS: usize = 400;
/// A curve of up to this many points shows each as a dot.
const FEW_POINTS: usize = 40;
/// Okabe and Ito's colours, which people with colour blindness can tell apart.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];

/// A chart of named curves over steps.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Plot {
    title: String,
    is_logarithmic: bool,
    curves: Vec<(String, Vec<(usize, f64)>)>,
}

/// Consecutive points of a curve, as they are drawn.
struct Run {
    step: f64,
    least: f64,
    mean: f64,
    greatest: f64,
}

impl Plot {
    /// A chart with no curve.
    pub fn new() -> Plot {
        Plot::default()
    }

    /// A chart of the numbers that [`Metrics`](super::Metrics) has written to `folder` under these names.
    pub fn of_metrics(folder: impl AsRef<Path>, names: &[&str]) -> Result<Plot> {
        let held = read_metrics(&folder)?;
        names.iter().try_fold(Plot::new(), |plot, &name| match held.get(name) {
            Some(points) => Ok(plot.curve(name, points.iter().copied())),
            None => {
                Err(Error::file(&folder, format_args!("has no `{name}`, only {:?}", held.keys())))
            }
        })
    }

    /// Adds a curve of steps and numbers. Numbers that the axis has no place for, such as NaN, are
    /// left out, and the legend counts them.
    pub fn curve(mut self, name: &str, points: impl IntoIterator<Item = (usize, f64)>) -> Plot {
        self.curves.push((printable(name), points.into_iter().collect()));
        self
    }

    /// Sets the text above the chart.
    pub fn title(self, title: &str) -> Plot {
        Plot { title: printable(title), ..self }
    }

    /// Makes the vertical axis logarithmic.
    pub fn log_scale(self) -> Plot {
        Plot { is_logarithmic: true, ..self }
    }

    /// Writes the picture as an SVG file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        file::replace_with(path.as_ref(), self.svg().as_bytes())
    }

    /// The picture as SVG.
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.draw(SVGBackend::with_string(&mut svg, SIZE)).expect("a string takes any drawing");
        svg
    }

    fn draw(&self, backend: SVGBackend<'_>) -> Result<(), Box<dyn std::error::Error>> {
        let curves =
            Vec::from_iter(self.curves.iter().map(|(name, points)| self.runs(name, points)));
        let runs = || curves.iter().flat_map(|(_, runs)| runs);
        let steps = span(runs().map(|run| run.step), 0.01, 1.0);
        let heights = span(runs().flat_map(|run| [run.least, run.greatest]), 0.04, 1e-6);

        let area = backend.into_drawing_area();
        area.fill(&WHITE)?;
        let mut builder = ChartBuilder::on(&area);
        if !self.title.is_empty() {
            builder.caption(&self.title, (FontFamily::SansSerif, 22));
        }
        builder.margin(16).margin_right(32).x_label_area_size(44).y_label_area_size(64);
        let mut chart = builder.build_cartesian_2d(steps, heights.clone())?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.1))
            .label_style((FontFamily::SansSerif, 16))
            .x_desc("step")
            .x_label_formatter(&|step| match (step - step.round()).abs() < 1e-6 {
                true => format!("{}", step.round() + 0.0),
                false => String::new(),
            })
            .y_label_formatter(&|&height| self.tick(height, heights.end - heights.start))
            .draw()?;

        for ((label, runs), colour) in curves.iter().zip(COLOURS.into_iter().cycle()) {
            if runs.iter().any(|run| run.least < run.greatest) {
                let above = runs.iter().map(|run| (run.step, run.greatest));
                let outline = above.chain(runs.iter().rev().map(|run| (run.step, run.least)));
                chart.draw_series([Polygon::new(Vec::from_iter(outline), colour.mix(0.2))])?;
            }
            let (pen, dot) =
                (colour.filled().stroke_width(2), 3 * u32::from(runs.len() <= FEW_POINTS));
            let line = LineSeries::new(runs.iter().map(|run| (run.step, run.mean)), pen);
            chart
                .draw_series(line.point_size(dot))?
                .label(label)
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], pen));
        }
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperRight)
            .label_font((FontFamily::SansSerif, 16))
            .background_style(WHITE.mix(0.8))
            .draw()?;
        Ok(area.present()?)
    }

    /// A curve's line in the legend, and its points by their heights on the axis.
    fn runs(&self, name: &str, points: &[(usize, f64)]) -> (String, Vec<Run>) {
        let height = |number: f64| if self.is_logarithmic { number.log10() } else { number };
        // Within the range of `f32`, no sum or difference here overflows.
        let mut shown = points.to_vec();
        shown.retain(|&(_, number)| (height(number) as f32).is_finite());
        let label = match points.len() - shown.len() {
            0 => name.into(),
            count => format!("{name} ({count} not shown)"),
        };
        let runs = shown.chunks(shown.len().div_ceil(MOST_POINTS).max(1)).map(|run| {
            let (count, numbers) = (run.len() as f64, run.iter().map(|&(_, number)| number));
            Run {
                step: run.iter().map(|&(step, _)| step as f64).sum::<f64>() / count,
                least: height(numbers.clone().fold(f64::INFINITY, f64::min)),
                mean: height(numbers.clone().map(|number| number / count).sum()),
                greatest: height(numbers.fold(f64::NEG_INFINITY, f64::max)),
            }
        });
        (label, runs.collect())
    }

    /// The label of a height on an axis of this extent, with the digits that tell it from the next.
    fn tick(&self, height: f64, extent: f64) -> String {
        let (number, precision) = match self.is_logarithmic {
            true => (10f64.powf(height), 10f64.powf(height) * extent.min(1.0) / 20.0),
            false => (height, extent / 20.0),
        };
        let last_digit = precision.log10().floor();
        if number.abs() < precision / 2.0 {
            "0".into()
        } else if last_digit >= -5.0 && number.abs() < 1e6 {
            let text = format!("{number:.*}", -last_digit as usize);
            // On a linear axis, labels of one length line up.
            let is_trimmed = self.is_logarithmic && text.contains('.');
            if is_trimmed { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
        } else {
            format!("{number:.*e}", (number.abs().log10().floor() - last_digit) as usize)
        }
    }
}

/// A range around these numbers, with a margin at each end as a share of its extent. Numbers that
/// are all the same, to about seven digits, are given room: at least `least_margin`.
fn span(numbers: impl Iterator<Item = f64>, margin: f64, least_margin: f64) -> Range<f64> {
    let ends = numbers.map(|number| (number, number));
    let (low, high) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0));
    let margin = match high - low > (high.abs() * 1e-7).max(1e-14) {
        true => (high - low) * margin,
        false => (high.abs() * margin).max(least_margin),
    };
    low - margin..high + margin
}

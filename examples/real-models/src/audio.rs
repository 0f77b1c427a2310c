//! WAV files as one channel of numbers from -1 to 1.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use crate::files::{report_skipped, visible_files};

/// A recording.
pub struct Clip {
    pub path: PathBuf,
    /// Samples a second.
    pub rate: u32,
    pub samples: Vec<f32>,
}

impl Clip {
    /// Reads integers of 8 to 32 bits or floats of 32, and takes the mean of the channels.
    fn read(path: &Path) -> Result<Clip> {
        let reader = WavReader::open(path)?;
        let WavSpec { channels, sample_rate: rate, bits_per_sample, sample_format } = reader.spec();
        let interleaved: Vec<f32> = match sample_format {
            SampleFormat::Float => reader.into_samples().collect::<Result<_, _>>()?,
            SampleFormat::Int => {
                let full = 2f32.powi(i32::from(bits_per_sample) - 1);
                let scaled =
                    reader.into_samples::<i32>().map(|sample| sample.map(|it| it as f32 / full));
                scaled.collect::<Result<_, _>>()?
            }
        };
        ensure!(rate > 0 && !interleaved.is_empty(), "it has no sound");
        ensure!(interleaved.iter().all(|sample| sample.is_finite()), "a sample is infinite or NaN");
        let frames = interleaved.chunks(channels.into());
        let samples = frames.map(|frame| frame.iter().sum::<f32>() / f32::from(channels)).collect();
        Ok(Clip { path: path.into(), rate, samples })
    }

    /// Reads the given files and the WAV files under the given folders. They must have one rate.
    pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Clip>> {
        let (mut clips, mut skipped) = (Vec::new(), Vec::new());
        for given in paths {
            for path in visible_files(given)? {
                if path == *given
                    || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("wav"))
                {
                    let clip = Clip::read(&path);
                    clips.push(
                        clip.with_context(|| format!("cannot read {} as WAV", path.display()))?,
                    );
                } else {
                    skipped.push(path);
                }
            }
        }
        report_skipped(&skipped, "WAV");
        let first = clips.first().context("there are no WAV files")?;
        for Clip { path, rate, .. } in &clips {
            ensure!(
                *rate == first.rate,
                "{} is at {rate} Hz but {} at {} Hz: resample them to one rate",
                path.display(),
                first.path.display(),
                first.rate
            );
        }
        Ok(clips)
    }

    /// `length` samples from `start`, with silence where that is outside the clip.
    pub fn segment(&self, start: isize, length: usize) -> Vec<f32> {
        let sample = |at| usize::try_from(at).ok().and_then(|at: usize| self.samples.get(at));
        (start..).take(length).map(|at| sample(at).copied().unwrap_or(0.0)).collect()
    }

    /// Writes it to its path, with 16 bits.
    pub fn write(&self) -> Result<()> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: self.rate,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let write = || {
            let mut writer = WavWriter::create(&self.path, spec)?;
            for sample in &self.samples {
                writer.write_sample((sample * 32768.0).round() as i16)?;
            }
            writer.finalize()
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))
    }
}

//! Recordings as one channel of numbers from -1 to 1.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gradloom::{
    Tensor,
    data::{audio, list_files},
};

use crate::files::report_skipped;

/// A recording.
pub struct Clip {
    pub path: PathBuf,
    /// Samples a second.
    pub rate: u32,
    pub samples: Vec<f32>,
}

impl Clip {
    fn read(path: &Path) -> Result<Clip> {
        let (channels, rate) = audio::load(path)?;
        Ok(Clip { path: path.into(), rate, samples: channels.mean(0).try_to_vec()? })
    }

    /// Reads the given files and the WAV files under the given folders. They must have one rate.
    pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Clip>> {
        let (mut clips, mut skipped) = (Vec::new(), Vec::new());
        for given in paths {
            for path in list_files(given)? {
                if path == *given
                    || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("wav"))
                {
                    clips.push(Clip::read(&path)?);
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
        Ok(audio::save(
            &Tensor::try_from_slice(&self.samples, self.samples.len())?,
            self.rate,
            &self.path,
        )?)
    }
}

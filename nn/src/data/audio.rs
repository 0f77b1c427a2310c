//! Sound in WAV and FLAC files, as numbers from -1 to 1.

use std::{
    io::{self, Cursor},
    path::Path,
};

use gradloom_ops::{Error, Result, Tensor, ops};
use hound::{SampleFormat, WavSpec, WavWriter};
use symphonia::core::{
    errors::Error as AudioError,
    formats::{TrackType, probe::Hint},
    io::MediaSourceStream,
};

use crate::file;

/// A WAV file that was written to a pipe claims about 2 or 4 GiB, as its length was not yet known.
const UNKNOWN_BYTES: u64 = 0x7fff_0000;

/// Reads `f32[channels, samples]` onto the default device, and gives the samples in a second too.
#[doc(alias = "wav")]
pub fn load(path: impl AsRef<Path>) -> Result<(Tensor, u32)> {
    let path = path.as_ref();
    read(&std::fs::read(path).map_err(file::unreadable(path))?, path)
}

/// [`load`] from a file's contents.
pub fn from_bytes(bytes: &[u8]) -> Result<(Tensor, u32)> {
    read(bytes, Path::new("the sound"))
}

fn read(bytes: &[u8], path: &Path) -> Result<(Tensor, u32)> {
    let (channels, rate) =
        file::decode(|| channels(bytes)).map_err(|cause| Error::file(path, cause))?;
    let samples = channels.concat();
    if let Some(sample) = samples.iter().find(|sample| !sample.is_finite()) {
        return Err(Error::file(path, format_args!("has a sample that is {sample}")));
    }
    Ok((Tensor::try_from_slice(&samples, [channels.len(), channels[0].len()])?, rate))
}

fn channels(bytes: &[u8]) -> Result<(Vec<Vec<f32>>, u32), String> {
    let failed = |error: AudioError| format!("cannot be read as WAV or FLAC: {error}");
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probed = symphonia::default::get_probe().probe(
        &Hint::new(),
        source,
        Default::default(),
        Default::default(),
    );
    let is_wav = bytes.starts_with(b"RIFF");
    let mut format = probed
        .map_err(|error| if is_wav { failed(error) } else { file::is_not("WAV or FLAC", bytes) })?;
    let track = format.default_track(TrackType::Audio).ok_or("has no sound")?;
    let codec = track.codec_params.as_ref().and_then(|it| it.audio()).ok_or("has no sound")?;
    let (count, rate) =
        (codec.channels.as_ref().map_or(0, |it| it.count()), codec.sample_rate.unwrap_or(0));
    if count == 0 || rate == 0 {
        return Err(format!("claims {count} channels at {rate} Hz"));
    }
    let frame_bytes =
        count as u64 * u64::from(codec.bits_per_coded_sample.unwrap_or(8).div_ceil(8));
    let claimed = track
        .num_frames
        .filter(|frames| !is_wav || frames.saturating_mul(frame_bytes) < UNKNOWN_BYTES);
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(codec, &Default::default())
        .map_err(failed)?;

    let (mut channels, mut part) = (vec![Vec::new(); count], Vec::<Vec<f32>>::new());
    loop {
        let packet = match format.next_packet() {
            Ok(Some(packet)) => packet,
            Ok(None) => break,
            Err(AudioError::IoError(error)) if error.kind() == io::ErrorKind::UnexpectedEof => {
                break;
            }
            Err(error) => return Err(failed(error)),
        };
        decoder.decode(&packet).map_err(failed)?.copy_to_vecs_planar(&mut part);
        if part.len() != count {
            return Err("changes its number of channels".into());
        }
        channels.iter_mut().zip(&part).for_each(|(all, part)| all.extend(part));
    }
    match (channels[0].len() as u64, claimed) {
        (found, Some(claimed)) if found < claimed => {
            Err(format!("is cut off: it has {found} of its {claimed} samples"))
        }
        (0, _) => Err("has no sound".into()),
        _ => Ok((channels, rate)),
    }
}

/// Writes `[channels, samples]` or `[samples]` as a WAV file of 16 bits. What is outside -1 to 1 is
/// clipped. A file that is already there is replaced only by a complete one.
pub fn save(sound: &Tensor, rate: u32, path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    let failed = |cause: &dyn std::fmt::Display| {
        Error::file(path, format_args!("cannot be written: {cause}"))
    };
    let channels = match *sound.shape() {
        [_] => Some(1),
        [channels @ 1..=256, _] => Some(channels as u16),
        _ => None,
    };
    let Some(channels) = channels.filter(|_| sound.dtype().is_float()) else {
        let (dtype, shape) = (sound.dtype(), sound.shape());
        return Err(failed(&format_args!(
            "the sound is {dtype}{shape:?}, but must be floats [channels, samples], with 1 to 256 channels"
        )));
    };
    if !(1..=1 << 22).contains(&rate) || sound.numel() as u64 * 2 >= UNKNOWN_BYTES {
        return Err(failed(&format_args!(
            "{} samples at {rate} Hz do not fit a WAV file",
            sound.numel()
        )));
    }
    let samples = ops::transpose(&sound.detach(), 0, -1)?.try_to_vec::<f32>()?;
    if samples.iter().any(|sample| sample.is_nan()) {
        return Err(failed(&"a sample is NaN"));
    }
    let spec = WavSpec {
        channels,
        sample_rate: rate,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    file::replace(path, |file| {
        let write = || {
            let mut writer = WavWriter::new(file, spec)?;
            samples
                .iter()
                .try_for_each(|sample| writer.write_sample((sample * 32768.0).round() as i16))?;
            writer.finalize()
        };
        write().map_err(|error| failed(&error))
    })
}

//! Trains a small audio autoencoder on WAV files, and writes its reconstruction of the first.
//!
//! ```text
//! cargo run --release -p gradloom-examples --bin vocoder -- --data speech.wav
//! cargo run --release -p gradloom-examples --bin vocoder -- --bench
//! ```

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use clap::Parser;
use gradloom::{
    data,
    optim::{CosineAnnealingLr, LinearLr, clip_grad_norm_},
    prelude::*,
};
use gradloom_examples::{
    audio::Clip,
    codec::{Codec, HOP, LATENT, REACH, SpectralLoss},
    non_negative, run_on,
};

/// The samples of one training example.
const SEGMENT: usize = 64 * HOP;
/// The samples that are reconstructed at once, and that `--bench` decodes.
const CHUNK: usize = 1024 * HOP;

/// Trains an audio autoencoder, and writes its reconstruction of the first file.
#[derive(Parser)]
#[command(name = "vocoder", allow_negative_numbers = true)]
struct Options {
    /// WAV files of one sample rate, or folders of them.
    #[arg(long, value_name = "PATH", num_args = 1.., required_unless_present = "bench")]
    data: Vec<PathBuf>,
    /// Where the reconstruction goes.
    #[arg(long, value_name = "FILE", default_value = "reconstruction.wav")]
    output: PathBuf,
    /// The number of updates.
    #[arg(long, default_value_t = 500)]
    steps: u64,
    /// AdamW's highest learning rate.
    #[arg(long, default_value_t = 1e-3, value_parser = non_negative)]
    lr: f64,
    /// The segments in a batch.
    #[arg(long, default_value = "4")]
    batch_size: NonZeroUsize,
    /// The channels at the full sample rate.
    #[arg(long, default_value = "16")]
    width: NonZeroUsize,
    /// cpu or wgpu [default: $GRADLOOM_DEVICE, or cpu]
    #[arg(long)]
    device: Option<Device>,
    /// Decides the first weights and the segments.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A file for the trained weights.
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Trains nothing, and times the decoder with and without fusion.
    #[arg(long, conflicts_with = "data")]
    bench: bool,
}

fn train(codec: &Codec, clips: &[Clip], options: &Options) -> Result<()> {
    // A segment starts at every sample that leaves it room, and a shorter clip gives one.
    let mut ends = Vec::new();
    for clip in clips {
        ends.push(ends.last().unwrap_or(&0) + clip.samples.len().saturating_sub(SEGMENT) + 1);
    }
    let segments = data::from_fn(ends[ends.len() - 1], |position| {
        let clip = ends.partition_point(|&end| end <= position);
        Ok(clips[clip].segment((ends[clip] - 1 - position) as isize, SEGMENT))
    });
    let loader = DataLoader::new(segments, options.batch_size.get()).shuffle(options.seed);

    let spectral = SpectralLoss::new(clips[0].rate);
    let mut optimizer = AdamW::new(codec.parameters()).lr(options.lr).betas(0.8, 0.99);
    let warm_up = options.steps / 20;
    let fall = CosineAnnealingLr::new((options.steps - warm_up).max(1));
    let mut scheduler =
        Scheduler::new(&mut optimizer, LinearLr::new(0.1, warm_up).then(warm_up, fall));
    for (step, segments) in (1..=options.steps).zip(loader.endless()) {
        let target = Tensor::new(segments?).unsqueeze(1);
        let output = codec.forward(&target);
        // A spectrogram does not see phase. The distance between the waves themselves does.
        let loss = spectral.forward(&output, &target) + output.l1_loss(&target) * 20.0;
        optimizer.zero_grad();
        loss.backward();
        clip_grad_norm_(optimizer.parameters(), 1.0);
        optimizer.step();
        scheduler.step(&mut optimizer);
        let loss = loss.try_item::<f32>()?;
        println!("step {step} loss {loss:.4}");
        ensure!(loss.is_finite(), "the loss is no longer finite: try a lower --lr");
    }
    Ok(())
}

/// Reconstructs a clip of any length in constant memory: in chunks, each with the samples around it that it depends on.
fn reconstruct(codec: &Codec, clip: &Clip) -> Result<Vec<f32>> {
    let mut samples = Vec::new();
    for start in (0..clip.samples.len()).step_by(CHUNK) {
        let length = CHUNK.min(clip.samples.len() - start);
        let wide =
            clip.segment(start as isize - REACH as isize, length.next_multiple_of(HOP) + 2 * REACH);
        let output = no_grad(|| codec.forward(&Tensor::new([[wide]])));
        samples.extend(output.narrow(-1, REACH, length).try_to_vec::<f32>()?);
    }
    Ok(samples)
}

/// Refuses an output that cannot be written or is one of the recordings, before any training is spent.
fn check_output(path: &Path, clips: &[Clip]) -> Result<()> {
    let (real, name) = (path.canonicalize().ok(), path.display());
    let is_input = real.is_some() && clips.iter().any(|clip| clip.path.canonicalize().ok() == real);
    ensure!(!is_input, "{name} is one of the recordings to train on: write elsewhere");
    let folder = std::path::absolute(path)?.with_file_name("");
    ensure!(folder.is_dir() && !path.is_dir(), "{name} must be a file in a folder that exists");
    Ok(())
}

/// Times the whole decoder with a kernel for each primitive, and then fused as usual.
fn bench(codec: &Codec) -> Result<()> {
    let (device, code) = (Device::try_default()?, Tensor::randn([1, LATENT, CHUNK / HOP]));
    device.try_sync()?;
    let mut times = Vec::new();
    for (label, policy) in [("without fusion", "never"), ("with fusion", "heuristic")] {
        device.set_policy(policy)?;
        let (mut best, mut kernels) = (Duration::MAX, 0);
        for _ in 0..10 {
            let (start, before) = (Instant::now(), device.counts().kernels);
            no_grad(|| codec.decoder.forward(&code)).try_to_vec::<f32>()?;
            (best, kernels) = (best.min(start.elapsed()), device.counts().kernels - before);
        }
        let milliseconds = best.as_secs_f64() * 1e3;
        println!("{label}: {milliseconds:.1} ms for {CHUNK} samples, in {kernels} kernels");
        times.push(milliseconds);
    }
    println!("speed-up {:.2}", times[0] / times[1]);
    Ok(())
}

fn run(options: &Options) -> Result<()> {
    manual_seed(options.seed);
    let codec = Codec::new(options.width.get());
    if options.bench {
        return bench(&codec);
    }
    let clips = Clip::read_all(&options.data)?;
    for path in options.save.iter().chain([&options.output]) {
        check_output(path, &clips)?;
    }
    train(&codec, &clips, options)?;
    if let Some(path) = &options.save {
        codec.save(path)?;
    }

    let first = &clips[0];
    let copy = Clip {
        path: options.output.clone(),
        rate: first.rate,
        samples: reconstruct(&codec, first)?,
    };
    copy.write()?;
    let signal: f64 = first.samples.iter().map(|&it| f64::from(it).powi(2)).sum();
    let errors = first.samples.iter().zip(&copy.samples).map(|(a, b)| f64::from(a - b).powi(2));
    let decibels = 10.0 * (signal / errors.sum::<f64>()).log10();
    println!("wrote {}, with a signal-to-noise ratio in dB of {decibels:.1}", copy.path.display());
    Ok(())
}

fn main() -> ExitCode {
    let options = Options::parse();
    run_on(options.device.clone(), || run(&options))
}

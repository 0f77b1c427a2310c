//! Trains a small convolutional network to classify images, saves it, loads it again and tests it.
//!
//! ```text
//! cargo run --release --example classify                  # handwritten digits, built in
//! cargo run --release --example classify -- --data DIR    # MNIST or Fashion-MNIST
//! ```

use std::{path::PathBuf, process::ExitCode, time::Instant};

use clap::Parser;
use gradloom::{Result, ops::MaxPool2dOptions, prelude::*};
use indicatif::ProgressBar;

/// Trains a small convolutional network on labelled images.
#[derive(Parser)]
struct Options {
    /// A folder of MNIST-style IDX files, gzipped or not [default: the built-in digits]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// cpu or wgpu [default: $GRADLOOM_DEVICE, or cpu]
    #[arg(long)]
    device: Option<Device>,
    /// Passes over the training images [default: 2, or on a small set enough for 600 steps]
    #[arg(long)]
    epochs: Option<usize>,
    /// Decides the first weights and the order of the batches.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where the trained weights go.
    #[arg(long, value_name = "FILE", default_value = "classify.safetensors")]
    save: PathBuf,
}

const BATCH_SIZE: usize = 64;
const PEAK_LEARNING_RATE: f64 = 4e-3;

// A model is a struct of layers. The derive finds their parameters, and names them after the fields.
#[derive(Module)]
struct Net {
    conv1: nn::Conv2d,
    conv2: nn::Conv2d,
    hidden: nn::Linear,
    head: nn::Linear,
}

impl Net {
    fn new([height, width]: [usize; 2], classes: usize) -> Net {
        Net {
            conv1: nn::Conv2d::new(1, 32, 3).padding(1),
            conv2: nn::Conv2d::new(32, 64, 3).padding(1),
            // Each of the two poolings halves the height and the width.
            hidden: nn::Linear::new(64 * height.div_ceil(4) * width.div_ceil(4), 128),
            head: nn::Linear::new(128, classes),
        }
    }

    // The forward pass is ordinary Rust. Each op checks its shapes at once, but computes nothing
    // until a result is needed, so that gradloom can fuse it with the ops around it.
    fn forward(&self, images: &Tensor) -> Tensor {
        let halve = |x: Tensor| x.max_pool2d_with(2, MaxPool2dOptions::new().ceil_mode(true));
        let x = halve(self.conv1.forward(images).relu());
        let x = halve(self.conv2.forward(&x).relu());
        self.head.forward(&self.hidden.forward(&x.flatten(1, -1)).relu())
    }
}

fn train(net: &Net, images: &Idx, options: &Options) -> Result<()> {
    let loader = DataLoader::new(images, BATCH_SIZE).shuffle(options.seed);
    let epochs = options.epochs.unwrap_or(600_usize.div_ceil(loader.len()).max(2));
    let mut optimizer = AdamW::new(net.parameters());
    let steps = epochs.saturating_mul(loader.len());
    let progress = ProgressBar::new(steps as u64);

    for epoch in 1..=epochs {
        let mut total_loss = Tensor::zeros(());
        for batch in loader.iter() {
            let (images, labels) = batch?;

            // The learning rate rises over the first tenth of the run, then falls to zero.
            let done = (progress.position() as f64 + 0.5) / steps as f64;
            optimizer.set_lr(PEAK_LEARNING_RATE * f64::min(done / 0.1, (1.0 - done) / 0.9));

            let loss = net.forward(&images).cross_entropy(&labels);
            optimizer.zero_grad();
            loss.backward();
            // `detach` keeps the running total out of the graph.
            total_loss += loss.detach();
            // Forward, backward and update all run here, as one compiled plan.
            optimizer.step();
            progress.inc(1);
        }
        // Reading a number waits for the device, so do it once an epoch rather than once a step.
        let mean_loss = total_loss.try_item::<f64>()? / loader.len() as f64;
        progress.suspend(|| println!("epoch {epoch}/{epochs}: loss {mean_loss:.4}"));
    }
    progress.finish_and_clear();
    Ok(())
}

fn accuracy(net: &Net, images: &Idx) -> Result<f64> {
    let mut correct = 0;
    for batch in DataLoader::new(images, 256).iter() {
        let (images, labels) = batch?;
        // Testing needs no gradients, and `no_grad` spares the memory that they would take.
        let guesses = no_grad(|| net.forward(&images).argmax(1));
        correct += guesses.eq(&labels).sum(..).try_item::<i64>()?;
    }
    Ok(correct as f64 / images.len() as f64)
}

/// The training images and the test images.
fn load_data(options: &Options) -> Result<(Idx, Idx)> {
    // The digits are by E. Alpaydin and C. Kaynak: see digits/README.md.
    let (training, test) = match &options.data {
        Some(folder) => (Idx::train(folder)?, Idx::test(folder)?),
        None => (
            Idx::from_bytes(
                include_bytes!("digits/train-images-idx3-ubyte.gz"),
                include_bytes!("digits/train-labels-idx1-ubyte.gz"),
            )?,
            Idx::from_bytes(
                include_bytes!("digits/t10k-images-idx3-ubyte.gz"),
                include_bytes!("digits/t10k-labels-idx1-ubyte.gz"),
            )?,
        ),
    };
    test.check_matches(&training)?;
    Ok((training, test))
}

fn run(options: &Options) -> Result<()> {
    // New tensors go to the default device. `Device::best()` would pick a GPU if there is one.
    let device = options.device.clone().map_or_else(Device::try_default, Ok)?;
    Device::set_default(device.clone());
    manual_seed(options.seed);

    let (training, test) = load_data(options)?;
    let new_net = || Net::new(training.image_size(), training.classes().max(test.classes()));
    println!("training on {} images on {device} ({})", training.len(), device.description());

    let (net, start) = (new_net(), Instant::now());
    train(&net, &training, options)?;
    println!("trained in {:.1} s", start.elapsed().as_secs_f64());

    // The weights go to a safetensors file, and from there into a network that has never been trained.
    net.save(&options.save)?;
    let restored = new_net();
    restored.load(&options.save)?;
    println!("saved the model to {} and loaded it again", options.save.display());

    println!("test accuracy {:.4}", accuracy(&restored, &test)?);
    Ok(())
}

fn main() -> ExitCode {
    if let Err(error) = run(&Options::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

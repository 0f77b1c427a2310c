//! Fine-tunes a published ResNet-18 on a folder of images, with one subfolder for each class.
//!
//! ```text
//! cargo run --release -p gradloom-examples --bin finetune_resnet -- --data photos
//! ```

use std::{fs, num::NonZeroUsize, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use gradloom::{
    data::{ImageFolder, Subset, Transforms},
    optim::CosineAnnealingLr,
    prelude::*,
};
use gradloom_examples::{files::report_skipped, non_negative, run_on};
use gradloom_pretrained::{Repository, models::TimmResNet18};

/// Fine-tunes a ResNet-18 on labelled images. Every fifth image of a class is held out to test it.
#[derive(Parser)]
#[command(name = "finetune_resnet", allow_negative_numbers = true)]
struct Options {
    /// A name on the Hugging Face Hub, or a folder with model.safetensors.
    #[arg(long, default_value = "timm/resnet18.a1_in1k")]
    model: String,
    /// A folder with a subfolder of JPEG or PNG images for each class.
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// Passes over the training images.
    #[arg(long, default_value = "5")]
    epochs: NonZeroUsize,
    /// The first learning rate of SGD with momentum. It falls to 0 along a cosine.
    #[arg(long, default_value_t = 0.01, value_parser = non_negative)]
    lr: f64,
    /// The images in a batch.
    #[arg(long, default_value = "16")]
    batch_size: NonZeroUsize,
    /// The pixels on each side of an image.
    #[arg(long, default_value_t = 224, value_parser = clap::value_parser!(u32).range(64..=2048))]
    size: u32,
    /// Trains only the last layer.
    #[arg(long)]
    head_only: bool,
    /// cpu or wgpu [default: $GRADLOOM_DEVICE, or cpu]
    #[arg(long)]
    device: Option<Device>,
    /// Decides the new head, the order of the batches and the mirroring.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A folder for model.safetensors and classes.txt.
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

/// ImageNet's statistics of each colour, by which its models want images normalised.
const MEAN: [f64; 3] = [0.485, 0.456, 0.406];
const STD: [f64; 3] = [0.229, 0.224, 0.225];

/// The images to train on, and every fifth of each class to validate with.
fn split(images: ImageFolder, size: u32) -> Result<[Subset<ImageFolder>; 2]> {
    let places = images.samples().chunk_by(|a, b| a.1 == b.1).flat_map(|class| 0..class.len());
    let (held_out, trained): (Vec<_>, Vec<_>) =
        places.enumerate().partition(|(_, place)| place % 5 == 4);
    let square = Transforms::new().resize(size).center_crop(size).normalize(MEAN, STD);
    let mirrored = images.clone().transform(square.clone().random_horizontal_flip(0.5));
    Ok([
        mirrored.subset(trained.into_iter().map(|(position, _)| position))?,
        images.transform(square).subset(held_out.into_iter().map(|(position, _)| position))?,
    ])
}

fn accuracy(model: &TimmResNet18, loader: &DataLoader<Subset<ImageFolder>>) -> Result<f64> {
    model.eval();
    let mut correct = 0;
    for batch in loader.iter() {
        let (images, labels) = batch?;
        correct +=
            no_grad(|| model.forward(&images)).argmax(1).eq(&labels).sum(..).try_item::<i64>()?;
    }
    Ok(correct as f64 / loader.dataset().len() as f64)
}

fn run(options: &Options) -> Result<()> {
    manual_seed(options.seed);
    let images = ImageFolder::open(&options.data)?;
    report_skipped(images.skipped(), "images in a subfolder");
    let classes = images.classes().to_vec();
    ensure!(
        classes.len() > 1,
        "{} needs a subfolder of images for each of at least 2 classes",
        options.data.display()
    );
    let [training, validation] = split(images, options.size)?;
    eprintln!(
        "{} images to train on and {} held out, of {}",
        training.len(),
        validation.len(),
        classes.join(", ")
    );
    if let Some(folder) = &options.save {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let training =
        DataLoader::new(training, options.batch_size.get()).shuffle(options.seed).workers(2);
    let validation = DataLoader::new(validation, options.batch_size.get()).workers(2);

    let mut model = TimmResNet18::from_repository(&Repository::open(&options.model)?)?;
    if options.head_only {
        model.freeze();
    }
    model.fc = nn::Linear::new(model.fc.weight.size(1), classes.len());
    let mut optimizer = Sgd::new(model.parameters()).lr(options.lr).momentum(0.9);
    let steps = options.epochs.get().saturating_mul(training.len());
    let mut scheduler = Scheduler::new(&mut optimizer, CosineAnnealingLr::new(steps as u64));

    for epoch in 1..=options.epochs.get() {
        // A frozen body also keeps the statistics of its batch norms.
        if options.head_only {
            model.eval()
        } else {
            model.train()
        }
        for batch in training.iter() {
            let (images, labels) = batch?;
            let loss = model.forward(&images).cross_entropy(&labels);
            optimizer.zero_grad();
            loss.backward();
            optimizer.step();
            scheduler.step(&mut optimizer);
            let loss = loss.try_item::<f32>()?;
            println!("step {} loss {loss:.4}", scheduler.steps());
            ensure!(loss.is_finite(), "the loss is no longer finite: try a lower --lr");
        }
        if !validation.is_empty() {
            println!("epoch {epoch} held-out accuracy {:.4}", accuracy(&model, &validation)?);
        }
    }
    if let Some(folder) = &options.save {
        model.save(folder.join("model.safetensors"))?;
        let list = folder.join("classes.txt");
        fs::write(&list, classes.join("\n") + "\n")
            .with_context(|| format!("cannot write {}", list.display()))?;
        eprintln!("saved the model in {}", folder.display());
    }
    Ok(())
}

fn main() -> ExitCode {
    let options = Options::parse();
    run_on(options.device.clone(), || run(&options))
}

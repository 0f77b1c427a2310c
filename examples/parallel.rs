//! Trains the network of the `cnn` workload on any number of processes, with a progress bar,
//! metrics and a checkpoint. Run it again with the same `--out`, and it goes on from there.
//!
//! ```text
//! cargo build --release --features mpi --example parallel
//! GRADLOOM_THREADS=1 mpirun -n 2 target/release/examples/parallel --out run
//! ```

use std::{path::PathBuf, process::ExitCode, time::Instant};

use clap::{Parser, value_parser};
use gradloom::{
    Result,
    distributed::{DataParallel, World},
    monitor::{Metrics, Plot, Progress},
    prelude::*,
};

/// Trains a small convolutional network on the ranks of an MPI job.
#[derive(Parser)]
struct Options {
    /// A folder of MNIST-style IDX files [default: the built-in digits, enlarged]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Where the checkpoint, the metrics and the plot go. Every rank must be able to read it.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The step to end at.
    #[arg(long, default_value_t = 200)]
    steps: usize,
    /// The images of one rank in a step.
    #[arg(long, default_value_t = 64, value_parser = value_parser!(u16).range(1..))]
    batch_size: u16,
}

const IMAGE_SIZE: usize = 28;
const STEPS_BETWEEN_SAVES: usize = 100;

#[derive(Module)]
struct Net {
    conv1: nn::Conv2d,
    conv2: nn::Conv2d,
    hidden: nn::Linear,
    head: nn::Linear,
}

impl Net {
    fn new(classes: usize) -> Net {
        Net {
            conv1: nn::Conv2d::new(1, 32, 3).padding(1),
            conv2: nn::Conv2d::new(32, 64, 3).padding(1),
            hidden: nn::Linear::new(64 * (IMAGE_SIZE / 4).pow(2), 128),
            head: nn::Linear::new(128, classes),
        }
    }

    fn forward(&self, images: &Tensor) -> Tensor {
        let x = images.adaptive_avg_pool2d(IMAGE_SIZE);
        let x = self.conv1.forward(&x).relu().max_pool2d(2);
        let x = self.conv2.forward(&x).relu().max_pool2d(2);
        self.head.forward(&self.hidden.forward(&x.flatten(1, -1)).relu())
    }
}

fn train(world: &World, options: &Options) -> Result<()> {
    // The digits are by E. Alpaydin and C. Kaynak: see digits/README.md.
    let images = match &options.data {
        Some(folder) => Idx::train(folder)?,
        None => Idx::from_bytes(
            include_bytes!("digits/train-images-idx3-ubyte.gz"),
            include_bytes!("digits/train-labels-idx1-ubyte.gz"),
        )?,
    };
    let net = Net::new(images.classes());
    // Every rank now has the weights of rank 0, and gets its own part of each batch.
    let parallel = DataParallel::new(&net)?;
    let mut loader = world.shard(DataLoader::new(images, options.batch_size.into()).shuffle(0));
    let mut optimizer = AdamW::new(net.parameters());

    let (path, mut done) = (options.out.join("checkpoint.safetensors"), 0);
    if path.exists() {
        let saved = world.open(&path)?;
        let parts = saved.restore().model("net", &net).state("optimizer", &mut optimizer);
        parts.state("loader", &mut loader).apply()?;
        done = saved.get("step")?;
    }

    // Rank 0 speaks for the job.
    let mut metrics = (world.rank() == 0).then(|| Metrics::create(&options.out)).transpose()?;
    let mut progress = Progress::new(options.steps).start_at(done).hidden(world.rank() != 0);
    let (start, mut seen) = (Instant::now(), 0);
    for (step, batch) in (done + 1..=options.steps).zip(loader.endless()) {
        let (images, labels) = batch?;
        let loss = net.forward(&images).cross_entropy(&labels);
        optimizer.zero_grad();
        // In place of `loss.backward()`: it averages the gradients over the ranks too.
        parallel.backward(&loss)?;
        optimizer.step();

        let loss = world.batch_mean(&loss)?;
        if let Some(metrics) = &mut metrics {
            metrics.scalar("loss", step, &loss)?;
        }
        progress.set("loss", &loss);
        progress.advance();
        seen += labels.numel() as i64;
        if step % STEPS_BETWEEN_SAVES == 0 || step == options.steps {
            metrics.iter_mut().try_for_each(Metrics::flush)?;
            let parts = Checkpoint::new().model("net", &net).state("optimizer", &optimizer);
            world.save(&parts.state("loader", &loader).value("step", step), &path)?;
        }
    }
    drop(progress);

    let rate = world.sum(&Tensor::new(seen))?.item::<f64>() / start.elapsed().as_secs_f64();
    if world.rank() == 0 && seen > 0 {
        Plot::of_metrics(&options.out, &["loss"])?
            .log_scale()
            .save(options.out.join("loss.svg"))?;
        println!("{} ranks, images a second: {rate:.0}", world.size());
    }
    Ok(())
}

fn main() -> ExitCode {
    let options = Options::parse();
    manual_seed(0);
    // An error is printed before the world is dropped, which waits for the other ranks.
    let outcome = World::join().map(|world| {
        train(&world, &options).inspect_err(|error| eprintln!("rank {}: {error}", world.rank()))
    });
    match outcome.inspect_err(|error| eprintln!("error: {error}")) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

//! Data-parallel training under `mpirun`. Each test starts itself again as the ranks of a job.

mod launch;
#[expect(dead_code, reason = "it only has to compile")]
#[rustfmt::skip]
mod manual;

use std::{fs, path::Path, process::Command};

use gradloom::{
    Result,
    data::{self, TensorDataset},
    distributed::{DataParallel, World},
    optim::clip_grad_norm_,
    prelude::*,
    weights,
};
use launch::{job_folder, launch, on_ranks, succeed};

const EPOCHS: usize = 3;

#[derive(Module)]
struct Net {
    hidden: nn::Linear,
    head: nn::Linear,
}

impl Net {
    fn new(seed: usize) -> Net {
        manual_seed(seed as u64);
        Net { hidden: nn::Linear::new(3, 16), head: nn::Linear::new(16, 2) }
    }

    fn loss(&self, [x, y]: [Tensor; 2], dropout: f64) -> Tensor {
        self.head.forward(&self.hidden.forward(&x).tanh().dropout(dropout)).mse_loss(&y)
    }

    /// With momentum, and unlike Adam's, a step shows a gradient of the wrong scale.
    fn optimizer(&self) -> Sgd {
        Sgd::new(self.parameters()).lr(0.1).momentum(0.9)
    }

    fn flat(&self) -> Tensor {
        let parts = self.parameters().into_iter().map(|part| part.detach().reshape(-1));
        ops::cat(Vec::from_iter(parts), 0).unwrap()
    }
}

fn loader(examples: usize, batch_size: usize) -> DataLoader<TensorDataset<2>> {
    let columns = |width: usize, salt| {
        Tensor::from_vec(gradloom_models::noise(examples * width, salt), [examples, width])
    };
    let dataset = TensorDataset::new([columns(3, 1), columns(2, 2)]).unwrap();
    DataLoader::new(dataset, batch_size).shuffle(3)
}

/// The weights and the losses of one process.
fn alone(examples: usize, batch_size: usize) -> (Tensor, Vec<f32>) {
    let (net, loader) = (Net::new(0), loader(examples, batch_size));
    let (mut optimizer, mut losses) = (net.optimizer(), Vec::new());
    for batch in loader.endless().take(EPOCHS * loader.len()) {
        let loss = net.loss(batch.unwrap(), 0.0);
        optimizer.zero_grad();
        loss.backward();
        clip_grad_norm_(net.parameters(), 0.5);
        optimizer.step();
        losses.push(loss.item());
    }
    (net.flat(), losses)
}

#[track_caller]
fn assert_close(got: &Tensor, want: &Tensor) {
    approx::assert_abs_diff_eq!(got, want, epsilon = 1e-5);
}

#[track_caller]
fn assert_fails<T>(result: Result<T>, part: &str) {
    let message = result.err().expect("it should have failed").to_string();
    assert!(message.contains(part), "`{message}` lacks `{part}`");
}

/// Ranks with batches of 4 must match one process with all of them in one.
fn match_one_process(world: &World, examples: usize) -> Result<()> {
    let net = Net::new(world.rank());
    let parallel = DataParallel::new(&net)?.bucket_bytes(200);
    let (loader, mut optimizer) = (world.shard(loader(examples, 4).workers(1)), net.optimizer());
    let mut losses = Vec::new();
    for batch in loader.endless().take(EPOCHS * loader.len()) {
        let loss = net.loss(batch?, 0.0);
        optimizer.zero_grad();
        parallel.backward(&loss)?;
        clip_grad_norm_(net.parameters(), 0.5);
        optimizer.step();
        losses.push(world.batch_mean(&loss)?.item::<f32>());
    }
    // The parameters have 192, 64, 128 and 8 bytes.
    assert_eq!(parallel.buckets_exchanged(), 2 * losses.len() as u64);
    let expected = alone(examples, 4 * world.size());
    assert_close(&net.flat(), &expected.0);
    assert_close(&Tensor::new(losses), &Tensor::new(expected.1));
    let first = net.flat();
    world.broadcast(&first)?;
    assert_eq!(first.to_bytes(), net.flat().to_bytes());
    Ok(())
}

#[test]
fn two_ranks_match_one_process_with_the_doubled_batch() {
    on_ranks(2, |_| {
        let world = World::join().unwrap();
        match_one_process(&world, 24).unwrap();
        #[cfg(feature = "wgpu")]
        if std::env::var_os("GRADLOOM_REQUIRE_WGPU").is_some() {
            Device::wgpu().unwrap().scope(|| match_one_process(&world, 24)).unwrap();
        }
    });
}

#[test]
fn shards_of_unequal_length_neither_hang_nor_change_the_result() {
    on_ranks(3, |_| {
        let world = World::join().unwrap();
        // The last batches are of 1, 0 and 0 examples, of 2, 2 and 1, and of 1, 1 and 0.
        for examples in [25, 17, 2] {
            match_one_process(&world, examples).unwrap();
        }
        let own = world.lockstep(0..2 + world.rank()).map(Result::unwrap);
        assert_eq!(Vec::from_iter(own), [0, 1]);

        let parts = loader(13, 4).shard(world.rank(), world.size());
        let seen: usize = parts.iter().map(|batch| batch.unwrap()[0].size(0)).sum();
        assert_eq!(world.sum(&Tensor::new(seen as i32)).unwrap(), Tensor::new(13i64));
        let rank = Tensor::new([world.local_rank() as f64]);
        assert_eq!(world.mean(&rank).unwrap(), Tensor::new([1.0]));
    });
}

#[test]
fn accumulating_exchanges_nothing() {
    on_ranks(2, |_| {
        let net = Net::new(0);
        let parallel = DataParallel::new(&net).unwrap();
        let (loader, mut optimizer) = (parallel.world.shard(loader(24, 2)), net.optimizer());
        for (index, batch) in loader.endless().take(EPOCHS * loader.len()).enumerate() {
            let loss = net.loss(batch.unwrap(), 0.0) / 3.0;
            if index % 3 < 2 {
                parallel.accumulate(&loss).unwrap();
            } else {
                parallel.backward(&loss).unwrap();
                clip_grad_norm_(net.parameters(), 0.5);
                optimizer.step();
                optimizer.zero_grad();
            }
            assert_eq!(parallel.buckets_exchanged(), (index as u64 + 1) / 3);
        }
        assert_close(&net.flat(), &alone(24, 12).0);
    });
}

#[test]
fn gradients_of_any_type_are_averaged_and_absent_ones_count_as_zero() {
    on_ranks(2, |_| {
        let types = [DType::F16, DType::F64, DType::F32, DType::F32];
        let model = types.map(|dtype| Tensor::ones([2]).cast(dtype).requires_grad_(true));
        let parallel = DataParallel::new(&model).unwrap();
        let [half, double, sometimes, unused] = &model;
        // The sum of the two halves is beyond their range.
        let shared = half.cast(DType::F32).sum(..) * 60_000.0 + double.sum(..) * (1.0 + 1e-12);
        let loss = if parallel.world.rank() == 1 { shared + sometimes.sum(..) } else { shared };
        parallel.backward(&loss).unwrap();
        let grad = |tensor: &Tensor| tensor.grad().unwrap().to_vec::<f64>();
        assert_eq!(
            [half, double, sometimes].map(grad),
            [60_000.0, 1.0 + 1e-12, 0.5].map(|n| [n; 2])
        );
        assert!(unused.grad().is_none());

        let noise = Tensor::rand([4]);
        assert_ne!(parallel.world.mean(&noise).unwrap(), noise);
    });
}

#[test]
fn ranks_that_disagree_or_end_early_get_errors() {
    on_ranks(2, |folder| {
        let world = World::join().unwrap();
        let (is_first, own) = (world.rank() == 0, Tensor::ones([1 + world.rank()]));
        assert_fails(DataParallel::new(&own), "of other names, types, shapes");
        let crossed = if is_first { world.barrier() } else { world.sum(&own).map(drop) };
        assert_fails(crossed, "waits at a barrier");
        let read = Tensor::ones([1]).index_select(0, &(Tensor::new([0i64]) + world.rank()));
        assert_fails(world.sum(&read), if is_first { "rank 1 has failed" } else { "out of range" });
        let unwritable = world.save(&Checkpoint::new(), folder);
        assert_fails(unwritable, if is_first { "cannot be written" } else { "rank 0 has failed" });

        let net = Net::new(0);
        let parallel = DataParallel::new(&net).unwrap();
        let loader = loader(9, 4).shard(world.rank(), 2);
        let mut steps = loader.iter().map(|batch| parallel.backward(&net.loss(batch?, 0.0)));
        steps.next().unwrap().unwrap();
        assert_eq!(
            steps.next().map(|step| assert_fails(step, "rank 1 has ended")).is_some(),
            is_first
        );
    });
}

/// Trains with batches of 12 in all, saves after every second step, and goes on from a save if there
/// is one. If the file `kill` names a step, rank 1 is killed in it.
fn resumable(folder: &Path, dropout: f64) -> Result<()> {
    let world = World::join()?;
    let net = Net::new(world.rank());
    let parallel = DataParallel::new(&net)?;
    let (mut loader, mut optimizer) = (world.shard(loader(29, 12 / world.size())), net.optimizer());
    let (path, mut done) = (folder.join("checkpoint"), 0);
    if path.exists() {
        let saved = world.open(&path)?;
        let parts = saved.restore().model("net", &net).state("optimizer", &mut optimizer);
        parts.state("loader", &mut loader).apply()?;
        done = saved.get("step")?;
    }
    let fatal = fs::read_to_string(folder.join("kill")).ok().and_then(|step| step.parse().ok());
    for (step, batch) in (done + 1..=EPOCHS * loader.len()).zip(loader.endless()) {
        let loss = net.loss(batch?, dropout);
        if fatal == Some(step) && world.rank() == 1 {
            Command::new("sh").args(["-c", "kill -9 $PPID"]).status().unwrap();
        }
        optimizer.zero_grad();
        parallel.backward(&loss)?;
        clip_grad_norm_(net.parameters(), 0.5);
        optimizer.step();
        if world.rank() == 0 {
            // Sampling on one rank alone takes the ranks' random states further apart.
            drop(Tensor::rand([1]));
        }
        if step % 2 == 0 {
            let parts = Checkpoint::new().model("net", &net).state("optimizer", &optimizer);
            world.save(&parts.state("loader", &loader).value("step", step), &path)?;
        }
    }
    if world.rank() == 0 {
        weights::save([("all", net.flat())], folder.join("end"))
    } else {
        Ok(())
    }
}

/// The last weights of a job of two ranks that is killed in its fifth step, and resumed on `ranks`.
fn killed_and_resumed(ranks: usize) -> Tensor {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("kill"), "5").unwrap();
    let printed = launch(2, folder).unwrap_err();
    assert!(printed.contains("signal 9") && !folder.join("end").exists(), "{printed}");
    assert_eq!(Checkpoint::open(folder.join("checkpoint")).unwrap().get("step"), Ok(4));
    fs::remove_file(folder.join("kill")).unwrap();
    last_weights(ranks, folder)
}

fn last_weights(ranks: usize, folder: &Path) -> Tensor {
    succeed(ranks, folder);
    weights::load(folder.join("end")).unwrap().remove(0).1
}

#[test]
fn a_killed_rank_ends_the_job_which_resumes_with_another_number_of_ranks() {
    match job_folder() {
        Some(folder) => resumable(&folder, 0.0).unwrap(),
        None => assert_close(&killed_and_resumed(3), &alone(29, 12).0),
    }
}

#[test]
fn a_job_with_dropout_resumes_bit_for_bit() {
    if let Some(folder) = job_folder() {
        return resumable(&folder, 0.5).unwrap();
    }
    let unbroken = last_weights(2, tempfile::tempdir().unwrap().path());
    assert_eq!(killed_and_resumed(2).to_bytes(), unbroken.to_bytes());
}

#[test]
fn ranks_that_are_seeded_alike_draw_apart_after_a_step() {
    on_ranks(2, |_| {
        let net = Net::new(0);
        let parallel = DataParallel::new(&net).unwrap();
        let draw_alike = || {
            let noise = Tensor::rand([4]);
            parallel.world.mean(&noise).unwrap() == noise
        };
        manual_seed(5);
        assert!(draw_alike());
        parallel.backward(&net.head.weight.sum(..)).unwrap();
        assert!(!draw_alike());
    });
}

#[test]
fn the_noise_of_loaders_differs_between_ranks_and_resumes_on_each() {
    on_ranks(2, |folder| {
        let net = Net::new(0);
        let world = DataParallel::new(&net).unwrap().world;
        let noisy = || DataLoader::new(data::from_fn(8, |_| Ok(Tensor::rand([4]))), 1);
        let next = |loader: &DataLoader<_>| -> Tensor {
            let mut batch: Vec<Tensor> = loader.endless().next().unwrap().unwrap();
            batch.remove(0)
        };
        let own = next(&noisy());
        assert_ne!(world.mean(&own).unwrap(), own);

        manual_seed(world.rank() as u64);
        let [first, mut second] = [(); 2].map(|()| world.shard(noisy()));
        assert_ne!(next(&world.shard(noisy())), next(&second));
        world.save(&Checkpoint::new().state("loader", &first), folder.join("run")).unwrap();
        let unbroken = [next(&first), next(&world.shard(noisy()))];
        assert_ne!(world.mean(&unbroken[0]).unwrap(), unbroken[0]);
        manual_seed(9);
        world.save(&Checkpoint::new(), folder.join("another run")).unwrap();
        let saved = world.open(folder.join("run")).unwrap();
        saved.restore().state("loader", &mut second).apply().unwrap();
        assert_eq!([next(&second), next(&world.shard(noisy()))], unbroken);
    });
}

#[test]
fn a_program_that_has_initialised_mpi_keeps_it() {
    use mpi::traits::Communicator;
    on_ranks(2, |_| {
        let (universe, _) = mpi::initialize_with_threading(mpi::Threading::Funneled).unwrap();
        let sum = |world: &World| world.sum(&Tensor::new(1i64));
        assert_eq!(sum(&World::join().unwrap()), Ok(Tensor::new(2i64)));
        assert!(!mpi::is_finalized() && universe.world().size() == 2);

        let world = World::join().unwrap();
        assert_fails(
            std::thread::spawn(|| World::join().map(drop)).join().unwrap(),
            "another thread",
        );
        drop(universe);
        assert_fails(sum(&world), "has finalised MPI");
        drop(world);
        assert_fails(World::join(), "only once");
    });
}

#[test]
fn mpi_that_is_initialised_for_no_threads_is_refused() {
    on_ranks(1, |_| {
        let _universe = mpi::initialize().unwrap();
        assert_fails(World::join(), "MPI_THREAD_FUNNELED");
    });
}

#[test]
fn a_panic_on_one_rank_ends_the_job() {
    if job_folder().is_some() {
        let world = World::join().unwrap();
        assert_eq!(world.rank(), 0, "a planned panic");
        // Not even a rank that exchanges nothing more outlives it.
        loop {
            std::thread::park();
        }
    }
    let printed = launch(2, tempfile::tempdir().unwrap().path()).unwrap_err();
    assert!(printed.contains("a planned panic"), "{printed}");
}

#[test]
fn the_manual_shows_the_loop_that_is_compiled_here() {
    assert!(include_str!("../../docs/distributed.md").contains(include_str!("manual.rs")));
}

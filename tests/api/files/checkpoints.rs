//! Training checkpoints: resuming from them, and refusing what does not fit.

use std::{fs, path::Path};

use gradloom::{
    Result,
    data::TensorDataset,
    ops::RandnOptions,
    optim::{Adagrad, CosineAnnealingLr, GradScaler, MovingAverage, RmsProp},
    prelude::*,
    weights,
};

use crate::support::devices::{assert_close, assert_fails, leaf, noise, on, on_both, vector};

const EPOCHS: usize = 3;
/// Ten examples in batches of four.
const STEPS: usize = EPOCHS * 3;

/// A run with one of everything that a checkpoint holds.
struct Run {
    net: [Tensor; 2],
    optimizer: AdamW,
    scheduler: Scheduler,
    average: MovingAverage,
    scaler: GradScaler,
    generator: Generator,
    loader: DataLoader<TensorDataset<2>>,
    step: usize,
    best: f64,
}

impl Run {
    fn new(seed: u32) -> Run {
        manual_seed(seed.into());
        let net = [leaf(&[3, 8], seed), leaf(&[8, 2], seed + 1)];
        let mut optimizer = AdamW::new(net.parameters()).lr(0.05);
        let examples = TensorDataset::new([noise(&[10, 3], 7), noise(&[10, 2], 8)]).unwrap();
        Run {
            scheduler: Scheduler::new(&mut optimizer, CosineAnnealingLr::new(EPOCHS as u64)),
            average: MovingAverage::new(&net, 0.9),
            scaler: GradScaler::new().growth_interval(2),
            generator: Generator::new(u64::MAX - u64::from(seed)),
            loader: DataLoader::new(examples, 4).shuffle(seed.into()).workers(2),
            net,
            optimizer,
            step: 0,
            best: f64::INFINITY,
        }
    }

    /// Trains to the end, or until it has taken `stop` steps in all.
    fn train(&mut self, stop: usize) {
        for _ in self.loader.next_epoch()..EPOCHS {
            for batch in self.loader.iter() {
                let [x, y] = batch.unwrap();
                let jitter =
                    Tensor::randn_with(x.shape(), RandnOptions::new().generator(&self.generator));
                let hidden = (x + jitter * 0.1).matmul(&self.net[0]).tanh().dropout(0.25);
                let loss = hidden.matmul(&self.net[1]).mse_loss(&y);
                self.optimizer.zero_grad();
                self.scaler.scale(&loss).backward();
                self.scaler.step(&mut self.optimizer);
                self.scaler.update();
                self.average.update();
                (self.step, self.best) = (self.step + 1, self.best.min(loss.item::<f64>() / 3.0));
                if self.step == stop {
                    return;
                }
            }
            self.scheduler.step(&mut self.optimizer);
        }
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint::new()
            .model("net", &self.net)
            .state("optimizer", &self.optimizer)
            .state("scheduler", &self.scheduler)
            .state("average", &self.average)
            .state("scaler", &self.scaler)
            .state("generator", &self.generator)
            .state("loader", &self.loader)
            .value("step", self.step)
            .value("best", self.best)
    }

    fn resume(&mut self, saved: &Checkpoint) -> Result<()> {
        saved
            .restore()
            .model("net", &self.net)
            .state("optimizer", &mut self.optimizer)
            .state("scheduler", &mut self.scheduler)
            .state("average", &mut self.average)
            .state("scaler", &mut self.scaler)
            .state("generator", &mut self.generator)
            .state("loader", &mut self.loader)
            .apply()?;
        (self.step, self.best) = (saved.get("step")?, saved.get("best")?);
        Ok(())
    }

    /// Every bit of its state.
    fn bytes(&self) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        self.checkpoint().save(folder.path().join("state")).unwrap();
        fs::read(folder.path().join("state")).unwrap()
    }
}

fn unbroken() -> Run {
    let mut run = Run::new(1);
    run.train(usize::MAX);
    run
}

#[test]
fn a_run_that_is_resumed_at_any_step_matches_an_unbroken_one_bit_for_bit() {
    on_both(|_| {
        let (folder, expected) = (tempfile::tempdir().unwrap(), unbroken().bytes());
        let path = folder.path().join("new/folder/run.safetensors");
        for stop in 0..=STEPS {
            let mut first = Run::new(1);
            if stop > 0 {
                first.train(stop);
            }
            // Steps that follow do not change a checkpoint.
            let checkpoint = first.checkpoint();
            first.train(usize::MAX);
            checkpoint.save(&path).unwrap();

            let mut second = Run::new(2);
            second.resume(&Checkpoint::open(&path).unwrap()).unwrap();
            assert_eq!(second.step, stop);
            second.train(usize::MAX);
            assert!(second.bytes() == expected, "after step {stop}");
        }
    });
}

/// The sample holds `Run::new(1)` after four steps. It must never be written anew: if this fails,
/// users' files no longer resume as they did.
#[test]
fn a_checkpoint_of_version_1_still_resumes() {
    on("cpu", |_| {
        let sample =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/files/samples/checkpoint-1");
        let (expected, mut run) = (unbroken(), Run::new(2));
        run.resume(&Checkpoint::open(sample.with_extension("safetensors")).unwrap()).unwrap();
        assert_eq!(run.step, 4);
        run.train(usize::MAX);
        // Another processor may round otherwise than the one that wrote the file.
        run.net.iter().zip(&expected.net).for_each(|(got, want)| assert_close(got, want, 1e-5));
    });
}

/// The sample holds each of these optimizers and its parameter after two steps, and must never be
/// written anew either. A setting that is added later needs a default for files that lack it.
#[test]
fn the_state_of_every_optimizer_of_version_1_still_resumes() {
    type Make = fn([&Tensor; 1]) -> Box<dyn Optimizer>;
    let optimizers: [(&str, Make); 4] = [
        ("sgd", |x| Box::new(Sgd::new(x).lr(0.1).momentum(0.9))),
        ("adam", |x| Box::new(Adam::new(x).lr(0.1).amsgrad(true))),
        ("rmsprop", |x| Box::new(RmsProp::new(x).momentum(0.5).centered(true))),
        ("adagrad", |x| Box::new(Adagrad::new(x).lr(0.1).lr_decay(0.5))),
    ];
    let train = |x: &Tensor, optimizer: &mut Box<dyn Optimizer>, steps| {
        for _ in 0..steps {
            optimizer.zero_grad();
            x.square().sum(..).backward();
            optimizer.step();
        }
    };
    on("cpu", |_| {
        let sample =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/files/samples/optimizers-1");
        let saved = Checkpoint::open(sample.with_extension("safetensors")).unwrap();
        for (name, make) in optimizers {
            let (expected, x) = (leaf(&[3], 1), leaf(&[3], 2));
            train(&expected, &mut make([&expected]), 4);
            let mut optimizer = make([&x]);
            let parts = saved.restore().model(&format!("{name}.x"), &x).state(name, &mut optimizer);
            parts.apply().unwrap();
            train(&x, &mut optimizer, 2);
            assert_close(&x, &expected, 1e-5);
        }
    });
}

#[test]
fn a_restore_that_fails_changes_nothing() {
    on("cpu", |_| {
        let (saved, mut run) = (unbroken().checkpoint(), Run::new(2));
        let before = run.bytes();
        let [mut other, mut another] = [(); 2].map(|()| Sgd::new(run.net.parameters()));
        let fitting = || saved.restore().model("net", &run.net);
        assert_fails(fitting().state("optimizer", &mut other).apply(), &["`optimizer`", "not fit"]);
        assert_fails(
            fitting().model("critic", &run.net).apply(),
            &["no model `critic`", "\"net\""],
        );
        assert_fails(fitting().model("net", &run.net[0]).apply(), &["`0` is not in the model"]);
        let both = fitting().state("loader", &mut run.loader).state("net", &mut another);
        assert_fails(both.apply(), &["no state `net`"]);
        assert!(run.bytes() == before);
    });
}

#[test]
fn values_keep_their_text_and_a_model_can_be_taken_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, note) = (folder.path().join("run"), "\"größe\"\n\\ </a>");
    let (generator, critic) = (vector(&[1.0]), vector(&[2.0]));
    let checkpoint = Checkpoint::new().model("g", &generator).model("d", &critic);
    checkpoint
        .value("a/b", note)
        .value("nan", f32::NAN)
        .value("big", u64::MAX)
        .save(&path)
        .unwrap();

    let saved = Checkpoint::open(&path).unwrap();
    assert_eq!(saved.get::<String>("a/b").unwrap(), note);
    assert!(saved.get::<f32>("nan").unwrap().is_nan() && saved.get("big") == Ok(u64::MAX));
    assert_fails(saved.get::<i32>("big"), &["`big`", "no i32"]);
    assert_fails(saved.get::<i32>("step"), &["no value `step`", "\"nan\""]);
    saved.weights("d").unwrap().load_into(&generator).unwrap();
    assert_eq!(generator, critic);

    manual_seed(9);
    saved.restore().without_random().apply().unwrap();
    let next = Tensor::rand(2);
    manual_seed(9);
    assert_eq!(next, Tensor::rand(2));
}

#[test]
fn other_files_and_bad_names_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, net) = (folder.path().join("run"), vector(&[1.0]));
    let one = || Checkpoint::new().model("net", &net).value("step", 1);
    assert_fails(one().model("net", &net).save(&path), &["two parts are named `net`"]);
    assert_fails(one().value("step", 2).save(&path), &["two values are named `step`"]);
    assert_fails(one().model("a/b", &net).save(&path), &["`a/b` has a `/`"]);
    weights::save([("x", net.clone())], &path).unwrap();
    assert_fails(Checkpoint::open(&path), &["plain weights"]);

    one().save(&path).unwrap();
    let whole = fs::read(&path).unwrap();
    for (old, new, cause) in [
        ("checkpoint\":\"1", "checkpoint\":\"2", "of version 2"),
        ("part/net", "part/nut", "damaged checkpoint"),
        ("random/0", "random/7", "damaged checkpoint"),
    ] {
        let mut changed = whole.clone();
        let at = whole.windows(old.len()).position(|bytes| bytes == old.as_bytes()).unwrap();
        changed[at..][..new.len()].copy_from_slice(new.as_bytes());
        fs::write(&path, changed).unwrap();
        assert_fails(Checkpoint::open(&path), &[cause]);
    }
}

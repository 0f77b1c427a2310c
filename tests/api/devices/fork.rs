//! Children of `fork`, which work or get an error. Each test forks in a process of its own, where no
//! other test's thread is at work.

use std::{
    io::{Read, Write, pipe},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Barrier,
    thread,
};

use gradloom::{
    data,
    extend::CustomKernel,
    monitor::{Metrics, read_metrics},
    prelude::*,
    weights::{self, Weights},
};

use crate::support::{
    child::{again, assert_passes, errand},
    devices::{assert_fails, noise, on, on_wgpu, vector},
};

/// A child that has not ended after this long has hung.
const PATIENCE_SECONDS: u32 = 60;

fn alone(test: impl FnOnce()) {
    match errand() {
        Some(_) => test(),
        None => assert_passes(again("fork", "export GRADLOOM_THREADS=3 RUST_BACKTRACE=0")),
    }
}

/// What `work` gives in a forked child, which must neither panic nor hang.
fn in_child(work: impl FnOnce() -> u64) -> u64 {
    let (mut reader, mut writer) = pipe().unwrap();
    // SAFETY: the child ends with `_exit`, and never returns to the test harness.
    let child = unsafe { libc::fork() };
    if child == 0 {
        // SAFETY: it only sets a timer.
        unsafe { libc::alarm(PATIENCE_SECONDS) };
        let answer = || writer.write_all(&work().to_le_bytes()).unwrap();
        let failed = catch_unwind(AssertUnwindSafe(answer)).is_err();
        // SAFETY: it only ends the process.
        unsafe { libc::_exit(failed.into()) };
    }
    let (mut status, mut answer) = (0, [0; 8]);
    // SAFETY: `status` is valid for a write.
    assert_eq!((unsafe { libc::waitpid(child, &mut status, 0) }, status), (child, 0));
    reader.read_exact(&mut answer).unwrap();
    u64::from_le_bytes(answer)
}

fn product(x: &Tensor) -> u64 {
    x.matmul(x).sum(..).item::<f32>().to_bits().into()
}

#[test]
fn the_child_of_an_idle_parent_computes_and_closes_its_device() {
    alone(|| {
        let mut held = Some(on("cpu", |_| noise(&[256, 256], 1)));
        let expected = product(held.as_ref().unwrap());
        let found = in_child(|| {
            let x = held.take().unwrap();
            assert_eq!(product(&x), in_child(|| product(&x)));
            product(&x)
        });
        assert_eq!(found, expected);
        assert_eq!(in_child(|| held.take().map_or(0, |x| x.numel() as u64)), 256 * 256);
    });
}

#[test]
fn a_child_repeats_its_parents_numbers_only_if_they_are_seeded() {
    alone(|| {
        let loader = DataLoader::new(data::from_fn(1, |_| Ok(data::random_seed())), 1);
        let batch = || loader.iter().next().unwrap().unwrap()[0];
        let on_a_thread = || thread::spawn(data::random_seed).join().unwrap();
        for draw in [&data::random_seed as &dyn Fn() -> u64, &batch, &on_a_thread] {
            draw();
            let (first, second, own) = (in_child(draw), in_child(draw), draw());
            assert!(first != second && first != own);
        }
        manual_seed(1);
        assert_eq!(in_child(data::random_seed), data::random_seed());
    });
}

#[test]
fn a_device_that_was_busy_at_the_fork_gives_an_error_and_a_new_one_works() {
    alone(|| {
        static GATE: Barrier = Barrier::new(2);
        let x = vector(&[1.0]);
        let kernel = CustomKernel::new("slow").input("x", &x.array()).output("y", DType::F32, &[1]);
        let kernel = kernel.cpu(|_| {
            GATE.wait();
            GATE.wait();
            Ok(())
        });
        let [y] = kernel.record().unwrap().map(Tensor::from_array);
        let busy = thread::spawn(move || y.to_bytes().map(drop));
        GATE.wait();
        let sum = in_child(|| {
            assert_fails((&x * 2.0).to_bytes(), &["forked while another thread", "`spawn`"]);
            assert_fails(x.device().try_sync(), &["forked while another thread"]);
            on("cpu", |_| Tensor::arange(4).sum(..).item::<i64>() as u64)
        });
        GATE.wait();
        assert_eq!((sum, busy.join().unwrap()), (6, Ok(())));
    });
}

#[test]
fn no_moment_of_a_fork_makes_the_child_hang() {
    alone(|| {
        let x = noise(&[64, 64], 1);
        let expected = product(&x);
        for salt in 0..3 {
            thread::spawn(move || {
                for size in (1..64).cycle() {
                    (noise(&[size, 64], salt) + Tensor::rand(64)).sum(..).item::<f32>();
                }
            });
        }
        for _ in 0..50 {
            in_child(|| match catch_unwind(AssertUnwindSafe(|| product(&x))) {
                Ok(found) => (found == expected).then_some(0).unwrap(),
                Err(panic) => panic.downcast::<String>().unwrap().find("forked").unwrap() as u64,
            });
        }
    });
}

#[test]
fn a_child_is_refused_wgpu_and_has_the_cpu() {
    alone(|| {
        on_wgpu(|device| {
            let x = vector(&[1.0, 2.0]);
            let mut spare = Some(on("wgpu", |_| vector(&[1.0]) + 1.0));
            assert_eq!((&x * 2.0).to_vec::<f32>(), [2.0, 4.0]);
            spare.as_ref().unwrap().device().sync();
            let sum = in_child(|| {
                let words = ["forked from one that had used wgpu", "use the CPU"];
                assert_fails(x.to_bytes(), &words);
                assert_fails((&x * 2.0).to_bytes(), &words);
                assert_fails(Tensor::try_from_slice(&[1f32, 2.0], 2), &words);
                assert_fails(device.try_sync(), &words);
                assert_fails(Device::wgpu(), &words);
                drop(spare.take());
                Device::best().scope(|| Tensor::arange(4).sum(..).item::<i64>() as u64)
            });
            assert_eq!((sum, (&x * 3.0).to_vec::<f32>()), (6, vec![3.0, 6.0]));
        });
    });
}

#[test]
fn a_child_goes_on_with_an_epoch_without_its_workers() {
    alone(|| {
        let loader = DataLoader::new(data::from_fn(20, Ok), 1).workers(2);
        let mut batches = Some(loader.iter());
        let mut rest = || batches.take().unwrap().map(|batch| batch.unwrap()[0] as u64).sum();
        // The workers are at rest once they have made as many batches as they may.
        thread::sleep(std::time::Duration::from_millis(100));
        assert_eq!([in_child(&mut rest), rest()], [190; 2]);
    });
}

#[test]
fn a_child_reads_its_parents_weights_and_leaves_it_its_metrics() {
    alone(|| {
        let folder = tempfile::tempdir().unwrap();
        weights::save([("x", vector(&[3.0]))], folder.path().join("x")).unwrap();
        let opened = Weights::open(folder.path().join("x")).unwrap();
        let mut metrics = Metrics::create(folder.path()).unwrap();
        metrics.scalar("loss", 0, vector(&[1.0])).unwrap();
        let read = in_child(|| {
            metrics.flush().unwrap();
            opened.get("x").unwrap().item::<f32>() as u64
        });
        assert_eq!((read, read_metrics(folder.path()).unwrap().len()), (3, 0));
        metrics.flush().unwrap();
        assert_eq!(read_metrics(folder.path()).unwrap()["loss"], [(0, 1.0)]);
    });
}

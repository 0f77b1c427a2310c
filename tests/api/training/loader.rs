//! Datasets and the loader: order, collation, workers, shards and positions.

use std::{
    collections::BTreeMap,
    sync::{Arc, mpsc},
    time::Duration,
};

use gradloom::{
    Error, ErrorKind, Result,
    data::{self, TensorDataset},
    prelude::*,
};

use crate::support::devices::{assert_fails, kernels, leaf, noise, on, on_both, vector};

fn numbers(len: usize) -> impl Dataset<Batch = Vec<usize>> + Send + Sync + 'static {
    data::from_fn(len, Ok)
}

fn epoch<D: Dataset>(loader: &DataLoader<D>) -> Vec<D::Batch> {
    loader.iter().map(Result::unwrap).collect()
}

#[test]
fn a_shuffle_holds_every_example_once_and_favours_no_order() {
    for len in [0, 1, 2, 255, 256, 257, 1000] {
        let mut seen = epoch(&DataLoader::new(numbers(len), 7).shuffle(1)).concat();
        seen.sort_unstable();
        assert!(seen.into_iter().eq(0..len));
    }
    let (loader, mut counts) = (DataLoader::new(numbers(4), 4).shuffle(0), BTreeMap::new());
    for order in loader.endless().take(2400) {
        *counts.entry(order.unwrap()).or_insert(0.0) += 1.0;
    }
    // With 23 degrees of freedom, chance exceeds 50 once in a thousand times.
    let chi_square: f64 = counts.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    assert!(counts.len() == 24 && chi_square < 50.0, "{counts:?}");
}

#[test]
fn a_shuffle_of_a_trillion_examples_takes_no_memory() {
    let len = 1 << 40;
    let first = DataLoader::new(numbers(len), 1000).shuffle(0).iter().next().unwrap().unwrap();
    let late = first.iter().filter(|&&position| position >= len / 2).count();
    assert!((400..600).contains(&late), "{late}");
}

#[test]
fn examples_are_collated_and_chosen() {
    on_both(|_| {
        let sentences = data::from_fn(4, |length| Ok(vec![length as i64; length]));
        let padded = sentences.subset([3, 1, 2]).unwrap().collate(|mut rows| {
            let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
            rows.iter_mut().for_each(|row| row.resize(longest, -1));
            Tensor::try_new(rows)
        });
        let expected = [Tensor::new([[3i64, 3, 3], [1, -1, -1]]), Tensor::new([[2i64, 2]])];
        assert_eq!(epoch(&DataLoader::new(padded, 2).workers(2)), expected);

        let (x, y) = (Tensor::new([[1f32, 2.0], [3.0, 4.0]]), Tensor::new([5i64, 6]));
        let pairs = TensorDataset::new([x.clone(), y]).unwrap();
        let expected = [Tensor::new([[3f32, 4.0]]), Tensor::new([6i64])];
        assert_eq!(pairs.batch(&[1]).unwrap(), expected);
        assert_fails(pairs.batch(&[2]), &["position 2", "2 examples"]);
        assert_fails(pairs.subset(0..), &["position 2", "2 examples"]);
        assert_fails(TensorDataset::new([x, Tensor::ones([3])]), &["[[2, 2], [3]]"]);
    });
}

#[test]
fn workers_change_neither_the_batches_nor_their_random_numbers() {
    on("cpu", |device| {
        let run = |workers| {
            let noisy =
                numbers(21).collate(|rows| Ok((rows, data::random_seed(), Tensor::rand(2))));
            let loader = DataLoader::new(noisy, 4).shuffle(5).workers(workers);
            manual_seed(1);
            ([epoch(&loader), epoch(&loader)].concat(), Tensor::rand(2))
        };
        let (alone, after) = run(0);
        manual_seed(1);
        assert_eq!(after, Tensor::rand(2));
        assert!(alone.iter().skip(1).all(|batch| batch.1 != alone[0].1 && batch.2 != alone[0].2));
        for workers in [1, 4, 9] {
            let (ahead, _) = run(workers);
            assert!(ahead == alone && ahead[0].2.device() == device);
        }
    });
}

/// A 4 by 4 crop of a 6 by 6 image, which is flipped half of the time.
fn augmented(position: usize) -> Result<Tensor> {
    let mut rng = fastrand::Rng::with_seed(data::random_seed());
    let image = noise(&[6, 6], position as u32);
    let crop = image.narrow(0, rng.usize(..3), 4).narrow(1, rng.usize(..3), 4) * 2.0;
    Ok(if rng.bool() { crop.flip([1]) } else { crop })
}

#[test]
fn random_flips_and_crops_leave_the_plan_of_the_step_alone() {
    on_both(|device| {
        // The loop stacks the samples itself, and accumulates gradients across batches.
        let (loader, weight) = (DataLoader::new(data::from_fn(48, augmented), 4), leaf(&[4], 0));
        let mut optimizer = Sgd::new([&weight]);
        for (number, batch) in loader.iter().enumerate() {
            let before = device.counts();
            (Tensor::stack(batch.unwrap(), 0) * &weight).tanh().mean(..).backward();
            if number % 2 == 1 {
                optimizer.step();
                optimizer.zero_grad();
            }
            let after = device.counts();
            assert!(number < 4 || after.compilations == before.compilations, "batch {number}");
            assert_eq!(after.kernels > before.kernels, number % 2 == 1);
        }
    });
}

#[test]
fn a_batch_is_computed_when_the_loop_gets_it_and_the_loops_own_work_is_not() {
    on_both(|device| {
        let images = || data::from_fn(8, augmented).collate(|rows| ops::stack(rows, 0));
        let [alone, ahead] = [0, 2].map(|workers| {
            manual_seed(0);
            let written = vector(&[1.0]);
            written.add_(1.0);
            let batches = epoch(&DataLoader::new(images(), 4).workers(workers));
            let mut pixels = Vec::new();
            let read = || pixels.extend(batches.iter().flat_map(Tensor::to_vec::<f32>));
            assert_eq!((kernels(device, read), kernels(device, || device.flush())), (0, 1));
            pixels
        });
        assert_eq!(alone, ahead);
    });
}

#[test]
fn bad_data_from_a_dataset_skips_its_own_step_and_no_other() {
    on_both(|_| {
        for workers in [0, 2] {
            let rows = data::from_fn(5, |position| {
                let index = vector(&[if position == 2 { 9.0 } else { 1.0 }]).cast(DType::I64);
                ops::index_select(&vector(&[5.0, 1.0]), 0, &index)
            });
            let weight = vector(&[0.0]).requires_grad_(true);
            let mut optimizer = Sgd::new([&weight]).lr(1.0);
            for (number, batch) in DataLoader::new(rows, 1).workers(workers).iter().enumerate() {
                let loss = (&batch.unwrap()[0] * &weight).sum(..);
                optimizer.zero_grad();
                loss.backward();
                optimizer.step();
                match loss.try_item::<f32>() {
                    result if number == 2 => assert_fails(result, &["index_select"]),
                    result => _ = result.unwrap(),
                }
            }
            assert_eq!(weight.detach().to_vec::<f32>(), [-4.0]);
        }
    });
}

#[test]
fn a_loop_that_never_reads_keeps_few_batches() {
    on("cpu", |device| {
        let loader = DataLoader::new(data::from_fn(200, |_| Ok(Tensor::rand(1 << 17))), 1);
        let total = loader.iter().fold(Tensor::zeros(()), |sum, it| sum + it.unwrap()[0].mean(..));
        assert!((total.item::<f32>() - 100.0).abs() < 0.5);
        assert!(device.counts().peak_bytes < 20 << 20, "{:?}", device.counts());
    });
}

#[test]
fn workers_run_ahead_but_not_far_and_end_with_the_epoch() {
    let (sender, made) = mpsc::channel();
    let dataset = Arc::new(data::from_fn(1000, move |position| Ok(sender.send(position).is_ok())));
    let loader = DataLoader::new(dataset.clone(), 1).workers(2);
    let batches = loader.iter();
    let mut early = [(); 4].map(|()| made.recv_timeout(Duration::from_secs(60)).unwrap());
    early.sort_unstable();
    drop(batches);
    drop(loader);
    assert_eq!(early, [0, 1, 2, 3]);
    assert_eq!((made.try_iter().count(), Arc::strong_count(&dataset)), (0, 1));
}

#[test]
fn a_workers_error_or_panic_reaches_the_loop_at_its_batch() {
    on("cpu", |_| {
        let dataset = data::from_fn(5, |position| match position {
            1 => Err(Error::file("1.png", "is damaged")),
            2 => Ok(Tensor::ones([2]) + Tensor::ones([3])),
            _ => Ok(Tensor::ones([2]) * position),
        });
        let loader = DataLoader::new(dataset.collate(|rows| ops::cat(rows, 0)), 1).workers(2);
        for _ in 0..2 {
            let batches = Vec::from_iter(&loader);
            assert_eq!(batches[1].as_ref().unwrap_err().kind(), ErrorKind::File);
            assert_fails(batches[2].clone(), &["a worker panicked", "add", "[2]", "[3]"]);
            assert_eq!(batches[4].as_ref().unwrap().to_vec::<f32>(), [4.0, 4.0]);
        }
    });
}

#[test]
fn shards_together_are_the_larger_batch() {
    for (len, drop_last) in [(12, false), (13, false), (17, false), (2, false), (17, true)] {
        let loader = |size| DataLoader::new(numbers(len), size).shuffle(2).drop_last(drop_last);
        let shards = [0, 1, 2].map(|rank| loader(2).shard(rank, 3));
        let parts = shards.each_ref().map(epoch);
        assert_eq!(shards.each_ref().map(DataLoader::len), parts.each_ref().map(Vec::len));
        let joined = (0..parts[0].len()).map(|round| {
            Vec::from_iter(parts.iter().filter_map(|part| part.get(round)).flatten().copied())
        });
        assert_eq!(Vec::from_iter(joined), epoch(&loader(6)));
    }
}

#[test]
fn a_restored_loader_goes_on_after_the_last_batch_that_was_taken() {
    let loader = |seed, size| DataLoader::new(numbers(10), size).shuffle(seed).workers(2);
    let unbroken = Vec::from_iter(loader(u64::MAX, 4).endless().take(9).map(Result::unwrap));
    for taken in 0..7 {
        let (first, mut second) = (loader(u64::MAX, 4), loader(0, 3));
        first.endless().take(taken).for_each(drop);
        second.restore(&first.state()).unwrap();
        // A run that stopped at an epoch's last batch has yet to see that epoch's end.
        assert_eq!(second.next_epoch(), taken.saturating_sub(1) / 3);
        let rest = (second.next_epoch()..3).flat_map(|_| epoch(&second)).flatten();
        assert_eq!(Vec::from_iter(rest), unbroken[taken..].concat());
        assert_eq!(second.next_epoch(), 3);
    }
    let mut longer = DataLoader::new(numbers(11), 4);
    assert_fails(longer.restore(&loader(0, 4).state()), &["of 10", "dataset has 11"]);
    assert_eq!(DataLoader::new(numbers(3), 4).drop_last(true).endless().count(), 0);
}

#[test]
fn a_loop_that_never_reads_does_not_pin_all_that_workers_upload() {
    on("cpu", |device| {
        let ones = vec![1u8; 8 << 20];
        let upload = move |_| Tensor::from_bytes(&ones, DType::U8, ones.len(), &Device::default());
        let (loader, mut total) =
            (DataLoader::new(numbers(24).collate(upload), 1), Tensor::zeros(1));
        for batch in loader.workers(1).iter() {
            total += batch.unwrap().i(7);
        }
        assert_eq!(total.item::<f32>(), 24.0);
        assert!(device.counts().peak_bytes < 128 << 20, "{:?}", device.counts());
    });
}

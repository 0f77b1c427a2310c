//! Where random numbers come from: the system, `manual_seed`, other threads and loaders.

use std::{collections::HashSet, thread};

use gradloom::{data, prelude::*};

use crate::support::child::{again, errand};

fn draw() -> u64 {
    data::random_seed()
}

fn elsewhere<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| scope.spawn(work).join().unwrap())
}

fn noisy() -> DataLoader<impl Dataset<Batch = Vec<u64>> + Send + Sync + 'static> {
    DataLoader::new(data::from_fn(6, |_| Ok(draw())), 2).shuffle(0)
}

fn batches<D: Dataset<Batch = Vec<u64>>>(loader: &DataLoader<D>, count: usize) -> Vec<u64> {
    loader.endless().take(count).flat_map(Result::unwrap).collect()
}

/// What `run` gives in each of two new processes, or nothing in those.
fn in_two_processes(run: impl FnOnce() -> Vec<u64>) -> Option<[Vec<String>; 2]> {
    if errand().is_some() {
        run().iter().for_each(|number| println!("\ndrawn {number}"));
        return None;
    }
    Some([(); 2].map(|()| {
        let output = again("draw", "").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8(output.stdout).unwrap();
        text.lines().filter(|line| line.starts_with("drawn")).map(String::from).collect()
    }))
}

#[test]
fn unseeded_processes_threads_and_loaders_all_differ() {
    let run = || vec![draw(), elsewhere(draw), elsewhere(draw), batches(&noisy(), 1)[0]];
    if let Some(runs) = in_two_processes(run) {
        assert_eq!(HashSet::<String>::from_iter(runs.concat()).len(), 8);
    }
}

#[test]
fn threads_that_start_after_a_seed_follow_it() {
    let run = || {
        manual_seed(1);
        // A dataset's seeds do not reach them.
        let seeding = data::from_fn(1, |_| {
            manual_seed(std::process::id().into());
            Ok(())
        });
        DataLoader::new(seeding, 1).workers(1).iter().for_each(drop);
        let loader = || batches(&noisy(), 1)[0];
        vec![draw(), elsewhere(draw), elsewhere(draw), loader(), elsewhere(loader)]
    };
    if let Some([first, second]) = in_two_processes(run) {
        assert_eq!(first, second);
        assert_eq!(HashSet::<String>::from_iter(first).len(), 5);
    }
}

#[test]
fn seeds_in_a_dataset_or_on_another_thread_leave_the_loop_alone() {
    for is_seeded in [false, true] {
        elsewhere(|| {
            if is_seeded {
                manual_seed(1);
            }
            let start = Checkpoint::new();
            let expected = [(); 6].map(|()| draw());
            for workers in [0, 2] {
                start.restore().apply().unwrap();
                let examples = data::from_fn(6, |position| {
                    manual_seed(position as u64);
                    Ok(draw())
                });
                let (loader, mut drawn) = (DataLoader::new(examples, 1).workers(workers), vec![]);
                for batch in loader.iter() {
                    let seeded = elsewhere(|| {
                        manual_seed(drawn.len() as u64);
                        draw()
                    });
                    assert_eq!(batch.unwrap(), [seeded]);
                    drawn.push(draw());
                }
                assert_eq!(drawn, expected);
            }
        });
    }
}

#[test]
fn loaders_differ_and_follow_a_seed_from_before_their_first_use() {
    let run = |seed| {
        let early = noisy();
        manual_seed(seed);
        [early, noisy(), noisy()].map(|loader| batches(&loader, 6)).concat()
    };
    assert_eq!(run(1), run(1));
    assert_eq!(HashSet::<u64>::from_iter([run(1), run(2)].concat()).len(), 2 * 3 * 12);
}

#[test]
fn a_loaders_noise_goes_on_after_a_restore() {
    for taken in 0..5 {
        manual_seed(1);
        let (first, mut second) = (noisy(), noisy().workers(2));
        manual_seed(2);
        let before = batches(&first, taken);
        second.restore(&first.state()).unwrap();
        manual_seed(2);
        let unbroken = batches(&noisy(), 9);
        assert_eq!([before, batches(&second, 9 - taken)].concat(), unbroken);
    }
}

#[test]
fn loaders_that_are_made_after_a_resume_are_those_of_an_unbroken_run() {
    let epoch = || [batches(&noisy(), 3), vec![draw()]].concat();
    let folder = tempfile::tempdir().unwrap();
    let (path, first) = (folder.path().join("run"), epoch());
    Checkpoint::new().save(&path).unwrap();
    let second = epoch();
    manual_seed(7);
    Checkpoint::open(&path).unwrap().restore().apply().unwrap();
    assert!(epoch() == second && second != first);
}

/// The numbers are worked out from the sample's seeds, by the formulas of version 1.
#[test]
fn a_loader_of_version_1_keeps_its_noise() {
    let saved = Checkpoint::open("tests/api/files/samples/checkpoint-1.safetensors").unwrap();
    let mut loader = DataLoader::new(data::from_fn(10, |_| Ok(draw())), 1);
    saved.restore().state("loader", &mut loader).apply().unwrap();
    assert_eq!(batches(&loader, 2), [0x2F6A_E037_5163_6321, 0xF3F4_B15D_93B9_42A5]);
    assert_eq!(draw(), 0x33BA_2F29_E7C1_68BB);
}

//! What survives a fault: the previous checkpoint, the device, and unrelated tensors.

use std::panic::{self, AssertUnwindSafe};

use gradloom::prelude::*;

use crate::support::devices::{grad_of, leaf, noise, on_both};

#[test]
fn a_panic_in_a_hook_or_a_scope_leaves_the_thread_and_the_device_as_they_were() {
    on_both(|device| {
        let (x, other) = (leaf(&[3], 1), noise(&[3], 2) * 2.0);
        let hooked = x.sin();
        hooked.register_hook(|_| panic!("in a hook"));
        let faults: [&dyn Fn(); 5] = [
            &|| hooked.sum(..).backward(),
            &|| no_grad(|| autocast(DType::F16, || panic!("in a scope"))),
            &|| _ = checkpoint(|| -> Tensor { panic!("in a checkpoint") }),
            &|| _ = autograd::vmap([&x], |[_]| -> Tensor { panic!("in a batch") }),
            &|| _ = device.explain(|| panic!("while explaining")),
        ];
        for fault in faults {
            assert!(panic::catch_unwind(AssertUnwindSafe(fault)).is_err());
            x.set_grad(None);
            x.matmul(&other).backward();
            assert_eq!(grad_of(&x), other.to_vec::<f32>());
            assert!(Tensor::rand(2).to_vec::<f32>()[0] < 1.0);
            device.sync();
        }
    });
}

#[test]
fn a_sync_before_the_step_lets_a_run_skip_a_batch_that_fails() {
    type Loss = fn(&Tensor) -> Tensor;
    let good: Loss = |weight| weight.square().sum(..);
    let bad_index: Loss = |weight| weight.index_select(0, &(Tensor::arange(2) + 5)).sum(..);
    let too_large: Loss = |weight| {
        let huge = weight.detach().i(0).expand(1u64 << 40) + 1.0;
        (weight * huge.i(7)).sum(..)
    };
    on_both(|device| {
        let train = |losses: &[Loss]| {
            let (weight, mut skipped) = (leaf(&[3], 1), 0);
            let mut optimizer = AdamW::new([&weight]).lr(0.1);
            for loss in losses {
                optimizer.zero_grad();
                loss(&weight).backward();
                match device.try_sync() {
                    Ok(()) => optimizer.step(),
                    Err(_) => skipped += 1,
                }
            }
            (weight.to_vec::<f32>(), skipped)
        };
        assert_eq!(train(&[good, bad_index, good, too_large, good]), (train(&[good; 3]).0, 2));
    });
}

#[test]
fn a_restore_cures_a_poisoned_tensor_in_any_layout() {
    type Change = fn(&Tensor) -> Tensor;
    let layouts: [Change; 3] =
        [Tensor::clone, |x| x.permute([2, 0, 1]), |x| x.unsqueeze(1).transpose(0, 2)];
    let bad_index: Change = |x| x.flatten(0, -1).index_select(0, &(Tensor::arange(1) + 99));
    let too_large: Change = |x| (x.sum(..).expand(1u64 << 40) + 1.0).i(7);
    on_both(|_| {
        for layout in layouts {
            for fault in [bad_index, too_large] {
                let x = layout(&noise(&[2, 3, 4], 1));
                let (expected, saved) = (x.to_vec::<f32>(), Checkpoint::new().model("x", &x));
                x.add_(fault(&x));
                assert!(x.try_to_vec::<f32>().is_err());
                saved.restore().model("x", &x).apply().unwrap();
                assert_eq!(x.to_vec::<f32>(), expected);
            }
        }
    });
}

#[cfg(unix)]
mod saving {
    use std::{
        fs,
        io::{BufRead, BufReader},
        path::Path,
        process::Stdio,
    };

    use gradloom::prelude::*;

    use crate::support::{child, devices::assert_fails};

    fn save(step: i64, path: impl AsRef<Path>) -> gradloom::Result<()> {
        let weight = Tensor::full(1 << 20, step as f64);
        Checkpoint::new().model("net", &weight).value("step", step).save(path)
    }

    /// The step of a checkpoint, all of whose weights must be of that step.
    fn step_of(path: &Path) -> i64 {
        let (saved, weight) = (Checkpoint::open(path).unwrap(), Tensor::zeros(1 << 20));
        saved.restore().model("net", &weight).apply().unwrap();
        let step = saved.get("step").unwrap();
        assert!(weight.eq(step).all(..).item::<bool>());
        step
    }

    #[test]
    fn a_process_that_is_killed_while_it_saves_leaves_a_whole_checkpoint() {
        if let Some(path) = child::errand() {
            for step in 1.. {
                save(step, &path).unwrap();
                println!("saved");
            }
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.safetensors");
        let files = || fs::read_dir(folder.path()).unwrap().count();
        // Each kill that lands within a save leaves a partial file.
        while files() < 4 {
            let before = files().max(1);
            let mut saver = child::again(&path, "").stdout(Stdio::piped()).spawn().unwrap();
            let mut lines = BufReader::new(saver.stdout.take().unwrap()).lines();
            assert!(lines.any(|line| line.unwrap().ends_with("saved")));
            while files() == before && saver.try_wait().unwrap().is_none() {}
            saver.kill().unwrap();
            saver.wait().unwrap();
            assert!(step_of(&path) >= 1);
        }
    }

    #[test]
    fn a_save_that_runs_out_of_room_says_so_and_leaves_the_previous_checkpoint() {
        if let Some(path) = child::errand() {
            return assert_fails(save(2, path), &["run.safetensors", "cannot be written"]);
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.safetensors");
        save(1, &path).unwrap();
        // A limit on the size of files fails a write as a full disk does, and needs no privileges.
        child::assert_passes(child::again(&path, "trap '' XFSZ; ulimit -f 1000"));
        assert_eq!((step_of(&path), fs::read_dir(folder.path()).unwrap().count()), (1, 1));
    }
}

//! Tuning, and the timing that it rests on.

use std::{fs, path::Path};

use gradloom_kernel::{Backend, DType};

use super::{GPU, kernels, leave_out, open};
use crate::device::timer;
use crate::{Options, Wgpu};

const SIZE: usize = 40;
const DEPTH: usize = 300;

/// A backend that tunes at a kernel's third launch.
fn backend(folder: &Path) -> Option<Wgpu> {
    let backend = open(Options::default(), |context| {
        context.target = context.target.for_type(GPU);
        // Only the small tilings fit, which compile soon.
        context.target.workgroup_bytes = 9 << 10;
        context.tuner.min_multiply_adds = (3 * SIZE * SIZE * DEPTH) as u64;
        context.tuner.folder = Some(folder.into());
    })?;
    if !timer::can_time(&backend.context.device) {
        leave_out("the adapter has no timestamps");
        return None;
    }
    Some(backend)
}

/// The result of each of five launches, with the number of shaders so far.
fn launches(backend: &Wgpu) -> [(Vec<u8>, u64); 5] {
    let (mut rng, before) = (fastrand::Rng::with_seed(0), backend.usage().shaders);
    let [lhs, rhs] = [(); 2].map(|()| {
        let values = Vec::from_iter((0..SIZE * DEPTH).map(|_| rng.f32() - 0.5));
        backend.upload(DType::F32, bytemuck::cast_slice(&values)).unwrap()
    });
    let matmul = backend.prepare(&kernels::matmul(SIZE, SIZE, DEPTH)).unwrap();
    [(); 5].map(|()| {
        let product = backend.allocate(DType::F32, SIZE * SIZE).unwrap();
        matmul.launch(&[&lhs, &rhs, &product], &[]).unwrap();
        (backend.download(&product, 0..SIZE * SIZE).unwrap(), backend.usage().shaders - before)
    })
}

#[test]
fn a_kernel_is_tuned_once_and_keeps_its_bits() {
    let folder = tempfile::tempdir().unwrap();
    let Some(first) = backend(folder.path()).as_ref().map(launches) else { return };
    let [usual, second, tuned, _, last] = first.each_ref().map(|(_, shaders)| *shaders);
    assert!(usual == second && tuned > usual && last == tuned, "{usual} {second} {tuned} {last}");

    let again = launches(&backend(folder.path()).unwrap());
    assert_eq!(again[4].1, usual);

    let files = Vec::from_iter(fs::read_dir(folder.path()).unwrap());
    assert_eq!(files.len(), 1);
    fs::write(files[0].as_ref().unwrap().path(), b"Tiling { each: [4\xff").unwrap();
    let after_damage = launches(&backend(folder.path()).unwrap());
    assert_eq!(after_damage[4].1, tuned);
    assert!(
        [&first, &again, &after_damage].into_iter().flatten().all(|(bits, _)| *bits == first[0].0)
    );
}

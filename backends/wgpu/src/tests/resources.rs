//! Buffers, pipelines, submissions, limits and failures.

use gradloom_kernel::{Backend, BackendError, Buffer, DType, Element, Launch, Scalar};

use super::{CPU, DEFAULT_LIMITS, GPU, kernels, open};
use crate::{Options, Wgpu};

fn backend() -> Option<Wgpu> {
    open(DEFAULT_LIMITS, |_| {})
}

pub fn upload<T: Element>(backend: &Wgpu, values: &[T]) -> Buffer {
    backend.upload(T::DTYPE, bytemuck::cast_slice(values)).unwrap()
}

pub fn read<T: bytemuck::Pod>(backend: &Wgpu, buffer: &Buffer) -> Vec<T> {
    let bytes = backend.download(buffer, 0..buffer.numel()).unwrap();
    bytes.chunks(size_of::<T>()).map(bytemuck::pod_read_unaligned).collect()
}

pub fn scaled(backend: &Wgpu, scale: &dyn Launch, input: &Buffer, factor: f32) -> Buffer {
    let output = backend.allocate(input.dtype(), input.numel()).unwrap();
    scale.launch(&[input, &output], &[factor.into()]).unwrap();
    output
}

#[test]
fn a_steady_step_creates_nothing_and_submits_twice() {
    let Some(backend) = backend() else { return };
    let step = |value: f32| {
        let scale = backend.prepare(&kernels::scale(DType::F32, 1 << 10)).unwrap();
        let sum = backend.prepare(&kernels::repeated_sum(1 << 20)).unwrap();
        let mut x = upload(&backend, &[value; 1 << 10]);
        (0..20).for_each(|_| x = scaled(&backend, &*scale, &x, -1.0));
        let (one, total) = (upload(&backend, &[value]), backend.allocate(DType::F32, 1).unwrap());
        sum.launch(&[&one, &total], &[]).unwrap();
        assert_eq!(read::<f32>(&backend, &total), [value * (1 << 20) as f32]);
    };
    let submissions = || backend.queue_counts().submissions;
    let bind_groups = || backend.queue_counts().bind_groups;
    let probes = backend.usage().shaders;
    step(1.0);
    let created = bind_groups();
    let (usage, before) = (backend.usage(), submissions());
    step(2.0);
    // A short batch starts the idle device, and the read brings the rest.
    assert_eq!((backend.usage(), submissions()), (usage, before + 2));
    assert_eq!((usage.shaders - probes, usage.live_bytes, bind_groups()), (3, 0, created));
}

#[test]
fn recycled_buffers_and_parameter_slots_leave_pending_work_alone() {
    let Some(backend) = backend() else { return };
    let scale = backend.prepare(&kernels::scale(DType::F32, 2)).unwrap();
    let kept = upload(&backend, &[1f32; 2]);
    let launch = |i: u16| match i < 300 {
        true => scaled(&backend, &*scale, &kept, i.into()),
        false => scaled(&backend, &*scale, &upload(&backend, &[f32::from(i); 2]), 1.0),
    };
    for (i, output) in Vec::from_iter((0..400).map(launch)).iter().enumerate() {
        assert_eq!(read::<f32>(&backend, output), [i as f32; 2]);
    }
}

#[test]
fn threads_prepare_launch_and_time_at_once() {
    use gradloom_kernel::conformance::RoutineCase;
    let Some(backend) = open(Default::default(), |_| {}) else { return };
    let work = |thread: usize| {
        for len in (0..40).map(|step| 1 + 997 * step + thread) {
            let (count, counted) =
                (kernels::count(len), backend.allocate(DType::I32, len).unwrap());
            let mut launch = || backend.prepare(&count)?.launch(&[&counted], &[]);
            if len % 3 == 0 { backend.time(&mut launch).map(drop) } else { launch() }.unwrap();
            let expected = Vec::from_iter(0..len as i32);
            assert!(backend.download(&counted, 0..len).unwrap() == bytemuck::cast_slice(&expected));
        }
        let cases = RoutineCase::collects(thread as u64).into_iter();
        cases.step_by(5).for_each(|case| case.check(&backend));
    };
    std::thread::scope(|scope| (1..5).for_each(|thread| _ = scope.spawn(move || work(thread))));
    assert!(!backend.context.stream.is_timed());
}

#[test]
fn threads_transfer_while_one_launches() {
    let Some(backend) = &backend() else { return };
    let scale = backend.prepare(&kernels::scale(DType::F32, 4)).unwrap();
    std::thread::scope(|scope| {
        for thread in 0..3 {
            scope.spawn(move || {
                for i in 0..100 {
                    let values = [thread, i, 2, 3];
                    assert_eq!(read::<i32>(backend, &upload(backend, &values)), values);
                }
            });
        }
        let mut x = upload(backend, &[3f32; 4]);
        (0..1000).for_each(|_| x = scaled(backend, &*scale, &x, -1.0));
        assert_eq!(read::<f32>(backend, &x), [3.0; 4]);
    });
}

#[test]
fn any_range_of_bytes_downloads() {
    let Some(backend) = backend() else { return };
    let bytes: Vec<u8> = (0..=250).collect();
    let buffer = upload(&backend, &bytes);
    for range in [0..1, 1..2, 3..9, 4..8, 249..251, 0..251] {
        assert_eq!(backend.download(&buffer, range.clone()).unwrap(), bytes[range]);
    }
    let large = bytes.repeat(70_001);
    assert!(backend.download(&upload(&backend, &large), 5..large.len()).unwrap() == large[5..]);
    assert!(backend.download(&buffer, 250..252).is_err());
}

#[test]
fn a_grid_goes_past_one_dimension() {
    let Some(backend) =
        open(DEFAULT_LIMITS, |context| context.target = context.target.for_type(GPU))
    else {
        return;
    };
    let len = 4097 * 4097;
    let buffer = backend.allocate(DType::I32, len).unwrap();
    backend.prepare(&kernels::count(len)).unwrap().launch(&[&buffer], &[]).unwrap();
    for at in [0, len / 2, len / 2 + 1000, len - 1] {
        assert_eq!(backend.download(&buffer, at..at + 1).unwrap(), (at as i32).to_le_bytes());
    }
}

#[test]
fn thirty_million_ones_add_up() {
    for kind in [GPU, CPU] {
        let Some(backend) = open(DEFAULT_LIMITS, |s| s.target = s.target.for_type(kind)) else {
            return;
        };
        let (one, total) = (upload(&backend, &[1f32]), upload(&backend, &[0f32]));
        let sum = backend.prepare(&kernels::repeated_sum(30_000_000)).unwrap();
        sum.launch(&[&one, &total], &[]).unwrap();
        assert_eq!(read::<f32>(&backend, &total), [3e7]);
    }
}

#[test]
fn what_the_device_cannot_do_is_an_error_that_leaves_it_working() {
    let Some(backend) = backend() else { return };
    let unsupported = |error: Option<BackendError>, words: &str| {
        assert!(
            matches!(&error, Some(BackendError::Unsupported(m)) if m.contains(words)),
            "{error:?}"
        );
    };
    unsupported(backend.allocate(DType::F32, 1 << 31).err(), "limit");
    unsupported(backend.upload(DType::F64, &[0; 8]).err(), "SHADER_F64");
    unsupported(backend.prepare(&kernels::scale(DType::F64, 2)).err(), "SHADER_F64");
    let scale = backend.prepare(&kernels::scale(DType::F32, 2)).unwrap();
    let x = upload(&backend, &[1f32, 2.0]);
    assert!(matches!(scale.launch(&[&x], &[Scalar::Int(1)]), Err(BackendError::Invalid(_))));
    assert_eq!(read::<f32>(&backend, &scaled(&backend, &*scale, &x, 2.0)), [2.0, 4.0]);
    assert_eq!(backend.limits().max_buffers, 7);
}

#[test]
fn a_lost_device_gives_errors() {
    let Some(backend) = backend() else { return };
    let x = upload(&backend, &[1f32, 2.0]);
    backend.context.device.raw.destroy();
    let error = backend.download(&x, 0..2).unwrap_err().to_string();
    assert!(error.contains("open a new one") && error.contains("it was lost"), "{error}");
    assert!(backend.has_stopped());
    assert!(backend.wait().is_err());
    assert!(backend.prepare(&kernels::scale(DType::F32, 2)).is_err());
}

#[test]
fn halves_take_two_bytes() {
    let Some(backend) = backend() else { return };
    let _halves = backend.allocate(DType::F16, 1 << 10).unwrap();
    assert_eq!(backend.usage().live_bytes, 2 << 10);
}

#[test]
fn when_memory_is_short_all_that_is_idle_is_freed_for_another_try() {
    let Some(backend) = backend() else { return };
    let scale = backend.prepare(&kernels::scale(DType::F32, 1 << 16)).unwrap();
    let x = upload(&backend, &[1f32; 1 << 16]);
    read::<f32>(&backend, &x);
    let pending = scaled(&backend, &*scale, &scaled(&backend, &*scale, &x, 2.0), 3.0);
    assert!(backend.usage().reserved_bytes >= backend.usage().live_bytes + (8 << 16));

    // The pool itself tries twice.
    *backend.context.device.refusals.lock() = 2;
    let submissions = backend.queue_counts().submissions;
    let _small = backend.allocate(DType::F32, 64).unwrap();
    assert_eq!(backend.usage().reserved_bytes, backend.usage().live_bytes);
    assert_eq!(backend.queue_counts().submissions, submissions + 1);

    *backend.context.device.refusals.lock() = 2;
    assert_eq!(read::<f32>(&backend, &pending), [6.0; 1 << 16]);
}

#[test]
fn a_block_that_the_pool_gives_up_takes_only_its_own_bind_groups_with_it() {
    let Some(backend) = backend() else { return };
    let scale = backend.prepare(&kernels::scale(DType::F32, 2)).unwrap();
    let x = upload(&backend, &[1f32, 2.0]);
    let [kept, given_up] = [2.0, 3.0].map(|factor| scaled(&backend, &*scale, &x, factor));
    backend.wait().unwrap();
    let (bytes, created) =
        (backend.context.stream.cache_bytes(), backend.queue_counts().bind_groups);
    drop(given_up);
    // These take the pool past its bound, and the block that has been idle for longest goes first.
    (1..12).for_each(|size| drop(backend.allocate(DType::F32, size << 20).unwrap()));
    scale.launch(&[&x, &kept], &[5f32.into()]).unwrap();
    assert_eq!(read::<f32>(&backend, &kept), [5.0, 10.0]);
    assert!(backend.context.stream.cache_bytes() < bytes);
    assert_eq!(backend.queue_counts().bind_groups, created);
}

#[test]
fn an_allocation_that_wgpu_refuses_says_what_to_do_and_leaves_the_device_working() {
    // Plans then believe in buffers four times as large as the device allows.
    let Some(backend) = open(DEFAULT_LIMITS, |context| context.target.block_bytes = 1 << 30) else {
        return;
    };
    let error = backend.allocate(DType::F32, 1 << 28).err().unwrap();
    assert_eq!(error, BackendError::OutOfMemory(1 << 30));
    assert!(error.to_string().contains("smaller batch"));
    assert_eq!(read::<i32>(&backend, &upload(&backend, &[4, 2])), [4, 2]);
}

/// Running out of staging memory would lose the device.
#[test]
fn a_table_larger_than_a_binding_is_uploaded_in_several_submissions() {
    let Some(backend) = backend() else { return };
    let (words, width) = (50_257, 768);
    let mut table = vec![0i32; words * width];
    // A page of 128 MiB ends within the row 43,690.
    let rows = [0, 43_690, 50_256];
    for at in rows.iter().flat_map(|row| row * width..(row + 1) * width) {
        table[at] = at as i32;
    }
    let before = backend.queue_counts().submissions;
    let uploaded = upload(&backend, &table);
    assert!(backend.queue_counts().submissions >= before + 2);

    let indices = upload(&backend, &rows.map(|row| row as i32));
    let taken = backend.allocate(DType::I32, 3 * width).unwrap();
    let take = backend.prepare(&kernels::take_rows(words, width, 3)).unwrap();
    take.launch(&[&uploaded, &indices, &taken], &[]).unwrap();
    assert_eq!(
        read::<i32>(&backend, &taken),
        rows.map(|row| &table[row * width..][..width]).concat()
    );
}

/// Metal has 31 slots, and takes one for the uniforms and one for the sizes of buffers.
#[test]
fn kernels_leave_metal_its_own_bindings() {
    let Some(backend) = open(Options::default(), |_| {}) else { return };
    assert!(backend.context.target.bindings <= 29);
    assert!(backend.limits().max_buffers < backend.context.target.bindings);
}

#[test]
fn a_copy_crosses_pages_in_both_directions() {
    let Some(backend) = open(DEFAULT_LIMITS, |s| s.target.block_bytes = 192) else { return };
    let usage = wgpu::BufferUsages::COPY_SRC | wgpu::BufferUsages::COPY_DST;
    let outside = backend.context.device.buffer(1024, usage).unwrap();
    let numbers = Vec::from_iter(0..200);
    let paged = upload(&backend, &numbers);
    backend.export(&paged, (&outside, 8)).unwrap();
    let imported = backend.import((&outside, 20), DType::I32, 150).unwrap();
    assert_eq!(read::<i32>(&backend, &imported), numbers[3..153]);
    assert!(backend.expose(&paged).unwrap_err().to_string().contains("lend it in parts"));
}

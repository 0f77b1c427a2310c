//! Running out of memory is an error, and comes only after all that is kept for reuse is freed.

use gradloom_cpu::Cpu;
use gradloom_kernel::{Backend, BackendError, Buffer, DType, Fft, Launch, Routine, Sort};

use crate::allocator::with_room;

const MEBIBYTE: usize = 1 << 20;

/// A routine with its buffers, which hold seeded numbers.
struct Ready {
    launch: Box<dyn Launch>,
    buffers: Vec<Buffer>,
}

impl Ready {
    fn new(backend: &Cpu, routine: Routine) -> Ready {
        let mut rng = fastrand::Rng::with_seed(3);
        let buffers = routine.buffers().into_iter().map(|spec| {
            let numbers = Vec::from_iter((0..spec.len).map(|_| rng.f32()));
            backend.upload(spec.dtype, bytemuck::cast_slice(&numbers)).unwrap()
        });
        Ready { launch: backend.prepare_routine(&routine).unwrap(), buffers: buffers.collect() }
    }

    fn run(&self) -> Result<(), BackendError> {
        self.launch.launch(&Vec::from_iter(&self.buffers), &[])
    }

    fn result(&self, backend: &Cpu) -> Vec<u8> {
        backend.download(&self.buffers[1], 0..self.buffers[1].numel()).unwrap()
    }
}

/// On one thread, it needs this much scratch memory.
fn sort(bytes: usize) -> Routine {
    let len = bytes / size_of::<u64>();
    Routine::Sort(Sort { dtype: DType::F32, rows: 1, len, keep: len, descending: false })
}

fn fft(len: usize) -> Routine {
    Routine::Fft(Fft { dtype: DType::F32, rows: 1, len, inverse: false })
}

fn leave_idle(backend: &Cpu, bytes: usize) {
    drop(backend.allocate(DType::U8, bytes).unwrap());
}

#[test]
fn a_routine_that_runs_out_at_any_point_says_so_and_can_run_again() {
    for routine in [sort(MEBIBYTE / 4), fft(1 << 15), fft(2 * 10_007), fft(10_007)] {
        let unlimited = Cpu::new(Some(1));
        let expected = Ready::new(&unlimited, routine.clone());
        expected.run().unwrap();

        let backend = Cpu::new(Some(1));
        let ready = Ready::new(&backend, routine.clone());
        let fails = |&room: &usize| match with_room(room, || ready.run()) {
            Ok(()) => false,
            Err(BackendError::OutOfMemory(_)) => true,
            Err(other) => panic!("{routine}: {other}"),
        };
        let failures = (0..2 * MEBIBYTE).step_by(MEBIBYTE / 16).take_while(fails).count();
        assert!(failures > 1, "{routine}");
        assert!(ready.result(&backend) == expected.result(&unlimited), "{routine}");
    }
}

#[test]
fn idle_buffers_make_room_for_scratch_memory_and_tables() {
    for routine in [sort(MEBIBYTE / 4), fft(1 << 15)] {
        let backend = Cpu::new(Some(1));
        let ready = Ready::new(&backend, routine);
        leave_idle(&backend, MEBIBYTE);
        assert_eq!(with_room(0, || ready.run()), Ok(()));
    }
}

#[test]
fn scratch_memory_makes_room_for_a_buffer() {
    let backend = Cpu::new(Some(1));
    let ready = Ready::new(&backend, sort(MEBIBYTE / 2));
    ready.run().unwrap();
    assert_eq!(with_room(0, || backend.allocate(DType::U8, MEBIBYTE / 4).err()), None);
    assert_eq!(ready.run(), Ok(()));
}

#[test]
fn scratch_memory_that_cannot_double_grows_by_what_is_needed() {
    let backend = Cpu::new(Some(1));
    let [small, large] = [4, 5].map(|sixteenths| Ready::new(&backend, sort(sixteenths << 16)));
    small.run().unwrap();
    assert_eq!(with_room(MEBIBYTE / 8, || large.run()), Ok(()));
}

#[test]
fn idle_buffers_make_room_for_a_download() {
    let backend = Cpu::new(Some(1));
    let buffer = backend.upload(DType::U8, &vec![7; MEBIBYTE / 4]).unwrap();
    let download = || backend.download(&buffer, 0..MEBIBYTE / 4).map(|bytes| bytes[0]);
    assert_eq!(with_room(0, download), Err(BackendError::OutOfMemory(MEBIBYTE / 4)));
    leave_idle(&backend, MEBIBYTE);
    assert_eq!(with_room(0, download), Ok(7));
}

//! Gathers and scatters of whole rows, and the best few of short ones.

use gradloom_kernel::{
    Backend, BinaryOp, Combine, DType, Instr, Kind, Reference, Reg, Routine, Scalar, Scatter, Sort,
};

use crate::{backends, fixture::Fixture};

const LIMIT: usize = 37;

/// Seeded indices, some of which lie outside the limit on each side.
fn indices(fixture: &mut Fixture, count: usize, strides: &[isize]) -> Reg {
    let mut rng = fastrand::Rng::with_seed(fixture.builder.kernel.body.len() as u64);
    let numbers = Vec::from_iter((0..count).map(|_| rng.i32(-2..LIMIT as i32 + 2) as f32));
    let numbers = fixture.given(&numbers, strides);
    fixture.push(Instr::Cast(DType::I32, numbers))
}

/// Rows of a table, whose columns run along the axis `along` of two.
fn gather(fixture: &mut Fixture, dtype: DType, along: usize) -> Reg {
    let axes = fixture.builder.kernel.axes.clone();
    let (width, count) = (axes[along], axes[1 - along]);
    let [columns, rows] = [along, 1 - along].map(|axis| [axis == 0, axis == 1].map(isize::from));
    let (access, index) =
        (fixture.table(dtype, LIMIT * width, &columns), indices(fixture, count, &rows));
    fixture.push(Instr::Gather { access, index, stride: width as isize, limit: LIMIT })
}

#[test]
fn gathered_rows_reach_their_places_and_no_others() {
    for (width, gap) in [(32, 0), (40, 0), (64, 0), (64, 3), (70, 0), (80, 16), (2100, 0)] {
        for dtype in [DType::F32, DType::F16, DType::I64] {
            let mut fixture = Fixture::new(&[30_000 / width, width], 2);
            let row = gather(&mut fixture, dtype, 1);
            let twice = fixture.binary(BinaryOp::Add, row, row);
            fixture.store(&[(width + gap) as isize, 1], row);
            fixture.store(&[width as isize, 1], twice);
            fixture.check();
        }
    }
}

#[test]
fn rows_are_added_once_however_threads_share_the_indices() {
    let values: [fn(&mut Fixture, isize) -> Reg; 3] = [
        |fixture, _| gather(fixture, DType::F32, 0),
        |fixture, width| fixture.load(&[1, width]),
        |fixture, _| fixture.push(Instr::Const(Scalar::Float(1.0), DType::F32)),
    ];
    for (width, value) in [9, 16, 64, 75, 600].into_iter().flat_map(|w| values.map(|v| (w, v))) {
        let mut fixture = Fixture::new(&[width, 60_000 / width], 0);
        let (stride, combine) = (width as isize, Combine::Add);
        let (value, index) =
            (value(&mut fixture, stride), indices(&mut fixture, 60_000 / width, &[0, 1]));
        let target = fixture.table(DType::F32, LIMIT * width, &[1, 0]);
        let scatter = Scatter { lanes: 1, target, index, stride, limit: LIMIT, value, combine };
        fixture.builder.kernel.kind = Kind::Scatter(Box::new(scatter));
        fixture.check();
    }
}

#[test]
fn the_best_few_of_short_rows_keep_the_order_of_ties_and_nans() {
    let (rows, mut rng) = (200, fastrand::Rng::with_seed(0));
    let choices = [f32::NAN, f32::NEG_INFINITY, -1.5, -0.0, 0.0, 2.0, f32::INFINITY];
    for (len, keep) in [(1, 1), (2, 2), (8, 1), (8, 2), (4, 4), (9, 3), (40, 4)] {
        let values = Vec::from_iter((0..rows * len).map(|_| rng.choice(choices).unwrap()));
        for descending in [false, true] {
            let sort = Routine::Sort(Sort { dtype: DType::F32, rows, len, keep, descending });
            let run = |backend: &dyn Backend| {
                let input = backend.upload(DType::F32, bytemuck::cast_slice(&values)).unwrap();
                let output = backend.allocate(DType::I32, rows * keep).unwrap();
                backend.prepare_routine(&sort).unwrap().launch(&[&input, &output], &[]).unwrap();
                backend.download(&output, 0..rows * keep).unwrap()
            };
            assert!(run(&backends(&[2])[0]) == run(&Reference::default()), "{sort}");
        }
    }
}

//! Scans, sorts, FFTs and users' shaders.

use std::sync::Arc;

use gradloom_kernel::conformance::RoutineCase;
use gradloom_kernel::{
    Backend, BackendError, Custom, DType, Dispatch, Fft, Port, Routine, Scan, ScanOp, Shader, Sort,
};

use super::TEMPLATES;
use super::{DEFAULT_LIMITS, open};
use crate::plan::{DispatchPlan, Target};

/// Runs cases with the default limits, but with `f64` if the adapter has it. Then runs them again
/// with bindings so small that their rows go in batches.
fn conforms(cases: Vec<RoutineCase>) {
    let Some(mut backend) = open(Default::default(), |context| context.target.bindings = 8) else {
        return;
    };
    let float64 = backend.context.target.float64;
    let cases = Vec::from_iter(cases.iter().filter(|case| float64 || !case.uses(DType::F64)));
    cases.iter().for_each(|case| case.check(&backend));
    let mut paged = 0;
    for case in cases.iter().filter(|case| !case.uses(DType::F64)) {
        let bytes = case.contents.iter().map(Vec::len).max().unwrap();
        let target = &mut Arc::get_mut(&mut backend.context).unwrap().target;
        target.block_bytes = (bytes / 2).next_power_of_two().max(64);
        if bytes > 1000
            && DispatchPlan::of_routine(&case.routine, *target, true, &TEMPLATES).is_ok()
        {
            case.check(&backend);
            paged += 1;
        }
    }
    assert!(paged >= 8, "only {paged} cases ran in pages");
}

#[test]
fn scans() {
    conforms(RoutineCase::scans(0));
}

#[test]
fn a_long_running_product_keeps_its_zero_and_its_range() {
    let Some(backend) = open(DEFAULT_LIMITS, |_| {}) else { return };
    let len = 40_000;
    let mut factors = vec![1f32; len];
    // Two neighbours overflow together, though the running product never does.
    for (at, factor) in [(5, 2f32.powi(-100)), (9000, 2f32.powi(100)), (9001, 2f32.powi(100))] {
        factors[at] = factor;
    }
    factors[35_000] = 0.0;
    factors[36_000..].fill(1e30);
    let scan = Routine::Scan(Scan { op: ScanOp::Prod, dtype: DType::F32, outer: 1, len, inner: 1 });
    let input = backend.upload(DType::F32, bytemuck::cast_slice(&factors)).unwrap();
    let output = backend.allocate(DType::F32, len).unwrap();
    backend.prepare_routine(&scan).unwrap().launch(&[&input, &output], &[]).unwrap();
    let running = factors.iter().scan(1.0, |product, factor| {
        *product *= factor;
        Some(*product)
    });
    let expected: Vec<f32> = running.collect();
    assert!(backend.download(&output, 0..len).unwrap() == bytemuck::cast_slice(&expected));
}

#[test]
fn sorts() {
    conforms(RoutineCase::sorts(0));
}

#[test]
fn quantized_products() {
    let Some(backend) = open(DEFAULT_LIMITS, |_| {}) else { return };
    RoutineCase::quantized_products(0).iter().for_each(|case| case.check(&backend));
}

#[test]
fn ffts() {
    conforms(RoutineCase::ffts(0));
}

#[test]
fn collects_share_one_shader_in_pages_or_not() {
    for (bindings, block_bytes) in [(8, 1 << 27), (24, 1 << 27), (5, 4096)] {
        let Some(backend) = open(Default::default(), |context| {
            let bindings = context.target.bindings.min(bindings);
            context.target = Target { bindings, block_bytes, ..context.target };
        }) else {
            return;
        };
        let (before, float64) = (backend.usage().shaders, backend.context.target.float64);
        let cases = RoutineCase::collects(bindings as u64).into_iter();
        cases.filter(|case| float64 || !case.uses(DType::F64)).for_each(|c| c.check(&backend));
        assert_eq!(backend.usage().shaders, before + 1);
    }
}

#[test]
fn any_number_of_rows_fits_but_not_any_row() {
    let routines = |rows, len| {
        let dtype = DType::F32;
        [
            Routine::Scan(Scan { op: ScanOp::Recurrence, dtype, outer: rows, len, inner: 1 }),
            Routine::Sort(Sort { dtype, rows, len, keep: len, descending: false }),
            Routine::Fft(Fft { dtype, rows, len, inverse: false }),
        ]
    };
    for routine in routines(20_000, 50_257) {
        DispatchPlan::of_routine(&routine, Target::default(), true, &TEMPLATES).unwrap();
    }
    for routine in routines(1, 1 << 30) {
        let error =
            DispatchPlan::of_routine(&routine, Target::default(), true, &TEMPLATES).err().unwrap();
        assert!(error.to_string().contains("too large"), "{error}");
    }
}

/// A user's kernel that writes three numbers to `y`.
fn custom(source: &str, change: impl FnOnce(&mut Custom, &mut Dispatch)) -> Routine {
    let mut dispatch = Dispatch { entry: "main", workgroups: [1, 1, 1] };
    let outputs = vec![Port { name: "y", dtype: DType::I32, len: 3 }];
    let mut custom =
        Custom { name: "mine", inputs: vec![], outputs, scalars: vec![], host: None, shader: None };
    change(&mut custom, &mut dispatch);
    custom.shader = Some(Shader { source: source.to_owned().into(), dispatches: vec![dispatch] });
    Routine::Custom(Arc::new(custom))
}

#[test]
fn a_faulty_shader_is_explained_and_leaves_the_device_working() {
    let Some(backend) = open(DEFAULT_LIMITS, |_| {}) else { return };
    let main = |body: &str| format!("@compute @workgroup_size(1)\nfn main() {{ {body} }}\n");
    let good = main("y[1] = i32(arrayLength(&y));");
    let own = |binding: usize| {
        let declaration = format!("@group(0) @binding({binding}) var<storage, read_write>");
        main("z[5] = 1;") + &declaration + " z: array<i32, 99>;"
    };
    let names = ["a", "b", "c", "d", "e", "f", "g", "h"];
    let many = names.map(|name| Port { name, dtype: DType::U8, len: 1 });
    let faults = [
        (custom(&main("y[0] = missing;"), |_, _| {}), "wgsl:2:"),
        (custom(&main("y[0] = 1.5f;"), |_, _| {}), "f32"),
        (custom(&good, |_, dispatch| dispatch.entry = "absent"), "absent"),
        (custom(&good.replace("size(1)", "size(4096)"), |_, _| {}), "4096"),
        (custom(&own(7), |_, _| {}), "binding: 7"),
        (custom(&own(1), |_, _| {}), "396"),
        (custom(&good, |_, dispatch| dispatch.workgroups[1] = 70_000), "65535"),
        (custom(&good, |custom, _| custom.inputs = many.into()), "at most 8"),
        (custom(&good, |custom, _| custom.outputs[0].len = 1 << 26), "one binding"),
        (custom(&good, |custom, _| custom.outputs[0].dtype = DType::F64), "SHADER_F64"),
    ];
    for (routine, words) in faults {
        let error = backend.prepare_routine(&routine).err();
        let explained = |m: &str| m.starts_with("mine: ") && m.contains(words);
        assert!(matches!(&error, Some(BackendError::Custom(m)) if explained(m)), "{error:?}");
    }
    let y = backend.upload(DType::I32, &[7; 12]).unwrap();
    backend.prepare_routine(&custom(&good, |_, _| {})).unwrap().launch(&[&y], &[]).unwrap();
    assert_eq!(backend.download(&y, 0..3).unwrap(), bytemuck::bytes_of(&[0, 3, 0]));
    RoutineCase::customs(0).iter().for_each(|case| case.check(&backend));
}

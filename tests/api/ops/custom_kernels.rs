//! Kernels with a user's own code: their results, their launches, and what happens when they fail.

use gradloom::{
    ErrorKind, Result,
    autograd::vmap,
    extend::{CpuCall, CustomKernel},
    prelude::*,
};

use crate::support::devices::{
    assert_fails, grad_of, kernels, leaf, noise, on, on_both, on_wgpu, vector,
};

const WGSL: &str = "
@compute @workgroup_size(64)
fn scale(@builtin(global_invocation_id) id: vec3<u32>) {
    if id.x < u32(scalars.len) { scaled[id.x] = scalars.gain * x[id.x]; }
}

@compute @workgroup_size(64)
fn finish(@builtin(global_invocation_id) id: vec3<u32>) {
    let len = u32(scalars.len);
    if id.x < len { y[id.x] = scaled[len - 1u - id.x]; }
    if id.x == 0u {
        for (var at = 0u; at < len; at++) { count[0] += i32(scaled[at] > 0.0); }
    }
}";

fn on_cpu(call: &mut CpuCall) -> Result<(), String> {
    let (x, gain) = (call.input::<f32>("x")?, call.float("gain")? as f32);
    let (scaled, y) = (call.output::<f32>("scaled")?, call.output::<f32>("y")?);
    scaled.iter_mut().zip(x).for_each(|(scaled, x)| *scaled = gain * x);
    y.iter_mut().zip(scaled.iter().rev()).for_each(|(y, scaled)| *y = *scaled);
    call.output::<i32>("count")?[0] += scaled.iter().filter(|&&x| x > 0.0).count() as i32;
    Ok(())
}

/// A kernel without code that scales and reverses `x`, and counts the positive results.
fn described(x: &Tensor, gain: f64) -> CustomKernel {
    CustomKernel::new("mirror")
        .input("x", &x.array())
        .output("y", DType::F32, x.shape())
        .output("count", DType::I32, &[])
        .scratch("scaled", DType::F32, x.numel())
        .int("len", x.numel())
        .float("gain", gain)
}

fn complete(x: &Tensor, gain: f64) -> CustomKernel {
    let groups = [x.numel().div_ceil(64), 1, 1];
    described(x, gain).cpu(on_cpu).wgsl(WGSL).dispatch("scale", groups).dispatch("finish", groups)
}

fn record(kernel: CustomKernel) -> Result<[Tensor; 2]> {
    Ok(kernel.record()?.map(Tensor::from_array))
}

fn mirror(x: &Tensor, gain: f64) -> [Tensor; 2] {
    record(complete(x, gain)).unwrap()
}

/// The same from built-in ops.
fn expected(x: &Tensor, gain: f64) -> [Tensor; 2] {
    [(x * gain).flip(..), (x * gain).gt(0).sum(..).cast(DType::I32)]
}

#[test]
fn inputs_of_any_layout_arrive_dense() {
    let test = |_: &Device| {
        let x = noise(&[7, 30], 0);
        let inputs = [
            x.t(),
            x.narrow(0, 2, 3),
            x.select(1, 0).expand([2, 7]),
            x.cast(DType::F16).cast(DType::F32),
            x.select(0, 1).select(0, 1),
            x.narrow(0, 0, 0),
            Tensor::ones([3]),
            x,
        ];
        for input in inputs {
            assert_eq!(mirror(&input, 2.0), expected(&input, 2.0));
        }
    };
    on("reference", test);
    on_both(test);
}

#[test]
fn the_outputs_share_one_launch_and_scalars_one_plan() {
    on_both(|device| {
        let x = vector(&[1.0, -2.0, 3.0]);
        let mut plans = None;
        for (gain, positive) in [(1.0, 2), (-0.5, 1), (4.0, 2)] {
            let [y, count] = mirror(&x, gain);
            let launches = kernels(device, || {
                assert_eq!(count.item::<i32>(), positive);
                assert_eq!(y.to_vec::<f64>(), [3.0 * gain, -2.0 * gain, gain]);
            });
            assert_eq!(launches, 1);
            assert_eq!(
                *plans.get_or_insert(device.counts().compilations),
                device.counts().compilations
            );
        }
        let ([once, _], [twice, _]) = (mirror(&x, 1.0), mirror(&x, 2.0));
        assert_eq!((twice - once).to_vec::<f32>(), [3.0, -2.0, 1.0]);
    });
}

#[test]
fn scratch_space_and_unread_outputs_are_freed() {
    on("cpu", |device| {
        let x = noise(&[1000], 0);
        let before = device.counts().live_bytes;
        let [_, count] = mirror(&x, 1.0);
        let plan = device.explain(|| device.sync()).to_string();
        assert!(plan.contains("custom kernel mirror"), "{plan}");
        drop(count);
        assert_eq!(device.counts().live_bytes, before);
    });
}

#[test]
fn vmap_runs_a_kernel_for_each_sample() {
    on_both(|device| {
        let x = noise(&[2, 3, 5], 0);
        let run = |function: fn(&Tensor, f64) -> [Tensor; 2]| {
            let both = |x: &Tensor| {
                let [y, count] = function(x, 2.0);
                y + count
            };
            vmap([&x], |[x]| vmap([&x], |[x]| both(&x))).unwrap()
        };
        let plan = device.explain(|| assert_eq!(run(mirror), run(expected))).to_string();
        assert_eq!(plan.matches("custom kernel").count(), 6);
        let none = vmap([&x.narrow(0, 0, 0)], |[x]| mirror(&x, 1.0)[0].clone()).unwrap();
        assert_eq!((none.shape(), none.to_vec::<f32>()), (&[0, 3, 5][..], Vec::new()));
    });
}

#[test]
fn a_checkpoint_runs_a_kernel_again() {
    on_both(|device| {
        let (x, weight) = (noise(&[40], 0), leaf(&[40], 1));
        let plan = device.explain(|| {
            let loss = checkpoint(|| (&mirror(&x, 2.0)[0] * &weight).sum(..));
            device.sync();
            loss.backward();
            assert_eq!(grad_of(&weight), expected(&x, 2.0)[0].to_vec::<f32>());
        });
        assert_eq!(plan.to_string().matches("custom kernel").count(), 2);
    });
}

#[test]
fn a_fault_in_an_input_poisons_the_outputs() {
    on_both(|_| {
        let outside = Tensor::arange(3) + 1;
        for output in mirror(&vector(&[1.0, 2.0, 3.0]).index_select(0, &outside), 1.0) {
            assert_fails(output.to_bytes(), &["index_select", "out of range"]);
        }
    });
}

/// Checks that a kernel that fails when it runs harms only what follows from it.
#[track_caller]
fn assert_spoils_its_outputs(
    device: &Device,
    spoil: impl Fn(CustomKernel) -> CustomKernel,
    cause: &str,
) {
    let x = vector(&[1.0, 2.0]);
    let [y, count] = record(spoil(complete(&x, 1.0))).unwrap();
    let (follower, bystander) = (y + &x, &x * 2.0);
    assert_fails(device.try_sync(), &["mirror", cause]);
    assert_fails(follower.to_bytes(), &["mirror", cause]);
    assert_fails(count.to_bytes(), &["mirror", cause]);
    assert_eq!(bystander.to_vec::<f32>(), [2.0, 4.0]);
    assert_eq!(mirror(&x, 1.0), expected(&x, 1.0));
}

#[test]
fn a_cpu_function_that_fails_leaves_the_device_usable() {
    type Code = fn(&mut CpuCall) -> Result<(), String>;
    let faults: [(Code, &str); 7] = [
        (|_| Err("the data is bad".into()), "the data is bad"),
        (|call| call.input::<f32>("x").map(|x| assert!(x[9] > 0.0)), "panicked: index out of"),
        (|call| call.input::<f64>("x").map(drop), "`x` is f32, but is asked for as f64"),
        (|call| call.output::<f32>("x").map(drop), "there is no output `x`"),
        (|call| call.output::<f32>("y").and(call.output::<f32>("y")).map(drop), "twice"),
        (|call| call.int("gain").map(drop), "no integer scalar `gain`"),
        (|_| Err(Tensor::ones([1]).item::<f32>().to_string()), "no tensors"),
    ];
    for name in ["cpu", "reference"] {
        on(name, |device| {
            for (code, cause) in faults {
                assert_spoils_its_outputs(device, |kernel| kernel.cpu(code), cause);
            }
        });
    }
}

#[test]
fn a_shader_that_fails_leaves_the_device_usable() {
    on_wgpu(|device| {
        let misspelt = WGSL.replace("scalars.gain", "gian");
        assert_spoils_its_outputs(device, |kernel| kernel.wgsl(misspelt.clone()), "gian");
        assert_spoils_its_outputs(device, |kernel| kernel.dispatch("absent", [1; 3]), "absent");
        let crowded = |kernel: CustomKernel| kernel.dispatch("scale", [1, usize::MAX, 1]);
        assert_spoils_its_outputs(device, crowded, "workgroups");
    });
}

#[test]
fn a_device_without_code_refuses_the_call() {
    on("cpu", |_| {
        let refused = record(described(&vector(&[1.0]), 1.0).wgsl(WGSL));
        assert_eq!(refused.as_ref().unwrap_err().kind(), ErrorKind::Device);
        assert_fails(refused, &["mirror", "no CPU function", "cpu"]);
    });
    on_wgpu(|_| {
        let x = vector(&[1.0]);
        assert_fails(record(described(&x, 1.0).cpu(on_cpu)), &["mirror", "no WGSL", "wgpu"]);
        assert_fails(record(described(&x, 1.0).wgsl(WGSL)), &["no dispatch"]);
        assert_fails(record(complete(&x, 1.0).int("big", 1i64 << 31)), &["`big`", "i32"]);
    });
}

#[test]
fn an_unsound_description_is_refused() {
    let elsewhere = on("reference", |_| vector(&[1.0]));
    on("cpu", |_| {
        let x = vector(&[1.0]);
        let kernel = || complete(&x, 1.0);
        assert_fails(kernel().record::<1>(), &["declares 2 outputs, but 1"]);
        assert_fails(record(kernel().input("y", &x.array())), &["`y` is given twice"]);
        assert_fails(record(kernel().int("two words", 1)), &["`two words`"]);
        assert_fails(record(kernel().scratch("scalars", DType::U8, 1)), &["`scalars`"]);
        assert_fails(record(kernel().scratch("all", DType::U8, usize::MAX)), &["too large"]);
        assert_fails(record(kernel().input("z", &elsewhere.array())), &["different devices"]);
        let no_input = CustomKernel::new("constant").output("y", DType::F32, &[1]).cpu(on_cpu);
        assert_fails(no_input.record::<1>(), &["needs an input"]);
    });
}

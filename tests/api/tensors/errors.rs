//! Bad arguments fail at their call, and bad data poisons only what follows from it.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use gradloom::{ErrorKind, prelude::*};

use crate::support::devices::{assert_fails, noise, on, on_both};

/// The message of the panic in `work`, and the line of this file that it is blamed on.
fn panic_in(work: impl FnOnce()) -> (String, Option<u32>) {
    thread_local!(static LINE: Cell<Option<u32>> = const { Cell::new(None) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            LINE.set(
                info.location()
                    .filter(|location| location.file() == file!())
                    .map(|location| location.line()),
            );
            usual(info);
        }));
    });
    let payload = panic::catch_unwind(AssertUnwindSafe(work)).unwrap_err();
    (*payload.downcast::<String>().unwrap(), LINE.get())
}

#[test]
fn a_wrong_shape_fails_at_its_line_with_the_op_and_both_shapes() {
    let (a, b) = (Tensor::zeros([128, 784]), Tensor::zeros([512, 256]));
    let (failure, line) = (panic_in(|| drop(a.matmul(&b))), line!());
    let message = "matmul: cannot multiply f32[128, 784] by f32[512, 256]: the inner sizes 784 and 512 differ";
    assert_eq!(failure, (message.into(), Some(line)));

    let (failure, line) = (panic_in(|| drop(&a + &b)), line!());
    let message = "add: cannot broadcast f32[128, 784] with f32[512, 256]: the sizes 784 and 256 differ, and neither is 1";
    assert_eq!(failure, (message.into(), Some(line)));

    let layer = nn::Linear::new(100, 10);
    let ((message, blamed), line) = (panic_in(|| drop(layer.forward(&a))), line!());
    assert!(
        message.starts_with("linear: cannot apply the weight f32[10, 100] to f32[128, 784]"),
        "{message}"
    );
    assert_eq!(blamed, Some(line));
}

#[test]
fn functions_return_the_error_and_name_what_they_got() {
    let (images, logits) = (Tensor::zeros([1, 3, 4, 4]), Tensor::zeros([2, 3]));
    assert_fails(
        ops::conv2d(&images, &Tensor::zeros([2, 2, 3, 3]), None),
        &["conv2d", "f32[1, 3, 4, 4]", "f32[2, 2, 3, 3]", "3 channels"],
    );
    assert_fails(
        ops::conv2d(&images, &Tensor::zeros([2, 3, 5, 5]), None),
        &["conv2d", "reaches over 5"],
    );
    assert_fails(
        ops::cross_entropy(&logits, &Tensor::arange(3)),
        &["cross_entropy", "f32[2, 3]", "i64[3]"],
    );
    assert_fails(ops::reshape(&logits, [4, -1]), &["reshape", "f32[2, 3]", "[4, -1]"]);
    assert_fails(ops::layer_norm(&logits, 2, None, None), &["layer_norm", "f32[2, 3]", "[2]"]);
    assert_fails(ops::sum(&logits, 2), &["sum", "dimension 2", "[2, 3]"]);
    assert_fails(
        ops::matmul(&logits, &logits.t().cast(DType::F16)),
        &["matmul", "f32[2, 3]", "f16[3, 2]"],
    );
    assert_fails(ops::add_(&Tensor::arange(3), 0.5), &["add_", "f32[3]", "i64[3]"]);
    assert_fails(logits.try_item::<f32>(), &["item", "6 elements"]);
    assert_fails(
        Tensor::try_from_slice(&[1.0f32; 5], [2, 3]),
        &["from_slice", "6 elements", "5 are given"],
    );
    assert_fails(
        ops::add(&logits, on("reference", |_| Tensor::zeros(3))),
        &["add", "on reference", "to_device"],
    );
    assert_fails("cuda".parse::<Device>(), &["unknown device `cuda`", "cpu, wgpu"]);
}

#[test]
fn shapes_past_the_limits_are_refused_at_once() {
    assert_fails(ops::zeros([1u64 << 40, 1 << 40]), &["too large"]);
    assert_fails(ops::zeros([1; 33]), &["at most 32 dimensions"]);
    assert_fails(ops::zeros([2, -3]), &["negative"]);
    assert_fails(ops::mul(Tensor::zeros([1 << 30, 1]), Tensor::zeros(1 << 30)), &["too large"]);
}

#[test]
fn an_index_from_the_host_is_checked_at_the_call() {
    let table = Tensor::zeros([4, 2]);
    assert_fails(
        ops::embedding(&table, &Tensor::from_slice(&[1i64, 4], 2)),
        &["embedding", "index 4", "size of 4"],
    );
    assert_fails(
        ops::cross_entropy(&table, &Tensor::from_slice(&[0i64, -100, 1, 2], 4)),
        &["cross_entropy", "index 2"],
    );
}

#[test]
fn an_index_from_the_device_poisons_what_follows_from_it_alone() {
    on_both(|device| {
        let table = noise(&[4, 2], 1);
        let (rows, line) = (table.embedding(&(Tensor::arange(4) + 1)), line!());
        let (spoilt, healthy) = (&rows + &table, &table * 2.0);
        assert_fails(
            device.try_sync(),
            &["embedding", &format!("{}:{line}:", file!()), "out of range"],
        );
        assert_eq!(spoilt.sum(..).try_item::<f32>().unwrap_err().kind(), ErrorKind::Data);
        assert_eq!(healthy, &table + &table);
        assert_eq!(table.embedding(&Tensor::arange(4)), table);
        assert_eq!(device.try_sync(), Ok(()));
    });
}

#[test]
fn a_failed_allocation_spoils_only_what_needed_it() {
    on_both(|_| {
        let small = noise(&[3], 1);
        let huge = (small.i(0).expand(1u64 << 40) + 1.0).cast(DType::I64);
        assert_eq!(huge.try_to_vec::<u8>().unwrap_err().kind(), ErrorKind::Device);
        let (spoilt, healthy) = (&small + huge.i(0), &small + 1.0);
        assert!(spoilt.try_to_vec::<f32>().is_err());
        assert_eq!(healthy.to_vec::<f32>()[0], small.to_vec::<f32>()[0] + 1.0);
    });
}

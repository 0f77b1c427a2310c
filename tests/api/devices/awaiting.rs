//! The async forms, outside a browser.

use gradloom::{ErrorKind, prelude::*};
use pollster::block_on;

use crate::support::devices::{assert_fails, on_both, vector};

#[test]
fn a_read_gives_the_elements_at_its_call_on_any_thread() {
    on_both(|device| {
        let x = vector(&[1.0, 2.0, 3.0, 4.0]) * 2.0;
        let (columns, sum) = (
            x.reshape([2, 2]).transpose(0, 1).to_vec_async::<i64>(),
            x.sum(..).item_async::<f32>(),
        );
        // With the reads' values out of sight, these writes would reuse their buffer.
        for _ in 0..3 {
            x.mul_(-1.0);
            block_on(device.sync_async()).unwrap();
        }
        let read = std::thread::spawn(|| (block_on(columns).unwrap(), block_on(sum).unwrap()));
        assert_eq!(read.join().unwrap(), (vec![2, 6, 4, 8], 20.0));
        assert_eq!(block_on(x.to_bytes_async()).unwrap(), x.to_bytes().unwrap());
        assert_eq!(block_on(Tensor::zeros([0, 3]).to_vec_async::<f32>()).unwrap(), [0f32; 0]);
        assert_fails(block_on(x.item_async::<f32>()), &["item", "4 elements"]);
    });
}

#[test]
fn a_copy_on_the_cpu_has_the_type_and_the_shape_and_no_history() {
    on_both(|_| {
        let x = vector(&[1.0, 2.0]).requires_grad_(true).cast(DType::BF16).reshape([2, 1]);
        let copy = block_on(x.to_cpu_async()).unwrap();
        assert_eq!(
            (copy.device(), copy.dtype(), copy.shape()),
            (&Device::cpu(), DType::BF16, &[2, 1][..])
        );
        assert_eq!((copy.to_vec::<f32>(), copy.requires_grad()), (vec![1.0, 2.0], false));
    });
}

#[test]
fn a_bad_index_fails_every_read_and_one_sync() {
    on_both(|device| {
        let table = vector(&[1.0, 2.0]);
        let [good, bad] = [0, 1].map(|at| table.index_select(0, &(Tensor::new([at as i64]) + 1)));
        assert_fails(block_on(device.sync_async()), &["index_select", "awaiting.rs"]);
        block_on(device.sync_async()).unwrap();
        assert_eq!(block_on((bad * 2.0).item_async::<f32>()).unwrap_err().kind(), ErrorKind::Data);
        assert_eq!(block_on(good.item_async::<f32>()).unwrap(), 2.0);
    });
}

//! Threads that write to one tensor at once lose none of their writes, nor the gradients of those.

use std::{sync::Barrier, thread};

use gradloom::prelude::*;

use crate::support::devices::grad_of;

const THREADS: usize = 4;
const SIZE: usize = 1200;

/// Calls `work` with each position, from threads that take them in turn.
fn share(work: impl Fn(usize) + Sync) {
    let start = Barrier::new(THREADS);
    thread::scope(|threads| {
        for first in 0..THREADS {
            let (start, work) = (&start, &work);
            threads.spawn(move || {
                start.wait();
                (first..SIZE).step_by(THREADS).for_each(work);
            });
        }
    });
}

fn mask(at: usize) -> Tensor {
    Tensor::arange(SIZE).eq(at)
}

/// Ways to add `one` to a zero in a vector, which leave its other elements as they are.
const WRITES: [fn(&Tensor, usize, &Tensor); 9] = [
    |x, at, one| x.set(mask(at), one),
    |x, at, one| x.set(mask(at), one.unsqueeze(0)),
    |x, at, one| x.unsqueeze(0).set((0, mask(at)), one),
    |x, at, one| x.set(Tensor::new([at as i64]), one),
    |x, at, one| x.set(at, x.i(at) + one),
    |x, at, one| _ = x.i(at..=at).add_(one),
    |x, at, one| _ = x.i(..).add_(mask(at) * one),
    |x, at, one| {
        let mut handle = x.clone();
        handle += mask(at) * one;
    },
    |x, at, one| _ = x.detach().add_(mask(at) * one.detach()),
];

#[test]
fn no_write_is_lost() {
    for (kind, write) in WRITES.into_iter().enumerate() {
        let (x, one) = (Tensor::zeros(SIZE), Tensor::ones(()));
        share(|at| write(&x, at, &one));
        assert_eq!(x.sum(..).item::<f32>(), SIZE as f32, "write {kind}");
    }
}

#[test]
fn no_gradient_of_a_write_is_lost() {
    for (kind, write) in WRITES[..8].iter().enumerate() {
        let (x, one) = (Tensor::zeros(SIZE), Tensor::ones(()).requires_grad_(true));
        share(|at| write(&x, at, &one));
        let total = x.sum(..);
        total.backward();
        assert_eq!([total.item::<f32>(), grad_of(&one)[0]], [SIZE as f32; 2], "write {kind}");
    }
}

#[test]
fn passes_and_writes_add_up_in_the_gradient_of_a_shared_leaf() {
    let weight = Tensor::zeros(2).requires_grad_(true);
    weight.set_grad(&Tensor::zeros(2));
    share(|at| match at % 2 {
        0 => weight.sum(..).backward(),
        _ => _ = weight.grad().unwrap().add_(1),
    });
    assert_eq!(grad_of(&weight), [SIZE as f32; 2]);
}

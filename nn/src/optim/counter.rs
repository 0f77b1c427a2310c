//! A count of steps, which leaves out those that were skipped.

use std::sync::Arc;

use gradloom_ops::{DType, Device, Result, Tensor, Transaction};

use crate::{State, state::copy_like};

/// A count with one part on the host and one on the device. A GPU may decide whether a step is
/// skipped, and the host does not wait to find out.
#[derive(Clone, Default)]
pub(super) struct Counter {
    /// The steps counted on the host, including those in `unsure`.
    on_host: u64,
    /// The steps in `on_host` that may still turn out to have been skipped.
    unsure: Vec<Arc<Transaction>>,
    /// The steps that a device decided to take. It is never written, so counters can share it.
    on_device: Option<Tensor>,
}

/// The number of a step, from 1.
pub(super) enum Number {
    Host(f64),
    Device(Tensor),
}

fn zero_on(device: &Device) -> Tensor {
    device.scope(|| Tensor::zeros(()).cast(DType::I32))
}

impl Counter {
    fn host(&self) -> u64 {
        self.on_host - self.unsure.iter().filter(|step| step.was_skipped()).count() as u64
    }

    /// Whether no step can have been taken.
    pub fn is_zero(&self) -> bool {
        self.host() == 0 && self.on_device.is_none()
    }

    /// Whether two counters have been through the same steps.
    pub fn is_like(&self, other: &Counter) -> bool {
        let on_device = match (&self.on_device, &other.on_device) {
            (Some(own), Some(other)) => own.is(other),
            (own, other) => own.is_none() && other.is_none(),
        };
        let [own, others] = [self, other].map(|it| it.unsure.iter().map(|step| step.order()));
        on_device && self.on_host == other.on_host && own.eq(others)
    }

    /// Counts the step that the running `transaction` takes, and gives its number. One that only the
    /// device knows is of the type and on the device of `like`.
    pub fn advance(&mut self, transaction: &Arc<Transaction>, like: &Tensor) -> Number {
        self.on_host = self.host();
        self.unsure.retain(|step| step.is_open() && !step.was_skipped());
        let (number, device) = ((self.on_host + 1) as f64, like.device());
        let mut earlier = self.on_device.as_ref().map(|count| count.to_device(device));
        if transaction.is_decided_on_device() {
            let earlier = earlier.get_or_insert_with(|| zero_on(device));
            self.on_device = Some(earlier.copy().add_(1).clone());
        } else {
            self.on_device.clone_from(&earlier);
            self.on_host += 1;
            self.unsure.push(transaction.clone());
        }
        earlier
            .map_or(Number::Host(number), |count| Number::Device(count.cast(like.dtype()) + number))
    }

    /// Adds it to a state, as a number and perhaps a tensor of these names.
    pub fn put(&self, state: &mut State, [number, tensor]: [&str; 2]) {
        state.numbers.insert(number.into(), self.host() as f64);
        state.tensors.extend(self.on_device.iter().map(|count| (tensor.into(), count.copy())));
    }

    /// A counter like the one in `state`, which must have the number. If the state has the tensor
    /// too, the counter gets zeros in its place until [`fill`](Counter::fill).
    pub fn outline(state: &State, [number, tensor]: [&str; 2], device: &Device) -> Result<Counter> {
        let on_device = state.tensors.contains_key(tensor).then(|| zero_on(device));
        Ok(Counter { on_host: state.count(number)?, unsure: Vec::new(), on_device })
    }

    /// Gives an [`outline`](Counter::outline) its tensor, from a state that has been checked.
    pub fn fill(&mut self, state: &State, [_, tensor]: [&str; 2]) -> Result<()> {
        if let Some(count) = &mut self.on_device {
            *count = copy_like(&state.tensors[tensor], count)?;
        }
        Ok(())
    }
}

//! The steps of a recurrent layer as one routine for each pass, where a backend has that.

use gradloom_autograd::{Backward, Context, Gradients, is_grad_enabled, rule};
use gradloom_kernel::{Capability, Cell, DType, Recurrence, RecurrencePass};
use gradloom_runtime::Array;

use super::attention::fused::unshared;
use crate::{
    call::{
        Call,
        autocast::autocast_dtype,
        saved::{Role, Saved},
    },
    error::Result,
    generated as ops, shape,
    tensor::Tensor,
};

/// With fewer steps, packing the weight costs more than the routine saves.
const FEWEST_STEPS: usize = 4;

/// The gradients of the routine's inputs, from those of its results, by way of other ops.
type CompositeGradients = fn([&Tensor; 4], &[Tensor]) -> Result<[Tensor; 4]>;

/// A layer that the routine can run. [`Recurrence`] gives the shapes of its inputs and results.
#[derive(Clone, Copy)]
pub struct FusedRecurrence(Recurrence);

impl FusedRecurrence {
    /// `None` if the steps have to be taken one at a time. The sizes are the steps, the batch, the
    /// directions and the units, and `sources` all that the inputs will be made from.
    pub fn of<'a>(
        cell: Cell,
        [steps, batch, directions, hidden]: [usize; 4],
        sources: impl IntoIterator<Item = &'a Tensor>,
    ) -> Option<FusedRecurrence> {
        let is_plain = |source: &Tensor| {
            source.dtype() == DType::F32
                && source.device().0.backend().has(Capability::Recurrence)
                && !source.array().value.is_symbolic()
        };
        let pass = RecurrencePass::Forward;
        let fits = steps >= FEWEST_STEPS
            && batch > 0
            && autocast_dtype().is_none()
            && shape::check_limits(&[steps, batch, directions, cell.saved_rows(), hidden]).is_ok()
            && sources.into_iter().all(is_plain);
        fits.then_some(FusedRecurrence(Recurrence { cell, pass, steps, batch, directions, hidden }))
    }

    /// The outputs at all steps, and an LSTM's last memory. The routine's backward pass has no
    /// derivative and takes no batch, so `composite` stands in where either is needed.
    #[track_caller]
    pub fn apply(self, inputs: [&Tensor; 4], composite: CompositeGradients) -> Result<Vec<Tensor>> {
        let call = Call::enter("recurrence");
        call.check_devices(&inputs.map(Some))?;
        let edges = call.edges(inputs);
        let pass =
            if edges.is_some() { RecurrencePass::Forward } else { RecurrencePass::Inference };
        let mut outputs =
            Array::recurrence(Recurrence { pass, ..self.0 }, inputs.map(Tensor::array));
        let saved = edges.as_ref().and_then(|_| outputs.pop());
        let results: Vec<_> = outputs.into_iter().map(Tensor::from_array).collect();
        if let (Some(edges), Some(saved)) = (edges, saved) {
            let node = RecurrenceBackward {
                recurrence: Recurrence { pass: RecurrencePass::Backward, ..self.0 },
                inputs: [0, 1, 2, 3].map(|at| edges.save_input(at, inputs[at], &[0, 1, 2, 3])),
                saved: Saved::new(&unshared(saved), Role::Other),
                composite,
            };
            edges.connect_all("RecurrenceBackward", rule(node), &results);
        }
        call.finish(Ok(results))
    }
}

struct RecurrenceBackward {
    recurrence: Recurrence,
    inputs: [Saved; 4],
    saved: Saved,
    composite: CompositeGradients,
}

impl RecurrenceBackward {
    fn by_routine(&self, weight: Array, grads: &[Tensor]) -> Result<[Tensor; 4]> {
        let (saved, Recurrence { cell, hidden, .. }) =
            (self.saved.array("gates")?, self.recurrence);
        let inputs = [weight, saved.clone()].into_iter().chain(grads.iter().map(Tensor::array));
        let found = Array::recurrence(self.recurrence, inputs);
        let [of_gates, of_first, last] = [0, 1, 2].map(|at| unshared(found[at].clone()));
        let of_products = ops::flatten(if cell == Cell::Lstm { &of_gates } else { &last }, 0, 1)?;
        let previous = ops::narrow(&ops::flatten(&unshared(saved), 0, 1)?, 2, 0, hidden)?;
        let of_weight = ops::matmul(
            &ops::permute(&of_products, [1, 2, 0])?,
            &ops::transpose(&previous, 0, 1)?,
        )?;
        let of_last = if cell == Cell::Lstm { last } else { ops::sum(&of_products, 0)? };
        Ok([of_weight, of_gates, of_first, of_last])
    }
}

impl Backward<Tensor> for RecurrenceBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let restore = |at: usize, name| self.inputs[at].restore_as_saved(context, name);
        let (weight, [shapes, _]) = (restore(0, "weight")?, self.recurrence.shapes());
        let zeros = |shape| unshared(weight.device().0.constant(0.into(), DType::F32, shape));
        let given =
            |(grad, shape): (&Option<Tensor>, _)| grad.clone().unwrap_or_else(|| zeros(shape));
        let grads: Vec<_> =
            grads.iter().zip(shapes[2..].iter().map(Vec::as_slice)).map(given).collect();
        let found = if is_grad_enabled() || grads.iter().any(|it| it.array().value.is_symbolic()) {
            let [gates, first, last] =
                [restore(1, "input")?, restore(2, "state")?, restore(3, "state")?];
            (self.composite)([&weight, &gates, &first, &last], &grads)?
        } else {
            self.by_routine(weight.array(), &grads)?
        };
        Ok((0..).zip(found).map(|(input, grad)| context.needs(input).then_some(grad)).collect())
    }

    fn saves(&self) -> bool {
        true
    }
}

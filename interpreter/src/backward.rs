//! The grad node of a loaded op, which holds only what its formulas name.

use gradloom_codegen::program::{Definition, Derivative, Formula, Input, Step};
use gradloom_ops::{
    Result, Tensor,
    extend::{
        self, Arg, Backward, Call, Context, Edges, Gradients, Lacking, Saved,
        formula::{Incoming, read},
    },
    registry::ToArg,
};

use crate::{LoadedOps, steps::Frame};

struct Node {
    ops: LoadedOps,
    position: usize,
    /// The arguments that are no tensors, and `None` in the other slots.
    settings: Vec<Arg>,
    /// The shape of the tensor in each slot.
    shapes: Vec<Arg>,
    /// Each with its slot.
    saved: Vec<(usize, Saved)>,
    incoming: Option<Incoming>,
}

fn names(formula: &Formula, slot: usize) -> bool {
    formula.iter().any(|(step, _)| *step == Step::Slot(slot))
}

/// Gives the results of a call their history, if a gradient is needed.
pub fn connect(
    call: &Call,
    ops: &LoadedOps,
    position: usize,
    mut slots: Vec<Arg>,
    results: &[Tensor],
) -> Result<()> {
    let (op, [_, name]) = (&ops.0.program.ops[position], ops.0.names[position]);
    let inputs =
        op.inputs.iter().map(|it| read(&slots[it.slot])).collect::<Result<Vec<Tensor>>>()?;
    let Some(edges) = call.edges(&inputs) else { return Ok(()) };
    if op.derivative == Derivative::Lacking {
        attach(edges, name, Lacking, results);
        return Ok(());
    }
    slots.extend(results.iter().map(Tensor::to_arg));
    let (mut saved, mut shapes) = (Vec::new(), vec![Arg::None; slots.len()]);
    for (slot, value) in slots.iter_mut().enumerate() {
        let Arg::Tensor(tensor) = value else { continue };
        let is_user = |(_, input): &(usize, &Input)| {
            input.gradient.as_ref().is_some_and(|it| names(it, slot))
        };
        let users = Vec::from_iter(op.inputs.iter().enumerate().filter(is_user).map(|it| it.0));
        match (
            op.inputs.iter().position(|input| input.slot == slot),
            slot.checked_sub(op.params.len()),
        ) {
            _ if users.is_empty() => {}
            (Some(input), _) => saved.push((slot, edges.save_input(input, tensor, &users))),
            (_, Some(result)) => saved.push((slot, edges.save_output(result, tensor, &users))),
            // An optional mask or index has no history, so it can be held as it is.
            _ => continue,
        }
        shapes[slot] = tensor.shape().to_arg();
        *value = Arg::None;
    }
    let incoming = op.derived_results.as_ref().map(|_| Incoming::of(&Vec::from_iter(results)));
    let (ops, incoming) = (ops.clone(), incoming.transpose()?);
    attach(edges, name, Node { ops, position, settings: slots, shapes, saved, incoming }, results);
    Ok(())
}

fn attach(
    edges: Edges,
    name: &'static str,
    node: impl Backward<Tensor> + 'static,
    results: &[Tensor],
) {
    match results {
        [a] => edges.connect(name, node, [a]),
        [a, b] => edges.connect(name, node, [a, b]),
        [a, b, c] => edges.connect(name, node, [a, b, c]),
        [a, b, c, d] => edges.connect(name, node, [a, b, c, d]),
        _ => unreachable!("an op with a grad node has one to four results"),
    }
}

impl Node {
    fn gradient(
        &self,
        op: &Definition,
        formula: &Formula,
        context: &Context<'_, Tensor>,
        grads: &[Tensor],
    ) -> Result<Tensor> {
        let mut slots = self.settings.clone();
        for (slot, saved) in self.saved.iter().filter(|(slot, _)| names(formula, *slot)) {
            let name = op
                .params
                .get(*slot)
                .map_or_else(|| &op.results[slot - op.params.len()], |it| &it.name);
            let tensor = saved.restore(context, name)?;
            slots[*slot] =
                match op.inputs.iter().any(|input| input.slot == *slot && input.is_promoted) {
                    true => extend::numbers::promoted(tensor, &grads[0])?.to_arg(),
                    false => tensor.to_arg(),
                };
        }
        slots.extend(grads.iter().map(Tensor::to_arg));
        read(&Frame { ops: &self.ops, slots: &slots, shapes: &self.shapes }.evaluate(formula)?)
    }
}

impl Backward<Tensor> for Node {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let op = &self.ops.0.program.ops[self.position];
        let grads = match self.incoming.as_ref().zip(op.derived_results.as_ref()) {
            Some((incoming, derived)) => incoming.complete(grads, derived)?,
            None => vec![extend::widened(extend::incoming(grads)?)?.into_owned()],
        };
        let of_input = |(position, input): (usize, &Input)| {
            let formula = input.gradient.as_ref().filter(|_| context.needs(position));
            formula.map(|formula| self.gradient(op, formula, context, &grads)).transpose()
        };
        op.inputs.iter().enumerate().map(of_input).collect()
    }

    fn saves(&self) -> bool {
        !self.saved.is_empty()
    }
}

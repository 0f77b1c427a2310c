//! Finds attention that an exporter has written out, so that it runs as one routine and stores no scores.
//!
//! The pattern is `MatMul`, any scalings, perhaps the `Add` of a mask, `Softmax`, perhaps PyTorch's
//! replacement of NaN, and `MatMul`. Shapes are known only in a run, so the new node keeps the old
//! ones as its body, and runs that where the routine does not apply.

use std::collections::HashMap;

use gradloom::{
    Result,
    ops::{self, ScaledDotProductAttentionOptions},
};

use crate::{
    graph::{ABSENT, Call, Graph, Node, Slot},
    value::{Data, Value, shape},
};

/// The positions of the new node's inputs. The factors come last.
const MASK: usize = 3;
const FOR_NAN: usize = 4;
const FACTORS: usize = 5;

/// A walk from the last product back to the first.
struct Search<'a> {
    nodes: &'a [Option<Node>],
    makers: &'a HashMap<Slot, usize>,
    readers: &'a HashMap<Slot, usize>,
    /// The positions of the nodes that it has passed.
    passed: Vec<usize>,
    /// Each with whether it divides.
    factors: Vec<(Slot, bool)>,
}

impl<'a> Search<'a> {
    /// The node of one of `ops` that gives a value, if that is read so many times and no more.
    fn maker(&self, slot: Slot, ops: &[&str], reads: usize) -> Option<(usize, &'a Node)> {
        let at = *self.makers.get(&slot).filter(|_| self.readers.get(&slot) == Some(&reads))?;
        Some((at, self.nodes[at].as_ref().filter(|node| ops.contains(&node.op))?))
    }

    fn pass(&mut self, slot: Slot, op: &str, reads: usize) -> Option<&'a Node> {
        let (at, node) = self.maker(slot, &[op], reads)?;
        self.passed.push(at);
        Some(node)
    }

    /// What a value is a multiple of, through at most `most` nodes.
    fn unscaled(&mut self, mut slot: Slot, most: usize) -> Slot {
        for _ in 0..most {
            let Some((at, node)) = self.maker(slot, &["Mul", "Div"], 1) else { break };
            self.passed.push(at);
            self.factors.push((node.inputs[1], node.op == "Div"));
            slot = node.inputs[0];
        }
        slot
    }

    /// The inputs of the new node, and the rank at which the softmax is over the keys.
    fn before(&mut self, last: &Node) -> Option<(Vec<Slot>, usize)> {
        let (mut weights, mut reads, mut for_nan) = (last.inputs[0], 1, ABSENT);
        if let Some(choice) = self.pass(weights, "Where", 1) {
            (for_nan, weights, reads) = (choice.inputs[1], choice.inputs[2], 2);
            self.pass(choice.inputs[0], "IsNaN", 1).filter(|test| test.inputs[0] == weights)?;
        }
        let softmax = self.pass(weights, "Softmax", reads)?;
        let (mut scores, mut mask) = (softmax.inputs[0], ABSENT);
        if let Some(sum) = self.pass(scores, "Add", 1) {
            (scores, mask) = (sum.inputs[0], sum.inputs[1]);
        }
        let scores = self.unscaled(scores, 2);
        let product = self.pass(scores, "MatMul", 1)?;
        let (query, key) =
            (self.unscaled(product.inputs[0], 1), self.unscaled(product.inputs[1], 1));
        let mut inputs = vec![query, key, last.inputs[1], mask, for_nan];
        inputs.extend(self.factors.iter().map(|(slot, _)| slot));
        Some((inputs, softmax.last_axis_at_rank?))
    }
}

/// The result of the routine, unless the shapes or the numbers are not those of attention.
fn attend(call: &Call, rank: usize, divides: &[bool]) -> Result<Option<Value>> {
    let [query, key, value] = [call.data(0)?, call.data(1)?, call.data(2)?];
    let (mask, mut scale) = (call.optional(MASK)?, 1.0);
    for (at, &divides) in divides.iter().enumerate() {
        let factor = call.data(FACTORS + at)?;
        let Some(number) = factor.known().filter(|_| factor.rank() <= query.rank()) else {
            return Ok(None);
        };
        scale = if divides { scale / number.to_f64() } else { scale * number.to_f64() };
    }
    let (
        [batch @ .., queries, width],
        [of_keys @ .., key_width, keys],
        [of_values @ .., values, _],
    ) = (query.shape(), key.shape(), value.shape())
    else {
        return Ok(None);
    };
    let scores = [batch, &[*queries, *keys]].concat();
    let fits = |mask: &Data| {
        mask.ty == query.ty && shape::broadcast(mask.shape(), &scores).is_ok_and(|it| it == scores)
    };
    let is_zero =
        |it: &Data| it.rank() <= scores.len() && it.known().is_some_and(|it| !it.to_bool());
    let applies = query.ty.is_float()
        && [key, value].iter().all(|it| it.ty == query.ty)
        && (rank == 0 || rank == query.rank())
        && (batch, batch, width, keys) == (of_keys, of_values, key_width, values)
        && scale.is_normal()
        && mask.is_none_or(fits)
        && call.optional(FOR_NAN)?.is_none_or(is_zero);
    if !applies {
        return Ok(None);
    }
    let mask = mask.map(Data::tensor).transpose()?;
    let options = ScaledDotProductAttentionOptions::new().attn_mask(&mask).scale(scale);
    let (query, key) = (query.tensor()?, ops::transpose(&key.tensor()?, -1, -2)?);
    Ok(Some(
        ops::scaled_dot_product_attention_with(&query, &key, &value.tensor()?, options)?.into(),
    ))
}

pub(super) fn fuse(graph: &mut Graph) {
    graph.nodes.iter_mut().flat_map(|node| &mut node.bodies).for_each(fuse);
    let (mut makers, mut readers) = (HashMap::new(), HashMap::new());
    graph.reads(&mut |slot| *readers.entry(slot).or_default() += 1);
    for (at, node) in graph.nodes.iter().enumerate() {
        makers.extend(node.outputs.iter().filter(|&&it| it != ABSENT).map(|&slot| (slot, at)));
    }
    let mut nodes = Vec::from_iter(graph.nodes.drain(..).map(Some));
    for at in 0..nodes.len() {
        let Some(last) = nodes[at].as_ref().filter(|node| node.op == "MatMul") else { continue };
        let (makers, readers) = (&makers, &readers);
        let mut search =
            Search { nodes: &nodes, makers, readers, passed: vec![at], factors: Vec::new() };
        let Some((inputs, rank)) = search.before(last) else { continue };
        let (name, outputs) = (last.name.clone(), last.outputs.clone());
        let divides = Vec::from_iter(search.factors.iter().map(|(_, divides)| *divides));
        let mut passed = search.passed;
        passed.sort_unstable();
        let old = passed.into_iter().filter_map(|at| nodes[at].take()).collect();
        nodes[at] = Some(Node {
            op: "attention",
            name,
            kernel: Box::new(move |call| match attend(call, rank, &divides)? {
                Some(result) => Ok(vec![result]),
                None => call.run(0, Vec::new()),
            }),
            inputs,
            bodies: vec![Graph { nodes: old, outputs: outputs.clone(), ..Graph::default() }],
            outputs,
            first_setting: usize::MAX,
            last_axis_at_rank: None,
            frees: Vec::new(),
        });
    }
    graph.nodes = nodes.into_iter().flatten().collect();
}

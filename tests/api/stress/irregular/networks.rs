//! The ways in which a program calls its cells. Each gives the outputs that the loss is made of.

use gradloom::prelude::*;

use super::{
    cell::SETS,
    step::{Case, Step},
};

type Network = fn(&mut Step) -> Vec<Tensor>;

pub const NETWORKS: [(&str, Network); 6] = [
    ("samples", samples),
    ("forest", forest),
    ("recurrence", recurrence),
    ("experts", experts),
    ("graph", graph),
    ("history", history),
];

/// A loop over samples, which are rows of one tensor, or are of one length, or of many.
fn samples(step: &mut Step) -> Vec<Tensor> {
    let (Case { count, rows, .. }, style) = (step.case, step.code.style);
    let batch = step.look_up(count * rows);
    let sample = |number: usize| {
        let rows = if style == 0 { step.rng.usize(1..=rows + 2) } else { rows };
        let input = match style {
            1 | 2 => batch.narrow(0, number * rows, rows),
            _ => step.look_up(rows),
        };
        let shared = batch.narrow(0, 0, 1).expand(input.shape());
        let hidden = step.cell(0, 0, &input, if style % 2 == 1 { &shared } else { &input });
        // Samples may take different branches.
        let set = if style == 4 { step.rng.usize(..SETS) } else { 1 };
        if style == 5 && step.rng.bool() { hidden } else { step.cell(1, set, &hidden, &input) }
    };
    (0..count).map(sample).collect()
}

/// Joins random neighbours until a few roots are left. In some styles a node has several parents,
/// or a loss of its own.
fn forest(step: &mut Step) -> Vec<Tensor> {
    let (Case { count, rows, .. }, style) = (step.case, step.code.style);
    let mut nodes = Vec::from_iter((0..count + 1).map(|_| step.look_up(rows)));
    let mut outputs = Vec::new();
    for _ in count / 4..count {
        let at = step.rng.usize(1..nodes.len());
        let right = nodes.remove(at);
        let which = if style == 0 { step.rng.usize(..2) } else { 0 };
        let left = if style == 1 { step.rng.usize(..at) } else { at - 1 };
        let joined = step.cell(which, which, &nodes[left], &right);
        nodes[at - 1] = if style == 1 { joined + &nodes[at - 1] / 2 } else { joined };
        if style == 2 {
            outputs.push(nodes[at - 1].clone());
        }
    }
    [outputs, nodes].concat()
}

/// Two layers or two directions over the slices of a sequence, whose states are stacked or written
/// into their places.
fn recurrence(step: &mut Step) -> Vec<Tensor> {
    let (Case { count, rows, width, .. }, style) = (step.case, step.code.style);
    let time = usize::from(style % 2);
    let shape = if time == 0 { [count, rows, width] } else { [rows, count, width] };
    let sequence = step.look_up(count * rows).reshape(shape);
    let mut scan = |which: usize, inputs: &Tensor, order: Vec<usize>| {
        let mut state = Tensor::zeros([rows, width]).cast(inputs.dtype());
        let (written, mut states) = (inputs.zeros_like(), vec![state.clone(); count]);
        for at in order {
            state = step.cell(which, which, &state, &inputs.select(time, at));
            match style {
                0..4 => states[at] = state.clone(),
                _ => _ = written.select(time, at).copy_(&state),
            }
        }
        (if style < 4 { Tensor::stack(states, time) } else { written }, state)
    };
    let (first, last) = scan(0, &sequence, (0..count).collect());
    let (second, _) =
        scan(1, if style < 2 { &first } else { &sequence }, (0..count).rev().collect());
    vec![(first + second).reshape([count * rows, width]), last]
}

/// Each row goes to two experts, so an expert may get any number of rows, or none.
fn experts(step: &mut Step) -> Vec<Tensor> {
    let (tokens, style) = (step.case.count * step.case.rows, step.code.style);
    let (x, experts) = (step.look_up(tokens), SETS + usize::from(style));
    let chosen = step.indices(2 * tokens, experts).reshape([tokens, 2]);
    let (shares, mut mixed) = (x.narrow(1, 0, 2).softmax(1), x.zeros_like());
    for expert in 0..experts {
        let places = chosen.eq(expert).nonzero();
        if places.size(0) == 0 && style % 2 == 0 {
            continue;
        }
        let (rows, ranks) = (places.select(1, 0), places.narrow(1, 1, 1));
        let input = x.index_select(0, &rows);
        let output = match places.size(0) {
            0 => input.matmul(&step.weights.square[0][0]),
            _ => step.cell(0, expert % SETS, &input, &input),
        };
        let share = shares.index_select(0, &rows).gather(1, &ranks);
        mixed = mixed.index_add(0, &rows, &(output * share));
    }
    vec![mixed + x]
}

/// Messages along the random edges of a few graphs.
fn graph(step: &mut Step) -> Vec<Tensor> {
    let (Case { count, rows, .. }, style) = (step.case, step.code.style);
    let one = |_| {
        let nodes = count + if style % 2 == 0 { step.rng.usize(..3) } else { 0 };
        let edges = nodes * rows.min(4);
        let (from, to) = (step.indices(edges, nodes), step.indices(edges, nodes));
        let mut h = step.look_up(nodes);
        for layer in 0..2 {
            let messages = step.cell(0, layer, &h.index_select(0, &from), &h.index_select(0, &to));
            h = step.cell(1, layer, &h, &(h.zeros_like().index_add(0, &to, &messages) / 4));
        }
        h
    };
    (0..=style.min(3)).map(one).collect()
}

/// Each move attends to a history that grows by `cat`, and in some styles is read by the host.
fn history(step: &mut Step) -> Vec<Tensor> {
    let (Case { count, rows, .. }, style) = (step.case, step.code.style);
    let (mut history, mut outputs) = (step.look_up(rows), Vec::new());
    for time in 0..count {
        let seen = step.look_up(1);
        let context = (seen.matmul(&history.t()) / 4).softmax(1).matmul(&history);
        let state = step.cell(0, 0, &context, &seen);
        let parts = if style == 5 { [&state, &history] } else { [&history, &state] };
        history = Tensor::cat(parts, 0);
        if style < 3 && time % (usize::from(style) + 1) == 0 {
            step.read(format!("move {time}"), &state.sum(..));
        }
        outputs.push(state);
    }
    outputs.push(history);
    outputs
}

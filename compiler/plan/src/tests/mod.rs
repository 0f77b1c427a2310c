//! A snapshot of each pass's input and output, on a small graph.
//!
//! After a change that is meant, `INSTA_UPDATE=always cargo test -p gradloom-plan` rewrites them.

mod graphs;
mod print;
mod regions;
mod sizes;

use gradloom_kernel::{
    BinaryOp::{Add, Div, Mul, Sub},
    DeviceKind, Limits,
    ReduceOp::{Max, Sum},
    UnaryOp::{Exp, Neg, Tanh},
};

use crate::{
    compile,
    geometry::{Geometry, Values},
    ir::{graph::Graph, prim::Prim, structure::Structure},
    memory::rematerialize,
    passes::{Fusion, group::group, schedule::schedule},
    policy::rules::Heuristic,
    program::Program,
    template::{Decisions, fuse},
};

const LIMITS: Limits = Limits {
    kind: DeviceKind::Host,
    max_buffers: 16,
    max_instructions: 256,
    max_row: 4096,
    cache_bytes: 1 << 20,
    prefers_transposed_weights: false,
    prefers_recomputation: false,
};

#[derive(Clone, Copy)]
enum Pass {
    Simplify,
    Inline,
    Retain,
    Group,
    Schedule,
    Lower,
    /// With this much room under a budget, or with no budget.
    Rematerialize(Option<i64>),
    Assign,
    All,
}

/// Runs the passes up to `pass` under the heuristic, and gives that one's input and output.
fn run(pass: Pass, traced: &Graph) -> [String; 2] {
    let policy = &Heuristic::of(LIMITS.kind);
    let (structure, sizes) = Structure::of(traced, None);
    let geometry = &Geometry::new(Values::new(sizes), policy);
    let (decisions, mut program) = fuse(traced, &structure, geometry, &LIMITS, Fusion::Free, None);
    let Decisions { graph, inlining, retention, .. } = &decisions;
    let groups = || group(graph, geometry, inlining, &retention.kept, &LIMITS, Fusion::Free);
    let (unscheduled, dependencies) = groups();
    let scheduled = schedule(groups().0, &dependencies);
    let print = print::Printer(geometry);
    let lowered = print.program(&program, false);
    match pass {
        Pass::Simplify => [print.graph(&structure), print.graph(graph)],
        Pass::Inline => [print.graph(graph), print.inlining(graph, inlining)],
        Pass::Retain => [print.inlining(graph, inlining), print::retention(retention)],
        Pass::Group => [print.inlining(graph, inlining), print.groups(&unscheduled)],
        Pass::Schedule => [print.groups(&unscheduled), print.groups(&scheduled)],
        Pass::Lower => [print.groups(&scheduled), print.program(&program, true)],
        Pass::Rematerialize(room) => {
            let analysis = decisions.analysis(geometry);
            let describe = |program: &Program| {
                let peak = rematerialize::peak(program, analysis);
                format!("{}peak: {peak} bytes\n", print.program(program, false))
            };
            let before = describe(&program);
            if let Some(room) = room {
                if let Err(least) = rematerialize::fit(&mut program, analysis, policy, room) {
                    return [before, format!("{room} bytes are too few, and {least} would do\n")];
                }
            } else {
                program = rematerialize::save_memory(&program, analysis).unwrap_or(program);
            }
            [before, describe(&program)]
        }
        Pass::Assign => {
            let draft = decisions.draft(geometry, program);
            [lowered, print::plan(&draft.bind(&geometry.values()))]
        }
        Pass::All => {
            let plan = compile(traced, policy, &LIMITS, None).expect("there is no budget");
            [print.graph(&structure), print::plan(&plan)]
        }
    }
}

/// Compares what a pass makes of a graph with the snapshot of this name.
fn check(name: &str, pass: Pass, build: impl FnOnce(&mut Graph)) {
    let mut graph = Graph::default();
    build(&mut graph);
    let (traced, [input, output]) = (print::traced(&graph), run(pass, &graph));
    let context = if input == traced { String::new() } else { format!("# graph\n{traced}\n") };
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, format!("{context}# input\n{input}\n# output\n{output}"));
    });
}

fn softmax(g: &mut Graph) {
    let x = g.input(&[32, 64]);
    let max = g.reduce_rows(Max, &x);
    let shifted = g.binary(Sub, &x, &max);
    let exp = g.unary(Exp, &shifted);
    let sum = g.reduce_rows(Sum, &exp);
    let y = g.binary(Div, &exp, &sum);
    g.read(&y);
}

/// Four steps of `h = tanh(h @ w.t())`.
fn recurrence(g: &mut Graph) {
    let (mut h, w) = (g.input(&[2, 32]), g.input(&[32, 32]));
    for _ in 0..4 {
        let product = g.matmul(&h, &w.t());
        h = g.unary(Tanh, &product);
    }
    g.read(&h);
}

/// `-x` is read by the first product and by the last, as an activation is by forward and backward.
fn long_lived_activation(g: &mut Graph, size: usize) {
    let (x, w) = (g.input(&[size, size]), g.input(&[size, size]));
    let activation = g.unary(Neg, &x);
    let first = g.matmul(&activation, &w);
    let second = g.matmul(&first, &w);
    let third = g.matmul(&first, &second);
    let last = g.matmul(&activation, &third);
    g.read(&last);
}

#[test]
fn simplify_merges_equal_values_and_drops_a_factor_of_one() {
    check("simplify_equal_values", Pass::Simplify, |g| {
        let (x, one) = (g.input(&[4, 8]), g.constant(1.0));
        let same = g.binary(Mul, &x, &one);
        let (a, b) = (g.unary(Exp, &x), g.unary(Exp, &same));
        let sum = g.binary(Add, &a, &b);
        g.read(&sum);
    });
}

#[test]
fn simplify_has_a_product_write_its_result_transposed() {
    check("simplify_transposed_product", Pass::Simplify, |g| {
        let (x, w) = (g.input(&[4, 8]), g.input(&[8, 16]));
        let product = g.matmul(&x, &w);
        let copy = g.push(Prim::Cast, &[16, 4], &[&product.t()]);
        g.read(&copy);
    });
}

#[test]
fn inline_recomputes_a_chain_and_stores_a_costly_value_that_is_broadcast() {
    check("inline", Pass::Inline, |g| {
        let (x, log_scale, half) = (g.input(&[32, 64]), g.input(&[64]), g.constant(0.5));
        let scale = g.unary(Exp, &log_scale);
        let scaled = g.binary(Mul, &x, &scale);
        let shifted = g.binary(Add, &scaled, &half);
        let sum = g.reduce_rows(Sum, &shifted);
        g.read(&sum);
    });
}

#[test]
fn retain_keeps_what_a_live_recipe_reads() {
    check("retain", Pass::Retain, |g| {
        let (x, w) = (g.push(Prim::Input, &[4, 8], &[]), g.input(&[8, 8]));
        let product = g.matmul(&x, &w);
        let recipe = g.unary(Neg, &product);
        let sum = g.reduce_rows(Sum, &recipe);
        g.hold(&recipe);
        g.read(&sum);
    });
}

#[test]
fn group_gives_a_softmax_one_kernel() {
    check("group_softmax", Pass::Group, softmax);
}

#[test]
fn group_puts_an_activation_in_the_epilogue_of_its_product() {
    check("group_epilogues", Pass::Group, recurrence);
}

#[test]
fn schedule_delays_a_kernel_whose_later_member_needs_another() {
    check("schedule", Pass::Schedule, |g| {
        let (x, y) = (g.input(&[32, 64]), g.input(&[32, 16]));
        let (first, second) = (g.unary(Exp, &x), g.reduce_rows(Sum, &y));
        let joins_first = g.binary(Div, &first, &second);
        g.read(&first);
        g.read(&joins_first);
    });
}

#[test]
fn lower_writes_the_instructions_of_a_group() {
    check("lower", Pass::Lower, softmax);
}

#[test]
fn rematerialize_meets_a_budget_or_says_which_would_do() {
    let build = |g: &mut Graph| long_lived_activation(g, 16);
    check("rematerialize_within_a_budget", Pass::Rematerialize(Some(3 << 10)), build);
    check("rematerialize_over_a_budget", Pass::Rematerialize(Some(1 << 10)), build);
}

#[test]
fn rematerialize_drops_a_large_cheap_value_with_no_budget() {
    let build = |g: &mut Graph| long_lived_activation(g, 2048);
    check("rematerialize_with_no_budget", Pass::Rematerialize(None), build);
}

#[test]
fn assign_updates_a_donated_weight_in_place_and_frees_an_activation() {
    check("assign", Pass::Assign, |g| {
        let (x, w) = (g.input(&[16, 16]), g.push(Prim::Input, &[16, 16], &[]));
        let y = g.matmul(&x, &w);
        let gradient = g.matmul(&x.t(), &y);
        let updated = g.binary(Sub, &w, &gradient);
        g.read(&updated);
    });
}

#[test]
fn a_whole_plan_reuses_the_slots_of_a_recurrence() {
    check("compile", Pass::All, recurrence);
}

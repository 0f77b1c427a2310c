//! The plans of graphs that repeat a piece.

use std::sync::Arc;

use gradloom_kernel::{BinaryOp::Add, Limits, UnaryOp::Tanh};

use super::{LIMITS, print, recurrence};
use crate::{Graph, Plan, Planner, Work, compile, plan_in_regions, policy::rules::Heuristic};

struct Uncached;

impl Planner for Uncached {
    type Ready = Work;

    fn prepare(&mut self, work: Work) -> Work {
        work
    }

    fn plan(&mut self, region: &Graph) -> Arc<Plan> {
        Arc::new(compile(region, &Heuristic::of(LIMITS.kind), &LIMITS, None).unwrap())
    }
}

fn check(name: &str, limits: Limits, build: impl FnOnce(&mut Graph)) {
    let mut graph = Graph::default();
    build(&mut graph);
    assert!(graph.is_repetitive());
    let plan = plan_in_regions(&graph, &[], &limits, &mut Uncached).0.unwrap();
    let works = String::from_iter(plan.steps().map(|step| step.work.headline() + "\n"));
    let text = format!("{}\n{}\n{works}", print::traced(&graph), print::plan(&plan));
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, text);
    });
}

#[test]
fn a_recurrent_weight_is_transposed_once_for_a_backend_that_prefers_it() {
    check("regions_recurrence", Limits { prefers_transposed_weights: true, ..LIMITS }, recurrence);
}

#[test]
fn a_loop_over_samples_is_one_batch_and_their_sum_one_reduction() {
    check("regions_samples", LIMITS, |g| {
        let (weight, mut total) = (g.input(&[8, 16]), None);
        for _ in 0..8 {
            let x = g.input(&[1, 8]);
            let product = g.matmul(&x, &weight);
            let y = g.unary(Tanh, &product);
            total = Some(total.map_or(y.clone(), |total| g.binary(Add, &total, &y)));
        }
        g.read(&total.unwrap());
    });
}

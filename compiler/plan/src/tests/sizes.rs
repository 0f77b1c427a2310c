//! A family gives the plan that the passes would, whichever sizes it has seen.

use gradloom_kernel::{
    BinaryOp::{Add, Mul},
    ReduceOp::Sum,
    UnaryOp::Exp,
};

use super::{LIMITS, print};
use crate::{Family, Graph, Plan, compile, policy};

/// Two branches that share their weights. Whether a row is swept twice depends on its length.
fn graph([first, second, width]: [usize; 3]) -> Graph {
    let mut g = Graph::default();
    let (gain, weight) = (g.input(&[width]), g.input(&[width, width]));
    for rows in [first, second] {
        let x = g.input(&[rows, width]);
        let product = g.matmul(&x, &weight.t());
        let scaled = g.binary(Mul, &product, &gain);
        let exp = g.unary(Exp, &scaled);
        let sum = g.reduce_rows(Sum, &exp);
        let y = g.binary(Add, &exp, &sum);
        g.read(&y);
    }
    g
}

fn text(plan: &Plan) -> String {
    print::plan(plan) + &String::from_iter(plan.steps().map(|step| step.work.to_string()))
}

#[test]
fn a_plan_does_not_depend_on_the_sizes_that_came_before() {
    const SIZES: [usize; 9] = [1, 2, 3, 8, 8, 17, 64, 700, 5000];
    for name in ["heuristic", "random"] {
        let (policy, mut random) =
            (&*policy::named(name, LIMITS.kind).unwrap(), fastrand::Rng::with_seed(1));
        let (mut family, _) = Family::of(&graph([8; 3]), None);
        for _ in 0..400 {
            let [first, second, width] = [(); 3].map(|()| random.choice(SIZES).unwrap());
            let graph = graph([first, second, width.max(2)]);
            let sizes = family.sizes_in(&graph).unwrap_or_else(|| {
                let sizes;
                (family, sizes) = Family::of(&graph, Some(&family));
                sizes
            });
            let (plan, grown) = family.plan(&graph, &sizes, policy, &LIMITS);
            family = grown.unwrap_or(family);
            assert_eq!(text(&plan), text(&compile(&graph, policy, &LIMITS, None).unwrap()));
        }
    }
}

#[test]
fn one_template_serves_a_class_of_sizes() {
    let policy = &*policy::named("learned", LIMITS.kind).unwrap();
    let first = graph([33, 35, 16]);
    let (family, sizes) = Family::of(&first, None);
    let family = family.plan(&first, &sizes, policy, &LIMITS).1.unwrap();
    for rows in 36..63 {
        let graph = graph([rows, 34, 16]);
        let sizes = family.sizes_in(&graph).unwrap();
        assert!(family.plan(&graph, &sizes, policy, &LIMITS).1.is_none(), "{rows} rows");
    }
}

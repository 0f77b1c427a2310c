//! Derives a pointwise op's gradients from its formula and the gradients of the ops that it calls.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::{
    op::Op,
    term::{Node, Term},
};

/// The gradient of `parameter` by the chain rule, which is zero if `body` only compares it.
/// Every op that `body` calls must already have its gradients.
pub(crate) fn differentiate(body: &Term, parameter: &str, ops: &IndexMap<String, Op>) -> Term {
    let mut shares = HashMap::from([(body.clone(), vec![(None, Term::name("grad"))])]);
    for term in body.walk().iter().rev() {
        if !matches!(**term, Node::Call(..) | Node::Branch(_)) {
            continue;
        }
        let Some((guard, grad)) = shares.remove(term).map(gather) else { continue };
        let mut give = |to: &Term, guard: Guard, share: Term| {
            shares.entry(to.clone()).or_default().push((guard, share));
        };
        match (&**term, term.arguments()) {
            (Node::Branch(_), [test, chosen, otherwise]) => {
                let opposite = logical("logical_not", vec![test.clone()]);
                for (branch, test) in [(chosen, test.clone()), (otherwise, opposite)] {
                    let tests = guard.iter().cloned().chain([test]);
                    give(
                        branch,
                        tests.reduce(|a, b| logical("logical_and", vec![a, b])),
                        grad.clone(),
                    );
                }
            }
            (Node::Call(op, _), arguments) => {
                let params = || {
                    ops[op].signature.params.iter().map(|param| param.name.as_str()).zip(arguments)
                };
                let mut values: HashMap<_, _> =
                    params().map(|(name, argument)| (name, argument.clone())).collect();
                values.extend([("grad", grad), ("result", term.clone())]);
                for (name, argument) in params() {
                    let Some(formula) = ops[op].grads.get(name) else { continue };
                    give(argument, guard.clone(), formula.with(&values));
                }
            }
            _ => unreachable!("a branch has three parts"),
        }
    }
    let own = shares.remove(&Term::name(parameter)).map(gather);
    own.map_or_else(zero, |(guard, grad)| guarded(guard, grad))
}

/// The plain `bool` that tells whether a part of the formula runs, unless it always does. The
/// derivative of a part that does not run may be NaN, so not even 0 may be multiplied by it.
type Guard = Option<Term>;

fn logical(key: &str, operands: Vec<Term>) -> Term {
    Term::new(Node::Arithmetic(key.into(), false, operands))
}

fn zero() -> Term {
    Term::call("zeros_like", [Term::name("grad")])
}

fn guarded(guard: Guard, share: Term) -> Term {
    guard.map_or(share.clone(), |test| Term::branch(test, share, zero()))
}

/// The condition under which a term runs, and its gradient in that case. Both are combined from
/// what each user of the term contributes.
fn gather(shares: Vec<(Guard, Term)>) -> (Guard, Term) {
    let either = |a: Guard, b: Guard| match a == b {
        true => a,
        false => Some(logical("logical_or", vec![a?, b?])),
    };
    let guard = shares.iter().map(|(guard, _)| guard.clone()).reduce(either).flatten();
    let terms = shares
        .into_iter()
        .map(|(own, share)| if own == guard { share } else { guarded(own, share) });
    let sum = terms.reduce(|sum, share| Term::call("add", [sum, share]));
    (guard, sum.expect("a term with a gradient has a share"))
}

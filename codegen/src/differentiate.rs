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
    let mut grads = HashMap::from([(body.clone(), Term::name("grad"))]);
    for term in body.walk().iter().rev() {
        let (Node::Call(op, arguments), Some(grad)) = (&**term, grads.get(term).cloned()) else {
            continue;
        };
        let params =
            || ops[op].signature.params.iter().map(|param| param.name.as_str()).zip(arguments);
        let mut values: HashMap<_, _> =
            params().map(|(name, argument)| (name, argument.clone())).collect();
        values.extend([("grad", grad), ("result", term.clone())]);
        for (name, argument) in params() {
            let Some(formula) = ops[op].grads.get(name) else { continue };
            let share = formula.with(&values);
            let sum = match grads.remove(argument) {
                Some(earlier) => Term::call("add", [earlier, share]),
                None => share,
            };
            grads.insert(argument.clone(), sum);
        }
    }
    let zero = || Term::call("zeros_like", [Term::name("grad")]);
    grads.remove(&Term::name(parameter)).unwrap_or_else(zero)
}

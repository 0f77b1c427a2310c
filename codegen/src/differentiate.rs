//! Derives a pointwise op's gradients from its formula and the gradients of the ops that it calls.

use std::{collections::HashMap, rc::Rc};

use indexmap::IndexMap;

use crate::{formula::Term, op::Op};

/// The gradient of each parameter that `body` depends on differentiably, by the chain rule.
/// Every op that it calls must already have its gradients.
pub(crate) fn differentiate(
    body: &Rc<Term>,
    ops: &IndexMap<String, Op>,
) -> HashMap<String, Rc<Term>> {
    let mut order = Vec::new();
    visit(body, &mut order);
    let mut grads = HashMap::from([(body.clone(), Term::name("grad"))]);
    for term in order.iter().rev() {
        let (Term::Call(op, arguments), Some(grad)) = (&**term, grads.get(term).cloned()) else {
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
                Some(earlier) => Rc::new(Term::Call("add".into(), vec![earlier, share])),
                None => share,
            };
            grads.insert(argument.clone(), sum);
        }
    }
    let named = |(term, grad): (Rc<Term>, _)| {
        if let Term::Name(name) = &*term { Some((name.clone(), grad)) } else { None }
    };
    grads.into_iter().filter_map(named).collect()
}

/// Lists each distinct term after those inside it.
fn visit(term: &Rc<Term>, order: &mut Vec<Rc<Term>>) {
    if !order.contains(term) {
        term.arguments().iter().for_each(|argument| visit(argument, order));
        order.push(term.clone());
    }
}

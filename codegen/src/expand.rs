//! Expands a pointwise formula into instructions of the kernel IR, so that the op rounds only once.

use indexmap::IndexMap;

use crate::{
    literal::Literal,
    op::Op,
    signature::{Param, Signature, Type},
    spec::Promotion,
    term::{Node, Term},
};

/// The scalar primitives, by how many operands they take.
pub(crate) const PRIMITIVES: [&[&str]; 3] = [
    &[
        "Neg", "Abs", "Not", "Floor", "Sqrt", "Exp", "Expm1", "Log", "Log1p", "Sin", "Cos", "Tanh",
        "Erf",
    ],
    &[
        "Add", "Sub", "Mul", "Div", "Rem", "Max", "Min", "Pow", "Eq", "Ne", "Lt", "Le", "And",
        "Or", "Xor", "Shl", "Shr",
    ],
    &["Select"],
];

/// A primitive applied to an op's parameters, if there is one of that name that takes as many.
pub(crate) fn primitive(name: &str, signature: &Signature) -> Option<Term> {
    let known = PRIMITIVES.get(signature.params.len().checked_sub(1)?)?.contains(&name);
    let operands = signature.params.iter().map(|param| Term::name(&param.name));
    known.then(|| Term::new(Node::Primitive(name.into(), operands.collect())))
}

/// A part of a formula. It is a truth value, or a number of the type that the op computes in.
#[derive(Clone)]
struct Expanded {
    term: Term,
    is_truth: bool,
}

impl Expanded {
    fn as_truth(&self, truth: bool) -> Term {
        let number = |value| Term::literal(Literal::Int(value));
        let (name, operands) = match (self.is_truth, truth) {
            (true, false) => ("Select", vec![number(1), self.term.clone(), number(0)]),
            (false, true) => ("Ne", vec![self.term.clone(), number(0)]),
            _ => return self.term.clone(),
        };
        Term::new(Node::Primitive(name.into(), operands))
    }
}

fn takes_truth(param: &Param, promotion: Promotion) -> bool {
    param.ty == Type::Mask || promotion == Promotion::Logical
}

/// The formula of an op with this signature and promotion, in primitives alone.
pub(crate) fn expand(
    formula: &Term,
    signature: &Signature,
    promotion: Promotion,
    ops: &IndexMap<String, Op>,
) -> Term {
    let expanded = formula.fold(|term, arguments: Vec<Expanded>| match &**term {
        Node::Call(key, _) | Node::Arithmetic(key, ..) => {
            let callee = &ops[key];
            let values = callee.signature.params.iter().zip(arguments).map(|(param, argument)| {
                (param.name.as_str(), argument.as_truth(takes_truth(param, callee.promotion)))
            });
            let body = callee.primitives.as_ref().expect("a pointwise formula calls pointwise ops");
            Expanded { term: body.with(&values.collect()), is_truth: callee.promotion.gives_bool() }
        }
        Node::Branch(_) => {
            let operands = [(1, false), (0, true), (2, false)];
            let operands = operands.map(|(at, truth): (usize, _)| arguments[at].as_truth(truth));
            Expanded {
                term: Term::new(Node::Primitive("Select".into(), operands.into())),
                is_truth: false,
            }
        }
        Node::Rule(path, _) => {
            let operands = arguments.iter().map(|argument| argument.as_truth(false));
            Expanded {
                term: Term::new(Node::Rule(path.clone(), operands.collect())),
                is_truth: false,
            }
        }
        Node::Name(name) => Expanded {
            term: term.clone(),
            is_truth: signature.param(name).is_some_and(|param| takes_truth(param, promotion)),
        },
        _ => Expanded { term: term.clone(), is_truth: false },
    });
    expanded.as_truth(promotion.gives_bool())
}

/// A formula that is true for the elements whose value follows from a division by 0, or `None` if
/// there can be none. A division does not count in the branch that is not taken, nor after an `&&`
/// or an `||` that is already decided.
pub(crate) fn division_by_zero(formula: &Term) -> Option<Term> {
    let apply = |name: &str, operands: &[&Term]| {
        Term::new(Node::Primitive(name.into(), operands.iter().copied().cloned().collect()))
    };
    let when = |test: &Term, holds: bool, fault: Option<Term>| {
        let test = if holds { test.clone() } else { apply("Not", &[test]) };
        fault.map(|fault| apply("And", &[&test, &fault]))
    };
    formula.fold(|term, mut faults: Vec<Option<Term>>| {
        let name = if let Node::Primitive(name, _) = &**term { name.as_str() } else { "" };
        match (name, term.arguments()) {
            ("Div" | "Rem", [_, divisor]) if !matches!(**divisor, Node::Literal(Literal::Int(number)) if number != 0) => {
                faults.push(Some(apply("Eq", &[divisor, &Term::literal(Literal::Int(0))])));
            }
            ("Select", [_, test, _]) => {
                faults[0] = when(test, true, faults[0].take());
                faults[2] = when(test, false, faults[2].take());
            }
            ("And" | "Or", [first, _]) => faults[1] = when(first, name == "And", faults[1].take()),
            _ => {}
        }
        faults.into_iter().flatten().reduce(|a, b| apply("Or", &[&a, &b]))
    })
}

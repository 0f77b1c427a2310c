//! Arithmetic on plain numbers, which the host does, so that its result can be a size or decide a branch.

use super::{Scope, Typed, host, typed};
use crate::{
    literal::Literal,
    signature::Type,
    term::{Kind, Node, Term},
};

const COMPARISONS: [&str; 6] = ["eq", "ne", "lt", "le", "gt", "ge"];

/// An op on operands that are `int` or `float`, if the host computes it wherever it stands.
pub(super) fn arithmetic(key: &str, operands: &[&Typed]) -> Option<Typed> {
    if !operands.iter().all(|it| matches!(it.ty, Type::Int | Type::Float) && !it.optional) {
        return None;
    }
    let are_integers = operands.iter().all(|it| it.ty == Type::Int);
    let ty = match (key, operands.len()) {
        ("neg", 1) | ("add" | "sub" | "mul" | "floor_divide" | "remainder", 2) if are_integers => {
            Type::Int
        }
        ("neg" | "sqrt" | "exp" | "log", 1) | ("add" | "sub" | "mul" | "div", 2) => Type::Float,
        _ => return None,
    };
    let terms = operands.iter().map(|operand| operand.term.clone()).collect();
    Some(typed(Node::Arithmetic(key.into(), ty == Type::Float, terms), ty))
}

fn test(key: &str, operands: Vec<Term>) -> Typed {
    typed(Node::Arithmetic(key.into(), false, operands), Type::Bool)
}

/// Whether a plain number is not 0.
pub(super) fn truth(number: Typed) -> Term {
    match number.ty {
        Type::Bool => number.term,
        _ => test("ne", vec![number.term, Term::literal(Literal::Bool(false))]).term,
    }
}

pub(super) fn opposite(number: Typed) -> Typed {
    test("logical_not", vec![truth(number)])
}

/// One of two plain numbers, in a type that holds both.
pub(super) fn choice(test: Term, chosen: Typed, otherwise: Typed) -> Typed {
    let kind = match (&chosen.ty, &otherwise.ty) {
        (Type::Bool, Type::Bool) => Kind::Bool,
        (Type::Int, Type::Int) => Kind::Int,
        _ => Kind::Float,
    };
    typed(Node::Choose(kind, vec![test, chosen.term, otherwise.term]), kind.ty())
}

/// A comparison or a logical op.
fn decision(key: &str, operands: &[Typed]) -> Option<Typed> {
    let operands = operands.iter().cloned();
    match key {
        _ if COMPARISONS.contains(&key) => Some(test(key, operands.map(|it| it.term).collect())),
        _ if key.starts_with("logical_") => Some(test(key, operands.map(truth).collect())),
        _ => None,
    }
}

/// Any other op that the host can compute.
fn function(key: &str, operands: &[Typed]) -> Option<Typed> {
    if let ("where_cond", [chosen, test, otherwise]) = (key, operands) {
        return Some(choice(truth(test.clone()), chosen.clone(), otherwise.clone()));
    }
    let known = ["pow", "minimum", "maximum", "abs", "floor", "ceil"];
    let Some(name) = known.into_iter().find(|name| *name == key) else {
        return arithmetic(key, &Vec::from_iter(operands));
    };
    let is_whole =
        ["floor", "ceil"].contains(&name) || operands.iter().all(|it| it.ty == Type::Int);
    let kind = if is_whole { Kind::Int } else { Kind::Float };
    Some(host(name, kind, operands.iter().map(|it| it.term.clone())))
}

impl Scope<'_> {
    fn number_type(&self, term: &Term) -> Option<Type> {
        let ty = match &**term {
            Node::Name(name) | Node::Present(name) => self.own.param(name)?.ty.clone(),
            Node::Literal(value) => value.ty(),
            Node::Size(_) => Type::Int,
            Node::IsPresent(_) => Type::Bool,
            Node::Arithmetic(_, true, _) => Type::Float,
            Node::Arithmetic(key, ..) if decision(key, &[]).is_some() => Type::Bool,
            Node::Arithmetic(..) => Type::Int,
            Node::Host(_, kind, _) | Node::Choose(kind, _) => kind.ty(),
            _ => return None,
        };
        ty.is_number().then_some(ty)
    }

    fn lowered(&self, term: &Term, op: impl Fn(&str, &[Typed]) -> Option<Typed>) -> Option<Typed> {
        term.fold(|term, operands: Vec<Option<Typed>>| match &**term {
            Node::Call(key, _) => op(key, &operands.into_iter().collect::<Option<Vec<_>>>()?),
            _ => Some(Typed::of(term.clone(), self.number_type(term)?)),
        })
    }

    /// A value as a plain number, if no tensor has a part in it. An op such as `pow` gives a tensor
    /// wherever one will do.
    pub(super) fn plain(&self, value: &Typed) -> Option<Typed> {
        let op = |key: &str, all: &[Typed]| decision(key, all).or_else(|| function(key, all));
        self.lowered(&value.term, op).filter(|_| !value.optional)
    }

    /// The condition of an `if` as a `bool` of the host's, if that decides it.
    pub(super) fn plain_test(&self, condition: &Typed) -> Option<Term> {
        // In format 1 a condition with such an op as `pow` is a tensor, and both branches run.
        let number = match self.format == 1 || self.is_pointwise {
            true => self.lowered(&condition.term, decision).filter(|_| !condition.optional),
            false => self.plain(condition),
        };
        number.map(truth)
    }

    /// A value as a plain integer. One that `/` has made from integers is checked when the op runs.
    pub(super) fn integer(&self, value: Typed) -> Option<Typed> {
        let number = self.plain(&value)?;
        let is_float = |term: &Term| {
            matches!(**term, Node::Name(_) | Node::Present(_) | Node::Literal(_))
                && self.number_type(term) == Some(Type::Float)
        };
        match number.ty {
            Type::Int => Some(number),
            Type::Float if !number.term.walk().iter().any(is_float) => {
                Some(host("whole", Kind::Int, [number.term]))
            }
            _ => None,
        }
    }
}

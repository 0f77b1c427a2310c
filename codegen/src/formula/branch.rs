//! `if` in a formula. On a tensor it selects elements, and on plain numbers it runs one branch.

use super::{Checked, Scope, Typed};
use crate::{
    literal::Literal,
    signature::Type,
    term::{Node, Term},
};

impl Scope<'_> {
    pub(super) fn branch(&self, condition: Typed, chosen: Typed, otherwise: Typed) -> Checked {
        // This checks the types of all three, for both kinds of `if`.
        let selection =
            self.operator("where_cond", [chosen.clone(), condition, otherwise.clone()])?;
        let Some(test) = self.plain_test(&selection.term.arguments()[1]) else {
            return Ok(selection);
        };
        // Numbers alone have no shape, draw nothing and take no gradient.
        if chosen.ty.is_number() && otherwise.ty.is_number() {
            return Ok(selection);
        }
        let (first, second) = (self.shaped(&chosen, &otherwise), self.shaped(&otherwise, &chosen));
        Ok(Typed { term: Term::branch(test, first, second), ..selection })
    }

    /// A branch, which if it is a number fills the shape of the other. Finding that shape computes
    /// nothing, but it would draw the other's random numbers. A pointwise body has one shape anyway.
    fn shaped(&self, branch: &Typed, other: &Typed) -> Term {
        let is_body = self.is_pointwise && !self.is_gradient;
        if is_body || !branch.ty.is_number() || !other.ty.is_tensor() || other.term.may_draw() {
            return branch.term.clone();
        }
        let zeros = Term::call("zeros_like", [other.term.clone()]);
        Term::call("add", [zeros, branch.term.clone()])
    }

    fn is_plain(&self, term: &Term) -> bool {
        match &**term {
            Node::Name(name) => self.own.param(name).is_some_and(|param| param.ty.is_number()),
            Node::Literal(value) => value.ty().is_number(),
            other => matches!(other, Node::Size(_) | Node::Arithmetic(..)),
        }
    }

    /// A condition as a `bool` of the host's, if no tensor has a part in it.
    fn plain_test(&self, term: &Term) -> Option<Term> {
        let host = |key: &str, operands| Term::new(Node::Arithmetic(key.into(), false, operands));
        let flag = |name| self.own.param(name).is_some_and(|param| param.ty == Type::Bool);
        match &**term {
            Node::Name(name) if flag(name) => Some(term.clone()),
            _ if self.is_plain(term) => {
                Some(host("ne", vec![term.clone(), Term::literal(Literal::Bool(false))]))
            }
            Node::Call(key, operands) => {
                let operand = |operand: &Term| match key.as_str() {
                    "eq" | "ne" | "lt" | "le" | "gt" | "ge" if self.is_plain(operand) => {
                        Some(operand.clone())
                    }
                    "eq" | "ne" | "lt" | "le" | "gt" | "ge" | "logical_not" | "logical_and"
                    | "logical_or" | "logical_xor" => self.plain_test(operand),
                    _ => None,
                };
                Some(host(key, operands.iter().map(operand).collect::<Option<_>>()?))
            }
            _ => None,
        }
    }
}

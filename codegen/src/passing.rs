//! What is done to a value on its way into a call or out of a branch. Generated code and
//! [programs](crate::program) both follow this.

use crate::{
    Catalog,
    literal::Literal,
    op::Op,
    signature::{Param, Type},
    spec::Promotion,
    term::{Kind, Node, Term},
};

/// Where a formula is evaluated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    Forward,
    Backward,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passing {
    AsItIs,
    /// A number becomes a tensor, by [`Site::like`].
    Lifted,
    /// A mask gets the gradient's type. The forward pass took it as 0 or 1, whereas a sum of
    /// `bool` tensors is their `or`.
    Counted,
}

/// One formula of an op.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub op: &'a Op,
    pub catalog: &'a Catalog,
    pub pass: Pass,
}

impl Site<'_> {
    fn param(&self, term: &Term) -> Option<&Param> {
        let (Node::Name(name) | Node::Present(name)) = &**term else { return None };
        self.op.signature.param(name)
    }

    pub fn is_number(&self, term: &Term) -> bool {
        match &**term {
            Node::Host(_, kind, _) | Node::Choose(kind, _) => kind.ty().is_number(),
            Node::Literal(_)
            | Node::Omitted
            | Node::Size(_)
            | Node::Arithmetic(..)
            | Node::IsPresent(_) => true,
            _ => self.param(term).is_some_and(|param| param.ty.is_number()),
        }
    }

    fn is_float(&self, term: &Term) -> bool {
        self.param(term).is_some_and(|param| param.ty == Type::Float)
            || matches!(
                **term,
                Node::Literal(Literal::Float(_))
                    | Node::Arithmetic(_, true, _)
                    | Node::Host(_, Kind::Float, _)
                    | Node::Choose(Kind::Float, _)
            )
    }

    fn counts_as_number(&self, term: &Term) -> bool {
        let is_mask = match &**term {
            Node::Call(key, _) => self.catalog.ops[key].promotion.gives_bool(),
            _ => self.param(term).is_some_and(|param| param.ty == Type::Mask),
        };
        is_mask && self.pass == Pass::Backward && self.op.is_pointwise()
    }

    /// The name of the tensor that tells a lone number its device and its precision.
    pub fn like(&self) -> Option<&str> {
        match self.pass {
            Pass::Backward => Some("grad"),
            Pass::Forward => {
                let tensors = self.op.signature.tensors();
                tensors.min_by_key(|param| param.ty != Type::Tensor).map(|param| &*param.name)
            }
        }
    }

    /// For one branch of a [`Node::Branch`].
    pub fn of_branch(&self, term: &Term) -> Passing {
        match self.param(term).is_some_and(|param| param.ty == Type::Operand) {
            is_operand if is_operand || self.is_number(term) => Passing::Lifted,
            _ if self.counts_as_number(term) => Passing::Counted,
            _ => Passing::AsItIs,
        }
    }

    /// For each argument of a call.
    pub fn of_call(&self, callee: &Op, arguments: &[Term]) -> Vec<Passing> {
        let signature = callee.outer_signature();
        let pairs = || signature.params.iter().zip(arguments);
        // A mask says nothing of how precise the floats beside it must be.
        let needs_precision =
            self.op.is_pointwise() || arguments.iter().any(|it| self.is_float(it));
        let has_tensor = pairs().any(|(param, argument)| {
            !(self.is_number(argument) || needs_precision && param.ty == Type::Mask)
        });
        let counts = !callee.promotion.gives_bool() && callee.promotion != Promotion::Bitwise;
        let passing = |(param, argument): (&Param, &Term)| {
            let lifts = param.ty.is_tensor() || param.ty == Type::Operand && !has_tensor;
            match **argument {
                Node::Omitted => Passing::AsItIs,
                _ if lifts && self.is_number(argument) => Passing::Lifted,
                _ if counts && param.ty == Type::Operand && self.counts_as_number(argument) => {
                    Passing::Counted
                }
                _ => Passing::AsItIs,
            }
        };
        pairs().map(passing).collect()
    }
}

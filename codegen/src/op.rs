//! A checked op: a spec entry with its formulas parsed and its derivatives filled in.

use indexmap::IndexMap;

use crate::{
    expand::division_by_zero,
    form::Form,
    literal::Literal,
    sample::{self, Sample},
    signature::{Param, Signature, Type},
    spec::{Lack, Precision, Promotion},
    term::{Node, Term, gradient_name},
};

/// How an op is computed.
#[derive(Clone)]
pub(crate) enum Body {
    /// By [`Op::primitives`], for each element alone.
    Pointwise,
    /// A Rust function from arrays to a view of the first.
    View(String),
    /// A Rust function from arrays to new ones.
    Lower(String),
    /// Calls to other ops.
    Composite(Term),
    /// Calls to other ops, whose result is written into the first argument.
    Write(Term),
}

/// What backward does on reaching an op.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Derivative {
    /// It runs the op's own formulas.
    Formulas,
    /// It goes through the ops that this one calls.
    Inherited,
    /// It never does, as the result is a constant.
    Constant,
    /// It fails.
    Lacking,
}

/// What an op does if an argument is complex.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Complex {
    Refused,
    /// It runs its body, which calls other ops or works on the pairs of parts.
    Same,
    /// It is linear, and runs once for the real parts and once for the imaginary ones.
    Parts,
    /// Its rule for a view gets the layout without the dimension of the parts.
    View,
    /// It calls this Rust function.
    Rule(String),
}

#[derive(Clone)]
pub(crate) struct Op {
    pub name: String,
    /// That of the user's spec that defines it, or `None` if it is built in.
    pub namespace: Option<String>,
    /// Its name in Rust, which may be a keyword there.
    pub rust_name: String,
    pub module: String,
    pub doc: String,
    pub internal: bool,
    /// Whether it is the in-place form that is made for another op.
    pub is_twin: bool,
    /// Whether it has such a form, if its spec says.
    pub in_place: Option<bool>,
    pub complex: Complex,
    /// Its forms in Python. With none, it has its name and its parameters.
    pub forms: Vec<Form>,
    pub signature: Signature,
    pub body: Body,
    /// A pointwise op in instructions of the kernel IR.
    pub primitives: Option<Term>,
    pub promotion: Promotion,
    pub autocast: Option<Precision>,
    pub derivative: Derivative,
    pub grads: IndexMap<String, Term>,
    pub lacks: Vec<Lack>,
    pub samples: Vec<Sample>,
}

/// A name within a namespace.
pub(crate) fn qualified(namespace: Option<&str>, name: &str) -> String {
    namespace.map_or(name.into(), |namespace| format!("{namespace}::{name}"))
}

impl Op {
    /// Its name in the registry and in messages: `namespace::name` for a user's op.
    pub fn label(&self) -> String {
        qualified(self.namespace.as_deref(), &self.name)
    }

    /// What the catalog and formulas know it by.
    pub fn key(&self) -> String {
        qualified(self.namespace.as_deref(), &self.rust_name)
    }

    pub fn is_pointwise(&self) -> bool {
        matches!(self.body, Body::Pointwise)
    }

    /// The signature as callers see it.
    pub fn outer_signature(&self) -> Signature {
        if self.is_pointwise() { self.signature.with_operands() } else { self.signature.clone() }
    }

    /// The numbers that take part in a pointwise op's promotion: a `number`, which may be a float, and
    /// an integer that may not fit in `i32`, which is what narrow integers otherwise compute in.
    pub fn promoted_params(&self) -> impl Iterator<Item = &Param> {
        self.signature.params.iter().filter(|param| {
            param.ty == Type::Number || self.promotion != Promotion::Float && param.ty == Type::Int
        })
    }

    /// A written integer that does so too.
    pub fn promoted_literal(&self) -> Option<i64> {
        let written = self.primitives.iter().flat_map(Term::walk).find_map(|term| match *term {
            Node::Literal(Literal::Int(value)) if i32::try_from(value).is_err() => Some(value),
            _ => None,
        });
        written.filter(|_| self.promotion != Promotion::Float)
    }

    /// The primitives of a pointwise op, within `Divided` if they may divide an integer by 0.
    pub fn checked_primitives(&self) -> Term {
        let formula = self.primitives.clone().expect("a pointwise op is expanded");
        // The built-in divisions have rules, which check their divisors sooner.
        let may_divide_integers = self.namespace.is_some() && self.promotion != Promotion::Float;
        match division_by_zero(&formula).filter(|_| may_divide_integers) {
            Some(fault) => Term::new(Node::Primitive("Divided".into(), vec![formula, fault])),
            None => formula,
        }
    }

    /// Whether the forward pass may have converted this input to the type of another.
    pub fn is_promoted(&self, name: &str) -> bool {
        let operands = || self.signature.tensors().filter(|param| param.ty == Type::Tensor);
        self.is_pointwise() && operands().count() > 1 && operands().any(|param| param.name == name)
    }

    /// Whether each result has a derivative, if any but the first has.
    pub fn derived_results(&self) -> Option<Vec<bool>> {
        let is_named = |result| self.grads.values().any(|it| it.uses(&gradient_name(result)));
        let each = Vec::from_iter((0..self.signature.outputs().len()).map(is_named));
        each.iter().skip(1).any(|&is_named| is_named).then_some(each)
    }

    /// `op_`, which writes the op's result into its first argument.
    pub fn twin(&self) -> Option<Op> {
        let first = &self.signature.params.first()?.ty;
        let is_usual = self.is_pointwise()
            && *first == Type::Tensor
            && !self.internal
            && self.promotion != Promotion::Compare;
        if !self.in_place.unwrap_or(is_usual) {
            return None;
        }
        let broadcasts = self.is_pointwise() || *first == Type::Operand;
        let mut signature = self.outer_signature();
        signature.params[0].ty = Type::Tensor;
        let arguments = signature.params.iter().map(|param| Term::name(&param.name));
        let target = &signature.params[0].name;
        let fits = |it: &&Sample| !broadcasts || sample::fits_in_place(it, target, self.promotion);
        let fitting = self.samples.iter().filter(fits);
        let forms = self.forms.iter().filter(|form| form.module.is_empty() && form.keeps_first());
        let forms = forms.filter(|form| form.items[0].annotation.is_none());
        Some(Op {
            forms: forms.map(|it| Form { name: format!("{}_", it.name), ..it.clone() }).collect(),
            complex: Complex::Same,
            samples: fitting.cloned().collect(),
            name: format!("{}_", self.name),
            rust_name: format!("{}_", self.rust_name),
            doc: format!("`{}`, in place.", self.name),
            is_twin: true,
            body: Body::Write(Term::call(&self.key(), arguments)),
            signature,
            primitives: None,
            autocast: None,
            derivative: Derivative::Inherited,
            grads: IndexMap::new(),
            ..self.clone()
        })
    }
}

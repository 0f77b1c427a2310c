//! Formulas: a small typed language of calls to ops, in Rust's syntax. This reads its expressions.

mod branch;
mod call;
mod parts;
mod plain;
mod pytorch;
mod statement;

use std::collections::HashMap;

use proc_macro2::Span;
use quote::ToTokens;
use syn::{BinOp, Block, Expr, UnOp, parse::Parser, spanned::Spanned};

use crate::{
    literal::Literal,
    resolve::Resolver,
    signature::{Param, Signature, Type},
    syntax,
    term::{Kind, Node, Term},
};

const FLOOR_DIVISION: &str = "`//` would start a comment, unless it divides whole numbers: divide \
    tensors with `floor_divide(a, b)`, and put a comment on a line of its own";

#[derive(Clone)]
struct Typed {
    term: Term,
    ty: Type,
    optional: bool,
    /// For a list of tensors whose length is known: the name of each, which may be empty.
    fields: Vec<String>,
}

/// What is wrong with a formula, and the part of it that is at fault.
pub(crate) struct Fault {
    pub cause: String,
    pub span: Option<Span>,
}

type Checked<T = Typed> = Result<T, Fault>;

impl<S: Into<String>> From<S> for Fault {
    fn from(cause: S) -> Fault {
        Fault { cause: cause.into(), span: None }
    }
}

impl Fault {
    /// Blames this part, unless a smaller one has been found.
    fn at(self, part: &dyn Spanned) -> Fault {
        Fault { span: self.span.or_else(|| Some(part.span())), ..self }
    }
}

/// What a formula may name.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    resolver: Resolver<'a>,
    own: &'a Signature,
    names: HashMap<String, Typed>,
    /// The format of its spec.
    format: u32,
    is_pointwise: bool,
    is_gradient: bool,
}

impl Typed {
    fn of(term: Term, ty: Type) -> Typed {
        Typed { term, ty, optional: false, fields: Vec::new() }
    }
}

fn typed(node: Node, ty: Type) -> Typed {
    Typed::of(Term::new(node), ty)
}

fn literal(value: Literal) -> Typed {
    Typed::of(Term::literal(value.clone()), value.ty())
}

fn host(function: &'static str, kind: Kind, operands: impl IntoIterator<Item = Term>) -> Typed {
    typed(Node::Host(function, kind, operands.into_iter().collect()), kind.ty())
}

impl<'a> Scope<'a> {
    pub fn new(
        resolver: Resolver<'a>,
        own: &'a Signature,
        format: u32,
        is_pointwise: bool,
    ) -> Scope<'a> {
        let named = |Param { name, ty, optional, .. }: &Param| {
            (name.clone(), Typed { optional: *optional, ..Typed::of(Term::name(name), ty.clone()) })
        };
        let names = own.params.iter().map(named).collect();
        Scope { resolver, own, names, format, is_pointwise, is_gradient: false }
    }

    /// The scope of a derivative, which also has `grad` and the outputs.
    pub fn of_gradient(&self) -> Scope<'a> {
        let mut scope = Scope { is_gradient: true, ..self.clone() };
        for name in self.own.outputs().iter().map(String::as_str).chain(["grad"]) {
            scope.names.insert(name.into(), typed(Node::Name(name.into()), Type::Tensor));
        }
        scope
    }

    /// Parses a formula whose value is the op's results, or in a derivative one tensor.
    pub fn parse(&self, text: &str) -> Checked<Term> {
        let marked = syntax::mark_floor_divisions(text);
        let unparsed = |cause: String, span| match marked == text {
            true => Fault { cause: format!("cannot parse the formula: {cause}"), span },
            false => Fault { cause: FLOOR_DIVISION.into(), span },
        };
        let tokens = syntax::tokens(&marked).map_err(|cause| unparsed(cause, None))?;
        let statements = (Block::parse_within.parse2(tokens))
            .map_err(|error| unparsed(error.to_string(), Some(error.span())))?;
        let results = self.results(self.block(&statements)?);
        results.map_err(|fault| fault.at(&statements.last()))
    }

    fn results(&self, value: Typed) -> Checked<Term> {
        let (count, ty) = (if self.is_gradient { 1 } else { self.own.outputs().len() }, &value.ty);
        match count {
            _ if value.optional => Err(branch::optional("the formula's value is").into()),
            1 if ty.is_tensor() => Ok(value.term),
            1 => {
                let hint = if ty.is_number() { ", such as `zeros_like(x)`" } else { "" };
                Err(format!("the formula is of type {ty}, but must be a tensor{hint}").into())
            }
            _ if *ty != Type::Tensors => {
                Err(format!("the formula is of type {ty}, but must be tensors, as in `(a, b)`")
                    .into())
            }
            0 => Ok(value.term),
            _ => Ok(parts::counted(value, count)?.term),
        }
    }

    fn check(&self, expr: &Expr) -> Checked {
        self.expression(expr).map_err(|fault| fault.at(expr))
    }

    fn expression(&self, expr: &Expr) -> Checked {
        if let Some(known) = self.named_or_written(expr) {
            return Ok(known);
        }
        match expr {
            Expr::Paren(inner) => self.check(&inner.expr),
            Expr::Block(inner) => self.block(&inner.block.stmts),
            Expr::Unary(unary) => self.unary(unary),
            Expr::Binary(binary) => self.binary(binary),
            Expr::If(choice) => self.condition(choice),
            Expr::Match(arms) => self.arms(arms),
            Expr::Array(list) => self.list(list),
            Expr::Tuple(tuple) => self.tuple(tuple),
            Expr::Index(index) => self.index(index),
            Expr::Field(field) => self.field(field),
            Expr::MethodCall(call) => self.method_call(call),
            Expr::Call(call) => self.function_call(call),
            _ => Err(foreign(expr)),
        }
    }

    fn named_or_written(&self, expr: &Expr) -> Option<Typed> {
        if let Expr::Path(path) = expr
            && let Some(named) = self.names.get(&syntax::path(&path.path))
        {
            return Some(named.clone());
        }
        Literal::parse(expr).filter(|_| !self.has_variable(expr)).map(literal)
    }

    /// Whether what looks like a literal names a variable, as `-E` does after `let E`.
    fn has_variable(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Path(path) => self.names.contains_key(&syntax::path(&path.path)),
            Expr::Unary(unary) => self.has_variable(&unary.expr),
            Expr::Array(list) => list.elems.iter().any(|item| self.has_variable(item)),
            _ => false,
        }
    }

    fn unary(&self, unary: &syn::ExprUnary) -> Checked {
        let operand = self.check(&unary.expr)?;
        match (&unary.op, &*operand.term) {
            (UnOp::Neg(_), Node::Literal(value)) if let Some(negated) = value.negated() => {
                Ok(literal(negated))
            }
            (UnOp::Neg(_), _) => self.operator("neg", [operand]),
            (UnOp::Not(_), _) => self.operator("logical_not", [operand]),
            _ => Err("the operator `*` takes two operands".into()),
        }
    }

    fn binary(&self, binary: &syn::ExprBinary) -> Checked {
        if is_power(binary) {
            return Err("a power is written `pow(x, 2)`".into());
        }
        let no_op = || format!("the operator in `{}` is no op", binary.to_token_stream());
        let (key, left) = (operator(&binary.op).ok_or_else(no_op)?, self.check(&binary.left)?);
        if let ("div", Expr::Reference(marked)) = (key, &*binary.right) {
            let operands = [left, self.check(&marked.expr)?].map(|it| self.integer(it));
            let [Some(left), Some(right)] = operands else { return Err(FLOOR_DIVISION.into()) };
            return self.operator("floor_divide", [left, right]);
        }
        let right = self.check(&binary.right)?;
        match key {
            "eq" | "ne" if let Some(same) = branch::sameness(&left, &right)? => {
                Ok(if key == "eq" { same } else { plain::opposite(same) })
            }
            "add" if left.ty == right.ty && !left.optional && !right.optional => match left.ty {
                Type::Ints => Ok(host("join", Kind::Ints, [left.term, right.term])),
                Type::Tensors => Ok(host("join", Kind::Tensors, [left.term, right.term])),
                _ => self.operator(key, [left, right]),
            },
            _ => self.operator(key, [left, right]),
        }
    }
}

fn foreign(expr: &Expr) -> Fault {
    match expr {
        Expr::Path(path) => format!("unknown name `{}`", syntax::path(&path.path)).into(),
        _ => format!("`{}` is not part of the formula language", expr.to_token_stream()).into(),
    }
}

/// Whether it is `a ^ b` or `a ** b`, which Rust reads as `a * (*b)`.
fn is_power(binary: &syn::ExprBinary) -> bool {
    matches!(binary.op, BinOp::BitXor(_))
        || matches!(*binary.right, Expr::Unary(syn::ExprUnary { op: UnOp::Deref(_), .. }))
}

fn operator(op: &BinOp) -> Option<&'static str> {
    Some(match op {
        BinOp::Add(_) => "add",
        BinOp::Sub(_) => "sub",
        BinOp::Mul(_) => "mul",
        BinOp::Div(_) => "div",
        BinOp::Rem(_) => "remainder",
        BinOp::Eq(_) => "eq",
        BinOp::Ne(_) => "ne",
        BinOp::Lt(_) => "lt",
        BinOp::Le(_) => "le",
        BinOp::Gt(_) => "gt",
        BinOp::Ge(_) => "ge",
        BinOp::And(_) => "logical_and",
        BinOp::Or(_) => "logical_or",
        _ => return None,
    })
}

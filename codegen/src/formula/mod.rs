//! Formulas: a small typed language of calls to ops, in Rust's syntax. This reads the syntax.

mod arithmetic;
mod branch;
mod call;

use std::collections::HashMap;

use quote::ToTokens;
use syn::{BinOp, Block, Expr, Pat, Stmt, UnOp, parse::Parser};

use crate::{
    literal::Literal,
    resolve::Resolver,
    signature::{Param, Signature, Type},
    syntax,
    term::{Node, Term},
};

#[derive(Clone)]
struct Typed {
    term: Term,
    ty: Type,
    optional: bool,
}

type Checked = Result<Typed, String>;

/// What a formula may name.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    resolver: Resolver<'a>,
    own: &'a Signature,
    names: HashMap<String, Typed>,
    is_pointwise: bool,
    is_gradient: bool,
}

fn typed(node: Node, ty: Type) -> Typed {
    Typed { term: Term::new(node), ty, optional: false }
}

fn literal(value: Literal) -> Typed {
    Typed { ty: value.ty(), term: Term::literal(value), optional: false }
}

impl<'a> Scope<'a> {
    pub fn new(resolver: Resolver<'a>, own: &'a Signature, is_pointwise: bool) -> Scope<'a> {
        let named = |Param { name, ty, optional, .. }: &Param| {
            (name.clone(), Typed { term: Term::name(name), ty: ty.clone(), optional: *optional })
        };
        Scope {
            resolver,
            own,
            names: own.params.iter().map(named).collect(),
            is_pointwise,
            is_gradient: false,
        }
    }

    /// The scope of a derivative, which also has `grad` and the outputs.
    pub fn of_gradient(&self) -> Scope<'a> {
        let mut scope = Scope { is_gradient: true, ..self.clone() };
        for name in self.own.outputs().iter().map(String::as_str).chain(["grad"]) {
            scope.names.insert(name.into(), typed(Node::Name(name.into()), Type::Tensor));
        }
        scope
    }

    /// Parses a formula whose value is a tensor.
    pub fn parse(&self, text: &str) -> Result<Term, String> {
        if text.lines().any(has_comment_after_operand) {
            let cause = "`//` would start a comment: divide with `floor_divide(a, b)`";
            return Err(format!("{cause}, or put the comment on a line of its own"));
        }
        let statements = syntax::tokens(text)
            .and_then(|tokens| {
                Block::parse_within.parse2(tokens).map_err(|error| error.to_string())
            })
            .map_err(|cause| format!("cannot parse the formula: {cause}"))?;
        match self.block(&statements)? {
            Typed { term, ty, optional: false } if ty.is_tensor() => Ok(term),
            Typed { optional: true, .. } => {
                Err("the formula's value is optional: use a rule".into())
            }
            Typed { ty, .. } => {
                let hint = if ty.is_number() { ", such as `zeros_like(x)`" } else { "" };
                Err(format!("the formula is of type {ty}, but must be a tensor{hint}"))
            }
        }
    }

    fn block(&self, statements: &[Stmt]) -> Checked {
        let mut scope = self.clone();
        for (position, statement) in statements.iter().enumerate() {
            match statement {
                Stmt::Expr(value, None) if position + 1 == statements.len() => {
                    return scope.check(value);
                }
                Stmt::Local(syn::Local { pat: Pat::Ident(name), init: Some(init), .. }) => {
                    scope.names.insert(syntax::name(&name.ident), scope.check(&init.expr)?);
                }
                _ => break,
            }
        }
        Err("a formula is some `let name = …;` and then one expression".into())
    }

    fn check(&self, expr: &Expr) -> Checked {
        let text = || expr.to_token_stream().to_string();
        if let Expr::Path(path) = expr
            && let Some(named) = self.names.get(&syntax::path(&path.path))
        {
            return Ok(named.clone());
        }
        if let Some(value) = Literal::parse(expr).filter(|_| !self.has_variable(expr)) {
            return Ok(literal(value));
        }
        match expr {
            Expr::Paren(inner) => self.check(&inner.expr),
            Expr::Block(inner) => self.block(&inner.block.stmts),
            Expr::Path(path) => Err(format!("unknown name `{}`", syntax::path(&path.path))),
            Expr::Unary(syn::ExprUnary { op: UnOp::Neg(_), expr, .. }) => {
                let operand = self.check(expr)?;
                match if let Node::Literal(value) = &*operand.term { value.negated() } else { None }
                {
                    Some(negated) => Ok(literal(negated)),
                    None => self.operator("neg", [operand]),
                }
            }
            Expr::Unary(syn::ExprUnary { op: UnOp::Not(_), expr, .. }) => {
                self.operator("logical_not", [self.check(expr)?])
            }
            Expr::Binary(binary) if is_power(binary) => {
                Err("a power is written `pow(x, 2)`".into())
            }
            Expr::Binary(binary) => {
                let op = operator(&binary.op)
                    .ok_or_else(|| format!("the operator in `{}` is no op", text()))?;
                self.operator(op, [self.check(&binary.left)?, self.check(&binary.right)?])
            }
            Expr::If(syn::ExprIf {
                cond, then_branch, else_branch: Some((_, otherwise)), ..
            }) => self.branch(
                self.check(cond)?,
                self.block(&then_branch.stmts)?,
                self.check(otherwise)?,
            ),
            Expr::If(_) => Err("an `if` needs an `else`".into()),
            Expr::Array(list) => self.list(list),
            Expr::Index(index) => self.sizes(index),
            Expr::MethodCall(call) => {
                let operands = [&*call.receiver].into_iter().chain(&call.args);
                self.function(&syntax::name(&call.method), self.arguments(operands)?)
            }
            Expr::Call(call) => match &*call.func {
                Expr::Path(path) => {
                    self.function(&syntax::path(&path.path), self.arguments(&call.args)?)
                }
                _ => Err(format!("`{}` calls no op", text())),
            },
            _ => Err(format!("`{}` is not part of the formula language", text())),
        }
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

    /// A list that is not written out.
    fn list(&self, list: &syn::ExprArray) -> Checked {
        let items: Vec<_> =
            list.elems.iter().map(|item| self.check(item)).collect::<Result<_, _>>()?;
        let all =
            |test: fn(&Type) -> bool| items.iter().all(|item| test(&item.ty) && !item.optional);
        let terms = items.iter().map(|item| item.term.clone()).collect();
        if all(Type::is_tensor) {
            Ok(typed(Node::List(terms), Type::Tensors))
        } else if all(|ty| *ty == Type::Int) {
            Ok(typed(Node::Ints(terms), Type::Ints))
        } else {
            let text = list.to_token_stream();
            Err(format!("`{text}` must hold only tensors, only integers, or only written numbers"))
        }
    }

    /// `shape(x)[dim]` or `shape(x)[n..]`.
    fn sizes(&self, index: &syn::ExprIndex) -> Checked {
        let shape = self.check(&index.expr)?.term;
        // Only built-in ops may take `[n..]`, as nothing checks that there are so many sizes.
        if let Node::Shape(name, 0) = &*shape
            && self.resolver.namespace.is_none()
            && let Expr::Range(syn::ExprRange { start: Some(start), end: None, .. }) = &*index.index
            && let Some(Literal::Int(skipped @ 0..)) = Literal::parse(start)
        {
            return Ok(typed(Node::Shape(name.clone(), skipped as usize), Type::Ints));
        }
        let is_shape = match &*shape {
            Node::Shape(_, skipped) => *skipped == 0,
            Node::Property(name, _) => name == "shape",
            _ => false,
        };
        if is_shape
            && !matches!(*index.index, Expr::Range(_))
            && let Typed { term, ty: Type::Int, optional: false } = self.check(&index.index)?
        {
            return Ok(typed(Node::Size(vec![shape, term]), Type::Int));
        }
        let text = index.to_token_stream();
        Err(format!(
            "`{text}` is not `shape(x)[dim]`: for a part of a tensor, call `select` or `narrow`"
        ))
    }
}

/// Whether a `//` stands where Python would take it for a division.
fn has_comment_after_operand(line: &str) -> bool {
    let line = line.replace("\\\\", "").replace("\\\"", "");
    let mut starts = line.match_indices("//").map(|(at, _)| &line[..at]);
    let code = starts.find(|code| code.matches('"').count().is_multiple_of(2));
    code.is_some_and(|code| {
        code.trim_end().ends_with(|c: char| c.is_alphanumeric() || "_.)]}".contains(c))
    })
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

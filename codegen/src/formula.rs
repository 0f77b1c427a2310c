//! Formulas: a small typed language of calls to ops, in Rust's syntax.

use std::{collections::HashMap, rc::Rc};

use indexmap::IndexMap;
use quote::ToTokens;
use syn::{BinOp, Block, Expr, Lit, Pat, Stmt, UnOp, parse::Parser};

use crate::signature::{Signature, Type};

/// The numbers that a formula may name, as in `std::f64::consts`.
pub(crate) const CONSTANTS: [(&str, f64); 3] = [
    ("PI", std::f64::consts::PI),
    ("FRAC_1_SQRT_2", std::f64::consts::FRAC_1_SQRT_2),
    ("FRAC_2_SQRT_PI", std::f64::consts::FRAC_2_SQRT_PI),
];

/// A checked expression. Equal terms are computed once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    /// A parameter, an output, or `grad`.
    Name(String),
    Int(i64),
    /// The bits of an `f64`.
    Float(u64),
    Bool(bool),
    /// A tensor's sizes, less this many first ones. It does not keep the tensor alive.
    Shape(String, usize),
    /// A tensor's layout, likewise.
    Layout(String),
    /// An op by its Rust name. Arguments left out take their defaults.
    Call(String, Vec<Rc<Term>>),
    /// A Rust function by its path.
    Rule(String, Vec<Rc<Term>>),
}

impl Term {
    pub fn name(name: &str) -> Rc<Term> {
        Rc::new(Term::Name(name.into()))
    }

    pub fn arguments(&self) -> &[Rc<Term>] {
        match self {
            Term::Call(_, arguments) | Term::Rule(_, arguments) => arguments,
            _ => &[],
        }
    }

    /// Whether `test` holds for this term or one inside it.
    pub fn any(&self, test: &impl Fn(&Term) -> bool) -> bool {
        test(self) || self.arguments().iter().any(|argument| argument.any(test))
    }

    pub fn uses(&self, name: &str) -> bool {
        self.any(&|term| matches!(term, Term::Name(own) if own == name))
    }

    /// The term with names replaced.
    pub fn with(self: &Rc<Term>, values: &HashMap<&str, Rc<Term>>) -> Rc<Term> {
        let all = |arguments: &[Rc<Term>]| {
            arguments.iter().map(|argument| argument.with(values)).collect()
        };
        match &**self {
            Term::Name(name) => values.get(name.as_str()).unwrap_or(self).clone(),
            Term::Call(op, arguments) => Rc::new(Term::Call(op.clone(), all(arguments))),
            Term::Rule(path, arguments) => Rc::new(Term::Rule(path.clone(), all(arguments))),
            _ => self.clone(),
        }
    }
}

/// What a formula may name.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    signatures: &'a IndexMap<String, Signature>,
    names: HashMap<String, (Rc<Term>, Type)>,
}

type Checked = Result<(Rc<Term>, Type), String>;

impl<'a> Scope<'a> {
    pub fn new(signatures: &'a IndexMap<String, Signature>, own: &Signature) -> Scope<'a> {
        let names = own
            .params
            .iter()
            .map(|param| (param.name.clone(), (Term::name(&param.name), param.ty)));
        let constants = CONSTANTS.map(|(name, value)| {
            (name.into(), (Rc::new(Term::Float(value.to_bits())), Type::Float))
        });
        Scope { signatures, names: constants.into_iter().chain(names).collect() }
    }

    /// The scope of a derivative, which also has `grad` and the outputs.
    pub fn of_gradient(mut self, own: &Signature) -> Scope<'a> {
        for name in own.outputs().iter().map(String::as_str).chain(["grad"]) {
            self.names.insert(name.into(), (Term::name(name), Type::Tensor));
        }
        self
    }

    /// Parses a formula whose value is a tensor.
    pub fn parse(&self, text: &str) -> Result<Rc<Term>, String> {
        let statements = Block::parse_within
            .parse_str(text)
            .map_err(|error| format!("cannot parse `{text}`: {error}"))?;
        match self.block(&statements)? {
            (term, ty) if ty.is_tensor() => Ok(term),
            (_, ty) => Err(format!("`{text}` is of type {ty}, but must be a tensor")),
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
                    scope.names.insert(name.ident.to_string(), scope.check(&init.expr)?);
                }
                _ => break,
            }
        }
        Err("a formula is some `let name = …;` and then one expression".into())
    }

    fn check(&self, expr: &Expr) -> Checked {
        let text = || expr.to_token_stream().to_string();
        let leaf = |term, ty| Ok((Rc::new(term), ty));
        match expr {
            Expr::Paren(inner) => self.check(&inner.expr),
            Expr::Block(inner) => self.block(&inner.block.stmts),
            Expr::Path(_) => {
                self.names.get(&text()).cloned().ok_or_else(|| format!("unknown name `{}`", text()))
            }
            Expr::Lit(literal) => match &literal.lit {
                Lit::Int(value) => {
                    leaf(Term::Int(value.base10_parse().map_err(|e| e.to_string())?), Type::Int)
                }
                Lit::Float(value) => leaf(
                    Term::Float(value.base10_parse::<f64>().map_err(|e| e.to_string())?.to_bits()),
                    Type::Float,
                ),
                Lit::Bool(value) => leaf(Term::Bool(value.value), Type::Bool),
                _ => Err(format!("`{}` is neither a number nor a bool", text())),
            },
            Expr::Unary(unary) => {
                let (term, ty) = self.check(&unary.expr)?;
                match (&unary.op, &*term) {
                    (UnOp::Neg(_), Term::Int(value)) => leaf(Term::Int(-value), ty),
                    (UnOp::Neg(_), Term::Float(bits)) => {
                        leaf(Term::Float((-f64::from_bits(*bits)).to_bits()), ty)
                    }
                    (UnOp::Neg(_), _) => self.call("neg", vec![(term, ty)]),
                    _ => self.call("logical_not", vec![(term, ty)]),
                }
            }
            Expr::Binary(binary) => {
                let op = operator(&binary.op)
                    .ok_or_else(|| format!("the operator in `{}` is no op", text()))?;
                self.call(op, vec![self.check(&binary.left)?, self.check(&binary.right)?])
            }
            Expr::If(syn::ExprIf {
                cond, then_branch, else_branch: Some((_, otherwise)), ..
            }) => self.call(
                "where_cond",
                vec![self.block(&then_branch.stmts)?, self.check(cond)?, self.check(otherwise)?],
            ),
            Expr::Index(index) => match (&*self.check(&index.expr)?.0, &*index.index) {
                (
                    Term::Shape(name, 0),
                    Expr::Range(syn::ExprRange { start: Some(start), end: None, .. }),
                ) => {
                    let skipped = start
                        .to_token_stream()
                        .to_string()
                        .parse()
                        .map_err(|_| format!("bad range in `{}`", text()))?;
                    leaf(Term::Shape(name.clone(), skipped), Type::Ints)
                }
                _ => Err(format!("only `shape(x)[n..]` can be indexed, not `{}`", text())),
            },
            Expr::Call(call) => {
                let callee = call.func.to_token_stream().to_string().replace(' ', "");
                let arguments = call
                    .args
                    .iter()
                    .map(|argument| self.check(argument))
                    .collect::<Result<Vec<_>, _>>()?;
                let tensor = match &arguments[..] {
                    [(term, ty)] if ty.is_tensor() => {
                        if let Term::Name(name) = &**term {
                            Some(name.clone())
                        } else {
                            None
                        }
                    }
                    _ => None,
                };
                match (callee.as_str(), tensor) {
                    ("shape", Some(name)) => leaf(Term::Shape(name, 0), Type::Ints),
                    ("layout", Some(name)) => {
                        leaf(Term::Layout(name), Type::Named("Layout", false))
                    }
                    _ if callee.contains("::") => leaf(
                        Term::Rule(callee, arguments.into_iter().map(|(term, _)| term).collect()),
                        Type::Tensor,
                    ),
                    _ => self.call(&callee, arguments),
                }
            }
            _ => Err(format!("`{}` is not part of the formula language", text())),
        }
    }

    fn call(&self, op: &str, arguments: Vec<(Rc<Term>, Type)>) -> Checked {
        let signature = self.signatures.get(op).ok_or_else(|| format!("unknown op `{op}`"))?;
        if signature.outputs().len() != 1 {
            return Err(format!("`{op}` does not return one tensor"));
        }
        let required = signature.params.iter().filter(|param| !param.rare).count();
        if !(required..=signature.params.len()).contains(&arguments.len()) {
            return Err(format!(
                "`{op}` takes {required} arguments, but is given {}",
                arguments.len()
            ));
        }
        for (param, (_, given)) in signature.params.iter().zip(&arguments) {
            let fits = match param.ty {
                Type::Operand => {
                    given.is_tensor()
                        || matches!(given, Type::Operand | Type::Int | Type::Float | Type::Number)
                }
                Type::Tensor | Type::Mask | Type::Index => given.is_tensor(),
                wanted => wanted == *given,
            };
            if !fits {
                return Err(format!(
                    "`{}` of `{op}` is of type {}, but is given {given}",
                    param.name, param.ty
                ));
            }
        }
        if !arguments.iter().any(|(_, ty)| ty.is_tensor() || *ty == Type::Operand) {
            return Err(format!("`{op}` is given no tensor: write the number that it would give"));
        }
        Ok((
            Rc::new(Term::Call(op.into(), arguments.into_iter().map(|(term, _)| term).collect())),
            Type::Tensor,
        ))
    }
}

fn operator(op: &BinOp) -> Option<&'static str> {
    Some(match op {
        BinOp::Add(_) => "add",
        BinOp::Sub(_) => "sub",
        BinOp::Mul(_) => "mul",
        BinOp::Div(_) => "div",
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

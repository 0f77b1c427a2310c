//! Formulas: a small typed language of calls to ops, in Rust's syntax.

use std::collections::HashMap;

use quote::ToTokens;
use syn::{BinOp, Block, Expr, Pat, Stmt, UnOp, parse::Parser};

use crate::{
    arithmetic,
    library::Library,
    literal::Literal,
    rules::lent_type,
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

/// An argument, with its parameter's name if it is given by that.
type Argument = (Option<String>, Typed);

/// What a formula may name.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    library: Library<'a>,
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
    pub fn new(library: Library<'a>, own: &Signature, is_pointwise: bool) -> Scope<'a> {
        let named = |Param { name, ty, optional, .. }: &Param| {
            (name.clone(), Typed { term: Term::name(name), ty: ty.clone(), optional: *optional })
        };
        Scope {
            library,
            names: own.params.iter().map(named).collect(),
            is_pointwise,
            is_gradient: false,
        }
    }

    /// The scope of a derivative, which also has `grad` and the outputs.
    pub fn of_gradient(&self, own: &Signature) -> Scope<'a> {
        let mut scope = Scope { is_gradient: true, ..self.clone() };
        for name in own.outputs().iter().map(String::as_str).chain(["grad"]) {
            scope.names.insert(name.into(), typed(Node::Name(name.into()), Type::Tensor));
        }
        scope
    }

    /// Parses a formula whose value is a tensor.
    pub fn parse(&self, text: &str) -> Result<Term, String> {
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
        if let Some(value) = Literal::parse(expr) {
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
            }) => {
                let chosen = self.block(&then_branch.stmts)?;
                self.operator("where_cond", [chosen, self.check(cond)?, self.check(otherwise)?])
            }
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
            && self.library.namespace.is_none()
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

    fn arguments<'e>(
        &self,
        list: impl IntoIterator<Item = &'e Expr>,
    ) -> Result<Vec<Argument>, String> {
        let argument = |expr: &Expr| match expr {
            Expr::Assign(assign) if let Expr::Path(name) = &*assign.left => {
                Ok((Some(syntax::path(&name.path)), self.check(&assign.right)?))
            }
            _ => Ok((None, self.check(expr)?)),
        };
        list.into_iter().map(argument).collect()
    }

    fn function(&self, path: &str, arguments: Vec<Argument>) -> Checked {
        if ["shape", "layout", "dtype", "device"].contains(&path)
            && self.library.find(path).is_err()
        {
            return property(path, &arguments);
        }
        if !path.contains("::") || path.starts_with("gradloom::") {
            return self.call(&self.library.find(path)?, arguments);
        }
        if arguments.iter().any(|(name, _)| name.is_some()) {
            return Err(format!("`{path}` is a Rust function, so its arguments have no names"));
        }
        let lent = |(_, argument): &Argument| match &*argument.term {
            Node::Literal(_) | Node::List(_) | Node::Ints(_) => None,
            Node::Shape(..) | Node::Property(..) if argument.ty == Type::Ints => {
                Some("&[usize]".into())
            }
            _ => Some(lent_type(&argument.ty, argument.optional, "Tensor")),
        };
        let path =
            self.library.rule(path, &arguments.iter().map(lent).collect::<Vec<_>>(), "Tensor")?;
        let terms = arguments.into_iter().map(|(_, argument)| argument.term);
        Ok(typed(Node::Rule(path, terms.collect()), Type::Tensor))
    }

    fn operator<const N: usize>(&self, key: &str, operands: [Typed; N]) -> Checked {
        self.call(key, operands.into_iter().map(|operand| (None, operand)).collect())
    }

    /// The call as arithmetic of the host's, if it is in a user's spec and has only plain numbers.
    fn arithmetic(&self, key: &str, arguments: &[Argument]) -> Option<Typed> {
        self.library.namespace?;
        let operands = arguments
            .iter()
            .map(|(name, operand)| (name.is_none() && !operand.optional).then_some(&operand.ty));
        let ty = arithmetic::result_type(key, &operands.collect::<Option<Vec<_>>>()?)?;
        // A pointwise body is computed by its kernel, so each part needs a pointwise op.
        if self.is_pointwise && !self.is_gradient && !self.library.callees[key].is_pointwise {
            return None;
        }
        let terms = arguments.iter().map(|(_, operand)| operand.term.clone()).collect();
        Some(typed(Node::Arithmetic(key.into(), ty == Type::Float, terms), ty))
    }

    fn call(&self, key: &str, arguments: Vec<Argument>) -> Checked {
        if let Some(number) = self.arithmetic(key, &arguments) {
            return Ok(number);
        }
        let find =
            |key: &str| self.library.callees.get(key).ok_or_else(|| format!("unknown op `{key}`"));
        let (op, scalar) = find(key).map(|written| (&written.name, written.scalar.as_deref()))?;
        let key = scalar.filter(|_| self.is_pointwise && !self.is_gradient).unwrap_or(key);
        let (callee, params) = find(key).map(|callee| (callee, &callee.signature.params))?;
        let place = if scalar == Some(key) {
            " in a pointwise formula, unlike in a `composite`"
        } else {
            ""
        };
        if callee.signature.outputs().len() != 1 || callee.writes {
            return Err(format!("`{op}` does not return one new tensor: call it from a rule"));
        }
        if arguments.len() > params.len() {
            let (most, given) = (params.len(), arguments.len());
            return Err(format!(
                "`{op}` takes at most {most} arguments, but is given {given}{place}"
            ));
        }
        let mut given = vec![None; params.len()];
        for (position, (name, argument)) in arguments.into_iter().enumerate() {
            let named = |name| {
                let position = params.iter().position(|param| param.name == name);
                position.ok_or_else(|| format!("`{op}` has no parameter `{name}`{place}"))
            };
            let position = name.map_or(Ok(position), named)?;
            if given[position].replace(argument).is_some() {
                return Err(format!("`{}` of `{op}` is given twice", params[position].name));
            }
        }
        let terms = params.iter().zip(given).map(|(param, given)| {
            let term = match (given, &param.default) {
                (Some(given), _) => self.fit(given, param),
                // The formula and the gradients of a pointwise op need every value.
                (None, Some(default)) if callee.is_pointwise => Ok(Term::literal(default.clone())),
                (None, None) if !param.optional => Err("is missing".into()),
                (None, _) => Ok(Term::new(Node::Omitted)),
            };
            term.map_err(|cause| format!("`{}` of `{op}` {cause}{place}", param.name))
        });
        let terms: Vec<_> = terms.collect::<Result<_, _>>()?;
        let term = small_power(key, &terms).unwrap_or_else(|| Term::call(key, terms));
        Ok(Typed {
            term,
            ty: if callee.gives_mask { Type::Mask } else { Type::Tensor },
            optional: false,
        })
    }

    /// An argument as a parameter takes it.
    fn fit(&self, given: Typed, param: &Param) -> Result<Term, String> {
        if given.optional && !param.optional {
            return Err("must be there, but is given what is optional: use a rule".into());
        }
        let is_numeric = given.ty.is_number() || self.is_pointwise && given.ty == Type::Tensor;
        if param.ty == Type::Mask
            && is_numeric
            && !given.optional
            && (!self.is_gradient || given.ty.is_number())
        {
            return Ok(Term::call("ne", [given.term, Term::literal(Literal::Int(0))]));
        }
        if let Node::Literal(value) = &*given.term {
            return match value.fit(&param.ty) {
                _ if param.optional && *value == Literal::Text("None".into()) => {
                    Ok(Term::new(Node::Omitted))
                }
                Some(value) => Ok(Term::literal(value)),
                None => Err(param.misfit(value)),
            };
        }
        if (&param.ty, &given.ty, given.optional) == (&Type::Float, &Type::Int, false) {
            let factors = vec![given.term, Term::literal(Literal::Float(1.0))];
            return Ok(Term::new(Node::Arithmetic("mul".into(), true, factors)));
        }
        let fits = match (&param.ty, &given.ty) {
            (wanted, given) if wanted == given => true,
            _ if given.optional => param.ty.is_tensor() && given.ty.is_tensor(),
            (Type::Operand, given) => given.is_tensor() || given.is_number(),
            (Type::Tensor, given) => given.is_tensor(),
            (Type::Mask | Type::Index, Type::Tensor) | (Type::Ints, Type::Int) => true,
            (Type::Number, given) => given.is_number() && !param.optional,
            (Type::Named("Padding" | "OutputSize", _), Type::Int | Type::Ints) => !param.optional,
            _ => false,
        };
        if fits { Ok(given.term) } else { Err(param.misfit(&given.ty)) }
    }
}

/// `shape(x)`, `layout(x)`, `dtype(x)` or `device(x)`.
fn property(property: &str, arguments: &[Argument]) -> Checked {
    let tensor = match arguments {
        [(None, Typed { term, ty, optional: false })] if ty.is_tensor() => term,
        _ => return Err(format!("`{property}` takes one tensor")),
    };
    let of_any = |ty| Ok(typed(Node::Property(property.into(), vec![tensor.clone()]), ty));
    match (property, &**tensor) {
        ("dtype", _) => of_any(Type::Named("DType", true)),
        ("device", _) => of_any(Type::Named("Device", false)),
        ("shape", Node::Name(name)) if name != "grad" => {
            Ok(typed(Node::Shape(name.clone(), 0), Type::Ints))
        }
        ("shape", _) => of_any(Type::Ints),
        (_, Node::Name(name)) if name != "grad" => {
            Ok(typed(Node::Layout(name.clone()), Type::Named("Layout", false)))
        }
        _ => Err("`layout` takes a parameter or a result".into()),
    }
}

/// Whether it is `a ^ b` or `a ** b`, which Rust reads as `a * (*b)`.
fn is_power(binary: &syn::ExprBinary) -> bool {
    matches!(binary.op, BinOp::BitXor(_))
        || matches!(*binary.right, Expr::Unary(syn::ExprUnary { op: UnOp::Deref(_), .. }))
}

/// A power with a small written exponent as a product, which is far cheaper.
fn small_power(key: &str, arguments: &[Term]) -> Option<Term> {
    let ("power", [base, exponent]) = (key, arguments) else { return None };
    let Node::Literal(exponent) = &**exponent else { return None };
    let count =
        (2..=4).find(|&count| exponent.fit(&Type::Float) == Some(Literal::Float(count.into())))?;
    (0..count).map(|_: u8| base.clone()).reduce(|product, base| Term::call("mul", [product, base]))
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

//! Checked ops: spec entries with their formulas parsed, and their derivatives and twins filled in.

use std::{collections::HashMap, rc::Rc};

use indexmap::IndexMap;
use toml::Spanned;

use crate::{
    Error, Sample, Source,
    differentiate::differentiate,
    formula::{Scope, Term},
    signature::{Returns, Signature, Type},
    spec::{Entry, Promotion},
};

/// The scalar primitives, by how many operands they take.
const PRIMITIVES: [&[&str]; 3] = [
    &[
        "Neg", "Abs", "Not", "Floor", "Sqrt", "Exp", "Expm1", "Log", "Log1p", "Sin", "Cos", "Tanh",
        "Erf",
    ],
    &[
        "Add", "Sub", "Mul", "Div", "Rem", "Max", "Min", "Pow", "Eq", "Ne", "Lt", "Le", "And",
        "Or", "Xor",
    ],
    &["Select"],
];

/// How an op is computed.
#[derive(Clone)]
pub(crate) enum Body {
    Primitive(String),
    /// A formula over pointwise ops, expanded into primitives so that it rounds once.
    Pointwise(Rc<Term>),
    /// A Rust function from arrays to a view of the first.
    View(String),
    /// A Rust function from arrays to new ones.
    Lower(String),
    /// Calls to other ops.
    Composite(Rc<Term>),
    /// Calls to other ops, whose result is written into the first argument.
    Write(Rc<Term>),
}

#[derive(Clone)]
pub(crate) struct Op {
    /// Its name in the registry and in messages.
    pub name: String,
    pub rust_name: String,
    pub module: String,
    pub doc: String,
    pub internal: bool,
    pub is_twin: bool,
    pub signature: Signature,
    pub body: Body,
    pub promotion: Promotion,
    pub grads: IndexMap<String, Rc<Term>>,
    pub samples: Vec<Sample>,
}

/// A checked set of ops.
pub struct Catalog {
    /// By Rust name, in the order of the specs.
    pub(crate) ops: IndexMap<String, Op>,
}

impl Op {
    pub fn is_pointwise(&self) -> bool {
        matches!(self.body, Body::Primitive(_) | Body::Pointwise(_))
    }

    /// The signature as callers see it: a pointwise op takes a number wherever it takes a tensor.
    pub fn outer_signature(&self) -> Signature {
        outer(&self.signature, self.is_pointwise())
    }

    /// `op_`, which writes the result of a pointwise op into its first argument.
    fn twin(&self) -> Option<Op> {
        if !self.is_pointwise() || self.internal || self.promotion == Promotion::Compare {
            return None;
        }
        let mut signature = self.outer_signature();
        signature.params[0].ty = Type::Tensor;
        let arguments = signature.params.iter().map(|param| Term::name(&param.name)).collect();
        Some(Op {
            name: format!("{}_", self.name),
            rust_name: format!("{}_", self.rust_name),
            doc: format!("[`{0}`](Tensor::{0}), in place.", self.rust_name),
            is_twin: true,
            signature,
            body: Body::Write(Rc::new(Term::Call(self.rust_name.clone(), arguments))),
            grads: IndexMap::new(),
            ..self.clone()
        })
    }
}

fn outer(signature: &Signature, pointwise: bool) -> Signature {
    let mut signature = signature.clone();
    signature
        .params
        .iter_mut()
        .filter(|param| pointwise && param.ty == Type::Tensor)
        .for_each(|param| param.ty = Type::Operand);
    signature
}

impl Catalog {
    /// Reads and checks specs. A formula may call any op, except that a pointwise one is built
    /// from those before it.
    pub fn new(sources: &[Source<'_>]) -> Result<Catalog, Error> {
        let (mut declared, mut signatures) = (Vec::new(), IndexMap::new());
        for source in sources {
            for (name, entry) in source.entries()? {
                let rust_name = entry.rust_name.as_ref().unwrap_or(&name);
                if syn::parse_str::<syn::Ident>(rust_name.get_ref()).is_err() {
                    return Err(source.error(
                        rust_name.span(),
                        format!("`{rust_name}` cannot name a Rust function: give it a `rust_name`"),
                    ));
                }
                let signature = syn::parse_str(entry.signature.get_ref());
                let signature: Signature = signature.map_err(|error| {
                    source.error(entry.signature.span(), format!("{name}: {error}"))
                })?;
                let pointwise = entry.primitive.is_some() || entry.pointwise.is_some();
                if signatures.insert(rust_name.to_string(), outer(&signature, pointwise)).is_some()
                {
                    return Err(
                        source.error(name.span(), format!("`{rust_name}` is defined twice"))
                    );
                }
                declared.push((source, name, entry, signature));
            }
        }
        let mut ops = IndexMap::new();
        for (source, name, entry, signature) in declared {
            let scope = Scope::new(&signatures, &signature);
            let op = Checker {
                source,
                name: &name,
                entry: &entry,
                signature: &signature,
                scope,
                earlier: &ops,
            }
            .check()?;
            let twin = op.twin();
            ops.extend([op].into_iter().chain(twin).map(|op| (op.rust_name.clone(), op)));
        }
        Ok(Catalog { ops })
    }

    /// The name and the sample arguments of each op in the registry.
    pub fn samples(&self) -> impl Iterator<Item = (&str, &[Sample])> {
        self.ops.values().filter(|op| !op.internal).map(|op| (op.name.as_str(), &op.samples[..]))
    }
}

struct Checker<'a> {
    source: &'a Source<'a>,
    name: &'a Spanned<String>,
    entry: &'a Entry,
    signature: &'a Signature,
    scope: Scope<'a>,
    earlier: &'a IndexMap<String, Op>,
}

impl Checker<'_> {
    fn error(&self, at: &Spanned<String>, cause: impl std::fmt::Display) -> Error {
        self.source.error(at.span(), format!("{}: {cause}", self.name))
    }

    fn check(self) -> Result<Op, Error> {
        let (entry, body) = (self.entry, self.body()?);
        let grads = self.grads(&body)?;
        let is_fixed = |ty| !matches!(ty, Type::Operand | Type::Tensors);
        let fixed = self
            .signature
            .params
            .iter()
            .all(|param| is_fixed(param.ty) && !(param.optional && param.ty == Type::Tensor));
        let through_others =
            matches!(body, Body::Composite(_) | Body::Write(_)) && grads.is_empty();
        if !through_others && (!fixed || matches!(self.signature.returns, Returns::List)) {
            return Err(self.error(
                &entry.signature,
                "lists, operands and optional tensors need a composite with no `grad`",
            ));
        }
        Ok(Op {
            name: self.name.to_string(),
            rust_name: entry.rust_name.as_ref().unwrap_or(self.name).to_string(),
            module: self.source.name.trim_end_matches(".toml").into(),
            doc: entry.doc.trim().into(),
            internal: entry.internal,
            is_twin: false,
            signature: self.signature.clone(),
            body,
            promotion: entry.promote,
            grads,
            samples: entry.samples.clone(),
        })
    }

    fn body(&self) -> Result<Body, Error> {
        let Entry { primitive, pointwise, view, lower, composite, write, .. } = self.entry;
        match (primitive, pointwise, view, lower, composite, write) {
            (Some(name), None, None, None, None, None) => {
                let known = self.signature.params.len().checked_sub(1).and_then(|index| PRIMITIVES.get(index));
                let known = known.is_some_and(|names| names.contains(&name.get_ref().as_str()));
                known.then(|| Body::Primitive(name.to_string())).ok_or_else(|| self.error(name, format!("no primitive `{name}` takes these operands")))
            }
            (None, Some(text), None, None, None, None) => {
                let term = self.formula(text)?;
                let foreign = |term: &Term| match term {
                    Term::Call(op, _) => !self.earlier.get(op).is_some_and(Op::is_pointwise),
                    other => !matches!(other, Term::Name(_) | Term::Int(_) | Term::Float(_)),
                };
                match term.any(&foreign) {
                    true => Err(self.error(text, "a pointwise formula can only call pointwise ops that are defined before it")),
                    false => Ok(Body::Pointwise(term)),
                }
            }
            (None, None, Some(path), None, None, None) => self.path(path).map(Body::View),
            (None, None, None, Some(path), None, None) => self.path(path).map(Body::Lower),
            (None, None, None, None, Some(text), None) => self.formula(text).map(Body::Composite),
            (None, None, None, None, None, Some(text)) => self.formula(text).map(Body::Write),
            _ => Err(self.error(self.name, "give exactly one of `primitive`, `pointwise`, `view`, `lower`, `composite` and `write`")),
        }
    }

    fn path(&self, text: &Spanned<String>) -> Result<String, Error> {
        let is_path =
            text.get_ref().contains("::") && syn::parse_str::<syn::Path>(text.get_ref()).is_ok();
        is_path.then(|| text.to_string()).ok_or_else(|| {
            self.error(text, format!("`{text}` is not a path such as `module::function`"))
        })
    }

    /// A formula, or a bare path, which stands for a call with every parameter.
    fn formula(&self, text: &Spanned<String>) -> Result<Rc<Term>, Error> {
        match self.path(text) {
            Ok(path) => Ok(Rc::new(Term::Rule(
                path,
                self.signature.params.iter().map(|param| Term::name(&param.name)).collect(),
            ))),
            Err(_) => self.scope.parse(text.get_ref()).map_err(|cause| self.error(text, cause)),
        }
    }

    fn grads(&self, body: &Body) -> Result<IndexMap<String, Rc<Term>>, Error> {
        let scope = self.scope.clone().of_gradient(self.signature);
        let differentiable = self
            .entry
            .differentiable
            .unwrap_or(!matches!(self.entry.promote, Promotion::Compare | Promotion::Logical));
        let mut given = HashMap::new();
        for (name, text) in &self.entry.grad {
            if !differentiable
                || self.signature.param(name).is_none_or(|param| param.ty != Type::Tensor)
            {
                return Err(self.error(
                    text,
                    format!("`{name}` is no tensor parameter of a differentiable op"),
                ));
            }
            given.insert(
                name.clone(),
                scope.parse(text.get_ref()).map_err(|cause| self.error(text, cause))?,
            );
        }
        match body {
            _ if !differentiable => return Ok(IndexMap::new()),
            Body::Composite(_) | Body::Write(_) if given.is_empty() => return Ok(IndexMap::new()),
            Body::Pointwise(term) => {
                given = differentiate(term, self.earlier).into_iter().chain(given).collect()
            }
            _ => {}
        }
        let inputs = self
            .signature
            .params
            .iter()
            .filter(|param| param.ty == Type::Tensor)
            .map(|param| &param.name);
        let missing = |name| {
            format!("`{name}` has no derivative: add `grad.{name}`, or `differentiable = false`")
        };
        inputs
            .map(|name| {
                given.remove_entry(name).ok_or_else(|| self.error(self.name, missing(name)))
            })
            .collect()
    }
}

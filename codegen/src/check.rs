//! Checks one spec entry, and makes an [`Op`] of it.

use std::fmt::Display;

use indexmap::IndexMap;
use toml::Spanned;

use crate::{
    Error, Source,
    differentiate::differentiate,
    expand::{expand, primitive},
    formula::Scope,
    literal::Literal,
    op::{Body, Complex, Derivative, Op},
    resolve::Resolver,
    sample::{self, Given},
    signature::{Param, Returns, Signature, Type},
    spec::{Entry, Lack, Promotion, clean_doc},
    syntax,
    term::{Node, Term},
    user_rules::lent_type,
};

/// The most instructions that a pointwise formula may expand to.
const MAX_INSTRUCTIONS: usize = 2000;

pub(crate) struct Checker<'a> {
    pub source: &'a Source<'a>,
    pub format: u32,
    pub module: &'a str,
    pub name: &'a Spanned<String>,
    pub rust_name: &'a str,
    pub entry: &'a Entry,
    pub signature: &'a Signature,
    pub resolver: Resolver<'a>,
    /// The ops that are defined before this one.
    pub earlier: &'a IndexMap<String, Op>,
}

impl Checker<'_> {
    fn error<T>(&self, at: &Spanned<T>, cause: impl Display) -> Error {
        self.source.error(at.span(), format!("{}: {cause}", self.name))
    }

    fn require<T>(&self, holds: bool, at: &Spanned<T>, cause: impl Display) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(self.error(at, cause)) }
    }

    fn formula(&self, text: &Spanned<String>, is_gradient: bool) -> Result<Term, Error> {
        let scope =
            Scope::new(self.resolver, self.signature, self.format, self.entry.is_pointwise());
        let scope = if is_gradient { scope.of_gradient() } else { scope };
        scope.parse(text.get_ref()).map_err(|fault| {
            let part = fault.span.and_then(|span| self.source.locate(text, span));
            self.source
                .error(part.unwrap_or(text.span()), format!("{}: {}", self.name, fault.cause))
        })
    }

    pub fn check(self) -> Result<Op, Error> {
        let entry = self.entry;
        let mut op = Op {
            name: self.name.to_string(),
            namespace: self.resolver.namespace.map(Into::into),
            rust_name: self.rust_name.into(),
            module: self.module.into(),
            doc: clean_doc(&entry.doc),
            internal: entry.internal,
            is_twin: false,
            in_place: entry.in_place,
            complex: Complex::Refused,
            forms: Vec::new(),
            signature: self.signature.clone(),
            body: self.body()?,
            primitives: None,
            promotion: entry.promote.unwrap_or_default(),
            autocast: entry.autocast.as_ref().map(|precision| *precision.get_ref()),
            derivative: Derivative::Formulas,
            grads: IndexMap::new(),
            lacks: entry.lacks.clone(),
            samples: Vec::new(),
        };
        self.check_signature(&op.body)?;
        let formula =
            entry.pointwise.as_ref().map(|text| self.pointwise(text, &mut op)).transpose()?;
        if let Some(name) = &entry.primitive {
            let unknown =
                || self.error(name, format!("no primitive `{name}` takes these operands"));
            op.primitives = Some(primitive(name.get_ref(), self.signature).ok_or_else(unknown)?);
        }
        op.derivative = self.derivative(&op)?;
        if op.derivative == Derivative::Formulas {
            op.grads = self.grads(formula.as_ref())?;
        }
        op.complex = self.complex(&op);
        for table in &entry.samples {
            let sample = sample::check(table.get_ref(), &op.outer_signature());
            op.samples.push(sample.map_err(|cause| self.error(table, cause))?);
        }
        self.check_coverage(&op).map(|()| op)
    }

    fn complex(&self, op: &Op) -> Complex {
        let is_builtin = op.namespace.is_none();
        match (self.entry.complex.as_deref(), &op.body) {
            (Some("same"), _) | (None, Body::Write(_)) => Complex::Same,
            (Some("parts"), _) => Complex::Parts,
            (Some(path), _) => Complex::Rule(path.into()),
            (None, Body::View(_)) if is_builtin && op.signature.outputs().len() == 1 => {
                Complex::View
            }
            // It can only call other ops, each of which takes complex numbers or refuses them.
            (None, _) if !is_builtin && op.derivative == Derivative::Inherited => Complex::Same,
            (None, _) => Complex::Refused,
        }
    }

    /// The samples of a built-in op must give every tensor, so that its tests see each gradient.
    fn check_coverage(&self, op: &Op) -> Result<(), Error> {
        let is_given = |param: &&Param| {
            op.samples
                .iter()
                .flatten()
                .any(|(name, given)| *name == param.name && !matches!(given, Given::Literal(_)))
        };
        let takes_floats = |param: &&Param| matches!(param.ty, Type::Tensor | Type::Operand);
        match op.signature.params.iter().filter(takes_floats).find(|param| !is_given(param)) {
            Some(param) if op.namespace.is_none() && !op.internal => {
                Err(self.error(self.name, format!("no sample gives a tensor for `{}`", param.name)))
            }
            _ => Ok(()),
        }
    }

    fn body(&self) -> Result<Body, Error> {
        let Entry { primitive, pointwise, view, lower, composite, write, .. } = self.entry;
        let given = [primitive, pointwise, view, lower, composite, write].into_iter().flatten();
        let ways = "give exactly one of `pointwise`, `composite`, `lower`, `view`, `write` and `primitive`";
        self.require(given.count() == 1, self.name, ways)?;
        let reserved = self.resolver.namespace.is_some()
            && (primitive.is_some() || self.entry.scalar.is_some());
        self.require(
            !reserved,
            self.name,
            "`primitive` and `scalar` are for built-in ops: use `pointwise`",
        )?;
        let Entry { in_place, complex, python, .. } = self.entry;
        let is_plain = in_place.is_none() && complex.is_none() && python.is_empty();
        let cause = "`in_place`, `complex` and `python` are for built-in ops";
        self.require(is_plain || self.resolver.namespace.is_none(), self.name, cause)?;
        let promotes = self.entry.promote.is_none() || self.entry.is_pointwise();
        self.require(promotes, self.name, "`promote` is only for pointwise ops")?;
        let lowering = |text| {
            let rule = self.rule(text, "Array")?;
            rule.ok_or_else(|| {
                self.error(text, format!("`{text}` is not a path such as `rules::function`"))
            })
        };
        Ok(match (view, lower, composite, write) {
            (Some(path), ..) => Body::View(lowering(path)?),
            (_, Some(path), ..) => Body::Lower(lowering(path)?),
            (_, _, Some(text), _) => Body::Composite(self.composite(text)?),
            (.., Some(text)) => Body::Write(self.composite(text)?),
            _ => Body::Pointwise,
        })
    }

    /// The Rust function that takes every parameter, if `text` is a bare path. `tensor` is the type
    /// in which it takes and gives tensors.
    fn rule(&self, text: &Spanned<String>, tensor: &str) -> Result<Option<String>, Error> {
        let path = syntax::tokens(text.get_ref()).ok().and_then(|tokens| syn::parse2(tokens).ok());
        let Some(path) = path.map(|path| syntax::path(&path)).filter(|path| path.contains("::"))
        else {
            return Ok(None);
        };
        let lent = |param: &Param| Some(lent_type(&param.ty, param.optional, tensor));
        let arguments: Vec<_> = self.signature.params.iter().map(lent).collect();
        let returns = match self.signature.outputs().len() {
            0 => format!("Vec<{tensor}>"),
            1 => tensor.into(),
            count => format!("({})", vec![tensor; count].join(", ")),
        };
        self.resolver
            .rule(&path, &arguments, &returns)
            .map(Some)
            .map_err(|cause| self.error(text, cause))
    }

    fn composite(&self, text: &Spanned<String>) -> Result<Term, Error> {
        if let Some(path) = self.rule(text, "Tensor")? {
            let arguments = self.signature.params.iter().map(|param| Term::name(&param.name));
            return Ok(Term::new(Node::Rule(path, arguments.collect())));
        }
        let formula = self.formula(text, false)?;
        // A user's op that called itself, or one that calls it back, would never return.
        let later =
            formula.callees().find(|key| key.contains("::") && !self.earlier.contains_key(key));
        later.map_or(Ok(formula), |key| {
            Err(self.error(text, format!("define `{key}` before this op")))
        })
    }

    /// Checks a pointwise formula, and gives `op` its promotion and its primitives.
    fn pointwise(&self, text: &Spanned<String>, op: &mut Op) -> Result<Term, Error> {
        let formula = self.formula(text, false)?;
        for key in formula.callees() {
            let hint = "is not a pointwise op that is defined before this one: `composite` can call it, and fuses too";
            self.require(
                self.earlier.get(&key).is_some_and(Op::is_pointwise),
                text,
                format!("`{key}` {hint}"),
            )?;
        }
        let foreign = formula.any(|node| match node {
            Node::Name(_)
            | Node::Literal(_)
            | Node::Call(..)
            | Node::Arithmetic(..)
            | Node::Branch(_) => false,
            Node::Rule(..) => op.namespace.is_some(),
            _ => true,
        });
        self.require(
            !foreign,
            text,
            "a pointwise formula has only numbers and pointwise ops: use `composite`",
        )?;
        if op.namespace.is_some() {
            op.promotion = self.promotion(&formula, text)?;
            if let Some(unused) = self.signature.tensors().find(|param| !formula.uses(&param.name))
            {
                return Err(self.error(text, format!("the formula does not use `{}`", unused.name)));
            }
        }
        let primitives = expand(&formula, self.signature, op.promotion, self.earlier);
        let limit = format!("the formula expands to more than {MAX_INSTRUCTIONS} instructions");
        self.require(primitives.walk().len() <= MAX_INSTRUCTIONS, text, limit)?;
        op.primitives = Some(primitives);
        Ok(formula)
    }

    /// The promotion of a user's formula, which computes in floats or integers if any part needs them.
    fn promotion(&self, formula: &Term, text: &Spanned<String>) -> Result<Promotion, Error> {
        let promotions = || formula.callees().map(|key| self.earlier[&key].promotion);
        let needs_floats = promotions().any(|promotion| promotion == Promotion::Float)
            || formula.any(|node| matches!(node, Node::Literal(Literal::Float(_))))
            || self.signature.params.iter().any(|param| param.ty == Type::Float);
        let needs_integers = promotions().any(|promotion| promotion == Promotion::Counting)
            || formula.any(|node| matches!(node, Node::Literal(Literal::Int(_))))
            || self.signature.params.iter().any(|param| param.ty == Type::Int);
        let is_bitwise = |promotion| promotion == Promotion::Bitwise;
        if promotions().chain(self.entry.promote).any(is_bitwise) {
            let only = !needs_floats
                && promotions().all(is_bitwise)
                && self.entry.promote.is_none_or(is_bitwise);
            self.require(
                only,
                text,
                "a pointwise formula with bitwise ops can have no others: use `composite`",
            )?;
            return Ok(Promotion::Bitwise);
        }
        match self.entry.promote {
            None | Some(Promotion::Float) if needs_floats => Ok(Promotion::Float),
            Some(_) if needs_floats => {
                Err(self
                    .error(text, "the formula needs floats: drop `promote`, or make it \"float\""))
            }
            Some(Promotion::Logical) if !promotions().all(Promotion::gives_bool) => {
                Err(self
                    .error(text, "the formula has arithmetic, so `promote` cannot be \"logical\""))
            }
            Some(promotion) => Ok(promotion),
            None if needs_integers => Ok(Promotion::Counting),
            None => Ok(Promotion::Common),
        }
    }

    fn check_signature(&self, body: &Body) -> Result<(), Error> {
        let (params, at) = (&self.signature.params, &self.entry.signature);
        if let Some(param) =
            params.iter().find(|param| param.ty.is_internal() && !self.entry.internal)
        {
            return Err(self.error(at, format!("only an internal op can take a `{}`", param.ty)));
        }
        let cause = "a pointwise op's name cannot end in `_`, which marks its in-place twin";
        self.require(
            !self.entry.is_pointwise()
                || !self.name.get_ref().ends_with('_') && !self.rust_name.ends_with('_'),
            self.name,
            cause,
        )?;
        self.require(
            self.entry.autocast.is_none() || !matches!(body, Body::View(_) | Body::Write(_)),
            self.name,
            "a view or a write cannot have `autocast`, as a cast would copy its tensor",
        )?;
        let one_result = self.signature.outputs().len() == 1;
        let starts_with_tensor =
            params.first().is_some_and(|first| first.ty == Type::Tensor && !first.optional);
        match body {
            Body::Pointwise => {
                let plain = |param: &Param| {
                    !param.optional
                        && (param.ty.is_number() || matches!(param.ty, Type::Tensor | Type::Mask))
                };
                let fits = one_result
                    && params.iter().all(plain)
                    && params.iter().any(|param| param.ty == Type::Tensor);
                self.require(fits, at, "a pointwise op takes tensors, masks and numbers, none optional, and gives one tensor")
            }
            Body::View(_) => {
                self.require(starts_with_tensor, at, "a view is of its first parameter, a `Tensor`")
            }
            Body::Write(_) => self.require(
                starts_with_tensor && one_result,
                at,
                "a write is to its first parameter, a `Tensor`, and returns that",
            ),
            Body::Lower(_) | Body::Composite(_) => Ok(()),
        }
    }

    fn derivative(&self, op: &Op) -> Result<Derivative, Error> {
        let entry = self.entry;
        let calls_ops = matches!(op.body, Body::Composite(_) | Body::Write(_));
        let takes_floats =
            |param: &Param| matches!(param.ty, Type::Tensor | Type::Operand | Type::Tensors);
        let derivative = match entry.differentiable.unwrap_or(!op.promotion.gives_bool()) {
            false => Derivative::Constant,
            true if entry.lacks.contains(&Lack::Derivative) => Derivative::Lacking,
            true if calls_ops && entry.grad.is_empty() => Derivative::Inherited,
            true if !self.signature.params.iter().any(takes_floats) => Derivative::Constant,
            true => Derivative::Formulas,
        };
        if let Some(text) = entry.grad.values().next() {
            let cause = "it has a `grad`, but no derivative or no tensor to take one by";
            self.require(derivative == Derivative::Formulas, text, cause)?;
        }
        let inherits = derivative == Derivative::Inherited;
        let cause = "a write has the derivative of its formula, and no other";
        self.require(inherits || !matches!(op.body, Body::Write(_)), self.name, cause)?;

        let has_node = matches!(derivative, Derivative::Formulas | Derivative::Lacking);
        let varies = |param: &Param| {
            matches!(param.ty, Type::Operand | Type::Tensors)
                || has_node && param.optional && param.ty == Type::Tensor
        };
        let fixed = !self.signature.params.iter().any(varies)
            && !matches!(self.signature.returns, Returns::List);
        let cause = "lists, operands and optional tensors need a `composite` with no `grad`";
        self.require(fixed || calls_ops && !has_node, &entry.signature, cause)?;
        Ok(derivative)
    }

    /// A formula for each tensor that has a gradient: the given one, or one derived from `pointwise`.
    fn grads(&self, pointwise: Option<&Term>) -> Result<IndexMap<String, Term>, Error> {
        let clash = self.signature.param("grad").is_some()
            || self.signature.outputs().contains(&"grad".into());
        self.require(
            !clash,
            &self.entry.signature,
            "its derivatives need the name `grad` for the result's gradient",
        )?;
        let is_input =
            |name: &str| self.signature.param(name).is_some_and(|param| param.ty == Type::Tensor);
        if let Some((name, text)) = self.entry.grad.iter().find(|(name, _)| !is_input(name)) {
            return Err(self.error(text, format!("`{name}` is no `Tensor` parameter")));
        }
        let inputs =
            self.signature.params.iter().map(|param| &param.name).filter(|name| is_input(name));
        let formula = |name: &String| match (self.entry.grad.get(name), pointwise) {
            (Some(text), _) => self.gradient(text),
            (None, Some(formula)) if !formula.any(|node| matches!(node, Node::Rule(..))) => {
                self.derived(formula, name)
            }
            (None, _) => {
                let ways = format!(
                    "add `grad.{name}`, `lacks = [\"derivative\"]` or `differentiable = false`"
                );
                Err(self.error(self.name, format!("`{name}` has no derivative: {ways}")))
            }
        };
        inputs.map(|name| Ok((name.clone(), formula(name)?))).collect()
    }

    fn derived(&self, formula: &Term, name: &str) -> Result<Term, Error> {
        match formula.callees().find(|key| self.earlier[key].derivative == Derivative::Lacking) {
            Some(key) => Err(self
                .error(self.name, format!("`{name}` has no derivative, since `{key}` has none"))),
            None => Ok(differentiate(formula, name, self.earlier)),
        }
    }

    fn gradient(&self, text: &Spanned<String>) -> Result<Term, Error> {
        let formula = self.formula(text, true)?;
        // The chain rule copies it into the gradients of other ops, in other crates too.
        let portable = !formula.any(|node| {
            matches!(node, Node::Rule(..) | Node::Shape(..) | Node::Layout(_) | Node::Property(..))
        });
        let cause = "the gradient of a pointwise op may call only ops, and no rule, `shape`, `dtype` or `device`: put those in an internal op";
        self.require(portable || !self.entry.is_pointwise(), text, cause)?;
        Ok(formula)
    }
}

//! Calls in a formula: finds what is called, and fits each argument to its parameter.

use quote::ToTokens;
use syn::Expr;

use super::{Checked, Scope, Typed, branch, plain};
use crate::{
    literal::Literal,
    signature::{Param, Type},
    syntax,
    term::{Node, Term},
    user_rules::lent_type,
};

/// An argument, with its parameter's name if it is given by that.
pub(super) type Argument = (Option<String>, Typed);

impl Scope<'_> {
    fn arguments<'e>(&self, list: impl IntoIterator<Item = &'e Expr>) -> Checked<Vec<Argument>> {
        let argument = |expr: &Expr| match expr {
            Expr::Assign(assign) if let Expr::Path(name) = &*assign.left => {
                Ok((Some(syntax::path(&name.path)), self.check(&assign.right)?))
            }
            _ => Ok((None, self.check(expr)?)),
        };
        list.into_iter().map(argument).collect()
    }

    pub(super) fn method_call(&self, call: &syn::ExprMethodCall) -> Checked {
        let arguments = self.arguments([&*call.receiver].into_iter().chain(&call.args))?;
        let value = self.function(&syntax::name(&call.method), arguments, true);
        value.map_err(|fault| fault.at(&call.method))
    }

    pub(super) fn function_call(&self, call: &syn::ExprCall) -> Checked {
        let Expr::Path(path) = &*call.func else {
            return Err(format!("`{}` calls no op", call.to_token_stream()).into());
        };
        self.function(&syntax::path(&path.path), self.arguments(&call.args)?, false)
    }

    fn function(&self, path: &str, arguments: Vec<Argument>, is_method: bool) -> Checked {
        if !arguments.is_sorted_by_key(|(name, _)| name.is_some()) {
            return Err(
                format!("the named arguments of `{path}` must come after the others").into()
            );
        }
        let found = self.resolver.find(path);
        if found.is_err() && arguments.iter().all(|(name, _)| name.is_none()) {
            let values = Vec::from_iter(arguments.iter().map(|(_, value)| value.clone()));
            if let Some(value) = self.described(path, &values) {
                return value;
            }
        }
        let is_own = found.as_ref().is_ok_and(|key| key.contains("::"));
        if self.format > 1 && !is_own {
            let path = path.trim_start_matches("gradloom::");
            if let Some(value) = self.call_as_pytorch(path, &arguments, is_method) {
                return value;
            }
        }
        if !path.contains("::") || path.starts_with("gradloom::") {
            let key = found?;
            if key == "where_cond" {
                check_order_of_where(&arguments)?;
            }
            return self.call(&key, arguments);
        }
        if arguments.iter().any(|(name, _)| name.is_some()) {
            return Err(
                format!("`{path}` is a Rust function, so its arguments have no names").into()
            );
        }
        let lent = |(_, argument): &Argument| match &*argument.term {
            Node::Literal(_) | Node::List(_) | Node::Ints(_) => None,
            Node::Shape(..) | Node::Property(..) if argument.ty == Type::Ints => {
                Some("&[usize]".into())
            }
            _ => Some(lent_type(&argument.ty, argument.optional, "Tensor")),
        };
        let path =
            self.resolver.rule(path, &arguments.iter().map(lent).collect::<Vec<_>>(), "Tensor")?;
        let terms = arguments.into_iter().map(|(_, argument)| argument.term);
        let node = Node::Rule(path, terms.collect());
        // What a user's rule does is unknown here.
        let term =
            if self.resolver.namespace.is_some() { Term::draw(node) } else { Term::new(node) };
        Ok(Typed::of(term, Type::Tensor))
    }

    pub(super) fn operator<const N: usize>(&self, key: &str, operands: [Typed; N]) -> Checked {
        self.call(key, operands.into_iter().map(|operand| (None, operand)).collect())
    }

    /// The call as arithmetic of the host's, if it is in a user's spec and has only plain numbers.
    fn arithmetic(&self, key: &str, arguments: &[Argument]) -> Option<Typed> {
        self.resolver.namespace?;
        let operands = arguments.iter().map(|(name, operand)| name.is_none().then_some(operand));
        let number = plain::arithmetic(key, &operands.collect::<Option<Vec<_>>>()?)?;
        // A pointwise body is computed by its kernel, so each part needs a pointwise op.
        let scalar = self.resolver.callees[key].scalar.as_deref();
        let key = scalar.filter(|_| self.is_pointwise && !self.is_gradient).unwrap_or(key);
        let node =
            Node::Arithmetic(key.into(), number.ty == Type::Float, number.term.arguments().into());
        Some(Typed { term: Term::new(node), ..number })
    }

    pub(super) fn call(&self, key: &str, arguments: Vec<Argument>) -> Checked {
        if let Some(number) = self.arithmetic(key, &arguments) {
            return Ok(number);
        }
        let find =
            |key: &str| self.resolver.callees.get(key).ok_or_else(|| format!("unknown op `{key}`"));
        let (op, scalar) = find(key).map(|written| (&written.name, written.scalar.as_deref()))?;
        let key = scalar.filter(|_| self.is_pointwise && !self.is_gradient).unwrap_or(key);
        let (callee, params) = find(key).map(|callee| (callee, &callee.signature.params))?;
        let place = if scalar == Some(key) {
            " in a pointwise formula, unlike in a `composite`"
        } else {
            ""
        };
        if callee.writes {
            return Err(format!("`{op}` writes in place: call it from a rule").into());
        }
        if arguments.len() > params.len() {
            let (most, given) = (params.len(), arguments.len());
            let cause =
                format!("`{op}` takes at most {most} arguments, but is given {given}{place}");
            return Err(cause.into());
        }
        let mut given = vec![None; params.len()];
        for (position, (name, argument)) in arguments.into_iter().enumerate() {
            let named = |name| {
                let position = params.iter().position(|param| param.name == name);
                position.ok_or_else(|| format!("`{op}` has no parameter `{name}`{place}"))
            };
            let position = name.map_or(Ok(position), named)?;
            if given[position].replace(argument).is_some() {
                return Err(format!("`{}` of `{op}` is given twice", params[position].name).into());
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
        let term = match callee.may_draw {
            true => Term::draw(Node::Call(key.into(), terms)),
            false => small_power(key, &terms).unwrap_or_else(|| Term::call(key, terms)),
        };
        Ok(match callee.signature.outputs() {
            [_] => Typed::of(term, if callee.gives_mask { Type::Mask } else { Type::Tensor }),
            names => Typed { fields: names.into(), ..Typed::of(term, Type::Tensors) },
        })
    }

    /// A value as a plain number, if the parameter takes nothing else and it can be one.
    fn for_host(&self, given: Typed, param: &Param) -> Typed {
        let number = match param.ty {
            _ if !given.ty.is_tensor() && given.ty != Type::Float => None,
            Type::Float | Type::Bool | Type::Number => self.plain(&given),
            Type::Int | Type::Ints | Type::Named("Padding" | "OutputSize" | "Sections", _) => {
                self.integer(given.clone())
            }
            _ => None,
        };
        number.unwrap_or(given)
    }

    /// An argument as a parameter takes it.
    fn fit(&self, given: Typed, param: &Param) -> Result<Term, String> {
        if given.optional && !param.optional {
            return Err(branch::optional("must be there, but is given what is"));
        }
        let given = self.for_host(given, param);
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
            (Type::Named("Padding" | "OutputSize" | "Sections", _), Type::Int | Type::Ints) => {
                !param.optional
            }
            _ => false,
        };
        if fits { Ok(given.term) } else { Err(param.misfit(&given.ty)) }
    }
}

/// Refuses `where(condition, input, other)`, which a formula would take with its first two swapped.
fn check_order_of_where(arguments: &[Argument]) -> Result<(), String> {
    let is_truth = |argument: &Typed| matches!(argument.ty, Type::Mask | Type::Bool);
    match arguments {
        [(None, first), (None, second), ..] if is_truth(first) && !is_truth(second) => Err(
            "`where` takes its condition second in format 1: write `format = 2` for PyTorch's order, \
             or name the argument `condition = …` if it is the second"
                .into(),
        ),
        _ => Ok(()),
    }
}

/// A power with a small written exponent as a product, which is far cheaper. `pow` does the like
/// when it is called, but a pointwise formula is expanded here and never calls it.
fn small_power(key: &str, arguments: &[Term]) -> Option<Term> {
    let ("pow_general", [base, exponent]) = (key, arguments) else { return None };
    let Node::Literal(exponent) = &**exponent else { return None };
    let count: u8 =
        (2..=4).find(|&count| exponent.fit(&Type::Float) == Some(Literal::Float(count.into())))?;
    let times = |product, factor| Term::call("mul", [product, factor]);
    // The exponent's type counts in the promotion, so a float must not vanish from the formula.
    let first = match exponent {
        Literal::Float(_) => times(base.clone(), Term::literal(Literal::Float(1.0))),
        _ => base.clone(),
    };
    Some((1..count).fold(first, |product, _| times(product, base.clone())))
}

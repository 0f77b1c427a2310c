//! Signatures, such as `(input: Tensor, dim: int[] = .., *, keepdim: bool = false) -> Tensor`.

use std::{fmt, rc::Rc};

use indexmap::IndexMap;
use syn::{
    Expr, Ident, Token, bracketed,
    ext::IdentExt,
    parenthesized,
    parse::{ParseStream, Parser},
    token,
};

use crate::{choice::Choice, literal::Literal, name, syntax};

/// The most tensors that an op returns by name.
const MAX_OUTPUTS: usize = 4;

/// The type of a parameter, apart from whether it is optional.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Tensor,
    /// A `bool` tensor, which has no gradient.
    Mask,
    /// An integer tensor, which has no gradient.
    Index,
    /// A tensor or a number.
    Operand,
    Tensors,
    Int,
    Ints,
    Float,
    Floats,
    Bool,
    Number,
    Text,
    Choice(Rc<Choice>),
    /// A type of `gradloom::extend`, and whether it is `Copy`.
    Named(&'static str, bool),
}

const TYPES: [(&str, Type); 21] = [
    ("Tensor", Type::Tensor),
    ("Mask", Type::Mask),
    ("Index", Type::Index),
    ("Operand", Type::Operand),
    ("Tensor[]", Type::Tensors),
    ("int", Type::Int),
    ("int[]", Type::Ints),
    ("float", Type::Float),
    ("float[]", Type::Floats),
    ("bool", Type::Bool),
    ("number", Type::Number),
    ("str", Type::Text),
    ("DType", Type::Named("DType", true)),
    ("Device", Type::Named("Device", false)),
    ("Generator", Type::Named("Generator", false)),
    ("OutputSize", Type::Named("OutputSize", false)),
    ("Padding", Type::Named("Padding", false)),
    ("Sections", Type::Named("Sections", false)),
    ("Layout", Type::Named("Layout", false)),
    ("Place", Type::Named("Place", false)),
    ("Window", Type::Named("Window", false)),
];

impl Type {
    pub fn is_tensor(&self) -> bool {
        matches!(self, Type::Tensor | Type::Mask | Type::Index)
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Type::Int | Type::Float | Type::Bool | Type::Number)
    }

    /// Whether only Rust code can make a value of it, so that only an internal op may take one.
    pub fn is_internal(&self) -> bool {
        matches!(self, Type::Named("Layout" | "Place" | "Window", _))
    }

    /// Its name, and those of its values if it is a choice.
    pub fn with_values(&self) -> String {
        let Type::Choice(choice) = self else { return self.to_string() };
        format!("{self} ({})", Vec::from_iter(choice.values.keys().cloned()).join(", "))
    }

    pub fn is_predefined(name: &str) -> bool {
        TYPES.iter().any(|(known, _)| *known == name)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Choice(choice) => f.write_str(&choice.name),
            _ => f.write_str(TYPES.iter().find(|(_, ty)| ty == self).map_or("?", |(name, _)| name)),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Param {
    pub name: String,
    pub ty: Type,
    pub optional: bool,
    /// Already [fitted](Literal::fit) to the type. An optional parameter has none.
    pub default: Option<Literal>,
    /// Whether it follows the `*`, and so is a field of the op's options.
    pub rare: bool,
}

impl Param {
    /// Why something else cannot be given for this parameter.
    pub fn misfit(&self, given: impl fmt::Display) -> String {
        format!("is of type {}, but is given {given}", self.ty.with_values())
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}{}", self.name, self.ty, if self.optional { "?" } else { "" })?;
        self.default.iter().try_for_each(|default| write!(f, " = {default}"))
    }
}

#[derive(Clone)]
pub(crate) enum Returns {
    /// Tensors by name.
    Tensors(Vec<String>),
    List,
}

#[derive(Clone)]
pub(crate) struct Signature {
    pub params: Vec<Param>,
    pub returns: Returns,
}

/// The choices that a signature may name.
pub(crate) type Choices = IndexMap<String, Rc<Choice>>;

impl Signature {
    pub fn parse(text: &str, choices: &Choices) -> Result<Signature, String> {
        let parser = |input: ParseStream<'_>| {
            let params = parse_params(input, choices)?;
            input.parse::<Token![->]>()?;
            Ok(Signature { params, returns: parse_returns(input, choices)? })
        };
        let signature = parser.parse2(syntax::tokens(text)?).map_err(|error| error.to_string())?;
        let params = signature.params.iter().map(|param| &param.name);
        let mut seen = Vec::new();
        for name in params.chain(signature.outputs()) {
            name::check_snake_case(name)?;
            if seen.contains(&name) {
                let hint = if name == "result" { ": an op's one result has that name" } else { "" };
                return Err(format!("`{name}` is declared twice{hint}"));
            }
            seen.push(name);
        }
        Ok(signature)
    }

    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }

    /// The parameters that are always one tensor: the inputs of the grad node.
    pub fn tensors(&self) -> impl Iterator<Item = &Param> {
        self.params.iter().filter(|param| param.ty.is_tensor() && !param.optional)
    }

    pub fn outputs(&self) -> &[String] {
        match &self.returns {
            Returns::Tensors(names) => names,
            Returns::List => &[],
        }
    }

    /// The signature of a pointwise op as callers see it: it takes a number wherever it takes a tensor.
    pub fn with_operands(&self) -> Signature {
        let mut signature = self.clone();
        let tensors = signature.params.iter_mut().filter(|param| param.ty == Type::Tensor);
        tensors.for_each(|param| param.ty = Type::Operand);
        signature
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut params: Vec<_> = self.params.iter().map(Param::to_string).collect();
        if let Some(first_rare) = self.params.iter().position(|param| param.rare) {
            params.insert(first_rare, "*".into());
        }
        write!(f, "({}) -> ", params.join(", "))?;
        match self.outputs() {
            [] => f.write_str("Tensor[]"),
            [_] => f.write_str("Tensor"),
            names => write!(f, "({})", names.join(", ")),
        }
    }
}

/// An error with only this message. The parser's own would say where its input ends.
fn fault(cause: String) -> syn::Error {
    syn::Error::new(proc_macro2::Span::call_site(), cause)
}

fn parse_type(input: ParseStream<'_>, choices: &Choices) -> syn::Result<Type> {
    let mut name = syntax::name(&input.parse()?);
    if input.peek(token::Bracket) {
        let _empty;
        bracketed!(_empty in input);
        name += "[]";
    }
    let choices =
        choices.iter().map(|(name, choice)| (name.as_str(), Type::Choice(choice.clone())));
    let known: IndexMap<_, _> = TYPES.into_iter().chain(choices).collect();
    known.get(name.as_str()).cloned().ok_or_else(|| {
        let public = known.iter().filter(|(_, ty)| !ty.is_internal());
        let names: Vec<_> = public.map(|(name, _)| *name).collect();
        fault(format!("unknown type `{name}`: expected one of {}", names.join(", ")))
    })
}

fn parse_param(input: ParseStream<'_>, choices: &Choices, rare: bool) -> syn::Result<Param> {
    let name = syntax::name(&Ident::parse_any(input)?);
    input.parse::<Token![:]>()?;
    let ty = parse_type(input, choices)?;
    let optional = input.parse::<Option<Token![?]>>()?.is_some();
    let mut param = Param { name, ty, optional, default: None, rare };
    let refuse = |cause: &str| fault(format!("`{}` {cause}", param.name));
    if optional && param.ty == Type::Tensors {
        return Err(refuse("is a list, which may be empty but not optional"));
    }
    if input.parse::<Option<Token![=]>>()?.is_some() {
        if optional {
            return Err(refuse(
                "is optional, so it is absent by default: drop the `?` or the default",
            ));
        }
        let value = Literal::parse(&input.parse::<Expr>()?)
            .ok_or_else(|| refuse("has a default that is not written out, as a number is"))?;
        param.default = Some(value.fit(&param.ty).ok_or_else(|| refuse(&param.misfit(&value)))?);
    } else if rare && !optional {
        return Err(refuse("follows `*`, so it needs a default or a `?`"));
    }
    Ok(param)
}

fn parse_params(input: ParseStream<'_>, choices: &Choices) -> syn::Result<Vec<Param>> {
    let list;
    parenthesized!(list in input);
    let (mut params, mut rare) = (Vec::new(), false);
    while !list.is_empty() {
        if list.parse::<Option<Token![*]>>()?.is_some() {
            rare = true;
        } else {
            params.push(parse_param(&list, choices, rare)?);
        }
        if !list.is_empty() {
            list.parse::<Token![,]>()?;
        }
    }
    Ok(params)
}

fn parse_returns(input: ParseStream<'_>, choices: &Choices) -> syn::Result<Returns> {
    if !input.peek(token::Paren) {
        return match parse_type(input, choices)? {
            ty if ty.is_tensor() => Ok(Returns::Tensors(vec!["result".into()])),
            Type::Tensors => Ok(Returns::List),
            other => Err(fault(format!("an op returns tensors, not `{other}`"))),
        };
    }
    let outputs = parse_params(input, choices)?;
    let plain = outputs.iter().all(|output| output.ty.is_tensor() && !output.optional);
    if !plain || !(2..=MAX_OUTPUTS).contains(&outputs.len()) {
        return Err(fault(format!("results in brackets are 2 to {MAX_OUTPUTS} tensors")));
    }
    Ok(Returns::Tensors(outputs.into_iter().map(|output| output.name).collect()))
}

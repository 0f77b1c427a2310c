//! Signatures, such as `(input: Tensor, dim: int[] = .., *, keepdim: bool = false) -> Tensor`.

use std::fmt;

use syn::{
    Expr, Ident, Token, bracketed, parenthesized,
    parse::{Parse, ParseStream},
    token,
};

/// The type of a parameter, apart from whether it is optional.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Bool,
    Number,
    /// A type of `gradloom::extend`, and whether it is `Copy`.
    Named(&'static str, bool),
}

const TYPES: &[(&str, Type)] = &[
    ("Tensor", Type::Tensor),
    ("Mask", Type::Mask),
    ("Index", Type::Index),
    ("Operand", Type::Operand),
    ("Tensor[]", Type::Tensors),
    ("int", Type::Int),
    ("int[]", Type::Ints),
    ("float", Type::Float),
    ("bool", Type::Bool),
    ("number", Type::Number),
    ("Approximate", Type::Named("Approximate", true)),
    ("DType", Type::Named("DType", true)),
    ("Device", Type::Named("Device", false)),
    ("Layout", Type::Named("Layout", false)),
    ("Padding", Type::Named("Padding", false)),
    ("Place", Type::Named("Place", false)),
    ("Reduction", Type::Named("Reduction", true)),
    ("Sections", Type::Named("Sections", false)),
    ("Window", Type::Named("Window", false)),
];

impl Type {
    pub fn is_tensor(self) -> bool {
        matches!(self, Type::Tensor | Type::Mask | Type::Index)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(TYPES.iter().find(|(_, known)| known == self).map_or("?", |(name, _)| name))
    }
}

#[derive(Clone)]
pub(crate) struct Param {
    pub name: String,
    pub ty: Type,
    pub optional: bool,
    pub default: Option<Expr>,
    /// Whether it follows the `*`, and so is a field of the op's options.
    pub rare: bool,
}

#[derive(Clone)]
pub(crate) enum Returns {
    /// Tensors by name. Only the first has a gradient.
    Tensors(Vec<String>),
    List,
}

#[derive(Clone)]
pub(crate) struct Signature {
    pub params: Vec<Param>,
    pub returns: Returns,
}

impl Signature {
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
}

fn parse_type(input: ParseStream<'_>) -> syn::Result<Type> {
    let mut name = input.parse::<Ident>()?.to_string();
    if input.peek(token::Bracket) {
        let _empty;
        bracketed!(_empty in input);
        name += "[]";
    }
    TYPES.iter().find(|(known, _)| *known == name).map(|(_, ty)| *ty).ok_or_else(|| {
        let known: Vec<_> = TYPES.iter().map(|(name, _)| *name).collect();
        input.error(format!("unknown type `{name}`: expected one of {}", known.join(", ")))
    })
}

fn parse_param(input: ParseStream<'_>, rare: bool) -> syn::Result<Param> {
    let name = input.parse::<Ident>()?.to_string();
    input.parse::<Token![:]>()?;
    let ty = parse_type(input)?;
    let optional = input.parse::<Option<Token![?]>>()?.is_some();
    let default = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
    if rare && !optional && default.is_none() {
        return Err(input.error(format!("`{name}` follows `*`, so it needs a default")));
    }
    Ok(Param { name, ty, optional, default, rare })
}

impl Parse for Signature {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let list;
        parenthesized!(list in input);
        let (mut params, mut rare) = (Vec::<Param>::new(), false);
        while !list.is_empty() {
            if list.parse::<Option<Token![*]>>()?.is_some() {
                rare = true;
            } else {
                let param = parse_param(&list, rare)?;
                if params.iter().any(|other| other.name == param.name) {
                    return Err(list.error(format!("`{}` is declared twice", param.name)));
                }
                params.push(param);
            }
            if !list.is_empty() {
                list.parse::<Token![,]>()?;
            }
        }
        input.parse::<Token![->]>()?;
        let returns = if input.peek(token::Paren) {
            let outputs;
            parenthesized!(outputs in input);
            let outputs =
                outputs.parse_terminated(|output| parse_param(output, false), Token![,])?;
            Returns::Tensors(outputs.into_iter().map(|output| output.name).collect())
        } else {
            match parse_type(input)? {
                Type::Tensor => Returns::Tensors(vec!["result".into()]),
                Type::Tensors => Returns::List,
                other => return Err(input.error(format!("an op returns tensors, not `{other}`"))),
            }
        };
        Ok(Signature { params, returns })
    }
}

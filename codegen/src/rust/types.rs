//! How each type of the spec looks in Rust: as callers pass it, and as an op holds it.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::names::{ident, variable};
use crate::{
    choice::Choice,
    literal::{CONSTANTS, Literal},
    signature::{Param, Returns, Type},
};

impl Type {
    /// The owned type.
    pub(super) fn held(&self) -> TokenStream {
        match self {
            Type::Tensor | Type::Mask | Type::Index => quote!(Tensor),
            Type::Operand => quote!(Argument),
            Type::Tensors => quote!(Vec<Tensor>),
            Type::Int => quote!(i64),
            Type::Ints => quote!(Ints),
            Type::Float => quote!(f64),
            Type::Floats => quote!(Floats),
            Type::Bool => quote!(bool),
            Type::Number => quote!(Scalar),
            Type::Text => quote!(String),
            Type::Choice(_) | Type::Named(..) => {
                let name = ident(&self.to_string());
                quote!(#name)
            }
        }
    }

    /// A literal that has been fitted to this type, as an owned value of it.
    pub(super) fn value(&self, literal: &Literal) -> TokenStream {
        let (held, plain) = (self.held(), literal.rust());
        let variant = match (self, literal) {
            (Type::Choice(_), Literal::Text(value)) => Choice::variant(value),
            (Type::Named("DType", _), Literal::Text(name)) if name != "bool" => name.to_uppercase(),
            (Type::Named(..), Literal::Text(name)) => Choice::variant(name),
            (Type::Int | Type::Float | Type::Bool, _) => return plain,
            (Type::Operand, _) => return quote!(literal(#plain)),
            (Type::Ints | Type::Floats, _) if literal.to_string() == "[]" => {
                return quote!(#held::default());
            }
            _ => return quote!(#held::from(#plain)),
        };
        let variant = ident(&variant);
        quote!(#held::#variant)
    }
}

impl Literal {
    /// As Rust writes it.
    pub(super) fn rust(&self) -> TokenStream {
        let signed = |negative, digits| if negative { quote!(-#digits) } else { digits };
        match self {
            Literal::Bool(value) => quote!(#value),
            // Rust takes a bare integer as `i32` wherever several types would do.
            Literal::Int(value) if i32::try_from(*value).is_err() => quote!(#value),
            Literal::Int(value) => {
                let digits = proc_macro2::Literal::u64_unsuffixed(value.unsigned_abs());
                signed(*value < 0, quote!(#digits))
            }
            Literal::Float(value) if value.is_nan() => quote!(f64::NAN),
            Literal::Float(value) => signed(value.is_sign_negative(), magnitude(value.abs())),
            Literal::Ints(values) if values.is_empty() => quote!([0; 0]),
            Literal::Ints(values) => {
                let values = values.iter().map(|&value| Literal::Int(value).rust());
                quote!([#(#values),*])
            }
            Literal::Floats(values) => {
                let values = values.iter().map(|&value| Literal::Float(value).rust());
                quote!([#(#values),*])
            }
            Literal::All => quote!(..),
            Literal::Text(text) => quote!(#text),
        }
    }
}

fn magnitude(value: f64) -> TokenStream {
    match CONSTANTS.iter().find(|(_, known)| *known == value).map(|(name, _)| ident(name)) {
        Some(name) => quote!(std::f64::consts::#name),
        None if value.is_infinite() => quote!(f64::INFINITY),
        None => format!("{value:?}").parse().expect("a finite number prints as a literal"),
    }
}

impl Param {
    pub(super) fn variable(&self) -> Ident {
        variable(&self.name)
    }

    /// Whether the op holds a reference to a tensor rather than a value of its own.
    pub(super) fn is_borrowed(&self) -> bool {
        self.ty.is_tensor() && !self.optional
    }

    pub(super) fn is_copy(&self) -> bool {
        self.ty.is_number() || matches!(self.ty, Type::Choice(_) | Type::Named(_, true))
    }

    /// The owned type.
    pub(super) fn held(&self) -> TokenStream {
        let held = self.ty.held();
        if self.optional { quote!(Option<#held>) } else { held }
    }

    /// The type that callers pass, and the expression that converts it to what the op holds.
    pub(super) fn accepted(&self) -> (TokenStream, TokenStream) {
        let (name, held, bare) = (self.variable(), self.held(), self.ty.held());
        match (&self.ty, self.optional) {
            (Type::Tensor | Type::Mask | Type::Index, false) => (quote!(&Tensor), quote!(#name)),
            (Type::Tensor | Type::Mask | Type::Index, true) => {
                (quote!(impl OptionalTensor), quote!(#name.tensor()))
            }
            (Type::Operand, false) => (quote!(impl Operand), quote!(#name.argument())),
            (Type::Operand, true) => {
                (quote!(impl OptionalOperand), quote!(#name.optional_argument()))
            }
            (Type::Ints | Type::Floats | Type::Number | Type::Text, true) => {
                (quote!(impl Optional<#bare>), quote!(#name.optional()))
            }
            (Type::Tensors, _) => (quote!(impl Tensors), quote!(#name.tensors())),
            (Type::Int, false) => (quote!(impl Int), quote!(#name.int())),
            (Type::Float | Type::Bool | Type::Choice(_) | Type::Named(_, true), false) => {
                (held, quote!(#name))
            }
            _ => (quote!(impl Into<#held>), quote!(#name.into())),
        }
    }

    /// The owned value that the parameter has when it is left out.
    pub(super) fn default_value(&self) -> Option<TokenStream> {
        let default = self.default.as_ref().map(|default| self.ty.value(default));
        default.or(self.optional.then(|| quote!(None)))
    }

    /// The variable that holds the parameter, as a hand-written rule takes it.
    pub(super) fn lent(&self) -> TokenStream {
        let name = self.variable();
        match self {
            _ if self.is_copy() || self.is_borrowed() => quote!(#name),
            _ if self.optional => quote!(#name.as_ref()),
            _ => quote!(&#name),
        }
    }

    /// Whether another op takes a value of its type by reference.
    fn is_passed_by_reference(&self) -> bool {
        self.ty.is_tensor()
            || matches!(
                self.ty,
                Type::Operand | Type::Tensors | Type::Ints | Type::Named("Device", _)
            )
    }

    /// The same, as another op takes it.
    pub(super) fn passed(&self) -> TokenStream {
        let name = self.variable();
        let by_reference = self.ty.is_tensor() || !self.optional && self.is_passed_by_reference();
        if self.is_copy() || by_reference { self.lent() } else { quote!(#name.clone()) }
    }

    /// An optional parameter that is known to be given, for an op or else for a rule.
    pub(super) fn present(&self, for_op: bool) -> TokenStream {
        let name = self.variable();
        let value = quote!(extend::formula::present(&#name));
        match self {
            _ if self.is_copy() => quote!(*#value),
            _ if self.is_passed_by_reference() || !for_op => value,
            _ => quote!(#value.clone()),
        }
    }
}

impl Returns {
    pub(super) fn rust(&self) -> TokenStream {
        match self {
            Returns::Tensors(names) if names.len() == 1 => quote!(Tensor),
            Returns::Tensors(names) => {
                let tensors = names.iter().map(|_| quote!(Tensor));
                quote!((#(#tensors),*))
            }
            Returns::List => quote!(Vec<Tensor>),
        }
    }
}

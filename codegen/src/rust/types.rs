//! How each type of the spec looks in Rust: as callers pass it, and as an op holds it.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Expr;

use super::ident;
use crate::signature::{Param, Returns, Type};

impl Param {
    /// Whether the op holds a reference to a tensor rather than a value of its own.
    pub fn is_borrowed(&self) -> bool {
        self.ty.is_tensor() && !self.optional
    }

    pub fn is_copy(&self) -> bool {
        matches!(
            self.ty,
            Type::Int | Type::Float | Type::Bool | Type::Number | Type::Named(_, true)
        )
    }

    /// The owned type.
    pub fn held(&self) -> TokenStream {
        let held = match self.ty {
            Type::Tensor | Type::Mask | Type::Index => quote!(Tensor),
            Type::Operand => quote!(Argument),
            Type::Tensors => quote!(Vec<Tensor>),
            Type::Int => quote!(i64),
            Type::Ints => quote!(Ints),
            Type::Float => quote!(f64),
            Type::Bool => quote!(bool),
            Type::Number => quote!(Scalar),
            Type::Named(name, _) => {
                let name = ident(name);
                quote!(#name)
            }
        };
        if self.optional { quote!(Option<#held>) } else { held }
    }

    /// The type that callers pass, and the expression that converts it to what the op holds.
    pub fn accepted(&self) -> (TokenStream, TokenStream) {
        let (name, held) = (ident(&self.name), self.held());
        match (self.ty, self.optional) {
            (Type::Tensor | Type::Mask | Type::Index, false) => (quote!(&Tensor), quote!(#name)),
            (Type::Tensor | Type::Mask | Type::Index, true) => {
                (quote!(impl OptionalTensor), quote!(#name.tensor()))
            }
            (Type::Operand, false) => (quote!(impl Operand), quote!(#name.argument())),
            (Type::Operand, true) => {
                (quote!(impl OptionalOperand), quote!(#name.optional_argument()))
            }
            (Type::Tensors, _) => (quote!(impl Tensors), quote!(#name.tensors())),
            (Type::Int, false) => (quote!(impl Int), quote!(#name.int())),
            (Type::Float | Type::Bool | Type::Named(_, true), false) => (held, quote!(#name)),
            _ => (quote!(impl Into<#held>), quote!(#name.into())),
        }
    }

    /// The owned value that the parameter has when it is left out.
    pub fn default_value(&self) -> Option<TokenStream> {
        let held = self.held();
        Some(match (&self.default, self.ty) {
            (None, _) if self.optional => quote!(None),
            (None, _) => return None,
            (Some(Expr::Array(list)), _) if list.elems.is_empty() => quote!(#held::default()),
            (Some(Expr::Path(variant)), Type::Named(..)) => quote!(#held::#variant),
            (Some(value), Type::Int | Type::Float | Type::Bool) => quote!(#value),
            (Some(value), _) => quote!(#held::from(#value)),
        })
    }

    /// The variable that holds the parameter, as a hand-written rule takes it.
    pub fn lent(&self) -> TokenStream {
        let name = ident(&self.name);
        match self {
            _ if self.is_copy() || self.is_borrowed() => quote!(#name),
            _ if self.optional => quote!(#name.as_ref()),
            _ => quote!(&#name),
        }
    }
}

impl Returns {
    pub fn rust(&self) -> TokenStream {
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

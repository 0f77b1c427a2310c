//! The table through which ops are called by name.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{interface::is_hidden, names::ident, primitives};
use crate::{
    Catalog,
    op::{Body, Op},
    signature::Param,
};

pub(super) fn items(catalog: &Catalog) -> Vec<TokenStream> {
    let public = || catalog.own().filter(|op| !op.internal);
    let entries = public().map(entry);
    let mut items = vec![
        quote!(
            use super::*;
        ),
        quote! {
            /// Every op, to be called by name.
            pub static OPS: &[OpEntry] = &[#(#entries),*];
        },
    ];
    let hidden = Vec::from_iter(catalog.own().filter(|op| is_hidden(op, catalog)));
    if catalog.namespace().is_none() {
        let entries = hidden.iter().copied().map(entry);
        items.push(quote! {
            /// The internal ops that the gradient of a user's op may call.
            pub static HIDDEN: &[OpEntry] = &[#(#entries),*];
        });
        items.push(primitives::by_name(catalog));
    }
    items.extend(public().chain(hidden).map(function));
    items
}

fn caller(op: &Op) -> Ident {
    format_ident!("_{}", op.rust_name)
}

fn entry(op: &Op) -> TokenStream {
    let (label, caller, params) =
        (op.label(), caller(op), op.signature.params.iter().map(|param| &param.name));
    quote!(OpEntry::new(#label, &[#(#params),*], #caller))
}

fn function(op: &Op) -> TokenStream {
    let signature = op.outer_signature();
    let fetches = signature.params.iter().map(|param| {
        let (name, label, held) = (param.variable(), &param.name, param.held());
        match param.default_value() {
            Some(default) => quote!(let #name: #held = arguments.get_or(#label, #default)?;),
            None => quote!(let #name: #held = arguments.get(#label)?;),
        }
    });
    let (common, rare): (Vec<_>, Vec<_>) = signature.params.iter().partition(|param| !param.rare);
    let pass = |param: &&Param| {
        let name = param.variable();
        if param.ty.is_tensor() { quote!(&#name) } else { quote!(#name) }
    };
    let (passed, fields) = (common.iter().map(pass), rare.iter().map(|param| param.variable()));
    let (name, with, options) =
        (ident(&op.rust_name), ident(&op.long_name()), op.type_name("Options"));
    let call = if rare.is_empty() {
        quote!(super::#name(#(#passed),*))
    } else {
        quote!(super::#with(#(#passed,)* #options { #(#fields),* }))
    };
    let (caller, target) = (caller(op), signature.params.first().map(Param::variable));
    let results = match op.body {
        Body::Write(_) => quote!(#call.map(|()| vec![#target])),
        _ => quote!(#call.map(|results| Outputs::to_vec(&results))),
    };
    quote! {
        fn #caller(arguments: &Arguments) -> Result<Vec<Tensor>> {
            #(#fetches)*
            #results
        }
    }
}

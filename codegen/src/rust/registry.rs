//! The table through which ops are called by name.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::ident;
use crate::{
    Catalog,
    op::{Body, Op},
    signature::Param,
};

pub(super) fn items(catalog: &Catalog) -> Vec<TokenStream> {
    let public = || catalog.ops.values().filter(|op| !op.internal);
    let entries = public().map(|op| {
        let (name, caller) = (&op.name, caller(op));
        let params = op.signature.params.iter().map(|param| &param.name);
        quote!(OpEntry::new(#name, &[#(#params),*], #caller))
    });
    let mut items = vec![
        quote!(
            use super::*;
        ),
        quote!(pub(crate) static OPS: &[OpEntry] = &[#(#entries),*];),
    ];
    items.extend(public().map(function));
    items
}

fn caller(op: &Op) -> proc_macro2::Ident {
    format_ident!("call_{}", op.rust_name)
}

fn function(op: &Op) -> TokenStream {
    let signature = op.outer_signature();
    let fetches = signature.params.iter().map(|param| {
        let (name, label, held) = (ident(&param.name), &param.name, param.held());
        match param.default_value() {
            Some(default) => quote!(let #name: #held = arguments.get_or(#label, #default)?;),
            None => quote!(let #name: #held = arguments.get(#label)?;),
        }
    });
    let (common, rare): (Vec<_>, Vec<_>) = signature.params.iter().partition(|param| !param.rare);
    let pass = |param: &&Param| {
        let name = ident(&param.name);
        if param.ty.is_tensor() { quote!(&#name) } else { quote!(#name) }
    };
    let (passed, fields) = (common.iter().map(pass), rare.iter().map(|param| ident(&param.name)));
    let (name, with, options) = (ident(&op.rust_name), op.long_name(), op.type_name("Options"));
    let call = if rare.is_empty() {
        quote!(#name(#(#passed),*))
    } else {
        quote!(#with(#(#passed,)* #options { #(#fields),* }))
    };
    let (caller, target) = (caller(op), signature.params.first().map(|param| ident(&param.name)));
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

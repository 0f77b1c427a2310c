//! The table through which ops are called by name, with the samples that test them.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::Index;

use super::names::ident;
use crate::{
    Catalog,
    literal::Literal,
    op::{Body, Derivative, Op},
    sample::Given,
    signature::Param,
};

pub(super) fn items(catalog: &Catalog) -> Vec<TokenStream> {
    let public = || catalog.own().filter(|op| !op.internal);
    let entries = public().map(entry);
    let mut items = vec![
        quote!(
            use super::{
                extend::testing::{Given, Lack, Samples},
                *,
            };
        ),
        quote! {
            /// Every op, to be called by name.
            pub static OPS: &[OpEntry] = &[#(#entries),*];
        },
    ];
    items.extend(public().map(function));
    items
}

fn caller(op: &Op) -> Ident {
    format_ident!("_{}", op.rust_name)
}

fn entry(op: &Op) -> TokenStream {
    let (label, caller, params) =
        (op.label(), caller(op), op.signature.params.iter().map(|param| &param.name));
    let calls = op.samples.iter().map(|sample| {
        let (names, values) =
            (sample.iter().map(|(name, _)| name), sample.iter().map(|(_, value)| given(value)));
        quote!(&[#((#names, #values)),*])
    });
    let mut lacks: Vec<_> =
        op.lacks.iter().map(|lack| format_ident!("{}", format!("{lack:?}"))).collect();
    lacks.extend((op.derivative == Derivative::Constant).then(|| ident("Gradient")));
    let has_several = op.derivative == Derivative::Formulas && op.signature.outputs().len() > 1;
    lacks.extend(has_several.then(|| ident("LaterDerivatives")));
    quote!(OpEntry::new(#label, &[#(#params),*], #caller, Samples::new(&[#(#calls),*], &[#(Lack::#lacks),*])))
}

fn given(value: &Given) -> TokenStream {
    let sizes = |shape: &[usize]| {
        let sizes = shape.iter().map(|&size| Index::from(size));
        quote!(&[#(#sizes),*])
    };
    let list = |items: Vec<Given>| {
        let items = items.iter().map(given);
        quote!(Given::List(&[#(#items),*]))
    };
    match value {
        Given::Real(shape, low, high) => {
            let (shape, low, high) =
                (sizes(shape), Literal::Float(*low).rust(), Literal::Float(*high).rust());
            quote!(Given::Real(#shape, #low, #high))
        }
        Given::Mask(shape) => {
            let shape = sizes(shape);
            quote!(Given::Mask(#shape))
        }
        Given::Index(shape, bound) => {
            let (shape, bound) = (sizes(shape), proc_macro2::Literal::u32_unsuffixed(*bound));
            quote!(Given::Index(#shape, #bound))
        }
        Given::Tensors(items) => list(items.clone()),
        Given::Literal(literal) => {
            let value = literal.rust();
            match literal {
                Literal::Bool(_) => quote!(Given::Bool(#value)),
                Literal::Int(_) => quote!(Given::Int(#value)),
                Literal::Float(_) => quote!(Given::Float(#value)),
                Literal::Text(_) => quote!(Given::Text(#value)),
                Literal::All => list(Vec::new()),
                Literal::Ints(all) => {
                    list(all.iter().map(|&it| Given::Literal(Literal::Int(it))).collect())
                }
                Literal::Floats(all) => {
                    list(all.iter().map(|&it| Given::Literal(Literal::Float(it))).collect())
                }
            }
        }
    }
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

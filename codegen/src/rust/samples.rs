//! The samples of an op's spec, as the value that its generated test passes to `check`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Index;

use super::names::ident;
use crate::{
    literal::Literal,
    op::{Derivative, Op},
    sample::Given,
};

pub(super) fn of(op: &Op) -> TokenStream {
    let calls = op.samples.iter().map(|sample| {
        let (names, values) =
            (sample.iter().map(|(name, _)| name), sample.iter().map(|(_, value)| given(value)));
        quote!(&[#((#names, #values)),*])
    });
    let mut lacks: Vec<_> =
        op.lacks.iter().map(|lack| format_ident!("{}", format!("{lack:?}"))).collect();
    lacks.extend((op.derivative == Derivative::Constant).then(|| ident("Gradient")));
    let has_several = op.derivative == Derivative::Formulas && op.signature.outputs().len() > 1;
    lacks
        .extend((has_several && op.derived_results().is_none()).then(|| ident("LaterDerivatives")));
    quote!(Samples::new(&[#(#calls),*], &[#(Lack::#lacks),*]))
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
        Given::Made(kind, shape) => {
            let (kind, shape) = (ident(kind), sizes(shape));
            quote!(Given::#kind(#shape))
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

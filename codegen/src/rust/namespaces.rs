//! The modules `fft` and `linalg`, in which built-in ops have the names that PyTorch gives them there.

use heck::ToUpperCamelCase;
use indexmap::IndexMap;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{docs, names::ident};
use crate::{Catalog, op::Op};

const MODULES: [(&str, &str); 2] = [
    ("fft", "Fourier transforms, under the names that they have in `torch.fft`."),
    ("linalg", "Linear algebra, under the names that it has in `torch.linalg`."),
];

pub(super) fn items(catalog: &Catalog) -> Vec<TokenStream> {
    let module = |(module, about): (&str, &str)| {
        // Rust has no overloads and no other defaults, so an op has one name here, and a name one op.
        let mut ops = IndexMap::new();
        for op in catalog.own() {
            if let Some(form) = op.forms.iter().find(|form| form.module == module) {
                ops.entry(form.name.as_str()).or_insert(op);
            }
        }
        let (about, module) = (docs(about), ident(module));
        let exports = ops.into_iter().flat_map(|(name, op)| exports(name, op));
        quote!(#about pub mod #module { #(pub use crate::generated::#exports;)* })
    };
    MODULES.map(module).into()
}

fn exports(name: &str, op: &Op) -> Vec<TokenStream> {
    let mut pairs = vec![(ident(&op.rust_name), ident(name))];
    if !op.rare().is_empty() {
        pairs.push((ident(&op.long_name()), format_ident!("{name}_with")));
        pairs.push((
            op.type_name("Options"),
            format_ident!("{}Options", name.to_upper_camel_case()),
        ));
    }
    let export = |(own, other)| if own == other { quote!(#own) } else { quote!(#own as #other) };
    pairs.into_iter().map(export).collect()
}

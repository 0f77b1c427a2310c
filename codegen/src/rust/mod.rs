//! Prints a catalog as Rust: one module for each spec file, and the registry.

mod backward;
mod expression;
mod forward;
mod interface;
mod registry;
mod types;

use indexmap::IndexMap;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use crate::Catalog;

const HEADER: &str =
    "// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.\n";

/// One file of generated code.
pub struct GeneratedFile {
    /// Its name within the folder of generated code.
    pub name: String,
    /// Its contents.
    pub text: String,
}

fn ident(name: &str) -> Ident {
    format_ident!("{name}")
}

/// Formats groups of items, with an empty line between them.
fn file(name: &str, groups: Vec<TokenStream>) -> GeneratedFile {
    let pretty = |group: TokenStream| {
        prettyplease::unparse(&syn::parse2(group).expect("generated items are valid Rust"))
    };
    let groups: Vec<_> = groups.into_iter().filter(|group| !group.is_empty()).map(pretty).collect();
    GeneratedFile { name: format!("{name}.rs"), text: format!("{HEADER}\n{}", groups.join("\n")) }
}

impl Catalog {
    /// The files of a Rust module that holds the ops. It expects `extend` and `rules` at its crate's root.
    pub fn to_rust(&self) -> Vec<GeneratedFile> {
        let mut modules = IndexMap::<&str, Vec<TokenStream>>::new();
        for op in self.ops.values() {
            let items = modules.entry(&op.module).or_insert_with(|| {
                vec![quote!(
                    use super::*;
                )]
            });
            items.extend(interface::items(op, forward::body(op, self)));
            items.extend(backward::items(op, self));
        }
        let names: Vec<_> = modules.keys().map(|name| ident(name)).collect();
        let root = vec![
            quote!(#(mod #names;)* pub(crate) mod registry;),
            quote!(
                use crate::{extend::*, rules};
            ),
            quote!(#(pub use self::#names::*;)*),
        ];
        let mut files = vec![file("mod", root), file("registry", registry::items(self))];
        files.extend(modules.into_iter().map(|(name, items)| file(name, items)));
        files
    }
}

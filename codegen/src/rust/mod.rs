//! Prints a catalog as Rust: the built-in ops as a folder of modules, and a user's as one file.

mod backward;
mod choices;
mod expression;
mod forward;
mod interface;
pub(crate) mod names;
mod namespaces;
mod primitives;
mod registry;
mod samples;
mod types;
mod variables;

use proc_macro2::TokenStream;
use quote::quote;

use self::{interface::Method, names::ident};
use crate::{Catalog, GeneratedFile, op::Op};

const HEADER: &str =
    "// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.\n";

/// Formats groups of items, with an empty line between them.
fn format(header: &str, groups: Vec<TokenStream>) -> String {
    let pretty = |group: TokenStream| {
        prettyplease::unparse(&syn::parse2(group).expect("generated items are valid Rust"))
    };
    let groups: Vec<_> = groups.into_iter().filter(|group| !group.is_empty()).map(pretty).collect();
    format!("{header}\n{}", groups.join("\n"))
}

/// Doc attributes in which `text` is prose: nothing in it is a block of code, which rustdoc would run.
fn docs(text: &str) -> TokenStream {
    let line = |line: &str| {
        let words: String = line.split_whitespace().flat_map(|word| [" ", word]).collect();
        words.replace("```", "\\`\\`\\`").replace("~~~", "\\~\\~\\~")
    };
    let lines = text.lines().map(line);
    quote!(#(#[doc = #lines])*)
}

impl Catalog {
    /// An op's functions and types, and its methods.
    fn items(&self, op: &Op) -> (Vec<TokenStream>, Vec<Method>) {
        let (mut items, methods) = interface::items(op, self, forward::body(op, self));
        items.extend(backward::items(op, self));
        (items, methods)
    }

    /// The files of the module that holds the built-in ops.
    pub(crate) fn to_rust_files(&self) -> Vec<GeneratedFile> {
        let file = |name: &str, groups| GeneratedFile {
            name: format!("{name}.rs"),
            text: format(HEADER, groups),
        };
        let modules: Vec<_> = self.titles.keys().map(|name| ident(name)).collect();
        let root = vec![
            quote!(#(mod #modules;)* pub(crate) mod namespaces; pub(crate) mod registry;),
            quote!(
                use crate::rules::{
                    self,
                    support::{self as extend, *},
                };
            ),
            quote!(#(pub use self::#modules::*;)*),
        ];
        let mut files = vec![file("mod", root), file("registry", registry::items(self))];
        files.push(file("namespaces", namespaces::items(self)));
        for module in self.titles.keys() {
            let mut groups = vec![quote!(
                use super::*;
            )];
            groups.extend(
                self.own_choices().filter(|it| it.module == *module).map(|it| choices::item(it)),
            );
            for op in self.own().filter(|op| op.module == *module) {
                let (items, methods) = self.items(op);
                groups.extend(items);
                groups.push(interface::inherent(&methods));
            }
            files.push(file(module, groups));
        }
        files
    }

    /// The tests of the built-in ops, and their samples in the order of the registry.
    pub(crate) fn to_rust_tests(&self) -> String {
        let tests = self.tested().map(|(position, op)| {
            let (name, label, position) =
                (ident(&op.rust_name), op.label(), syn::Index::from(position));
            quote!(#[test] fn #name() { check(find(#label).unwrap(), &SAMPLES[#position]); })
        });
        let imports = quote!(
            use gradloom::{
                extend::testing::{Given, Lack, Samples, check},
                registry::find,
            };
        );
        let samples = self.own().filter(|op| !op.internal).map(samples::of);
        let table = quote! {
            /// The samples of each op, in the order of `registry::all`.
            pub static SAMPLES: &[Samples] = &[#(#samples),*];
        };
        format(HEADER, vec![imports, tests.collect(), table])
    }

    /// A user's ops as one file of Rust, for the root of a crate that depends on `gradloom`.
    ///
    /// It has their functions, a trait with their methods, their registry entries in `OPS`, and
    /// their tests. If there is a file of rules, the root must have it as `mod rules`.
    pub fn to_rust_module(&self) -> String {
        let (items, methods): (Vec<_>, Vec<_>) = self.own().map(|op| self.items(op)).unzip();
        let (items, methods) = (items.concat(), methods.into_iter().flatten().collect::<Vec<_>>());
        let extension = interface::extension(self.user_namespace(), &methods);
        let choices = self.own_choices().map(|choice| choices::item(choice));
        let (registry, rules) = (
            registry::items(self),
            // `self` takes only the module, and not the function of an op that has its name.
            self.rules_file().map(|_| {
                quote!(
                    use super::rules::{self};
                )
            }),
        );
        let tests = self.tested().map(|(position, op)| {
            let (name, position) = (ident(&op.rust_name), syn::Index::from(position));
            let samples = samples::of(op);
            quote!(#[test] fn #name() { ::gradloom::extend::testing::check(&super::OPS[#position], &const { #samples }); })
        });
        let module = quote! {
            #[allow(unused, non_snake_case, clippy::all, clippy::pedantic, rustdoc::all)]
            mod generated {
                use ::gradloom::{extend::{self, *}, ops::{self as builtin, *}};
                #rules
                pub use self::registry::OPS;
                #(#choices)*
                #(#items)*
                #extension
                mod registry { #(#registry)* }
                #[cfg(test)]
                mod tests {
                    use ::gradloom::extend::testing::{Given, Lack, Samples};
                    #(#tests)*
                }
            }
            pub use self::generated::*;
        };
        format("// Generated by gradloom from an op spec. Do not edit.\n", vec![module])
    }

    /// The ops that have samples, with their places in the registry.
    fn tested(&self) -> impl Iterator<Item = (usize, &Op)> {
        self.own().filter(|op| !op.internal).enumerate().filter(|(_, op)| !op.samples.is_empty())
    }
}

//! Prints an expanded pointwise formula as primitives on arrays.

use std::collections::HashMap;

use indexmap::IndexMap;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{
    names::{ident, variable},
    variables,
};
use crate::{
    Catalog,
    expand::PRIMITIVES,
    term::{Node, Term},
};

/// The statements and the expression that compute `root` from arrays named as the op's parameters.
/// Those arrays are used up.
pub(super) fn print(root: &Term) -> (Vec<TokenStream>, TokenStream) {
    let printer = Printer { variables: variables::choose(root), uses: variables::uses(root) };
    let statements = printer.variables.iter().map(|(term, name)| {
        let value = printer.value(term);
        quote!(let #name = #value;)
    });
    (statements.collect(), printer.value(root))
}

/// A function that finds each primitive, and each rule in a pointwise op, by its name.
pub(super) fn by_name(catalog: &Catalog) -> TokenStream {
    let operands = |count| (0..count).map(|at| Term::name(&format!("operand{at}"))).collect();
    let mut all = IndexMap::new();
    for (names, count) in PRIMITIVES.iter().zip(1..) {
        all.extend(
            names.iter().map(|&it| (it.to_owned(), Node::Primitive(it.into(), operands(count)))),
        );
    }
    for term in catalog.ops.values().filter_map(|op| op.primitives.as_ref()).flat_map(Term::walk) {
        if let Node::Rule(path, own) = &*term {
            all.insert(path.clone(), Node::Rule(path.clone(), operands(own.len())));
        }
    }
    let arms = all.into_iter().map(|(name, node)| {
        let term = Term::new(node);
        let (names, (_, value)) = (term.arguments().iter().map(|it| print(it).1), print(&term));
        let at = (0..term.arguments().len()).map(syn::Index::from);
        quote!(#name => |operands| { #(let #names = operands[#at].clone();)* #value },)
    });
    quote! {
        /// What an expanded pointwise formula calls by this name.
        pub fn primitive(name: &str) -> Option<fn(&[&Array]) -> Array> {
            Some(match name { #(#arms)* _ => return None })
        }
    }
}

struct Printer {
    variables: IndexMap<Term, Ident>,
    uses: HashMap<Term, usize>,
}

impl Printer {
    fn borrowed(&self, term: &Term) -> TokenStream {
        self.variables.get(term).map_or_else(|| self.value(term), |name| quote!(#name))
    }

    /// An operand that a primitive takes. A variable is cloned only if it has other uses.
    fn owned(&self, term: &Term) -> TokenStream {
        let is_variable = self.variables.contains_key(term) || matches!(**term, Node::Name(_));
        let operand = self.borrowed(term);
        if is_variable && self.uses[term] > 1 { quote!(#operand.clone()) } else { operand }
    }

    fn value(&self, term: &Term) -> TokenStream {
        let operands = term.arguments().iter().map(|it| self.borrowed(it));
        match &**term {
            Node::Name(name) => {
                let name = variable(name);
                quote!(#name)
            }
            Node::Literal(number) => {
                let number = number.rust();
                quote!(types.constant(#number))
            }
            // Through `extend`, since a user's formula may expand to it.
            Node::Rule(path, _) => {
                let segments = path.split("::").map(ident);
                quote!(extend::#(#segments)::*(#(&#operands),*))
            }
            Node::Primitive(name, _) if name == "Divided" => quote!(types.divided(#(&#operands),*)),
            Node::Primitive(name, arguments) => {
                let name = ident(name);
                match &Vec::from_iter(arguments.iter().map(|it| self.owned(it)))[..] {
                    [a] => quote!(#a.into_unary(UnaryOp::#name)),
                    [a, b] => quote!(#a.into_binary(BinaryOp::#name, #b)),
                    [chosen, test, otherwise] => quote!(#test.into_selection(#chosen, #otherwise)),
                    _ => unreachable!("a primitive has one to three operands"),
                }
            }
            other => unreachable!("an expanded formula has no {other:?}"),
        }
    }
}

//! Prints an expanded pointwise formula as primitives on arrays.

use indexmap::IndexMap;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{
    names::{ident, variable},
    variables,
};
use crate::term::{Node, Term};

/// The statements and the expression that compute `root` from arrays named as the op's parameters.
pub(super) fn print(root: &Term) -> (Vec<TokenStream>, TokenStream) {
    let variables = variables::choose(root);
    let statements = variables.iter().map(|(term, name)| {
        let value = value(term, &variables);
        quote!(let #name = #value;)
    });
    (statements.collect(), value(root, &variables))
}

fn value(term: &Term, variables: &IndexMap<Term, Ident>) -> TokenStream {
    let operand =
        |term| variables.get(term).map_or_else(|| value(term, variables), |name| quote!(#name));
    let operands: Vec<_> = term.arguments().iter().map(operand).collect();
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
        Node::Primitive(name, _) => {
            let name = ident(name);
            match &operands[..] {
                [a] => quote!(#a.unary(UnaryOp::#name)),
                [a, b] => quote!(#a.binary(BinaryOp::#name, &#b)),
                [chosen, test, otherwise] => quote!(#test.select(&#chosen, &#otherwise)),
                _ => unreachable!("a primitive has one to three operands"),
            }
        }
        other => unreachable!("an expanded formula has no {other:?}"),
    }
}

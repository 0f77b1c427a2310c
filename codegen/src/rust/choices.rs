//! A choice as an enum, which the registry makes from text.

use proc_macro2::TokenStream;
use quote::quote;

use super::{docs, names::ident};
use crate::choice::Choice;

pub(super) fn item(choice: &Choice) -> TokenStream {
    let (name, about) = (ident(&choice.name), docs(&choice.doc));
    let variants: Vec<_> =
        choice.values.keys().map(|value| ident(&Choice::variant(value))).collect();
    let (values, meanings) =
        (Vec::from_iter(choice.values.keys()), choice.values.values().map(|doc| docs(doc)));
    let quoted: Vec<_> = choice.values.keys().map(|value| format!("`{value}`")).collect();
    let expected = format!("one of {}", quoted.join(", "));
    quote! {
        #about
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum #name { #(#meanings #variants),* }
        impl extend::formula::ToArg for #name {
            fn to_arg(&self) -> Arg {
                Arg::Text(match self { #(Self::#variants => #values,)* }.into())
            }
        }
        impl FromArg for #name {
            const EXPECTED: &str = #expected;
            fn from_arg(arg: &Arg) -> Result<Option<Self>> {
                Ok(match arg.text() { #(Some(#values) => Some(Self::#variants),)* _ => None })
            }
        }
    }
}

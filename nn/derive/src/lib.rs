//! `#[derive(Module)]`.

#![forbid(unsafe_code)]

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{
    Data, DeriveInput, Error, Field, Member, ext::IdentExt, parse_macro_input, parse_quote,
    spanned::Spanned,
};

/// Implements `Module` for a struct by visiting each field under its name.
///
/// A field may be a tensor, a module, a number or a string, or an `Option`, `Box`, `Vec` or array
/// of those. Mark any other `#[module(skip)]`. Tensors under `#[module(buffer)]` are saved and
/// loaded, but are not parameters.
#[proc_macro_derive(Module, attributes(module))]
pub fn derive_module(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    implement(parse_macro_input!(input)).unwrap_or_else(Error::into_compile_error).into()
}

/// The method of the visitor that takes this field, or `None` if it is skipped.
fn role(field: &Field) -> syn::Result<Option<TokenStream>> {
    let mut role = Some(quote!(child));
    for attribute in field.attrs.iter().filter(|attribute| attribute.path().is_ident("module")) {
        attribute.parse_nested_meta(|option| {
            role = match option.path.require_ident()?.to_string().as_str() {
                "skip" => None,
                "buffer" => Some(quote!(buffer)),
                _ => return Err(option.error("expected `skip` or `buffer`")),
            };
            Ok(())
        })?;
    }
    Ok(role)
}

fn implement(mut input: DeriveInput) -> syn::Result<TokenStream> {
    let Data::Struct(data) = &input.data else {
        return Err(Error::new(input.ident.span(), "only a struct can derive `Module`"));
    };
    let (mut visits, is_generic) = (Vec::new(), input.generics.type_params().next().is_some());
    for (field, member) in data.fields.iter().zip(data.fields.members()) {
        let Some(method) = role(field)? else { continue };
        let name = match &member {
            Member::Named(name) => name.unraw().to_string(),
            Member::Unnamed(position) => position.index.to_string(),
        };
        visits.push(quote_spanned!(field.ty.span()=> visitor.#method(#name, &self.#member);));
        if is_generic {
            let ty = &field.ty;
            input
                .generics
                .make_where_clause()
                .predicates
                .push(parse_quote!(#ty: ::gradloom::Module));
        }
    }
    let (name, (generics, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    Ok(quote! {
        impl #generics ::gradloom::Module for #name #arguments #bounds {
            fn visit(&self, visitor: &mut ::gradloom::ModuleVisitor) {
                #(#visits)*
            }
        }
    })
}

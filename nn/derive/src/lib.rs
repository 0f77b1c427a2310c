//! `#[derive(Module)]`.

#![forbid(unsafe_code)]

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::{
    Data, DeriveInput, Error, Field, Fields, LitStr, Member, ext::IdentExt, parse_macro_input,
    parse_quote, spanned::Spanned,
};

/// Implements `Module` for a struct or an enum by visiting each field under its name.
///
/// A field may be a tensor, a module, a number or a string, or an `Option`, `Box`, `Vec`, array,
/// tuple or `BTreeMap` of those. The only field of a variant such as `Rms(RmsNorm)` adds no name.
///
/// | `#[module(…)]` | the field |
/// |---|---|
/// | `buffer` | is saved and loaded, but holds no parameters |
/// | `rename = "name"` | has this name |
/// | `flatten` | adds no name, so its own fields are named as if they were here |
/// | `skip` | is left out, and may be of any type |
#[proc_macro_derive(Module, attributes(module))]
pub fn derive_module(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    implement(parse_macro_input!(input)).unwrap_or_else(Error::into_compile_error).into()
}

/// What the attributes of a field say.
#[derive(Default)]
struct Role {
    skip: bool,
    buffer: bool,
    flatten: bool,
    name: Option<String>,
}

impl Role {
    fn of(field: &Field) -> syn::Result<Role> {
        let mut role = Role::default();
        for attribute in field.attrs.iter().filter(|attribute| attribute.path().is_ident("module"))
        {
            attribute.parse_nested_meta(|option| {
                match option.path.require_ident()?.to_string().as_str() {
                    "skip" => role.skip = true,
                    "buffer" => role.buffer = true,
                    "flatten" => role.flatten = true,
                    "rename" => role.name = Some(option.value()?.parse::<LitStr>()?.value()),
                    _ => return Err(option.error("expected `skip`, `buffer`, `flatten` or `rename`")),
                }
                Ok(())
            })?;
        }
        if role.flatten && (role.buffer || role.name.is_some()) {
            return Err(Error::new(field.span(), "`flatten` cannot go with `buffer` or `rename`"));
        }
        Ok(role)
    }
}

/// The arms of `visit`, `visit_mut` and `named_linears` for a struct or a variant. It adds the visited types to `types`.
fn arms(
    path: TokenStream,
    fields: &Fields,
    is_variant: bool,
    types: &mut Vec<syn::Type>,
) -> syn::Result<[TokenStream; 3]> {
    let (mut bindings, mut visits, mut mutations) = (Vec::new(), Vec::new(), Vec::new());
    let mut linears = Vec::new();
    let wraps_one = is_variant && matches!(fields, Fields::Unnamed(_)) && fields.len() == 1;
    for (position, (field, member)) in fields.iter().zip(fields.members()).enumerate() {
        let role = Role::of(field)?;
        if role.skip {
            continue;
        }
        let flatten = role.flatten || wraps_one && !role.buffer && role.name.is_none();
        let name = role.name.unwrap_or_else(|| match &member {
            Member::Named(name) => name.unraw().to_string(),
            Member::Unnamed(position) => position.index.to_string(),
        });
        // The span makes an error about a type that is no module point at that type.
        let span = field.ty.span();
        let variable = format_ident!("field_{position}", span = span);
        let (visitor, visit) = (quote!(visitor), quote!(visit));
        bindings.push(quote!(#member: #variable));
        visits.push(match (flatten, role.buffer) {
            (true, _) => quote_spanned!(span=> ::gradloom::Module::visit(#variable, #visitor);),
            (_, true) => quote_spanned!(span=> #visitor.buffer(#name, #variable);),
            _ => quote_spanned!(span=> #visitor.child(#name, #variable);),
        });
        mutations.push(quote_spanned!(span=> ::gradloom::Module::visit_mut(#variable, #visit);));
        linears.push(if flatten {
            quote_spanned!(span=> ::gradloom::Module::named_linears(#variable))
        } else {
            quote_spanned!(span=> ::gradloom::ModuleVisitor::linears_of(#name, #variable))
        });
        types.push(field.ty.clone());
    }
    let arm = |body: Vec<_>| quote!(#path { #(#bindings,)* .. } => { #(#body)* });
    let count = linears.len();
    let joined = quote! {
        let parts: [::std::vec::Vec<_>; #count] = [#(#linears),*];
        parts.into_iter().flatten().collect()
    };
    let linears = if count == 0 { quote!(::std::vec::Vec::new()) } else { joined };
    Ok([arm(visits), arm(mutations), arm(vec![linears])])
}

fn implement(mut input: DeriveInput) -> syn::Result<TokenStream> {
    let (name, mut types) = (&input.ident, Vec::new());
    let (kind, arms) = match &input.data {
        Data::Struct(data) => {
            let kind = name.unraw().to_string();
            (
                quote!(visitor.kind(#kind);),
                vec![arms(quote!(Self), &data.fields, false, &mut types)?],
            )
        }
        Data::Enum(data) => {
            let arms = data.variants.iter().map(|variant| {
                let name = &variant.ident;
                arms(quote!(Self::#name), &variant.fields, true, &mut types)
            });
            (quote!(), arms.collect::<syn::Result<_>>()?)
        }
        Data::Union(_) => return Err(Error::new(name.span(), "a union cannot derive `Module`")),
    };
    if input.generics.type_params().next().is_some() {
        for ty in types {
            input
                .generics
                .make_where_clause()
                .predicates
                .push(parse_quote!(#ty: ::gradloom::Module));
        }
    }
    let [visits, mutations, linears] =
        [0, 1, 2].map(|method| Vec::from_iter(arms.iter().map(|arms| &arms[method])));
    // The search ends at gradloom's own `Linear`, which is derived like any other module.
    let itself = (name == "Linear" && input.generics.params.is_empty()).then(|| {
        quote! {
            if <dyn ::core::any::Any>::is::<::gradloom::nn::Linear>(self) {
                let layer = <dyn ::core::any::Any>::downcast_mut(self);
                return layer.into_iter().map(|layer| (::std::string::String::new(), layer)).collect();
            }
        }
    });
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        impl #generics ::gradloom::Module for #name #arguments #bounds {
            fn visit(&self, visitor: &mut ::gradloom::ModuleVisitor) {
                #kind
                match self { #(#visits)* }
            }

            fn visit_mut(&mut self, visit: &mut dyn ::core::ops::FnMut(&mut ::gradloom::Tensor)) {
                match self { #(#mutations)* }
            }

            fn named_linears(
                &mut self,
            ) -> ::std::vec::Vec<(::std::string::String, &mut ::gradloom::nn::Linear)> {
                #itself
                match self { #(#linears)* }
            }
        }
    })
}

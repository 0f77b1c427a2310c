//! What callers see of an op: its functions, its methods and its options.

use heck::ToUpperCamelCase;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::ident;
use crate::{
    op::{Body, Op},
    signature::{Param, Type},
};

impl Op {
    pub fn type_name(&self, suffix: &str) -> Ident {
        format_ident!("{}{suffix}", self.name.to_upper_camel_case())
    }

    /// The name of the form that takes options. An in-place op's still ends in `_`.
    pub fn long_name(&self) -> Ident {
        match self.rust_name.strip_suffix('_') {
            Some(stem) => format_ident!("{stem}_with_"),
            None => format_ident!("{}_with", self.rust_name),
        }
    }

    fn docs(&self, more: Option<String>) -> TokenStream {
        let text = more.map_or(self.doc.clone(), |more| format!("{}\n\n{more}", self.doc));
        let lines = text
            .lines()
            .map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
        quote!(#(#[doc = #lines])*)
    }

    fn returned(&self) -> TokenStream {
        if matches!(self.body, Body::Write(_)) { quote!(()) } else { self.signature.returns.rust() }
    }

    fn visibility(&self) -> TokenStream {
        if self.internal { quote!(pub(crate)) } else { quote!(pub) }
    }
}

/// The items of an op whose forward function has this body.
pub(super) fn items(op: &Op, body: TokenStream) -> Vec<TokenStream> {
    let signature = op.outer_signature();
    let (common, rare): (Vec<_>, Vec<_>) = signature.params.iter().partition(|param| !param.rare);
    let (name, options) = (ident(&op.rust_name), op.type_name("Options"));
    if rare.is_empty() {
        let docs = op.docs(None);
        return vec![
            function(op, &name, &docs, &signature.params, body),
            method(op, &name, &docs, &common, None),
        ];
    }
    let with = op.long_name();
    let fields: Vec<_> = rare.iter().map(|param| format!("`{}`", param.name)).collect();
    let mut shorthands = vec![(
        name,
        format!("`{with}` also takes {}.", fields.join(", ")),
        quote!(#options::new()),
    )];
    if let [flag @ Param { ty: Type::Bool, .. }] = rare[..] {
        let (field, docs) = (ident(&flag.name), format!("This form sets `{}`.", flag.name));
        shorthands.push((
            format_ident!("{}_{field}", op.rust_name),
            docs,
            quote!(#options::new().#field(true)),
        ));
    }
    // An in-place twin shares the options of its op.
    let mut items: Vec<_> = (!op.is_twin).then(|| options_type(op, &rare)).into_iter().collect();
    let docs = op.docs(None);
    items.push(function(op, &with, &docs, &signature.params, body));
    items.push(method(op, &with, &docs, &common, Some(&options)));
    for (name, more, value) in shorthands {
        let (docs, visibility, returned) = (op.docs(Some(more)), op.visibility(), op.returned());
        let (declared, names) = (declare(&common), common.iter().map(|param| ident(&param.name)));
        items.push(quote! {
            #docs
            #[track_caller]
            #visibility fn #name(#(#declared),*) -> Result<#returned> {
                #with(#(#names,)* #value)
            }
        });
        items.push(method(op, &name, &docs, &common, None));
    }
    items
}

fn declare(params: &[&Param]) -> Vec<TokenStream> {
    let declare = |param: &&Param| {
        let (name, (accepted, _)) = (ident(&param.name), param.accepted());
        quote!(#name: #accepted)
    };
    params.iter().map(declare).collect()
}

/// The generic function converts its arguments for an inner one, which is compiled only once.
fn function(
    op: &Op,
    name: &Ident,
    docs: &TokenStream,
    params: &[Param],
    body: TokenStream,
) -> TokenStream {
    let (common, rare): (Vec<_>, Vec<_>) = params.iter().partition(|param| !param.rare);
    let mut declared = declare(&common);
    let mut passed: Vec<_> = common.iter().map(|param| param.accepted().1).collect();
    let hold = |param: &&Param| {
        let (name, held) = (ident(&param.name), param.held());
        if param.is_borrowed() { quote!(#name: &#held) } else { quote!(#name: #held) }
    };
    let mut held: Vec<_> = common.iter().map(hold).collect();
    if !rare.is_empty() {
        let (options, fields) =
            (op.type_name("Options"), rare.iter().map(|param| ident(&param.name)));
        declared.push(quote!(options: #options));
        passed.push(quote!(options));
        held.push(quote!(#options { #(#fields),* }: #options));
    }
    let (label, visibility, returned) = (&op.name, op.visibility(), op.returned());
    quote! {
        #docs
        #[track_caller]
        #visibility fn #name(#(#declared),*) -> Result<#returned> {
            fn forward(call: &Call, #(#held),*) -> Result<#returned> {
                let _span = trace_span!(#label).entered();
                #body
            }
            let call = Call::enter(#label);
            call.finish(forward(&call, #(#passed),*))
        }
    }
}

/// The method that panics where the function gives an error. With no tensor first, it has no `self`.
fn method(
    op: &Op,
    name: &Ident,
    docs: &TokenStream,
    common: &[&Param],
    options: Option<&Ident>,
) -> TokenStream {
    if op.internal {
        return quote!();
    }
    let mut declared = declare(common);
    let mut passed: Vec<_> =
        common.iter().map(|param| ident(&param.name)).map(|name| quote!(#name)).collect();
    if common.first().is_some_and(|first| first.is_borrowed() || first.ty == Type::Operand) {
        (declared[0], passed[0]) = (quote!(&self), quote!(self));
    }
    if let Some(options) = options {
        declared.push(quote!(options: #options));
        passed.push(quote!(options));
    }
    let (call, returned) = (quote!(or_panic(#name(#(#passed),*))), op.returned());
    let item = match op.body {
        Body::Write(_) => quote!(pub fn #name(#(#declared),*) -> &Tensor { #call; self }),
        _ => quote!(#[must_use] pub fn #name(#(#declared),*) -> #returned { #call }),
    };
    quote!(impl Tensor { #docs #[track_caller] #item })
}

fn options_type(op: &Op, rare: &[&Param]) -> TokenStream {
    let (options, visibility) = (op.type_name("Options"), op.visibility());
    let names: Vec<_> = rare.iter().map(|param| ident(&param.name)).collect();
    let (types, defaults) =
        (rare.iter().map(|param| param.held()), rare.iter().map(|param| param.default_value()));
    let setters = rare.iter().map(|param| {
        let (name, (accepted, converted)) = (ident(&param.name), param.accepted());
        let default = param
            .default
            .as_ref()
            .map_or("None".into(), |value| quote!(#value).to_string().replace("- ", "-"));
        let docs = format!(" Sets `{name}`, which is `{default}` by default.");
        quote! {
            #[doc = #docs]
            #[must_use]
            pub fn #name(mut self, #name: #accepted) -> Self {
                self.#name = #converted;
                self
            }
        }
    });
    let docs = format!(" The rare parameters of `{}`.", op.rust_name);
    quote! {
        #[doc = #docs]
        #[derive(Clone)]
        #visibility struct #options { #(pub(crate) #names: #types),* }
        impl Default for #options {
            fn default() -> Self {
                Self::new()
            }
        }
        impl #options {
            /// The defaults.
            pub fn new() -> Self {
                Self { #(#names: #defaults),* }
            }
            #(#setters)*
        }
    }
}

//! What callers see of an op: its functions, its methods and its options.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::{
    docs,
    names::{self, ident, setter},
};
use crate::{
    Catalog,
    op::{Body, Op},
    signature::{Param, Type},
};

/// A method of `Tensor` that panics where its function gives an error.
pub(super) struct Method {
    attributes: TokenStream,
    signature: TokenStream,
    body: TokenStream,
}

/// One of the functions of an op.
struct Form<'a> {
    op: &'a Op,
    name: String,
    docs: TokenStream,
    visibility: TokenStream,
    /// The parameters before the `*`.
    common: Vec<&'a Param>,
    takes_options: bool,
}

/// The functions, the options and the methods of an op whose forward function has this body.
pub(super) fn items(
    op: &Op,
    catalog: &Catalog,
    body: TokenStream,
) -> (Vec<TokenStream>, Vec<Method>) {
    let signature = op.outer_signature();
    let (common, rare): (Vec<_>, Vec<_>) = signature.params.iter().partition(|param| !param.rare);
    let visibility = visibility(op, catalog);
    let form = |name: String, more: &str, takes_options| Form {
        op,
        docs: [docs(format!("{}\n\n{more}", op.doc).trim()), aliases(op, &name)]
            .into_iter()
            .collect(),
        name,
        visibility: visibility.clone(),
        common: common.clone(),
        takes_options,
    };
    let main = form(
        if rare.is_empty() { op.rust_name.clone() } else { op.long_name() },
        "",
        !rare.is_empty(),
    );
    let (mut items, mut forms) = (vec![main.function(&rare, body)], vec![main]);
    if !rare.is_empty() {
        // An in-place twin shares the options of its op.
        items.extend((!op.is_twin).then(|| options_type(op, &visibility, &rare)));
        let fields: Vec<_> = rare.iter().map(|param| format!("`{}`", param.name)).collect();
        let plain = (
            op.rust_name.clone(),
            format!("`{}` also takes {}.", op.long_name(), fields.join(", ")),
            quote!(),
        );
        let flagged = op.flag_form().map(|(flag, name)| {
            let setter = setter(&flag.name);
            (name, format!("This form sets `{}`.", flag.name), quote!(.#setter(true)))
        });
        for (name, more, setting) in [plain].into_iter().chain(flagged) {
            let short = form(name, &more, false);
            items.push(short.shorthand(setting));
            forms.push(short);
        }
    }
    (items, forms.iter().filter(|_| !op.internal).map(Form::method).collect())
}

/// PyTorch's other names for an op, which lead a search or the compiler to its plain function.
fn aliases(op: &Op, function: &str) -> TokenStream {
    let names = op.forms.iter().map(|form| &form.name).chain([&op.name]);
    let names = BTreeSet::from_iter(names.filter(|name| *name != function));
    let names = names.into_iter().filter(|_| function == op.rust_name && op.namespace.is_none());
    quote!(#(#[doc(alias = #names)])*)
}

/// Whether an op is internal, and yet users' ops may call it: the chain rule copies calls of built-in
/// pointwise ops, and of their gradients, into theirs.
pub(super) fn is_hidden(op: &Op, catalog: &Catalog) -> bool {
    let mut copied =
        catalog.ops.values().filter(|op| op.is_pointwise()).flat_map(|op| op.grads.values());
    op.internal
        && op.namespace.is_none()
        && (op.is_pointwise() || copied.any(|grad| grad.callees().any(|key| key == op.key())))
}

fn visibility(op: &Op, catalog: &Catalog) -> TokenStream {
    match op.internal {
        false => quote!(pub),
        true if is_hidden(op, catalog) => quote!(#[doc(hidden)] pub),
        true => quote!(pub(crate)),
    }
}

impl Form<'_> {
    fn returned(&self) -> TokenStream {
        if matches!(self.op.body, Body::Write(_)) {
            quote!(())
        } else {
            self.op.signature.returns.rust()
        }
    }

    fn declared(&self) -> Vec<TokenStream> {
        let declare = |param: &&Param| {
            let (name, (accepted, _)) = (param.variable(), param.accepted());
            quote!(#name: #accepted)
        };
        let options = self.op.type_name("Options");
        self.common
            .iter()
            .map(declare)
            .chain(self.takes_options.then(|| quote!(options: #options)))
            .collect()
    }

    /// A function of the op, from within one whose parameters may have its name.
    fn path(&self, function: &str) -> TokenStream {
        let name = ident(function);
        if self.op.hides(function) { quote!(self::#name) } else { quote!(#name) }
    }

    fn define(&self, body: TokenStream) -> TokenStream {
        let Form { docs, visibility, .. } = self;
        let (name, declared, returned) = (ident(&self.name), self.declared(), self.returned());
        quote!(#docs #[track_caller] #visibility fn #name(#(#declared),*) -> Result<#returned> { #body })
    }

    /// The generic function converts its arguments for an inner one, which is compiled only once.
    fn function(&self, rare: &[&Param], body: TokenStream) -> TokenStream {
        // A list may be a lazy iterator, whose own ops are no part of this call.
        let is_list = |param: &Param| param.ty == Type::Tensors;
        let lists = self.common.iter().filter(|param| is_list(param)).map(|param| {
            let (name, converted) = (param.variable(), param.accepted().1);
            quote!(let #name = #converted;)
        });
        let pass = |param: &&Param| match is_list(param) {
            true => param.variable().into_token_stream(),
            false => param.accepted().1,
        };
        let mut passed: Vec<_> = self.common.iter().map(pass).collect();
        let hold = |param: &&Param| {
            let (name, held) = (param.variable(), param.held());
            if param.is_borrowed() { quote!(#name: &#held) } else { quote!(#name: #held) }
        };
        let mut held: Vec<_> = self.common.iter().map(hold).collect();
        if self.takes_options {
            let (options, fields) =
                (self.op.type_name("Options"), rare.iter().map(|param| param.variable()));
            passed.push(quote!(options));
            held.push(quote!(#options { #(#fields),* }: #options));
        }
        let (label, returned) = (self.op.label(), self.returned());
        self.define(quote! {
            fn forward(call: &Call, #(#held),*) -> Result<#returned> {
                let _span = trace_span!(#label).entered();
                #body
            }
            #(#lists)*
            let call = Call::enter(#label);
            call.finish(forward(&call, #(#passed),*))
        })
    }

    /// A function that calls the long form with the default options, changed by `setting`.
    fn shorthand(&self, setting: TokenStream) -> TokenStream {
        let (long, options) = (self.path(&self.op.long_name()), self.op.type_name("Options"));
        let names = self.common.iter().map(|param| param.variable());
        self.define(quote!(#long(#(#names,)* #options::new()#setting)))
    }

    /// With no tensor first, a method has no `self`.
    fn method(&self) -> Method {
        let mut declared = self.declared();
        let names = self.common.iter().map(|param| param.variable()).map(|name| quote!(#name));
        let mut passed: Vec<_> = names.chain(self.takes_options.then(|| quote!(options))).collect();
        let is_receiver =
            |first: &&Param| first.is_borrowed() || first.ty == Type::Operand && !first.optional;
        if self.common.first().is_some_and(is_receiver) {
            (declared[0], passed[0]) = (quote!(&self), quote!(self));
        }
        let (docs, name, function) = (&self.docs, ident(&self.name), self.path(&self.name));
        let call = quote!(extend::or_panic(#function(#(#passed),*)));
        let (attributes, returned, body) = match self.op.body {
            Body::Write(_) => (quote!(#docs), quote!(&Tensor), quote!(#call; self)),
            _ => (quote!(#docs #[must_use]), self.returned(), call),
        };
        Method { attributes, signature: quote!(fn #name(#(#declared),*) -> #returned), body }
    }
}

/// The methods of a built-in op.
pub(super) fn inherent(methods: &[Method]) -> TokenStream {
    let method = |Method { attributes, signature, body }: &Method| quote!(#attributes #[track_caller] pub #signature { #body });
    let items = methods.iter().map(method);
    if methods.is_empty() { quote!() } else { quote!(impl Tensor { #(#items)* }) }
}

/// The methods of a user's ops, as a trait.
pub(super) fn extension(namespace: &str, methods: &[Method]) -> TokenStream {
    let about = docs(&format!(
        "The ops of `{namespace}` as methods of `Tensor`. Each panics where its function gives an error."
    ));
    let declared =
        methods.iter().map(|Method { attributes, signature, .. }| quote!(#attributes #signature;));
    let defined = methods
        .iter()
        .map(|Method { signature, body, .. }| quote!(#[track_caller] #signature { #body }));
    let name = names::extension(namespace);
    quote!(#about pub trait #name { #(#declared)* } impl #name for Tensor { #(#defined)* })
}

fn options_type(op: &Op, visibility: &TokenStream, rare: &[&Param]) -> TokenStream {
    let options = op.type_name("Options");
    let names: Vec<_> = rare.iter().map(|param| param.variable()).collect();
    let (types, defaults) =
        (rare.iter().map(|param| param.held()), rare.iter().map(|param| param.default_value()));
    let setters = rare.iter().map(|param| {
        let (method, name, (accepted, converted)) =
            (setter(&param.name), param.variable(), param.accepted());
        let default = param.default.as_ref().map_or("None".into(), ToString::to_string);
        let about = docs(&format!("Sets `{}`, which is `{default}` by default.", param.name));
        quote! {
            #about
            #[must_use]
            pub fn #method(mut self, #name: #accepted) -> Self {
                self.#name = #converted;
                self
            }
        }
    });
    let about = docs(&format!("The rare parameters of `{}`.", op.rust_name));
    quote! {
        #about
        #[derive(Clone, Debug)]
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

//! The body of an op's forward function: check, record the value, and connect the grad node.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{
    backward,
    expression::{Calls, primitives, rule_path},
    ident,
};
use crate::{
    Catalog,
    op::{Body, Op},
    signature::{Param, Type},
};

pub(super) fn body(op: &Op, catalog: &Catalog) -> TokenStream {
    let (checks, outputs) = (checks(op), op.signature.outputs().iter().map(|name| ident(name)));
    let outputs = if op.signature.outputs().len() == 1 {
        quote!(#(#outputs)*)
    } else {
        quote!((#(#outputs),*))
    };
    let value = match &op.body {
        Body::Primitive(_) | Body::Pointwise(_) => pointwise(op, catalog),
        Body::View(path) | Body::Lower(path) => lowered(op, path, &outputs),
        Body::Write(term) => {
            let (target, (statements, value)) =
                (ident(&op.signature.params[0].name), Calls::print(term, op, catalog));
            let operands = op
                .signature
                .params
                .iter()
                .filter(|param| param.ty == Type::Operand && !param.optional);
            let operands = operands.map(|param| ident(&param.name));
            return quote! {
                #checks
                let write = call.write(#target)?;
                #(let #operands = write.before(#operands);)*
                let #target = &write.current();
                #(#statements)*
                write.commit(#value?)
            };
        }
        Body::Composite(term) => {
            let (statements, value) = Calls::print(term, op, catalog);
            if op.grads.is_empty() {
                return quote!(#checks #(#statements)* #value);
            }
            quote!(let #outputs = call.untraced(|| { #(#statements)* #value })?;)
        }
    };
    if op.grads.is_empty() {
        return quote!(#checks #value Ok(#outputs));
    }
    let (inputs, first) =
        (op.signature.tensors().map(|param| ident(&param.name)), ident(&op.signature.outputs()[0]));
    let (node, name) = (backward::construct(op), op.type_name("Backward").to_string());
    quote! {
        #checks
        let edges = call.edges([#(#inputs),*]);
        #value
        if let Some(edges) = edges {
            let node = #node;
            edges.connect(#name, node, &#first);
        }
        Ok(#outputs)
    }
}

fn named(params: &[Param], test: impl Fn(&Param) -> bool) -> Vec<proc_macro2::Ident> {
    params.iter().filter(|param| test(param)).map(|param| ident(&param.name)).collect()
}

/// Checks the arguments' types and devices, and for a pointwise op promotes and broadcasts them.
fn checks(op: &Op) -> TokenStream {
    let params = &op.signature.params;
    let typed = params.iter().filter(|param| param.is_borrowed() && param.ty != Type::Tensor).map(
        |param| {
            let check =
                if param.ty == Type::Mask { quote!(check_mask) } else { quote!(check_index) };
            let (name, label) = (ident(&param.name), &param.name);
            quote!(call.#check(#label, #name)?;)
        },
    );
    if op.is_pointwise() {
        let (operands, masks) = (
            named(params, |param| param.ty == Type::Tensor),
            named(params, |param| param.ty == Type::Mask),
        );
        let promotion = format_ident!("{}", format!("{:?}", op.promotion));
        return quote! {
            #(#typed)*
            let (types, [#(#operands),*]) = &call.promote(Promotion::#promotion, [#(#operands),*], &[#(#masks),*])?;
        };
    }
    let tensors = params.iter().filter(|param| param.ty.is_tensor()).map(|param| {
        let name = ident(&param.name);
        if param.optional { quote!(#name.as_ref()) } else { quote!(Some(#name)) }
    });
    quote!(#(#typed)* call.check_devices(&[#(#tensors),*])?;)
}

fn pointwise(op: &Op, catalog: &Catalog) -> TokenStream {
    let loads = op.signature.params.iter().map(|param| {
        let name = ident(&param.name);
        match param.ty {
            Type::Tensor => quote!(let #name = types.load(#name);),
            Type::Mask => quote!(let #name = #name.array();),
            _ => quote!(let #name = types.parameter(#name);),
        }
    });
    let (statements, value) = primitives(op, catalog);
    quote!(let result = { #(#loads)* #(#statements)* types.round(#value) };)
}

/// Calls a rule on arrays, and wraps its results as tensors.
fn lowered(op: &Op, path: &str, outputs: &TokenStream) -> TokenStream {
    let base = op
        .signature
        .params
        .first()
        .filter(|_| matches!(op.body, Body::View(_)))
        .map(|param| ident(&param.name));
    let arguments = op.signature.params.iter().map(|param| {
        let name = ident(&param.name);
        match (param.ty.is_tensor(), param.optional) {
            _ if base.as_ref() == Some(&name) => quote!(&viewed),
            (true, false) => quote!(&#name.array()),
            (true, true) => quote!(#name.as_ref().map(Tensor::array).as_ref()),
            (false, _) => param.lent(),
        }
    });
    let wraps = op.signature.outputs().iter().enumerate().map(|(position, name)| {
        let name = ident(name);
        match (&op.body, position) {
            (Body::View(_), 0) if op.grads.is_empty() => {
                quote!(let #name = #base.alias(&viewed, #name);)
            }
            (Body::View(_), 0) => quote!(let #name = #base.tracked_view(&viewed, #name);),
            _ => quote!(let #name = Tensor::from_array(#name);),
        }
    });
    let path = rule_path(path);
    let viewed = base.as_ref().map(|base| quote!(let viewed = #base.array();));
    quote!(#viewed let #outputs = #path(#(#arguments),*)?; #(#wraps)*)
}

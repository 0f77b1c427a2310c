//! The body of an op's forward function: check, record the value, and connect the grad node.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{
    backward,
    expression::{self, rule_path},
    names::variable,
    primitives,
};
use crate::{
    Catalog,
    op::{Body, Complex, Derivative, Op},
    passing::Pass,
    signature::{Param, Type},
    spec::Precision,
    term::Term,
};

pub(super) fn body(op: &Op, catalog: &Catalog) -> TokenStream {
    let checks = [complex(op), autocast(op), Some(checks(op))];
    let checks: TokenStream = checks.into_iter().flatten().collect();
    let names: Vec<_> = op.signature.outputs().iter().map(|name| variable(name)).collect();
    let outputs = match &names[..] {
        [] => quote!(results),
        [one] => quote!(#one),
        several => quote!((#(#several),*)),
    };
    let value = match &op.body {
        Body::Pointwise => pointwise(op),
        Body::View(path) | Body::Lower(path) => lowered(op, path, &outputs),
        Body::Write(term) => return [checks, write(op, term, catalog)].into_iter().collect(),
        Body::Composite(term) => {
            let (statements, value) = expression::print(term, op, catalog, Pass::Forward);
            if op.derivative == Derivative::Inherited {
                return quote!(#checks call.traced(|| { #(#statements)* #value }));
            }
            quote!(let #outputs = call.untraced(|| { #(#statements)* #value })?;)
        }
    };
    if op.derivative == Derivative::Constant {
        return quote!(#checks #value Ok(#outputs));
    }
    let inputs = op.signature.tensors().map(Param::variable);
    let (node, name) = (backward::construct(op), op.type_name("Backward").to_string());
    quote! {
        #checks
        let edges = call.edges([#(#inputs),*]);
        #value
        if let Some(edges) = edges {
            let node = #node;
            edges.connect(#name, node, [#(&#names),*]);
        }
        Ok(#outputs)
    }
}

fn write(op: &Op, term: &Term, catalog: &Catalog) -> TokenStream {
    let (target, others) = op.signature.params.split_first().expect("a write has a target");
    let (statements, value) = expression::print(term, op, catalog, Pass::Forward);
    let operands = variables(others, |param| param.ty == Type::Operand && !param.optional);
    let optional = variables(others, |param| param.ty == Type::Operand && param.optional);
    let target = target.variable();
    quote! {
        let write = call.write(#target)?;
        #(let #operands = write.before(#operands);)*
        #(let #optional = #optional.map(|operand| write.before(operand));)*
        let #target = &write.current();
        #(#statements)*
        write.commit(#value?)
    }
}

fn variables(params: &[Param], test: impl Fn(&Param) -> bool) -> Vec<Ident> {
    params.iter().filter(|param| test(param)).map(Param::variable).collect()
}

/// Leaves the function if an argument is complex, unless the op's body takes that.
fn complex(op: &Op) -> Option<TokenStream> {
    let params = op.outer_signature().params;
    let has_parts =
        |param: &Param| matches!(param.ty, Type::Tensor | Type::Operand | Type::Tensors);
    let tested =
        variables(&params, |param| has_parts(param) || matches!(param.ty, Type::Named("DType", _)));
    let result = match (&op.complex, &op.body) {
        _ if tested.is_empty() => return None,
        (Complex::Same, _) => return None,
        (Complex::Rule(path), _) => {
            let (path, arguments) = (rule_path(path), params.iter().map(Param::lent));
            quote!(call.traced(|| #path(#(#arguments),*)))
        }
        (Complex::View, Body::View(path)) => {
            let (base, others) = (params[0].variable(), params[1..].iter().map(Param::lent));
            let path = rule_path(path);
            quote!(extend::complex::view(#base, &|viewed| #path(viewed #(, #others)*)))
        }
        (Complex::Parts, _) => {
            let pass = |param: &Param| {
                let name = param.variable();
                match (has_parts(param), param.is_borrowed()) {
                    (true, true) => quote!(&part.of(#name)?),
                    (true, false) => quote!(part.of(&#name)?),
                    _ if param.is_copy() || param.is_borrowed() => quote!(#name),
                    _ => quote!(#name.clone()),
                }
            };
            let common = params.iter().filter(|param| !param.rare).map(pass);
            let fields = params.iter().filter(|param| param.rare).map(|param| {
                let (name, value) = (param.variable(), pass(param));
                if param.is_copy() { value } else { quote!(#name: #value) }
            });
            let options = op.type_name("Options");
            let options = (!op.rare().is_empty()).then(|| quote!(#options { #(#fields),* }));
            quote!(extend::complex::by_parts(&|part| forward(call, #(#common,)* #options)))
        }
        _ => quote!(Err(extend::complex::refused())),
    };
    Some(quote!(if #(extend::complex::is_in(&#tested))||* { return #result; }))
}

/// Casts the float arguments, if the op has a rule for mixed precision.
fn autocast(op: &Op) -> Option<TokenStream> {
    let rule = match op.autocast? {
        Precision::Half => quote!(autocast_half),
        Precision::F32 => quote!(autocast_f32),
    };
    let params = op.outer_signature().params;
    let may_be_float =
        |param: &&Param| matches!(param.ty, Type::Tensor | Type::Operand | Type::Tensors);
    let casts = params.iter().filter(may_be_float).map(|param| {
        let name = param.variable();
        match param.is_borrowed() {
            true => quote!(let #name = &*autocast.borrowed(#name)?;),
            false => quote!(let #name = autocast.owned(#name)?;),
        }
    });
    Some(quote!(let autocast = call.#rule(); #(#casts)*))
}

/// Checks the arguments' types and devices, and for a pointwise op promotes and broadcasts them.
fn checks(op: &Op) -> TokenStream {
    let params = &op.signature.params;
    let typed =
        params.iter().filter(|param| matches!(param.ty, Type::Mask | Type::Index)).map(|param| {
            let check =
                if param.ty == Type::Mask { quote!(check_mask) } else { quote!(check_index) };
            let (name, label) = (param.variable(), &param.name);
            let check = quote!(call.#check(#label, #name)?;);
            if param.optional { quote!(if let Some(#name) = &#name { #check }) } else { check }
        });
    if op.is_pointwise() {
        let operands = variables(params, |param| param.ty == Type::Tensor);
        let masks = variables(params, |param| param.ty == Type::Mask);
        let numbers = promoted_numbers(op);
        let unused = numbers.iter().map(|_| quote!(_));
        let promotion = format_ident!("{}", format!("{:?}", op.promotion));
        return quote! {
            #(#typed)*
            let (types, [#(#operands),* #(, #unused)*]) = &call.promote(
                Promotion::#promotion,
                [#(#operands),* #(, Operand::argument(#numbers))*],
                &[#(#masks),*]
            )?;
        };
    }
    let tensors = params.iter().filter(|param| param.ty.is_tensor()).map(|param| {
        let name = param.variable();
        if param.optional { quote!(#name.as_ref()) } else { quote!(Some(#name)) }
    });
    quote!(#(#typed)* call.check_devices(&[#(#tensors),*])?;)
}

fn promoted_numbers(op: &Op) -> Vec<TokenStream> {
    let given = op.promoted_params().map(Param::variable).map(|name| quote!(#name));
    given.chain(op.promoted_literal().map(|value| quote!(#value))).collect()
}

fn pointwise(op: &Op) -> TokenStream {
    let loads = op.signature.params.iter().map(|param| {
        let name = param.variable();
        match param.ty {
            Type::Tensor => quote!(let #name = types.load(#name);),
            Type::Mask => quote!(let #name = #name.array();),
            _ => quote!(let #name = types.parameter(#name);),
        }
    });
    let (statements, value) = primitives::print(&op.checked_primitives());
    quote!(let result = { #(#loads)* #(#statements)* types.round(#value) };)
}

/// Calls a rule on arrays, and wraps its results as tensors.
fn lowered(op: &Op, path: &str, outputs: &TokenStream) -> TokenStream {
    let base = op
        .signature
        .params
        .first()
        .filter(|_| matches!(op.body, Body::View(_)))
        .map(Param::variable);
    let arguments = op.signature.params.iter().map(|param| {
        let name = param.variable();
        match (param.ty.is_tensor(), param.optional) {
            _ if base.as_ref() == Some(&name) => quote!(&viewed),
            (true, false) => quote!(&#name.array()),
            (true, true) => quote!(#name.as_ref().map(Tensor::array).as_ref()),
            (false, _) => param.lent(),
        }
    });
    let wraps = op.signature.outputs().iter().enumerate().map(|(position, name)| {
        let name = variable(name);
        match (&op.body, position) {
            (Body::View(_), 0) if op.derivative == Derivative::Constant => {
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

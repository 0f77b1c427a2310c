//! An op's grad node, which holds only what its formulas name.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::Index;

use super::{expression, names::variable, primitives};
use crate::{
    Catalog,
    expand::expand,
    literal::Literal,
    op::{Derivative, Op},
    passing::Pass,
    signature::{Param, Type},
    spec::Promotion,
    term::{Node, Term, gradient_name},
};

/// A field of the node: its name, its type, and the expression that fills it in the forward function.
struct Field {
    name: Ident,
    ty: TokenStream,
    value: Option<TokenStream>,
}

/// The node's input that a parameter is.
fn position(op: &Op, name: &str) -> Option<Index> {
    op.signature.tensors().position(|param| param.name == name).map(Index::from)
}

/// The tensors that formulas may name: the inputs, then the outputs.
fn tensors(op: &Op) -> impl Iterator<Item = &String> {
    op.signature.tensors().map(|param| &param.name).chain(op.signature.outputs())
}

fn attributes(op: &Op) -> impl Iterator<Item = &Param> {
    op.signature.params.iter().filter(|param| {
        !param.is_borrowed() && op.grads.values().any(|grad| grad.uses(&param.name))
    })
}

fn fields(op: &Op) -> Vec<Field> {
    let mut fields = Vec::new();
    for name in tensors(op) {
        // A tensor is saved only if a gradient that names it is needed.
        let users = op.grads.iter().filter(|(_, grad)| grad.uses(name));
        let users: Vec<_> = users.map(|(input, _)| position(op, input)).collect();
        let output =
            op.signature.outputs().iter().position(|output| output == name).map(Index::from);
        let (field, input) = (variable(name), position(op, name));
        if !users.is_empty() {
            let value = match &output {
                None => quote!(edges.save_input(#input, #field, &[#(#users),*])),
                Some(output) => quote!(edges.save_output(#output, &#field, &[#(#users),*])),
            };
            fields.push(Field { name: field.clone(), ty: quote!(Saved), value: Some(value) });
        }
        let names_layout =
            |node: &Node| matches!(node, Node::Shape(of, _) | Node::Layout(of) if of == name);
        if output.is_some() && op.grads.values().any(|grad| grad.any(names_layout)) {
            fields.push(Field {
                name: format_ident!("{name}_layout"),
                ty: quote!(Layout),
                value: Some(quote!(#field.layout().clone())),
            });
        }
    }
    if op.derived_results().is_some() {
        let outputs = op.signature.outputs().iter().map(|name| variable(name));
        let value = Some(quote!(extend::formula::Incoming::of(&[#(&#outputs),*])?));
        fields.push(Field {
            name: format_ident!("grads"),
            ty: quote!(extend::formula::Incoming),
            value,
        });
    }
    fields.extend(attributes(op).map(|param| Field {
        name: param.variable(),
        ty: param.held(),
        value: None,
    }));
    fields
}

/// The expression that makes the node.
pub(super) fn construct(op: &Op) -> TokenStream {
    if op.derivative == Derivative::Lacking {
        return quote!(Lacking);
    }
    let fields = fields(op).into_iter().map(|Field { name, value, .. }| {
        value.map_or(quote!(#name), |value| quote!(#name: #value))
    });
    let node = op.type_name("Backward");
    quote!(#node { #(#fields),* })
}

/// For a formula that calls only pointwise ops: a statement that records it as primitives, and
/// returns, if the pass needs no history.
fn on_arrays(formula: &Term, op: &Op, catalog: &Catalog) -> Option<TokenStream> {
    let is_plain = |term: &Term| match &**term {
        Node::Call(key, _) => {
            let callee = &catalog.ops[key];
            callee.primitives.is_some() && callee.promotion != Promotion::Bitwise
        }
        Node::Name(_) | Node::Literal(Literal::Int(_) | Literal::Float(_)) => true,
        _ => false,
    };
    if !op.is_pointwise() || formula.arguments().is_empty() || !formula.walk().iter().all(is_plain)
    {
        return None;
    }
    let expanded = expand(formula, &op.signature, Promotion::Float, &catalog.ops);
    let saved = tensors(op).filter(|name| expanded.uses(name)).map(|name| {
        let field = variable(name);
        match op.signature.param(name).is_some_and(|param| param.ty == Type::Mask) {
            true => quote!(let #field = self.#field.array(#name)?;),
            false => quote!(let #field = types.convert(self.#field.array(#name)?);),
        }
    });
    let numbers = attributes(op).filter(|param| expanded.uses(&param.name)).map(Param::variable);
    let grad = expanded.uses("grad").then(|| quote!(let grad = types.load(grad);));
    let (statements, value) = primitives::print(&expanded);
    Some(quote!(if let Some(types) = extend::Types::of_unrecorded(grad) {
        #grad
        #(#saved)*
        #(let #numbers = types.parameter(#numbers);)*
        #(#statements)*
        return Ok(types.round(#value));
    }))
}

pub(super) fn items(op: &Op, catalog: &Catalog) -> Vec<TokenStream> {
    if op.derivative != Derivative::Formulas {
        return Vec::new();
    }
    let declared = fields(op).into_iter().map(|Field { name, ty, .. }| quote!(#name: #ty));
    let attributes = attributes(op).map(|param| {
        let name = param.variable();
        if param.is_copy() {
            quote!(let #name = self.#name;)
        } else {
            quote!(let #name = self.#name.clone();)
        }
    });
    let gradients = op.signature.tensors().map(|param| {
        let Some(formula) = op.grads.get(&param.name) else { return quote!(None) };
        let restored = tensors(op).filter(|name| formula.uses(name)).map(|name| {
            let field = variable(name);
            let restored = quote!(self.#field.restore(context, #name)?);
            if op.is_promoted(name) {
                quote!(let #field = &extend::numbers::promoted(#restored, grad)?;)
            } else {
                quote!(let #field = &#restored;)
            }
        });
        let (statements, value) = expression::print(formula, op, catalog, Pass::Backward);
        let input = position(op, &param.name);
        let on_arrays = on_arrays(formula, op, catalog);
        quote!(extend::gradient(context.needs(#input), || { #on_arrays #(#restored)* #(#statements)* #value })?)
    });
    let node = op.type_name("Backward");
    let saves = tensors(op).any(|name| op.grads.values().any(|grad| grad.uses(name)));
    // A formula that only moves the gradient about has nothing to round, and a cast would hide its zeros.
    let grads = match op.derived_results() {
        Some(each) => {
            let (names, at) = (
                (0..each.len()).map(|at| variable(&gradient_name(at))),
                (0..each.len()).map(Index::from),
            );
            quote!(let grads = self.grads.complete(grads, &[#(#each),*])?; #(let #names = &grads[#at];)*)
        }
        None if saves || op.is_pointwise() => {
            quote!(let grad = &*extend::widened(extend::incoming(grads)?)?;)
        }
        None => quote!(let grad = extend::incoming(grads)?;),
    };
    vec![quote! { struct #node { #(#declared),* }
        impl Backward<Tensor> for #node {
            fn apply(&self, context: &Context<'_, Tensor>, grads: &[Option<Tensor>]) -> Result<Gradients<Tensor>> {
                #grads
                #(#attributes)*
                Ok(extend::gradients([#(#gradients),*]))
            }
            fn saves(&self) -> bool {
                #saves
            }
        }
    }]
}

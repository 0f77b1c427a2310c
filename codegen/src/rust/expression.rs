//! Prints a formula as calls to ops on tensors.

use std::collections::HashSet;

use heck::ToUpperCamelCase;
use indexmap::IndexMap;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::Index;

use super::{
    names::{ident, setter, variable},
    variables,
};
use crate::{
    Catalog,
    literal::Literal,
    op::Op,
    signature::{Param, Type},
    spec::Promotion,
    term::{Node, Term},
};

pub(super) fn rule_path(path: &str) -> TokenStream {
    let segments = path.split("::").map(ident);
    quote!(rules::#(#segments)::*)
}

/// Where a formula is evaluated. Every tensor that it names is in a variable, by reference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    Forward,
    Backward,
}

struct Printer<'a> {
    op: &'a Op,
    catalog: &'a Catalog,
    pass: Pass,
    variables: IndexMap<Term, Ident>,
    /// The variable of any other term is filled when a branch first needs it.
    certain: HashSet<Term>,
}

/// The statements that a formula of `op` needs, and an expression of type `Result<Tensor>`.
pub(super) fn print(
    root: &Term,
    op: &Op,
    catalog: &Catalog,
    pass: Pass,
) -> (Vec<TokenStream>, TokenStream) {
    let (variables, certain) = (variables::choose(root), variables::certain(root));
    let printer = Printer { op, catalog, pass, variables, certain };
    let statements = printer.variables.iter().map(|(term, name)| {
        let value = match &**term {
            Node::Arithmetic(key, is_float, operands) => {
                printer.arithmetic(key, *is_float, operands)
            }
            _ => {
                let call = printer.call(term);
                quote!(#call?)
            }
        };
        match printer.certain.contains(term) {
            true => quote!(let #name = #value;),
            false => quote!(let #name = std::cell::LazyCell::new(|| -> Result<_> { Ok(#value) });),
        }
    });
    let value = printer.call(root).unwrap_or_else(|| {
        let tensor = printer.argument(root, None);
        quote!(Ok(#tensor.clone()))
    });
    (statements.collect(), value)
}

impl Printer<'_> {
    fn call(&self, term: &Term) -> Option<TokenStream> {
        match &**term {
            Node::Rule(path, arguments) => {
                let (path, arguments) =
                    (rule_path(path), arguments.iter().map(|it| self.argument(it, None)));
                Some(quote!(#path(#(#arguments),*)))
            }
            Node::Call(key, arguments) => Some(self.call_op(&self.catalog.ops[key], arguments)),
            Node::Branch(parts) => {
                let test = self.argument(&parts[0], None);
                let [chosen, otherwise] = [&parts[1], &parts[2]].map(|part| self.branch(part));
                Some(quote!(Result::<Tensor>::Ok(if #test { #chosen } else { #otherwise })))
            }
            _ => None,
        }
    }

    /// One branch of an `if` on plain numbers, as an expression of type `Tensor`.
    fn branch(&self, term: &Term) -> TokenStream {
        let is_operand = matches!(&**term, Node::Name(name)
            if self.op.signature.param(name).is_some_and(|param| param.ty == Type::Operand));
        if is_operand || !self.may_be_tensor(term) {
            let number = self.number(term, None);
            return match self.like() {
                Some(like) => quote!(extend::number_like(#like, #number)),
                None => quote!(builtin::mul(#number, true)?),
            };
        }
        let tensor = self.argument(term, None);
        match self.pass == Pass::Backward && self.op.is_pointwise() && self.is_mask(term) {
            true => quote!(extend::numbers::promoted(Tensor::clone(#tensor), grad)?),
            false => quote!(Tensor::clone(#tensor)),
        }
    }

    fn call_op(&self, callee: &Op, arguments: &[Term]) -> TokenStream {
        let module = (callee.namespace != self.op.namespace).then(|| quote!(builtin::));
        let signature = callee.outer_signature();
        let pairs = || signature.params.iter().zip(arguments);
        // A mask says nothing of how precise the floats beside it must be.
        let needs_precision =
            self.op.is_pointwise() || arguments.iter().any(|argument| self.is_float(argument));
        let has_tensor = pairs().any(|(param, argument)| {
            self.may_be_tensor(argument) && !(needs_precision && param.ty == Type::Mask)
        });
        let counts_truths = self.pass == Pass::Backward
            && self.op.is_pointwise()
            && !callee.promotion.gives_bool()
            && callee.promotion != Promotion::Bitwise;
        let (mut common, mut setters) = (Vec::new(), Vec::new());
        for (param, argument) in pairs() {
            let lifts = param.ty.is_tensor() || param.ty == Type::Operand && !has_tensor;
            let value = match &**argument {
                Node::Omitted if param.rare => continue,
                Node::Omitted => {
                    param.default.as_ref().map_or(quote!(None), |it| self.value(it, param, &module))
                }
                _ if lifts && !self.may_be_tensor(argument) => self.lifted(argument, param),
                Node::Literal(value) => self.value(value, param, &module),
                // The forward pass took it as 0 or 1, whereas a sum of `bool` tensors is their `or`.
                _ if counts_truths && param.ty == Type::Operand && self.is_mask(argument) => {
                    let mask = self.argument(argument, None);
                    quote!(extend::numbers::promoted(Tensor::clone(#mask), grad)?)
                }
                _ => self.argument(argument, Some(param)),
            };
            let field = setter(&param.name);
            if param.rare { setters.push(quote!(.#field(#value))) } else { common.push(value) }
        }
        let name = if setters.is_empty() { callee.rust_name.clone() } else { callee.long_name() };
        let options = callee.type_name("Options");
        common.extend((!setters.is_empty()).then(|| quote!(#module #options::new()#(#setters)*)));
        let (module, name) =
            (module.or(self.op.hides(&name).then(|| quote!(self::))), ident(&name));
        quote!(#module #name(#(#common),*))
    }

    /// A literal for a parameter of an op in `module`, whose choices a user's may hide.
    fn value(&self, literal: &Literal, param: &Param, module: &Option<TokenStream>) -> TokenStream {
        let value = param.ty.value(literal);
        if matches!(param.ty, Type::Choice(_)) { quote!(#module #value) } else { value }
    }

    fn may_be_tensor(&self, term: &Term) -> bool {
        match &**term {
            Node::Name(name) => {
                self.op.signature.param(name).is_none_or(|param| !param.ty.is_number())
            }
            Node::Literal(_) | Node::Omitted | Node::Size(_) | Node::Arithmetic(..) => false,
            _ => true,
        }
    }

    fn is_float(&self, term: &Term) -> bool {
        match &**term {
            Node::Name(name) => {
                self.op.signature.param(name).is_some_and(|param| param.ty == Type::Float)
            }
            other => {
                matches!(other, Node::Literal(Literal::Float(_)) | Node::Arithmetic(_, true, _))
            }
        }
    }

    fn is_mask(&self, term: &Term) -> bool {
        match &**term {
            Node::Name(name) => {
                self.op.signature.param(name).is_some_and(|param| param.ty == Type::Mask)
            }
            Node::Call(key, _) => self.catalog.ops[key].promotion.gives_bool(),
            _ => false,
        }
    }

    /// An expression of type `f64`, `i64` or `bool`. An integer that overflows saturates, so no size wraps around.
    fn arithmetic(&self, key: &str, is_float: bool, operands: &[Term]) -> TokenStream {
        let operands: Vec<_> =
            operands.iter().map(|operand| self.argument(operand, None)).collect();
        if let Some(test) = test(key, &operands) {
            test
        } else if is_float {
            let function = match key {
                "log" => quote!(f64::ln),
                "sqrt" | "exp" => {
                    let name = ident(key);
                    quote!(f64::#name)
                }
                _ => {
                    let (operator, name) = (ident(&key.to_upper_camel_case()), ident(key));
                    quote!(<f64 as std::ops::#operator>::#name)
                }
            };
            quote!(#function(#(#operands as f64),*))
        } else if matches!(key, "floor_divide" | "floor_divide_unchecked") {
            quote!(extend::numbers::floor_divide(#(#operands),*)?)
        } else if matches!(key, "remainder" | "remainder_unchecked") {
            quote!(extend::numbers::remainder(#(#operands),*)?)
        } else {
            let name = format_ident!("saturating_{key}");
            quote!(i64::#name(#(#operands),*))
        }
    }

    /// A number as an operand.
    fn number(&self, number: &Term, of: Option<&Param>) -> TokenStream {
        match &**number {
            Node::Literal(value) => Type::Operand.value(value),
            _ => self.argument(number, of),
        }
    }

    /// The tensor that tells a lone number its device and its precision.
    fn like(&self) -> Option<Ident> {
        match self.pass {
            Pass::Backward => Some(ident("grad")),
            Pass::Forward => {
                let tensors = self.op.signature.tensors();
                tensors.min_by_key(|param| param.ty != Type::Tensor).map(Param::variable)
            }
        }
    }

    /// A number where a call needs a tensor.
    fn lifted(&self, number: &Term, param: &Param) -> TokenStream {
        let number = self.number(number, Some(param));
        let lifted =
            self.like().map_or(quote!(#number), |like| quote!(extend::number_like(#like, #number)));
        if param.ty.is_tensor() { quote!(&#lifted) } else { lifted }
    }

    /// A term as the argument of an op's parameter, or with `None` of a rule.
    fn argument(&self, term: &Term, of: Option<&Param>) -> TokenStream {
        if let Some(name) = self.variables.get(term) {
            let value = match self.certain.contains(term) {
                true => quote!(#name),
                false => quote!(Result::clone(&#name)?),
            };
            return if self.may_be_tensor(term) { quote!(&#value) } else { value };
        }
        match &**term {
            Node::Literal(value @ (Literal::Ints(_) | Literal::Floats(_))) => {
                let list = value.rust();
                quote!(&#list)
            }
            Node::Literal(value) => value.rust(),
            Node::Name(name) => match self.op.signature.param(name) {
                Some(param) if of.is_some() => param.passed(),
                Some(param) => param.lent(),
                None => {
                    let name = variable(name);
                    quote!(#name)
                }
            },
            Node::Shape(name, skipped) => {
                let (layout, start) = (self.layout(name), Index::from(*skipped));
                if *skipped == 0 {
                    quote!(#layout.shape())
                } else {
                    quote!(&#layout.shape()[#start..])
                }
            }
            Node::Layout(name) => {
                let layout = self.layout(name);
                if of.is_some() { quote!(#layout.clone()) } else { quote!(&#layout) }
            }
            Node::Arithmetic(key, is_float, operands) => self.arithmetic(key, *is_float, operands),
            Node::Property(name, tensor) => {
                let (method, tensor) = (ident(name), self.argument(&tensor[0], None));
                let value = quote!(Tensor::#method(#tensor));
                if name == "device" && of.is_some() { quote!(#value.clone()) } else { value }
            }
            Node::Size(parts) => {
                let parts = parts.iter().map(|part| self.argument(part, None));
                quote!(extend::numbers::size(#(#parts),*)?)
            }
            Node::Ints(items) => {
                let items = items.iter().map(|item| self.argument(item, None));
                quote!(&[#(#items as i64),*])
            }
            Node::List(items) => {
                let items = items.iter().map(|item| self.argument(item, None));
                if of.is_some() {
                    quote!([#(#items),*])
                } else {
                    quote!(&[#(Tensor::clone(#items)),*])
                }
            }
            _ => {
                let value = self.call(term);
                if of.is_some_and(|param| param.ty == Type::Operand) {
                    quote!(#value?)
                } else {
                    quote!(&#value?)
                }
            }
        }
    }

    /// Where to find the layout of an input or an output.
    fn layout(&self, name: &str) -> TokenStream {
        let input =
            self.op.signature.tensors().position(|param| param.name == name).map(Index::from);
        let (tensor, field) = (variable(name), format_ident!("{name}_layout"));
        match (self.pass, input) {
            (Pass::Forward, _) => quote!((*#tensor.layout())),
            (Pass::Backward, Some(input)) => quote!(context.meta(#input).layout),
            (Pass::Backward, None) => quote!(self.#field),
        }
    }
}

/// A comparison or a logical op on plain numbers, if `key` names one.
fn test(key: &str, operands: &[TokenStream]) -> Option<TokenStream> {
    let order = quote!(extend::numbers::order(#(#operands),*));
    Some(match (key, operands) {
        ("logical_not", [a]) => quote!(!#a),
        ("logical_and", [a, b]) => quote!((#a && #b)),
        ("logical_or", [a, b]) => quote!((#a || #b)),
        ("logical_xor", [a, b]) => quote!((#a != #b)),
        ("ne", _) => quote!(#order.is_none_or(std::cmp::Ordering::is_ne)),
        ("eq" | "lt" | "le" | "gt" | "ge", _) => {
            let holds = format_ident!("is_{key}");
            quote!(#order.is_some_and(std::cmp::Ordering::#holds))
        }
        _ => return None,
    })
}

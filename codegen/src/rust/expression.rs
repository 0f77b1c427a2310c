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
    passing::{Pass, Passing, Site},
    signature::{Param, Type},
    term::{Node, Term},
};

pub(super) fn rule_path(path: &str) -> TokenStream {
    let segments = path.split("::").map(ident);
    quote!(rules::#(#segments)::*)
}

/// Every tensor that the formula names is in a variable, by reference.
struct Printer<'a> {
    site: Site<'a>,
    variables: IndexMap<Term, Ident>,
    /// The variable of any other term is filled when a branch first needs it.
    certain: HashSet<Term>,
}

/// The statements that a formula of `op` needs, and an expression of type `Result` for its value.
pub(super) fn print(
    root: &Term,
    op: &Op,
    catalog: &Catalog,
    pass: Pass,
) -> (Vec<TokenStream>, TokenStream) {
    let (variables, certain) = (variables::choose(root), variables::certain(root));
    let printer = Printer { site: Site { op, catalog, pass }, variables, certain };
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
    let count = if pass == Pass::Forward { op.signature.outputs().len() } else { 1 };
    let value = match count == 1 || matches!(**root, Node::Rule(..)) {
        true => printer.call(root).unwrap_or_else(|| {
            let tensor = printer.argument(root, None);
            quote!(Ok(#tensor.clone()))
        }),
        false => {
            let (list, each) = (printer.argument(root, None), (0..count).map(Index::from));
            let tuple = (count > 0).then(|| quote!(.map(|results| (#(results[#each].clone()),*))));
            quote!(extend::formula::convert::<Vec<Tensor>>(&#list)#tuple)
        }
    };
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
            Node::Call(key, arguments) => {
                let callee = &self.site.catalog.ops[key];
                let is_tuple = callee.signature.outputs().len() > 1;
                let listed = is_tuple.then(|| quote!(.map(|results| Outputs::to_vec(&results))));
                let call = self.call_op(callee, arguments);
                Some(quote!(#call #listed))
            }
            Node::Host(function, kind, operands) => {
                let operand = |term: &Term| match **term {
                    Node::Omitted => quote!(Arg::None),
                    _ => self.argument(term, None),
                };
                let (ty, operands) = (kind.ty().held(), operands.iter().map(operand));
                Some(match *function {
                    "index" => {
                        quote!(extend::index(&[#(extend::formula::ToArg::to_arg(&#operands)),*]))
                    }
                    _ => quote!(extend::formula::call::<#ty>(#function, &[#(&#operands),*])),
                })
            }
            Node::Choose(kind, parts) => {
                let [test, chosen, otherwise] = [0, 1, 2].map(|at| self.argument(&parts[at], None));
                let ty = kind.ty().held();
                let convert = quote!(extend::formula::convert::<#ty>);
                Some(quote!((if #test { #convert(&#chosen) } else { #convert(&#otherwise) })))
            }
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
        match self.site.of_branch(term) {
            Passing::Lifted => {
                let number = self.number(term, None);
                match self.site.like().map(variable) {
                    Some(like) => quote!(extend::number_like(#like, #number)),
                    None => quote!(builtin::mul(#number, true)?),
                }
            }
            Passing::Counted => self.counted(term),
            Passing::AsItIs => {
                let tensor = self.argument(term, None);
                quote!(Tensor::clone(#tensor))
            }
        }
    }

    fn counted(&self, mask: &Term) -> TokenStream {
        let mask = self.argument(mask, None);
        quote!(extend::numbers::promoted(Tensor::clone(#mask), grad)?)
    }

    fn call_op(&self, callee: &Op, arguments: &[Term]) -> TokenStream {
        let module = (callee.namespace != self.site.op.namespace).then(|| quote!(builtin::));
        let (signature, passings) =
            (callee.outer_signature(), self.site.of_call(callee, arguments));
        let (mut common, mut setters) = (Vec::new(), Vec::new());
        for ((param, argument), passing) in signature.params.iter().zip(arguments).zip(passings) {
            let value = match (&**argument, passing) {
                (Node::Omitted, _) if param.rare => continue,
                (Node::Omitted, _) => {
                    param.default.as_ref().map_or(quote!(None), |it| self.value(it, param, &module))
                }
                (_, Passing::Lifted) => self.lifted(argument, param),
                (_, Passing::Counted) => self.counted(argument),
                (Node::Literal(value), _) => self.value(value, param, &module),
                _ => self.argument(argument, Some(param)),
            };
            let field = setter(&param.name);
            if param.rare { setters.push(quote!(.#field(#value))) } else { common.push(value) }
        }
        let name = if setters.is_empty() { callee.rust_name.clone() } else { callee.long_name() };
        let options = callee.type_name("Options");
        common.extend((!setters.is_empty()).then(|| quote!(#module #options::new()#(#setters)*)));
        let (module, name) =
            (module.or(self.site.op.hides(&name).then(|| quote!(self::))), ident(&name));
        quote!(#module #name(#(#common),*))
    }

    /// A literal for a parameter of an op in `module`, whose choices a user's may hide.
    fn value(&self, literal: &Literal, param: &Param, module: &Option<TokenStream>) -> TokenStream {
        let value = param.ty.value(literal);
        if matches!(param.ty, Type::Choice(_)) { quote!(#module #value) } else { value }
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

    /// A number where a call needs a tensor.
    fn lifted(&self, number: &Term, param: &Param) -> TokenStream {
        let number = self.number(number, Some(param));
        let lifted = self
            .site
            .like()
            .map(variable)
            .map_or(quote!(#number), |like| quote!(extend::number_like(#like, #number)));
        if param.ty.is_tensor() { quote!(&#lifted) } else { lifted }
    }

    /// A term as the argument of an op's parameter, or with `None` of a rule.
    fn argument(&self, term: &Term, of: Option<&Param>) -> TokenStream {
        if let Some(name) = self.variables.get(term) {
            let value = match self.certain.contains(term) {
                true => quote!(#name),
                false => quote!(Result::clone(&#name)?),
            };
            return if self.site.is_number(term) { value } else { quote!(&#value) };
        }
        match &**term {
            Node::Literal(value @ (Literal::Ints(_) | Literal::Floats(_))) => {
                let list = value.rust();
                quote!(&#list)
            }
            Node::Literal(value) => value.rust(),
            Node::Name(name) => match self.site.op.signature.param(name) {
                Some(param) if of.is_some() => param.passed(),
                Some(param) => param.lent(),
                None => {
                    let name = variable(name);
                    quote!(#name)
                }
            },
            Node::IsPresent(name) => {
                let name = variable(name);
                quote!(#name.is_some())
            }
            Node::Present(name) => {
                let param =
                    self.site.op.signature.param(name).expect("only a parameter is optional");
                param.present(of.is_some())
            }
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
                if self.site.is_number(term) || of.is_some_and(|param| param.ty == Type::Operand) {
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
            self.site.op.signature.tensors().position(|param| param.name == name).map(Index::from);
        let (tensor, field) = (variable(name), format_ident!("{name}_layout"));
        match (self.site.pass, input) {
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

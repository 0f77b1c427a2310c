//! Prints formulas: as calls to ops on tensors, or expanded into primitives on arrays.

use std::{collections::HashMap, rc::Rc};

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::ident;
use crate::{
    Catalog,
    formula::{CONSTANTS, Term},
    op::{Body, Op},
    signature::{Param, Type},
};

pub(super) fn rule_path(path: &str) -> TokenStream {
    let segments = path.split("::").map(ident);
    quote!(rules::#(#segments)::*)
}

/// Names the terms that are used more than once, so that each is computed once.
struct Bindings {
    uses: HashMap<Rc<Term>, usize>,
    names: HashMap<Rc<Term>, TokenStream>,
    statements: Vec<TokenStream>,
}

impl Bindings {
    fn of(root: &Rc<Term>) -> Bindings {
        let (mut uses, mut stack) = (HashMap::new(), vec![root]);
        while let Some(term) = stack.pop() {
            let count = uses.entry(term.clone()).or_insert(0);
            *count += 1;
            if *count == 1 {
                stack.extend(term.arguments());
            }
        }
        Bindings { uses, names: HashMap::new(), statements: Vec::new() }
    }

    fn bind(&mut self, term: &Rc<Term>, value: TokenStream) -> TokenStream {
        if self.uses[term] == 1 {
            return value;
        }
        let name = format_ident!("shared{}", self.statements.len());
        self.statements.push(quote!(let #name = #value;));
        self.names.insert(term.clone(), quote!(#name));
        quote!(#name)
    }
}

fn number(term: &Term) -> Option<TokenStream> {
    if let Some((name, _)) =
        CONSTANTS.iter().find(|(_, value)| *term == Term::Float(value.to_bits()))
    {
        let name = ident(name);
        return Some(quote!(std::f64::consts::#name));
    }
    let (negative, literal) = match *term {
        Term::Int(value) => (value < 0, Literal::u64_unsuffixed(value.unsigned_abs())),
        Term::Float(bits) => {
            (f64::from_bits(bits) < 0.0, Literal::f64_unsuffixed(f64::from_bits(bits).abs()))
        }
        _ => return None,
    };
    Some(if negative { quote!(-#literal) } else { quote!(#literal) })
}

/// Prints a formula over tensors. Every tensor that it names is in a variable, by reference.
pub(super) struct Calls<'a> {
    op: &'a Op,
    catalog: &'a Catalog,
    bindings: Bindings,
}

impl<'a> Calls<'a> {
    /// The statements that the formula needs, and an expression of type `Result<Tensor>`.
    pub fn print(
        term: &Rc<Term>,
        op: &'a Op,
        catalog: &'a Catalog,
    ) -> (Vec<TokenStream>, TokenStream) {
        let mut printer = Calls { op, catalog, bindings: Bindings::of(term) };
        let value = printer.call(term).unwrap_or_else(|| {
            let tensor = printer.argument(term, None);
            quote!(Ok(#tensor.clone()))
        });
        (printer.bindings.statements, value)
    }

    fn call(&mut self, term: &Term) -> Option<TokenStream> {
        let (name, arguments) = match term {
            Term::Rule(path, arguments) => {
                let (path, arguments) = (
                    rule_path(path),
                    arguments.iter().map(|argument| self.argument(argument, None)),
                );
                return Some(quote!(#path(#(#arguments),*)));
            }
            Term::Call(name, arguments) => (name, arguments),
            _ => return None,
        };
        let callee = &self.catalog.ops[name];
        let (mut common, mut setters) = (Vec::new(), Vec::new());
        for (param, argument) in callee.outer_signature().params.iter().zip(arguments) {
            let (field, value) = (ident(&param.name), self.argument(argument, Some(param)));
            if param.rare { setters.push(quote!(.#field(#value))) } else { common.push(value) }
        }
        let (plain, with, options) = (ident(name), callee.long_name(), callee.type_name("Options"));
        Some(if setters.is_empty() {
            quote!(#plain(#(#common),*))
        } else {
            quote!(#with(#(#common,)* #options::new()#(#setters)*))
        })
    }

    /// A term as the argument of an op's parameter, or with `None` of a rule.
    fn argument(&mut self, term: &Rc<Term>, of: Option<&Param>) -> TokenStream {
        let is_operand = of.is_some_and(|param| param.ty == Type::Operand);
        if let Some(name) = self.bindings.names.get(term) {
            return quote!(&#name);
        }
        if let Some(number) = number(term) {
            return if is_operand { quote!(literal(#number)) } else { number };
        }
        match &**term {
            Term::Bool(value) => quote!(#value),
            Term::Name(name) => match self.op.signature.param(name) {
                Some(param) => param.lent(),
                None => {
                    let name = ident(name);
                    quote!(#name)
                }
            },
            Term::Shape(name, skipped) => {
                let (layout, skipped) = (self.layout(name), Literal::usize_unsuffixed(*skipped));
                if skipped.to_string() == "0" {
                    quote!(#layout.shape())
                } else {
                    quote!(&#layout.shape()[#skipped..])
                }
            }
            Term::Layout(name) => {
                let layout = self.layout(name);
                if of.is_some() { quote!(#layout.clone()) } else { quote!(&#layout) }
            }
            call => {
                let value = self.call(call);
                let value = self.bindings.bind(term, quote!(#value?));
                if is_operand && !self.bindings.names.contains_key(term) {
                    value
                } else {
                    quote!(&#value)
                }
            }
        }
    }

    /// Where a grad node finds the layout of an input or an output.
    fn layout(&self, name: &str) -> TokenStream {
        match self
            .op
            .signature
            .tensors()
            .position(|param| param.name == name)
            .map(Literal::usize_unsuffixed)
        {
            Some(input) => quote!(context.meta(#input).layout),
            None => {
                let field = format_ident!("{name}_layout");
                quote!(self.#field)
            }
        }
    }
}

/// The statements and the expression that compute a pointwise op on arrays named as its parameters.
pub(super) fn primitives(op: &Op, catalog: &Catalog) -> (Vec<TokenStream>, TokenStream) {
    let arguments = op.signature.params.iter().map(|param| Term::name(&param.name)).collect();
    let term = expand(&Rc::new(Term::Call(op.rust_name.clone(), arguments)), catalog);
    let mut bindings = Bindings::of(&term);
    let value = primitive(&term, &mut bindings);
    (bindings.statements, value)
}

/// The term with every call replaced by calls to primitives.
fn expand(term: &Rc<Term>, catalog: &Catalog) -> Rc<Term> {
    let Term::Call(name, arguments) = &**term else { return term.clone() };
    let (callee, arguments) =
        (&catalog.ops[name], arguments.iter().map(|argument| expand(argument, catalog)));
    match &callee.body {
        Body::Primitive(primitive) => Rc::new(Term::Call(primitive.clone(), arguments.collect())),
        Body::Pointwise(body) => {
            let names = callee.signature.params.iter().map(|param| param.name.as_str());
            expand(body, catalog).with(&names.zip(arguments).collect())
        }
        _ => unreachable!("a pointwise formula calls only pointwise ops"),
    }
}

fn primitive(term: &Rc<Term>, bindings: &mut Bindings) -> TokenStream {
    if let Some(name) = bindings.names.get(term) {
        return name.clone();
    }
    let value = match &**term {
        Term::Name(name) => {
            let name = ident(name);
            return quote!(#name);
        }
        Term::Call(name, arguments) => {
            let (name, arguments) =
                (ident(name), arguments.iter().map(|argument| primitive(argument, bindings)));
            match &arguments.collect::<Vec<_>>()[..] {
                [a] => quote!(#a.unary(UnaryOp::#name)),
                [a, b] => quote!(#a.binary(BinaryOp::#name, &#b)),
                [chosen, test, otherwise] => quote!(#test.select(&#chosen, &#otherwise)),
                _ => unreachable!("a primitive has one to three operands"),
            }
        }
        literal => {
            let number = number(literal);
            quote!(types.constant(#number))
        }
    };
    bindings.bind(term, value)
}

//! Lists and tuples, and the parts of those, of shapes and of tensors.

use quote::ToTokens;
use syn::{Expr, Member, RangeLimits};

use super::{Checked, Fault, Scope, Typed, branch, host, literal, typed};
use crate::{
    literal::Literal,
    signature::Type,
    syntax,
    term::{Kind, Node, Term, gradient_name},
};

fn int(value: i64) -> Term {
    Term::literal(Literal::Int(value))
}

/// What the items of a list are, and what a part of it is.
fn kinds(list: &Typed) -> Checked<(Kind, Option<Kind>)> {
    match list.ty {
        _ if list.optional => Err(branch::optional("the list is").into()),
        Type::Tensors => Ok((Kind::Tensor, Some(Kind::Tensors))),
        Type::Ints => Ok((Kind::Int, Some(Kind::Ints))),
        Type::Floats => Ok((Kind::Float, None)),
        _ => Err(format!("a {} has no items", list.ty).into()),
    }
}

/// A list that must have `count` items. Unless that is known, it is checked when the op runs.
pub(super) fn counted(list: Typed, count: usize) -> Checked {
    match (list.fields.len(), kinds(&list)?) {
        (known, _) if known == count => Ok(list),
        (0, (_, Some(kind))) => Ok(host("counted", kind, [list.term, int(count as i64)])),
        (0, _) => Err("take the items of this list one by one, as in `list[0]`".into()),
        (known, _) => Err(format!("there are {known} tensors, but {count} are needed").into()),
    }
}

pub(super) fn item(list: &Typed, position: Typed) -> Checked {
    let ((kind, _), count) = (kinds(list)?, list.fields.len() as i64);
    match (&*list.term, &*position.term) {
        (_, Node::Literal(Literal::Int(at))) if count > 0 && !(-count..count).contains(at) => {
            Err(format!("there is no item {at} among {count}").into())
        }
        (Node::List(items), Node::Literal(Literal::Int(at))) => {
            Ok(Typed::of(items[at.rem_euclid(count) as usize].clone(), Type::Tensor))
        }
        (Node::Shape(_, 0) | Node::Property(..), _) => {
            Ok(typed(Node::Size(vec![list.term.clone(), position.term]), Type::Int))
        }
        _ => Ok(host("at", kind, [list.term.clone(), position.term])),
    }
}

/// A list of these, if all are tensors.
pub(super) fn tensors(items: &[Typed]) -> Option<Typed> {
    let terms = items.iter().map(|item| item.term.clone()).collect();
    let list = Typed {
        fields: vec![String::new(); items.len()],
        ..typed(Node::List(terms), Type::Tensors)
    };
    items.iter().all(|item| item.ty.is_tensor() && !item.optional).then_some(list)
}

impl Scope<'_> {
    /// A list of these, if all are integers.
    pub(super) fn integers(&self, items: &[Typed]) -> Option<Typed> {
        let terms = items.iter().map(|item| Some(self.integer(item.clone())?.term));
        Some(typed(Node::Ints(terms.collect::<Option<_>>()?), Type::Ints))
    }

    /// A list that is not written out.
    pub(super) fn list(&self, list: &syn::ExprArray) -> Checked {
        let items = list.elems.iter().map(|item| self.check(item)).collect::<Checked<Vec<_>>>()?;
        let [first, second] = [tensors(&items), self.integers(&items)];
        let found = if self.format == 1 { first.or(second) } else { second.or(first) };
        let text = list.to_token_stream();
        let mixed =
            || format!("`{text}` must hold only tensors, only integers, or only written numbers");
        Ok(found.ok_or_else(mixed)?)
    }

    pub(super) fn tuple(&self, tuple: &syn::ExprTuple) -> Checked {
        let items = tuple.elems.iter().map(|item| self.check(item)).collect::<Checked<Vec<_>>>()?;
        let found = self.integers(&items).or(tensors(&items)).filter(|_| !items.is_empty());
        Ok(found.ok_or("a tuple must hold only tensors, or only integers")?)
    }

    /// `x.shape`, `pair.0`, `found.values` or `grad.result`.
    pub(super) fn field(&self, field: &syn::ExprField) -> Checked {
        let (base, at) = (self.check(&field.base)?, |at: usize| literal(Literal::Int(at as i64)));
        let name = match &field.member {
            Member::Unnamed(position) => return item(&base, at(position.index as usize)),
            Member::Named(name) => syntax::name(name),
        };
        let result = self.own.outputs().iter().position(|it| *it == name);
        if let Some(position) =
            result.filter(|_| self.is_gradient && base.term == Term::name("grad"))
        {
            return Ok(typed(Node::Name(gradient_name(position)), Type::Tensor));
        }
        if let Some(position) = base.fields.iter().position(|it| *it == name) {
            return item(&base, at(position));
        }
        let described = self.described(&name, std::slice::from_ref(&base));
        described.unwrap_or_else(|| Err(format!("a {} has no `{name}`", base.ty).into()))
    }

    /// What one of the functions that are no ops gives, if this is one.
    pub(super) fn described(&self, function: &str, arguments: &[Typed]) -> Option<Checked> {
        let shape = |tensor| property("shape", std::slice::from_ref(tensor));
        let count =
            |function, list: Typed| kinds(&list).map(|_| host(function, Kind::Int, [list.term]));
        Some(match (function, arguments) {
            ("shape" | "layout" | "dtype" | "device", _) => property(function, arguments),
            ("size", [tensor]) => shape(tensor),
            ("size", [tensor, dim]) => shape(tensor).and_then(|it| item(&it, self.whole(dim)?)),
            ("ndim" | "dim", [tensor]) => shape(tensor).and_then(|it| count("len", it)),
            ("numel", [tensor]) => shape(tensor).and_then(|it| count("product", it)),
            ("len", [list]) => count("len", list.clone()),
            ("is_some", [value]) => branch::presence(value),
            ("is_none", [value]) => branch::presence(value).map(super::plain::opposite),
            ("unwrap_or", [value, default]) => branch::presence(value).and_then(|test| {
                let Node::Name(name) = &*value.term else { unreachable!("it is optional") };
                self.branch(
                    test,
                    typed(Node::Present(name.clone()), value.ty.clone()),
                    default.clone(),
                )
            }),
            _ => return None,
        })
    }

    fn whole(&self, value: &Typed) -> Checked {
        let misfit = || format!("a position must be an int, but is given {}", value.ty);
        Ok(self.integer(value.clone()).ok_or_else(misfit)?)
    }

    fn bound(&self, bound: Option<&Expr>) -> Checked<Term> {
        match bound {
            Some(bound) if Literal::parse(bound) != Some(Literal::Text("None".into())) => {
                Ok(self.whole(&self.check(bound)?).map_err(|fault| fault.at(bound))?.term)
            }
            _ => Ok(Term::new(Node::Omitted)),
        }
    }

    /// The start, the end and the step, if this item of an index is a slice.
    fn slice(&self, item: &Expr) -> Checked<Option<[Term; 3]>> {
        let [start, end, step] = match item {
            Expr::Range(range) if matches!(range.limits, RangeLimits::Closed(_)) => {
                return Err(Fault::from("a slice leaves out its end: write `a..b + 1`").at(range));
            }
            Expr::Range(range) => [range.start.as_deref(), range.end.as_deref(), None],
            _ if let Some(parts) = syntax::slice(item) => parts.map(Some),
            _ => return Ok(None),
        };
        Ok(Some([self.bound(start)?, self.bound(end)?, self.bound(step)?]))
    }

    pub(super) fn index(&self, index: &syn::ExprIndex) -> Checked {
        let base = self.check(&index.expr)?;
        if base.ty.is_tensor() && !base.optional {
            return self.part_of_tensor(base, &index.index);
        }
        if base.optional {
            return Err(branch::optional("this is").into());
        }
        let Some([start, end, step]) = self.slice(&index.index)? else {
            return item(&base, self.whole(&self.check(&index.index)?)?);
        };
        match (&*base.term, &*start, (&*end, &*step), kinds(&base)?) {
            // Nothing checks that a built-in op has so many sizes.
            (
                Node::Shape(name, 0),
                Node::Literal(Literal::Int(skipped @ 0..)),
                (Node::Omitted, Node::Omitted),
                _,
            ) if self.resolver.namespace.is_none() => {
                Ok(typed(Node::Shape(name.clone(), *skipped as usize), Type::Ints))
            }
            (.., (_, Node::Omitted), (_, Some(kind))) => {
                Ok(host("part", kind, [base.term, start, end]))
            }
            _ => {
                Err("only a list of integers or of tensors can be sliced, and with no step".into())
            }
        }
    }

    /// An index as `extend::index` takes it: a slice is `":"` and its three parts.
    fn part_of_tensor(&self, tensor: Typed, index: &Expr) -> Checked {
        let items =
            if let Expr::Tuple(all) = index { Vec::from_iter(&all.elems) } else { vec![index] };
        let (mut terms, mark) =
            (vec![tensor.term], |it: &str| Term::literal(Literal::Text(it.into())));
        for item in items {
            if let Some(parts) = self.slice(item)? {
                terms.extend([mark(":")].into_iter().chain(parts));
                continue;
            }
            let value = self.check(item)?;
            terms.push(match &*value.term {
                Node::Literal(Literal::Text(name)) if name == "Ellipsis" => mark("..."),
                Node::Literal(Literal::Text(name)) if name == "None" => Term::new(Node::Omitted),
                _ if value.ty.is_tensor() && !value.optional => value.term,
                _ => self.whole(&value).map_err(|fault| fault.at(item))?.term,
            });
        }
        Ok(host("index", Kind::Tensor, terms))
    }
}

/// `shape(x)`, `layout(x)`, `dtype(x)` or `device(x)`.
fn property(property: &str, arguments: &[Typed]) -> Checked {
    let tensor = match arguments {
        [Typed { optional: true, .. }] => return Err(branch::optional("this is").into()),
        [Typed { term, ty, .. }] if ty.is_tensor() => term,
        _ => return Err(format!("`{property}` takes one tensor").into()),
    };
    let of_any = |ty| Ok(typed(Node::Property(property.into(), vec![tensor.clone()]), ty));
    // The name of a later result's gradient starts with `_`.
    let is_kept = |name: &str| name != "grad" && !name.starts_with('_');
    match (property, &**tensor) {
        ("dtype", _) => of_any(Type::Named("DType", true)),
        ("device", _) => of_any(Type::Named("Device", false)),
        ("shape", Node::Name(name)) if is_kept(name) => {
            Ok(typed(Node::Shape(name.clone(), 0), Type::Ints))
        }
        ("shape", _) => of_any(Type::Ints),
        (_, Node::Name(name)) if is_kept(name) => {
            Ok(typed(Node::Layout(name.clone()), Type::Named("Layout", false)))
        }
        _ => Err("`layout` takes a parameter or a result".into()),
    }
}

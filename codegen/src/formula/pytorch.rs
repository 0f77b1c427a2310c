//! Calls in format 2, which take a built-in op's arguments as PyTorch does: by its [forms](Form).

use super::{Checked, Scope, Typed, call::Argument, literal, parts};
use crate::{
    form::{Form, Item, Kind},
    literal::Literal,
    signature::Type,
    term::Node,
};

/// The value of some Python, if it is written out.
fn written(python: &str) -> Option<Literal> {
    let rust = python.replace("True", "true").replace("False", "false");
    Literal::parse(&syn::parse_str(&rust.replace('(', "[").replace(')', "]")).ok()?)
}

/// Whether an argument suits what a form says of it beyond its parameter's type.
fn suits(item: &Item, given: &Typed, are_numbers: bool) -> bool {
    let annotation = item.annotation.as_deref().unwrap_or_default();
    match (annotation.strip_prefix("Literal["), &*given.term) {
        (Some(value), Node::Literal(own)) if item.param.is_none() => {
            written(value.trim_end_matches(']')).as_ref() == Some(own)
        }
        _ if item.param.is_none() => item.is_cast(),
        _ if annotation == "Tensor" => given.ty.is_tensor() || are_numbers,
        _ => annotation != "None",
    }
}

impl Scope<'_> {
    /// Calls the first form of this name that the arguments fit, unless there is none of that name.
    pub(super) fn call_as_pytorch(
        &self,
        path: &str,
        arguments: &[Argument],
        is_method: bool,
    ) -> Option<Checked> {
        let mut forms = self.resolver.forms(path);
        // Some forms compute an argument in Python.
        forms.retain(|(_, form)| form.fixed.iter().all(|(_, value)| written(value).is_some()));
        let mut fault = None;
        for (key, mut form) in forms.iter().cloned() {
            let receiver = form.items.iter().position(|item| item.param == Some(0));
            if let Some(at) =
                receiver.filter(|_| is_method && self.resolver.callees[key].name == path)
            {
                form.items[..=at].rotate_right(1);
            }
            for arguments in [Some(arguments.to_vec()), self.gathered(key, &form, arguments)] {
                match arguments.and_then(|it| self.call_form(key, &form, it)) {
                    Some(Ok(value)) => return Some(Ok(value)),
                    Some(Err(own)) => fault = fault.or(Some(own)),
                    None => {}
                }
            }
        }
        let shown = Vec::from_iter(forms.iter().map(|(_, form)| format!("`{form}`")));
        let misfit = || format!("the arguments do not fit {}", shown.join(" or ")).into();
        (!forms.is_empty()).then(|| Err(fault.unwrap_or_else(misfit)))
    }

    /// The arguments with those that stand for one list put into it, as in `x.reshape(2, 3)`.
    fn gathered(&self, key: &str, form: &Form, arguments: &[Argument]) -> Option<Vec<Argument>> {
        let params = &self.resolver.callees[key].signature.params;
        let is_list = |item: &Item| {
            let param = item.param.map(|at| &params[at]);
            item.kind == Kind::Variadic
                || param.is_some_and(|it| it.ty == Type::Ints && !it.is_omissible())
        };
        let start = form.items.iter().take(2).position(is_list)?;
        let end = arguments.iter().take_while(|(name, _)| name.is_none()).count();
        let items = Vec::from_iter(arguments.get(start..end)?.iter().map(|(_, it)| it.clone()));
        let is_variadic = form.items[start].kind == Kind::Variadic;
        let list = if is_variadic { parts::tensors(&items) } else { self.integers(&items) };
        let list = list.filter(|_| !items.is_empty())?;
        Some([&arguments[..start], &[(None, list)], &arguments[end..]].concat())
    }

    /// The call, unless the arguments' number or names do not fit the form.
    fn call_form(&self, key: &str, form: &Form, arguments: Vec<Argument>) -> Option<Checked> {
        let params = &self.resolver.callees[key].signature.params;
        let are_numbers = arguments.iter().all(|(_, it)| self.plain(it).is_some());
        let mut given = vec![None; form.items.len()];
        for (position, (name, argument)) in arguments.into_iter().enumerate() {
            let at = match name {
                Some(name) => form.items.iter().position(|item| item.name == name)?,
                None => Some(position)
                    .filter(|&at| form.items.get(at).is_some_and(|it| it.kind != Kind::Keyword))?,
            };
            if !suits(&form.items[at], &argument, are_numbers)
                || given[at].replace(argument).is_some()
            {
                return None;
            }
        }
        let (mut values, mut cast) = (vec![None; params.len()], None);
        for (item, given) in form.items.iter().zip(given) {
            match item.param {
                Some(at) => {
                    values[at] = given.or(item.default.as_deref().and_then(written).map(literal))
                }
                None if item.is_cast() => cast = given,
                None if given.is_none() && item.default.is_none() => return None,
                None => {}
            }
        }
        form.fixed.iter().for_each(|(at, value)| values[*at] = written(value).map(literal));
        if let Some(dtype) = cast {
            match self.operator("cast", [values[0].take()?, dtype]) {
                Ok(first) => values[0] = Some(first),
                Err(fault) => return Some(Err(fault)),
            }
        }
        // By position as far as that goes, since a pointwise formula calls an op with other names.
        let in_order = values.iter().take_while(|value| value.is_some()).count();
        let named = values.into_iter().enumerate().filter_map(|(at, value)| {
            Some(((at >= in_order).then(|| params[at].name.clone()), value?))
        });
        Some(self.call(key, named.collect()))
    }
}

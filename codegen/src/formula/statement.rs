//! The statements before a formula's value: `let`, and the author's checks.

use syn::{Expr, Pat, Stmt, Token, punctuated::Punctuated};

use super::{Checked, Fault, Scope, Typed, host, literal, parts, plain};
use crate::{
    literal::Literal,
    signature::Type,
    syntax,
    term::{Kind, Node, Term},
};

const SHAPE: &str = "a formula is some `let name = …;` or `assert!(…);`, and then one expression";

/// A plain `bool`, and the pieces of the message for when it is false.
struct Check {
    test: Term,
    message: Vec<Term>,
}

impl Check {
    /// The value, which is computed only once the check has passed.
    fn before(self, value: Typed) -> Checked {
        let kind = Kind::of(&value.ty).filter(|_| !value.optional);
        let kind = kind.ok_or_else(|| format!("a check cannot come before a {}", value.ty))?;
        let parts = vec![self.test, value.term, host("fail", kind, self.message).term];
        let node =
            if kind == Kind::Tensor { Node::Branch(parts) } else { Node::Choose(kind, parts) };
        Ok(Typed { term: Term::new(node), ..value })
    }
}

impl Scope<'_> {
    pub(super) fn block(&self, statements: &[Stmt]) -> Checked {
        let (mut scope, mut checks) = (self.clone(), Vec::new());
        let Some((Stmt::Expr(value, None), before)) = statements.split_last() else {
            return Err(Fault::from(SHAPE).at(&statements.last()));
        };
        for statement in before {
            let done = match statement {
                Stmt::Local(syn::Local { pat, init: Some(init), .. }) if init.diverge.is_none() => {
                    scope.define(pat, &init.expr)
                }
                Stmt::Macro(call) if call.mac.path.is_ident("assert") => {
                    scope.assertion(&call.mac).map(|check| {
                        scope = scope.knowing(&check.test, true);
                        checks.push(check);
                    })
                }
                _ => Err(SHAPE.into()),
            };
            done.map_err(|fault| fault.at(statement))?;
        }
        checks.into_iter().try_rfold(scope.check(value)?, |value, check| check.before(value))
    }

    fn define(&mut self, pattern: &Pat, value: &Expr) -> Checked<()> {
        // A tuple that is taken apart at once may hold anything.
        if let (Pat::Tuple(names), Expr::Tuple(values)) = (pattern, value)
            && names.elems.len() == values.elems.len()
        {
            let values =
                values.elems.iter().map(|it| self.check(it)).collect::<Checked<Vec<_>>>()?;
            return names.elems.iter().zip(values).try_for_each(|(name, it)| self.bind(name, it));
        }
        let value = self.check(value)?;
        self.bind(pattern, value).map_err(|fault| fault.at(pattern))
    }

    fn bind(&mut self, pattern: &Pat, value: Typed) -> Checked<()> {
        let items = match pattern {
            Pat::Ident(name) => {
                self.names.insert(syntax::name(&name.ident), value);
                return Ok(());
            }
            Pat::Tuple(tuple) => &tuple.elems,
            Pat::Slice(list) => &list.elems,
            _ => return Err("`let` takes a name, or names in brackets".into()),
        };
        let rest = items.iter().position(|item| matches!(item, Pat::Rest(_)));
        let list = if rest.is_none() { parts::counted(value, items.len())? } else { value };
        for (position, item) in items.iter().enumerate().filter(|(at, _)| Some(*at) != rest) {
            let is_from_end = rest.is_some_and(|rest| rest < position);
            let position = position as i64 - if is_from_end { items.len() as i64 } else { 0 };
            self.bind(item, parts::item(&list, literal(Literal::Int(position)))?)?;
        }
        Ok(())
    }

    fn assertion(&self, call: &syn::Macro) -> Checked<Check> {
        if self.is_pointwise {
            return Err(
                "a pointwise op can have no checks: use `composite`, which fuses too".into()
            );
        }
        let form = "a check is written `assert!(condition, \"message\")`";
        let parts = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        let parts = Vec::from_iter(parts.map_err(|_| form)?);
        let [condition, message, values @ ..] = &parts[..] else { return Err(form.into()) };
        let Some(Literal::Text(text)) = Literal::parse(message) else { return Err(form.into()) };
        let of_tensor =
            "a check can test shapes, types and plain numbers, but no tensor's elements";
        let test =
            self.plain(&self.check(condition)?).ok_or(Fault::from(of_tensor).at(condition))?;
        let message = self.message(&text, values).map_err(|fault| fault.at(message))?;
        Ok(Check { test: plain::truth(test), message })
    }

    /// The pieces of a message, in which `{name}` is a variable and `{}` the next of `values`.
    fn message(&self, text: &str, values: &[Expr]) -> Checked<Vec<Term>> {
        let piece = |text: &str| Term::literal(Literal::Text(text.into()));
        let (mut pieces, mut values, mut rest) = (Vec::new(), values.iter(), text);
        while let Some(at) = rest.find(['{', '}']) {
            let (brace, after) = rest[at..].split_at(1);
            if after.starts_with(brace) {
                pieces.push(piece(&rest[..=at]));
                rest = &after[1..];
                continue;
            }
            let field = after.split_once('}').filter(|_| brace == "{");
            let (name, after) = field.ok_or("a brace in a message is written twice")?;
            let value = match name {
                "" => self.check(values.next().ok_or("the message has a `{}` too many")?)?,
                _ => self.names.get(name).ok_or(format!("unknown name `{name}`"))?.clone(),
            };
            if matches!(value.ty, Type::Named(name, _) if name != "DType") {
                return Err(format!("a message cannot show a {}", value.ty).into());
            }
            pieces.extend([piece(&rest[..at]), self.plain(&value).unwrap_or(value).term]);
            rest = after;
        }
        match values.next() {
            Some(spare) => Err(Fault::from("the message has no `{}` for this").at(spare)),
            None => Ok([pieces, vec![piece(rest)]].concat()),
        }
    }
}

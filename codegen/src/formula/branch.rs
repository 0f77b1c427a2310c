//! `if` and `match`. On a tensor they select elements, and on anything else they run one branch.

use syn::{Expr, Pat};

use super::{Checked, Fault, Scope, Typed, host, literal, plain, typed};
use crate::{
    literal::Literal,
    signature::Type,
    syntax,
    term::{Kind, Node, Term},
};

/// Why an optional value cannot be used as it is.
pub(super) fn optional(what: &str) -> String {
    format!("{what} optional: take it out with `if let Some(x) = …`")
}

/// Whether an optional parameter is given.
pub(super) fn presence(value: &Typed) -> Checked {
    match &*value.term {
        Node::Name(name) if value.optional => Ok(typed(Node::IsPresent(name.clone()), Type::Bool)),
        _ => Err(format!("this {} is not optional", value.ty).into()),
    }
}

/// Whether two values are equal, unless they are numbers or tensors.
pub(super) fn sameness(left: &Typed, right: &Typed) -> Checked<Option<Typed>> {
    let is_written = |value: &Typed| matches!(*value.term, Node::Literal(_));
    let (left, right) = if is_written(left) { (right, left) } else { (left, right) };
    if left.optional && right.term == Term::literal(Literal::Text("None".into())) {
        return Ok(Some(plain::opposite(presence(left)?)));
    }
    if !matches!(left.ty, Type::Choice(_) | Type::Text | Type::Ints | Type::Named("DType", _)) {
        return Ok(None);
    }
    let other = match &*right.term {
        Node::Literal(value) if value.ty() != Type::Int => value.fit(&left.ty).map(Term::literal),
        _ => (right.ty == left.ty).then(|| right.term.clone()),
    };
    let Some(other) = other else {
        let shown = if let Node::Literal(it) = &*right.term {
            it.to_string()
        } else {
            right.ty.to_string()
        };
        return Err(format!("{} cannot be compared with {shown}", left.ty.with_values()).into());
    };
    Ok(Some(host("same", Kind::Bool, [left.term.clone(), other])))
}

/// What the pattern of an arm asks of a value.
enum Case {
    Any,
    /// That it is given. The arm calls it by this name.
    Present(String),
    OneOf(Vec<Literal>),
}

fn case(pattern: &Pat) -> Checked<Case> {
    let one = |value| Ok(Case::OneOf(vec![value]));
    match pattern {
        Pat::Ident(name) if syntax::name(&name.ident) == "_" => Ok(Case::Any),
        Pat::Ident(name) => one(Literal::Text(syntax::name(&name.ident))),
        Pat::Lit(written) if let Some(value) = Literal::parse(&Expr::Lit(written.clone())) => {
            one(value)
        }
        Pat::TupleStruct(some)
            if some.path.is_ident("Some")
                && let [Pat::Ident(name)] = Vec::from_iter(&some.elems)[..] =>
        {
            Ok(Case::Present(syntax::name(&name.ident)))
        }
        Pat::Or(any) => {
            let values = any.cases.iter().map(|pattern| match case(pattern)? {
                Case::OneOf(values) => Ok(values),
                _ => Err(Fault::from("`|` joins only values").at(pattern)),
            });
            Ok(Case::OneOf(values.collect::<Checked<Vec<_>>>()?.concat()))
        }
        _ => Err(Fault::from("a pattern is a value, `Some(name)`, `None` or `_`").at(pattern)),
    }
}

/// What no case covers, if anything.
fn uncovered(value: &Typed, cases: &[Case]) -> Option<String> {
    let has = |wanted: &Literal| {
        let fits = |it: &Literal| it == wanted || it.fit(&value.ty).as_ref() == Some(wanted);
        cases.iter().any(|case| matches!(case, Case::OneOf(values) if values.iter().any(fits)))
    };
    let is_unwrapped = cases.iter().any(|case| matches!(case, Case::Present(_)));
    let mut all = Vec::from_iter(value.optional.then(|| Literal::Text("None".into())));
    match &value.ty {
        _ if cases.iter().any(|case| matches!(case, Case::Any)) => return None,
        _ if is_unwrapped => {}
        Type::Choice(choice) => all.extend(choice.values.keys().cloned().map(Literal::Text)),
        Type::Bool => all.extend([true, false].map(Literal::Bool)),
        _ => return Some("`_`".into()),
    }
    all.iter().find(|it| !has(it)).map(Literal::to_string)
}

impl Scope<'_> {
    /// The scope of a branch that runs only if `test` is `holds`.
    pub(super) fn knowing(&self, test: &Term, holds: bool) -> Self {
        let mut scope = self.clone();
        match &**test {
            Node::IsPresent(name) if holds => {
                for value in scope.names.values_mut().filter(|it| it.term == Term::name(name)) {
                    *value = typed(Node::Present(name.clone()), value.ty.clone());
                }
            }
            Node::Call(key, operands) | Node::Arithmetic(key, _, operands) => {
                if key == "logical_not" {
                    return self.knowing(&operands[0], !holds);
                }
                if key == if holds { "logical_and" } else { "logical_or" } {
                    return self.knowing(&operands[0], holds).knowing(&operands[1], holds);
                }
            }
            _ => {}
        }
        scope
    }

    /// The test of a case, and the scope of its arm.
    fn meeting(&self, value: &Typed, case: &Case) -> Checked<(Typed, Self)> {
        match case {
            Case::Any => Ok((literal(Literal::Bool(true)), self.clone())),
            Case::Present(name) => {
                let test = presence(value)?;
                let mut scope = self.clone();
                scope.names.insert(name.clone(), value.clone());
                let scope = scope.knowing(&test.term, true);
                Ok((test, scope))
            }
            Case::OneOf(values) => {
                let mut tests = values.iter().cloned().map(literal).map(|other| {
                    let same = sameness(value, &other)?;
                    same.map_or_else(|| self.operator("eq", [value.clone(), other]), Ok)
                });
                let first = tests.next().expect("a pattern has a value")?;
                let any = tests.try_fold(first, |a, b| self.operator("logical_or", [a, b?]))?;
                Ok((any, self.clone()))
            }
        }
    }

    pub(super) fn condition(&self, choice: &syn::ExprIf) -> Checked {
        let (_, otherwise) = choice.else_branch.as_ref().ok_or("an `if` needs an `else`")?;
        let (test, scope) = match &*choice.cond {
            Expr::Let(test) => {
                let met = self.meeting(&self.check(&test.expr)?, &case(&test.pat)?);
                met.map_err(|fault| fault.at(test))?
            }
            other => (self.check(other)?, self.clone()),
        };
        // On a tensor both branches run, so neither can rely on the test.
        let known = self.plain_test(&test).unwrap_or(Term::literal(Literal::Bool(true)));
        let chosen = scope.knowing(&known, true).block(&choice.then_branch.stmts)?;
        self.branch(test, chosen, self.knowing(&known, false).check(otherwise)?)
    }

    pub(super) fn arms(&self, arms: &syn::ExprMatch) -> Checked {
        let value = self.check(&arms.expr)?;
        let cases = arms.arms.iter().map(|arm| case(&arm.pat)).collect::<Checked<Vec<_>>>()?;
        let (mut checked, mut left) = (Vec::new(), self.clone());
        for (arm, case) in arms.arms.iter().zip(&cases) {
            let (test, scope) = left.meeting(&value, case).map_err(|it| it.at(&arm.pat))?;
            left = left.knowing(&test.term, false);
            checked.push((test, scope.check(&arm.body)?));
            if let Case::Any = case {
                break;
            }
        }
        if let Some(missing) = uncovered(&value, &cases) {
            return Err(
                Fault::from(format!("the `match` lacks an arm for {missing}")).at(&arms.expr)
            );
        }
        let (_, last) = checked.pop().expect("some case covers the value");
        checked.into_iter().try_rfold(last, |rest, (test, arm)| self.branch(test, arm, rest))
    }

    pub(super) fn branch(&self, condition: Typed, chosen: Typed, otherwise: Typed) -> Checked {
        if matches!(chosen.ty, Type::Ints | Type::Tensors) {
            return self.either_list(&condition, chosen, otherwise);
        }
        // This checks the types of all three, for both kinds of `if`.
        let operands = [chosen.clone(), condition.clone(), otherwise.clone()];
        let selection = self.operator("where_cond", operands)?;
        let Some(test) = self.plain_test(&condition) else { return Ok(selection) };
        if chosen.ty.is_number() && otherwise.ty.is_number() {
            // Numbers alone have no shape, draw nothing and take no gradient. But one may be absent.
            let needs_test = |node: &Node| matches!(node, Node::IsPresent(_) | Node::Host(..));
            let is_lazy = !self.is_pointwise && (self.format > 1 || test.any(needs_test));
            return Ok(if is_lazy { plain::choice(test, chosen, otherwise) } else { selection });
        }
        let (first, second) = (self.shaped(&chosen, &otherwise), self.shaped(&otherwise, &chosen));
        Ok(Typed { term: Term::branch(test, first, second), ..selection })
    }

    fn either_list(&self, condition: &Typed, chosen: Typed, otherwise: Typed) -> Checked {
        let test = self.plain(condition).map(plain::truth);
        let test =
            test.ok_or("a tensor cannot choose between lists: write an `if` for each item")?;
        if chosen.optional || otherwise.optional {
            return Err(optional("a branch is").into());
        }
        if chosen.ty != otherwise.ty {
            return Err(format!("one branch is {}, and one {}", chosen.ty, otherwise.ty).into());
        }
        let kind = if chosen.ty == Type::Ints { Kind::Ints } else { Kind::Tensors };
        let fields = if chosen.fields == otherwise.fields { chosen.fields } else { Vec::new() };
        let node = Node::Choose(kind, vec![test, chosen.term, otherwise.term]);
        Ok(Typed { fields, ..typed(node, chosen.ty) })
    }

    /// A branch, which if it is a number fills the shape of the other. Finding that shape computes
    /// nothing, but it would draw the other's random numbers, and need what may be absent. A
    /// pointwise body has one shape anyway.
    fn shaped(&self, branch: &Typed, other: &Typed) -> Term {
        let is_body = self.is_pointwise && !self.is_gradient;
        if is_body
            || !branch.ty.is_number()
            || !other.ty.is_tensor()
            || other.term.may_draw()
            || other.term.any(|node| matches!(node, Node::Present(_)))
        {
            return branch.term.clone();
        }
        let zeros = Term::call("zeros_like", [other.term.clone()]);
        Term::call("add", [zeros, branch.term.clone()])
    }
}

//! The forms that a built-in op has in Python and in formulas of format 2, where PyTorch's name or
//! parameters are not the spec's.
//!
//! `docs/ops.md` has the notation. Forms of one name are overloads, which are tried in order.

use std::fmt;

use crate::signature::Signature;

/// One way to call an op.
#[derive(Clone)]
pub(crate) struct Form {
    /// Such as `linalg`. It is empty for the package itself.
    pub module: String,
    pub name: String,
    pub items: Vec<Item>,
    /// Parameters of the op, by position, that are given a Python expression.
    pub fixed: Vec<(usize, String)>,
}

/// One parameter of a Python function.
#[derive(Clone, Default)]
pub(crate) struct Item {
    pub name: String,
    /// The position of the op's parameter that it is passed to.
    pub param: Option<usize>,
    pub annotation: Option<String>,
    pub default: Option<String>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Positional,
    /// It takes all further positional arguments as a list.
    Variadic,
    Keyword,
}

/// Splits at the commas that are in no brackets.
fn split(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let ends_item = move |c: char| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        c == ',' && depth == 0
    };
    list.split(ends_item).map(str::trim).filter(|item| !item.is_empty())
}

/// The text before a mark, and that after it if it is there.
fn around<'a>(text: &'a str, mark: &str) -> (&'a str, Option<String>) {
    text.split_once(mark).map_or((text, None), |(before, after)| (before, Some(after.into())))
}

impl Form {
    /// The op's own parameters, under this name.
    pub fn plain(name: &str, signature: &Signature) -> Form {
        Form::parse(name, signature).expect("a name alone is a form")
    }

    pub fn parse(text: &str, signature: &Signature) -> Result<Form, String> {
        let (path, list) = match text.split_once('(') {
            Some((path, rest)) => (path, rest.strip_suffix(')').ok_or("a form ends in `)`")?),
            None => (text, "..."),
        };
        let (module, name) = path.rsplit_once('.').unwrap_or(("", path));
        let mut form =
            Form { module: module.into(), name: name.into(), items: Vec::new(), fixed: Vec::new() };
        let find = |name: &str| signature.params.iter().position(|param| param.name == name);
        let require = |name: &str| find(name).ok_or(format!("`{name}` is no parameter"));
        let mut kind = Kind::Positional;
        for text in split(list) {
            if text == "*" {
                kind = Kind::Keyword;
            } else if text == "..." {
                let left =
                    Vec::from_iter((0..signature.params.len()).filter(|&at| !form.gives(at)));
                form.items.extend(left.into_iter().map(|at| {
                    let name = signature.params[at].name.clone();
                    Item { name, param: Some(at), kind, ..Item::default() }
                }));
            } else if let Some((param, value)) = text.split_once(" := ") {
                form.fixed.push((require(param)?, value.into()));
            } else if let Some((name, value)) = text.split_once(" is ") {
                let default = ["False", "None"].contains(&value).then(|| value.into());
                let annotation = Some(format!("Literal[{value}]"));
                form.items.push(Item { name: name.into(), param: None, annotation, default, kind });
            } else {
                let (text, default) = around(text, " = ");
                let (text, annotation) = around(text, ": ");
                let (name, renamed) = around(text, " as ");
                let own = if name.starts_with('*') { Kind::Variadic } else { kind };
                let name = name.trim_start_matches('*');
                let param = renamed.map_or(Ok(find(name)), |it| require(&it).map(Some))?;
                let mut item = Item { name: name.into(), param, annotation, default, kind: own };
                item.complete()?;
                form.items.push(item);
                kind = if own == Kind::Variadic { Kind::Keyword } else { kind };
            }
        }
        let needed = |&at: &usize| !signature.params[at].is_omissible() && !form.gives(at);
        match (0..signature.params.len()).find(needed) {
            Some(at) => Err(format!("the form lacks `{}`", signature.params[at].name)),
            None => Ok(form),
        }
    }

    fn gives(&self, param: usize) -> bool {
        self.items.iter().any(|item| item.param == Some(param))
            || self.fixed.iter().any(|(fixed, _)| *fixed == param)
    }

    /// Whether it starts with the op's first parameter.
    pub fn keeps_first(&self) -> bool {
        self.items.first().is_some_and(|first| first.param == Some(0))
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |item: &Item| match item.kind {
            Kind::Positional => item.name.clone(),
            Kind::Variadic => format!("{}…", item.name),
            Kind::Keyword => format!("{} = …", item.name),
        };
        write!(f, "{}({})", self.name, Vec::from_iter(self.items.iter().map(shown)).join(", "))
    }
}

impl Item {
    /// Whether it is a type to cast the op's first argument to.
    pub fn is_cast(&self) -> bool {
        self.param.is_none() && self.name == "dtype"
    }

    /// Gives an item that is no parameter of the op its annotation.
    fn complete(&mut self) -> Result<(), String> {
        if self.is_cast() {
            (self.annotation, self.default) =
                (Some("DType | str | None".into()), Some("None".into()));
        } else if self.param.is_none() && self.annotation.is_none() {
            if !matches!(self.default.as_deref(), Some("True" | "False")) {
                return Err(format!("`{}` is no parameter, so it needs a type", self.name));
            }
            self.annotation = Some("bool".into());
        }
        Ok(())
    }
}

//! The Python function of one form of an op: what it declares, passes and returns.

use super::local_names;
use crate::{
    bindings::{Binding, Results},
    form::{Form, Item, Kind},
    signature::{Param, Type},
};

#[derive(Clone)]
pub(super) struct Function<'a> {
    pub binding: Binding<'a>,
    /// Its items have names that Python allows.
    pub form: Form,
    /// The class of its results, if they have names.
    pub results: Option<NamedResults>,
}

#[derive(Clone)]
pub(super) struct NamedResults {
    pub class: String,
    pub op: String,
    pub fields: Vec<String>,
}

impl<'a> Function<'a> {
    pub fn new(binding: Binding<'a>, mut form: Form, results: Option<NamedResults>) -> Self {
        let names = local_names(form.items.iter().map(|item| &item.name));
        form.items.iter_mut().zip(names).for_each(|(item, name)| item.name = name);
        Function { binding, form, results }
    }

    fn param(&self, item: &Item) -> Option<&Param> {
        item.param.map(|position| &self.binding.params()[position])
    }

    fn is_receiver(&self, item: &Item) -> bool {
        self.param(item)
            .is_some_and(|it| (it.ty.is_tensor() || it.ty == Type::Operand) && !it.optional)
    }

    /// Whether its method takes the tensor as the first argument, and is not a static one.
    pub fn has_receiver(&self) -> bool {
        self.form.items.first().is_some_and(|first| self.is_receiver(first))
    }

    /// The same with the op's first tensor in front, as in `x.where(condition, y)`, if it is not there.
    pub fn as_method(&self) -> Option<Self> {
        let position = self.form.items.iter().position(|item| item.param == Some(0))?;
        let is_own = self.form.name == self.binding.op.name;
        (position > 0 && is_own && self.is_receiver(&self.form.items[position])).then(|| {
            let mut method = self.clone();
            method.form.items[..=position].rotate_right(1);
            method
        })
    }

    /// Whether it makes a new leaf, and so also takes `requires_grad`.
    pub fn is_constructor(&self) -> bool {
        let takes_tensor = |param: &Param| {
            param.ty.is_tensor() || matches!(param.ty, Type::Operand | Type::Tensors)
        };
        let op = self.binding.op;
        let is_like =
            op.namespace.is_none() && (op.name.ends_with("_like") || op.name.starts_with("new_"));
        (is_like || !self.binding.params().iter().any(takes_tensor))
            && matches!(self.binding.results(), Results::One)
            && !self.form.items.iter().any(|item| item.name == "requires_grad")
    }

    /// For a built-in constructor that is filled with one number: the positions of that and of the
    /// type, which as in PyTorch follows from the number unless it is given.
    fn inferred_type(&self) -> Option<[usize; 2]> {
        let params = self.binding.params();
        let number = params.iter().position(|param| param.ty == Type::Number)?;
        let is_fixed =
            |param: &Param| matches!(param.ty, Type::Named("DType", _)) && param.default.is_some();
        let dtype = params.iter().position(is_fixed)?;
        (self.binding.op.namespace.is_none() && self.is_constructor()).then_some([number, dtype])
    }

    fn is_omissible(&self, item: &Item) -> bool {
        item.default.is_some() || self.param(item).is_some_and(Param::is_omissible)
    }

    /// The position of the one list that may be given as separate integers. It must be the only
    /// argument that is needed, apart from a receiver, and no integer may be able to follow it.
    pub fn spread(&self) -> Option<usize> {
        let position = usize::from(self.has_receiver());
        let (list, rest) = self.form.items[position..].split_first()?;
        let takes_no_integer = |next: &Param| {
            next.ty.is_tensor()
                || matches!(
                    next.ty,
                    Type::Text | Type::Choice(_) | Type::Named("DType" | "Device" | "Generator", _)
                )
        };
        let spreads = self.param(list)?.ty == Type::Ints
            && !self.is_omissible(list)
            && rest.iter().all(|item| self.is_omissible(item))
            && rest.first().is_none_or(|next| self.param(next).is_some_and(takes_no_integer));
        spreads.then_some(position)
    }

    fn declaration(&self, item: &Item, has_default: bool) -> String {
        let (name, param) = (&item.name, self.param(item));
        if item.kind == Kind::Variadic {
            return format!("*{name}: Tensor | Sequence[Tensor]");
        }
        let is_inferred = self.inferred_type().is_some_and(|[_, dtype]| item.param == Some(dtype));
        let own = param.map(|it| if is_inferred { "None".into() } else { it.python_default() });
        let default = item.default.clone().or(own).filter(|_| has_default);
        let takes_none = default.as_ref().is_none_or(|default| default == "None");
        let ty = item.annotation.clone().or(param.map(|param| param.python_type(!takes_none)));
        let ty = ty.expect("an item that is no parameter has an annotation");
        default.map_or(format!("{name}: {ty}"), |default| format!("{name}: {ty} = {default}"))
    }

    /// Each parameter as a `def` declares it. Python allows a default only if all that follow have one.
    pub fn declared(&self) -> Vec<String> {
        let items = &self.form.items;
        let is_needed = |item: &Item| item.kind == Kind::Positional && !self.is_omissible(item);
        let needed = items.iter().rposition(is_needed).map_or(0, |last| last + 1);
        let declare = |(at, item)| self.declaration(item, at >= needed && self.is_omissible(item));
        let mut declared = Vec::from_iter(items.iter().enumerate().map(declare));
        declared.extend(self.is_constructor().then(|| "requires_grad: bool = False".into()));
        let by_position = items.iter().take_while(|item| item.kind == Kind::Positional).count();
        let is_variadic = items.iter().any(|item| item.kind == Kind::Variadic);
        if by_position < declared.len() && !is_variadic {
            declared.insert(by_position, "*".into());
        }
        declared
    }

    /// What it passes for each of the op's parameters. `None` asks for the default.
    pub fn arguments(&self) -> Vec<String> {
        let mut arguments = vec!["None".to_string(); self.binding.params().len()];
        for item in &self.form.items {
            match (item.param, item.kind) {
                (Some(at), Kind::Variadic) => {
                    arguments[at] = format!("_calls.listed({})", item.name)
                }
                (Some(at), _) => arguments[at] = item.name.clone(),
                (None, _) => {}
            }
        }
        self.form.fixed.iter().for_each(|(at, value)| arguments[*at] = value.clone());
        if self.form.items.iter().any(Item::is_cast) {
            arguments[0] = format!("_calls.in_type({}, dtype)", arguments[0]);
        }
        if let Some([number, dtype]) = self.inferred_type() {
            arguments[dtype] =
                format!("_calls.type_for({}, {})", arguments[number], arguments[dtype]);
        }
        arguments
    }

    /// The flags, such as `return_counts`, that ask for each result after the first, if it has those.
    pub fn result_flags(&self) -> Option<Vec<String>> {
        let flags =
            self.results.as_ref()?.fields[1..].iter().map(|field| format!("return_{field}"));
        let is_flag = |flag: &String| {
            let mut items = self.form.items.iter();
            items.any(|item| item.name == *flag && item.annotation.as_deref() == Some("bool"))
        };
        Some(Vec::from_iter(flags)).filter(|flags| flags.iter().all(is_flag))
    }

    pub fn returned(&self) -> &str {
        match (self.binding.results(), &self.results) {
            _ if self.result_flags().is_some() => "Any",
            (_, Some(results)) => &results.class,
            (Results::List, _) => "tuple[Tensor, ...]",
            _ => "Tensor",
        }
    }

    pub fn docstring(&self, indent: &str) -> String {
        let escape = |line: &str| line.trim_end().replace('\\', "\\\\").replace('"', "\\\"");
        let lines: Vec<_> = self.binding.op.doc.lines().map(escape).collect();
        let mut text = format!("{indent}\"\"\"{}", lines.first().map_or("", String::as_str));
        for line in lines.iter().skip(1) {
            text += &if line.is_empty() { "\n".into() } else { format!("\n{indent}{line}") };
        }
        if lines.len() > 1 {
            text += &format!("\n{indent}");
        }
        text + "\"\"\"\n"
    }
}

impl NamedResults {
    pub fn class(&self) -> String {
        let field = |field: &String| match field.as_str() {
            "count" | "index" => format!("    {field}: Tensor  # type: ignore[assignment]\n"),
            _ => format!("    {field}: Tensor\n"),
        };
        let fields: String = self.fields.iter().map(field).collect();
        format!(
            "class {}(NamedTuple):\n    \"\"\"The results of `{}`.\"\"\"\n\n{fields}",
            self.class, self.op
        )
    }
}

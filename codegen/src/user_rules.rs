//! The Rust functions that a user's spec names, checked against their file before any code is made.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{FnArg, Item, ItemFn, ReturnType, Visibility};

use crate::{Error, signature::Type, syntax};

/// Types whose meaning is plain from their names. A type that has any other name in it, such as an
/// alias or a generic parameter, is left for the compiler to judge.
const PLAIN: [&str; 28] = [
    "Array",
    "Tensor",
    "Argument",
    "Scalar",
    "Ints",
    "Floats",
    "DType",
    "Device",
    "Generator",
    "Layout",
    "Option",
    "Result",
    "Vec",
    "String",
    "str",
    "bool",
    "f32",
    "f64",
    "i8",
    "i16",
    "i32",
    "i64",
    "isize",
    "u8",
    "u16",
    "u32",
    "u64",
    "usize",
];

/// Pairs of types where a rule may take a reference to the first as a reference to the second.
const BORROWED: [(&str, &str); 4] = [
    ("&Ints", "&[i64]"),
    ("&Floats", "&[f64]"),
    ("&String", "&str"),
    ("&Vec<Tensor>", "&[Tensor]"),
];

/// A file of rules.
pub(crate) struct Rules {
    pub path: PathBuf,
    functions: HashMap<String, ItemFn>,
    /// The `use` declarations that other modules can see. What they bring in is not checked.
    reexports: Vec<String>,
}

impl Rules {
    pub fn read(path: &Path) -> Result<Rules, Error> {
        let text =
            fs::read_to_string(path).map_err(|error| Error::in_file(path.display(), error))?;
        let file = syn::parse_file(&text).map_err(|error| Error {
            line: Some(error.span().start().line),
            ..Error::in_file(path.display(), error)
        })?;
        let mut rules =
            Rules { path: path.into(), functions: HashMap::new(), reexports: Vec::new() };
        for item in file.items {
            match item {
                Item::Fn(function) => {
                    rules.functions.insert(syntax::name(&function.sig.ident), function);
                }
                Item::Use(item) if !matches!(item.vis, Visibility::Inherited) => {
                    rules.reexports.extend(words(item.tree.to_token_stream()));
                }
                _ => {}
            }
        }
        Ok(rules)
    }

    /// Checks that a function can be called with arguments of these types, where they are known.
    pub fn check(
        &self,
        name: &str,
        arguments: &[Option<String>],
        returns: &str,
    ) -> Result<(), String> {
        let all: Vec<_> = arguments.iter().map(|ty| ty.as_deref().unwrap_or("_")).collect();
        let wanted = format!("`pub fn {name}({}) -> Result<{returns}>`", all.join(", "));
        let file = self.path.display();
        let Some(function) = self.functions.get(name) else {
            let reexported = self.reexports.iter().any(|word| word == name || word == "*");
            return if reexported { Ok(()) } else { Err(format!("{file} lacks {wanted}")) };
        };
        let inputs = function.sig.inputs.iter().zip(arguments);
        let fits = !matches!(function.vis, Visibility::Inherited)
            && function.sig.inputs.len() == arguments.len()
            && inputs.into_iter().all(|(input, argument)| match (input, argument) {
                (FnArg::Typed(input), Some(argument)) => may_take(&input.ty, argument),
                _ => true,
            })
            && matches!(&function.sig.output, ReturnType::Type(_, ty) if may_take(ty, &format!("Result<{returns}>")));
        let line = function.sig.ident.span().start().line;
        if fits { Ok(()) } else { Err(format!("the function at {file}:{line} must be {wanted}")) }
    }
}

/// The type that a rule takes a parameter as. `tensor` is `Tensor` or `Array`.
pub(crate) fn lent_type(ty: &Type, optional: bool, tensor: &str) -> String {
    let lent = match ty {
        Type::Tensor | Type::Mask | Type::Index => format!("&{tensor}"),
        Type::Operand => "&Argument".into(),
        Type::Tensors => "&Vec<Tensor>".into(),
        Type::Int => "i64".into(),
        Type::Ints => "&Ints".into(),
        Type::Float => "f64".into(),
        Type::Floats => "&Floats".into(),
        Type::Bool => "bool".into(),
        Type::Number => "Scalar".into(),
        Type::Text => "&String".into(),
        Type::Choice(_) | Type::Named(_, true) => ty.to_string(),
        Type::Named(name, false) => format!("&{name}"),
    };
    if optional { format!("Option<{lent}>") } else { lent }
}

/// The identifiers and punctuation of some tokens, those inside brackets included.
fn words(tokens: TokenStream) -> Vec<String> {
    let words = |token| match token {
        TokenTree::Group(group) => {
            let text = group.to_string();
            let (open, close) = (text[..1].to_string(), text[text.len() - 1..].to_string());
            [vec![open], words(group.stream()), vec![close]].concat()
        }
        other => vec![other.to_string()],
    };
    tokens.into_iter().flat_map(words).collect()
}

/// Whether a type as the user wrote it may be, or may borrow, the one that the generated code has.
fn may_take(written: &syn::Type, given: &str) -> bool {
    let mut bare = Vec::<String>::new();
    for word in words(written.to_token_stream()) {
        match (word.as_str(), bare.last().map(String::as_str)) {
            // Drops the modules of a path, and lifetimes.
            (":", Some(":")) => bare.truncate(bare.len().saturating_sub(2)),
            (_, Some("'")) => drop(bare.pop()),
            _ => bare.push(word),
        }
    }
    let is_name = |word: &&String| word.starts_with(char::is_alphabetic);
    let plain = bare.iter().filter(is_name).all(|word| PLAIN.contains(&word.as_str()));
    let (written, given) = (bare.concat(), given.replace(' ', ""));
    !plain || written == given || BORROWED.contains(&(&given, &written))
}

//! Prints a catalog for C: the header, and the Rust functions that it declares.

mod header;
mod inline;
mod shims;
mod types;

use crate::{
    Catalog,
    bindings::{Binding, Names, Results, words},
    name::is_rust_keyword,
    op::Op,
    signature::Param,
};

/// The hand-written part of the header.
const RUNTIME: &str = include_str!("runtime.h");

/// The keywords of C and C++ up to their 2023 editions, and the lower-case macros of compilers and
/// standard headers that take no arguments.
const RESERVED: &str = "
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await
    co_return co_yield compl concept const const_cast consteval constexpr constinit continue
    decltype default delete do double dynamic_cast else enum explicit export extern false float for
    friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or
    or_eq private protected public register reinterpret_cast requires restrict return short signed
    sizeof static static_assert static_cast struct switch template this thread_local throw true try
    typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile while
    xor xor_eq
    char8_t char16_t char32_t wchar_t size_t int32_t int64_t uint64_t
    complex errno far i386 imaginary interface linux math_errhandling near noreturn small stderr
    stdin stdout sun unix";

/// The functions of one op.
struct Function<'a> {
    binding: Binding<'a>,
    /// The name of each parameter.
    params: Vec<String>,
    /// The name of each place for a result.
    outputs: Vec<String>,
}

impl<'a> Function<'a> {
    fn new(binding: Binding<'a>, globals: &Names) -> Function<'a> {
        // The names also serve the Rust functions.
        let is_reserved = |name: &str| globals.contains(name) || is_rust_keyword(name);
        let mut names = Names::from_iter(["options", "field_count"]);
        let params =
            binding.params().iter().map(|param| names.take(&param.name, is_reserved)).collect();
        let outputs = match binding.results() {
            Results::InPlace => Vec::new(),
            Results::One | Results::List => vec![names.take("out", is_reserved)],
            Results::Named(outputs) => {
                outputs.iter().map(|name| names.take(name, is_reserved)).collect()
            }
        };
        Function { binding, params, outputs }
    }

    /// The common or the rare parameters, with their names.
    fn params(&self, rare: bool) -> impl Iterator<Item = (&str, &Param)> {
        let named = self.params.iter().map(String::as_str).zip(self.binding.params());
        named.filter(move |(_, param)| param.rare == rare)
    }

    fn has_options(&self) -> bool {
        self.params(true).next().is_some()
    }
}

impl Catalog {
    /// The functions of the built-in ops, and then of the user's.
    fn c_functions(&self) -> Vec<Function<'_>> {
        // Comments name some ops too, and only what is declared is in use.
        let code =
            RUNTIME.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
        let declared = code.flat_map(words).filter(|word| word.starts_with("gradloom_"));
        let mut names: Names = words(RESERVED).chain(declared).collect();
        let forms = |op: &Op| -> &[&str] {
            match op.signature.params.iter().any(|param| param.rare) {
                true => &["", "_with", "_options", "_defaults"],
                false => &[""],
            }
        };
        let stem = |op: &Op, stem: &str| {
            format!("{}_{stem}", op.namespace.as_deref().unwrap_or("gradloom"))
        };
        let mut bindings = self.bindings(None, &mut names, forms, stem);
        if let Some(namespace) = self.namespace() {
            bindings.extend(self.bindings(Some(namespace), &mut names, forms, stem));
        }
        bindings.into_iter().map(|binding| Function::new(binding, &names)).collect()
    }
}

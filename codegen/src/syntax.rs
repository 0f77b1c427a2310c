//! The text of a signature or a formula as tokens, within limits that keep parsing off a deep stack.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::{Expr, ext::IdentExt};

use crate::name::is_rust_keyword;

const MAX_DEPTH: usize = 48;
/// The most tokens between two semicolons.
const MAX_TOKENS: usize = 500;

/// Put before a name that is a keyword of Rust. No name of a spec starts so.
const ESCAPE: &str = "__";
/// The keywords that specs use as such. `r#if` stands for a parameter of that name.
const OWN_KEYWORDS: [&str; 5] = ["let", "if", "else", "true", "false"];

/// The tokens of `text`, in which names that Rust keeps for itself are ordinary ones.
pub(crate) fn tokens(text: &str) -> Result<TokenStream, String> {
    let cause = "a bracket or a quote is not closed, or a character is out of place";
    let tokens = text.parse().map_err(|_| format!("{cause}{}", lookalike(text)))?;
    escape(tokens, 0, &mut 0)
}

/// For the end of a message: the first mark or space in `text` that is not ASCII, if there is one.
/// Word processors and web pages put those in, and they are hard to see.
pub(crate) fn lookalike(text: &str) -> String {
    let found = text.chars().find(|c| !c.is_ascii() && !c.is_alphanumeric());
    found.map_or(String::new(), |c| format!(" (`{c}` is U+{:04X}, not ASCII)", u32::from(c)))
}

fn escape(tokens: TokenStream, depth: usize, count: &mut usize) -> Result<TokenStream, String> {
    if depth > MAX_DEPTH {
        return Err(format!("brackets may nest at most {MAX_DEPTH} deep: name a part with `let`"));
    }
    let tokens = Vec::from_iter(tokens);
    let escaped = tokens.iter().cloned().enumerate().map(|(position, token)| {
        *count += 1;
        if *count > MAX_TOKENS {
            return Err(format!(
                "a statement may have at most {MAX_TOKENS} tokens: name a part with `let`"
            ));
        }
        Ok(match token {
            TokenTree::Group(group) => {
                let mut inner = escape(group.stream(), depth + 1, count)?;
                if group.delimiter() == Delimiter::Bracket && ends_operand(&tokens[..position]) {
                    inner = index(inner, group.span());
                }
                let mut escaped = Group::new(group.delimiter(), inner);
                escaped.set_span(group.span());
                escaped.into()
            }
            TokenTree::Ident(word) => {
                let text = word.to_string();
                let plain = !is_rust_keyword(&text)
                    || OWN_KEYWORDS.contains(&text.as_str())
                    || text == "match" && opens_match(&tokens[position + 1..]);
                if plain { word } else { Ident::new(&format!("{ESCAPE}{text}"), word.span()) }
                    .into()
            }
            TokenTree::Punct(ref mark) if mark.as_char() == ';' && depth == 0 => {
                *count = 0;
                token
            }
            other => other,
        })
    });
    escaped.collect()
}

fn is_mark(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == wanted)
}

/// Whether the `match` before these tokens is the keyword, and no parameter: a value and arms follow it.
fn opens_match(after: &[TokenTree]) -> bool {
    let has_arms = |group: &Group| {
        let inner = Vec::from_iter(group.stream());
        inner.windows(2).any(|pair| is_mark(&pair[0], '=') && is_mark(&pair[1], '>'))
    };
    let braces =
        after.iter().take(MAX_TOKENS).take_while(|it| !is_mark(it, ';')).find_map(|token| {
            match token {
                TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group),
                _ => None,
            }
        });
    let starts_value = match after.first() {
        Some(TokenTree::Group(group)) => group.delimiter() == Delimiter::Parenthesis,
        other => matches!(other, Some(TokenTree::Ident(_))),
    };
    starts_value && braces.is_some_and(has_arms)
}

/// Whether a bracket after these tokens is an index.
fn ends_operand(before: &[TokenTree]) -> bool {
    match before.last() {
        Some(TokenTree::Ident(word)) => !OWN_KEYWORDS.iter().any(|keyword| word == keyword),
        Some(TokenTree::Group(group)) => group.delimiter() != Delimiter::Brace,
        other => matches!(other, Some(TokenTree::Literal(_))),
    }
}

/// An index as one expression of Rust. Several items become a tuple, Python's `...` becomes
/// `Ellipsis`, and its `a:b:c` a call that [`slice`] knows.
fn index(items: TokenStream, span: Span) -> TokenStream {
    let tokens = Vec::from_iter(items);
    let items = tokens.split(|token| is_mark(token, ',')).filter(|item| !item.is_empty());
    let items = Vec::from_iter(items.map(|item| {
        let is_path = |pair: &[TokenTree]| {
            matches!(&pair[0], TokenTree::Ident(word) if word == "gradloom" || word == "rules")
                && is_mark(&pair[1], ':')
        };
        let mut parts = Vec::from_iter(item.split(|token| is_mark(token, ':')));
        if item.len() == 3 && item.iter().all(|token| is_mark(token, '.')) {
            quote_spanned!(span => Ellipsis)
        } else if matches!(parts.len(), 2 | 3) && !item.windows(2).any(is_path) {
            parts.resize(3, &[]);
            let part =
                |it: &&[TokenTree]| if it.is_empty() { quote!(None) } else { quote!(#(#it)*) };
            let parts = parts.iter().map(part);
            quote_spanned!(span => __slice(#(#parts),*))
        } else {
            quote!(#(#item)*)
        }
    }));
    if items.len() > 1 { quote_spanned!(span => (#(#items),*)) } else { quote!(#(#items)*) }
}

/// The start, the end and the step, if this was written as a slice of Python's.
pub(crate) fn slice(item: &Expr) -> Option<[&Expr; 3]> {
    let Expr::Call(call) = item else { return None };
    let is_slice = matches!(&*call.func, Expr::Path(it) if it.path.is_ident("__slice"));
    Vec::from_iter(&call.args).try_into().ok().filter(|_| is_slice)
}

/// The text with `/&` for each `//` that follows an operand. Rust would drop that as a comment, and
/// reads this as a division by a reference.
pub(crate) fn mark_floor_divisions(text: &str) -> String {
    let mark = |line: &str| {
        let mut line = line.to_owned();
        for at in Vec::from_iter(line.match_indices("//").map(|(at, _)| at)) {
            let code = line[..at].replace("\\\\", "").replace("\\\"", "");
            if !code.matches('"').count().is_multiple_of(2) {
                continue;
            }
            if !code.trim_end().ends_with(|c: char| c.is_alphanumeric() || "_.)]}".contains(c)) {
                break;
            }
            line.replace_range(at..at + 2, "/&");
        }
        line
    };
    text.split_inclusive('\n').map(mark).collect()
}

/// A name as the spec wrote it.
pub(crate) fn name(ident: &Ident) -> String {
    let name = ident.unraw().to_string();
    name.strip_prefix(ESCAPE).unwrap_or(&name).into()
}

/// A path as the spec wrote it.
pub(crate) fn path(path: &syn::Path) -> String {
    path.segments.iter().map(|segment| name(&segment.ident)).collect::<Vec<_>>().join("::")
}

//! The text of a signature or a formula as tokens, within limits that keep parsing off a deep stack.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use syn::ext::IdentExt;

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
    let escaped = tokens.into_iter().map(|token| {
        *count += 1;
        if *count > MAX_TOKENS {
            return Err(format!(
                "a statement may have at most {MAX_TOKENS} tokens: name a part with `let`"
            ));
        }
        Ok(match token {
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), escape(group.stream(), depth + 1, count)?).into()
            }
            TokenTree::Ident(word) => {
                let text = word.to_string();
                let plain = !is_rust_keyword(&text) || OWN_KEYWORDS.contains(&text.as_str());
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

/// A name as the spec wrote it.
pub(crate) fn name(ident: &Ident) -> String {
    let name = ident.unraw().to_string();
    name.strip_prefix(ESCAPE).unwrap_or(&name).into()
}

/// A path as the spec wrote it.
pub(crate) fn path(path: &syn::Path) -> String {
    path.segments.iter().map(|segment| name(&segment.ident)).collect::<Vec<_>>().join("::")
}

//! What may name an op, a parameter or a type. Each target language deals with its own keywords.

/// Checks the name of a namespace, an op, a parameter or a result.
pub(crate) fn check_snake_case(name: &str) -> Result<(), String> {
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    match name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(allowed) {
        true => Ok(()),
        false => Err(format!(
            "{name:?} is no name: start with a letter from a to z, and go on with those, digits and `_`"
        )),
    }
}

/// Checks the name of a type.
pub(crate) fn check_camel_case(name: &str) -> Result<(), String> {
    let plain = name.chars().all(|c| c.is_ascii_alphanumeric());
    match name.starts_with(|c: char| c.is_ascii_uppercase()) && plain {
        true => Ok(()),
        false => Err(format!("{name:?} is no name for a type: write it like `PadMode`")),
    }
}

/// Whether Rust keeps this word for itself, in any edition.
pub(crate) fn is_rust_keyword(name: &str) -> bool {
    name == "gen" || syn::parse_str::<syn::Ident>(name).is_err()
}

//! Rendering a chat template, in the dialect of Jinja that transformers uses.

use std::collections::BTreeMap;

use fancy_regex::Regex;
use gradloom::Result;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, Value, syntax::SyntaxConfig};

use crate::error::refusal;

/// The instructions that a template may run. A message takes about a hundred.
const FUEL: u64 = 2_000_000;

fn failure(cause: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, cause.to_string())
}

/// Like Python's `json.dumps`, which unlike Jinja's filter leaves `<` and `'` as they are.
fn to_json(value: &Value) -> Result<String, Error> {
    match value.as_str() {
        Some(text) => Ok(serde_json::Value::from(text).to_string()),
        None => Err(failure("`tojson` is supported only for texts")),
    }
}

fn strftime_now(format: &str) -> Result<String, Error> {
    jiff::fmt::strtime::format(format, &jiff::ZonedDateTime::now()).map_err(failure)
}

/// The text that a template gives for these variables.
pub fn render(template: &str, variables: BTreeMap<String, Value>) -> Result<String> {
    // transformers marks the assistant's turns with a block of its own, which changes no text.
    let tag = |name: &str| Regex::new(&format!(r"(\{{%[-+]?\s*){name}(\s*[-+]?%\}})"));
    let [open, close] = ["generation", "endgeneration"].map(|it| tag(it).expect("it is valid"));
    let template = open.replace_all(template, "${1}if true${2}");
    let template = close.replace_all(&template, "${1}endif${2}");
    let run = || {
        let mut jinja = Environment::new();
        jinja.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        jinja.set_auto_escape_callback(|_| AutoEscape::None);
        jinja.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
        jinja.set_fuel(Some(FUEL));
        jinja.add_filter("tojson", to_json);
        jinja.add_function("strftime_now", strftime_now);
        jinja.add_function("raise_exception", |cause: String| Err::<String, _>(failure(cause)));
        jinja.render_str(&template, variables)
    };
    run().map_err(|error| refusal!("{error}").about("the chat template"))
}

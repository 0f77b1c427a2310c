//! The header, which is valid as C99 and as C++.

use super::{Function, RUNTIME};
use crate::{
    Catalog,
    bindings::{Results, bracketed},
    spec::clean_doc,
};

const OPENING: &str = r#"#ifndef GRADLOOM_H
#define GRADLOOM_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
"#;

const CLOSING: &str = "#ifdef __cplusplus\n}\n#endif\n\n#endif\n";

impl Catalog {
    /// `gradloom.h`, with the built-in ops and the user's.
    pub(crate) fn to_c_header(&self) -> String {
        let mut parts = vec![OPENING.to_string(), RUNTIME.replace("\r\n", "\n")];
        let mut section = None;
        for function in self.c_functions() {
            let op = function.binding.op;
            let title = op.namespace.as_ref().unwrap_or(&self.titles[&op.module]);
            if section.replace(title) != Some(title) {
                parts.push(format!("/* ---- {} ---- */\n", harmless(title)));
            }
            parts.extend(function.declarations());
        }
        parts.push(CLOSING.into());
        parts.join("\n")
    }
}

/// Makes a line safe inside a C comment: it then neither ends nor opens one, and holds no trigraph.
fn harmless(line: &str) -> String {
    let mut text = String::new();
    for c in line.chars() {
        if matches!(
            (text.chars().next_back(), c),
            (Some('*'), '/') | (Some('/'), '*') | (Some('?'), '?')
        ) {
            text.push(' ');
        }
        text.push(c);
    }
    text
}

fn comment(indent: &str, text: &str) -> String {
    let lines: Vec<_> = clean_doc(text).lines().map(|line| harmless(line.trim_end())).collect();
    if let [line] = &lines[..] {
        return format!("{indent}/** {line} */\n");
    }
    // A backslash would join its line to the next, unless something follows it.
    let end = |line: &str| if line.ends_with('\\') { " ." } else { "" };
    let line =
        |line: &String| format!("{indent} * {line}{}", end(line)).trim_end().to_string() + "\n";
    format!("{indent}/**\n{}{indent} */\n", lines.iter().map(line).collect::<String>())
}

impl Function<'_> {
    fn declarations(&self) -> Vec<String> {
        let (name, mut docs) = (self.binding.name(""), self.binding.op.doc.clone());
        let notes: String = self
            .params(false)
            .filter_map(|(name, param)| Some(format!("\n@param {name} {}", param.c_note()?)))
            .collect();
        if !notes.is_empty() {
            docs += &format!("\n{notes}");
        }
        let mut declarations = vec![comment("", &docs) + &self.prototype(&name, None)];
        if self.has_options() {
            let options = self.binding.shared_name("_options");
            if !self.binding.op.is_twin {
                declarations.extend([self.options_struct(&options), self.defaults(&options)]);
            }
            let docs = comment("", &format!("`{name}`, with options."));
            declarations.push(docs + &self.prototype(&self.binding.name("_with"), Some(&options)));
        }
        declarations
    }

    fn prototype(&self, name: &str, options: Option<&str>) -> String {
        let output = match self.binding.results() {
            Results::List => "gradloom_tensor_list *",
            _ => "gradloom_tensor **",
        };
        let mut params: Vec<_> =
            self.params(false).map(|(name, param)| format!("{}{name}", param.in_c().c)).collect();
        params.extend(options.map(|options| format!("const {options} *options")));
        params.extend(self.outputs.iter().map(|name| format!("{output}{name}")));
        bracketed(&format!("gradloom_status {name}"), &params, ";", "") + "\n"
    }

    fn options_struct(&self, options: &str) -> String {
        let mut text = format!("typedef struct {options} {{\n    size_t field_count;\n");
        for (name, param) in self.params(true) {
            text.extend(param.c_note().map(|note| comment("    ", &note)));
            text += &format!("    {}{name};\n", param.in_c().c);
        }
        text + &format!("}} {options};\n")
    }

    fn defaults(&self, options: &str) -> String {
        let values: Vec<_> = self.params(true).map(|(_, param)| param.c_initializer()).collect();
        format!(
            "static inline {options} {}(void) {{\n    {options} options = {{{}, {}}};\n    return options;\n}}\n",
            self.binding.shared_name("_defaults"),
            values.len(),
            values.join(", ")
        )
    }
}

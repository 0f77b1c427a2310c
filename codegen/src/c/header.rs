//! The headers, which are valid as C99 and as C++.

use super::{Function, RUNTIME};
use crate::{
    Catalog,
    bindings::{Results, bracketed},
    spec::clean_doc,
};

const STANDARD: &str =
    "#include <math.h>\n#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n";

/// A header with a guard, whose declarations have C's linkage.
fn header(guard: &str, includes: &str, parts: Vec<String>, last: &str) -> String {
    let for_cpp = |line| format!("#ifdef __cplusplus\n{line}\n#endif\n");
    let (opening, closing, body) = (for_cpp("extern \"C\" {"), for_cpp("}"), parts.join("\n"));
    format!(
        "#ifndef {guard}\n#define {guard}\n\n{includes}\n{opening}\n{body}\n{closing}\n{last}#endif\n"
    )
}

impl Catalog {
    /// The name of the header that has the user's ops.
    pub(crate) fn own_c_header_name(&self) -> String {
        format!("gradloom_{}.h", self.user_namespace())
    }

    /// `gradloom.h`, with the built-in ops. It includes the header of the user's.
    pub(crate) fn to_c_header(&self) -> String {
        let (mut parts, mut section) = (vec![RUNTIME.replace("\r\n", "\n")], None);
        for function in self.c_functions().iter().filter(|it| it.binding.op.namespace.is_none()) {
            let title = &function.binding.op.module;
            if section.replace(title) != Some(title) {
                parts.push(format!("/* ---- {} ---- */\n", harmless(&self.titles[title])));
            }
            parts.extend(function.declarations(false));
        }
        let own =
            self.namespace().map(|_| format!("#include \"{}\"\n\n", self.own_c_header_name()));
        header("GRADLOOM_H", STANDARD, parts, &own.unwrap_or_default())
    }

    pub(crate) fn to_own_c_header(&self) -> String {
        let is_inline = self.rules_file().is_none();
        let mut parts = Vec::from_iter(is_inline.then(|| self.c_specs()));
        for function in self.c_functions().iter().filter(|it| it.binding.op.namespace.is_some()) {
            parts.extend(function.declarations(is_inline));
        }
        let guard = format!("GRADLOOM_{}_OPS_H", self.user_namespace().to_uppercase());
        header(&guard, "#include \"gradloom.h\"\n", parts, "")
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
    fn declarations(&self, is_inline: bool) -> Vec<String> {
        let (name, mut docs) = (self.binding.name(""), self.binding.op.doc.clone());
        let notes: String = self
            .params(false)
            .filter_map(|(name, param)| Some(format!("\n@param {name} {}", param.c_note()?)))
            .collect();
        if !notes.is_empty() {
            docs += &format!("\n{notes}");
        }
        let mut declarations = vec![comment("", &docs) + &self.prototype(&name, None, is_inline)];
        if self.has_options() {
            let options = self.binding.shared_name("_options");
            if !self.binding.op.is_twin {
                declarations.extend([self.options_struct(&options), self.defaults(&options)]);
            }
            let docs = comment("", &format!("`{name}`, with options."));
            declarations.push(
                docs + &self.prototype(&self.binding.name("_with"), Some(&options), is_inline),
            );
        }
        declarations
    }

    fn prototype(&self, name: &str, options: Option<&str>, is_inline: bool) -> String {
        let output = match self.binding.results() {
            Results::List => "gradloom_tensor_list *",
            _ => "gradloom_tensor **",
        };
        let mut params: Vec<_> =
            self.params(false).map(|(name, param)| format!("{}{name}", param.in_c().c)).collect();
        params.extend(options.map(|options| format!("const {options} *options")));
        params.extend(self.outputs.iter().map(|name| format!("{output}{name}")));
        match is_inline {
            true => {
                bracketed(&format!("static inline gradloom_status {name}"), &params, "", "")
                    + &self.inline_body(options)
                    + "\n"
            }
            false => bracketed(&format!("gradloom_status {name}"), &params, ";", "") + "\n",
        }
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

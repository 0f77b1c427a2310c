//! The hand-written WGSL functions, of which a shader gets only those that it calls.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::code::tokens;

/// Blank lines part the functions, and each calls only those before it.
const FILES: [&str; 12] = [
    include_str!("basics.wgsl"),
    include_str!("int64.wgsl"),
    include_str!("halves.wgsl"),
    include_str!("elementary.wgsl"),
    include_str!("float64.wgsl"),
    include_str!("elementary64.wgsl"),
    include_str!("scan.wgsl"),
    include_str!("sort.wgsl"),
    include_str!("scatter.wgsl"),
    include_str!("fft.wgsl"),
    include_str!("attention.wgsl"),
    include_str!("collect.wgsl"),
];

/// The name and the text of each function.
static FUNCTIONS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    // A checkout may have changed the line ends.
    let text = FILES.join("\n").replace('\r', "");
    let function = |paragraph: &str| {
        let head = paragraph.lines().find_map(|line| line.strip_prefix("fn "))?;
        Some((tokens(head).next()?.to_owned(), format!("{}\n\n", paragraph.trim())))
    };
    text.split("\n\n").filter_map(function).collect()
});

/// The functions that `code` calls, directly or not.
pub fn called_by(code: &str) -> String {
    let mut names: FxHashSet<&str> = tokens(code).collect();
    let mut called = Vec::new();
    for (name, text) in FUNCTIONS.iter().rev() {
        if names.contains(name.as_str()) {
            names.extend(text.lines().filter(|line| !line.starts_with("//")).flat_map(tokens));
            called.push(text.as_str());
        }
    }
    called.into_iter().rev().collect()
}

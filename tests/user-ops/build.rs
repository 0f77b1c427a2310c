//! Generates the ops under test.

fn main() {
    gradloom_codegen::build(&["formulas.toml", "names.toml", "numbers.toml"]);
}

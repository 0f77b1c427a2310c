//! Generates the ops under test.

fn main() {
    gradloom_codegen::build(&["formulas.toml", "branches.toml", "names.toml", "numbers.toml"]);
}

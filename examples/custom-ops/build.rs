fn main() {
    gradloom_codegen::build(&["ops.toml"]);
}

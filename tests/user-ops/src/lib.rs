//! Ops from specs that use every corner of the format. Their generated tests run with those here.

#[cfg(test)]
mod branches;
mod rules;
#[cfg(test)]
mod values;

gradloom::include_ops!();

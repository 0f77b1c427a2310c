//! Ops from specs that use every corner of the format. Their generated tests run with those here.

#[cfg(test)]
mod branches;
#[cfg(test)]
mod loaded;
#[cfg(test)]
mod parts;
mod rules;
#[cfg(test)]
mod values;

gradloom::include_ops!();

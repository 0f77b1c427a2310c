//! Arithmetic on plain numbers, which the host does, so that its result can be a size or a slope.

use crate::signature::Type;

/// The type of an op's result if the host can compute it from operands of these types.
pub(super) fn result_type(key: &str, operands: &[&Type]) -> Option<Type> {
    if !operands.iter().all(|ty| matches!(ty, Type::Int | Type::Float)) {
        return None;
    }
    let are_integers = operands.iter().all(|ty| **ty == Type::Int);
    match (key, operands.len()) {
        ("neg", 1) | ("add" | "sub" | "mul" | "floor_divide" | "remainder", 2) if are_integers => {
            Some(Type::Int)
        }
        ("neg" | "sqrt" | "exp" | "log", 1) | ("add" | "sub" | "mul" | "div", 2) => {
            Some(Type::Float)
        }
        _ => None,
    }
}

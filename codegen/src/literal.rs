//! Values that are written out in a spec: as defaults, in formulas and in samples.

use std::{
    f64::consts,
    fmt,
    hash::{Hash, Hasher},
};

use syn::{Expr, Lit, UnOp};

use crate::signature::Type;

macro_rules! constants {
    ($($name:ident)*) => { &[$((stringify!($name), consts::$name)),*] };
}

/// The numbers of `std::f64::consts` that a spec may name.
pub(crate) const CONSTANTS: &[(&str, f64)] = constants!(
    E FRAC_1_PI FRAC_1_SQRT_2 FRAC_2_PI FRAC_2_SQRT_PI FRAC_PI_2 FRAC_PI_3 FRAC_PI_4 FRAC_PI_6
    FRAC_PI_8 LN_10 LN_2 LOG10_2 LOG10_E LOG2_10 LOG2_E PI SQRT_2 TAU
);

/// The element types, as the registry names them.
pub(crate) const DTYPES: [&str; 12] =
    ["f32", "f16", "bf16", "f64", "c64", "c128", "i64", "i32", "i16", "i8", "u8", "bool"];

/// A value that is written out.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Literal {
    Bool(bool),
    Int(i64),
    Float(f64),
    Ints(Vec<i64>),
    Floats(Vec<f64>),
    /// `..`, for every dimension.
    All,
    /// Text. Once fitted to a type, also a choice or an element type, as the registry takes it.
    Text(String),
}

impl Literal {
    /// The value of an expression, if it is written out. Another capitalised name becomes text.
    pub(crate) fn parse(expr: &Expr) -> Option<Literal> {
        Some(match expr {
            Expr::Lit(literal) => match &literal.lit {
                Lit::Bool(value) => Literal::Bool(value.value),
                Lit::Int(value) => Literal::Int(value.base10_parse().ok()?),
                Lit::Float(value) => Literal::Float(value.base10_parse().ok()?),
                Lit::Str(value) => Literal::Text(value.value()),
                _ => return None,
            },
            Expr::Unary(syn::ExprUnary { op: UnOp::Neg(_), expr, .. }) => {
                Literal::parse(expr)?.negated()?
            }
            Expr::Range(syn::ExprRange { start: None, end: None, .. }) => Literal::All,
            Expr::Array(list) => {
                Literal::list(&list.elems.iter().map(Literal::parse).collect::<Option<Vec<_>>>()?)?
            }
            Expr::Path(path) => Literal::named(path.path.get_ident()?.to_string())?,
            _ => return None,
        })
    }

    fn named(name: String) -> Option<Literal> {
        let special = [("INFINITY", f64::INFINITY), ("NAN", f64::NAN)];
        match CONSTANTS.iter().chain(&special).find(|(known, _)| *known == name) {
            Some((_, value)) => Some(Literal::Float(*value)),
            None => name.starts_with(char::is_uppercase).then_some(Literal::Text(name)),
        }
    }

    /// A list of numbers.
    pub(crate) fn list(items: &[Literal]) -> Option<Literal> {
        let int = |item: &Literal| if let Literal::Int(value) = item { Some(*value) } else { None };
        let ints = items.iter().map(int).collect::<Option<_>>().map(Literal::Ints);
        ints.or_else(|| items.iter().map(Literal::real).collect::<Option<_>>().map(Literal::Floats))
    }

    pub(crate) fn negated(&self) -> Option<Literal> {
        match self {
            Literal::Int(value) => Some(Literal::Int(value.checked_neg()?)),
            Literal::Float(value) => Some(Literal::Float(-value)),
            _ => None,
        }
    }

    fn real(&self) -> Option<f64> {
        match *self {
            Literal::Int(value) => Some(value as f64),
            Literal::Float(value) => Some(value),
            _ => None,
        }
    }

    /// The type that it has on its own.
    pub(crate) fn ty(&self) -> Type {
        match self {
            Literal::Bool(_) => Type::Bool,
            Literal::Int(_) => Type::Int,
            Literal::Float(_) => Type::Float,
            Literal::Ints(_) | Literal::All => Type::Ints,
            Literal::Floats(_) => Type::Floats,
            Literal::Text(_) => Type::Text,
        }
    }

    /// The value as a parameter of this type takes it, if that can. One number stays one where a list is taken.
    pub(crate) fn fit(&self, ty: &Type) -> Option<Literal> {
        use Literal::{Bool, Float, Int, Ints, Text};
        match (ty, self) {
            (Type::Float | Type::Floats, Int(_) | Float(_)) => self.real().map(Float),
            (Type::Floats, Ints(values)) => {
                Some(Literal::Floats(values.iter().map(|&value| value as f64).collect()))
            }
            (Type::Choice(choice), Text(text)) => choice.find(text).cloned().map(Text),
            (Type::Named("DType", _), Text(text)) => DTYPES
                .iter()
                .find(|name| name.eq_ignore_ascii_case(text))
                .map(|&name| Text(name.into())),
            (Type::Operand | Type::Number, Bool(_) | Int(_) | Float(_))
            | (Type::Ints, Int(_))
            | (Type::Named("Padding" | "Sections" | "OutputSize", _), Int(_) | Ints(_)) => {
                Some(self.clone())
            }
            (Type::Named("Padding", _), Text(text)) => match text.to_lowercase().as_str() {
                "same" => Some(Text("same".into())),
                "valid" => Some(Int(0)),
                _ => None,
            },
            _ => (self.ty() == *ty).then(|| self.clone()),
        }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Literal::Bool(value) => write!(f, "{value}"),
            Literal::Int(value) => write!(f, "{value}"),
            Literal::Float(value) => write!(f, "{value:?}"),
            Literal::Ints(values) => write!(f, "{values:?}"),
            Literal::Floats(values) => write!(f, "{values:?}"),
            Literal::All => f.write_str(".."),
            Literal::Text(text) => write!(f, "{text:?}"),
        }
    }
}

/// Literals are the same if they print the same, so NaN is itself and -0 is not 0.
impl PartialEq for Literal {
    fn eq(&self, other: &Literal) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Literal {}

impl Hash for Literal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_string().hash(state);
    }
}

//! Sample arguments, from which an op's tests are made.

use toml::Value;

use crate::{
    literal::Literal,
    signature::{Param, Signature, Type},
    spec::Promotion,
};

/// The most elements in a sample's tensor. Finite differences run the op twice for each.
const MAX_ELEMENTS: usize = 4096;

/// Arguments by name.
pub(crate) type Sample = Vec<(String, Given)>;

#[derive(Clone)]
pub(crate) enum Given {
    Literal(Literal),
    /// A float tensor of this shape, with elements from the first number up to the second.
    Real(Vec<usize>, f64, f64),
    /// A tensor of this shape that is made from random floats: `Complex`, `Definite` or `Invertible`.
    Made(&'static str, Vec<usize>),
    Mask(Vec<usize>),
    /// An `i64` tensor of this shape, with elements from 0 up to a bound.
    Index(Vec<usize>, u32),
    Tensors(Vec<Given>),
}

/// The kinds of element type, in the order of promotion.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Bool,
    Integer,
    Float,
    Complex,
}

impl Given {
    fn tensor(&self) -> Option<(Kind, &[usize])> {
        match self {
            Given::Mask(shape) => Some((Kind::Bool, shape)),
            Given::Index(shape, _) => Some((Kind::Integer, shape)),
            Given::Made("Complex", shape) => Some((Kind::Complex, shape)),
            Given::Real(shape, ..) | Given::Made(_, shape) => Some((Kind::Float, shape)),
            Given::Literal(_) | Given::Tensors(_) => None,
        }
    }
}

/// Whether the result of a pointwise op on this sample surely fits in the argument `target`.
pub(crate) fn fits_in_place(sample: &Sample, target: &str, promotion: Promotion) -> bool {
    let target = sample.iter().find(|(name, _)| name == target);
    let Some((kind, shape)) = target.and_then(|(_, given)| given.tensor()) else { return false };
    let holds = |other| other <= kind || promotion.gives_bool();
    let fits = |given: &Given| match (given, given.tensor()) {
        (_, Some((other, sizes))) => {
            let mut pairs = sizes.iter().rev().zip(shape.iter().rev());
            holds(other)
                && sizes.len() <= shape.len()
                && pairs.all(|(size, own)| size == own || *size == 1)
        }
        (Given::Literal(Literal::Float(_)), _) => holds(Kind::Float),
        (Given::Literal(Literal::Int(_)), _) => holds(Kind::Integer),
        _ => true,
    };
    let least = match promotion {
        Promotion::Float => Kind::Float,
        Promotion::Counting => Kind::Integer,
        _ => Kind::Bool,
    };
    holds(least) && sample.iter().all(|(_, given)| fits(given))
}

/// Checks a sample against the signature that callers see.
pub(crate) fn check(table: &toml::Table, signature: &Signature) -> Result<Sample, String> {
    let required = |param: &&Param| !param.optional && param.default.is_none();
    if let Some(param) =
        signature.params.iter().filter(required).find(|param| !table.contains_key(&param.name))
    {
        return Err(format!("a sample lacks `{}`", param.name));
    }
    let arguments = table.iter().map(|(name, value)| {
        let param = signature
            .param(name)
            .ok_or(format!("a sample names `{name}`, which is no parameter"))?;
        let given = given(value, &param.ty)?;
        Ok((
            name.clone(),
            given.ok_or_else(|| format!("in a sample, `{name}` {}", param.misfit(value)))?,
        ))
    });
    arguments.collect()
}

/// The value, or `None` if it is not of this type.
fn given(value: &Value, ty: &Type) -> Result<Option<Given>, String> {
    Ok(match (ty, value) {
        (Type::Tensor | Type::Operand, Value::String(text)) => Some(tensor(text)?),
        (Type::Mask, Value::String(text)) => {
            Some(tensor(text)?).filter(|it| matches!(it, Given::Mask(_)))
        }
        (Type::Index, Value::String(text)) => {
            Some(tensor(text)?).filter(|it| matches!(it, Given::Index(..)))
        }
        (Type::Tensors, Value::Array(items)) => {
            let items = items.iter().map(|item| given(item, &Type::Tensor));
            items.collect::<Result<Option<_>, _>>()?.map(Given::Tensors)
        }
        (Type::Named("Device", _), Value::String(name)) => {
            Some(Given::Literal(Literal::Text(name.clone())))
        }
        _ => literal(value).and_then(|literal| literal.fit(ty)).map(Given::Literal),
    })
}

fn literal(value: &Value) -> Option<Literal> {
    match value {
        Value::String(text) => Some(Literal::Text(text.clone())),
        Value::Integer(value) => Some(Literal::Int(*value)),
        Value::Float(value) => Some(Literal::Float(*value)),
        Value::Boolean(value) => Some(Literal::Bool(*value)),
        Value::Array(items) => {
            Literal::list(&items.iter().map(literal).collect::<Option<Vec<_>>>()?)
        }
        _ => None,
    }
}

fn tensor(text: &str) -> Result<Given, String> {
    let forms = "`real[2, 3]`, `real[2] in 0.1..0.9`, `positive[2]`, `bool[4]` or `index[5] < 3`";
    let (given, shape) =
        parse_tensor(text).ok_or_else(|| format!("{text:?} is no tensor: write {forms}"))?;
    match shape.iter().fold(1usize, |product, &size| product.saturating_mul(size.max(1))) {
        ..=MAX_ELEMENTS => Ok(given),
        _ => Err(format!("{text:?} is too large: a sample may have {MAX_ELEMENTS} elements")),
    }
}

fn parse_tensor(text: &str) -> Option<(Given, Vec<usize>)> {
    let text: String = text.split_whitespace().collect();
    let (kind, rest) = text.split_once('[')?;
    let (sizes, bounds) = rest.split_once(']')?;
    let shape: Vec<usize> =
        sizes.split_terminator(',').map(|size| size.parse().ok()).collect::<Option<_>>()?;
    let is_square = matches!(shape[..], [.., rows, columns] if rows == columns);
    let given = match (kind, bounds) {
        ("real", "") => Given::Real(shape.clone(), -2.0, 2.0),
        ("positive", "") => Given::Real(shape.clone(), 0.5, 2.5),
        ("real", _) => {
            let (low, high) = bounds.strip_prefix("in")?.split_once("..")?;
            let (low, high): (f64, f64) = (low.parse().ok()?, high.parse().ok()?);
            (low <= high && (high - low).is_finite())
                .then(|| Given::Real(shape.clone(), low, high))?
        }
        ("complex", "") => Given::Made("Complex", shape.clone()),
        ("definite", "") if is_square => Given::Made("Definite", shape.clone()),
        ("invertible", "") if is_square => Given::Made("Invertible", shape.clone()),
        ("bool", "") => Given::Mask(shape.clone()),
        ("index", _) => {
            Given::Index(shape.clone(), bounds.strip_prefix('<')?.parse().ok().filter(|&n| n > 0)?)
        }
        _ => return None,
    };
    Some((given, shape))
}

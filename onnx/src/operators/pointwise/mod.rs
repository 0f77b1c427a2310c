//! Ops that compute each element from those at its position.

mod activation;
mod arithmetic;
mod cast;
mod logic;
mod math;
mod quantise;

use gradloom::{Result, Scalar};
pub(super) use quantise::{quantised, without_zero_point};

use super::Operator;
use crate::value::{Data, HOST_LIMIT, Type, shape};

pub(super) const TABLES: &[&[Operator]] =
    &[arithmetic::OPS, logic::OPS, math::OPS, activation::OPS, cast::OPS, quantise::OPS];

/// The result of a formula, if the host has all the operands and the formula has a value for each element.
fn on_host<const N: usize>(
    ty: Type,
    operands: [&Data; N],
    formula: impl Fn([Scalar; N]) -> Option<Scalar>,
) -> Result<Option<Data>> {
    let hosts = operands.iter().map(|it| it.host().filter(|_| it.ty != Type::U64));
    let Some(hosts) = hosts.collect::<Option<Vec<_>>>() else { return Ok(None) };
    let shape =
        hosts.iter().try_fold(Vec::new(), |shape, it| shape::broadcast(&shape, &it.shape))?;
    let count = shape::count(&shape)?;
    if count > HOST_LIMIT {
        return Ok(None);
    }
    let hosts = Vec::from_iter(hosts.iter().map(|host| host.expand(&shape)));
    let results = (0..count).map(|at| formula(std::array::from_fn(|it| hosts[it].elements[at])));
    results.collect::<Option<Vec<_>>>().map(|results| Data::new(ty, &shape, results)).transpose()
}

//! Reductions, and running sums and products.

use gradloom::{DType, Result, Scalar, Tensor, ops};

use crate::{
    error::ensure,
    graph::{Attributes, Kernel},
    operators::{Operator, one, op},
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("ReduceSum", 1..=2, |it| reduction(it, Fold::Sum)).settings_from(1),
    op("ReduceProd", 1..=2, |it| reduction(it, Fold::Product)).settings_from(1),
    op("ReduceMax", 1..=2, |it| reduction(it, Fold::Greatest)).settings_from(1),
    op("ReduceMin", 1..=2, |it| reduction(it, Fold::Least)).settings_from(1),
    op("ReduceMean", 1..=2, |it| reduction(it, Fold::Mean)).settings_from(1),
    op("ReduceSumSquare", 1..=2, |it| reduction(it, Fold::SumOfSquares)).settings_from(1),
    op("ReduceL1", 1..=2, |it| reduction(it, Fold::L1)).settings_from(1),
    op("ReduceL2", 1..=2, |it| reduction(it, Fold::L2)).settings_from(1),
    op("ReduceLogSum", 1..=2, |it| reduction(it, Fold::LogSum)).settings_from(1),
    op("ReduceLogSumExp", 1..=2, |it| reduction(it, Fold::LogSumExp)).settings_from(1),
    op("CumSum", 2..=2, |it| running(it, 0, ops::cumsum)).settings_from(1),
    op("CumProd", 2..=2, |it| running(it, 1, ops::cumprod)).settings_from(1),
    op("LogCumSumExp", 1..=1, |it| {
        let axis = it.int("axis", 0)?;
        one(move |call| ops::logcumsumexp(&call.tensor(0)?, call.data(0)?.axis(axis)?))
    }),
];

#[derive(Clone, Copy)]
enum Fold {
    Sum,
    Product,
    Greatest,
    Least,
    Mean,
    SumOfSquares,
    L1,
    L2,
    LogSum,
    LogSumExp,
}

impl Fold {
    /// The result for no elements.
    fn of_nothing(self, ty: Type) -> Scalar {
        let (least, greatest) = match ty {
            Type::Bool => (false.into(), true.into()),
            Type::U64 => (0.into(), (-1).into()),
            _ if ty.is_float() => (f64::NEG_INFINITY.into(), f64::INFINITY.into()),
            _ => ty
                .range()
                .map_or((i64::MIN.into(), i64::MAX.into()), |it| (it.0.into(), it.1.into())),
        };
        match self {
            Fold::Sum | Fold::SumOfSquares | Fold::L1 | Fold::L2 => 0.into(),
            Fold::Product => 1.into(),
            Fold::Greatest | Fold::LogSum | Fold::LogSumExp => least,
            Fold::Least => greatest,
            Fold::Mean => f64::NAN.into(),
        }
    }

    /// The result for all the elements, if they are integers on the host, as sizes are.
    fn on_host(self, x: &Data) -> Option<i64> {
        let host = x.host().filter(|_| !x.ty.is_float() && x.ty != Type::U64)?;
        host.elements.iter().map(|it| it.to_i64()).reduce(match self {
            Fold::Sum => i64::wrapping_add,
            Fold::Product => i64::wrapping_mul,
            Fold::Greatest => i64::max,
            Fold::Least => i64::min,
            _ => return None,
        })
    }

    /// Reduces over `axes`, and keeps them.
    fn on_device(self, x: &Tensor, axes: &[usize]) -> Result<Tensor> {
        let is_float = x.dtype().is_float();
        let wide = || ops::cast(x, if is_float { x.dtype().widened() } else { DType::I64 });
        let float = || if is_float { wide() } else { ops::cast(x, DType::F64) };
        let result = match self {
            Fold::Sum => return ops::sum_keepdim(x, axes),
            Fold::Product => return ops::prod_keepdim(x, axes),
            Fold::Greatest => return ops::amax_keepdim(x, axes),
            Fold::Least => return ops::amin_keepdim(x, axes),
            Fold::Mean if is_float => return ops::mean_keepdim(x, axes),
            Fold::Mean => {
                let count: usize = axes.iter().map(|&axis| x.shape()[axis]).product();
                ops::trunc_divide(ops::sum_keepdim(x, axes)?, count)?
            }
            Fold::SumOfSquares => ops::sum_keepdim(&ops::square(wide()?)?, axes)?,
            Fold::L1 => ops::sum_keepdim(&ops::abs(wide()?)?, axes)?,
            Fold::L2 if is_float => ops::vector_norm_keepdim(x, 2.0, axes)?,
            Fold::L2 => ops::sqrt(ops::sum_keepdim(&ops::square(float()?)?, axes)?)?,
            Fold::LogSum => ops::log(ops::sum_keepdim(&float()?, axes)?)?,
            Fold::LogSumExp => ops::logsumexp_keepdim(&float()?, axes)?,
        };
        if is_float { ops::cast(&result, x.dtype()) } else { Ok(result) }
    }
}

fn reduction(attributes: &Attributes, fold: Fold) -> Result<Kernel> {
    let (listed, keeps) = (attributes.ints("axes")?, attributes.flag("keepdims", true)?);
    let none_means_none = attributes.flag("noop_with_empty_axes", false)?;
    one(move |call| {
        let x = call.data(0)?;
        let mut axes =
            shape::axes(&call.ints_or(1, listed.as_deref())?.unwrap_or_default(), x.rank())?;
        if axes.is_empty() && !none_means_none {
            axes = (0..x.rank()).collect();
        }
        let size =
            |axis| if axes.contains(&axis) { keeps.then_some(1) } else { Some(x.shape()[axis]) };
        let shape = Vec::from_iter((0..x.rank()).filter_map(size));
        if x.numel() == 0 {
            return Data::scalar(x.ty, fold.of_nothing(x.ty)).expand(&shape);
        }
        if let Some(number) = fold.on_host(x).filter(|_| axes.len() == x.rank()) {
            return Data::scalar(x.ty, number).reshape(&shape);
        }
        // Over no axes, a square or a logarithm is still taken.
        let result = match axes.is_empty() {
            true => fold.on_device(&ops::unsqueeze(&x.tensor()?, 0)?, &[0])?,
            false => fold.on_device(&x.tensor()?, &axes)?,
        };
        x.like(result)?.reshape(&shape)
    })
}

fn running(
    attributes: &Attributes,
    start: i32,
    scan: fn(&Tensor, usize) -> Result<Tensor>,
) -> Result<Kernel> {
    let (is_exclusive, is_reversed) =
        (attributes.flag("exclusive", false)?, attributes.flag("reverse", false)?);
    one(move |call| {
        let x = call.data(0)?;
        ensure!(x.ty != Type::Bool, "it takes numbers, not {x}");
        let axis = x.axis(call.int(1)?)?;
        let turned =
            |tensor: Tensor| if is_reversed { ops::flip(&tensor, axis) } else { Ok(tensor) };
        let mut terms = turned(x.bits()?)?;
        if is_exclusive {
            let first = ops::new_full(&terms, shape::resized(x.shape(), axis, 1), start)?;
            terms = ops::narrow(&ops::cat([first, terms], axis)?, axis, 0, x.shape()[axis])?;
        }
        x.like(turned(scan(&terms, axis)?)?)
    })
}

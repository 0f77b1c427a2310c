//! Einstein summation, as a matrix product for each pair of operands.

use std::collections::BTreeMap;

use gradloom_kernel::DType;

use super::create::widen;
use crate::{
    call::check_devices,
    error::{Result, ensure, refusal},
    generated as ops,
    tensor::Tensor,
};

/// The name of a dimension.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    /// One of those that `...` stands for, by its place from their end: -1 is the last.
    Unnamed(isize),
    Letter(char),
}

/// The size of each label, after broadcasting.
type Sizes = BTreeMap<Label, usize>;

/// An operand, with a label for each dimension.
struct Factor {
    tensor: Tensor,
    labels: Vec<Label>,
}

/// The labels of one term. `unnamed` tells how many `...` stands for, given the number of letters.
fn parse_term(term: &str, unnamed: impl Fn(usize) -> usize) -> Result<Vec<Label>> {
    let letters = |text: &str| {
        let letters = text.chars().filter(|letter| *letter != ' ');
        let label = |letter: char| {
            ensure!(letter.is_ascii_alphabetic(), "`{term}` may have only letters and one `...`");
            Ok(Label::Letter(letter))
        };
        letters.map(label).collect::<Result<Vec<_>>>()
    };
    let Some((before, after)) = term.split_once("...") else { return letters(term) };
    let (before, after) = (letters(before)?, letters(after)?);
    let middle = (-(unnamed(before.len() + after.len()) as isize)..0).map(Label::Unnamed);
    Ok(before.into_iter().chain(middle).chain(after).collect())
}

fn measure(factors: &[Factor]) -> Result<Sizes> {
    let mut sizes = Sizes::new();
    for factor in factors {
        for (&label, &size) in factor.labels.iter().zip(factor.tensor.shape()) {
            let known = sizes.entry(label).or_insert(size);
            ensure!(
                [1, *known].contains(&size) || *known == 1,
                "the size {size} of {} does not broadcast with the {known} that has its label",
                factor.tensor.meta()
            );
            *known = if size == 1 { *known } else { size };
        }
    }
    Ok(sizes)
}

/// The labels of the result. Left unsaid, they are the unnamed ones and the letters that occur once.
fn output_labels(term: Option<&str>, factors: &[Factor], sizes: &Sizes) -> Result<Vec<Label>> {
    let is_unnamed = |label: &Label| matches!(label, Label::Unnamed(_));
    let Some(term) = term else {
        let uses = |label| {
            factors.iter().flat_map(|factor| &factor.labels).filter(move |own| **own == label)
        };
        let is_kept = |label: &Label| is_unnamed(label) || uses(*label).count() == 1;
        return Ok(sizes.keys().copied().filter(is_kept).collect());
    };
    let labels = parse_term(term, |_| sizes.keys().copied().filter(is_unnamed).count())?;
    for (position, label) in labels.iter().enumerate() {
        ensure!(
            sizes.contains_key(label) && !labels[..position].contains(label),
            "each letter of the result `{term}` must be an operand's, and come once"
        );
    }
    Ok(labels)
}

impl Factor {
    fn position(&self, label: &Label) -> Option<usize> {
        self.labels.iter().position(|own| own == label)
    }

    fn has(&self, label: &Label) -> bool {
        self.labels.contains(label)
    }

    /// Takes the diagonal wherever a label is repeated.
    fn without_repeats(mut self) -> Result<Factor> {
        while let Some((first, second)) = (0..self.labels.len()).find_map(|dim| {
            Some((self.position(&self.labels[dim]).filter(|&first| first < dim)?, dim))
        }) {
            ensure!(
                self.tensor.shape()[first] == self.tensor.shape()[second],
                "dimensions of {} that have one label must have one size",
                self.tensor.meta()
            );
            let options = ops::DiagonalOptions::new().dim1(first).dim2(second);
            self.tensor = ops::diagonal_with(&self.tensor, options)?;
            self.labels.remove(second);
            let label = self.labels.remove(first);
            self.labels.push(label);
        }
        Ok(self)
    }

    /// Drops the dimensions along which it is broadcast, so that every label left has its full size.
    fn without_broadcasts(self, sizes: &Sizes) -> Result<Factor> {
        let dims = self.labels.iter().zip(self.tensor.shape());
        let (labels, shape): (_, Vec<usize>) =
            dims.filter(|&(label, size)| sizes[label] == *size).unzip();
        Ok(Factor { tensor: ops::reshape(&self.tensor, shape)?, labels })
    }

    fn summed_except(self, is_needed: impl Fn(&Label) -> bool) -> Result<Factor> {
        let dims: Vec<_> =
            (0..self.labels.len()).filter(|&dim| !is_needed(&self.labels[dim])).collect();
        if dims.is_empty() {
            return Ok(self);
        }
        let labels = self.labels.into_iter().filter(is_needed).collect();
        Ok(Factor { tensor: ops::sum(&widen(&self.tensor)?, dims)?, labels })
    }

    /// The dimensions in the order of `labels`, with size 1 for those that it lacks.
    fn arranged(&self, labels: &[Label]) -> Result<Tensor> {
        let order: Vec<_> = labels.iter().filter_map(|label| self.position(label)).collect();
        let size = |label| self.position(label).map_or(1, |dim| self.tensor.shape()[dim]);
        ops::reshape(
            &ops::permute(&self.tensor, order)?,
            labels.iter().map(size).collect::<Vec<_>>(),
        )
    }

    /// The product, summed over the shared labels that are not needed later.
    fn times(
        &self,
        other: &Factor,
        sizes: &Sizes,
        is_needed: impl Fn(&Label) -> bool,
    ) -> Result<Factor> {
        let (shared, rows): (Vec<_>, Vec<_>) =
            self.labels.iter().partition(|label| other.has(label));
        let (batch, summed): (Vec<_>, Vec<_>) = shared.into_iter().partition(is_needed);
        let columns: Vec<_> =
            other.labels.iter().copied().filter(|label| !self.has(label)).collect();
        let labels = [&batch[..], &rows, &columns].concat();
        if summed.is_empty() {
            let tensor =
                ops::mul(widen(&self.arranged(&labels)?)?, widen(&other.arranged(&labels)?)?)?;
            return Ok(Factor { tensor, labels });
        }
        let shape = |labels: &[Label]| labels.iter().map(|label| sizes[label]).collect::<Vec<_>>();
        let matrices = |factor: &Factor, groups: [&[Label]; 2]| {
            let merged = groups.map(|group| shape(group).iter().product::<usize>());
            let arranged = widen(&factor.arranged(&[&batch, groups[0], groups[1]].concat())?)?;
            ops::reshape(&arranged, [&shape(&batch)[..], &merged].concat())
        };
        let (left, right) =
            (matrices(self, [&rows, &summed])?, matrices(other, [&summed, &columns])?);
        let dtype = left.dtype().promote(right.dtype());
        let product = ops::matmul(&ops::cast(&left, dtype)?, &ops::cast(&right, dtype)?)?;
        Ok(Factor { tensor: ops::reshape(&product, shape(&labels))?, labels })
    }
}

/// Whether the result has a label, or a factor other than those at `except`.
fn is_needed(label: &Label, output: &[Label], factors: &[Factor], except: &[usize]) -> bool {
    let mut others = factors.iter().enumerate().filter(|(at, _)| !except.contains(at));
    output.contains(label) || others.any(|(_, factor)| factor.has(label))
}

/// The two factors whose product has the fewest elements, and of those the cheapest to multiply.
fn next_pair(factors: &[Factor], output: &[Label], sizes: &Sizes) -> Option<[usize; 2]> {
    let pairs = (0..factors.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.min_by_key(|pair| {
        let involved =
            sizes.iter().filter(|(label, _)| pair.iter().any(|&at| factors[at].has(label)));
        involved.fold((1usize, 1usize), |(elements, work), (label, &size)| {
            let kept = if is_needed(label, output, factors, pair) { size } else { 1 };
            (elements.saturating_mul(kept), work.saturating_mul(size))
        })
    })
}

pub(crate) fn einsum(operands: &[Tensor], equation: &str) -> Result<Tensor> {
    check_devices(operands.iter())?;
    let (inputs, output) =
        equation.split_once("->").map_or((equation, None), |(a, b)| (a, Some(b)));
    let terms: Vec<_> = inputs.split(',').collect();
    ensure!(
        terms.len() == operands.len(),
        "`{equation}` has {} terms, but there are {} operands",
        terms.len(),
        operands.len()
    );
    let label = |(term, tensor): (&str, &Tensor)| {
        let labels = parse_term(term, |letters| tensor.ndim().saturating_sub(letters))?;
        ensure!(
            labels.len() == tensor.ndim(),
            "`{term}` does not label each dimension of {}",
            tensor.meta()
        );
        Ok(Factor { tensor: tensor.clone(), labels })
    };
    let labelled = terms.into_iter().zip(operands).map(label).collect::<Result<Vec<_>>>()?;
    let sizes = measure(&labelled)?;
    let output = output_labels(output, &labelled, &sizes)?;

    let simplified =
        labelled.into_iter().map(|factor| factor.without_repeats()?.without_broadcasts(&sizes));
    let mut factors = simplified.collect::<Result<Vec<_>>>()?;
    for at in 0..factors.len() {
        let factor =
            factors.remove(at).summed_except(|label| is_needed(label, &output, &factors, &[]))?;
        factors.insert(at, factor);
    }
    while let Some([first, second]) = next_pair(&factors, &output, &sizes) {
        let is_needed = |label: &Label| is_needed(label, &output, &factors, &[first, second]);
        factors[first] = factors[first].times(&factors[second], &sizes, is_needed)?;
        factors.remove(second);
    }
    let result =
        factors.first().ok_or_else(|| refusal!("there are no operands"))?.arranged(&output)?;
    let dtype = operands.iter().map(Tensor::dtype).fold(DType::Bool, DType::promote);
    if dtype.is_float() { ops::cast(&result, dtype) } else { Ok(result) }
}

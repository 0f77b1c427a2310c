//! Arguments in the likeness of a sample in an op's spec, with other sizes, types and numbers.

use std::collections::HashMap;

use gradloom::{extend::testing::Given, prelude::*, registry::Arg};

use super::program::Program;

/// Around the widths of vectors, and empty.
const SIZES: [usize; 14] = [0, 1, 1, 2, 3, 3, 4, 5, 7, 8, 9, 16, 17, 33];
const MOST_ELEMENTS: usize = 1500;

pub struct Arguments<'a> {
    program: &'a mut Program,
    /// What stands for each size of the sample, so that sizes which agree there still do.
    sizes: HashMap<usize, usize>,
    /// The shape of the sample's first tensor, and of what stands for it.
    first: Option<(&'static [usize], Vec<usize>)>,
    text: String,
}

impl Arguments<'_> {
    /// The arguments, and their description.
    pub fn like(
        sample: &'static [(&'static str, Given)],
        program: &mut Program,
    ) -> (Vec<(&'static str, Arg)>, String) {
        let mut maker =
            Arguments { program, sizes: HashMap::new(), first: None, text: String::new() };
        let arguments = Vec::from_iter(sample.iter().map(|(name, given)| {
            maker.text += &format!("{name} = ");
            (*name, maker.argument(given))
        }));
        (arguments, maker.text)
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.program.rng.u32(..times) == 0
    }

    fn argument(&mut self, given: &'static Given) -> Arg {
        let dtype = self.program.dtype;
        let argument = match *given {
            Given::Bool(flag) => Arg::Number((flag != self.one_in(3)).into()),
            Given::Int(number) => Arg::Number(self.integer(number).into()),
            Given::Float(number) => {
                let others = [0.0, 0.5, 1.0, 2.0, -1.0, 3.0];
                Arg::Number(others.get(self.program.rng.usize(..24)).map_or(number, |x| *x).into())
            }
            Given::Text(text) if text.parse::<DType>().is_ok() => {
                Arg::Text(self.program.rng.choice(DType::REAL).unwrap().to_string())
            }
            Given::Text(text) => Arg::Text(text.into()),
            Given::List(items) => {
                self.text += "[";
                let list = items.iter().map(|item| self.argument(item)).collect();
                self.text += "], ";
                return Arg::List(list);
            }
            Given::Real(shape, low, high) => return self.tensor(shape, dtype, low, high),
            Given::Complex(shape) => {
                let [Arg::Tensor(real), Arg::Tensor(imag)] =
                    [(); 2].map(|()| self.tensor(shape, dtype, -2.0, 2.0))
                else {
                    unreachable!("both are tensors")
                };
                return Arg::Tensor(ops::complex(&real, &imag).unwrap_or(real));
            }
            Given::Definite(shape) | Given::Invertible(shape) => return self.dominant(shape),
            Given::Mask(shape) => return self.tensor(shape, DType::Bool, 0.0, 2.0),
            Given::Index(shape, bound) => {
                let dtype = if self.one_in(4) { DType::I32 } else { DType::I64 };
                let bound = self.sizes.get(&(bound as usize)).map_or(bound as usize, |size| *size);
                return self.tensor(shape, dtype, 0.0, bound as f64);
            }
            _ => unreachable!("a sample has nothing else"),
        };
        self.text += &format!("{argument}, ");
        argument
    }

    fn integer(&mut self, number: i64) -> i64 {
        let size = usize::try_from(number).ok().and_then(|size| self.sizes.get(&size).copied());
        match self.program.rng.u8(..100) {
            0 => self.program.rng.choice([i64::MAX, i64::MIN, 1 << 41, -1 << 41]).unwrap(),
            1..15 => self.program.rng.i64(-3..9),
            15..50 => size.map_or(number, |size| size as i64),
            _ => number,
        }
    }

    fn shape(&mut self, like: &'static [usize]) -> Vec<usize> {
        if let Some((_, shape)) = self.first.as_ref().filter(|(first, _)| *first == like) {
            return shape.clone();
        }
        let (growth, rng, mut room) = (self.program.growth, &mut self.program.rng, MOST_ELEMENTS);
        let size = |&size: &usize| {
            let other = SIZES.get(rng.usize(..30)).filter(|&&other| size > 1 && other * 4 <= room);
            let other = other.map(|&other| if other > 1 { other + growth } else { other });
            let size = *self.sizes.entry(size).or_insert(other.unwrap_or(size));
            room /= size.max(1);
            size
        };
        like.iter().map(size).collect()
    }

    /// New matrices with a large diagonal, whose factors do not magnify rounding.
    fn dominant(&mut self, like: &'static [usize]) -> Arg {
        let (shape, dtype) = (self.shape(like), self.program.dtype);
        let at = self.program.fresh(&shape, dtype, |rng| rng.f64() - 0.5);
        let rows = shape[shape.len() - 1];
        self.first.get_or_insert((like, shape));
        self.text += &format!("t{at} plus a diagonal, ");
        let diagonal = (Tensor::arange(rows) + rows).cast(dtype).diag_embed();
        Arg::Tensor(self.program.tensor(at) + diagonal)
    }

    /// A tensor of the program's, or else a new one with elements from `low` up to `high`.
    fn tensor(&mut self, like: &'static [usize], dtype: DType, low: f64, high: f64) -> Arg {
        let dtype =
            if self.one_in(12) { *self.program.rng.choice(DType::REAL).unwrap() } else { dtype };
        let (is_new, is_strict) = (self.one_in(4), !self.one_in(3));
        let is_akin = |it: &Tensor| {
            it.dtype() == dtype || !is_strict && it.dtype().is_float() == dtype.is_float()
        };
        let mut found = None;
        if self.first.is_none() && !is_new {
            found = self.program.pick(|it| is_akin(it) && (!is_strict || it.ndim() == like.len()));
            let shape = found.map_or(Vec::new(), |at| self.program.tensor(at).shape().to_vec());
            self.sizes.extend(like.iter().copied().rev().zip(shape.into_iter().rev()));
            self.sizes.remove(&1);
        }
        let at = found.unwrap_or_else(|| {
            let (mut shape, is_coarse) = (self.shape(like), self.one_in(5) || !dtype.is_float());
            while shape.iter().map(|&size| size.max(1)).product::<usize>() > 4 * MOST_ELEMENTS {
                *shape.iter_mut().max().unwrap() /= 2;
            }
            let old = self.program.pick(|it| !is_new && is_akin(it) && it.shape() == shape);
            // Whole numbers give ties and zeros.
            let element = |rng: &mut fastrand::Rng| match low + rng.f64() * (high - low) {
                number if is_coarse => number.floor(),
                number => number,
            };
            old.unwrap_or_else(|| self.program.fresh(&shape, dtype, element))
        });
        let tensor = self.program.tensor(at);
        self.first.get_or_insert((like, tensor.shape().to_vec()));
        self.text += &format!("t{at}, ");
        Arg::Tensor(tensor)
    }
}

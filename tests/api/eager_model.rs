//! A plain eager model of tensors, to compare with: every element is a number on one tape, and a
//! view is a list of places in a storage. It shares no code or idea with the product.

use std::{cell::RefCell, rc::Rc};

/// Each number, with the earlier ones that it follows from and its derivative by each.
#[derive(Default)]
pub struct Tape(Vec<(f64, Vec<(usize, f64)>)>);

impl Tape {
    pub fn push(&mut self, value: f64, sources: Vec<(usize, f64)>) -> usize {
        self.0.push((value, sources));
        self.0.len() - 1
    }

    pub fn value(&self, number: usize) -> f64 {
        self.0[number].0
    }

    /// Applies a function that gives its value and its derivative.
    pub fn unary(&mut self, a: usize, function: fn(f64) -> (f64, f64)) -> usize {
        let (value, slope) = function(self.value(a));
        self.push(value, vec![(a, slope)])
    }

    pub fn product(&mut self, a: usize, b: usize) -> usize {
        self.push(self.value(a) * self.value(b), vec![(a, self.value(b)), (b, self.value(a))])
    }

    pub fn weighted_sum(&mut self, terms: Vec<(usize, f64)>) -> usize {
        self.push(terms.iter().map(|&(term, weight)| self.value(term) * weight).sum(), terms)
    }

    /// The derivative of one number by every other.
    pub fn gradients(&self, of: usize) -> Vec<f64> {
        let mut gradients = vec![0.0; self.0.len()];
        gradients[of] = 1.0;
        for (number, (_, sources)) in self.0.iter().enumerate().rev() {
            sources
                .iter()
                .for_each(|&(source, slope)| gradients[source] += gradients[number] * slope);
        }
        gradients
    }
}

#[derive(Clone)]
pub struct Model {
    storage: Rc<RefCell<Vec<usize>>>,
    pub shape: Vec<usize>,
    places: Vec<usize>,
}

/// Every index of a shape, in row-major order.
pub fn indices(shape: &[usize]) -> Vec<Vec<usize>> {
    shape.iter().fold(vec![Vec::new()], |known, &size| {
        known.iter().flat_map(|start| (0..size).map(|next| [start, &[next][..]].concat())).collect()
    })
}

impl Model {
    pub fn new(shape: &[usize], element: impl FnMut(Vec<usize>) -> usize) -> Model {
        let numbers: Vec<_> = indices(shape).into_iter().map(element).collect();
        Model {
            shape: shape.into(),
            places: (0..numbers.len()).collect(),
            storage: Rc::new(numbers.into()),
        }
    }

    /// The index may have extra leading dimensions, and anything for a size of 1, as in broadcasting.
    fn place(&self, index: &[usize]) -> usize {
        let own = &index[index.len() - self.shape.len()..];
        self.places
            [own.iter().zip(&self.shape).fold(0, |flat, (&at, &size)| flat * size + at % size)]
    }

    pub fn at(&self, index: &[usize]) -> usize {
        self.storage.borrow()[self.place(index)]
    }

    pub fn numbers(&self) -> Vec<usize> {
        self.places.iter().map(|&place| self.storage.borrow()[place]).collect()
    }

    /// The view whose element at each index is this one's at the index that `source` makes of it.
    pub fn view(&self, shape: &[usize], source: impl Fn(&mut Vec<usize>)) -> Model {
        let place = |mut index: Vec<usize>| {
            source(&mut index);
            self.place(&index)
        };
        Model {
            storage: self.storage.clone(),
            shape: shape.into(),
            places: indices(shape).into_iter().map(place).collect(),
        }
    }

    pub fn reshape(&self, shape: &[usize]) -> Model {
        Model { shape: shape.into(), ..self.clone() }
    }

    pub fn copy(&self) -> Model {
        Model::new(&self.shape, |index| self.at(&index))
    }

    pub fn overlaps(&self) -> bool {
        self.places
            .iter()
            .enumerate()
            .any(|(position, place)| self.places[..position].contains(place))
    }

    pub fn write(&self, new: &Model) {
        let numbers = new.view(&self.shape, |_| {}).numbers();
        self.places
            .iter()
            .zip(numbers)
            .for_each(|(&place, number)| self.storage.borrow_mut()[place] = number);
    }
}

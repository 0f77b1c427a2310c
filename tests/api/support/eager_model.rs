//! A plain eager model of tensors, to compare with: every element is a number on one tape, and a
//! view is a list of places in a storage. It shares no code or idea with the product.

use std::{cell::RefCell, f64::consts::FRAC_PI_2, rc::Rc};

/// Each number, with the earlier ones that it follows from and its derivative by each.
#[derive(Default)]
pub struct Tape(Vec<(f64, Vec<(usize, Slope)>)>);

/// The derivative of a number by one of its sources.
#[derive(Clone, Copy)]
pub enum Slope {
    Fixed(f64),
    /// Another number on the tape.
    Number(usize),
    /// The sine of the source plus this phase.
    Sine(f64),
    /// 1 in forward mode and 0 in reverse mode, as through `no_grad`.
    ForwardOnly,
    /// 0 in forward mode and 1 in reverse mode, as by what a write inside `no_grad` replaces.
    ReverseOnly,
    /// 1 in forward mode. Reverse mode takes twice the sine of the whole gradient, as a hook might.
    Bent,
}

impl Tape {
    pub fn push(&mut self, value: f64, sources: Vec<(usize, Slope)>) -> usize {
        self.0.push((value, sources));
        self.0.len() - 1
    }

    pub fn value(&self, number: usize) -> f64 {
        self.0[number].0
    }

    /// The same value, with this slope by `a`.
    pub fn pass(&mut self, a: usize, slope: Slope) -> usize {
        self.push(self.value(a), vec![(a, slope)])
    }

    /// Applies a function that gives its value and its derivative. It has no second derivative.
    pub fn unary(&mut self, a: usize, function: fn(f64) -> (f64, f64)) -> usize {
        let (value, slope) = function(self.value(a));
        self.push(value, vec![(a, Slope::Fixed(slope))])
    }

    pub fn sine(&mut self, a: usize, phase: f64) -> usize {
        self.push((self.value(a) + phase).sin(), vec![(a, Slope::Sine(phase + FRAC_PI_2))])
    }

    pub fn product(&mut self, a: usize, b: usize) -> usize {
        let sources = vec![(a, Slope::Number(b)), (b, Slope::Number(a))];
        self.push(self.value(a) * self.value(b), sources)
    }

    pub fn weighted_sum(&mut self, terms: Vec<(usize, f64)>) -> usize {
        let value = terms.iter().map(|&(term, weight)| self.value(term) * weight).sum();
        self.push(value, terms.into_iter().map(|(term, it)| (term, Slope::Fixed(it))).collect())
    }

    /// The value of `new`, for which reverse mode still sees `old`.
    pub fn overwrite_unseen(&mut self, old: usize, new: usize) -> usize {
        self.push(self.value(new), vec![(old, Slope::ReverseOnly), (new, Slope::ForwardOnly)])
    }

    /// `change` times a slope that is the same in both modes.
    fn times(&mut self, change: usize, source: usize, slope: Slope) -> usize {
        match slope {
            Slope::Fixed(factor) => self.weighted_sum(vec![(change, factor)]),
            Slope::Number(factor) => self.product(change, factor),
            Slope::Sine(phase) => {
                let factor = self.sine(source, phase);
                self.product(change, factor)
            }
            _ => unreachable!("each mode has its own rule for the others"),
        }
    }

    fn sum(&mut self, terms: &[usize]) -> usize {
        self.weighted_sum(terms.iter().map(|&term| (term, 1.0)).collect())
    }

    /// Reverse mode: the gradient of each input, given numbers and their gradients. The results are
    /// on the tape, so they can be differentiated in turn.
    pub fn pull(&mut self, roots: &[(usize, usize)], inputs: &[usize]) -> Vec<usize> {
        let oldest = inputs.iter().copied().min().unwrap_or(0);
        let mut shares = vec![Vec::new(); self.0.len()];
        roots.iter().for_each(|&(root, grad)| shares[root].push(grad));
        for number in (oldest..shares.len()).rev() {
            if shares[number].is_empty() {
                continue;
            }
            let grad = self.sum(&shares[number]);
            for (source, slope) in self.0[number].1.clone() {
                let share = match slope {
                    Slope::ForwardOnly => continue,
                    Slope::ReverseOnly => grad,
                    Slope::Bent => {
                        let sine = self.sine(grad, 0.0);
                        self.weighted_sum(vec![(sine, 2.0)])
                    }
                    _ => self.times(grad, source, slope),
                };
                shares[source].push(share);
            }
        }
        inputs.iter().map(|&input| self.sum(&shares[input])).collect()
    }

    /// Forward mode: the tangent of each output, given numbers and their tangents.
    pub fn push_forward(&mut self, seeds: &[(usize, usize)], outputs: &[usize]) -> Vec<usize> {
        let mut tangents = vec![None; self.0.len()];
        seeds.iter().for_each(|&(seed, tangent)| tangents[seed] = Some(tangent));
        for number in seeds.iter().map(|&(seed, _)| seed + 1).max().unwrap_or(0)..tangents.len() {
            let mut shares = Vec::new();
            for (source, slope) in self.0[number].1.clone() {
                shares.extend(tangents[source].map(|tangent| match slope {
                    Slope::ForwardOnly => self.pass(tangent, slope),
                    Slope::ReverseOnly => self.push(0.0, vec![(tangent, slope)]),
                    Slope::Bent => tangent,
                    _ => self.times(tangent, source, slope),
                }));
            }
            tangents[number] = (!shares.is_empty()).then(|| self.sum(&shares));
        }
        outputs.iter().map(|&output| self.sum(tangents[output].as_slice())).collect()
    }

    /// The derivative of one number by each of some others.
    pub fn gradients(&mut self, of: usize, by: &[usize]) -> Vec<f64> {
        let one = self.push(1.0, Vec::new());
        self.pull(&[(of, one)], by).into_iter().map(|grad| self.value(grad)).collect()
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

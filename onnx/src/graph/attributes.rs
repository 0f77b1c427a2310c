//! The attributes of a node. One that its op does not ask for is an error, so none is ignored in silence.

use std::cell::{Cell, RefCell};

use gradloom::Result;

use crate::{
    error::{ensure, refusal},
    file::{Elements, Source, proto},
    value::Type,
};

/// The numbers of `AttributeProto.AttributeType`, and what an error calls each.
type Kind = (i32, &'static str);

const FLOAT: Kind = (1, "a float");
const INT: Kind = (2, "an integer");
const STRING: Kind = (3, "a string");
const TENSOR: Kind = (4, "a tensor");
const GRAPH: Kind = (5, "a graph");
const FLOATS: Kind = (6, "a list of floats");
const INTS: Kind = (7, "a list of integers");
const STRINGS: Kind = (8, "a list of strings");

pub(crate) struct Attributes<'a, 'source> {
    /// The version of the opset that the node is of.
    pub opset: i64,
    /// The numbers of inputs and outputs that the node names.
    pub inputs: usize,
    pub outputs: usize,
    /// Each with its name, and whether it has been asked for.
    given: Vec<(&'a str, &'a proto::Attribute, Cell<bool>)>,
    graphs: RefCell<Vec<&'a str>>,
    source: &'a RefCell<Source<'source>>,
}

impl<'a, 'source> Attributes<'a, 'source> {
    pub fn new(
        opset: i64,
        [inputs, outputs]: [usize; 2],
        given: impl Iterator<Item = (&'a str, &'a proto::Attribute)>,
        source: &'a RefCell<Source<'source>>,
    ) -> Self {
        let given = given.map(|(name, attribute)| (name, attribute, Cell::new(false))).collect();
        Attributes { opset, inputs, outputs, given, graphs: RefCell::default(), source }
    }

    /// The names of the graphs that were asked for, in order.
    pub fn finish(self) -> Result<Vec<String>> {
        if let Some((name, ..)) = self.given.iter().find(|(.., is_read)| !is_read.get()) {
            return Err(refusal!("the attribute `{name}` is not supported"));
        }
        Ok(self.graphs.into_inner().into_iter().map(String::from).collect())
    }

    fn entry(&self, name: &str) -> Option<(&'a str, &'a proto::Attribute)> {
        let (name, attribute, is_read) = self.given.iter().find(|(own, ..)| *own == name)?;
        is_read.set(true);
        Some((name, attribute))
    }

    fn find(&self, name: &str, (code, kind): Kind) -> Result<Option<&'a proto::Attribute>> {
        let Some((_, attribute)) = self.entry(name) else { return Ok(None) };
        ensure!(attribute.kind == code, "the attribute `{name}` must be {kind}");
        Ok(Some(attribute))
    }

    /// Accepts attributes that change no result.
    pub fn ignore(&self, names: &[&str]) {
        for name in names {
            self.entry(name);
        }
    }

    /// What `read` gives for an attribute that has no default.
    pub fn required<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Self, &str) -> Result<Option<T>>,
    ) -> Result<T> {
        read(self, name)?.ok_or_else(|| refusal!("it lacks the attribute `{name}`"))
    }

    pub fn optional_int(&self, name: &str) -> Result<Option<i64>> {
        Ok(self.find(name, INT)?.map(|it| it.i))
    }

    pub fn int(&self, name: &str, default: i64) -> Result<i64> {
        Ok(self.optional_int(name)?.unwrap_or(default))
    }

    pub fn flag(&self, name: &str, default: bool) -> Result<bool> {
        Ok(self.int(name, default.into())? != 0)
    }

    /// A number of heads, groups or the like, which is small enough that two multiply without overflow.
    pub fn count(&self, name: &str) -> Result<Option<usize>> {
        let Some(count) = self.optional_int(name)? else { return Ok(None) };
        ensure!((1..1 << 24).contains(&count), "the attribute `{name}` cannot be {count}");
        Ok(Some(count as usize))
    }

    pub fn optional_float(&self, name: &str) -> Result<Option<f64>> {
        Ok(self.find(name, FLOAT)?.map(|it| it.f.into()))
    }

    pub fn float(&self, name: &str, default: f32) -> Result<f64> {
        Ok(self.optional_float(name)?.unwrap_or(default.into()))
    }

    pub fn ints(&self, name: &str) -> Result<Option<Vec<i64>>> {
        Ok(self.find(name, INTS)?.map(|it| it.ints.clone()))
    }

    pub fn floats(&self, name: &str) -> Result<Option<Vec<f64>>> {
        Ok(self.find(name, FLOATS)?.map(|it| it.floats.iter().map(|&it| it.into()).collect()))
    }

    pub fn text(&self, name: &str) -> Result<Option<String>> {
        Ok(self.find(name, STRING)?.map(|it| it.s.clone()))
    }

    pub fn texts(&self, name: &str) -> Result<Option<Vec<String>>> {
        Ok(self.find(name, STRINGS)?.map(|it| it.strings.clone()))
    }

    /// What a string stands for. The first choice is the default.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T> {
        let Some(text) = self.text(name)? else { return Ok(choices[0].1) };
        let choice = choices.iter().find(|(own, _)| *own == text).map(|(_, choice)| *choice);
        choice.ok_or_else(|| refusal!("the {name} `{text}` is not supported"))
    }

    /// A type of elements, where 0 stands for none.
    pub fn ty(&self, name: &str) -> Result<Option<Type>> {
        self.optional_int(name)?.filter(|&code| code != 0).map(Type::from_code).transpose()
    }

    pub fn tensor(&self, name: &str) -> Result<Option<Elements>> {
        let tensor = self.find(name, TENSOR)?.and_then(|it| it.t.as_ref());
        tensor.map(|tensor| self.source.borrow_mut().elements(tensor)).transpose()
    }

    /// The number by which the kernel runs a graph, and the graph's numbers of inputs and outputs.
    pub fn graph(&self, name: &str) -> Result<Option<(usize, [usize; 2])>> {
        let graph = self.find(name, GRAPH)?.and_then(|it| it.g.as_ref());
        let Some((graph, (name, _))) = graph.zip(self.entry(name)) else { return Ok(None) };
        let mut graphs = self.graphs.borrow_mut();
        graphs.push(name);
        Ok(Some((graphs.len() - 1, [graph.input.len(), graph.output.len()])))
    }
}

//! All that a training run needs to go on later, in one file.

mod format;
mod restore;

use std::{
    any::type_name,
    collections::BTreeMap,
    fmt::{self, Display},
    path::{Path, PathBuf},
    str::FromStr,
};

use gradloom_ops::{Error, ErrorKind, Result, Tensor, random::RandomState};
pub use restore::Restore;

use crate::{Module, Stateful, weights::Weights};

/// Named models, states and values, with the random state, as they were at one moment.
///
/// Make one with [`new`](Checkpoint::new) and [`save`](Checkpoint::save) it, or
/// [`open`](Checkpoint::open) one and [`restore`](Checkpoint::restore) from it. Adding a part copies
/// no elements, and later steps do not change it.
///
/// ```
/// # use gradloom_nn::{Checkpoint, layers as nn};
/// let (net, other) = (nn::Linear::new(4, 2), nn::Linear::new(4, 2));
/// let best = Checkpoint::new().model("net", &net).value("step", 7);
/// best.restore().model("net", &other).apply()?;
/// assert!(other.weight == net.weight && best.get::<u32>("step")? == 7);
/// # Ok::<(), gradloom_ops::Error>(())
/// ```
#[must_use]
pub struct Checkpoint {
    /// The path to give in error messages.
    path: PathBuf,
    parts: BTreeMap<String, Part>,
    values: BTreeMap<String, String>,
    /// The random state of each process of the job, by rank. There is at least one.
    random: Vec<RandomState>,
    /// The rank of the process that would restore from it.
    rank: usize,
    /// The first bad argument to a builder method. Those return no `Result`, so saving reports it.
    misuse: Option<String>,
}

struct Part {
    kind: Kind,
    tensors: Weights,
    numbers: BTreeMap<String, f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Model,
    State,
}

impl Checkpoint {
    /// A checkpoint of the calling thread's random state alone.
    pub fn new() -> Checkpoint {
        Checkpoint {
            path: "the checkpoint".into(),
            parts: BTreeMap::new(),
            values: BTreeMap::new(),
            random: vec![RandomState::current()],
            rank: 0,
            misuse: None,
        }
    }

    /// Adds the parameters and the buffers of a model, or any other tensors. A name must be new,
    /// and have no `/` in it.
    pub fn model(self, name: &str, model: &(impl Module + ?Sized)) -> Checkpoint {
        self.part(name, Kind::Model, model.state_dict(), BTreeMap::new())
    }

    /// Adds the state of an optimizer, a scheduler, a loader, a generator or the like. A name must
    /// be new, and have no `/` in it.
    pub fn state(self, name: &str, holder: &(impl Stateful + ?Sized)) -> Checkpoint {
        let state = holder.state();
        self.part(name, Kind::State, state.tensors.into_iter().collect(), state.numbers)
    }

    /// Adds a value of your own as its text. Rust prints a float so that it parses to the same bits.
    pub fn value(mut self, name: &str, value: impl Display) -> Checkpoint {
        if self.values.insert(name.into(), value.to_string()).is_some() {
            self.misuse.get_or_insert(format!("two values are named `{name}`"));
        }
        self
    }

    fn part(
        mut self,
        name: &str,
        kind: Kind,
        tensors: Vec<(String, Tensor)>,
        numbers: BTreeMap<String, f64>,
    ) -> Checkpoint {
        let tensors = tensors.into_iter().map(|(name, tensor)| (name, tensor.detach().copy()));
        let part = Part { kind, tensors: tensors.collect(), numbers };
        if self.parts.insert(name.into(), part).is_some() {
            self.misuse.get_or_insert(format!("two parts are named `{name}`"));
        } else if name.contains(format::SEPARATOR) {
            self.misuse.get_or_insert(format!("the name `{name}` has a `{}`", format::SEPARATOR));
        }
        self
    }

    /// Writes the file, and makes its folder if need be. A file that is already there is replaced
    /// only by a complete one.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.save_with(&self.random, path.as_ref())
    }

    /// Saves with these random states in place of its own.
    pub(crate) fn save_with(&self, random: &[RandomState], path: &Path) -> Result<()> {
        self.check_use()?;
        format::write(self, random, path)
    }

    /// The random state of this process. A rank that has joined since the save gets a new one.
    pub(crate) fn random_state(&self) -> RandomState {
        self.random.get(self.rank).copied().unwrap_or_else(|| self.random[0].forked(self.rank))
    }

    fn check_use(&self) -> Result<()> {
        let error = |cause| Err(Error::new(ErrorKind::Argument, cause).about("Checkpoint"));
        self.misuse.as_ref().map_or(Ok(()), error)
    }

    /// Reads the header of a file. Tensors are read when they are restored.
    pub fn open(path: impl AsRef<Path>) -> Result<Checkpoint> {
        format::read(path.as_ref())
    }

    /// The value of this name, parsed as a `T`.
    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T> {
        let text =
            self.values.get(name).ok_or_else(|| self.lacks("value", name, self.values.keys()))?;
        text.parse().map_err(|error| {
            let cause =
                format_args!("`{name}` is {text:.100?}, which is no {}: {error}", type_name::<T>());
            Error::file(&self.path, cause)
        })
    }

    /// Starts a list of the parts to put back. Those that it does not name are not read.
    pub fn restore(&self) -> Restore<'_> {
        Restore::new(self)
    }

    /// The tensors of a model, to be adapted or loaded on their own.
    pub fn weights(&self, name: &str) -> Result<Weights> {
        Ok(self.find(name, Kind::Model)?.tensors.clone())
    }

    fn find(&self, name: &str, kind: Kind) -> Result<&Part> {
        self.parts.get(name).filter(|part| part.kind == kind).ok_or_else(|| {
            let others = self.parts.iter().filter(|(_, part)| part.kind == kind);
            self.lacks(kind.name(), name, others.map(|(name, _)| name))
        })
    }

    fn lacks<'a>(&self, kind: &str, name: &str, held: impl Iterator<Item = &'a String>) -> Error {
        let held = Vec::from_iter(held);
        Error::file(&self.path, format_args!("has no {kind} `{name}`: its {kind}s are {held:?}"))
    }
}

#[cfg(feature = "mpi")]
impl Checkpoint {
    pub(crate) fn for_rank(self, rank: usize) -> Checkpoint {
        Checkpoint { rank, ..self }
    }

    /// Everything but the tensors, as text. That is enough to tell the checkpoints of one run
    /// apart.
    pub(crate) fn outline(&self) -> String {
        let parts = Vec::from_iter(self.parts.iter().map(|(name, part)| (name, &part.numbers)));
        format!("{:?}", (parts, &self.values, &self.random))
    }
}

impl Default for Checkpoint {
    fn default() -> Checkpoint {
        Checkpoint::new()
    }
}

impl fmt::Debug for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Checkpoint");
        fields.field("parts", &self.parts.keys()).field("values", &self.values).finish()
    }
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Model => "model",
            Kind::State => "state",
        }
    }
}

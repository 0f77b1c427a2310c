//! A checked set of ops: the built-in ones, and on top of them those of a user's specs.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use indexmap::IndexMap;
use toml::Spanned;

use crate::{
    Error, Source,
    check::Checker,
    choice::Choice,
    form::Form,
    name,
    op::{Op, qualified},
    resolve::{Callee, Resolver},
    rust::names::{self, UsedNames},
    signature::{Choices, Signature, Type},
    spec::{Entry, File},
    user_rules::Rules,
};

/// A checked set of ops.
#[derive(Default)]
pub struct Catalog {
    /// By [`Op::key`], in the order of the specs.
    pub(crate) ops: IndexMap<String, Op>,
    /// A user's come in place of built-in ones of the same name.
    pub(crate) choices: Choices,
    /// The heading of each spec file, by its module.
    pub(crate) titles: IndexMap<String, String>,
    callees: IndexMap<String, Callee>,
    namespace: Option<String>,
    rules: Option<Rules>,
    /// The file name and the text of each of the user's specs.
    pub(crate) texts: Vec<(String, String)>,
}

/// A spec file that has been read.
struct Spec<'a> {
    source: &'a Source<'a>,
    module: String,
    file: File,
}

/// An entry whose name and signature have been checked.
struct Declared<'a> {
    spec: &'a Spec<'a>,
    name: &'a Spanned<String>,
    rust_name: String,
    entry: &'a Entry,
    signature: Signature,
    forms: Vec<Form>,
}

impl Catalog {
    /// The built-in ops.
    pub(crate) fn builtin() -> Result<Catalog, Error> {
        let sources: Vec<_> =
            gradloom_spec::FILES.iter().map(|&(name, text)| Source { name, text }).collect();
        let mut catalog = Catalog::default();
        catalog.add(&parse(&sources)?)?;
        Ok(catalog)
    }

    /// The ops of a user's specs, which share one namespace, on top of the built-in ones.
    pub fn new(sources: &[Source<'_>]) -> Result<Catalog, Error> {
        let (mut catalog, specs) = (Catalog::builtin()?, parse(sources)?);
        catalog.namespace = Some(namespace(&specs)?);
        catalog.rules = rules(&specs)?;
        catalog.add(&specs)?;
        let text = |spec: &Spec<'_>| (format!("{}.toml", spec.module), spec.source.text.into());
        catalog.texts = specs.iter().map(text).collect();
        Ok(catalog)
    }

    /// [`new`](Catalog::new), for specs in files.
    pub fn load(paths: &[impl AsRef<Path>]) -> Result<Catalog, Error> {
        let read = |path: &Path| {
            let name = path.display().to_string();
            let text = fs::read_to_string(path).map_err(|error| Error::in_file(&name, error))?;
            Ok((name, text))
        };
        let files: Vec<_> =
            paths.iter().map(|path| read(path.as_ref())).collect::<Result<_, _>>()?;
        Catalog::new(&files.iter().map(|(name, text)| Source { name, text }).collect::<Vec<_>>())
    }

    /// The namespace of the user's ops, if there are any.
    pub(crate) fn namespace(&self) -> Option<&str> {
        self.namespace.as_deref()
    }

    /// The namespace of a catalog that was made from a user's specs.
    pub(crate) fn user_namespace(&self) -> &str {
        self.namespace().expect("only `repository_files` has a catalog of built-in ops alone")
    }

    /// The file of the Rust functions that the user's specs name. It must be the crate's `mod rules`.
    pub(crate) fn rules_file(&self) -> Option<&Path> {
        self.rules.as_ref().map(|rules| rules.path.as_path())
    }

    /// What is allowed in the user's specs but may surprise.
    pub fn warnings(&self) -> Vec<String> {
        let hidden = |op: &&Op| {
            let builtin = self.ops.get(&op.rust_name).filter(|builtin| !builtin.internal);
            op.namespace.is_some() && !op.is_twin && builtin.is_some()
        };
        let warning = |op: &Op| {
            format!(
                "`tensor.{}(…)` calls the built-in op of that name: call `{}` as a function",
                op.rust_name,
                op.label()
            )
        };
        self.own().filter(hidden).map(warning).collect()
    }

    /// The ops that code is made for: the user's if there are any, else the built-in ones.
    pub(crate) fn own(&self) -> impl Iterator<Item = &Op> {
        self.ops.values().filter(|op| op.namespace == self.namespace)
    }

    /// The choices that code is made for.
    pub(crate) fn own_choices(&self) -> impl Iterator<Item = &Rc<Choice>> {
        self.choices.values().filter(|choice| choice.namespace == self.namespace)
    }

    /// Checks specs. All is declared first, so that a formula may call an op that comes after it.
    fn add(&mut self, specs: &[Spec<'_>]) -> Result<(), Error> {
        let (mut used_names, mut declared) = (UsedNames::new(self.namespace()), Vec::new());
        for spec in specs {
            let title = spec.file.title.as_ref().unwrap_or(&spec.module);
            self.titles.insert(spec.module.clone(), title.clone());
            for (name, entry) in &spec.file.choice {
                let choice = Choice::new(name.get_ref(), entry, self.namespace(), &spec.module)
                    .and_then(|choice| match Type::is_predefined(&choice.name) {
                        true => Err("that is the name of a predefined type".into()),
                        false => used_names.choice(&choice).map(|()| choice),
                    });
                let choice = choice
                    .map_err(|cause| spec.source.error(name.span(), format!("{name}: {cause}")))?;
                self.choices.insert(choice.name.clone(), Rc::new(choice));
            }
        }
        for spec in specs {
            for (name, entry) in &spec.file.op {
                declared.push(self.declare(spec, name, entry)?);
            }
        }
        for Declared { spec, name, rust_name, entry, signature, forms } in &declared {
            let (Spec { source, module, .. }, format) = (spec, spec.file.format);
            let resolver = Resolver {
                callees: &self.callees,
                namespace: self.namespace(),
                rules: self.rules.as_ref(),
            };
            let earlier = &self.ops;
            let checker = Checker {
                source,
                format,
                module,
                name,
                rust_name,
                entry,
                signature,
                resolver,
                earlier,
            };
            let op = Op { forms: forms.clone(), ..checker.check()? };
            let twin = op.twin();
            for op in [op].into_iter().chain(twin) {
                used_names
                    .op(&op)
                    .map_err(|cause| source.error(name.span(), format!("{name}: {cause}")))?;
                self.ops.insert(op.key(), op);
            }
        }
        Ok(())
    }

    fn declare<'a>(
        &mut self,
        spec: &'a Spec<'a>,
        name: &'a Spanned<String>,
        entry: &'a Entry,
    ) -> Result<Declared<'a>, Error> {
        for name in [name].into_iter().chain(&entry.rust_name) {
            name::check_snake_case(name.get_ref())
                .map_err(|cause| spec.source.error(name.span(), cause))?;
        }
        let rust_name = names::for_op(entry.rust_name.as_ref().unwrap_or(name).get_ref());
        let signature =
            Signature::parse(entry.signature.get_ref(), &self.choices).map_err(|cause| {
                spec.source.error(entry.signature.span(), format!("{name}: {cause}"))
            })?;
        let mut forms = Vec::new();
        for text in &entry.python {
            let form = Form::parse(text.get_ref(), &signature);
            forms.push(
                form.map_err(|cause| spec.source.error(text.span(), format!("{name}: {cause}")))?,
            );
        }
        let is_plain = forms.is_empty() && self.namespace.is_none() && !entry.internal;
        let plain = is_plain.then(|| Form::plain(name.get_ref(), &signature));
        let callee = Callee {
            forms: forms.iter().cloned().chain(plain).collect(),
            name: qualified(self.namespace(), name.get_ref()),
            signature: if entry.is_pointwise() {
                signature.with_operands()
            } else {
                signature.clone()
            },
            is_pointwise: entry.is_pointwise(),
            scalar: entry.scalar.as_ref().map(|name| qualified(self.namespace(), name)),
            gives_mask: entry.promote.unwrap_or_default().gives_bool(),
            is_internal: entry.internal,
            writes: entry.write.is_some(),
            // A user's op may draw from the default generator without saying so.
            may_draw: self.namespace.is_some() && !entry.is_pointwise()
                || signature.params.iter().any(|it| matches!(it.ty, Type::Named("Generator", _))),
        };
        if self.callees.insert(qualified(self.namespace(), &rust_name), callee).is_some() {
            return Err(spec.source.error(name.span(), format!("`{rust_name}` is defined twice")));
        }
        Ok(Declared { spec, name, rust_name, entry, signature, forms })
    }
}

fn parse<'a>(sources: &'a [Source<'a>]) -> Result<Vec<Spec<'a>>, Error> {
    let spec = |source: &'a Source<'a>| {
        let module =
            Path::new(source.name).file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Spec { source, module, file: source.parse()? })
    };
    sources.iter().map(spec).collect()
}

/// The namespace that every one of a user's specs must give.
fn namespace(specs: &[Spec<'_>]) -> Result<String, Error> {
    let mut shared = None;
    for Spec { source, file, .. } in specs {
        let missing =
            || source.error(0..0, "a spec needs a namespace, as in `namespace = \"audio\"`");
        let name = file.namespace.as_ref().ok_or_else(missing)?;
        let refuse = |cause: String| source.error(name.span(), cause);
        name::check_snake_case(name.get_ref()).map_err(refuse)?;
        if ["gradloom", "rules"].contains(&name.get_ref().as_str()) {
            return Err(refuse(format!("the namespace `{name}` is taken")));
        }
        let first = shared.get_or_insert(name.get_ref());
        if *first != name.get_ref() {
            return Err(refuse(format!(
                "specs that are generated together share a namespace, here `{first}`"
            )));
        }
    }
    shared.cloned().ok_or_else(|| Error::in_file("codegen", "no spec is given"))
}

/// The one file of rules that a user's specs may name.
fn rules(specs: &[Spec<'_>]) -> Result<Option<Rules>, Error> {
    let mut shared = None::<(PathBuf, Rules)>;
    for Spec { source, file, .. } in specs {
        let Some(given) = &file.rules else { continue };
        let path = Path::new(source.name).with_file_name(given.get_ref().replace('\\', "/"));
        let refuse = |cause: String| source.error(given.span(), cause);
        let real =
            path.canonicalize().map_err(|error| refuse(format!("{}: {error}", path.display())))?;
        match &shared {
            None => shared = Some((real, Rules::read(&path)?)),
            Some((first, _)) if *first == real => {}
            Some(_) => {
                return Err(refuse(
                    "specs that are generated together share one file of rules".into(),
                ));
            }
        }
    }
    Ok(shared.map(|(_, rules)| rules))
}

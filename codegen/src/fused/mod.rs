//! Users' own kernels: formulas that go through the same recorder, emitter and loop as the library's.

mod closure;
mod source;
mod syntax;
mod text;

pub use closure::{Argument, Formula, Param};

use crate::error::{Error, Result};
use crate::targets::{ISAS, Isa, Type};
use crate::trace::V;
use std::collections::HashMap;
use std::panic::Location;
use std::path::{Path, PathBuf};
use std::{env, fs, io};
use syn::ext::IdentExt;

/// The most arguments of a formula. `ukernel::Fused` has methods for as many.
const MAX_ARGUMENTS: usize = 16;
const MAX_NAME_BYTES: usize = 128;
const MAX_UNROLL: usize = 8;

/// A set of fused kernels, for a build script to write.
///
/// ```no_run
/// use ukernel_codegen::{Build, Param, Type, V, math::gelu};
///
/// Build::new()
///     .map("BiasGelu", |x: V, bias: V, scale: Param| gelu(x * scale + bias))
///     .expr("Gauss", "|x, k: Param| exp(-k * x * x)")
///     .types(&[Type::F32])
///     .write("kernels.rs")?;
/// # Ok::<(), ukernel_codegen::Error>(())
/// ```
///
/// The crate then has `include!(concat!(env!("OUT_DIR"), "/kernels.rs"));`, and calls
/// `ukernel::select().kernel(BiasGelu).run(&x, &bias, 0.5, &mut y)`.
///
/// [`types`](Self::types), [`unroll`](Self::unroll) and [`doc`](Self::doc) apply to the kernel before
/// them. Ahead of the first kernel they apply to all that do not say otherwise.
#[derive(Default)]
#[must_use = "nothing is generated until `write` is called"]
pub struct Build<'a> {
    defaults: Options,
    kernels: Vec<UserKernel<'a>>,
}

#[derive(Clone, Default)]
struct Options {
    types: Option<Vec<Type>>,
    unroll: Option<usize>,
    doc: Option<String>,
}

struct UserKernel<'a> {
    name: String,
    /// The call that added it.
    place: String,
    options: Options,
    /// Or what is wrong with its text.
    definition: Result<Definition<'a>, String>,
}

type Body<'a> = Box<dyn Fn(&[V]) -> V + 'a>;

/// A formula, from a closure or from text.
struct Definition<'a> {
    inputs: Vec<Input>,
    body: Body<'a>,
}

/// One argument of a formula.
struct Input {
    /// A closure's arguments have none.
    name: Option<String>,
    slice: bool,
}

impl<'a> Build<'a> {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an elementwise kernel, written as a closure over [`V`]s (slices) and [`Param`]s (scalars).
    ///
    /// `name` becomes the marker type that `Cpu::kernel` takes. The closure is run once for each ISA and
    /// precision, to record what it computes.
    #[track_caller]
    pub fn map<Arguments>(self, name: &str, formula: impl Formula<Arguments> + 'a) -> Self {
        let inputs = formula.slices().into_iter().map(|slice| Input { name: None, slice }).collect();
        self.add(name, Ok(Definition { inputs, body: Box::new(move |x| formula.record(x)) }))
    }

    /// Adds an elementwise kernel, written as text such as `|x, k: Param| exp(-k * x * x)`.
    ///
    /// The text has Rust's syntax: numbers, `+ - * /`, comparisons, `&& || !`, `if` with `else`, `let`,
    /// `select`, and the functions of [`math`](crate::math), with `fast::` before those of the fast tier.
    #[track_caller]
    pub fn expr(self, name: &str, formula: &str) -> Self {
        self.add(name, text::define(formula))
    }

    /// Generates only these element types, in place of all four.
    pub fn types(mut self, types: &[Type]) -> Self {
        self.options().types = Some(Type::ALL.into_iter().filter(|known| types.contains(known)).collect());
        self
    }

    /// Works on so many vectors at a time, from 1 to 8. The default suits the formula's length and the
    /// ISA's registers. Results do not depend on it.
    pub fn unroll(mut self, unroll: usize) -> Self {
        self.options().unroll = Some(unroll);
        self
    }

    /// Documents the marker type. The text is never compiled, not even as a doctest.
    pub fn doc(mut self, text: &str) -> Self {
        self.options().doc = Some(text.into());
        self
    }

    /// The Rust source of the kernels: in a build script for the target's ISAs, and elsewhere for all.
    ///
    /// # Errors
    ///
    /// If a name, a formula or an option is not valid.
    pub fn source(&self) -> Result<String> {
        // The rest of each ISA's predicate is left to the `cfg` that the output carries.
        let arch = env::var("CARGO_CFG_TARGET_ARCH").map(|arch| format!("target_arch = {arch:?}"));
        let possible = |isa: &&Isa| match &arch {
            Ok(arch) if isa.cfg.contains("target_arch") => isa.cfg.contains(arch),
            _ => true,
        };
        self.source_for(&ISAS.iter().filter(possible).collect::<Vec<_>>())
    }

    /// Writes the [`source`](Self::source) to a file in `OUT_DIR`, or at an absolute path.
    ///
    /// # Errors
    ///
    /// As `source`, or if the file cannot be written. An earlier file then stays as it was.
    pub fn write(&self, file: impl AsRef<Path>) -> Result<()> {
        let (file, source) = (file.as_ref(), self.source()?);
        let path = match env::var_os("OUT_DIR") {
            Some(folder) => PathBuf::from(folder).join(file),
            None if file.is_absolute() => file.into(),
            None => {
                let cause =
                    io::Error::other("OUT_DIR is not set; outside a build script, give an absolute path");
                return Err(Error::Write { path: file.into(), cause });
            }
        };
        replace(&path, &source).map_err(|cause| Error::Write { path, cause })
    }

    #[track_caller]
    fn add(mut self, name: &str, definition: Result<Definition<'a>, String>) -> Self {
        let (name, place, options) = (name.into(), Location::caller().to_string(), self.defaults.clone());
        self.kernels.push(UserKernel { name, place, options, definition });
        self
    }

    fn options(&mut self) -> &mut Options {
        self.kernels.last_mut().map_or(&mut self.defaults, |kernel| &mut kernel.options)
    }

    fn source_for(&self, isas: &[&'static Isa]) -> Result<String> {
        let (mut places, mut checked) = (HashMap::new(), Vec::new());
        for kernel in &self.kernels {
            let (marker, definition) = kernel.check().map_err(|message| kernel.error(message))?;
            if let Some(first) = places.insert(marker.unraw(), &kernel.place) {
                return Err(kernel.error(format!("the name is used twice, first at {first}")));
            }
            checked.push(source::Checked { kernel, marker, definition });
        }
        source::write(&checked, isas)
    }
}

impl UserKernel<'_> {
    /// Its marker's name and its definition, if all is valid.
    fn check(&self) -> Result<(syn::Ident, &Definition<'_>), String> {
        if self.name.len() > MAX_NAME_BYTES {
            return Err(format!("the name is longer than the limit of {MAX_NAME_BYTES} bytes"));
        }
        let marker = syn::parse_str::<syn::Ident>(&self.name).ok();
        // `gen` is reserved since edition 2024.
        let marker = marker.filter(|marker| *marker == self.name && marker != "gen");
        let marker = marker.ok_or("the name must be a Rust identifier and no keyword, such as `BiasGelu`")?;
        let definition = self.definition.as_ref()?;
        if !definition.inputs.iter().any(|input| input.slice) {
            return Err("the formula needs a slice: an argument that is not a `Param`".into());
        }
        match self.options {
            Options { types: Some(ref types), .. } if types.is_empty() => {
                Err("its list of types is empty".into())
            }
            Options { unroll: Some(unroll), .. } if !(1..=MAX_UNROLL).contains(&unroll) => {
                Err(format!("the unroll is {unroll}, but must be from 1 to {MAX_UNROLL}"))
            }
            _ => Ok((marker, definition)),
        }
    }

    fn error(&self, message: String) -> Error {
        let name = self.name.chars().take(MAX_NAME_BYTES).collect();
        Error::Kernel { place: self.place.clone(), name, message }
    }
}

/// Replaces a file in one step. An equal one keeps its date, so that nothing is rebuilt for it.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let draft = path.with_added_extension(format!("{}.new", std::process::id()));
    fs::write(&draft, text)
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

/// The source of one formula's kernel on the given ISAs, for the `expr` command.
pub fn formula_source(
    text: &str,
    isas: &[&'static Isa],
    types: &[Type],
    unroll: Option<usize>,
) -> Result<String> {
    let mut build = Build::new().expr("Formula", text).types(types);
    build.options().unroll = unroll;
    build.kernels[0].place = "expr".into();
    build.source_for(isas)
}

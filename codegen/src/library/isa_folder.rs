//! Lays out the folder of one ISA, or of one extension: its primitives, and a file for each op.

use super::package::Package;
use crate::emit::{Emitter, Tables};
use crate::error::Result;
use crate::kernels::map::{self, Family, Named, Variants};
use crate::kernels::primitives::{INTERLEAVED, Primitives};
use crate::kernels::rows::RowKernel;
use crate::kernels::{Kernel, attention, products, quant};
use crate::ops::{self, Op, Results};
use crate::targets::{Extension, Isa, Lane, Tier, Tuning, Type};
use crate::trace::Traced;

const ROW_PRELUDE: &str = "rows/prelude.rs.tera";
/// f32 goes first, so that a body that it shares with the 16-bit types has its name.
const TYPES: [Type; 4] = [Type::F32, Type::F64, Type::F16, Type::Bf16];

/// What a folder is for.
#[derive(Clone, Copy)]
pub struct Folder {
    pub isa: &'static Isa,
    pub extension: Option<&'static Extension>,
    pub tuning: &'static Tuning,
}

fn is_elementwise(op: &Op) -> bool {
    op.signature.results == Results::Elementwise
}

impl Folder {
    pub fn name(self) -> &'static str {
        self.extension.map_or(self.isa.name, |extension| extension.name)
    }

    /// Every graph in it.
    pub fn traces(self) -> Result<Vec<Traced>> {
        let mut traces = Vec::new();
        for op in ops::all() {
            if is_elementwise(&op) {
                traces.extend(self.families(op)?.into_iter().map(|(_, family)| family.traced));
                continue;
            }
            for element in TYPES {
                traces.push(RowKernel::new(op, self.isa, self.tuning, element)?.traced);
            }
        }
        for &op in ops::ATTENTION {
            traces.push(RowKernel::new(op, self.isa, self.tuning, Type::F32)?.traced);
        }
        Ok(traces)
    }

    /// Adds its files, and returns its kernels.
    pub fn write(self, package: &mut Package, tables: &mut Tables) -> Result<Vec<Kernel>> {
        let mut modules = self.primitives(package)? + "\n";
        let mut kernels = self.maps(package, tables)?;
        if !kernels.is_empty() {
            modules += "pub mod maps;\n";
        }
        if self.extension.is_none() {
            kernels.extend(self.rows(package, tables)?);
            let (text, tiles) = products::generate(package.renderer, self.isa, self.tuning)?;
            package.add(&self.path("linear"), &products::TEMPLATES, &text);
            kernels.extend(tiles);
            modules +=
                "#[cfg(feature = \"rows\")]\npub mod rows;\n#[cfg(feature = \"linear\")]\npub mod linear;\n";
        }
        let (text, templates) = quant::generate(package.renderer, self.isa, self.extension, self.tuning)?;
        package.add(&self.path("quant"), &Vec::from_iter(templates.iter().map(String::as_str)), &text);
        modules += "#[cfg(feature = \"quant\")]\npub mod quant;\n";
        package.add(&self.path("mod"), &[file!()], &modules);
        Ok(kernels)
    }

    fn path(self, module: &str) -> String {
        format!("src/{}/{module}.rs", self.name())
    }

    /// Adds the modules of primitives, and returns their declarations.
    fn primitives(self, package: &mut Package) -> Result<String> {
        let mut modules = String::new();
        for lane in Lane::ALL {
            let name = lane.name();
            let Some(own) = Primitives::new(package.renderer, self.isa, self.extension, lane)? else {
                modules += &format!("pub use crate::{}::{{{name}x, {name}xn}};\n", self.isa.name);
                continue;
            };
            package.add(&self.path(&format!("{name}x")), &[&own.template], &own.single);
            package.add(&self.path(&format!("{name}xn")), &[&own.template, INTERLEAVED], &own.interleaved);
            modules += &format!("pub mod {name}x;\npub mod {name}xn;\n");
        }
        Ok(modules)
    }

    /// An op's families here. A fast one follows its default one.
    fn families(self, op: Op) -> Result<Vec<(Named, Family)>> {
        let mut families = Vec::new();
        for (element, named) in TYPES
            .into_iter()
            .flat_map(|element| Named::all(op).into_iter().map(move |named| (element, named)))
        {
            let prefix = format!("{}_{}", element.name(), named.name());
            if self.extension.is_none_or(|extension| extension.kernels.contains(&&*prefix)) {
                for &tier in named.tiers(element) {
                    families.push((named.clone(), named.family(self.isa, self.tuning, element, tier)?));
                }
            }
        }
        Ok(families)
    }

    /// The ops' files are included in one module, and so compiled as one unit that has each primitive once.
    fn maps(self, package: &mut Package, tables: &mut Tables) -> Result<Vec<Kernel>> {
        let prelude = map::prelude(package.renderer, "crate", self.isa, self.extension)?;
        let (mut module, mut kernels) = (format!("use crate::tables;\n{prelude}\n"), Vec::new());
        for op in ops::all().filter(is_elementwise) {
            let (families, mut emitter) =
                (self.families(op)?, Emitter::new(tables, self.isa.enable(self.extension)));
            for (k, (named, family)) in families.iter().enumerate() {
                let usual = &families[k.saturating_sub(1)].1;
                if family.target.tier == Tier::Fast && family.traced.function == usual.traced.function {
                    let [fast, usual] = [family, usual].map(|family| family.prefix().to_uppercase());
                    emitter.push(&format!("pub use {usual} as {fast};\n"));
                    continue;
                }
                let variants = self.variants(named, family)?;
                family.emit(package.renderer, &mut emitter, &variants)?;
                kernels.extend(family.kernels(op.name, &variants));
            }
            if !families.is_empty() {
                package.add(&self.path(op.name), &[op.place.file(), map::VARIANTS], &emitter.finish());
                module += &format!("#[cfg(feature = {:?})]\ninclude!(\"{}.rs\");\n", op.feature, op.name);
            }
        }
        if !kernels.is_empty() {
            package.add(&self.path("maps"), &[map::PRELUDE], &module);
        }
        Ok(kernels)
    }

    fn variants(self, named: &Named, family: &Family) -> Result<Variants> {
        let (prefix, picked) = (family.prefix(), family.unroll(self.name())?);
        let others = map::UNROLLS.into_iter().filter(|&unroll| named.op.all_unrolls && unroll != picked);
        let extensions = self
            .isa
            .extensions()
            .filter(|extension| self.extension.is_none() && extension.kernels.contains(&&*prefix));
        Ok(Variants {
            unrolls: [picked].into_iter().chain(others).collect(),
            feature: true,
            extension: self.extension,
            extended_by: extensions.map(|extension| extension.name).collect(),
        })
    }

    /// One emitter serves all these ops, so that they share equal passes.
    fn rows(self, package: &mut Package, tables: &mut Tables) -> Result<Vec<Kernel>> {
        let (enable, mut kernels) = (self.isa.enable(None), Vec::new());
        let mut module =
            package.renderer.verbatim(ROW_PRELUDE, &tera::context! { enable => &enable }, self.name())?
                + "\n";
        let mut emitter = Emitter::new(tables, enable);
        for op in ops::all().filter(|op| !is_elementwise(op)) {
            for element in TYPES {
                kernels.push(RowKernel::new(op, self.isa, self.tuning, element)?.emit(&mut emitter)?);
            }
            package.add(&self.path(op.name), &[op.place.file()], &emitter.finish());
            module += &format!("include!(\"{}.rs\");\n", op.name);
        }
        for &op in ops::ATTENTION {
            kernels.push(RowKernel::new(op, self.isa, self.tuning, Type::F32)?.emit(&mut emitter)?);
        }
        let sources = [&[ops::ATTENTION[0].place.file()][..], &attention::TEMPLATES].concat();
        let text = emitter.finish() + "\n" + &attention::generate(package.renderer, self.isa)?;
        package.add(&self.path("attention"), &sources, &text);
        module += "#[cfg(feature = \"attention\")]\ninclude!(\"attention.rs\");\n";
        package.add(&self.path("rows"), &[ROW_PRELUDE], &module);
        Ok(kernels)
    }
}

//! The tuner's candidates: elementwise kernels in any profile and unroll, as the source of a library that it loads.

use crate::emit::{Emitter, Renderer, Tables};
use crate::error::{Error, Result};
use crate::kernels::map::{self, Family, Named};
use crate::ops::{self, Results};
use crate::targets::{ISAS, Target, Tuning, Type};
use crate::trace::coefficients::Request;
use std::hash::{DefaultHasher, Hash, Hasher};

/// One form of a family.
pub struct Candidate {
    family: Family,
    /// The vectors that it interleaves.
    pub unroll: usize,
}

impl Candidate {
    /// Reads a line such as `f32_erf_avx512 x4 pieces=16 in-order`. A family alone is as the tuning file has it.
    pub fn parse(line: &str, tuning: &'static Tuning) -> Result<Candidate> {
        let (name, unroll, tuning) = match line.split_once(" x") {
            None => (line, None, tuning),
            Some((name, rest)) => {
                let (unroll, words) = rest.split_once(' ').unwrap_or((rest, ""));
                (name, unroll.parse().ok(), &*Box::leak(Box::new(tuning.clone().with_profile(name, words)?)))
            }
        };
        let elementwise =
            ops::all().filter(|op| op.signature.results == Results::Elementwise && name.contains(op.name));
        for named in elementwise.flat_map(Named::all) {
            for (isa, element) in ISAS.iter().flat_map(|isa| Type::ALL.map(|element| (isa, element))) {
                let is_it =
                    |&&tier: &&_| Target::new(isa, tuning, element, tier).family(&named.name()) == name;
                if let Some(&tier) = named.tiers(element).iter().find(is_it) {
                    let family = named.family(isa, tuning, element, tier)?;
                    return Ok(Candidate {
                        unroll: unroll.map_or_else(|| family.unroll(isa.name), Ok)?,
                        family,
                    });
                }
            }
        }
        Err(Error::Tuning(format!("no kernel is named {name}")))
    }

    /// What it asks the fitter for.
    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.family.traced.requests.iter().map(|(request, _)| request)
    }

    /// Equal for candidates of one op, type and tier that compute in the same steps, on any ISA.
    pub fn arithmetic(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.family.prefix(), &self.family.traced.function).hash(&mut hasher);
        hasher.finish()
    }

    /// Whether it holds the compiler to its order.
    pub fn is_in_order(&self) -> bool {
        self.family.target.profile.in_order
    }

    /// A crate in which `kernel0`, `kernel1` and so on are the candidates, each an `Entry` with the C calling convention.
    pub fn source(candidates: &[Candidate]) -> Result<String> {
        let (renderer, mut tables) = (Renderer::new(ukernel_templates::ALL)?, Tables::default());
        let mut text = String::from("#![allow(warnings)]\n");
        for (k, Candidate { family, unroll }) in candidates.iter().enumerate() {
            family.traced.check_fitted()?;
            let (isa, output, inputs) = (family.target.isa, &family.output, family.forms[0].inputs());
            let (enable, prelude) =
                (isa.enable(None), map::prelude(&renderer, "ukernel_generated", isa, None)?);
            let mut emitter = Emitter::new(&mut tables, enable.clone());
            let (body, items) = (family.body(&mut emitter), emitter.finish());
            text += &format!(
                "#[cfg({})]\nmod candidate{k} {{\nuse crate::tables;\n{prelude}\n{items}\n#[unsafe(no_mangle)]\n{enable}
unsafe extern \"C\" fn kernel{k}(n: usize, operands: *const *const (), y: *mut {output}) {{
    map::<_, {body}, ({inputs},), {output}, {unroll}, _, _>(n, Operands(operands), y)
}}\n}}\n",
                isa.cfg
            );
        }
        let tables: String = tables.by_label().into_values().collect();
        Ok(format!("{text}mod tables {{\nuse ukernel_generated::table::Aligned;\n{tables}}}\n"))
    }
}

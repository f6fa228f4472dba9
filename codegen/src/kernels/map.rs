//! Elementwise kernels: a traced body in the one loop, for each unroll and each form of the operands.

use super::Kernel;
use crate::emit::{Emitter, Renderer, object};
use crate::error::{Error, Result};
use crate::ops::{Op, Operand, Role};
use crate::targets::{Extension, Isa, Lane, Precision, Target, Tier, Tuning, Type};
use crate::trace::{Kind, Traced, V, trace};

/// The template of what the modules of an ISA's kernels start with.
pub const PRELUDE: &str = "map/prelude.rs.tera";
/// The template of a family's list of variants.
pub const VARIANTS: &str = "map/variants.rs.tera";

/// The vectors that a loop may interleave.
pub const UNROLLS: [usize; 4] = [1, 2, 4, 8];

/// One way to pass the operands: each as a slice, or as a scalar.
#[derive(Clone)]
pub struct Form {
    /// The op's part of the kernels' names, such as `rdivc_minmax`.
    pub stem: String,
    /// The Rust type that each operand is stored as, and whether it is a scalar.
    pub operands: Vec<(String, bool)>,
}

impl Form {
    /// The types that tell the loop how to read the operands.
    pub fn inputs(&self) -> String {
        let operand = |(storage, scalar): &(String, bool)| {
            format!("{}<{storage}>", if *scalar { "Scalar" } else { "Slice" })
        };
        self.operands.iter().map(operand).collect::<Vec<_>>().join(", ")
    }
}

/// The variants of one elementwise kernel.
#[derive(Clone)]
pub struct Family {
    /// What it was traced for.
    pub target: Target,
    /// The Rust type that results are stored as.
    pub output: String,
    /// The forms, in the order of `Forms`. The first names the family.
    pub forms: Vec<Form>,
    /// The arithmetic.
    pub traced: Traced,
}

impl Family {
    /// The start of its names, such as `f32_erf_fast`.
    pub fn prefix(&self) -> String {
        self.target.prefix(&self.forms[0].stem)
    }

    /// The unroll to use where nothing was timed: long bodies have enough parallelism of their own,
    /// and would spill registers.
    pub fn default_unroll(&self) -> usize {
        match self.traced.function.nodes.len() * 32 / self.target.isa.registers {
            0..64 => 4,
            64..320 => 2,
            _ => 1,
        }
    }

    fn name(&self, form: &Form, variants: &Variants, unroll: usize) -> String {
        let isa = variants.extension.map_or(self.target.isa.name, |extension| extension.name);
        format!("{}_{isa}_x{unroll}", self.target.prefix(&form.stem))
    }

    /// Adds its body, and returns the name of that.
    pub fn body(&self, emitter: &mut Emitter) -> String {
        let profile = self.target.profile;
        emitter.start(&self.prefix());
        emitter.body(&self.traced.function, profile.in_order && profile.fma).to_string()
    }

    /// The one of `UNROLLS` that is picked for it, under the name of its ISA or extension.
    pub fn unroll(&self, isa: &str) -> Result<usize> {
        let name = format!("{}_{isa}", self.prefix());
        Ok(self
            .target
            .tuning
            .tuned_first(&name, &UNROLLS, self.default_unroll(), |unroll| format!("x{unroll}"))?[0])
    }

    /// Adds its body, and the list of its variants, which is named as its prefix in capitals.
    pub fn emit(&self, renderer: &Renderer, emitter: &mut Emitter, variants: &Variants) -> Result<()> {
        self.traced.check_fitted()?;
        let body = self.body(emitter);
        let variant = |(k, &unroll): (usize, &usize)| {
            let form = |form: &Form| format!("{}({})", self.name(form, variants, unroll), form.inputs());
            let feature = variants.feature.then(|| match k {
                0 => format!("feature = {:?}", self.target.element.name()),
                _ => format!("all(feature = {:?}, feature = \"all-variants\")", self.target.element.name()),
            });
            object! { cfg => &feature, unroll => &unroll, forms => &self.forms.iter().map(form).collect::<Vec<_>>() }
        };
        let context = tera::context! {
            list => &self.prefix().to_uppercase(),
            body => &body,
            output => &self.output,
            feature => self.target.element.name(),
            extensions => &variants.extended_by,
            variants => &variants.unrolls.iter().enumerate().map(variant).collect::<Vec<_>>(),
        };
        emitter.push(&renderer.verbatim(VARIANTS, &context, &self.traced.subject)?);
        Ok(())
    }

    /// The kernels that `emit` adds.
    pub fn kernels(&self, op: &'static str, variants: &Variants) -> Vec<Kernel> {
        let Target { element, isa, .. } = self.target;
        let kernel = |form: &Form, unroll: usize| Kernel {
            family: self.name(&self.forms[0], variants, 0).trim_end_matches("_x0").into(),
            name: self.name(form, variants, unroll),
            op,
            element,
            isa: isa.name,
            tuned: unroll == variants.unrolls[0],
        };
        let mut unrolls = variants.unrolls.clone();
        unrolls.sort();
        unrolls.iter().flat_map(|&unroll| self.forms.iter().map(move |form| kernel(form, unroll))).collect()
    }
}

/// Which variants of a family are listed.
#[derive(Default)]
pub struct Variants {
    /// All but the first need the Cargo feature `all-variants`.
    pub unrolls: Vec<usize>,
    /// Whether they need the Cargo feature of their type.
    pub feature: bool,
    /// The extension that they are for.
    pub extension: Option<&'static Extension>,
    /// The names of the extensions whose variants go before them.
    pub extended_by: Vec<&'static str>,
}

/// What the modules of an ISA's kernels, or of an extension's, start with. `root` is the path of the crate.
pub fn prelude(renderer: &Renderer, root: &str, isa: &Isa, extension: Option<&Extension>) -> Result<String> {
    let name = extension.map_or(isa.name, |extension| extension.name);
    let needs = extension.map_or("0".into(), |_| format!("{root}::isa::{}", name.to_uppercase()));
    let context =
        tera::context! { root => root, isa => name, enable => &isa.enable(extension), needs => &needs };
    renderer.verbatim(PRELUDE, &context, name)
}

const TO_INTEGERS: &str = "_to_i32";

/// An op as the runtime finds it by name: plain, with a fused clamp, or converting from one type.
#[derive(Clone)]
pub struct Named {
    /// The op.
    pub op: Op,
    /// What follows the op's name, such as `_minmax`.
    pub suffix: String,
    /// All its operands.
    pub operands: Vec<Operand>,
}

impl Named {
    /// All those of an op.
    pub fn all(op: Op) -> Vec<Named> {
        let operands = op.signature.operands;
        let named = |suffix: &str, operands: &[Operand]| Named {
            op,
            suffix: suffix.into(),
            operands: operands.into(),
        };
        if operands[0].role == Role::Converted(None) {
            let from = |source| [Operand { role: Role::Converted(Some(source)), ..operands[0] }];
            let floats = Type::ALL.map(|source| named(&format!("_{}", source.name()), &from(source)));
            let with = |role| [Operand { role, ..operands[0] }];
            return [
                &floats[..],
                &[named("_i32", &with(Role::Integer)), named(TO_INTEGERS, &with(Role::Element))],
            ]
            .concat();
        }
        let clamped =
            op.signature.fused_bounds().map(|bounds| named("_minmax", &[operands, bounds].concat()));
        [named("", operands)].into_iter().chain(clamped).collect()
    }

    /// Such as `div_minmax`.
    pub fn name(&self) -> String {
        format!("{}{}", self.op.name, self.suffix)
    }

    /// The Rust type of its results.
    pub fn output(&self, element: Type) -> &'static str {
        if self.suffix == TO_INTEGERS { "i32" } else { element.name() }
    }

    /// The tiers that it is offered in for a type.
    pub fn tiers(&self, element: Type) -> &'static [Tier] {
        if self.op.exact || element.is_half() { &[Tier::Default] } else { &[Tier::Default, Tier::Fast] }
    }

    /// The forms in the order of `Forms`, but for those that swap the operands of an op that commutes.
    pub fn forms(&self, element: Type) -> Vec<Form> {
        let inputs = self.operands.iter().filter(|operand| operand.role != Role::Param).count();
        let marks: &[(&str, &str)] = match inputs {
            1 => &[("", "")],
            2 => &[("", ""), ("", "c"), ("r", "c")],
            _ => &[("", ""), ("", "_vvc"), ("", "_vcv"), ("", "_vcc")],
        };
        let form = |(scalars, (before, after)): (usize, &(&str, &str))| {
            let operand = |(k, x): (usize, &Operand)| {
                (x.storage(element).into(), k >= inputs || scalars >> (inputs - 1 - k) & 1 == 1)
            };
            let stem = format!("{before}{}{after}{}", self.op.name, self.suffix);
            Form { stem, operands: self.operands.iter().enumerate().map(operand).collect() }
        };
        marks
            .iter()
            .enumerate()
            .take(if self.op.commutes { 1 << (inputs - 1) } else { 3 })
            .map(form)
            .collect()
    }

    /// Traces one family.
    pub fn family(
        &self,
        isa: &'static Isa,
        tuning: &'static Tuning,
        element: Type,
        tier: Tier,
    ) -> Result<Family> {
        let (op, name) = (self.op, self.name());
        let mut target = Target::new(isa, tuning, element, tier).tuned(&name);
        let source = if let Role::Converted(source) = self.operands[0].role { source } else { None };
        target.precision = target.precision.max(source.unwrap_or(element).precision());
        // On its way from an integer, a bf16 would be rounded twice in f32.
        if self.operands[0].role == Role::Integer && element == Type::Bf16 {
            target.precision = Precision::F64;
        }
        // To its own type, a conversion copies bits.
        let lane = if source == Some(element) { Lane::Int(element.width()) } else { op.lane(target) };
        let inputs: Vec<_> = self.operands.iter().map(|operand| (operand.name, Kind::Vector(lane))).collect();
        let traced =
            trace((&name, op.place), target, &inputs, |x| match x.split_at(op.signature.operands.len()) {
                (x, &[min, max]) => vec![op.clamped(V(op.kernel(x)[0]), V(min), V(max)).0],
                (x, _) => op.kernel(x),
            })?;
        if !traced.function.is_elementwise() {
            let message =
                "only a reduction or a row kernel can speak of its row; give it such a signature".into();
            return Err(Error::Definition { place: op.place.to_string(), subject: traced.subject, message });
        }
        let (mut forms, mut output) = (self.forms(element), self.output(element).to_string());
        if let Lane::Int(width) = lane {
            output = format!("u{width}");
            forms
                .iter_mut()
                .flat_map(|form| &mut form.operands)
                .for_each(|(storage, _)| storage.clone_from(&output));
        }
        Ok(Family { target, output, forms, traced })
    }
}

//! The table of instruction sets. Each has its primitives in `templates/isa/<name>.rs.tera`.

use crate::render::object;
use crate::target::Precision;

/// An instruction set, and what it is good at.
#[derive(Debug)]
pub struct Isa {
    /// Its name in kernels, modules and templates.
    pub name: &'static str,
    /// The `cfg` predicate of the builds that compile it.
    pub cfg: &'static str,
    /// The target features that its kernels enable, and that `select()` requires.
    pub features: &'static [&'static str],
    /// The macro that detects a feature at run time, if there is one.
    pub detect: Option<&'static str>,
    /// The bytes in a vector, or 0 for a single lane.
    pub bytes: usize,
    /// The number of vector registers.
    pub registers: usize,
    /// Whether the `fma` primitive is one instruction.
    pub fma: bool,
    /// The most f32 and f64 entries that `lookup` takes, or 0 without that primitive.
    pub lookup: [usize; 2],
    /// Whether it has `scale`, `exponent`, `mantissa` and `limit`.
    pub exponent_ops: bool,
    /// Whether it has `recip_estimate` and `rsqrt_estimate`.
    pub estimates: bool,
}

/// Every instruction set, best first.
pub const ISAS: &[Isa] = &[
    Isa {
        name: "avx512",
        cfg: r#"target_arch = "x86_64""#,
        features: &["avx", "avx2", "fma", "f16c", "avx512f", "avx512bw", "avx512dq", "avx512vl"],
        detect: Some("std::arch::is_x86_feature_detected"),
        bytes: 64,
        registers: 32,
        fma: true,
        lookup: [32, 16],
        exponent_ops: true,
        estimates: true,
    },
    Isa {
        name: "avx2",
        cfg: r#"target_arch = "x86_64""#,
        features: &["avx", "avx2", "fma", "f16c"],
        detect: Some("std::arch::is_x86_feature_detected"),
        bytes: 32,
        registers: 16,
        fma: true,
        lookup: [8, 0],
        exponent_ops: false,
        estimates: false,
    },
    Isa {
        name: "neon",
        cfg: r#"all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")"#,
        features: &["neon"],
        detect: None,
        bytes: 16,
        registers: 32,
        fma: true,
        lookup: [8, 0],
        exponent_ops: false,
        estimates: false,
    },
    Isa {
        name: "simd128",
        cfg: r#"all(target_arch = "wasm32", target_feature = "simd128")"#,
        features: &["simd128"],
        detect: None,
        bytes: 16,
        registers: 16,
        fma: false,
        lookup: [0, 0],
        exponent_ops: false,
        estimates: false,
    },
    Isa {
        name: "scalar",
        cfg: "true",
        features: &[],
        detect: None,
        bytes: 0,
        registers: 16,
        fma: false,
        lookup: [0, 0],
        exponent_ops: false,
        estimates: false,
    },
];

impl Isa {
    /// The floats in a vector.
    pub fn lanes(&self, precision: Precision) -> usize {
        (self.bytes * 8 / precision.width() as usize).max(1)
    }

    /// The attribute that enables its features on a function.
    pub(crate) fn enable(&self) -> Option<syn::Attribute> {
        let features = self.features.join(",");
        (!features.is_empty()).then(|| syn::parse_quote!(#[target_feature(enable = #features)]))
    }

    /// What a template knows of it.
    pub(crate) fn describe(&self) -> tera::Value {
        object! {
            name => self.name,
            cfg => self.cfg,
            features => self.features,
            detect => &self.detect,
            registers => &self.registers,
            fma => &self.fma,
        }
    }
}

//! The table of instruction sets and their extensions. Each has its primitives in `templates/isa/<name>/`.

use super::{Capability, Lane, Profile};
use serde::Serialize;

/// An instruction set.
#[derive(Debug, Serialize)]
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
    /// The profile that uses all that it has, and that kernels get unless the tuning file picks another.
    #[serde(skip)]
    pub profile: Profile,
}

/// Instructions that some CPUs have beyond an ISA.
///
/// Its templates hold only the primitives that it adds or replaces. The others, and every kernel that it
/// does not name, are its parent's.
#[derive(Debug, Serialize)]
pub struct Extension {
    /// Its name in kernels, modules and templates, which starts with its parent's.
    pub name: &'static str,
    /// The name of the ISA that it extends.
    pub parent: &'static str,
    /// The target features that it needs beside its parent's.
    pub features: &'static [&'static str],
    /// The kernels that gain from it, and so are generated again.
    pub kernels: &'static [&'static str],
}

/// Soft-float targets, such as `x86_64-unknown-none`, cannot use the vector registers.
const X86: &str = r#"all(target_arch = "x86_64", target_feature = "sse2")"#;

/// Every instruction set, best first.
pub const ISAS: &[Isa] = &[
    Isa {
        name: "avx512",
        cfg: X86,
        features: &["avx", "avx2", "fma", "f16c", "avx512f", "avx512bw", "avx512dq", "avx512vl"],
        detect: Some("std::arch::is_x86_feature_detected"),
        bytes: 64,
        registers: 32,
        profile: Profile {
            fma: true,
            lookup: [32, 16],
            exponent_ops: true,
            estimates: true,
            ..Profile::PLAIN
        },
    },
    Isa {
        name: "avx2",
        cfg: X86,
        features: &["avx", "avx2", "fma", "f16c"],
        detect: Some("std::arch::is_x86_feature_detected"),
        bytes: 32,
        registers: 16,
        profile: Profile { fma: true, lookup: [8, 0], ..Profile::PLAIN },
    },
    Isa {
        name: "neon",
        cfg: r#"all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")"#,
        features: &["neon"],
        detect: Some("std::arch::is_aarch64_feature_detected"),
        bytes: 16,
        registers: 32,
        profile: Profile { fma: true, lookup: [8, 0], ..Profile::PLAIN },
    },
    Isa {
        name: "simd128",
        cfg: r#"all(target_arch = "wasm32", target_feature = "simd128")"#,
        features: &["simd128"],
        detect: None,
        bytes: 16,
        registers: 16,
        profile: Profile::PLAIN,
    },
    Isa {
        name: "scalar",
        cfg: "true",
        features: &[],
        detect: None,
        bytes: 0,
        registers: 16,
        profile: Profile::PLAIN,
    },
];

/// Every extension. Where a CPU has several that name one kernel, the first serves.
pub const EXTENSIONS: &[Extension] = &[
    Extension {
        name: "avx512_bf16",
        parent: "avx512",
        features: &["avx512bf16"],
        kernels: &["bf16_convert_f32", "bf16_linear"],
    },
    Extension {
        name: "avx512_vnni",
        parent: "avx512",
        features: &["avx512vnni"],
        kernels: &["quant_linear"],
    },
    Extension { name: "avx2_vnni", parent: "avx2", features: &["avxvnni"], kernels: &["quant_linear"] },
    Extension { name: "neon_dotprod", parent: "neon", features: &["dotprod"], kernels: &["quant_linear"] },
];

impl Isa {
    /// The lanes in a vector.
    pub fn lanes(&self, lane: Lane) -> usize {
        (self.bytes * 8 / lane.width() as usize).max(1)
    }

    /// Whether it has the primitives that need a capability.
    pub fn has(&self, capability: Capability) -> bool {
        self.profile.allows(capability)
    }

    /// Its extensions.
    pub fn extensions(&self) -> impl Iterator<Item = &'static Extension> {
        EXTENSIONS.iter().filter(|extension| extension.parent == self.name)
    }

    /// The attribute that enables its features on a function, and those of an extension.
    pub(crate) fn enable(&self, extension: Option<&Extension>) -> String {
        let features = [self.features, extension.map_or(&[], |extension| extension.features)].concat();
        match features.is_empty() {
            true => String::new(),
            false => format!("#[target_feature(enable = {:?})]", features.join(",")),
        }
    }
}

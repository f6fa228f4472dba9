//! What a definition is traced for: a type, a tier, and a profile of the methods that it may use.

mod isa;
mod profile;
mod tuning;
mod types;

pub use isa::{EXTENSIONS, Extension, ISAS, Isa};
pub use profile::{Capability, Profile, Scheme};
pub use tuning::Tuning;
pub use types::{Lane, Precision, Type};

use std::fmt;

/// An accuracy tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tier {
    /// At most 1 ULP.
    Default,
    /// At most 3.5 ULP.
    Fast,
}

/// Everything that a traced graph may depend on.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// What the graph is lowered to. Definitions read the profile instead.
    pub isa: &'static Isa,
    /// Where the profile of each op comes from.
    pub tuning: &'static Tuning,
    /// The methods to use.
    pub profile: Profile,
    /// The type that the result is rounded to.
    pub element: Type,
    /// The precision of the arithmetic, which may be more than the element's.
    pub precision: Precision,
    /// The accuracy tier.
    pub tier: Tier,
}

impl Target {
    /// The target of a kernel over `element`, with the ISA's own profile.
    pub fn new(isa: &'static Isa, tuning: &'static Tuning, element: Type, tier: Tier) -> Target {
        Target { isa, tuning, profile: isa.profile, element, precision: element.precision(), tier }
    }

    /// The start of the names of an op's kernels, such as `f32_erf_fast`.
    pub fn prefix(self, op: &str) -> String {
        format!("{}_{op}{}", self.element.name(), if self.tier == Tier::Fast { "_fast" } else { "" })
    }

    /// The name of an op's family in the tuning file, such as `f32_erf_fast_avx512`.
    pub fn family(self, op: &str) -> String {
        format!("{}_{}", self.prefix(op), self.isa.name)
    }

    /// The same, with the profile that was picked for an op.
    pub fn tuned(self, op: &str) -> Target {
        Target { profile: self.tuning.profile(&self.family(op)).unwrap_or(self.isa.profile), ..self }
    }

    /// The relative error, as a number of bits, that the bound leaves for an approximation.
    pub fn bits(self) -> f64 {
        let digits = f64::from(self.element.precision().digits());
        let bits = match self.tier {
            _ if self.element.is_half() => 18.0,
            Tier::Default if self.roomy() => digits + 2.0,
            Tier::Default => digits + 3.0,
            Tier::Fast => digits - 0.5,
        };
        bits - self.profile.loose as f64 / 2.0
    }

    /// Whether the arithmetic is so much wider than the result that its roundings do not count.
    pub fn roomy(self) -> bool {
        self.element != self.precision.element()
    }

    /// Whether only the last rounding may cost a full half ULP, so that others must be compensated.
    pub fn careful(self) -> bool {
        self.tier == Tier::Default && !self.roomy()
    }

    /// One value for results with the range of f32, and another for those of f64.
    pub fn by_range<T>(self, single: T, double: T) -> T {
        self.element.precision().pick(single, double)
    }

    /// The most rows that a table may have and stay in registers.
    pub fn lookup_entries(self) -> usize {
        self.profile.lookup[self.precision as usize]
    }

    /// The rows of a table in a single register, where a lookup is cheapest, or 0 without lookups.
    /// A reduction that reads several columns gains more from that than it loses to a longer polynomial.
    pub fn cheap_lookup_entries(self) -> usize {
        self.lookup_entries().min(self.precision.pick(16, 8))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} on {}", self.element.name(), self.isa.name)
    }
}

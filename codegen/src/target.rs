//! What a definition is recorded for: an ISA, a type and a tier, seen as capabilities.

use crate::isa::Isa;
use std::fmt;

/// An element type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Type {
    /// IEEE half precision, computed in f32.
    F16,
    /// bfloat16, computed in f32.
    Bf16,
    /// Single precision.
    F32,
    /// Double precision.
    F64,
}

impl Type {
    /// Every type.
    pub const ALL: [Type; 4] = [Type::F16, Type::Bf16, Type::F32, Type::F64];

    /// Its name in Rust.
    pub fn name(self) -> &'static str {
        ["f16", "bf16", "f32", "f64"][self as usize]
    }

    /// The precision that it is computed in, which is also that of its parameters.
    pub fn precision(self) -> Precision {
        match self {
            Type::F64 => Precision::F64,
            _ => Precision::F32,
        }
    }

    /// Whether it is a 16-bit type.
    pub fn is_half(self) -> bool {
        matches!(self, Type::F16 | Type::Bf16)
    }
}

/// A format that arithmetic is done in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Precision {
    /// Single precision.
    F32,
    /// Double precision.
    F64,
}

impl Precision {
    /// Both precisions.
    pub const ALL: [Precision; 2] = [Precision::F32, Precision::F64];

    /// The element type that stores it.
    pub fn element(self) -> Type {
        self.pick(Type::F32, Type::F64)
    }

    /// Its name in Rust.
    pub fn name(self) -> &'static str {
        self.element().name()
    }

    /// One value for f32, and another for f64.
    pub fn pick<T>(self, single: T, double: T) -> T {
        match self {
            Precision::F32 => single,
            Precision::F64 => double,
        }
    }

    /// The bits in a float.
    pub fn width(self) -> u32 {
        self.pick(32, 64)
    }

    /// The bits of the significand, the hidden one included.
    pub fn digits(self) -> u32 {
        self.pick(24, 53)
    }

    /// The bias of the exponent, which is also the largest exponent.
    pub fn bias(self) -> i32 {
        self.pick(127, 1023)
    }

    /// The nearest value of this precision.
    pub fn round(self, value: f64) -> f64 {
        self.pick(f64::from(value as f32), value)
    }
}

/// An accuracy tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tier {
    /// At most 1 ULP.
    Default,
    /// At most 3.5 ULP.
    Fast,
}

/// Everything that a definition may depend on.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The instruction set. Definitions read its capabilities, never its name.
    pub isa: &'static Isa,
    /// The type that the result is rounded to.
    pub element: Type,
    /// The precision of the arithmetic, which may be more than the element's.
    pub precision: Precision,
    /// The accuracy tier.
    pub tier: Tier,
}

impl Target {
    /// The target of a kernel over `element`.
    pub fn new(isa: &'static Isa, element: Type, tier: Tier) -> Target {
        Target { isa, element, precision: element.precision(), tier }
    }

    /// The relative error, as a number of bits, that the bound leaves for an approximation.
    pub fn bits(self) -> f64 {
        let digits = f64::from(self.element.precision().digits());
        match self.tier {
            _ if self.element.is_half() => 18.0,
            Tier::Default if self.roomy() => digits + 2.0,
            Tier::Default => digits + 3.0,
            Tier::Fast => digits - 0.5,
        }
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
        self.isa.lookup[self.precision as usize]
    }

    /// The rows of a table in a single register, where a lookup is cheapest, or 0 without lookups.
    /// A reduction that reads several columns gains more from that than it loses to a longer polynomial.
    pub fn cheap_lookup_entries(self) -> usize {
        self.lookup_entries().min(self.lanes().max(8))
    }

    /// The floats in a vector.
    pub fn lanes(self) -> usize {
        self.isa.lanes(self.precision)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} on {}", self.element.name(), self.isa.name)
    }
}

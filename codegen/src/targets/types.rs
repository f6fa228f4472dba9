//! The types of elements, of arithmetic, and of a vector's lanes.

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

    /// The bits in an element.
    pub(crate) fn width(self) -> u32 {
        if self.is_half() { 16 } else { self.precision().width() }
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
        self.decode(self.encode(value))
    }

    /// The bits of that value.
    pub fn encode(self, value: f64) -> u64 {
        self.pick((value as f32).to_bits().into(), value.to_bits())
    }

    /// The value that has these bits.
    pub fn decode(self, bits: u64) -> f64 {
        self.pick(f32::from_bits(bits as u32).into(), f64::from_bits(bits))
    }
}

/// The type of each lane of a vector. Integers wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Lane {
    /// Floats.
    Float(Precision),
    /// Integers of so many bits.
    Int(u32),
}

impl Lane {
    /// Every type of lane.
    pub const ALL: [Lane; 6] = {
        use {Lane::*, Precision::*};
        [Float(F32), Float(F64), Int(8), Int(16), Int(32), Int(64)]
    };

    /// The bits in a lane.
    pub fn width(self) -> u32 {
        match self {
            Lane::Float(precision) => precision.width(),
            Lane::Int(width) => width,
        }
    }

    /// The integer lane of the same width.
    pub fn int(self) -> Lane {
        Lane::Int(self.width())
    }

    /// Its bits, all set.
    pub fn ones(self) -> u64 {
        u64::MAX >> (64 - self.width())
    }

    /// Such as `f32` or `i16`, which its modules are named after.
    pub fn name(self) -> String {
        format!("{}{}", if matches!(self, Lane::Float(_)) { "f" } else { "i" }, self.width())
    }
}

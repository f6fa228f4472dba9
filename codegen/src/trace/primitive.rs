//! The operations that ISAs provide, with their signatures.

use super::graph::Kind;
use crate::targets::{Capability, Lane, Precision};

/// An operation on vectors. `interpreter.rs` defines what each computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the plain ones are Rust's operators and methods")]
pub enum Primitive {
    Add,
    Sub,
    Mul,
    Div,
    /// `a · b + c`, rounded once.
    Fma,
    Sqrt,
    /// `b` unless `a` is less: so `b` if either is NaN, or if both are zeros.
    Min,
    /// `b` unless `a` is greater.
    Max,
    /// As arithmetic, so a NaN's sign is not promised.
    Neg,
    Abs,
    RoundEven,
    Floor,
    Ceil,
    Trunc,
    /// The nearest f16.
    RoundF16,
    /// The nearest bf16.
    RoundBf16,
    /// `a · 2^⌊b⌋`, rounded once. For an infinite `b`, a quiet NaN in `a` counts as 1.
    Scale,
    /// `⌊log2 |a|⌋`, which is infinite for zero and infinity.
    Exponent,
    /// The significand in `[1, 2)`: 1 for zero and +∞, and NaN below zero.
    Mantissa,
    /// `a` with its magnitude cut to `b`, which also replaces a quiet NaN.
    Limit,
    /// `1 / a` to 14 bits.
    RecipEstimate,
    /// `1 / √a` to 14 bits.
    RsqrtEstimate,
    /// Integers compare as signed.
    Lt,
    Le,
    Eq,
    /// `&` of masks.
    Both,
    /// `|` of masks.
    Either,
    /// `!` of a mask.
    Not,
    /// `b` where the mask `a` holds, and `c` elsewhere.
    Select,
    ToBits,
    FromBits,
    And,
    Or,
    Xor,
    Shl(u32),
    /// Shifts zeros in.
    Shr(u32),
    /// The low half of an f32 vector, as f64.
    WidenLow,
    /// The high half. A single lane is both halves.
    WidenHigh,
    /// Rounds two f64 vectors into the halves of one. A single lane takes the first.
    Narrow,
    /// Lane `j` gets lane `j ^ distance`.
    Exchange(u32),
}

use Primitive::*;

impl Primitive {
    /// Every primitive, and among those that take a constant, some with extreme ones.
    pub const ALL: &[Primitive] = &[
        Add,
        Sub,
        Mul,
        Div,
        Fma,
        Sqrt,
        Min,
        Max,
        Neg,
        Abs,
        RoundEven,
        Floor,
        Ceil,
        Trunc,
        RoundF16,
        RoundBf16,
        Scale,
        Exponent,
        Mantissa,
        Limit,
        RecipEstimate,
        RsqrtEstimate,
        Lt,
        Le,
        Eq,
        Both,
        Either,
        Not,
        Select,
        ToBits,
        FromBits,
        And,
        Or,
        Xor,
        Shl(1),
        Shl(7),
        Shl(31),
        Shr(1),
        Shr(7),
        Shr(31),
        WidenLow,
        WidenHigh,
        Narrow,
        Exchange(1),
        Exchange(2),
        Exchange(4),
        Exchange(8),
    ];

    /// The types of its arguments and of its result, if it exists for such lanes.
    pub fn signature(self, lane: Lane) -> Option<(Vec<Kind>, Kind)> {
        let [single, double] = Precision::ALL.map(|precision| Kind::Vector(Lane::Float(precision)));
        let (own, mask, bits) = (Kind::Vector(lane), Kind::Mask(lane.width()), Kind::Vector(lane.int()));
        let (float, int) = (own != bits, own == bits);
        let (exists, args, result): (_, &[Kind], _) = match self {
            Add | Sub => (true, &[own; 2], own),
            Mul | Div | Min | Max | Scale | Limit => (float, &[own; 2], own),
            Fma => (float, &[own; 3], own),
            Sqrt | Neg | Abs | RoundEven | Floor | Ceil | Trunc => (float, &[own], own),
            Exponent | Mantissa | RecipEstimate | RsqrtEstimate | Exchange(_) => (float, &[own], own),
            RoundF16 | RoundBf16 => (own == single, &[own], own),
            Lt | Eq => (true, &[own; 2], mask),
            Le => (float, &[own; 2], mask),
            Both | Either => (int, &[mask; 2], mask),
            Not => (int, &[mask], mask),
            Select => (true, &[mask, own, own], own),
            ToBits => (float, &[own], bits),
            FromBits => (float, &[bits], own),
            And | Or | Xor => (int, &[own; 2], own),
            Shl(count) | Shr(count) => (int && count < lane.width(), &[own], own),
            WidenLow | WidenHigh => (own == double, &[single], own),
            Narrow => (own == single, &[double; 2], own),
        };
        exists.then(|| (args.into(), result))
    }

    /// What an ISA must have to provide it.
    pub fn needs(self) -> Option<Capability> {
        match self {
            Fma => Some(Capability::Fma),
            Scale | Exponent | Mantissa | Limit => Some(Capability::ExponentOps),
            RecipEstimate | RsqrtEstimate => Some(Capability::Estimates),
            _ => None,
        }
    }

    /// The constant that follows its arguments.
    pub fn constant(self) -> Option<u32> {
        match self {
            Shl(constant) | Shr(constant) | Exchange(constant) => Some(constant),
            _ => None,
        }
    }

    /// The name of its function in the templates, such as `round_even`.
    pub fn name(self) -> String {
        let variant = format!("{self:?}");
        let words = variant
            .chars()
            .take_while(|&c| c != '(')
            .flat_map(|c| c.is_ascii_uppercase().then_some('_').into_iter().chain([c.to_ascii_lowercase()]));
        words.skip(1).collect()
    }
}

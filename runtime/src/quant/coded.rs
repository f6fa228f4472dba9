//! Where each quantised format keeps its codes and scales. Decoding and packing both read them from here.
#![allow(non_camel_case_types, reason = "these are GGUF's names")]

use core::array::from_fn;

use ukernel_generated::quant::{NEST, Scales};

/// A format whose blocks hold groups of 32 codes.
pub trait Coded {
    /// The size of a block.
    const BYTES: usize;
    /// The size of a code.
    const BITS: usize;
    const SCALES: Scales;
    /// The groups in a block.
    const GROUPS: usize = if matches!(Self::SCALES, Scales::Single | Scales::Affine) { 1 } else { NEST };

    /// The codes of a group, as the bytes of little-endian words.
    fn codes(block: &[u8], group: usize) -> [u32; 8];

    /// The bits of the f16 that [`Scales`] calls `d`, and of `m` if there is one.
    #[inline]
    fn halves(block: &[u8]) -> [u16; 2] {
        let second = half(block, 2);
        // A nested offset is stored as what to subtract.
        [half(block, 0), if Self::SCALES == Scales::Nested { second ^ 0x8000 } else { second }]
    }

    /// The two bytes that scale a group, in blocks of several.
    #[inline]
    fn factors(block: &[u8], group: usize) -> [u8; 2] {
        // The first four pairs are the low 6 bits of eight bytes. The others have their top 2 bits
        // above those, and their nibbles in four more bytes.
        let [first, second, nibbles] = [4, 8, 12].map(|at| block[at + group % 4]);
        match group {
            0..4 => [first & 63, second & 63],
            _ => [first >> 6 << 4 | nibbles & 15, second >> 6 << 4 | nibbles >> 4],
        }
    }
}

/// Matches a [`Format`](super::Format), and names a quantised one's description in the first arm.
macro_rules! with_coded {
    ($format:expr, $F:ident => $coded:expr, $($rest:tt)*) => {
        with_coded!(@ $format, $F, $coded, [Q8_0 Q4_0 Q4_1 Q5_0 Q5_1 Q4_K Q5_K Q6_K], $($rest)*)
    };
    (@ $format:expr, $F:ident, $coded:expr, [$($name:ident)*], $($rest:tt)*) => {
        match $format {
            $(crate::quant::Format::$name => {
                type $F = crate::quant::$name;
                $coded
            })*
            $($rest)*
        }
    };
}
pub(crate) use with_coded;

macro_rules! coded {
    ($($(#[$docs:meta])* $name:ident: $bytes:literal, $bits:literal, $scales:ident,
        |$block:ident, $group:pat_param| $codes:expr $(, { $($own:item)* })?;)*) => {$(
        $(#[$docs])*
        pub struct $name;

        impl Coded for $name {
            const BYTES: usize = $bytes;
            const BITS: usize = $bits;
            const SCALES: Scales = Scales::$scales;

            #[inline]
            fn codes($block: &[u8], $group: usize) -> [u32; 8] {
                $codes
            }
            $($(#[inline] $own)*)?
        }
    )*};
}

coded! {
    /// `d`, and signed bytes.
    Q8_0: 34, 8, Single, |block, _| plane(&block[2..], 0, 8).map(|word| word ^ 0x8080_8080);
    /// `d`, and nibbles.
    Q4_0: 18, 4, Single, |block, _| nibbles(&block[2..]);
    /// `d`, `m`, and nibbles.
    Q4_1: 20, 4, Affine, |block, _| nibbles(&block[4..]);
    /// `d`, the fifth bits, and nibbles.
    Q5_0: 22, 5, Single, |block, _| above(nibbles(&block[6..]), bits(&block[2..]));
    /// `d`, `m`, the fifth bits, and nibbles.
    Q5_1: 24, 5, Affine, |block, _| above(nibbles(&block[8..]), bits(&block[4..]));
    /// `d`, `−m`, 12 bytes of factors, and 32 bytes for each two groups.
    Q4_K: 144, 4, Nested, |block, group| plane(&block[16 + group / 2 * 32..], group % 2, 4);
    /// The same, with 32 bytes of fifth bits before the nibbles.
    Q5_K: 176, 5, Nested, |block, group| {
        above(plane(&block[48 + group / 2 * 32..], group % 2, 4), plane(&block[16..], group, 1))
    };
    /// 64 bytes of nibbles for each four groups, 32 bytes of top bits for each four, 16 signed factors, and `d`.
    Q6_K: 210, 6, Halves, |block, group| {
        let low = plane(&block[group / 4 * 64 + group % 2 * 32..], group / 2 % 2, 4);
        above(low, plane(&block[128 + group / 4 * 32..], group % 4, 2))
    }, {
        fn halves(block: &[u8]) -> [u16; 2] {
            [half(block, 208), 0]
        }
        fn factors(block: &[u8], group: usize) -> [u8; 2] {
            [0, 1].map(|half| block[192 + 2 * group + half] ^ 0x80)
        }
    };
}

#[inline]
fn half(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

#[inline]
fn word(bytes: &[u8], index: usize) -> u32 {
    u32::from_le_bytes(bytes.as_chunks().0[index])
}

/// One of the fields of so many bits in each of 32 bytes.
#[inline]
fn plane(bytes: &[u8], field: usize, bits: usize) -> [u32; 8] {
    let bytes = &bytes[..32];
    from_fn(|k| (word(bytes, k) >> (field * bits)) & (0x0101_0101 * ((1 << bits) - 1)))
}

/// The low nibbles of 16 bytes, and then the high ones.
#[inline]
fn nibbles(bytes: &[u8]) -> [u32; 8] {
    from_fn(|k| word(bytes, k % 4) >> (k / 4 * 4) & 0x0f0f_0f0f)
}

/// A byte for each of 32 bits. The product lays four copies of a nibble seven places apart.
#[inline]
fn bits(bytes: &[u8]) -> [u32; 8] {
    from_fn(|k| ((word(bytes, 0) >> (4 * k) & 15) * 0x0020_4081) & 0x0101_0101)
}

#[inline]
fn above(nibbles: [u32; 8], high: [u32; 8]) -> [u32; 8] {
    from_fn(|k| nibbles[k] | high[k] << 4)
}

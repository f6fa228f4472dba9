//! Number formats, with rounding that owes nothing to the code under test, and arrays of them.

use std::fmt;

/// The type of an operand or a result. Every value of each is exactly an `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    /// IEEE binary16.
    F16,
    /// The upper half of an `f32`.
    Bf16,
    /// IEEE binary32.
    F32,
    /// IEEE binary64.
    F64,
    /// The exponent operand of `ldexp`. It has a size and an encoding, and no other property.
    I32,
}

impl Format {
    /// The four element types.
    pub const FLOATS: [Self; 4] = [Self::F16, Self::Bf16, Self::F32, Self::F64];

    /// The name of the Rust type.
    pub fn name(self) -> &'static str {
        ["f16", "bf16", "f32", "f64", "i32"][self as usize]
    }

    /// Bytes per element.
    #[inline]
    pub fn size(self) -> usize {
        [2, 2, 4, 8, 4][self as usize]
    }

    /// Significant bits, the implicit one included.
    #[inline]
    pub fn precision(self) -> i32 {
        [11, 8, 24, 53][self as usize]
    }

    /// The exponent of the largest finite value.
    #[inline]
    pub fn max_exponent(self) -> i32 {
        [15, 127, 127, 1023][self as usize]
    }

    /// The exponent of the smallest normal value.
    #[inline]
    pub fn min_exponent(self) -> i32 {
        1 - self.max_exponent()
    }

    /// The largest finite value.
    #[inline]
    pub fn largest(self) -> f64 {
        (2.0 - pow2(1 - self.precision())) * pow2(self.max_exponent())
    }

    /// The type of a kernel's parameters.
    pub fn parameter(self) -> Self {
        self.max(Self::F32)
    }

    /// The spacing of this format's values around `x`.
    #[inline]
    pub fn ulp(self, x: f64) -> f64 {
        pow2(self.binade(x) + 1 - self.precision())
    }

    #[inline]
    fn binade(self, x: f64) -> i32 {
        exponent(x).clamp(self.min_exponent(), self.max_exponent())
    }

    /// The value nearest to `x`, with ties to even.
    #[inline]
    pub fn round(self, x: f64) -> f64 {
        match self {
            Self::F64 => x,
            Self::F32 => f64::from(x as f32),
            Self::I32 => f64::from(x as i32),
            Self::F16 | Self::Bf16 => {
                // The last bit of this sum is worth one ULP, so the addition does the rounding.
                let shifter = self.ulp(x) * pow2(52);
                let size = (x.abs() + shifter) - shifter;
                if size > self.largest() { f64::INFINITY } else { size }.copysign(x)
            }
        }
    }

    /// The bits of the value nearest to `x`.
    #[inline]
    pub fn encode(self, x: f64) -> u64 {
        match self {
            Self::F64 => x.to_bits(),
            Self::F32 => (x.abs() as f32).to_bits() as u64 & 0x7fff_ffff | x.to_bits() >> 63 << 31,
            Self::I32 => u64::from(x as i32 as u32),
            Self::F16 | Self::Bf16 => {
                let size = self.round(x).abs();
                let magnitude = if size.is_nan() {
                    0x7fff
                } else {
                    let size = size.min(pow2(self.max_exponent() + 1));
                    let binade = (self.binade(size) - self.min_exponent()) as u64;
                    (binade << (self.precision() - 1)) + (size / self.ulp(size)) as u64
                };
                magnitude | x.to_bits() >> 63 << 15
            }
        }
    }

    /// The value of the low `size()` bytes of `bits`.
    #[inline]
    pub fn decode(self, bits: u64) -> f64 {
        let sign = |bit: u32| f64::from_bits(bits >> bit << 63);
        match self {
            Self::F64 => f64::from_bits(bits),
            Self::F32 => f64::from(f32::from_bits(bits as u32)).copysign(sign(31)),
            Self::I32 => f64::from(bits as i32),
            Self::F16 | Self::Bf16 => {
                let one = 1 << (self.precision() - 1);
                let (field, fraction) =
                    ((bits as i32 & 0x7fff) >> (self.precision() - 1), bits as i32 & (one - 1));
                let unit = pow2(field.max(1) - self.max_exponent() + 1 - self.precision());
                match field {
                    0 => f64::from(fraction) * unit,
                    _ if field <= 2 * self.max_exponent() => f64::from(one + fraction) * unit,
                    _ if fraction == 0 => f64::INFINITY,
                    _ => f64::NAN,
                }
                .copysign(sign(15))
            }
        }
    }

    /// The value `steps` places further from zero than the one nearest to `x`.
    pub fn step(self, x: f64, steps: i64) -> f64 {
        let bits = self.encode(x.abs()).saturating_add_signed(steps);
        self.decode(bits.min(self.encode(f64::INFINITY))).copysign(x)
    }

    /// Element `i` of an array of this format.
    #[inline]
    pub fn read(self, bytes: &[u8], i: usize) -> f64 {
        self.decode(match self.size() {
            2 => u16::from_ne_bytes(bytes.as_chunks().0[i]).into(),
            4 => u32::from_ne_bytes(bytes.as_chunks().0[i]).into(),
            _ => u64::from_ne_bytes(bytes.as_chunks().0[i]),
        })
    }

    /// The shortest decimal that identifies `x`, a value of this format.
    pub fn show(self, x: f64) -> String {
        match self {
            Self::F64 => format!("{x:?}"),
            Self::I32 => format!("{x}"),
            _ => format!("{:?}", x as f32),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl std::str::FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::FLOATS.into_iter().find(|format| format.name() == name);
        found.ok_or_else(|| format!("the type {name:?} is none of f16, bf16, f32 and f64"))
    }
}

/// 2ⁿ, which is 0 or ∞ beyond the range of `f64`.
#[inline]
pub fn pow2(n: i32) -> f64 {
    match n {
        ..-1074 => 0.0,
        -1074..-1022 => f64::from_bits(1 << (n + 1074)),
        _ => f64::from_bits(((n.min(1024) + 1023) as u64) << 52),
    }
}

/// ⌊log₂|x|⌋ of a normal `x`; −1023 below the normal range, and 1024 above it.
#[inline]
pub fn exponent(x: f64) -> i32 {
    (x.to_bits() >> 52 & 0x7ff) as i32 - 1023
}

/// Whether two results are the same: signs of zero count, and payloads of NaN do not.
#[inline]
pub fn same(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan()
}

/// An array whose element type is chosen at run time.
#[derive(Clone)]
pub struct Column {
    format: Format,
    len: usize,
    words: Vec<u64>,
}

impl Column {
    /// `len` zeros.
    pub fn zeros(format: Format, len: usize) -> Self {
        Self { format, len, words: vec![0; (len * format.size()).div_ceil(8)] }
    }

    /// The given values, each rounded to `format`.
    pub fn new(format: Format, values: impl ExactSizeIterator<Item = f64>) -> Self {
        let mut column = Self::zeros(format, values.len());
        let bytes = column.bytes_mut();
        for (i, bits) in values.map(|x| format.encode(x)).enumerate() {
            match format.size() {
                2 => bytes.as_chunks_mut().0[i] = (bits as u16).to_ne_bytes(),
                4 => bytes.as_chunks_mut().0[i] = (bits as u32).to_ne_bytes(),
                _ => bytes.as_chunks_mut().0[i] = bits.to_ne_bytes(),
            }
        }
        column
    }

    /// The elements, `times` times over.
    pub fn repeat(&self, times: usize) -> Self {
        let mut column = Self::zeros(self.format, self.len * times);
        column.bytes_mut().chunks_mut(self.bytes().len()).for_each(|copy| copy.copy_from_slice(self.bytes()));
        column
    }

    /// Element `i`.
    #[inline]
    pub fn get(&self, i: usize) -> f64 {
        self.format.read(self.bytes(), i)
    }

    /// The elements' bytes, aligned for any format.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.words)[..self.len * self.format.size()]
    }

    /// The bytes of `len` elements from `first` on.
    #[inline]
    pub fn slice(&self, first: usize, len: usize) -> &[u8] {
        &self.bytes()[first * self.format.size()..][..len * self.format.size()]
    }

    /// The elements' bytes, for writing.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.len * self.format.size()]
    }
}

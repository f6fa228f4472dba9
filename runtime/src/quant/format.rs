//! The formats, by name and by number.

use core::fmt;
use core::str::FromStr;

use ukernel_generated::quant::GROUP;

use super::{Coded, with_coded};
use crate::Error;

/// How a GGUF tensor stores its weights. Each case has the name and the number that GGUF gives it.
///
/// ```
/// use ukernel::quant::Format;
///
/// assert_eq!(Format::try_from(12), Ok(Format::Q4_K));
/// assert_eq!("q4_k".parse(), Ok(Format::Q4_K));
/// assert_eq!(Format::Q4_K.row_bytes(512), Ok(288));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(non_camel_case_types, reason = "these are GGUF's names")]
pub enum Format {
    /// Plain f32.
    F32 = 0,
    /// Plain f16.
    F16 = 1,
    /// 4 bits, with a scale for each 32.
    Q4_0 = 2,
    /// 4 bits, with a scale and an offset for each 32.
    Q4_1 = 3,
    /// 5 bits, with a scale for each 32.
    Q5_0 = 6,
    /// 5 bits, with a scale and an offset for each 32.
    Q5_1 = 7,
    /// 8 bits, with a scale for each 32.
    Q8_0 = 8,
    /// 4 bits in blocks of 256, with a 6-bit scale and offset for each 32.
    Q4_K = 12,
    /// 5 bits in blocks of 256, with a 6-bit scale and offset for each 32.
    Q5_K = 13,
    /// 6 bits in blocks of 256, with an 8-bit scale for each 16.
    Q6_K = 14,
    /// Plain bf16.
    BF16 = 30,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = {
        use Format::*;
        &[Q8_0, Q4_0, Q4_1, Q5_0, Q5_1, Q4_K, Q5_K, Q6_K, F32, F16, BF16]
    };

    /// The weights in a block.
    pub const fn block_len(self) -> usize {
        with_coded!(self, F => F::GROUPS * GROUP, _ => 1)
    }

    /// The bytes in a block.
    pub const fn block_bytes(self) -> usize {
        with_coded!(self, F => F::BYTES, Format::F32 => 4, _ => 2)
    }

    /// The bytes in a row of so many weights.
    ///
    /// # Errors
    /// If they are not whole blocks, or that size overflows.
    pub fn row_bytes(self, cols: usize) -> Result<usize, Error> {
        if !cols.is_multiple_of(self.block_len()) {
            return Err(Error::RaggedRow { format: self, cols });
        }
        let overflow = Error::ExtentOverflow { rows: 1, cols, stride: cols };
        (cols / self.block_len()).checked_mul(self.block_bytes()).ok_or(overflow)
    }
}

/// GGUF's name for a type of tensor, even one that is no [`Format`].
pub(crate) fn name(number: u32) -> Option<&'static str> {
    const NAMES: &str = "F32 F16 Q4_0 Q4_1 - - Q5_0 Q5_1 Q8_0 Q8_1 Q2_K Q3_K Q4_K Q5_K Q6_K Q8_K IQ2_XXS IQ2_XS \
        IQ3_XXS IQ1_S IQ4_NL IQ3_S IQ2_S IQ4_XS I8 I16 I32 I64 F64 IQ1_M BF16 - - - TQ1_0 TQ2_0 - - - MXFP4";
    NAMES.split(' ').nth(number as usize).filter(|&name| name != "-")
}

/// From the type of a tensor in a GGUF file.
impl TryFrom<u32> for Format {
    type Error = Error;

    fn try_from(number: u32) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|&&format| format as u32 == number);
        found.copied().ok_or(Error::UnknownFormat { number: Some(number) })
    }
}

/// From its name, in either case.
impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = (0..64).find(|&number| name(number).is_some_and(|name| name.eq_ignore_ascii_case(text)));
        number.ok_or(Error::UnknownFormat { number: None })?.try_into()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(name(*self as u32).expect("every format has a name"))
    }
}

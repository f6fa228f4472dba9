//! The fused multiply-add of f64 in exact integers. Software versions of `f64::mul_add` misround.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

/// A finite `x` as `integer · 2^exponent`.
fn parts(x: f64) -> (IBig, i64) {
    let (field, fraction) = ((x.to_bits() >> 52 & 0x7ff) as i64, (x.to_bits() % (1 << 52)) as i64);
    let integer = if field == 0 { fraction } else { fraction + (1 << 52) };
    (IBig::from(if x.is_sign_negative() { -integer } else { integer }), field.max(1) - 1075)
}

/// `a · b + c`, rounded once.
pub fn fma(a: f64, b: f64, c: f64) -> f64 {
    if a == 0.0 || b == 0.0 || !a.is_finite() || !b.is_finite() {
        return a * b + c;
    }
    if !c.is_finite() {
        return c;
    }
    let [(a, j), (b, k), (c, l)] = [a, b, c].map(parts);
    let exponent = (j + k).min(l).min(-1075);
    let sum = ((a * b) << (j + k - exponent) as usize) + (c << (l - exponent) as usize);
    if sum == IBig::ZERO {
        return 0.0;
    }
    let (sign, size): (f64, UBig) = (if sum < IBig::ZERO { -1.0 } else { 1.0 }, sum.unsigned_abs());
    // The result's last bit is worth `2^last`.
    let last = (size.bit_len() as i64 + exponent - 53).max(-1074);
    let cut = (last - exponent) as usize;
    let kept = u64::try_from(&size >> cut).expect("it has 53 bits");
    let rounds_up = size.bit(cut - 1) && (kept % 2 == 1 || size.trailing_zeros() < Some(cut - 1));
    // A significand's hidden bit, and a carry out of it, add to the exponent's field.
    let bits = (((last + 1074).min(2047) as u64) << 52) + kept + u64::from(rounds_up);
    f64::from_bits(bits.min(f64::INFINITY.to_bits())).copysign(sign)
}

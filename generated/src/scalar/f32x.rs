// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/scalar.rs.tera

/// A vector of floats.
pub type V = f32;

/// A vector of wrapping integers of the same width.
pub type I = u32;

/// A truth value for each lane.
pub type M = bool;

#[inline]
pub fn splat(a: f32) -> V {
    a
}

#[inline]
pub fn add(a: V, b: V) -> V {
    a + b
}

#[inline]
pub fn sub(a: V, b: V) -> V {
    a - b
}

#[inline]
pub fn mul(a: V, b: V) -> V {
    a * b
}

#[inline]
pub fn div(a: V, b: V) -> V {
    a / b
}

/// `a · b + c`, rounded once. Slow where the ISA has no FMA.
#[inline]
pub fn fma(a: V, b: V, c: V) -> V {
    libm::fmaf(a, b, c)
}

#[inline]
pub fn sqrt(a: V) -> V {
    #[cfg(feature = "std")] return a.sqrt();
    #[cfg(not(feature = "std"))] return libm::sqrtf(a);
}

/// `b` unless `a` is less: so `b` if either is NaN, or if both are zeros.
#[inline]
pub fn min(a: V, b: V) -> V {
    if a < b { a } else { b }
}

/// `b` unless `a` is greater: so `b` if either is NaN, or if both are zeros.
#[inline]
pub fn max(a: V, b: V) -> V {
    if a > b { a } else { b }
}

#[inline]
pub fn round_even(a: V) -> V {
    // From here on every float is an integer, so adding it rounds the fraction away.
    let whole = 1.0 / f32::EPSILON;
    if a.abs() < whole { (a.abs() + whole - whole).copysign(a) } else { a }
}

#[inline]
pub fn floor(a: V) -> V {
    let nearest = round_even(a);
    nearest - if nearest > a { 1.0 } else { 0.0 }
}

#[inline]
pub fn ceil(a: V) -> V {
    -floor(-a)
}

#[inline]
pub fn trunc(a: V) -> V {
    floor(a.abs()).copysign(a)
}

#[inline]
pub fn lt(a: V, b: V) -> M {
    a < b
}

#[inline]
pub fn le(a: V, b: V) -> M {
    a <= b
}

#[inline]
pub fn eq(a: V, b: V) -> M {
    a == b
}

#[inline]
pub fn both(a: M, b: M) -> M {
    a & b
}

#[inline]
pub fn either(a: M, b: M) -> M {
    a | b
}

#[inline]
pub fn not(a: M) -> M {
    !a
}

#[inline]
pub fn any(a: M) -> bool {
    a
}

/// True in the first `count` lanes, for `count ≤ LANES`.
#[inline]
pub fn first(count: usize) -> M {
    count > 0
}

#[inline]
pub fn select(mask: M, a: V, b: V) -> V {
    if mask { a } else { b }
}

#[inline]
pub fn to_bits(a: V) -> I {
    a.to_bits()
}

#[inline]
pub fn from_bits(a: I) -> V {
    V::from_bits(a)
}

#[inline]
pub fn splat_int(a: u32) -> I {
    a
}

#[inline]
pub fn add_int(a: I, b: I) -> I {
    a.wrapping_add(b)
}

#[inline]
pub fn sub_int(a: I, b: I) -> I {
    a.wrapping_sub(b)
}

/// Compares as signed integers.
#[inline]
pub fn lt_int(a: I, b: I) -> M {
    a.cast_signed() < b.cast_signed()
}

#[inline]
pub fn and(a: I, b: I) -> I {
    a & b
}

#[inline]
pub fn or(a: I, b: I) -> I {
    a | b
}

#[inline]
pub fn xor(a: I, b: I) -> I {
    a ^ b
}

#[inline]
pub fn shl(a: I, count: u32) -> I {
    a << count
}

/// Shifts zeros in.
#[inline]
pub fn shr(a: I, count: u32) -> I {
    a >> count
}

/// Four columns, from `column` on, of a row for each lane.
#[inline]
pub fn four_columns<const COLUMNS: usize>(
    rows: [&[f32; COLUMNS]; LANES],
    column: usize,
) -> [V; 4] {
    let row = &rows[0][column..];
    [row[0], row[1], row[2], row[3]]
}

/// Lane `j` of vector `i` becomes lane `i` of vector `j`.
#[inline]
pub fn transpose(rows: [V; LANES]) -> [V; LANES] {
    rows
}

/// Rounds two f64 vectors into the halves of one. A single lane has no high half.
#[inline]
pub fn narrow(low: f64x::V, _high: f64x::V) -> V {
    low as f32
}

/// The nearest f16.
#[inline]
pub fn round_f16(a: V) -> V {
    from_f16(to_f16(a))
}

#[inline]
fn from_f32(a: f32) -> V {
    a
}

#[inline]
fn to_f32(a: V) -> f32 {
    a
}

#[inline]
pub(super) fn from_f16(a: f16) -> V {
    a.to_f32_const()
}

#[inline]
pub(super) fn to_f16(a: V) -> f16 {
    f16::from_f32_const(a)
}

#[inline]
pub(super) fn from_bf16(a: u16) -> V {
    from_bits(u32::from(a) << 16)
}

#[inline]
pub(super) fn to_bf16(a: V) -> u16 {
    (bf16_on_top(a) >> 16) as u16
}

#[inline]
fn from_i32(a: i32) -> V {
    a as V
}

/// Copies `count < LANES` elements in pieces of constant size, which need no call.
#[inline]
unsafe fn copy_short<T>(from: *const T, to: *mut T, count: usize) {
    let _ = (from, to, count);
}

/// Reads `LANES` elements at any alignment.
#[inline]
pub unsafe fn load_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
pub unsafe fn load_f32_part(from: *const f32, count: usize) -> V {
    let mut stage = [f32::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_f32(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_f32(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
pub unsafe fn store_f32(to: *mut f32, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f32(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
pub unsafe fn store_f32_part(to: *mut f32, count: usize, a: V) {
    let mut stage = [f32::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_f32(to, a);
        }
        store_f32(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

/// Reads `LANES` elements at any alignment.
#[inline]
pub unsafe fn load_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_f16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
pub unsafe fn load_f16_part(from: *const f16, count: usize) -> V {
    let mut stage = [f16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_f16(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_f16(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
pub unsafe fn store_f16(to: *mut f16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_f16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
pub unsafe fn store_f16_part(to: *mut f16, count: usize, a: V) {
    let mut stage = [f16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_f16(to, a);
        }
        store_f16(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

/// Reads `LANES` elements at any alignment.
#[inline]
pub unsafe fn load_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_bf16(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
pub unsafe fn load_bf16_part(from: *const bf16, count: usize) -> V {
    let mut stage = [bf16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_bf16(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_bf16(stage.as_ptr())
    }
}

/// Rounds and writes `LANES` elements at any alignment.
#[inline]
pub unsafe fn store_bf16(to: *mut bf16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the value.
    unsafe { core::ptr::write_unaligned(to.cast(), to_bf16(a)) }
}

/// Rounds and writes the first `count ≤ LANES` lanes.
#[inline]
pub unsafe fn store_bf16_part(to: *mut bf16, count: usize, a: V) {
    let mut stage = [bf16::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return store_bf16(to, a);
        }
        store_bf16(stage.as_mut_ptr(), a);
        copy_short(stage.as_ptr(), to, count);
    }
}

/// Reads `LANES` elements at any alignment.
#[inline]
pub unsafe fn load_i32(from: *const i32) -> V {
    // SAFETY: the caller vouches for `LANES` elements, which is the size of the argument.
    from_i32(unsafe { core::ptr::read_unaligned(from.cast()) })
}

/// Reads `count ≤ LANES` elements, and sets the other lanes to zero.
#[inline]
pub unsafe fn load_i32_part(from: *const i32, count: usize) -> V {
    let mut stage = [i32::default(); LANES];
    // SAFETY: the caller vouches for `count` elements, and `stage` holds a whole vector.
    unsafe {
        if count == LANES {
            return load_i32(from);
        }
        copy_short(from, stage.as_mut_ptr(), count);
        load_i32(stage.as_ptr())
    }
}
use super::f64x;
use half::{bf16, f16};

pub const LANES: usize = 1;

/// Written as a subtraction, which the compiler folds into an FMA.
#[inline]
pub fn neg(a: V) -> V {
    sub(splat(-0.0), a)
}

#[inline]
pub fn abs(a: V) -> V {
    from_bits(and(to_bits(a), splat_int(!0 >> 1)))
}

/// The first `LANES` elements of a slice.
#[inline]
pub fn read(from: &[f32]) -> V {
    // SAFETY: the slice is cut to `LANES` elements.
    unsafe { load_f32(from[..LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
pub unsafe fn broadcast_f32(from: *const f32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f32([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
pub unsafe fn broadcast_f16(from: *const f16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_f16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
pub unsafe fn broadcast_bf16(from: *const bf16) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_bf16([*from; LANES].as_ptr()) }
}

/// Reads one element into every lane.
#[inline]
pub unsafe fn broadcast_i32(from: *const i32) -> V {
    // SAFETY: the caller vouches for one element, and the array holds a whole vector.
    unsafe { load_i32([*from; LANES].as_ptr()) }
}

/// Each lane's row `index % ROWS`.
#[inline]
pub fn rows<Row, const ROWS: usize>(table: &[Row; ROWS], index: I) -> [&Row; LANES] {
    [&table[index as usize % ROWS]]
}

/// The nearest bf16 in the top half of each lane, ties to even. The bottom half is left over.
#[inline]
fn bf16_on_top(a: V) -> I {
    let bits = to_bits(a);
    let half = add_int(splat_int(0x7fff), and(shr(bits, 16), splat_int(1)));
    to_bits(select(eq(a, a), from_bits(add_int(bits, half)), splat(f32::NAN)))
}

/// The nearest bf16.
#[inline]
pub fn round_bf16(a: V) -> V {
    from_bits(and(bf16_on_top(a), splat_int(0xffff_0000)))
}

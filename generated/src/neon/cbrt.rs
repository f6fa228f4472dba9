// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/roots.rs
//   templates/map/variants.rs.tera

pub struct F32Cbrt;
impl Body<1, 1> for F32Cbrt {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(a);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let t3 = sub(from_bits(t2), splat(8388735.0));
        let n = sub(fma(t3, splat(0.33333334), splat(12582912.0)), splat(12582912.0));
        let t4 = add(mul(n, splat(-3.0)), splat(12583039.0));
        let t5 = i32xn::shl(to_bits(t4), 23);
        let m = mul(a, from_bits(t5));
        let t6 = sub(m, splat(0.5));
        let t7 = to_bits(fma(t6, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t7, 22);
        let cbrt = &tables::CBRT_F32_8_A7C433.0;
        let r = sub(t6, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[6], index), r, lookup(&cbrt[5], index));
        let p1 = fma(p, r, lookup(&cbrt[4], index));
        let p2 = fma(p1, r, lookup(&cbrt[3], index));
        let p3 = fma(p2, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t8 = to_bits(add(n, splat(12583039.0)));
        let t9 = from_bits(i32xn::shl(t8, 23));
        let t10 = mul(fma(r, p3, base), t9);
        let t11 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x5000000)),
            i32xn::splat(0x9000000),
        );
        let t12 = if i32xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t11, [a]);
            slow_path(F32CbrtRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t13 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t14 = i32xn::xor(to_bits(t12), t13);
        [from_bits(t14)]
    }
}

pub const F32_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Cbrt x 4 -> f32; f32_cbrt_neon_x4(Slice<f32>)),
];

pub use F32_CBRT as F32_CBRT_FAST;

pub struct F64Cbrt;
impl Body<1, 1> for F64Cbrt {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = to_bits(a);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let t3 = sub(from_bits(t2), splat(4503599627371519.0));
        let n = sub(
            fma(t3, splat(0.3333333333333333), splat(6755399441055744.0)),
            splat(6755399441055744.0),
        );
        let t4 = add(mul(n, splat(-3.0)), splat(6755399441056767.0));
        let t5 = i64xn::shl(to_bits(t4), 52);
        let m = mul(a, from_bits(t5));
        let t6 = sub(m, splat(0.5));
        let t7 = to_bits(fma(t6, splat(8.570571899414063), splat(2.0)));
        let index = i64xn::shr(t7, 46);
        let cbrt = &tables::CBRT_F64_256_076086.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t6, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t8 = to_bits(add(n, splat(6755399441056767.0)));
        let t9 = from_bits(i64xn::shl(t8, 52));
        let t10 = mul(fma(r, p4, base), t9);
        let t11 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0xa0000000000000)),
            i64xn::splat(0x120000000000000),
        );
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t11, [a]);
            slow_path(F64CbrtRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t13 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t14 = i64xn::xor(to_bits(t12), t13);
        [from_bits(t14)]
    }
}

pub const F64_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Cbrt x 2 -> f64; f64_cbrt_neon_x2(Slice<f64>)),
];

pub struct F64CbrtFast;
impl Body<1, 1> for F64CbrtFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = to_bits(a);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let t3 = sub(from_bits(t2), splat(4503599627371519.0));
        let n = sub(
            fma(t3, splat(0.3333333333333333), splat(6755399441055744.0)),
            splat(6755399441055744.0),
        );
        let t4 = add(mul(n, splat(-3.0)), splat(6755399441056767.0));
        let t5 = i64xn::shl(to_bits(t4), 52);
        let m = mul(a, from_bits(t5));
        let t6 = sub(m, splat(0.5));
        let t7 = to_bits(fma(t6, splat(8.570571899414063), splat(2.0)));
        let index = i64xn::shr(t7, 46);
        let cbrt = &tables::CBRT_F64_256_5573F2.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t6, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let base = column(four, 1);
        let t8 = to_bits(add(n, splat(6755399441056767.0)));
        let t9 = from_bits(i64xn::shl(t8, 52));
        let t10 = mul(fma(r, p3, base), t9);
        let t11 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0xa0000000000000)),
            i64xn::splat(0x120000000000000),
        );
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t11, [a]);
            slow_path(F64CbrtFastRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t13 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t14 = i64xn::xor(to_bits(t12), t13);
        [from_bits(t14)]
    }
}

pub const F64_CBRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CbrtFast x 2 -> f64; f64_cbrt_fast_neon_x2(Slice<f64>)),
];

pub struct F16Cbrt;
impl Body<1, 1> for F16Cbrt {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(a);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let t3 = sub(from_bits(t2), splat(8388735.0));
        let n = sub(fma(t3, splat(0.33333334), splat(12582912.0)), splat(12582912.0));
        let t4 = add(mul(n, splat(-3.0)), splat(12583039.0));
        let t5 = i32xn::shl(to_bits(t4), 23);
        let m = mul(a, from_bits(t5));
        let t6 = sub(m, splat(0.5));
        let t7 = to_bits(fma(t6, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t7, 22);
        let cbrt = &tables::CBRT_F32_8_B6CFA3.0;
        let p = fma(lookup(&cbrt[4], index), t6, lookup(&cbrt[3], index));
        let p1 = fma(p, t6, lookup(&cbrt[2], index));
        let p2 = fma(p1, t6, lookup(&cbrt[1], index));
        let base = lookup(&cbrt[0], index);
        let t8 = to_bits(add(n, splat(12583039.0)));
        let t9 = from_bits(i32xn::shl(t8, 23));
        let t10 = mul(fma(t6, p2, base), t9);
        let t11 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x5000000)),
            i32xn::splat(0x9000000),
        );
        let t12 = if i32xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t11, [a]);
            slow_path(F16CbrtRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t13 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t14 = i32xn::xor(to_bits(t12), t13);
        [from_bits(t14)]
    }
}

pub const F16_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Cbrt x 4 -> f16; f16_cbrt_neon_x4(Slice<f16>)),
];

pub const BF16_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Cbrt x 4 -> bf16; bf16_cbrt_neon_x4(Slice<bf16>)),
];

pub struct F32CbrtRare0;
impl Body<1, 1> for F32CbrtRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(abs(x), splat(f32::INFINITY));
        let t2 = i32xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(x, select(t3, splat(9.223372e18), splat(1.0842022e-19)));
        let t5 = i32xn::shr(to_bits(t4), 23);
        let t6 = i32xn::or(t5, to_bits(splat(8388608.0)));
        let t7 = sub(from_bits(t6), splat(8388735.0));
        let n = sub(fma(t7, splat(0.33333334), splat(12582912.0)), splat(12582912.0));
        let t8 = add(mul(n, splat(-3.0)), splat(12583039.0));
        let t9 = i32xn::shl(to_bits(t8), 23);
        let m = mul(t4, from_bits(t9));
        let t10 = sub(m, splat(0.5));
        let t11 = to_bits(fma(t10, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t11, 22);
        let cbrt = &tables::CBRT_F32_8_A7C433.0;
        let r = sub(t10, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[6], index), r, lookup(&cbrt[5], index));
        let p1 = fma(p, r, lookup(&cbrt[4], index));
        let p2 = fma(p1, r, lookup(&cbrt[3], index));
        let p3 = fma(p2, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t12 = to_bits(add(n, splat(12583039.0)));
        let t13 = from_bits(i32xn::shl(t12, 23));
        let t14 = mul(fma(r, p3, base), t13);
        let t15 = mul(t14, select(t3, splat(4.7683716e-7), splat(2097152.0)));
        [select(t2, t15, x)]
    }
}

pub struct F64CbrtRare2;
impl Body<1, 1> for F64CbrtRare2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(abs(x), splat(f64::INFINITY));
        let t2 = i64xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(
            x,
            select(t3, splat(9.223372036854776e18), splat(1.0842021724855044e-19)),
        );
        let t5 = i64xn::shr(to_bits(t4), 52);
        let t6 = i64xn::or(t5, to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let n = sub(
            fma(t7, splat(0.3333333333333333), splat(6755399441055744.0)),
            splat(6755399441055744.0),
        );
        let t8 = add(mul(n, splat(-3.0)), splat(6755399441056767.0));
        let t9 = i64xn::shl(to_bits(t8), 52);
        let m = mul(t4, from_bits(t9));
        let t10 = sub(m, splat(0.5));
        let t11 = to_bits(fma(t10, splat(8.570571899414063), splat(2.0)));
        let index = i64xn::shr(t11, 46);
        let cbrt = &tables::CBRT_F64_256_076086.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t10, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t12 = to_bits(add(n, splat(6755399441056767.0)));
        let t13 = from_bits(i64xn::shl(t12, 52));
        let t14 = mul(fma(r, p4, base), t13);
        let t15 = mul(t14, select(t3, splat(4.76837158203125e-7), splat(2097152.0)));
        [select(t2, t15, x)]
    }
}

pub struct F64CbrtFastRare4;
impl Body<1, 1> for F64CbrtFastRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(abs(x), splat(f64::INFINITY));
        let t2 = i64xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(
            x,
            select(t3, splat(9.223372036854776e18), splat(1.0842021724855044e-19)),
        );
        let t5 = i64xn::shr(to_bits(t4), 52);
        let t6 = i64xn::or(t5, to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let n = sub(
            fma(t7, splat(0.3333333333333333), splat(6755399441055744.0)),
            splat(6755399441055744.0),
        );
        let t8 = add(mul(n, splat(-3.0)), splat(6755399441056767.0));
        let t9 = i64xn::shl(to_bits(t8), 52);
        let m = mul(t4, from_bits(t9));
        let t10 = sub(m, splat(0.5));
        let t11 = to_bits(fma(t10, splat(8.570571899414063), splat(2.0)));
        let index = i64xn::shr(t11, 46);
        let cbrt = &tables::CBRT_F64_256_5573F2.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t10, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let base = column(four, 1);
        let t12 = to_bits(add(n, splat(6755399441056767.0)));
        let t13 = from_bits(i64xn::shl(t12, 52));
        let t14 = mul(fma(r, p3, base), t13);
        let t15 = mul(t14, select(t3, splat(4.76837158203125e-7), splat(2097152.0)));
        [select(t2, t15, x)]
    }
}

pub struct F16CbrtRare6;
impl Body<1, 1> for F16CbrtRare6 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(abs(x), splat(f32::INFINITY));
        let t2 = i32xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(x, select(t3, splat(9.223372e18), splat(1.0842022e-19)));
        let t5 = i32xn::shr(to_bits(t4), 23);
        let t6 = i32xn::or(t5, to_bits(splat(8388608.0)));
        let t7 = sub(from_bits(t6), splat(8388735.0));
        let n = sub(fma(t7, splat(0.33333334), splat(12582912.0)), splat(12582912.0));
        let t8 = add(mul(n, splat(-3.0)), splat(12583039.0));
        let t9 = i32xn::shl(to_bits(t8), 23);
        let m = mul(t4, from_bits(t9));
        let t10 = sub(m, splat(0.5));
        let t11 = to_bits(fma(t10, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t11, 22);
        let cbrt = &tables::CBRT_F32_8_B6CFA3.0;
        let p = fma(lookup(&cbrt[4], index), t10, lookup(&cbrt[3], index));
        let p1 = fma(p, t10, lookup(&cbrt[2], index));
        let p2 = fma(p1, t10, lookup(&cbrt[1], index));
        let base = lookup(&cbrt[0], index);
        let t12 = to_bits(add(n, splat(12583039.0)));
        let t13 = from_bits(i32xn::shl(t12, 23));
        let t14 = mul(fma(t10, p2, base), t13);
        let t15 = mul(t14, select(t3, splat(4.7683716e-7), splat(2097152.0)));
        [select(t2, t15, x)]
    }
}

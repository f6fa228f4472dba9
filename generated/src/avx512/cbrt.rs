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
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = fma(exponent(a), splat(0.33333334), splat(12582912.0));
        let n = sub(t1, splat(12582912.0));
        let m = scale(a, mul(n, splat(-3.0)));
        let t2 = sub(m, splat(0.5));
        let t3 = to_bits(fma(t2, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t3, 20);
        let cbrt = &tables::CBRT_F32_32_171FC9.0;
        let r = sub(t2, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[5], index), r, lookup(&cbrt[4], index));
        let p1 = fma(p, r, lookup(&cbrt[3], index));
        let p2 = fma(p1, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t4 = scale(fma(r, p2, base), n);
        let t5 = i32xn::add(to_bits(a), i32xn::splat(0x5000000));
        let t6 = i32xn::lt(t5, i32xn::splat(0x9000000));
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t6, [a]);
            slow_path(F32CbrtRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F32_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Cbrt x 8 -> f32; f32_cbrt_avx512_x8(Slice<f32>)),
];

pub struct F32CbrtFast;
impl Body<1, 1> for F32CbrtFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = fma(exponent(a), splat(0.33333334), splat(12582912.0));
        let n = sub(t1, splat(12582912.0));
        let m = scale(a, mul(n, splat(-3.0)));
        let t2 = sub(m, splat(0.5));
        let t3 = to_bits(fma(t2, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t3, 20);
        let cbrt = &tables::CBRT_F32_32_D69BD2.0;
        let r = sub(t2, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[4], index), r, lookup(&cbrt[3], index));
        let p1 = fma(p, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t4 = scale(fma(r, p1, base), n);
        let t5 = i32xn::add(to_bits(a), i32xn::splat(0x5000000));
        let t6 = i32xn::lt(t5, i32xn::splat(0x9000000));
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t6, [a]);
            slow_path(F32CbrtFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F32_CBRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CbrtFast x 8 -> f32; f32_cbrt_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Cbrt;
impl Body<1, 1> for F64Cbrt {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = fma(exponent(a), splat(0.3333333333333333), splat(6755399441055744.0));
        let n = sub(t1, splat(6755399441055744.0));
        let m = scale(a, mul(n, splat(-3.0)));
        let t2 = sub(m, splat(0.5));
        let t3 = to_bits(fma(t2, splat(8.570571899414063), splat(2.0)));
        let index = i64xn::shr(t3, 50);
        let cbrt = &tables::CBRT_F64_16_241904.0;
        let r = sub(t2, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[12], index), r, lookup(&cbrt[11], index));
        let p1 = fma(p, r, lookup(&cbrt[10], index));
        let p2 = fma(p1, r, lookup(&cbrt[9], index));
        let p3 = fma(p2, r, lookup(&cbrt[8], index));
        let p4 = fma(p3, r, lookup(&cbrt[7], index));
        let p5 = fma(p4, r, lookup(&cbrt[6], index));
        let p6 = fma(p5, r, lookup(&cbrt[5], index));
        let p7 = fma(p6, r, lookup(&cbrt[4], index));
        let p8 = fma(p7, r, lookup(&cbrt[3], index));
        let p9 = fma(p8, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t4 = scale(fma(r, p9, base), n);
        let t5 = i64xn::add(to_bits(a), i64xn::splat(0xa0000000000000));
        let t6 = i64xn::lt(t5, i64xn::splat(0x120000000000000));
        let t7 = if i64xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t6, [a]);
            slow_path(F64CbrtRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        let t8 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t9 = i64xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F64_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Cbrt x 8 -> f64; f64_cbrt_avx512_x8(Slice<f64>)),
];

pub struct F64CbrtFast;
impl Body<1, 1> for F64CbrtFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = fma(exponent(a), splat(0.3333333333333333), splat(6755399441055744.0));
        let n = sub(t1, splat(6755399441055744.0));
        let m = scale(a, mul(n, splat(-3.0)));
        let t2 = sub(m, splat(0.5));
        let t3 = to_bits(fma(t2, splat(8.570571899414063), splat(2.0)));
        let index = i64xn::shr(t3, 50);
        let cbrt = &tables::CBRT_F64_16_06CB65.0;
        let r = sub(t2, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[11], index), r, lookup(&cbrt[10], index));
        let p1 = fma(p, r, lookup(&cbrt[9], index));
        let p2 = fma(p1, r, lookup(&cbrt[8], index));
        let p3 = fma(p2, r, lookup(&cbrt[7], index));
        let p4 = fma(p3, r, lookup(&cbrt[6], index));
        let p5 = fma(p4, r, lookup(&cbrt[5], index));
        let p6 = fma(p5, r, lookup(&cbrt[4], index));
        let p7 = fma(p6, r, lookup(&cbrt[3], index));
        let p8 = fma(p7, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t4 = scale(fma(r, p8, base), n);
        let t5 = i64xn::add(to_bits(a), i64xn::splat(0xa0000000000000));
        let t6 = i64xn::lt(t5, i64xn::splat(0x120000000000000));
        let t7 = if i64xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t6, [a]);
            slow_path(F64CbrtFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        let t8 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t9 = i64xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F64_CBRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CbrtFast x 8 -> f64; f64_cbrt_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Cbrt;
impl Body<1, 1> for F16Cbrt {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = fma(exponent(a), splat(0.33333334), splat(12582912.0));
        let n = sub(t1, splat(12582912.0));
        let m = scale(a, mul(n, splat(-3.0)));
        let t2 = sub(m, splat(0.5));
        let t3 = to_bits(fma(t2, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t3, 20);
        let cbrt = &tables::CBRT_F32_32_1A6B5A.0;
        let p = fma(lookup(&cbrt[2], index), t2, lookup(&cbrt[1], index));
        let base = lookup(&cbrt[0], index);
        let t4 = scale(fma(t2, p, base), n);
        let t5 = i32xn::add(to_bits(a), i32xn::splat(0x5000000));
        let t6 = i32xn::lt(t5, i32xn::splat(0x9000000));
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t6, [a]);
            slow_path(F16CbrtRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F16_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Cbrt x 8 -> f16; f16_cbrt_avx512_x8(Slice<f16>)),
];

pub const BF16_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Cbrt x 8 -> bf16; bf16_cbrt_avx512_x8(Slice<bf16>)),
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
        let t5 = fma(exponent(t4), splat(0.33333334), splat(12582912.0));
        let n = sub(t5, splat(12582912.0));
        let m = scale(t4, mul(n, splat(-3.0)));
        let t6 = sub(m, splat(0.5));
        let t7 = to_bits(fma(t6, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t7, 20);
        let cbrt = &tables::CBRT_F32_32_171FC9.0;
        let r = sub(t6, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[5], index), r, lookup(&cbrt[4], index));
        let p1 = fma(p, r, lookup(&cbrt[3], index));
        let p2 = fma(p1, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t8 = scale(fma(r, p2, base), n);
        let t9 = mul(t8, select(t3, splat(4.7683716e-7), splat(2097152.0)));
        [select(t2, t9, x)]
    }
}

pub struct F32CbrtFastRare2;
impl Body<1, 1> for F32CbrtFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(abs(x), splat(f32::INFINITY));
        let t2 = i32xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(x, select(t3, splat(9.223372e18), splat(1.0842022e-19)));
        let t5 = fma(exponent(t4), splat(0.33333334), splat(12582912.0));
        let n = sub(t5, splat(12582912.0));
        let m = scale(t4, mul(n, splat(-3.0)));
        let t6 = sub(m, splat(0.5));
        let t7 = to_bits(fma(t6, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t7, 20);
        let cbrt = &tables::CBRT_F32_32_D69BD2.0;
        let r = sub(t6, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[4], index), r, lookup(&cbrt[3], index));
        let p1 = fma(p, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t8 = scale(fma(r, p1, base), n);
        let t9 = mul(t8, select(t3, splat(4.7683716e-7), splat(2097152.0)));
        [select(t2, t9, x)]
    }
}

pub struct F64CbrtRare4;
impl Body<1, 1> for F64CbrtRare4 {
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
        let t5 = fma(exponent(t4), splat(0.3333333333333333), splat(6755399441055744.0));
        let n = sub(t5, splat(6755399441055744.0));
        let m = scale(t4, mul(n, splat(-3.0)));
        let t6 = sub(m, splat(0.5));
        let t7 = to_bits(fma(t6, splat(8.570571899414063), splat(2.0)));
        let index = i64xn::shr(t7, 50);
        let cbrt = &tables::CBRT_F64_16_241904.0;
        let r = sub(t6, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[12], index), r, lookup(&cbrt[11], index));
        let p1 = fma(p, r, lookup(&cbrt[10], index));
        let p2 = fma(p1, r, lookup(&cbrt[9], index));
        let p3 = fma(p2, r, lookup(&cbrt[8], index));
        let p4 = fma(p3, r, lookup(&cbrt[7], index));
        let p5 = fma(p4, r, lookup(&cbrt[6], index));
        let p6 = fma(p5, r, lookup(&cbrt[5], index));
        let p7 = fma(p6, r, lookup(&cbrt[4], index));
        let p8 = fma(p7, r, lookup(&cbrt[3], index));
        let p9 = fma(p8, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t8 = scale(fma(r, p9, base), n);
        let t9 = mul(t8, select(t3, splat(4.76837158203125e-7), splat(2097152.0)));
        [select(t2, t9, x)]
    }
}

pub struct F64CbrtFastRare6;
impl Body<1, 1> for F64CbrtFastRare6 {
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
        let t5 = fma(exponent(t4), splat(0.3333333333333333), splat(6755399441055744.0));
        let n = sub(t5, splat(6755399441055744.0));
        let m = scale(t4, mul(n, splat(-3.0)));
        let t6 = sub(m, splat(0.5));
        let t7 = to_bits(fma(t6, splat(8.570571899414063), splat(2.0)));
        let index = i64xn::shr(t7, 50);
        let cbrt = &tables::CBRT_F64_16_06CB65.0;
        let r = sub(t6, lookup(&cbrt[0], index));
        let p = fma(lookup(&cbrt[11], index), r, lookup(&cbrt[10], index));
        let p1 = fma(p, r, lookup(&cbrt[9], index));
        let p2 = fma(p1, r, lookup(&cbrt[8], index));
        let p3 = fma(p2, r, lookup(&cbrt[7], index));
        let p4 = fma(p3, r, lookup(&cbrt[6], index));
        let p5 = fma(p4, r, lookup(&cbrt[5], index));
        let p6 = fma(p5, r, lookup(&cbrt[4], index));
        let p7 = fma(p6, r, lookup(&cbrt[3], index));
        let p8 = fma(p7, r, lookup(&cbrt[2], index));
        let base = lookup(&cbrt[1], index);
        let t8 = scale(fma(r, p8, base), n);
        let t9 = mul(t8, select(t3, splat(4.76837158203125e-7), splat(2097152.0)));
        [select(t2, t9, x)]
    }
}

pub struct F16CbrtRare8;
impl Body<1, 1> for F16CbrtRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(abs(x), splat(f32::INFINITY));
        let t2 = i32xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(x, select(t3, splat(9.223372e18), splat(1.0842022e-19)));
        let t5 = fma(exponent(t4), splat(0.33333334), splat(12582912.0));
        let n = sub(t5, splat(12582912.0));
        let m = scale(t4, mul(n, splat(-3.0)));
        let t6 = sub(m, splat(0.5));
        let t7 = to_bits(fma(t6, splat(8.570572), splat(2.0)));
        let index = i32xn::shr(t7, 20);
        let cbrt = &tables::CBRT_F32_32_1A6B5A.0;
        let p = fma(lookup(&cbrt[2], index), t6, lookup(&cbrt[1], index));
        let base = lookup(&cbrt[0], index);
        let t8 = scale(fma(t6, p, base), n);
        let t9 = mul(t8, select(t3, splat(4.7683716e-7), splat(2097152.0)));
        [select(t2, t9, x)]
    }
}

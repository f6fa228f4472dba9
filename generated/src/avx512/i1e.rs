// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/map/variants.rs.tera

pub struct F32I1e;
impl Body<1, 1> for F32I1e {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 21);
        let bessel = &tables::BESSEL_F32_32_3214CA.0;
        let r = sub(a, lookup(&bessel[0], index));
        let p = fma(lookup(&bessel[6], index), r, lookup(&bessel[5], index));
        let p1 = fma(p, r, lookup(&bessel[4], index));
        let p2 = fma(p1, r, lookup(&bessel[3], index));
        let p3 = fma(p2, r, lookup(&bessel[2], index));
        let t2 = lookup(&bessel[1], index);
        let base = select(eq(t2, splat(0.0)), r, t2);
        let t3 = mul(fma(r, p3, base), splat(0.5));
        let t4 = lt(splat(92.0), a);
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F32I1eRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t7 = i32xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F32_I1E: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1e x 2 -> f32; f32_i1e_avx512_x2(Slice<f32>)),
];

pub struct F32I1eFast;
impl Body<1, 1> for F32I1eFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 21);
        let bessel = &tables::BESSEL_F32_32_DA9035.0;
        let r = sub(a, lookup(&bessel[0], index));
        let p = fma(lookup(&bessel[6], index), r, lookup(&bessel[5], index));
        let p1 = fma(p, r, lookup(&bessel[4], index));
        let p2 = fma(p1, r, lookup(&bessel[3], index));
        let p3 = fma(p2, r, lookup(&bessel[2], index));
        let base = lookup(&bessel[1], index);
        let t2 = mul(fma(r, p3, base), splat(0.5));
        let t3 = lt(splat(92.0), a);
        let t4 = if i32xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F32I1eFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t6 = i32xn::xor(to_bits(t4), t5);
        [from_bits(t6)]
    }
}

pub const F32_I1E_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1eFast x 2 -> f32; f32_i1e_fast_avx512_x2(Slice<f32>)),
];

pub struct F64I1e;
impl Body<1, 1> for F64I1e {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(183.55307006835938), splat(2.0)));
        let index = i64xn::shr(t1, 48);
        let bessel = &tables::BESSEL_F64_256_82F3E5.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let p = fma(column(four1, 1), r, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p1 = fma(p, r, column(four2, 3));
        let p2 = fma(p1, r, column(four2, 2));
        let p3 = fma(p2, r, column(four2, 1));
        let p4 = fma(p3, r, column(four2, 0));
        let p5 = fma(p4, r, column(four, 3));
        let p6 = fma(p5, r, column(four, 2));
        let t2 = column(four, 1);
        let base = select(eq(t2, splat(0.0)), r, t2);
        let t3 = mul(fma(r, p6, base), splat(0.5));
        let t4 = lt(splat(714.0), a);
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F64I1eRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        let t6 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t7 = i64xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F64_I1E: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1e x 4 -> f64; f64_i1e_avx512_x4(Slice<f64>)),
];

pub struct F64I1eFast;
impl Body<1, 1> for F64I1eFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(183.55307006835938), splat(2.0)));
        let index = i64xn::shr(t1, 52);
        let bessel = &tables::BESSEL_F64_16_86ADE0.0;
        let r = sub(a, lookup(&bessel[0], index));
        let p = fma(lookup(&bessel[20], index), r, lookup(&bessel[19], index));
        let p1 = fma(p, r, lookup(&bessel[18], index));
        let p2 = fma(p1, r, lookup(&bessel[17], index));
        let p3 = fma(p2, r, lookup(&bessel[16], index));
        let p4 = fma(p3, r, lookup(&bessel[15], index));
        let p5 = fma(p4, r, lookup(&bessel[14], index));
        let p6 = fma(p5, r, lookup(&bessel[13], index));
        let p7 = fma(p6, r, lookup(&bessel[12], index));
        let p8 = fma(p7, r, lookup(&bessel[11], index));
        let p9 = fma(p8, r, lookup(&bessel[10], index));
        let p10 = fma(p9, r, lookup(&bessel[9], index));
        let p11 = fma(p10, r, lookup(&bessel[8], index));
        let p12 = fma(p11, r, lookup(&bessel[7], index));
        let p13 = fma(p12, r, lookup(&bessel[6], index));
        let p14 = fma(p13, r, lookup(&bessel[5], index));
        let p15 = fma(p14, r, lookup(&bessel[4], index));
        let p16 = fma(p15, r, lookup(&bessel[3], index));
        let p17 = fma(p16, r, lookup(&bessel[2], index));
        let base = lookup(&bessel[1], index);
        let t2 = mul(fma(r, p17, base), splat(0.5));
        let t3 = lt(splat(714.0), a);
        let t4 = if i64xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F64I1eFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        let t5 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t6 = i64xn::xor(to_bits(t4), t5);
        [from_bits(t6)]
    }
}

pub const F64_I1E_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1eFast x 8 -> f64; f64_i1e_fast_avx512_x8(Slice<f64>)),
];

pub struct F16I1e;
impl Body<1, 1> for F16I1e {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 21);
        let bessel = &tables::BESSEL_F32_32_CA736C.0;
        let p = fma(lookup(&bessel[4], index), a, lookup(&bessel[3], index));
        let p1 = fma(p, a, lookup(&bessel[2], index));
        let p2 = fma(p1, a, lookup(&bessel[1], index));
        let base = lookup(&bessel[0], index);
        let t2 = mul(fma(a, p2, base), splat(0.5));
        let t3 = lt(splat(92.0), a);
        let t4 = if i32xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F16I1eRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t6 = i32xn::xor(to_bits(t4), t5);
        [from_bits(t6)]
    }
}

pub const F16_I1E: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I1e x 8 -> f16; f16_i1e_avx512_x8(Slice<f16>)),
];

pub const BF16_I1E: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I1e x 4 -> bf16; bf16_i1e_avx512_x4(Slice<bf16>)),
];

pub struct F32I1eRare0;
impl Body<1, 1> for F32I1eRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let estimate = rsqrt_estimate(x);
        let t1 = div(splat(1.0), x);
        let p = fma(splat(-0.047381334), t1, splat(-0.14960122));
        let t2 = fma(t1, p, splat(-1.133517e-8));
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t3 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t3);
        let t4 = min(mul(error, splat(0.5)), splat(1.0));
        let t5 = fma(add(splat(0.3989423), t2), t4, t2);
        [fma(estimate, splat(0.3989423), mul(estimate, t5))]
    }
}

pub struct F32I1eFastRare2;
impl Body<1, 1> for F32I1eFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let estimate = rsqrt_estimate(x);
        let t1 = div(splat(1.0), x);
        let p = fma(splat(-0.047381334), t1, splat(-0.14960122));
        let t2 = fma(t1, p, splat(-1.133517e-8));
        let hi = mul(x, estimate);
        let error = fma(hi, neg(estimate), splat(1.0));
        let t3 = min(mul(error, splat(0.5)), splat(1.0));
        let t4 = fma(add(splat(0.3989423), t2), t3, t2);
        [fma(estimate, splat(0.3989423), mul(estimate, t4))]
    }
}

pub struct F64I1eRare4;
impl Body<1, 1> for F64I1eRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let estimate = div(splat(1.0), sqrt(x));
        let t1 = div(splat(1.0), x);
        let p = fma(splat(-0.05790581253376024), t1, splat(-0.040906719321838494));
        let p1 = fma(p, t1, splat(-0.04675104869253216));
        let p2 = fma(p1, t1, splat(-0.14960335515050727));
        let t2 = fma(t1, p2, splat(-2.49232720227773e-17));
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t3 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t3);
        let t4 = min(mul(error, splat(0.5)), splat(1.0));
        let t5 = fma(add(splat(0.3989422804014327), t2), t4, t2);
        [fma(estimate, splat(0.3989422804014327), mul(estimate, t5))]
    }
}

pub struct F64I1eFastRare6;
impl Body<1, 1> for F64I1eFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let estimate = rsqrt_estimate(x);
        let t1 = div(splat(1.0), x);
        let p = fma(splat(-0.05790581253376024), t1, splat(-0.040906719321838494));
        let p1 = fma(p, t1, splat(-0.04675104869253216));
        let p2 = fma(p1, t1, splat(-0.14960335515050727));
        let t2 = fma(t1, p2, splat(-2.49232720227773e-17));
        let hi = mul(x, estimate);
        let error = fma(hi, neg(estimate), splat(1.0));
        let p3 = fma(splat(0.312500003666101), error, splat(0.37500000337455996));
        let p4 = fma(p3, error, splat(0.5));
        let t3 = min(mul(error, p4), splat(1.0));
        let t4 = fma(add(splat(0.3989422804014327), t2), t3, t2);
        [fma(estimate, splat(0.3989422804014327), mul(estimate, t4))]
    }
}

pub struct F16I1eRare8;
impl Body<1, 1> for F16I1eRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let estimate = rsqrt_estimate(x);
        let t1 = div(splat(1.0), x);
        let p = fma(splat(-0.047381334), t1, splat(-0.14960122));
        let t2 = mul(t1, p);
        let error = fma(mul(x, estimate), neg(estimate), splat(1.0));
        let t3 = min(mul(error, splat(0.5)), splat(1.0));
        let t4 = fma(add(splat(0.3989423), t2), t3, t2);
        [mul(estimate, add(splat(0.3989423), t4))]
    }
}

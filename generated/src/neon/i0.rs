// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/map/variants.rs.tera

pub struct F32I0;
impl Body<1, 1> for F32I0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let t3 = mul(head, splat(1.0));
        let t4 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index1 = i32xn::shr(t4, 23);
        let bessel = &tables::BESSEL_F32_8_AA2463.0;
        let r = sub(a, lookup(&bessel[0], index1));
        let t5 = lookup(&bessel[2], index1);
        let t6 = lookup(&bessel[1], index1);
        let hi = fma(r, t5, t6);
        let square = mul(r, r);
        let p = fma(lookup(&bessel[11], index1), r, lookup(&bessel[10], index1));
        let p1 = fma(p, r, lookup(&bessel[9], index1));
        let p2 = fma(p1, r, lookup(&bessel[8], index1));
        let p3 = fma(p2, r, lookup(&bessel[7], index1));
        let p4 = fma(p3, r, lookup(&bessel[6], index1));
        let p5 = fma(p4, r, lookup(&bessel[5], index1));
        let p6 = fma(p5, r, lookup(&bessel[4], index1));
        let p7 = fma(p6, r, lookup(&bessel[3], index1));
        let value = fma(square, p7, hi);
        let n = sub(shifted, splat(1572864.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p8 = fma(splat(0.04166718), r1, splat(0.16668047));
        let p9 = fma(p8, r1, splat(0.5));
        let p10 = fma(p9, r1, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p10, lookup(&exp1[1], index));
        let lo = fma(r, t5, sub(t6, hi));
        let t7 = fma(square, p7, fma(value, rest, lo));
        let t8 = fma(t3, hi, mul(t3, t7));
        [mul(t8, splat(256.0))]
    }
}

pub const F32_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0 x 2 -> f32; f32_i0_neon_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0 x 1 -> f32; f32_i0_neon_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0 x 4 -> f32; f32_i0_neon_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0 x 8 -> f32; f32_i0_neon_x8(Slice<f32>)),
];

pub struct F32I0Fast;
impl Body<1, 1> for F32I0Fast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 23);
        let bessel = &tables::BESSEL_F32_8_498B5F.0;
        let r = sub(a, lookup(&bessel[0], index));
        let p = fma(lookup(&bessel[10], index), r, lookup(&bessel[9], index));
        let p1 = fma(p, r, lookup(&bessel[8], index));
        let p2 = fma(p1, r, lookup(&bessel[7], index));
        let p3 = fma(p2, r, lookup(&bessel[6], index));
        let p4 = fma(p3, r, lookup(&bessel[5], index));
        let p5 = fma(p4, r, lookup(&bessel[4], index));
        let p6 = fma(p5, r, lookup(&bessel[3], index));
        let p7 = fma(p6, r, lookup(&bessel[2], index));
        let base = lookup(&bessel[1], index);
        let t2 = fma(r, p7, base);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p8 = fma(splat(0.16666861), r1, splat(0.50006574));
        let p9 = fma(p8, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p9, lookup(&exp[1], index1));
        let exp1 = &tables::EXP_F32_8_615D6F.0;
        let t3 = to_bits(lookup(&exp1[0], index1));
        let t4 = i32xn::add(t3, i32xn::shl(index1, 20));
        let head = from_bits(t4);
        let t5 = mul(fma(t2, rest, t2), mul(head, splat(1.0)));
        [max(splat(1.0), mul(t5, splat(256.0)))]
    }
}

pub const F32_I0_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0Fast x 2 -> f32; f32_i0_fast_neon_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0Fast x 1 -> f32; f32_i0_fast_neon_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0Fast x 4 -> f32; f32_i0_fast_neon_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0Fast x 8 -> f32; f32_i0_fast_neon_x8(Slice<f32>)),
];

pub struct F64I0;
impl Body<1, 1> for F64I0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(714.0), abs(x));
        let shifted = fma(a, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_5E30B6.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let t3 = mul(head, splat(1.0));
        let t4 = to_bits(fma(a, splat(0.7142142653465271), splat(2.0)));
        let index1 = i64xn::shr(t4, 47);
        let bessel = &tables::BESSEL_F64_256_C225FE.0;
        let row1 = rows(bessel, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let p = fma(column(four2, 1), r, column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p1 = fma(p, r, column(four3, 3));
        let p2 = fma(p1, r, column(four3, 2));
        let p3 = fma(p2, r, column(four3, 1));
        let p4 = fma(p3, r, column(four3, 0));
        let p5 = fma(p4, r, column(four1, 3));
        let p6 = fma(p5, r, column(four1, 2));
        let value = fma(r, p6, base);
        let n = sub(shifted, splat(52776558133248.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p7 = fma(splat(0.008333332344822919), r1, splat(0.04166668113029374));
        let p8 = fma(p7, r1, splat(0.16666666666668217));
        let p9 = fma(p8, r1, splat(0.4999999999999665));
        let p10 = fma(p9, r1, splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = fma(r1, p10, column(four4, 1));
        let t5 = fma(r, p6, mul(value, rest));
        let t6 = fma(t3, base, mul(t3, t5));
        [mul(t6, splat(256.0))]
    }
}

pub const F64_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0 x 2 -> f64; f64_i0_neon_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0 x 1 -> f64; f64_i0_neon_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0 x 4 -> f64; f64_i0_neon_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0 x 8 -> f64; f64_i0_neon_x8(Slice<f64>)),
];

pub struct F64I0Fast;
impl Body<1, 1> for F64I0Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(714.0), abs(x));
        let t1 = to_bits(fma(a, splat(0.7142142653465271), splat(2.0)));
        let index = i64xn::shr(t1, 47);
        let bessel = &tables::BESSEL_F64_256_C225FE.0;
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
        let base = column(four, 1);
        let t2 = fma(r, p6, base);
        let shifted = fma(a, splat(1.4426950408889634), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p7 = fma(splat(2.5005983723684062e-8), r1, splat(2.763160407242032e-7));
        let p8 = fma(p7, r1, splat(2.755756902700914e-6));
        let p9 = fma(p8, r1, splat(2.480148953341855e-5));
        let p10 = fma(p9, r1, splat(0.00019841269528016346));
        let p11 = fma(p10, r1, splat(0.001388888894686538));
        let p12 = fma(p11, r1, splat(0.008333333333480413));
        let p13 = fma(p12, r1, splat(0.04166666666651821));
        let p14 = fma(p13, r1, splat(0.16666666666666452));
        let p15 = fma(p14, r1, splat(0.5000000000000012));
        let p16 = fma(p15, r1, splat(1.0));
        let rest = mul(r1, p16);
        let t3 = i64xn::shl(to_bits(shifted), 52);
        let t4 = i64xn::add(to_bits(splat(0.00390625)), t3);
        let head = from_bits(t4);
        let t5 = mul(fma(t2, rest, t2), mul(head, splat(1.0)));
        [max(splat(1.0), mul(t5, splat(256.0)))]
    }
}

pub const F64_I0_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0Fast x 4 -> f64; f64_i0_fast_neon_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0Fast x 1 -> f64; f64_i0_fast_neon_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0Fast x 2 -> f64; f64_i0_fast_neon_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0Fast x 8 -> f64; f64_i0_fast_neon_x8(Slice<f64>)),
];

pub struct F16I0;
impl Body<1, 1> for F16I0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 23);
        let bessel = &tables::BESSEL_F32_8_98EBE8.0;
        let p = fma(lookup(&bessel[7], index), a, lookup(&bessel[6], index));
        let p1 = fma(p, a, lookup(&bessel[5], index));
        let p2 = fma(p1, a, lookup(&bessel[4], index));
        let p3 = fma(p2, a, lookup(&bessel[3], index));
        let p4 = fma(p3, a, lookup(&bessel[2], index));
        let p5 = fma(p4, a, lookup(&bessel[1], index));
        let base = lookup(&bessel[0], index);
        let t2 = fma(a, p5, base);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), a);
        let p6 = fma(splat(0.16666861), r, splat(0.50006574));
        let p7 = fma(p6, r, splat(1.0));
        let rest = mul(r, p7);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t3 = to_bits(lookup(&exp[0], index1));
        let t4 = i32xn::add(t3, i32xn::shl(index1, 20));
        let head = from_bits(t4);
        let t5 = mul(fma(t2, rest, t2), mul(head, splat(1.0)));
        [mul(t5, splat(256.0))]
    }
}

pub const F16_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I0 x 4 -> f16; f16_i0_neon_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16I0 x 1 -> f16; f16_i0_neon_x1(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16I0 x 2 -> f16; f16_i0_neon_x2(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16I0 x 8 -> f16; f16_i0_neon_x8(Slice<f16>)),
];

pub const BF16_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I0 x 4 -> bf16; bf16_i0_neon_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16I0 x 1 -> bf16; bf16_i0_neon_x1(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16I0 x 2 -> bf16; bf16_i0_neon_x2(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16I0 x 8 -> bf16; bf16_i0_neon_x8(Slice<bf16>)),
];

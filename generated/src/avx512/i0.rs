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
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = mul(lookup(&exp[0], index), splat(1.0));
        let t2 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index1 = i32xn::shr(t2, 21);
        let bessel = &tables::BESSEL_F32_32_35AAC4.0;
        let base = lookup(&bessel[1], index1);
        let r = sub(a, lookup(&bessel[0], index1));
        let p = fma(lookup(&bessel[7], index1), r, lookup(&bessel[6], index1));
        let p1 = fma(p, r, lookup(&bessel[5], index1));
        let p2 = fma(p1, r, lookup(&bessel[4], index1));
        let p3 = fma(p2, r, lookup(&bessel[3], index1));
        let p4 = fma(p3, r, lookup(&bessel[2], index1));
        let value = fma(r, p4, base);
        let n = sub(shifted, splat(786432.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p5 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p6 = fma(p5, r1, splat(1.0));
        let rest = fma(r1, p6, lookup(&exp[1], index));
        let t3 = fma(r, p4, mul(value, rest));
        let t4 = fma(t1, base, mul(t1, t3));
        [scale(t4, n)]
    }
}

pub const F32_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0 x 2 -> f32; f32_i0_avx512_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0 x 1 -> f32; f32_i0_avx512_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0 x 4 -> f32; f32_i0_avx512_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0 x 8 -> f32; f32_i0_avx512_x8(Slice<f32>)),
];

pub struct F32I0Fast;
impl Body<1, 1> for F32I0Fast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 21);
        let bessel = &tables::BESSEL_F32_32_CF963F.0;
        let r = sub(a, lookup(&bessel[0], index));
        let p = fma(lookup(&bessel[6], index), r, lookup(&bessel[5], index));
        let p1 = fma(p, r, lookup(&bessel[4], index));
        let p2 = fma(p1, r, lookup(&bessel[3], index));
        let p3 = fma(p2, r, lookup(&bessel[2], index));
        let base = lookup(&bessel[1], index);
        let t2 = fma(r, p3, base);
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r1 = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p4 = fma(splat(0.16666716), r1, splat(0.50001645));
        let p5 = fma(p4, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let rest = fma(r1, p5, lookup(&exp[1], index1));
        let t3 = mul(lookup(&exp[0], index1), splat(1.0));
        let t4 = mul(fma(t2, rest, t2), t3);
        [max(splat(1.0), scale(t4, n))]
    }
}

pub const F32_I0_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0Fast x 4 -> f32; f32_i0_fast_avx512_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0Fast x 1 -> f32; f32_i0_fast_avx512_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0Fast x 2 -> f32; f32_i0_fast_avx512_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32I0Fast x 8 -> f32; f32_i0_fast_avx512_x8(Slice<f32>)),
];

pub struct F64I0;
impl Body<1, 1> for F64I0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(714.0), abs(x));
        let shifted = fma(a, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t1 = mul(lookup(&exp[0], index), splat(1.0));
        let t2 = to_bits(fma(a, splat(0.7142142653465271), splat(2.0)));
        let index1 = i64xn::shr(t2, 47);
        let bessel = &tables::BESSEL_F64_256_C225FE.0;
        let row = rows(bessel, index1);
        let four = four_columns(row, 0);
        let base = column(four, 1);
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
        let value = fma(r, p6, base);
        let n = sub(shifted, splat(844424930131968.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p7 = fma(splat(0.00019840550748383596), r1, splat(0.0013889798535877825));
        let p8 = fma(p7, r1, splat(0.008333333372853573));
        let p9 = fma(p8, r1, splat(0.04166666656617634));
        let p10 = fma(p9, r1, splat(0.1666666666666351));
        let p11 = fma(p10, r1, splat(0.5000000000000314));
        let p12 = fma(p11, r1, splat(1.0));
        let rest = fma(r1, p12, lookup(&exp[1], index));
        let t3 = fma(r, p6, mul(value, rest));
        let t4 = fma(t1, base, mul(t1, t3));
        [scale(t4, n)]
    }
}

pub const F64_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0 x 2 -> f64; f64_i0_avx512_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0 x 1 -> f64; f64_i0_avx512_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0 x 4 -> f64; f64_i0_avx512_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0 x 8 -> f64; f64_i0_avx512_x8(Slice<f64>)),
];

pub struct F64I0Fast;
impl Body<1, 1> for F64I0Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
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
        let shifted = fma(a, splat(1.4426950408889634), splat(844424930131968.0));
        let n = sub(shifted, splat(844424930131968.0));
        let r1 = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p7 = fma(splat(0.00019840550748383596), r1, splat(0.0013889798535877825));
        let p8 = fma(p7, r1, splat(0.008333333372853573));
        let p9 = fma(p8, r1, splat(0.04166666656617634));
        let p10 = fma(p9, r1, splat(0.1666666666666351));
        let p11 = fma(p10, r1, splat(0.5000000000000314));
        let p12 = fma(p11, r1, splat(1.0));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r1, p12, lookup(&exp[1], index1));
        let t3 = mul(lookup(&exp[0], index1), splat(1.0));
        let t4 = mul(fma(t2, rest, t2), t3);
        [max(splat(1.0), scale(t4, n))]
    }
}

pub const F64_I0_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0Fast x 4 -> f64; f64_i0_fast_avx512_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0Fast x 1 -> f64; f64_i0_fast_avx512_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0Fast x 2 -> f64; f64_i0_fast_avx512_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64I0Fast x 8 -> f64; f64_i0_fast_avx512_x8(Slice<f64>)),
];

pub struct F16I0;
impl Body<1, 1> for F16I0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(92.0), abs(x));
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 21);
        let bessel = &tables::BESSEL_F32_32_941C5B.0;
        let p = fma(lookup(&bessel[4], index), a, lookup(&bessel[3], index));
        let p1 = fma(p, a, lookup(&bessel[2], index));
        let p2 = fma(p1, a, lookup(&bessel[1], index));
        let base = lookup(&bessel[0], index);
        let t2 = fma(a, p2, base);
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), a);
        let p3 = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p3);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t3 = mul(lookup(&exp[0], index1), splat(1.0));
        let t4 = mul(fma(t2, rest, t2), t3);
        [scale(t4, n)]
    }
}

pub const F16_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I0 x 4 -> f16; f16_i0_avx512_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16I0 x 1 -> f16; f16_i0_avx512_x1(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16I0 x 2 -> f16; f16_i0_avx512_x2(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16I0 x 8 -> f16; f16_i0_avx512_x8(Slice<f16>)),
];

pub const BF16_I0: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I0 x 4 -> bf16; bf16_i0_avx512_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16I0 x 1 -> bf16; bf16_i0_avx512_x1(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16I0 x 2 -> bf16; bf16_i0_avx512_x2(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16I0 x 8 -> bf16; bf16_i0_avx512_x8(Slice<bf16>)),
];

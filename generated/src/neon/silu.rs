// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/map/variants.rs.tera

pub struct F32Silu;
impl Body<1, 1> for F32Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(110.0), abs(x));
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let hi = add(head, splat(5.421011e-20));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp1[1], index));
        let lo = add(sub(head, hi), splat(5.421011e-20));
        let t3 = fma(head, rest, lo);
        let inverse = div(splat(1.0), add(hi, t3));
        let rough = mul(a, inverse);
        let t4 = fma(rough, neg(hi), a);
        let t5 = fma(neg(rough), t3, t4);
        let tail = fma(t5, inverse, rough);
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F32_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Silu x 2 -> f32; f32_silu_neon_x2(Slice<f32>)),
];

pub struct F32SiluFast;
impl Body<1, 1> for F32SiluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(110.0), abs(x));
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let growth = fma(r, p1, splat(1.0));
        let tail = div(a, fma(head, growth, splat(5.421011e-20)));
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F32_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SiluFast x 2 -> f32; f32_silu_fast_neon_x2(Slice<f32>)),
];

pub struct F64Silu;
impl Body<1, 1> for F64Silu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(753.0), abs(x));
        let shifted = fma(a, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let hi = add(head, splat(2.938735877055719e-39));
        let n = sub(shifted, splat(52776558133248.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p = fma(splat(0.008333332344822919), r, splat(0.04166668113029374));
        let p1 = fma(p, r, splat(0.16666666666668217));
        let p2 = fma(p1, r, splat(0.4999999999999665));
        let p3 = fma(p2, r, splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = fma(r, p3, column(four1, 1));
        let lo = add(sub(head, hi), splat(2.938735877055719e-39));
        let t3 = fma(head, rest, lo);
        let inverse = div(splat(1.0), add(hi, t3));
        let rough = mul(a, inverse);
        let t4 = fma(rough, neg(hi), a);
        let t5 = fma(neg(rough), t3, t4);
        let tail = fma(t5, inverse, rough);
        [fma(tail, splat(-2.938735877055719e-39), max(splat(-0.0), x))]
    }
}

pub const F64_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Silu x 4 -> f64; f64_silu_neon_x4(Slice<f64>)),
];

pub struct F64SiluFast;
impl Body<1, 1> for F64SiluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(753.0), abs(x));
        let shifted = fma(a, splat(1.4426950408889634), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FAF19B.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 44));
        let head = from_bits(t2);
        let n = sub(shifted, splat(26388279066624.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p1 = fma(p, r, splat(0.49999999999999234));
        let p2 = fma(p1, r, splat(0.9999999999999909));
        let growth = fma(r, p2, splat(1.0));
        let tail = div(a, fma(head, growth, splat(2.938735877055719e-39)));
        [fma(tail, splat(-2.938735877055719e-39), max(splat(-0.0), x))]
    }
}

pub const F64_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SiluFast x 4 -> f64; f64_silu_fast_neon_x4(Slice<f64>)),
];

pub struct F16Silu;
impl Body<1, 1> for F16Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(110.0), abs(x));
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), a);
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let growth = fma(r, p1, splat(1.0));
        let tail = div(a, fma(head, growth, splat(5.421011e-20)));
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Silu x 4 -> f16; f16_silu_neon_x4(Slice<f16>)),
];

pub const BF16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Silu x 4 -> bf16; bf16_silu_neon_x4(Slice<bf16>)),
];

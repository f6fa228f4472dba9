// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/map/variants.rs.tera

pub struct F32Sigmoid;
impl Body<1, 1> for F32Sigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(20.0), max(splat(-110.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let t5 = max(splat(5.421011e-20), head);
        let t6 = min(splat(5.421011e-20), head);
        let hi = add(t5, t6);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t2));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp1[1], index));
        let lo = add(sub(t5, hi), t6);
        let t7 = fma(head, rest, lo);
        let estimate = div(splat(1.0), add(hi, t7));
        let t8 = fma(estimate, neg(hi), splat(1.0));
        let error = fma(neg(estimate), t7, t8);
        [mul(fma(estimate, error, estimate), splat(5.421011e-20))]
    }
}

pub const F32_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Sigmoid x 2 -> f32; f32_sigmoid_neon_x2(Slice<f32>)),
];

pub struct F32SigmoidFast;
impl Body<1, 1> for F32SigmoidFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(20.0), max(splat(-110.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t2));
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let growth = fma(r, p1, splat(1.0));
        [div(splat(5.421011e-20), fma(head, growth, splat(5.421011e-20)))]
    }
}

pub const F32_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SigmoidFast x 2 -> f32; f32_sigmoid_fast_neon_x2(Slice<f32>)),
];

pub struct F64Sigmoid;
impl Body<1, 1> for F64Sigmoid {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(40.0), max(splat(-753.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.4426950408889634), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FAF19B.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 44));
        let head = from_bits(t4);
        let t5 = max(splat(2.938735877055719e-39), head);
        let t6 = min(splat(2.938735877055719e-39), head);
        let hi = add(t5, t6);
        let n = sub(shifted, splat(26388279066624.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t2),
        );
        let p = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p1 = fma(p, r, splat(0.49999999999999234));
        let p2 = fma(p1, r, splat(0.9999999999999909));
        let exp1 = &tables::EXP_F64_256_6A4403.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = fma(r, p2, column(four1, 1));
        let lo = add(sub(t5, hi), t6);
        let t7 = fma(head, rest, lo);
        let estimate = div(splat(1.0), add(hi, t7));
        let t8 = fma(estimate, neg(hi), splat(1.0));
        let error = fma(neg(estimate), t7, t8);
        [mul(fma(estimate, error, estimate), splat(2.938735877055719e-39))]
    }
}

pub const F64_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Sigmoid x 4 -> f64; f64_sigmoid_neon_x4(Slice<f64>)),
];

pub struct F64SigmoidFast;
impl Body<1, 1> for F64SigmoidFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(40.0), max(splat(-753.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.4426950408889634), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FAF19B.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 44));
        let head = from_bits(t4);
        let n = sub(shifted, splat(26388279066624.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t2),
        );
        let p = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p1 = fma(p, r, splat(0.49999999999999234));
        let p2 = fma(p1, r, splat(0.9999999999999909));
        let growth = fma(r, p2, splat(1.0));
        [
            div(
                splat(2.938735877055719e-39),
                fma(head, growth, splat(2.938735877055719e-39)),
            ),
        ]
    }
}

pub const F64_SIGMOID_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SigmoidFast x 8 -> f64; f64_sigmoid_fast_neon_x8(Slice<f64>)),
];

pub struct F16Sigmoid;
impl Body<1, 1> for F16Sigmoid {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(20.0), max(splat(-110.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t2);
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let growth = fma(r, p1, splat(1.0));
        [div(splat(5.421011e-20), fma(head, growth, splat(5.421011e-20)))]
    }
}

pub const F16_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Sigmoid x 8 -> f16; f16_sigmoid_neon_x8(Slice<f16>)),
];

pub const BF16_SIGMOID: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Sigmoid x 4 -> bf16; bf16_sigmoid_neon_x4(Slice<bf16>)),
];

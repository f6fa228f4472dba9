// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/expm1.rs
//   templates/map/variants.rs.tera

pub struct F32Expm1;
impl Body<1, 1> for F32Expm1 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::max(f64xn::splat(-18.0), t1);
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat(1.4426950408889634)),
            f64xn::splat(6755399441055744.0),
        );
        let t3 = i64xn::shl(f64xn::to_bits(shifted), 52);
        let t4 = i64xn::add(f64xn::to_bits(f64xn::splat(1.0)), t3);
        let head = f64xn::from_bits(t4);
        let n = f64xn::sub(shifted, f64xn::splat(6755399441055744.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t2);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.00019845313034617766), r),
            f64xn::splat(0.001394166967120678),
        );
        let p1 = f64xn::add(f64xn::mul(p, r), f64xn::splat(0.00833339266581004));
        let p2 = f64xn::add(f64xn::mul(p1, r), f64xn::splat(0.041666348374442705));
        let p3 = f64xn::add(f64xn::mul(p2, r), f64xn::splat(0.16666666349519912));
        let p4 = f64xn::add(f64xn::mul(p3, r), f64xn::splat(0.5000000046971456));
        let t5 = f64xn::mul(f64xn::mul(r, r), p4);
        let t6 = f64xn::mul(head, f64xn::add(t5, r));
        let t7 = f64xn::add(t6, f64xn::sub(head, f64xn::splat(1.0)));
        let t8 = f64xn::to_bits(f64xn::abs(t7));
        let t9 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t10 = f64xn::from_bits(i64xn::xor(t8, t9));
        let t11 = f64xn::lt(f64xn::splat(690.0), t1);
        let low = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t10, t11, [t1]);
            slow_path(F32Expm1Rare1, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [narrow(low, low)]
    }
}

pub const F32_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Expm1 x 4 -> f32; f32_expm1_scalar_x4(Slice<f32>)),
];

pub struct F32Expm1Fast;
impl Body<1, 1> for F32Expm1Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let t4 = add(mul(n, splat(-0.69314575)), t1);
        let r = add(mul(n, splat(-1.4286068e-6)), t4);
        let p = add(mul(splat(0.001388105), r), splat(0.008366766));
        let p1 = add(mul(p, r), splat(0.04166734));
        let p2 = add(mul(p1, r), splat(0.16666543));
        let p3 = add(mul(p2, r), splat(0.49999997));
        let t5 = mul(mul(r, r), p3);
        let t6 = mul(head, add(t5, r));
        let t7 = add(t6, sub(head, splat(1.0)));
        let t8 = to_bits(abs(t7));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = from_bits(i32xn::xor(t8, t9));
        let t11 = lt(splat(80.0), x);
        let t12 = if i32xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t11, [x]);
            slow_path(F32Expm1FastRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t12]
    }
}

pub const F32_EXPM1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Expm1Fast x 4 -> f32; f32_expm1_fast_scalar_x4(Slice<f32>)),
];

pub struct F64Expm1;
impl Body<1, 1> for F64Expm1 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let hi = add(splat(-1.0), head);
        let n = sub(shifted, splat(52776558133248.0));
        let t4 = add(mul(n, splat(-0.6931471805728506)), t1);
        let hi1 = mul(head, t4);
        let t5 = i64xn::and(to_bits(head), i64xn::splat(0xfffffffff8000000));
        let t6 = from_bits(t5);
        let t7 = i64xn::add(to_bits(t4), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi1);
        let t10 = sub(head, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(t4, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let t14 = add(mul(n, splat(1.2905320270077144e-11)), column(four, 1));
        let t15 = add(t4, t14);
        let p = add(mul(splat(0.00833333372214694), t15), splat(0.04166667964799768));
        let p1 = add(mul(p, t15), splat(0.16666666666667243));
        let p2 = add(mul(p1, t15), splat(0.49999999999997574));
        let t16 = mul(mul(t15, t15), p2);
        let t17 = mul(head, add(t16, t14));
        let lo1 = add(sub(splat(-1.0), hi), head);
        let t18 = add(lo, add(t17, lo1));
        let t19 = add(hi, add(hi1, t18));
        let t20 = to_bits(abs(t19));
        let t21 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t22 = from_bits(i64xn::xor(t20, t21));
        let t23 = lt(splat(36.0), x);
        let t24 = if i64xn::any::<N>(t23) {
            let mut slow: (_, _, [V<N>; _]) = (t22, t23, [x]);
            slow_path(F64Expm1Rare7, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t22
        };
        [t24]
    }
}

pub const F64_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Expm1 x 1 -> f64; f64_expm1_scalar_x1(Slice<f64>)),
];

pub struct F64Expm1Fast;
impl Body<1, 1> for F64Expm1Fast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(6755399441055744.0));
        let t2 = i64xn::shl(to_bits(shifted), 52);
        let t3 = i64xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(6755399441055744.0));
        let t4 = add(mul(n, splat(-0.6931471805598903)), t1);
        let r = add(mul(n, splat(-5.497923018708371e-14)), t4);
        let p = add(mul(splat(2.5043819800752726e-8), r), splat(2.7627421909992715e-7));
        let p1 = add(mul(p, r), splat(2.755744017214195e-6));
        let p2 = add(mul(p1, r), splat(2.4801502057839216e-5));
        let p3 = add(mul(p2, r), splat(0.00019841269682207557));
        let p4 = add(mul(p3, r), splat(0.0013888888933939628));
        let p5 = add(mul(p4, r), splat(0.008333333333405687));
        let p6 = add(mul(p5, r), splat(0.04166666666657083));
        let p7 = add(mul(p6, r), splat(0.16666666666666569));
        let p8 = add(mul(p7, r), splat(0.5000000000000006));
        let t5 = mul(mul(r, r), p8);
        let t6 = mul(head, add(t5, r));
        let t7 = add(t6, sub(head, splat(1.0)));
        let t8 = to_bits(abs(t7));
        let t9 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t10 = from_bits(i64xn::xor(t8, t9));
        let t11 = lt(splat(690.0), x);
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t11, [x]);
            slow_path(F64Expm1FastRare10, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t12]
    }
}

pub const F64_EXPM1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Expm1Fast x 4 -> f64; f64_expm1_fast_scalar_x4(Slice<f64>)),
];

pub struct F16Expm1;
impl Body<1, 1> for F16Expm1 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p = add(mul(splat(0.008337494), r), splat(0.04187657));
        let p1 = add(mul(p, r), splat(0.16666846));
        let p2 = add(mul(p1, r), splat(0.4999938));
        let t4 = mul(mul(r, r), p2);
        let t5 = mul(head, add(t4, r));
        let t6 = add(t5, sub(head, splat(1.0)));
        let t7 = to_bits(abs(t6));
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = from_bits(i32xn::xor(t7, t8));
        let t10 = lt(splat(80.0), x);
        let t11 = if i32xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [x]);
            slow_path(F16Expm1Rare13, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t11]
    }
}

pub const F16_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Expm1 x 4 -> f16; f16_expm1_scalar_x4(Slice<f16>)),
];

pub const BF16_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Expm1 x 4 -> bf16; bf16_expm1_scalar_x4(Slice<bf16>)),
];

pub struct F32Expm1Rare0;
impl Body<1, 1> for F32Expm1Rare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(105.0), max(splat(-105.0), x));
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t2 = lt(n, splat(0.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_68528A.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::shl(index, 45);
        let head = from_bits(i64xn::add(t3, t4));
        let exp1 = &tables::EXP_F64_128_D391D6.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let t5 = to_bits(column(four1, 0));
        let head1 = from_bits(i64xn::add(t5, t4));
        let t6 = select(t2, head, head1);
        let r = add(mul(n, splat(-0.6931471805599453)), t1);
        let p = add(mul(splat(0.49999999992172167), r), splat(1.000000934481945));
        let rest = mul(r, p);
        let t7 = add(mul(t6, rest), t6);
        [mul(t7, select(t2, splat(5.421010862427522e-20), splat(1.8446744073709552e19)))]
    }
}

pub struct F32Expm1Rare1;
impl Body<1, 1> for F32Expm1Rare1 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = add(mul(x, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let n = sub(shifted, splat(52776558133248.0));
        let r = add(mul(n, splat(-0.6931471805599453)), x);
        let p = add(mul(splat(0.49999999992172167), r), splat(1.000000934481945));
        let rest = mul(r, p);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat(690.0), abs(x));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F32Expm1Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub struct F32Expm1FastRare3;
impl Body<1, 1> for F32Expm1FastRare3 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(105.0), max(splat(-105.0), x));
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(1.8446744e19)), t3);
        let head = from_bits(t4);
        let t5 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let t7 = add(mul(n, splat(-0.69314575)), t1);
        let r = add(mul(n, splat(-1.4286068e-6)), t7);
        let p = add(mul(splat(0.0013836802), r), splat(0.0083692875));
        let p1 = add(mul(p, r), splat(0.041668113));
        let p2 = add(mul(p1, r), splat(0.16666517));
        let p3 = add(mul(p2, r), splat(0.49999994));
        let p4 = add(mul(p3, r), splat(1.0));
        let rest = mul(r, p4);
        let t8 = add(mul(t6, rest), t6);
        [mul(t8, select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F32Expm1FastRare4;
impl Body<1, 1> for F32Expm1FastRare4 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(mul(x, splat(1.442695)), splat(12582912.0));
        let t1 = i32xn::shl(to_bits(shifted), 23);
        let t2 = i32xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(12582912.0));
        let t3 = add(mul(n, splat(-0.69314575)), x);
        let r = add(mul(n, splat(-1.4286068e-6)), t3);
        let p = add(mul(splat(0.0013836802), r), splat(0.0083692875));
        let p1 = add(mul(p, r), splat(0.041668113));
        let p2 = add(mul(p1, r), splat(0.16666517));
        let p3 = add(mul(p2, r), splat(0.49999994));
        let p4 = add(mul(p3, r), splat(1.0));
        let rest = mul(r, p4);
        let t4 = add(mul(head, rest), head);
        let t5 = lt(splat(80.0), abs(x));
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [x]);
            slow_path(F32Expm1FastRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        [t6]
    }
}

pub struct F64Expm1Rare6;
impl Body<1, 1> for F64Expm1Rare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(746.0), max(splat(-746.0), x));
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t2 = lt(n, splat(0.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::shl(index, 45);
        let head = from_bits(i64xn::add(t3, t4));
        let exp1 = &tables::EXP_F64_128_DF3FC3.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let t5 = to_bits(column(four1, 0));
        let head1 = from_bits(i64xn::add(t5, t4));
        let t6 = select(t2, head, head1);
        let t7 = add(mul(n, splat(-0.6931471805728506)), t1);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t7);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp2 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp2, index);
        let four2 = four_columns(row2, 0);
        let rest = add(mul(r, p3), column(four2, 1));
        let t8 = add(mul(t6, rest), t6);
        [mul(t8, select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)))]
    }
}

pub struct F64Expm1Rare7;
impl Body<1, 1> for F64Expm1Rare7 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = add(mul(x, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let n = sub(shifted, splat(52776558133248.0));
        let t3 = add(mul(n, splat(-0.6931471805728506)), x);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t3);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t4 = add(mul(head, rest), head);
        let t5 = lt(splat(690.0), abs(x));
        let t6 = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [x]);
            slow_path(F64Expm1Rare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        let t7 = max(splat(-38.0), x);
        let shifted1 = add(mul(t7, splat(1.4426950408889634)), splat(52776558133248.0));
        let index1 = to_bits(shifted1);
        let row1 = rows(exp, index1);
        let four1 = four_columns(row1, 0);
        let t8 = to_bits(column(four1, 0));
        let t9 = i64xn::add(t8, i64xn::shl(index1, 45));
        let head1 = from_bits(t9);
        let hi = add(head1, splat(-1.0));
        let n1 = sub(shifted1, splat(52776558133248.0));
        let t10 = add(mul(n1, splat(-0.6931471805728506)), t7);
        let hi1 = mul(head1, t10);
        let t11 = i64xn::and(to_bits(head1), i64xn::splat(0xfffffffff8000000));
        let t12 = from_bits(t11);
        let t13 = i64xn::add(to_bits(t10), i64xn::splat(0x4000000));
        let t14 = from_bits(i64xn::and(t13, i64xn::splat(0xfffffffff8000000)));
        let t15 = sub(mul(t12, t14), hi1);
        let t16 = sub(head1, t12);
        let t17 = add(t15, mul(t16, t14));
        let t18 = sub(t10, t14);
        let t19 = add(t17, mul(t12, t18));
        let lo = add(t19, mul(t16, t18));
        let t20 = add(mul(n1, splat(1.2905320270077144e-11)), column(four1, 1));
        let t21 = add(t10, t20);
        let p4 = add(mul(splat(0.00833333372214694), t21), splat(0.04166667964799768));
        let p5 = add(mul(p4, t21), splat(0.16666666666667243));
        let p6 = add(mul(p5, t21), splat(0.49999999999997574));
        let t22 = mul(mul(t21, t21), p6);
        let t23 = mul(head1, add(t22, t20));
        let t24 = sub(hi, head1);
        let t25 = sub(head1, sub(hi, t24));
        let lo1 = add(t25, sub(splat(-1.0), t24));
        let t26 = add(lo, add(t23, lo1));
        let t27 = add(hi, add(hi1, t26));
        [select(lt(splat(690.0), x), t6, t27)]
    }
}

pub struct F64Expm1FastRare9;
impl Body<1, 1> for F64Expm1FastRare9 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(746.0), max(splat(-746.0), x));
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i64xn::shl(to_bits(shifted), 52);
        let t4 = i64xn::add(to_bits(splat(3.402823669209385e38)), t3);
        let head = from_bits(t4);
        let t5 = i64xn::add(to_bits(splat(2.938735877055719e-39)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let t7 = add(mul(n, splat(-0.6931471805598903)), t1);
        let r = add(mul(n, splat(-5.497923018708371e-14)), t7);
        let p = add(mul(splat(2.5005983723684062e-8), r), splat(2.763160407242032e-7));
        let p1 = add(mul(p, r), splat(2.755756902700914e-6));
        let p2 = add(mul(p1, r), splat(2.480148953341855e-5));
        let p3 = add(mul(p2, r), splat(0.00019841269528016346));
        let p4 = add(mul(p3, r), splat(0.001388888894686538));
        let p5 = add(mul(p4, r), splat(0.008333333333480413));
        let p6 = add(mul(p5, r), splat(0.04166666666651821));
        let p7 = add(mul(p6, r), splat(0.16666666666666452));
        let p8 = add(mul(p7, r), splat(0.5000000000000012));
        let p9 = add(mul(p8, r), splat(1.0));
        let rest = mul(r, p9);
        let t8 = add(mul(t6, rest), t6);
        [mul(t8, select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)))]
    }
}

pub struct F64Expm1FastRare10;
impl Body<1, 1> for F64Expm1FastRare10 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = add(mul(x, splat(1.4426950408889634)), splat(6755399441055744.0));
        let t1 = i64xn::shl(to_bits(shifted), 52);
        let t2 = i64xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(6755399441055744.0));
        let t3 = add(mul(n, splat(-0.6931471805598903)), x);
        let r = add(mul(n, splat(-5.497923018708371e-14)), t3);
        let p = add(mul(splat(2.5005983723684062e-8), r), splat(2.763160407242032e-7));
        let p1 = add(mul(p, r), splat(2.755756902700914e-6));
        let p2 = add(mul(p1, r), splat(2.480148953341855e-5));
        let p3 = add(mul(p2, r), splat(0.00019841269528016346));
        let p4 = add(mul(p3, r), splat(0.001388888894686538));
        let p5 = add(mul(p4, r), splat(0.008333333333480413));
        let p6 = add(mul(p5, r), splat(0.04166666666651821));
        let p7 = add(mul(p6, r), splat(0.16666666666666452));
        let p8 = add(mul(p7, r), splat(0.5000000000000012));
        let p9 = add(mul(p8, r), splat(1.0));
        let rest = mul(r, p9);
        let t4 = add(mul(head, rest), head);
        let t5 = lt(splat(690.0), abs(x));
        let t6 = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [x]);
            slow_path(F64Expm1FastRare9, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        [t6]
    }
}

pub struct F16Expm1Rare12;
impl Body<1, 1> for F16Expm1Rare12 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(105.0), max(splat(-105.0), x));
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(1.8446744e19)), t3);
        let head = from_bits(t4);
        let t5 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p = add(mul(splat(0.041508842), r), splat(0.16789791));
        let p1 = add(mul(p, r), splat(0.5000316));
        let p2 = add(mul(p1, r), splat(0.9999656));
        let rest = mul(r, p2);
        let t7 = add(mul(t6, rest), t6);
        [mul(t7, select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F16Expm1Rare13;
impl Body<1, 1> for F16Expm1Rare13 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(mul(x, splat(1.442695)), splat(12582912.0));
        let t1 = i32xn::shl(to_bits(shifted), 23);
        let t2 = i32xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), x);
        let p = add(mul(splat(0.041508842), r), splat(0.16789791));
        let p1 = add(mul(p, r), splat(0.5000316));
        let p2 = add(mul(p1, r), splat(0.9999656));
        let rest = mul(r, p2);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat(80.0), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F16Expm1Rare12, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

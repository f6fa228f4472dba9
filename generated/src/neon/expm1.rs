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
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let hi = add(splat(-1.0), head);
        let n = sub(shifted, splat(1572864.0));
        let t4 = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.041667946), t4, splat(0.16667986));
        let p1 = fma(p, t4, splat(0.5));
        let t5 = fma(n, splat(1.9046542e-9), lookup(&exp[1], index));
        let t6 = fma(t4, fma(t4, p1, t5), t5);
        let lo = add(sub(splat(-1.0), hi), head);
        let t7 = fma(head, t4, fma(head, t6, lo));
        let t8 = abs(add(hi, t7));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        let t11 = from_bits(t10);
        let t12 = lt(splat(16.0), x);
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t12, [x]);
            slow_path(F32Expm1Rare1, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        [t13]
    }
}

pub const F32_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Expm1 x 4 -> f32; f32_expm1_neon_x4(Slice<f32>)),
];

pub struct F32Expm1Fast;
impl Body<1, 1> for F32Expm1Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.001388105), r, splat(0.008366766));
        let p1 = fma(p, r, splat(0.04166734));
        let p2 = fma(p1, r, splat(0.16666543));
        let p3 = fma(p2, r, splat(0.49999997));
        let t4 = fma(mul(r, r), p3, r);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        let t6 = to_bits(abs(t5));
        let t7 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t8 = from_bits(i32xn::xor(t6, t7));
        let t9 = lt(splat(80.0), x);
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [x]);
            slow_path(F32Expm1FastRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t10]
    }
}

pub const F32_EXPM1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Expm1Fast x 4 -> f32; f32_expm1_fast_neon_x4(Slice<f32>)),
];

pub struct F64Expm1;
impl Body<1, 1> for F64Expm1 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let hi = add(splat(-1.0), head);
        let n = sub(shifted, splat(52776558133248.0));
        let t4 = fma(n, splat(-0.6931471805599453), t1);
        let p = fma(splat(0.00833333372214694), t4, splat(0.04166667964799768));
        let p1 = fma(p, t4, splat(0.16666666666667243));
        let p2 = fma(p1, t4, splat(0.49999999999997574));
        let t5 = fma(n, splat(-2.3190468138462996e-17), column(four, 1));
        let t6 = fma(t4, fma(t4, p2, t5), t5);
        let lo = add(sub(splat(-1.0), hi), head);
        let t7 = fma(head, t4, fma(head, t6, lo));
        let t8 = abs(add(hi, t7));
        let t9 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t10 = i64xn::xor(to_bits(t8), t9);
        let t11 = from_bits(t10);
        let t12 = lt(splat(36.0), x);
        let t13 = if i64xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t12, [x]);
            slow_path(F64Expm1Rare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        [t13]
    }
}

pub const F64_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Expm1 x 4 -> f64; f64_expm1_neon_x4(Slice<f64>)),
];

pub struct F64Expm1Fast;
impl Body<1, 1> for F64Expm1Fast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(6755399441055744.0));
        let t2 = i64xn::shl(to_bits(shifted), 52);
        let t3 = i64xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(6755399441055744.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(2.5043819800752726e-8), r, splat(2.7627421909992715e-7));
        let p1 = fma(p, r, splat(2.755744017214195e-6));
        let p2 = fma(p1, r, splat(2.4801502057839216e-5));
        let p3 = fma(p2, r, splat(0.00019841269682207557));
        let p4 = fma(p3, r, splat(0.0013888888933939628));
        let p5 = fma(p4, r, splat(0.008333333333405687));
        let p6 = fma(p5, r, splat(0.04166666666657083));
        let p7 = fma(p6, r, splat(0.16666666666666569));
        let p8 = fma(p7, r, splat(0.5000000000000006));
        let t4 = fma(mul(r, r), p8, r);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        let t6 = to_bits(abs(t5));
        let t7 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t8 = from_bits(i64xn::xor(t6, t7));
        let t9 = lt(splat(690.0), x);
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [x]);
            slow_path(F64Expm1FastRare9, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t10]
    }
}

pub const F64_EXPM1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Expm1Fast x 4 -> f64; f64_expm1_fast_neon_x4(Slice<f64>)),
];

pub struct F16Expm1;
impl Body<1, 1> for F16Expm1 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.008337494), r, splat(0.04187657));
        let p1 = fma(p, r, splat(0.16666846));
        let p2 = fma(p1, r, splat(0.4999938));
        let t4 = fma(mul(r, r), p2, r);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        let t6 = to_bits(abs(t5));
        let t7 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t8 = from_bits(i32xn::xor(t6, t7));
        let t9 = lt(splat(80.0), x);
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [x]);
            slow_path(F16Expm1Rare12, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t10]
    }
}

pub const F16_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Expm1 x 4 -> f16; f16_expm1_neon_x4(Slice<f16>)),
];

pub struct Bf16Expm1;
impl Body<1, 1> for Bf16Expm1 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.008337494), r, splat(0.04187657));
        let p1 = fma(p, r, splat(0.16666846));
        let p2 = fma(p1, r, splat(0.4999938));
        let t4 = fma(mul(r, r), p2, r);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        let t6 = to_bits(abs(t5));
        let t7 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t8 = from_bits(i32xn::xor(t6, t7));
        let t9 = lt(splat(80.0), x);
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [x]);
            slow_path(F16Expm1Rare12, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t10]
    }
}

pub const BF16_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Expm1 x 4 -> bf16; bf16_expm1_neon_x4(Slice<bf16>)),
];

pub struct F32Expm1Rare0;
impl Body<1, 1> for F32Expm1Rare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(105.0), max(splat(-105.0), x));
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let t2 = lt(n, splat(0.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::shl(index, 20);
        let head = from_bits(i32xn::add(t3, t4));
        let exp1 = &tables::EXP_F32_8_984CF0.0;
        let t5 = to_bits(lookup(&exp1[0], index));
        let head1 = from_bits(i32xn::add(t5, t4));
        let t6 = select(t2, head, head1);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let exp2 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp2[1], index));
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F32Expm1Rare1;
impl Body<1, 1> for F32Expm1Rare1 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), x));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let rest = fma(r, p2, lookup(&exp[1], index));
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(80.0), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F32Expm1Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        let t6 = max(splat(-18.0), x);
        let shifted1 = fma(t6, splat(1.442695), splat(1572864.0));
        let index1 = to_bits(shifted1);
        let t7 = to_bits(lookup(&exp[0], index1));
        let t8 = i32xn::add(t7, i32xn::shl(index1, 20));
        let head1 = from_bits(t8);
        let hi = add(head1, splat(-1.0));
        let n1 = sub(shifted1, splat(1572864.0));
        let t9 = fma(n1, splat(-0.6931472), t6);
        let p3 = fma(splat(0.041667946), t9, splat(0.16667986));
        let p4 = fma(p3, t9, splat(0.5));
        let t10 = fma(n1, splat(1.9046542e-9), lookup(&exp[1], index1));
        let t11 = fma(t9, fma(t9, p4, t10), t10);
        let t12 = sub(hi, head1);
        let t13 = sub(head1, sub(hi, t12));
        let lo = add(t13, sub(splat(-1.0), t12));
        let t14 = fma(head1, t9, fma(head1, t11, lo));
        [select(lt(splat(80.0), x), t5, add(hi, t14))]
    }
}

pub struct F32Expm1FastRare3;
impl Body<1, 1> for F32Expm1FastRare3 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(105.0), max(splat(-105.0), x));
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let t2 = lt(n, splat(0.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::shl(index, 20);
        let head = from_bits(i32xn::add(t3, t4));
        let exp1 = &tables::EXP_F32_8_984CF0.0;
        let t5 = to_bits(lookup(&exp1[0], index));
        let head1 = from_bits(i32xn::add(t5, t4));
        let t6 = select(t2, head, head1);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F32Expm1FastRare4;
impl Body<1, 1> for F32Expm1FastRare4 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), x));
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(80.0), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F32Expm1FastRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub struct F64Expm1Rare6;
impl Body<1, 1> for F64Expm1Rare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(746.0), max(splat(-746.0), x));
        let shifted = fma(t1, splat(1.4426950408889634), splat(52776558133248.0));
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
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.008333332344822919), r, splat(0.04166668113029374));
        let p1 = fma(p, r, splat(0.16666666666668217));
        let p2 = fma(p1, r, splat(0.4999999999999665));
        let p3 = fma(p2, r, splat(1.0));
        let exp2 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp2, index);
        let four2 = four_columns(row2, 0);
        let rest = fma(r, p3, column(four2, 1));
        let t7 = mul(
            fma(t6, rest, t6),
            select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
        );
        let t8 = max(splat(-38.0), x);
        let shifted1 = fma(t8, splat(1.4426950408889634), splat(52776558133248.0));
        let index1 = to_bits(shifted1);
        let row3 = rows(exp2, index1);
        let four3 = four_columns(row3, 0);
        let t9 = to_bits(column(four3, 0));
        let t10 = i64xn::add(t9, i64xn::shl(index1, 45));
        let head2 = from_bits(t10);
        let hi = add(head2, splat(-1.0));
        let n1 = sub(shifted1, splat(52776558133248.0));
        let t11 = fma(n1, splat(-0.6931471805599453), t8);
        let p4 = fma(splat(0.00833333372214694), t11, splat(0.04166667964799768));
        let p5 = fma(p4, t11, splat(0.16666666666667243));
        let p6 = fma(p5, t11, splat(0.49999999999997574));
        let t12 = fma(n1, splat(-2.3190468138462996e-17), column(four3, 1));
        let t13 = fma(t11, fma(t11, p6, t12), t12);
        let t14 = sub(hi, head2);
        let t15 = sub(head2, sub(hi, t14));
        let lo = add(t15, sub(splat(-1.0), t14));
        let t16 = fma(head2, t11, fma(head2, t13, lo));
        [select(lt(splat(690.0), x), t7, add(hi, t16))]
    }
}

pub struct F64Expm1FastRare8;
impl Body<1, 1> for F64Expm1FastRare8 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(746.0), max(splat(-746.0), x));
        let shifted = fma(t1, splat(1.4426950408889634), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i64xn::shl(to_bits(shifted), 52);
        let t4 = i64xn::add(to_bits(splat(3.402823669209385e38)), t3);
        let head = from_bits(t4);
        let t5 = i64xn::add(to_bits(splat(2.938735877055719e-39)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(2.5005983723684062e-8), r, splat(2.763160407242032e-7));
        let p1 = fma(p, r, splat(2.755756902700914e-6));
        let p2 = fma(p1, r, splat(2.480148953341855e-5));
        let p3 = fma(p2, r, splat(0.00019841269528016346));
        let p4 = fma(p3, r, splat(0.001388888894686538));
        let p5 = fma(p4, r, splat(0.008333333333480413));
        let p6 = fma(p5, r, splat(0.04166666666651821));
        let p7 = fma(p6, r, splat(0.16666666666666452));
        let p8 = fma(p7, r, splat(0.5000000000000012));
        let p9 = fma(p8, r, splat(1.0));
        let rest = mul(r, p9);
        [
            mul(
                fma(t6, rest, t6),
                select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
            ),
        ]
    }
}

pub struct F64Expm1FastRare9;
impl Body<1, 1> for F64Expm1FastRare9 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(1.4426950408889634), splat(6755399441055744.0));
        let t1 = i64xn::shl(to_bits(shifted), 52);
        let t2 = i64xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(6755399441055744.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), x),
        );
        let p = fma(splat(2.5005983723684062e-8), r, splat(2.763160407242032e-7));
        let p1 = fma(p, r, splat(2.755756902700914e-6));
        let p2 = fma(p1, r, splat(2.480148953341855e-5));
        let p3 = fma(p2, r, splat(0.00019841269528016346));
        let p4 = fma(p3, r, splat(0.001388888894686538));
        let p5 = fma(p4, r, splat(0.008333333333480413));
        let p6 = fma(p5, r, splat(0.04166666666651821));
        let p7 = fma(p6, r, splat(0.16666666666666452));
        let p8 = fma(p7, r, splat(0.5000000000000012));
        let p9 = fma(p8, r, splat(1.0));
        let rest = mul(r, p9);
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(690.0), abs(x));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F64Expm1FastRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub struct F16Expm1Rare11;
impl Body<1, 1> for F16Expm1Rare11 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(105.0), max(splat(-105.0), x));
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let t2 = lt(n, splat(0.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::shl(index, 20);
        let head = from_bits(i32xn::add(t3, t4));
        let exp1 = &tables::EXP_F32_8_984CF0.0;
        let t5 = to_bits(lookup(&exp1[0], index));
        let head1 = from_bits(i32xn::add(t5, t4));
        let t6 = select(t2, head, head1);
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.49999872), r, splat(1.000238));
        let rest = mul(r, p);
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F16Expm1Rare12;
impl Body<1, 1> for F16Expm1Rare12 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), x);
        let p = fma(splat(0.49999872), r, splat(1.000238));
        let rest = mul(r, p);
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(80.0), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F16Expm1Rare11, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

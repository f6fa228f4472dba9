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
        let shifted = fma(t1, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let n = sub(shifted, splat(393216.0));
        let head = scale(lookup(&exp[0], index), n);
        let hi = add(splat(-1.0), head);
        let t2 = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.16666815), t2, splat(0.50000376));
        let t3 = fma(n, splat(1.9046542e-9), lookup(&exp[1], index));
        let t4 = fma(t2, fma(t2, p, t3), t3);
        let lo = add(sub(splat(-1.0), hi), head);
        let t5 = fma(head, t2, fma(head, t4, lo));
        let t6 = abs(add(hi, t5));
        let t7 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t8 = i32xn::xor(to_bits(t6), t7);
        let t9 = from_bits(t8);
        let t10 = lt(splat(16.0), x);
        let t11 = if i32xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [x]);
            slow_path(F32Expm1Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t11]
    }
}

pub const F32_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Expm1 x 4 -> f32; f32_expm1_avx512_x4(Slice<f32>)),
];

pub struct F32Expm1Fast;
impl Body<1, 1> for F32Expm1Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_4E3810.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 19));
        let head = from_bits(t3);
        let n = sub(shifted, splat(786432.0));
        let t4 = fma(n, splat(1.9046542e-9), lookup(&exp[1], index));
        let t5 = add(fma(n, splat(-0.6931472), t1), t4);
        let p = fma(splat(0.16666816), t5, splat(0.50001496));
        let t6 = fma(mul(t5, t5), p, t5);
        let t7 = fma(head, t6, sub(head, splat(1.0)));
        let t8 = to_bits(abs(t7));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = from_bits(i32xn::xor(t8, t9));
        let t11 = lt(splat(80.0), x);
        let t12 = if i32xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t11, [x]);
            slow_path(F32Expm1FastRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t12]
    }
}

pub const F32_EXPM1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Expm1Fast x 8 -> f32; f32_expm1_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Expm1;
impl Body<1, 1> for F64Expm1 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let t1 = max(splat(-38.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let hi = add(splat(-1.0), head);
        let t2 = fma(n, splat(-0.6931471805599453), t1);
        let p = fma(splat(2.480173937241071e-5), t2, splat(0.0001984228164242018));
        let p1 = fma(p, t2, splat(0.0013888888902867358));
        let p2 = fma(p1, t2, splat(0.008333333322132286));
        let p3 = fma(p2, t2, splat(0.04166666666666528));
        let p4 = fma(p3, t2, splat(0.16666666666667018));
        let p5 = fma(p4, t2, splat(0.5));
        let t3 = fma(n, splat(-2.3190468138462996e-17), lookup(&exp[1], index));
        let t4 = fma(t2, fma(t2, p5, t3), t3);
        let lo = add(sub(splat(-1.0), hi), head);
        let t5 = fma(head, t2, fma(head, t4, lo));
        let t6 = abs(add(hi, t5));
        let t7 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t8 = i64xn::xor(to_bits(t6), t7);
        let t9 = from_bits(t8);
        let t10 = lt(splat(36.0), x);
        let t11 = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [x]);
            slow_path(F64Expm1Rare5, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t11]
    }
}

pub const F64_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Expm1 x 4 -> f64; f64_expm1_avx512_x4(Slice<f64>)),
];

pub struct F64Expm1Fast;
impl Body<1, 1> for F64Expm1Fast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let n = sub(shifted, splat(422212465065984.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = fma(n, splat(-2.3190468138462996e-17), lookup(&exp[1], index));
        let t3 = add(fma(n, splat(-0.6931471805599453), t1), t2);
        let p = fma(splat(0.00019841754932312133), t3, splat(0.0013889104564974893));
        let p1 = fma(p, t3, splat(0.008333333331501061));
        let p2 = fma(p1, t3, splat(0.041666666661306834));
        let p3 = fma(p2, t3, splat(0.16666666666666682));
        let p4 = fma(p3, t3, splat(0.5000000000000003));
        let t4 = fma(mul(t3, t3), p4, t3);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        let t6 = to_bits(abs(t5));
        let t7 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t8 = from_bits(i64xn::xor(t6, t7));
        let t9 = lt(splat(690.0), x);
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [x]);
            slow_path(F64Expm1FastRare7, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t10]
    }
}

pub const F64_EXPM1_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Expm1Fast x 8 -> f64; f64_expm1_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Expm1;
impl Body<1, 1> for F16Expm1 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let head = scale(splat(1.0), n);
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.008337494), r, splat(0.04187657));
        let p1 = fma(p, r, splat(0.16666846));
        let p2 = fma(p1, r, splat(0.4999938));
        let t2 = fma(mul(r, r), p2, r);
        let t3 = fma(head, t2, sub(head, splat(1.0)));
        let t4 = to_bits(abs(t3));
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t6 = from_bits(i32xn::xor(t4, t5));
        let t7 = lt(splat(80.0), x);
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F16Expm1Rare9, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F16_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Expm1 x 8 -> f16; f16_expm1_avx512_x8(Slice<f16>)),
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
        let n = sub(shifted, splat(12582912.0));
        let head = scale(splat(1.0), n);
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.008337494), r, splat(0.04187657));
        let p1 = fma(p, r, splat(0.16666846));
        let p2 = fma(p1, r, splat(0.4999938));
        let t2 = fma(mul(r, r), p2, r);
        let t3 = fma(head, t2, sub(head, splat(1.0)));
        let t4 = to_bits(abs(t3));
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t6 = from_bits(i32xn::xor(t4, t5));
        let t7 = lt(splat(80.0), x);
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(Bf16Expm1Rare11, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const BF16_EXPM1: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Expm1 x 8 -> bf16; bf16_expm1_avx512_x8(Slice<bf16>)),
];

pub struct F32Expm1Rare0;
impl Body<1, 1> for F32Expm1Rare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(393216.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), x));
        let t2 = limit(r, splat(0.5));
        let p = fma(splat(0.16666679), t2, splat(0.5000041));
        let p1 = fma(p, t2, splat(1.0));
        let rest = fma(t2, p1, lookup(&exp[1], index));
        let t3 = scale(fma(t1, rest, t1), n);
        let t4 = max(splat(-18.0), x);
        let shifted1 = fma(t4, splat(1.442695), splat(393216.0));
        let index1 = to_bits(shifted1);
        let n1 = sub(shifted1, splat(393216.0));
        let head = scale(lookup(&exp[0], index1), n1);
        let hi = add(head, splat(-1.0));
        let t5 = fma(n1, splat(-0.6931472), t4);
        let p2 = fma(splat(0.16666815), t5, splat(0.50000376));
        let t6 = fma(n1, splat(1.9046542e-9), lookup(&exp[1], index1));
        let t7 = fma(t5, fma(t5, p2, t6), t6);
        let t8 = sub(hi, head);
        let t9 = sub(head, sub(hi, t8));
        let lo = add(t9, sub(splat(-1.0), t8));
        let t10 = fma(head, t5, fma(head, t7, lo));
        [select(lt(splat(80.0), x), t3, add(hi, t10))]
    }
}

pub struct F32Expm1FastRare2;
impl Body<1, 1> for F32Expm1FastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(105.0), max(splat(-105.0), x));
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let n = sub(shifted, splat(786432.0));
        let t2 = lt(n, splat(0.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_48628F.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::shl(index, 19);
        let head = from_bits(i32xn::add(t3, t4));
        let exp1 = &tables::EXP_F32_16_63BD52.0;
        let t5 = to_bits(lookup(&exp1[0], index));
        let head1 = from_bits(i32xn::add(t5, t4));
        let t6 = select(t2, head, head1);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F32Expm1FastRare3;
impl Body<1, 1> for F32Expm1FastRare3 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_4E3810.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 19));
        let head = from_bits(t2);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), x));
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(80.0), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F32Expm1FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub struct F64Expm1Rare5;
impl Body<1, 1> for F64Expm1Rare5 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(844424930131968.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), x),
        );
        let t2 = limit(r, splat(0.5));
        let p = fma(splat(0.00019840550748383596), t2, splat(0.0013889798535877825));
        let p1 = fma(p, t2, splat(0.008333333372853573));
        let p2 = fma(p1, t2, splat(0.04166666656617634));
        let p3 = fma(p2, t2, splat(0.1666666666666351));
        let p4 = fma(p3, t2, splat(0.5000000000000314));
        let p5 = fma(p4, t2, splat(1.0));
        let rest = fma(t2, p5, lookup(&exp[1], index));
        let t3 = scale(fma(t1, rest, t1), n);
        let t4 = max(splat(-38.0), x);
        let shifted1 = fma(t4, splat(1.4426950408889634), splat(844424930131968.0));
        let index1 = to_bits(shifted1);
        let n1 = sub(shifted1, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index1), n1);
        let hi = add(head, splat(-1.0));
        let t5 = fma(n1, splat(-0.6931471805599453), t4);
        let p6 = fma(splat(2.480173937241071e-5), t5, splat(0.0001984228164242018));
        let p7 = fma(p6, t5, splat(0.0013888888902867358));
        let p8 = fma(p7, t5, splat(0.008333333322132286));
        let p9 = fma(p8, t5, splat(0.04166666666666528));
        let p10 = fma(p9, t5, splat(0.16666666666667018));
        let p11 = fma(p10, t5, splat(0.5));
        let t6 = fma(n1, splat(-2.3190468138462996e-17), lookup(&exp[1], index1));
        let t7 = fma(t5, fma(t5, p11, t6), t6);
        let t8 = sub(hi, head);
        let t9 = sub(head, sub(hi, t8));
        let lo = add(t9, sub(splat(-1.0), t8));
        let t10 = fma(head, t5, fma(head, t7, lo));
        [select(lt(splat(690.0), x), t3, add(hi, t10))]
    }
}

pub struct F64Expm1FastRare7;
impl Body<1, 1> for F64Expm1FastRare7 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(422212465065984.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), x),
        );
        let t2 = limit(r, splat(0.5));
        let p = fma(splat(0.001388953389918154), t2, splat(0.008333500923185288));
        let p1 = fma(p, t2, splat(0.04166666664054317));
        let p2 = fma(p1, t2, splat(0.1666666666262142));
        let p3 = fma(p2, t2, splat(0.5000000000000022));
        let p4 = fma(p3, t2, splat(1.0000000000000024));
        let rest = mul(t2, p4);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub struct F16Expm1Rare9;
impl Body<1, 1> for F16Expm1Rare9 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), x);
        let p = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

pub struct Bf16Expm1Rare11;
impl Body<1, 1> for Bf16Expm1Rare11 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t1 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), x);
        let t2 = limit(r, splat(0.5));
        let p = fma(splat(0.4999998), t2, splat(1.0000596));
        let rest = mul(t2, p);
        [scale(fma(t1, rest, t1), n)]
    }
}

// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/map/variants.rs.tera

pub struct F32Exp10;
impl Body<1, 1> for F32Exp10 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let shifted = f64xn::add(
            f64xn::mul(t1, f64xn::splat(3.3219280948873626)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t2 = f64xn::to_bits(f64xn::column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t3);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.3010299956639812)), t1);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(2.6509490548241748), r),
            f64xn::splat(2.3025872447182416),
        );
        let rest = f64xn::mul(r, p);
        let t4 = f64xn::add(f64xn::mul(head, rest), head);
        let t5 = f64xn::lt(f64xn::splat(299.66319251324376), f64xn::abs(t1));
        let low = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t4, t5, [t1]);
            slow_path(F32Exp10Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        let t6 = f64xn::widen_high(x);
        let shifted1 = f64xn::add(
            f64xn::mul(t6, f64xn::splat(3.3219280948873626)),
            f64xn::splat(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t7 = f64xn::to_bits(f64xn::column(four1, 0));
        let t8 = i64xn::add(t7, i64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(t8);
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.3010299956639812)), t6);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(2.6509490548241748), r1),
            f64xn::splat(2.3025872447182416),
        );
        let rest1 = f64xn::mul(r1, p1);
        let t9 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t10 = f64xn::lt(f64xn::splat(299.66319251324376), f64xn::abs(t6));
        let high = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t9, t10, [t6]);
            slow_path(F32Exp10Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [narrow(low, high)]
    }
}

pub const F32_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp10 x 2 -> f32; f32_exp10_simd128_x2(Slice<f32>)),
];

pub struct F32Exp10Fast;
impl Body<1, 1> for F32Exp10Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(mul(x, splat(3.321928)), splat(12582912.0));
        let t1 = i32xn::shl(to_bits(shifted), 23);
        let t2 = i32xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(12582912.0));
        let t3 = add(mul(n, splat(-0.30103302)), x);
        let r = add(mul(n, splat(3.0243555e-6)), t3);
        let p = add(mul(splat(0.20659265), r), splat(0.54183286));
        let p1 = add(mul(p, r), splat(1.1712751));
        let p2 = add(mul(p1, r), splat(2.034656));
        let p3 = add(mul(p2, r), splat(2.650949));
        let p4 = add(mul(p3, r), splat(2.3025851));
        let rest = mul(r, p4);
        let t4 = add(mul(head, rest), head);
        let t5 = lt(splat(34.743557), abs(x));
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [x]);
            slow_path(F32Exp10FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        [t6]
    }
}

pub const F32_EXP10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp10Fast x 2 -> f32; f32_exp10_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Exp10;
impl Body<1, 1> for F64Exp10 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = add(mul(x, splat(3.3219280948873626)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let n = sub(shifted, splat(52776558133248.0));
        let t3 = add(mul(n, splat(-0.3010299956658855)), x);
        let r = add(mul(n, splat(1.9043128467164274e-12)), t3);
        let p = add(mul(splat(0.539590621789125), r), splat(1.1712554457943352));
        let p1 = add(mul(p, r), splat(2.0346785918466948));
        let p2 = add(mul(p1, r), splat(2.650949055239148));
        let p3 = add(mul(p2, r), splat(2.302585092994046));
        let rest = add(mul(r, p3), column(four, 1));
        let t4 = add(mul(head, rest), head);
        let t5 = lt(splat(299.66319251324376), abs(x));
        let t6 = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [x]);
            slow_path(F64Exp10Rare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        [t6]
    }
}

pub const F64_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp10 x 2 -> f64; f64_exp10_simd128_x2(Slice<f64>)),
];

pub struct F64Exp10Fast;
impl Body<1, 1> for F64Exp10Fast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = add(mul(x, splat(3.3219280948873626)), splat(6755399441055744.0));
        let t1 = i64xn::shl(to_bits(shifted), 52);
        let t2 = i64xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(6755399441055744.0));
        let t3 = add(mul(n, splat(-0.30102999566395283)), x);
        let r = add(mul(n, splat(-2.8363394551044964e-14)), t3);
        let p = add(mul(splat(0.0002405772414292227), r), splat(0.0011575381577806393));
        let p1 = add(mul(p, r), splat(0.005014021776361599));
        let p2 = add(mul(p1, r), splat(0.01959762184375264));
        let p3 = add(mul(p2, r), splat(0.06808936266641936));
        let p4 = add(mul(p3, r), splat(0.2069958494643839));
        let p5 = add(mul(p4, r), splat(0.5393829292226505));
        let p6 = add(mul(p5, r), splat(1.1712551489089629));
        let p7 = add(mul(p6, r), splat(2.0346785922933446));
        let p8 = add(mul(p7, r), splat(2.6509490552392028));
        let p9 = add(mul(p8, r), splat(2.302585092994046));
        let rest = mul(r, p9);
        let t4 = add(mul(head, rest), head);
        let t5 = lt(splat(299.66319251324376), abs(x));
        let t6 = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [x]);
            slow_path(F64Exp10FastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        [t6]
    }
}

pub const F64_EXP10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp10Fast x 2 -> f64; f64_exp10_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Exp10;
impl Body<1, 1> for F16Exp10 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(mul(x, splat(3.321928)), splat(12582912.0));
        let t1 = i32xn::shl(to_bits(shifted), 23);
        let t2 = i32xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.30103)), x);
        let p = add(mul(splat(1.1667738), r), splat(2.0497065));
        let p1 = add(mul(p, r), splat(2.6511176));
        let p2 = add(mul(p1, r), splat(2.302506));
        let rest = mul(r, p2);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat(34.743557), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F16Exp10Rare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F16_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Exp10 x 2 -> f16; f16_exp10_simd128_x2(Slice<f16>)),
];

pub const BF16_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Exp10 x 2 -> bf16; bf16_exp10_simd128_x2(Slice<bf16>)),
];

pub struct F32Exp10Rare0;
impl Body<1, 1> for F32Exp10Rare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(45.60092059984144), max(splat(-45.60092059984144), x));
        let shifted = add(mul(t1, splat(3.3219280948873626)), splat(52776558133248.0));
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
        let r = add(mul(n, splat(-0.3010299956639812)), t1);
        let p = add(mul(splat(2.6509490548241748), r), splat(2.3025872447182416));
        let rest = mul(r, p);
        let t7 = add(mul(t6, rest), t6);
        [mul(t7, select(t2, splat(5.421010862427522e-20), splat(1.8446744073709552e19)))]
    }
}

pub struct F32Exp10FastRare2;
impl Body<1, 1> for F32Exp10FastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(45.60092), max(splat(-45.60092), x));
        let shifted = add(mul(t1, splat(3.321928)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(1.8446744e19)), t3);
        let head = from_bits(t4);
        let t5 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let t7 = add(mul(n, splat(-0.30103302)), t1);
        let r = add(mul(n, splat(3.0243555e-6)), t7);
        let p = add(mul(splat(0.20659265), r), splat(0.54183286));
        let p1 = add(mul(p, r), splat(1.1712751));
        let p2 = add(mul(p1, r), splat(2.034656));
        let p3 = add(mul(p2, r), splat(2.650949));
        let p4 = add(mul(p3, r), splat(2.3025851));
        let rest = mul(r, p4);
        let t8 = add(mul(t6, rest), t6);
        [mul(t8, select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F64Exp10Rare4;
impl Body<1, 1> for F64Exp10Rare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(323.9836834998258), max(splat(-323.9836834998258), x));
        let shifted = add(mul(t1, splat(3.3219280948873626)), splat(52776558133248.0));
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
        let t7 = add(mul(n, splat(-0.3010299956658855)), t1);
        let r = add(mul(n, splat(1.9043128467164274e-12)), t7);
        let p = add(mul(splat(0.539590621789125), r), splat(1.1712554457943352));
        let p1 = add(mul(p, r), splat(2.0346785918466948));
        let p2 = add(mul(p1, r), splat(2.650949055239148));
        let p3 = add(mul(p2, r), splat(2.302585092994046));
        let exp2 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp2, index);
        let four2 = four_columns(row2, 0);
        let rest = add(mul(r, p3), column(four2, 1));
        let t8 = add(mul(t6, rest), t6);
        [mul(t8, select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)))]
    }
}

pub struct F64Exp10FastRare6;
impl Body<1, 1> for F64Exp10FastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(323.9836834998258), max(splat(-323.9836834998258), x));
        let shifted = add(mul(t1, splat(3.3219280948873626)), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i64xn::shl(to_bits(shifted), 52);
        let t4 = i64xn::add(to_bits(splat(3.402823669209385e38)), t3);
        let head = from_bits(t4);
        let t5 = i64xn::add(to_bits(splat(2.938735877055719e-39)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let t7 = add(mul(n, splat(-0.30102999566395283)), t1);
        let r = add(mul(n, splat(-2.8363394551044964e-14)), t7);
        let p = add(mul(splat(0.0002405772414292227), r), splat(0.0011575381577806393));
        let p1 = add(mul(p, r), splat(0.005014021776361599));
        let p2 = add(mul(p1, r), splat(0.01959762184375264));
        let p3 = add(mul(p2, r), splat(0.06808936266641936));
        let p4 = add(mul(p3, r), splat(0.2069958494643839));
        let p5 = add(mul(p4, r), splat(0.5393829292226505));
        let p6 = add(mul(p5, r), splat(1.1712551489089629));
        let p7 = add(mul(p6, r), splat(2.0346785922933446));
        let p8 = add(mul(p7, r), splat(2.6509490552392028));
        let p9 = add(mul(p8, r), splat(2.302585092994046));
        let rest = mul(r, p9);
        let t8 = add(mul(t6, rest), t6);
        [mul(t8, select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)))]
    }
}

pub struct F16Exp10Rare8;
impl Body<1, 1> for F16Exp10Rare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(45.60092), max(splat(-45.60092), x));
        let shifted = add(mul(t1, splat(3.321928)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(1.8446744e19)), t3);
        let head = from_bits(t4);
        let t5 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let r = add(mul(n, splat(-0.30103)), t1);
        let p = add(mul(splat(1.1667738), r), splat(2.0497065));
        let p1 = add(mul(p, r), splat(2.6511176));
        let p2 = add(mul(p1, r), splat(2.302506));
        let rest = mul(r, p2);
        let t7 = add(mul(t6, rest), t6);
        [mul(t7, select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

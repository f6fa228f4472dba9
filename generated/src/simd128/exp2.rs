// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/map/variants.rs.tera

pub struct F32Exp2;
impl Body<1, 1> for F32Exp2 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let shifted = f64xn::add(t1, f64xn::splat(52776558133248.0));
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t2 = f64xn::to_bits(f64xn::column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t3);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::sub(t1, n);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.2402265069214916), r),
            f64xn::splat(0.6931478282934707),
        );
        let rest = f64xn::mul(r, p);
        let t4 = f64xn::add(f64xn::mul(head, rest), head);
        let t5 = f64xn::lt(f64xn::splat(995.4595782133847), f64xn::abs(t1));
        let low = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t4, t5, [t1]);
            slow_path(F32Exp2Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        let t6 = f64xn::widen_high(x);
        let shifted1 = f64xn::add(t6, f64xn::splat(52776558133248.0));
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t7 = f64xn::to_bits(f64xn::column(four1, 0));
        let t8 = i64xn::add(t7, i64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(t8);
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::sub(t6, n1);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(0.2402265069214916), r1),
            f64xn::splat(0.6931478282934707),
        );
        let rest1 = f64xn::mul(r1, p1);
        let t9 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t10 = f64xn::lt(f64xn::splat(995.4595782133847), f64xn::abs(t6));
        let high = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t9, t10, [t6]);
            slow_path(F32Exp2Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [narrow(low, high)]
    }
}

pub const F32_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp2 x 2 -> f32; f32_exp2_simd128_x2(Slice<f32>)),
];

pub struct F32Exp2Fast;
impl Body<1, 1> for F32Exp2Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(x, splat(12582912.0));
        let t1 = i32xn::shl(to_bits(shifted), 23);
        let t2 = i32xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(12582912.0));
        let r = sub(x, n);
        let p = add(mul(splat(0.00015348202), r), splat(0.001339263));
        let p1 = add(mul(p, r), splat(0.009618378));
        let p2 = add(mul(p1, r), splat(0.055503566));
        let p3 = add(mul(p2, r), splat(0.24022649));
        let p4 = add(mul(p3, r), splat(0.6931472));
        let rest = mul(r, p4);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat(115.4156), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F32Exp2FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F32_EXP2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp2Fast x 2 -> f32; f32_exp2_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Exp2;
impl Body<1, 1> for F64Exp2 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = add(x, splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let n = sub(shifted, splat(52776558133248.0));
        let r = sub(x, n);
        let p = add(mul(splat(0.0013332132931692805), r), splat(0.009618132054307792));
        let p1 = add(mul(p, r), splat(0.05550410866853183));
        let p2 = add(mul(p1, r), splat(0.24022650695908995));
        let p3 = add(mul(p2, r), splat(0.6931471805599453));
        let rest = add(mul(r, p3), column(four, 1));
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat(995.4595782133847), abs(x));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F64Exp2Rare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F64_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp2 x 2 -> f64; f64_exp2_simd128_x2(Slice<f64>)),
];

pub struct F64Exp2Fast;
impl Body<1, 1> for F64Exp2Fast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = add(x, splat(6755399441055744.0));
        let t1 = i64xn::shl(to_bits(shifted), 52);
        let t2 = i64xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(6755399441055744.0));
        let r = sub(x, n);
        let p = add(mul(splat(4.4388434083425406e-10), r), splat(7.073637877672772e-9));
        let p1 = add(mul(p, r), splat(1.0178163224963593e-7));
        let p2 = add(mul(p1, r), splat(1.3215436648375256e-6));
        let p3 = add(mul(p2, r), splat(1.5252733619396569e-5));
        let p4 = add(mul(p3, r), splat(0.00015403530453018916));
        let p5 = add(mul(p4, r), splat(0.0013333558146567221));
        let p6 = add(mul(p5, r), splat(0.009618129107598846));
        let p7 = add(mul(p6, r), splat(0.05550410866482163));
        let p8 = add(mul(p7, r), splat(0.24022650695910114));
        let p9 = add(mul(p8, r), splat(0.6931471805599453));
        let rest = mul(r, p9);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat(995.4595782133847), abs(x));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F64Exp2FastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F64_EXP2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp2Fast x 2 -> f64; f64_exp2_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Exp2;
impl Body<1, 1> for F16Exp2 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(x, splat(12582912.0));
        let t1 = i32xn::shl(to_bits(shifted), 23);
        let t2 = i32xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(12582912.0));
        let r = sub(x, n);
        let p = add(mul(splat(0.009581722), r), splat(0.05591414));
        let p1 = add(mul(p, r), splat(0.24024168));
        let p2 = add(mul(p1, r), splat(0.69312334));
        let rest = mul(r, p2);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat(115.4156), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F16Exp2Rare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F16_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Exp2 x 4 -> f16; f16_exp2_simd128_x4(Slice<f16>)),
];

pub const BF16_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Exp2 x 4 -> bf16; bf16_exp2_simd128_x4(Slice<bf16>)),
];

pub struct F32Exp2Rare0;
impl Body<1, 1> for F32Exp2Rare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(151.0), max(splat(-151.0), x));
        let shifted = add(t1, splat(52776558133248.0));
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
        let r = sub(t1, n);
        let p = add(mul(splat(0.2402265069214916), r), splat(0.6931478282934707));
        let rest = mul(r, p);
        let t7 = add(mul(t6, rest), t6);
        [mul(t7, select(t2, splat(5.421010862427522e-20), splat(1.8446744073709552e19)))]
    }
}

pub struct F32Exp2FastRare2;
impl Body<1, 1> for F32Exp2FastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(151.0), max(splat(-151.0), x));
        let shifted = add(t1, splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(1.8446744e19)), t3);
        let head = from_bits(t4);
        let t5 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let r = sub(t1, n);
        let p = add(mul(splat(0.00015348202), r), splat(0.001339263));
        let p1 = add(mul(p, r), splat(0.009618378));
        let p2 = add(mul(p1, r), splat(0.055503566));
        let p3 = add(mul(p2, r), splat(0.24022649));
        let p4 = add(mul(p3, r), splat(0.6931472));
        let rest = mul(r, p4);
        let t7 = add(mul(t6, rest), t6);
        [mul(t7, select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F64Exp2Rare4;
impl Body<1, 1> for F64Exp2Rare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(1076.0), max(splat(-1076.0), x));
        let shifted = add(t1, splat(52776558133248.0));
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
        let r = sub(t1, n);
        let p = add(mul(splat(0.0013332132931692805), r), splat(0.009618132054307792));
        let p1 = add(mul(p, r), splat(0.05550410866853183));
        let p2 = add(mul(p1, r), splat(0.24022650695908995));
        let p3 = add(mul(p2, r), splat(0.6931471805599453));
        let exp2 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp2, index);
        let four2 = four_columns(row2, 0);
        let rest = add(mul(r, p3), column(four2, 1));
        let t7 = add(mul(t6, rest), t6);
        [mul(t7, select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)))]
    }
}

pub struct F64Exp2FastRare6;
impl Body<1, 1> for F64Exp2FastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(1076.0), max(splat(-1076.0), x));
        let shifted = add(t1, splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i64xn::shl(to_bits(shifted), 52);
        let t4 = i64xn::add(to_bits(splat(3.402823669209385e38)), t3);
        let head = from_bits(t4);
        let t5 = i64xn::add(to_bits(splat(2.938735877055719e-39)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let r = sub(t1, n);
        let p = add(mul(splat(4.4388434083425406e-10), r), splat(7.073637877672772e-9));
        let p1 = add(mul(p, r), splat(1.0178163224963593e-7));
        let p2 = add(mul(p1, r), splat(1.3215436648375256e-6));
        let p3 = add(mul(p2, r), splat(1.5252733619396569e-5));
        let p4 = add(mul(p3, r), splat(0.00015403530453018916));
        let p5 = add(mul(p4, r), splat(0.0013333558146567221));
        let p6 = add(mul(p5, r), splat(0.009618129107598846));
        let p7 = add(mul(p6, r), splat(0.05550410866482163));
        let p8 = add(mul(p7, r), splat(0.24022650695910114));
        let p9 = add(mul(p8, r), splat(0.6931471805599453));
        let rest = mul(r, p9);
        let t7 = add(mul(t6, rest), t6);
        [mul(t7, select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)))]
    }
}

pub struct F16Exp2Rare8;
impl Body<1, 1> for F16Exp2Rare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(151.0), max(splat(-151.0), x));
        let shifted = add(t1, splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(1.8446744e19)), t3);
        let head = from_bits(t4);
        let t5 = i32xn::add(to_bits(splat(5.421011e-20)), t3);
        let head1 = from_bits(t5);
        let t6 = select(t2, head, head1);
        let r = sub(t1, n);
        let p = add(mul(splat(0.009581722), r), splat(0.05591414));
        let p1 = add(mul(p, r), splat(0.24024168));
        let p2 = add(mul(p1, r), splat(0.69312334));
        let rest = mul(r, p2);
        let t7 = add(mul(t6, rest), t6);
        [mul(t7, select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

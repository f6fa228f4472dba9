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
        let shifted = add(x, splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = sub(x, n);
        let p = fma(splat(0.009618104), r, splat(0.055508103));
        let p1 = fma(p, r, splat(0.2402265));
        let p2 = fma(p1, r, splat(0.6931472));
        let rest = fma(r, p2, lookup(&exp[1], index));
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(115.4156), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F32Exp2Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F32_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp2 x 4 -> f32; f32_exp2_neon_x4(Slice<f32>)),
];

pub struct F32Exp2Fast;
impl Body<1, 1> for F32Exp2Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(x, splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = sub(x, n);
        let p = fma(splat(0.055480774), r, splat(0.24025889));
        let p1 = fma(p, r, splat(0.69314724));
        let rest = mul(r, p1);
        let t3 = fma(head, rest, head);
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
    variant!(F32Exp2Fast x 4 -> f32; f32_exp2_fast_neon_x4(Slice<f32>)),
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
        let p = fma(splat(0.0013332132931692805), r, splat(0.009618132054307792));
        let p1 = fma(p, r, splat(0.05550410866853183));
        let p2 = fma(p1, r, splat(0.24022650695908995));
        let p3 = fma(p2, r, splat(0.6931471805599453));
        let rest = fma(r, p3, column(four, 1));
        let t3 = fma(head, rest, head);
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
    variant!(F64Exp2 x 4 -> f64; f64_exp2_neon_x4(Slice<f64>)),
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
        let p = fma(splat(7.036866087798266e-9), r, splat(1.0208859594499262e-7));
        let p1 = fma(p, r, splat(1.3215665943945398e-6));
        let p2 = fma(p1, r, splat(1.525265679410553e-5));
        let p3 = fma(p2, r, splat(0.00015403529958919697));
        let p4 = fma(p3, r, splat(0.001333355822998914));
        let p5 = fma(p4, r, splat(0.00961812910802046));
        let p6 = fma(p5, r, splat(0.05550410866445821));
        let p7 = fma(p6, r, splat(0.24022650695908984));
        let p8 = fma(p7, r, splat(0.6931471805599495));
        let rest = mul(r, p8);
        let t3 = fma(head, rest, head);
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
    variant!(F64Exp2Fast x 4 -> f64; f64_exp2_fast_neon_x4(Slice<f64>)),
];

pub struct F16Exp2;
impl Body<1, 1> for F16Exp2 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = add(x, splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = sub(x, n);
        let p = fma(splat(0.2402259), r, splat(0.6933121));
        let rest = mul(r, p);
        let t3 = fma(head, rest, head);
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
    variant!(F16Exp2 x 4 -> f16; f16_exp2_neon_x4(Slice<f16>)),
];

pub const BF16_EXP2: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Exp2 x 4 -> bf16; bf16_exp2_neon_x4(Slice<bf16>)),
];

pub struct F32Exp2Rare0;
impl Body<1, 1> for F32Exp2Rare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(151.0), max(splat(-151.0), x));
        let shifted = add(t1, splat(1572864.0));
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
        let r = sub(t1, n);
        let p = fma(splat(0.009618104), r, splat(0.055508103));
        let p1 = fma(p, r, splat(0.2402265));
        let p2 = fma(p1, r, splat(0.6931472));
        let exp2 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp2[1], index));
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F32Exp2FastRare2;
impl Body<1, 1> for F32Exp2FastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(151.0), max(splat(-151.0), x));
        let shifted = add(t1, splat(1572864.0));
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
        let r = sub(t1, n);
        let p = fma(splat(0.055480774), r, splat(0.24025889));
        let p1 = fma(p, r, splat(0.69314724));
        let rest = mul(r, p1);
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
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
        let p = fma(splat(0.0013332132931692805), r, splat(0.009618132054307792));
        let p1 = fma(p, r, splat(0.05550410866853183));
        let p2 = fma(p1, r, splat(0.24022650695908995));
        let p3 = fma(p2, r, splat(0.6931471805599453));
        let exp2 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp2, index);
        let four2 = four_columns(row2, 0);
        let rest = fma(r, p3, column(four2, 1));
        [
            mul(
                fma(t6, rest, t6),
                select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
            ),
        ]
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
        let p = fma(splat(7.036866087798266e-9), r, splat(1.0208859594499262e-7));
        let p1 = fma(p, r, splat(1.3215665943945398e-6));
        let p2 = fma(p1, r, splat(1.525265679410553e-5));
        let p3 = fma(p2, r, splat(0.00015403529958919697));
        let p4 = fma(p3, r, splat(0.001333355822998914));
        let p5 = fma(p4, r, splat(0.00961812910802046));
        let p6 = fma(p5, r, splat(0.05550410866445821));
        let p7 = fma(p6, r, splat(0.24022650695908984));
        let p8 = fma(p7, r, splat(0.6931471805599495));
        let rest = mul(r, p8);
        [
            mul(
                fma(t6, rest, t6),
                select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
            ),
        ]
    }
}

pub struct F16Exp2Rare8;
impl Body<1, 1> for F16Exp2Rare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(151.0), max(splat(-151.0), x));
        let shifted = add(t1, splat(1572864.0));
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
        let r = sub(t1, n);
        let p = fma(splat(0.2402259), r, splat(0.6933121));
        let rest = mul(r, p);
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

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
        use f32xn::fma_in_turn as fma;
        let shifted = fma(x, splat(3.321928), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.4320989e-8), fma(n, splat(-0.30103), x));
        let p = fma(splat(1.1707015), r, splat(2.0347338));
        let p1 = fma(p, r, splat(2.6509492));
        let p2 = fma(p1, r, splat(2.3025851));
        let rest = fma(r, p2, lookup(&exp[1], index));
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(34.743557), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F32Exp10Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F32_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp10 x 4 -> f32; f32_exp10_neon_x4(Slice<f32>)),
];

pub struct F32Exp10Fast;
impl Body<1, 1> for F32Exp10Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(3.321928), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.4320989e-8), fma(n, splat(-0.30103), x));
        let p = fma(splat(2.0346148), r, splat(2.651298));
        let p1 = fma(p, r, splat(2.3025851));
        let rest = mul(r, p1);
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(34.743557), abs(x));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F32Exp10FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F32_EXP10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp10Fast x 4 -> f32; f32_exp10_fast_neon_x4(Slice<f32>)),
];

pub struct F64Exp10;
impl Body<1, 1> for F64Exp10 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(3.3219280948873626), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_6A4403.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 44));
        let head = from_bits(t2);
        let n = sub(shifted, splat(26388279066624.0));
        let r = fma(
            n,
            splat(2.8037281277851704e-18),
            fma(n, splat(-0.3010299956639812), x),
        );
        let p = fma(splat(1.1712554396348038), r, splat(2.0346788308728634));
        let p1 = fma(p, r, splat(2.6509490552391557));
        let p2 = fma(p1, r, splat(2.3025850929940246));
        let rest = fma(r, p2, column(four, 1));
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(299.66319251324376), abs(x));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F64Exp10Rare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F64_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp10 x 4 -> f64; f64_exp10_neon_x4(Slice<f64>)),
];

pub struct F64Exp10Fast;
impl Body<1, 1> for F64Exp10Fast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(3.3219280948873626), splat(6755399441055744.0));
        let t1 = i64xn::shl(to_bits(shifted), 52);
        let t2 = i64xn::add(to_bits(splat(1.0)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(6755399441055744.0));
        let r = fma(
            n,
            splat(2.8037281277851704e-18),
            fma(n, splat(-0.3010299956639812), x),
        );
        let p = fma(splat(0.0011515891595740688), r, splat(0.005029097007413801));
        let p1 = fma(p, r, splat(0.019597958258449857));
        let p2 = fma(p1, r, splat(0.06808902090067179));
        let p3 = fma(p2, r, splat(0.20699584289062647));
        let p4 = fma(p3, r, splat(0.539382932581903));
        let p5 = fma(p4, r, splat(1.1712551489598169));
        let p6 = fma(p5, r, splat(2.0346785922801223));
        let p7 = fma(p6, r, splat(2.6509490552390793));
        let p8 = fma(p7, r, splat(2.3025850929940597));
        let rest = mul(r, p8);
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(299.66319251324376), abs(x));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F64Exp10FastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F64_EXP10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp10Fast x 4 -> f64; f64_exp10_fast_neon_x4(Slice<f64>)),
];

pub struct F16Exp10;
impl Body<1, 1> for F16Exp10 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let shifted = fma(x, splat(3.321928), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.30103), x);
        let p = fma(splat(2.6509423), r, splat(2.303133));
        let rest = mul(r, p);
        let t3 = fma(head, rest, head);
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
    variant!(F16Exp10 x 4 -> f16; f16_exp10_neon_x4(Slice<f16>)),
];

pub const BF16_EXP10: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Exp10 x 4 -> bf16; bf16_exp10_neon_x4(Slice<bf16>)),
];

pub struct F32Exp10Rare0;
impl Body<1, 1> for F32Exp10Rare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(45.60092), max(splat(-45.60092), x));
        let shifted = fma(t1, splat(3.321928), splat(1572864.0));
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
        let r = fma(n, splat(1.4320989e-8), fma(n, splat(-0.30103), t1));
        let p = fma(splat(1.1707015), r, splat(2.0347338));
        let p1 = fma(p, r, splat(2.6509492));
        let p2 = fma(p1, r, splat(2.3025851));
        let exp2 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp2[1], index));
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F32Exp10FastRare2;
impl Body<1, 1> for F32Exp10FastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(45.60092), max(splat(-45.60092), x));
        let shifted = fma(t1, splat(3.321928), splat(1572864.0));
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
        let r = fma(n, splat(1.4320989e-8), fma(n, splat(-0.30103), t1));
        let p = fma(splat(2.0346148), r, splat(2.651298));
        let p1 = fma(p, r, splat(2.3025851));
        let rest = mul(r, p1);
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F64Exp10Rare4;
impl Body<1, 1> for F64Exp10Rare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(323.9836834998258), max(splat(-323.9836834998258), x));
        let shifted = fma(t1, splat(3.3219280948873626), splat(26388279066624.0));
        let n = sub(shifted, splat(26388279066624.0));
        let t2 = lt(n, splat(0.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FDD045.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::shl(index, 44);
        let head = from_bits(i64xn::add(t3, t4));
        let exp1 = &tables::EXP_F64_256_FAF19B.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let t5 = to_bits(column(four1, 0));
        let head1 = from_bits(i64xn::add(t5, t4));
        let t6 = select(t2, head, head1);
        let r = fma(
            n,
            splat(2.8037281277851704e-18),
            fma(n, splat(-0.3010299956639812), t1),
        );
        let p = fma(splat(1.1712554396348038), r, splat(2.0346788308728634));
        let p1 = fma(p, r, splat(2.6509490552391557));
        let p2 = fma(p1, r, splat(2.3025850929940246));
        let exp2 = &tables::EXP_F64_256_6A4403.0;
        let row2 = rows(exp2, index);
        let four2 = four_columns(row2, 0);
        let rest = fma(r, p2, column(four2, 1));
        [
            mul(
                fma(t6, rest, t6),
                select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
            ),
        ]
    }
}

pub struct F64Exp10FastRare6;
impl Body<1, 1> for F64Exp10FastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(323.9836834998258), max(splat(-323.9836834998258), x));
        let shifted = fma(t1, splat(3.3219280948873626), splat(6755399441055744.0));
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
            splat(2.8037281277851704e-18),
            fma(n, splat(-0.3010299956639812), t1),
        );
        let p = fma(splat(0.0011515891595740688), r, splat(0.005029097007413801));
        let p1 = fma(p, r, splat(0.019597958258449857));
        let p2 = fma(p1, r, splat(0.06808902090067179));
        let p3 = fma(p2, r, splat(0.20699584289062647));
        let p4 = fma(p3, r, splat(0.539382932581903));
        let p5 = fma(p4, r, splat(1.1712551489598169));
        let p6 = fma(p5, r, splat(2.0346785922801223));
        let p7 = fma(p6, r, splat(2.6509490552390793));
        let p8 = fma(p7, r, splat(2.3025850929940597));
        let rest = mul(r, p8);
        [
            mul(
                fma(t6, rest, t6),
                select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
            ),
        ]
    }
}

pub struct F16Exp10Rare8;
impl Body<1, 1> for F16Exp10Rare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(45.60092), max(splat(-45.60092), x));
        let shifted = fma(t1, splat(3.321928), splat(1572864.0));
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
        let r = fma(n, splat(-0.30103), t1);
        let p = fma(splat(2.6509423), r, splat(2.303133));
        let rest = mul(r, p);
        [mul(fma(t6, rest, t6), select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

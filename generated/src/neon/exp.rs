// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/map/variants.rs.tera

pub struct F32Exp;
impl Body<1, 1> for F32Exp {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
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
            slow_path(F32ExpRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F32_EXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Exp x 4 -> f32; f32_exp_neon_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Exp x 1 -> f32; f32_exp_neon_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Exp x 2 -> f32; f32_exp_neon_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Exp x 8 -> f32; f32_exp_neon_x8(Slice<f32>)),
];

pub struct F32ExpFast;
impl Body<1, 1> for F32ExpFast {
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
            slow_path(F32ExpFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F32_EXP_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ExpFast x 4 -> f32; f32_exp_fast_neon_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ExpFast x 1 -> f32; f32_exp_fast_neon_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ExpFast x 2 -> f32; f32_exp_fast_neon_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ExpFast x 8 -> f32; f32_exp_fast_neon_x8(Slice<f32>)),
];

pub struct F64Exp;
impl Body<1, 1> for F64Exp {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let shifted = fma(x, splat(1.4426950408889634), splat(26388279066624.0));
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
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), x),
        );
        let p = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p1 = fma(p, r, splat(0.49999999999999234));
        let p2 = fma(p1, r, splat(0.9999999999999909));
        let rest = fma(r, p2, column(four, 1));
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(690.0), abs(x));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F64ExpRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F64_EXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Exp x 4 -> f64; f64_exp_neon_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Exp x 1 -> f64; f64_exp_neon_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Exp x 2 -> f64; f64_exp_neon_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Exp x 8 -> f64; f64_exp_neon_x8(Slice<f64>)),
];

pub struct F64ExpFast;
impl Body<1, 1> for F64ExpFast {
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
        let p = fma(splat(2.749183217438987e-7), r, splat(2.7641037525070564e-6));
        let p1 = fma(p, r, splat(2.4801911706143613e-5));
        let p2 = fma(p1, r, splat(0.00019841168684616968));
        let p3 = fma(p2, r, splat(0.0013888888505893006));
        let p4 = fma(p3, r, splat(0.008333333386345756));
        let p5 = fma(p4, r, splat(0.04166666666834437));
        let p6 = fma(p5, r, splat(0.1666666666655528));
        let p7 = fma(p6, r, splat(0.4999999999999774));
        let p8 = fma(p7, r, splat(1.0000000000000062));
        let rest = mul(r, p8);
        let t3 = fma(head, rest, head);
        let t4 = lt(splat(690.0), abs(x));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [x]);
            slow_path(F64ExpFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F64_EXP_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ExpFast x 4 -> f64; f64_exp_fast_neon_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ExpFast x 1 -> f64; f64_exp_fast_neon_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ExpFast x 2 -> f64; f64_exp_fast_neon_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ExpFast x 8 -> f64; f64_exp_fast_neon_x8(Slice<f64>)),
];

pub struct F16Exp;
impl Body<1, 1> for F16Exp {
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
            slow_path(F16ExpRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F16_EXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Exp x 4 -> f16; f16_exp_neon_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Exp x 1 -> f16; f16_exp_neon_x1(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Exp x 2 -> f16; f16_exp_neon_x2(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Exp x 8 -> f16; f16_exp_neon_x8(Slice<f16>)),
];

pub const BF16_EXP: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Exp x 4 -> bf16; bf16_exp_neon_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Exp x 1 -> bf16; bf16_exp_neon_x1(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Exp x 2 -> bf16; bf16_exp_neon_x2(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Exp x 8 -> bf16; bf16_exp_neon_x8(Slice<bf16>)),
];

pub struct F32ExpRare0;
impl Body<1, 1> for F32ExpRare0 {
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

pub struct F32ExpFastRare2;
impl Body<1, 1> for F32ExpFastRare2 {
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

pub struct F64ExpRare4;
impl Body<1, 1> for F64ExpRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(746.0), max(splat(-746.0), x));
        let shifted = fma(t1, splat(1.4426950408889634), splat(26388279066624.0));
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
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p1 = fma(p, r, splat(0.49999999999999234));
        let p2 = fma(p1, r, splat(0.9999999999999909));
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

pub struct F64ExpFastRare6;
impl Body<1, 1> for F64ExpFastRare6 {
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
        let p = fma(splat(2.749183217438987e-7), r, splat(2.7641037525070564e-6));
        let p1 = fma(p, r, splat(2.4801911706143613e-5));
        let p2 = fma(p1, r, splat(0.00019841168684616968));
        let p3 = fma(p2, r, splat(0.0013888888505893006));
        let p4 = fma(p3, r, splat(0.008333333386345756));
        let p5 = fma(p4, r, splat(0.04166666666834437));
        let p6 = fma(p5, r, splat(0.1666666666655528));
        let p7 = fma(p6, r, splat(0.4999999999999774));
        let p8 = fma(p7, r, splat(1.0000000000000062));
        let rest = mul(r, p8);
        [
            mul(
                fma(t6, rest, t6),
                select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)),
            ),
        ]
    }
}

pub struct F16ExpRare8;
impl Body<1, 1> for F16ExpRare8 {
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

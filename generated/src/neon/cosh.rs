// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sinh.rs
//   templates/map/variants.rs.tera

pub struct F32Cosh;
impl Body<1, 1> for F32Cosh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(0.0014160706), t1, splat(0.041657727));
        let p1 = fma(p, t1, splat(0.50000083));
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_5A4206.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p2 = fma(splat(0.04166718), r, splat(0.16668047));
        let p3 = fma(p2, r, splat(0.5));
        let p4 = fma(p3, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p4, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t4 = fma(head, rest, div(splat(0.25), half));
        let t5 = add(head, t4);
        let t6 = lt(splat(80.0), a);
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F32CoshRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        [select(lt(a, splat(0.75)), fma(t1, p1, splat(1.0)), t7)]
    }
}

pub const F32_COSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Cosh x 2 -> f32; f32_cosh_neon_x2(Slice<f32>)),
];

pub struct F32CoshFast;
impl Body<1, 1> for F32CoshFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_5A4206.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t3 = add(half, div(splat(0.25), half));
        let t4 = lt(splat(80.0), a);
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F32CoshFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [max(splat(1.0), t5)]
    }
}

pub const F32_COSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CoshFast x 4 -> f32; f32_cosh_fast_neon_x4(Slice<f32>)),
];

pub struct F64Cosh;
impl Body<1, 1> for F64Cosh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(1.1572550146565747e-11), t1, splat(2.0875894983220998e-9));
        let p1 = fma(p, t1, splat(2.7557322909620366e-7));
        let p2 = fma(p1, t1, splat(2.4801587293303736e-5));
        let p3 = fma(p2, t1, splat(0.0013888888888897988));
        let p4 = fma(p3, t1, splat(0.04166666666666663));
        let p5 = fma(p4, t1, splat(0.5));
        let shifted = fma(a, splat(1.4426950408889634), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_C08021.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 44));
        let head = from_bits(t3);
        let n = sub(shifted, splat(26388279066624.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p6 = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p7 = fma(p6, r, splat(0.49999999999999234));
        let p8 = fma(p7, r, splat(0.9999999999999909));
        let exp1 = &tables::EXP_F64_256_6A4403.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = fma(r, p8, column(four1, 1));
        let half = fma(head, rest, head);
        let t4 = fma(head, rest, div(splat(0.25), half));
        let t5 = add(head, t4);
        let t6 = lt(splat(690.0), a);
        let t7 = if i64xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F64CoshRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        [select(lt(a, splat(0.75)), fma(t1, p5, splat(1.0)), t7)]
    }
}

pub const F64_COSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Cosh x 4 -> f64; f64_cosh_neon_x4(Slice<f64>)),
];

pub struct F64CoshFast;
impl Body<1, 1> for F64CoshFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let shifted = fma(a, splat(1.4426950408889634), splat(6755399441055744.0));
        let t1 = i64xn::shl(to_bits(shifted), 52);
        let t2 = i64xn::add(to_bits(splat(0.5)), t1);
        let head = from_bits(t2);
        let n = sub(shifted, splat(6755399441055744.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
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
        let half = fma(head, rest, head);
        let t3 = add(half, div(splat(0.25), half));
        let t4 = lt(splat(690.0), a);
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F64CoshFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [max(splat(1.0), t5)]
    }
}

pub const F64_COSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CoshFast x 4 -> f64; f64_cosh_fast_neon_x4(Slice<f64>)),
];

pub struct F16Cosh;
impl Body<1, 1> for F16Cosh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_5A4206.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), a);
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        let half = fma(head, rest, head);
        let t3 = add(half, div(splat(0.25), half));
        let t4 = lt(splat(80.0), a);
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F16CoshRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [max(splat(1.0), t5)]
    }
}

pub const F16_COSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Cosh x 4 -> f16; f16_cosh_neon_x4(Slice<f16>)),
];

pub const BF16_COSH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Cosh x 4 -> bf16; bf16_cosh_neon_x4(Slice<bf16>)),
];

pub struct F32CoshRare0;
impl Body<1, 1> for F32CoshRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp1[1], index));
        [mul(fma(t4, rest, t4), splat(256.0))]
    }
}

pub struct F32CoshFastRare2;
impl Body<1, 1> for F32CoshFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        [mul(fma(t4, rest, t4), splat(256.0))]
    }
}

pub struct F64CoshRare4;
impl Body<1, 1> for F64CoshRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(711.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_DF53AE.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 44));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(26388279066624.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p1 = fma(p, r, splat(0.49999999999999234));
        let p2 = fma(p1, r, splat(0.9999999999999909));
        let exp1 = &tables::EXP_F64_256_6A4403.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = fma(r, p2, column(four1, 1));
        [mul(fma(t4, rest, t4), splat(256.0))]
    }
}

pub struct F64CoshFastRare6;
impl Body<1, 1> for F64CoshFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(711.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(6755399441055744.0));
        let t2 = i64xn::shl(to_bits(shifted), 52);
        let t3 = i64xn::add(to_bits(splat(0.00390625)), t2);
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(6755399441055744.0));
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
        [mul(fma(t4, rest, t4), splat(256.0))]
    }
}

pub struct F16CoshRare8;
impl Body<1, 1> for F16CoshRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_615D6F.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        [mul(fma(t4, rest, t4), splat(256.0))]
    }
}

// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sinh.rs
//   templates/map/variants.rs.tera

pub struct F32Sinh;
impl Body<1, 1> for F32Sinh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(2.7839117e-6), t1, splat(0.00019842637));
        let p1 = fma(p, t1, splat(0.008333311));
        let p2 = fma(p1, t1, splat(0.16666667));
        let t2 = fma(mul(t1, a), p2, a);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_5A4206.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p3 = fma(splat(0.04166718), r, splat(0.16668047));
        let p4 = fma(p3, r, splat(0.5));
        let p5 = fma(p4, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p5, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t5 = fma(head, rest, div(splat(-0.25), half));
        let t6 = add(head, t5);
        let t7 = lt(splat(80.0), a);
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [a]);
            slow_path(F32SinhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = select(lt(a, splat(1.0)), t2, t8);
        let t10 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t11 = i32xn::xor(to_bits(t9), t10);
        [from_bits(t11)]
    }
}

pub const F32_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Sinh x 2 -> f32; f32_sinh_neon_x2(Slice<f32>)),
];

pub struct F32SinhFast;
impl Body<1, 1> for F32SinhFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(0.0002037663), t1, splat(0.008330223));
        let p1 = fma(p, t1, splat(0.16666718));
        let t2 = fma(mul(t1, a), p1, a);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_5A4206.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p2 = fma(splat(0.16666861), r, splat(0.50006574));
        let p3 = fma(p2, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p3, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t5 = add(half, div(splat(-0.25), half));
        let t6 = lt(splat(80.0), a);
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F32SinhFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        let t8 = select(lt(a, splat(1.0)), t2, t7);
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F32_SINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SinhFast x 2 -> f32; f32_sinh_fast_neon_x2(Slice<f32>)),
];

pub struct F64Sinh;
impl Body<1, 1> for F64Sinh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(7.775722915365061e-13), t1, splat(1.6056686283276057e-10));
        let p1 = fma(p, t1, splat(2.5052130683276018e-8));
        let p2 = fma(p1, t1, splat(2.755731910845408e-6));
        let p3 = fma(p2, t1, splat(0.0001984126984158929));
        let p4 = fma(p3, t1, splat(0.008333333333332915));
        let p5 = fma(p4, t1, splat(0.16666666666666669));
        let t2 = fma(mul(t1, a), p5, a);
        let shifted = fma(a, splat(1.4426950408889634), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_C08021.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 44));
        let head = from_bits(t4);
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
        let t5 = fma(head, rest, div(splat(-0.25), half));
        let t6 = add(head, t5);
        let t7 = lt(splat(690.0), a);
        let t8 = if i64xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [a]);
            slow_path(F64SinhRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = select(lt(a, splat(1.0)), t2, t8);
        let t10 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t11 = i64xn::xor(to_bits(t9), t10);
        [from_bits(t11)]
    }
}

pub const F64_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Sinh x 4 -> f64; f64_sinh_neon_x4(Slice<f64>)),
];

pub struct F64SinhFast;
impl Body<1, 1> for F64SinhFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(1.63253592777205e-10), t1, splat(2.5048500884363335e-8));
        let p1 = fma(p, t1, splat(2.7557343231183163e-6));
        let p2 = fma(p1, t1, splat(0.00019841269760539963));
        let p3 = fma(p2, t1, splat(0.008333333333458112));
        let p4 = fma(p3, t1, splat(0.16666666666666025));
        let t2 = fma(mul(t1, a), p4, a);
        let shifted = fma(a, splat(1.4426950408889634), splat(6755399441055744.0));
        let t3 = i64xn::shl(to_bits(shifted), 52);
        let t4 = i64xn::add(to_bits(splat(0.5)), t3);
        let head = from_bits(t4);
        let n = sub(shifted, splat(6755399441055744.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p5 = fma(splat(2.5005983723684062e-8), r, splat(2.763160407242032e-7));
        let p6 = fma(p5, r, splat(2.755756902700914e-6));
        let p7 = fma(p6, r, splat(2.480148953341855e-5));
        let p8 = fma(p7, r, splat(0.00019841269528016346));
        let p9 = fma(p8, r, splat(0.001388888894686538));
        let p10 = fma(p9, r, splat(0.008333333333480413));
        let p11 = fma(p10, r, splat(0.04166666666651821));
        let p12 = fma(p11, r, splat(0.16666666666666452));
        let p13 = fma(p12, r, splat(0.5000000000000012));
        let p14 = fma(p13, r, splat(1.0));
        let rest = mul(r, p14);
        let half = fma(head, rest, head);
        let t5 = add(half, div(splat(-0.25), half));
        let t6 = lt(splat(690.0), a);
        let t7 = if i64xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F64SinhFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        let t8 = select(lt(a, splat(1.0)), t2, t7);
        let t9 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t10 = i64xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F64_SINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SinhFast x 4 -> f64; f64_sinh_fast_neon_x4(Slice<f64>)),
];

pub struct F16Sinh;
impl Body<1, 1> for F16Sinh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(0.008350705), t1, splat(0.16666633));
        let t2 = fma(mul(t1, a), p, a);
        let shifted = fma(a, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_5A4206.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), a);
        let p1 = fma(splat(0.16666861), r, splat(0.50006574));
        let p2 = fma(p1, r, splat(1.0));
        let rest = mul(r, p2);
        let half = fma(head, rest, head);
        let t5 = add(half, div(splat(-0.25), half));
        let t6 = lt(splat(80.0), a);
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F16SinhRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        let t8 = select(lt(a, splat(0.25)), t2, t7);
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F16_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Sinh x 2 -> f16; f16_sinh_neon_x2(Slice<f16>)),
];

pub const BF16_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Sinh x 4 -> bf16; bf16_sinh_neon_x4(Slice<bf16>)),
];

pub struct F32SinhRare0;
impl Body<1, 1> for F32SinhRare0 {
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

pub struct F32SinhFastRare2;
impl Body<1, 1> for F32SinhFastRare2 {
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

pub struct F64SinhRare4;
impl Body<1, 1> for F64SinhRare4 {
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

pub struct F64SinhFastRare6;
impl Body<1, 1> for F64SinhFastRare6 {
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
        [mul(fma(t4, rest, t4), splat(256.0))]
    }
}

pub struct F16SinhRare8;
impl Body<1, 1> for F16SinhRare8 {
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

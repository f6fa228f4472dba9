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
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::mul(a, a);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.008350617267603139), t2),
            f64xn::splat(0.16666633227945357),
        );
        let t3 = f64xn::mul(f64xn::mul(t2, a), p);
        let shifted = f64xn::add(
            f64xn::mul(a, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_34462B.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t4 = f64xn::to_bits(f64xn::column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t5);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), a);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p1);
        let half = f64xn::add(f64xn::mul(head, rest), head);
        let t6 = f64xn::add(half, f64xn::div(f64xn::splat(-0.25), half));
        let t7 = f64xn::lt(f64xn::splat(690.0), a);
        let t8 = if i64xn::any::<N>(t7) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t6, t7, [a]);
            slow_path(F32SinhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = f64xn::select(f64xn::lt(a, f64xn::splat(0.25)), f64xn::add(t3, a), t8);
        let t10 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t11 = i64xn::xor(f64xn::to_bits(t9), t10);
        let low = f64xn::from_bits(t11);
        let t12 = f64xn::widen_high(x);
        let a1 = f64xn::abs(t12);
        let t13 = f64xn::mul(a1, a1);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat(0.008350617267603139), t13),
            f64xn::splat(0.16666633227945357),
        );
        let t14 = f64xn::mul(f64xn::mul(t13, a1), p2);
        let shifted1 = f64xn::add(
            f64xn::mul(a1, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t15 = f64xn::to_bits(f64xn::column(four1, 0));
        let t16 = i64xn::add(t15, i64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(t16);
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), a1);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p3);
        let half1 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t17 = f64xn::add(half1, f64xn::div(f64xn::splat(-0.25), half1));
        let t18 = f64xn::lt(f64xn::splat(690.0), a1);
        let t19 = if i64xn::any::<N>(t18) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t17, t18, [a1]);
            slow_path(F32SinhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t17
        };
        let t20 = f64xn::select(
            f64xn::lt(a1, f64xn::splat(0.25)),
            f64xn::add(t14, a1),
            t19,
        );
        let t21 = i64xn::and(f64xn::to_bits(t12), i64xn::splat(0x8000000000000000));
        let t22 = i64xn::xor(f64xn::to_bits(t20), t21);
        let high = f64xn::from_bits(t22);
        [narrow(low, high)]
    }
}

pub const F32_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Sinh x 2 -> f32; f32_sinh_simd128_x2(Slice<f32>)),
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
        let p = add(mul(splat(0.0002037663), t1), splat(0.008330223));
        let p1 = add(mul(p, t1), splat(0.16666718));
        let t2 = mul(mul(t1, a), p1);
        let shifted = add(mul(a, splat(1.442695)), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_7F02A9.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i32xn::add(t3, i32xn::shl(index, 18));
        let head = from_bits(t4);
        let n = sub(shifted, splat(393216.0));
        let t5 = add(mul(n, splat(-0.6933594)), a);
        let r = add(mul(n, splat(0.00021219444)), t5);
        let p2 = add(mul(splat(0.16666679), r), splat(0.5000041));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F32_32_1BCCF1.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let half = add(mul(head, rest), head);
        let t6 = add(half, div(splat(-0.25), half));
        let t7 = lt(splat(80.0), a);
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [a]);
            slow_path(F32SinhFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = select(lt(a, splat(1.0)), add(t2, a), t8);
        let t10 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t11 = i32xn::xor(to_bits(t9), t10);
        [from_bits(t11)]
    }
}

pub const F32_SINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SinhFast x 2 -> f32; f32_sinh_fast_simd128_x2(Slice<f32>)),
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
        let p = add(
            mul(splat(7.775722915365061e-13), t1),
            splat(1.6056686283276057e-10),
        );
        let p1 = add(mul(p, t1), splat(2.5052130683276018e-8));
        let p2 = add(mul(p1, t1), splat(2.755731910845408e-6));
        let p3 = add(mul(p2, t1), splat(0.0001984126984158929));
        let p4 = add(mul(p3, t1), splat(0.008333333333332915));
        let p5 = add(mul(p4, t1), splat(0.16666666666666669));
        let t2 = mul(mul(t1, a), p5);
        let shifted = add(mul(a, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_34462B.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = from_bits(t4);
        let n = sub(shifted, splat(52776558133248.0));
        let t5 = add(mul(n, splat(-0.6931471805728506)), a);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t5);
        let p6 = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p7 = add(mul(p6, r), splat(0.16666666666668217));
        let p8 = add(mul(p7, r), splat(0.4999999999999665));
        let p9 = add(mul(p8, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p9), column(four1, 1));
        let t6 = mul(head, rest);
        let half = add(t6, head);
        let t7 = add(t6, div(splat(-0.25), half));
        let t8 = add(head, t7);
        let t9 = lt(splat(690.0), a);
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [a]);
            slow_path(F64SinhRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = select(lt(a, splat(1.0)), add(t2, a), t10);
        let t12 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t13 = i64xn::xor(to_bits(t11), t12);
        [from_bits(t13)]
    }
}

pub const F64_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Sinh x 2 -> f64; f64_sinh_simd128_x2(Slice<f64>)),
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
        let p = add(mul(splat(1.63253592777205e-10), t1), splat(2.5048500884363335e-8));
        let p1 = add(mul(p, t1), splat(2.7557343231183163e-6));
        let p2 = add(mul(p1, t1), splat(0.00019841269760539963));
        let p3 = add(mul(p2, t1), splat(0.008333333333458112));
        let p4 = add(mul(p3, t1), splat(0.16666666666666025));
        let t2 = mul(mul(t1, a), p4);
        let shifted = add(mul(a, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_34462B.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = from_bits(t4);
        let n = sub(shifted, splat(52776558133248.0));
        let t5 = add(mul(n, splat(-0.6931471805728506)), a);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t5);
        let p5 = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p6 = add(mul(p5, r), splat(0.16666666666668217));
        let p7 = add(mul(p6, r), splat(0.4999999999999665));
        let p8 = add(mul(p7, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p8), column(four1, 1));
        let half = add(mul(head, rest), head);
        let t6 = add(half, div(splat(-0.25), half));
        let t7 = lt(splat(690.0), a);
        let t8 = if i64xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [a]);
            slow_path(F64SinhRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = select(lt(a, splat(1.0)), add(t2, a), t8);
        let t10 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t11 = i64xn::xor(to_bits(t9), t10);
        [from_bits(t11)]
    }
}

pub const F64_SINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SinhFast x 2 -> f64; f64_sinh_fast_simd128_x2(Slice<f64>)),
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
        let p = add(mul(splat(0.008350705), t1), splat(0.16666633));
        let t2 = mul(mul(t1, a), p);
        let shifted = add(mul(a, splat(1.442695)), splat(12582912.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(0.5)), t3);
        let head = from_bits(t4);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), a);
        let p1 = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p2 = add(mul(p1, r), splat(0.16667609));
        let p3 = add(mul(p2, r), splat(0.49999115));
        let p4 = add(mul(p3, r), splat(0.9999997));
        let rest = mul(r, p4);
        let half = add(mul(head, rest), head);
        let t5 = add(half, div(splat(-0.25), half));
        let t6 = lt(splat(80.0), a);
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F16SinhRare7, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        let t8 = select(lt(a, splat(0.25)), add(t2, a), t7);
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F16_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Sinh x 2 -> f16; f16_sinh_simd128_x2(Slice<f16>)),
];

pub const BF16_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Sinh x 2 -> bf16; bf16_sinh_simd128_x2(Slice<bf16>)),
];

pub struct F32SinhRare0;
impl Body<1, 1> for F32SinhRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(52776558133248.0));
        let r = add(mul(n, splat(-0.6931471805599453)), t1);
        let p = add(mul(splat(0.49999999992172167), r), splat(1.000000934481945));
        let rest = mul(r, p);
        [add(mul(t4, rest), t4)]
    }
}

pub struct F32SinhFastRare2;
impl Body<1, 1> for F32SinhFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = add(mul(t1, splat(1.442695)), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_6A00FE.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i32xn::add(t2, i32xn::shl(index, 18));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(393216.0));
        let t5 = add(mul(n, splat(-0.6933594)), t1);
        let r = add(mul(n, splat(0.00021219444)), t5);
        let p = add(mul(splat(0.16666679), r), splat(0.5000041));
        let p1 = add(mul(p, r), splat(1.0));
        let exp1 = &tables::EXP_F32_32_1BCCF1.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p1), column(four1, 1));
        let t6 = add(mul(t4, rest), t4);
        [mul(t6, splat(256.0))]
    }
}

pub struct F64SinhRare4;
impl Body<1, 1> for F64SinhRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(711.0), x);
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_5E30B6.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(52776558133248.0));
        let t5 = add(mul(n, splat(-0.6931471805728506)), t1);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t5);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = add(mul(r, p3), column(four1, 1));
        let t6 = add(mul(t4, rest), t4);
        [mul(t6, splat(256.0))]
    }
}

pub struct F16SinhRare7;
impl Body<1, 1> for F16SinhRare7 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(0.00390625)), t2);
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p = add(mul(splat(0.008294506), r), splat(0.041902624));
        let p1 = add(mul(p, r), splat(0.16667609));
        let p2 = add(mul(p1, r), splat(0.49999115));
        let p3 = add(mul(p2, r), splat(0.9999997));
        let rest = mul(r, p3);
        let t5 = add(mul(t4, rest), t4);
        [mul(t5, splat(256.0))]
    }
}

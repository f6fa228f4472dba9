// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_log_sum_exp_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F32LogSoftmaxPass53, [peak, shift]);
        let t3 = sub(peak, shift);
        let t4 = f64xn::widen_low(t3);
        let shifted = f64xn::add(
            f64xn::mul(t4, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t5 = f64xn::to_bits(f64xn::column(four, 0));
        let t6 = i64xn::add(t5, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t6);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t4);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p);
        let t7 = f64xn::add(f64xn::mul(head, rest), head);
        let t8 = f64xn::lt(f64xn::splat(690.0), f64xn::abs(t4));
        let low = if i64xn::any::<1>(t8) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t7, t8, [t4]);
            slow_path(F32LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t9 = f64xn::widen_high(t3);
        let shifted1 = f64xn::add(
            f64xn::mul(t9, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t10 = f64xn::to_bits(f64xn::column(four1, 0));
        let t11 = i64xn::add(t10, i64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(t11);
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), t9);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p1);
        let t12 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t13 = f64xn::lt(f64xn::splat(690.0), f64xn::abs(t9));
        let high = if i64xn::any::<1>(t13) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t12, t13, [t9]);
            slow_path(F32LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t14 = mul(narrow(low, high), splat(281474980000000.0));
        let t15 = add(div(others, t14), sub(equals, splat(1.0)));
        let t16 = f64xn::widen_low(t15);
        let hi = f64xn::add(f64xn::splat(1.0), t16);
        let lo = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi), t16);
        let t17 = f64xn::to_bits(hi);
        let t18 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t19 = i64xn::or(i64xn::shr(t17, 52), t18);
        let k = f64xn::sub(f64xn::from_bits(t19), f64xn::splat(4503599627371519.0));
        let t20 = f64xn::add(f64xn::neg(k), f64xn::splat(6755399441056767.0));
        let t21 = i64xn::shl(f64xn::to_bits(t20), 52);
        let t22 = f64xn::mul(lo, f64xn::from_bits(t21));
        let t23 = f64xn::to_bits(f64xn::splat(1.0));
        let t24 = i64xn::or(i64xn::and(t17, i64xn::splat(0xfffffffffffff)), t23);
        let m = f64xn::from_bits(t24);
        let index2 = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row2 = f64xn::rows(log, index2);
        let four2 = f64xn::four_columns(row2, 0);
        let inverse = f64xn::column(four2, 0);
        let r2 = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t25 = f64xn::add(f64xn::mul(t22, inverse), r2);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t25),
            f64xn::splat(0.33333956275769716),
        );
        let p3 = f64xn::add(f64xn::mul(p2, t25), f64xn::splat(-0.5000000159921655));
        let t26 = f64xn::add(f64xn::mul(t25, p3), f64xn::splat(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four2, 1),
        );
        let t27 = f64xn::add(f64xn::mul(t25, t26), whole);
        let t28 = f64xn::to_bits(f64xn::abs(t27));
        let t29 = i64xn::and(f64xn::to_bits(t16), i64xn::splat(0x8000000000000000));
        let t30 = f64xn::from_bits(i64xn::xor(t28, t29));
        let t31 = f64xn::to_bits(f64xn::add(t16, f64xn::splat(1.0)));
        let t32 = i64xn::lt(
            i64xn::add(t31, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let low1 = if i64xn::any::<1>(t32) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t30, t32, [t16]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t30
        };
        let t33 = f64xn::widen_high(t15);
        let hi1 = f64xn::add(f64xn::splat(1.0), t33);
        let lo1 = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi1), t33);
        let t34 = f64xn::to_bits(hi1);
        let t35 = i64xn::or(i64xn::shr(t34, 52), t18);
        let k1 = f64xn::sub(f64xn::from_bits(t35), f64xn::splat(4503599627371519.0));
        let t36 = f64xn::add(f64xn::neg(k1), f64xn::splat(6755399441056767.0));
        let t37 = i64xn::shl(f64xn::to_bits(t36), 52);
        let t38 = f64xn::mul(lo1, f64xn::from_bits(t37));
        let t39 = i64xn::or(i64xn::and(t34, i64xn::splat(0xfffffffffffff)), t23);
        let m1 = f64xn::from_bits(t39);
        let index3 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row3 = f64xn::rows(log, index3);
        let four3 = f64xn::four_columns(row3, 0);
        let inverse1 = f64xn::column(four3, 0);
        let r3 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
        let t40 = f64xn::add(f64xn::mul(t38, inverse1), r3);
        let p4 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t40),
            f64xn::splat(0.33333956275769716),
        );
        let p5 = f64xn::add(f64xn::mul(p4, t40), f64xn::splat(-0.5000000159921655));
        let t41 = f64xn::add(f64xn::mul(t40, p5), f64xn::splat(1.0));
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.6931471805599453)),
            f64xn::column(four3, 1),
        );
        let t42 = f64xn::add(f64xn::mul(t40, t41), whole1);
        let t43 = f64xn::to_bits(f64xn::abs(t42));
        let t44 = i64xn::and(f64xn::to_bits(t33), i64xn::splat(0x8000000000000000));
        let t45 = f64xn::from_bits(i64xn::xor(t43, t44));
        let t46 = f64xn::to_bits(f64xn::add(t33, f64xn::splat(1.0)));
        let t47 = i64xn::lt(
            i64xn::add(t46, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let high1 = if i64xn::any::<1>(t47) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t45, t47, [t33]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t45
        };
        let excess = narrow(low1, high1);
        let t48 = add(peak, excess);
        let t49 = lt(abs(peak), splat(f32::INFINITY));
        let t50 = i32xn::not(t49);
        let [t51] = if !i32xn::any::<1>(t50) {
            [t48]
        } else {
            cold();
            let [maximum] = slow_pass(F32ReduceMaxPass25, group, []);
            [select(t50, maximum, t48)]
        };
        t51
    };
    by_row(job, kernel)
}

pub const F32_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_log_sum_exp_simd128_x4", needs: 0, entry: f32_log_sum_exp_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_log_sum_exp_simd128_x4<OnDemand>(job: &Rows) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 2>| {
        let [peak] = group.pass(F64SoftmaxPass44, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F64LogSoftmaxPass59, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = add(mul(t3, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = from_bits(t5);
        let n = sub(shifted, splat(52776558133248.0));
        let t6 = add(mul(n, splat(-0.6931471805728506)), t3);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t6);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t7 = add(mul(head, rest), head);
        let t8 = lt(splat(690.0), abs(t3));
        let t9 = if i64xn::any::<1>(t8) {
            let mut slow: (_, _, [V<1>; _]) = (t7, t8, [t3]);
            slow_path(F64LogSoftmaxRare61, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t10 = div(others, mul(t9, splat(281474976710656.0)));
        let t11 = add(t10, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t11);
        let t12 = to_bits(hi);
        let t13 = i64xn::or(i64xn::shr(t12, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t13), splat(4503599627371519.0));
        let t14 = i64xn::or(
            i64xn::and(t12, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t14);
        let t15 = to_bits(m);
        let index1 = i64xn::shr(t15, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row1 = rows(log, index1);
        let four1 = four_columns(row1, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four1, 1));
        let inverse = column(four1, 0);
        let hi1 = mul(m, inverse);
        let t16 = from_bits(i64xn::and(t15, i64xn::splat(0xfffffffff8000000)));
        let t17 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t18 = from_bits(i64xn::and(t17, i64xn::splat(0xfffffffff8000000)));
        let t19 = sub(mul(t16, t18), hi1);
        let t20 = sub(m, t16);
        let t21 = add(t19, mul(t20, t18));
        let t22 = sub(inverse, t18);
        let t23 = add(t21, mul(t16, t22));
        let lo = add(t23, mul(t20, t22));
        let t24 = sub(sub(splat(1.0), hi1), lo);
        let r1 = neg(t24);
        let lo1 = add(sub(splat(1.0), hi), t11);
        let t25 = add(neg(k), splat(6755399441056767.0));
        let t26 = i64xn::shl(to_bits(t25), 52);
        let t27 = mul(lo1, from_bits(t26));
        let t28 = mul(t27, inverse);
        let t29 = add(t28, r1);
        let p4 = add(mul(splat(0.14190013453524247), t29), splat(-0.16667276780066617));
        let p5 = add(mul(p4, t29), splat(0.2000000441749826));
        let p6 = add(mul(p5, t29), splat(-0.2499999999134512));
        let p7 = add(mul(p6, t29), splat(0.33333333333288684));
        let p8 = add(mul(p7, t29), splat(-0.5000000000000003));
        let t30 = mul(mul(t29, t29), p8);
        let t31 = add(mul(k, splat(5.497923018708371e-14)), column(four1, 2));
        let t32 = add(t28, add(t30, t31));
        let t33 = add(whole, add(r1, t32));
        let t34 = to_bits(abs(t33));
        let t35 = i64xn::and(to_bits(t11), i64xn::splat(0x8000000000000000));
        let t36 = from_bits(i64xn::xor(t34, t35));
        let t37 = to_bits(add(t11, splat(1.0)));
        let t38 = i64xn::lt(
            i64xn::add(t37, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let excess = if i64xn::any::<1>(t38) {
            let mut slow: (_, _, [V<1>; _]) = (t36, t38, [t11]);
            slow_path(F64LogSoftmaxRare62, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t36
        };
        let t39 = add(peak, excess);
        let t40 = lt(abs(peak), splat(f64::INFINITY));
        let t41 = i64xn::not(t40);
        let [t42] = if !i64xn::any::<1>(t41) {
            [t39]
        } else {
            cold();
            let [maximum] = slow_pass(F64ReduceMaxPass27, group, []);
            [select(t41, maximum, t39)]
        };
        t42
    };
    by_row(job, kernel)
}

pub const F64_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_log_sum_exp_simd128_x4", needs: 0, entry: f64_log_sum_exp_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_log_sum_exp_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSumExpPass78, [peak, shift]);
        let t3 = sub(peak, shift);
        let t4 = f64xn::widen_low(t3);
        let shifted = f64xn::add(
            f64xn::mul(t4, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t5 = f64xn::to_bits(f64xn::column(four, 0));
        let t6 = i64xn::add(t5, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t6);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t4);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p);
        let t7 = f64xn::add(f64xn::mul(head, rest), head);
        let t8 = f64xn::lt(f64xn::splat(690.0), f64xn::abs(t4));
        let low = if i64xn::any::<1>(t8) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t7, t8, [t4]);
            slow_path(F32LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t9 = f64xn::widen_high(t3);
        let shifted1 = f64xn::add(
            f64xn::mul(t9, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t10 = f64xn::to_bits(f64xn::column(four1, 0));
        let t11 = i64xn::add(t10, i64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(t11);
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), t9);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p1);
        let t12 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t13 = f64xn::lt(f64xn::splat(690.0), f64xn::abs(t9));
        let high = if i64xn::any::<1>(t13) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t12, t13, [t9]);
            slow_path(F32LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t14 = mul(narrow(low, high), splat(281474980000000.0));
        let t15 = add(div(others, t14), sub(equals, splat(1.0)));
        let t16 = f64xn::widen_low(t15);
        let hi = f64xn::add(f64xn::splat(1.0), t16);
        let lo = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi), t16);
        let t17 = f64xn::to_bits(hi);
        let t18 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t19 = i64xn::or(i64xn::shr(t17, 52), t18);
        let k = f64xn::sub(f64xn::from_bits(t19), f64xn::splat(4503599627371519.0));
        let t20 = f64xn::add(f64xn::neg(k), f64xn::splat(6755399441056767.0));
        let t21 = i64xn::shl(f64xn::to_bits(t20), 52);
        let t22 = f64xn::mul(lo, f64xn::from_bits(t21));
        let t23 = f64xn::to_bits(f64xn::splat(1.0));
        let t24 = i64xn::or(i64xn::and(t17, i64xn::splat(0xfffffffffffff)), t23);
        let m = f64xn::from_bits(t24);
        let index2 = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row2 = f64xn::rows(log, index2);
        let four2 = f64xn::four_columns(row2, 0);
        let inverse = f64xn::column(four2, 0);
        let r2 = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t25 = f64xn::add(f64xn::mul(t22, inverse), r2);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t25),
            f64xn::splat(0.33333956275769716),
        );
        let p3 = f64xn::add(f64xn::mul(p2, t25), f64xn::splat(-0.5000000159921655));
        let t26 = f64xn::add(f64xn::mul(t25, p3), f64xn::splat(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four2, 1),
        );
        let t27 = f64xn::add(f64xn::mul(t25, t26), whole);
        let t28 = f64xn::to_bits(f64xn::abs(t27));
        let t29 = i64xn::and(f64xn::to_bits(t16), i64xn::splat(0x8000000000000000));
        let t30 = f64xn::from_bits(i64xn::xor(t28, t29));
        let t31 = f64xn::to_bits(f64xn::add(t16, f64xn::splat(1.0)));
        let t32 = i64xn::lt(
            i64xn::add(t31, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let low1 = if i64xn::any::<1>(t32) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t30, t32, [t16]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t30
        };
        let t33 = f64xn::widen_high(t15);
        let hi1 = f64xn::add(f64xn::splat(1.0), t33);
        let lo1 = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi1), t33);
        let t34 = f64xn::to_bits(hi1);
        let t35 = i64xn::or(i64xn::shr(t34, 52), t18);
        let k1 = f64xn::sub(f64xn::from_bits(t35), f64xn::splat(4503599627371519.0));
        let t36 = f64xn::add(f64xn::neg(k1), f64xn::splat(6755399441056767.0));
        let t37 = i64xn::shl(f64xn::to_bits(t36), 52);
        let t38 = f64xn::mul(lo1, f64xn::from_bits(t37));
        let t39 = i64xn::or(i64xn::and(t34, i64xn::splat(0xfffffffffffff)), t23);
        let m1 = f64xn::from_bits(t39);
        let index3 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row3 = f64xn::rows(log, index3);
        let four3 = f64xn::four_columns(row3, 0);
        let inverse1 = f64xn::column(four3, 0);
        let r3 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
        let t40 = f64xn::add(f64xn::mul(t38, inverse1), r3);
        let p4 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t40),
            f64xn::splat(0.33333956275769716),
        );
        let p5 = f64xn::add(f64xn::mul(p4, t40), f64xn::splat(-0.5000000159921655));
        let t41 = f64xn::add(f64xn::mul(t40, p5), f64xn::splat(1.0));
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.6931471805599453)),
            f64xn::column(four3, 1),
        );
        let t42 = f64xn::add(f64xn::mul(t40, t41), whole1);
        let t43 = f64xn::to_bits(f64xn::abs(t42));
        let t44 = i64xn::and(f64xn::to_bits(t33), i64xn::splat(0x8000000000000000));
        let t45 = f64xn::from_bits(i64xn::xor(t43, t44));
        let t46 = f64xn::to_bits(f64xn::add(t33, f64xn::splat(1.0)));
        let t47 = i64xn::lt(
            i64xn::add(t46, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let high1 = if i64xn::any::<1>(t47) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t45, t47, [t33]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t45
        };
        let excess = narrow(low1, high1);
        let t48 = add(peak, excess);
        let t49 = lt(abs(peak), splat(f32::INFINITY));
        let t50 = i32xn::not(t49);
        let [t51] = if !i32xn::any::<1>(t50) {
            [t48]
        } else {
            cold();
            let [maximum] = slow_pass(F32ReduceMaxPass25, group, []);
            [select(t50, maximum, t48)]
        };
        t51
    };
    by_row(job, kernel)
}

pub const F16_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_log_sum_exp_simd128_x4", needs: 0, entry: f16_log_sum_exp_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn bf16_log_sum_exp_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSumExpPass78, [peak, shift]);
        let t3 = sub(peak, shift);
        let t4 = f64xn::widen_low(t3);
        let shifted = f64xn::add(
            f64xn::mul(t4, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t5 = f64xn::to_bits(f64xn::column(four, 0));
        let t6 = i64xn::add(t5, i64xn::shl(index, 45));
        let head = f64xn::from_bits(t6);
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t4);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p);
        let t7 = f64xn::add(f64xn::mul(head, rest), head);
        let t8 = f64xn::lt(f64xn::splat(690.0), f64xn::abs(t4));
        let low = if i64xn::any::<1>(t8) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t7, t8, [t4]);
            slow_path(F32LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t9 = f64xn::widen_high(t3);
        let shifted1 = f64xn::add(
            f64xn::mul(t9, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t10 = f64xn::to_bits(f64xn::column(four1, 0));
        let t11 = i64xn::add(t10, i64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(t11);
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), t9);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p1);
        let t12 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t13 = f64xn::lt(f64xn::splat(690.0), f64xn::abs(t9));
        let high = if i64xn::any::<1>(t13) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t12, t13, [t9]);
            slow_path(F32LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t14 = mul(narrow(low, high), splat(281474980000000.0));
        let t15 = add(div(others, t14), sub(equals, splat(1.0)));
        let t16 = f64xn::widen_low(t15);
        let hi = f64xn::add(f64xn::splat(1.0), t16);
        let lo = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi), t16);
        let t17 = f64xn::to_bits(hi);
        let t18 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t19 = i64xn::or(i64xn::shr(t17, 52), t18);
        let k = f64xn::sub(f64xn::from_bits(t19), f64xn::splat(4503599627371519.0));
        let t20 = f64xn::add(f64xn::neg(k), f64xn::splat(6755399441056767.0));
        let t21 = i64xn::shl(f64xn::to_bits(t20), 52);
        let t22 = f64xn::mul(lo, f64xn::from_bits(t21));
        let t23 = f64xn::to_bits(f64xn::splat(1.0));
        let t24 = i64xn::or(i64xn::and(t17, i64xn::splat(0xfffffffffffff)), t23);
        let m = f64xn::from_bits(t24);
        let index2 = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row2 = f64xn::rows(log, index2);
        let four2 = f64xn::four_columns(row2, 0);
        let inverse = f64xn::column(four2, 0);
        let r2 = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t25 = f64xn::add(f64xn::mul(t22, inverse), r2);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t25),
            f64xn::splat(0.33333956275769716),
        );
        let p3 = f64xn::add(f64xn::mul(p2, t25), f64xn::splat(-0.5000000159921655));
        let t26 = f64xn::add(f64xn::mul(t25, p3), f64xn::splat(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four2, 1),
        );
        let t27 = f64xn::add(f64xn::mul(t25, t26), whole);
        let t28 = f64xn::to_bits(f64xn::abs(t27));
        let t29 = i64xn::and(f64xn::to_bits(t16), i64xn::splat(0x8000000000000000));
        let t30 = f64xn::from_bits(i64xn::xor(t28, t29));
        let t31 = f64xn::to_bits(f64xn::add(t16, f64xn::splat(1.0)));
        let t32 = i64xn::lt(
            i64xn::add(t31, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let low1 = if i64xn::any::<1>(t32) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t30, t32, [t16]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t30
        };
        let t33 = f64xn::widen_high(t15);
        let hi1 = f64xn::add(f64xn::splat(1.0), t33);
        let lo1 = f64xn::add(f64xn::sub(f64xn::splat(1.0), hi1), t33);
        let t34 = f64xn::to_bits(hi1);
        let t35 = i64xn::or(i64xn::shr(t34, 52), t18);
        let k1 = f64xn::sub(f64xn::from_bits(t35), f64xn::splat(4503599627371519.0));
        let t36 = f64xn::add(f64xn::neg(k1), f64xn::splat(6755399441056767.0));
        let t37 = i64xn::shl(f64xn::to_bits(t36), 52);
        let t38 = f64xn::mul(lo1, f64xn::from_bits(t37));
        let t39 = i64xn::or(i64xn::and(t34, i64xn::splat(0xfffffffffffff)), t23);
        let m1 = f64xn::from_bits(t39);
        let index3 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row3 = f64xn::rows(log, index3);
        let four3 = f64xn::four_columns(row3, 0);
        let inverse1 = f64xn::column(four3, 0);
        let r3 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
        let t40 = f64xn::add(f64xn::mul(t38, inverse1), r3);
        let p4 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t40),
            f64xn::splat(0.33333956275769716),
        );
        let p5 = f64xn::add(f64xn::mul(p4, t40), f64xn::splat(-0.5000000159921655));
        let t41 = f64xn::add(f64xn::mul(t40, p5), f64xn::splat(1.0));
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.6931471805599453)),
            f64xn::column(four3, 1),
        );
        let t42 = f64xn::add(f64xn::mul(t40, t41), whole1);
        let t43 = f64xn::to_bits(f64xn::abs(t42));
        let t44 = i64xn::and(f64xn::to_bits(t33), i64xn::splat(0x8000000000000000));
        let t45 = f64xn::from_bits(i64xn::xor(t43, t44));
        let t46 = f64xn::to_bits(f64xn::add(t33, f64xn::splat(1.0)));
        let t47 = i64xn::lt(
            i64xn::add(t46, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let high1 = if i64xn::any::<1>(t47) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t45, t47, [t33]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t45
        };
        let excess = narrow(low1, high1);
        let t48 = add(peak, excess);
        let t49 = lt(abs(peak), splat(f32::INFINITY));
        let t50 = i32xn::not(t49);
        let [t51] = if !i32xn::any::<1>(t50) {
            [t48]
        } else {
            cold();
            let [maximum] = slow_pass(F32ReduceMaxPass25, group, []);
            [select(t50, maximum, t48)]
        };
        t51
    };
    by_row(job, kernel)
}

pub const BF16_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_log_sum_exp_simd128_x4", needs: 0, entry: bf16_log_sum_exp_simd128_x4::<()> }];

pub struct F16LogSumExpPass78;
impl Pass<2, 2> for F16LogSumExpPass78 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32LogSoftmaxFold51, F32LogSoftmaxFold52);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        partials: [f32xn::V<1>; 2],
    ) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let peak = [values[0][0]; N];
        let shift = [values[1][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-121.30076), sub(x, shift));
        let shifted = add(mul(t1, splat(1.442695)), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_88BF36.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i32xn::add(t2, i32xn::shl(index, 18));
        let head = from_bits(t3);
        let t4 = select(eq(x, peak), splat(0.0), head);
        let n = sub(shifted, splat(393216.0));
        let t5 = add(mul(n, splat(-0.6933594)), t1);
        let r = add(mul(n, splat(0.00021219444)), t5);
        let p = add(mul(splat(0.16666679), r), splat(0.5000041));
        let p1 = add(mul(p, r), splat(1.0));
        let growth = add(mul(r, p1), splat(1.0));
        [
            F32LogSoftmaxFold51::take::<N>(partials[0], t4, growth),
            F32LogSoftmaxFold52::take::<N>(partials[1], x, peak),
        ]
    }
}

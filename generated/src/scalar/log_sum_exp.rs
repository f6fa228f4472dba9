// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
unsafe fn f32_log_sum_exp_scalar_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F32LogSoftmaxPass53, [peak, shift]);
        let t3 = lt(abs(peak), splat(f32::INFINITY));
        let t4 = f64xn::widen_low(sub(peak, shift));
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
        let t9 = mul(narrow(low, low), splat(281474980000000.0));
        let t10 = add(div(others, t9), sub(equals, splat(1.0)));
        let t11 = f64xn::widen_low(t10);
        let sum = f64xn::add(t11, f64xn::splat(1.0));
        let t12 = f64xn::to_bits(sum);
        let t13 = i64xn::or(
            i64xn::and(t12, i64xn::splat(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat(1.0)),
        );
        let m = f64xn::from_bits(t13);
        let index1 = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row1 = f64xn::rows(log, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let inverse = f64xn::column(four1, 0);
        let r1 = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t14 = f64xn::sub(f64xn::max(f64xn::splat(1.0), t11), sum);
        let t15 = f64xn::add(t14, f64xn::min(f64xn::splat(1.0), t11));
        let t16 = i64xn::or(
            i64xn::shr(t12, 52),
            f64xn::to_bits(f64xn::splat(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t16), f64xn::splat(4503599627371519.0));
        let t17 = f64xn::add(f64xn::neg(k), f64xn::splat(6755399441056767.0));
        let t18 = i64xn::shl(f64xn::to_bits(t17), 52);
        let t19 = f64xn::mul(f64xn::mul(t15, inverse), f64xn::from_bits(t18));
        let t20 = f64xn::add(r1, t19);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t20),
            f64xn::splat(0.33333956275769716),
        );
        let p2 = f64xn::add(f64xn::mul(p1, t20), f64xn::splat(-0.5000000159921655));
        let t21 = f64xn::add(f64xn::mul(t20, p2), f64xn::splat(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four1, 1),
        );
        let t22 = f64xn::add(f64xn::mul(t20, t21), whole);
        let t23 = f64xn::to_bits(f64xn::abs(t22));
        let t24 = i64xn::and(f64xn::to_bits(t11), i64xn::splat(0x8000000000000000));
        let t25 = f64xn::from_bits(i64xn::xor(t23, t24));
        let t26 = i64xn::both(
            f64xn::lt(f64xn::splat(-1.0), t11),
            f64xn::lt(t11, f64xn::splat(1.2676506002282294e30)),
        );
        let t27 = i64xn::not(t26);
        let low1 = if i64xn::any::<1>(t27) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t25, t27, [t11]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        let excess = narrow(low1, low1);
        add(peak, select(t3, excess, others))
    };
    by_row(job, kernel)
}

pub const F32_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_log_sum_exp_scalar_x4", needs: 0, entry: f32_log_sum_exp_scalar_x4::<()> }];

#[inline(never)]
unsafe fn f64_log_sum_exp_scalar_x4<OnDemand>(job: &Rows) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [peak] = group.pass(F64SoftmaxPass44, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F64LogSoftmaxPass59, [peak, shift]);
        let t3 = lt(abs(peak), splat(f64::INFINITY));
        let t4 = sub(peak, shift);
        let shifted = add(mul(t4, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t5 = to_bits(column(four, 0));
        let t6 = i64xn::add(t5, i64xn::shl(index, 45));
        let head = from_bits(t6);
        let n = sub(shifted, splat(52776558133248.0));
        let t7 = add(mul(n, splat(-0.6931471805728506)), t4);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t7);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t8 = add(mul(head, rest), head);
        let t9 = lt(splat(690.0), abs(t4));
        let t10 = if i64xn::any::<1>(t9) {
            let mut slow: (_, _, [V<1>; _]) = (t8, t9, [t4]);
            slow_path(F64LogSoftmaxRare61, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = div(others, mul(t10, splat(281474976710656.0)));
        let t12 = add(t11, sub(equals, splat(1.0)));
        let sum = add(t12, splat(1.0));
        let t13 = to_bits(sum);
        let t14 = i64xn::or(i64xn::shr(t13, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t14), splat(4503599627371519.0));
        let t15 = i64xn::or(
            i64xn::and(t13, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t15);
        let t16 = to_bits(m);
        let index1 = i64xn::shr(t16, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row1 = rows(log, index1);
        let four1 = four_columns(row1, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four1, 1));
        let inverse = column(four1, 0);
        let hi = mul(m, inverse);
        let t17 = from_bits(i64xn::and(t16, i64xn::splat(0xfffffffff8000000)));
        let t18 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t19 = from_bits(i64xn::and(t18, i64xn::splat(0xfffffffff8000000)));
        let t20 = sub(mul(t17, t19), hi);
        let t21 = sub(m, t17);
        let t22 = add(t20, mul(t21, t19));
        let t23 = sub(inverse, t19);
        let t24 = add(t22, mul(t17, t23));
        let lo = add(t24, mul(t21, t23));
        let t25 = sub(sub(splat(1.0), hi), lo);
        let r1 = neg(t25);
        let t26 = sub(max(splat(1.0), t12), sum);
        let t27 = add(t26, min(splat(1.0), t12));
        let t28 = add(neg(k), splat(6755399441056767.0));
        let t29 = i64xn::shl(to_bits(t28), 52);
        let t30 = mul(mul(t27, inverse), from_bits(t29));
        let hi1 = add(r1, t30);
        let p4 = add(mul(splat(0.14190013453524247), hi1), splat(-0.16667276780066617));
        let p5 = add(mul(p4, hi1), splat(0.2000000441749826));
        let p6 = add(mul(p5, hi1), splat(-0.2499999999134512));
        let p7 = add(mul(p6, hi1), splat(0.33333333333288684));
        let p8 = add(mul(p7, hi1), splat(-0.5000000000000003));
        let t31 = mul(mul(hi1, hi1), p8);
        let t32 = add(mul(k, splat(5.497923018708371e-14)), column(four1, 2));
        let lo1 = add(sub(r1, hi1), t30);
        let t33 = add(t31, add(t32, lo1));
        let t34 = add(whole, add(hi1, t33));
        let t35 = to_bits(abs(t34));
        let t36 = i64xn::and(to_bits(t12), i64xn::splat(0x8000000000000000));
        let t37 = from_bits(i64xn::xor(t35, t36));
        let t38 = i64xn::both(
            lt(splat(-1.0), t12),
            lt(t12, splat(1.2676506002282294e30)),
        );
        let t39 = i64xn::not(t38);
        let excess = if i64xn::any::<1>(t39) {
            let mut slow: (_, _, [V<1>; _]) = (t37, t39, [t12]);
            slow_path(F64LogSoftmaxRare62, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t37
        };
        add(peak, select(t3, excess, others))
    };
    by_row(job, kernel)
}

pub const F64_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_log_sum_exp_scalar_x4", needs: 0, entry: f64_log_sum_exp_scalar_x4::<()> }];

#[inline(never)]
unsafe fn f16_log_sum_exp_scalar_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 1>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSumExpPass78, [peak, shift]);
        let t3 = lt(abs(peak), splat(f32::INFINITY));
        let t4 = f64xn::widen_low(sub(peak, shift));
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
        let t9 = mul(narrow(low, low), splat(281474980000000.0));
        let t10 = add(div(others, t9), sub(equals, splat(1.0)));
        let t11 = f64xn::widen_low(t10);
        let sum = f64xn::add(t11, f64xn::splat(1.0));
        let t12 = f64xn::to_bits(sum);
        let t13 = i64xn::or(
            i64xn::and(t12, i64xn::splat(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat(1.0)),
        );
        let m = f64xn::from_bits(t13);
        let index1 = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row1 = f64xn::rows(log, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let inverse = f64xn::column(four1, 0);
        let r1 = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t14 = f64xn::sub(f64xn::max(f64xn::splat(1.0), t11), sum);
        let t15 = f64xn::add(t14, f64xn::min(f64xn::splat(1.0), t11));
        let t16 = i64xn::or(
            i64xn::shr(t12, 52),
            f64xn::to_bits(f64xn::splat(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t16), f64xn::splat(4503599627371519.0));
        let t17 = f64xn::add(f64xn::neg(k), f64xn::splat(6755399441056767.0));
        let t18 = i64xn::shl(f64xn::to_bits(t17), 52);
        let t19 = f64xn::mul(f64xn::mul(t15, inverse), f64xn::from_bits(t18));
        let t20 = f64xn::add(r1, t19);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t20),
            f64xn::splat(0.33333956275769716),
        );
        let p2 = f64xn::add(f64xn::mul(p1, t20), f64xn::splat(-0.5000000159921655));
        let t21 = f64xn::add(f64xn::mul(t20, p2), f64xn::splat(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four1, 1),
        );
        let t22 = f64xn::add(f64xn::mul(t20, t21), whole);
        let t23 = f64xn::to_bits(f64xn::abs(t22));
        let t24 = i64xn::and(f64xn::to_bits(t11), i64xn::splat(0x8000000000000000));
        let t25 = f64xn::from_bits(i64xn::xor(t23, t24));
        let t26 = i64xn::both(
            f64xn::lt(f64xn::splat(-1.0), t11),
            f64xn::lt(t11, f64xn::splat(1.2676506002282294e30)),
        );
        let t27 = i64xn::not(t26);
        let low1 = if i64xn::any::<1>(t27) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t25, t27, [t11]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        let excess = narrow(low1, low1);
        add(peak, select(t3, excess, others))
    };
    by_row(job, kernel)
}

pub const F16_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_log_sum_exp_scalar_x4", needs: 0, entry: f16_log_sum_exp_scalar_x4::<()> }];

#[inline(never)]
unsafe fn bf16_log_sum_exp_scalar_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSumExpPass78, [peak, shift]);
        let t3 = lt(abs(peak), splat(f32::INFINITY));
        let t4 = f64xn::widen_low(sub(peak, shift));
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
        let t9 = mul(narrow(low, low), splat(281474980000000.0));
        let t10 = add(div(others, t9), sub(equals, splat(1.0)));
        let t11 = f64xn::widen_low(t10);
        let sum = f64xn::add(t11, f64xn::splat(1.0));
        let t12 = f64xn::to_bits(sum);
        let t13 = i64xn::or(
            i64xn::and(t12, i64xn::splat(0xfffffffffffff)),
            f64xn::to_bits(f64xn::splat(1.0)),
        );
        let m = f64xn::from_bits(t13);
        let index1 = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row1 = f64xn::rows(log, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let inverse = f64xn::column(four1, 0);
        let r1 = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t14 = f64xn::sub(f64xn::max(f64xn::splat(1.0), t11), sum);
        let t15 = f64xn::add(t14, f64xn::min(f64xn::splat(1.0), t11));
        let t16 = i64xn::or(
            i64xn::shr(t12, 52),
            f64xn::to_bits(f64xn::splat(4503599627370496.0)),
        );
        let k = f64xn::sub(f64xn::from_bits(t16), f64xn::splat(4503599627371519.0));
        let t17 = f64xn::add(f64xn::neg(k), f64xn::splat(6755399441056767.0));
        let t18 = i64xn::shl(f64xn::to_bits(t17), 52);
        let t19 = f64xn::mul(f64xn::mul(t15, inverse), f64xn::from_bits(t18));
        let t20 = f64xn::add(r1, t19);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t20),
            f64xn::splat(0.33333956275769716),
        );
        let p2 = f64xn::add(f64xn::mul(p1, t20), f64xn::splat(-0.5000000159921655));
        let t21 = f64xn::add(f64xn::mul(t20, p2), f64xn::splat(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four1, 1),
        );
        let t22 = f64xn::add(f64xn::mul(t20, t21), whole);
        let t23 = f64xn::to_bits(f64xn::abs(t22));
        let t24 = i64xn::and(f64xn::to_bits(t11), i64xn::splat(0x8000000000000000));
        let t25 = f64xn::from_bits(i64xn::xor(t23, t24));
        let t26 = i64xn::both(
            f64xn::lt(f64xn::splat(-1.0), t11),
            f64xn::lt(t11, f64xn::splat(1.2676506002282294e30)),
        );
        let t27 = i64xn::not(t26);
        let low1 = if i64xn::any::<1>(t27) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t25, t27, [t11]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        let excess = narrow(low1, low1);
        add(peak, select(t3, excess, others))
    };
    by_row(job, kernel)
}

pub const BF16_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_log_sum_exp_scalar_x4", needs: 0, entry: bf16_log_sum_exp_scalar_x4::<()> }];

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

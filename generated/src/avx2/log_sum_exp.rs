// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_log_sum_exp_avx2_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 8>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F32LogSoftmaxPass53, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t4 = to_bits(lookup(&exp[0], index));
        let t5 = i32xn::add(t4, i32xn::shl(index, 20));
        let head = from_bits(t5);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t3));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let rest = fma(r, p2, lookup(&exp[1], index));
        let t6 = fma(head, rest, head);
        let t7 = lt(splat(80.0), abs(t3));
        let t8 = if i32xn::any::<1>(t7) {
            let mut slow: (_, _, [V<1>; _]) = (t6, t7, [t3]);
            slow_path(F32LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = div(others, mul(t8, splat(281474980000000.0)));
        let t10 = add(t9, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t10);
        let t11 = to_bits(hi);
        let t12 = i32xn::or(i32xn::shr(t11, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t12), splat(8388735.0));
        let t13 = i32xn::or(
            i32xn::and(t11, i32xn::splat(0x7fffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t13);
        let index1 = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), t10);
        let t14 = add(neg(k), splat(12583039.0));
        let t15 = i32xn::shl(to_bits(t14), 23);
        let t16 = mul(lo, from_bits(t15));
        let t17 = fma(t16, inverse, r1);
        let p3 = fma(splat(-0.15311202), t17, splat(0.20151222));
        let p4 = fma(p3, t17, splat(-0.25013673));
        let p5 = fma(p4, t17, splat(0.33332947));
        let p6 = fma(p5, t17, splat(-0.49999976));
        let t18 = fma(k, splat(1.4286068e-6), lookup(&log[2], index1));
        let t19 = fma(mul(t17, t17), p6, t18);
        let t20 = add(r1, fma(t16, inverse, t19));
        let t21 = abs(add(whole, t20));
        let t22 = i32xn::and(to_bits(t10), i32xn::splat(0x80000000));
        let t23 = i32xn::xor(to_bits(t21), t22);
        let t24 = from_bits(t23);
        let t25 = to_bits(add(t10, splat(1.0)));
        let t26 = i32xn::lt(
            i32xn::add(t25, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let excess = if i32xn::any::<1>(t26) {
            let mut slow: (_, _, [V<1>; _]) = (t24, t26, [t10]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t24
        };
        let t27 = add(peak, excess);
        let t28 = lt(abs(peak), splat(f32::INFINITY));
        let t29 = i32xn::not(t28);
        let [t30] = if !i32xn::any::<1>(t29) {
            [t27]
        } else {
            cold();
            let [maximum] = slow_pass(F32ReduceMaxPass25, group, []);
            [select(t29, maximum, t27)]
        };
        t30
    };
    by_row(job, kernel)
}

pub const F32_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_log_sum_exp_avx2_x4", needs: 0, entry: f32_log_sum_exp_avx2_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_log_sum_exp_avx2_x4<OnDemand>(job: &Rows) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 4>| {
        let [peak] = group.pass(F64SoftmaxPass44, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F64LogSoftmaxPass59, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.4426950408889634), splat(26388279066624.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_6A4403.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 44));
        let head = from_bits(t5);
        let n = sub(shifted, splat(26388279066624.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t3),
        );
        let p = fma(splat(0.0416666765537402), r, splat(0.16666668614488817));
        let p1 = fma(p, r, splat(0.49999999999999234));
        let p2 = fma(p1, r, splat(0.9999999999999909));
        let rest = fma(r, p2, column(four, 1));
        let t6 = fma(head, rest, head);
        let t7 = lt(splat(690.0), abs(t3));
        let t8 = if i64xn::any::<1>(t7) {
            let mut slow: (_, _, [V<1>; _]) = (t6, t7, [t3]);
            slow_path(F64LogSoftmaxRare61, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = div(others, mul(t8, splat(281474976710656.0)));
        let t10 = add(t9, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t10);
        let t11 = to_bits(hi);
        let t12 = i64xn::or(i64xn::shr(t11, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t12), splat(4503599627371519.0));
        let t13 = i64xn::or(
            i64xn::and(t11, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t13);
        let index1 = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row1 = rows(log, index1);
        let four1 = four_columns(row1, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four1, 1));
        let inverse = column(four1, 0);
        let r1 = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), t10);
        let t14 = add(neg(k), splat(6755399441056767.0));
        let t15 = i64xn::shl(to_bits(t14), 52);
        let t16 = mul(lo, from_bits(t15));
        let t17 = fma(t16, inverse, r1);
        let p3 = fma(splat(0.14190013453524247), t17, splat(-0.16667276780066617));
        let p4 = fma(p3, t17, splat(0.2000000441749826));
        let p5 = fma(p4, t17, splat(-0.2499999999134512));
        let p6 = fma(p5, t17, splat(0.33333333333288684));
        let p7 = fma(p6, t17, splat(-0.5000000000000003));
        let t18 = fma(k, splat(5.497923018708371e-14), column(four1, 2));
        let t19 = fma(mul(t17, t17), p7, t18);
        let t20 = add(r1, fma(t16, inverse, t19));
        let t21 = abs(add(whole, t20));
        let t22 = i64xn::and(to_bits(t10), i64xn::splat(0x8000000000000000));
        let t23 = i64xn::xor(to_bits(t21), t22);
        let t24 = from_bits(t23);
        let t25 = to_bits(add(t10, splat(1.0)));
        let t26 = i64xn::lt(
            i64xn::add(t25, i64xn::splat(0x39d0000000000000)),
            i64xn::splat(0x7380000000000000),
        );
        let excess = if i64xn::any::<1>(t26) {
            let mut slow: (_, _, [V<1>; _]) = (t24, t26, [t10]);
            slow_path(F64LogSoftmaxRare62, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t24
        };
        let t27 = add(peak, excess);
        let t28 = lt(abs(peak), splat(f64::INFINITY));
        let t29 = i64xn::not(t28);
        let [t30] = if !i64xn::any::<1>(t29) {
            [t27]
        } else {
            cold();
            let [maximum] = slow_pass(F64ReduceMaxPass27, group, []);
            [select(t29, maximum, t27)]
        };
        t30
    };
    by_row(job, kernel)
}

pub const F64_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_log_sum_exp_avx2_x4", needs: 0, entry: f64_log_sum_exp_avx2_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_log_sum_exp_avx2_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 8>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSumExpPass78, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t4 = to_bits(lookup(&exp[0], index));
        let t5 = i32xn::add(t4, i32xn::shl(index, 20));
        let head = from_bits(t5);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t3));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let rest = fma(r, p2, lookup(&exp[1], index));
        let t6 = fma(head, rest, head);
        let t7 = lt(splat(80.0), abs(t3));
        let t8 = if i32xn::any::<1>(t7) {
            let mut slow: (_, _, [V<1>; _]) = (t6, t7, [t3]);
            slow_path(F32LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = div(others, mul(t8, splat(281474980000000.0)));
        let t10 = add(t9, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t10);
        let t11 = to_bits(hi);
        let t12 = i32xn::or(i32xn::shr(t11, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t12), splat(8388735.0));
        let t13 = i32xn::or(
            i32xn::and(t11, i32xn::splat(0x7fffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t13);
        let index1 = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), t10);
        let t14 = add(neg(k), splat(12583039.0));
        let t15 = i32xn::shl(to_bits(t14), 23);
        let t16 = mul(lo, from_bits(t15));
        let t17 = fma(t16, inverse, r1);
        let p3 = fma(splat(-0.15311202), t17, splat(0.20151222));
        let p4 = fma(p3, t17, splat(-0.25013673));
        let p5 = fma(p4, t17, splat(0.33332947));
        let p6 = fma(p5, t17, splat(-0.49999976));
        let t18 = fma(k, splat(1.4286068e-6), lookup(&log[2], index1));
        let t19 = fma(mul(t17, t17), p6, t18);
        let t20 = add(r1, fma(t16, inverse, t19));
        let t21 = abs(add(whole, t20));
        let t22 = i32xn::and(to_bits(t10), i32xn::splat(0x80000000));
        let t23 = i32xn::xor(to_bits(t21), t22);
        let t24 = from_bits(t23);
        let t25 = to_bits(add(t10, splat(1.0)));
        let t26 = i32xn::lt(
            i32xn::add(t25, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let excess = if i32xn::any::<1>(t26) {
            let mut slow: (_, _, [V<1>; _]) = (t24, t26, [t10]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t24
        };
        let t27 = add(peak, excess);
        let t28 = lt(abs(peak), splat(f32::INFINITY));
        let t29 = i32xn::not(t28);
        let [t30] = if !i32xn::any::<1>(t29) {
            [t27]
        } else {
            cold();
            let [maximum] = slow_pass(F32ReduceMaxPass25, group, []);
            [select(t29, maximum, t27)]
        };
        t30
    };
    by_row(job, kernel)
}

pub const F16_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_log_sum_exp_avx2_x4", needs: 0, entry: f16_log_sum_exp_avx2_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_log_sum_exp_avx2_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 8>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSumExpPass78, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t4 = to_bits(lookup(&exp[0], index));
        let t5 = i32xn::add(t4, i32xn::shl(index, 20));
        let head = from_bits(t5);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t3));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let rest = fma(r, p2, lookup(&exp[1], index));
        let t6 = fma(head, rest, head);
        let t7 = lt(splat(80.0), abs(t3));
        let t8 = if i32xn::any::<1>(t7) {
            let mut slow: (_, _, [V<1>; _]) = (t6, t7, [t3]);
            slow_path(F32LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = div(others, mul(t8, splat(281474980000000.0)));
        let t10 = add(t9, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t10);
        let t11 = to_bits(hi);
        let t12 = i32xn::or(i32xn::shr(t11, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t12), splat(8388735.0));
        let t13 = i32xn::or(
            i32xn::and(t11, i32xn::splat(0x7fffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t13);
        let index1 = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), t10);
        let t14 = add(neg(k), splat(12583039.0));
        let t15 = i32xn::shl(to_bits(t14), 23);
        let t16 = mul(lo, from_bits(t15));
        let t17 = fma(t16, inverse, r1);
        let p3 = fma(splat(-0.15311202), t17, splat(0.20151222));
        let p4 = fma(p3, t17, splat(-0.25013673));
        let p5 = fma(p4, t17, splat(0.33332947));
        let p6 = fma(p5, t17, splat(-0.49999976));
        let t18 = fma(k, splat(1.4286068e-6), lookup(&log[2], index1));
        let t19 = fma(mul(t17, t17), p6, t18);
        let t20 = add(r1, fma(t16, inverse, t19));
        let t21 = abs(add(whole, t20));
        let t22 = i32xn::and(to_bits(t10), i32xn::splat(0x80000000));
        let t23 = i32xn::xor(to_bits(t21), t22);
        let t24 = from_bits(t23);
        let t25 = to_bits(add(t10, splat(1.0)));
        let t26 = i32xn::lt(
            i32xn::add(t25, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let excess = if i32xn::any::<1>(t26) {
            let mut slow: (_, _, [V<1>; _]) = (t24, t26, [t10]);
            slow_path(F32LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t24
        };
        let t27 = add(peak, excess);
        let t28 = lt(abs(peak), splat(f32::INFINITY));
        let t29 = i32xn::not(t28);
        let [t30] = if !i32xn::any::<1>(t29) {
            [t27]
        } else {
            cold();
            let [maximum] = slow_pass(F32ReduceMaxPass25, group, []);
            [select(t29, maximum, t27)]
        };
        t30
    };
    by_row(job, kernel)
}

pub const BF16_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_log_sum_exp_avx2_x4", needs: 0, entry: bf16_log_sum_exp_avx2_x4::<()> }];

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
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_F3D99E.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let t4 = select(eq(x, peak), splat(0.0), head);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let growth = fma(r, p2, splat(1.0));
        [
            F32LogSoftmaxFold51::take::<N>(partials[0], t4, growth),
            F32LogSoftmaxFold52::take::<N>(partials[1], x, peak),
        ]
    }
}

// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log_sum_exp_avx512_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 16>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F32LogSoftmaxPass53, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t4 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t3));
        let t5 = limit(r, splat(0.5));
        let p = fma(splat(0.16666716), t5, splat(0.50001645));
        let p1 = fma(p, t5, splat(1.0));
        let rest = fma(t5, p1, lookup(&exp[1], index));
        let t6 = scale(fma(t4, rest, t4), n);
        let t7 = div(others, mul(t6, splat(281474980000000.0)));
        let t8 = add(t7, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t8);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index1 = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), t8);
        let t9 = scale(lo, neg(k));
        let t10 = min(t9, splat(1.0));
        let t11 = fma(t10, inverse, r1);
        let p2 = fma(splat(-0.24583238), t11, splat(0.33341563));
        let p3 = fma(p2, t11, splat(-0.50000113));
        let t12 = fma(k, splat(1.4286068e-6), lookup(&log[2], index1));
        let t13 = fma(mul(t11, t11), p3, t12);
        let t14 = add(r1, fma(t10, inverse, t13));
        let t15 = abs(add(whole, t14));
        let t16 = i32xn::and(to_bits(t8), i32xn::splat(0x80000000));
        let t17 = i32xn::xor(to_bits(t15), t16);
        let excess = from_bits(t17);
        let t18 = add(peak, excess);
        let t19 = lt(abs(peak), splat(f32::INFINITY));
        let t20 = i32xn::not(t19);
        let [t21] = if !i32xn::any::<1>(t20) {
            [t18]
        } else {
            cold();
            let [maximum] = slow_pass(F32ReduceMaxPass25, group, []);
            [select(t20, maximum, t18)]
        };
        t21
    };
    by_row(job, kernel)
}

pub const F32_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_log_sum_exp_avx512_x4", needs: 0, entry: f32_log_sum_exp_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log_sum_exp_avx512_x4<OnDemand>(job: &Rows) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 8>| {
        let [peak] = group.pass(F64SoftmaxPass44, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F64LogSoftmaxPass57, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t4 = lookup(&exp[0], index);
        let n = sub(shifted, splat(844424930131968.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t3),
        );
        let t5 = limit(r, splat(0.5));
        let p = fma(splat(0.00019840550748383596), t5, splat(0.0013889798535877825));
        let p1 = fma(p, t5, splat(0.008333333372853573));
        let p2 = fma(p1, t5, splat(0.04166666656617634));
        let p3 = fma(p2, t5, splat(0.1666666666666351));
        let p4 = fma(p3, t5, splat(0.5000000000000314));
        let p5 = fma(p4, t5, splat(1.0));
        let rest = fma(t5, p5, lookup(&exp[1], index));
        let t6 = scale(fma(t4, rest, t4), n);
        let t7 = div(others, mul(t6, splat(281474976710656.0)));
        let t8 = add(t7, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t8);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index1 = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), t8);
        let t9 = scale(lo, neg(k));
        let t10 = min(t9, splat(1.0));
        let t11 = fma(t10, inverse, r1);
        let p6 = fma(splat(-0.08980414183185753), t11, splat(0.11106813138590549));
        let p7 = fma(p6, t11, splat(-0.12503093870634843));
        let p8 = fma(p7, t11, splat(0.14285777847345157));
        let p9 = fma(p8, t11, splat(-0.16666663524399591));
        let p10 = fma(p9, t11, splat(0.199999999305508));
        let p11 = fma(p10, t11, splat(-0.2500000000122614));
        let p12 = fma(p11, t11, splat(0.3333333333335214));
        let p13 = fma(p12, t11, splat(-0.49999999999999867));
        let t12 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index1));
        let t13 = fma(mul(t11, t11), p13, t12);
        let t14 = add(r1, fma(t10, inverse, t13));
        let t15 = abs(add(whole, t14));
        let t16 = i64xn::and(to_bits(t8), i64xn::splat(0x8000000000000000));
        let t17 = i64xn::xor(to_bits(t15), t16);
        let excess = from_bits(t17);
        let t18 = add(peak, excess);
        let t19 = lt(abs(peak), splat(f64::INFINITY));
        let t20 = i64xn::not(t19);
        let [t21] = if !i64xn::any::<1>(t20) {
            [t18]
        } else {
            cold();
            let [maximum] = slow_pass(F64ReduceMaxPass27, group, []);
            [select(t20, maximum, t18)]
        };
        t21
    };
    by_row(job, kernel)
}

pub const F64_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_log_sum_exp_avx512_x4", needs: 0, entry: f64_log_sum_exp_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_log_sum_exp_avx512_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 16>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSumExpPass72, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t4 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t3));
        let t5 = limit(r, splat(0.5));
        let p = fma(splat(0.16666716), t5, splat(0.50001645));
        let p1 = fma(p, t5, splat(1.0));
        let rest = fma(t5, p1, lookup(&exp[1], index));
        let t6 = scale(fma(t4, rest, t4), n);
        let t7 = div(others, mul(t6, splat(281474980000000.0)));
        let t8 = add(t7, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t8);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index1 = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), t8);
        let t9 = scale(lo, neg(k));
        let t10 = min(t9, splat(1.0));
        let t11 = fma(t10, inverse, r1);
        let p2 = fma(splat(-0.24583238), t11, splat(0.33341563));
        let p3 = fma(p2, t11, splat(-0.50000113));
        let t12 = fma(k, splat(1.4286068e-6), lookup(&log[2], index1));
        let t13 = fma(mul(t11, t11), p3, t12);
        let t14 = add(r1, fma(t10, inverse, t13));
        let t15 = abs(add(whole, t14));
        let t16 = i32xn::and(to_bits(t8), i32xn::splat(0x80000000));
        let t17 = i32xn::xor(to_bits(t15), t16);
        let excess = from_bits(t17);
        let t18 = add(peak, excess);
        let t19 = lt(abs(peak), splat(f32::INFINITY));
        let t20 = i32xn::not(t19);
        let [t21] = if !i32xn::any::<1>(t20) {
            [t18]
        } else {
            cold();
            let [maximum] = slow_pass(F32ReduceMaxPass25, group, []);
            [select(t20, maximum, t18)]
        };
        t21
    };
    by_row(job, kernel)
}

pub const F16_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_log_sum_exp_avx512_x4", needs: 0, entry: f16_log_sum_exp_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_log_sum_exp_avx512_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 16>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSumExpPass72, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t4 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t3));
        let t5 = limit(r, splat(0.5));
        let p = fma(splat(0.16666716), t5, splat(0.50001645));
        let p1 = fma(p, t5, splat(1.0));
        let rest = fma(t5, p1, lookup(&exp[1], index));
        let t6 = scale(fma(t4, rest, t4), n);
        let t7 = div(others, mul(t6, splat(281474980000000.0)));
        let t8 = add(t7, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t8);
        let k = exponent(hi);
        let m = mantissa(hi);
        let index1 = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi), t8);
        let t9 = scale(lo, neg(k));
        let t10 = min(t9, splat(1.0));
        let t11 = fma(t10, inverse, r1);
        let p2 = fma(splat(-0.24583238), t11, splat(0.33341563));
        let p3 = fma(p2, t11, splat(-0.50000113));
        let t12 = fma(k, splat(1.4286068e-6), lookup(&log[2], index1));
        let t13 = fma(mul(t11, t11), p3, t12);
        let t14 = add(r1, fma(t10, inverse, t13));
        let t15 = abs(add(whole, t14));
        let t16 = i32xn::and(to_bits(t8), i32xn::splat(0x80000000));
        let t17 = i32xn::xor(to_bits(t15), t16);
        let excess = from_bits(t17);
        let t18 = add(peak, excess);
        let t19 = lt(abs(peak), splat(f32::INFINITY));
        let t20 = i32xn::not(t19);
        let [t21] = if !i32xn::any::<1>(t20) {
            [t18]
        } else {
            cold();
            let [maximum] = slow_pass(F32ReduceMaxPass25, group, []);
            [select(t20, maximum, t18)]
        };
        t21
    };
    by_row(job, kernel)
}

pub const BF16_LOG_SUM_EXP: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_log_sum_exp_avx512_x4", needs: 0, entry: bf16_log_sum_exp_avx512_x4::<()> }];

pub struct F16LogSumExpPass72;
impl Pass<2, 2> for F16LogSumExpPass72 {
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
        let t1 = sub(x, shift);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_99537A.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = select(eq(x, peak), splat(0.0), head);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let t3 = limit(r, splat(0.5));
        let p = fma(splat(0.16666716), t3, splat(0.50001645));
        let p1 = fma(p, t3, splat(1.0));
        let growth = fma(t3, p1, splat(1.0));
        [
            F32LogSoftmaxFold51::take::<N>(partials[0], t2, growth),
            F32LogSoftmaxFold52::take::<N>(partials[1], x, peak),
        ]
    }
}

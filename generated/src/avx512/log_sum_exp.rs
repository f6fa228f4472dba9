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
        let t3 = lt(abs(peak), splat(f32::INFINITY));
        let t4 = sub(peak, shift);
        let shifted = fma(t4, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t5 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t4));
        let t6 = limit(r, splat(0.5));
        let p = fma(splat(0.16666716), t6, splat(0.50001645));
        let p1 = fma(p, t6, splat(1.0));
        let rest = fma(t6, p1, lookup(&exp[1], index));
        let t7 = scale(fma(t5, rest, t5), n);
        let t8 = div(others, mul(t7, splat(281474980000000.0)));
        let t9 = add(t8, sub(equals, splat(1.0)));
        let sum = add(t9, splat(1.0));
        let k = exponent(sum);
        let m = mantissa(sum);
        let index1 = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_28B879.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let t10 = sub(max(splat(1.0), t9), sum);
        let t11 = add(t10, min(splat(1.0), t9));
        let t12 = scale(mul(t11, inverse), neg(k));
        let t13 = min(t12, splat(1.0));
        let hi = add(r1, t13);
        let p2 = fma(splat(0.19088075), hi, splat(-0.2502444));
        let p3 = fma(p2, hi, splat(0.33334514));
        let p4 = fma(p3, hi, splat(-0.4999999));
        let t14 = fma(k, splat(1.4286068e-6), lookup(&log[2], index1));
        let lo = add(sub(r1, hi), t13);
        let t15 = fma(mul(hi, hi), p4, add(t14, lo));
        let t16 = add(whole, add(hi, t15));
        let t17 = to_bits(abs(t16));
        let t18 = i32xn::and(to_bits(t9), i32xn::splat(0x80000000));
        let excess = from_bits(i32xn::xor(t17, t18));
        add(peak, select(t3, excess, others))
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
        let t3 = lt(abs(peak), splat(f64::INFINITY));
        let t4 = sub(peak, shift);
        let shifted = fma(t4, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t5 = lookup(&exp[0], index);
        let n = sub(shifted, splat(844424930131968.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t4),
        );
        let t6 = limit(r, splat(0.5));
        let p = fma(splat(0.00019840550748383596), t6, splat(0.0013889798535877825));
        let p1 = fma(p, t6, splat(0.008333333372853573));
        let p2 = fma(p1, t6, splat(0.04166666656617634));
        let p3 = fma(p2, t6, splat(0.1666666666666351));
        let p4 = fma(p3, t6, splat(0.5000000000000314));
        let p5 = fma(p4, t6, splat(1.0));
        let rest = fma(t6, p5, lookup(&exp[1], index));
        let t7 = scale(fma(t5, rest, t5), n);
        let t8 = div(others, mul(t7, splat(281474976710656.0)));
        let t9 = add(t8, sub(equals, splat(1.0)));
        let sum = add(t9, splat(1.0));
        let k = exponent(sum);
        let m = mantissa(sum);
        let index1 = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let t10 = sub(max(splat(1.0), t9), sum);
        let t11 = add(t10, min(splat(1.0), t9));
        let t12 = scale(mul(t11, inverse), neg(k));
        let t13 = min(t12, splat(1.0));
        let hi = add(r1, t13);
        let p6 = fma(splat(0.08066206935358028), hi, splat(-0.09989369418081004));
        let p7 = fma(p6, hi, splat(0.11114385107884774));
        let p8 = fma(p7, hi, splat(-0.12500092784804295));
        let p9 = fma(p8, hi, splat(0.14285710690498807));
        let p10 = fma(p9, hi, splat(-0.16666666545597825));
        let p11 = fma(p10, hi, splat(0.20000000001643337));
        let p12 = fma(p11, hi, splat(-0.25000000000052014));
        let p13 = fma(p12, hi, splat(0.33333333333333054));
        let p14 = fma(p13, hi, splat(-0.49999999999999994));
        let t14 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index1));
        let lo = add(sub(r1, hi), t13);
        let t15 = fma(mul(hi, hi), p14, add(t14, lo));
        let t16 = add(whole, add(hi, t15));
        let t17 = to_bits(abs(t16));
        let t18 = i64xn::and(to_bits(t9), i64xn::splat(0x8000000000000000));
        let excess = from_bits(i64xn::xor(t17, t18));
        add(peak, select(t3, excess, others))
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
        let t3 = lt(abs(peak), splat(f32::INFINITY));
        let t4 = sub(peak, shift);
        let shifted = fma(t4, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t5 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t4));
        let t6 = limit(r, splat(0.5));
        let p = fma(splat(0.16666716), t6, splat(0.50001645));
        let p1 = fma(p, t6, splat(1.0));
        let rest = fma(t6, p1, lookup(&exp[1], index));
        let t7 = scale(fma(t5, rest, t5), n);
        let t8 = div(others, mul(t7, splat(281474980000000.0)));
        let t9 = add(t8, sub(equals, splat(1.0)));
        let sum = add(t9, splat(1.0));
        let k = exponent(sum);
        let m = mantissa(sum);
        let index1 = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_28B879.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let t10 = sub(max(splat(1.0), t9), sum);
        let t11 = add(t10, min(splat(1.0), t9));
        let t12 = scale(mul(t11, inverse), neg(k));
        let t13 = min(t12, splat(1.0));
        let hi = add(r1, t13);
        let p2 = fma(splat(0.19088075), hi, splat(-0.2502444));
        let p3 = fma(p2, hi, splat(0.33334514));
        let p4 = fma(p3, hi, splat(-0.4999999));
        let t14 = fma(k, splat(1.4286068e-6), lookup(&log[2], index1));
        let lo = add(sub(r1, hi), t13);
        let t15 = fma(mul(hi, hi), p4, add(t14, lo));
        let t16 = add(whole, add(hi, t15));
        let t17 = to_bits(abs(t16));
        let t18 = i32xn::and(to_bits(t9), i32xn::splat(0x80000000));
        let excess = from_bits(i32xn::xor(t17, t18));
        add(peak, select(t3, excess, others))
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
        let t3 = lt(abs(peak), splat(f32::INFINITY));
        let t4 = sub(peak, shift);
        let shifted = fma(t4, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t5 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t4));
        let t6 = limit(r, splat(0.5));
        let p = fma(splat(0.16666716), t6, splat(0.50001645));
        let p1 = fma(p, t6, splat(1.0));
        let rest = fma(t6, p1, lookup(&exp[1], index));
        let t7 = scale(fma(t5, rest, t5), n);
        let t8 = div(others, mul(t7, splat(281474980000000.0)));
        let t9 = add(t8, sub(equals, splat(1.0)));
        let sum = add(t9, splat(1.0));
        let k = exponent(sum);
        let m = mantissa(sum);
        let index1 = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_28B879.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index1));
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let t10 = sub(max(splat(1.0), t9), sum);
        let t11 = add(t10, min(splat(1.0), t9));
        let t12 = scale(mul(t11, inverse), neg(k));
        let t13 = min(t12, splat(1.0));
        let hi = add(r1, t13);
        let p2 = fma(splat(0.19088075), hi, splat(-0.2502444));
        let p3 = fma(p2, hi, splat(0.33334514));
        let p4 = fma(p3, hi, splat(-0.4999999));
        let t14 = fma(k, splat(1.4286068e-6), lookup(&log[2], index1));
        let lo = add(sub(r1, hi), t13);
        let t15 = fma(mul(hi, hi), p4, add(t14, lo));
        let t16 = add(whole, add(hi, t15));
        let t17 = to_bits(abs(t16));
        let t18 = i32xn::and(to_bits(t9), i32xn::splat(0x80000000));
        let excess = from_bits(i32xn::xor(t17, t18));
        add(peak, select(t3, excess, others))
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

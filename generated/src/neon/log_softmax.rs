// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_log_softmax_neon_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 4>| {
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
        group.pass(F32LogSoftmaxPass54, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const F32_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_log_softmax_neon_x4", needs: 0, entry: f32_log_softmax_neon_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_log_softmax_neon_x4<OnDemand>(job: &Rows) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 2>| {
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
        group.pass(F64LogSoftmaxPass60, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const F64_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_log_softmax_neon_x4", needs: 0, entry: f64_log_softmax_neon_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f16_log_softmax_neon_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSoftmaxPass63, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t4 = to_bits(lookup(&exp[0], index));
        let t5 = i32xn::add(t4, i32xn::shl(index, 20));
        let head = from_bits(t5);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t3);
        let p = fma(splat(0.49999872), r, splat(1.000238));
        let rest = mul(r, p);
        let t6 = fma(head, rest, head);
        let t7 = lt(splat(80.0), abs(t3));
        let t8 = if i32xn::any::<1>(t7) {
            let mut slow: (_, _, [V<1>; _]) = (t6, t7, [t3]);
            slow_path(F16LogSoftmaxRare64, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = div(others, mul(t8, splat(281474980000000.0)));
        let t10 = add(t9, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t10);
        let lo = add(sub(splat(1.0), hi), t10);
        let t11 = to_bits(hi);
        let t12 = i32xn::or(i32xn::shr(t11, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t12), splat(8388735.0));
        let t13 = add(neg(k), splat(12583039.0));
        let t14 = i32xn::shl(to_bits(t13), 23);
        let t15 = mul(lo, from_bits(t14));
        let t16 = i32xn::or(
            i32xn::and(t11, i32xn::splat(0x7fffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t16);
        let index1 = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let t17 = fma(t15, inverse, r1);
        let p1 = fma(splat(-0.23684812), t17, splat(0.33479548));
        let p2 = fma(p1, t17, splat(-0.50006264));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index1));
        let t18 = fma(t17, fma(t17, p2, splat(1.0)), whole);
        let t19 = to_bits(abs(t18));
        let t20 = i32xn::and(to_bits(t10), i32xn::splat(0x80000000));
        let t21 = from_bits(i32xn::xor(t19, t20));
        let t22 = to_bits(add(t10, splat(1.0)));
        let t23 = i32xn::lt(
            i32xn::add(t22, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let excess = if i32xn::any::<1>(t23) {
            let mut slow: (_, _, [V<1>; _]) = (t21, t23, [t10]);
            slow_path(F16LogSoftmaxRare65, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t21
        };
        group.pass(F32LogSoftmaxPass54, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const F16_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_log_softmax_neon_x4", needs: 0, entry: f16_log_softmax_neon_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn bf16_log_softmax_neon_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSoftmaxPass63, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t4 = to_bits(lookup(&exp[0], index));
        let t5 = i32xn::add(t4, i32xn::shl(index, 20));
        let head = from_bits(t5);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t3);
        let p = fma(splat(0.49999872), r, splat(1.000238));
        let rest = mul(r, p);
        let t6 = fma(head, rest, head);
        let t7 = lt(splat(80.0), abs(t3));
        let t8 = if i32xn::any::<1>(t7) {
            let mut slow: (_, _, [V<1>; _]) = (t6, t7, [t3]);
            slow_path(F16LogSoftmaxRare64, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = div(others, mul(t8, splat(281474980000000.0)));
        let t10 = add(t9, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t10);
        let lo = add(sub(splat(1.0), hi), t10);
        let t11 = to_bits(hi);
        let t12 = i32xn::or(i32xn::shr(t11, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t12), splat(8388735.0));
        let t13 = add(neg(k), splat(12583039.0));
        let t14 = i32xn::shl(to_bits(t13), 23);
        let t15 = mul(lo, from_bits(t14));
        let t16 = i32xn::or(
            i32xn::and(t11, i32xn::splat(0x7fffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t16);
        let index1 = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let t17 = fma(t15, inverse, r1);
        let p1 = fma(splat(-0.23684812), t17, splat(0.33479548));
        let p2 = fma(p1, t17, splat(-0.50006264));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index1));
        let t18 = fma(t17, fma(t17, p2, splat(1.0)), whole);
        let t19 = to_bits(abs(t18));
        let t20 = i32xn::and(to_bits(t10), i32xn::splat(0x80000000));
        let t21 = from_bits(i32xn::xor(t19, t20));
        let t22 = to_bits(add(t10, splat(1.0)));
        let t23 = i32xn::lt(
            i32xn::add(t22, i32xn::splat(0xe800000)),
            i32xn::splat(0x1c000000),
        );
        let excess = if i32xn::any::<1>(t23) {
            let mut slow: (_, _, [V<1>; _]) = (t21, t23, [t10]);
            slow_path(F16LogSoftmaxRare65, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t21
        };
        group.pass(F32LogSoftmaxPass54, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const BF16_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_log_softmax_neon_x4", needs: 0, entry: bf16_log_softmax_neon_x4::<()> }];

pub struct F32LogSoftmaxFold51;
impl Fold<f32xn::Lanes> for F32LogSoftmaxFold51 {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn one([partial, a, b]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [fma(a, b, partial)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = fma(a1, b1, mul(a, b));
        let t2 = fma(a3, b3, fma(a2, b2, t1));
        [add(partial, t2)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(a, exchange(a, 2));
        [add(t1, exchange(t1, 1))]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F32LogSoftmaxFold52;
impl Fold<f32xn::Lanes> for F32LogSoftmaxFold52 {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn one([partial, a, b]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [select(eq(a, b), add(partial, splat(1.0)), partial)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = select(eq(a, b), add(splat(0.0), splat(1.0)), splat(0.0));
        let t2 = select(eq(a1, b1), add(t1, splat(1.0)), t1);
        let t3 = select(eq(a2, b2), add(t2, splat(1.0)), t2);
        let t4 = select(eq(a3, b3), add(t3, splat(1.0)), t3);
        [add(partial, t4)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(a, exchange(a, 2));
        [add(t1, exchange(t1, 1))]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F32LogSoftmaxPass53;
impl Pass<2, 2> for F32LogSoftmaxPass53 {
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
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let growth = fma(r, p1, splat(1.0));
        [
            F32LogSoftmaxFold51::take::<N>(partials[0], t4, growth),
            F32LogSoftmaxFold52::take::<N>(partials[1], x, peak),
        ]
    }
}

pub struct F32LogSoftmaxPass54;
impl Pass<2, 0> for F32LogSoftmaxPass54 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let peak = [values[0][0]; N];
        let excess = [values[1][0]; N];
        let x = at.operand(0);
        at.store::<N>(sub(sub(x, peak), excess));
        []
    }
}

pub struct F32LogSoftmaxRare55;
impl Body<1, 1> for F32LogSoftmaxRare55 {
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

pub struct F32LogSoftmaxRare56;
impl Body<1, 1> for F32LogSoftmaxRare56 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(1.1754944e-38));
        let t2 = select(t1, mul(hi, splat(8388608.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t5 = sub(from_bits(t4), splat(8388735.0));
        let t6 = select(t1, sub(t5, splat(23.0)), t5);
        let t7 = select(eq(hi, splat(f32::INFINITY)), hi, t6);
        let k = select(eq(hi, splat(0.0)), splat(f32::NEG_INFINITY), t7);
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), hi), from_bits(t8), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.15311202), r, splat(0.20151222));
        let p1 = fma(p, r, splat(-0.25013673));
        let p2 = fma(p1, r, splat(0.33332947));
        let p3 = fma(p2, r, splat(-0.49999976));
        let t9 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t10 = fma(mul(r, r), p3, t9);
        let t11 = add(whole, add(r, t10));
        let t12 = to_bits(abs(t11));
        let t13 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t12, t13))]
    }
}

pub struct F64LogSoftmaxFold57;
impl Fold<f64xn::Lanes> for F64LogSoftmaxFold57 {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn one([partial, a, b]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [fma(a, b, partial)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = fma(a1, b1, mul(a, b));
        let t2 = fma(a3, b3, fma(a2, b2, t1));
        [add(partial, t2)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, exchange(a, 1))]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F64LogSoftmaxFold58;
impl Fold<f64xn::Lanes> for F64LogSoftmaxFold58 {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn one([partial, a, b]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [select(eq(a, b), add(partial, splat(1.0)), partial)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = select(eq(a, b), add(splat(0.0), splat(1.0)), splat(0.0));
        let t2 = select(eq(a1, b1), add(t1, splat(1.0)), t1);
        let t3 = select(eq(a2, b2), add(t2, splat(1.0)), t2);
        let t4 = select(eq(a3, b3), add(t3, splat(1.0)), t3);
        [add(partial, t4)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, exchange(a, 1))]
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F64LogSoftmaxPass59;
impl Pass<2, 2> for F64LogSoftmaxPass59 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64LogSoftmaxFold57, F64LogSoftmaxFold58);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 2],
        partials: [f64xn::V<1>; 2],
    ) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let peak = [values[0][0]; N];
        let shift = [values[1][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-742.3606303797014), sub(x, shift));
        let shifted = fma(t1, splat(1.4426950408889634), splat(6755399441055744.0));
        let t2 = i64xn::shl(to_bits(shifted), 52);
        let t3 = i64xn::add(to_bits(splat(281474976710656.0)), t2);
        let head = from_bits(t3);
        let t4 = select(eq(x, peak), splat(0.0), head);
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
        let growth = fma(r, p9, splat(1.0));
        [
            F64LogSoftmaxFold57::take::<N>(partials[0], t4, growth),
            F64LogSoftmaxFold58::take::<N>(partials[1], x, peak),
        ]
    }
}

pub struct F64LogSoftmaxPass60;
impl Pass<2, 0> for F64LogSoftmaxPass60 {
    type Lanes = f64xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 2],
        _: [f64xn::V<1>; 0],
    ) -> [f64xn::V<1>; 0] {
        use f64xn::*;
        let peak = [values[0][0]; N];
        let excess = [values[1][0]; N];
        let x = at.operand(0);
        at.store::<N>(sub(sub(x, peak), excess));
        []
    }
}

pub struct F64LogSoftmaxRare61;
impl Body<1, 1> for F64LogSoftmaxRare61 {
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

pub struct F64LogSoftmaxRare62;
impl Body<1, 1> for F64LogSoftmaxRare62 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(hi, splat(4503599627370496.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat(52.0)), t5);
        let t7 = select(eq(hi, splat(f64::INFINITY)), hi, t6);
        let k = select(eq(hi, splat(0.0)), splat(f64::NEG_INFINITY), t7);
        let t8 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), hi), from_bits(t8), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.14190013453524247), r, splat(-0.16667276780066617));
        let p1 = fma(p, r, splat(0.2000000441749826));
        let p2 = fma(p1, r, splat(-0.2499999999134512));
        let p3 = fma(p2, r, splat(0.33333333333288684));
        let p4 = fma(p3, r, splat(-0.5000000000000003));
        let t9 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t10 = fma(mul(r, r), p4, t9);
        let t11 = add(whole, add(r, t10));
        let t12 = to_bits(abs(t11));
        let t13 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t12, t13))]
    }
}

pub struct F16LogSoftmaxPass63;
impl Pass<2, 2> for F16LogSoftmaxPass63 {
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
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.49999872), r, splat(1.000238));
        let growth = fma(r, p, splat(1.0));
        [
            F32LogSoftmaxFold51::take::<N>(partials[0], t4, growth),
            F32LogSoftmaxFold52::take::<N>(partials[1], x, peak),
        ]
    }
}

pub struct F16LogSoftmaxRare64;
impl Body<1, 1> for F16LogSoftmaxRare64 {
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

pub struct F16LogSoftmaxRare65;
impl Body<1, 1> for F16LogSoftmaxRare65 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let hi = add(splat(1.0), x);
        let t1 = lt(hi, splat(1.1754944e-38));
        let t2 = select(t1, mul(hi, splat(8388608.0)), hi);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), hi), from_bits(t4), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.23684812), r, splat(0.33479548));
        let p1 = fma(p, r, splat(-0.50006264));
        let t5 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t6 = sub(from_bits(t5), splat(8388735.0));
        let t7 = select(t1, sub(t6, splat(23.0)), t6);
        let t8 = select(eq(hi, splat(f32::INFINITY)), hi, t7);
        let k = select(eq(hi, splat(0.0)), splat(f32::NEG_INFINITY), t8);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t9 = fma(r, fma(r, p1, splat(1.0)), whole);
        let t10 = to_bits(abs(t9));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t10, t11))]
    }
}

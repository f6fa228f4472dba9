// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log_softmax_avx512_x4<OnDemand>(job: &Rows) {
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
        group.pass(F32LogSoftmaxPass54, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const F32_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_log_softmax_avx512_x4", needs: 0, entry: f32_log_softmax_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log_softmax_avx512_x4<OnDemand>(job: &Rows) {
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
        group.pass(F64LogSoftmaxPass58, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const F64_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_log_softmax_avx512_x4", needs: 0, entry: f64_log_softmax_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_log_softmax_avx512_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 16>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSoftmaxPass59, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t4 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), t3);
        let p = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p);
        let t5 = scale(fma(t4, rest, t4), n);
        let t6 = div(others, mul(t5, splat(281474980000000.0)));
        let t7 = add(t6, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t7);
        let lo = add(sub(splat(1.0), hi), t7);
        let k = exponent(hi);
        let t8 = scale(lo, neg(k));
        let m = mantissa(hi);
        let index1 = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let t9 = fma(min(t8, splat(1.0)), inverse, r1);
        let p1 = fma(splat(0.3303266), t9, splat(-0.50010103));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index1));
        let t10 = fma(t9, fma(t9, p1, splat(1.0)), whole);
        let t11 = to_bits(abs(t10));
        let t12 = i32xn::and(to_bits(t7), i32xn::splat(0x80000000));
        let excess = from_bits(i32xn::xor(t11, t12));
        group.pass(F32LogSoftmaxPass54, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const F16_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_log_softmax_avx512_x4", needs: 0, entry: f16_log_softmax_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_log_softmax_avx512_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 16>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSoftmaxPass59, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = fma(t3, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t4 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), t3);
        let t5 = limit(r, splat(0.5));
        let p = fma(splat(0.4999998), t5, splat(1.0000596));
        let rest = mul(t5, p);
        let t6 = scale(fma(t4, rest, t4), n);
        let t7 = div(others, mul(t6, splat(281474980000000.0)));
        let t8 = add(t7, sub(equals, splat(1.0)));
        let hi = add(splat(1.0), t8);
        let lo = add(sub(splat(1.0), hi), t8);
        let k = exponent(hi);
        let t9 = scale(lo, neg(k));
        let m = mantissa(hi);
        let index1 = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index1);
        let r1 = fma(m, inverse, splat(-1.0));
        let t10 = fma(min(t9, splat(1.0)), inverse, r1);
        let p1 = fma(splat(0.3303266), t10, splat(-0.50010103));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index1));
        let t11 = fma(t10, fma(t10, p1, splat(1.0)), whole);
        let t12 = to_bits(abs(t11));
        let t13 = i32xn::and(to_bits(t8), i32xn::splat(0x80000000));
        let excess = from_bits(i32xn::xor(t12, t13));
        group.pass(F32LogSoftmaxPass54, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const BF16_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_log_softmax_avx512_x4", needs: 0, entry: bf16_log_softmax_avx512_x4::<()> }];

pub struct F32LogSoftmaxFold51;
impl Fold<f32xn::Lanes> for F32LogSoftmaxFold51 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, b]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [fma(a, b, partial)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = fma(a1, b1, mul(a, b));
        let t2 = fma(a3, b3, fma(a2, b2, t1));
        [add(partial, t2)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(a, exchange(a, 8));
        let t2 = add(t1, exchange(t1, 4));
        let t3 = add(t2, exchange(t2, 2));
        [add(t3, exchange(t3, 1))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, b]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [select(eq(a, b), add(partial, splat(1.0)), partial)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(a, exchange(a, 8));
        let t2 = add(t1, exchange(t1, 4));
        let t3 = add(t2, exchange(t2, 2));
        [add(t3, exchange(t3, 1))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
        let t1 = sub(x, shift);
        let shifted = fma(t1, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_1347C2.0;
        let n = sub(shifted, splat(393216.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = select(eq(x, peak), splat(0.0), head);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let t3 = limit(r, splat(0.5));
        let p = fma(splat(0.49999994), t3, splat(1.0000149));
        let growth = fma(t3, p, splat(1.0));
        [
            F32LogSoftmaxFold51::take::<N>(partials[0], t2, growth),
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

pub struct F64LogSoftmaxFold55;
impl Fold<f64xn::Lanes> for F64LogSoftmaxFold55 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, b]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [fma(a, b, partial)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = fma(a1, b1, mul(a, b));
        let t2 = fma(a3, b3, fma(a2, b2, t1));
        [add(partial, t2)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = add(a, exchange(a, 4));
        let t2 = add(t1, exchange(t1, 2));
        [add(t2, exchange(t2, 1))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F64LogSoftmaxFold56;
impl Fold<f64xn::Lanes> for F64LogSoftmaxFold56 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, b]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [select(eq(a, b), add(partial, splat(1.0)), partial)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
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
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = add(a, exchange(a, 4));
        let t2 = add(t1, exchange(t1, 2));
        [add(t2, exchange(t2, 1))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F64LogSoftmaxPass57;
impl Pass<2, 2> for F64LogSoftmaxPass57 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64LogSoftmaxFold55, F64LogSoftmaxFold56);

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
        let t1 = sub(x, shift);
        let shifted = fma(t1, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_C5AC98.0;
        let n = sub(shifted, splat(422212465065984.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = select(eq(x, peak), splat(0.0), head);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let t3 = limit(r, splat(0.5));
        let p = fma(splat(0.001388953389918154), t3, splat(0.008333500923185288));
        let p1 = fma(p, t3, splat(0.04166666664054317));
        let p2 = fma(p1, t3, splat(0.1666666666262142));
        let p3 = fma(p2, t3, splat(0.5000000000000022));
        let p4 = fma(p3, t3, splat(1.0000000000000024));
        let growth = fma(t3, p4, splat(1.0));
        [
            F64LogSoftmaxFold55::take::<N>(partials[0], t2, growth),
            F64LogSoftmaxFold56::take::<N>(partials[1], x, peak),
        ]
    }
}

pub struct F64LogSoftmaxPass58;
impl Pass<2, 0> for F64LogSoftmaxPass58 {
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

pub struct F16LogSoftmaxPass59;
impl Pass<2, 2> for F16LogSoftmaxPass59 {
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
        let r = fma(n, splat(-0.6931472), t1);
        let t3 = limit(r, splat(0.5));
        let p = fma(splat(0.4999998), t3, splat(1.0000596));
        let growth = fma(t3, p, splat(1.0));
        [
            F32LogSoftmaxFold51::take::<N>(partials[0], t2, growth),
            F32LogSoftmaxFold52::take::<N>(partials[1], x, peak),
        ]
    }
}

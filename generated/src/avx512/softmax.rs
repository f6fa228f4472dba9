// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_softmax_avx512_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 16>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let [sum] = group.pass(F32SoftmaxPass42, [min(t2, t1)]);
        let t3 = max(splat(0.5), sum);
        let factor = div(splat(1.0), t3);
        let t4 = fma(neg(t3), factor, splat(1.0));
        group.pass(F32SoftmaxPass43, [factor, mul(t4, factor)]);
    };
    within_rows(job, kernel)
}

pub const F32_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_softmax_avx512_x4", needs: 0, entry: f32_softmax_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_softmax_avx512_x4<OnDemand>(job: &Rows) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 8>| {
        let [peak] = group.pass(F64SoftmaxPass44, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let [sum] = group.pass(F64SoftmaxPass46, [min(t2, t1)]);
        let t3 = max(splat(0.5), sum);
        let factor = div(splat(1.0), t3);
        let t4 = fma(neg(t3), factor, splat(1.0));
        group.pass(F64SoftmaxPass47, [factor, mul(t4, factor)]);
    };
    within_rows(job, kernel)
}

pub const F64_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_softmax_avx512_x4", needs: 0, entry: f64_softmax_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_softmax_avx512_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 16>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let [sum] = group.pass(F16SoftmaxPass49, [min(t2, t1)]);
        let factor = div(splat(1.0), max(splat(0.5), sum));
        group.pass(F16SoftmaxPass50, [min(t2, t1), factor]);
    };
    within_rows(job, kernel)
}

pub const F16_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_softmax_avx512_x4", needs: 0, entry: f16_softmax_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_softmax_avx512_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 16>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let [sum] = group.pass(F16SoftmaxPass49, [min(t2, t1)]);
        let factor = div(splat(1.0), max(splat(0.5), sum));
        group.pass(F16SoftmaxPass50, [min(t2, t1), factor]);
    };
    within_rows(job, kernel)
}

pub const BF16_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_softmax_avx512_x4", needs: 0, entry: bf16_softmax_avx512_x4::<()> }];

pub struct F32SoftmaxPass40;
impl Pass<0, 1> for F32SoftmaxPass40 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ArgMaxFold28,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        [F32ArgMaxFold28::take::<N>(partials[0], x, x)]
    }
}

pub struct F32SoftmaxFold41;
impl Fold<f32xn::Lanes> for F32SoftmaxFold41 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(partial, a)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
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
        let rough = add(t3, exchange(t3, 1));
        let t4 = sub(add(a, rough), rough);
        let t5 = add(t4, exchange(t4, 8));
        let t6 = add(t5, exchange(t5, 4));
        let t7 = add(t6, exchange(t6, 2));
        let t8 = add(t7, exchange(t7, 1));
        let t9 = sub(a, t4);
        let t10 = add(t9, exchange(t9, 8));
        let t11 = add(t10, exchange(t10, 4));
        let t12 = add(t11, exchange(t11, 2));
        let t13 = add(t12, exchange(t12, 1));
        [add(t8, t13)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let [
            lane,
            lane1,
            lane2,
            lane3,
            lane4,
            lane5,
            lane6,
            lane7,
            lane8,
            lane9,
            lane10,
            lane11,
            lane12,
            lane13,
            lane14,
            lane15,
        ] = transpose(partials);
        let t1 = add(add(lane, lane8), add(lane4, lane12));
        let t2 = add(add(lane2, lane10), add(lane6, lane14));
        let t3 = add(add(lane1, lane9), add(lane5, lane13));
        let t4 = add(add(lane3, lane11), add(lane7, lane15));
        let rough = add(add(t1, t2), add(t3, t4));
        let t5 = sub(add(lane, rough), rough);
        let t6 = sub(add(lane8, rough), rough);
        let t7 = sub(add(lane4, rough), rough);
        let t8 = sub(add(lane12, rough), rough);
        let t9 = add(add(t5, t6), add(t7, t8));
        let t10 = sub(add(lane2, rough), rough);
        let t11 = sub(add(lane10, rough), rough);
        let t12 = sub(add(lane6, rough), rough);
        let t13 = sub(add(lane14, rough), rough);
        let t14 = add(add(t10, t11), add(t12, t13));
        let t15 = sub(add(lane1, rough), rough);
        let t16 = sub(add(lane9, rough), rough);
        let t17 = sub(add(lane5, rough), rough);
        let t18 = sub(add(lane13, rough), rough);
        let t19 = add(add(t15, t16), add(t17, t18));
        let t20 = sub(add(lane3, rough), rough);
        let t21 = sub(add(lane11, rough), rough);
        let t22 = sub(add(lane7, rough), rough);
        let t23 = sub(add(lane15, rough), rough);
        let t24 = add(add(t20, t21), add(t22, t23));
        let t25 = add(add(t9, t14), add(t19, t24));
        let t26 = add(sub(lane, t5), sub(lane8, t6));
        let t27 = add(sub(lane4, t7), sub(lane12, t8));
        let t28 = add(sub(lane2, t10), sub(lane10, t11));
        let t29 = add(sub(lane6, t12), sub(lane14, t13));
        let t30 = add(add(t26, t27), add(t28, t29));
        let t31 = add(sub(lane1, t15), sub(lane9, t16));
        let t32 = add(sub(lane5, t17), sub(lane13, t18));
        let t33 = add(sub(lane3, t20), sub(lane11, t21));
        let t34 = add(sub(lane7, t22), sub(lane15, t23));
        let t35 = add(add(t31, t32), add(t33, t34));
        [add(t25, add(t30, t35))]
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

pub struct F32SoftmaxPass42;
impl Pass<1, 1> for F32SoftmaxPass42 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32SoftmaxFold41,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let shift = [values[0][0]; N];
        let x = at.operand(0);
        let t1 = sub(x, shift);
        let shifted = fma(t1, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let t2 = lookup(&exp[0], index);
        let n = sub(shifted, splat(393216.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let t3 = limit(r, splat(0.5));
        let p = fma(splat(0.49999994), t3, splat(1.0000149));
        let rest = mul(t3, p);
        let term = scale(fma(t2, rest, t2), n);
        let t4 = term;
        at.store::<N>(t4);
        [F32SoftmaxFold41::take::<N>(partials[0], t4, t4)]
    }
}

pub struct F32SoftmaxPass43;
impl Pass<2, 0> for F32SoftmaxPass43 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let factor = [values[0][0]; N];
        let value = [values[1][0]; N];
        let kept = at.kept();
        at.store::<N>(fma(kept, factor, mul(kept, value)));
        []
    }
}

pub struct F64SoftmaxPass44;
impl Pass<0, 1> for F64SoftmaxPass44 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold34,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        [F64ArgMaxFold34::take::<N>(partials[0], x, x)]
    }
}

pub struct F64SoftmaxFold45;
impl Fold<f64xn::Lanes> for F64SoftmaxFold45 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, _]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(partial, a)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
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
        let rough = add(t2, exchange(t2, 1));
        let t3 = sub(add(a, rough), rough);
        let t4 = add(t3, exchange(t3, 4));
        let t5 = add(t4, exchange(t4, 2));
        let t6 = add(t5, exchange(t5, 1));
        let t7 = sub(a, t3);
        let t8 = add(t7, exchange(t7, 4));
        let t9 = add(t8, exchange(t8, 2));
        let t10 = add(t9, exchange(t9, 1));
        [add(t6, t10)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let [lane, lane1, lane2, lane3, lane4, lane5, lane6, lane7] = transpose(
            partials,
        );
        let t1 = add(add(lane, lane4), add(lane2, lane6));
        let t2 = add(add(lane1, lane5), add(lane3, lane7));
        let rough = add(t1, t2);
        let t3 = sub(add(lane, rough), rough);
        let t4 = sub(add(lane4, rough), rough);
        let t5 = sub(add(lane2, rough), rough);
        let t6 = sub(add(lane6, rough), rough);
        let t7 = add(add(t3, t4), add(t5, t6));
        let t8 = sub(add(lane1, rough), rough);
        let t9 = sub(add(lane5, rough), rough);
        let t10 = sub(add(lane3, rough), rough);
        let t11 = sub(add(lane7, rough), rough);
        let t12 = add(add(t8, t9), add(t10, t11));
        let t13 = add(sub(lane, t3), sub(lane4, t4));
        let t14 = add(sub(lane2, t5), sub(lane6, t6));
        let t15 = add(sub(lane1, t8), sub(lane5, t9));
        let t16 = add(sub(lane3, t10), sub(lane7, t11));
        let t17 = add(add(t13, t14), add(t15, t16));
        [add(add(t7, t12), t17)]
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

pub struct F64SoftmaxPass46;
impl Pass<1, 1> for F64SoftmaxPass46 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64SoftmaxFold45,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 1],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let shift = [values[0][0]; N];
        let x = at.operand(0);
        let t1 = sub(x, shift);
        let shifted = fma(t1, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t2 = lookup(&exp[0], index);
        let n = sub(shifted, splat(422212465065984.0));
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
        let rest = mul(t3, p4);
        let term = scale(fma(t2, rest, t2), n);
        let t4 = term;
        at.store::<N>(t4);
        [F64SoftmaxFold45::take::<N>(partials[0], t4, t4)]
    }
}

pub struct F64SoftmaxPass47;
impl Pass<2, 0> for F64SoftmaxPass47 {
    type Lanes = f64xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 2],
        _: [f64xn::V<1>; 0],
    ) -> [f64xn::V<1>; 0] {
        use f64xn::*;
        let factor = [values[0][0]; N];
        let value = [values[1][0]; N];
        let kept = at.kept();
        at.store::<N>(fma(kept, factor, mul(kept, value)));
        []
    }
}

pub struct F16SoftmaxFold48;
impl Fold<f32xn::Lanes> for F16SoftmaxFold48 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(partial, a)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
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

pub struct F16SoftmaxPass49;
impl Pass<1, 1> for F16SoftmaxPass49 {
    type Lanes = f32xn::Lanes;
    type Folds = (F16SoftmaxFold48,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let shift = [values[0][0]; N];
        let x = at.operand(0);
        let t1 = sub(x, shift);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t2 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), t1);
        let t3 = limit(r, splat(0.5));
        let p = fma(splat(0.4999998), t3, splat(1.0000596));
        let rest = mul(t3, p);
        let term = scale(fma(t2, rest, t2), n);
        [F16SoftmaxFold48::take::<N>(partials[0], term, term)]
    }
}

pub struct F16SoftmaxPass50;
impl Pass<2, 0> for F16SoftmaxPass50 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let shift = [values[0][0]; N];
        let factor = [values[1][0]; N];
        let x = at.operand(0);
        let t1 = sub(x, shift);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t2 = lookup(&exp[0], index);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), t1);
        let t3 = limit(r, splat(0.5));
        let p = fma(splat(0.4999998), t3, splat(1.0000596));
        let rest = mul(t3, p);
        let term = scale(fma(t2, rest, t2), n);
        at.store::<N>(mul(term, factor));
        []
    }
}

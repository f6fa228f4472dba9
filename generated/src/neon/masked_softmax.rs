// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_masked_softmax_neon_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 2, 4>| {
        let scale1 = group.param(2);
        let [peak] = group.pass(F32MaskedSoftmaxPass66, [scale1]);
        let t1 = lt(splat(1.2676506e30), abs(peak));
        let [shrink, t7] = if !i32xn::any::<1>(t1) {
            [splat(1.0), peak]
        } else {
            cold();
            let [peak1] = slow_pass(
                F32MaskedSoftmaxPass67,
                group,
                [mul(scale1, splat(2.7105054e-20))],
            );
            let t2 = lt(abs(peak1), splat(f32::INFINITY));
            let t3 = lt(splat(2.305843e18), abs(scale1));
            let t4 = i32xn::both(i32xn::not(t2), t3);
            let [t5, t6] = if !i32xn::any::<1>(t4) {
                [splat(2.7105054e-20), peak1]
            } else {
                cold();
                let [peak2] = slow_pass(
                    F32MaskedSoftmaxPass68,
                    group,
                    [mul(scale1, splat(7.34684e-40))],
                );
                [
                    select(t4, splat(7.34684e-40), splat(2.7105054e-20)),
                    select(t4, peak2, peak1),
                ]
            };
            [select(t1, t5, splat(1.0)), select(t1, t6, peak)]
        };
        let t8 = mul(scale1, shrink);
        let t9 = select(eq(t7, splat(f32::NEG_INFINITY)), splat(0.0), t7);
        let t10 = floor(t9);
        let t11 = max(splat(0.0), sub(t10, splat(20.0)));
        let shift = min(t11, t10);
        let [sum] = group.pass(F32MaskedSoftmaxPass70, [scale1, shrink, t8, shift]);
        let t12 = max(splat(0.5), sum);
        let factor = div(splat(1.0), t12);
        let t13 = fma(neg(t12), factor, splat(1.0));
        group.pass(F32SoftmaxPass43, [factor, mul(t13, factor)]);
    };
    within_rows(job, kernel)
}

pub const F32_MASKED_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_masked_softmax_neon_x4", needs: 0, entry: f32_masked_softmax_neon_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_masked_softmax_neon_x4<OnDemand>(job: &Rows) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 2, 2>| {
        let scale1 = group.param(2);
        let [peak] = group.pass(F64MaskedSoftmaxPass71, [scale1]);
        let t1 = lt(splat(6.696928794914171e299), abs(peak));
        let [shrink, t7] = if !i64xn::any::<1>(t1) {
            [splat(1.0), peak]
        } else {
            cold();
            let [peak1] = slow_pass(
                F64MaskedSoftmaxPass72,
                group,
                [mul(scale1, splat(3.7291703656001034e-155))],
            );
            let t2 = lt(abs(peak1), splat(f64::INFINITY));
            let t3 = lt(splat(1.6759759912428246e153), abs(scale1));
            let t4 = i64xn::both(i64xn::not(t2), t3);
            let [t5, t6] = if !i64xn::any::<1>(t4) {
                [splat(3.7291703656001034e-155), peak1]
            } else {
                cold();
                let [peak2] = slow_pass(
                    F64MaskedSoftmaxPass73,
                    group,
                    [mul(scale1, splat(1.390671161567e-309))],
                );
                [
                    select(
                        t4,
                        splat(1.390671161567e-309),
                        splat(3.7291703656001034e-155),
                    ),
                    select(t4, peak2, peak1),
                ]
            };
            [select(t1, t5, splat(1.0)), select(t1, t6, peak)]
        };
        let t8 = mul(scale1, shrink);
        let t9 = select(eq(t7, splat(f64::NEG_INFINITY)), splat(0.0), t7);
        let t10 = floor(t9);
        let t11 = max(splat(0.0), sub(t10, splat(20.0)));
        let shift = min(t11, t10);
        let [sum] = group.pass(F64MaskedSoftmaxPass75, [scale1, shrink, t8, shift]);
        let t12 = max(splat(0.5), sum);
        let factor = div(splat(1.0), t12);
        let t13 = fma(neg(t12), factor, splat(1.0));
        group.pass(F64SoftmaxPass47, [factor, mul(t13, factor)]);
    };
    within_rows(job, kernel)
}

pub const F64_MASKED_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_masked_softmax_neon_x4", needs: 0, entry: f64_masked_softmax_neon_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f16_masked_softmax_neon_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 2, 4>| {
        let scale1 = group.param(2);
        let [peak] = group.pass(F32MaskedSoftmaxPass66, [scale1]);
        let t1 = lt(splat(1.2676506e30), abs(peak));
        let [shrink, t7] = if !i32xn::any::<1>(t1) {
            [splat(1.0), peak]
        } else {
            cold();
            let [peak1] = slow_pass(
                F32MaskedSoftmaxPass67,
                group,
                [mul(scale1, splat(2.7105054e-20))],
            );
            let t2 = lt(abs(peak1), splat(f32::INFINITY));
            let t3 = lt(splat(2.305843e18), abs(scale1));
            let t4 = i32xn::both(i32xn::not(t2), t3);
            let [t5, t6] = if !i32xn::any::<1>(t4) {
                [splat(2.7105054e-20), peak1]
            } else {
                cold();
                let [peak2] = slow_pass(
                    F32MaskedSoftmaxPass68,
                    group,
                    [mul(scale1, splat(7.34684e-40))],
                );
                [
                    select(t4, splat(7.34684e-40), splat(2.7105054e-20)),
                    select(t4, peak2, peak1),
                ]
            };
            [select(t1, t5, splat(1.0)), select(t1, t6, peak)]
        };
        let t8 = mul(scale1, shrink);
        let t9 = select(eq(t7, splat(f32::NEG_INFINITY)), splat(0.0), t7);
        let t10 = floor(t9);
        let t11 = max(splat(0.0), sub(t10, splat(20.0)));
        let shift = min(t11, t10);
        let [sum] = group.pass(F16MaskedSoftmaxPass76, [scale1, shrink, t8, shift]);
        let factor = div(splat(1.0), max(splat(0.5), sum));
        group.pass(F16MaskedSoftmaxPass77, [scale1, shrink, t8, shift, factor]);
    };
    within_rows(job, kernel)
}

pub const F16_MASKED_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_masked_softmax_neon_x4", needs: 0, entry: f16_masked_softmax_neon_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn bf16_masked_softmax_neon_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 2, 4>| {
        let scale1 = group.param(2);
        let [peak] = group.pass(F32MaskedSoftmaxPass66, [scale1]);
        let t1 = lt(splat(1.2676506e30), abs(peak));
        let [shrink, t7] = if !i32xn::any::<1>(t1) {
            [splat(1.0), peak]
        } else {
            cold();
            let [peak1] = slow_pass(
                F32MaskedSoftmaxPass67,
                group,
                [mul(scale1, splat(2.7105054e-20))],
            );
            let t2 = lt(abs(peak1), splat(f32::INFINITY));
            let t3 = lt(splat(2.305843e18), abs(scale1));
            let t4 = i32xn::both(i32xn::not(t2), t3);
            let [t5, t6] = if !i32xn::any::<1>(t4) {
                [splat(2.7105054e-20), peak1]
            } else {
                cold();
                let [peak2] = slow_pass(
                    F32MaskedSoftmaxPass68,
                    group,
                    [mul(scale1, splat(7.34684e-40))],
                );
                [
                    select(t4, splat(7.34684e-40), splat(2.7105054e-20)),
                    select(t4, peak2, peak1),
                ]
            };
            [select(t1, t5, splat(1.0)), select(t1, t6, peak)]
        };
        let t8 = mul(scale1, shrink);
        let t9 = select(eq(t7, splat(f32::NEG_INFINITY)), splat(0.0), t7);
        let t10 = floor(t9);
        let t11 = max(splat(0.0), sub(t10, splat(20.0)));
        let shift = min(t11, t10);
        let [sum] = group.pass(F16MaskedSoftmaxPass76, [scale1, shrink, t8, shift]);
        let factor = div(splat(1.0), max(splat(0.5), sum));
        group.pass(F16MaskedSoftmaxPass77, [scale1, shrink, t8, shift, factor]);
    };
    within_rows(job, kernel)
}

pub const BF16_MASKED_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_masked_softmax_neon_x4", needs: 0, entry: bf16_masked_softmax_neon_x4::<()> }];

pub struct F32MaskedSoftmaxPass66;
impl Pass<1, 1> for F32MaskedSoftmaxPass66 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ArgMaxFold28,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let scale1 = [values[0][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, scale1, mask);
        [F32ArgMaxFold28::take::<N>(partials[0], logit, logit)]
    }
}

pub struct F32MaskedSoftmaxPass67;
impl Pass<1, 1> for F32MaskedSoftmaxPass67 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ArgMaxFold28,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let value = [values[0][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, value, mul(mask, splat(2.7105054e-20)));
        [F32ArgMaxFold28::take::<N>(partials[0], logit, logit)]
    }
}

pub struct F32MaskedSoftmaxPass68;
impl Pass<1, 1> for F32MaskedSoftmaxPass68 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ArgMaxFold28,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let value = [values[0][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, value, mul(mask, splat(7.34684e-40)));
        [F32ArgMaxFold28::take::<N>(partials[0], logit, logit)]
    }
}

pub struct F32MaskedSoftmaxRare69;
impl Body<3, 1> for F32MaskedSoftmaxRare69 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y, z]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [fma(x, y, z)]
    }
}

pub struct F32MaskedSoftmaxPass70;
impl Pass<4, 1> for F32MaskedSoftmaxPass70 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32SoftmaxFold41,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 4],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let scale1 = [values[0][0]; N];
        let shrink = [values[1][0]; N];
        let value = [values[2][0]; N];
        let shift = [values[3][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, scale1, mask);
        let t1 = lt(shrink, splat(1.0));
        let t2 = mul(mask, shrink);
        let t3 = if i32xn::any::<N>(t1) {
            let mut slow: (_, _, [V<N>; _]) = (logit, t1, [x, value, t2]);
            slow_path(
                F32MaskedSoftmaxRare69,
                &mut slow.0,
                &slow.1,
                slow.2.as_flattened(),
            );
            slow.0
        } else {
            logit
        };
        let t4 = max(splat(-105.0), sub(t3, shift));
        let shifted = fma(t4, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t5 = to_bits(lookup(&exp[0], index));
        let t6 = i32xn::add(t5, i32xn::shl(index, 20));
        let head = from_bits(t6);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t4));
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        let term = mul(fma(head, rest, head), splat(5.421011e-20));
        let t7 = term;
        at.store::<N>(t7);
        [F32SoftmaxFold41::take::<N>(partials[0], t7, t7)]
    }
}

pub struct F64MaskedSoftmaxPass71;
impl Pass<1, 1> for F64MaskedSoftmaxPass71 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold34,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 1],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let scale1 = [values[0][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, scale1, mask);
        [F64ArgMaxFold34::take::<N>(partials[0], logit, logit)]
    }
}

pub struct F64MaskedSoftmaxPass72;
impl Pass<1, 1> for F64MaskedSoftmaxPass72 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold34,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 1],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let value = [values[0][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, value, mul(mask, splat(3.7291703656001034e-155)));
        [F64ArgMaxFold34::take::<N>(partials[0], logit, logit)]
    }
}

pub struct F64MaskedSoftmaxPass73;
impl Pass<1, 1> for F64MaskedSoftmaxPass73 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold34,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 1],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let value = [values[0][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, value, mul(mask, splat(1.390671161567e-309)));
        [F64ArgMaxFold34::take::<N>(partials[0], logit, logit)]
    }
}

pub struct F64MaskedSoftmaxRare74;
impl Body<3, 1> for F64MaskedSoftmaxRare74 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y, z]: [f64xn::V<N>; 3]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [fma(x, y, z)]
    }
}

pub struct F64MaskedSoftmaxPass75;
impl Pass<4, 1> for F64MaskedSoftmaxPass75 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64SoftmaxFold45,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 4],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let scale1 = [values[0][0]; N];
        let shrink = [values[1][0]; N];
        let value = [values[2][0]; N];
        let shift = [values[3][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, scale1, mask);
        let t1 = lt(shrink, splat(1.0));
        let t2 = mul(mask, shrink);
        let t3 = if i64xn::any::<N>(t1) {
            let mut slow: (_, _, [V<N>; _]) = (logit, t1, [x, value, t2]);
            slow_path(
                F64MaskedSoftmaxRare74,
                &mut slow.0,
                &slow.1,
                slow.2.as_flattened(),
            );
            slow.0
        } else {
            logit
        };
        let t4 = max(splat(-746.0), sub(t3, shift));
        let shifted = fma(t4, splat(1.4426950408889634), splat(6755399441055744.0));
        let t5 = i64xn::shl(to_bits(shifted), 52);
        let t6 = i64xn::add(to_bits(splat(3.402823669209385e38)), t5);
        let head = from_bits(t6);
        let n = sub(shifted, splat(6755399441055744.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t4),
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
        let term = mul(fma(head, rest, head), splat(2.938735877055719e-39));
        let t7 = term;
        at.store::<N>(t7);
        [F64SoftmaxFold45::take::<N>(partials[0], t7, t7)]
    }
}

pub struct F16MaskedSoftmaxPass76;
impl Pass<4, 1> for F16MaskedSoftmaxPass76 {
    type Lanes = f32xn::Lanes;
    type Folds = (F16SoftmaxFold48,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 4],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let scale1 = [values[0][0]; N];
        let shrink = [values[1][0]; N];
        let value = [values[2][0]; N];
        let shift = [values[3][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, scale1, mask);
        let t1 = lt(shrink, splat(1.0));
        let t2 = mul(mask, shrink);
        let t3 = if i32xn::any::<N>(t1) {
            let mut slow: (_, _, [V<N>; _]) = (logit, t1, [x, value, t2]);
            slow_path(
                F32MaskedSoftmaxRare69,
                &mut slow.0,
                &slow.1,
                slow.2.as_flattened(),
            );
            slow.0
        } else {
            logit
        };
        let t4 = max(splat(-105.0), sub(t3, shift));
        let shifted = fma(t4, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t5 = to_bits(lookup(&exp[0], index));
        let t6 = i32xn::add(t5, i32xn::shl(index, 20));
        let head = from_bits(t6);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t4);
        let p = fma(splat(0.49999872), r, splat(1.000238));
        let rest = mul(r, p);
        let term = mul(fma(head, rest, head), splat(5.421011e-20));
        [F16SoftmaxFold48::take::<N>(partials[0], term, term)]
    }
}

pub struct F16MaskedSoftmaxPass77;
impl Pass<5, 0> for F16MaskedSoftmaxPass77 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 5],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let scale1 = [values[0][0]; N];
        let shrink = [values[1][0]; N];
        let value = [values[2][0]; N];
        let shift = [values[3][0]; N];
        let factor = [values[4][0]; N];
        let x = at.operand(0);
        let mask = at.operand(1);
        let logit = fma(x, scale1, mask);
        let t1 = lt(shrink, splat(1.0));
        let t2 = mul(mask, shrink);
        let t3 = if i32xn::any::<N>(t1) {
            let mut slow: (_, _, [V<N>; _]) = (logit, t1, [x, value, t2]);
            slow_path(
                F32MaskedSoftmaxRare69,
                &mut slow.0,
                &slow.1,
                slow.2.as_flattened(),
            );
            slow.0
        } else {
            logit
        };
        let t4 = max(splat(-105.0), sub(t3, shift));
        let shifted = fma(t4, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t5 = to_bits(lookup(&exp[0], index));
        let t6 = i32xn::add(t5, i32xn::shl(index, 20));
        let head = from_bits(t6);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t4);
        let p = fma(splat(0.49999872), r, splat(1.000238));
        let rest = mul(r, p);
        let term = mul(fma(head, rest, head), splat(5.421011e-20));
        at.store::<N>(mul(term, factor));
        []
    }
}

// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/reduce.rs

#[inline(never)]
unsafe fn f32_sum_squares_scalar_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [sum] = group.pass(F32SumSquaresPass14, []);
        let t1 = abs(sum);
        let t2 = i32xn::add(to_bits(t1), i32xn::splat(0x800000));
        let t3 = i32xn::lt(t2, i32xn::splat(0x15000000));
        let [t4] = if i32xn::in_first_lane(t3) {
            cold();
            return None;
        } else {
            [sum]
        };
        Some(t4)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f32_sum_squares_scalar_x4_slow::<()>(n, operands, y),
    )
}

#[inline(never)]
unsafe fn f32_sum_squares_scalar_x4_slow<OnDemand>(
    n: usize,
    operands: Operands,
    y: *mut (),
) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [sum] = group.pass(F32SumSquaresPass14, []);
        let t1 = abs(sum);
        let t2 = i32xn::add(to_bits(t1), i32xn::splat(0x800000));
        let t3 = i32xn::lt(t2, i32xn::splat(0x15000000));
        let [t14] = if !i32xn::any::<1>(t3) {
            [sum]
        } else {
            cold();
            let t4 = lt(t1, splat(1.0));
            let [t7] = if !i32xn::any::<1>(t4) {
                [sum]
            } else {
                cold();
                let [sum1] = slow_pass(F32SumSquaresPass15, group, []);
                let t5 = lt(abs(sum1), splat(f32::INFINITY));
                let t6 = select(t5, mul(sum1, splat(7.888609e-31)), sum);
                [select(t4, t6, sum)]
            };
            let t8 = i32xn::not(t4);
            let [t13] = if !i32xn::any::<1>(t8) {
                [t7]
            } else {
                cold();
                let [sum2] = slow_pass(F32SumSquaresPass16, group, []);
                let t9 = sub(abs(sum2), mul(sum2, splat(1.1920929e-6)));
                let t10 = min(splat(1.4551914e-11), max(splat(-1.4551914e-11), sum2));
                let t11 = select(le(t9, splat(1.4551914e-11)), t10, sum2);
                let t12 = mul(mul(t11, splat(4.8357033e24)), splat(4.8357033e24));
                [select(t8, t12, t7)]
            };
            [select(t3, t13, sum)]
        };
        Some(t14)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f32_sum_squares_scalar_x4_slow::<()>(n, operands, y),
    )
}

pub const F32_SUM_SQUARES: &[Variant<Entry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_sum_squares_scalar_x4", needs: 0, entry: f32_sum_squares_scalar_x4::<()> }];

#[inline(never)]
unsafe fn f64_sum_squares_scalar_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [sum] = group.pass(F64SumSquaresPass17, []);
        let t1 = abs(sum);
        let t2 = i64xn::add(to_bits(t1), i64xn::splat(0x10000000000000));
        let t3 = i64xn::lt(t2, i64xn::splat(0x2a0000000000000));
        let [t4] = if i64xn::in_first_lane(t3) {
            cold();
            return None;
        } else {
            [sum]
        };
        Some(t4)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f64_sum_squares_scalar_x4_slow::<()>(n, operands, y),
    )
}

#[inline(never)]
unsafe fn f64_sum_squares_scalar_x4_slow<OnDemand>(
    n: usize,
    operands: Operands,
    y: *mut (),
) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [sum] = group.pass(F64SumSquaresPass17, []);
        let t1 = abs(sum);
        let t2 = i64xn::add(to_bits(t1), i64xn::splat(0x10000000000000));
        let t3 = i64xn::lt(t2, i64xn::splat(0x2a0000000000000));
        let [t14] = if !i64xn::any::<1>(t3) {
            [sum]
        } else {
            cold();
            let t4 = lt(t1, splat(1.0));
            let [t7] = if !i64xn::any::<1>(t4) {
                [sum]
            } else {
                cold();
                let [sum1] = slow_pass(F64SumSquaresPass18, group, []);
                let t5 = lt(abs(sum1), splat(f64::INFINITY));
                let t6 = select(t5, mul(sum1, splat(7.888609052210118e-31)), sum);
                [select(t4, t6, sum)]
            };
            let t8 = i64xn::not(t4);
            let [t13] = if !i64xn::any::<1>(t8) {
                [t7]
            } else {
                cold();
                let [sum2] = slow_pass(F64SumSquaresPass19, group, []);
                let t9 = sub(abs(sum2), mul(sum2, splat(2.220446049250313e-15)));
                let t10 = min(
                    splat(3.388131789017201e-21),
                    max(splat(-3.388131789017201e-21), sum2),
                );
                let t11 = select(le(t9, splat(3.388131789017201e-21)), t10, sum2);
                let t12 = mul(
                    mul(t11, splat(2.3034438628061165e164)),
                    splat(2.3034438628061165e164),
                );
                [select(t8, t12, t7)]
            };
            [select(t3, t13, sum)]
        };
        Some(t14)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f64_sum_squares_scalar_x4_slow::<()>(n, operands, y),
    )
}

pub const F64_SUM_SQUARES: &[Variant<Entry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_sum_squares_scalar_x4", needs: 0, entry: f64_sum_squares_scalar_x4::<()> }];

#[inline(never)]
unsafe fn f16_sum_squares_scalar_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 1>| {
        let [sum] = group.pass(F32SumSquaresPass14, []);
        Some(sum)
    };
    by_slice(n, operands, y, kernel, || f16_sum_squares_scalar_x4::<()>(n, operands, y))
}

pub const F16_SUM_SQUARES: &[Variant<Entry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_sum_squares_scalar_x4", needs: 0, entry: f16_sum_squares_scalar_x4::<()> }];

#[inline(never)]
unsafe fn bf16_sum_squares_scalar_x4<OnDemand>(
    n: usize,
    operands: Operands,
    y: *mut (),
) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [sum] = group.pass(F32SumSquaresPass14, []);
        let t1 = abs(sum);
        let t2 = i32xn::add(to_bits(t1), i32xn::splat(0x800000));
        let t3 = i32xn::lt(t2, i32xn::splat(0x15000000));
        let [t4] = if i32xn::in_first_lane(t3) {
            cold();
            return None;
        } else {
            [sum]
        };
        Some(t4)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || bf16_sum_squares_scalar_x4_slow::<()>(n, operands, y),
    )
}

#[inline(never)]
unsafe fn bf16_sum_squares_scalar_x4_slow<OnDemand>(
    n: usize,
    operands: Operands,
    y: *mut (),
) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [sum] = group.pass(F32SumSquaresPass14, []);
        let t1 = abs(sum);
        let t2 = i32xn::add(to_bits(t1), i32xn::splat(0x800000));
        let t3 = i32xn::lt(t2, i32xn::splat(0x15000000));
        let [t14] = if !i32xn::any::<1>(t3) {
            [sum]
        } else {
            cold();
            let t4 = lt(t1, splat(1.0));
            let [t7] = if !i32xn::any::<1>(t4) {
                [sum]
            } else {
                cold();
                let [sum1] = slow_pass(F32SumSquaresPass15, group, []);
                let t5 = lt(abs(sum1), splat(f32::INFINITY));
                let t6 = select(t5, mul(sum1, splat(7.888609e-31)), sum);
                [select(t4, t6, sum)]
            };
            let t8 = i32xn::not(t4);
            let [t13] = if !i32xn::any::<1>(t8) {
                [t7]
            } else {
                cold();
                let [sum2] = slow_pass(F32SumSquaresPass16, group, []);
                let t9 = sub(abs(sum2), mul(sum2, splat(1.1920929e-6)));
                let t10 = min(splat(1.4551914e-11), max(splat(-1.4551914e-11), sum2));
                let t11 = select(le(t9, splat(1.4551914e-11)), t10, sum2);
                let t12 = mul(mul(t11, splat(4.8357033e24)), splat(4.8357033e24));
                [select(t8, t12, t7)]
            };
            [select(t3, t13, sum)]
        };
        Some(t14)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || bf16_sum_squares_scalar_x4_slow::<()>(n, operands, y),
    )
}

pub const BF16_SUM_SQUARES: &[Variant<Entry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_sum_squares_scalar_x4", needs: 0, entry: bf16_sum_squares_scalar_x4::<()> }];

pub struct F32SumSquaresPass14;
impl Pass<0, 1> for F32SumSquaresPass14 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32DotFold6,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        [F32DotFold6::take::<N>(partials[0], x, x)]
    }
}

pub struct F32SumSquaresPass15;
impl Pass<0, 1> for F32SumSquaresPass15 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32DotFold6,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        [F32DotFold6::take::<N>(partials[0], mul(x, splat(1.2676506e30)), x)]
    }
}

pub struct F32SumSquaresPass16;
impl Pass<0, 1> for F32SumSquaresPass16 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32DotFold6,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        let t1 = mul(x, splat(2.0679515e-25));
        [F32DotFold6::take::<N>(partials[0], t1, t1)]
    }
}

pub struct F64SumSquaresPass17;
impl Pass<0, 1> for F64SumSquaresPass17 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64DotFold10,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        [F64DotFold10::take::<N>(partials[0], x, x)]
    }
}

pub struct F64SumSquaresPass18;
impl Pass<0, 1> for F64SumSquaresPass18 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64DotFold10,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        [F64DotFold10::take::<N>(partials[0], mul(x, splat(1.2676506002282294e30)), x)]
    }
}

pub struct F64SumSquaresPass19;
impl Pass<0, 1> for F64SumSquaresPass19 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64DotFold10,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        let t1 = mul(x, splat(4.341325682588042e-165));
        [F64DotFold10::take::<N>(partials[0], t1, t1)]
    }
}

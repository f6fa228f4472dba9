// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/reduce.rs

#[inline(never)]
unsafe fn f32_dot_scalar_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 2, 1>| {
        let [sum] = group.pass(F32DotPass7, []);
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
    by_slice(n, operands, y, kernel, || f32_dot_scalar_x4_slow::<()>(n, operands, y))
}

#[inline(never)]
unsafe fn f32_dot_scalar_x4_slow<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 2, 1>| {
        let [sum] = group.pass(F32DotPass7, []);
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
                let [sum1] = slow_pass(F32DotPass8, group, []);
                let t5 = lt(abs(sum1), splat(f32::INFINITY));
                let t6 = select(t5, mul(sum1, splat(7.888609e-31)), sum);
                [select(t4, t6, sum)]
            };
            let t8 = i32xn::not(t4);
            let [t13] = if !i32xn::any::<1>(t8) {
                [t7]
            } else {
                cold();
                let [sum2, sum3] = slow_pass(F32DotPass9, group, []);
                let t9 = sub(abs(sum2), mul(sum3, splat(1.1920929e-6)));
                let t10 = min(splat(1.4551914e-11), max(splat(-1.4551914e-11), sum2));
                let t11 = select(le(t9, splat(1.4551914e-11)), t10, sum2);
                let t12 = mul(mul(t11, splat(4.8357033e24)), splat(4.8357033e24));
                [select(t8, t12, t7)]
            };
            [select(t3, t13, sum)]
        };
        Some(t14)
    };
    by_slice(n, operands, y, kernel, || f32_dot_scalar_x4_slow::<()>(n, operands, y))
}

pub const F32_DOT: &[Variant<Entry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_dot_scalar_x4", needs: 0, entry: f32_dot_scalar_x4::<()> }];

#[inline(never)]
unsafe fn f64_dot_scalar_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 2, 1>| {
        let [sum] = group.pass(F64DotPass11, []);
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
    by_slice(n, operands, y, kernel, || f64_dot_scalar_x4_slow::<()>(n, operands, y))
}

#[inline(never)]
unsafe fn f64_dot_scalar_x4_slow<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 2, 1>| {
        let [sum] = group.pass(F64DotPass11, []);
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
                let [sum1] = slow_pass(F64DotPass12, group, []);
                let t5 = lt(abs(sum1), splat(f64::INFINITY));
                let t6 = select(t5, mul(sum1, splat(7.888609052210118e-31)), sum);
                [select(t4, t6, sum)]
            };
            let t8 = i64xn::not(t4);
            let [t13] = if !i64xn::any::<1>(t8) {
                [t7]
            } else {
                cold();
                let [sum2, sum3] = slow_pass(F64DotPass13, group, []);
                let t9 = sub(abs(sum2), mul(sum3, splat(2.220446049250313e-15)));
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
    by_slice(n, operands, y, kernel, || f64_dot_scalar_x4_slow::<()>(n, operands, y))
}

pub const F64_DOT: &[Variant<Entry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_dot_scalar_x4", needs: 0, entry: f64_dot_scalar_x4::<()> }];

#[inline(never)]
unsafe fn f16_dot_scalar_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 2, 1>| {
        let [sum] = group.pass(F32DotPass7, []);
        Some(sum)
    };
    by_slice(n, operands, y, kernel, || f16_dot_scalar_x4::<()>(n, operands, y))
}

pub const F16_DOT: &[Variant<Entry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_dot_scalar_x4", needs: 0, entry: f16_dot_scalar_x4::<()> }];

#[inline(never)]
unsafe fn bf16_dot_scalar_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 2, 1>| {
        let [sum] = group.pass(F32DotPass7, []);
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
    by_slice(n, operands, y, kernel, || bf16_dot_scalar_x4_slow::<()>(n, operands, y))
}

#[inline(never)]
unsafe fn bf16_dot_scalar_x4_slow<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 2, 1>| {
        let [sum] = group.pass(F32DotPass7, []);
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
                let [sum1] = slow_pass(F32DotPass8, group, []);
                let t5 = lt(abs(sum1), splat(f32::INFINITY));
                let t6 = select(t5, mul(sum1, splat(7.888609e-31)), sum);
                [select(t4, t6, sum)]
            };
            let t8 = i32xn::not(t4);
            let [t13] = if !i32xn::any::<1>(t8) {
                [t7]
            } else {
                cold();
                let [sum2, sum3] = slow_pass(F32DotPass9, group, []);
                let t9 = sub(abs(sum2), mul(sum3, splat(1.1920929e-6)));
                let t10 = min(splat(1.4551914e-11), max(splat(-1.4551914e-11), sum2));
                let t11 = select(le(t9, splat(1.4551914e-11)), t10, sum2);
                let t12 = mul(mul(t11, splat(4.8357033e24)), splat(4.8357033e24));
                [select(t8, t12, t7)]
            };
            [select(t3, t13, sum)]
        };
        Some(t14)
    };
    by_slice(n, operands, y, kernel, || bf16_dot_scalar_x4_slow::<()>(n, operands, y))
}

pub const BF16_DOT: &[Variant<Entry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_dot_scalar_x4", needs: 0, entry: bf16_dot_scalar_x4::<()> }];

pub struct F32DotFold6;
impl Fold<f32xn::Lanes> for F32DotFold6 {
    #[inline]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    unsafe fn one([partial, a, b]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(mul(a, b), partial)]
    }

    #[inline]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(mul(a1, b1), mul(a, b));
        let t2 = add(mul(a2, b2), t1);
        let t3 = add(mul(a3, b3), t2);
        [add(partial, t3)]
    }

    #[inline]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [a]
    }

    #[inline]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 8;

    #[inline]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f32::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F32DotPass7;
impl Pass<0, 1> for F32DotPass7 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32DotFold6,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let a = at.operand(0);
        let b = at.operand(1);
        [F32DotFold6::take::<N>(partials[0], a, b)]
    }
}

pub struct F32DotPass8;
impl Pass<0, 1> for F32DotPass8 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32DotFold6,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let b = at.operand(1);
        let a = at.operand(0);
        let t1 = lt(abs(b), abs(a));
        let lesser = select(t1, b, a);
        let greater = select(t1, a, b);
        [F32DotFold6::take::<N>(partials[0], mul(lesser, splat(1.2676506e30)), greater)]
    }
}

pub struct F32DotPass9;
impl Pass<0, 2> for F32DotPass9 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32DotFold6, F32DotFold6);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 2],
    ) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let b = at.operand(1);
        let a = at.operand(0);
        let t1 = lt(abs(b), abs(a));
        let greater = select(t1, a, b);
        let t2 = lt(abs(greater), splat(f32::INFINITY));
        let lesser = select(t1, b, a);
        let t3 = select(t2, mul(lesser, splat(2.0679515e-25)), lesser);
        let t4 = mul(greater, splat(2.0679515e-25));
        [
            F32DotFold6::take::<N>(partials[0], t3, t4),
            F32DotFold6::take::<N>(partials[1], abs(t3), abs(t4)),
        ]
    }
}

pub struct F64DotFold10;
impl Fold<f64xn::Lanes> for F64DotFold10 {
    #[inline]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    unsafe fn one([partial, a, b]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(mul(a, b), partial)]
    }

    #[inline]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = add(mul(a1, b1), mul(a, b));
        let t2 = add(mul(a2, b2), t1);
        let t3 = add(mul(a3, b3), t2);
        [add(partial, t3)]
    }

    #[inline]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, b)]
    }

    #[inline]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [a]
    }

    #[inline]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 8;

    #[inline]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f64::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F64DotPass11;
impl Pass<0, 1> for F64DotPass11 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64DotFold10,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let a = at.operand(0);
        let b = at.operand(1);
        [F64DotFold10::take::<N>(partials[0], a, b)]
    }
}

pub struct F64DotPass12;
impl Pass<0, 1> for F64DotPass12 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64DotFold10,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let b = at.operand(1);
        let a = at.operand(0);
        let t1 = lt(abs(b), abs(a));
        let lesser = select(t1, b, a);
        let greater = select(t1, a, b);
        [
            F64DotFold10::take::<
                N,
            >(partials[0], mul(lesser, splat(1.2676506002282294e30)), greater),
        ]
    }
}

pub struct F64DotPass13;
impl Pass<0, 2> for F64DotPass13 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64DotFold10, F64DotFold10);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 2],
    ) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let b = at.operand(1);
        let a = at.operand(0);
        let t1 = lt(abs(b), abs(a));
        let greater = select(t1, a, b);
        let t2 = lt(abs(greater), splat(f64::INFINITY));
        let lesser = select(t1, b, a);
        let t3 = select(t2, mul(lesser, splat(4.341325682588042e-165)), lesser);
        let t4 = mul(greater, splat(4.341325682588042e-165));
        [
            F64DotFold10::take::<N>(partials[0], t3, t4),
            F64DotFold10::take::<N>(partials[1], abs(t3), abs(t4)),
        ]
    }
}

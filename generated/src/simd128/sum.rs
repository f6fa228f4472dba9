// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/reduce.rs

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_sum_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [sum] = group.pass(F32SumPass1, []);
        let t1 = lt(abs(sum), splat(f32::INFINITY));
        let t2 = i32xn::not(t1);
        let [t3] = if i32xn::in_first_lane(t2) {
            cold();
            return None;
        } else {
            [sum]
        };
        Some(t3)
    };
    by_slice(n, operands, y, kernel, || f32_sum_simd128_x4_slow::<()>(n, operands, y))
}

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_sum_simd128_x4_slow<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [sum] = group.pass(F32SumPass1, []);
        let t1 = lt(abs(sum), splat(f32::INFINITY));
        let t2 = i32xn::not(t1);
        let [t7] = if !i32xn::any::<1>(t2) {
            [sum]
        } else {
            cold();
            let [sum1, sum2] = slow_pass(F32SumPass2, group, []);
            let t3 = sub(abs(sum1), mul(sum2, splat(1.1920929e-6)));
            let t4 = min(splat(70368740000000.0), max(splat(-70368740000000.0), sum1));
            let t5 = select(le(t3, splat(70368740000000.0)), t4, sum1);
            let t6 = mul(mul(t5, splat(4.8357033e24)), splat(1.0));
            [select(t2, t6, sum)]
        };
        Some(t7)
    };
    by_slice(n, operands, y, kernel, || f32_sum_simd128_x4_slow::<()>(n, operands, y))
}

pub const F32_SUM: &[Variant<Entry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_sum_simd128_x4", needs: 0, entry: f32_sum_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_sum_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [sum] = group.pass(F64SumPass4, []);
        let t1 = lt(abs(sum), splat(f64::INFINITY));
        let t2 = i64xn::not(t1);
        let [t3] = if i64xn::in_first_lane(t2) {
            cold();
            return None;
        } else {
            [sum]
        };
        Some(t3)
    };
    by_slice(n, operands, y, kernel, || f64_sum_simd128_x4_slow::<()>(n, operands, y))
}

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_sum_simd128_x4_slow<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [sum] = group.pass(F64SumPass4, []);
        let t1 = lt(abs(sum), splat(f64::INFINITY));
        let t2 = i64xn::not(t1);
        let [t7] = if !i64xn::any::<1>(t2) {
            [sum]
        } else {
            cold();
            let [sum1, sum2] = slow_pass(F64SumPass5, group, []);
            let t3 = sub(abs(sum1), mul(sum2, splat(2.220446049250313e-15)));
            let t4 = min(
                splat(7.80437137578998e143),
                max(splat(-7.80437137578998e143), sum1),
            );
            let t5 = select(le(t3, splat(7.80437137578998e143)), t4, sum1);
            let t6 = mul(mul(t5, splat(2.3034438628061165e164)), splat(1.0));
            [select(t2, t6, sum)]
        };
        Some(t7)
    };
    by_slice(n, operands, y, kernel, || f64_sum_simd128_x4_slow::<()>(n, operands, y))
}

pub const F64_SUM: &[Variant<Entry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_sum_simd128_x4", needs: 0, entry: f64_sum_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_sum_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 1>| {
        let [sum] = group.pass(F32SumPass1, []);
        Some(sum)
    };
    by_slice(n, operands, y, kernel, || f16_sum_simd128_x4::<()>(n, operands, y))
}

pub const F16_SUM: &[Variant<Entry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_sum_simd128_x4", needs: 0, entry: f16_sum_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn bf16_sum_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [sum] = group.pass(F32SumPass1, []);
        let t1 = lt(abs(sum), splat(f32::INFINITY));
        let t2 = i32xn::not(t1);
        let [t3] = if i32xn::in_first_lane(t2) {
            cold();
            return None;
        } else {
            [sum]
        };
        Some(t3)
    };
    by_slice(n, operands, y, kernel, || bf16_sum_simd128_x4_slow::<()>(n, operands, y))
}

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn bf16_sum_simd128_x4_slow<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [sum] = group.pass(F32SumPass1, []);
        let t1 = lt(abs(sum), splat(f32::INFINITY));
        let t2 = i32xn::not(t1);
        let [t7] = if !i32xn::any::<1>(t2) {
            [sum]
        } else {
            cold();
            let [sum1, sum2] = slow_pass(F32SumPass2, group, []);
            let t3 = sub(abs(sum1), mul(sum2, splat(1.1920929e-6)));
            let t4 = min(splat(70368740000000.0), max(splat(-70368740000000.0), sum1));
            let t5 = select(le(t3, splat(70368740000000.0)), t4, sum1);
            let t6 = mul(mul(t5, splat(4.8357033e24)), splat(1.0));
            [select(t2, t6, sum)]
        };
        Some(t7)
    };
    by_slice(n, operands, y, kernel, || bf16_sum_simd128_x4_slow::<()>(n, operands, y))
}

pub const BF16_SUM: &[Variant<Entry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_sum_simd128_x4", needs: 0, entry: bf16_sum_simd128_x4::<()> }];

pub struct F32SumFold0;
impl Fold<f32xn::Lanes> for F32SumFold0 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(partial, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(a, exchange(a, 2));
        [add(t1, exchange(t1, 1))]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 8;

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f32::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F32SumPass1;
impl Pass<0, 1> for F32SumPass1 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32SumFold0,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        [F32SumFold0::take::<N>(partials[0], x, x)]
    }
}

pub struct F32SumPass2;
impl Pass<0, 2> for F32SumPass2 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32SumFold0, F32SumFold0);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 2],
    ) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let x = at.operand(0);
        let t1 = mul(x, splat(2.0679515e-25));
        let t2 = abs(t1);
        [
            F32SumFold0::take::<N>(partials[0], t1, t1),
            F32SumFold0::take::<N>(partials[1], t2, t2),
        ]
    }
}

pub struct F64SumFold3;
impl Fold<f64xn::Lanes> for F64SumFold3 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(partial, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, exchange(a, 1))]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 8;

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f64::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F64SumPass4;
impl Pass<0, 1> for F64SumPass4 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64SumFold3,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        [F64SumFold3::take::<N>(partials[0], x, x)]
    }
}

pub struct F64SumPass5;
impl Pass<0, 2> for F64SumPass5 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64SumFold3, F64SumFold3);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 2],
    ) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let x = at.operand(0);
        let t1 = mul(x, splat(4.341325682588042e-165));
        let t2 = abs(t1);
        [
            F64SumFold3::take::<N>(partials[0], t1, t1),
            F64SumFold3::take::<N>(partials[1], t2, t2),
        ]
    }
}

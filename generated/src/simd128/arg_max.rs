// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/reduce.rs

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_arg_max_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [peak, sum] = group.pass(F32ArgMaxPass30, []);
        let [first1] = group.pass(F32ArgMaxPass32, [peak]);
        let t1 = i32xn::not(eq(sum, sum));
        let [t2] = if i32xn::in_first_lane(t1) {
            cold();
            return None;
        } else {
            [first1]
        };
        Some(t2)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f32_arg_max_simd128_x4_slow::<()>(n, operands, y),
    )
}

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_arg_max_simd128_x4_slow<OnDemand>(
    n: usize,
    operands: Operands,
    y: *mut (),
) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [peak, sum] = group.pass(F32ArgMaxPass30, []);
        let [first1] = group.pass(F32ArgMaxPass32, [peak]);
        let t1 = i32xn::not(eq(sum, sum));
        let [t4] = if !i32xn::any::<1>(t1) {
            [first1]
        } else {
            cold();
            let [first2] = slow_pass(F32ArgMaxPass33, group, []);
            let t2 = lt(abs(first2), splat(f32::INFINITY));
            let t3 = select(t2, first2, first1);
            [select(t1, t3, first1)]
        };
        Some(t4)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f32_arg_max_simd128_x4_slow::<()>(n, operands, y),
    )
}

pub const F32_ARG_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_arg_max_simd128_x4", needs: 0, entry: f32_arg_max_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_arg_max_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [peak, sum] = group.pass(F64ArgMaxPass36, []);
        let [first1] = group.pass(F64ArgMaxPass38, [peak]);
        let t1 = i64xn::not(eq(sum, sum));
        let [t2] = if i64xn::in_first_lane(t1) {
            cold();
            return None;
        } else {
            [first1]
        };
        Some(t2)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f64_arg_max_simd128_x4_slow::<()>(n, operands, y),
    )
}

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_arg_max_simd128_x4_slow<OnDemand>(
    n: usize,
    operands: Operands,
    y: *mut (),
) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [peak, sum] = group.pass(F64ArgMaxPass36, []);
        let [first1] = group.pass(F64ArgMaxPass38, [peak]);
        let t1 = i64xn::not(eq(sum, sum));
        let [t4] = if !i64xn::any::<1>(t1) {
            [first1]
        } else {
            cold();
            let [first2] = slow_pass(F64ArgMaxPass39, group, []);
            let t2 = lt(abs(first2), splat(f64::INFINITY));
            let t3 = select(t2, first2, first1);
            [select(t1, t3, first1)]
        };
        Some(t4)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f64_arg_max_simd128_x4_slow::<()>(n, operands, y),
    )
}

pub const F64_ARG_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_arg_max_simd128_x4", needs: 0, entry: f64_arg_max_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_arg_max_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 1>| {
        let [peak, sum] = group.pass(F32ArgMaxPass30, []);
        let [first1] = group.pass(F32ArgMaxPass32, [peak]);
        let t1 = i32xn::not(eq(sum, sum));
        let [t2] = if i32xn::in_first_lane(t1) {
            cold();
            return None;
        } else {
            [first1]
        };
        Some(t2)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f16_arg_max_simd128_x4_slow::<()>(n, operands, y),
    )
}

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_arg_max_simd128_x4_slow<OnDemand>(
    n: usize,
    operands: Operands,
    y: *mut (),
) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 1>| {
        let [peak, sum] = group.pass(F32ArgMaxPass30, []);
        let [first1] = group.pass(F32ArgMaxPass32, [peak]);
        let t1 = i32xn::not(eq(sum, sum));
        let [t4] = if !i32xn::any::<1>(t1) {
            [first1]
        } else {
            cold();
            let [first2] = slow_pass(F32ArgMaxPass33, group, []);
            let t2 = lt(abs(first2), splat(f32::INFINITY));
            let t3 = select(t2, first2, first1);
            [select(t1, t3, first1)]
        };
        Some(t4)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || f16_arg_max_simd128_x4_slow::<()>(n, operands, y),
    )
}

pub const F16_ARG_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_arg_max_simd128_x4", needs: 0, entry: f16_arg_max_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn bf16_arg_max_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [peak, sum] = group.pass(F32ArgMaxPass30, []);
        let [first1] = group.pass(F32ArgMaxPass32, [peak]);
        let t1 = i32xn::not(eq(sum, sum));
        let [t2] = if i32xn::in_first_lane(t1) {
            cold();
            return None;
        } else {
            [first1]
        };
        Some(t2)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || bf16_arg_max_simd128_x4_slow::<()>(n, operands, y),
    )
}

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn bf16_arg_max_simd128_x4_slow<OnDemand>(
    n: usize,
    operands: Operands,
    y: *mut (),
) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [peak, sum] = group.pass(F32ArgMaxPass30, []);
        let [first1] = group.pass(F32ArgMaxPass32, [peak]);
        let t1 = i32xn::not(eq(sum, sum));
        let [t4] = if !i32xn::any::<1>(t1) {
            [first1]
        } else {
            cold();
            let [first2] = slow_pass(F32ArgMaxPass33, group, []);
            let t2 = lt(abs(first2), splat(f32::INFINITY));
            let t3 = select(t2, first2, first1);
            [select(t1, t3, first1)]
        };
        Some(t4)
    };
    by_slice(
        n,
        operands,
        y,
        kernel,
        || bf16_arg_max_simd128_x4_slow::<()>(n, operands, y),
    )
}

pub const BF16_ARG_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_arg_max_simd128_x4", needs: 0, entry: bf16_arg_max_simd128_x4::<()> }];

pub struct F32ArgMaxFold28;
impl Fold<f32xn::Lanes> for F32ArgMaxFold28 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(f32::NEG_INFINITY)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [max(a, partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = max(max(a3, a2), max(a1, a));
        [max(t1, partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [max(b, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = max(exchange(a, 2), a);
        [max(exchange(t1, 1), t1)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
}

pub struct F32ArgMaxFold29;
impl Fold<f32xn::Lanes> for F32ArgMaxFold29 {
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
}

pub struct F32ArgMaxPass30;
impl Pass<0, 2> for F32ArgMaxPass30 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ArgMaxFold28, F32ArgMaxFold29);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 2],
    ) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let x = at.operand(0);
        [
            F32ArgMaxFold28::take::<N>(partials[0], x, x),
            F32ArgMaxFold29::take::<N>(partials[1], x, x),
        ]
    }
}

pub struct F32ArgMaxFold31;
impl Fold<f32xn::Lanes> for F32ArgMaxFold31 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(f32::INFINITY)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [min(a, partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = min(min(a3, a2), min(a1, a));
        [min(t1, partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [min(b, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = min(exchange(a, 2), a);
        [min(exchange(t1, 1), t1)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
}

pub struct F32ArgMaxPass32;
impl Pass<1, 1> for F32ArgMaxPass32 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ArgMaxFold31,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let peak = [values[0][0]; N];
        let x = at.operand(0);
        let index = at.index();
        let t1 = select(eq(x, peak), index, splat(f32::INFINITY));
        [F32ArgMaxFold31::take::<N>(partials[0], t1, t1)]
    }
}

pub struct F32ArgMaxPass33;
impl Pass<0, 1> for F32ArgMaxPass33 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ArgMaxFold31,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        let index = at.index();
        let t1 = i32xn::not(eq(x, x));
        let t2 = select(t1, index, splat(f32::INFINITY));
        [F32ArgMaxFold31::take::<N>(partials[0], t2, t2)]
    }
}

pub struct F64ArgMaxFold34;
impl Fold<f64xn::Lanes> for F64ArgMaxFold34 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(f64::NEG_INFINITY)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [max(a, partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = max(max(a3, a2), max(a1, a));
        [max(t1, partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [max(b, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [max(exchange(a, 1), a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
}

pub struct F64ArgMaxFold35;
impl Fold<f64xn::Lanes> for F64ArgMaxFold35 {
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
}

pub struct F64ArgMaxPass36;
impl Pass<0, 2> for F64ArgMaxPass36 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold34, F64ArgMaxFold35);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 2],
    ) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let x = at.operand(0);
        [
            F64ArgMaxFold34::take::<N>(partials[0], x, x),
            F64ArgMaxFold35::take::<N>(partials[1], x, x),
        ]
    }
}

pub struct F64ArgMaxFold37;
impl Fold<f64xn::Lanes> for F64ArgMaxFold37 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(f64::INFINITY)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [min(a, partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = min(min(a3, a2), min(a1, a));
        [min(t1, partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [min(b, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [min(exchange(a, 1), a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
}

pub struct F64ArgMaxPass38;
impl Pass<1, 1> for F64ArgMaxPass38 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold37,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 1],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let peak = [values[0][0]; N];
        let x = at.operand(0);
        let index = at.index();
        let t1 = select(eq(x, peak), index, splat(f64::INFINITY));
        [F64ArgMaxFold37::take::<N>(partials[0], t1, t1)]
    }
}

pub struct F64ArgMaxPass39;
impl Pass<0, 1> for F64ArgMaxPass39 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold37,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        let index = at.index();
        let t1 = i64xn::not(eq(x, x));
        let t2 = select(t1, index, splat(f64::INFINITY));
        [F64ArgMaxFold37::take::<N>(partials[0], t2, t2)]
    }
}

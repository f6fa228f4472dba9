// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/reduce.rs

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_arg_max_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [maximum] = group.pass(F32ReduceMaxPass25, []);
        let [first1] = group.pass(F32ArgMaxPass29, [maximum]);
        let t1 = i32xn::not(eq(maximum, maximum));
        let [t2] = if i32xn::any::<1>(t1) {
            cold();
            return None;
        } else {
            [first1]
        };
        Some(t2)
    };
    by_slice(n, operands, y, kernel, f32_arg_max_simd128_x4_slow::<()>)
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
        let [maximum] = group.pass(F32ReduceMaxPass25, []);
        let [first1] = group.pass(F32ArgMaxPass29, [maximum]);
        let t1 = i32xn::not(eq(maximum, maximum));
        let [t2] = if !i32xn::any::<1>(t1) {
            [first1]
        } else {
            cold();
            let [first2] = slow_pass(F32ArgMaxPass30, group, []);
            [select(t1, first2, first1)]
        };
        Some(t2)
    };
    by_slice(n, operands, y, kernel, f32_arg_max_simd128_x4_slow::<()>)
}

pub const F32_ARG_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_arg_max_simd128_x4", needs: 0, entry: f32_arg_max_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_arg_max_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [maximum] = group.pass(F64ReduceMaxPass27, []);
        let [first1] = group.pass(F64ArgMaxPass32, [maximum]);
        let t1 = i64xn::not(eq(maximum, maximum));
        let [t2] = if i64xn::any::<1>(t1) {
            cold();
            return None;
        } else {
            [first1]
        };
        Some(t2)
    };
    by_slice(n, operands, y, kernel, f64_arg_max_simd128_x4_slow::<()>)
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
        let [maximum] = group.pass(F64ReduceMaxPass27, []);
        let [first1] = group.pass(F64ArgMaxPass32, [maximum]);
        let t1 = i64xn::not(eq(maximum, maximum));
        let [t2] = if !i64xn::any::<1>(t1) {
            [first1]
        } else {
            cold();
            let [first2] = slow_pass(F64ArgMaxPass33, group, []);
            [select(t1, first2, first1)]
        };
        Some(t2)
    };
    by_slice(n, operands, y, kernel, f64_arg_max_simd128_x4_slow::<()>)
}

pub const F64_ARG_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_arg_max_simd128_x4", needs: 0, entry: f64_arg_max_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_arg_max_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 1>| {
        let [maximum] = group.pass(F32ReduceMaxPass25, []);
        let [first1] = group.pass(F32ArgMaxPass29, [maximum]);
        let t1 = i32xn::not(eq(maximum, maximum));
        let [t2] = if i32xn::any::<1>(t1) {
            cold();
            return None;
        } else {
            [first1]
        };
        Some(t2)
    };
    by_slice(n, operands, y, kernel, f16_arg_max_simd128_x4_slow::<()>)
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
        let [maximum] = group.pass(F32ReduceMaxPass25, []);
        let [first1] = group.pass(F32ArgMaxPass29, [maximum]);
        let t1 = i32xn::not(eq(maximum, maximum));
        let [t2] = if !i32xn::any::<1>(t1) {
            [first1]
        } else {
            cold();
            let [first2] = slow_pass(F32ArgMaxPass30, group, []);
            [select(t1, first2, first1)]
        };
        Some(t2)
    };
    by_slice(n, operands, y, kernel, f16_arg_max_simd128_x4_slow::<()>)
}

pub const F16_ARG_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_arg_max_simd128_x4", needs: 0, entry: f16_arg_max_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn bf16_arg_max_simd128_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [maximum] = group.pass(F32ReduceMaxPass25, []);
        let [first1] = group.pass(F32ArgMaxPass29, [maximum]);
        let t1 = i32xn::not(eq(maximum, maximum));
        let [t2] = if i32xn::any::<1>(t1) {
            cold();
            return None;
        } else {
            [first1]
        };
        Some(t2)
    };
    by_slice(n, operands, y, kernel, bf16_arg_max_simd128_x4_slow::<()>)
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
        let [maximum] = group.pass(F32ReduceMaxPass25, []);
        let [first1] = group.pass(F32ArgMaxPass29, [maximum]);
        let t1 = i32xn::not(eq(maximum, maximum));
        let [t2] = if !i32xn::any::<1>(t1) {
            [first1]
        } else {
            cold();
            let [first2] = slow_pass(F32ArgMaxPass30, group, []);
            [select(t1, first2, first1)]
        };
        Some(t2)
    };
    by_slice(n, operands, y, kernel, bf16_arg_max_simd128_x4_slow::<()>)
}

pub const BF16_ARG_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_arg_max_simd128_x4", needs: 0, entry: bf16_arg_max_simd128_x4::<()> }];

pub struct F32ArgMaxFold28;
impl Fold<f32xn::Lanes> for F32ArgMaxFold28 {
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
        use f32xn::*;
        let [lane, lane1, lane2, lane3] = transpose(partials);
        [min(min(lane3, lane1), min(lane2, lane))]
    }
}

pub struct F32ArgMaxPass29;
impl Pass<1, 1> for F32ArgMaxPass29 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ArgMaxFold28,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let maximum = [values[0][0]; N];
        let x = at.operand(0);
        let index = at.index();
        let t1 = select(eq(x, maximum), index, splat(f32::INFINITY));
        [F32ArgMaxFold28::take::<N>(partials[0], t1, t1)]
    }
}

pub struct F32ArgMaxPass30;
impl Pass<0, 1> for F32ArgMaxPass30 {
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
        let index = at.index();
        let t1 = i32xn::not(eq(x, x));
        let t2 = select(t1, index, splat(f32::INFINITY));
        [F32ArgMaxFold28::take::<N>(partials[0], t2, t2)]
    }
}

pub struct F64ArgMaxFold31;
impl Fold<f64xn::Lanes> for F64ArgMaxFold31 {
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
        use f64xn::*;
        let [lane, lane1] = transpose(partials);
        [min(lane1, lane)]
    }
}

pub struct F64ArgMaxPass32;
impl Pass<1, 1> for F64ArgMaxPass32 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold31,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 1],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let maximum = [values[0][0]; N];
        let x = at.operand(0);
        let index = at.index();
        let t1 = select(eq(x, maximum), index, splat(f64::INFINITY));
        [F64ArgMaxFold31::take::<N>(partials[0], t1, t1)]
    }
}

pub struct F64ArgMaxPass33;
impl Pass<0, 1> for F64ArgMaxPass33 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold31,);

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
        [F64ArgMaxFold31::take::<N>(partials[0], t2, t2)]
    }
}

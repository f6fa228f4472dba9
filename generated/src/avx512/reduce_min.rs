// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/reduce.rs

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_reduce_min_avx512_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [minimum] = group.pass(F32ReduceMinPass21, []);
        Some(minimum)
    };
    by_slice(n, operands, y, kernel, || f32_reduce_min_avx512_x4::<()>(n, operands, y))
}

pub const F32_REDUCE_MIN: &[Variant<Entry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_reduce_min_avx512_x4", needs: 0, entry: f32_reduce_min_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_reduce_min_avx512_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [minimum] = group.pass(F64ReduceMinPass23, []);
        Some(minimum)
    };
    by_slice(n, operands, y, kernel, || f64_reduce_min_avx512_x4::<()>(n, operands, y))
}

pub const F64_REDUCE_MIN: &[Variant<Entry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_reduce_min_avx512_x4", needs: 0, entry: f64_reduce_min_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_reduce_min_avx512_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 1>| {
        let [minimum] = group.pass(F32ReduceMinPass21, []);
        Some(minimum)
    };
    by_slice(n, operands, y, kernel, || f16_reduce_min_avx512_x4::<()>(n, operands, y))
}

pub const F16_REDUCE_MIN: &[Variant<Entry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_reduce_min_avx512_x4", needs: 0, entry: f16_reduce_min_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_reduce_min_avx512_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [minimum] = group.pass(F32ReduceMinPass21, []);
        Some(minimum)
    };
    by_slice(n, operands, y, kernel, || bf16_reduce_min_avx512_x4::<()>(n, operands, y))
}

pub const BF16_REDUCE_MIN: &[Variant<Entry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_reduce_min_avx512_x4", needs: 0, entry: bf16_reduce_min_avx512_x4::<()> }];

pub struct F32ReduceMinFold20;
impl Fold<f32xn::Lanes> for F32ReduceMinFold20 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(f32::INFINITY)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = to_bits(min(a, partial));
        let t2 = to_bits(min(partial, a));
        [from_bits(i32xn::or(t1, t2))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = to_bits(min(a3, a2));
        let t2 = to_bits(min(a2, a3));
        let t3 = from_bits(i32xn::or(t1, t2));
        let t4 = to_bits(min(a1, a));
        let t5 = to_bits(min(a, a1));
        let t6 = from_bits(i32xn::or(t4, t5));
        let t7 = to_bits(min(t3, t6));
        let t8 = to_bits(min(t6, t3));
        let t9 = from_bits(i32xn::or(t7, t8));
        let t10 = to_bits(min(t9, partial));
        let t11 = to_bits(min(partial, t9));
        [from_bits(i32xn::or(t10, t11))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = to_bits(min(b, a));
        let t2 = to_bits(min(a, b));
        [from_bits(i32xn::or(t1, t2))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = exchange(a, 8);
        let t2 = to_bits(min(t1, a));
        let t3 = to_bits(min(a, t1));
        let t4 = from_bits(i32xn::or(t2, t3));
        let t5 = exchange(t4, 4);
        let t6 = to_bits(min(t5, t4));
        let t7 = to_bits(min(t4, t5));
        let t8 = from_bits(i32xn::or(t6, t7));
        let t9 = exchange(t8, 2);
        let t10 = to_bits(min(t9, t8));
        let t11 = to_bits(min(t8, t9));
        let t12 = from_bits(i32xn::or(t10, t11));
        let t13 = exchange(t12, 1);
        let t14 = to_bits(min(t13, t12));
        let t15 = to_bits(min(t12, t13));
        [from_bits(i32xn::or(t14, t15))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
}

pub struct F32ReduceMinPass21;
impl Pass<0, 1> for F32ReduceMinPass21 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ReduceMinFold20,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        [F32ReduceMinFold20::take::<N>(partials[0], x, x)]
    }
}

pub struct F64ReduceMinFold22;
impl Fold<f64xn::Lanes> for F64ReduceMinFold22 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(f64::INFINITY)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, _]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = to_bits(min(a, partial));
        let t2 = to_bits(min(partial, a));
        [from_bits(i64xn::or(t1, t2))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = to_bits(min(a3, a2));
        let t2 = to_bits(min(a2, a3));
        let t3 = from_bits(i64xn::or(t1, t2));
        let t4 = to_bits(min(a1, a));
        let t5 = to_bits(min(a, a1));
        let t6 = from_bits(i64xn::or(t4, t5));
        let t7 = to_bits(min(t3, t6));
        let t8 = to_bits(min(t6, t3));
        let t9 = from_bits(i64xn::or(t7, t8));
        let t10 = to_bits(min(t9, partial));
        let t11 = to_bits(min(partial, t9));
        [from_bits(i64xn::or(t10, t11))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = to_bits(min(b, a));
        let t2 = to_bits(min(a, b));
        [from_bits(i64xn::or(t1, t2))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = exchange(a, 4);
        let t2 = to_bits(min(t1, a));
        let t3 = to_bits(min(a, t1));
        let t4 = from_bits(i64xn::or(t2, t3));
        let t5 = exchange(t4, 2);
        let t6 = to_bits(min(t5, t4));
        let t7 = to_bits(min(t4, t5));
        let t8 = from_bits(i64xn::or(t6, t7));
        let t9 = exchange(t8, 1);
        let t10 = to_bits(min(t9, t8));
        let t11 = to_bits(min(t8, t9));
        [from_bits(i64xn::or(t10, t11))]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
}

pub struct F64ReduceMinPass23;
impl Pass<0, 1> for F64ReduceMinPass23 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ReduceMinFold22,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        [F64ReduceMinFold22::take::<N>(partials[0], x, x)]
    }
}

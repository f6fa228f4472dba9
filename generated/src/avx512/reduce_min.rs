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
    by_slice(n, operands, y, kernel, f32_reduce_min_avx512_x4::<()>)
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
    by_slice(n, operands, y, kernel, f64_reduce_min_avx512_x4::<()>)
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
    by_slice(n, operands, y, kernel, f16_reduce_min_avx512_x4::<()>)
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
    by_slice(n, operands, y, kernel, bf16_reduce_min_avx512_x4::<()>)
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
        let t1 = to_bits(min(lane15, lane7));
        let t2 = to_bits(min(lane7, lane15));
        let t3 = from_bits(i32xn::or(t1, t2));
        let t4 = to_bits(min(lane11, lane3));
        let t5 = to_bits(min(lane3, lane11));
        let t6 = from_bits(i32xn::or(t4, t5));
        let t7 = to_bits(min(t3, t6));
        let t8 = to_bits(min(t6, t3));
        let t9 = from_bits(i32xn::or(t7, t8));
        let t10 = to_bits(min(lane13, lane5));
        let t11 = to_bits(min(lane5, lane13));
        let t12 = from_bits(i32xn::or(t10, t11));
        let t13 = to_bits(min(lane9, lane1));
        let t14 = to_bits(min(lane1, lane9));
        let t15 = from_bits(i32xn::or(t13, t14));
        let t16 = to_bits(min(t12, t15));
        let t17 = to_bits(min(t15, t12));
        let t18 = from_bits(i32xn::or(t16, t17));
        let t19 = to_bits(min(t9, t18));
        let t20 = to_bits(min(t18, t9));
        let t21 = from_bits(i32xn::or(t19, t20));
        let t22 = to_bits(min(lane14, lane6));
        let t23 = to_bits(min(lane6, lane14));
        let t24 = from_bits(i32xn::or(t22, t23));
        let t25 = to_bits(min(lane10, lane2));
        let t26 = to_bits(min(lane2, lane10));
        let t27 = from_bits(i32xn::or(t25, t26));
        let t28 = to_bits(min(t24, t27));
        let t29 = to_bits(min(t27, t24));
        let t30 = from_bits(i32xn::or(t28, t29));
        let t31 = to_bits(min(lane12, lane4));
        let t32 = to_bits(min(lane4, lane12));
        let t33 = from_bits(i32xn::or(t31, t32));
        let t34 = to_bits(min(lane8, lane));
        let t35 = to_bits(min(lane, lane8));
        let t36 = from_bits(i32xn::or(t34, t35));
        let t37 = to_bits(min(t33, t36));
        let t38 = to_bits(min(t36, t33));
        let t39 = from_bits(i32xn::or(t37, t38));
        let t40 = to_bits(min(t30, t39));
        let t41 = to_bits(min(t39, t30));
        let t42 = from_bits(i32xn::or(t40, t41));
        let t43 = to_bits(min(t21, t42));
        let t44 = to_bits(min(t42, t21));
        [from_bits(i32xn::or(t43, t44))]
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
        use f64xn::*;
        let [lane, lane1, lane2, lane3, lane4, lane5, lane6, lane7] = transpose(
            partials,
        );
        let t1 = to_bits(min(lane7, lane3));
        let t2 = to_bits(min(lane3, lane7));
        let t3 = from_bits(i64xn::or(t1, t2));
        let t4 = to_bits(min(lane5, lane1));
        let t5 = to_bits(min(lane1, lane5));
        let t6 = from_bits(i64xn::or(t4, t5));
        let t7 = to_bits(min(t3, t6));
        let t8 = to_bits(min(t6, t3));
        let t9 = from_bits(i64xn::or(t7, t8));
        let t10 = to_bits(min(lane6, lane2));
        let t11 = to_bits(min(lane2, lane6));
        let t12 = from_bits(i64xn::or(t10, t11));
        let t13 = to_bits(min(lane4, lane));
        let t14 = to_bits(min(lane, lane4));
        let t15 = from_bits(i64xn::or(t13, t14));
        let t16 = to_bits(min(t12, t15));
        let t17 = to_bits(min(t15, t12));
        let t18 = from_bits(i64xn::or(t16, t17));
        let t19 = to_bits(min(t9, t18));
        let t20 = to_bits(min(t18, t9));
        [from_bits(i64xn::or(t19, t20))]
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

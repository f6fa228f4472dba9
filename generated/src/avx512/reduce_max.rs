// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/reduce.rs

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_reduce_max_avx512_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 1>| {
        let [maximum] = group.pass(F32ReduceMaxPass25, []);
        Some(maximum)
    };
    by_slice(n, operands, y, kernel, || f32_reduce_max_avx512_x4::<()>(n, operands, y))
}

pub const F32_REDUCE_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_reduce_max_avx512_x4", needs: 0, entry: f32_reduce_max_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_reduce_max_avx512_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 1>| {
        let [maximum] = group.pass(F64ReduceMaxPass27, []);
        Some(maximum)
    };
    by_slice(n, operands, y, kernel, || f64_reduce_max_avx512_x4::<()>(n, operands, y))
}

pub const F64_REDUCE_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_reduce_max_avx512_x4", needs: 0, entry: f64_reduce_max_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_reduce_max_avx512_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 1>| {
        let [maximum] = group.pass(F32ReduceMaxPass25, []);
        Some(maximum)
    };
    by_slice(n, operands, y, kernel, || f16_reduce_max_avx512_x4::<()>(n, operands, y))
}

pub const F16_REDUCE_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_reduce_max_avx512_x4", needs: 0, entry: f16_reduce_max_avx512_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_reduce_max_avx512_x4<OnDemand>(n: usize, operands: Operands, y: *mut ()) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 1>| {
        let [maximum] = group.pass(F32ReduceMaxPass25, []);
        Some(maximum)
    };
    by_slice(n, operands, y, kernel, || bf16_reduce_max_avx512_x4::<()>(n, operands, y))
}

pub const BF16_REDUCE_MAX: &[Variant<Entry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_reduce_max_avx512_x4", needs: 0, entry: bf16_reduce_max_avx512_x4::<()> }];

pub struct F32ReduceMaxFold24;
impl Fold<f32xn::Lanes> for F32ReduceMaxFold24 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(f32::NEG_INFINITY)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = to_bits(max(a, partial));
        let t2 = to_bits(max(partial, a));
        let t3 = i32xn::and(i32xn::xor(t1, t2), i32xn::splat(0x80000000));
        let t4 = i32xn::xor(i32xn::or(t1, t2), t3);
        [from_bits(t4)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = to_bits(max(a3, a2));
        let t2 = to_bits(max(a2, a3));
        let t3 = i32xn::and(i32xn::xor(t1, t2), i32xn::splat(0x80000000));
        let t4 = i32xn::xor(i32xn::or(t1, t2), t3);
        let t5 = from_bits(t4);
        let t6 = to_bits(max(a1, a));
        let t7 = to_bits(max(a, a1));
        let t8 = i32xn::and(i32xn::xor(t6, t7), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(i32xn::or(t6, t7), t8);
        let t10 = from_bits(t9);
        let t11 = to_bits(max(t5, t10));
        let t12 = to_bits(max(t10, t5));
        let t13 = i32xn::and(i32xn::xor(t11, t12), i32xn::splat(0x80000000));
        let t14 = i32xn::xor(i32xn::or(t11, t12), t13);
        let t15 = from_bits(t14);
        let t16 = to_bits(max(t15, partial));
        let t17 = to_bits(max(partial, t15));
        let t18 = i32xn::and(i32xn::xor(t16, t17), i32xn::splat(0x80000000));
        let t19 = i32xn::xor(i32xn::or(t16, t17), t18);
        [from_bits(t19)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = to_bits(max(b, a));
        let t2 = to_bits(max(a, b));
        let t3 = i32xn::and(i32xn::xor(t1, t2), i32xn::splat(0x80000000));
        let t4 = i32xn::xor(i32xn::or(t1, t2), t3);
        [from_bits(t4)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = exchange(a, 8);
        let t2 = to_bits(max(t1, a));
        let t3 = to_bits(max(a, t1));
        let t4 = i32xn::and(i32xn::xor(t2, t3), i32xn::splat(0x80000000));
        let t5 = i32xn::xor(i32xn::or(t2, t3), t4);
        let t6 = from_bits(t5);
        let t7 = exchange(t6, 4);
        let t8 = to_bits(max(t7, t6));
        let t9 = to_bits(max(t6, t7));
        let t10 = i32xn::and(i32xn::xor(t8, t9), i32xn::splat(0x80000000));
        let t11 = i32xn::xor(i32xn::or(t8, t9), t10);
        let t12 = from_bits(t11);
        let t13 = exchange(t12, 2);
        let t14 = to_bits(max(t13, t12));
        let t15 = to_bits(max(t12, t13));
        let t16 = i32xn::and(i32xn::xor(t14, t15), i32xn::splat(0x80000000));
        let t17 = i32xn::xor(i32xn::or(t14, t15), t16);
        let t18 = from_bits(t17);
        let t19 = exchange(t18, 1);
        let t20 = to_bits(max(t19, t18));
        let t21 = to_bits(max(t18, t19));
        let t22 = i32xn::and(i32xn::xor(t20, t21), i32xn::splat(0x80000000));
        let t23 = i32xn::xor(i32xn::or(t20, t21), t22);
        [from_bits(t23)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
}

pub struct F32ReduceMaxPass25;
impl Pass<0, 1> for F32ReduceMaxPass25 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ReduceMaxFold24,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        [F32ReduceMaxFold24::take::<N>(partials[0], x, x)]
    }
}

pub struct F64ReduceMaxFold26;
impl Fold<f64xn::Lanes> for F64ReduceMaxFold26 {
    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(f64::NEG_INFINITY)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn one([partial, a, _]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = to_bits(max(a, partial));
        let t2 = to_bits(max(partial, a));
        let t3 = i64xn::and(i64xn::xor(t1, t2), i64xn::splat(0x8000000000000000));
        let t4 = i64xn::xor(i64xn::or(t1, t2), t3);
        [from_bits(t4)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = to_bits(max(a3, a2));
        let t2 = to_bits(max(a2, a3));
        let t3 = i64xn::and(i64xn::xor(t1, t2), i64xn::splat(0x8000000000000000));
        let t4 = i64xn::xor(i64xn::or(t1, t2), t3);
        let t5 = from_bits(t4);
        let t6 = to_bits(max(a1, a));
        let t7 = to_bits(max(a, a1));
        let t8 = i64xn::and(i64xn::xor(t6, t7), i64xn::splat(0x8000000000000000));
        let t9 = i64xn::xor(i64xn::or(t6, t7), t8);
        let t10 = from_bits(t9);
        let t11 = to_bits(max(t5, t10));
        let t12 = to_bits(max(t10, t5));
        let t13 = i64xn::and(i64xn::xor(t11, t12), i64xn::splat(0x8000000000000000));
        let t14 = i64xn::xor(i64xn::or(t11, t12), t13);
        let t15 = from_bits(t14);
        let t16 = to_bits(max(t15, partial));
        let t17 = to_bits(max(partial, t15));
        let t18 = i64xn::and(i64xn::xor(t16, t17), i64xn::splat(0x8000000000000000));
        let t19 = i64xn::xor(i64xn::or(t16, t17), t18);
        [from_bits(t19)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = to_bits(max(b, a));
        let t2 = to_bits(max(a, b));
        let t3 = i64xn::and(i64xn::xor(t1, t2), i64xn::splat(0x8000000000000000));
        let t4 = i64xn::xor(i64xn::or(t1, t2), t3);
        [from_bits(t4)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = exchange(a, 4);
        let t2 = to_bits(max(t1, a));
        let t3 = to_bits(max(a, t1));
        let t4 = i64xn::and(i64xn::xor(t2, t3), i64xn::splat(0x8000000000000000));
        let t5 = i64xn::xor(i64xn::or(t2, t3), t4);
        let t6 = from_bits(t5);
        let t7 = exchange(t6, 2);
        let t8 = to_bits(max(t7, t6));
        let t9 = to_bits(max(t6, t7));
        let t10 = i64xn::and(i64xn::xor(t8, t9), i64xn::splat(0x8000000000000000));
        let t11 = i64xn::xor(i64xn::or(t8, t9), t10);
        let t12 = from_bits(t11);
        let t13 = exchange(t12, 1);
        let t14 = to_bits(max(t13, t12));
        let t15 = to_bits(max(t12, t13));
        let t16 = i64xn::and(i64xn::xor(t14, t15), i64xn::splat(0x8000000000000000));
        let t17 = i64xn::xor(i64xn::or(t14, t15), t16);
        [from_bits(t17)]
    }

    #[inline]
    #[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
}

pub struct F64ReduceMaxPass27;
impl Pass<0, 1> for F64ReduceMaxPass27 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ReduceMaxFold26,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        [F64ReduceMaxFold26::take::<N>(partials[0], x, x)]
    }
}

// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/expm1.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_expm1_rare0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), x));
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(splat::<N>(0.16666716), t2, splat::<N>(0.50001645));
        let p1 = fma(p, t2, splat::<N>(1.0));
        let rest = fma(t2, p1, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        scale(fma(t1, rest, t1), n)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_rare0_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_expm1_rare0([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_expm1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), x);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_B2B967.0[0], index), n);
        let t2 = fma(n, splat::<N>(-0.6931472), t1);
        let t3 = add(head, splat::<N>(-1.0));
        let t4 = fma(head, t2, t3);
        let t5 = add(
            mul(n, splat::<N>(1.9046542e-9)),
            lookup(&tables::EXP_F32_16_B2B967.0[1], index),
        );
        let t6 = add(t2, t5);
        let p = fma(splat::<N>(0.04166699), t6, splat::<N>(0.16666996));
        let p1 = fma(p, t6, splat::<N>(0.5));
        let t7 = fma(mul(t6, t6), p1, t5);
        let t8 = fma(head, t2, sub(t3, t4));
        let t9 = sub(t3, head);
        let t10 = sub(head, sub(t3, t9));
        let t11 = add(t10, sub(splat::<N>(-1.0), t9));
        let t12 = fma(head, t7, add(t8, t11));
        let t13 = abs(add(t4, t12));
        let t14 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t15 = xor(to_bits(t13), t14);
        let t16 = from_bits(t15);
        let t17 = lt(splat::<N>(80.0), x);
        if any(t17) {
            let mut slow = (t16, t17, x);
            f32_expm1_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t16
        }
    }
}

#[inline(always)]
unsafe fn f32_expm1_fast_rare2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<N>(1.442695), splat::<N>(393216.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_32_455C31.0[0], index);
        let n = sub(shifted, splat::<N>(393216.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), x));
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(splat::<N>(0.49999994), t2, splat::<N>(1.0000149));
        let rest = mul(t2, p);
        scale(fma(t1, rest, t1), n)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_expm1_fast_rare2([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_expm1_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), x);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let head = scale(splat::<N>(1.0), n);
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let p = fma(splat::<N>(0.001388105), r, splat::<N>(0.008366766));
        let p1 = fma(p, r, splat::<N>(0.04166734));
        let p2 = fma(p1, r, splat::<N>(0.16666543));
        let p3 = fma(p2, r, splat::<N>(0.49999997));
        let t2 = fma(mul(r, r), p3, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        let t4 = to_bits(abs(t3));
        let t5 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t6 = from_bits(xor(t4, t5));
        let t7 = lt(splat::<N>(80.0), x);
        if any(t7) {
            let mut slow = (t6, t7, x);
            f32_expm1_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t6
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1_rare4<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(
            x,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F64_8_3B8563.0[0], index);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), x),
        );
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(
            splat::<N>(0.00019840550748383596),
            t2,
            splat::<N>(0.0013889798535877825),
        );
        let p1 = fma(p, t2, splat::<N>(0.008333333372853573));
        let p2 = fma(p1, t2, splat::<N>(0.04166666656617634));
        let p3 = fma(p2, t2, splat::<N>(0.1666666666666351));
        let p4 = fma(p3, t2, splat::<N>(0.5000000000000314));
        let p5 = fma(p4, t2, splat::<N>(1.0));
        let rest = fma(t2, p5, lookup(&tables::EXP_F64_8_3B8563.0[1], index));
        scale(fma(t1, rest, t1), n)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_rare4_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_expm1_rare4([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-38.0), x);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let head = scale(lookup(&tables::EXP_F64_8_3B8563.0[0], index), n);
        let t2 = fma(n, splat::<N>(-0.6931471805599453), t1);
        let t3 = add(head, splat::<N>(-1.0));
        let t4 = fma(head, t2, t3);
        let t5 = add(
            mul(n, splat::<N>(-2.3190468138462996e-17)),
            lookup(&tables::EXP_F64_8_3B8563.0[1], index),
        );
        let t6 = add(t2, t5);
        let p = fma(
            splat::<N>(2.480173937241071e-5),
            t6,
            splat::<N>(0.0001984228164242018),
        );
        let p1 = fma(p, t6, splat::<N>(0.0013888888902867358));
        let p2 = fma(p1, t6, splat::<N>(0.008333333322132286));
        let p3 = fma(p2, t6, splat::<N>(0.04166666666666528));
        let p4 = fma(p3, t6, splat::<N>(0.16666666666667018));
        let p5 = fma(p4, t6, splat::<N>(0.5));
        let t7 = fma(mul(t6, t6), p5, t5);
        let t8 = fma(head, t2, sub(t3, t4));
        let t9 = sub(t3, head);
        let t10 = sub(head, sub(t3, t9));
        let t11 = add(t10, sub(splat::<N>(-1.0), t9));
        let t12 = fma(head, t7, add(t8, t11));
        let t13 = abs(add(t4, t12));
        let t14 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t15 = xor(to_bits(t13), t14);
        let t16 = from_bits(t15);
        let t17 = lt(splat::<N>(690.0), x);
        if any(t17) {
            let mut slow = (t16, t17, x);
            f64_expm1_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t16
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1_fast_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(
            x,
            splat::<N>(1.4426950408889634),
            splat::<N>(422212465065984.0),
        );
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F64_16_17EEF1.0[0], index);
        let n = sub(shifted, splat::<N>(422212465065984.0));
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), x),
        );
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(
            splat::<N>(0.001388953389918154),
            t2,
            splat::<N>(0.008333500923185288),
        );
        let p1 = fma(p, t2, splat::<N>(0.04166666664054317));
        let p2 = fma(p1, t2, splat::<N>(0.1666666666262142));
        let p3 = fma(p2, t2, splat::<N>(0.5000000000000022));
        let p4 = fma(p3, t2, splat::<N>(1.0000000000000024));
        let rest = mul(t2, p4);
        scale(fma(t1, rest, t1), n)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_expm1_fast_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-38.0), x);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let head = scale(splat::<N>(1.0), n);
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
        let p = fma(
            splat::<N>(2.5043819800752726e-8),
            r,
            splat::<N>(2.7627421909992715e-7),
        );
        let p1 = fma(p, r, splat::<N>(2.755744017214195e-6));
        let p2 = fma(p1, r, splat::<N>(2.4801502057839216e-5));
        let p3 = fma(p2, r, splat::<N>(0.00019841269682207557));
        let p4 = fma(p3, r, splat::<N>(0.0013888888933939628));
        let p5 = fma(p4, r, splat::<N>(0.008333333333405687));
        let p6 = fma(p5, r, splat::<N>(0.04166666666657083));
        let p7 = fma(p6, r, splat::<N>(0.16666666666666569));
        let p8 = fma(p7, r, splat::<N>(0.5000000000000006));
        let t2 = fma(mul(r, r), p8, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        let t4 = to_bits(abs(t3));
        let t5 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t6 = from_bits(xor(t4, t5));
        let t7 = lt(splat::<N>(690.0), x);
        if any(t7) {
            let mut slow = (t6, t7, x);
            f64_expm1_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t6
        }
    }
}

#[inline(always)]
unsafe fn f16_expm1_rare8<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = fma(n, splat::<N>(-0.6931472), x);
        let p = fma(splat::<N>(0.4999998), r, splat::<N>(1.0000596));
        let rest = mul(r, p);
        scale(fma(t1, rest, t1), n)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_expm1_rare8_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_expm1_rare8([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_expm1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), x);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let head = scale(splat::<N>(1.0), n);
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let p = fma(splat::<N>(0.008337494), r, splat::<N>(0.04187657));
        let p1 = fma(p, r, splat::<N>(0.16666846));
        let p2 = fma(p1, r, splat::<N>(0.4999938));
        let t2 = fma(mul(r, r), p2, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        let t4 = to_bits(abs(t3));
        let t5 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t6 = from_bits(xor(t4, t5));
        let t7 = lt(splat::<N>(80.0), x);
        if any(t7) {
            let mut slow = (t6, t7, x);
            f16_expm1_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t6
        }
    }
}

#[inline(always)]
unsafe fn bf16_expm1_rare10<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = fma(n, splat::<N>(-0.6931472), x);
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(splat::<N>(0.4999998), t2, splat::<N>(1.0000596));
        let rest = mul(t2, p);
        scale(fma(t1, rest, t1), n)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_expm1_rare10_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { bf16_expm1_rare10([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn bf16_expm1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), x);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let head = scale(splat::<N>(1.0), n);
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let p = fma(splat::<N>(0.008337494), r, splat::<N>(0.04187657));
        let p1 = fma(p, r, splat::<N>(0.16666846));
        let p2 = fma(p1, r, splat::<N>(0.4999938));
        let t2 = fma(mul(r, r), p2, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        let t4 = to_bits(abs(t3));
        let t5 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t6 = from_bits(xor(t4, t5));
        let t7 = lt(splat::<N>(80.0), x);
        if any(t7) {
            let mut slow = (t6, t7, x);
            bf16_expm1_rare10_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t6
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_expm1::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_expm1::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_EXPM1: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_expm1_avx512_x2",
        entry: &[f32_expm1_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_expm1_avx512_x4",
        entry: &[f32_expm1_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_expm1_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_expm1_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_EXPM1_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_expm1_fast_avx512_x2",
        entry: &[f32_expm1_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_expm1_fast_avx512_x4",
        entry: &[f32_expm1_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_expm1::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_expm1::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_EXPM1: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_expm1_avx512_x4",
        entry: &[f64_expm1_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_expm1_avx512_x2",
        entry: &[f64_expm1_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_expm1_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_expm1_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_EXPM1_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_expm1_fast_avx512_x2",
        entry: &[f64_expm1_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_expm1_fast_avx512_x4",
        entry: &[f64_expm1_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_expm1_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_expm1::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_expm1_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_expm1::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_EXPM1: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_expm1_avx512_x2",
        entry: &[f16_expm1_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_expm1_avx512_x4",
        entry: &[f16_expm1_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_expm1_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = bf16_expm1::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = bf16_expm1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_expm1_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = bf16_expm1::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = bf16_expm1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_EXPM1: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_expm1_avx512_x4",
        entry: &[bf16_expm1_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_expm1_avx512_x2",
        entry: &[bf16_expm1_avx512_x2],
    },
];
